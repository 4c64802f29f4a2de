// The canvas, its WebGL2 context, and the room that it has.

import { wake } from "./events.js";

let isLost = false;
let onFrame = () => {};

/** @type {Promise<void>} */
export const firstFrame = new Promise((resolve) => (onFrame = resolve));

export function findCanvas() {
  return /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
}

export function followCanvas() {
  const canvas = findCanvas();
  canvas.addEventListener("webglcontextlost", (event) => {
    // This asks for the context back.
    event.preventDefault();
    isLost = true;
    wake();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    isLost = false;
    wake();
  });
  // The right button turns the camera, and the wheel zooms it.
  for (const kind of ["contextmenu", "wheel"]) {
    canvas.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
  }
  // A phone's keyboard covers the page without making it smaller.
  const view = window.visualViewport;
  view?.addEventListener("resize", () => (canvas.style.height = `${view.height * view.scale}px`));
}

/** The game smooths edges by itself, as its quality says. */
export function openContext() {
  return findCanvas().getContext("webgl2", { alpha: false, antialias: false, powerPreference: "high-performance" });
}

/** @param {WebGL2RenderingContext} context */
export function rendererName(context) {
  // Firefox gives the true name here, and warns of the extension that the others need.
  const name = context.getParameter(context.RENDERER);
  const details = name === "WebKit WebGL" && context.getExtension("WEBGL_debug_renderer_info");
  return String(details ? context.getParameter(details.UNMASKED_RENDERER_WEBGL) : name);
}

/** The context itself knows of a loss before the event comes. */
export function isContextLost() {
  return isLost || (openContext()?.isContextLost() ?? false);
}

/**
 * Setting a canvas's size clears it, even if the size is the same.
 * @param {number} width
 * @param {number} height
 */
export function fitCanvas(width, height) {
  const canvas = findCanvas();
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

export function isFullscreen() {
  return Boolean(document.fullscreenElement);
}

/**
 * If the browser refuses, the setting follows what `isFullscreen` says.
 * @param {boolean} on
 */
export function setFullscreen(on) {
  if (!document.fullscreenEnabled || on === isFullscreen()) return;
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

export function notePresented() {
  onFrame();
}

/** With `?labels` in the address, each frame's text and its places are left in `window.labels`, for tests. */
export function wantsLabels() {
  return new URLSearchParams(location.search).has("labels");
}

/** @param {string} json */
export function offerLabels(json) {
  Object.assign(window, { labels: JSON.parse(json) });
}
