import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";
import { expect, test } from "./support/fixtures.js";
import { Game, SMALL, TARGET, solution } from "./support/game.js";
import { DIST, ROOT } from "./support/server.js";

test.use({ serviceWorkers: "allow", reducedMotion: "reduce" });

const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const buildOf = (page) => page.locator("meta[name=build]").getAttribute("content");
const sealOf = (folder) => readFileSync(join(folder, "sw.js"), "utf8").match(/BUILD = "(\w+)"/)[1];
const cacheNames = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));

test("Chromium finds the game installable", async ({ host }, info) => {
  // The headless shell finds nothing wrong with any page.
  const context = await chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
  const game = await Game.on(await context.newPage(), host.url);
  await game.open();
  await cached(game.page);
  expect(await game.devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  expect((await game.devtools.send("Page.getAppManifest")).errors).toEqual([]);
  await context.close();
});

test("a host with no directory index still gives offline play", async ({ game, page, host, context }) => {
  host.hasIndexes = false;
  await game.open("index.html");
  await cached(page);
  await context.setOffline(true);
  await game.open("?level=7");
  await expect(page).toHaveTitle(/^Level 7/);
});

test("after a hard reload Settings still knows of the offline copy", async ({ game, page }) => {
  await game.open();
  await cached(page);
  await Promise.all([page.waitForEvent("load"), game.devtools.send("Page.reload", { ignoreCache: true })]);
  await game.press("Menu", "Settings");
  await expect(page.locator("#offline")).toHaveText("Ready to play offline.");
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
});

test.describe("on a poor line", () => {
  test.use({ expectedErrors: /ERR_CONTENT_LENGTH_MISMATCH|Failed to|not part of build/ });

  test("one dropped request does not cost the offline copy", async ({ game, page, host }) => {
    host.breaksOff = (name) => name.includes("maskable") && host.requests.filter((other) => other === name).length === 1;
    await game.open();
    await cached(page);
    expect(host.requests.filter((name) => name.includes("maskable")).length).toBeGreaterThan(1);
  });

  test("a sign-in page in place of any file is not cached", async ({ game, page, host }) => {
    for (const file of ["bank.txt", "places/snow-2.svg"]) {
      host.asksToSignIn = (name) => name === file;
      await game.open();
      const state = await page.evaluate(async () => {
        const { installing } = await navigator.serviceWorker.register("sw.js");
        while (installing?.state === "installing") await new Promise((done) => installing.addEventListener("statechange", done, { once: true }));
        return installing?.state ?? "redundant";
      });
      expect([state, await cacheNames(page)]).toEqual(["redundant", []]);
    }
  });

  test("Settings says whether offline play is ready, and a failed copy is tried again", async ({ game, page, host }) => {
    host.breaksOff = (name) => name.includes("maskable");
    await game.open();
    await game.press("Menu", "Settings");
    await expect(page.locator("#offline")).toContainText("Not ready");
    await expect.poll(() => host.requests.filter((name) => name.includes("maskable")).length).toBeGreaterThan(2);
    host.breaksOff = () => false;
    await expect(async () => {
      await page.evaluate(() => dispatchEvent(new Event("online")));
      expect(await page.locator("#offline").textContent()).toBe("Ready to play offline.");
    }).toPass();
  });
});

for (const [browser, prepare, check] of [
  [
    "a browser with a prompt",
    () =>
      addEventListener("pointerdown", () => {
        const prompt = async () => (window.prompted = true);
        dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
      }),
    (game) => game.page.waitForFunction(() => window.prompted),
  ],
  [
    "iOS",
    () => Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } }),
    (game) => expect(game.dialog).toContainText("Add to Home Screen"),
  ],
]) {
  test(`Install is offered after three wins on ${browser}`, async ({ game, page }) => {
    await page.addInitScript(prepare);
    await game.open();
    for (let wins = 1; wins < 3; wins++) {
      await game.solve();
      await expect(game.button("Install")).toBeHidden();
      await game.press("Next");
    }
    await game.solve();
    await game.press("Install");
    await check(game);
  });
}

test.describe("with the network gone", () => {
  test.use({ expectedErrors: /fetching the script|ERR_CONNECTION_REFUSED/ });

  test("every route works after one visit", async ({ game, page, host }) => {
    await game.open();
    await cached(page);
    await host.close();
    for (const query of ["", "?level=42", "index.html?endless=5", "?daily=2026-12-21", "?daily=2026-12-21&tier=expert", "?training=", "?quick=1-1", `?board=${SMALL}`]) {
      await game.open(query);
      await game.press("Hint");
      await expect(page.locator("#caption")).toContainText("Press Hint again");
      await game.coach();
    }
    await game.open(`?edit=${SMALL}`);
    await expect(page.locator("#draft-par")).toHaveText("3");
    await game.open("?bus=13");
    await game.press("Spare stall", "Hint");
    await expect(page.locator("#caption")).toContainText("is next in line");
    for (const [query, ending] of [["?maze=3", "Breadth-first explored"], [`?lab=${SMALL}`, "Found a way out"]]) {
      await game.open(query);
      await game.press("Skip to the end");
      await expect(page.locator("#caption")).toContainText(ending);
    }
  });
});

test.describe("a new build", () => {
  test.describe.configure({ mode: "default" });
  test.use({ expectedErrors: /ERR_CONTENT_LENGTH_MISMATCH|Failed to fetch|404|not part of build|fetching the script/ });
  const NEXT = join(ROOT, "target/next-build");

  // This build with one word changed in its wasm, and sealed again by the real tool.
  test.beforeAll(() => {
    const [code, page] = [join(NEXT, "build-unsealed"), join(NEXT, "index.html")];
    rmSync(NEXT, { recursive: true, force: true });
    cpSync(DIST, NEXT, { recursive: true });
    cpSync(join(ROOT, "www/sw.js"), join(NEXT, "sw.js"));
    renameSync(join(NEXT, `build-${sealOf(DIST)}`), code);
    writeFileSync(page, readFileSync(page, "utf8").replaceAll(sealOf(DIST), "unsealed"));
    const wasm = join(code, "gridlock_bg.wasm");
    writeFileSync(wasm, readFileSync(wasm, "latin1").replaceAll("Learner", "Starter"), "latin1");
    execFileSync(join(TARGET, "tool/site"), [NEXT]);
  });

  /** Checks for an update, as returning to the game does, and gives the state that it ends in. */
  const update = (page) =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const found = new Promise((done) => registration.addEventListener("updatefound", () => done(registration.installing)));
      document.dispatchEvent(new Event("visibilitychange"));
      const worker = await found;
      while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
      }
      return worker.state;
    });

  test("waits for the puzzle to end, and leaves other caches alone", async ({ game, page, host }) => {
    await game.open("?endless=1");
    await cached(page);
    await page.evaluate(() => caches.open("another-app"));
    await game.open("?level=1");
    await game.press("Hint", "Hint", "Hint");
    host.folder = NEXT;
    expect(await update(page)).toBe("activated");
    expect(await buildOf(page)).toBe(sealOf(DIST));

    // The old page can still start a worker, though the host no longer has its files.
    const ended = await game.coach();
    await Promise.all([ended.waitForEvent("close"), ended.evaluate(() => self.close()).catch(() => {})]);
    await game.press("Undo", "Hint");
    await expect(page.locator("#caption")).toContainText("Move ");
    await expect.poll(async () => (await game.coach()).evaluate(() => "fetchPart" in self)).toBe(true);

    await game.solve();
    await game.press("Next");
    await expect(page).toHaveTitle("Level 2 · Starter · Gridlock");
    await expect.poll(() => cacheNames(page)).toEqual(["another-app", sealOf(NEXT)]);
  });

  test("arrives on an ordinary visit", async ({ game, page, host }) => {
    await game.open();
    await cached(page);
    await page.goto("about:blank");
    host.folder = NEXT;
    await page.goto(game.url);
    await expect(page).toHaveTitle("Level 1 · Starter · Gridlock");
  });

  test("that breaks off or is half deployed leaves the old one whole", async ({ game, page, host }, info) => {
    await game.open();
    await cached(page);
    await game.press("Hint", "Hint", "Hint");
    const mixed = info.outputPath("mixed");
    cpSync(NEXT, mixed, { recursive: true });
    cpSync(join(DIST, "index.html"), join(mixed, "index.html"));
    host.folder = mixed;
    expect(await update(page)).toBe("redundant");
    Object.assign(host, { folder: NEXT, breaksOff: (name) => name.endsWith(".wasm") });
    expect(await update(page)).toBe("redundant");

    expect(await cacheNames(page)).toEqual([sealOf(DIST)]);
    await game.open();
    await expect(page).toHaveTitle("Level 1 · Learner · Gridlock");
    host.breaksOff = () => false;
    // Reloading over and over could keep the old service worker busy, and the new one waiting.
    const hasArrived = (build) =>
      page.evaluate(async (build) => {
        const { installing, waiting, active } = await navigator.serviceWorker.ready;
        const isCached = (await caches.keys()).some((name) => name.endsWith(build));
        if (!isCached && !installing) document.dispatchEvent(new Event("visibilitychange"));
        return isCached && !installing && !waiting && active.state === "activated";
      }, build);
    await expect.poll(() => hasArrived(sealOf(NEXT)), { timeout: 60_000 }).toBe(true);
    await expect(async () => {
      await game.open();
      expect(await buildOf(page)).toBe(sealOf(NEXT));
    }).toPass();
    await expect(game.moves).toHaveText("1");
    
  });

  test("is reloaded into by a page that has no offline copy, and finds its part gone", async ({ game, page, host }) => {
    host.hangs = (name) => name.includes("split_jobs");
    await game.open("?level=2");
    await game.slide(solution(await game.board()).slice(0, 1));
    Object.assign(host, { folder: NEXT, hangs: () => false });
    await game.press("Menu", "Retry");
    await expect(page).toHaveTitle("Level 2 · Starter · Gridlock");
    await expect(game.moves).toHaveText("1");
  });
});
