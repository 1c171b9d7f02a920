// Redraws the icons from icon.svg, and photographs the release build for the README, the link preview, the loading page and the postcards.
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { PHONE, launchOptions } from "../tests/browser/support/chromium.js";
import { Game } from "../tests/browser/support/game.js";
import { photographLevelOne } from "../tests/browser/support/poster.js";
import { DIST, filesIn, serve } from "../tests/browser/support/server.js";

const ICON = readFileSync("www/icons/icon.svg", "utf8");
const SQUARE = ICON.replace('rx="112"', "");
// A launcher may crop a maskable icon to a circle of four fifths its width.
const MASKABLE = SQUARE.replace('id="mark"', 'transform="translate(64 64) scale(.75)"');

const [host, browser] = [await serve(), await chromium.launch(launchOptions)];

/**
 * @param {string} path
 * @param {string} html
 * @param {number} width
 * @param {number} height
 */
async function render(path, html, width, height) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<style>body{margin:0}svg{display:block}</style>${html}`);
  await page.screenshot({ path, omitBackground: path.endsWith(".png") });
}

/**
 * @param {import("@playwright/test").BrowserContextOptions} device
 * @param {string} query
 * @param {(game: Game) => Promise<unknown>} pose
 */
async function photograph(device, query, pose) {
  const page = await browser.newPage({ ...device, reducedMotion: "reduce", serviceWorkers: "block" });
  const game = await Game.on(page, host.url);
  await game.open(query);
  await pose(game);
  await page.waitForLoadState("networkidle");
  await game.frame();
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

/** @param {Game} game */
async function showHint(game) {
  await game.keys("h h");
  await game.page.locator("#hint-rows").waitFor();
}

/**
 * Runs in the page, and gives the band of a place's picture that lies above the lot.
 * @param {string} address
 */
async function landmark(address) {
  const picture = Object.assign(new Image(), { src: address });
  await picture.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: 748, height: 286 });
  const context = canvas.getContext("2d");
  context?.scale(1.1, 1.1);
  context?.drawImage(picture, -760, -180, 2200, 1600);
  return canvas.toDataURL("image/webp", 0.7).split(",")[1];
}

await render("www/icons/icon-192.png", ICON, 192, 192);
await render("www/icons/icon-512.png", ICON, 512, 512);
await render("www/icons/maskable-512.png", MASKABLE, 512, 512);
await render("www/icons/apple-touch.png", SQUARE, 180, 180);

for (const [theme, name] of /** @type {const} */ ([["night", "poster"], ["day", "poster.day"]])) {
  writeFileSync(`www/${name}.webp`, Buffer.from((await photographLevelOne(browser, host.url, theme)).split(",")[1], "base64"));
}

const album = await browser.newPage();
await album.goto(new URL("/", host.url).href);
for (const name of filesIn(`${DIST}/places`)) {
  writeFileSync(`www/postcards/${name.replace(".svg", ".webp")}`, Buffer.from(await album.evaluate(landmark, `${host.url}places/${name}`), "base64"));
}

const desktop = await photograph({ viewport: { width: 1200, height: 630 } }, "?level=124", async () => {});
await render("www/preview.jpg", desktop, 1200, 630);

const phones = [
  await photograph(PHONE, "?level=12", showHint),
  await photograph(PHONE, "?level=83&theme=day", async () => {}),
  await photograph(PHONE, "?bus=50", (game) => game.keys("h h h h h h")),
  await photograph(PHONE, "?level=34&theme=day", (game) => game.press("Levels").then(() => game.page.waitForTimeout(500))),
];
const strip = "body{display:flex;gap:16px;padding:16px;background:#1d2747}img{width:330px;border-radius:22px}";
await render("docs/screenshot.jpg", `<style>${strip}</style>${phones.join("")}`, phones.length * 346 + 16, 746);

await browser.close();
await host.close();
