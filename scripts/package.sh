#!/usr/bin/env bash
# Builds what users download, in dist/. Each job is a script in scripts/package/.
#
#   scripts/package.sh        the archives for Windows and Linux
#   scripts/package.sh JOB    one job; --help lists them
#
# PROFILE=quick builds in a fraction of the time, for trying a package.
set -euo pipefail
jobs=$(dirname "$0")/package

usage() {
    echo "usage: scripts/package.sh [JOB]"
    for job in "$jobs"/*.sh; do
        printf '  %-16s%s\n' "$(basename "$job" .sh)" "$(sed -n '2s/^# //p' "$job")"
    done
}

if (($# == 0)); then
    for job in windows windows-board linux; do
        bash "$jobs/$job.sh"
    done
elif [[ $1 == --help ]]; then
    usage
elif [[ -f $jobs/$1.sh ]]; then
    exec bash "$jobs/$1.sh" "${@:2}"
else
    echo "package.sh: there is no job named $1" >&2
    usage >&2
    exit 2
fi
