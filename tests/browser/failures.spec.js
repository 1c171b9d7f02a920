import { expect, test } from "./support/fixtures.js";
import { SMALL } from "./support/game.js";

test.use({ expectedErrors: /Failed to|ERR_FAILED|WebAssembly|panicked|unreachable|sabotage|#board/ });

for (const file of ["**/*.wasm", "**/gridlock.js"]) {
  test(`a failed load of ${file} shows a message with Retry`, async ({ game, page }) => {
    await page.route(file, (route) => route.abort());
    await page.goto(game.url);
    await expect(game.alert).toContainText("could not be loaded");
    await page.unroute(file);
    await page.getByRole("button", { name: "Retry" }).click();
    await game.ready();
  });
}

test("a browser without WebAssembly is told so", async ({ game, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(game.url);
  await expect(game.alert.getByText("needs WebAssembly")).toBeVisible();
  await expect(page.getByRole("button", { name: "Retry" })).toBeVisible();
});

test("a browser too old to run the game is told so, and not to check its connection", async ({ game, page }) => {
  await page.addInitScript(() => {
    delete HTMLScriptElement.supports;
    WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError("sabotage"));
  });
  await page.goto(game.url);
  await expect(game.alert.getByText("too old")).toBeVisible();
});

test("a crash shows a message, prints its cause, and Retry resumes", async ({ game, page }) => {
  const printed = [];
  page.on("console", (message) => printed.push(message.text()));
  // An animation would meet the fault before Undo does.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open(`?board=${SMALL}`);
  await game.slide(["B-1", "C-1"]);
  await game.frame();
  // No input can crash the game, so take away something that it relies on.
  await game.canvas.evaluate((canvas) => canvas.removeAttribute("id"));
  await game.press("Undo");
  await expect(game.alert.getByText("Something went wrong")).toBeVisible();
  expect(printed.join()).toMatch(/panicked at .*\.rs.*\n.*#board/);
  await page.getByRole("button", { name: "Retry" }).click();
  await expect(game.moves).toHaveText("1");
});

for (const [how, kill] of Object.entries({
  silently: () => self.close(),
  "with an error": () => void setTimeout(() => self.reportError(new Error("sabotage"))),
})) {
  test(`a worker that dies ${how} is replaced`, async ({ game, page }) => {
    await game.open(`?board=${SMALL}`);
    await expect(page.locator("#par")).toHaveText("3");
    const first = await game.coach();
    await Promise.all([first.waitForEvent("close"), first.evaluate(kill).catch(() => {})]);
    await game.slide(["C-1"]);
    await game.press("Hint");
    await expect(page.locator("#caption")).toContainText("truck must go all the way down");
    expect(await game.coach()).not.toBe(first);
  });
}

test("hints work even where no worker can start", async ({ game, page }) => {
  await page.route("**/worker.js", (route) => route.abort());
  await game.open("?endless=1");
  await game.press("Hint");
  await expect(page.locator("#caption")).toContainText("Press Hint again");
});

test("a host's own scripts can fail without harm", async ({ game, host, page }) => {
  const scripts = `<script src="blocked.js"></script><script>Promise.reject(new Error("sabotage")); throw new Error("sabotage wasm")</script>`;
  host.rewrites = (html) => html.replace("<main>", `${scripts}<main>`);
  await game.open("?level=1");
  await game.solve();
  await expect(page.locator("#failure")).toBeHidden();
});

test("a folder's address works without its last slash", async ({ game, page }) => {
  await page.goto(`${game.url.slice(0, -1)}?level=7`);
  await expect(page).toHaveTitle(/^Level 7/);
  await expect(page).toHaveURL(`${game.url}?level=7`);
});

test("a hint comes though the worker's download hangs", async ({ game, page }) => {
  await page.route("**/worker.js", () => {});
  await game.open("?level=1");
  await game.press("Hint");
  await expect(page.locator("#caption-title")).toHaveText("Hint");
});
