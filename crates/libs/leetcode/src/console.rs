//! Calls a function of any arity with arguments read from standard input.

use crate::json::Value;
use crate::nodes::{List, Tree};
use crate::printing::Diversion;
use crate::shown::Shown;
use crate::{Json, Within};
use judge_io::{Output, bad_input, next_line};
use nojson::RawJson;
use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

/// Even dropping a list or a tree recurses, once for each level.
const STACK: usize = 512 << 20;

/// Runs every case on standard input. A function that returns nothing shows its first `&mut`
/// argument, unless the manifest's key `result` says otherwise. A malformed or missing argument
/// ends the program with exit code 2.
pub fn run<Signature>(mut function: impl Function<Signature> + Send) {
    each_case(&mut move |required| function.run_case(required));
}

/// Prints what `run_case` gives, until that is `None`. Only the first case is required.
/// It is not generic, so that it is compiled once and not with every solution.
pub(crate) fn each_case(run_case: &mut (dyn FnMut(bool) -> Option<String> + Send)) {
    let run_cases = move || {
        let diversion = Diversion::new();
        let mut first_case = true;
        while let Some(result) = diversion.during(|| run_case(first_case)) {
            writeln!(Output::new(), "{result}");
            first_case = false;
        }
    };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().name("solution".to_owned()).stack_size(STACK);
        let cases = thread.spawn_scoped(scope, run_cases).expect("a thread can be started");
        cases.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    });
}

/// A function that [`run`] can call: up to ten [`Argument`]s, and a [`Json`] result or none.
#[diagnostic::on_unimplemented(
    message = "LeetCode's console cannot call this function",
    note = "it takes 1 to 10 arguments of i32, i64, f64, bool, char, String, Vec, &mut, and the lists and trees of `leetcode::nodes!()`"
)]
pub trait Function<Signature> {
    /// The next case's result, or `None` once the input is used up and no case is `required`.
    #[doc(hidden)]
    fn run_case(&mut self, required: bool) -> Option<String>;
}

/// A [`Json`] type, or a `&mut` to one.
pub trait Argument {
    type Owned: Json;
    type Passed<'a>;

    /// Moves or lends the value. What stays in the slot is what the function could change.
    fn pass(slot: &mut Option<Self::Owned>) -> Self::Passed<'_>;
}

const FILLED: &str = "a slot is filled before it is passed";

impl<T: Json> Argument for &mut T {
    type Owned = T;
    type Passed<'a> = &'a mut T;

    fn pass(slot: &mut Option<T>) -> &mut T {
        slot.as_mut().expect(FILLED)
    }
}

// A blanket impl over `Json` would overlap with the one for `&mut T`.
macro_rules! by_value {
    ($([$($generics:tt)*] $type:ty),*) => {$(
        impl<$($generics)*> Argument for $type {
            type Owned = Self;
            type Passed<'a> = Self;

            fn pass(slot: &mut Option<Self>) -> Self {
                slot.take().expect(FILLED)
            }
        }
    )*};
}

by_value!([] i32, [] i64, [] f64, [] bool, [] char, [] String);
by_value!([N: List] Option<Box<N>>, [N: Tree] Option<Rc<RefCell<N>>>);
by_value!([T: Json] Vec<T>, [const MIN: i32, const MAX: i32] Within<MIN, MAX>);

/// What a function returns.
pub trait Returned {
    fn shown(&self) -> Option<String>;
}

impl Returned for () {
    fn shown(&self) -> Option<String> {
        None
    }
}

impl<T: Json> Returned for T {
    fn shown(&self) -> Option<String> {
        let mut out = String::new();
        self.write_json(&mut out);
        Some(out)
    }
}

fn read_argument<T: Json>(
    position: usize,
    required: bool,
    tree: &mut Option<Box<dyn Any>>,
) -> Option<T> {
    let (expected, mut argument) = (format!("argument {position} ({})", T::expected()), None);
    read(&expected, required, &mut |value| {
        argument = Some(T::from_argument(value, tree)?);
        Some(())
    });
    argument
}

/// Gives the next line's value to `take`, which may refuse it. `None` at the end of the input.
pub(crate) fn read(
    expected: &str,
    required: bool,
    take: &mut dyn FnMut(Value) -> Option<()>,
) -> Option<()> {
    let taken = next_line(expected, |line| take(RawJson::parse(line).ok()?.value()));
    if taken.is_none() && required {
        bad_input(expected, "the end of the input");
    }
    taken
}

macro_rules! functions {
    ([$($done:tt)*]) => {};
    ([$($done:tt)*] $next:tt $($rest:tt)*) => {
        functions!(@impl $($done)* $next);
        functions!([$($done)* $next] $($rest)*);
    };
    (@impl $(($type:ident $slot:ident $position:literal))*) => {
        // The first bound lets the compiler infer the types; the second allows short borrows.
        impl<F, R: Returned, $($type: Argument),*> Function<fn($($type),*) -> R> for F
        where
            F: FnMut($($type),*) -> R + for<'a> FnMut($($type::Passed<'a>),*) -> R,
        {
            fn run_case(&mut self, required: bool) -> Option<String> {
                #[allow(clippy::too_many_arguments)]
                fn call<R, $($type),*>(mut f: impl FnMut($($type),*) -> R, $($slot: $type),*) -> R {
                    f($($slot),*)
                }
                let mut tree = None;
                $(let mut $slot = Some(read_argument($position, required || $position > 1, &mut tree)?);)*
                // The solution may count on being the root's only owner.
                drop(tree);
                let returned = call::<R, $($type::Passed<'_>),*>(self, $($type::pass(&mut $slot)),*);
                let lent = [$($slot.as_ref().map(|value| value as &dyn Returned)),*];
                Some(Shown::chosen().show(&returned, &lent))
            }
        }
    };
}

functions!([] (A a 1) (B b 2) (C c 3) (D d 4) (E e 5) (G g 6) (H h 7) (I i 8) (J j 9) (K k 10));
