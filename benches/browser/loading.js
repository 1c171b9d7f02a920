import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { PHONE } from "../../tests/browser/support/chromium.js";
import { DIST, ENCODERS, serve } from "../../tests/browser/support/server.js";
import { newGame, reportTimes } from "./support.js";

const ENCODINGS = /** @type {const} */ (["gzip", "br"]);
const VISITS = 9;

export function download() {
  const files = readdirSync(DIST).filter((name) => /\.(html|js|wasm)$/.test(name) && name !== "sw.js");
  for (const encoding of ENCODINGS) {
    const sizes = files.map((name) => ENCODERS[encoding](readFileSync(join(DIST, name))).length / 1000);
    const parts = files.map((name, index) => `${name.replace(/-\w+/, "")} ${sizes[index].toFixed(1)}`);
    console.log(`Needed before play, by ${encoding}: ${sizes.reduce((a, b) => a + b).toFixed(1)} KB (${parts.join(", ")})`);
  }
}

/** @param {import("./support.js").Rig} rig */
export async function startUp({ browser }) {
  for (const encoding of ENCODINGS) {
    const host = await serve({ encoding });
    // A real host has its files compressed already.
    await Promise.all(readdirSync(DIST).map((name) => fetch(host.url + name)));
    const times = [];
    while (times.length < VISITS) times.push(await firstVisit({ host, browser }));
    reportTimes(`First visit by ${encoding} (1.6 Mbit/s, 150 ms, CPU slowed 4×)`, times);
    await host.close();
  }
}

/** @param {import("./support.js").Rig} rig */
async function firstVisit(rig) {
  const { page, devtools } = await newGame(rig, PHONE);
  await devtools.send("Network.enable");
  const throughput = 1_600_000 / 8;
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: throughput, uploadThroughput: throughput });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(() => {
    // The frame after the vehicles appear is the one that paints them.
    const watcher = new MutationObserver(() => {
      if (!document.querySelector("[data-vehicle]")) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => performance.mark("playable")));
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  await page.goto(rig.host.url);
  const playable = await page.waitForFunction(() => performance.getEntriesByName("playable")[0]?.startTime, null, { polling: 500 });
  const time = await playable.jsonValue();
  await page.context().close();
  return time;
}
