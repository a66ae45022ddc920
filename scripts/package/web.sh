#!/usr/bin/env bash
# dist/web: the board as a static site
# shellcheck source=shared/common.sh
source "$(dirname "$0")/shared/common.sh"
# shellcheck source=shared/wasm.sh
source scripts/package/shared/wasm.sh

need sha256sum "GNU coreutils"
need xz "XZ Utils"
site=$stage/site
mkdir "$site"

# The page's files keep their paths below src/, so that imports read the same.
cp -R src/web LICENSE "$site"
build_wasm "$site/web/site/engine"
copy_engine_files "$site/web/site/engine"
xz --keep --check=crc32 --lzma2=preset=6,pb=0 "$site"/web/site/engine/*.{wasm,proof}
# Weights are numbers of two bytes.
xz --keep --check=crc32 --lzma2=preset=6,lc=1,lp=1,pb=1 "$site"/web/site/engine/*.weights
echo 'export * from "../site/shell.js";' >"$site/web/board/shell.js"
sed -e '/<title>/r src/web/site/head.html' -e 's|web/board/main.js|web/site/start.js|' \
    src/web/board/index.html >"$site/index.html"
rm "$site"/web/{games.js,viewer.js,viewer.css,site/workers/service-worker.js}
find "$site/web" \( -name '*.rs' -o -name '*.ts' -o -name '*.html' -o -name tsconfig.json \) -delete

# A first visit takes the page's text files in one, with a zero byte after each.
(cd "$site" && find web -name '*.js' -o -name '*.ftl' | grep -v xz-decompress | LC_ALL=C sort |
    while read -r file; do cat "$file" && printf '\0'; done | xz --check=crc32 >page.xz)

(cd "$site" && find -- * -type f ! -name '*LICENSE*' ! -name 'xz-decompress*' | LC_ALL=C sort |
    xargs sha256sum) >"$stage/sums"
sed -e "/^@SUMS@$/{r $stage/sums" -e 'd;}' src/web/site/workers/service-worker.js \
    >"$site/service-worker.js"

rm -rf dist/web
mkdir -p dist
mv "$site" dist/web
echo dist/web
