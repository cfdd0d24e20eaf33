//! Judges' profiles, manifests, workspaces and solutions, and how they are read and built.

pub mod address;
pub mod build;
pub mod call_format;
pub mod cargo_json;
pub mod manifest;
pub mod profile;
mod rules;
pub mod settings;
pub mod solution;
pub mod source;
pub mod workspace;
