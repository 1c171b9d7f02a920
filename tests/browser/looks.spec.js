import { PHONE } from "./support/chromium.js";
import { expect, test } from "./support/fixtures.js";

test.use({ ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" });

/** The screen's mean luma, from 0 to 1, and each vehicle's best contrast with the lot along its side. */
async function measure(page) {
  return page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (it) => it.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const pixels = (...box) => {
      const { data } = context.getImageData(...box.map(Math.round));
      return Array.from({ length: data.length / 4 }, (_, at) => data.subarray(4 * at, 4 * at + 3));
    };
    const weigh = ([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b;
    const luminance = (rgb) => 0.05 + weigh([...rgb].map((it) => (it <= 10 ? it / 3294 : ((it / 255 + 0.055) / 1.055) ** 2.4)));
    const all = pixels(0, 0, image.width, image.height);
    const world = /--(\w+)-neon/.exec(document.body.getAttribute("style"))[1];
    const tarmac = getComputedStyle(document.body).getPropertyValue(`--${world}-tarmac`);
    const ground = luminance(tarmac.match(/\w\w/g).map((it) => parseInt(it, 16)));
    const contrasts = [...document.querySelectorAll("[data-vehicle]")].map((vehicle) => {
      const { x, y, width, height } = vehicle.getBoundingClientRect();
      const side = width > height ? pixels(x + width / 2, y, 4, height / 3) : pixels(x, y + height / 2, width / 3, 4);
      return Math.max(...side.map(luminance).map((it) => Math.max(it / ground, ground / it)));
    });
    return { brightness: all.reduce((sum, it) => sum + weigh(it), 0) / all.length / 255, contrasts };
  }, (await page.screenshot()).toString("base64"));
}

test("by day every place is at least 55% bright, and each vehicle has a contrast of 3 with its lot", async ({ game, page }) => {
  const places = Array.from({ length: 20 }, (_, chapter) => `level=${10 * chapter + 9}`);
  for (const query of [...places, "bus=110", "street=124", "lab=", "edit="]) {
    await game.open(`?${query}&theme=day`);
    await expect.poll(async () => (await measure(page)).brightness, query).toBeGreaterThan(0.55);
    if (places.includes(query)) expect(Math.min(...(await measure(page)).contrasts), query).toBeGreaterThan(3);
  }
});

test("a page that is still loading already has the player's look, and so has the browser's bar", async ({ game, page }) => {
  await game.open("?level=2");
  await game.press("Menu", "Daylight");
  await page.route("**/*.wasm", () => {});
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(243, 245, 247)");
  await expect(page.locator("meta[name=theme-color]")).toHaveAttribute("content", "#f3f5f7");
});

test("on a short phone Bus Jam's cells are at least 27 px wide", async ({ game, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  for (const level of [23, 110]) {
    await game.open(`?bus=${level}`);
    expect(await page.locator("[data-bus]").first().evaluate((bus) => Math.min(bus.offsetWidth, bus.offsetHeight))).toBeGreaterThanOrEqual(27);
  }
});
