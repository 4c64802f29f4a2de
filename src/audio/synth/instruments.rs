//! Timbres that the effects and the music share. Each is a few partials over one voice.

use super::clip::{Clip, Voice};

impl Clip {
    /// A small bell. The high, inharmonic partials are the strike and go first, leaving a clear pitch.
    pub(crate) fn bell(&mut self, voice: Voice) {
        self.tone(voice);
        // Octaves a little apart, one in each ear, shimmer as they beat.
        self.tone(voice.partial(1.998, 0.22, 0.8).panned(-0.7));
        self.tone(voice.partial(2.002, 0.22, 0.8).panned(0.7));
        self.tone(voice.partial(3.0, 0.14, 0.35));
        self.tone(voice.partial(4.16, 0.12, 0.12));
        self.tone(voice.partial(5.43, 0.07, 0.06));
    }

    /// A round, plain note.
    pub(crate) fn pluck(&mut self, voice: Voice) {
        self.tone(voice);
        self.tone(voice.partial(2.0, 0.3, 0.6));
        self.tone(voice.partial(3.0, 0.12, 0.35));
    }

    /// A hollow note of odd harmonics, which cuts through the rest.
    pub(crate) fn reed(&mut self, voice: Voice) {
        self.tone(voice);
        self.tone(voice.partial(3.0, 0.3, 1.0));
        self.tone(voice.partial(5.0, 0.1, 1.0));
    }

    /// A warm, wide note: two copies, slightly out of tune with each other.
    pub(crate) fn pad(&mut self, voice: Voice) {
        for (detune, pan) in [(0.9985, -0.8), (1.0015, 0.8)] {
            self.tone(voice.partial(detune, 1.0, 1.0).panned(pan));
            self.tone(voice.partial(2.0 * detune, 0.25, 1.0).panned(-pan));
        }
    }

    /// A soft, struck bar of metal with a pure ring.
    pub(crate) fn celesta(&mut self, voice: Voice) {
        self.tone(voice);
        self.tone(voice.partial(2.0, 0.1, 0.7));
        self.tone(voice.partial(4.0, 0.16, 0.25));
    }

    /// A wooden bar, whose overtones are gone almost at once.
    pub(crate) fn marimba(&mut self, voice: Voice) {
        self.tone(voice);
        self.tone(voice.partial(4.0, 0.35, 0.25));
        self.tone(voice.partial(9.2, 0.08, 0.1));
    }

    /// A tine of a steel comb, with a tick as the pin lets it go.
    pub(crate) fn music_box(&mut self, voice: Voice) {
        self.tone(voice);
        self.tone(voice.partial(3.0, 0.12, 0.5));
        self.tone(voice.partial(6.27, 0.2, 0.08));
    }

    /// A brittle note, with the out-of-tune overtones of a free rod.
    pub(crate) fn icicle(&mut self, voice: Voice) {
        self.tone(voice);
        self.tone(voice.partial(2.76, 0.3, 0.2));
        self.tone(voice.partial(5.4, 0.1, 0.08));
    }

    /// A string, rich in harmonics. It sounds plucked when struck and bowed when it swells.
    pub(crate) fn string(&mut self, voice: Voice) {
        for (ratio, level, length) in
            [(1.0, 1.0, 1.0), (2.0, 0.5, 0.9), (3.0, 0.3, 0.8), (4.0, 0.18, 0.6), (6.0, 0.08, 0.4)]
        {
            self.tone(voice.partial(ratio, level, length));
        }
    }

    /// A rubbed glass: two pure tones so near that they waver twice a second.
    pub(crate) fn glass(&mut self, voice: Voice) {
        self.tone(voice.partial(1.0, 1.2, 1.0).panned(-0.3));
        self.tone(Voice { hz: voice.hz + 2.0, ..voice.partial(1.0, 0.6, 1.0) }.panned(0.5));
    }

    /// A plain note with some breath in it.
    pub(crate) fn flute(&mut self, voice: Voice) {
        self.tone(voice);
        self.tone(voice.partial(2.0, 0.18, 1.0));
        self.noise(voice.partial(2.0, 0.14, 0.7));
    }

    /// Pipes in octaves.
    pub(crate) fn organ(&mut self, voice: Voice) {
        self.tone(voice);
        self.tone(voice.partial(2.0, 0.5, 1.0));
        self.tone(voice.partial(4.0, 0.12, 1.0));
    }

    /// A blow on something hollow. The upper modes carry it on speakers too small for the lowest.
    pub(crate) fn thud(&mut self, voice: Voice) {
        self.tone(voice.gliding(0.55));
        self.tone(voice.partial(2.3, 0.45, 0.5));
        self.tone(voice.partial(3.9, 0.3, 0.3));
        self.noise(voice.partial(9.0, 0.4, 0.15));
    }

    /// Two quiet repeats from either side, which give a tone some room to ring in.
    pub(crate) fn echoes(&mut self, voice: Voice, delay: f32) {
        for (repeat, level, pan) in [(1.0, 0.2, -0.9), (2.0, 0.1, 0.9)] {
            let echo = voice.partial(1.0, level, 1.0);
            self.tone(echo.at(voice.start + repeat * delay).panned(pan));
        }
    }
}
