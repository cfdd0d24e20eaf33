#!/usr/bin/env bash
# Runs the cases in testdata/. Usage: scripts/regress.sh [PROBLEM...], with the flags of `judge test`.
# It works from any folder. Relative paths, given or shown, start from the workspace's root.
# Without bash, as on Windows, run `cargo regress` there.
set -euo pipefail

# Cargo reads a relative target folder from where it runs, and that is about to change.
if [[ ${CARGO_TARGET_DIR:-/} != /* && $CARGO_TARGET_DIR != ?:* ]]; then
  CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR
fi
CDPATH='' cd -- "$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")/.."

# Built first, so that a tool that does not build gives 1 and not Cargo's 101.
cargo regress --help >/dev/null || exit 1
exec cargo regress "$@"
