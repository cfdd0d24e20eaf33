use itertools::Itertools;
use testkit::Problem;

const PROBLEM: Problem = Problem("b3642");

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
}

/// Run directly, so with the system's usual stack of a few MiB for the main thread.
#[test]
#[ignore = "slow"]
fn a_chain_a_million_deep() {
    let n = 1_000_000;
    let (down, up) = ((1..=n).join(" "), (1..=n).rev().join(" "));
    let left = format!("{n}\n{}0 0\n", (2..=n).map(|child| format!("{child} 0\n")).join(""));
    assert!(PROBLEM.solution().answer(left) == format!("{down}\n{up}\n{up}\n"));
    let right = format!("{n}\n{}0 0\n", (2..=n).map(|child| format!("0 {child}\n")).join(""));
    assert!(PROBLEM.solution().answer(right) == format!("{down}\n{down}\n{up}\n"));
}

#[test]
fn bad_input_is_refused() {
    PROBLEM.solution().refuses("1000001", "a number from 1 to 1000000");
    PROBLEM.solution().refuses("2\n3 0\n0 0", "from 0 to 2, found \"3\"");
    PROBLEM.solution().refuses("2\n2 0\n1 0", "too many for node 1");
    PROBLEM.solution().refuses("2\n2 2\n0 0", "too many for node 2");
    PROBLEM.solution().refuses("3\n0 0\n3 0\n2 0", "3 nodes under root 1, found 1");
}
