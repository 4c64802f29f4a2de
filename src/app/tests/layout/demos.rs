use super::*;

#[test]
fn the_gallery_fits() {
    assert_eq!(faults_of("gallery", || App::new(Options::default(), Start::Gallery)), [""; 0]);
}
