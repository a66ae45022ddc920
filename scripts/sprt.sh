#!/usr/bin/env bash
# Tests whether the working tree is stronger than a git revision, by default HEAD.
# The same command resumes an interrupted test, as long as both builds are unchanged.
#
# Usage: scripts/sprt.sh [REVISION] [options of pentad match]
set -euo pipefail

revision=HEAD
if [[ $# -gt 0 && $1 != -* ]]; then
    revision=$1
    shift
fi

root=$(cd "$(dirname "$0")/.." && pwd)
target=${CARGO_TARGET_DIR:-$root/target}
commit=$(git -C "$root" rev-parse --quiet --short --verify "$revision^{commit}") ||
    { echo "error: $revision is not a git revision" >&2; exit 2; }

base=$target/sprt/$commit
mkdir -p "$base"
git -C "$root" archive "$commit" | tar -x -C "$base"
(cd "$base" && cargo build --release --no-default-features --target-dir target)
cargo build --release --manifest-path "$root/Cargo.toml" --target-dir "$target"

# The test plays a copy, so the working tree may be rebuilt meanwhile.
build=$(git hash-object "$target/release/pbrain-pentad")
new=$target/sprt/pbrain-${build:0:10}
[[ -e $new ]] || cp "$target/release/pbrain-pentad" "$new"
options=$(printf '%s\n' "$@" | git hash-object --stdin)

exec "$target/release/pentad" match \
    --sprt 0,20 --turn-ms 50 --concurrency "$(getconf _NPROCESSORS_ONLN)" \
    --out "$new-vs-$commit-${options:0:6}" "$@" \
    --engine "$new" --name "working tree" \
    --engine "$base/target/release/pbrain-pentad" --name "$commit"
