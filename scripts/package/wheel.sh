#!/usr/bin/env bash
# dist/pentad-VERSION-*.whl: the Python package, for this platform
# shellcheck source=shared/common.sh
source "$(dirname "$0")/shared/common.sh"

need maturin "maturin, as with: pip install maturin"
maturin build --profile "$profile" --out "$stage" >&2
wheel=$(basename "$stage"/*.whl)
mkdir -p dist
mv "$stage/$wheel" dist
echo "dist/$wheel"
