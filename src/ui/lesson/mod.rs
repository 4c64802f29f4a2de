//! The list of lessons, and the panels of a student and of an author.

mod author;
mod shelf;
mod student;
mod task_form;

pub(crate) use author::{AuthorAction, AuthorPanel};
pub(crate) use shelf::{Listed, Shelf, ShelfAction};
pub(crate) use student::{StudentAction, StudentPanel};
