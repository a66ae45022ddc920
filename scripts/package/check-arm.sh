#!/usr/bin/env bash
# No package: tests the NEON lanes and the bench's signature under qemu-user
# shellcheck source=shared/common.sh
source "$(dirname "$0")/shared/common.sh"

need qemu-aarch64 qemu-user
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER=qemu-aarch64
export QEMU_LD_PREFIX=${QEMU_LD_PREFIX:-/usr/aarch64-linux-gnu}
profile=${PROFILE:-dev}
cargo_for aarch64-unknown-linux-gnu test --lib --no-default-features -- \
    machine:: bench:: every_instruction_set
