//! What a screen is, and how it leads to others.

use std::any::Any;

use egui::{Rect, Ui};
use nalgebra::Vector2;

use super::link::{Link, TooLarge};
use super::open_demo::OpenDemo;
use super::screens::Page;
use super::session::Session;
use super::shared::Shared;
use crate::render::{Spark, View};
use crate::storage::{Control, Input};
use crate::ui::touch::Gesture;

/// One thing that the user can be looking at, with its own state. A menu needs only the first two methods.
pub(super) trait Screen: Any {
    /// What the `screen` event calls it.
    fn name(&self) -> String;

    /// Draws its interface while it is on top. Returns `Some` if the user chose something, which makes a sound.
    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go>;

    /// The link that opens it. With none, the screen under it speaks for both.
    fn link(&self, _shared: &Shared) -> Option<Result<Link, TooLarge>> {
        Page::named(&self.name()).map(|page| Ok(Link::to_page(page)))
    }

    /// The page that the address bar names in place of its link, so that a reload leads back to the user's work.
    fn page_to_reload(&self) -> Option<Page> {
        None
    }

    fn layer(&self) -> Layer {
        if self.is_of_classroom() { Layer::Whole } else { Layer::Over }
    }

    /// Whether it is one of the screens of the demos and lessons, which have a light theme.
    fn is_of_classroom(&self) -> bool {
        self.demo().is_some()
    }

    /// Lets one frame's time pass.
    fn advance(&mut self, seconds: f32, shared: &mut Shared) -> Option<Go> {
        shared.sounds.extend(self.demo_mut()?.advance(seconds));
        None
    }

    /// Lets exactly one tick pass, the same on any machine.
    fn step(&mut self, _shared: &mut Shared) -> Option<Go> {
        self.demo_mut()?.step();
        None
    }

    /// Whether it needs more frames even if the user does nothing.
    fn is_moving(&self) -> bool {
        self.session().is_some() || self.demo().is_some_and(|open| open.screen.playback.is_moving())
    }

    /// Whether an input is kept from the interface and from going back, so that it reaches [`Self::control`].
    fn claims(&self, input: Input, shared: &Shared) -> bool {
        self.demo().is_some() && OpenDemo::claims(input, shared)
    }

    /// Has the first look at a press. Returning `Some` uses it up.
    fn press(&mut self, input: Input, shared: &mut Shared) -> Option<Go> {
        self.demo_mut()?.press(input, shared)
    }

    /// Answers the control that a press is bound to. `gamepad` is the player whose gamepad it came from, or 0.
    fn control(&mut self, control: Control, _gamepad: usize, _shared: &mut Shared) -> Option<Go> {
        self.demo_mut()?.control(control);
        None
    }

    /// Where Esc leads.
    fn back(&mut self, _shared: &mut Shared) -> Go {
        Go::Back
    }

    /// Saves at once what it would save in a moment, since the program may be about to end.
    fn save_work(&mut self, _shared: &mut Shared) {}

    /// Is called as the screen leaves the stack, or the program ends.
    fn leave(&mut self, shared: &mut Shared) {
        self.save_work(shared);
    }

    /// Is called after [`Self::leave`] if the program goes on, so that it can put by what a later screen should find.
    fn put_by(self: Box<Self>, _shared: &mut Shared) {}

    /// The demo that it shows, which then gets the time and the keys.
    fn demo(&self) -> Option<&OpenDemo> {
        None
    }

    fn demo_mut(&mut self) -> Option<&mut OpenDemo> {
        None
    }

    /// The run that it shows, which then gives the picture, the music and the HUD under the pause menu.
    fn session(&self) -> Option<&Session> {
        None
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        None
    }

    /// The 3D picture under the interface, in `size` pixels.
    fn views(&self, size: [u32; 2], shared: &Shared) -> Vec<View> {
        self.session().map(|session| session.views(size, shared)).unwrap_or_default()
    }

    /// Points of light under the interface.
    fn sparks(&self) -> &[Spark] {
        self.demo().map_or(&[], |open| open.screen.sparks())
    }

    /// Answers steps of the wheel over the picture.
    fn wheel(&mut self, steps: f32) {
        self.move_camera(Vector2::zeros(), steps);
    }

    /// Answers fingers on the picture of a run, which fills `window`.
    fn touch(&mut self, gesture: Gesture, window: Rect, _shared: &mut Shared) {
        if let Some(session) = self.session_mut() {
            session.follow_fingers(gesture, window);
        }
    }

    /// Swings the camera by radians and zooms it by wheel steps.
    fn move_camera(&mut self, swing: Vector2<f32>, zoom: f32) {
        if let Some(session) = self.session_mut() {
            session.stage.move_cameras(swing, zoom);
        }
    }
}

/// How a screen lies on those under it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Layer {
    /// It has its own picture, and those under it are hidden and stopped.
    Whole,
    /// The picture under it shows, and goes on moving unless a `Pausing` screen lies between.
    Over,
    /// The picture under it shows, with its HUD, and stands still.
    Pausing,
}

/// Where a screen leads.
pub(super) enum Go {
    /// Nowhere: what was chosen is done.
    Stay,
    /// Opens a screen over this one.
    Push(Box<dyn Screen>),
    /// Closes this one. Closing the last opens the title menu.
    Back,
    /// Opens a screen in place of this one.
    Replace(Box<dyn Screen>),
    /// Closes every screen and opens this.
    Reset(Box<dyn Screen>),
    /// Closes every screen, and opens the title menu.
    Title,
    /// Hands a control to the screen whose picture shows under this one.
    Below(Control),
    /// Stays, and asks something of the system.
    Errand(Errand),
    Quit,
}

/// What a screen may ask of the system that the program runs on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Errand {
    /// Puts a link to this screen on the clipboard.
    CopyLink,
    /// The same, from its `#` on.
    CopyCode,
    /// Saves this part of the frame among the exports, under this name.
    SavePicture(&'static str, Rect),
    /// Lets the user pick a mission, a lesson, a model, an N-body system or a replay.
    OpenFile,
    /// Saves the run that is open as a replay.
    SaveReplay,
    /// Saves all that the player has, as one file.
    ExportAll,
    /// Lets the user pick such a file.
    ImportAll,
}

impl Go {
    pub(super) fn push(screen: impl Screen) -> Self {
        Self::Push(Box::new(screen))
    }

    pub(super) fn replace(screen: impl Screen) -> Self {
        Self::Replace(Box::new(screen))
    }

    pub(super) fn reset(screen: impl Screen) -> Self {
        Self::Reset(Box::new(screen))
    }
}
