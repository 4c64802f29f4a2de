// Sound. The program renders it in the page, a little ahead, and each stretch is queued to start as the last one ends.

/** How far ahead the sound is rendered, in seconds. It grows when slow frames have caused a gap. */
const LEAST_LEAD = 0.06;
const MOST_LEAD = 0.4;
const TOP_UP_MILLISECONDS = 15;

/** @typedef {(sampleRate: number, frames: number) => Float32Array} Render */

/** @type {Render | undefined} */
let render;
/** @type {AudioContext | undefined} */
let output;
let lead = LEAST_LEAD;
/** Where the queued sound ends, in frames of the output's clock. */
let queuedUntil = 0;

/** @param {Render | undefined} source gives samples, left and right in turn */
export function setSource(source) {
  render = source;
}

/** A browser lets sound start only in answer to the user. */
export function followGestures() {
  const start = () => {
    if (!render || navigator.userActivation?.isActive === false) return;
    if (!output) setInterval(topUp, TOP_UP_MILLISECONDS);
    output ??= new AudioContext();
    output.resume();
  };
  addEventListener("pointerup", start);
  addEventListener("keydown", start);
  document.addEventListener("visibilitychange", () => (document.hidden ? output?.suspend() : output?.resume()));
}

function topUp() {
  if (!render || output?.state !== "running") return;
  const { sampleRate, currentTime } = output;
  if (queuedUntil < currentTime * sampleRate) {
    if (queuedUntil > 0) lead = Math.min(lead * 1.5, MOST_LEAD);
    queuedUntil = Math.ceil((currentTime + LEAST_LEAD / 2) * sampleRate);
  }
  lead = Math.max(lead * 0.999, LEAST_LEAD);
  const frames = Math.floor((currentTime + lead) * sampleRate) - queuedUntil;
  if (frames <= 0) return;

  const samples = render(sampleRate, frames);
  const buffer = output.createBuffer(2, frames, sampleRate);
  for (const side of [0, 1]) {
    const channel = buffer.getChannelData(side);
    for (let frame = 0; frame < frames; frame++) channel[frame] = samples[2 * frame + side];
  }
  const stretch = new AudioBufferSourceNode(output, { buffer });
  stretch.connect(output.destination);
  stretch.start(queuedUntil / sampleRate);
  queuedUntil += frames;
}
