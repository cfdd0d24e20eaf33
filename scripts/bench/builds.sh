# shellcheck shell=bash
# The sections of scripts/bench.sh that wait for the compiler.

# The release that the first minutes are measured against.
BASELINE=c1fedb0

# in_fresh_copy COMMIT COMMAND...: the seconds of each command, with the sources downloaded.
in_fresh_copy() (
  mkdir fresh
  trap 'cd .. && rm -rf fresh' EXIT
  cd fresh || exit
  git -C "${root:?}" archive "$1" | tar -x
  cargo fetch --quiet
  for command in "${@:2}"; do
    XDG_CACHE_HOME=$PWD/cache once bash -c "$command"
  done | xargs
)

bench_first() {
  local steps=(scripts/regress.sh 'cargo judge bundle p1706') old new old_regression old_bundle regression bundle
  old=$(in_fresh_copy $BASELINE "${steps[@]}")
  new=$(in_fresh_copy HEAD "${steps[@]}")
  read -r old_regression old_bundle regression bundle <<<"$old $new"
  row "first scripts/regress.sh" "$regression" s
  row "  over $BASELINE's $old_regression s" "$(calculate "$regression / $old_regression")" x "<=" 1.15
  row "first cargo judge bundle p1706 after that" "$bundle" s
  row "  both, over $BASELINE's $old_regression + $old_bundle s" \
    "$(calculate "($regression + $bundle) / ($old_regression + $old_bundle)")" x "<=" 0.7
}

bench_tests() {
  local old new
  old=$(in_fresh_copy $BASELINE 'cargo test --workspace')
  new=$(in_fresh_copy HEAD 'cargo test --workspace')
  row "first cargo test --workspace" "$new" s
  row "  over $BASELINE's $old s" "$(calculate "$new / $old")" x "<=" 0.5
}

bench_start() {
  local first second
  first=$(CARGO_TARGET_DIR=cold once cargo run -q -p p1706 <testdata/p1706/n3.in)
  row "first cargo run -p p1706" "$first" s "<=" 10
  second=$(seconds wall 5 "CARGO_TARGET_DIR='${built:?}' '$root/scripts/regress.sh'")
  row "second scripts/regress.sh" "${second:0:4}" s "<=" 2
}

bench_loose() {
  mkdir loose
  cp crates/judge/tests/corpus/five_adaptors.rs loose/a.rs
  echo 2 1 2 >loose/a1.in
  printf '2\n2\n' >loose/a1.out
  # rustc alone cannot find crates, so it is handed the libraries that the tool has built.
  judge test loose/a.rs --for atcoder >/dev/null 2>&1
  local libraries rustc edit='echo // >>loose/a.rs'
  libraries=$(dirname "$(find cache -name 'libitertools-*.rlib')")
  rustc="rustc -O --edition 2024 loose/a.rs -L $libraries --extern itertools=$(echo "$libraries"/libitertools-*.rlib)"
  rustc+=" --extern proconio=$(echo "$libraries"/libproconio-*.rlib)"
  row "judging an edit to a lone file, over rustc -O" "$(ratio wall 3 "$edit; judge test loose/a.rs --for atcoder" "$edit; $rustc")" x "<=" 1.5
}
