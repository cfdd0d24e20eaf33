#!/usr/bin/env bash
# Measures every figure in docs/performance.md, and exits 1 if one misses its target.
# Usage: scripts/bench.sh [--short] [SECTION...]. Needs Linux, git, hyperfine, GNU time and curl.
# --short only shows that the script works: it takes small inputs, one run of each and the builds
# that the tests have made, leaves out `first` and `tests`, and holds only sizes to their targets.
set -euo pipefail
shopt -s inherit_errexit

SECTIONS=(first tests start loose runner bundle reading explain trace stress listen p1706 p1219 graphs limits)

short=false
[[ ${1:-} != --short ]] || { short=true && shift; }
if (($# == 0)); then
  set -- "${SECTIONS[@]}"
  ! $short || shift 2
fi
for section; do
  [[ " ${SECTIONS[*]} " == *" $section "* ]] || { echo "the sections are: ${SECTIONS[*]}" >&2 && exit 2; }
done
for tool in git hyperfine time curl; do
  type -P "$tool" >/dev/null || { echo "$tool is not installed" >&2 && exit 2; }
done

cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
# shellcheck source=scripts/bench/measure.sh
source scripts/bench/measure.sh
# shellcheck source=scripts/bench/builds.sh
source scripts/bench/builds.sh
# shellcheck source=scripts/bench/tool.sh
source scripts/bench/tool.sh
# shellcheck source=scripts/bench/solutions.sh
source scripts/bench/solutions.sh
built=$(realpath -m "${CARGO_TARGET_DIR:-target}")
unset CARGO_TARGET_DIR
if $short; then
  cargo build --target-dir "$built" --profile test --workspace --bins --examples
  PATH=$built/debug:$built/debug/examples:$PATH
else
  cargo build --target-dir "$built" --release --workspace --exclude judge --bins --examples
  # The build that `cargo judge` runs. An installed one is optimised further.
  cargo build --target-dir "$built" --profile tool --package judge
  PATH=$built/tool:$built/release:$built/release/examples:$PATH
fi

# In memory, so that no disk is measured. It holds a copy of the workspace, to add problems to.
scratch=$(mktemp -d -p /dev/shm)
trap 'rm -rf "$scratch"' EXIT
cp -r Cargo.toml Cargo.lock README.md .cargo crates testdata "$scratch"
cd "$scratch"
export XDG_CACHE_HOME=$scratch/cache
echo 9 >9.in

for section; do
  "bench_$section"
done
finish
