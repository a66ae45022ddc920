#!/usr/bin/env bash
# Checks the Windows package under Wine, and that it searches exactly as a Linux build does.
#
#   scripts/check-wine.sh [ZIP [LINUX_ENGINE]]
#
# The defaults are what scripts/package.sh builds. Paths start from the repository's root.
# shellcheck source=package/shared/common.sh
source "$(dirname "$0")/package/shared/common.sh"
# shellcheck source=package/shared/wine.sh
source scripts/package/shared/wine.sh

unset DISPLAY
install_zip "${1:-dist/pentad-$version.zip}" pbrain-pentad64.exe "${2:-$builds/release/pbrain-pentad}"

# A search of MOVES, given as x,y, under RULE on a board of SIZE.
search() {
    local rule=$1 size=$2
    shift 2
    printf '%s\r\n' "START $size" "INFO rule $rule" "INFO max_node 50000" "INFO seed 1" BOARD
    while (($#)); do
        printf '%s,%s\r\n' "$1" $((1 + $# % 2))
        shift
    done
    printf 'DONE\r\n'
}

without_times() {
    sed -E 's/ nps [0-9]+ time [0-9]+//'
}

for game in "0 20 3,3 4,4 5,3 4,3" "1 15 7,7 8,8 9,6 10,10 6,9" "4 15 7,7 7,6 9,8 10,5 5,9 8,8" \
    "9 15 2,7 3,8 4,6 5,5"; do
    read -ra words <<<"$game"
    expected=$(search "${words[@]}" | "$linux" | without_times)
    [[ $expected == *" nodes "* ]] || fail "no search under rule ${words[0]}: $expected"
    actual=$(search "${words[@]}" | under_wine "$exe" | without_times)
    same "the same lines, scores and nodes as on Linux under rule ${words[0]}" "$expected" "$actual"
done

printf '\xEF\xBB\xBFLevel = 1\r\nlevle = 2\r\n' >"$folder/pentad.cfg"
same "pentad.cfg as Notepad saves it" \
    $'OK\nMESSAGE pentad.cfg line 2 is ignored: there is no setting "levle"\n7,7' \
    "$(printf 'START 15\r\nBEGIN\r\nEND\r\n' | under_wine "$exe")"
