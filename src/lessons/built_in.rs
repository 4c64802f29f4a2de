//! The lessons that come with the game, from `assets/lessons`.

use std::sync::{Arc, LazyLock};

use super::Lesson;

macro_rules! files {
    ($($id:literal),*) => {
        [$(($id, include_str!(concat!("../../assets/lessons/", $id, ".toml")))),*]
    };
}

const FILES: [(&str, &str); 12] = files!(
    "cliff",
    "aiming",
    "crashes",
    "pucks",
    "friction",
    "springs",
    "kepler",
    "binary-star",
    "vectors",
    "matrices",
    "sines",
    "elevator"
);

static LESSONS: LazyLock<[Arc<Lesson>; FILES.len()]> = LazyLock::new(|| {
    FILES.map(|(id, text)| {
        Lesson::parse(id, text).unwrap_or_else(|problems| panic!("{}", problems.listed(id))).into()
    })
});

pub(crate) fn all() -> &'static [Arc<Lesson>] {
    &*LESSONS
}

pub(crate) fn find(id: &str) -> Option<&'static Arc<Lesson>> {
    FILES.iter().position(|(known, _)| known.eq_ignore_ascii_case(id.trim())).map(|index| &LESSONS[index])
}
