//! Reads that would take long: they are refused, or can be cancelled.

use std::cell::Cell;
use std::f64::consts::TAU;

use super::*;
use crate::assets::ImportedMesh;
use crate::platform::Cancelled;

/// `count` faces, each in a material of its own, through the corners at these angles and radii.
fn faces(count: usize, corners: impl Iterator<Item = (f64, f64)>) -> String {
    let vertices = Vec::from_iter(
        corners.map(|(angle, radius)| format!("v {} {} 0\n", radius * angle.cos(), radius * angle.sin())),
    );
    let face = String::from_iter((1..=vertices.len()).map(|index| format!(" {index}")));
    vertices.concat() + &String::from_iter((0..count).map(|index| format!("usemtl {index}\nf{face}\n")))
}

#[test]
fn faces_that_cross_themselves_share_one_budget_and_concave_ones_need_none() {
    let angle = |corner: i32| TAU * f64::from(corner) / 5000.0;
    // Two corners of a circle change places, which is a crossing that is quick to split.
    let crossed = || {
        (0..5000).map(|corner| {
            (
                angle(match corner {
                    100 => 900,
                    900 => 100,
                    other => other,
                }),
                1.0,
            )
        })
    };
    assert!(load(&faces(2, crossed())).1.warnings.iter().any(|warning| warning.contains("cross themselves")));
    assert_eq!(load_with(faces(3, crossed()), &[]).unwrap_err(), BadObj::TooTangled);

    let cog = (0..5000).map(|corner| (angle(corner), if corner % 2 == 0 { 1.0 } else { 0.9 }));
    let (_, facts) = load(&faces(3, cog));
    assert!((facts.area - 3.0 * 5000.0 * 0.9 * angle(1).sin() / 2.0).abs() < 1e-9);
    assert!(!facts.warnings.iter().any(|warning| warning.contains("cross themselves")));
}

#[test]
fn a_cancelled_read_opens_no_further_file() {
    let obj = format!("mtllib a.mtl b.mtl\n{TRIANGLE}usemtl a\nf 1/1 2/1 3/1");
    let library = b"newmtl a\nmap_Kd a.png\nmap_d b.png\nnewmtl unused\nmap_Kd c.png";
    for last_file in 0..=5 {
        let (cancellation, opened) = (Cancellation::default(), Cell::new(0));
        let cancel_if_due = || {
            if opened.get() == last_file {
                cancellation.cancel();
            }
        };
        let read = |file: &LinkedFile| {
            opened.set(opened.get() + 1);
            cancel_if_due();
            Ok(if file.library.is_some() { picture([2, 2], ImageFormat::Png) } else { library.into() })
        };
        cancel_if_due();
        let outcome = parse(obj.as_bytes(), &read, Fit::UnitCube, &cancellation);
        assert_eq!((outcome.unwrap_err(), opened.get()), (Cancelled.into(), last_file));
        assert!(ImportedMesh::new_unless_cancelled(Mesh::sphere(4).into(), &cancellation).is_err());
    }
}
