//! Varied solutions, each bundled and held to the output of its Cargo build.

use crate::support::{Folder, Run, copy, root, target_folder};
use std::fs::File;
use std::process::Command;
use std::sync::Mutex;
use std::thread;

/// Model-labelled: the itertools methods that solutions call most.
const USUAL_METHODS: &str = "all_equal all_unique at_most_one batching cartesian_product chunk_by chunks
    circular_tuple_windows coalesce collect_tuple collect_vec combinations combinations_with_replacement concat contains
    counts counts_by dedup dedup_by dedup_with_count duplicates exactly_one find_position fold_while format format_with
    interleave intersperse into_group_map into_group_map_by into_grouping_map join k_largest k_smallest kmerge max_set
    merge merge_join_by min_set minmax multi_cartesian_product multipeek multiunzip next_tuple partition_map
    peeking_take_while permutations position_max position_max_by_key position_min position_min_by_key positions powerset
    sorted sorted_by sorted_by_key sorted_unstable sorted_unstable_by_key take_while_inclusive tuple_combinations
    tuple_windows tuples unique unique_by with_position zip_eq zip_longest";

struct Solution {
    name: String,
    path: String,
    input: String,
    /// What its Cargo build prints.
    answer: String,
}

/// One package with every solution as a binary.
fn corpus() -> (Folder, Vec<Solution>) {
    let (folder, libs) = (Folder::new(), root().join("crates/libs"));
    let manifest = format!(
        "[workspace]\n[package]\nname = 'corpus'\nedition = '2024'\n[profile.dev]\ndebug = false\n\
         [dependencies]\nbacktrack.path = '{0}/backtrack'\njudge-io.path = '{0}/judge-io'\n\
         itertools = '=0.14.0'\nproconio = {{ version = '=0.5.0', features = ['derive'] }}",
        libs.display()
    );
    copy(&root().join("Cargo.lock"), &folder.write("Cargo.toml", manifest).path("Cargo.lock"));
    let mut solutions = Vec::new();
    for entry in root().join("crates/judge/tests/corpus").read_dir().unwrap().map(Result::unwrap) {
        let name = entry.path().file_stem().unwrap().display().to_string();
        let path = format!("src/bin/{name}.rs");
        copy(&entry.path(), &folder.path(&path));
        // With its own time, Cargo finds it built.
        let modified = entry.metadata().unwrap().modified().unwrap();
        File::open(folder.path(&path)).unwrap().set_modified(modified).unwrap();
        let input = folder.read(&path).lines().next().unwrap().replace("// Input: ", "");
        solutions.push(Solution { name, path, input, answer: String::new() });
    }
    folder.cargo(&["build", "--bins"]).exits(0);
    for solution in &mut solutions {
        let program = target_folder().join("debug").join(&solution.name);
        solution.answer = Run::of(&mut Command::new(program), &solution.input).exits(0).stdout;
        assert_ne!(solution.answer, "");
    }
    (folder, solutions)
}

impl Solution {
    fn assert_same_output(&self, folder: &Folder, bundle: &str, rustc: &str, edition: &str) {
        let (mut rustc, program) =
            (Command::new(rustc), folder.path(&format!("{}.exe", self.name)));
        rustc.args(["-", "-Awarnings", "--edition", edition, "-o"]).arg(&program);
        let compiled = Run::of(rustc.arg("-Cdebug-assertions=no"), bundle);
        assert_eq!(compiled.code, 0, "{}: {}", self.name, compiled.stderr);
        let run = Run::of(&mut Command::new(program), &self.input).exits(0);
        assert_eq!(run.stdout, self.answer, "{}", self.name);
    }
}

/// Calls `check` on all solutions, on all cores.
fn in_parallel(solutions: &[Solution], check: impl Fn(&Solution) + Sync) {
    let share = solutions.len().div_ceil(thread::available_parallelism().unwrap().get());
    thread::scope(|scope| {
        for part in solutions.chunks(share) {
            scope.spawn(|| part.iter().for_each(&check));
        }
    });
}

#[test]
#[ignore = "slow, and needs RUSTC_1_75 and RUSTC_1_88"]
fn every_bundle_prints_what_its_cargo_build_prints() {
    let [old, new] = ["RUSTC_1_75", "RUSTC_1_88"]
        .map(|variable| std::env::var(variable).unwrap_or_else(|_| panic!("set {variable}")));
    let (folder, solutions) = corpus();
    let inlined = Mutex::new(String::new());
    in_parallel(&solutions, |solution| {
        let bundle =
            |flags: &[&str]| folder.judge(&[&["bundle", &solution.path], flags].concat()).exits(0);
        // The first try, which no check has had the chance to mend.
        let [luogu, cses, atcoder] = ["luogu", "cses", "atcoder"]
            .map(|judge| bundle(&["--for", judge, "--no-verify"]).stdout);
        assert!(luogu.len() <= 50_000, "{} takes {} bytes", solution.name, luogu.len());
        solution.assert_same_output(&folder, &luogu, &new, "2024");
        solution.assert_same_output(&folder, &cses, &old, "2021");
        inlined.lock().unwrap().extend(luogu.split_once("mod itertools").map(|(_, code)| code));
        // AtCoder has the crates, so most files are what Cargo has built already.
        if atcoder != folder.read(&solution.path) {
            let cases = &solution.name;
            folder.case(&format!("{cases}/1"), &solution.input, &solution.answer);
            bundle(&["--for", "atcoder", "--rustc", &new, "--dir", cases, "--checker", "exact"])
                .says("1 of 1 cases passed");
        }
    });
    let inlined = inlined.into_inner().unwrap();
    for method in USUAL_METHODS.split_whitespace() {
        let is_there =
            ["<", "("].iter().any(|next| inlined.contains(&format!("fn {method}{next}")));
        assert!(is_there, "no bundle that was run holds `{method}`");
    }
}
