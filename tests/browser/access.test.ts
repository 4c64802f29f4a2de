// The page tells a screen reader of the screen, the focused control and results.

import { expect } from "@playwright/test";
import { test } from "./game";

test.use({ viewport: { width: 1280, height: 720 } });

test("the page says the screen, and the name and value of the focused control", async ({ game, page }) => {
  const said = page.locator("[aria-live] > *");
  await game.open("#demo=unit-circle", "unit-circle");
  await expect(said).toHaveText(["The unit circle"]);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");

  await page.keyboard.press("Shift+Tab");
  await expect(said.nth(1)).toHaveText(/^Drag handle: .*\d/);
  const before = await said.nth(1).innerText();
  await game.labels();
  await page.keyboard.press("ArrowRight");
  await expect(said.last()).toHaveText(/^Drag handle: .*\d/);
  await expect(said.last()).not.toHaveText(before);
});

test("the page says a mission's result", async ({ game, page }) => {
  await game.open("#mission=earth-1", "earth-1");
  await game.winFirstMission();
  await expect(page.locator("[aria-live]")).toContainText(/Stars: \d of 3/);
  await expect(page.locator("[aria-live]")).toContainText("Next mission");
});
