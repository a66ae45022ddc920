# Cargo for any target. Where rustup has no standard library for it, that is built from source.
# shellcheck shell=bash disable=SC2034,SC2154 # The variables of common.sh, and one for the jobs.

# This outranks RUSTFLAGS and every Cargo configuration, so no target-cpu=native gets in.
export CARGO_ENCODED_RUSTFLAGS=

# Prints the folder of this compiler's standard library as source, which the target $1 needs.
rust_src() {
    local release prefix library=lib/rustlib/src/rust/library
    release=$(rustc --version | cut -d' ' -f2)
    prefix=$(rustc --print sysroot)
    [[ -d $prefix/$library ]] || prefix=$builds/rust-src-$release
    if [[ ! -d $prefix/$library ]]; then
        command -v micromamba >/dev/null || fail \
            "Rust's standard library for $1 is missing. Do one of these:" \
            "  rustup target add $1" \
            "  rustup component add rust-src" \
            "  install micromamba, with which this script fetches rust-src $release"
        micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge \
            "rust-src=$release" >&2 || fail "rust-src $release could not be fetched"
    fi
    echo "$prefix/$library"
}

# Makes the objects that start and end a MinGW program: windows_startup TARGET RUST_SRC FOLDER
windows_startup() {
    local object
    mkdir -p "$3"
    for object in rsbegin rsend; do
        RUSTC_BOOTSTRAP=1 rustc --target "$1" --emit=obj -O -Awarnings \
            -o "$3/$object.o" "$2/rtstartup/$object.rs"
    done
}

# cargo_for TARGET COMMAND [ARGUMENTS], in the chosen profile. Sets `built` to the output folder.
cargo_for() {
    local target=$1 command=$2 options=() flags=() environment=() panic=panic_unwind source
    shift 2
    case $target in
        wasm32-*)
            flags+=(-Ctarget-feature=+simd128)
            panic=panic_abort
            ;;
        *-windows-gnu)
            need x86_64-w64-mingw32-gcc "MinGW (Debian: gcc-mingw-w64-x86-64)"
            flags+=(-Clinker=x86_64-w64-mingw32-gcc)
            ;;
        aarch64-*-linux-gnu)
            need aarch64-linux-gnu-gcc "GCC for ARM (Debian: gcc-aarch64-linux-gnu, libc6-dev-arm64-cross)"
            flags+=(-Clinker=aarch64-linux-gnu-gcc)
            ;;
    esac
    if [[ ! -d $(rustc --print target-libdir --target "$target") ]]; then
        source=$(rust_src "$target")
        if [[ $target == *-windows-gnu ]]; then
            # It may as well be the library that runs on Windows 7 and Wine 8.
            target=x86_64-win7-windows-gnu
            windows_startup $target "$source" "$builds/$target/startup"
            flags+=("-Lnative=$builds/$target/startup")
        fi
        options+=("-Zbuild-std=std,$panic")
        environment+=(RUSTC_BOOTSTRAP=1 "__CARGO_TESTS_ONLY_SRC_ROOT=$source")
    fi
    built=$builds/$target/${profile/#dev/debug}
    env "${environment[@]}" CARGO_ENCODED_RUSTFLAGS="$(IFS=$'\x1f' && echo "${flags[*]}")" \
        cargo "$command" --locked --profile "$profile" --target "$target" "${options[@]}" "$@"
}
