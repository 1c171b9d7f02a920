import { Game } from "../../tests/browser/support/game.js";

/** @typedef {{host: import("../../tests/browser/support/server.js").Host, browser: import("@playwright/test").Browser}} Rig */

/**
 * @param {Rig} rig
 * @param {import("@playwright/test").BrowserContextOptions} [device]
 */
export async function newGame({ host, browser }, device = {}) {
  return Game.on(await browser.newPage({ serviceWorkers: "block", ...device }), host.url);
}

/**
 * @param {number[]} values
 * @param {number} percent
 */
export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor((values.length * percent) / 100))];
}

/**
 * @param {string} what
 * @param {number[]} times In milliseconds.
 */
export function reportTimes(what, times) {
  const [median, high, worst] = [50, 95, 100].map((percent) => percentile(times, percent).toFixed(1));
  console.log(`${what}: median ${median} ms, 95th percentile ${high}, worst ${worst} (${times.length} samples)`);
}

/**
 * Goes to a route as Back and Forward do, and gives the time until the page shows a puzzle.
 * It runs in the page.
 * @param {string} query
 * @returns {Promise<number>}
 */
export function visit(query) {
  return new Promise((resolve) => {
    history.replaceState(null, "", query);
    const started = performance.now();
    const check = () => {
      if (document.body.dataset.mode === "waiting") return;
      watcher.disconnect();
      resolve(performance.now() - started);
    };
    const watcher = new MutationObserver(check);
    watcher.observe(document.body, { attributes: true });
    dispatchEvent(new PopStateEvent("popstate"));
    check();
  });
}

// The largest cluster in Michael Fogleman's database, michaelfogleman.com/rush.
export const LARGEST = "BBoCoooDoCEEoDAAFGHoIIFGHoJKKoLLJooo";
