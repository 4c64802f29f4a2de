// Downloads the program, joins it to the page, and starts it.

import { followAddress } from "./address.js";
import { firstFrame, followCanvas } from "./canvas.js";
import { fail, showProgress, uncover } from "./cover.js";
import { followDrops } from "./dialogs.js";
import { download } from "./downloads.js";
import { send } from "./events.js";
import load, { language_files, start } from "./game.js";
import { followGestures } from "./sound.js";
import { warnIfBlocked } from "./storage.js";
import { allowTasks } from "./tasks.js";
import { followKeys, learnKeyboard } from "./typing.js";
import { tr } from "./words.js";

/** The program is gzipped already, since not every host compresses what it serves. */
async function downloadProgram() {
  const response = await fetch(new URL("game.bin", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(tr("the server answered {status}", { status: response.status }));
  }
  const counter = new TransformStream({
    transform(chunk, output) {
      showProgress(chunk.length);
      output.enqueue(chunk);
    },
  });
  const program = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(program).arrayBuffer();
}

/** @param {WebAssembly.Module} program */
async function play(program) {
  await Promise.all([load({ module_or_path: program }), learnKeyboard()]);
  await Promise.all(language_files().map(download));
  followAddress();
  followCanvas();
  followDrops();
  followGestures();
  followKeys();
  warnIfBlocked();
  // A page that the browser keeps for Forward goes on where it stopped.
  window.addEventListener("pagehide", (event) => event.persisted || send("closing"));
  start(location.hash, new URLSearchParams(location.search).has("events"));

  // All other downloads wait, so as not to hold up the first screen.
  await firstFrame;
  uncover();
  allowTasks(program);
  // A browser refuses this on a site without HTTPS, or where storage is blocked. The game needs none of it to run.
  await navigator.serviceWorker?.register("offline.js").catch((cause) => console.info(`No offline use: ${cause}`));
}

document.querySelector("progress")?.setAttribute("aria-label", tr("Loading"));

addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) {
    fail(tr("Space Elevator has stopped ({cause}). Reload the page.", { cause: error.message }));
  }
});

downloadProgram()
  .then((bytes) => WebAssembly.compile(bytes))
  .then(play, (cause) =>
    fail(
      cause instanceof WebAssembly.CompileError
        ? tr("Space Elevator cannot run, because this browser is too old. It needs WebAssembly with SIMD.")
        : tr("Space Elevator could not be downloaded ({cause}). Check the connection, and reload the page.", {
            cause: cause.message,
          }),
    ),
  );
