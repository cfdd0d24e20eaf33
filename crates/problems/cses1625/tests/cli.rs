use testkit::{assert_agrees_with_naive, solution};

#[test]
fn generated_inputs_get_the_naive_answers() {
    assert_agrees_with_naive!(solution!());
}

#[test]
fn bad_input_is_refused() {
    for input in ["?".repeat(47), "?".repeat(49), "d".repeat(48)] {
        solution!().refuses(input, "48 characters out of \"?DULR\"");
    }
}
