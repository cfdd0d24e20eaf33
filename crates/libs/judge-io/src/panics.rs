//! proconio reports bad input only by panicking. This turns those panics into the usual line.
//! They are known by their text, which the pinned version of proconio fixes.

use crate::error::{NOT_UTF_8, THE_END, bad_input, quoted};
use std::panic;
use std::sync::Once;

/// From now on, a panic of proconio's over its input ends the program as bad input.
#[inline]
pub fn reword() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            match info.payload().downcast_ref::<String>().and_then(|text| complaint(text)) {
                Some((expected, found)) => bad_input(expected, found),
                None => report(info),
            }
        }));
    });
}

/// What was expected and what was found, if the message is proconio's.
fn complaint(message: &str) -> Option<(String, String)> {
    let starts = |start: &str| message.starts_with(start);
    let (expected, found) = if starts("failed to get the next token;") {
        ("another value", THE_END)
    } else if starts("attempted to read the value 0 as a Usize1") {
        ("a number from 1 up", "\"0\"")
    } else if starts("failed to get linel") || starts("failed to read from source;") {
        let cause = message.split_once("IO error.: ")?.1;
        ("text", if cause.contains("UTF-8") { NOT_UTF_8 } else { cause })
    } else {
        let rest = message.strip_prefix("failed to parse the input `")?;
        let (token, rest) = rest.split_once("` to the value of type `")?;
        return Some((format!("a value of type {}", rest.split_once('`')?.0), quoted(token)));
    };
    Some((expected.into(), found.into()))
}
