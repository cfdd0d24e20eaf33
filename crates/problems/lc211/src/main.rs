//! # LeetCode 211: add and search words
//!
//! **Task.** Build a dictionary that can add a word and search for a pattern, in which `.` matches
//! any letter.
//!
//! **Input.** An array of up to 10,000 calls, and an array of their arguments. A word has 1 to 25
//! lower-case letters, and a pattern at most 2 dots.
//!
//! **Output.** An array of the results: for each search, whether some word matches.
//!
//! **Idea.** Keep the words in a trie: a tree with a letter on each edge, in which words that
//! start alike share a path. A letter of the pattern follows one edge. A `.` matches any letter,
//! so it tries each edge in turn, and that is a depth-first search.
//!
//! **Tree.** A level is a place in the pattern, and a branch is an edge. With `bad`, `bed` and
//! `mat` added, the search for `..t` goes like this, with `x` for an edge that does not match:
//!
//! ```text
//!      b       m
//!    a   e     a
//!    x   x     t
//! ```
//!
//! **Cost.** A pattern has at most 25 places and 2 dots, so a search follows at most 26² paths.
//! It changes nothing on its way down, so there is nothing to undo.

#[derive(Default)]
struct Node {
    ends_a_word: bool,
    edges: Vec<(u8, Node)>,
}

/// Does the rest of some word, from `node` on, match `pattern`?
fn matches(node: &Node, pattern: &[u8]) -> bool {
    // Exit: the pattern is used up.
    if pattern.is_empty() {
        return node.ends_a_word;
    }
    // Branches: the letters that can come next.
    for (letter, child) in &node.edges {
        // trace: label {*letter as char}
        // Prune: the pattern has another letter here.
        if pattern[0] != b'.' && pattern[0] != *letter {
            continue;
        }
        // Go deeper, and stop at the first match.
        if matches(child, &pattern[1..]) {
            return true;
        }
    }
    false
}

struct WordDictionary {
    root: Node,
}

impl WordDictionary {
    fn new() -> Self {
        Self { root: Node::default() }
    }

    fn add_word(&mut self, word: String) {
        let mut node = &mut self.root;
        for letter in word.bytes() {
            let known = node.edges.iter().position(|edge| edge.0 == letter);
            let index = known.unwrap_or(node.edges.len());
            if known.is_none() {
                node.edges.push((letter, Node::default()));
            }
            node = &mut node.edges[index].1;
        }
        node.ends_a_word = true;
    }

    fn search(&self, word: String) -> bool {
        matches(&self.root, word.as_bytes())
    }
}

fn main() {
    leetcode::design!(WordDictionary: add_word, search);
}
