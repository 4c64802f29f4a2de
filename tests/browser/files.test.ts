// Replays, models and backups, on their way in and out.

import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { desktop, SAMPLES, test } from "./game";

test("every sample replay verifies in the browser, as it does on the desktop", async ({ game }) => {
  await game.open("#screen=gallery", "gallery");
  const replays = readdirSync(SAMPLES, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".replay"));
  expect(replays.length).toBeGreaterThan(50);
  for (const name of replays) {
    expect((await game.verify(SAMPLES + name)).summary, name).toEqual(JSON.parse(desktop(["verify", SAMPLES + name])));
  }
  await expect(game.verify(`${SAMPLES}models/lid.png`)).rejects.toThrow();
});

test("a replay that is recorded in the browser verifies on the desktop", async ({ game }) => {
  await game.open("#mission=earth-1", "earth-1");
  await game.winFirstMission();
  const summary: unknown = JSON.parse(desktop(["verify", await game.download("Save the replay")]));
  expect(summary).toMatchObject({ outcome: "won", stars: 2 });
});

test("the picker opens a model with its material and texture, and a drop opens a mission", async ({ game }) => {
  await game.open("", "menu");
  await game.pick("Open a file", ["lid.png", "crate.mtl", "crate.obj"].map((name) => `${SAMPLES}models/${name}`));
  await game.expectScreen("sandbox");
  await game.placeOf(/ blocks$/);
  for (const key of ["ArrowUp", "ArrowUp", "Enter"]) await game.page.keyboard.press(key).then(() => game.labels());
  await game.expectScreen("view");
  await game.placeOf(/crate\.obj/);
  expect(await game.find(/warning/i)).toBeUndefined();

  await game.page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "mine.toml"));
      document.querySelector("canvas")?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    readFileSync(`${SAMPLES}mission-v1/every-key.toml`, "utf8"),
  );
  await game.expectScreen("mine");
});

test("what is imported comes out again in an export, and into an empty browser", async ({ game }) => {
  const importAndCheck = async (path: string) => {
    await game.open("#screen=settings", "settings");
    expect(await game.stored("progress.json")).toBeNull();
    await game.scrollTo("Import");
    await game.pick("Import", [path]);
    await expect.poll(() => game.stored("progress.json")).toContain("earth-5");
    await expect.poll(() => game.stored("settings.toml")).toContain("master_percent = 55");
  };
  await importAndCheck(`${SAMPLES}backup-v1/sample.backup`);
  await game.scrollTo("Export everything");
  const exported = await game.download("Export everything");
  await game.page.evaluate(() => localStorage.clear());
  await importAndCheck(exported);
});
