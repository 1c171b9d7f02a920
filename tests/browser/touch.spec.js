import { PHONE } from "./support/chromium.js";
import { expect, spy, test } from "./support/fixtures.js";
import { SMALL, after } from "./support/game.js";

test.use({ ...PHONE, deviceScaleFactor: 2 });

/** Opens the small board, and drags the car on its bottom row two cells left without letting go. */
async function holdCar(game) {
  await game.open(`?board=${SMALL}`);
  const at = await game.cells();
  await game.touch("touchStart", at(32));
  await game.touch("touchMove", at(30));
  return at;
}

const disturbance = (page) =>
  page.evaluate(() => [scrollX, scrollY, visualViewport.scale, String(getSelection()), visualViewport.offsetTop]);

test("a level is won by touch", async ({ game }) => {
  await game.open("?level=6");
  await game.solve({ touch: true });
  await expect(game.win).toHaveAttribute("data-stars", "3");
});

test("swipes, pinches and long presses near the board disturb nothing", async ({ game, page }) => {
  await game.open(`?board=${SMALL}`);
  const at = await game.cells();
  await game.drag([at(0), at(18), { x: 100, y: 830 }], { touch: true });
  await game.drag([{ x: 200, y: 80 }, at(3), at(35)], { touch: true });
  await game.touch("touchStart", { ...at(7), id: 1 }, { ...at(8), id: 2 });
  await game.touch("touchMove", { ...at(0), id: 1 }, { ...at(35), id: 2 });
  await game.touch("touchEnd");
  expect(await disturbance(page)).toEqual([0, 0, 1, "", 0]);
  const opensMenu = await game.canvas.evaluate((canvas) =>
    canvas.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
  );
  expect(opensMenu).toBe(false);
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
});

test("ten quick taps on Undo are ten undos and no zoom", async ({ game, page }) => {
  await game.open(`?board=${SMALL}`);
  await game.slide(Array(3).fill(["A+1", "C+1", "A-1", "C-1"]).flat());
  const box = await game.button("Undo").boundingBox();
  for (let tap = 0; tap < 10; tap++) await page.touchscreen.tap(box.x + 20, box.y + 20);
  await expect(game.moves).toHaveText("2");
  expect(await disturbance(page)).toEqual([0, 0, 1, "", 0]);
});

test("a level is won by taps alone", async ({ game }) => {
  await game.open(`?board=${SMALL}`);
  const at = await game.cells();
  for (const cell of [32, 30, 15, 33, 12, 17]) await game.drag([at(cell)], { touch: true });
  await expect(game.win).toHaveAttribute("data-stars", "3");
});

test("a second finger does nothing, and a release off the board counts", async ({ game }) => {
  const at = await holdCar(game);
  await game.touch("touchStart", { ...at(30), id: 0 }, { ...at(12), id: 1 });
  await game.touch("touchMove", { ...at(30), id: 0 }, { ...at(13), id: 1 });
  await game.touch("touchEnd", { ...at(13), id: 1 });
  await game.touch("touchMove", { x: at(31).x, y: 835, id: 0 });
  await game.touch("touchEnd");
  await expect(game.canvas).toHaveAttribute("data-board", after(SMALL, "C-1").board);
});

test("a thumb resting on the scenery blocks no drag", async ({ game }) => {
  await game.open(`?board=${SMALL}`);
  const [at, stage] = [await game.cells(), await game.canvas.boundingBox()];
  const thumb = { x: 8, y: stage.y + stage.height - 8, id: 0 };
  await game.touch("touchStart", thumb);
  await game.touch("touchStart", thumb, { ...at(32), id: 1 });
  await game.touch("touchMove", thumb, { ...at(30), id: 1 });
  await game.touch("touchEnd", { ...at(30), id: 1 });
  await expect(game.canvas).toHaveAttribute("data-board", after(SMALL, "C-2").board);
});

test("another mouse button does nothing to a drag", async ({ game, page }) => {
  await game.open(`?board=${SMALL}`);
  const at = await game.cells();
  await page.mouse.move(at(32).x, at(32).y);
  await page.mouse.down();
  await page.mouse.move(at(31).x, at(31).y);
  await page.mouse.down({ button: "right" });
  await page.mouse.up({ button: "right" });
  await expect(game.moves).toHaveText("0");
  await page.mouse.move(at(30).x, 3);
  await page.mouse.up();
  await expect(game.canvas).toHaveAttribute("data-board", after(SMALL, "C-2").board);
});

for (const [name, interrupt] of Object.entries({
  "a blur": (game) => game.page.evaluate(() => dispatchEvent(new Event("blur"))),
  "a hidden page": (game) => game.setHidden(true).then(() => game.setHidden(false)),
  undo: (game) => game.keys("u"),
  reset: (game) => game.keys("r"),
  "a cancelled touch": (game) => game.touch("touchCancel").then(() => game.touch("touchStart", { x: 200, y: 130 })),
})) {
  test(`${name} puts the vehicle back, and the next touch works`, async ({ game }) => {
    await holdCar(game);
    await interrupt(game);
    await game.touch("touchEnd");
    await game.slide(["B-1"], { touch: true });
    await expect(game.canvas).toHaveAttribute("data-board", after(SMALL, "B-1").board);
    await expect(game.moves).toHaveText("1");
  });
}

test("a change of level in mid-drag moves nothing in the new one", async ({ game, page }) => {
  await game.open("?level=1");
  const board = await game.board();
  await game.press("Levels", /^Level 41$/);
  const at = await game.cells();
  await game.touch("touchStart", at((await game.board()).indexOf("A")));
  await page.goBack();
  await game.touch("touchMove", at(17));
  await game.touch("touchEnd");
  await expect(game.canvas).toHaveAttribute("data-board", board);
});

test("rotating in mid-drag redraws at exact device pixels", async ({ game, page }) => {
  await holdCar(game);
  await page.setViewportSize({ width: 844, height: 390 });
  await game.frame();
  const blur = await game.canvas.evaluate((canvas) => Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio));
  expect(blur).toBeLessThanOrEqual(0.5);
  await game.touch("touchEnd");
  await expect(game.moves).toHaveText("0");
  await game.solve({ touch: true });
});

test("everything keeps inside the safe areas and clear of the swipe edges", async ({ game, page }) => {
  for (const [width, height, insets] of [
    [320, 568, { top: 0, right: 0, bottom: 0, left: 0 }],
    [390, 844, { top: 47, right: 0, bottom: 34, left: 0 }],
    [844, 390, { top: 0, right: 47, bottom: 21, left: 47 }],
  ]) {
    await page.setViewportSize({ width, height });
    await game.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await game.open("?level=200");
    const boxes = (selector) => page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    for (const box of await boxes(":is(.bar, .controls) button:visible, [data-vehicle]")) {
      expect(Math.min(box.left - insets.left, box.top - insets.top)).toBeGreaterThanOrEqual(0);
      expect(Math.min(width - insets.right - box.right, height - insets.bottom - box.bottom)).toBeGreaterThanOrEqual(0);
    }
    for (const box of await boxes("[data-vehicle]")) expect(Math.min(box.left, width - box.right)).toBeGreaterThanOrEqual(24);
  }
});

test("sound starts on a gesture, returns after a suspension, never queues, and can be muted", async ({ game, page }) => {
  const tones = await spy(page, "OscillatorNode.prototype", "start");
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  await page.goto(`${game.url}?board=${SMALL}`);
  await game.ready();
  expect(await page.evaluate(() => window.audio)).toBeUndefined();
  await game.press("Menu", "Close");
  expect(await page.evaluate(() => window.audio)).toBeDefined();
  const isHeard = async () => {
    const before = await tones();
    await game.keys("w");
    return (await tones()) > before;
  };
  await expect.poll(isHeard).toBe(true);

  // As when a phone call has the speaker: the context stays suspended, whatever is asked of it.
  await page.evaluate(async () => {
    await window.audio.suspend();
    window.audio.resume = () => Promise.resolve();
  });
  const before = await tones();
  await game.slide(["B-1", "C+1", "B+1"]);
  await page.evaluate(() => delete window.audio.resume);
  expect(await tones()).toBe(before);
  await expect.poll(isHeard).toBe(true);

  await game.keys("m");
  await game.open();
  await game.solve();
  expect(await tones()).toBe(0);
});

test("haptics follow their switch", async ({ game, page }) => {
  const buzzes = await spy(page, "Navigator.prototype", "vibrate");
  await game.open(`?board=${SMALL}`);
  await game.slide(["B-1"], { touch: true });
  await expect.poll(buzzes).toBe(1);
  await game.press("Menu", "Settings");
  await page.getByRole("switch", { name: "Haptics" }).click();
  await game.press("Close");
  await game.slide(["C-1"], { touch: true });
  await expect(game.moves).toHaveText("2");
  expect(await buzzes()).toBe(1);
});
