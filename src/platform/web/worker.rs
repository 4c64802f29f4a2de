//! Messages to a handler that shares memory with the page, and so must run in it.

use std::cell::RefCell;
use std::io;

/// Handles each message on the spot.
pub(crate) struct Worker<M>(RefCell<Box<dyn FnMut(M)>>);

impl<M> Worker<M> {
    pub(crate) fn start(_name: &str, handle: impl FnMut(M) + 'static) -> io::Result<Self> {
        Ok(Self(RefCell::new(Box::new(handle))))
    }

    pub(crate) fn send(&self, message: M) {
        (self.0.borrow_mut())(message);
    }
}
