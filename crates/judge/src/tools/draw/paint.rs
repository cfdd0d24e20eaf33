//! How text is dressed for a terminal, and for markup.

/// What a piece of a text drawing means. The caller decides how that looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Answer,
    Cut,
    Repeat,
    Warning,
    Failure,
    Faint,
    Strong,
}

/// Dresses a piece of text for its role.
pub type Paint = fn(Role, &str) -> String;

/// The paint that changes nothing.
pub fn plain(_: Role, text: &str) -> String {
    text.to_owned()
}

/// Text for an element of SVG or HTML. Not for an attribute.
pub fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // XML has no way to write these two.
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
