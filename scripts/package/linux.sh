#!/usr/bin/env bash
# dist/pentad-VERSION-linux-ARCH.tar.gz: both programs, for this machine's processor
# shellcheck source=shared/common.sh
source "$(dirname "$0")/shared/common.sh"

[[ $(uname) == Linux ]] || fail "the Linux archive must be built on Linux"
cargo build --locked --profile "$profile" --bins
name=pentad-$version
archive=dist/$name-linux-$(uname -m).tar.gz
mkdir -p "$stage/$name" dist
cp -r "$builds/$profile"/{pbrain-pentad,pentad} README.md CHANGELOG.md LICENSE docs \
    src/web/vendor/fluent-bundle.LICENSE.txt "$stage/$name"
tar --create --gzip --owner=0 --group=0 --file "$archive" --directory "$stage" "$name"
echo "$archive"
