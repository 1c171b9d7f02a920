import { expect, test } from "./support/fixtures.js";
import { solution } from "./support/game.js";

test.use({ reducedMotion: "reduce" });

test("Training deals at the player's level, keeps its puzzle over a reload, and can be steered", async ({ game, page }) => {
  await game.open("?level=1");
  await game.press("Menu", "More", "Training");
  await game.ready();
  await expect(page).toHaveTitle(/^Training · You play at par 6/);
  const first = await game.board();
  expect(solution(first)).toHaveLength(6);
  await game.open("?training=");
  expect(await game.board()).toBe(first);
  await game.press("Harder");
  await expect(page.locator("#par")).toHaveText(/^(7|8|9)$/);
  await game.solve();
  await expect(game.win).toContainText(/par \d+/);
});
