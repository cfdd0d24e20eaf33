//! Places a tree's items side by side, tidily and in linear time.
//!
//! Subtrees are pushed together until their outlines touch, and a parent is centred over its first
//! and last child. Packing from the left crowds small subtrees to the left, so the result is the
//! mean of that and of packing from the right. Both keep their distances, and so does the mean.

/// Cousins stay this many gaps apart, so that families show.
const COUSINS: f64 = 3.0;

/// The centre of each item, with the leftmost edge at 0. `parents` is in depth-first order, and
/// items of one depth stay at least `gap` apart. A parent is at most `lean` right of its first child.
pub fn centres(parents: &[Option<usize>], widths: &[f64], gap: f64, lean: f64) -> Vec<f64> {
    let mut x = pack(parents, widths, gap, lean, false);
    let mirrored = pack(parents, widths, gap, lean, true);
    x.iter_mut().zip(mirrored).for_each(|(x, mirrored)| *x = (*x - mirrored) / 2.0);
    let left = x.iter().zip(widths).map(|(x, width)| x - width / 2.0).fold(0.0, f64::min);
    x.iter_mut().for_each(|x| *x -= left);
    x
}

/// The centres, with the root's at 0.
fn pack(
    parents: &[Option<usize>],
    widths: &[f64],
    gap: f64,
    lean: f64,
    is_mirrored: bool,
) -> Vec<f64> {
    // The subtrees that wait for their parent. Going backwards leaves a first child on top.
    let mut waiting: Vec<(usize, Outline)> = Vec::new();
    // First from the parent's centre, then from the root's.
    let mut x = vec![0.0; parents.len()];
    for node in (0..parents.len()).rev() {
        let count = waiting.iter().rev().take_while(|(at, _)| parents[*at] == Some(node)).count();
        let mut branches = waiting.split_off(waiting.len() - count);
        if !is_mirrored {
            branches.reverse();
        }
        let mut outline = Outline::default();
        for (child, below) in &mut branches {
            x[*child] = outline.append(std::mem::take(below), gap);
        }
        let span = branches.last().map_or(0.0, |(last, _)| x[*last]);
        let inset = lean.min(span / 2.0);
        let middle = if is_mirrored { span - inset } else { inset };
        branches.iter().for_each(|(child, _)| x[*child] -= middle);
        outline.shift -= middle;
        let half = widths[node] / 2.0;
        outline.levels.push((-half - outline.shift, half - outline.shift));
        waiting.push((node, outline));
    }
    for (node, parent) in parents.iter().enumerate() {
        x[node] += parent.map_or(0.0, |parent| x[parent]);
    }
    x
}

#[derive(Default)]
struct Outline {
    /// The left and right edge at each depth, deepest first.
    levels: Vec<(f64, f64)>,
    /// To be added to every edge, which makes moving an outline free.
    shift: f64,
}

impl Outline {
    /// Sets `other` as close on the right as it fits, and returns how far it moved. Only the depths
    /// that both have are touched.
    fn append(&mut self, mut other: Self, gap: f64) -> f64 {
        let shared = self.levels.iter().rev().zip(other.levels.iter().rev());
        let gaps = std::iter::once(gap).chain(std::iter::repeat(gap * COUSINS));
        let needs = shared
            .zip(gaps)
            .map(|((ours, theirs), gap)| ours.1 + self.shift + gap - theirs.0 - other.shift);
        let distance = needs.reduce(f64::max).unwrap_or(0.0);
        other.shift += distance;

        if other.levels.len() > self.levels.len() {
            std::mem::swap(self, &mut other);
        }
        let offset = other.shift - self.shift;
        for (ours, theirs) in self.levels.iter_mut().rev().zip(other.levels.iter().rev()) {
            *ours = (ours.0.min(theirs.0 + offset), ours.1.max(theirs.1 + offset));
        }
        distance
    }
}

#[cfg(test)]
mod tests {
    use super::centres;

    const GAP: f64 = 4.0;
    const ROUNDING: f64 = 1e-6;

    #[test]
    fn random_trees_keep_their_order_and_distance_with_parents_centred() {
        for seed in 0..500 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let (mut parents, mut depths, mut path) = (vec![None], vec![0], vec![0]);
            for index in 1..rng.usize(1..120) {
                path.truncate(path.len().saturating_sub(rng.usize(0..3)).max(1));
                parents.push(path.last().copied());
                depths.push(path.len());
                path.push(index);
            }
            let widths: Vec<f64> = parents.iter().map(|_| f64::from(rng.u8(1..))).collect();
            let lean = if seed % 2 == 0 { f64::INFINITY } else { 50.0 };
            let x = centres(&parents, &widths, GAP, lean);

            let mut right_edges = vec![-GAP; parents.len()];
            for node in 0..parents.len() {
                let room = x[node] - widths[node] / 2.0 - right_edges[depths[node]];
                assert!(room > GAP - ROUNDING, "seed {seed}: item {node} overlaps");
                right_edges[depths[node]] = x[node] + widths[node] / 2.0;

                let mut children = (0..parents.len()).filter(|&child| parents[child] == Some(node));
                if let Some(first) = children.next() {
                    let middle = (x[first] + x[children.next_back().unwrap_or(first)]) / 2.0;
                    let is_placed = match lean.is_finite() {
                        true => (-ROUNDING..lean + ROUNDING).contains(&(x[node] - x[first])),
                        false => (x[node] - middle).abs() < ROUNDING,
                    };
                    assert!(is_placed, "seed {seed}: {node} is off its place");
                }
            }
        }
    }

    #[test]
    fn a_leaf_between_two_wide_subtrees_is_in_the_middle() {
        let parents = [None, Some(0), Some(1), Some(0), Some(0), Some(4)];
        let x = centres(&parents, &[1.0, 1.0, 96.0, 1.0, 1.0, 96.0], GAP, f64::INFINITY);
        assert_eq!(x, [102.0, 48.0, 48.0, 102.0, 156.0, 156.0]);
    }

    #[test]
    fn a_very_deep_chain_is_a_straight_line() {
        let parents: Vec<_> = (0..200_000_usize).map(|node| node.checked_sub(1)).collect();
        assert!(centres(&parents, &vec![2.0; parents.len()], GAP, 1.0).iter().all(|&x| x == 1.0));
    }
}
