import { PHONE } from "./support/chromium.js";
import { expect, test } from "./support/fixtures.js";
import { Game, solution } from "./support/game.js";
import { CHALLENGE } from "./support/screens.js";

test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

test("a Sprint is paused by a reload, runs out, and is sent to a friend who sees its ghost", async ({ game, page, browser, host }) => {
  await page.clock.install();
  await game.open("?sprint=7");
  for (const cleared of ["1", "2"]) {
    await page.clock.fastForward(500);
    await game.slide(solution(await game.board()), { touch: true });
    await expect(page.locator("#cleared")).toHaveText(cleared);
  }
  await page.reload();
  await game.ready();
  await game.allParts();
  await expect(page.locator("[data-vehicle]")).toHaveCount(0);
  await game.press("Continue");
  await page.clock.fastForward(200_000);
  await expect(page.locator("#score")).toHaveText("2 boards");
  await page.clock.fastForward(1000);
  await game.press("Share");
  await page.getByRole("textbox").fill("<Ann>");
  await page.keyboard.press("Enter");
  await expect(page.locator("#toast")).toContainText("Copied");
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);

  const friend = await Game.on(await browser.newPage(PHONE), host.url);
  await friend.page.goto(link);
  await expect(friend.page.locator("#rival p")).toHaveText("<Ann> 2 boards");
  await friend.press("Skip");
  await expect(friend.page.locator("#track")).toHaveAttribute("style", "--at:100");
  await friend.page.close();
});

test("a challenge that is opened over its own puzzle is raced, and both solves play to their end", async ({ game, page }) => {
  await game.open("?level=6");
  await page.goto(game.url + CHALLENGE);
  await expect(page.locator("#rival p")).toHaveText("Ann 9 moves");
  await game.slide(solution(await game.board()), { touch: true });
  await expect(game.dialog).toContainText("You 1 – 0 Ann");
  await expect(page.locator("#watch b")).toHaveText(["7", "9"]);
  await game.press("Result");
  await expect(game.win).toBeVisible();
});
