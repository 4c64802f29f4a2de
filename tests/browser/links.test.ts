import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { SAMPLES, test } from "./game";

const pack = (file: Buffer) => deflateSync(file).toString("base64url");
const sample = (path: string) => pack(readFileSync(SAMPLES + path));

test("each kind of link opens what it names, and Back leads through them again", async ({ game }) => {
  await game.open("#demo=cannon&speed=20&angle_deg=30", "cannon");
  await game.placeOf(/^30(\.0*)? ?°?$/);
  await game.follow("#mission=moon-2", "moon-2");
  await game.follow("#screen=credits", "credits");
  await game.page.goBack();
  await game.expectScreen("moon-2");
  await game.page.goBack();
  await game.expectScreen("cannon");

  await game.follow(`#mission=mine&file=${sample("mission-v1/every-key.toml")}`, "mine");
  await game.follow(`#replay=${sample("replay-v1/classic.replay")}`, "replay");
  await game.placeOf("Classic replay");
  await game.follow(`#demo=nbody&file=${sample("nbody/figure_eight.json")}`, "nbody");
  await game.placeOf(/^FROM A FILE/);
  await game.follow("#play=ascent&seed=7", "ascent");
  expect(new URL(game.page.url()).hash).toBe("#play=ascent&seed=7");
  expect(game.messages).toEqual([]);
});

test("the address follows the menus, and Copy link gives the screen", async ({ game, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("", "menu");
  await game.press("How to play");
  await game.expectScreen("how-to-play");
  await game.press("Copy link");
  await expect.poll(() => game.page.evaluate(() => navigator.clipboard.readText())).toBe(`${site.address}#screen=how-to-play`);
  await game.page.goBack();
  await game.expectScreen("menu");
  await game.page.keyboard.press("Control+V");
  await game.expectScreen("how-to-play");
});

test("a damaged, oversized or hostile link gives a message and the menu", async ({ game }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await game.open(`#demo=${encodeURIComponent(markup)}`, "menu");
  await game.expectMessage(`there is no demo "${markup}"`);
  await game.placeOf(/^The link cannot be opened/);
  await expect(game.page.locator("img")).toHaveCount(1);

  for (const [link, cause] of [
    [`#replay=${sample("replay-v1/classic.replay").slice(0, -8)}`, "damaged or cut short"],
    [`#mission=a&file=${pack(Buffer.alloc(50 << 20))}`, "over the limit of 1 MiB"],
    [`#demo=${"a".repeat(200_000)}`, "over the limit of 100000 characters"],
    ["#demo=cannon&speed=NaN", "speed"],
    ["#mission=../../etc/passwd", "there is no mission"],
    ["#demo=%ff%00%ed%a0%80", "there is no demo"],
  ]) {
    await game.follow("#screen=gallery", "gallery");
    await game.follow(link, "menu");
    await game.expectMessage(cause);
  }
});
