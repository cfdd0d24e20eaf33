use testkit::{assert_agrees_with_naive, solution};

#[test]
fn generated_inputs_get_the_naive_answers() {
    assert_agrees_with_naive!(solution!());
}

#[test]
fn bad_input_is_refused() {
    solution!().refuses("........\n".repeat(7), "the end of the input after 7");
    solution!().refuses("........\n.......\n", "found \".......\" on line 2");
    solution!().refuses("...Q....", "8 characters out of \".*\"");
}
