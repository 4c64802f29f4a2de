//! Timing whole frames against the simplest pass that fills the picture.
//!
//! Not translated: the benchmark is a command.

use std::time::Duration;

use super::{App, Offscreen};
use crate::platform::{GraphicsError, Instant};
use crate::render::ScreenPass;
use crate::render::gl::{Attachments, Target};

const WARM_UP_FRAMES: usize = 30;
const FRAMES: usize = 300;
/// A slow scene is cut short after this long, once it has a few frames.
const TIME_LIMIT: Duration = Duration::from_secs(12);

#[derive(serde::Serialize)]
pub(crate) struct FrameFigures {
    renderer: String,
    ms_per_frame: f64,
    p99_ms: f64,
    /// The number of draw calls for the scene in the first frame, not counting those for the interface.
    draw_calls: u32,
    flat_pass_ms: f64,
    frames: usize,
}

/// Times frames that each play 1/60 s, draw the scene and the interface, and wait for the driver. After each,
/// `progress` is given the number done and the number planned.
pub(crate) fn time_frames(
    offscreen: &mut Offscreen,
    app: &mut App,
    progress: impl Fn(usize, usize),
) -> Result<FrameFigures, GraphicsError> {
    offscreen.picture(app)?;
    let (gpu, draw_calls, start) = (offscreen.gpu().clone(), app.timings.draw_calls, Instant::now());
    let (flat, flat_target) =
        (ScreenPass::new(&gpu, "FLAT")?, Target::new(&gpu, offscreen.size(), Attachments::Colour)?);
    let finished_ms = |since: Instant| {
        gpu.finish();
        since.elapsed().as_secs_f64() * 1000.0
    };
    let (mut frames, mut flats) = (Vec::new(), Vec::new());
    // Frames and flat passes take turns, so that a busy moment on the machine slows both alike.
    while frames.len() < WARM_UP_FRAMES + FRAMES && (frames.len() < 10 || start.elapsed() < TIME_LIMIT) {
        let before = Instant::now();
        app.step();
        app.step();
        offscreen.draw(app, 1.0 / 60.0)?;
        frames.push(finished_ms(before));
        let before = Instant::now();
        flat.draw(&[], &flat_target);
        flats.push(finished_ms(before));
        gpu.take_draw_calls();
        progress(frames.len(), WARM_UP_FRAMES + FRAMES);
    }
    let warm_up = WARM_UP_FRAMES.min(frames.len() / 5);
    let percentile = |times: &mut [f64], share: f64| {
        *times.select_nth_unstable_by(((times.len() - 1) as f64 * share) as usize, f64::total_cmp).1
    };
    Ok(FrameFigures {
        renderer: gpu.renderer(),
        ms_per_frame: percentile(&mut frames[warm_up..], 0.5),
        p99_ms: percentile(&mut frames[warm_up..], 0.99),
        draw_calls,
        flat_pass_ms: percentile(&mut flats[warm_up..], 0.5),
        frames: frames.len() - warm_up,
    })
}
