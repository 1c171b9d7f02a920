import { expect, hold, test } from "./support/fixtures.js";
import { solution } from "./support/game.js";
import { checkScreens, faultsIn } from "./support/layout.js";
import { SCREENS } from "./support/screens.js";
import { speak } from "./support/words.js";

test.use({ reducedMotion: "reduce", viewport: { width: 320, height: 568 } });

// Every run checks the longest language, in access.spec.js. This leaves pictures of any others.
if (process.env.LANGUAGES) {
  test("every screen fits in each chosen language", async ({ game, page }) => {
    test.setTimeout(0);
    const faultsInEach = async (screen) => {
      const faults = [];
      for (const tag of process.env.LANGUAGES.split(",")) {
        faults.push(...(await faultsIn(game, tag)));
        await page.screenshot({ path: test.info().outputPath(tag, `${screen}.png`) });
      }
      await speak(game, "en");
      return faults;
    };
    await checkScreens(game, Object.entries(SCREENS), faultsInEach);
  });
}

test.describe("on a phone set to Spanish", () => {
  test.use({ locale: "es-MX" });

  test("no English is ever shown, and one catalogue is fetched", async ({ game, host, page }) => {
    const release = await hold(page, "**/locales/*");
    await page.addInitScript(() => {
      window.titles = [];
      new MutationObserver(() => window.titles.push(document.querySelector("#title")?.textContent)).observe(document, { childList: true, subtree: true });
    });
    await page.goto(`${game.url}?daily=2026-12-25`, { waitUntil: "domcontentloaded" });
    await expect(page.locator("#loading")).toContainText("Cargando");
    await release();
    await game.ready();
    await expect(page.locator("#subtitle")).toHaveText("25 de diciembre de 2026");
    expect(await page.evaluate(() => window.titles)).not.toContain("Daily");
    expect([...new Set(host.requests.filter((name) => name.startsWith("locales/")))]).toEqual([expect.stringMatching(/^locales\/es\./)]);
    await page.locator("#heading").click();
    await expect(page.locator(".week span").first()).toHaveText("dom");
  });

  test.describe("with its offline copy", () => {
    test.use({ serviceWorkers: "allow" });

    test("the game is in Spanish with no network, and can change to another language", async ({ game, host, page }) => {
      await game.open("?level=2");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await host.close();
      await game.open("?level=3");
      await expect(page.locator("#title")).toHaveText("Nivel 3");
      await game.press("Menú", "Ajustes", "Idioma", "Deutsch");
      await expect(page.locator("html")).toHaveAttribute("lang", "de");
    });
  });
});

test("Arabic turns the page round, and not the board or its keys", async ({ game, page }) => {
  await game.open("?level=1&lang=ar");
  const left = async (selector) => (await page.locator(selector).boundingBox()).x;
  expect(await left("#undo")).toBeGreaterThan(await left("#hint"));
  expect(await left("[data-vehicle=A]")).toBeLessThan(await left("[data-vehicle=B]"));
  await game.solve();
});

test("plurals and numbers follow the language", async ({ game, page }) => {
  await game.open("?level=6&lang=ru");
  const counts = [];
  for (const move of solution(await game.board()).slice(0, 5)) {
    await game.slide([move]);
    counts.push((await page.locator("#announcer").textContent()).match(/\d+\s\S+(?=\.\s*$)/)[0]);
  }
  expect([counts[0], counts[1], counts[4]]).toEqual(["1 ход", "2 хода", "5 ходов"]);
  await game.open("?board=BBoCoooDoCEEoDAAFGHoIIFGHoJKKoLLJooo&debug=1&lang=de");
  await expect(page.locator("#debug")).toContainText("541.934");
});
