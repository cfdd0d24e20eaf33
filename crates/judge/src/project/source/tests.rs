use super::*;
use std::path::Path;

#[test]
fn modules_are_followed_to_their_files() {
    for (code, file, names) in [
        ("mod a;", "a.rs", "a"),
        ("\u{feff}pub(crate) mod a;\r\n", "a/mod.rs", "a"),
        ("mod r#loop;", "loop.rs", "loop"),
        ("mod a { pub mod b; }", "a/b.rs", "a::b"),
        (r#"#[path = "我的 lib/x.rs"] pub(crate) mod a;"#, "我的 lib/x.rs", "a"),
        (r#"#[cfg_attr(unix, path = r"x.rs")] mod a;"#, "x.rs", "a"),
        (r#"#[path = "x"] mod a { mod b; }"#, "x/b.rs", "a::b"),
        (r#"#[path = "main.rs"] mod again; mod a;"#, "a.rs", "a"),
        ("#[cfg(test)] fn f() {} mod a; #[cfg(test)] mod t { mod u; }", "a.rs", "a"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [("main.rs", code), (file, ""), ("t/u.rs", "")] {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.with_file_name("")).unwrap();
            std::fs::write(path, text).unwrap();
        }
        let files = File::read_crate(&folder.path().join("main.rs")).unwrap();
        let found: Vec<_> = files[1..].iter().map(|it| (&it.path, it.module.join("::"))).collect();
        assert_eq!(found, [(&folder.path().join(file), names.to_owned())], "{code}");
    }
}

#[test]
fn comments_are_what_lies_between_tokens() {
    let text = "/// doc\nconst A: &str = \"// no\"; // one\n/* two /* deep */ */\nfn f() {}";
    let file = File::parse(Path::new("a.rs"), text).unwrap();
    let found = file.comments().iter().map(|it| (&*it.text, file.line(it.range.start)));
    assert_eq!(found.collect::<Vec<_>>(), [("one", 2), ("two /* deep */", 3)]);
}

#[test]
fn insertions_keep_their_order_and_lines_their_numbers() {
    let mut edits = Edits::new("a\nb\nc");
    edits.replace(0..3, "x");
    edits.insert(0, "1");
    edits.insert(0, "2");
    edits.insert(2, "lost");
    edits.insert(3, "3");
    assert_eq!(edits.apply_keeping_lines(), "12x\n3\nc");
}

#[test]
fn a_long_sum_is_parsed() {
    let text = format!("const N: u32 = 1{};", " + 1".repeat(20_000));
    let items = || File::parse(Path::new("a.rs"), &text).map(|file| file.quote(&file.syntax).len());
    assert_eq!(with_deep_stack(items).unwrap().unwrap(), text.len());
}
