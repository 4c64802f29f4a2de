//! Sound through Web Audio, which `sound.js` starts at the user's first touch or key.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use wasm_bindgen::prelude::{Closure, wasm_bindgen};

use crate::platform::{SoundSource, SoundStatus};

/// Takes a sample rate and a number of frames, and gives their samples, left and right in turn.
type Render = Closure<dyn FnMut(u32, usize) -> Vec<f32>>;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = setSource)]
    fn set_source(render: Option<&Render>);
}

pub(crate) struct SoundOutput {
    change: Rc<RefCell<Option<SoundStatus>>>,
    _render: Render,
}

impl SoundOutput {
    pub(crate) fn start(mut source: impl SoundSource) -> io::Result<Self> {
        let change = Rc::new(RefCell::new(None));
        let (report, mut known_rate) = (change.clone(), None);
        let render = Closure::new(move |sample_rate, frames: usize| {
            if known_rate.replace(sample_rate) != Some(sample_rate) {
                source.set_sample_rate(sample_rate);
                report.replace(Some(SoundStatus::Playing));
            }
            let mut samples = vec![0.0; 2 * frames];
            source.fill(&mut samples, 2);
            samples
        });
        set_source(Some(&render));
        Ok(Self { change, _render: render })
    }

    /// There is no status until the browser first asks for sound.
    pub(crate) fn next_change(&self) -> Option<SoundStatus> {
        self.change.take()
    }
}

impl Drop for SoundOutput {
    fn drop(&mut self) {
        set_source(None);
    }
}
