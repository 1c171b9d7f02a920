import { newGame, percentile } from "./support.js";

const DAYS = 3653;
const WINS = 15;

/**
 * Runs in the page. Each day has three Dailies, five puzzles in Training, two of Endless and two of
 * Bus Jam. It is in format 1, which every release opens.
 * @param {number} days
 */
export function saveHeavyPlay(days) {
  /** @type {Record<string, string[]>} */
  const values = { results: [], "more-results": [], "first-solves": [], training: [] };
  for (let day = 0; day < days; day++) {
    const stamp = Date.UTC(2016, 0, 1 + day, 12);
    const date = new Date(stamp).toISOString().slice(0, 10);
    for (const tier of ["daily", "mini", "expert"]) {
      values[tier === "daily" ? "results" : "more-results"].push(`${tier}/${date} 2 24 24 123456 on-the-day`);
      values["first-solves"].push(`${tier}/${date} ${stamp} 2 24 123456 unaided strip ggyggrgg`);
    }
    for (const nth of [1, 2]) values.results.push(`endless/${2 * day + nth} 2 24 24 123456`, `bus/${2 * day + nth} 2 24 24 123456`);
    for (let nth = 0; nth < 5; nth++) {
      const board = String(5 * day + nth).padStart(5, "0").replace(/\d/g, (digit) => "abcdefghij"[Number(digit)]) + "aaJLaavM";
      values.training.push(`2${board}`);
      if (day >= days - 40) values.training.push(`${stamp + nth} ${date} IaaJLaaaavaav 6 6 ${nth < 4 ? 8 : "skipped"}`);
    }
  }
  for (const [name, lines] of Object.entries(values)) localStorage.setItem(`gridlock.${name}`, `gridlock 1\n${lines.join("\n")}\nend`);
}

/** Runs in the page. The game hears a release between these two listeners. */
function timeReleases() {
  let start = 0;
  addEventListener("pointerup", () => (start = performance.now()), true);
  addEventListener("pointerup", () => performance.measure("release", { start }));
}

/** @param {import("./support.js").Rig} rig */
export async function wins(rig) {
  const games = [];
  for (const days of [0, DAYS]) {
    const game = await newGame(rig, { viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });
    await game.page.goto(new URL("/", rig.host.url).href);
    if (days > 0) await game.page.evaluate(saveHeavyPlay, days);
    await game.page.addInitScript(timeReleases);
    games.push(game);
  }
  for (const query of ["?level=11", "?training="]) {
    /** @type {number[][]} */
    const times = [[], []];
    for (const game of games) await game.open(query);
    for (let win = 0; win < WINS; win++) {
      for (const [index, game] of games.entries()) {
        await game.solve();
        times[index].push(await game.page.evaluate(() => performance.getEntriesByName("release").at(-1)?.duration ?? NaN));
        await game.keys("n");
        await game.ready();
      }
    }
    const [none, heavy] = times.map((all) => percentile(all, 50));
    console.log(`A win at ${query}: median ${none.toFixed(1)} ms with no save, ${heavy.toFixed(1)} ms after ten years (${(heavy / none).toFixed(2)}×)`);
  }
  const characters = Object.entries(await games[1].storage()).flat().join("").length;
  console.log(`Ten years of heavy play: ${characters} characters`);
}
