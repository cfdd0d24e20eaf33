//! The code that a submission gets. It compiles on Rust 1.75 and in edition 2024, and rustfmt leaves
//! it as it is. A word with `$` is chosen to suit the solution.

/// It reads a line at a time, as an interactive problem needs, and all threads share it. It splits
/// where proconio does, and also drops a byte-order mark and Ctrl-Z as judge-io does.
/// It avoids `get`, which itertools has too: telling the two apart takes a run of the compiler.
pub const FIND_WORD: &str = r#"
/// The latest line of the input, and how much of it is used up.
static $LINE: std::sync::Mutex<(String, usize)> = std::sync::Mutex::new((String::new(), 0));

/// Skips blanks and line ends, and tells whether a word follows.
fn $find_word(line: &mut String, used: &mut usize) -> bool {
    while let None | Some(0..=b' ') = line.as_bytes()[*used..].first() {
        *used += 1;
        if *used >= line.len() {
            line.clear();
            *used = 0;
            if std::io::stdin().read_line(line).unwrap() == 0 {
                return false;
            } else if !line.is_ascii() {
                *line = line.replace(|c: char| c.is_whitespace() || c == '\u{feff}', " ");
            }
        }
    }
    true
}
"#;

pub const READ: &str = r#"
/// Reads the next word of the input.
fn $read<T: std::str::FromStr>() -> T {
    let (line, used) = &mut *$LINE.lock().unwrap();
    assert!($find_word(line, used), "the input has ended");
    let rest = &line[*used..];
    let word = &rest[..rest.bytes().take_while(|&byte| byte > b' ').count()];
    *used += word.len();
    word.parse().unwrap_or_else(|_| panic!("bad input: {word}"))
}
"#;

pub const IS_STDIN_EMPTY: &str = "
$pubfn is_stdin_empty() -> bool {
    let (line, used) = &mut *$LINE.lock().unwrap();
    !$find_word(line, used)
}
";

pub const NEXT_LINE: &str = r"
/// Parses the next line that is not blank, unless the input has ended.
$pubfn next_line<T>(expected: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    loop {
        let line = std::io::stdin().lines().next()?.unwrap();
        let text = line.trim_matches(|c| c <= ' ' || c == '\u{feff}');
        if !text.is_empty() {
            return Some(parse(text).expect(expected));
        }
    }
}
";

pub const BAD_INPUT: &str = r#"
$pubfn bad_input(expected: impl std::fmt::Display, found: impl std::fmt::Display) -> ! {
    panic!("expected {expected}, found {found}")
}
"#;

pub const QUOTED: &str = r#"
$pubfn quoted(text: &str) -> String {
    format!("{:?}", text)
}
"#;

pub const OUTPUT: &str = "
/// Standard output with a buffer, which is flushed when it is dropped.
$pubstruct Output(std::io::BufWriter<std::io::Stdout>$string);
";

pub const DEFAULT: &str = "
impl Default for Output {
    fn default() -> Self {
        Self::new()
    }
}
";

pub const METHODS: &str = r#"    fn new() -> Self {
        let stdout = std::io::stdout();
        Self(std::io::BufWriter::with_capacity(1 << 16, stdout)$new_string)
    }

    /// What `write!` and `writeln!` call. Formatting is fastest into a `String`.
    fn write_fmt(&mut self, text: std::fmt::Arguments) {
        self.1.clear();
        std::fmt::write(&mut self.1, text).unwrap();
        std::io::Write::write_all(&mut self.0, self.1.as_bytes()).unwrap();
    }

    fn bytes(&mut self, bytes: &[u8]) {
        std::io::Write::write_all(&mut self.0, bytes).unwrap();
    }

    /// Writes one line of values with a space between them.
    fn words(&mut self, values: impl IntoIterator<Item = impl std::fmt::Display>) {
        let mut separator = "";
        for value in values {
            write!(self, "{separator}{value}");
            separator = " ";
        }
        writeln!(self);
    }

    /// Writes one line of numbers, faster than formatting would.
    fn numbers(&mut self, values: impl IntoIterator<Item = impl Into<u64>>) {
        for (index, value) in values.into_iter().enumerate() {
            let (mut text, mut start, mut rest) = ([b' '; 21], 21, value.into());
            while rest > 0 || start == 21 {
                start -= 1;
                text[start] = b'0' + (rest % 10) as u8;
                rest /= 10;
            }
            self.bytes(&text[start - usize::from(index > 0)..]);
        }
        self.bytes(b"\n");
    }

    fn flush(&mut self) {
        std::io::Write::flush(&mut self.0).unwrap();
    }"#;
