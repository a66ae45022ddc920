#!/usr/bin/env bash
# Checks the Windows package under Wine, and that it searches exactly as a Linux build does.
#
#   scripts/check-wine.sh [ZIP [LINUX_ENGINE]]
#
# The defaults are what scripts/package.sh builds.
set -euo pipefail

fail() {
    echo "check-wine.sh: $*" >&2
    exit 1
}

for tool in wine wineserver unzip x86_64-w64-mingw32-objdump; do
    command -v $tool >/dev/null || fail "$tool is missing (Debian: wine, unzip, mingw-w64)"
done
root=$(realpath "$(dirname "$0")/..")
zip=${1:-$root/dist/pentad-$(cd "$root" && cargo pkgid | sed 's/.*[#@]//').zip}
linux=$(realpath -m "${2:-${CARGO_TARGET_DIR:-$root/target}/release/pbrain-pentad}")
for file in "$zip" "$linux"; do
    [[ -f $file ]] || fail "$file is missing: run scripts/package.sh"
done

scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
unset DISPLAY RUST_LOG
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$scratch"' EXIT

# An awkward folder, which is not the working directory.
folder="$scratch/piškvorky 五子棋"
exe=$folder/pbrain-pentad64.exe
unzip -q "$zip" -d "$folder"
cd "$scratch"

# Debian's wrapper writes advice to standard error, so that is shown only after a failure.
under_wine() {
    timeout 120 wine "$@" 2>stderr || fail "wine $* exited with status $?: $(cat stderr)"
}

same() {
    diff <(echo "$2") <(echo "$3") || fail "$1: expected (<) and got (>) differ"
    echo "ok: $1"
}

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

same "the archive's files" "pbrain-pentad64.exe pentad.txt" "$(cd "$folder" && echo *)"

imports=$(x86_64-w64-mingw32-objdump -p "$exe" | sed -n 's/.*DLL Name: //p')
system='(advapi32|api-ms-win-.*|bcrypt(primitives)?|kernel32|msvcrt|ntdll|userenv|ws2_32)\.dll'
same "system DLLs only" "$imports" "$(grep -Eix "$system" <<<"$imports")"

mkdir "$WINEPREFIX"
wineserver --persistent
under_wine wineboot --init >/dev/null

same "the version" "$("$linux" --version)" "$(under_wine "$exe" --version)"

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
