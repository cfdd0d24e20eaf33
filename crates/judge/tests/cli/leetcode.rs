//! From a LeetCode stub and statement to a verdict. The statements are made up, in the site's forms.

use crate::support::{Folder, Run};

const TREE: &str = "Option<Rc<RefCell<TreeNode>>>";
const PAIRS: &str = "pub fn pairs(n: i32) -> Vec<Vec<i32>>";
const SHELF: &str = "struct Shelf {

}

/**
 * `&self` means that it can't change anything: fn decoy(n: i32) -> i32 { }
 */
impl Shelf {
    fn new(start: i32) -> Self {
    }
    fn add_books(&self, count: i32, label: String) {
    }
    fn get_mean(&self) -> f64 {
    }
}

/**
 * Your Shelf object will be instantiated and called as such:
 */";
const SHELF_TEXT: &str = "示例：\n输入\n[\"Shelf\", \"addBooks\", \"getMean\"]\n[[0], [1, \"a\"], []]\n\
    输出\n[null, null, 0.01563]\n解释\nShelf shelf = new Shelf(0);";

fn pasted(folder: &Folder, arguments: &[&str], text: &str) -> Run {
    Run::of(&mut folder.command(arguments), text)
}

fn source(name: &str) -> String {
    format!("crates/problems/{name}/src/main.rs")
}

/// `new` and `import`, and then `bodies` in the places of the `todo!()`s.
fn solve(folder: &Folder, name: &str, stub: &str, text: &str, bodies: &[&str]) -> Run {
    pasted(folder, &["new", name, "--signature", "-"], stub).exits(0);
    let fill = |code: String, body: &&str| code.replacen("todo!()", body, 1);
    folder.write(&source(name), bodies.iter().fold(folder.read(&source(name)), fill));
    pasted(folder, &["import", name, "-"], text).exits(0)
}

fn solve_shelf(folder: &Folder) {
    let bodies = ["Self { books: start }", "self.books += count", "self.books as f64 / 64.0"];
    solve(folder, "shelf", SHELF, SHELF_TEXT, &bodies);
    folder.replace(&source("shelf"), "struct Shelf {}", "struct Shelf { books: i32 }");
    folder.replace(&source("shelf"), "add_books(&self", "add_books(&mut self");
}

fn verdicts(run: &Run) -> Vec<String> {
    let cases = run.records().into_iter().filter(|record| record["verdict"].is_string());
    let show = |case: serde_json::Value| format!("{} {}", case["problem"], case["verdict"]);
    let mut verdicts: Vec<String> = cases.map(|case| show(case).replace('"', "")).collect();
    verdicts.sort();
    verdicts
}

/// Each statement has an example that the solution gets right, and then one that it gets wrong.
#[test]
#[ignore = "slow"]
fn the_sites_call_format_tell_right_from_wrong() {
    let folder = Folder::workspace(&["lc211"]);
    solve(
        &folder,
        "node",
        &format!(
            "/* struct TreeNode {{ }} fn new(val: i32) */\nimpl Solution {{\npub fn f(root: {TREE}, p: {TREE}) -> {TREE} {{\n}}\n}}"
        ),
        "Input: root = [3,5,1,7], p = 5\nOutput: 7\nInput: root = [3,5,1,7], p = 3\nOutput: 7",
        &["p?.borrow().left.clone()"],
    );
    solve(
        &folder,
        "prefix",
        "pub fn f(box: &mut Vec<i32>) -> i32",
        "输入：box = [1,2,2]\n输出：2, box = [1,2,_]\n输入：box = [1,1,2]\n输出：2, box = [1,2,_]",
        &["println!(\"seen {:?}\", r#box); 2"],
    )
    .says("set result = \"prefix:1\"");
    solve(
        &folder,
        "second",
        "pub fn f(a: &mut Vec<i32>, b: &mut Vec<i32>)",
        "Merge a into b.\nInput: a = [2], b = [1]\nOutput: [1,2]\nInput: a = [1], b = [2]\nOutput: [1,2]",
        &["b.append(a)"],
    );
    solve(
        &folder,
        "sets",
        PAIRS,
        "Return the combinations in any order.\nInput: 2\nOutput: [[3,1],[1,2]]\nInput: 1\nOutput: [[1,3],[3,1]]",
        &["if n == 2 { vec![vec![1, 2], vec![3, 1]] } else { vec![vec![1, 3]; 2] }"],
    )
    .says("set checker = \"json-unordered+maybe-unordered\": the text accepts any order");
    solve_shelf(&folder);
    pasted(&folder, &["import", "shelf", "-"], &SHELF_TEXT.replace("[1,", "[2,")).exits(0);

    let names = ["node", "prefix", "second", "sets", "shelf"];
    let expected = names.map(|name| [format!("{name} AC"), format!("{name} WA")]).concat();
    assert_eq!(
        verdicts(&folder.judge(&[&["test", "--json"], &names[..]].concat()).exits(1)),
        expected
    );
    folder.judge(&["test", "prefix"]).exits(1).says("seen [1, 2, 2]");
}

#[test]
fn an_output_that_the_text_may_allow_is_not_checked() {
    let folder = Folder::new();
    folder.case("1-same", "[[1,2],[3]]", "[[1,2],[3]]").case(
        "2-outer",
        "[[3],[1,2]]",
        "[[1,2],[3]]",
    );
    folder.case("3-inner", "[[2,1],[3]]", "[[1,2],[3]]").case("4-other", "[[4]]", "[[1,2],[3]]");
    folder.case("5-broken", "[[4", "[[1,2],[3]]");
    for (checker, expected, advice) in [
        ("json+maybe-unordered", "AC RAN RAN WA WA", "checker = \"json-unordered\" if"),
        ("json-unordered+maybe-unordered", "AC AC RAN WA WA", "\"json-unordered-both\" if"),
        ("json+maybe-several", "AC RAN RAN RAN WA", "new NAME --check"),
    ] {
        let test = ["test", "--cmd", "cat", "--dir", ".", "--checker", checker];
        let records = folder.judge(&[&test[..], &["--json"]].concat()).records();
        let verdicts: Vec<&str> =
            records.iter().filter_map(|case| case["verdict"].as_str()).collect();
        assert_eq!(verdicts.join(" "), expected);
        folder.judge(&test).exits(1).says(advice);
    }
}

#[test]
fn an_import_keeps_what_is_there_and_says_what_it_could_not_read() {
    let folder = Folder::workspace(&["lc211"]);
    let manifest = "crates/problems/a/Cargo.toml";
    folder.judge(&["new", "a", "--signature", PAIRS, "--checker", "json"]).exits(0);
    folder.replace(manifest, "site = ", "note = \"mine\" # kept\nsite = ");
    folder.case("testdata/a/sample1", "7\n", "[]\n").write(
        "题 目.txt",
        "\u{feff}Return them in any order. If there are several answers, return any of them.\r\n\
         Example 1:\r\nInput: n = 1\r\nOutput: [[1]]\r\nExample 2:\r\nInput: n = \"\u{1b}\"\r\nOutput: []",
    );
    let run = folder.judge(&["import", "a", "题 目.txt"]).exits(0);
    assert!(!run.stdout.contains('\u{1b}'));
    run.says("unread     example 2: the argument `n`")
        .says("the checker stays json")
        .says("may accept another answer");
    assert_eq!(
        folder.listing("testdata/a"),
        ["sample1.in=7\n", "sample1.out=[]\n", "sample2.in=1\n", "sample2.out=[[1]]\n"]
    );
    let keys = folder.read(manifest);
    assert!(keys.contains("checker = \"json\"\n") && keys.contains("# kept"), "{keys}");

    let before = folder.listing("");
    let import = |text: &str| pasted(&folder, &["import", "a", "-"], text);
    folder.judge(&["import", "a", "题 目.txt"]).exits(0).says("duplicate  example 1");
    import("Input: x\nOutput: []").exits(1).says("1 example unread");
    import("Hello").exits(2).says("the text has no example");
    import(&" ".repeat(2 << 20)).exits(2).says("over 1 MiB");
    import("Return a random pair.\nInput: 2\nOutput: []").exits(2).says("answers are random");
    Run::of(&mut folder.command(&["import", "a", "-"]), b"\xca\xe4").exits(2).says("UTF-8");
    assert_eq!(folder.listing(""), before);

    folder.judge(&["new", "a", "--check"]).exits(0);
    assert!(folder.read(manifest).contains("note = \"mine\" # kept"), "{}", folder.read(manifest));
}

#[test]
fn flags_set_the_call_format_and_a_stub_that_cannot_run_gets_one_line() {
    let folder = Folder::workspace(&["lc211"]);
    let stub = "pub fn f(a: &mut Vec<i32>, b: &mut Vec<i32>)";
    folder.judge(&["new", "a", "--signature", stub, "--result", "argument:b"]).exits(0);
    assert!(folder.read("crates/problems/a/Cargo.toml").contains("result = \"argument:2\""));
    let import = |result| {
        pasted(&folder, &["import", "a", "-", "--result", result], "Input: [1], [2]\nOutput: [1]")
    };
    import("argument:c").exits(2).says("no argument \"c\"");
    import("argument:a").exits(0).says("set result = \"argument:1\"");

    let hidden = "// The API isBad is defined for you.\nimpl Solution {\npub fn f(&self, n: i32) -> i32 {\n}\n}";
    let refused =
        folder.judge(&["new", "b", "--signature", hidden]).exits(2).says("only the site has");
    assert_eq!(refused.stderr.lines().count(), 1, "{}", refused.stderr);
    assert!(!folder.path("crates/problems/b").exists());
    let random =
        "struct Solution {} impl Solution { fn new() -> Self {} fn pick(&self) -> i32 {} }";
    folder
        .judge(&["new", "c", "--signature", random])
        .exits(0)
        .says("answers are random")
        .says("bundle c");
    folder.judge(&["new", "d", "--for", "leetcode"]).exits(0).says("in place of `solve`");
}

#[test]
#[ignore = "slow"]
fn a_design_problem_is_bundled_for_the_sites_editor() {
    let folder = Folder::workspace(&["lc211"]);
    solve_shelf(&folder);
    let bundle = folder.judge(&["bundle", "shelf"]).exits(0).stdout;
    for part in ["struct Shelf", "fn new", "fn add_books", "fn get_mean"] {
        assert!(bundle.contains(part), "{bundle}");
    }
    assert!(!bundle.contains("fn main") && !bundle.contains("leetcode::"), "{bundle}");
}

#[test]
#[ignore = "slow"]
fn a_generator_fits_its_stub() {
    let folder = Folder::workspace(&["lc211"]);
    let every_type = format!(
        "pub fn f(root: {TREE}, p: {TREE}, a: Vec<Option<Box<ListNode>>>, b: &mut Vec<Vec<char>>, \
         c: Vec<String>, d: f64, e: bool, g: i64) -> i32"
    );
    folder.judge(&["new", "types", "--signature", &every_type, "--stress"]).exits(0);
    for file in [source("types"), "crates/problems/types/examples/types-naive.rs".to_owned()] {
        folder.replace(&file, "todo!()", "p.unwrap().borrow().val");
    }
    folder.judge(&["stress", "types", "--rounds", "30"]).exits(0);

    solve_shelf(&folder);
    folder.judge(&["new", "shelf", "--stress"]).exits(0);
    let wrong = folder.read(&source("shelf")).replace("+= count", "+= count.min(2)");
    folder.write("crates/problems/shelf/examples/shelf-naive.rs", wrong);
    folder.judge(&["stress", "shelf"]).exits(1).says("addBooks");
}
