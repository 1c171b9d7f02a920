import { LARGEST, newGame, reportTimes, visit } from "./support.js";

/** @param {import("./support.js").Rig} rig */
export async function firstRung(rig) {
  const game = await newGame(rig, { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });
  await game.open();
  const times = [];
  for (let level = 200; level >= 1; level--) {
    await game.page.evaluate(visit, `?level=${level}`);
    times.push((await game.page.evaluate(timeGoals))[1]);
  }
  reportTimes("A goal on each campaign level, once its table is built", times);

  const runs = [];
  for (let run = 0; run < 5; run++) {
    await game.page.evaluate(visit, `?level=${run + 1}`);
    await game.page.evaluate(timeGoals);
    await game.page.evaluate(visit, `?board=${LARGEST}`);
    runs.push(await game.page.evaluate(timeGoals));
  }
  reportTimes("A goal on the largest cluster, with its table to build", runs.map((run) => run[0]));
  reportTimes("A goal on the largest cluster, once its table is built", runs.map((run) => run[1]));
  reportTimes("Every later hint on the largest cluster", await game.page.evaluate(timeToTheEnd));
}

/** @param {import("./support.js").Rig} rig */
export async function streetHints(rig) {
  const game = await newGame(rig, { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });
  await game.open("?street=1");
  const [first, later] = /** @type {number[][]} */ ([[], []]);
  for (let level = 140; level >= 1; level--) {
    const [cold, ...rest] = await game.page.evaluate(`(${visit})("?street=${level}").then((opening) => (${timeToTheEnd})().then(([hint, ...rest]) => [opening + hint, ...rest]))`);
    first.push(cold);
    later.push(...rest);
  }
  reportTimes("Opening each side street and getting a hint, with its map to make", first);
  reportTimes("Every later hint on the side streets", later);
}

/**
 * Times a first hint, and then one straight after a Reset, so that neither was worked out ahead.
 * @returns {Promise<number[]>}
 */
async function timeGoals() {
  const press = (/** @type {string} */ key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const times = [];
  for (let turn = 0; turn < 2; turn++) {
    const started = performance.now();
    press("h");
    while (document.getElementById("caption-title")?.textContent !== "Hint") await new Promise((done) => setTimeout(done));
    times.push(performance.now() - started);
    ["h", "h", "r"].forEach(press);
  }
  return times;
}

/** @returns {Promise<number[]>} */
async function timeToTheEnd() {
  const times = [];
  while (!document.querySelector("#win")) {
    const started = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "h", bubbles: true }));
    while (document.getElementById("caption")?.textContent?.includes("Working")) await new Promise((done) => setTimeout(done));
    times.push(performance.now() - started);
  }
  return times;
}
