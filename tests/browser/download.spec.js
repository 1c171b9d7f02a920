import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { DIST, ENCODERS } from "./support/server.js";

// The budget is 300 KB, which the game is over: see docs/performance.md. This keeps it from growing unseen.
const LIMIT = 490_000;

test("all that a first visit fetches, up to its first hint, is under 490 KB gzipped", async ({ game, host, page }) => {
  await game.open();
  await game.press("Hint");
  await expect(page.locator("#caption-title")).toHaveText("Hint");
  const files = [...new Set(host.requests)];
  expect(files.filter((name) => /\.(html|js|wasm)$/.test(name))).toHaveLength(4);
  const sizes = files.map((name) => ENCODERS.gzip(readFileSync(join(DIST, name))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(LIMIT);
});
