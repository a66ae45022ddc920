# What every job starts with. It moves to the repository's root.
# shellcheck shell=bash disable=SC2034 # The jobs use the variables.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../.."

fail() {
    printf '%s\n' "$(basename "$0"): $1" "${@:2}" >&2
    exit 1
}

# need PROGRAM WHAT_TO_INSTALL
need() {
    command -v "$1" >/dev/null || fail "$1 is missing: install $2"
}

need cargo Rust
version=$(cargo pkgid | sed 's/.*[#@]//')
profile=${PROFILE:-release}
builds=${CARGO_TARGET_DIR:-target}
[[ $builds == /* ]] || builds=$PWD/$builds
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

source scripts/package/shared/cargo.sh
