import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { test } from "./game";

// Chinese has the largest font.
for (const [link, screen, language] of [["", "menu", "en"], ["#demo=cannon", "cannon", "zh"]]) {
  test(`at most 4 MB, gzipped, comes before the ${screen} in ${language}`, async ({ game, site }) => {
    await game.page.addInitScript((only) => Object.defineProperty(navigator, "languages", { value: [only] }), language);
    await game.page.addInitScript(() => {
      const note = () => Object.assign(window, { early: performance.getEntriesByType("resource").map(({ name }) => name) });
      new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["hidden"] });
    });
    await game.open(link, screen);
    const early = await game.page.evaluate(() => (window as { early?: string[] }).early ?? []);
    const paths = ["index.html", ...new Set(early.map((address) => address.slice(site.address.length)))];
    const bytes = paths.reduce((sum, path) => sum + gzipSync(site.sent.get(path) ?? "").length, 0);
    console.log(`${bytes} bytes in ${paths.length} files`);
    expect(paths.some((path) => path.endsWith("/game.bin"))).toBe(true);
    expect(bytes).toBeLessThanOrEqual(4_000_000);
  });
}
