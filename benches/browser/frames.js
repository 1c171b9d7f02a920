import { PHONE } from "../../tests/browser/support/chromium.js";
import { solution } from "../../tests/browser/support/game.js";
import { newGame, reportTimes, visit } from "./support.js";
import { saveHeavyPlay } from "./wins.js";

/** @typedef {import("./support.js").Rig} Rig */
/** @typedef {import("../../tests/browser/support/game.js").Game} Game */

/** Times each frame that paints. Reading a pixel makes the canvas rasterise, so that counts too. */
function timeFrames() {
  const request = window.requestAnimationFrame;
  const clear = CanvasRenderingContext2D.prototype.clearRect;
  /** @type {CanvasRenderingContext2D | undefined} */
  let painted;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    painted = /** @type {CanvasRenderingContext2D} */ (this);
    clear.apply(this, area);
  };
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const start = performance.now();
      draw(time);
      painted?.getImageData(0, 0, 1, 1);
      if (painted) performance.measure("frame", { start });
      painted = undefined;
    });
}

/**
 * @param {Game} game
 * @param {() => Promise<unknown>} act
 */
async function framesDuring({ page }, act) {
  await page.evaluate(() => performance.clearMeasures());
  await act();
  return page.evaluate(() => performance.getEntriesByName("frame").map((frame) => frame.duration));
}

/** @param {Rig} rig */
export async function frames(rig) {
  const game = await newGame(rig, PHONE);
  await game.page.addInitScript(timeFrames);
  await game.open("?level=200");
  const at = await game.cells();
  const [move] = solution(await game.board());
  const start = at((await game.board()).indexOf(move[0]));
  const drag = await framesDuring(game, async () => {
    await game.touch("touchStart", start);
    for (let step = 0; step < 400; step++) {
      const reach = Math.sign(Number(move.slice(1))) * (25 + 20 * Math.sin(step / 3));
      await game.touch("touchMove", { x: start.x + reach, y: start.y + reach });
    }
    await game.touch("touchEnd");
  });
  reportTimes("Drag frame at 390×844 and 3×", drag);
  await game.page.waitForTimeout(500);
  console.log(`Frames drawn in 3 s at rest: ${(await framesDuring(game, () => game.page.waitForTimeout(3000))).length}`);

  await game.open("?bus=310");
  const driving = await framesDuring(game, async () => {
    for (let move = 0; move < 6; move++) await game.keys("h h").then(() => game.page.waitForTimeout(800));
  });
  reportTimes("Frame of the fullest Bus Jam lot", driving);
}

function noteLongTasks() {
  new PerformanceObserver((list) => list.getEntries().forEach((task) => performance.measure("long", { start: task.startTime, duration: task.duration }))).observe({ type: "longtask" });
}

/** @param {Rig} rig */
export async function levels(rig) {
  const longest = [];
  while (longest.length < 7) {
    const game = await newGame(rig, PHONE);
    await game.page.addInitScript(noteLongTasks);
    await game.open("?level=50");
    // The first touch starts the audio, which is another matter.
    await game.drag([{ x: 5, y: 200 }], { touch: true });
    await game.page.waitForTimeout(1500);
    await game.page.evaluate(() => performance.clearMeasures());
    await game.keys("l");
    await game.page.waitForTimeout(1500);
    longest.push(await game.page.evaluate(() => Math.max(0, ...performance.getEntriesByName("long").map((task) => task.duration))));
    await game.page.context().close();
  }
  reportTimes("Longest task on opening Levels (0 is none over 50 ms)", longest);
}

/** @param {Rig} rig */
export async function worlds(rig) {
  const game = await newGame(rig, PHONE);
  await game.page.addInitScript(noteLongTasks);
  await game.open("?level=200");
  await game.page.waitForTimeout(1500);
  await game.page.evaluate(() => performance.clearMeasures());
  for (let level = 1; level < 200; level += 10) {
    await game.page.evaluate(visit, `?level=${level}`);
    await game.page.waitForTimeout(900);
  }
  const tasks = await game.page.evaluate(() => performance.getEntriesByName("long").map((task) => Math.round(task.duration)));
  console.log(`Tasks over 50 ms in 20 changes of place: ${tasks.join(", ") || "none"}`);
}

/** @param {Rig} rig */
export async function longTasks(rig) {
  const game = await newGame(rig, PHONE);
  const { page } = game;
  await page.addInitScript(noteLongTasks);
  const hints = async (/** @type {number} */ presses) => {
    for (let press = 0; press < presses; press++) await game.keys("h").then(() => page.waitForTimeout(60));
    await game.win.waitFor();
    await game.keys("n");
  };
  const skip = () => game.press("Skip to the end").then(() => page.locator("#lab-end[aria-disabled]").waitFor());
  /** @type {Record<string, () => Promise<unknown>>} */
  const plays = {
    "?level=50": () => game.solve({ touch: true }).then(() => game.press("Review")).then(() => game.keys("Escape n l")),
    "?endless=20": () => hints(45),
    "?daily=2026-12-21": () => hints(24),
    "?bus=40": () => hints(80),
    "?edit=BBoCoooDoCEEoDAAFGHoIIFGHoJKKoLLJooo": () => game.press("Make it harder").then(() => page.getByText(/Found par|Nothing harder/).waitFor()),
    "?lab=BBoCoooDoCEEoDAAFGHoIIFGHoJKKoLLJooo": skip,
    "?lab=BBoCoooDoCEEoDAAFxHoIIFoHoJKKoLLJooo": skip,
    "?maze=1": () => page.waitForTimeout(2000).then(skip),
  };
  /** @type {typeof plays} */
  const withManyResults = { "?level=12": () => game.solve({ touch: true }).then(() => game.press("Next", "Menu", "Statistics")) };
  for (const [query, play] of Object.entries({ ...plays, ...withManyResults })) {
    if (query in withManyResults) await page.evaluate(saveHeavyPlay, 3653);
    await game.open(query);
    await page.waitForTimeout(300);
    await page.evaluate(() => performance.clearMeasures());
    await play();
    await page.waitForTimeout(500);
    const tasks = await page.evaluate(() => performance.getEntriesByName("long").map((task) => Math.round(task.duration)));
    console.log(`Tasks over 50 ms while playing ${query.slice(0, 24)}: ${tasks.join(", ") || "none"}`);
  }
}

/** @param {Rig} rig */
export async function leaks(rig) {
  const game = await newGame(rig, { viewport: PHONE.viewport });
  await game.open();
  await game.devtools.send("Performance.enable");
  for (const changes of [300, 600]) {
    for (let change = 0; change < 300; change++) {
      await game.page.evaluate(visit, ["?level=", "?bus=", "?level=", "?maze="][change % 4] + (1 + (change % 200)));
      await game.frame();
    }
    await game.page.evaluate(visit, "?level=1");
    await game.devtools.send("HeapProfiler.collectGarbage");
    const { metrics } = await game.devtools.send("Performance.getMetrics");
    const metric = (/** @type {string} */ name) => metrics.find((each) => each.name === name)?.value ?? NaN;
    const wasm = await game.page.evaluate(wasmBytes, await glueAddress(game));
    console.log(
      `After ${changes} level changes: ${metric("JSEventListeners")} listeners, ${metric("Nodes")} nodes, ` +
        `${(metric("JSHeapUsedSize") / 1e6).toFixed(1)} MB of JavaScript heap, ${(wasm / 1e6).toFixed(1)} MB of wasm memory`,
    );
  }
}

/** @param {Game} game */
export function glueAddress({ page }) {
  return page.locator("link[rel=modulepreload]").evaluate((link) => new URL("gridlock.js", /** @type {HTMLLinkElement} */ (link).href).href);
}

/**
 * Runs in the page or in a worker. Wasm memory never shrinks, so its size is its peak.
 * @param {string} glue
 * @returns {Promise<number>}
 */
export async function wasmBytes(glue) {
  return (await import(glue)).initSync().memory.buffer.byteLength;
}
