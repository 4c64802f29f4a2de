// The browser's build beside the desktop's. It needs `cargo build --release`, and prints what it measures.

import { expect } from "@playwright/test";
import { desktop, type Game, SAMPLES, test } from "./game";

const ROUNDS = 7;
/** How much of their own time the galaxies go through in a second of playback. */
const GALAXIES_PACE = 1.5;
const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1];

function desktopMilliseconds(args: string[]): number {
  const start = performance.now();
  desktop(args, "release");
  return performance.now() - start;
}

test("a tick", async ({ game }) => {
  // Nothing moves on this screen, so nothing else takes the processor.
  await game.open("#screen=gallery", "gallery");
  for (const name of ["replay-v5/ascent", "replay-v5/versus", "replay-v3/europa-8", "replay-v4/pile"]) {
    const [path, inPage, onDesktop] = [`${SAMPLES}${name}.replay`, [] as number[], [] as number[]];
    let ticks = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const { summary, milliseconds } = await game.verify(path);
      ticks = Number(summary.ticks);
      inPage.push(milliseconds);
      onDesktop.push(desktopMilliseconds(["verify", path]) - desktopMilliseconds(["--version"]));
    }
    const [here, there] = [inPage, onDesktop].map((times) => (1000 * median(times)) / ticks);
    console.log(`${name}: ${here.toFixed(1)} µs a tick, against ${there.toFixed(1)}: ${(here / there).toFixed(2)} times`);
  }
});

/** The median and the longest wait between frames over three seconds, in which the page could answer nothing. */
async function waits(game: Game): Promise<string> {
  const gaps = await game.page.evaluate(async () => {
    const times = [performance.now()];
    while (performance.now() - times[0] < 3000) times.push(await new Promise(requestAnimationFrame).then(() => performance.now()));
    return times.slice(1).map((time, index) => time - times[index]);
  });
  return `${median(gaps).toFixed(0)} ms between frames, and at most ${Math.max(...gaps).toFixed(0)}`;
}

test("20,000 bodies", async ({ game }) => {
  await game.open("#demo=nbody&preset=galaxies&stars=20000", "nbody");
  const shownSeconds = async () => parseFloat((await game.labels()).find(([text]) => /^\d+\.\d\d units$/.test(text))?.[0] ?? "0") / GALAXIES_PACE;
  await expect.poll(shownSeconds).toBeGreaterThan(0.2);
  const [before, start] = [await shownSeconds(), performance.now()];
  const running = await waits(game);
  const steps = 60 * ((await shownSeconds()) - before);
  console.log(`20,000 bodies: ${((1000 * steps) / (performance.now() - start)).toFixed(0)} steps a second, ${running}`);
});

test("the solver", async ({ game }) => {
  await game.open("#mission=europa-8", "europa-8");
  await expect.poll(() => game.page.workers().length).toBe(0);
  // A first move that the known solution does not make leaves the hint to the solver.
  for (const key of ["ArrowRight", "Tab", "Space"]) await game.page.keyboard.press(key);
  await game.next("spawned");
  console.log(`a mission: ${await waits(game)}`);
  await game.page.keyboard.press("h");
  await game.placeOf(/^Looking for a way on/);
  console.log(`with the solver at work: ${await waits(game)}`);
  expect(await game.find(/^Looking for a way on/)).toBeDefined();
});
