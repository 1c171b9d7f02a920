import { expect, hold, test } from "./support/fixtures.js";
import { PHONE } from "./support/chromium.js";
import { photographLevelOne } from "./support/poster.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

test("on a phone a cell is at least 57 px, and the board lies by the controls", async ({ game, page }) => {
  await game.open("?level=5");
  const at = await game.cells();
  const stage = await page.locator("#stage").boundingBox();
  expect(at(1).x - at(0).x).toBeGreaterThanOrEqual(57);
  expect(stage.y + stage.height - at(30).y).toBeLessThan(57);
});

test("only the place on show is fetched, and it stands on its own", async ({ game, host, page }) => {
  await game.open("?level=35");
  await expect.poll(() => host.requests.filter((name) => name.startsWith("places/"))).toEqual(["places/night-1.svg"]);
  const faults = await page.evaluate(async () => {
    const text = await (await fetch("places/night-1.svg")).text();
    const picture = new DOMParser().parseFromString(text, "image/svg+xml");
    const references = [...text.matchAll(/(?:href="|url\()([^")]*)/g)].map((found) => found[1]);
    return references.filter((reference) => !reference.startsWith("#") || !picture.querySelector(reference));
  });
  expect(faults).toEqual([]);
});

test("while a first visit loads it shows level 1, where the game then draws it", async ({ game, host, page }) => {
  const release = await hold(page, "**/*.wasm");
  await page.goto(game.url, { waitUntil: "commit" });
  await expect.poll(() => host.requests).toEqual(expect.arrayContaining(["poster.webp", "places/city-1.svg"]));
  const before = await page.locator("#stage").boundingBox();
  await release();
  await game.ready();
  const after = await page.locator("#stage").boundingBox();
  expect(Math.abs(before.y + before.height - after.y - after.height)).toBeLessThan(2);
});

for (const [theme, poster] of [["night", "poster.webp"], ["day", "poster.day.webp"]]) test(`the poster is a true picture of level 1 by ${theme}`, async ({ browser, game, page }) => {
  const fresh = await photographLevelOne(browser, game.url, theme);
  await game.open();
  const difference = await page.evaluate(async (addresses) => {
    const pixels = async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const context = new OffscreenCanvas(68, 66).getContext("2d");
      context.imageSmoothingQuality = "high";
      context.drawImage(image, 0, 0, 68, 66);
      return context.getImageData(2, 2, 62, 62).data;
    };
    const [a, b] = await Promise.all(addresses.map(pixels));
    return a.filter((value, at) => Math.abs(value - b[at]) > 40).length;
  }, [fresh, poster]);
  expect(difference, "run ./dev pictures").toBeLessThan(20);
});
