import { expect, spy, test, watchPixels } from "./support/fixtures.js";
import { SMALL, after, solution } from "./support/game.js";

test("a first visit opens on level 1 with a moving hand, and Help leads to the lessons", async ({ game, page }) => {
  await game.open();
  await expect(page).toHaveTitle("Level 1 · Learner · Gridlock");
  await expect(game.dialog).toHaveCount(0);
  const changedPixels = await watchPixels(game);
  await expect.poll(changedPixels).toBeGreaterThan(100);
  await game.press("How to play");
  await page.getByText("Six techniques").click();
  await game.press("Back up first");
  await expect(page.locator("#caption")).toContainText("may have to reverse");
  await game.slide(solution(await game.board()));
  await expect(game.dialog).toContainText("Lesson done");
});

test("a level is won by keyboard alone", async ({ game, page }) => {
  await game.open("?level=7");
  for (const move of solution(await game.board())) {
    const vehicle = page.locator(`[data-vehicle=${move[0]}]`);
    while (!(await vehicle.evaluate((element) => element === document.activeElement))) await game.keys("Tab");
    const arrows = (await vehicle.getAttribute("aria-label")).includes("columns") ? ["Left", "Right"] : ["Up", "Down"];
    for (let step = 0; step < Number(move[2]); step++) await game.keys(`Arrow${arrows[Number(move[1] === "+")]}`);
  }
  await expect(game.win).toHaveAttribute("data-stars", "3");
  await game.keys("n");
  await expect(page).toHaveURL(/level=8$/);
});

test("a vehicle follows the pointer between cells, and a flick stops at its neighbour", async ({ game, page }) => {
  await game.open(`?board=${SMALL}`);
  const at = await game.cells();
  const size = at(1).x - at(0).x;
  const redAt = (x) =>
    game.canvas.evaluate((canvas, { x, y }) => {
      const box = canvas.getBoundingClientRect();
      const [red, green] = canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data;
      return red > 150 && green < 110;
    }, { x, y: at(12).y + size * 0.16 });
  await page.mouse.move(at(12).x, at(12).y);
  await page.mouse.down();
  await page.mouse.move(at(12).x + size * 0.4, at(12).y);
  await expect.poll(() => redAt(at(13).x + size * 0.6)).toBe(true);
  expect(await redAt(at(14).x + size * 0.2)).toBe(false);
  await page.mouse.move(at(17).x + size, at(17).y);
  await page.mouse.up();
  expect(await game.board()).toBe(after(SMALL, "A+1").board);
});

test("undo, redo and reset survive a reload", async ({ game, page }) => {
  await game.open(`?board=${SMALL}`);
  await game.slide(["B-1", "C+2"]);
  const played = await game.board();
  await game.press("Reset");
  await game.open();
  expect(await game.board()).toBe(SMALL);
  await game.press("Undo");
  expect(await game.board()).toBe(played);
  await game.keys("Control+z Control+z Control+Shift+z");
  await expect(game.moves).toHaveText("1");
  await game.press("Redo");
  expect(await game.board()).toBe(played);
  await expect(page.locator("#par")).toHaveText("3");
});

test("hints come from a worker and win in par, without the unaided badge", async ({ game, page }) => {
  await game.open("?level=10");
  const par = Number(await page.locator("#par").textContent());
  await game.hintToTheEnd();
  await expect(game.moves).toHaveText(String(par));
  await expect(game.win).toHaveAttribute("data-stars", "3");
  await expect(game.win.getByText("With help", { exact: true })).toBeVisible();
  await expect(page.locator("#best")).toHaveText("–");
  await game.coach();
});

test("level select shows stars, badges and what a win opens", async ({ game, page }) => {
  await game.open();
  await game.solve();
  await game.press("Retry", "Levels");
  await expect(game.button("Level 1, 3 stars, unaided")).toBeEnabled();
  await expect(game.button(/^Level 4$/)).toBeEnabled();
  await game.press("Level 10, boss, locked");
  await expect(game.dialog.getByRole("status")).toHaveText(/Level 10 opens when/);
  await game.press(/^Level 41$/);
  await expect(page.locator("#heading")).toHaveText(/Level 41\s*Commuter/);
  await page.goBack();
  await expect(page.locator("#title")).toHaveText("Level 1");
  await page.goForward();
  await expect(page.locator("#title")).toHaveText("Level 41");
});

test("Back closes a dialog, and after that leaves the puzzle", async ({ game, page }) => {
  await game.open("?level=1");
  await game.press("Levels", /^Level 41$/, "Menu");
  await page.goBack();
  await expect(game.dialog).toHaveCount(0);
  await expect(page.locator("#title")).toHaveText("Level 41");
  await game.press("Menu", "Close");
  await page.evaluate(() => history.back());
  await expect(page.locator("#title")).toHaveText("Level 1");
});

test("the calendar's arrows stay put from month to month", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("?daily=2021-03-01");
  await game.press(/^Daily$/);
  const box = await game.button("Earlier month").boundingBox();
  for (const month of ["February 2021", "January 2021", "December 2020", "November 2020"]) {
    await game.press("Earlier month");
    await expect(page.locator("#month")).toHaveText(month);
    await expect.poll(() => game.button("Earlier month").boundingBox()).toEqual(box);
  }
});

test("a board that was wiped while the page was hidden is painted again", async ({ game }) => {
  await game.open("?level=9");
  const changedPixels = await watchPixels(game);
  await game.setHidden(true);
  await game.canvas.evaluate((canvas) => canvas.getContext("2d").reset());
  await game.setHidden(false);
  await expect.poll(changedPixels).toBe(0);
});

test("the timer pauses behind a dialog and while hidden, and can be hidden", async ({ game, page }) => {
  await page.clock.install({ time: 0 });
  await game.open(`?board=${SMALL}`);
  await game.allParts();
  await page.clock.pauseAt(Date.UTC(2026, 0, 1));
  await game.slide(["B-1"]);
  await page.clock.runFor(3000);
  await game.setHidden(true);
  await page.clock.fastForward(60_000);
  await game.setHidden(false);
  await game.keys("?");
  await page.clock.fastForward(60_000);
  await game.keys("Escape");
  await page.clock.runFor(2500);
  await expect(page.locator("#time")).toHaveText("0:05");
  await game.press("Menu", "Settings");
  await page.getByRole("switch", { name: "timer" }).click();
  await expect(page.locator("#time")).toBeHidden();
});

test("no frame is asked for or drawn while nothing moves", async ({ game, page }) => {
  const paints = await spy(page, "CanvasRenderingContext2D.prototype", "clearRect");
  const requests = await spy(page, "window", "requestAnimationFrame");
  await game.open(`?board=${SMALL}`);
  await game.slide(["B-1"]);
  const reaches = (seconds) => expect.poll(async () => Number((await page.locator("#time").textContent()).slice(2))).toBeGreaterThanOrEqual(seconds);
  await reaches(2);
  const before = [await paints(), await requests()];
  await reaches(Number((await page.locator("#time").textContent()).slice(2)) + 2);
  expect([await paints(), await requests()]).toEqual(before);
  expect(before[0]).toBeGreaterThan(0);
});

test("a bad link gets its cause as text, and a way on", async ({ game, page }) => {
  for (const [query, cause] of [
    ["?board=ooooooooooooAAooxooooooooooooooooooo", "unsolvable"],
    ["?board=BoooooooooooAAoooooooooooooooooooooo", "vehicle B is only one cell long"],
    ["?level=<img src=x>", "“<img src=x>”. Campaign levels are numbered from 1 to 200"],
  ]) {
    await game.open("?level=1");
    await game.open(query);
    await expect(game.alert).toContainText(cause);
    await game.press(/^Play (on|another)$/);
    await expect(page.locator("#title")).toHaveText("Level 1");
  }
});

test("debug=1 adds the statistics, and stays from level to level", async ({ game, page }) => {
  await game.open(`?board=${SMALL}&debug=1`);
  await expect(page.locator("#debug")).toContainText("60 positions · 3 vehicles");
  await game.press("Levels", /^Level 1$/);
  await expect(page).toHaveURL(/level=1&debug=1$/);
});

for (const query of ["?level=30", "?bus=28"]) {
  test(`repainting only what changed leaves no trace in ${query}`, async ({ game, page }) => {
    const paints = await spy(page, "CanvasRenderingContext2D.prototype", "clearRect");
    await game.open(query);
    await game.keys("d");
    for (let press = 0; press < 11; press++) await game.keys("h").then(() => game.frame());
    await expect(page.locator("#caption")).toContainText(/Press Hint again|Goal reached|is next in line/);
    await expect(async () => {
      const before = await paints();
      await game.frame();
      expect(await paints()).toBe(before);
    }).toPass();
    const changedPixels = await watchPixels(game);
    await game.canvas.dispatchEvent("contextrestored");
    expect(await changedPixels()).toBe(0);
  });
}

test("the game plays inside an iframe", async ({ page, host }) => {
  await page.goto(new URL("/", host.url).href);
  await page.setContent(`<iframe src="${host.url}index.html?level=1" width="500" height="600"></iframe>`);
  const frame = page.frameLocator("iframe");
  for (let press = 0; press < 9; press++) await frame.getByRole("button", { name: "Hint" }).click();
  await expect(frame.locator("#win")).toHaveAttribute("data-stars", "3");
});
