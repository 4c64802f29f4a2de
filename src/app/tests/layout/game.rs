use super::*;

#[test]
fn the_title_menu_fits() {
    assert_eq!(faults_of("title", || App::new(Options::default(), Start::Title)), [""; 0]);
}
