// A worker, which runs the page's tasks on its own instance of the program.

import { offer } from "./files.js";
import load, { runTask } from "./game.js";
import { speak } from "./words.js";

/** @param {MessageEvent<import("./tasks.js").Order>} message */
onmessage = async ({ data: { program, offered, language, runner, work, input } }) => {
  speak(language);
  try {
    await load({ module_or_path: program });
    offer(offered);
    const result = runTask(runner, work, input);
    postMessage({ result }, { transfer: [result.buffer] });
  } catch (cause) {
    postMessage({ failure: /** @type {Error} */ (cause).message });
  }
};
