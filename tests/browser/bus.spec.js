import { expect, test } from "./support/fixtures.js";
import { gridlockLines } from "./support/game.js";
import { loseBusJam } from "./support/screens.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const STEPS = { right: [1, 0], down: [0, 1], left: [-1, 0], up: [0, -1] };
const bus = (game, id) => game.page.locator(`[data-bus="${id}"]`);

/** A bus's middle, the size of a cell, and how the lot is turned and tilted. */
const measure = (target) =>
  target.evaluate((element) => {
    const [box, style] = [element.getBoundingClientRect(), getComputedStyle(element)];
    const size = Math.min(parseFloat(style.width), parseFloat(style.height));
    const { a, b, c, d } = new DOMMatrix(style.transform);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, size, a, b, c, d };
  });

async function play(game, target, steps = []) {
  // A garage's doorway takes no second tap until the shield has gone.
  await game.page.waitForFunction(() => document.getAnimations().length === 0);
  const { x, y, size, a, b, c, d } = await measure(target);
  const path = [{ x, y }];
  for (const [across, down] of steps.map((step) => STEPS[step])) {
    const last = path.at(-1);
    path.push({ x: last.x + size * (across * a + down * c), y: last.y + size * (across * b + down * d) });
  }
  await game.drag(path, { touch: true });
}

for (const [mechanic, level] of Object.entries({
  taps: 1, drags: 3, garages: 13, ring: 19, "a turned lot": 23, "the fullest lot": 310,
})) {
  test(`a bot wins level ${level} (${mechanic}) by real taps and drags`, async ({ game, page }) => {
    await game.open(`?bus=${level}`);
    expect((await measure(page.locator("[data-bus]").first())).size).toBeGreaterThanOrEqual(28);
    const moves = gridlockLines("bus", "solve", String(level));
    for (const [made, line] of moves.entries()) {
      const [, id, ...steps] = line.split(" ");
      await play(game, bus(game, id), steps);
      await expect(game.moves).toHaveText(String(made + 1));
    }
    await expect(game.win).toHaveAttribute("data-stars", "3");
    await expect(page.locator("#par")).toHaveText(String(moves.length));
    await game.press("Retry", "Levels");
    await expect(game.button(new RegExp(`^Level ${level}\\b.*3 stars, unaided`))).toBeVisible();
  });
}

test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("a blocked tap costs nothing, and the crane lifts that bus once", async ({ game, page }) => {
    await game.open("?bus=12");
    const id = await page.locator("[data-bus][aria-label*=blocked]").first().getAttribute("data-bus");
    await play(game, bus(game, id));
    await expect(page.locator("#announcer")).toContainText("is blocked by");
    await expect(game.moves).toHaveText("0");
    await game.press("Crane");
    await play(game, bus(game, id));
    await expect(bus(game, id)).toHaveCount(0);
    await game.open();
    await expect(game.button("Crane")).toBeDisabled();
    await game.press("Undo");
    await expect(game.button("Crane")).toBeEnabled();
  });

  test("the spare stall rescues a lost game, and undoing it returns it", async ({ game, page }) => {
    await loseBusJam(game);
    await expect(game.dialog).toContainText("Out of stalls");
    await game.press("Spare stall");
    await expect(page.locator("#line .target")).toHaveAccessibleName(/1 stall free/);
    await expect(game.button("Spare stall")).toBeDisabled();
    await game.press("Undo");
    await expect(game.button("Spare stall")).toBeEnabled();
  });

  test("a hint in a lost game offers a rewind, and hints then win", async ({ game, page }) => {
    await loseBusJam(game);
    await expect(game.dialog).toContainText("Out of stalls");
    await game.press("Hint");
    await expect(game.alert).toContainText("cannot be won without a helper");
    await game.press("Rewind");
    await expect(page.locator("#caption")).toContainText("is next in line");
    await game.keys(Array(120).fill("h").join(" "));
    await expect(game.win).toBeVisible();
  });

  test("a level is won by keyboard alone", async ({ game }) => {
    await game.open("?bus=3");
    for (const [, id, ...steps] of gridlockLines("bus", "solve", "3").map((line) => line.split(" "))) {
      while (!(await bus(game, id).evaluate((element) => element === document.activeElement))) await game.keys("Tab");
      await game.keys([...steps.map((step) => `Arrow${step[0].toUpperCase()}${step.slice(1)}`), "Enter"].join(" "));
    }
    await expect(game.win).toHaveAttribute("data-stars", "3");
  });

  test("the whole line and each garage can be inspected, and debug=1 adds figures", async ({ game, page }) => {
    await game.open("?bus=13&debug=1");
    await expect(page.locator("#debug")).toHaveText(/^difficulty \d+\.\d · \d+% filled · \d+ boxed in$/);
    await play(game, page.locator("#line .target"));
    const groups = game.dialog.locator("section");
    await expect(groups.filter({ hasText: "Garage" }).getByRole("img")).toHaveCount(3);
    const runs = await groups.last().locator("b").allTextContents();
    await expect(groups.last()).toContainText(`${runs.reduce((sum, run) => sum + Number(run), 0)} passengers`);
  });
});

test("on a tall phone a hint of three lines leaves the lot where it is", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await game.open("?bus=41");
  const before = await page.locator("#stage").boundingBox();
  // The second hint is a long one.
  await game.keys("h h h");
  await expect(page.locator("#caption")).toContainText("That frees");
  expect(await page.locator("#stage").boundingBox()).toEqual(before);
});
