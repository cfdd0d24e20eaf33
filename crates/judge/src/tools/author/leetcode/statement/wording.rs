//! What a statement's sentences say about its answers, in English or Chinese.

use crate::judging::check::json::Order;
use crate::project::conventions::Shown;
use crate::tools::author::leetcode::function::{Function, same_name};

/// Phrases that a sentence must hold in this order, with ` ~ ` for a gap and `|` between choices.
/// `_` stands for a space, so `_any_` is that whole word.
type Pattern = &'static str;

const ANY_ORDER: [Pattern; 9] = [
    "return|answer|output|result|solution|listed|print ~ any_order|arbitrary_order|any_ordering",
    "any_order ~ _accepted|_acceptable|_is_fine|_is_ok|_is_valid|_is_allowed",
    "_order_of|_order_in|_ordering_of ~ output|answer|result|return ~ not_matter|doesn't_matter|not_important|irrelevant",
    "output|answer|result|return ~ order ~ not_matter|doesn't_matter|not_important|irrelevant",
    "任意顺序|任何顺序|任意的顺序|任意次序|任意排序 ~ 返回|输出|答案|给出",
    "返回|输出|答案|结果 ~ 任意顺序|任何顺序|任意的顺序|任意次序|顺序不限|顺序任意",
    "输出|答案|结果|返回 ~ 顺序 ~ 不重要|无关紧要|不作要求|不做要求|没有要求|是任意的",
    "不考虑|不需要考虑|无需考虑|不用考虑 ~ 输出|答案|结果|返回 ~ 顺序",
    "顺序 ~ 不影响 ~ 答案|结果",
];
/// Beside one of these, "any order" is denied, or speaks of the steps and not of the answer.
const NOT_ANY_ORDER: [Pattern; 4] = [
    "_not_in_any_order|_not_be_in_any_order|_not_return|_cannot_|不能|不可以",
    "_lexicographically_smallest|_lexicographically_largest|字典序最小|字典序最大",
    "_apply_|_applying_|_perform_|_performing_ ~ any_order|arbitrary_order",
    "顺序执行|顺序进行|顺序操作|顺序交换",
];
const ANY_INNER_ORDER: [Pattern; 2] = [
    "_in_the_lists_|_in_each_list_|_in_each_group_|_within_each_ ~ any_order",
    "列表中的整数|每个列表中|每组中|每组内 ~ 任意顺序|任何顺序",
];
/// Of the items that stay in an array.
const ANY_ORDER_IN_PLACE: [Pattern; 2] = [
    "_order_of ~ _may_be_changed|_can_be_changed|_may_change|not_matter",
    "顺序 ~ 可能发生改变|可以改变|可能改变|可能会改变",
];
const ASKS_FOR_ALL: [Pattern; 3] = [
    "_return_all_|_find_all_|_generate_all_|_return_a_list_of_all_|_return_an_array_of_all_|_return_a_list_containing_all_",
    "返回所有|找出所有|生成所有|找到所有|返回全部",
    "返回|找出 ~ 所有可能|所有可以|所有不同|所有满足",
];
const NAMES_AN_ORDER: Pattern = "order|sort|lexicograph|ascending|descending|increasing|_ith_|_i-th_|answer[|ans[|result[|queries|顺序|排序|升序|降序|字典序|递增|递减|从小到大|从大到小|从左到右|序遍历|查询";
/// Things whose members have no order, and things whose members do.
const SETS: Pattern = "combination|subset|triplet|quadruplet|anagram|_groups_|group_the|critical_connections|组合|子集|三元组|四元组|异位词|分组";
const SEQUENCES: Pattern = "permut|queen|_path|subsequence|partition|coordinate|_indices|全排列|皇后|路径|子序列|分割|坐标|下标对";

const SEVERAL_ANSWERS: [Pattern; 7] = [
    "_return_any_|_output_any_|_print_any_|_return_either_|_return_one_of_them|_return_the_index_to_any_",
    "multiple|several|more_than_one|many ~ answer|solution|result|valid|possible ~ _any_of_them|_any_one|_any_will|_any_is|_any_of_these",
    "_any_answer|_any_valid|_any_solution|_any_of_them|_any_such|_any_correct ~ _accepted|_acceptable|_will_do",
    "_answer_is_not_unique|_answer_may_not_be_unique",
    "返回任意|返回任何|返回任一|返回其中任意|返回其中任何|返回其中任一|返回其中的任|输出任意",
    "多个|多种|不止一|不唯一 ~ 任意一|任何一|任一|其中一个即可|其中一种即可",
    "返回 ~ 任意一|任何一|任一 ~ 即可|都可以|均可|作为答案",
];
/// Where any order is accepted, these speak of just that.
const ANOTHER_ANSWER: [Pattern; 5] = [
    "_also_ ~ _accepted|_acceptable|_valid_answer|_correct_answer|_valid_solution|_correct_solution|_considered_correct",
    "_another_|_other_ ~ valid_answer|correct_answer|accepted_answer|possible_answer|accepted_tree|accepted_solution",
    "也|同样 ~ 正确答案|正确的答案|有效答案|有效的答案|符合题意的答案|被接受|视为正确|可以接受",
    "另一个|另一种 ~ 正确答案|正确的答案|有效答案|有效的答案",
    "_there_are_multiple_valid_answers|_several_answers_are_valid|_several_valid_answers",
];
/// After one of these, the statement has settled on one answer.
const TIE_BREAK: Pattern = "smallest|largest|lexicograph|leftmost|最小|最大|字典序";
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

/// In lower case, with a space around each English word and none beside a Chinese one.
fn sentences(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace(['*', '`'], "").replace('’', "'");
    let text = text.replace(". ", "。").replace(".\n", "。").replace("\n\n", "。");
    let join = |sentence: &str| {
        let is_gap = |c: char| c.is_whitespace() || ",.:()".contains(c);
        let mut joined = String::from(" ");
        for word in sentence.split(is_gap).filter(|word| !word.is_empty()) {
            let is_latin = |c: char| c.is_ascii_graphic();
            if joined.ends_with(is_latin) && word.starts_with(is_latin) {
                joined.push(' ');
            }
            joined += word;
        }
        joined + " "
    };
    text.split(['。', '；']).map(join).collect()
}

pub struct Wording {
    /// Those of the description come first.
    sentences: Vec<String>,
    in_description: usize,
}

impl Wording {
    pub fn new(description: &str, remarks: &str) -> Self {
        let mut all = sentences(description);
        let in_description = all.len();
        all.extend(sentences(remarks));
        Self { sentences: all, in_description }
    }

    fn says(&self, patterns: &[Pattern]) -> bool {
        self.sentences.iter().any(|sentence| patterns.iter().any(|pattern| says(sentence, pattern)))
    }

    fn describes(&self, patterns: &[Pattern]) -> bool {
        let description = &self.sentences[..self.in_description];
        description.iter().any(|sentence| patterns.iter().any(|pattern| says(sentence, pattern)))
    }

    pub fn says_any_order(&self) -> bool {
        let affirms = |sentence: &String| {
            let says_one = |patterns: &[Pattern]| patterns.iter().any(|one| says(sentence, one));
            says_one(&ANY_ORDER) && !says_one(&NOT_ANY_ORDER)
        };
        self.sentences.iter().any(affirms)
    }

    /// Where the answer's order is free, and why.
    pub fn order(
        &self,
        function: &Function,
        shown: Option<Shown>,
    ) -> Option<(Order, &'static str)> {
        let depth = function.shown_type(shown).map(|kind| kind.depth).filter(|&depth| depth > 0)?;
        let in_place = matches!(shown, Some(Shown::Prefix(_))) && self.says(&ANY_ORDER_IN_PLACE);
        let is_said = self.says_any_order() || in_place;
        let is_implied = self.describes(&ASKS_FOR_ALL) && !self.describes(&[NAMES_AN_ORDER]);
        let name = format!(" {} ", function.name.replace('_', " "));
        let holds_sets = depth == 2
            && !says(&name, SEQUENCES)
            && (says(&name, SETS)
                || self.describes(&ANY_INNER_ORDER)
                || self.describes(&[SETS]) && !self.describes(&[SEQUENCES]));
        match (is_said, holds_sets) {
            (true, true) => Some((
                Order::AnyAtBothLevels,
                "the text accepts any order, and the inner arrays are sets",
            )),
            (true, false) => Some((Order::AnyAtTheTop, "the text accepts any order")),
            _ if !is_implied => None,
            (_, true) => Some((
                Order::AnyAtBothLevels,
                "the text asks for all such sets and names no order, so any order is taken",
            )),
            (_, false) => Some((
                Order::AnyAtTheTop,
                "the text asks for all of them and names no order, so any order is taken",
            )),
        }
    }

    pub fn has_several_answers(&self, any_order: bool) -> bool {
        let states_it = |sentence: &String| {
            let sentence =
                sentence.replace("any order", "").replace("任意顺序", "").replace("任何顺序", "");
            SEVERAL_ANSWERS.iter().any(|pattern| says(&sentence, pattern))
        };
        let shows_another = |sentence: &String| {
            ANOTHER_ANSWER.iter().any(|pattern| says(sentence, pattern))
                && !says(sentence, TIE_BREAK)
                && !says(sentence, "_but_|_however_|但")
        };
        self.sentences.iter().any(|s| states_it(s) || !any_order && shows_another(s))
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
