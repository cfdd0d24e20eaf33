# shellcheck shell=bash
# The sections of scripts/bench.sh that measure the tool's commands.

# over_loop FOLDER RUNS EXIT_CODE
over_loop() {
  ratio wall "$2" "judge test --cmd p1706 --dir $1 --jobs 1; test \$? = $3" \
    "for input in $1/*.in; do p1706 <\$input | cmp -s - \${input%.in}.out; done; test \$? = $3"
}

bench_runner() {
  mkdir tiny right wrong tenfold
  for number in {1..200}; do
    cp testdata/p1706/n3.in "tiny/$number.in"
    cp testdata/p1706/n3.out "tiny/$number.out"
  done
  tee right/9.in wrong/9.in <9.in >tenfold/9.in
  gzip -dc testdata/p1706/n9.out.gz >right/9.out
  sed '$ s/1$/2/' right/9.out >wrong/9.out
  for _ in {1..10}; do cat right/9.out; done >tenfold/9.out
  row "judge test, 200 tiny cases, over a bash loop" "$(over_loop tiny 5 0)" x "<=" 1.0
  row "judge test, 16.7 MB right, over a bash loop" "$(over_loop right 20 0)" x "<=" 1.5
  row "judge test, 16.7 MB wrong at the end, over a bash loop" "$(over_loop wrong 20 1)" x "<=" 1.5
  row "judge test, memory at 16.7 MB" "$(peak_mib judge test --cmd p1706 --dir right)" MiB "<=" 32
  row "judge test, memory at 167 MB" "$(peak_mib judge test --cmd 'cat tenfold/9.out' --dir tenfold)" MiB "<=" 32
}

# for_luogu PROBLEM: builds ./PROBLEM-bundle with Luogu's flags.
for_luogu() {
  judge bundle "$1" --for luogu --no-verify 2>/dev/null >"$1.rs"
  rustc --edition 2024 -C opt-level=2 -A warnings "$1.rs" -o "$1-bundle"
}

bench_bundle() {
  local time
  judge new five >/dev/null
  cp crates/judge/tests/corpus/five_adaptors.rs crates/problems/five/src/main.rs
  for_luogu p1706
  for_luogu five
  row "bundle of p1706" "$(wc -c <p1706.rs)" bytes "<=" 3500
  row "bundle with input! and five itertools adaptors" "$(wc -c <five.rs)" bytes "<=" 50000
  time=$(seconds wall 10 'judge bundle five --no-verify')
  row "bundling that, without the check" "${time:0:4}" s "<=" 1
  row "bundle of p1706 over its release build" "$(ratio wall 20 './p1706-bundle <9.in >out' 'p1706 <9.in >out')" x "<=" 1.2
}

bench_reading() {
  judge new sum >/dev/null
  echo 'fn main() { proconio::input! { values: [i64] } println!("{}", values.iter().sum::<i64>()); }' >crates/problems/sum/src/main.rs
  CARGO_PROFILE_RELEASE_OPT_LEVEL=2 cargo build --quiet --release --package sum
  for_luogu sum
  { echo 1000000 && seq -s ' ' 999000001 1000000000; } >million.in
  row "what input! adds to a bundle" "$(($(wc -c <sum.rs) - $(wc -c <crates/problems/sum/src/main.rs)))" bytes "<=" 2000
  row "reading a million numbers, that bundle over proconio" "$(ratio cpu 10 './sum-bundle <million.in' 'target/release/sum <million.in')" x "<=" 1
}

bench_explain() {
  local time
  judge new no-undo --from p1706 >/dev/null
  judge import no-undo testdata/p1706 >/dev/null
  sed -i '/used\[number\] = false;/d' crates/problems/no-undo/src/main.rs
  # Each run follows an edit, so no copy is built already.
  time=$(seconds wall 3 "echo // >>crates/problems/no-undo/src/main.rs; judge test no-undo --json | grep missing-undo")
  row "judging an edit that lacks an undo, and naming the cause" "${time:0:4}" s "<=" 10
}

bench_trace() {
  local naive=(judge trace eight-queens --variant naive)
  full_or_short 9 5 >queens.in
  echo 1 | "${naive[@]}" >/dev/null 2>&1
  row "trace of naive queens, n = 9, stats" "$(once "${naive[@]}" --json <queens.in)" s "<=" 30
  row "trace of naive queens, n = 9, html" "$(once "${naive[@]}" -o page.html <queens.in)" s "<=" 5
  row "that page" "$(wc -c <page.html)" bytes "<=" 5000000
}

bench_stress() {
  # shellcheck disable=SC2016
  local loop='for i in {1..300}; do
    tree-dfs-gen $i $((1 + i / 3)) >in; tree-dfs <in >a; tree-dfs-naive <in >b; cmp a b || exit; done'
  local stress='judge stress --cmd tree-dfs --brute tree-dfs-naive --gen tree-dfs-gen --dir found --rounds 300'
  row "judge stress, rounds a second over a bash loop" "$(ratio wall 2 "$loop" "$stress")" x ">=" 2
}

bench_listen() {
  local listener address posts=()
  exec {log}< <(exec judge listen --port 0)
  listener=$!
  read -r -u "$log" _ _ address _
  for number in {1..26}; do
    posts+=(--next --silent --fail --noproxy '*' --output /dev/null --write-out '%{time_total}\n' "http://${address%;}"
      --json "{\"name\": \"A\", \"url\": \"https://cses.fi/problemset/task/$number\", \"tests\": [{\"input\": \"1\", \"output\": \"2\"}]}")
  done
  curl --parallel --parallel-immediate --no-progress-meter "${posts[@]:1}" >replies.txt || { kill "$listener" && return 1; }
  kill "$listener"
  row "judge listen, slowest reply of 26 sent at once" "$(sort -g replies.txt | awk 'END { printf "%.0f", $1 * 1000 }')" ms "<=" 500
}
