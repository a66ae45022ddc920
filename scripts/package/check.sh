#!/usr/bin/env bash
# No package: checks that every target compiles for Windows
# shellcheck source=shared/common.sh
source "$(dirname "$0")/shared/common.sh"

cargo_for x86_64-pc-windows-gnu check --all-targets
