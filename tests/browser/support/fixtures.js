import { test as base, expect } from "@playwright/test";
import { Game } from "./game.js";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  // A test that provokes a failure names the errors that it expects. Any other fails it.
  expectedErrors: [null, { option: true }],
  host: async ({ expectedErrors, context }, use) => {
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(String(error.error())));
    const host = await serve();
    context.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && new URL(url).origin !== new URL(host.url).origin) errors.push(`a request to ${url}`);
    });
    await use(host);
    // Closing the host fails any download that is still under way.
    const unexpected = errors.filter((error) => !expectedErrors?.test(error));
    await host.close();
    expect(unexpected).toEqual([]);
  },
  game: async ({ page, host }, use) => use(await Game.on(page, host.url)),
});

/** Counts calls of a method on the page, from before the game starts. */
export async function spy(page, owner, method) {
  await page.addInitScript(
    ([owner, method]) => {
      const target = owner.split(".").reduce((object, name) => object[name], window);
      const original = target[method];
      (window.calls ??= {})[method] = 0;
      target[method] = function (...parameters) {
        window.calls[method] += 1;
        return original.apply(this, parameters);
      };
    },
    [owner, method],
  );
  return () => page.evaluate((method) => window.calls[method], method);
}

/** Keeps files from arriving. What it gives lets them through, once one has been asked for. */
export async function hold(page, pattern) {
  let [isAskedFor, release] = [false, undefined];
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, async (route) => {
    isAskedFor = true;
    await released;
    await route.continue();
  });
  return async () => {
    await expect.poll(() => isAskedFor, `a request for ${pattern}`).toBe(true);
    release();
  };
}

/** A seeded source of whole numbers below a limit. */
export function seeded(seed) {
  return (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
}

/** Remembers the board's pixels, and gives a count of those that differ since by more than edge smoothing. */
export async function watchPixels(game) {
  const read = async () => {
    await game.frame();
    return game.canvas.evaluateHandle((canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data);
  };
  const before = await read();
  return async () => before.evaluate((a, b) => a.filter((value, at) => Math.abs(value * a[at | 3] - b[at] * b[at | 3]) > 96 * 255).length, await read());
}
