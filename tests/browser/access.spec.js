import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { SMALL } from "./support/game.js";
import { checkScreens, faultsIn, layoutFaults } from "./support/layout.js";
import { pseudoCatalogue } from "./support/pseudo.js";
import { SCREENS } from "./support/screens.js";
import { longestLanguage, speak, strayEnglish } from "./support/words.js";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** States that forced colours would leave with nothing to show them. */
function unseenStates() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const keepsItsPaint = (pseudo) => (one) => getComputedStyle(one, pseudo).forcedColorAdjust === "none";
  const checks = [
    ["[role=switch]", keepsItsPaint("::after")],
    [".tile i", keepsItsPaint()],
    ["button:is([aria-pressed=true], [aria-current])", (one) => getComputedStyle(one).outlineStyle !== "none"],
    ["#win[data-stars='1'] #win-stars", (one) => getComputedStyle(one.firstChild).fill !== getComputedStyle(one.lastChild).fill],
  ];
  return checks.flatMap(([selector, isSeen]) => all(selector).filter((one) => !isSeen(one)).map((one) => one.outerHTML));
}

/** With forced colours and a system font of 200%, on a phone. */
async function faultsInHighContrast(game) {
  const { page, devtools } = game;
  const set = (standard, forcedColors) => Promise.all([devtools.send("Page.setFontSizes", { fontSizes: { standard } }), page.emulateMedia({ forcedColors })]);
  await Promise.all([set(32, "active"), page.setViewportSize({ width: 360, height: 740 })]);
  await expect(page.locator("body")).toHaveCSS("font-size", "32px");
  await game.frame();
  const faults = [...(await page.evaluate(unseenStates)), ...(await page.evaluate(layoutFaults))];
  await set(16, "none");
  return faults.map((fault) => `high contrast: ${fault}`);
}

test.describe("on a small phone, a phone on its side, a tablet and a desktop", () => {
  const SIZES = [[320, 568], [844, 390], [820, 1180], [1440, 900]].map(([width, height]) => ({ width, height }));
  test.use({ viewport: SIZES[0], reducedMotion: "reduce" });

  // Two walks can run side by side.
  const screens = Object.entries(SCREENS);
  for (const half of [screens.slice(0, screens.length / 2), screens.slice(screens.length / 2)]) {
    test(`every screen from ${half[0][0]} to ${half.at(-1)[0]} fits, has 44 px controls, passes axe-core, shows its states in forced colours, and fits the longest language and a lengthened pseudo-language with no English left`, async ({ game, page }) => {
      test.slow();
      const [body, longest] = [pseudoCatalogue(), longestLanguage()];
      expect(longest).not.toBe("ru");
      // Russian's dates have no Latin letters to be taken for English.
      await page.route("**/locales/ru.*", (route) => route.fulfill({ body }));
      let checked = 0;
      const check = async () => {
        // axe-core gives up on judging contrast over a gradient or a picture, and a place is slow to draw at each size.
        await page.addStyleTag({ content: ".body { background: none } #scenery > * { display: none }" });
        await game.devtools.send("Runtime.evaluate", { expression: AXE });
        const faults = await faultsInHighContrast(game);
        // It is slow, so the sizes take turns, and so do the looks.
        await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), checked % 3 ? "day" : "night");
        const audited = SIZES[checked++ % SIZES.length];
        for (const size of SIZES.toReversed()) {
          await page.setViewportSize(size);
          await game.frame();
          faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${size.width}: ${fault}`));
          if (size !== audited) continue;
          const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
          faults.push(...violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html}`)));
        }
        faults.push(...(await faultsIn(game, longest)));
        await speak(game, "ru");
        return [...faults, ...(await page.evaluate(strayEnglish))];
      };
      await checkScreens(game, half, check, () => speak(game, "en"));
    });
  }
});

test("a screen reader hears positions, blocks, hints, moves and the win", async ({ game, page }) => {
  await game.open(`?board=${SMALL}`);
  const heard = page.locator("#announcer");
  await page.getByRole("button", { name: "Blue truck, column 4, rows 2 to 4" }).focus();
  await game.keys("ArrowDown ArrowDown");
  await expect(heard).toHaveText(/^Blue truck is blocked by \w+ hatchback, row 6, columns 3 to 4\.$/);
  await game.keys("u h");
  await expect(heard).toHaveText(/^Hint: The blue truck must go all the way down\. It is at column 4, rows 2 to 4, and is to be at column 4, rows 4 to 6\./);
  await game.keys("h");
  await expect(heard).toHaveText(/^Hint: Move the \w+ hatchback left \d\./);
  await game.keys("h");
  await expect(heard).toHaveText(/hatchback left \d, now at row 6, columns \d to \d\. 1 move\.$/);

  // A touchscreen reader activates elements, and has no arrow keys.
  const activate = (name) => page.getByRole("button", { name }).dispatchEvent("click");
  for (const name of ["Blue truck", "Slide down", "Slide down", "Red car", ...Array(4).fill("Slide right")]) await activate(name);
  await expect(heard).toHaveText("Solved in 3 moves, par 3. 3 stars. With help.");
});

test("focus is visible, and returns from dialogs", async ({ game, page }) => {
  await game.open(`?board=${SMALL}`);
  await game.button("Menu").focus();
  await game.keys("Enter");
  await game.button("Settings").press("Enter");
  await game.keys("Escape");
  await expect(game.button("Menu")).toBeFocused();
  await expect(game.button("Menu")).toHaveCSS("outline-style", "solid");
  await game.keys("d d ? Escape");
  await expect(page.locator("[data-vehicle]:focus")).toHaveCSS("outline-style", "solid");
  await page.locator("[data-vehicle=A]").press("h");
  await game.keys("h");
  await expect(page.locator("[data-vehicle=C]")).toBeFocused();
});

test("with reduced motion a move and a win are single frames", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    window.paintedFrames = new Set();
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      window.paintedFrames.add(document.timeline.currentTime);
      clearRect.apply(this, area);
    };
  });
  const paints = () => page.evaluate(() => window.paintedFrames.size);
  await game.open(`?board=${SMALL}`);
  await game.slide(["C-1", "B+2"]);
  await game.keys("h h");
  await expect(page.locator("#caption")).toContainText("Move the red car right 4");
  await game.frame();
  const before = await paints();
  await game.keys("h");
  await expect(game.win.locator(".sheet")).toHaveCSS("animation-name", "none");
  await game.frame();
  await game.frame();
  expect((await paints()) - before).toBe(1);
});

test("Ctrl, Alt and Cmd combinations are left to the browser, but for undo and redo", async ({ game, page }) => {
  await game.open(`?board=${SMALL}`);
  const taken = await page.evaluate(() =>
    ["ctrlKey", "metaKey", "altKey"].map((modifier) =>
      [..."rhnlmuwasdzy", "ArrowLeft"].filter((key) => !document.body.dispatchEvent(new KeyboardEvent("keydown", { key, [modifier]: true, bubbles: true, cancelable: true }))),
    ),
  );
  expect(taken).toEqual([["z", "y"], ["z", "y"], []]);
});
