#!/usr/bin/env bash
# dist/pentad-VERSION.zip: the engine for Piskvork and Gomocup
# shellcheck source=shared/common.sh
source "$(dirname "$0")/shared/common.sh"
# shellcheck source=shared/zip.sh
source scripts/package/shared/zip.sh

cargo_for x86_64-pc-windows-gnu build --no-default-features --bin pbrain-pentad
# Gomocup looks for pbrain-*.exe at the top level, and prefers a name with 64 in it.
cp "$built/pbrain-pentad.exe" "$stage/pbrain-pentad64.exe"
zip_stage "dist/pentad-$version.zip" scripts/package/windows.txt
