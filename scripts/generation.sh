#!/usr/bin/env bash
# Runs one generation of learning: play, train, match, and accept or reject each rule's weights.
# Accepted weights replace the built-in ones. The same command resumes an interrupted generation.
#
# Usage: scripts/generation.sh DIR [GAMES [NODES]]
set -euo pipefail

[[ $# -ge 1 ]] || { echo "usage: $0 DIR [GAMES [NODES]]" >&2; exit 2; }
folder=$1 games=${2:-10000} nodes=${3:-1000}
cores=${CORES:-$(getconf _NPROCESSORS_ONLN)}
match_games=${MATCH_GAMES:-1000}
rules=(freestyle standard renju caro)
leagues=(freestyle-15 freestyle-20 standard-15 renju-15 caro-15)
generations_to_learn_from=3

command -v jq >/dev/null || { echo "error: jq is missing" >&2; exit 2; }
root=$(cd "$(dirname "$0")/.." && pwd)
built_in=$root/src/eval/weights
programs=${PROGRAMS:-${CARGO_TARGET_DIR:-$root/target}/release}
[[ -n ${PROGRAMS:-} ]] || cargo build --release --manifest-path "$root/Cargo.toml"
pentad=$programs/pentad

number=1
while [[ -f $folder/$number/verdicts ]]; do ((number++)); done
here=$folder/$number
mkdir -p "$here/incumbent"
for rule in "${rules[@]}"; do
    [[ -f $here/incumbent/$rule.weights ]] || cp "$built_in/$rule.weights" "$here/incumbent"
done

# Seeds follow from the weights, so that no two generations repeat each other's openings.
seed_for() {
    cat "$here"/incumbent/*.weights - <<<"$number $1" | cksum | cut -d' ' -f1
}

# Plays a league's games, as one shard on each core.
play() {
    local league=$1 rule=${1%-*} size=${1#*-} shard players=()
    echo "Generation $number: $games games of $rule $size"
    for ((shard = 1; shard <= cores; shard++)); do
        "$pentad" selfplay --rule "$rule" --size "$size" --games "$games" --nodes "$nodes" \
            --seed "$(seed_for "$league")" --weights "$here/incumbent/$rule.weights" \
            --shard "$shard/$cores" --out "$here/$league-$shard.games" &
        players+=($!)
    done
    # Background jobs ignore Ctrl-C.
    trap 'kill "${players[@]}"; exit 1' INT TERM
    for player in "${players[@]}"; do wait "$player"; done
    trap - INT TERM
}

# Trains the given rules together.
train() {
    local plot=$here/$1-loss.svg rule past recent=() starts=()
    for rule in "$@"; do
        starts+=("$here/incumbent/$rule.weights")
        for ((past = number; past > 0 && past > number - generations_to_learn_from; past--)); do
            recent+=("$folder/$past/$rule"-*.games)
        done
    done
    [[ -f $plot ]] ||
        "$pentad" train "${recent[@]}" --from "${starts[@]}" --out "$here/challenger" --plot "$plot"
}

# Plays a rule's challenger against its incumbent, and builds in the winner.
judge() {
    local rule=$1 openings=$here/$1.openings result
    local challenger=$here/challenger/$1.weights incumbent=$here/incumbent/$1.weights
    [[ -s $openings ]] || "$pentad" openings --rule "$rule" --count $((match_games / 2)) \
        --nodes "$nodes" --seed "$(seed_for "$rule")" >"$openings"
    result=$("$pentad" match --rule "$rule" --openings "$openings" --games "$match_games" \
        --nodes "$nodes" --draw-at 150 --concurrency "$cores" --out "$here/$rule" --json \
        --engine "$programs/pbrain-pentad" --name challenger --info "weights=$challenger" \
        --engine "$programs/pbrain-pentad" --name incumbent --info "weights=$incumbent")
    "$pentad" report "$here/$rule"
    if jq --exit-status '.pairings[0].score > 0.5' <<<"$result" >/dev/null; then
        cp "$challenger" "$built_in"
        verdicts+=("Accepted $rule: rebuild, and commit $built_in/$rule.weights")
    else
        verdicts+=("Rejected $rule: the next generation learns from these games too")
    fi
}

verdicts=()
for league in "${leagues[@]}"; do play "$league"; done
train freestyle standard renju
# Caro's lines differ too much: it measures weaker with the others' layouts.
train caro
for rule in "${rules[@]}"; do judge "$rule"; done
printf '%s\n' "${verdicts[@]}" | tee "$here/verdicts"
