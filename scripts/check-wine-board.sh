#!/usr/bin/env bash
# Checks the zip with pentad.exe under Wine: its commands, and the board after a double click.
#
#   xvfb-run scripts/check-wine-board.sh [ZIP [LINUX_TOOLBOX]]
#
# The defaults are what scripts/package.sh builds. Paths start from the repository's root.
# shellcheck source=package/shared/common.sh
source "$(dirname "$0")/package/shared/common.sh"
# shellcheck source=package/shared/wine.sh
source scripts/package/shared/wine.sh

need curl curl
[[ -n ${DISPLAY:-} ]] || fail "a console window needs a display: start this with xvfb-run"
install_zip "${1:-dist/pentad-$version-windows-x86_64.zip}" pentad.exe "${2:-$builds/release/pentad}" fluent-bundle.LICENSE.txt

signature() {
    "$@" bench --nodes 5000 | grep signature
}
same "the bench's signature" "$(signature "$linux")" "$(signature under_wine "$exe")"

"$linux" convert h8 i9 g7 linux.png >/dev/null
under_wine "$exe" convert h8 i9 g7 "图 1.png" >/dev/null
same "a diagram" "$(cksum <linux.png)" "$(cksum <"图 1.png")"

# In place of a browser, this notes the address that it is given.
printf '#!/bin/sh\necho "$@" >"%s/opened"\n' "$stage" >browser
chmod +x browser
under_wine reg add 'HKCU\Software\Wine\WineBrowser' /v Browsers /d "$stage/browser" >/dev/null

# Starts the program in a console of its own, as the file manager does, and waits for the browser.
double_click() {
    rm -f opened
    under_wine start /unix "$exe" "$@" </dev/null >/dev/null
    timeout 120 sh -c 'until [ -s opened ]; do sleep 0.2; done' || fail "no browser was started"
}

double_click
board=$(curl --silent --fail --location --output page --write-out '%{url_effective}' "$(cat opened)")
same "a double click opens the board" 1 "$(grep -c 'id="board"' page)"

echo "h8 i9 g7" >"对局 1.txt"
double_click "Z:$stage/对局 1.txt"
id=$(sed 's/.*#id=//' opened)
view=$(curl --silent --fail --data "{\"ask\":\"visit\",\"address\":{\"id\":\"$id\"}}" "${board}ask")
same "a dropped file opens on that board" h8i9g7 "$(sed -E 's/.*"moves":"([^"]*)".*/\1/' <<<"$view")"
