//! Where the solution and its input come from.

use super::{totals, trace_file};
use crate::support::{Folder, Run};

const TWO: &str = "\u{feff}fn down(n: u8) {\r\n\tif n > 0 { // 到底\r\n\t\tdown(n - 1);\r\n\t}\r\n}\r\n\
    fn up(n: u8) { if n < 9 { up(n + 1) } }\r\n\
    fn main() {\r\n\tlet n = std::io::read_to_string(std::io::stdin()).unwrap();\r\n\
    \tdown(n.trim().parse().unwrap()); up(0);\r\n}";

#[test]
fn a_lone_file_is_traced_on_its_cases_and_nothing_is_written_beside_it() {
    let folder = Folder::new();
    folder.write("a.rs", TWO).case("a/1", "2", "").case("data/x", "3", "").case("data/y", "4", "");
    let before = folder.listing("");
    let trace = |flags: &str| trace_file(&folder.path("data"), "../a.rs".as_ref(), flags, "1");
    trace("").exits(2).says("has 2 recursive functions").says("a.rs:1)").says("a.rs:6)");
    trace("--fn down").exits(0).says("n - 1 ✗ 到底");
    for (flags, nodes) in [("--case 1", 2), ("--dir .", 3), ("--dir . --case y", 4)] {
        let records = trace(&format!("--fn down:1 --json {flags}")).exits(0).records();
        assert_eq!(totals(&records[0])[0], nodes, "{flags}");
    }
    assert_eq!(folder.listing(""), before);
}

#[test]
#[ignore = "slow"]
fn a_practice_crate_is_set_beside_its_original_from_its_own_folder() {
    let folder = Folder::workspace(&[]);
    let source = |name: &str, depth: u8| {
        format!(
            "fn {name}(n: u8) {{ if n > 0 {{ {name}(n - 1) }} }}\nfn main() {{ {name}({depth}) }}"
        )
    };
    folder.add_problem("theirs", "", &source("dfs", 2));
    folder.add_problem("mine", "[package.metadata.judge]\nlike = 'theirs'", &source("go", 5));
    let mut command = folder.command(&["trace", "--fn", "go", "--compare", "--json"]);
    let run = Run::of(command.current_dir(folder.path("crates/problems/mine/src")), "").exits(0);
    let object = run.records().remove(0);
    assert_eq!((totals(&object)[0], totals(&object["compare"])[0]), (5, 2));
    assert_eq!(object["compare"]["program"], "theirs");
}
