// A teacher hands out a lesson, and a student in another browser hands back a report.

import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { Game, test } from "./game";

test.use({ viewport: { width: 1280, height: 720 }, permissions: ["clipboard-read", "clipboard-write"] });

test("a lesson is made from a set-up, opened from its link, answered and reported", async ({ game, site, browser }) => {
  await game.open("#demo=cannon&height=20&angle_deg=0", "cannon");
  await game.press("Make a lesson");
  await game.expectScreen("lesson-editor");
  await game.fillIn("What the student reads", "How long <b>in the air</b>?");
  await game.press("Predict");
  await game.fillIn("A hint for a wrong answer", "It falls from rest.");
  await game.press("Copy link");
  await game.placeOf("The link is copied.");
  const link = new URL(await game.page.evaluate(() => navigator.clipboard.readText())).hash;
  await game.page.reload();
  await game.expectScreen("lessons");
  await game.placeOf("Edit “Cannon”");

  const phone = await browser.newContext({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });
  const student = new Game(await phone.newPage(), site, true);
  await student.open(link, new URLSearchParams(link.slice(1)).get("lesson") ?? "");
  await student.fillIn("Your answer", "4");
  await student.press("Check");
  await student.placeOf("Too high. It falls from rest.");
  await student.page.reload();
  await student.fillIn("Your answer", "2,02 s");
  await student.press("Check");
  await student.placeOf("✓ Right: 2.019 s");
  await student.press("Finish ›");
  await student.fillIn("Your name", "Zoë <i>");
  const report = await readFile(await student.download("Save the report"), "utf8");
  for (const part of ["Zoë &lt;i&gt;", "How long &lt;b&gt;in the air", "right at try 2", "4 s; 2.02 s"]) expect(report).toContain(part);
  expect(student.faults).toEqual([]);
  await phone.close();
});

test("a built-in lesson opens by its id, and a demo exports its table and its picture", async ({ game }) => {
  await game.open("#lesson=cliff", "cliff");
  await game.follow("#demo=nbody&preset=solar-system", "nbody");
  await game.press("Light");
  await game.placeOf(/^0\.[1-9]\d*$/);
  await game.press("Tools");
  expect(await readFile(await game.download("Table (CSV)"), "utf8")).toMatch(/^\uFEFFTime \(years\),.*Jupiter x \(AU\)/);
  expect((await readFile(await game.download("Picture"))).subarray(1, 4).toString()).toBe("PNG");
});
