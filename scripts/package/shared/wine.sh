# Trying a zip under Wine, in a prefix of its own.
# shellcheck shell=bash disable=SC2154 # The variables of common.sh.

need wine "Wine (Debian: wine, wine64)"
need unzip unzip
need x86_64-w64-mingw32-objdump "MinGW (Debian: gcc-mingw-w64-x86-64)"

# Debian's wrapper writes advice to standard error, so that is shown only after a failure.
under_wine() {
    timeout 120 wine "$@" 2>stderr || fail "wine $* exited with status $?: $(cat stderr)"
}

# same WHAT EXPECTED ACTUAL
same() {
    diff <(echo "$2") <(echo "$3") || fail "$1: expected (<) and got (>) differ"
    echo "ok: $1"
}

# install_zip ZIP PROGRAM LINUX_PROGRAM [OTHER_FILE] checks the archive, and sets `folder`, `exe` and `linux`.
install_zip() {
    local file imports system
    for file in "$1" "$3"; do
        [[ -f $file ]] || fail "$file is missing: run scripts/package.sh"
    done
    # An awkward folder, which is not the working directory.
    folder="$stage/piškvorky 五子棋"
    exe=$folder/$2
    linux=$(realpath "$3")
    export WINEPREFIX=$stage/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
    unset RUST_LOG
    unzip -q "$1" -d "$folder"
    cd "$stage" || exit
    same "the archive's files" "${4:+$4 }$2 pentad.txt" "$(cd "$folder" && echo *)"

    imports=$(x86_64-w64-mingw32-objdump -p "$exe" | sed -n 's/.*DLL Name: //p')
    system='advapi32|api-ms-win-.*|bcrypt(primitives)?|combase|kernel32|msvcrt|ntdll|oleaut32|pdh'
    system+='|powrprof|psapi|rpcrt4|shell32|userenv|ws2_32'
    same "system DLLs only" "$imports" "$(grep -Eix "($system)\.dll" <<<"$imports")"

    mkdir "$WINEPREFIX"
    trap 'wineserver --kill || true; wineserver --wait; rm -rf "$stage"' EXIT
    wineserver --persistent
    under_wine wineboot --init >/dev/null
    same "the version" "$("$linux" --version)" "$(under_wine "$exe" --version)"
}
