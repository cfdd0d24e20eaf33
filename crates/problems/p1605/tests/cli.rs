use testkit::{assert_agrees_with_naive, solution};

#[test]
fn generated_inputs_get_the_naive_answers() {
    assert_agrees_with_naive!(solution!());
}

#[test]
fn bad_input_is_refused() {
    solution!().refuses("6 1 0", "rows (a number from 1 to 5)");
    solution!().refuses("2 3 0\n1 1 3 1", "row (a number from 1 to 2), found \"3\" on line 2");
    solution!().refuses("2 2 1\n1 1 2 2", "found the end of the input");
}
