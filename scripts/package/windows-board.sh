#!/usr/bin/env bash
# dist/pentad-VERSION-windows-x86_64.zip: pentad.exe, which opens the board on a double click
# shellcheck source=shared/common.sh
source "$(dirname "$0")/shared/common.sh"
# shellcheck source=shared/zip.sh
source scripts/package/shared/zip.sh

cargo_for x86_64-pc-windows-gnu build --bin pentad
cp "$built/pentad.exe" src/web/vendor/fluent-bundle.LICENSE.txt "$stage"
zip_stage "dist/pentad-$version-windows-x86_64.zip" scripts/package/windows-board.txt
