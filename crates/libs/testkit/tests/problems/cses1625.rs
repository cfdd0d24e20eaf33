use testkit::Problem;

const PROBLEM: Problem = Problem("cses1625");

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
}

#[test]
fn the_fast_variant_counts_the_same() {
    for input in PROBLEM.generated_inputs() {
        assert_eq!(PROBLEM.variant("fast").answer(&input), PROBLEM.solution().answer(&input));
    }
}

#[test]
fn bad_input_is_refused() {
    for input in ["?".repeat(47), "?".repeat(49), "d".repeat(48)] {
        PROBLEM.solution().refuses(input, "48 characters out of \"?DULR\"");
    }
}
