//! Finds which file answers which, from their paths alone.

use std::collections::BTreeMap;

/// Stands in a key where the word for a role stood.
const ROLE: &str = "\0";
const LONGEST_NAME: usize = 60;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input,
    Answer,
}

fn role_of(word: &str) -> Option<Role> {
    match word.to_ascii_lowercase().as_str() {
        "in" | "inp" | "input" | "inputs" => Some(Role::Input),
        "out" | "output" | "outputs" | "ans" | "answer" | "answers" | "expected" => {
            Some(Role::Answer)
        }
        _ => None,
    }
}

fn without_suffix<'a>(name: &'a str, suffix: &str) -> &'a str {
    name.rsplit_once('.')
        .filter(|(_, found)| found.eq_ignore_ascii_case(suffix))
        .map_or(name, |(stem, _)| stem)
}

fn is_number(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit())
}

/// Where a path can tell its role.
#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Extension,
    Folder,
    Word,
    /// Only the answer is marked, as in Polygon's `01` and `01.a`.
    AnswerAlone,
}

/// The signs in `in/01.in` agree, and those in `out/01.in` do not. So what one sign leaves
/// unpaired is tried with the next.
const SIGNS: [Sign; 4] = [Sign::Extension, Sign::Folder, Sign::Word, Sign::AnswerAlone];

/// A file's role by one `sign`, and a key that its partner shares.
fn classify(path: &str, sign: Sign) -> Option<(Role, Vec<String>)> {
    let mut parts: Vec<String> = path.split('/').map(str::to_owned).collect();
    let file = parts.pop()?;
    let file = without_suffix(without_suffix(&file, "gz"), "txt");
    let role_of_extension = |extension: &str| match extension.to_ascii_lowercase().as_str() {
        "any" => Some(Role::Answer),
        "a" if sign == Sign::AnswerAlone => Some(Role::Answer),
        other => role_of(other),
    };
    let (stem, by_extension) = file
        .rsplit_once('.')
        .and_then(|(stem, extension)| Some((stem, Some(role_of_extension(extension)?))))
        .unwrap_or((file, None));
    // `1.txt` is the input of `1.ans`, but the program `main` is not that of `main.out`.
    if sign == Sign::AnswerAlone {
        let is_polygons = file != without_suffix(file, "a");
        let role = by_extension.unwrap_or(Role::Input);
        parts.push(stem.to_owned());
        return (role == Role::Input || is_polygons || is_number(stem)).then_some((role, parts));
    }

    let folder = parts.iter_mut().rev().find(|folder| role_of(folder).is_some());
    let by_folder = folder.and_then(|folder| role_of(&std::mem::replace(folder, ROLE.to_owned())));

    let (mut by_word, mut key) = (None, String::new());
    for piece in stem.split_inclusive(|c: char| !c.is_ascii_alphabetic()) {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphabetic());
        // In `in-order.in` and `in/out-of-range`, a short word is just part of the name.
        let counts = by_word.is_none() && (word.len() > 3 || sign == Sign::Word);
        match role_of(word).filter(|_| counts) {
            Some(role) => (by_word, key) = (Some(role), key + ROLE + &piece[word.len()..]),
            None => key += piece,
        }
    }
    parts.push(key);
    // `input.1` is a case, and `input.cpp` is not.
    let is_data = |(_, extension): (&str, &str)| {
        extension == "dat" || !extension.chars().all(char::is_alphabetic)
    };
    let by_word = by_word.filter(|_| stem.rsplit_once('.').is_none_or(is_data));
    let role = match sign {
        Sign::Extension => by_extension,
        Sign::Folder => by_folder,
        Sign::Word | Sign::AnswerAlone => by_word,
    };
    Some((role?, parts))
}

/// Indices into the paths.
pub struct Pair {
    /// Safe as a file's name anywhere.
    pub name: String,
    pub input: usize,
    pub answer: usize,
}

/// Why a file has no partner.
#[derive(Clone, Copy, PartialEq)]
pub enum Unpaired {
    NoAnswer,
    NoInput,
    Ambiguous,
    OnlyShown,
    Unmarked,
}

impl Unpaired {
    pub fn reason(self) -> &'static str {
        match self {
            Self::NoAnswer => "no answer",
            Self::NoInput => "no input",
            Self::Ambiguous => "more than two files claim this case",
            Self::OnlyShown => "the .ans beside it is the answer",
            Self::Unmarked => "its name marks neither an input nor an answer, or it is not a file",
        }
    }
}

/// The pairs in natural order, and each file left over. Paths use `/`.
pub fn pair(paths: &[&str]) -> (Vec<Pair>, Vec<(usize, Unpaired)>) {
    let mut unpaired: BTreeMap<usize, Option<Unpaired>> =
        (0..paths.len()).map(|index| (index, None)).collect();
    let mut found = Vec::new();
    for sign in SIGNS {
        let mut groups: BTreeMap<Vec<String>, [Vec<usize>; 2]> = BTreeMap::new();
        for &index in unpaired.keys() {
            if let Some((role, key)) = classify(paths[index], sign) {
                groups.entry(key).or_default()[role as usize].push(index);
            }
        }
        for (key, [inputs, mut answers]) in groups {
            // In Kattis's packages the `.ans` is judged by, and a `.out` is only for the statement.
            let is = |index: usize, extension: &str| paths[index].ends_with(extension);
            if let (&[_], &[a, b]) = (inputs.as_slice(), answers.as_slice())
                && let Some((answer, shown)) =
                    [(a, b), (b, a)].into_iter().find(|&(a, b)| is(a, ".ans") && is(b, ".out"))
            {
                answers = vec![answer];
                unpaired.insert(shown, Some(Unpaired::OnlyShown));
            }
            let reason = match (inputs.as_slice(), answers.as_slice()) {
                (&[input], &[answer]) => {
                    unpaired.remove(&input);
                    unpaired.remove(&answer);
                    found.push((key, input, answer));
                    continue;
                }
                (_, []) if sign == Sign::AnswerAlone && !is_number(&key[key.len() - 1]) => continue,
                (_, []) => Unpaired::NoAnswer,
                ([], _) => Unpaired::NoInput,
                _ => Unpaired::Ambiguous,
            };
            for index in inputs.into_iter().chain(answers) {
                unpaired.entry(index).or_default().get_or_insert(reason);
            }
        }
    }

    // Folders that all cases share, such as an archive's own, stay out of the names.
    let shared = |depth: &usize| {
        found.iter().all(|(key, ..)| key.len() > depth + 1 && key[*depth] == found[0].0[*depth])
    };
    let skipped = (0..found.first().map_or(0, |(key, ..)| key.len())).take_while(shared).count();
    let mut pairs: Vec<Pair> = found
        .iter()
        .map(|(key, input, answer)| Pair {
            name: case_name(&key[skipped..]),
            input: *input,
            answer: *answer,
        })
        .collect();
    pairs.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
    let unpaired = unpaired.into_iter().map(|(at, why)| (at, why.unwrap_or(Unpaired::Unmarked)));
    (pairs, unpaired.collect())
}

/// The name for a case that has only the input at `path`.
pub fn lone_name(path: &str) -> String {
    let file = path.rsplit('/').next().unwrap_or(path);
    case_name(&[["gz", "txt", "in"].into_iter().fold(file, without_suffix).to_owned()])
}

/// A name that is safe for a file anywhere, made of the words in `parts`.
pub(super) fn case_name(parts: &[String]) -> String {
    let words = parts
        .iter()
        .flat_map(|part| part.split(|c: char| !c.is_alphanumeric() && !"_-.".contains(c)));
    let words: Vec<&str> = words
        .map(|word| word.trim_matches(['_', '-', '.']))
        .filter(|word| !word.is_empty())
        .collect();
    let mut name: Vec<char> = words.join("-").chars().collect();
    // Long names mostly differ at their ends, so the middle goes.
    if name.len() > LONGEST_NAME {
        name.drain(LONGEST_NAME / 2..name.len() - LONGEST_NAME / 2);
    }
    if name.is_empty() { "case".to_owned() } else { name.into_iter().collect() }
}
