//! The colours that all demos share. Green, orange, pink and teal are kept for the kinds of arrow.

use super::Colour;

pub(crate) const WHITE: Colour = Colour::rgb(236, 242, 252);
pub(crate) const GREY: Colour = Colour::rgb(150, 166, 194);
pub(crate) const STEEL: Colour = Colour::rgb(74, 92, 128);
pub(crate) const DARK: Colour = Colour::rgb(24, 34, 60);
pub(crate) const BLUE: Colour = Colour::rgb(92, 196, 255);
pub(crate) const YELLOW: Colour = Colour::rgb(255, 216, 102);
pub(crate) const VIOLET: Colour = Colour::rgb(176, 150, 255);
pub(crate) const RED: Colour = Colour::rgb(255, 104, 96);
pub(crate) const WOOD: Colour = Colour::rgb(176, 124, 76);
pub(crate) const GRASS: Colour = Colour::rgb(46, 96, 74);

pub(crate) const VELOCITY: Colour = Colour::rgb(96, 232, 150);
pub(crate) const FORCE: Colour = Colour::rgb(255, 156, 64);
pub(crate) const ACCELERATION: Colour = Colour::rgb(255, 124, 206);
pub(crate) const MOMENTUM: Colour = Colour::rgb(84, 226, 226);

/// The colours of a plot's lines in order, and of the things on the canvas that they describe.
pub(crate) const SERIES: [Colour; 6] = [BLUE, YELLOW, VIOLET, RED, WHITE, GREY];
/// The colours of the runs that are kept for comparison, in order.
pub(crate) const TRACES: [Colour; 6] =
    [Colour::rgb(255, 170, 130), Colour::rgb(190, 230, 110), VIOLET, MOMENTUM, ACCELERATION, WHITE];
