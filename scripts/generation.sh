#!/usr/bin/env bash
# Runs one generation of learning for a rule: play, train, match, and accept or reject.
# Accepted weights replace the built-in ones. The same command resumes an interrupted generation.
#
# Usage: scripts/generation.sh RULE DIR [GAMES [NODES]]
set -euo pipefail

[[ $# -ge 2 ]] || { echo "usage: $0 RULE DIR [GAMES [NODES]]" >&2; exit 2; }
rule=$1 folder=$2/$1 games=${3:-20000} nodes=${4:-2000}
cores=${CORES:-$(getconf _NPROCESSORS_ONLN)}
match_games=${MATCH_GAMES:-1000}
generations_to_learn_from=3

command -v jq >/dev/null || { echo "error: jq is missing" >&2; exit 2; }
root=$(cd "$(dirname "$0")/.." && pwd)
built_in=$root/src/eval/weights/$rule.weights
[[ -f $built_in ]] || { echo "error: RULE is freestyle, standard, renju or caro" >&2; exit 2; }
programs=${PROGRAMS:-${CARGO_TARGET_DIR:-$root/target}/release}
[[ -n ${PROGRAMS:-} ]] || cargo build --release --manifest-path "$root/Cargo.toml"
pentad=$programs/pentad

number=1
while [[ -f $folder/$number/verdict ]]; do ((number++)); done
here=$folder/$number
mkdir -p "$here"
[[ -f $here/incumbent.weights ]] || cp "$built_in" "$here/incumbent.weights"
# Seeds follow from the weights, so that no two generations repeat each other's openings.
seed=$(($(cksum <"$here/incumbent.weights" | cut -d' ' -f1) + 2 * number))

# Plays COUNT games of a RULE on a board of SIZE, as one shard on each core.
play() {
    local count=$1 rule=$2 size=$3 shard players=()
    echo "Generation $number: $count games of $rule $size"
    for ((shard = 1; shard <= cores; shard++)); do
        "$pentad" selfplay --rule "$rule" --size "$size" --games "$count" --nodes "$nodes" \
            --seed "$seed" --weights "$here/incumbent.weights" --shard "$shard/$cores" \
            --out "$here/$rule-$size-$shard.games" &
        players+=($!)
    done
    # Background jobs ignore Ctrl-C.
    trap 'kill "${players[@]}"; exit 1' INT TERM
    for player in "${players[@]}"; do wait "$player"; done
    trap - INT TERM
}

if [[ $rule == freestyle ]]; then
    play $((games * 2 / 3)) "$rule" 15
    ((seed++))
    play $((games / 3)) "$rule" 20
else
    play "$games" "$rule" 15
fi

recent=()
for ((past = number; past > 0 && past > number - generations_to_learn_from; past--)); do
    recent+=("$folder/$past"/*.games)
done
[[ -f $here/loss.svg ]] || "$pentad" train "${recent[@]}" --from "$here/incumbent.weights" \
    --out "$here/challenger.weights" --plot "$here/loss.svg"

[[ -s $here/openings.txt ]] || "$pentad" openings --rule "$rule" --count $((match_games / 2)) \
    --nodes "$nodes" --seed $((seed + 1)) >"$here/openings.txt"
result=$("$pentad" match --rule "$rule" --openings "$here/openings.txt" --games "$match_games" \
    --nodes "$nodes" --draw-at 150 --concurrency "$cores" --out "$here/match" --json \
    --engine "$programs/pbrain-pentad" --name challenger --info "weights=$here/challenger.weights" \
    --engine "$programs/pbrain-pentad" --name incumbent --info "weights=$here/incumbent.weights")
"$pentad" report "$here/match"

if jq --exit-status '.pairings[0].score > 0.5' <<<"$result" >/dev/null; then
    cp "$here/challenger.weights" "$built_in"
    echo "Accepted: rebuild, and commit $built_in" | tee "$here/verdict"
else
    echo "Rejected: the next generation learns from these games too" | tee "$here/verdict"
fi
