//! `judge listen`, over a real loopback socket.

use crate::support::{Folder, public_data};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

const EXTENSION: &str = "Origin: chrome-extension://abc\r\nContent-Type: application/json";

pub struct Listener {
    pub process: Child,
    address: String,
}

impl Listener {
    fn start(folder: &Folder) -> Self {
        let mut command = folder.command(&["listen", "--port", "0"]);
        command.stderr(Stdio::null());
        Self::of(command)
    }

    pub fn of(mut command: Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        let address =
            greeting.strip_prefix("listening on ").unwrap().split(';').next().unwrap().to_owned();
        assert!(address.starts_with("127.0.0.1:"));
        Self { process, address }
    }

    /// The reply's status code and body.
    fn send(&self, request: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.trim().to_owned())
    }

    fn post(&self, headers: &str, body: &str) -> (u16, String) {
        self.send(&format!(
            "POST / HTTP/1.1\r\nHost: localhost\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        ))
    }

    /// The name of the problem's crate.
    pub fn receive(&self, payload: &Value) -> String {
        let (status, name) = self.post(EXTENSION, &payload.to_string());
        assert_eq!(status, 200, "{name}");
        name
    }

    /// With Ctrl-C where there are signals. Killed, it could leave a Cargo that writes its lock
    /// file into the next test's folder.
    fn stop(&mut self) {
        if self.process.try_wait().unwrap().is_none() {
            if cfg!(unix) {
                let interrupt = format!("kill -INT {}", self.process.id());
                Command::new("sh").args(["-c", &interrupt]).status().unwrap();
            } else {
                self.process.kill().unwrap();
            }
            self.process.wait().unwrap();
        }
    }

    /// Stops it, and returns what it has said since its greeting.
    fn said(mut self) -> String {
        self.stop();
        let mut said = String::new();
        self.process.stdout.take().unwrap().read_to_string(&mut said).unwrap();
        if let Some(mut stderr) = self.process.stderr.take() {
            stderr.read_to_string(&mut said).unwrap();
        }
        said
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.stop();
    }
}

pub fn problem(url: &str, samples: &[(&str, &str)]) -> Value {
    let tests: Vec<Value> =
        samples.iter().map(|(input, output)| json!({"input": input, "output": output})).collect();
    json!({"name": "A. Sum", "group": "g", "url": url, "timeLimit": 1500, "memoryLimit": 125, "tests": tests})
}

#[test]
fn the_same_problem_again_adds_only_new_samples() {
    let folder = Folder::workspace(&["p1706"]);
    let listener = Listener::start(&folder);
    assert_eq!(
        listener
            .receive(&problem("https://codeforces.com/contest/118/problem/A", &[("1 \r\n", "皇")])),
        "cf118-a"
    );
    folder.write("crates/problems/cf118-a/src/main.rs", "// mine");
    let again = problem(
        "https://codeforces.com/problemset/problem/118/A?locale=ru",
        &[("2", ""), ("1 \r\n", "皇")],
    );
    assert_eq!(listener.receive(&again), "cf118-a");

    assert_eq!(folder.read("crates/problems/cf118-a/src/main.rs"), "// mine");
    assert_eq!(
        folder.listing("testdata/cf118-a"),
        ["sample1.in=1 \r\n", "sample1.out=皇", "sample2.in=2", "sample2.out="]
    );
    folder.judge(&["list"]).exits(0).says("codeforces  1500ms  125MiB").says("A. Sum");
    assert_eq!(listener.receive(&problem("https://www.luogu.com.cn/problem/P1706", &[])), "p1706");
}

#[test]
fn a_crate_without_an_address_gets_the_facts_it_lacks_and_a_deleted_one_comes_back() {
    let folder = Folder::workspace(&["p1706"]);
    folder.judge(&["new", "p2000", "--memory-limit", "7MiB"]).exits(0);
    let (listener, payload) =
        (Listener::start(&folder), problem("https://www.luogu.com.cn/problem/P2000", &[]));
    assert_eq!(listener.receive(&payload), "p2000");
    folder.judge(&["list"]).exits(0).says("luogu  1500ms  7MiB");
    std::fs::remove_dir_all(folder.path("crates/problems/p2000")).unwrap();
    assert_eq!(listener.receive(&payload), "p2000");
}

#[test]
fn a_contest_arrives_at_once_and_distinct_problems_get_distinct_crates() {
    let folder = Folder::workspace(&["p1706"]);
    let listener = Listener::start(&folder);
    let urls = [
        "https://oj.example/题/甲",
        "https://oj.example/题/乙",
        "https://oj.example/a_b",
        "https://oj.example/a-b",
        "https://oj.example/p?id=1",
        "https://oj.example/p?id=2",
        "https://atcoder.jp/contests/x/tasks/p1706",
        "https://atcoder.jp/contests/x/tasks/deps",
    ];
    let send_all = || -> Vec<String> {
        std::thread::scope(|scope| {
            let threads =
                urls.map(|url| scope.spawn(|| listener.receive(&problem(url, &[("1", "1")]))));
            threads.map(|thread| thread.join().unwrap()).to_vec()
        })
    };
    let names = send_all();
    assert_eq!(send_all(), names);
    assert_eq!(folder.judge(&["list"]).exits(0).stdout.lines().count(), urls.len() + 2);
}

#[test]
fn the_problems_of_a_contests_page_are_told_apart_by_their_titles() {
    let folder = Folder::workspace(&["p1706"]);
    let listener = Listener::start(&folder);
    let send = |url: &str| {
        ["A. Apples", "B. Boxes", "C1. Coins"].map(|title| {
            let mut payload = problem(url, &[(title, "0")]);
            payload["name"] = title.into();
            listener.receive(&payload)
        })
    };
    let names = send("https://codeforces.com/contest/9/problems?locale=en");
    assert_eq!(names, ["cf9-a", "cf9-b", "cf9-c1"]);
    let own_page = problem("https://codeforces.com/problemset/problem/9/B", &[]);
    assert_eq!(listener.receive(&own_page), "cf9-b");

    let names = send("https://oj.example/round/9");
    assert_eq!(send("https://oj.example/round/9"), names);
    assert_eq!(folder.listing(&format!("testdata/{}", names[2]))[0], "sample1.in=C1. Coins");
}

#[test]
fn an_answered_request_is_not_open() {
    let folder = Folder::workspace(&["p1706"]);
    let listener = Listener::start(&folder);
    let body = problem("https://www.luogu.com.cn/problem/P1706", &[]).to_string();
    let send = |_| {
        let (mut stream, mut reply) =
            (TcpStream::connect(&listener.address).unwrap(), String::new());
        let head = format!("POST / HTTP/1.1\r\n{EXTENSION}\r\nContent-Length: {}", body.len());
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
        stream.read_to_string(&mut reply).unwrap();
        assert!(reply.starts_with("HTTP/1.1 200"), "{reply}");
        stream
    };
    let _never_closed: Vec<TcpStream> = (0..220).map(send).collect();
}

#[test]
#[ignore = "slow"]
fn a_title_stays_text_and_special_problems_get_a_note() {
    let folder = Folder::workspace(&["p1706"]);
    let listener = Listener::start(&folder);
    let title = "../\"x\" '''\r\n[dependencies]\nfn boom( \u{202e}\u{1b}[2J\\";
    let mut payload = problem("https://cses.fi/problemset/task/1", &[("1 7", "7")]);
    (payload["name"], payload["interactive"]) = (title.into(), true.into());
    listener.receive(&payload);
    let manifest: toml_edit::DocumentMut =
        folder.read("crates/problems/cses1/Cargo.toml").parse().unwrap();
    assert_eq!(manifest["package"]["metadata"]["judge"]["title"].as_str(), Some(title));
    assert_eq!(manifest["package"]["metadata"]["judge"]["interactive"].as_bool(), Some(true));
    let run = folder.judge(&["test", "cses1"]).says("interactor");
    assert_ne!(run.code, 0);

    let mut payload = problem("https://cses.fi/problemset/task/2", &[]);
    payload["input"] = json!({"type": "file", "fileName": "input.txt"});
    payload["output"] = json!({"type": "file", "fileName": "../output.txt"});
    listener.receive(&payload);
    let manifest = folder.read("crates/problems/cses2/Cargo.toml");
    assert!(manifest.contains("input-file = \"input.txt\"") && !manifest.contains("output.txt"));
    assert!(manifest.contains("no plain name for `output-file`"));
    assert!(listener.said().contains("the interactor that plays the judge's side is missing"));
}

#[test]
fn a_dialogue_does_not_become_a_case_for_an_interactor() {
    let folder = Folder::workspace(&["abc305-f"]);
    let (listener, before) = (Listener::start(&folder), folder.listing("testdata"));
    let url = "https://atcoder.jp/contests/abc305/tasks/abc305_f";
    assert_eq!(listener.receive(&problem(url, &[("2 1\n1 2\nOK\n", "2\n")])), "abc305-f");
    assert_eq!(folder.listing("testdata"), before);
    assert!(listener.said().contains("samples are left out"));
}

#[test]
fn a_template_is_used_and_a_page_that_has_changed_is_pointed_out() {
    let folder = Folder::workspace(&["p1706"]);
    folder.write("broken.rs", "#[path = \"mine.rs\"] mod a;").write("mine.rs", "fn main() {}");
    folder.judge(&["listen", "--port", "0", "--template", "broken.rs"]).exits(2).says("#[path]");
    let mut command = folder.command(&["listen", "--port", "0", "--template", "mine.rs"]);
    command.stderr(Stdio::piped());
    let (listener, url) = (Listener::of(command), "https://cses.fi/problemset/task/1");
    listener.receive(&problem(url, &[("1", "2")]));
    assert_eq!(folder.read("crates/problems/cses1/src/main.rs"), "fn main() {}");

    folder.judge(&["new", "a-practice", "--like", "cses1"]).exits(0);
    let mut changed = problem(url, &[("1", "3")]);
    changed["timeLimit"] = 2000.into();
    assert_eq!(listener.receive(&changed), "cses1");
    let said = listener.said();
    assert!(said.contains("sample2 has the same input as sample1 and another answer"), "{said}");
    assert!(said.contains("time limit is 2s, but the stored 1500ms stays"), "{said}");
    assert!(!said.contains("memory"), "{said}");
}

#[test]
fn bad_requests_are_refused_and_stop_nothing() {
    let folder = Folder::workspace(&["p1706"]);
    let (listener, before) = (Listener::start(&folder), folder.listing(""));
    let mut stalled = TcpStream::connect(&listener.address).unwrap();
    stalled.write_all(b"POST / HT").unwrap();

    let body = problem("https://cses.fi/problemset/task/1", &[]).to_string();
    assert_eq!(
        listener.post("Origin: https://page.example\r\nContent-Type: application/json", &body).0,
        403
    );
    assert_eq!(listener.post("Origin: null\r\nContent-Type: application/json", &body).0, 403);
    assert_eq!(listener.post("Content-Type: text/plain", &body).0, 415);
    for junk in ["not json", "{}", &"[".repeat(100_000)] {
        assert_eq!(listener.post(EXTENSION, junk).0, 400);
    }
    assert_eq!(
        listener
            .send(&format!("POST / HTTP/1.1\r\n{EXTENSION}\r\nContent-Length: 16777217\r\n\r\n"))
            .0,
        413
    );
    assert_eq!(listener.send("GET / HTTP/1.1\r\n\r\n").0, 405);
    assert_eq!(listener.send("\x01\x02\r\n\r\n").0, 400);
    assert_eq!(folder.listing(""), before);

    assert_eq!(listener.post(EXTENSION, &body).0, 200);
    let port = listener.address.rsplit(':').next().unwrap();
    folder.judge(&["listen", "--port", port]).exits(2).says("cannot listen");
}

#[test]
#[ignore = "slow"]
fn a_whole_day() {
    let folder = Folder::workspace(&["p1706"]);
    let name = Listener::start(&folder)
        .receive(&problem("https://www.luogu.com.cn/problem/U1", &[("3\n1 5 2\n", "5\n")]));
    let file = |path: &str| format!("crates/problems/{name}/{path}");
    let program = |expression: &str| {
        format!(
            "fn main() {{ proconio::input! {{ n: usize, a: [i64; n] }} println!(\"{{}}\", {expression}); }}"
        )
    };
    folder.judge(&["test", &name]).exits(1).says("WA");

    // The largest value, forgetting the last one.
    folder.write(&file("src/main.rs"), program("a[..n - 1].iter().max().unwrap_or(&a[0])"));
    folder.judge(&["test", &name]).exits(0);
    folder.judge(&["new", &name, "--stress"]).exits(0);
    folder.judge(&["stress", &name]).exits(2).says("write the naive solution");
    folder.write(&file("examples/u1-naive.rs"), program("a.iter().max().unwrap()"));
    folder.judge(&["stress", &name, "--seed", "1"]).exits(1).says("test u1 --case stress1");
    assert_eq!(folder.read("testdata/u1/stress1.in"), "2\n1 2\n");
    folder.judge(&["bundle", &name]).exits(1).says("stress1");

    folder.write(&file("src/main.rs"), program("itertools::max(a).unwrap()"));
    folder.judge(&["stress", &name, "--rounds", "100"]).exits(0);
    folder.judge(&["bundle", &name]).exits(0).says("u1 for luogu").says("2 of 2 cases passed");
}

#[test]
#[ignore = "needs JUDGE_PUBLIC_DATA"]
fn payloads_in_the_public_data_become_crates() {
    let folder = Folder::workspace(&["p1706"]);
    let listener = Listener::start(&folder);
    let mut names = std::collections::BTreeSet::new();
    for file in public_data("companion").read_dir().unwrap() {
        let content: Value =
            serde_json::from_slice(&std::fs::read(file.unwrap().path()).unwrap()).unwrap();
        for payload in content.as_array().unwrap_or(&vec![content.clone()]) {
            let name = listener.receive(payload);
            for (index, sample) in payload["tests"].as_array().unwrap().iter().enumerate() {
                assert_eq!(
                    folder.read(&format!("testdata/{name}/sample{}.in", index + 1)),
                    sample["input"]
                );
                assert_eq!(
                    folder.read(&format!("testdata/{name}/sample{}.out", index + 1)),
                    sample["output"]
                );
            }
            names.insert(name);
        }
    }
    assert!(
        names.contains("abc096-a")
            && names.contains("cses1094")
            && names.contains("kattis-twostones")
    );
    let packages: Vec<String> = names.iter().map(|name| format!("-p{name}")).collect();
    folder
        .cargo(
            &["check"].into_iter().chain(packages.iter().map(String::as_str)).collect::<Vec<_>>(),
        )
        .exits(0);
}
