use testkit::{assert_agrees_with_naive, solution};

#[test]
fn generated_inputs_get_the_naive_answers() {
    assert_agrees_with_naive!(solution!());
}

#[test]
fn bad_input_is_refused() {
    solution!().refuses("[1,null,null,2]", "a parent for every value");
    solution!().refuses("[1,2", "found \"[1,2\" on line 1");
    let chain = |nodes: usize| format!("[{}1]", "1,null,".repeat(nodes - 1));
    solution!().refuses(chain(1_000_000), "at most 100 nodes, found 1000000");
    solution!().refuses(chain(1_000_001), "a million at most");
}
