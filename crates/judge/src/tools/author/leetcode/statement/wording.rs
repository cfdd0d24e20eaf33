//! What a statement's words say about its answers, in English or Chinese.
//!
//! Only a plain sentence frees the order. A [`Doubt`] arises where the text speaks of other answers,
//! or where its request leaves a choice. A doubt costs every WA, so a word of choice in a definition
//! or a constraint raises none.

use crate::judging::check::json::Doubt;
use crate::tools::author::leetcode::function::{Element, Signature, Type, same_name};
use std::collections::BTreeSet;

/// Choices with `|` between them. ` + ` joins two sets of choices, and ` ~ ` allows a gap there.
/// `_` stands for a space, so `_any_` is that whole word.
type Pattern = &'static str;

/// The whole clauses that free the order, where `*` names the answer.
const FREES_THE_ORDER: [Pattern; 4] = [
    "|you_can_|you_may_ + return_*_in_any_order",
    "the_ + answer|result|output + _can|_may + _be_|_be_returned_ + in_any_order",
    "the_order_of_the_ + answer|result|output + _does_not_matter",
    "|你可以|可以|答案可以 + |按|按照|以 + 任意|任何 + 顺序返回*",
];
/// With one of these, a phrase is more than a name for all the answer's items.
const QUALIFIES: Pattern = "_if_|_when_|_after_|_by_|_that_|_with_|_each_|_in_|_of_|ing_|_ties_|_rest_|_others_|如果|每|相同|其余|和";
const SORTS: Pattern = "sort|scending|creasing|lexicograph|排序|升序|降序|递增|递减|字典序";
const ORDER: Pattern = "_order_|_ordering_|顺序|次序";
const ANY_ORDER: Pattern = "_any_|任 ~ _order|顺序|次序|排序";
const NAMES_AN_ORDER: Pattern =
    "level_order|spiral|same_order|relative|original|reverse|order_they|螺旋|相对|原";
const ASKS_FOR_ALL: Pattern = "return_all_|return_every_|find_all_|generate_all_|list_of_all_|array_of_all_|s_of_all_|返回所有|其所有|出所有|所有可能|返回全部";

/// These speak of several answers, wherever they stand.
const ASKS_FOR_ANY: Pattern = "return|returns|output|index_of|index_to|返回|输出 + _any_|_either_|_one_|任|其中任|其中一|其中的任";
/// So do these two in one sentence.
const CHOICE: Pattern = "_any_|_either_|_also_|_another_|other_accepted|other_correct|other_valid|other_solution|_multiple_|_several_|are_many|more_than_one|not_unique|not_be_unique|arbitrar|accepted_if|accepts|as_well|任|也|同样|另|其他|多个|多种|不唯一";
const OF_THE_ANSWER: Pattern =
    "answer|accept|correct_|returning|will_do|also_valid|_ties_|答案|接受|正确|即可|均可|都可以";
/// So does a choice after one of these, unless the answer is a number, which has many ways to it.
const IF_THERE_ARE: Pattern =
    "_if_there_|_there_may_|_there_can_|_there_might_|如果有|如果存在|若有|若存在|可能有|可能存在";
/// And so do these in an example's explanation.
const ANOTHER: Pattern = "_also_|_too_|as_well|_other_|_another_|alternativ|one_possible|one_of_the_possible|也|同样|另|其他|其它|一种可能|一个可能";
/// These only look like words of the other patterns, and are passed over.
const IDIOMS: Pattern = "_an_empty|_a_given|you_are_also|you_are|_is_to_|each_other|_the_other|in_other_words|一个空|使用|任务|也就是";

/// From one of these on, a clause describes and no longer requests.
const DESCRIBES: Pattern = "_given_|_is_|_are_|_has_|_have_|_if_|_where_|给你|给定|是|如果";
/// A request that is not for "the" answer.
const ASKS_FOR_ONE: Pattern = "return|returns|output|index_of|position_of|coordinates_of|返回 + _a_|_an_|_some_|_two_|一|某|这样";
const MAKES_ONE: Pattern = "find|give|construct|build|找出|找到|构造 + _a_|_an_|_some_|一";
/// Many strings, arrays or trees may meet one of these.
const CONDITION: Pattern = "such_that|so_that|satisf|_valid_|balanced|longest|shortest|fewest|cheapest|minimi|maximi|_pick_|使|满足|合法|平衡|最长|最短|最少";
/// Here the article goes with the answer's type, and not with its value.
const NAMES_A_TYPE: Pattern = "integer|array|list|string|matrix|整数 + _of_the_|_denoting_the_|_representing_the_|_that_represents_the_|_containing_the_|表示";
/// A sentence with one of these defines each of the answer's items.
const DEFINES: Pattern = "]_is_the_|]_is_equal|]是|]表示|]等于";
/// With one of these, the text has singled out an answer.
const SETTLES: Pattern = "answer[|ans[|answers_return_the_|answers_print_the_|exactly_one_solution|only_one_valid|only_one_solution|answer_is_unique|unique_answer|lexic|字典序|答案唯一";

const RANDOM: [Pattern; 2] = [
    "_return_a_random|_returns_a_random|_randomly_return|随机返回|返回随机|返回一个随机",
    "_equally_likely|_same_probability|_equal_probability|相同的概率|等概率|概率相等 ~ _returned|被返回",
];
/// What stands before the name of the argument that holds the result.
const HOLDS_RESULT: Pattern = "stored_inside_the_array_|stored_inside_|stored_in_|result_in_|answer_in_|left_in_|modify_|_into_|存储在数组|存储在|保存在|存放在|写入|合并到|修改";

/// All that a pattern without a gap stands for.
fn phrases(pattern: Pattern) -> Vec<String> {
    pattern.split(" + ").fold(vec![String::new()], |starts, choices| {
        let ends = choices.split('|').map(|end| end.replace('_', " "));
        ends.flat_map(|end| starts.iter().map(move |start| start.clone() + &end)).collect()
    })
}

fn says(sentence: &str, pattern: Pattern) -> bool {
    let mut rest = sentence;
    pattern.split(" ~ ").all(|choices| {
        let end = |phrase: &String| Some(rest.find(phrase)? + phrase.trim_end().len());
        phrases(choices).iter().filter_map(end).min().map(|end| rest = &rest[end..]).is_some()
    })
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
    let text = phrases(IDIOMS).iter().fold(text, |text, idiom| text.replace(idiom, " "));
    text.split(['。', '；']).map(str::to_owned).collect()
}

/// The words of a sentence that tell the solver what to do.
fn request(sentence: &str) -> String {
    let marks = phrases(DESCRIBES);
    let start_of = |clause: &str| {
        let clause = words(clause);
        let end = marks.iter().filter_map(|mark| clause.find(mark)).min();
        format!("{} ", &clause[..end.unwrap_or(clause.len())])
    };
    words(&String::from_iter(sentence.split([',', '，']).map(start_of)))
}

/// Is it one plain clause and no more, but for a lead such as "Given an array,"?
fn frees_the_order(sentence: &str) -> bool {
    let (lead, clause) = sentence.rsplit_once([',', '，']).unwrap_or(("", sentence));
    let (lead, clause) = (words(lead), words(clause));
    let only_gives = [" given ", " 给"].iter().any(|start| lead.starts_with(start))
        && !says(&lead, "_if_|_when_|order|如果|若|顺序");
    let is_a_name = |name: &str| {
        let is_short = name.split(' ').count() <= 2 && (name.is_ascii() || name.len() <= 12);
        (is_short || ["all ", "所有", "这些"].iter().any(|start| name.starts_with(start)))
            && !says(&format!(" {name} "), QUALIFIES)
    };
    let fits = |form: String| match form.split_once('*') {
        Some((before, after)) => {
            let name = clause.trim().strip_prefix(before).and_then(|it| it.strip_suffix(after));
            name.is_some_and(is_a_name)
        }
        None => clause.trim() == form,
    };
    (lead.trim().is_empty() || only_gives)
        && FREES_THE_ORDER.into_iter().flat_map(phrases).any(fits)
}

pub struct Wording {
    /// As [`words`] has them.
    sentences: Vec<String>,
    /// Those of them that stand in an example.
    explanations: Vec<String>,
    /// The [`request`] of each sentence of the description that does not define the answer.
    requests: Vec<String>,
    description: String,
    /// Does a plain sentence of the description accept the answer in any order?
    pub frees_the_order: bool,
}

impl Wording {
    pub fn new(description: &str, explanations: &str, constraints: &str) -> Self {
        // A follow-up asks for another method, and not for another answer.
        let counts = |it: &String| !says(&words(it), "follow_up|follow-up|进阶");
        let own = sentences(description);
        let description: String = own.iter().map(|sentence| words(sentence)).collect();
        let own = BTreeSet::from_iter(own.into_iter().filter(counts));
        let read = |text| -> Vec<String> {
            let distinct = BTreeSet::from_iter(sentences(text)).into_iter();
            distinct.filter(counts).map(|it| words(&it)).collect()
        };
        let explanations = read(explanations);
        let is_open = |it: &&String| !says(&words(it), DEFINES);
        Self {
            sentences: own
                .iter()
                .map(|it| words(it))
                .chain(read(constraints))
                .chain(explanations.clone())
                .collect(),
            explanations,
            requests: own.iter().filter(is_open).map(|sentence| request(sentence)).collect(),
            // Beside a sorting, the sentence may mean only the items that tie.
            frees_the_order: !says(&description, SORTS) && own.iter().any(|it| frees_the_order(it)),
            description,
        }
    }

    /// What else may be right, of an answer that holds these `types` in `depth` levels of arrays.
    pub fn doubt(&self, types: &[&Type], depth: usize) -> Option<Doubt> {
        if types.iter().all(|kind| kind.is(Element::Bool) || kind.is(Element::F64)) {
            return None;
        }
        let numbers = [Element::I32, Element::I64, Element::F64, Element::Bool];
        let is_a_number =
            types.iter().all(|kind| kind.depth == 0 && numbers.contains(&kind.element));
        let is_of_the_order = |it: &String| depth > 0 && says(it, ANY_ORDER);
        let speaks_of_another = |it: &String| {
            let is_of_answers = says(it, OF_THE_ANSWER) || !is_a_number && says(it, IF_THERE_ARE);
            let speaks = says(it, CHOICE) && is_of_answers;
            says(it, ASKS_FOR_ANY) || speaks && !is_of_the_order(it) && !says(it, SETTLES)
        };
        // What is found or made on the way to a number does not show in it.
        let is_a_measure = is_a_number && says(&self.description, "return|minimi|maximi|返回|最");
        let leaves_a_choice = |it: &String| {
            says(it, ASKS_FOR_ONE) && !says(it, NAMES_A_TYPE)
                || !is_a_measure && says(it, MAKES_ONE)
                || !is_a_number && says(it, CONDITION) && !is_of_the_order(it)
        };
        let shows_another = |it: &String| !is_a_number && says(it, ANOTHER) && !is_of_the_order(it);
        let is_implied = self.requests.iter().any(leaves_a_choice)
            || self.explanations.iter().any(shows_another);
        let is_settled = self.sentences.iter().any(|it| says(it, SETTLES))
            || !is_a_number && says(&self.description, ASKS_FOR_ALL);
        if self.sentences.iter().any(speaks_of_another) || is_implied && !is_settled {
            return Some(Doubt::SeveralAnswers);
        }
        let is_sorted = says(&self.description, SORTS);
        let opens_the_order = |it: &String| {
            let is_named = (says(it, SORTS) || says(it, NAMES_AN_ORDER)) && !says(it, "not_|不");
            // The site takes any order in most problems that ask for all of something.
            let may_be_free = says(it, ORDER) || says(it, ASKS_FOR_ALL) && !is_sorted;
            says(it, ANY_ORDER) || may_be_free && !is_named
        };
        // "In any order" does not say whether the inner arrays are sets.
        let has_a_level_left = depth > usize::from(self.frees_the_order);
        (has_a_level_left && self.sentences.iter().any(opens_the_order)).then_some(Doubt::Order)
    }

    pub fn answers_at_random(&self) -> bool {
        RANDOM.iter().any(|pattern| says(&self.description, pattern))
    }

    /// Which of the arguments at `positions` the text says that the result is left in.
    pub fn changed(&self, function: &Signature, positions: &[usize]) -> Option<usize> {
        let description = &self.description;
        phrases(HOLDS_RESULT).iter().find_map(|phrase| {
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
