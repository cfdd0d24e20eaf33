//! A sweep that reads itertools once, where the command line would read it for every method.

use super::compiler::{self, Said};
use super::layout::Draft;
use super::prune::{Pruner, Pruning, Start};
use super::request::CargoBuild;
use super::{Compiler, Request, editions, gather, link};
use crate::project::build::{Package, Source};
use crate::project::profile::Profile;
use std::path::Path;

#[test]
#[ignore = "needs RUSTC_1_75 and RUSTC_1_88"]
fn every_itertools_method_compiles_when_kept_alone() {
    for (judge, variable) in [("cses", "RUSTC_1_75"), ("luogu", "RUSTC_1_88")] {
        let path = std::env::var_os(variable).unwrap_or_else(|| panic!("set {variable}"));
        sweep(Profile::named(judge).unwrap(), Path::new(&path));
    }
}

fn sweep(judge: &'static Profile, judges_rustc: &Path) {
    let folder = tempfile::tempdir().unwrap();
    let (main, file) = (folder.path().join("one.rs"), folder.path().join("bundle.rs"));
    std::fs::write(&main, "").unwrap();
    let package =
        Package::alone(judge.edition, &[judge.crate_for("itertools").unwrap()], folder.path());
    let source =
        Source { name: "one".into(), main, package, judge, debug: false, variables: Vec::new() };
    let [compiler, judges_compiler] =
        [None, Some(judges_rustc)].map(|path| Compiler::find(path, &source).unwrap());
    let metadata = source.metadata(&compiler.host).unwrap();

    let itertools = metadata.packages.iter().find(|package| package.name == "itertools").unwrap();
    let library =
        std::fs::read_to_string(itertools.manifest_path.with_file_name("src/lib.rs")).unwrap();
    let methods =
        library.lines().filter_map(|line| line.strip_prefix("    fn ")?.split(['<', '(']).next());
    let methods: Vec<&str> = methods.collect();
    assert!(methods.len() > 120);
    let user = |name: &&str| {
        format!(
            "struct Uses_{name}; impl Uses_{name} {{ fn go() {{ stringify!(x.{name}()); }} }}\n"
        )
    };
    let users: String = methods.iter().map(user).collect();
    std::fs::write(&source.main, format!("use itertools::Itertools;\n{users}")).unwrap();

    let request =
        Request { source: &source, compiler: &compiler, verification: None, on_progress: &|_| {} };
    let build = CargoBuild::new(&request, &compiler);
    let mut crates = gather::gather(&metadata, &build).unwrap();
    editions::migrate(&mut crates, &build, |_| true).unwrap();
    link::link(&mut crates).unwrap();
    let mut pruner = Pruner::new(&crates, Start::WholeSolution).unwrap();
    for method in methods {
        pruner.start = Start::Types(vec![format!("Uses_{method}")]);
        // Minified, which is the form that can go wrong.
        let text =
            Draft::new(&crates, pruner.prune(&Pruning::Fine), &metadata, Some(0)).unwrap().text;
        assert!(text.contains(&format!("fn {method}")), "{method} is gone");
        assert!(text.len() < 40_000, "{method} takes {} bytes", text.len());
        std::fs::write(&file, text + "fn main() {}").unwrap();
        let mut rustc = judges_compiler.command(&source);
        compiler::add_file(&mut rustc, &file, &[]);
        rustc.args(["--emit=metadata", "-Awarnings", "--edition", judge.edition, "--out-dir"]);
        let said = Said::by(rustc.arg(folder.path())).unwrap();
        let errors: String = said.errors().filter_map(|error| error.rendered).collect();
        assert!(said.succeeded, "{method} for {}: {errors}", judge.name);
    }
}
