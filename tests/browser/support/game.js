// Plays the game as a person does: through the page's contract, with real input events.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { DIST, ROOT, filesIn, isAPart } from "./server.js";

/** @typedef {{x: number, y: number}} Point */

export const SMALL = "oooooooooBooAAoBoooooBooooooooooCCoo";
export const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
/** `cargo test` builds it, and it is optimised. */
const COMMAND = join(TARGET, "debug/gridlock");

/**
 * Runs the `gridlock` command, and gives the lines that it prints.
 * @param {...string} words
 */
export function gridlockLines(...words) {
  return execFileSync(COMMAND, words, { encoding: "utf8", maxBuffer: 1 << 26 }).trim().split("\n");
}

/**
 * The same, for the words of a one-line answer.
 * @param {...string} words
 */
export function gridlock(...words) {
  return gridlockLines(...words)[0].split(" ");
}

/** @param {string} board */
export function solution(board) {
  return gridlock("solve", board).slice(2);
}

/**
 * The board after a move, and the cells that the vehicle's first cell goes from and to.
 * @param {string} board
 * @param {string} move
 */
export function after(board, move) {
  const cells = [...board].flatMap((letter, index) => (letter === move[0] ? [index] : []));
  const shift = (cells[1] - cells[0]) * Number(move.slice(1));
  const next = [...board.replaceAll(move[0], "o")];
  for (const cell of cells) next[cell + shift] = move[0];
  return { board: next.join(""), from: cells[0], to: cells[0] + shift };
}

/**
 * Makes a first visit, and gives every file that the page had asked for when the vehicles appeared.
 * @param {Game} game
 */
export async function fetchedBeforePlay(game) {
  await game.page.addInitScript(() => {
    new MutationObserver(() => document.querySelector("[data-vehicle]") && performance.mark("vehicles")).observe(document, { childList: true, subtree: true });
  });
  await game.page.goto(game.url, { waitUntil: "networkidle" });
  await game.ready();
  const addresses = await game.page.evaluate(() => {
    const [{ startTime }] = performance.getEntriesByName("vehicles");
    return performance.getEntriesByType("resource").filter((it) => it.startTime < startTime).map((it) => it.name);
  });
  return [...new Set(["index.html", ...addresses.map((address) => address.slice(game.url.length).split("#")[0])])];
}

export class Game {
  /**
   * @param {import("@playwright/test").Page} page
   * @param {string} url
   * @param {import("@playwright/test").CDPSession} devtools
   */
  constructor(page, url, devtools) {
    this.page = page;
    this.url = url;
    this.devtools = devtools;
    this.moves = page.locator("#moves");
    this.canvas = page.locator("#board");
    this.dialog = page.locator("dialog[open]");
    this.win = page.locator("dialog[open][data-stars]");
    this.alert = page.getByRole("alert");
  }

  /**
   * @param {import("@playwright/test").Page} page
   * @param {string} url
   */
  static async on(page, url) {
    return new Game(page, url, await page.context().newCDPSession(page));
  }

  async open(query = "") {
    await this.page.goto(this.url + query);
    await this.ready();
  }

  async ready() {
    await this.page.waitForSelector("body[data-mode]:not([data-mode=waiting])", { state: "attached" });
    await this.frame();
  }

  /** Waits until every part has come. A jump of the clock would time out one that had not. */
  async allParts() {
    await this.page.waitForFunction(`fetchedParts.size === ${filesIn(DIST).filter(isAPart).length}`);
  }

  /** Waits until the page has been laid out and painted. */
  async frame() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.locator("dialog[open], body:not(:has(dialog[open])) main").getByRole("button", { name }).first();
  }

  /** @param {...(string | RegExp)} names Buttons to press in turn. */
  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** @param {string} keys Names with spaces between. */
  async keys(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  async board() {
    return (await this.canvas.getAttribute("data-board")) ?? "";
  }

  /** A function from a cell's number to its middle on the screen. */
  async cells() {
    const [box, board] = await Promise.all([this.page.locator("[data-vehicle=A]").boundingBox(), this.board()]);
    if (!box) throw new Error("there is no red car");
    const size = box.height;
    const left = box.x - (board.indexOf("A") % 6) * size;
    return (/** @type {number} */ cell) => ({
      x: left + ((cell % 6) + 0.5) * size,
      y: box.y + (Math.floor(cell / 6) - 1.5) * size,
    });
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {...(Point & {id?: number})} touchPoints
   */
  touch(type, ...touchPoints) {
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /**
   * Presses at the first point and lets go at the last.
   * @param {Point[]} path
   * @param {{touch?: boolean}} [options]
   */
  async drag([first, ...rest], { touch = false } = {}) {
    if (touch) {
      await this.touch("touchStart", first);
      for (const point of rest) await this.touch("touchMove", point);
      await this.touch("touchEnd");
      return;
    }
    // Sent together, since waiting for each would cost a frame.
    const send = (/** @type {"mousePressed" | "mouseMoved" | "mouseReleased"} */ type, /** @type {Point} */ at) =>
      this.devtools.send("Input.dispatchMouseEvent", { type, ...at, button: "left", buttons: type === "mouseReleased" ? 0 : 1, clickCount: 1 });
    await Promise.all([send("mousePressed", first), ...rest.map((at) => send("mouseMoved", at)), send("mouseReleased", rest.at(-1) ?? first)]);
  }

  /**
   * @param {string[]} moves
   * @param {{touch?: boolean}} [options]
   */
  async slide(moves, options) {
    const at = await this.cells();
    let board = await this.board();
    for (const move of moves) {
      const next = after(board, move);
      await this.drag([at(next.from), at(next.to)], options);
      board = next.board;
    }
  }

  /** @param {{touch?: boolean}} [options] */
  async solve(options) {
    await this.slide(solution(await this.board()), options);
    await this.win.waitFor();
  }

  /**
   * Presses Hint until the red car is out, each time once the last press has been answered.
   * @param {() => Promise<unknown>} [check] Run on each hint.
   */
  async hintToTheEnd(check) {
    while (!/^.{16}AA/.test(await this.board())) {
      await this.keys("h");
      await this.page.locator("#caption", { hasNotText: "Working" }).waitFor({ state: "attached" });
      await check?.();
    }
  }

  /** Sends off buses that nobody is waiting for, where there are any, until the stalls run out. */
  async loseBusJam() {
    // The caption says so at once, while the dialog waits for the last bus to park.
    while ((await this.page.locator("#caption-title").textContent()) !== "Out of stalls") {
      const line = await this.page.locator("#line .target").getAttribute("aria-label");
      const clear = this.page.locator("[data-bus][aria-label*=clear]");
      const unwanted = clear.and(this.page.locator(`:not([aria-label^=${line?.match(/line: \d+ (\w+)/)?.[1]}])`));
      await ((await unwanted.count()) > 0 ? unwanted : clear).first().click();
    }
    await this.dialog.waitFor();
  }

  /** @param {boolean} hidden As when the player switches apps. Headless pages never hide by themselves. */
  async setHidden(hidden) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** Waits for the one worker that gives hints. The other comes and goes as the player idles. */
  async coach() {
    const find = async () => {
      const workers = this.page.workers();
      // One that has just ended cannot answer.
      const names = await Promise.all(workers.map((worker) => worker.evaluate(() => self.name).catch(() => "")));
      return workers.filter((_, index) => names[index] === "coach");
    };
    await expect.poll(find, "the coach's worker").toHaveLength(1);
    return (await find())[0];
  }

  /** @returns {Promise<Record<string, string>>} */
  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}
