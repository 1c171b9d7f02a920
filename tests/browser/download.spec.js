import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { fetchedBeforePlay } from "./support/game.js";
import { DIST, ENCODERS, filesIn, isAPart } from "./support/server.js";

test.use({ reducedMotion: "reduce" });

test("all that a first visit fetches before play is under 300 KB gzipped, and the rest follows", async ({ game, host }) => {
  const files = await fetchedBeforePlay(game);
  expect(files).toEqual(expect.arrayContaining(["poster.webp", expect.stringMatching(/_bg\.wasm$/)]));
  const sizes = files.map((name) => ENCODERS.gzip(readFileSync(join(DIST, name))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(300_000);
  await expect.poll(() => host.requests.filter(isAPart).sort()).toEqual(filesIn(DIST).filter(isAPart).sort());
});

test("the parts work from a host that gives them the wrong media type", async ({ game, page }) => {
  await page.route("**/{split_*,shared}.wasm", async (route) => route.fulfill({ response: await route.fetch(), contentType: "text/plain" }));
  await game.open("?bus=3");
  await game.allParts();
  await game.press("Menu", "Settings");
});

test.describe("on a bad line", () => {
  test.use({ expectedErrors: /Failed to|ERR_|aborted|magic/ });

  for (const [fault, file, query, way, ending] of [
    ["breaksOff", "split_panels", "?level=2", ["Menu"], "#menu"],
    ["asksToSignIn", "shared", "?level=2", ["Hint"], "#caption:has-text('Press Hint again')"],
    ["hangs", "split_bus_jam", "?bus=3", [], "[data-bus]"],
    ["hangs", "bank", "?daily=2026-12-21&tier=expert", [], "[data-vehicle]"],
    ["hangs", "gridlock_bg", "?level=2", [], "[data-vehicle]"],
  ]) {
    test(`a host that ${fault} at ${file} brings a message, and Retry carries on`, async ({ game, host, page }) => {
      host[fault] = (name) => name.includes(file);
      await page.clock.install();
      await page.goto(game.url + query, { waitUntil: "domcontentloaded" });
      await game.press(...way);
      await expect.poll(() => host.requests.some(host[fault])).toBe(true);
      await expect(async () => {
        if (fault === "hangs") await page.clock.fastForward(16_000);
        await expect(page.getByText("Check your connection").locator("visible=true")).toBeVisible({ timeout: 500 });
      }).toPass();
      host[fault] = () => false;
      await page.getByRole("button", { name: "Retry" }).click();
      await expect(page.locator(ending).first()).toBeVisible();
    });
  }
});
