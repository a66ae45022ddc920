#!/usr/bin/env bash
# Spreads a match over cores or machines with GNU parallel, and merges it into DIR/merged.
# It runs the pentad on PATH, or the one that PENTAD names.
set -euo pipefail

usage() {
    echo "usage: $0 SHARDS DIR [options of parallel] -- options of pentad match" >&2
    exit 2
}

[[ $# -gt 3 && $1 =~ ^[1-9][0-9]*$ ]] || usage
count=$1 folder=$2 pentad=${PENTAD:-pentad}
shift 2

parallel=(parallel --halt "soon,fail=1")
while [[ $1 != -- ]]; do
    if [[ $1 == -S* || $1 == --sshlogin* || $1 == --slf* ]]; then
        remote=yes
    fi
    parallel+=("$1")
    shift
    [[ $# -gt 1 ]] || usage
done
shift
[[ -z ${remote:-} ]] || parallel+=(--return "$folder/shard-{#}")

shards=() folders=()
for ((shard = 1; shard <= count; shard++)); do
    shards+=("$shard/$count")
    folders+=("$folder/shard-$shard")
done

# Each option goes in as an input of its own, which parallel quotes and does not interpret.
inputs=(::: "${shards[@]}")
for option in "$@"; do
    inputs+=(::: "$option")
done

command="$(printf '%q match --out %q' "$pentad" "$folder/shard-"){#} --shard {}"
"${parallel[@]}" "$command" "${inputs[@]}" >/dev/null
exec "$pentad" report "${folders[@]}" --out "$folder/merged"
