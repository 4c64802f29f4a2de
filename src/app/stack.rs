//! The open screens, and which of them show, move and take input.

use std::any::Any;

use super::link::{Link, TooLarge};
use super::report::AppEvent;
use super::screen::{Go, Layer, Screen};
use super::screens::Title;
use super::session::Session;
use super::shared::Shared;

/// It is never empty, and the lowest screen is a [`Layer::Whole`] one.
pub(super) struct Stack(Vec<Box<dyn Screen>>);

impl Stack {
    pub(super) fn new(first: Go, shared: &mut Shared) -> Self {
        let mut stack = Self(Vec::new());
        stack.go(first, shared);
        stack
    }

    /// The screen that draws the interface and takes input.
    pub(super) fn top(&self) -> &dyn Screen {
        &*self.0[self.0.len() - 1]
    }

    pub(super) fn top_mut(&mut self) -> &mut dyn Screen {
        let top = self.0.len() - 1;
        &mut *self.0[top]
    }

    pub(super) fn top_as<S: Screen>(&mut self) -> Option<&mut S> {
        (self.top_mut() as &mut dyn Any).downcast_mut()
    }

    /// The screen whose picture shows.
    pub(super) fn base(&self) -> &dyn Screen {
        &*self.0[self.highest(|layer| layer == Layer::Whole)]
    }

    pub(super) fn base_mut(&mut self) -> &mut dyn Screen {
        let base = self.highest(|layer| layer == Layer::Whole);
        &mut *self.0[base]
    }

    /// The run that the user is playing or watching, even if another screen hides it.
    pub(super) fn run(&self) -> Option<&Session> {
        self.0.iter().rev().find_map(|screen| screen.session().filter(|session| !session.is_backdrop))
    }

    /// The link of the highest screen that has one.
    pub(super) fn link(&self, shared: &Shared) -> Result<Link, TooLarge> {
        self.0.iter().rev().find_map(|screen| screen.link(shared)).expect("every whole screen has a link")
    }

    /// What the address bar shows. Menus over a run leave it alone, since going back to it would start it again.
    pub(super) fn address(&self, shared: &Shared) -> Result<Link, TooLarge> {
        if let Some(page) = self.0.iter().find_map(|screen| screen.page_to_reload()) {
            return Ok(Link::to_page(page));
        }
        let is_run = self.base().session().is_some_and(|session| !session.is_backdrop);
        self.base().link(shared).filter(|_| is_run).unwrap_or_else(|| self.link(shared))
    }

    /// Whether a pause menu lies on the picture, under whatever it has opened.
    pub(super) fn is_paused(&self) -> bool {
        self.0[self.lowest_running()].layer() == Layer::Pausing
    }

    pub(super) fn is_moving(&self) -> bool {
        self.0[self.lowest_running()..].iter().any(|screen| screen.is_moving())
    }

    /// Lets time pass, by `pass`, in each screen that is not stopped by one above it.
    pub(super) fn advance_each(
        &mut self,
        shared: &mut Shared,
        pass: impl Fn(&mut dyn Screen, &mut Shared) -> Option<Go>,
    ) {
        let lowest = self.lowest_running();
        let mut wanted = None;
        for screen in &mut self.0[lowest..] {
            wanted = pass(&mut **screen, shared).or(wanted);
        }
        if let Some(go) = wanted {
            self.go(go, shared);
        }
    }

    pub(super) fn go(&mut self, go: Go, shared: &mut Shared) {
        let (kept, opened) = match go {
            Go::Stay => return,
            Go::Errand(errand) => return shared.errands.push(errand),
            Go::Quit => return shared.quitting = true,
            Go::Below(control) => {
                let go = self.base_mut().control(control, 0, shared);
                return self.go(go.unwrap_or(Go::Stay), shared);
            }
            Go::Push(screen) => (self.0.len(), Some(screen)),
            Go::Back => (self.0.len() - 1, None),
            Go::Replace(screen) => (self.0.len() - 1, Some(screen)),
            Go::Reset(screen) => (0, Some(screen)),
            Go::Title => (0, None),
        };
        let closes_picture = self.0[kept..].iter().any(|screen| screen.layer() == Layer::Whole);
        let opens_picture = opened.as_ref().is_some_and(|screen| screen.layer() == Layer::Whole);
        for mut screen in self.0.drain(kept..).rev() {
            screen.leave(shared);
            screen.put_by(shared);
        }
        if self.0.is_empty() && !opens_picture {
            self.0.push(Box::new(Title::new(shared)));
        }
        self.0.extend(opened);
        if closes_picture || opens_picture {
            shared.cut();
        }
        shared.has_changed_screen = true;
        shared.report(self.run(), AppEvent::Screen { name: self.top().name() });
    }

    /// Tells each screen that the program is ending.
    pub(super) fn leave_all(&mut self, shared: &mut Shared) {
        for screen in self.0.iter_mut().rev() {
            screen.leave(shared);
        }
    }

    fn lowest_running(&self) -> usize {
        self.highest(|layer| layer != Layer::Over)
    }

    fn highest(&self, wanted: impl Fn(Layer) -> bool) -> usize {
        self.0.iter().rposition(|screen| wanted(screen.layer())).unwrap_or(0)
    }
}
