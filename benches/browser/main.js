// Measures the release build in Chromium. `docs/performance.md` gives each figure's method.
// Arguments name the parts to run; with none, all run.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/server.js";
import { firstRung } from "./coach.js";
import { frames, leaks, longTasks, worlds } from "./frames.js";
import { download, returnVisit, startUp } from "./loading.js";
import { busJam, endless, memory, searches } from "./work.js";

const PARTS = { download, startUp, returnVisit, frames, worlds, firstRung, endless, busJam, memory, searches, longTasks, leaks };
const wanted = process.argv.slice(2);

const [host, browser] = [await serve(), await chromium.launch(launchOptions)];
console.log(`Chromium ${browser.version()}, headless`);
for (const [name, measure] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) await measure({ host, browser });
  await Promise.all(browser.contexts().map((context) => context.close()));
}
await browser.close();
await host.close();
