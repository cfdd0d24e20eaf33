#!/usr/bin/env bash
# Runs the cases in testdata/. Usage: scripts/regress.sh [PROBLEM...], or any flag of `judge test`.
# It works from any folder. Relative paths, given or shown, start from the workspace's root.
set -euo pipefail

# Cargo reads a relative target folder from where it runs, and that is about to change.
if [[ ${CARGO_TARGET_DIR:-/} != /* && $CARGO_TARGET_DIR != ?:* ]]; then
  CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR
fi
CDPATH='' cd -- "$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")/.."

# The alias builds in silence, and the first build takes a while.
cargo build --release --package judge || exit 1
exec cargo judge test "$@"
