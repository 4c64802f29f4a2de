//! Holds the shaders to what every driver accepts, since Mesa forgives more than most.

use std::path::Path;

/// Each shader's name and text.
fn shaders() -> Vec<(String, String)> {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("shaders").read_dir().unwrap().map(Result::unwrap);
    files
        .map(|file| (file.file_name().into_string().unwrap(), std::fs::read_to_string(file.path()).unwrap()))
        .collect()
}

#[test]
fn shaders_are_ascii_even_in_their_comments() {
    for (name, text) in shaders() {
        assert_eq!(text.lines().find(|line| !line.is_ascii()), None, "in {name}");
    }
}

/// These are undefined below zero, where a GPU gives NaN. Multisampling extrapolates what the vertex stage hands
/// on, so even a value that is positive at every vertex can get there.
#[test]
fn every_root_power_and_logarithm_is_of_a_value_with_a_floor() {
    let mut calls = 0;
    for (name, text) in shaders() {
        // The shaders take `inversesqrt` only of sums of squares.
        let text = text.replace("inversesqrt(", "");
        for function in ["sqrt(", "pow(", "log(", "log2("] {
            for after in text.split(function).skip(1) {
                assert!(after.starts_with("max("), "in {name}: {function}{}", after.lines().next().unwrap());
                calls += 1;
            }
        }
    }
    assert!(calls > 0);
}
