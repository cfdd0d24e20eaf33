use testkit::{assert_agrees_with_naive, solution};

#[test]
fn generated_inputs_get_the_naive_answers() {
    assert_agrees_with_naive!(solution!());
}

#[test]
fn bad_input_is_refused() {
    solution!().refuses("aab 4", "k (a number from 1 to 3)");
    solution!().refuses("aab 0", "k (a number from 1 to 3)");
    solution!().refuses("abcdefghi 1", "1 to 8 characters");
}
