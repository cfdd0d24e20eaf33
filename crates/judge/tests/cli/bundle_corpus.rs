//! Varied solutions, each bundled and held to the output of its Cargo build.

use crate::support::{Folder, Run, root};
use std::collections::BTreeSet;
use std::process::Command;

const DEPENDENCIES: &str = r#"[dependencies]
backtrack.workspace = true
judge-io.workspace = true
itertools.workspace = true
proconio = { workspace = true, features = ["derive"] }
"#;

/// Model-labelled: the itertools methods that solutions call most.
const USUAL_METHODS: &str = "all_equal all_unique at_most_one batching cartesian_product chunk_by chunks
    circular_tuple_windows coalesce collect_tuple collect_vec combinations combinations_with_replacement concat contains
    counts counts_by dedup dedup_by dedup_with_count duplicates exactly_one find_position fold_while format format_with
    interleave intersperse into_group_map into_group_map_by into_grouping_map join k_largest k_smallest kmerge max_set
    merge merge_join_by min_set minmax multi_cartesian_product multipeek multiunzip next_tuple partition_map
    peeking_take_while permutations position_max position_max_by_key position_min position_min_by_key positions powerset
    sorted sorted_by sorted_by_key sorted_unstable sorted_unstable_by_key take_while_inclusive tuple_combinations
    tuple_windows tuples unique unique_by with_position zip_eq zip_longest";

fn corpus() -> Vec<(String, String)> {
    let files = root()
        .join("crates/judge/tests/corpus")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    files
        .map(|path| {
            (
                path.file_stem().unwrap().to_str().unwrap().to_owned(),
                std::fs::read_to_string(path).unwrap(),
            )
        })
        .collect()
}

/// A workspace in which each solution has one case, answered by its Cargo build.
fn built_corpus() -> Folder {
    let folder = Folder::workspace(&[]);
    for (name, source) in corpus() {
        folder.add_problem(
            &name,
            &format!("[package.metadata.judge]\nchecker = \"exact\"\n{DEPENDENCIES}"),
            &source,
        );
    }
    folder.cargo(&["build", "--workspace", "--bins", "--exclude=leetcode"]).exits(0);
    for (name, source) in corpus() {
        let input = source.lines().next().unwrap().strip_prefix("// Input: ").unwrap();
        let output =
            Run::of(&mut Command::new(folder.path(&format!("target/debug/{name}"))), input)
                .exits(0)
                .stdout;
        assert_ne!(output, "");
        folder.case(&format!("testdata/{name}/1"), input, output);
    }
    folder
}

fn bundle_all(folder: &Folder, flags: &[&str]) {
    for (name, _) in corpus() {
        let proved = folder
            .judge(&[&["bundle", &name], flags].concat())
            .exits(0)
            .says("1 of 1 cases passed");
        let unproved = folder.judge(&[&["bundle", &name, "--no-verify"], flags].concat()).exits(0);
        assert!(proved.stdout == unproved.stdout, "{name} needed a second try");
    }
}

/// The compilers that CI installs.
fn real_compilers() -> [[String; 4]; 2] {
    [("cses", "RUSTC_1_75"), ("luogu", "RUSTC_1_88")].map(|(judge, variable)| {
        let path = std::env::var(variable)
            .unwrap_or_else(|_| panic!("set {variable} to that compiler's path"));
        ["--for", judge, "--rustc", &path].map(str::to_owned)
    })
}

#[test]
fn the_corpus_calls_the_usual_methods() {
    let all: String = corpus().into_iter().map(|(_, source)| source).collect();
    let called: BTreeSet<&str> = all
        .split(['(', '<'])
        .filter_map(|before| before.trim_end_matches(':').rsplit(['.', ':']).next())
        .collect();
    let missing: Vec<&str> =
        USUAL_METHODS.split_whitespace().filter(|method| !called.contains(method)).collect();
    assert_eq!(missing, [""; 0]);
    assert!(corpus().len() >= 25 && USUAL_METHODS.split_whitespace().count() >= 60);
}

#[test]
fn every_bundle_prints_what_its_cargo_build_prints() {
    let folder = built_corpus();
    bundle_all(&folder, &["--for", "luogu"]);
    let provided = folder.judge(&["bundle", "fast_output", "--for", "atcoder"]).exits(0);
    assert_eq!(provided.stdout, folder.read("crates/problems/fast_output/src/main.rs"));
}

#[test]
#[ignore = "needs RUSTC_1_75 and RUSTC_1_88"]
fn every_bundle_passes_on_the_judges_compilers() {
    let folder = built_corpus();
    for flags in real_compilers() {
        bundle_all(&folder, &flags.each_ref().map(String::as_str));
    }
    bundle_all(&folder, &["--for", "atcoder", "--rustc", &real_compilers()[1][3]]);
}

#[test]
#[ignore = "needs RUSTC_1_75 and RUSTC_1_88"]
fn every_itertools_method_compiles_when_kept_alone() {
    let folder = Folder::workspace(&[]);
    folder.add_problem("one", DEPENDENCIES, "fn main() {}");
    let metadata =
        cargo_metadata::MetadataCommand::new().current_dir(folder.path("")).exec().unwrap();
    let itertools = metadata.packages.iter().find(|package| package.name == "itertools").unwrap();
    let library =
        std::fs::read_to_string(itertools.manifest_path.with_file_name("src/lib.rs")).unwrap();
    let methods: Vec<&str> = library
        .lines()
        .filter_map(|line| line.strip_prefix("    fn ")?.split(['<', '(']).next())
        .collect();
    assert!(methods.len() > 120);

    for method in methods {
        let source =
            format!("use itertools::Itertools;\nfn main() {{ stringify!(x.{method}()); }}");
        folder.write("crates/problems/one/src/main.rs", source);
        let bundle = folder
            .judge(&["bundle", "one", "--no-verify"])
            .exits(0)
            .says(&format!("fn {method}"))
            .stdout;
        assert!(bundle.len() < 40_000, "{method} takes {} bytes", bundle.len());
        for ([.., rustc], edition) in real_compilers().into_iter().zip(["2021", "2024"]) {
            let mut rustc = Command::new(rustc);
            rustc
                .args(["-", "--emit=metadata", "-Awarnings", "--edition", edition])
                .current_dir(folder.path(""));
            let run = Run::of(&mut rustc, &bundle);
            assert_eq!(run.code, 0, "{method} in edition {edition}: {}", run.stderr);
        }
    }
}
