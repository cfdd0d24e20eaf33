//! The figures of the lesson, and what the counts mean.

use super::{Shapes, totals, trace};

/// n, unpruned nodes and leaves, pruned nodes of permutations and of queens, queens' solutions.
fn check_figures([n, nodes, leaves, permutation_nodes, queen_nodes, queen_solutions]: [u64; 6]) {
    let permutations = (1..=n).product();
    for (problem, pruned, solutions) in
        [("p1706", permutation_nodes, permutations), ("eight-queens", queen_nodes, queen_solutions)]
    {
        // Without a limit, a slow machine would see the count stopped as one that crawls.
        let words = format!("{problem} --compare naive --json --time-limit 1h");
        let records = trace(&words, n).exits(0).records();
        let [fast_nodes, _, _, fast_solutions] = totals(&records[0]);
        assert_eq!((fast_nodes, fast_solutions), (pruned, solutions), "{problem} at {n}");
        assert_eq!(
            totals(&records[0]["compare"]),
            [nodes, leaves, 0, solutions],
            "{problem} at {n}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn the_lessons_figures() {
    check_figures([2, 6, 4, 4, 2, 0]);
    check_figures([3, 39, 27, 15, 5, 0]);
    check_figures([4, 340, 256, 64, 16, 2]);
}

#[test]
#[ignore = "slow"]
fn the_lessons_figures_at_eight_and_nine() {
    check_figures([8, 19_173_960, 16_777_216, 109_600, 2_056, 92]);
    check_figures([9, 435_848_049, 387_420_489, 986_409, 8_393, 352]);
}

#[test]
fn the_root_may_be_the_solution_but_is_no_node() {
    let table = trace("p1706 --variant template --format stats", 0).exits(0).stdout;
    assert!(table.ends_with(
        "    0      0       0     0          1\ntotal      0       0     0          1\n"
    ));
}

#[test]
#[ignore = "slow"]
fn stats_ignore_the_bounds_of_a_drawing() {
    let records = trace("eight-queens --json --max-nodes 1 --max-depth 1", 8).exits(0).records();
    assert_eq!(totals(&records[0]), [2056, 736, 13_664, 92]);
}

/// Forty seeded trees. Most stop early, if the walk can.
fn random_searches(walk: &str, cut: &str, may_stop: bool) -> String {
    let line = |seed: usize| {
        let stop = if may_stop { seed % 4 } else { 0 };
        format!("{walk} {} {} seed={seed} cut={cut} stop={stop}\n", 1 + seed % 5, 2 + seed % 3)
    };
    (0..40).map(line).collect()
}

#[test]
#[ignore = "slow"]
fn neither_the_way_of_pruning_nor_the_walk_changes_a_trace() {
    let shapes = Shapes::new();
    for flags in ["--format stats", "--max-nodes 100000", "--max-depth 2", "--max-nodes 77"] {
        let draw = |walk, cut, may_stop| shapes.draw(flags, &random_searches(walk, cut, may_stop));
        let stopping = draw("each", "prune", true);
        assert_eq!(stopping, draw("each", "branches", true), "{flags}");
        assert_eq!(stopping, draw("each", "both", true), "{flags}");
        assert_eq!(draw("each", "prune", false), draw("deep", "both", false), "{flags}");
    }
}

#[test]
fn the_counts_are_those_of_the_drawn_tree() {
    let (shapes, input) = (Shapes::new(), random_searches("each", "both", true));
    let tree = shapes.draw("--max-nodes 100000", &input);
    let count = |mark| tree.matches(mark).count() as u64;
    let drawn = [count("─ ") - count("✗"), count("✓") + count("dead end"), count("✗"), count("✓")];
    assert_eq!(totals(&shapes.json(&input)), drawn);
    assert!(drawn.iter().all(|&count| count > 20), "{drawn:?}");
}

#[test]
#[ignore = "slow"]
fn searches_in_a_row_nested_or_on_threads_are_added_up_and_drawn_apart() {
    let shapes = Shapes::new();
    let one = shapes.draw("", "each 2 2");
    let branches = &one["start\n".len()..one.find("\n\n").unwrap()];
    for (input, searches) in [("each 2 2\ndeep 2 2", 2), ("nested 2 2", 5), ("threads 2 2", 4)] {
        let object = shapes.json(input);
        assert_eq!(totals(&object), [6, 4, 0, 4].map(|count| count * searches), "{input}");
        assert_eq!(object["searches"], searches);
        let tree = shapes.draw("", input);
        assert!(
            (1..=searches).all(|n| tree.contains(&format!("search {n}\n{branches}\n"))),
            "{tree}"
        );
    }
    let steps = shapes.draw("--format steps", "each 1 1\neach 1 1");
    assert_eq!(steps, "# search 1\n0\n\n# search 2\n0\n\n");
}
