#!/usr/bin/env bash
# Builds the wheel, installs it in an environment of its own, and lints and tests the package.
# The tests compare its answers with those of the toolbox that `cargo test` builds.
set -euo pipefail
cd "$(dirname "$0")/.."

environment=$(mktemp -d)
trap 'rm -rf "$environment"' EXIT
python3 -m venv "$environment"
PATH=$environment/bin:$PATH
pip() {
    command pip --quiet --disable-pip-version-check "$@"
}

pip install maturin
wheel=$(scripts/package.sh wheel | tail -n 1)
pip install "${wheel}[test]"
ruff format --check
ruff check
mypy
(cd "$environment" && python -m mypy.stubtest pentad._native)
pytest --quiet
