//! The streaming rules against plain ones that hold everything in memory.

use super::checker::NAMED;
use super::*;
use fastrand::Rng;

/// Hands out its bytes a few at a time.
struct Trickle<'a>(&'a [u8], Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = self.1.usize(1..=buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

fn plain_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> =
        text.split('\n').map(|line| line.trim_end_matches([' ', '\r', '\0'])).collect();
    while lines.last() == Some(&"") {
        lines.pop();
    }
    lines
}

fn plainly_equal(checker: &Checker, a: &str, b: &str) -> bool {
    let words = |text: &str| text.split_ascii_whitespace().map(str::to_owned).collect::<Vec<_>>();
    match checker {
        Checker::Lines => plain_lines(a) == plain_lines(b),
        Checker::Exact => a == b,
        Checker::Tokens => words(a) == words(b),
        Checker::TokensNoCase => words(&a.to_ascii_lowercase()) == words(&b.to_ascii_lowercase()),
        Checker::FloatNoCase(tolerance) => {
            let (a, b) = (a.to_ascii_lowercase(), b.to_ascii_lowercase());
            plainly_equal(&Checker::Float(*tolerance), &a, &b)
        }
        Checker::CompeteLines => a.lines().eq(b.lines()),
        Checker::CompeteWords => a.split_whitespace().eq(b.split_whitespace()),
        Checker::CompeteFloat(_) => {
            let close = |(x, y): (&str, &str)| match (x.parse::<f64>(), y.parse::<f64>()) {
                (Ok(x), Ok(y)) => (y - x).abs() <= 0.013 || ((y - x) / x).abs() <= 0.013,
                _ => x == y,
            };
            let same = |(x, y): (&str, &str)| {
                let (x, y) = (x.split_whitespace(), y.split_whitespace());
                x.clone().count() == y.clone().count() && x.zip(y).all(close)
            };
            a.lines().count() == b.lines().count() && a.lines().zip(b.lines()).all(same)
        }
        _ => {
            let close = |(x, y): (&String, &String)| match (x.parse::<f64>(), y.parse::<f64>()) {
                (Ok(x), Ok(y)) => (x - y).abs() <= 0.013 * y.abs().max(1.0),
                _ => x == y,
            };
            words(a).len() == words(b).len() && words(a).iter().zip(&words(b)).all(close)
        }
    }
}

/// A random text and a near miss of it.
fn near_pair(rng: &mut Rng) -> (String, String) {
    let long_blank = " ".repeat(70);
    let pieces =
        ["1", "2", ".", "a", "A", "皇", "后", " ", " ", "\n", "\n", "\r", "\t", "\0", &long_blank];
    let original: Vec<&str> =
        (0..rng.usize(0..80)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
    let mut changed = original.clone();
    for _ in 0..rng.usize(0..3) {
        let at = rng.usize(..=changed.len());
        if at < changed.len() && rng.bool() {
            changed.remove(at);
        }
        if rng.bool() {
            changed.insert(at, pieces[rng.usize(..pieces.len())]);
        }
    }
    (changed.concat(), original.concat())
}

const COMPETES: [&str; 3] = ["compete-lines", "compete-words", "compete-float:0.013"];

#[test]
fn streaming_agrees_with_plain_comparison() {
    for name in ["lines", "exact", "tokens", "tokens-nocase", "float:0.013", "float-nocase:0.013"]
        .into_iter()
        .chain(COMPETES)
    {
        let checker: Checker = name.parse().unwrap();
        let mut accepted = 0;
        for seed in 0..2000 {
            let mut rng = Rng::with_seed(seed);
            let (a, b) = near_pair(&mut rng);
            let found = checker
                .examine(Trickle(a.as_bytes(), rng.fork()), Trickle(b.as_bytes(), rng.fork()));
            let same = found.unwrap().is_none();
            assert_eq!(
                same,
                plainly_equal(&checker, &a, &b),
                "{name}, seed {seed}: {a:?} against {b:?}"
            );
            accepted += usize::from(same);
        }
        assert!((200..1800).contains(&accepted), "{name} saw too few of one verdict");
    }
}

#[test]
fn cargo_competes_rules_hold_at_every_end_of_a_line() {
    let pieces = ["", "1", "inf", "\n", "\r", "\r\n", " ", "\u{3000}"];
    for checker in COMPETES.map(|name| name.parse::<Checker>().unwrap()) {
        let mut rng = Rng::with_seed(1);
        for _ in 0..5000 {
            let mut text = || [(); 2].map(|()| pieces[rng.usize(..pieces.len())]).concat();
            let (start, end) = (text(), text());
            let [a, b] = [(); 2].map(|()| format!("{start}{}{end}", text()));
            let same = checker.examine(a.as_bytes(), b.as_bytes()).unwrap().is_none();
            assert_eq!(same, plainly_equal(&checker, &a, &b), "{checker}: {a:?} against {b:?}");
        }
    }
}

#[test]
fn the_position_is_that_of_the_first_differing_character() {
    for seed in 0..2000 {
        let mut rng = Rng::with_seed(seed);
        let (a, b) = near_pair(&mut rng);
        let found = Checker::Exact
            .examine(Trickle(a.as_bytes(), rng.fork()), Trickle(b.as_bytes(), rng.fork()));
        let Some((difference, _)) = found.unwrap() else { continue };
        let common: String =
            a.chars().zip(b.chars()).take_while(|(x, y)| x == y).map(|(x, _)| x).collect();
        let expected =
            (common.split('\n').count(), common.rsplit('\n').next().unwrap().chars().count() + 1);
        let position = difference.output.position;
        assert_eq!((position.line as usize, position.column as usize), expected, "seed {seed}");
    }
}

#[test]
fn any_bytes_can_be_compared() {
    for seed in 0..1000 {
        let mut rng = Rng::with_seed(seed);
        let alphabet = b"[]{},:\"1 \n\x80\xbf\xe7\xff";
        let junk: Vec<u8> =
            (0..rng.usize(1..120)).map(|_| alphabet[rng.usize(..alphabet.len())]).collect();
        for (_, checker) in NAMED {
            assert!(checker.examine(&junk[..], &b"[7]"[..]).unwrap().is_some(), "seed {seed}");
        }
    }
}

#[test]
fn a_checker_that_is_hinted_at_accepts() {
    let mut hinted = 0;
    for seed in 0..3000 {
        let mut rng = Rng::with_seed(seed);
        let words = ["1", "1.0", "1.00001", "1.0000001", "a", "A"];
        let pairs = (0..rng.usize(1..4)).map(|_| {
            let mut word = || words[rng.usize(..6)].to_owned() + [" ", "\n", " \n"][rng.usize(..3)];
            (word(), word())
        });
        let (a, b): (String, String) = pairs.unzip();
        for (_, checker) in NAMED {
            let hint =
                checker.examine(a.as_bytes(), b.as_bytes()).unwrap().and_then(|found| found.1);
            if let Some((_, name)) = hint.unwrap_or_default().split_once("--checker ") {
                let other: Checker = name.parse().unwrap();
                let found = other.examine(a.as_bytes(), b.as_bytes()).unwrap();
                assert!(found.is_none(), "{checker} hints at {name} for {a:?} against {b:?}");
                hinted += 1;
            }
        }
    }
    assert!(hinted > 1000, "{hinted}");
}
