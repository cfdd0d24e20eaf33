use super::*;
use serde_json::{Value, json};

fn difference(rule: &str, output: &str, answer: &str) -> Option<Difference> {
    let rule: Rule = rule.parse().unwrap();
    rule.compare(Cursor::new(output.as_bytes()), Cursor::new(answer.as_bytes())).unwrap()
}

#[track_caller]
fn check(rule: &str, accepted: &[(&str, &str)], refused: &[(&str, &str)]) {
    for (output, answer) in accepted {
        assert!(difference(rule, output, answer).is_none(), "{rule}: {output} for {answer}");
    }
    for (output, answer) in refused {
        assert!(difference(rule, output, answer).is_some(), "{rule}: {output} for {answer}");
    }
}

#[test]
fn names_are_read_and_shown_alike() {
    for name in Rule::NAMES.into_iter().chain(["json-float:1e-9", "json-unordered-both-float"]) {
        assert_eq!(name.parse::<Rule>().unwrap().to_string(), name);
    }
    for name in ["jsonl", "json-floats", "json-float:", "json-float:-1", "json-float:NaN"] {
        assert!(name.parse::<Rule>().is_err(), "{name}");
    }
}

#[test]
fn spelling_does_not_count_but_broken_json_does() {
    for rule in Rule::NAMES {
        check(
            rule,
            &[
                ("[ -0, 1e2 ]", "[0,100]"),
                (r#""\ud83d\ude00\u7687\/""#, "\"😀皇/\""),
                ("\"😀皇\\n\"", r#""\uD83D\uDE00\u7687\u000a""#),
                (r#""\ud83d""#, r#""\ud83d""#),
                (r#"[0,["it's, a",-1],-0]"#, r#"[0,["it\u0027s, a", -1],0]"#),
                (r#"{"b":{"x":[],"y":{}} , "a":1}"#, r#"{"a":1.0,"b":{"y":{ },"x":[]}}"#),
            ],
            &[
                ("[1,]", "[1]"),
                ("[1 2]", "[1,2]"),
                ("01", "1"),
                ("+1", "1"),
                ("1.", "1"),
                ("NaN", "0.0"),
                ("12", "1 2"),
                ("1 x", "1"),
                ("[1]]", "[1]"),
                ("\"a\nb\"", r#""a\nb""#),
                ("\"ab", "\"ab\""),
                ("\"皇\"", "\"皈\""),
                ("true", "1"),
                (r#"{"a":1}"#, r#"{"a":1,"b":2}"#),
                (r#"{"b":2}"#, r#"{"a":1,"b":2}"#),
                (r#"{"a":1,}"#, r#"{"a":1}"#),
                (r#"{"a":1,"b":2}"#, r#"{"a":1}"#),
                ("9007199254740993", "9007199254740992"),
            ],
        );
    }
}

#[test]
fn floats_may_differ_by_the_tolerance() {
    let accepted = [
        ("0.01562", "0.01563"),
        ("[0.01562]", "[0.01563]"),
        ("[null,[1024.00001,2]]", "[null,[1024,2.00000]]"),
        ("123456789.12346", "123456789.12345"),
    ];
    let refused = [("[0.01561]", "[0.01563]"), ("1024.001", "1024.0"), ("\"0.1\"", "\"0.10\"")];
    check("json-float", &accepted, &refused);
    check("json-unordered-float", &accepted, &refused);
    check("json", &[], &accepted);
    check("json-float", &[], &[("[2.0,1.0]", "[1.0,2.0]")]);
    check(
        "json-unordered-float",
        &[
            ("[0.00003,0.00002]", "[0.00001,0.00002]"),
            ("[[1.00001,2],[1,9]]", "[[1.00001,9],[1,2]]"),
        ],
        &[("[1.0,1.00001]", "[1.0,2.0]")],
    );
    check("json-unordered-both-float", &[("[[10,9.99999]]", "[[10.0,10.00001]]")], &[]);
}

#[test]
fn both_levels_may_be_in_any_order_unless_the_answer_tells_orders_apart() {
    check(
        "json-unordered-both",
        &[
            (r#"[["b","a"],["c"],[]]"#, r#"[[],["c"],["a","b"]]"#),
            ("[[2,1],[1,2]]", "[[1,2],[2,1]]"),
            ("[[2,1],[1,2]]", "[[1,2],[1,2]]"),
        ],
        &[
            ("[[1,2],[1,2]]", "[[1,2],[2,1]]"),
            ("[[1,2,3],[3,2,1]]", "[[1,2,3],[2,1,3]]"),
            ("[[1,1,2]]", "[[1,2,2]]"),
            ("[[1,3],[2,4]]", "[[1,2],[3,4]]"),
            ("[[[2,1]]]", "[[[1,2]]]"),
        ],
    );
}

#[test]
fn a_difference_has_its_place_in_both_texts() {
    let columns = |output: &str, answer: &str| {
        let found = difference("json", output, answer).unwrap();
        (found.output.position.column, found.answer.position.column)
    };
    assert_eq!(columns("[1, 2, 35]", "[1,2,34]"), (8, 6));
    assert_eq!(columns(r#"[ "ab"]"#, r#"["ac"]"#), (3, 2));
    let long = "x".repeat(500);
    assert_eq!(columns(&format!("\"{long}a\""), &format!("\"{long}b\"")), (502, 502));
}

fn random_value(rng: &mut fastrand::Rng, depth: u8) -> Value {
    match rng.u8(..if depth == 0 { 3 } else { 6 }) {
        0 => json!(rng.u8(..2)),
        1 => json!(["", "\"", "皇\n"][rng.usize(..3)]),
        2 => Value::Null,
        3 => (0..rng.u8(..3)).map(|n| (n.to_string(), random_value(rng, depth - 1))).collect(),
        _ => (0..rng.u8(..3)).map(|_| random_value(rng, depth - 1)).collect(),
    }
}

#[test]
fn random_values_compare_as_their_parsed_forms_do() {
    let mut rng = fastrand::Rng::with_seed(13);
    for _ in 0..3000 {
        let [a, b] = [(); 2].map(|()| random_value(&mut rng, 2));
        let accepts = |rule| difference(rule, &format!("{a:#}"), &b.to_string()).is_none();
        let sorted = |value: &Value| {
            let mut value = value.clone();
            value.as_array_mut().into_iter().for_each(|items| items.sort_by_key(Value::to_string));
            value
        };
        assert!(difference("json", &format!("{a:#}"), &a.to_string()).is_none(), "{a}");
        assert_eq!(accepts("json"), a == b, "{a} {b}");
        assert_eq!(accepts("json-unordered"), sorted(&a) == sorted(&b), "{a} {b}");
    }
}

#[test]
fn a_space_counts_inside_a_string_wherever_the_commas_fall() {
    for count in 0..40 {
        let array = |last: &str| format!("[{}{last}]", r#""a,b",1,"#.repeat(count));
        for padding in 0..24 {
            let text = |end: &str| array(&format!("\"{}{end}\"", ",".repeat(padding)));
            check("json", &[(&array(" 2"), &array("2"))], &[(&text(" x"), &text("x"))]);
        }
    }
}
