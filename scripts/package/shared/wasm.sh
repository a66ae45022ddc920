# The WebAssembly module, for the site and the npm package.
# shellcheck shell=bash disable=SC2154 # The variables of common.sh.

# build_wasm FOLDER [CARGO_ARGUMENTS] writes pentad.js, pentad.d.ts and pentad_bg.wasm there.
build_wasm() {
    # Stripping more would hide from wasm-bindgen which features the module uses.
    local strip="profile.$profile.package.pentad-wasm.strip='debuginfo'"
    cargo_for wasm32-unknown-unknown build --package pentad-wasm --config "$strip" "${@:2}"
    cargo run --locked --quiet --package pentad-bindgen -- "$built/pentad_wasm.wasm" "$1"
    rm "$1/pentad_bg.wasm.d.ts"
}

# copy_engine_files FOLDER adds the weights and the proof, which the module asks for by name.
copy_engine_files() {
    cp src/eval/weights/*.weights src/book/proof/freestyle.proof "$1"
}
