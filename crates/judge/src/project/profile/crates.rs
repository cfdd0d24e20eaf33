//! The crates that judges offer.

#[derive(Debug)]
pub struct OfferedCrate {
    /// As on crates.io.
    pub name: &'static str,
    /// As much of it as is known: `0.5.0`, or only `0.8`.
    pub version: &'static str,
    pub features: &'static [&'static str],
    /// The names that those features add.
    pub behind_features: &'static [&'static str],
}

impl OfferedCrate {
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

pub static ATCODER: [OfferedCrate; 68] = [
    OfferedCrate::new("ac-library-rs", "0.2.0"),
    OfferedCrate::new("alga", "0.9.3"),
    OfferedCrate::new("amplify", "4.9.0"),
    OfferedCrate::new("amplify_derive", "4.0.1"),
    OfferedCrate::new("amplify_num", "0.5.3"),
    OfferedCrate::new("argio", "0.2.0"),
    OfferedCrate::new("ascii", "1.1.0"),
    OfferedCrate::new("az", "1.2.1"),
    OfferedCrate::new("bitset-fixed", "0.1.0"),
    OfferedCrate::new("bitvec", "1.0.1"),
    OfferedCrate::new("bstr", "1.12.0"),
    OfferedCrate::new("btreemultimap", "0.1.1"),
    OfferedCrate::new("counter", "0.7.0"),
    OfferedCrate::new("easy-ext", "1.0.2"),
    OfferedCrate::new("either", "1.15.0"),
    OfferedCrate::new("fixedbitset", "0.5.7"),
    OfferedCrate::new("getrandom", "0.3.3"),
    OfferedCrate::new("glidesort", "0.1.2"),
    OfferedCrate::new("hashbag", "0.1.12"),
    OfferedCrate::new("im-rc", "15.1.0"),
    OfferedCrate::new("indexing", "0.4.1"),
    OfferedCrate::new("indexmap", "2.11.0"),
    OfferedCrate::new("itertools", "0.14.0"),
    OfferedCrate::new("itertools-num", "0.1.3"),
    OfferedCrate::new("lazy_static", "1.5.0"),
    OfferedCrate::new("libm", "0.2.15"),
    OfferedCrate::new("maplit", "1.0.2"),
    OfferedCrate::new("memoise", "0.3.2"),
    OfferedCrate::new("multimap", "0.10.1"),
    OfferedCrate::new("multiversion", "0.8.0"),
    OfferedCrate::new("nalgebra", "0.34.0"),
    OfferedCrate::new("ndarray", "0.16.1"),
    OfferedCrate::new("num", "0.4.3"),
    OfferedCrate::new("num-bigint", "0.4.6"),
    OfferedCrate::new("num-complex", "0.4.6"),
    OfferedCrate::new("num-derive", "0.4.2"),
    OfferedCrate::new("num-integer", "0.1.46"),
    OfferedCrate::new("num-iter", "0.1.45"),
    OfferedCrate::new("num-rational", "0.4.2"),
    OfferedCrate::new("num-traits", "0.2.19"),
    OfferedCrate::new("omniswap", "0.1.0"),
    OfferedCrate::new("once_cell", "1.21.3"),
    OfferedCrate::new("ordered-float", "5.0.0"),
    OfferedCrate::new("pathfinding", "4.14.0"),
    OfferedCrate::new("permutohedron", "0.2.4"),
    OfferedCrate::new("petgraph", "0.8.2"),
    OfferedCrate::new("primal", "0.3.3"),
    OfferedCrate {
        features: &["derive"],
        behind_features: &["fastout", "derive_readable"],
        ..OfferedCrate::new("proconio", "0.5.0")
    },
    OfferedCrate::new("rand", "0.9.2"),
    OfferedCrate::new("rand_chacha", "0.9.0"),
    OfferedCrate::new("rand_core", "0.9.3"),
    OfferedCrate::new("rand_distr", "0.5.1"),
    OfferedCrate::new("rand_hc", "0.4.0"),
    OfferedCrate::new("rand_pcg", "0.9.0"),
    OfferedCrate::new("rand_xorshift", "0.4.0"),
    OfferedCrate::new("rand_xoshiro", "0.7.0"),
    OfferedCrate::new("recur-fn", "2.2.0"),
    OfferedCrate::new("regex", "1.11.2"),
    OfferedCrate::new("rpds", "1.1.1"),
    OfferedCrate::new("rustc-hash", "2.1.1"),
    OfferedCrate::new("smallvec", "1.15.1"),
    OfferedCrate::new("static_assertions", "1.1.0"),
    OfferedCrate::new("statrs", "0.18.0"),
    OfferedCrate::new("superslice", "1.0.0"),
    OfferedCrate::new("tap", "1.0.1"),
    OfferedCrate::new("text_io", "0.1.13"),
    OfferedCrate::new("thiserror", "2.0.16"),
    OfferedCrate::new("varisat", "0.2.2"),
];
