// What goes wrong in browsers: no network, no storage, a second tab, no graphics.

import { expect } from "@playwright/test";
import { Game, SAMPLES, test } from "./game";

const sentence = (game: Game) => game.page.locator("#sentence");

/** Takes the faults that the test has brought about itself off the list. */
function excuse(game: Game, expected: RegExp): void {
  game.faults.splice(0, Infinity, ...game.faults.filter((fault) => !expected.test(fault)));
}

async function waitUntilKept(game: Game): Promise<void> {
  await expect.poll(() => game.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

test("after one visit it starts with the server gone, and it can be installed", async ({ game, site, context }) => {
  await game.open("#screen=gallery", "gallery");
  await waitUntilKept(game);
  const browser = await context.newCDPSession(game.page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Tests run in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await browser.send("Network.clearBrowserCache");
  site.stop();

  // This world's ground is a picture that the first visit never showed.
  await game.open("#mission=mars-1", "mars-1");
  await game.page.keyboard.press("Space");
  await game.next("spawned");
  await expect.poll(() => game.page.workers().length).toBe(0);
  expect(game.messages).toEqual([]);
});

test("the offline copy has the font of the language in use, and no other is fetched", async ({ game, site }) => {
  await game.page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["ko"] }));
  await game.open("#screen=gallery", "gallery");
  await waitUntilKept(game);
  expect([...site.sent.keys()].filter((path) => path.includes(".otf"))).toEqual([expect.stringContaining("/ko.otf")]);
  site.stop();
  await game.open("#screen=settings", "settings");
  await game.placeOf(/^한국어/);
});

test("a new release replaces the old one", async ({ game, site }) => {
  await game.open("#screen=gallery", "gallery");
  await waitUntilKept(game);
  const [old] = await game.page.evaluate(() => caches.keys());
  site.edit = (path, contents) =>
    path === "offline.js" || path === "index.html"
      ? Buffer.from(contents.toString().replace('RELEASE = "', 'RELEASE = "new-').replace("<html ", '<html class="new" '))
      : contents;
  await game.open("#screen=gallery", "gallery");
  await expect(game.page.locator("html")).toHaveClass("new");
  const isFetched = async () => {
    const { waiting } = await navigator.serviceWorker.ready;
    return Boolean(waiting) || !(await caches.keys()).some((name) => !name.includes(" new-"));
  };
  await expect.poll(() => game.page.evaluate(isFetched)).toBe(true);
  site.stop();

  await expect(async () => {
    await game.open("#screen=gallery", "gallery");
    expect(await game.page.evaluate(() => caches.keys())).toEqual([old.replace(" ", " new-")]);
  }).toPass();
  await expect(game.page.locator("html")).toHaveClass("new");
});

test("full storage gives a warning, and play goes on", async ({ game }) => {
  await game.open("#mission=earth-1", "earth-1");
  await game.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller one may still fit.
      }
    }
  });
  await game.winFirstMission();
  await game.expectMessage("storage for this site is full");
  await game.press("Map");
  await game.placeOf(/^2(\/| of )24/);
});

test("blocked storage gives a warning, and play goes on", async ({ game }) => {
  await game.page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  await game.open("#mission=earth-1", "earth-1");
  await game.expectMessage("does not let the page store anything");
  await game.winFirstMission();
  await game.press("Map");
  await game.placeOf(/^2(\/| of )24/);
});

test("two tabs lose nothing", async ({ game, site, context }) => {
  const other = new Game(await context.newPage(), site, false);
  await game.open("#screen=gallery", "gallery");
  await other.open("", "menu");
  await other.pick("Open a file", [`${SAMPLES}backup-v1/sample.backup`]);
  await expect.poll(() => other.stored("settings.toml")).toContain("master_percent = 55");
  await other.follow("#screen=gallery", "gallery");

  // This tab read its settings and stars before the other changed them.
  await game.page.bringToFront();
  await game.follow("#screen=settings", "settings");
  await game.press("Landing shadow");
  await game.follow("#mission=earth-1", "earth-1");
  await game.winFirstMission();
  await other.page.close({ runBeforeUnload: true });
  expect(await game.stored("progress.json")).toMatch(/earth-1[^]*earth-5|earth-5[^]*earth-1/);
  expect(await game.stored("settings.toml")).toMatch(/landing_shadow = false[^]*master_percent = 55/);
  expect(other.faults).toEqual([]);
});

test("a lost GL context pauses the run, and the picture comes back", async ({ game }) => {
  await game.open("#play=classic&seed=1", "classic");
  const context = await game.page.evaluateHandle(() =>
    document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
  );
  await context.evaluate((extension) => extension?.loseContext());
  await game.expectScreen("pause");
  // A picture with nothing in it packs into a few kilobytes.
  const detail = async () => (await game.page.screenshot()).length;
  const blank = await detail();
  await context.evaluate((extension) => extension?.restoreContext());
  await expect.poll(detail).toBeGreaterThan(10 * blank);
  await game.press("Resume");
  await game.page.keyboard.press("Space");
  await game.next("spawned");
  excuse(game, /CONTEXT_LOST_WEBGL/);
});

test("a hidden tab pauses", async ({ game }) => {
  await game.open("#play=classic&seed=1", "classic");
  await game.page.evaluate(() => {
    Object.defineProperties(document, { visibilityState: { value: "hidden" }, hidden: { value: true } });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await game.expectScreen("pause");
});

test("sound starts at the first key", async ({ game }) => {
  await game.page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
      if (this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.01)) Object.assign(window, { heard: true });
      start.apply(this, when);
    };
  });
  await game.open("#mission=earth-1", "earth-1");
  await game.page.keyboard.press("Space");
  await expect.poll(() => game.page.evaluate(() => "heard" in window)).toBe(true);
});

test("no WebGL2 gives a sentence", async ({ game }) => {
  await game.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await game.visit();
  await expect(sentence(game)).toHaveText(/cannot run, because .*WebGL2/);
  await expect(sentence(game)).toBeVisible();
});

test("a download that fails or is cut short gives a sentence", async ({ game, site }) => {
  const spoil = (name: string, how: (contents: Buffer) => Buffer | undefined) => (path: string, contents: Buffer) =>
    path.endsWith(name) ? how(contents) : contents;
  for (const edit of [spoil("game.bin", () => undefined), spoil("game.bin", (all) => all.subarray(0, 9999)), spoil("game.js", () => undefined)]) {
    site.edit = edit;
    await game.visit();
    await expect(sentence(game)).toHaveText(/could not be downloaded/);
  }
  excuse(game, /404/);
});

test("a panic gives a sentence", async ({ game, site }) => {
  // The program takes it for granted that the page sends only the events that it knows.
  site.edit = (path, contents) => (path.endsWith("address.js") ? Buffer.from(contents.toString().replace('"link"', '"?"')) : contents);
  await game.open("#screen=gallery", "gallery");
  await game.page.evaluate(() => (location.hash = "#screen=credits"));
  await expect(sentence(game)).toHaveText(/has stopped because of a fault of its own/);
  await expect(sentence(game)).toBeVisible();
  excuse(game, /RuntimeError|unreachable/);
});
