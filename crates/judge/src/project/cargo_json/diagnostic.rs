//! The lines of `rustc --error-format=json`.

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
pub struct Diagnostic {
    pub message: String,
    pub code: Option<DiagnosticCode>,
    level: String,
    pub spans: Vec<DiagnosticSpan>,
    pub children: Vec<Diagnostic>,
    pub rendered: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct DiagnosticCode {
    /// Such as `E0432`, or a lint's name.
    pub code: String,
}

#[derive(Clone, Debug, Deserialize)]
pub struct DiagnosticSpan {
    pub file_name: String,
    pub byte_start: usize,
    pub byte_end: usize,
    pub is_primary: bool,
    pub text: Vec<DiagnosticLine>,
    pub label: Option<String>,
    pub suggested_replacement: Option<String>,
    pub suggestion_applicability: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct DiagnosticLine {
    pub text: String,
    /// In characters, from 1.
    pub highlight_start: usize,
    pub highlight_end: usize,
}

impl Diagnostic {
    pub fn is_error(&self) -> bool {
        self.level == "error"
    }

    pub fn is_lint(&self, name: &str) -> bool {
        self.code.as_ref().is_some_and(|it| it.code == name)
    }
}
