import { Game } from "./game.js";

/**
 * Level 1 as the game draws it, with no hand, cropped to the lot's extent.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {"night" | "day"} theme
 * @returns {Promise<string>} A data address.
 */
export async function photographLevelOne(browser, url, theme) {
  const page = await browser.newPage({ viewport: { width: 680, height: 1100 }, deviceScaleFactor: 1, isMobile: false, reducedMotion: "reduce", serviceWorkers: "block" });
  const game = await Game.on(page, url);
  await game.open("?level=1");
  await game.solve();
  await game.open("?level=2");
  await game.open(`?level=1&theme=${theme}`);
  const address = await game.canvas.evaluate((/** @type {HTMLCanvasElement} */ board) => {
    const crop = Object.assign(document.createElement("canvas"), { width: 680, height: 660 });
    crop.getContext("2d")?.drawImage(board, 0, 660 - board.height);
    return crop.toDataURL("image/webp", 0.6);
  });
  await page.close();
  return address;
}
