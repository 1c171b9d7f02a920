import { readFileSync } from "node:fs";
import { expect, spy, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

const SAVE = JSON.parse(readFileSync("tests/fixtures/save-v1.json", "utf8"));

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

async function install(game, save) {
  await game.page.goto(new URL("/", game.url).href);
  await game.page.evaluate((save) => Object.assign(localStorage, save), save);
}

async function isSolved(game, level) {
  await game.keys("l");
  const name = await game.button(new RegExp(`^Level ${level}\\b`)).getAttribute("aria-label");
  await game.keys("Escape");
  return name.includes("star");
}

for (const [name, sabotage] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage[key] = "x".repeat(size);
      } catch {
        size >>= 1;
      }
    }
  },
})) {
  test(`with storage ${name}, the game plays on and says so once`, async ({ game, page }) => {
    await page.addInitScript(sabotage);
    await game.open();
    await expect(game.alert).toContainText("Progress is not being saved");
    await game.press("Dismiss");
    await game.solve();
    await game.press("Next");
    await game.solve();
    await expect(game.alert).toHaveCount(0);
    expect(await isSolved(game, 1)).toBe(true);
  });
}

test("no notice covers the board", async ({ game, page }) => {
  await page.addInitScript(() => (Storage.prototype.setItem = () => JSON.parse("full")));
  for (const [width, height] of [[844, 390], [568, 320], [320, 568], [1440, 900]]) {
    await page.setViewportSize({ width, height });
    await game.open("?level=1");
    await game.keys("n");
    const board = await game.canvas.boundingBox();
    for (const notice of [game.alert, page.getByRole("status")]) {
      const box = await notice.boundingBox();
      const apart = [board.x - box.x - box.width, board.y - box.y - box.height, box.y - board.y - board.height];
      expect(Math.max(...apart), `${width}×${height}`).toBeGreaterThanOrEqual(0);
    }
    await expect(game.button("Hint")).toBeInViewport({ ratio: 1 });
  }
});

test("a reload keeps a win's Review and an open collection", async ({ game, page }) => {
  await game.open();
  await game.press("Menu", "Create", "Open a puzzle");
  await page.getByRole("textbox").fill(readFileSync("levels/campaign.txt", "utf8"));
  await game.press(/^Open$/, /^Board 2$/);
  await game.solve();
  await page.reload();
  await game.press("Review");
  await expect(game.dialog).toContainText("perfect");
  await game.press("Back to the result", "Close");
  await game.press("Result", "Next");
  await expect(page.locator("#heading")).toHaveText(/Board 3\s*of 200/);
  await game.press("Menu", "Create", "Open a puzzle");
  await expect(page.getByRole("textbox")).toHaveValue("");
});

test("two tabs keep each other's results, follow one puzzle, and stay erased", async ({ game, context, host }) => {
  const other = await Game.on(await context.newPage(), host.url);
  await game.open("?level=1");
  await other.open("?level=2");
  await game.solve();
  await other.solve();
  await expect.poll(() => isSolved(game, 2)).toBe(true);
  await expect.poll(() => isSolved(other, 1)).toBe(true);

  await game.open("?level=3");
  await other.open("?level=3");
  await game.press("Hint", "Hint", "Hint");
  await expect(other.moves).toHaveText("1");

  await game.press("Menu", "Settings", "Erase progress", "Cancel", "Close");
  expect(await isSolved(game, 1)).toBe(true);
  await game.press("Menu", "Settings", "Erase progress", /^Erase$/);
  await expect(other.moves).toHaveText("0");
  await other.solve();
  await game.open();
  expect([await isSolved(game, 1), await isSolved(game, 2), await isSolved(game, 3)]).toEqual([false, false, true]);
});

test("a damaged save is kept aside and recovered, and the player is told", async ({ game }) => {
  const damaged = SAVE["gridlock.results"].slice(0, -8);
  await install(game, { ...SAVE, "gridlock.results": damaged });
  await game.open();
  await expect(game.alert).toContainText("damaged");
  expect(Object.values(await game.storage())).toContain(damaged);
  await game.open("?endless=1");
  await expect(game.page.locator("#best")).toHaveText("5");
});

test("a save from a newer version is never overwritten", async ({ game }) => {
  const newer = { ...SAVE, "gridlock.results": "gridlock 3\nnew things" };
  await install(game, newer);
  await game.open();
  await expect(game.alert).toContainText("newer version");
  await game.solve();
  expect(await game.storage()).toEqual(newer);
});

test("progress travels by file and by code, and a wrong file is refused", async ({ game, page }) => {
  await install(game, SAVE);
  await game.open();
  await game.press("Menu", "Settings", "Export or import", "Copy a code");
  await expect(game.dialog.getByRole("status")).toContainText("Copied");
  const code = await page.evaluate(() => navigator.clipboard.readText());
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Export a file")]);
  const file = page.getByLabel("Import a file");
  for (const bringBack of [
    async () => file.setInputFiles(await download.path()),
    () => page.getByLabel("A code to import").fill(code).then(() => game.press("Import the code")),
  ]) {
    await game.press("Close", "Menu", "Settings", "Erase progress", /^Erase$/, "Menu", "Settings", "Export or import");
    await bringBack();
    await expect(game.dialog.getByRole("status")).toHaveText(/Imported \d new or better results, 1 puzzle and 1 unfinished game/);
    await expect(page.getByLabel("A code to import")).toHaveValue("");
  }
  for (const [buffer, cause] of [
    [Buffer.from("holiday snaps"), "not a Gridlock progress file"],
    [Buffer.alloc(9_000_000), "larger than 4 MB"],
  ]) {
    await file.setInputFiles({ name: "wrong.txt", mimeType: "text/plain", buffer });
    await expect(game.dialog.getByRole("alert")).toContainText(cause);
  }
  await game.press("Close");
  expect(await isSolved(game, 2)).toBe(true);
});

test("persistent storage is asked for at the first win", async ({ game, page }) => {
  const requests = await spy(page, "StorageManager.prototype", "persist");
  await game.open();
  expect(await requests()).toBe(0);
  await game.solve();
  expect(await requests()).toBe(1);
});
