use testkit::{assert_agrees_with_naive, solution, variant};

#[test]
fn generated_inputs_get_the_naive_answers() {
    assert_agrees_with_naive!(solution!());
}

#[test]
fn the_largest_output() {
    assert!(solution!().answer("zyxwabcd") == variant!("naive").answer("zyxwabcd"));
}

#[test]
fn bad_input_is_refused() {
    for input in ["", "abcdefghi", "aB", "皇"] {
        solution!().refuses(input, "1 to 8 characters out of");
    }
}
