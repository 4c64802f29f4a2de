// The game in a page, worked as a user would: by the words that it shows, with a mouse or with fingers alone.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { test as base, expect, type Page } from "@playwright/test";
import { ROOT, Site } from "./site";

export type Point = [x: number, y: number];
type Label = [text: string, ...Point];
export type GameEvent = { event: string } & Record<string, unknown>;

export const SAMPLES = `${ROOT}tests/samples/`;

/** Runs the desktop's program, and gives what it printed. */
export function desktop(args: string[], profile = "debug"): string {
  return execFileSync(`${ROOT}target/${profile}/space-elevator`, args, { encoding: "utf8" });
}

export class Game {
  /** What the game has told the user. */
  readonly messages: string[] = [];
  /** Errors and warnings in the console, which include WebGL's, and requests to another origin. */
  readonly faults: string[] = [];
  /** Those that no expectation has yet passed over. */
  #events: GameEvent[] = [];

  constructor(
    readonly page: Page,
    readonly site: Site,
    readonly isTouch: boolean,
  ) {
    page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    page.on("console", (line) => {
      if (line.type() === "log") this.#events.push(JSON.parse(line.text()) as GameEvent);
      else (line.type() === "info" ? this.messages : this.faults).push(line.text());
    });
    page.context().on("request", (request) => {
      if (!request.url().replace(/^blob:/, "").startsWith(new URL(site.address).origin)) this.faults.push(request.url());
    });
  }

  async visit(link = ""): Promise<void> {
    await this.page.goto("about:blank");
    this.#events = [];
    await this.page.goto(`${this.site.address}?events&labels${link}`);
  }

  async open(link: string, screen: string): Promise<void> {
    await this.visit(link);
    await this.expectScreen(screen);
    await expect(this.page.locator("#cover")).toBeHidden();
  }

  /** Changes the address of the open page, as a user who pastes a link there does. */
  async follow(link: string, screen: string): Promise<void> {
    await this.page.evaluate((hash) => (location.hash = hash), link);
    await this.expectScreen(screen);
  }

  /** Waits for the next event of this kind. */
  async next(kind: string): Promise<GameEvent> {
    const find = () => this.#events.findIndex(({ event }) => event === kind);
    await expect.poll(find, { message: `the event ${kind}`, intervals: [30] }).toBeGreaterThanOrEqual(0);
    return this.#events.splice(0, find() + 1).pop() as GameEvent;
  }

  async expectScreen(name: string): Promise<void> {
    expect((await this.next("screen")).name).toBe(name);
  }

  async expectMessage(words: string): Promise<void> {
    await expect.poll(() => this.messages.join("\n"), { intervals: [100] }).toContain(words);
    this.messages.length = 0;
  }

  /** The lines of text in view, once the game has answered all that has been done. */
  async labels(): Promise<Label[]> {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return (window as { labels?: Label[] }).labels ?? [];
    });
  }

  async find(text: string | RegExp): Promise<Point | undefined> {
    const matches = ([shown]: Label) => (typeof text === "string" ? shown === text : text.test(shown));
    return (await this.labels()).find(matches)?.slice(1) as Point | undefined;
  }

  async placeOf(text: string | RegExp): Promise<Point> {
    let place: Point | undefined;
    await expect.poll(async () => (place = await this.find(text)), { message: `${text} in view`, intervals: [50] }).toBeDefined();
    return place as Point;
  }

  /** Scrolls the list in the middle of the window down to `text`. */
  async scrollTo(text: string): Promise<void> {
    const { width, height } = this.page.viewportSize() ?? { width: 0, height: 0 };
    while (!(await this.find(text))) {
      if (this.isTouch) await this.drag([width / 2, height * 0.8], [width / 2, height * 0.3]);
      else await this.page.mouse.move(width / 2, height / 2).then(() => this.page.mouse.wheel(0, height / 2));
    }
    // The list glides on for a while.
    await expect.poll(async () => `${await this.find(text)}` === `${await this.find(text)}`).toBe(true);
  }

  async press(text: string | RegExp): Promise<void> {
    await this.pressAt(await this.placeOf(text));
  }

  async pressAt(at: Point): Promise<void> {
    if (this.isTouch) await this.page.touchscreen.tap(...at);
    else await this.page.mouse.move(...at).then(() => this.labels()).then(() => this.page.mouse.click(...at));
    await this.labels();
  }

  async fillIn(field: string | RegExp, text: string): Promise<void> {
    await this.press(field);
    await expect(this.page.locator("#typing")).toBeFocused();
    await this.page.keyboard.insertText(text);
    await this.labels();
  }

  async drag(from: Point, to: Point): Promise<void> {
    const { mouse } = this.page;
    const device = await this.page.context().newCDPSession(this.page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...points: Point[]) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    await (this.isTouch ? touch("touchStart", from) : mouse.move(...from).then(() => this.labels()).then(() => mouse.down()));
    for (const share of [0.4, 1]) {
      await this.labels();
      const at = from.map((start, axis) => start + (to[axis] - start) * share) as Point;
      await (this.isTouch ? touch("touchMove", at) : mouse.move(...at));
    }
    await this.labels();
    await (this.isTouch ? touch("touchEnd") : mouse.up());
    await device.detach();
  }

  /** Presses `text`, and gives the picker that it opens these files. */
  async pick(text: string, files: string[]): Promise<void> {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(text)]);
    await picker.setFiles(files);
  }

  /** Presses `text`, and gives the path of the download that it starts. */
  async download(text: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(text)]);
    const path = base.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** What the page's own program makes of the file of a replay, and the milliseconds that it took. */
  async verify(path: string): Promise<{ summary: Record<string, unknown>; milliseconds: number }> {
    const script = [...this.site.sent.keys()].find((name) => name.endsWith("/game.js"));
    const run = async ([address, file]: string[]) => {
      const { verify } = (await import(address)) as { verify(file: Uint8Array): string };
      const [bytes, start] = [Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0)), performance.now()];
      return { summary: JSON.parse(verify(bytes)) as Record<string, unknown>, milliseconds: performance.now() - start };
    };
    return this.page.evaluate(run, [this.site.address + script, await readFile(path, "base64")]);
  }

  /** A file of the player's, as the browser keeps it. */
  stored(name: string): Promise<string | null> {
    return this.page.evaluate((key) => localStorage.getItem(key), `space-elevator/${name}`);
  }

  /** Steers over the pad, and stands three pieces on it. */
  async winFirstMission(): Promise<void> {
    const act = (key: string, button: string) => (this.isTouch ? this.press(button) : this.page.keyboard.press(key));
    for (let step = 0; step < 5; step++) await act("ArrowRight", "▶");
    for (const isTurned of [false, true, true]) {
      if (isTurned) await act("ArrowUp", "Turn").then(() => this.next("turned"));
      await act("Space", "Drop");
      await this.next("spawned");
    }
    await this.expectScreen("results");
  }
}

/** Every test also fails on a fault that it has not taken from the list. */
export const test = base.extend<{ site: Site; game: Game }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    site.stop();
  },
  game: async ({ page, site, hasTouch }, use) => {
    const game = new Game(page, site, hasTouch);
    await use(game);
    expect(game.faults).toEqual([]);
  },
});
