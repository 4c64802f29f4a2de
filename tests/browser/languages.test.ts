// The page speaks the browser's language, and fetches nothing of any other.

import { expect } from "@playwright/test";
import { test } from "./game";

test.use({ locale: "ko-KR", viewport: { width: 1000, height: 640 } });

test("the browser's language is spoken from the first screen, until the settings choose another", async ({ game, site }) => {
  await game.open("#screen=settings", "settings");
  await game.placeOf(/^한국어/);
  const fetched = await game.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const ofLanguages = fetched.filter((name) => name.includes(".po") || name.includes(".otf"));
  expect(ofLanguages.map((name) => name.slice(site.address.length).replace(/^\w+\//, "")).sort()).toEqual([
    "languages/ko.otf.bin",
    "languages/ko.po.bin",
  ]);
  await game.page.keyboard.press("ArrowLeft");
  await game.placeOf("简体中文");
  await expect.poll(() => game.stored("settings.toml")).toContain('language = "zh"');
  await game.page.reload();
  await game.placeOf("简体中文");
});

test("a browser with no WebGL2 is told so in its language", async ({ game }) => {
  await game.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await game.visit();
  await expect(game.page.locator("#sentence")).toHaveText(/브라우저.*WebGL2/);
});
