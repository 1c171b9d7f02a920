import { readFileSync } from "node:fs";
import { expect, hold, test } from "./support/fixtures.js";
import { Game, solution } from "./support/game.js";

test.use({ reducedMotion: "reduce" });

test("the browser makes the same boards as the command", async ({ game, page }) => {
  for (const line of readFileSync("tests/fixtures/golden.txt", "utf8").trim().split("\n")) {
    const [call, par, board] = line.match(/(.+): (\d+) (\w+)/).slice(1);
    await game.open(`?${call.replace(" --tier ", "&tier=").replace(" ", "=")}`);
    expect([await game.board(), await page.locator("#par").textContent()]).toEqual([board, par]);
  }
});

test("Endless goes on, and the level number jumps", async ({ game, page }) => {
  await game.open("?endless=2");
  await game.solve();
  await game.press("Next");
  await expect(page).toHaveURL(/endless=3$/);
  await game.press("Level 3");
  await page.getByRole("textbox").fill("0");
  await game.keys("Enter");
  await expect(game.alert).toContainText("from 1 to 999999999");
  await page.getByRole("textbox").fill("77");
  await game.keys("Enter");
  await expect(page).toHaveTitle("Level 77 · Endless · Gridlock");
});

test("progress shows while a puzzle is being made", async ({ game, page }) => {
  // With its clock stopped, the page never tires of waiting.
  await page.addInitScript(() => (performance.now = () => 0));
  const release = await hold(page, "**/worker.js");
  await page.goto(`${game.url}?endless=4`);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await release();
  await game.ready();
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("Quick play gives fresh puzzles of the chosen difficulty", async ({ game }) => {
  await game.open("?quick=2-1");
  await game.press(/^Quick play/, "One minute");
  await game.ready();
  const first = await game.board();
  expect(solution(first)).toHaveLength(6);
  await game.solve();
  await game.press("Next");
  await game.ready();
  expect(solution(await game.board())).toHaveLength(6);
});

test.describe("the Daily", () => {
  test.use({ timezoneId: "Europe/London", permissions: ["clipboard-read", "clipboard-write"] });

  async function openDaily(game, time, date) {
    await game.page.clock.setFixedTime(time);
    await game.open("?level=1");
    await game.press("Daily");
    await expect(game.page).toHaveURL(new RegExp(`daily=${date}&tier=mini$`));
    await game.ready();
  }

  test("keeps its streak over a 23-hour day", async ({ game, page }) => {
    await openDaily(game, "2027-03-27T23:50:00Z", "2027-03-27");
    await game.solve();
    await openDaily(game, "2027-03-28T00:10:00Z", "2027-03-28");
    await game.solve();
    await openDaily(game, "2027-03-28T23:05:00Z", "2027-03-29");
    await game.solve();
    await expect(game.win).toContainText("Streak: 3 days");
    // The squares come from the coach, as Review does.
    await game.press("Review");
    await expect(game.dialog).toContainText("perfect");
    await game.press("Back to the result", "Share", "Share");
    await expect(page.locator("#toast")).toContainText("Copied");
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    expect(shared).toMatch(/^Gridlock Mini 2027-03-29\n★★★ 4 moves, unaided, \d+:\d\d\n🟩{4}\nStreak: 3 days. Best: 3.\nCan you match it\?\n\S+\?daily=2027-03-29&tier=mini#challenge=[\w-]+$/u);
  });

  test("counts for its own date when finished after midnight", async ({ game, page }) => {
    await openDaily(game, "2026-12-21T23:58:00Z", "2026-12-21");
    await game.slide(solution(await game.board()).slice(0, 2));
    await page.clock.setFixedTime("2026-12-22T00:20:00Z");
    await game.open();
    await game.solve();
    await game.press("Next");
    await expect(game.button(/^Monday,? 21 December 2026, 3 stars/)).toHaveAttribute("data-streak");
    await expect(game.button(/^Tuesday,? 22 December 2026$/)).toBeEnabled();
    await expect(game.button(/^Wednesday,? 23 December/)).toBeDisabled();
    await expect(page.locator("#streak")).toHaveText("1");
    await game.press("Earlier month", /^Monday,? 2 November/);
    await expect(page).toHaveURL(/daily=2026-11-02&tier=mini$/);
  });

  test("follows the player across time zones", async ({ browser, host }) => {
    let storageState;
    for (const [timezoneId, date, streak] of [
      ["Pacific/Honolulu", "2026-12-21", "1 day"],
      ["Pacific/Auckland", "2026-12-22", "2 days"],
    ]) {
      const context = await browser.newContext({ timezoneId, storageState });
      const game = await Game.on(await context.newPage(), host.url);
      await openDaily(game, "2026-12-21T20:00:00Z", date);
      await game.solve();
      await expect(game.win).toContainText(`Streak: ${streak}.`);
      storageState = await context.storageState();
      await context.close();
    }
  });
});
