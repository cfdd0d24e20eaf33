# shellcheck shell=bash
# How scripts/bench.sh measures and reports. Everything runs in its scratch folder.

missed=0

# full_or_short FULL SHORT: prints the one that this pass takes.
full_or_short() {
  if ${short:?}; then echo "$2"; else echo "$1"; fi
}

# calculate EXPRESSION: its value to two decimals.
calculate() {
  awk "BEGIN { printf \"%.2f\\n\", $1 }"
}

# row LABEL VALUE UNIT [<=|>= TARGET]
row() {
  local goal=""
  [[ $2 =~ ^[0-9.]+$ ]] || { echo "$1: the measuring failed" >&2 && return 1; }
  if (($# > 3)) && { ! $short || [[ $3 == bytes ]]; }; then
    goal="target $4 $5"
    if ! awk "BEGIN { exit !($2 $4 $5) }"; then
      goal+="  MISSED"
      missed=$((missed + 1))
    fi
  fi
  printf '%-58s %9s %-6s %s\n' "$1" "$2" "$3" "$goal"
}

# seconds wall|cpu RUNS COMMAND: the median wall time, or the mean CPU time.
seconds() {
  hyperfine --shell bash --warmup "$(full_or_short 1 0)" --runs "$(full_or_short "$2" 1)" \
    --command-name it --export-csv times.csv "$3" >hyperfine.log 2>&1 ||
    { cat hyperfine.log >&2 && return 1; }
  awk -F, -v kind="$1" 'NR == 2 { printf "%.5f", kind == "cpu" ? $5 + $6 : $4 }' times.csv
}

# ratio wall|cpu RUNS COMMAND BASELINE: the median of five turns, since a machine's speed drifts.
ratio() {
  local a b turns
  turns=$(full_or_short 5 1)
  for _ in $(seq "$turns"); do
    a=$(seconds "$1" "$2" "$3")
    b=$(seconds "$1" "$2" "$4")
    calculate "$a / ($b + 1e-9)"
  done | sort -g | sed -n "$((turns / 2 + 1))p"
}

# peak_mib COMMAND...: its peak resident size.
peak_mib() {
  env time --quiet --format %M --output peak.txt "$@" >/dev/null
  awk '{ printf "%.1f", $1 / 1024 }' peak.txt
}

# once COMMAND...: the wall time of a single run.
once() {
  env time --format %e --output once.txt "$@" >once.log 2>&1 || { cat once.log >&2 && return 1; }
  cat once.txt
}

finish() {
  echo "$missed targets missed"
  ((missed == 0))
}
