import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { PHONE } from "../../tests/browser/support/chromium.js";
import { TARGET, gridlockLines, solution } from "../../tests/browser/support/game.js";
import { glueAddress, wasmBytes } from "./frames.js";
import { LARGEST, newGame, percentile, reportTimes, visit } from "./support.js";

/** @typedef {import("./support.js").Rig} Rig */

const SMALL_SCREEN = { viewport: { width: 360, height: 640 } };

/**
 * Counts down, so that no level has been made ahead, and each needs a new worker.
 * @param {Rig} rig
 */
export async function endless(rig) {
  const game = await newGame(rig, SMALL_SCREEN);
  await game.open();
  const times = [];
  for (let level = 500; level >= 1; level--) {
    await game.page.evaluate(startAndAbandon);
    times.push(await game.page.evaluate(visit, `?endless=${level}`));
  }
  reportTimes("Endless 1 to 500, opened cold", times);
}

/** Leaving a level while it is being made ends the worker. */
function startAndAbandon() {
  for (const query of ["?endless=999990", "?level=1"]) {
    history.replaceState(null, "", query);
    dispatchEvent(new PopStateEvent("popstate"));
  }
}

/** @param {Rig} rig */
export async function busJam(rig) {
  const game = await newGame(rig, { ...SMALL_SCREEN, reducedMotion: "reduce" });
  await game.open("?bus=1");
  const levels = [];
  const hints = [];
  for (let level = 10; level <= 1000; level += 10) {
    levels.push(...(await game.page.evaluate(openTenLevels, level - 9)));
    // Strays from the known line, so that the worker has to search.
    await game.keys(`s ${"d s ".repeat((level / 10) % 4)}c Enter d ArrowDown ArrowRight Enter a Enter`);
    hints.push(await game.page.evaluate(timeHint));
  }
  reportTimes("Bus Jam 1 to 1000, generated and laid out", levels);
  reportTimes("Bus Jam hint, off the known line", hints);
}

/** @param {number} first */
function openTenLevels(first) {
  return Array.from({ length: 10 }, (_, index) => {
    history.replaceState(null, "", `?bus=${first + index}`);
    const started = performance.now();
    dispatchEvent(new PopStateEvent("popstate"));
    return performance.now() - started;
  });
}

/** @returns {Promise<number>} */
async function timeHint() {
  const started = performance.now();
  document.getElementById("hint")?.click();
  while (document.getElementById("caption-title")?.textContent !== "Hint" && !document.querySelector("#rewind[open]")) {
    await new Promise((done) => setTimeout(done));
  }
  return performance.now() - started;
}

/** @param {Rig} rig */
export async function memory(rig) {
  const game = await newGame(rig);
  await game.open(`?board=${LARGEST}&debug=1`);
  await game.page.getByText("541,934 positions").waitFor();
  const wasm = await game.page.workers()[0].evaluate(wasmBytes, await glueAddress(game));
  // The command waits for more input, so its peak can be read while it lives. That needs Linux.
  const command = spawn(`${TARGET}/release/gridlock`, ["analyze", "-", "--threads", "1"]);
  command.stdin.write(`${LARGEST}\n`);
  await once(command.stdout, "data");
  const status = process.platform === "linux" ? readFileSync(`/proc/${command.pid}/status`, "utf8") : "";
  command.stdin.end();
  const native = status.match(/VmHWM:\s*(\d+)/)?.[1];
  const peak = native ? `${((Number(native) * 1024) / 1e6).toFixed(1)} MB` : "not measured";
  console.log(`The 541,934-position cluster: wasm ${(wasm / 1e6).toFixed(1)} MB with its distance table, native ${peak}`);
}

export function searches() {
  /** @type {{par: number, explored: number, deepest: number, length: number}[][]} */
  const [breadthFirst, plain, heuristic] = ["bfs", "backtrack", "heuristic"].map((method) =>
    gridlockLines("solve", "levels/campaign.txt", "--json", "--method", method).map((line) => JSON.parse(line)),
  );
  for (const [name, runs] of Object.entries({ breadthFirst, plain, heuristic })) {
    const [explored, deepest, length] = /** @type {const} */ (["explored", "deepest", "length"]).map((figure) =>
      percentile(runs.map((run) => run[figure]), 50),
    );
    const atPar = runs.filter((run) => run.length === run.par).length;
    console.log(`Campaign by ${name}: median ${explored} explored, ${deepest} deep, ${length} moves; ${atPar} at par`);
  }
  const wins = [0, 40, 80, 120, 160].map((first) => heuristic.filter((run, at) => at >= first && at < first + 40 && run.explored < plain[at].explored).length);
  console.log(`Levels of each rank where the heuristics explore less than plain backtracking: ${wins.join(", ")}`);
}

/** @param {import("./support.js").Rig} rig */
export async function shortPuzzles(rig) {
  const game = await newGame(rig, { reducedMotion: "reduce" });
  const timed = async (/** @type {(nth: number) => string} */ query) => {
    const times = [];
    for (let nth = 0; nth < 15; nth++) {
      await game.page.evaluate(() => localStorage.removeItem("gridlock.player.1.deal"));
      await game.page.evaluate(visit, "?level=1");
      times.push(await game.page.evaluate(visit, query(nth)));
    }
    return times;
  };
  await game.open("?practice=clear-1");
  reportTimes("Opening a campaign level, to compare", await timed((nth) => `?level=${nth + 2}`));
  for (const technique of ["clear", "work-back", "truck", "creep", "reverse", "block"]) {
    reportTimes(`Opening practice of ${technique}`, await timed((nth) => `?practice=${technique}-${nth}&number=${1 + (nth % 5)}`));
  }
  for (const par of [3, 8, 12]) {
    // A puzzle that has come back leaves the level where it was.
    const entry = `+ 1 2026-01-01 aaaaOao training 3 3 3 0 - unaided deal 1 ${par} ${par} again`;
    await game.page.evaluate((entry) => localStorage.setItem("gridlock.player.1.record.0", `gridlock 2\n${entry}\nend`), entry);
    await game.open("?training=");
    reportTimes(`Opening Training at par ${await game.page.locator("#par").textContent()}`, await timed(() => "?training="));
  }
}

/** @param {import("./support.js").Rig} rig */
export async function sprint(rig) {
  const game = await newGame(rig, PHONE);
  await game.open("?sprint=11&clock=off");
  await game.page.evaluate(() => {
    const mark = () => requestAnimationFrame(() => setTimeout(() => performance.measure("board", "lift")));
    addEventListener("pointerup", () => performance.mark("lift"), true);
    new MutationObserver(mark).observe(/** @type {Node} */ (document.getElementById("cleared")), { childList: true, characterData: true, subtree: true });
  });
  for (let board = 0; board < 40; board++) {
    await game.page.waitForTimeout(500);
    await game.slide(solution(await game.board()), { touch: true });
  }
  await game.frame();
  const times = await game.page.evaluate(() => performance.getEntriesByName("board").map((it) => it.duration));
  reportTimes("From a Sprint's last move to the next board's first frame", times);
}
