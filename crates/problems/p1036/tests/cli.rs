use testkit::{assert_agrees_with_naive, solution};

#[test]
fn generated_inputs_get_the_naive_answers() {
    assert_agrees_with_naive!(solution!());
}

#[test]
fn bad_input_is_refused() {
    solution!().refuses("2 3\n1 1", "k (a number from 0 to 2)");
    solution!().refuses("2 1\n1 5000001", "to 5000000), found \"5000001\"");
    solution!().refuses("3 1\n1 2", "found the end of the input after 2");
}
