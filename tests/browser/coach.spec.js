import { expect, test, watchPixels } from "./support/fixtures.js";
import { SMALL, after, gridlock, solution } from "./support/game.js";

test.use({ reducedMotion: "reduce" });

test("each rung of a hint is drawn on the board", async ({ game, page }) => {
  await game.open("?level=60");
  for (const words of ["must go all the way down", "is in its way"]) {
    const changedPixels = await watchPixels(game);
    await game.press("Hint");
    await expect(page.locator("#caption")).toContainText(words);
    await expect.poll(changedPixels).toBeGreaterThan(500);
  }
  await expect(game.moves).toHaveText("0");
  await game.press("Hint");
  await expect(game.moves).toHaveText("1");
});

for (const [width, height] of [[320, 568], [568, 320]]) {
  test(`no hint of level 200 is cut off, or hides a control, at ${width}×${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open("?level=200");
    await game.hintToTheEnd(async () => {
      const fault = await page.evaluate(() => {
        const [top, stats, caption, controls] = ["#top", ".stats", "#caption", ".controls"].map((selector) => document.querySelector(selector));
        const [above, own, below] = [stats, caption, controls].map((part) => part.getBoundingClientRect());
        const fits = top.getBoundingClientRect().top >= 0 && above.bottom <= own.top && own.bottom <= below.top && below.bottom <= innerHeight;
        return fits && caption.scrollHeight <= caption.clientHeight + 1 ? "" : caption.textContent;
      });
      expect(fault).toBe("");
    });
    await expect(game.moves).toHaveText("60");
  });
}

test("Review keeps its whole board in view after a long solve", async ({ game, page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await game.open("?level=60");
  await game.slide([...Array(6).fill(["E-1", "C-1", "E+1", "C+1"]).flat(), ...solution(gridlock("show", "level", "60")[1])]);
  await game.press("Review");
  await expect(page.locator("#review-summary")).toContainText(/^4\d moves/);
  for (const part of [game.button("no nearer the exit"), game.button("Red car out"), page.getByRole("slider")]) {
    await part.click();
    await expect(page.locator("#review-board")).toBeInViewport({ ratio: 1 });
  }
  expect((await page.locator("#review-board").boundingBox()).height).toBeGreaterThan(240);
});

test("a detour leads to its better line, and to another try", async ({ game, page }) => {
  await game.open(`?board=${SMALL}`);
  await game.slide(["C-1", "A+1", "C+1", "B-1", "C-1", "B+3", "A+3"]);
  await game.press("See how to save 4 moves", "Better line");
  await expect(page.locator("#caption")).toContainText("Blue truck down 2. That makes room for the red car.");
  await game.press("Forward", "Leave", "Try from here");
  expect(await game.board()).toBe(after(SMALL, "C-1").board);
});
