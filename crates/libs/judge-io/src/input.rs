use crate::error::bad_input;
use crate::tokens::Tokens;
use proconio::source::Source;
use std::cell::Cell;
use std::fmt::Arguments;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

/// proconio's `input!` for standard input, with a one-line error in place of a panic.
///
/// Do not mix it with `proconio::input!`, which reads ahead into a buffer of its own.
#[macro_export]
macro_rules! input {
    () => {};
    (mut $name:tt : $($rest:tt)*) => { $crate::input!(@kind [mut $name] $name $($rest)*); };
    ($name:tt : $($rest:tt)*) => { $crate::input!(@kind [$name] $name $($rest)*); };
    (@kind [$($bind:tt)*] $name:tt with $rule:expr $(, $($rest:tt)*)?) => {
        let $($bind)* = $crate::__read(stringify!($name), format_args!("{}", stringify!($rule)), |tokens| {
            $crate::__read_value!(from tokens, with $rule)
        });
        $crate::input!($($($rest)*)?);
    };
    (@kind [$($bind:tt)*] $name:tt [$item:tt; $len:expr] $(, $($rest:tt)*)?) => {
        let len = $len;
        let $($bind)* = $crate::__read(stringify!($name), format_args!("{} values of type {}", len, stringify!($item)), |tokens| {
            // Grown as values come, since a wrong count can be more than memory holds.
            (0..len).map_while(|_| Some($crate::__read_value!(from &mut *tokens, $item))).collect::<Vec<_>>()
        });
        $crate::input!($($($rest)*)?);
    };
    (@kind [$($bind:tt)*] $name:tt $kind:tt $(, $($rest:tt)*)?) => {
        let $($bind)* = $crate::__read(stringify!($name), format_args!("of type {}", stringify!($kind)), |tokens| {
            $crate::__read_value!(from tokens, $kind)
        });
        $crate::input!($($($rest)*)?);
    };
    (@kind $bind:tt $name:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@kind $bind $name $kind, $($($rest)*)?);
    };
}

/// A rule unwinds with this to say what it wanted.
pub(crate) struct Expected(pub(crate) String);

thread_local!(static READING: Cell<bool> = const { Cell::new(false) });

pub fn read<T>(name: &str, kind: Arguments, read: impl FnOnce(&mut Tokens) -> T) -> T {
    // proconio reports a bad token only by panicking. Keep that quiet, and other panics loud.
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !READING.get() {
                report(info);
            }
        }));
    });
    let mut tokens = Tokens::lock();
    READING.set(true);
    let value = panic::catch_unwind(AssertUnwindSafe(|| read(&mut tokens)));
    READING.set(false);
    value.unwrap_or_else(|cause| {
        let kind = cause.downcast::<Expected>().map_or(kind.to_string(), |rule| rule.0);
        bad_input(format!("{name} ({kind})"), tokens.found())
    })
}

/// Refuses any further input. Not for a judge's problem, whose data can end in junk.
pub fn expect_end(after: &str) {
    let mut tokens = Tokens::lock();
    if !tokens.is_empty() {
        tokens.next_token();
        bad_input(format!("the end of the input after {after}"), tokens.found());
    }
}

/// Reads the next line that is not blank with `parse`, or returns `None` at the end of the input.
/// A line that `parse` refuses is bad input, reported as not being what was `expected`.
pub fn next_line<T>(expected: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    let mut tokens = Tokens::lock();
    let value = tokens.next_line().and_then(parse);
    if value.is_none() && !tokens.ran_out() {
        bad_input(expected, tokens.found());
    }
    value
}
