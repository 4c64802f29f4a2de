//! Embeds the application manifest in the Windows program.

fn main() {
    println!("cargo::rerun-if-changed=assets/windows.manifest");
    if std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc") {
        let root = std::env::var("CARGO_MANIFEST_DIR").expect("cargo names the package's folder");
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{root}/assets/windows.manifest");
    }
}
