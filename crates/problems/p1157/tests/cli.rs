use testkit::{assert_agrees_with_naive, solution, variant};

#[test]
fn generated_inputs_get_the_naive_answers() {
    assert_agrees_with_naive!(solution!());
}

#[test]
fn the_largest_output() {
    assert!(solution!().answer("20 10") == variant!("naive").answer("20 10"));
}

#[test]
fn bad_input_is_refused() {
    solution!().refuses("21 1", "n (a number from 0 to 20)");
    solution!().refuses("3 4", "r (a number from 0 to 3)");
}
