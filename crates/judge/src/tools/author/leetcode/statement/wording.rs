//! What a statement's sentences say about its answers, in English or Chinese.
//!
//! Only a plain sentence frees the order. All other patterns raise a [`Doubt`], so one that matches
//! wrongly costs a verdict, and never gives a false one.

use crate::judging::check::json::Doubt;
use crate::tools::author::leetcode::function::{Function, same_name};

/// Phrases that a sentence must hold in this order, with ` ~ ` for a gap and `|` between choices.
/// `_` stands for a space, so `_any_` is that whole word.
type Pattern = &'static str;

/// The clauses that free an answer's order, where `*` names the answer.
const PLAIN_CLAUSES: [&str; 9] = [
    "return * in any order",
    "* can be returned in any order",
    "* may be returned in any order",
    "* can be in any order",
    "the order of * does not matter",
    "任意顺序返回*",
    "任何顺序返回*",
    "*可以按任意顺序返回",
    "*的顺序不重要",
];
/// What may stand before such a clause, in this order.
const COURTESIES: [&str; 7] = ["you can ", "you may ", "你", "可以", "按照", "按", "以"];
const THE_ANSWER: [&str; 10] = [
    "the answer",
    "the result",
    "the output",
    "the solution",
    "your answer",
    "答案",
    "结果",
    "结果列表",
    "输出",
    "解集",
];
/// With one of these, a phrase is more than a name for all the answer's items.
const QUALIFIES: Pattern = "_if_|_when_|_after_|_by_|_that_|_with_|_each_|_in_|_of_|ing_|_ties_|_rest_|_others_|如果|每|相同|其余|和";

const HINTS_AT_ANY_ORDER: [Pattern; 3] = [
    "_any_|_arbitrary_|任意|任何 ~ order|顺序|次序|排序",
    "order|顺序 ~ matter|important|irrelevant|change|重要|无关|不限|任意|要求|影响|改变",
    "考虑 ~ 顺序",
];
/// The site takes any order in most such problems, unless the text names one.
const ASKS_FOR_ALL: Pattern = "_return_|_find_|_generate_|返回|找出|找到|生成 ~ _all_|所有|全部";
const NAMES_AN_ORDER: Pattern =
    "_return_|answer|result|返回|答案|结果 ~ order|sorted|顺序|排序|升序|降序|字典序";
const SORTS: Pattern = "sort|scending|creasing|排序|升序|降序|递增|递减";
const SEVERAL_ANSWERS: [Pattern; 3] = [
    "_return_any_|_output_any_|_print_any_|_return_either_|_any_of_the|_one_of_them_|_one_such_|返回任|输出任|其中任|其中的任",
    "_any_|任意一|任何一|任一|其中一 ~ _accepted|_acceptable|_will_do|即可|都可以|均可|作为答案",
    "answer|答案 ~ not_unique|not_be_unique|不唯一",
];
/// Where the order may be free, these speak of just that.
const ANOTHER_ANSWER: [Pattern; 3] = [
    "_multiple_|_several_|_more_than_one_|多个|多种 ~ _answers|_solutions|_answer_is|_solution_is|答案",
    "_also_|_other_|也|同样 ~ _accepted|_acceptable|_correct_|正确|接受",
    "_also_|_another_|_multiple_|_several_|_more_than_one_|也|另一 ~ valid_answer|valid_solution|correct_answer|possible_answer|accepted_|有效答案|有效的答案|正确答案|正确的答案",
];
/// Beside one of these, the statement has settled on one answer.
const TIE_BREAK: Pattern =
    "smallest|largest|lexicograph|leftmost|_the_one_|_but_|_however_|最小|最大|字典序|但";
const RANDOM: [Pattern; 3] = [
    "_return_a_random|_returns_a_random|_randomly_return|随机返回|返回随机|返回一个随机",
    "_equally_likely|_same_probability|_equal_probability ~ _returned",
    "相同的概率|等概率|概率相等 ~ 被返回",
];
/// What stands before the name of the argument that holds the result.
const HOLDS_RESULT: [&str; 17] = [
    "stored inside the array ",
    "stored inside ",
    "stored in ",
    "result in ",
    "result into ",
    "answer in ",
    "answer into ",
    "left in ",
    "modify ",
    " into ",
    "存储在数组",
    "存储在",
    "保存在",
    "存放在",
    "写入",
    "合并到",
    "修改",
];

fn says(sentence: &str, pattern: Pattern) -> bool {
    let mut rest = sentence;
    pattern.split(" ~ ").all(|choices| {
        let ends = choices.split('|').filter_map(|phrase| {
            let phrase = phrase.replace('_', " ");
            Some(rest.find(&phrase)? + phrase.trim_end().len())
        });
        ends.min().map(|end| rest = &rest[end..]).is_some()
    })
}

fn says_one(sentence: &str, patterns: &[Pattern]) -> bool {
    patterns.iter().any(|pattern| says(sentence, pattern))
}

/// In lower case, with a space around each English word and none beside a Chinese one.
fn words(text: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || ",.:()".contains(c);
    let mut joined = String::from(" ");
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        let is_latin = |c: char| c.is_ascii_graphic();
        if joined.ends_with(is_latin) && word.starts_with(is_latin) {
            joined.push(' ');
        }
        joined += word;
    }
    joined + " "
}

fn sentences(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace(['*', '`'], "").replace('’', "'");
    let text = text.replace(". ", "。").replace(".\n", "。").replace("\n\n", "。");
    text.split(['。', '；']).map(str::to_owned).collect()
}

/// Is it one plain clause and no more, but for a lead such as "Given an array,"? `names_an_order`
/// makes a word such as "them" doubtful, since that may mean only the items that tie.
fn frees_the_order(sentence: &str, names_an_order: bool) -> bool {
    let (lead, clause) = sentence.rsplit_once([',', '，']).unwrap_or(("", sentence));
    let (lead, clause) = (words(lead), words(clause));
    let only_gives = [" given ", " 给"].iter().any(|start| lead.starts_with(start))
        && !says(&lead, "_if_|_when_|order|sort|如果|若|顺序|排序");
    let strip = |rest: &'_ str, word: &&str| rest.strip_prefix(word).unwrap_or(rest).to_owned();
    let clause = COURTESIES.iter().fold(clause.trim().to_owned(), |rest, word| strip(&rest, word));
    // "The edges can be in any order" may speak of the input.
    let says_what_is_returned = !names_an_order && says(&clause, "return|返回");
    let is_the_answer = |name: &str| {
        let names_its_items = name == "them"
            || name.starts_with("the ") && name.split(' ').count() == 2
            || ["all ", "所有", "这些"].iter().any(|start| name.starts_with(start));
        THE_ANSWER.contains(&name)
            || names_its_items && says_what_is_returned && !says(&format!(" {name} "), QUALIFIES)
    };
    let fits = |form: &&str| {
        let (before, after) = form.split_once('*').unwrap_or_default();
        clause
            .strip_prefix(before)
            .and_then(|rest| rest.strip_suffix(after))
            .is_some_and(is_the_answer)
    };
    (lead.trim().is_empty() || only_gives) && PLAIN_CLAUSES.iter().any(fits)
}

pub struct Wording {
    /// As [`words`] has them. Those of the description come first.
    sentences: Vec<String>,
    in_description: usize,
    /// Does a plain sentence of the description accept the answer in any order?
    pub frees_the_order: bool,
}

impl Wording {
    pub fn new(description: &str, remarks: &str) -> Self {
        let (description, remarks) = (sentences(description), sentences(remarks));
        let names_an_order = description.iter().any(|sentence| says(sentence, SORTS));
        Self {
            sentences: description.iter().chain(&remarks).map(|sentence| words(sentence)).collect(),
            in_description: description.len(),
            frees_the_order: description.iter().any(|one| frees_the_order(one, names_an_order)),
        }
    }

    fn describes(&self, patterns: &[Pattern]) -> bool {
        self.sentences[..self.in_description].iter().any(|sentence| says_one(sentence, patterns))
    }

    /// What else may be right, of an answer with `depth` levels of arrays.
    pub fn doubt(&self, depth: usize) -> Option<Doubt> {
        let order_may_be_free = depth > 0
            && (self.sentences.iter().any(|sentence| says_one(sentence, &HINTS_AT_ANY_ORDER))
                || self.describes(&[ASKS_FOR_ALL]) && !self.describes(&[NAMES_AN_ORDER]));
        let allows_another = |sentence: &String| {
            let rest =
                sentence.replace("any order", "").replace("任意顺序", "").replace("任何顺序", "");
            says_one(&rest, &SEVERAL_ANSWERS)
                || !order_may_be_free && says_one(&rest, &ANOTHER_ANSWER) && !says(&rest, TIE_BREAK)
        };
        if self.sentences.iter().any(allows_another) {
            return Some(Doubt::SeveralAnswers);
        }
        // "In any order" does not say whether the inner arrays are sets.
        (order_may_be_free && (depth > 1 || !self.frees_the_order)).then_some(Doubt::Order)
    }

    pub fn answers_at_random(&self) -> bool {
        self.describes(&RANDOM)
    }

    /// Which of the arguments at `positions` the text says that the result is left in.
    pub fn changed(&self, function: &Function, positions: &[usize]) -> Option<usize> {
        let description = self.sentences[..self.in_description].concat();
        HOLDS_RESULT.iter().find_map(|phrase| {
            description.match_indices(phrase).find_map(|(at, _)| {
                if ["not ", "n't ", "不要", "不能"].iter().any(|no| description[..at].ends_with(no))
                {
                    return None;
                }
                let is_separator = |c: char| !c.is_ascii_alphanumeric() && c != '_';
                let name = description[at + phrase.len()..].split(is_separator).next()?;
                let is_named =
                    |n: &usize| function.at(*n).is_some_and(|one| same_name(&one.name, name));
                positions.iter().copied().find(is_named)
            })
        })
    }
}
