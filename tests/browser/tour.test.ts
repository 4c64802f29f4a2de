// Visits all that draws in a way of its own, for the errors that WebGL finds and desktop drivers forgive.

import { expect } from "@playwright/test";
import { desktop, type Game, SAMPLES, test } from "./game";

const ids = (command: string) => desktop([command]).trim().split("\n").map((line) => line.split("\t")[0]);

test.use({ viewport: { width: 480, height: 320 } });

async function call(game: Game, link: string, screen: string): Promise<void> {
  await game.follow(link, screen);
  await game.labels();
  expect([game.faults, game.messages], link).toEqual([[], []]);
}

test("every demo draws, each in a page that has drawn no world", async ({ game }) => {
  await game.open("#screen=gallery", "gallery");
  for (const id of ids("demos")) await call(game, `#demo=${id}`, id);
});

for (const quality of ["low", "medium", "high"]) {
  test(`every mode, every world and a model draw at ${quality} quality`, async ({ game }) => {
    const settings = `version = 1\n[graphics]\nquality = "${quality}"`;
    await game.page.addInitScript((text) => location.host && localStorage.setItem("space-elevator/settings.toml", text), settings);
    await game.open("", "menu");
    await game.page.keyboard.press("g");
    for (const mode of ["classic", "ascent", "versus"]) await call(game, `#play=${mode}`, mode);
    for (const id of ids("missions").filter((id) => id.endsWith("-8"))) await call(game, `#mission=${id}`, id);
    // By the time that the workers have gone, every picture has been uploaded.
    await expect.poll(() => game.page.workers().length).toBe(0);
    await call(game, "#screen=menu", "menu");
    await game.pick("Open a file", ["lid.png", "crate.mtl", "crate.obj"].map((name) => `${SAMPLES}models/${name}`));
    await game.expectScreen("sandbox");
    await game.placeOf(/^[1-9]\d* blocks$/);
  });
}
