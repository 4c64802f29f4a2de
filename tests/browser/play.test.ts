// The same visit with keys and a mouse, and with touch alone.

import { expect } from "@playwright/test";
import { type Point, test } from "./game";

const DEVICES = {
  "keys and mouse": { viewport: { width: 1280, height: 720 } },
  "touch alone": { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true },
};

for (const [name, device] of Object.entries(DEVICES)) {
  test.describe(name, () => {
    test.use(device);

    test("a star and a changed setting are still there after a reload", async ({ game }) => {
      await game.open("", "menu");
      await game.press("Settings");
      await game.press("Landing shadow");
      await (game.isTouch ? game.press("←") : game.page.keyboard.press("Escape"));
      await game.expectScreen("settings");
      await game.expectScreen("menu");
      await game.press("Campaign");
      await game.expectScreen("map");
      await game.press("Play");
      await game.expectScreen("earth-1");
      await game.winFirstMission();
      await game.press("Map");
      await game.expectScreen("map");

      await game.page.reload();
      await game.expectScreen("map");
      // The goal, with no piece lost, is two stars.
      await game.placeOf(/^2(\/| of )24/);
      await game.follow("#screen=settings", "settings");
      const [, row] = await game.placeOf("Landing shadow");
      const beside = (await game.labels()).filter(([, , y]) => Math.abs(y - row) < 8).map(([text]) => text);
      expect(beside).toContain("off");
    });

    test("a cube drops in Classic, and the gizmos toggle", async ({ game }) => {
      await game.open("", "menu");
      await game.press("Classic");
      await game.expectScreen("classic");
      await (game.isTouch ? game.press("Drop") : game.page.keyboard.press("Space"));
      expect((await game.next("spawned")).cube).toBe(1);
      await (game.isTouch ? game.press("Pause") : game.page.keyboard.press("Escape"));
      await game.press("Axis gizmos: off");
      expect((await game.next("gizmos")).on).toBe(true);
      await (game.isTouch ? game.press("Axis gizmos: on") : game.press("Resume").then(() => game.page.keyboard.press("g")));
      expect((await game.next("gizmos")).on).toBe(false);
    });

    test("a demo opens from the menu, and takes a drag and a typed number", async ({ game }) => {
      await game.open("", "menu");
      await game.press("Demos");
      await game.expectScreen("gallery");
      await game.press(/unit circle/i);
      await game.expectScreen("unit-circle");
      // The label stands just outside the ring. Left of it and higher is the top of the circle.
      const [x, y] = await game.placeOf("P");
      const ring: Point = [x - 9, y + 9];
      await game.drag(ring, [x - 60, y - 20]);
      const dragged = await game.next("set");
      expect([dragged.name, Number(dragged.value) > 45]).toEqual(["angle_deg", true]);

      await game.press(game.isTouch ? /^0 °\/s$/ : /^ °\/s$/);
      await expect(game.page.locator("#typing")).toBeFocused();
      // A phone's keyboard gives text, and no keys.
      await (game.isTouch ? game.page.keyboard.insertText("12.5") : game.page.keyboard.type("12.5"));
      await game.page.keyboard.press("Enter");
      await expect.poll(() => game.page.url()).toMatch(/#demo=unit-circle&angle_deg=[\d.]+&turn_rate=12\.5$/);
    });
  });
}
