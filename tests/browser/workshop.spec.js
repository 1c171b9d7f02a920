import { readFileSync } from "node:fs";
import { PHONE } from "./support/chromium.js";
import { expect, hold, test } from "./support/fixtures.js";
import { SMALL, after, gridlock, solution } from "./support/game.js";

test.use({ ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

test("a tap on a segment of Review's chart chooses that move", async ({ game, page }) => {
  await game.open(`?board=${SMALL}`);
  await game.slide(["C-1", "A+1", "C+1", "B-1", "C-1", "B+3", "A+3"]);
  await game.press("Review");
  const chart = page.locator(".chart");
  const { width, height } = await chart.boundingBox();
  for (const move of [1, 2, 3, 4, 5, 6, 7]) {
    await chart.tap({ position: { x: (width * (40 + ((move - 0.5) * 600) / 7)) / 660, y: height / 2 } });
    await expect(page.locator("#review-verdict")).toContainText(`Move ${move}:`);
  }
});

test("a dialog's pictures are painted, follow the choice, and follow a resize", async ({ game, page }) => {
  const picture = (id) => page.locator(id).evaluate((canvas) => canvas.toDataURL());
  await game.open(`?board=${SMALL}`);
  const blank = await page.evaluate(() => document.createElement("canvas").toDataURL());
  await game.press("How to play");
  await expect.poll(async () => (await picture("#help-drag")).length).toBeGreaterThan(10 * blank.length);
  await game.press("Got it");
  await game.solve();
  await game.press("Review");
  await expect.poll(async () => (await picture("#review-chart")).length).toBeGreaterThan(2 * blank.length);
  const first = await picture("#review-board");
  await page.getByRole("slider").press("End");
  await expect.poll(() => picture("#review-board")).not.toBe(first);
  await page.setViewportSize({ width: 900, height: 640 });
  await expect.poll(() => page.locator("#review-board").evaluate((canvas) => canvas.width - canvas.clientWidth)).toBe(0);
});

test("Solution plays to the end, and leaving restores the position", async ({ game, page }) => {
  await game.open(`?board=${SMALL}`);
  await game.slide(["B-1"]);
  await game.press("Menu", "Solution");
  await expect(page.locator("#caption")).toContainText("Move 1 of 3");
  await game.press("Forward", "Back", /^Play$/);
  await expect(page.locator("#caption")).toContainText("Out in 3 moves");
  await game.press("Leave");
  expect(await game.board()).toBe(after(SMALL, "B-1").board);
  expect(Object.keys(await game.storage()).filter((key) => key.includes(".record."))).toEqual([]);
});

test("moves left is off by default, and Statistics offers a retry", async ({ game, page }) => {
  await game.open("?level=1");
  await expect(page.locator("#left")).toBeHidden();
  await game.press("Menu", "Settings");
  await page.getByRole("switch", { name: "moves left" }).click();
  await game.press("Close");
  await game.slide(["B+1", "C+1", "B+1", "C+1"]);
  await expect(page.locator("#left")).toHaveText(String(solution(await game.board()).length));
  await game.solve();
  await game.press("Next", "Menu", "Statistics");
  await page.locator("summary").click();
  await expect(page.getByRole("row", { name: "Learner 1/40 0 –" })).toBeVisible();
  await game.press(/Level 1.*over/);
  await expect(page).toHaveURL(/level=1$/);
});

test("a card is drawn by touch, survives a reload, and gets a hint", async ({ game, page }) => {
  const [par, board, positions] = gridlock("show", "level", "61");
  await game.open("?edit=");
  const at = await game.cells();
  await game.drag([at(12), at(board.indexOf("A"))], { touch: true });
  for (const letter of new Set(board.replace(/[oxA]/g, ""))) {
    await game.drag([at(board.indexOf(letter)), at(board.lastIndexOf(letter))], { touch: true });
  }
  for (const planter of board.matchAll(/x/g)) await game.drag([at(planter.index)], { touch: true });
  await game.open("?edit=");
  expect(await game.board()).toBe(board);
  await expect(page.locator("#caption")).toContainText(`Solvable in ${par} moves. Every piece matters.`);
  await expect(page.locator("#draft-positions")).toHaveText(Number(positions).toLocaleString("en-GB"));
  await game.press(/^Play$/, "Hint");
  await expect(page.locator("#caption")).toContainText("Press Hint again");
});

test("the editor works by keyboard", async ({ game, page }) => {
  await game.open("?edit=");
  await game.keys("ArrowRight ArrowRight ArrowRight ArrowRight ArrowDown Shift+ArrowDown Shift+ArrowDown");
  await game.keys("ArrowDown Shift+ArrowLeft Enter ArrowDown Enter");
  expect(await game.board()).toBe(SMALL);
  await expect(page.locator(":focus")).toHaveAccessibleName(/hatchback, at row 6, column 3/);
});

test("Make it harder shows progress, can be cancelled, and raises par", async ({ game, page }) => {
  const release = await hold(page, "**/worker.js");
  await game.open(`?edit=${SMALL}`);
  await expect(page.locator("#draft-par")).toHaveText("3");
  await game.press("Make it harder");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await game.press("Cancel");
  await expect(page.getByRole("progressbar")).toBeHidden();
  expect(await game.board()).toBe(SMALL);
  await release();
  await game.press("Make it harder");
  await expect(page.getByText("Found par")).toBeVisible();
  expect(solution(await game.board()).length).toBeGreaterThan(3);
});

test("a puzzle is kept under a name that stays text, and shared as a link", async ({ game, page }) => {
  const name = "<img src=x onerror=alert(1)>";
  await game.open(`?edit=${SMALL}`);
  await game.press("Keep");
  await page.getByLabel("Name").fill(name);
  await game.keys("Enter");
  await game.press("Share");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${game.url}?board=${SMALL}`);
  await game.open("?level=1");
  await game.keys("Control+v");
  await expect(page.locator("#title")).toHaveText(name);
  await game.press("Menu", "Create", "My puzzles", /^Remove/);
  await expect(game.dialog).toContainText(`Removed ${name}.`);
  await game.press("Close", "Menu", "Create", "My puzzles");
  await expect(game.dialog).toContainText("will be here");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a file of 20,000 boards becomes a list to play, with its faults named", async ({ game, page }) => {
  const campaign = readFileSync("levels/campaign.txt", "utf8");
  const text = `\uFEFFMy collection\r\n${SMALL}\r\n${SMALL.replace("CC", "Co")}\r\n${campaign.repeat(100)}`;
  await game.open();
  await game.press("Menu", "Create", "Open a puzzle");
  await page.getByLabel("Choose a file").setInputFiles({ name: "all.txt", mimeType: "text/plain", buffer: Buffer.from(text, "utf16le") });
  await expect(game.dialog).toContainText("20,001 boards, and 1 that could not be read.");
  await expect(game.alert).toHaveText("Line 3: vehicle C is only one cell long.");
  await page.getByLabel("Go to board").fill("20000");
  await game.keys("Enter");
  await game.press("Board 20000");
  await game.keys("n");
  expect(await game.board()).toBe(gridlock("show", "level", "200")[1]);
});
