//! [`batch::expand`] again, for eight nodes at once. Read that one first.
//!
//! A judge compiles for the oldest x86-64, which has no AVX2. So only the functions here may use
//! it, and [`detect`] hands them out after asking the processor.

use crate::batch::{self, BATCH, Stack};
use crate::count::Expand;
use crate::plan::Row;
use std::arch::x86_64::*;

const LANES: usize = 8;

/// Eight nodes: their `columns`, `falling`, `rising` and `untried`.
type Nodes = [__m256i; 4];

/// For each set of lanes, as a bit mask, their numbers: `0b1010_0100` gives `[2, 5, 7, 0, ..]`.
static LANES_OF: [[u32; LANES]; 256] = {
    let mut table = [[0; LANES]; 256];
    let mut set = 0;
    while set < table.len() {
        let (mut rest, mut at) = (set, 0);
        while rest != 0 {
            table[set][at] = rest.trailing_zeros();
            rest &= rest - 1;
            at += 1;
        }
        set += 1;
    }
    table
};

/// The AVX2 path, if this processor can run it.
#[allow(unsafe_code)]
pub fn detect() -> Option<Expand> {
    let supported = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
    // SAFETY: the closure is given out only when the processor has both features.
    supported.then_some(|parents, children, next| unsafe { expand(parents, children, next) })
}

/// # Safety
/// The processor must have AVX2 and POPCNT.
#[allow(unsafe_code)]
#[target_feature(enable = "avx2,popcnt")]
unsafe fn expand(parents: &mut Stack, children: &mut Stack, next: Row) {
    let vectors = parents.len.min(BATCH) / LANES;
    if vectors == 0 {
        return batch::expand(parents, children, next);
    }
    let start = parents.len - vectors * LANES;
    let (mut parents_end, mut children_end) = (start, children.len);

    // SAFETY: the caller vouches for the features, and each load reads a slice of eight `u32`.
    unsafe {
        let open = _mm256_set1_epi32(next.open as i32);
        let step = _mm256_set1_epi32(next.step as i32);
        let back = _mm256_set1_epi32(32 - next.step as i32);
        for at in (0..vectors).map(|vector| start + vector * LANES) {
            let columns = _mm256_loadu_si256(parents.columns[at..][..LANES].as_ptr().cast());
            let falling = _mm256_loadu_si256(parents.falling[at..][..LANES].as_ptr().cast());
            let rising = _mm256_loadu_si256(parents.rising[at..][..LANES].as_ptr().cast());
            let untried = _mm256_loadu_si256(parents.untried[at..][..LANES].as_ptr().cast());

            let rest = _mm256_and_si256(untried, _mm256_sub_epi32(untried, _mm256_set1_epi32(1)));
            let lowest = _mm256_xor_si256(untried, rest);
            parents_end = keep(parents, parents_end, [columns, falling, rising, rest]);

            let columns = _mm256_or_si256(columns, lowest);
            let falling = _mm256_or_si256(falling, lowest);
            let rising = _mm256_or_si256(rising, lowest);
            // AVX2 cannot rotate, so join two shifts.
            let falling =
                _mm256_or_si256(_mm256_sllv_epi32(falling, step), _mm256_srlv_epi32(falling, back));
            let rising =
                _mm256_or_si256(_mm256_srlv_epi32(rising, step), _mm256_sllv_epi32(rising, back));
            let attacked = _mm256_or_si256(columns, _mm256_or_si256(falling, rising));
            let untried = _mm256_andnot_si256(attacked, open);
            children_end = keep(children, children_end, [columns, falling, rising, untried]);
        }
    }
    (parents.len, children.len) = (parents_end, children_end);
}

/// [`Stack::keep`] for eight nodes: moves those with something to try to the front, writes all
/// eight lanes, and returns where the live ones end.
///
/// # Safety
/// The processor must have AVX2 and POPCNT.
#[allow(unsafe_code)]
#[inline(always)]
unsafe fn keep(stack: &mut Stack, at: usize, nodes: Nodes) -> usize {
    let fields = [&mut stack.columns, &mut stack.falling, &mut stack.rising, &mut stack.untried];
    // SAFETY: the caller vouches for the features, and each pointer is to eight `u32`.
    unsafe {
        let has_squares = _mm256_cmpgt_epi32(nodes[3], _mm256_setzero_si256());
        let live = _mm256_movemask_ps(_mm256_castsi256_ps(has_squares)) as usize;
        let order = _mm256_loadu_si256(LANES_OF[live].as_ptr().cast());
        for (field, values) in fields.into_iter().zip(nodes) {
            let packed = _mm256_permutevar8x32_epi32(values, order);
            _mm256_storeu_si256(field[at..][..LANES].as_mut_ptr().cast(), packed);
        }
        at + live.count_ones() as usize
    }
}
