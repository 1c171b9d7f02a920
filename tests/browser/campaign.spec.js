import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { solution } from "./support/game.js";

const LEVELS = readFileSync("levels/campaign.txt", "utf8").trim().split("\n");

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

// The start, the first planters, and the end. `levels check` proves every level's par.
for (const first of [1, 40, 199]) {
  test(`a bot drags through levels ${first} and ${first + 1} in exactly par`, async ({ game, page }) => {
    await game.open(`?level=${first}`);
    for (const line of LEVELS.slice(first - 1, first + 1)) {
      const [par, board] = line.split(" ");
      await expect(game.canvas).toHaveAttribute("data-board", board);
      await game.slide(solution(board));
      await expect(game.win).toHaveAttribute("data-stars", "3");
      expect(await page.locator("#moves, #par").allTextContents()).toEqual([par, par]);
      await game.keys("Enter");
    }
  });
}
