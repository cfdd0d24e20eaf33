use testkit::{assert_agrees_with_naive, solution, variant};

#[test]
fn generated_inputs_get_the_naive_answers() {
    assert_agrees_with_naive!(solution!());
}

#[test]
fn the_largest_output() {
    let input = "[10,-10,3,4,5,6,7,0]";
    assert!(solution!().answer(input) == variant!("naive").answer(input));
}

#[test]
fn bad_input_is_refused() {
    solution!().refuses("[]", "1 to 8 values, found 0");
    solution!().refuses("[1,1,1,1,1,1,1,1,1]", "1 to 8 values, found 9");
    solution!().refuses("[11]", "each item a number from -10 to 10");
}
