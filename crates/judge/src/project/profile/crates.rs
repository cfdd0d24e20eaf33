//! The crates that judges offer.

#[derive(Debug)]
pub struct Crate {
    /// As on crates.io.
    pub name: &'static str,
    /// As much of it as is known: `0.5.0`, or only `0.8`.
    pub version: &'static str,
    pub features: &'static [&'static str],
    /// The names that those features add.
    pub behind_features: &'static [&'static str],
}

impl Crate {
    pub const fn new(name: &'static str, version: &'static str) -> Self {
        Self { name, version, features: &[], behind_features: &[] }
    }

    /// The name that code imports.
    pub fn import(&self) -> String {
        match self.name {
            "ac-library-rs" => "ac_library".to_owned(),
            name => name.replace('-', "_"),
        }
    }

    /// What Cargo is asked for.
    pub fn requirement(&self) -> String {
        format!("={}", self.version)
    }

    /// Is code written for `version` at home with this one, by Cargo's rule of compatibility?
    pub fn stands_for(&self, version: &str) -> bool {
        let series = |version: &str| -> Vec<String> {
            let parts = if version.starts_with("0.") { 2 } else { 1 };
            version.split('.').take(parts).map(str::to_owned).collect()
        };
        series(self.version) == series(version)
    }
}

pub static ATCODER: [Crate; 68] = [
    Crate::new("ac-library-rs", "0.2.0"),
    Crate::new("alga", "0.9.3"),
    Crate::new("amplify", "4.9.0"),
    Crate::new("amplify_derive", "4.0.1"),
    Crate::new("amplify_num", "0.5.3"),
    Crate::new("argio", "0.2.0"),
    Crate::new("ascii", "1.1.0"),
    Crate::new("az", "1.2.1"),
    Crate::new("bitset-fixed", "0.1.0"),
    Crate::new("bitvec", "1.0.1"),
    Crate::new("bstr", "1.12.0"),
    Crate::new("btreemultimap", "0.1.1"),
    Crate::new("counter", "0.7.0"),
    Crate::new("easy-ext", "1.0.2"),
    Crate::new("either", "1.15.0"),
    Crate::new("fixedbitset", "0.5.7"),
    Crate::new("getrandom", "0.3.3"),
    Crate::new("glidesort", "0.1.2"),
    Crate::new("hashbag", "0.1.12"),
    Crate::new("im-rc", "15.1.0"),
    Crate::new("indexing", "0.4.1"),
    Crate::new("indexmap", "2.11.0"),
    Crate::new("itertools", "0.14.0"),
    Crate::new("itertools-num", "0.1.3"),
    Crate::new("lazy_static", "1.5.0"),
    Crate::new("libm", "0.2.15"),
    Crate::new("maplit", "1.0.2"),
    Crate::new("memoise", "0.3.2"),
    Crate::new("multimap", "0.10.1"),
    Crate::new("multiversion", "0.8.0"),
    Crate::new("nalgebra", "0.34.0"),
    Crate::new("ndarray", "0.16.1"),
    Crate::new("num", "0.4.3"),
    Crate::new("num-bigint", "0.4.6"),
    Crate::new("num-complex", "0.4.6"),
    Crate::new("num-derive", "0.4.2"),
    Crate::new("num-integer", "0.1.46"),
    Crate::new("num-iter", "0.1.45"),
    Crate::new("num-rational", "0.4.2"),
    Crate::new("num-traits", "0.2.19"),
    Crate::new("omniswap", "0.1.0"),
    Crate::new("once_cell", "1.21.3"),
    Crate::new("ordered-float", "5.0.0"),
    Crate::new("pathfinding", "4.14.0"),
    Crate::new("permutohedron", "0.2.4"),
    Crate::new("petgraph", "0.8.2"),
    Crate::new("primal", "0.3.3"),
    Crate {
        features: &["derive"],
        behind_features: &["fastout", "derive_readable"],
        ..Crate::new("proconio", "0.5.0")
    },
    Crate::new("rand", "0.9.2"),
    Crate::new("rand_chacha", "0.9.0"),
    Crate::new("rand_core", "0.9.3"),
    Crate::new("rand_distr", "0.5.1"),
    Crate::new("rand_hc", "0.4.0"),
    Crate::new("rand_pcg", "0.9.0"),
    Crate::new("rand_xorshift", "0.4.0"),
    Crate::new("rand_xoshiro", "0.7.0"),
    Crate::new("recur-fn", "2.2.0"),
    Crate::new("regex", "1.11.2"),
    Crate::new("rpds", "1.1.1"),
    Crate::new("rustc-hash", "2.1.1"),
    Crate::new("smallvec", "1.15.1"),
    Crate::new("static_assertions", "1.1.0"),
    Crate::new("statrs", "0.18.0"),
    Crate::new("superslice", "1.0.0"),
    Crate::new("tap", "1.0.1"),
    Crate::new("text_io", "0.1.13"),
    Crate::new("thiserror", "2.0.16"),
    Crate::new("varisat", "0.2.2"),
];
