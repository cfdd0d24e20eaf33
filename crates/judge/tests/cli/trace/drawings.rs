//! What the formats show.

use super::{DRAWINGS, Shapes, trace};
use crate::support::root;
use unicode_width::UnicodeWidthStr;

const ODD: &str = "each 2 6 seed=3 text=odd";

#[test]
fn steps_follow_the_lessons_stack() {
    let input = std::fs::read_to_string(root().join("testdata/tree-dfs/sample.in")).unwrap();
    let steps = trace("tree-dfs --format steps", input).exits(0).stdout.replace('\n', "|");
    assert_eq!(
        steps,
        "2|2 3|2 3 7|2 3 7 4|2 3 7|2 3|2 3 8|2 3 8 9|2 3 8|2 3|2|2 5|2 5 6|2 5|2 5 1|2 5|2||"
    );
    let unpruned = trace("p1706 --variant naive --format steps", 3).exits(0).stdout;
    assert!(unpruned.starts_with("1\n1 1\n1 1 1\n1 1\n1 1 2\n"), "{unpruned}");
}

#[test]
fn an_early_stop_ends_the_tree_where_it_happens() {
    let shapes = Shapes::new();
    let stopped = "start\n└─ 0\n   ├─ 0 ✓\n   └─ 1 ✓ the search stops here\n\n3 nodes, 2 leaves, 0 cuts, 2 solutions\n";
    assert_eq!(shapes.draw("", "each 2 3 cut=branches stop=2"), stopped);
    let exited = "start\n└─ 0\n   └─ 0 ✓\n\n2 nodes, 1 leaf, 0 cuts, 1 solution\n";
    assert_eq!(shapes.draw("", "exit 2 3"), exited);
}

#[test]
fn labels_stay_text_and_line_up() {
    let shapes = Shapes::new();
    let [tree, steps, svg, page] =
        DRAWINGS.map(|format| shapes.draw(&format!("--format {format}"), ODD));
    for label in ["a<b&c", "\"'@@data@@", "</script><!--", "皇后", r"\u{1b}[31m\t\n"] {
        assert!(tree.contains(label) && steps.contains(label), "{label}");
        let escaped = label.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let element = format!(">{escaped}</text>");
        assert!(svg.contains(&element) && page.contains(&element), "{label}");
    }
    for drawing in [&tree, &steps, &svg, &page] {
        assert!(!drawing.contains(['\x1b', '\x07', '\t']));
    }
    assert!(page.contains("own output") && !tree.contains("own output"));
    assert!(!svg.contains("script>") && !svg.contains('\u{ffff}'));
    assert_eq!((page.matches("</script").count(), page.matches("<!--").count()), (2, 0));

    let last_level = tree.lines().filter(|line| line.starts_with(['│', ' ']));
    let columns: Vec<_> =
        last_level.map(|line| line[..line.find(['✓', '✗']).unwrap()].width()).collect();
    assert!(columns.len() >= 6 && columns.iter().all(|&column| column == columns[0]), "{tree}");
}

#[test]
#[ignore = "slow"]
fn the_extension_picks_the_format() {
    let shapes = Shapes::new();
    for (file, flags) in [
        ("a.svg", "--format svg"),
        ("a.HTML", "--format html"),
        ("a.json", "--json"),
        ("a.txt", "--format tree"),
    ] {
        assert_eq!(shapes.draw(&format!("-o {file}"), ODD), "");
        // A file may end in the mark that lets the tool replace it.
        assert!(shapes.0.read(file).starts_with(&shapes.draw(flags, ODD)), "{file}");
    }
    shapes.draw("--format steps -o a.log", "each 1 1");
    assert!(shapes.0.read("a.log").starts_with("0\n\n#"));
}
