#!/usr/bin/env bash
# No package: lints the WebAssembly module, and so checks that the study layer compiles for it
# shellcheck source=shared/common.sh
source "$(dirname "$0")/shared/common.sh"

cargo_for wasm32-unknown-unknown clippy --package pentad-wasm --all-features -- -D warnings
