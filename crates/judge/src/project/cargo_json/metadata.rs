//! What `cargo metadata --format-version 1` prints.

use serde::Deserialize;
use std::collections::BTreeMap;
use std::ops::Index;
use std::path::PathBuf;

pub type PackageId = String;

#[derive(Deserialize)]
pub struct Metadata {
    pub packages: Vec<CargoPackage>,
    pub workspace_members: Vec<PackageId>,
    /// `None` under `--no-deps`.
    resolve: Option<Resolve>,
    pub workspace_root: PathBuf,
    pub target_directory: PathBuf,
}

#[derive(Clone, Deserialize)]
pub struct CargoPackage {
    pub name: String,
    pub version: String,
    pub rust_version: Option<String>,
    pub id: PackageId,
    /// `None` for one in the user's folders.
    pub source: Option<String>,
    pub authors: Vec<String>,
    pub license: Option<String>,
    /// From the package's folder.
    pub license_file: Option<PathBuf>,
    pub repository: Option<String>,
    pub dependencies: Vec<DeclaredDependency>,
    pub targets: Vec<CargoTarget>,
    pub features: BTreeMap<String, Vec<String>>,
    pub manifest_path: PathBuf,
    pub metadata: serde_json::Value,
}

/// As the manifest declares it.
#[derive(Clone, Deserialize)]
pub struct DeclaredDependency {
    pub name: String,
    pub rename: Option<String>,
    pub source: Option<String>,
    pub registry: Option<String>,
    pub path: Option<String>,
    pub req: String,
    /// `dev`, `build`, or `None` for an ordinary one.
    pub kind: Option<String>,
    pub optional: bool,
    pub uses_default_features: bool,
    pub features: Vec<String>,
    /// The platform.
    pub target: Option<String>,
}

#[derive(Clone, Deserialize)]
pub struct CargoTarget {
    pub name: String,
    kind: Vec<String>,
    pub src_path: PathBuf,
    pub edition: String,
    #[serde(default, rename = "required-features")]
    pub required_features: Vec<String>,
}

#[derive(Deserialize)]
struct Resolve {
    nodes: Vec<Node>,
    root: Option<PackageId>,
}

/// A package as this build uses it.
#[derive(Deserialize)]
pub struct Node {
    id: PackageId,
    deps: Vec<Edge>,
    pub features: Vec<String>,
}

#[derive(Deserialize)]
struct Edge {
    name: String,
    pkg: PackageId,
    dep_kinds: Vec<serde_json::Value>,
}

impl Metadata {
    pub fn root_package(&self) -> Option<&CargoPackage> {
        Some(&self[self.resolve.as_ref()?.root.as_ref()?])
    }

    pub fn node(&self, package: &CargoPackage) -> Option<&Node> {
        self.resolve.as_ref()?.nodes.iter().find(|node| node.id == package.id)
    }
}

impl Index<&PackageId> for Metadata {
    type Output = CargoPackage;

    fn index(&self, id: &PackageId) -> &CargoPackage {
        self.packages
            .iter()
            .find(|it| it.id == *id)
            .expect("Cargo lists each package that it names")
    }
}

impl Node {
    /// The crates that its library and binaries may import, by the names that they use.
    pub fn imports(&self) -> impl Iterator<Item = (&String, &PackageId)> {
        let is_ordinary = |edge: &&Edge| edge.dep_kinds.iter().any(|it| it["kind"].is_null());
        self.deps.iter().filter(is_ordinary).map(|edge| (&edge.name, &edge.pkg))
    }
}

impl DeclaredDependency {
    pub fn is_dev(&self) -> bool {
        self.kind.as_deref() == Some("dev")
    }
}

impl CargoTarget {
    fn is(&self, kind: &str) -> bool {
        self.kind.iter().any(|own| own == kind)
    }

    pub fn is_bin(&self) -> bool {
        self.is("bin")
    }

    pub fn is_example(&self) -> bool {
        self.is("example")
    }

    /// One that Rust code can link.
    pub fn is_lib(&self) -> bool {
        self.is("lib") || self.is("rlib")
    }

    pub fn is_proc_macro(&self) -> bool {
        self.is("proc-macro")
    }

    pub fn is_custom_build(&self) -> bool {
        self.is("custom-build")
    }
}
