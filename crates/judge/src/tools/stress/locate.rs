//! Finds the test at which a solution fails, in an input of many, with only the stored answer.

use super::batch::{Batch, least, words};
use crate::judging::run::{Judgement, Rules, Verdict};
use crate::process::Program;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(2);

pub struct FailingTest {
    /// From 1.
    pub number: usize,
    pub count: usize,
    /// With a count of 1 before it.
    pub input: String,
    /// Its part of the stored answer, where that is certain.
    pub answer: Option<String>,
    /// It fails only after the tests before it.
    pub passes_alone: bool,
}

/// `judgement` is the solution's on `input`. Only a crash or a difference has a place.
pub fn failing_test(
    solution: &Program,
    rules: &Rules,
    (input, answer): (&str, &str),
    judgement: &Judgement,
) -> Option<FailingTest> {
    let has_place = judgement.verdict == Verdict::RuntimeError || judgement.difference.is_some();
    (has_place && !rules.interactive).then_some(())?;
    let (mut batch, whole) = Batch::of(input, solution, rules, PATIENCE)?;
    let (count, answer_lines) = (batch.count, answer.trim_end().lines().count());
    (answer_lines >= count).then_some(())?;

    let wrong_at = match (&whole, &judgement.difference) {
        (Ok(output), Some(difference)) => {
            let place = difference.output.position;
            let above = output.split_inclusive('\n').take(place.line as usize - 1);
            let start: usize = above.map(str::len).sum();
            start + output[start..].char_indices().nth(place.column as usize - 1)?.0
        }
        (Ok(_), None) => return None,
        (Err(_), _) => usize::MAX,
    };
    let mut before = String::new();
    let number = least(1..count, |tests| match (batch.read(&batch.start(tests))?, &whole) {
        (Ok(part), Ok(output)) if !output.starts_with(part.trim_end()) => None,
        (Ok(part), _) if part.len() > wrong_at => Some(true),
        (Ok(part), _) => {
            before = part;
            Some(false)
        }
        (crash, _) => (crash == whole).then_some(true),
    })?;
    let done = words(&before).count();
    let is_right_so_far = whole.is_ok() || words(&before).eq(words(answer).take(done));
    (done >= number - 1 && is_right_so_far).then_some(())?;

    let input = batch.input_of(Some(number - 1..number))?;
    let alone = batch.read(&input)?;
    let passes_alone = match (batch.read(&batch.start(number))?, &alone) {
        (Ok(part), Ok(alone)) => !words(&part).skip(done).eq(words(alone)),
        (crash, _) => crash != alone,
    };
    if passes_alone {
        let alone: Vec<&str> = words(alone.as_ref().ok()?).collect();
        let is_right = words(answer).skip(done).take(alone.len()).eq(alone.iter().copied());
        (is_right && !alone.is_empty()).then_some(())?;
    }
    if number == 1 || alone.is_ok() {
        // One list with a running total may come this far, but its last line is no test.
        let last = batch.reply_to(count - 1..count)?.ok()?;
        let last: Vec<&str> = words(&last).collect();
        let ends = |text: &str| words(text).collect::<Vec<_>>().ends_with(&last);
        (!last.is_empty() && (ends(answer) || whole.as_deref().is_ok_and(ends))).then_some(())?;
    }

    let height = answer_lines / count;
    let is_even = answer_lines % count == 0 && before.lines().count() == (number - 1) * height;
    let is_as_high = alone.as_ref().map_or(height == 1, |it| it.lines().count() == height);
    let own = answer.split_inclusive('\n').skip((number - 1) * height).take(height).collect();
    let answer = as_the_first(own, number, answer, alone.as_deref().unwrap_or_default());
    let answer = answer.filter(|_| is_even && is_as_high);
    Some(FailingTest { number, count, input, answer, passes_alone })
}

/// One test's `own` part of the `whole` answer, with a label such as `Case #7:` counting from 1.
/// A label that is also printed for the test `alone` comes from the input, and stays.
fn as_the_first(own: String, number: usize, whole: &str, alone: &str) -> Option<String> {
    let label_of = |text: &str| {
        let mut pairs = text.split_whitespace().zip(words(text));
        let label = pairs.find(|(word, bare)| word != bare && word.contains(char::is_numeric));
        label.map(|(word, _)| word.to_owned())
    };
    let Some(label) = label_of(&own).filter(|it| Some(it) != label_of(alone).as_ref()) else {
        return Some(own);
    };
    let first = label.replace(&number.to_string(), "1");
    (label_of(whole)? == first).then(|| own.replacen(&label, &first, 1))
}
