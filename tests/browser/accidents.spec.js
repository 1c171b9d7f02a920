// A press meant for one thing does not land on the next.
import { expect, test } from "./support/fixtures.js";
import { SMALL, after } from "./support/game.js";

test.use({ hasTouch: true, reducedMotion: "reduce", viewport: { width: 390, height: 844 } });

/** Stops the game's clock and its shield's, so that two taps are a double tap on the slowest machine. */
async function stopTime(game, ahead = 1000) {
  const { page } = game;
  // A dialog that came late, with its part, would raise a shield that never fell.
  await game.allParts();
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await page.evaluate((ahead) => {
    const now = performance.now() + ahead;
    performance.now = () => now;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now, configurable: true });
  }, ahead);
  await page.addStyleTag({ content: "::before { animation-play-state: paused !important }" });
}

/** `fraction` is how far across and down the button to tap. */
async function doubleTap(game, name, fraction = { x: 0.5, y: 0.5 }) {
  await game.button(name).scrollIntoViewIfNeeded();
  await stopTime(game);
  const box = await game.button(name).boundingBox();
  for (const slip of [0, 3]) {
    await game.page.touchscreen.tap(box.x + box.width * fraction.x + slip, box.y + box.height * fraction.y);
    await game.frame();
  }
}

async function hold(page, key) {
  for (let repeat = 0; repeat < 12; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

async function openMyPuzzles(game) {
  for (const board of [SMALL, SMALL.replace("CC", "oo")]) {
    await game.open(`?board=${board}`);
    await game.press("Menu", "Create", "Keep", /^Keep$/);
  }
  await game.press("Menu", "Create", "My puzzles");
}

test("Erase never appears under Erase progress", async ({ game, page }) => {
  for (const [width, height] of [[844, 390], [568, 320], [390, 844], [1280, 800]]) {
    await page.setViewportSize({ width, height });
    await game.open("?level=1");
    await game.press("Menu", "Settings");
    const first = await game.button("Erase progress").boundingBox();
    await game.press("Erase progress");
    expect((await game.button(/^Erase$/).boundingBox()).x).toBeGreaterThan(first.x + first.width);
  }
});

for (const [how, press] of Object.entries({
  "a double tap": (game) => doubleTap(game, /^Remove/),
  "a held Enter": (game) => game.button(/^Remove/).focus().then(() => hold(game.page, "Enter")),
})) {
  test(`${how} on a bin removes one puzzle, and leaves Undo`, async ({ game, page }) => {
    await openMyPuzzles(game);
    await press(game);
    await expect(page.locator(".removed")).toHaveCount(1);
    await expect(game.button("Undo")).toBeVisible();
  });
}

test("a double tap on Try from here leaves that position", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open(`?board=${SMALL}`);
  await game.slide(["C-1", "A+1", "C+1", "B-1", "C-1", "B+3", "A+3"]);
  await game.press("Review");
  await expect(game.button("Try from here")).toBeEnabled();
  await doubleTap(game, "Try from here", { x: 0.6, y: 0.9 });
  expect(await game.board()).toBe(after(SMALL, "C-1").board);
});

test("a double tap on Keep or on Editor leaves the draft as it was", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const [way, button] of [[["Keep"], /^Keep$/], [["Editor"], /^Editor$/]]) {
    await game.open(`?edit=${SMALL}`);
    await game.slide(["C-1", "C+1"]);
    await game.press(...way);
    await doubleTap(game, button, { x: 0.25, y: 0.3 });
    await expect(game.dialog).toHaveCount(0);
    expect(await game.board()).toBe(SMALL);
  }
});

test("a double tap on Menu opens it, and another button then works at once", async ({ game }) => {
  await game.open("?level=1");
  await doubleTap(game, "Menu");
  await game.press("Settings");
  await expect(game.dialog).toContainText("Erase progress");
});

test("Out of stalls does not take the next tap as Undo", async ({ game, page }) => {
  await game.open("?bus=110");
  await stopTime(game);
  const lost = game.loseBusJam();
  // The dialog waits while the scene shows the cause.
  await page.locator("#caption-title", { hasText: "Out of stalls" }).waitFor();
  await stopTime(game, 2000);
  await lost;
  const [moves, undo] = [await game.moves.textContent(), await game.button("Undo").boundingBox()];
  await page.touchscreen.tap(undo.x + 20, undo.y + 20);
  await game.frame();
  await expect(game.dialog).toContainText("Out of stalls");
  await expect(game.moves).toHaveText(moves);
});

test("Enter again and again on Hint stops at the win", async ({ game, page }) => {
  await game.open("?level=1");
  await stopTime(game);
  await game.button("Hint").focus();
  while (!(await game.win.isVisible())) await game.keys("Enter");
  await game.keys("Enter Enter Enter");
  await expect(game.win).toBeVisible();
  await game.keys("Shift+Tab Tab Enter Enter Enter");
  await expect(page.locator("#title")).toHaveText("Level 2");
  await game.solve();
  await expect(game.win).toContainText("Unaided");
});
