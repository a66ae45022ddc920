#!/usr/bin/env bash
# Builds Pentad and plays a short match: against ENGINE, or against its own level 3.
#
# Usage: scripts/match.sh [ENGINE] [options of pentad match]
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
target=${CARGO_TARGET_DIR:-$root/target}
cargo build --release --manifest-path "$root/Cargo.toml" --target-dir "$target"

opponent=(--engine "$target/release/pbrain-pentad" --info level=3)
if [[ $# -gt 0 && $1 != -* ]]; then
    opponent=(--engine "$1")
    shift
fi

out=()
if [[ " $* " != *" --out"[\ =]* ]]; then
    out=(--out "$target/matches/$(date +%Y%m%d-%H%M%S)-$$")
fi

exec "$target/release/pentad" match --engine "$target/release/pbrain-pentad" "${opponent[@]}" \
    --games 20 --turn-ms 100 ${out[@]+"${out[@]}"} "$@"
