# shellcheck shell=bash
# The sections of scripts/bench.sh that measure the solutions.

bench_p1706() {
  rustc -O "${root:?}/scripts/bench/write_only.rs"
  row "p1706's fast, n = 9, over only writing as many bytes" "$(ratio wall 20 'p1706-fast <9.in >out' './write_only >out')" x "<=" 1.2
  row "p1706, n = 9, memory" "$(peak_mib p1706 <9.in)" MiB "<=" 4
}

bench_p1219() {
  for_luogu p1219
  full_or_short 15 8 >queens.in
  row "p1219, n = 15, textbook recursion's CPU time over it" "$(ratio cpu 2 'p1219-naive <queens.in' 'p1219 <queens.in')" x ">=" 8
  row "the same for its bundle under Luogu's flags" "$(ratio cpu 2 'p1219-naive <queens.in' './p1219-bundle <queens.in')" x ">=" 8
}

# over_lesson PROBLEM SEED SHAPE: the seed picks the generator's shape.
over_lesson() {
  "$1-gen" "$2" "$(full_or_short 500000 1000)" >graph.in
  row "$1, $3, fast over the lesson" "$(ratio cpu 2 "$1-fast <graph.in >out" "$1 <graph.in >out")" x "<=" 0.33
}

bench_graphs() {
  local problem
  for problem in yosupo-{tree-diameter,lca,scc}; do
    over_lesson "$problem" 0 random
    over_lesson "$problem" 1 "a path"
  done
  for problem in yosupo-{tree-diameter,lca,cycle-detection,scc,two-edge-connected-components}; do
    "$problem-gen" 1 "$(full_or_short 500000 1000)" >graph.in
    row "$problem, a path, memory" "$(peak_mib "$problem" <graph.in)" MiB "<=" 512
  done
}

# worst PROBLEM [WHICH]: the CPU time for the input on stdin, as a share of the time limit.
worst() {
  local limit time
  cat >worst.in
  limit=$(judge list | awk -v name="$1" '$1 == name { print $3 ~ /ms/ ? $3 / 1000 : $3 + 0 }')
  time=$(seconds cpu 5 "$1 <worst.in >out")
  row "$1, ${2:-worst case}" "$(awk "BEGIN { printf \"%.1f\", 100 * $time / $limit }")" "% of limit" "<=" 50
}

# chain: b3642's input for a chain from node 1 through the nodes on stdin.
chain() {
  awk 'BEGIN { at = 1 } { child[at] = $1; at = $1 }
    END { print NR + 1; for (node = 1; node <= NR + 1; node++) print child[node] + 0, 0 }'
}

bench_limits() {
  local size
  size=$(full_or_short 500000 1000)
  worst p1706 <9.in
  worst lc144 <testdata/lc144/chain.in
  worst b3642 "a chain in order" < <(seq 2 1000000 | chain)
  worst b3642 "a random tree" < <(b3642-gen 1 1000000)
  worst b3642 "a chain numbered at random" < <(b3642-gen 1 1000000 | tail -n +2 | grep -o '[1-9][0-9]*' | chain)
  worst p1157 <<<"20 10"
  # Powers of two make all the sums differ, and one odd value makes half of them odd.
  worst p1036 < <(echo 20 10 4999999 && for power in {1..19}; do echo $((5000000 - 2 ** power)); done)
  worst lc47 <<<"[-10,-9,-8,-7,7,8,9,10]"
  worst cses1622 <<<abcdefgh
  worst abc215-c <testdata/abc215-c/sample3.in
  worst p1605 <testdata/p1605/open.in
  worst cses1624 <testdata/cses1624/open.in
  worst p1784 <testdata/p1784/harder.in
  worst cses1625 <testdata/cses1625/open.in
  worst p1219 < <(full_or_short 16 8)
  worst p1451 <testdata/p1451/full.in
  worst p1434 <testdata/p1434/snake.in
  worst p1433 <testdata/p1433/clusters.in
  worst p1379 <testdata/p1379/most-calls.in
  worst p1120 <testdata/p1120/slow.in
  worst p1074 <testdata/p1074/most-nodes.in
  worst yosupo-tree-diameter "a path" < <(yosupo-tree-diameter-gen 1 "$size")
  worst yosupo-lca "a random tree" < <(yosupo-lca-gen 0 "$size")
  worst yosupo-cycle-detection "a cycle" < <(yosupo-cycle-detection-gen 2 "$size")
  worst yosupo-scc "a path" < <(yosupo-scc-gen 1 "$size")
  worst yosupo-two-edge-connected-components "a path" < <(yosupo-two-edge-connected-components-gen 1 "$size")
}
