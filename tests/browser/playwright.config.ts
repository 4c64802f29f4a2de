import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium = execFileSync("sh", ["-c", 'command -v "${CHROMIUM:-chromium}"'], { encoding: "utf8" }).trim();

export default defineConfig({
  outputDir: "../../target/browser-tests",
  reporter: "list",
  forbidOnly: true,
  // With no GPU, one page takes every core.
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 90_000 },
  use: {
    viewport: { width: 800, height: 500 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: chromium, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] },
  },
  projects: [
    { name: "tests", testMatch: "*.test.ts" },
    { name: "bench", testMatch: "bench.ts" },
  ],
});
