// The page's side of work in the background. Each task has a worker to itself, and `worker.js` is the other side.

import { send, wake } from "./events.js";
import { offered } from "./files.js";
import { spoken, tr } from "./words.js";

/** A worker's memory never shrinks, so one that has had no task for this long is ended. */
const IDLE_MILLISECONDS = 5000;

/**
 * @typedef {{ runner: number, work: number, input: Uint8Array }} Work as `Running::start` gives it
 * @typedef {Work & { program: WebAssembly.Module, offered: Map<string, File>, language: string }} Order
 * @typedef {{ progress: number } | { result: Uint8Array } | { failure: string }} Report
 */

/** @type {Map<Worker, number>} each with the timer that will end it */
const idle = new Map();
/** @type {(program: WebAssembly.Module) => void} */
let allow;
/** @type {Promise<WebAssembly.Module>} */
const allowed = new Promise((resolve) => (allow = resolve));

/**
 * Tasks wait until this is called.
 * @param {WebAssembly.Module} program
 */
export function allowTasks(program) {
  allow(program);
}

function hire() {
  for (const [worker, timer] of idle) {
    idle.delete(worker);
    clearTimeout(timer);
    return worker;
  }
  return new Worker(new URL("worker.js", import.meta.url), { type: "module" });
}

/** @param {Worker} worker */
function release(worker) {
  const timer = window.setTimeout(() => idle.delete(worker) && worker.terminate(), IDLE_MILLISECONDS);
  idle.set(worker, timer);
}

export class WorkerTask {
  hasEnded = false;
  progress = 0;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Uint8Array | undefined} */
  #result;

  /**
   * @param {number} runner
   * @param {number} work
   * @param {Uint8Array} input
   */
  constructor(runner, work, input) {
    const language = spoken();
    allowed.then((program) => this.hasEnded || this.#start({ program, offered, language, runner, work, input }));
  }

  /** @param {Order} order */
  #start(order) {
    const worker = (this.#worker = hire());
    worker.onmessage = ({ data }) => this.#follow(worker, data);
    worker.onerror = () => this.#follow(worker, { failure: tr("Part of the game could not be downloaded.") });
    worker.postMessage(order, [order.input.buffer]);
  }

  /**
   * @param {Worker} worker
   * @param {Report} report
   */
  #follow(worker, report) {
    if ("progress" in report) {
      this.progress = report.progress;
    } else if ("result" in report) {
      [this.#result, this.#worker, this.hasEnded] = [report.result, undefined, true];
      release(worker);
      wake();
    } else {
      // The program in that worker was stopped half way, and cannot be used again.
      this.cancel();
      send("message", report.failure);
    }
  }

  takeResult() {
    const result = this.#result;
    this.#result = undefined;
    return result;
  }

  cancel() {
    this.#worker?.terminate();
    [this.#worker, this.hasEnded] = [undefined, true];
  }
}

let reportedPercent = 0;

/**
 * Is called in the worker.
 * @param {number} progress from 0 to 1
 */
export function reportProgress(progress) {
  const percent = Math.round(progress * 100);
  if (percent !== reportedPercent) postMessage({ progress });
  reportedPercent = percent;
}
