// The oldest supported browsers, and stand-ins that hold the game to a phone's rules.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import autoprefixer from "autoprefixer";
import doiuse from "doiuse";
import postcss from "postcss";
import { PHONE } from "./support/chromium.js";
import { expect, test } from "./support/fixtures.js";
import { SMALL } from "./support/game.js";
import { DIST } from "./support/server.js";

test.use({ ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" });

/** What some of the browsers in package.json lack, and the game does as well without. */
const DISPENSABLE = ["css-content-visibility", "css-overscroll-behavior", "css-text-wrap-balance", "css-resize", "css3-cursors", "css3-cursors-grab", "css-touch-action", "extended-system-fonts", "css-paged-media"];
/** They have these behind a prefix, which Autoprefixer checks. */
const PREFIXED = ["css-masks", "css-appearance", "text-size-adjust", "user-select-none", "css-hyphens"];

async function lacks(css) {
  const found = [];
  const onFeatureUsage = ({ feature, featureData, usage }) => {
    const isGuarded = [usage, usage.parent?.parent].some((node) => node?.name === "supports");
    if (featureData.missing && !isGuarded) found.push(feature);
  };
  const plugins = [doiuse({ ignore: [...DISPENSABLE, ...PREFIXED], onFeatureUsage }), autoprefixer({ remove: false, cascade: false })];
  const prefixed = await postcss(plugins).process(css, { from: "index.html" });
  const prefixes = (text) => text.match(/-(webkit|moz)-[\w-]+/g) ?? [];
  const [has, needs] = [prefixes(css), prefixes(prefixed.css)];
  const count = (list, name) => list.filter((other) => other === name).length;
  return [...new Set([...found, ...needs.filter((name) => count(needs, name) > count(has, name))])];
}

test("the built styles need nothing that a supported browser lacks", async () => {
  const faulty = "a { height: 9dvh; mask: none }";
  expect(await lacks(faulty)).toEqual(["viewport-unit-variants", "-webkit-mask"]);
  const styles = [...readFileSync(join(DIST, "index.html"), "utf8").matchAll(/<style[^>]*>(.*?)<\/style>/gs)];
  expect(styles.length).toBeGreaterThan(3);
  expect(await lacks(styles.map(([, css]) => css).join("\n"))).toEqual([]);
});

/** Web Share's rules: it spends a fresh gesture, and one sheet is open at a time. */
function strictSharing() {
  let hasGesture = false;
  window.sheets = [];
  addEventListener("click", () => (hasGesture = true), true);
  addEventListener("click", () => (hasGesture = false));
  navigator.share = (data) => {
    const refusal = (window.closeSheet && "InvalidStateError") || (!hasGesture && "NotAllowedError");
    if (refusal) return Promise.reject(new DOMException("refused", refusal));
    window.sheets.push(data);
    return new Promise((_, reject) => (window.closeSheet = (name) => reject(new DOMException("closed", name)))).finally(() => delete window.closeSheet);
  };
}

test("an installed iOS app shares its export as a file, within the tap", async ({ game, page }) => {
  await page.addInitScript(strictSharing);
  await page.addInitScript(() => Object.assign(navigator, { standalone: true, canShare: ({ files }) => files[0].type === "text/plain" }));
  await game.open("?level=2");
  await game.press("Menu", "Settings", "Export or import", "Export a file");
  expect(await page.evaluate(() => window.sheets[0].files[0].text())).toMatch(/^gridlock-progress 2\n/);
  await expect(game.dialog.getByRole("status")).toBeEmpty();
});

/** Older Safari's rule: canvases count against a cap until they are shrunk, and beyond it have no context. */
function cappedCanvases(cap) {
  const [canvases, getContext] = [new Set(), HTMLCanvasElement.prototype.getContext];
  window.canvasBytes = () => [...canvases].reduce((sum, canvas) => sum + 4 * canvas.width * canvas.height, 0);
  HTMLCanvasElement.prototype.getContext = function (...options) {
    if (!canvases.has(this) && canvases.size > 0 && window.canvasBytes() + 4 * this.width * this.height > cap) return null;
    canvases.add(this);
    return getContext.apply(this, options);
  };
}

test.describe("canvases", () => {
  test.use({ deviceScaleFactor: 3 });

  test("take under 60 MB after sixteen puzzles", async ({ game, page }) => {
    await page.addInitScript(cappedCanvases, Infinity);
    await game.open("?level=1");
    for (let level = 11; level < 170; level += 10) {
      await page.evaluate((level) => (history.replaceState(null, "", `?level=${level}`), dispatchEvent(new PopStateEvent("popstate"))), level);
      await game.frame();
    }
    await expect(page).toHaveTitle(/^Level 161/);
    expect(await page.evaluate(() => window.canvasBytes())).toBeLessThan(60e6);
  });

  test("that cannot be had still leave the cars drawn", async ({ game, page }) => {
    await page.addInitScript(cappedCanvases, 0);
    await game.open(`?board=${SMALL}`);
    const [{ x, y }, box] = [(await game.cells())(12), await game.canvas.boundingBox()];
    const row = await game.canvas.evaluate((canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x, y, 150, 1).data], [3 * (x - box.x), 3 * (y - box.y - 15)]);
    expect(row.filter((value, at) => at % 4 === 0 && value > 180 && row[at + 1] < 120).length).toBeGreaterThan(10);
  });
});

test("a page zoomed in a dialog can be zoomed out on the board, and then holds still again", async ({ game, page }) => {
  const scale = () => page.evaluate(() => visualViewport.scale);
  const pinch = async (from, to) => {
    const fingers = (gap) => [-1, 1].map((side) => ({ x: 195 + side * gap, y: 420, id: side + 1 }));
    await game.touch("touchStart", ...fingers(from));
    for (let step = 1; step <= 10; step++) await game.touch("touchMove", ...fingers(from + ((to - from) * step) / 10));
    await game.touch("touchEnd");
    await game.frame();
  };
  await game.open("?level=1");
  await game.solve();
  await pinch(30, 120);
  await expect.poll(scale).toBeGreaterThan(1.5);
  await game.keys("n");
  await expect(page).toHaveTitle(/^Level 2/);
  await expect.poll(() => pinch(170, 20).then(scale)).toBe(1);
  await expect(page.locator("[data-zoomed]")).toHaveCount(0);
  await pinch(30, 120);
  expect(await scale()).toBe(1);
});

test.describe("sharing", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("opens one sheet within the tap, is quiet if that is cancelled, and copies if it fails", async ({ game, page }) => {
    await page.addInitScript(strictSharing);
    await game.open("?endless=1");
    await game.press("Menu", "Share", "Share");
    expect(await page.evaluate(() => window.sheets)).toEqual([{ url: `${game.url}?endless=1` }]);
    await page.evaluate(() => window.closeSheet("AbortError"));
    await game.frame();
    await expect(game.dialog).not.toContainText("Copied");
    await game.press("Share");
    await page.evaluate(() => window.closeSheet("DataError"));
    await expect(game.dialog).toContainText("Copied");
  });
});

/** iOS's rules: only the end of a tap may start audio, and it may come back running but frozen. */
function strictAudio() {
  let [isTap, hasMoved] = [false, false];
  addEventListener("touchstart", () => (hasMoved = false), true);
  addEventListener("touchmove", () => (hasMoved = true), true);
  addEventListener("touchend", () => (isTap = !hasMoved), true);
  addEventListener("touchend", () => (isTap = false));
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    told = "suspended";
    heard = 0;
    constructor() {
      super();
      window.contexts.push(this);
    }
    get state() {
      return this.told;
    }
    get currentTime() {
      return this.frozenAt ?? performance.now() / 1000;
    }
    async resume() {
      if (!isTap) return;
      this.told = "running";
      queueMicrotask(() => this.dispatchEvent(new Event("statechange")));
    }
    createOscillator() {
      this.heard += Number(this.told === "running" && !this.frozenAt);
      return super.createOscillator();
    }
  };
}

test("any tap wakes the audio, after a swipe, an interruption or a freeze", async ({ game, page }) => {
  await page.addInitScript(strictAudio);
  await game.open(`?board=${SMALL}`);
  const at = await game.cells();
  const isHeard = async () => {
    const heard = () => page.evaluate(() => window.contexts.reduce((sum, context) => sum + context.heard, 0));
    const before = await heard();
    await game.drag([at(12), at(13), at(12)], { touch: true });
    return (await heard()) > before;
  };
  const tapAnEmptyCell = () => game.drag([at(5)], { touch: true });

  for (const interruption of [() => {}, () => (window.contexts.at(-1).told = "interrupted"), () => (window.contexts.at(-1).frozenAt = 1)]) {
    await page.evaluate(interruption);
    expect(await isHeard()).toBe(false);
    await expect.poll(() => tapAnEmptyCell().then(isHeard)).toBe(true);
  }
});
