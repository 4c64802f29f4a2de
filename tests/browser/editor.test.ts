// Missions without end: one is made and shared, and another is generated.

import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { desktop, Game, SAMPLES, test } from "./game";

test.use({ viewport: { width: 1100, height: 700 }, permissions: ["clipboard-read", "clipboard-write"] });

/** Stands the first two pieces on the pad, the second on end. */
async function win(game: Game): Promise<void> {
  await game.press("Drop");
  await game.next("spawned");
  await game.press("Turn");
  await game.next("turned");
  await game.press("Drop");
  await game.expectScreen("results");
}

test("a mission is made from nothing, won, shared, and opened in a fresh profile", async ({ game, site, browser }) => {
  test.slow();
  await game.open("", "menu");
  await game.press("Mission editor");
  await game.expectScreen("editor");
  await game.press("Earth");
  await game.press("Mars");
  await game.press("Share");
  await game.fillIn(/^A sentence/, "<b>Climb</b> 높이");
  await expect.poll(() => game.stored("workshop.json")).toContain("Climb");
  await game.page.reload();
  await game.expectScreen("editor");
  await game.placeOf("Mars");
  await game.press("Play");
  await game.next("screen");
  await win(game);
  await game.press("Share it");
  await game.placeOf("✓ Proven, with three stars");
  await game.press("Copy link");
  await game.placeOf("The link is copied.");
  const link = new URL(await game.page.evaluate(() => navigator.clipboard.readText())).hash;

  const phone = await browser.newContext({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });
  const friend = new Game(await phone.newPage(), site, true);
  await friend.open(link, new URLSearchParams(link.slice(1)).get("mission") ?? "");
  await friend.placeOf("PROVEN ★★★");
  await friend.placeOf("<b>Climb</b> 높이");
  await win(friend);
  expect(friend.faults).toEqual([]);
  await phone.close();
});

test("a model goes into a mission's file, which the desktop plays", async ({ game }) => {
  await game.open("#screen=editor", "editor");
  await game.press("Pieces");
  await game.pick("Choose an OBJ file", ["crate.obj", "crate.mtl", "lid.png"].map((name) => `${SAMPLES}models/${name}`));
  await game.placeOf("Length");
  await game.press("Ask the solver");
  await game.press("Showing the solution");
  await game.placeOf(/^✓ Proven/);
  await game.press("Share");
  const file = await game.download("Save a file");
  expect(JSON.parse(desktop(["mission", "show", file])).pieces[0]).toBe("model");
  expect(JSON.parse(desktop(["mission", "run", file])).outcome).toBe("won");
});

test("a seed gives the desktop's mission", async ({ game }) => {
  for (const seed of ["1", "2"]) {
    await game.open(`#generate=${seed}`, "making");
    await game.expectScreen(`seed-${seed}`);
    const path = test.info().outputPath(`${seed}.toml`);
    desktop(["mission", "make", "--seed", seed, "--out", path]);
    const { made } = JSON.parse((await game.stored("workshop.json")) ?? "") as { made: string[][] };
    expect(made[0]).toEqual([`seed-${seed}`, await readFile(path, "utf8")]);
  }
});
