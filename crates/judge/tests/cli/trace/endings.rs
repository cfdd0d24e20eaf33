//! Programs that do not finish still show what ran, and where they stopped.

use super::{Shapes, fixture, totals};

const PATH: &str = "Path to depth 2: dive(left = 2) › dive(left = 1) › dive(left = 0)";

#[test]
fn a_panic_names_the_users_line_and_the_path() {
    let run = fixture("endings.rs", "", "2 panic").exits(1);
    run.says("stopped here").says("panicked at endings.rs:10: no way out").says(PATH);
    fixture("endings.rs", "--max-nodes 1", "2 panic").exits(1).says(PATH);
    let object = fixture("endings.rs", "--json", "2 panic").exits(1).says(PATH).records().remove(0);
    assert_eq!((totals(&object), &object["partial"]), ([3, 2, 0, 0], &true.into()));
}

#[test]
fn a_search_that_panics_is_drawn_too() {
    let shapes = Shapes::new();
    for flags in ["", "--max-nodes 1", "--json"] {
        let run = shapes.trace(flags, "fly 3 2").exits(1).says("no such walk");
        run.says("Path to depth 3: start › 0 › 0 › 0");
    }
    shapes.trace("-o a.svg", "fly 3 2").exits(1);
    assert!(shapes.0.read("a.svg").contains("no such walk"));
}

#[test]
fn an_abort_in_a_shallow_search_keeps_the_path() {
    fixture("endings.rs", "", "2 abort").exits(1).says("stopped here").says(PATH);
    fixture("endings.rs", "", "2 abort at once").exits(1).says("Path to depth 0: dive(left = 2)");
}

#[test]
#[cfg(unix)]
fn an_abort_loses_no_count() {
    let run = fixture("endings.rs", "--json", "2 abort").exits(1);
    assert_eq!(run.records()[0]["nodes"], 3);
}

#[test]
fn exit_inside_a_plain_function_loses_no_count() {
    let object = fixture("endings.rs", "--json", "2 exit").exits(0).records().remove(0);
    assert_eq!(totals(&object), [3, 2, 0, 0]);
}

#[test]
fn a_time_limit_stops_the_program() {
    let run = fixture("endings.rs", "--time-limit 200ms", "2 hang").exits(1);
    run.says("past the time limit").says(PATH);
    let run = Shapes::new().trace("--json --time-limit 300ms", "each 60 2").exits(1);
    assert!(totals(&run.says("past the time limit").says("Path to depth").records()[0])[0] > 0);
}

#[test]
fn a_stack_overflow_on_a_thread_keeps_the_path() {
    let run = fixture("endings.rs", "--max-nodes 9", "-1 thread").exits(1);
    run.says("the stack overflowed").says("dive(left = -1) › dive(left = -2)").says(" more › ");
    let run = Shapes::new().trace("--max-nodes 9", "small 1000000000 1").exits(1);
    run.says("the stack overflowed").says("start › 0 › 0").says(" more › ");
}

#[test]
fn a_missing_mark_is_named_first_and_drawn_on_one_screen() {
    let run = fixture("circle.rs", "", "").exits(1);
    let first = run.stdout.lines().next().unwrap();
    assert!(first.contains("circle, dfs(v = 0) › dfs(v = 1) › dfs(v = 0)"), "{first}");
    assert!(run.stdout.lines().count() < 30, "{}", run.stdout);
    assert!(fixture("circle.rs", "--max-nodes 99", "").exits(1).stdout.lines().count() > 99);
}

#[test]
#[ignore = "slow"]
fn a_count_of_days_stops_by_itself_and_says_why_first() {
    let run = fixture("endings.rs", "--format stats", "60 well").exits(1);
    assert!(
        run.stdout.starts_with("endings was stopped: the search had not ended"),
        "{}",
        run.stdout
    );
    run.says("--time-limit 10m lets it run on");
}

#[test]
#[ignore = "slow"]
fn an_endless_recursion_is_called_so() {
    fixture("endings.rs", "", "-1 well").exits(1).says("seems endless").says(" more › ");
    let run = Shapes::new().trace("", "each 1000000000 1").exits(1);
    run.says("check that every path reaches an exit").says(" more › ");
}

#[test]
#[ignore = "slow"]
fn an_endless_loop_is_stopped_unasked() {
    std::thread::scope(|scope| {
        scope.spawn(|| fixture("endings.rs", "", "2 hang").exits(1).says("no step").says(PATH));
        Shapes::new().trace("", "hang 2 2").exits(1).says("no step").says("start › 0 › 0");
    });
}
