// Measures the release build in Chromium. `docs/performance.md` gives each figure's method.
// Arguments name the parts to run; with none, all run. BESIDE names the folder of another build,
// which each part then measures too.
import { chromium } from "@playwright/test";
import { shellOptions } from "../../tests/browser/support/chromium.js";
import { DIST, serve } from "../../tests/browser/support/server.js";
import { firstRung, streetHints } from "./coach.js";
import { frames, leaks, levels, longTasks, worlds } from "./frames.js";
import { download, returnVisit, startUp } from "./loading.js";
import { wins } from "./wins.js";
import { busJam, endless, memory, searches, shortPuzzles, sprint } from "./work.js";

const PARTS = { download, startUp, returnVisit, frames, levels, worlds, wins, firstRung, streetHints, endless, shortPuzzles, sprint, busJam, memory, searches, longTasks, leaks };
const wanted = process.argv.slice(2);
const folders = process.env.BESIDE ? [process.env.BESIDE, DIST] : [DIST];

const browser = await chromium.launch(shellOptions);
console.log(`Chromium ${browser.version()}, headless`);
for (const [name, measure] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for (const folder of folders) {
    if (folders.length > 1) console.log(`# ${folder}`);
    const host = await serve({ folder });
    await measure({ host, browser });
    await Promise.all(browser.contexts().map((context) => context.close()));
    await host.close();
  }
}
await browser.close();
