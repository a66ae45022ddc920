# The zips for Windows.
# shellcheck shell=bash disable=SC2154 # The variables of common.sh.

need zip zip

# zip_stage ARCHIVE NOTE packs the staged programs, with the note and the licence for Notepad.
zip_stage() {
    cat "$2" LICENSE | sed "s/@VERSION@/$version/; s/\$/\r/" >"$stage/pentad.txt"
    mkdir -p dist
    rm -f "$1"
    zip --quiet -9 -X --junk-paths "$1" "$stage"/*
    echo "$1"
}
