import { expect, test, watchPixels } from "./support/fixtures.js";
import { SMALL, after, gridlock, solution } from "./support/game.js";

test.use({ reducedMotion: "reduce" });

test("each rung of a hint is drawn on the board", async ({ game, page }) => {
  await game.open("?level=60");
  for (const words of ["must go all the way down", "Then:"]) {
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

test("in every language three rows fit 320×568, and the board neither moves nor is hidden", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const language of ["en", "es", "pt-BR", "fr", "de", "ru", "ja", "zh-Hans", "zh-Hant", "ar"]) {
    await page.goto(new URL("/", game.url).href);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    // Its first hint has long words, and a Lesson button beside them.
    await game.open(`?level=200&lang=${language}`);
    const stage = await page.locator("#stage").boundingBox();
    await game.keys("h");
    await expect(page.locator(".rungs")).toHaveAttribute("data-rungs", "1");
    expect(await page.locator("#stage").boundingBox(), language).toEqual(stage);
    await game.keys("h");
    await expect(page.locator("#hint-rows li")).toHaveCount(3);
    expect(await page.locator("#stage").boundingBox(), language).toEqual(stage);
    const spills = await page.locator("#hint-rows li > *").evaluateAll((parts) => {
      const own = document.querySelector("#caption").getBoundingClientRect();
      const isOutside = ({ left, right, top, bottom }) => left < own.left || right > own.right || top < own.top || bottom > own.bottom;
      return parts.filter((part) => isOutside(part.getBoundingClientRect()) || part.scrollWidth > part.clientWidth + 1).map((part) => part.outerHTML);
    });
    expect(spills, language).toEqual([]);
  }
  const isPainted = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await expect.poll(() => page.locator("#mover-3").evaluate(isPainted)).toBe(true);
});

test("Review keeps its whole board in view after a long solve", async ({ game, page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await game.open("?level=60");
  await game.slide([...Array(6).fill(["E-1", "C-1", "E+1", "C+1"]).flat(), ...solution(gridlock("show", "level", "60")[1])]);
  await game.press("Review");
  await expect(page.locator("#review-summary")).toContainText(/^4\d moves/);
  for (const part of [game.button("no nearer the exit"), page.locator("#landmarks button").last(), page.getByRole("slider")]) {
    await part.click();
    await expect(page.locator("#review-board")).toBeInViewport({ ratio: 1 });
  }
  expect((await page.locator("#review-board").boundingBox()).height).toBeGreaterThan(240);
});

test("a detour leads to its better line, and to another try", async ({ game, page }) => {
  await game.open(`?board=${SMALL}`);
  await game.slide(["C-1", "A+1", "C+1", "B-1", "C-1", "B+3", "A+3"]);
  await game.press("See how to save 4 moves", "Better line");
  await expect(page.locator("#caption")).toContainText("blue truck down 2. That makes room for the red car.");
  await game.press("Forward", "Leave", "Try from here");
  expect(await game.board()).toBe(after(SMALL, "C-1").board);
});
