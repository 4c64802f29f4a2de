//! Composes on a worker of its own, so that effects do not queue behind the music.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Request;
use crate::audio::synth::Layer;
use crate::game::mission::WorldId;
use crate::platform::Worker;

pub(super) struct Composer {
    /// Each order is a theme and the order's number.
    worker: Worker<(WorldId, u64)>,
    latest_order: Arc<AtomicU64>,
}

impl Composer {
    /// Finished themes go to `sound_worker`.
    pub(super) fn start(sound_worker: Worker<Request>) -> io::Result<Self> {
        let latest_order = Arc::new(AtomicU64::new(0));
        let latest = Arc::clone(&latest_order);
        let worker = Worker::start("composer", move |(theme, order)| {
            let compose = |layer: Layer| {
                (latest.load(Ordering::Relaxed) == order).then(|| (layer, layer.compose(theme)))
            };
            if let Some(layers) = Layer::ALL.into_iter().map(compose).collect() {
                sound_worker.send(Request::StartLayers(theme, layers));
            }
        })?;
        Ok(Self { worker, latest_order })
    }

    /// Earlier orders that are not finished are given up, so that hurrying through the worlds piles up no work.
    pub(super) fn order(&self, theme: WorldId) {
        self.worker.send((theme, self.latest_order.fetch_add(1, Ordering::Relaxed) + 1));
    }
}
