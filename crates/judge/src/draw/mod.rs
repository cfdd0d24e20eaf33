//! Drawings of a search tree.
