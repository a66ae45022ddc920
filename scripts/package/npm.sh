#!/usr/bin/env bash
# dist/pentad-VERSION.tgz: the npm package, for Node and browsers
# shellcheck source=shared/common.sh
source "$(dirname "$0")/shared/common.sh"
# shellcheck source=shared/wasm.sh
source scripts/package/shared/wasm.sh

need npm Node.js
# It stays in the checkout, where the type checker needs it.
engine=bindings/npm/engine
rm -rf $engine
build_wasm $engine --no-default-features --features library >&2
copy_engine_files $engine

cp -R bindings/npm/{package.json,src,engine} LICENSE "$stage"
cp docs/npm.md "$stage/README.md"
(cd "$stage" && npm pkg set "version=$version" && npm pack --silent >&2)
mkdir -p dist
mv "$stage/pentad-$version.tgz" dist
echo "dist/pentad-$version.tgz"
