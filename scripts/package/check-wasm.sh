#!/usr/bin/env bash
# No package: checks that the study layer compiles for WebAssembly
# shellcheck source=shared/common.sh
source "$(dirname "$0")/shared/common.sh"

cargo_for wasm32-unknown-unknown check --lib --no-default-features --features study
