#!/usr/bin/env bash
# dist/pentad-VERSION.zip: the engine for Piskvork and Gomocup
# shellcheck source=shared/common.sh
source "$(dirname "$0")/shared/common.sh"

need zip zip
cargo_for x86_64-pc-windows-gnu build --no-default-features --bin pbrain-pentad
# Gomocup looks for pbrain-*.exe at the top level, and prefers a name with 64 in it.
cp "$built/pbrain-pentad.exe" "$stage/pbrain-pentad64.exe"
cat scripts/pentad.txt LICENSE | sed "s/@VERSION@/$version/; s/\$/\r/" >"$stage/pentad.txt"
archive=dist/pentad-$version.zip
mkdir -p dist
rm -f "$archive"
zip --quiet -9 -X --junk-paths "$archive" "$stage"/*
echo "$archive"
