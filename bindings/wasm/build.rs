fn main() {
    // The solver recurses deeply, and the usual stack has 1 MiB.
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-cdylib=-zstack-size={}", 16 << 20);
    }
    println!("cargo::rerun-if-changed=build.rs");
}
