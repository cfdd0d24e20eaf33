//! Searches too large, too deep or too wordy to draw whole.

use super::{DRAWINGS, Shapes, fixture, totals, trace};

const MOST_BYTES: usize = 5_000_000;

#[test]
#[ignore = "slow"]
fn what_is_left_out_is_marked_and_counted() {
    let shallow = trace("p1706 --variant template --max-depth 1", 3).exits(0).stdout;
    assert_eq!(shallow.matches("└─ … 4 nodes, 5 cuts, 2 solutions left out\n").count(), 3);

    let short = trace("p1706 --variant template --max-nodes 3", 3).exits(0).stdout;
    let expected = "\
start
├─ 1
│  ├─ 1 ✗ 1 is used
│  ├─ 2
│  │  └─ … 1 node, 2 cuts, 1 solution left out
│  └─ … 2 nodes, 2 cuts, 1 solution left out
└─ … 10 nodes, 10 cuts, 4 solutions left out

15 nodes, 6 leaves, 15 cuts, 6 solutions
Only the start is drawn: raise --max-nodes, or lower --max-depth
";
    assert_eq!(short, expected);
    assert_eq!(
        trace("p1706 --variant template --max-nodes 30", 3).exits(0).stdout,
        trace("p1706 --variant template", 3).stdout
    );
}

#[test]
#[ignore = "slow"]
fn a_hundred_million_calls_are_counted() {
    let object = fixture("endings.rs", "--json", "26 well").exits(0).records().remove(0);
    assert_eq!(totals(&object), [(1 << 27) - 2, 1 << 26, 0, 0]);
}

#[test]
#[ignore = "slow"]
fn a_search_of_days_is_drawn_without_waiting_for_its_end() {
    let plain = fixture("endings.rs", "--format html", "60 well");
    for run in [plain, Shapes::new().trace("--format svg", "each 60 2")] {
        assert!(run.exits(0).says("the rest is left out").stdout.len() < MOST_BYTES);
    }
}

#[test]
#[ignore = "slow"]
fn a_search_of_days_ends_under_a_depth_limit_too() {
    std::thread::scope(|scope| {
        scope.spawn(|| {
            fixture("endings.rs", "--max-depth 1", "60 well").exits(0).says("first 10 s")
        });
        Shapes::new().trace("--max-depth 1", "each 60 2").exits(0).says("Only the first 10 s");
    });
}

#[test]
#[ignore = "slow"]
fn no_shape_makes_a_large_drawing() {
    let shapes = Shapes::new();
    let many_searches = "each 1 1 text=long\n".repeat(5000);
    for input in [
        "deep 100000 1 text=long",
        "each 1 300000 seed=1 cut=branches text=long",
        "each 9 4 text=long",
        &many_searches,
    ] {
        for format in DRAWINGS {
            let run = shapes.trace(&format!("--format {format}"), input).exits(0);
            let bytes = run.says("Only the start is drawn").stdout.len();
            assert!(bytes < MOST_BYTES, "{bytes} bytes of {format} for {:?}", input.lines().next());
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_million_levels_are_counted_on_one_screen() {
    let shapes = Shapes::new();
    for input in ["deep 1000000 1", "each 1000000 1"] {
        let object = shapes.json(input);
        assert_eq!(totals(&object), [1_000_000, 1, 0, 1]);
        assert_eq!(object["max_depth"], 1_000_000);
    }
    let run = shapes.trace("--format stats", "deep 1000000 1").exits(0);
    assert_eq!(
        run.says("65+    999,936").says("reaches depth 1,000,000").stdout.lines().count(),
        69
    );
}
