#!/usr/bin/env bash
# Builds the release archives in dist/.
#
#   scripts/package.sh            both archives
#   scripts/package.sh windows    dist/pentad-VERSION.zip, for Piskvork and Gomocup
#   scripts/package.sh linux      dist/pentad-VERSION-linux-ARCH.tar.gz, with both programs
#   scripts/package.sh check      no archive: check that every target compiles for Windows
#   scripts/package.sh check-wasm no archive: check that the study layer compiles for WebAssembly
set -euo pipefail
cd "$(dirname "$0")/.."

# This outranks RUSTFLAGS and every Cargo configuration, so no target-cpu=native gets in.
export CARGO_ENCODED_RUSTFLAGS=
builds=$(realpath -m "${CARGO_TARGET_DIR:-target}")

fail() {
    printf 'package.sh: %s\n' "$@" >&2
    exit 1
}

need() {
    command -v "$1" >/dev/null || fail "$1 is missing: install $2"
}

# Sets `rust_src` to the source of this compiler's standard library, to build for the target $1.
find_rust_src() {
    local release prefix
    release=$(rustc --version | cut -d' ' -f2)
    rust_src=$(rustc --print sysroot)/lib/rustlib/src/rust/library
    [[ -d $rust_src ]] && return
    prefix=$builds/rust-src-$release
    rust_src=$prefix/lib/rustlib/src/rust/library
    [[ -d $rust_src ]] && return
    command -v micromamba >/dev/null || fail \
        "Rust's standard library for $1 is missing. Do one of these:" \
        "  rustup target add $1" \
        "  rustup component add rust-src" \
        "  install micromamba, with which this script fetches rust-src $release"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "rust-src=$release"
}

# Runs Cargo for Windows, and sets `windows` to the target that it used.
cargo_for_windows() {
    need x86_64-w64-mingw32-gcc "MinGW (Debian: gcc-mingw-w64-x86-64)"
    windows=x86_64-pc-windows-gnu
    if [[ -d $(rustc --print target-libdir --target $windows) ]]; then
        cargo "$@" --locked --target $windows
        return
    fi
    # Built from source, the library may as well be the one that runs on Windows 7 and Wine 8.
    find_rust_src $windows
    windows=x86_64-win7-windows-gnu
    local startup=$builds/$windows/startup object
    mkdir -p "$startup"
    for object in rsbegin rsend; do
        RUSTC_BOOTSTRAP=1 rustc --target $windows --emit=obj -O -Awarnings \
            -o "$startup/$object.o" "$rust_src/rtstartup/$object.rs"
    done
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$rust_src \
        CARGO_ENCODED_RUSTFLAGS=-Lnative=$startup \
        cargo "$@" --locked --target $windows -Zbuild-std=std,panic_unwind \
        --config "target.$windows.linker='x86_64-w64-mingw32-gcc'"
}

check_wasm() {
    local target=wasm32-unknown-unknown
    local check=(cargo check --locked --lib --no-default-features --features study --target "$target")
    if [[ -d $(rustc --print target-libdir --target $target) ]]; then
        "${check[@]}"
        return
    fi
    find_rust_src $target
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$rust_src "${check[@]}" -Zbuild-std=std,panic_abort
}

package_windows() {
    need zip zip
    cargo_for_windows build --release --no-default-features --bin pbrain-pentad
    local files=$stage/windows archive=dist/$name.zip
    mkdir -p "$files" dist
    # Gomocup looks for pbrain-*.exe at the top level, and prefers a name with 64 in it.
    cp "$builds/$windows/release/pbrain-pentad.exe" "$files/pbrain-pentad64.exe"
    cat scripts/pentad.txt LICENSE | sed "s/@VERSION@/$version/; s/\$/\r/" >"$files/pentad.txt"
    rm -f "$archive"
    zip --quiet -9 -X --junk-paths "$archive" "$files"/*
    echo "$archive"
}

package_linux() {
    [[ $(uname) == Linux ]] || fail "the Linux archive must be built on Linux"
    cargo build --locked --release --bins
    local archive
    archive=dist/$name-linux-$(uname -m).tar.gz
    mkdir -p "$stage/$name" dist
    cp -r "$builds"/release/{pbrain-pentad,pentad} README.md CHANGELOG.md LICENSE docs "$stage/$name"
    tar --create --gzip --owner=0 --group=0 --file "$archive" --directory "$stage" "$name"
    echo "$archive"
}

need cargo Rust
version=$(cargo pkgid | sed 's/.*[#@]//')
name=pentad-$version
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

case "$*" in
    "") package_windows; package_linux ;;
    windows) package_windows ;;
    linux) package_linux ;;
    check) cargo_for_windows check --release --all-targets ;;
    check-wasm) check_wasm ;;
    *) fail "usage: scripts/package.sh [windows | linux | check | check-wasm]" ;;
esac
