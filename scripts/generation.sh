#!/usr/bin/env bash
# Runs one generation of learning: play, train, match, and accept or reject each rule's weights.
# Accepted weights replace the built-in ones. The same command resumes an interrupted generation.
#
# Usage: scripts/generation.sh DIR [GAMES [NODES]] [options of GNU parallel]
set -euo pipefail

[[ $# -ge 1 && $1 != -* ]] ||
    { echo "usage: $0 DIR [GAMES [NODES]] [options of GNU parallel]" >&2; exit 2; }
folder=$1 games=25000 nodes=2000
shift
[[ ${1:--} == -* ]] || { games=$1; shift; }
[[ ${1:--} == -* ]] || { nodes=$1; shift; }
parallel_options=("$@")
cores=${CORES:-$(getconf _NPROCESSORS_ONLN)}
match_games=${MATCH_GAMES:-6000}
sprt=${SPRT:-0,15}
# A shard is the most that the loss of a remote machine costs.
games_per_shard=500
rules=(freestyle standard renju caro)
leagues=(freestyle-15 freestyle-20 standard-15 renju-15 caro-15)
generations_to_learn_from=3

for tool in jq parallel; do
    command -v "$tool" >/dev/null || { echo "error: $tool is missing" >&2; exit 2; }
done
root=$(cd "$(dirname "$0")/.." && pwd)
built_in=$root/src/eval/weights
programs=${PROGRAMS:-${CARGO_TARGET_DIR:-$root/target}/release}
[[ -n ${PROGRAMS:-} ]] || cargo build --release --manifest-path "$root/Cargo.toml"
pentad=$(cd "$programs" && pwd)/pentad
player=$pentad
if [[ " $*" =~ \ (-S|--sshlogin|--slf) ]]; then
    player=${PENTAD:-pentad}
    parallel_options+=(--workdir . --transferfile 'incumbent/{1}.weights' --return '{1}-{2}-{4}.games')
else
    parallel_options=(--jobs "$cores" "$@")
fi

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

# Plays every league's games in shards, on all cores of all machines.
play() {
    local shards=$(((games + games_per_shard - 1) / games_per_shard)) shard league
    echo "Generation $number: $games games in each of ${leagues[*]}"
    for ((shard = 1; shard <= shards; shard++)); do
        for league in "${leagues[@]}"; do
            echo "${league%-*} ${league#*-} $(seed_for "$league") $shard"
        done
    done >"$here/shards"
    # The job log keeps finished shards from being played again.
    cd "$here"
    parallel --colsep ' ' --arg-file shards --joblog shards.log --resume-failed --halt soon,fail=1 \
        "${parallel_options[@]}" "$(printf %q "$player")" selfplay --rule '{1}' --size '{2}' \
        --seed '{3}' --shard "{4}/$shards" --games "$games" --nodes "$nodes" \
        --weights 'incumbent/{1}.weights' --out '{1}-{2}-{4}.games'
    cd - >/dev/null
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
    [[ -f $plot ]] || "$pentad" train "${recent[@]}" --from "${starts[@]}" \
        --out "$here/challenger" --plot "$plot"
}

# Plays a rule's challenger against its incumbent, and builds it in if it passes the sequential test.
judge() {
    local rule=$1 openings=$here/$1.openings result
    local challenger=$here/challenger/$1.weights incumbent=$here/incumbent/$1.weights
    [[ -s $openings ]] || "$pentad" openings --rule "$rule" --count $((match_games / 2)) \
        --nodes 500 --seed "$(seed_for "$rule")" >"$openings.part"
    [[ -s $openings ]] || mv "$openings.part" "$openings"
    result=$("$pentad" match --rule "$rule" --openings "$openings" --games "$match_games" \
        --sprt "$sprt" --nodes "$nodes" --draw-at 150 --concurrency "$cores" --out "$here/$rule" --json \
        --engine "$programs/pbrain-pentad" --name challenger --info "weights=$challenger" \
        --engine "$programs/pbrain-pentad" --name incumbent --info "weights=$incumbent")
    "$pentad" report "$here/$rule" --sprt "$sprt"
    if jq --exit-status '.sprt.accepted == "H1"' <<<"$result" >/dev/null; then
        cp "$challenger" "$built_in"
        verdicts+=("Accepted $rule: rebuild, and commit $built_in/$rule.weights")
    else
        verdicts+=("Rejected $rule: the next generation learns from these games too")
    fi
}

verdicts=()
play
train freestyle standard renju
# Caro's lines differ too much: it measures weaker with the others' layouts.
train caro
for rule in "${rules[@]}"; do judge "$rule"; done
printf '%s\n' "${verdicts[@]}" | tee "$here/verdicts"
