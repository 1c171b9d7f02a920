import { expect, test, watchPixels } from "./support/fixtures.js";
import { SMALL } from "./support/game.js";

// Nothing starts by itself with reduced motion, so each test is in charge of every step.
test.use({ reducedMotion: "reduce" });

const COLOURS = { carved: [0x4a, 0x3a, 0x94], searched: [0x38, 0xbd, 0xf8], route: [0xff, 0xe0, 0x66] };

/** How many pixels the canvas has of each thing in the key. */
async function painted(game) {
  await game.frame();
  return game.canvas.evaluate((canvas, colours) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const count = ([r, g, b]) => data.filter((value, at) => at % 4 === 0 && value === r && data[at + 1] === g && data[at + 2] === b).length;
    return Object.fromEntries(Object.entries(colours).map(([name, colour]) => [name, count(colour)]));
  }, COLOURS);
}

const status = (page) => page.locator("[id^=maze-]:is(dd)").allTextContents();
const step = (game, steps) =>
  game.button("Step").evaluate((button, steps) => Array.from({ length: steps }, () => button.click()), steps);

test("a frame in mid-carve shows only what is carved, and Replay keeps the walls", async ({ game, page }) => {
  await game.open("?maze=7");
  await step(game, 120);
  const [phase, carved] = await status(page);
  const early = await painted(game);
  expect([phase, early.searched, early.route]).toEqual(["Carving", 0, 0]);

  await step(game, 2 * 375 - 1 - 120);
  expect(await status(page)).toEqual(["Searching", "375", "0", "–"]);
  const [walls, changedPixels] = [await painted(game), await watchPixels(game)];
  expect(early.carved / walls.carved).toBeCloseTo(carved / 375, 1);

  await game.press("Skip to the end");
  await expect(page.locator("#maze-phase")).toHaveText("Solved");
  expect((await painted(game)).route).toBeGreaterThan(1000);
  await game.press("Replay solver");
  expect(await changedPixels()).toBe(0);
  await game.press("A*", "Skip to the end");
  await expect(page.locator("#caption")).toHaveText(/Breadth-first explored \d+ cells. A\* explored \d+ cells/);
});

for (const [phase, steps] of [["Carving", 200], ["Searching", 790]]) {
  test(`New maze while ${phase.toLowerCase()} leaves nothing of the run before`, async ({ game, page }) => {
    await game.open("?maze=7");
    const blank = await painted(game);
    await step(game, steps);
    expect((await status(page))[0]).toBe(phase);
    await game.press(/^Play$/, "New maze");
    await expect(page).not.toHaveURL(/maze=7$/);
    expect([await status(page), await painted(game)]).toEqual([["Carving", "1", "0", "–"], blank]);
  });
}

test("the maze plays by itself when motion is welcome, and pauses", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open("?maze=7");
  await expect.poll(async () => Number((await status(page))[1])).toBeGreaterThan(5);
  await game.press("Pause");
  const paused = await status(page);
  await game.frame();
  expect(await status(page)).toEqual(paused);
});

test("the solvers open from a puzzle, the map shows positions, and solutions play back", async ({ game, page }) => {
  await game.open(`?board=${SMALL}`);
  await game.press("How to play", "How it works", "Solvers on", "Skip to the end");
  await expect(page.getByRole("row", { name: /^Breadth-first \d+ 3 3$/ })).toBeVisible();
  await expect(game.canvas).toHaveAttribute("data-board", /^.{16}AA/);
  await game.keys("ArrowLeft");
  await expect(page.locator("#caption")).toContainText("lies 1 move from the start");
  const box = await game.canvas.boundingBox();
  await page.mouse.click(box.x + box.width * 0.22, box.y + box.height * 0.8);
  await expect(game.canvas).toHaveAttribute("data-board", SMALL);
  for (const method of ["Breadth-first", "Backtrack", "Heuristic"]) {
    await game.press(method, "Play back the solution");
    expect(await game.board()).toBe(SMALL);
    await game.press("Skip to the end");
    await expect(game.canvas).toHaveAttribute("data-board", /^.{16}AA/);
  }
  await game.press("Choose the rules");
  for (const rule of await page.getByRole("switch").all()) await rule.click();
  await game.press("Close", "Skip to the end");
  await expect(game.button("Step")).toBeDisabled();
  const [, plain, heuristic] = await page.locator("#race-rows tr").evaluateAll((rows) => rows.map((row) => [...row.cells].slice(1).map((cell) => cell.textContent)));
  expect(heuristic).toEqual(plain);
});

test("both pages explain themselves, on the page or under the heading, and lead back", async ({ game, page }) => {
  await game.open("?level=7");
  await game.press("How to play", "How it works", "Watch a maze");
  const explanation = page.getByText("Par is the true minimum").filter({ visible: true });
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(explanation).toBeInViewport();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(explanation).toHaveCount(0);
  await game.press("How it works");
  await expect(explanation).toBeInViewport();
  await game.press("Watch the solvers", "Back to the game");
  await expect(page).toHaveURL(/level=7$/);
});

test("the largest cluster and a large unsolvable one both finish", async ({ game, page }) => {
  await game.open("?lab=BBoCoooDoCEEoDAAFGHoIIFGHoJKKoLLJooo");
  await game.press("Skip to the end");
  await expect(page.locator("#race-par")).toHaveText("Par 15");
  await game.open("?lab=BBoCoooDoCEEoDAAFxHoIIFoHoJKKoLLJooo");
  await game.press("Skip to the end");
  await expect(page.locator("#race-rows td:last-child")).toHaveText(["none", "none", "none"]);
  await expect(page.locator("#caption")).toContainText("unsolvable");
});

test("Enter plays or pauses after a dialog, and does not open it again", async ({ game }) => {
  await game.open("?level=7");
  await game.press("How to play", "How it works", "Solvers on");
  await game.ready();
  await game.keys("Enter");
  await expect(game.button("Pause")).toBeVisible();
  await game.press("Choose the rules", "Close");
  await game.keys("Enter");
  await expect(game.button(/^Play$/)).toBeVisible();
});
