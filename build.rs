//! Lists the catalogues in `assets/languages`, so that adding a language takes only its file.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/languages");
    let mut entries = Vec::new();
    for file in fs::read_dir("assets/languages")? {
        let name = file?.file_name().to_string_lossy().into_owned();
        let Some(code) = name.strip_suffix(".po") else { continue };
        let font = match Path::new(&format!("assets/languages/{code}.otf")).exists() {
            true => format!("Some(asset!(\"languages/{code}.otf\"))"),
            false => "None".into(),
        };
        entries.push(format!(
            "Language {{ code: {code:?}, catalogue: asset!(\"languages/{name}\"), font: {font} }}"
        ));
    }
    entries.sort();
    let folder = env::var_os("OUT_DIR").expect("Cargo names the folder");
    fs::write(Path::new(&folder).join("languages.rs"), format!("&[{}]", entries.join(", ")))
}
