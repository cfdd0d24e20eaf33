//! What the bundler knows about particular crates, beside what `plain` writes out.

pub struct Special {
    name: &'static str,
    /// It stands in for a site that calls a function, and is never submitted.
    pub plays_the_site: bool,
    /// Such a site gives no input, so a submission to it must not reach this crate.
    pub reads_input: bool,
    /// The feature that adds its procedural macros, which are written out instead.
    pub procedural_feature: Option<&'static str>,
    /// A trait, and those of its methods that only feed a drawing.
    pub drawing_methods: Option<(&'static str, &'static [&'static str])>,
    /// Its trait methods that share a name with a method of the standard library.
    pub lookalikes: &'static [&'static str],
    /// More of those, which are worth a run of the compiler only if the crate may go with them.
    pub small_lookalikes: &'static [&'static str],
    /// Many of its traits have methods of the same names, so the compiler is asked which are used.
    pub has_many_traits: bool,
    /// Its traits for floats alone. With its `impl`s for floats they are most of the crate.
    pub float_traits: &'static [&'static str],
    /// Its traits whose `impl`s for floats are needed for integers too.
    pub converting_traits: &'static [&'static str],
    /// What to do when it makes a bundle too large.
    pub advice: Option<&'static str>,
}

const PLAIN: Special = Special {
    name: "",
    plays_the_site: false,
    reads_input: false,
    procedural_feature: None,
    drawing_methods: None,
    lookalikes: &[],
    small_lookalikes: &[],
    has_many_traits: false,
    float_traits: &[],
    converting_traits: &[],
    advice: None,
};

static TABLE: [Special; 6] = [
    Special {
        name: "backtrack",
        drawing_methods: Some(("Search", &["label", "candidates", "why_cut", "picture"])),
        ..PLAIN
    },
    Special { name: "judge-io", reads_input: true, ..PLAIN },
    Special {
        name: "num-traits",
        has_many_traits: true,
        float_traits: &["Float", "FloatCore"],
        converting_traits: &["ToPrimitive"],
        ..PLAIN
    },
    Special { name: "leetcode", plays_the_site: true, ..PLAIN },
    Special { name: "proconio", reads_input: true, procedural_feature: Some("derive"), ..PLAIN },
    Special {
        name: "itertools",
        lookalikes: &["chunk_by", "chunks", "concat", "dedup", "dedup_by", "get"],
        small_lookalikes: &["contains", "join"],
        advice: Some(
            "Every different itertools method adds its code: a plain loop in place of a rare one saves the most.",
        ),
        ..PLAIN
    },
];

/// The row of the package with this name.
pub fn of(package: &str) -> &'static Special {
    TABLE.iter().find(|special| special.name == package).unwrap_or(&PLAIN)
}
