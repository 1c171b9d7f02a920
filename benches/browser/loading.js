import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { PHONE } from "../../tests/browser/support/chromium.js";
import { fetchedBeforePlay } from "../../tests/browser/support/game.js";
import { ENCODERS, filesIn, serve } from "../../tests/browser/support/server.js";
import { newGame, reportTimes } from "./support.js";

const ENCODINGS = /** @type {const} */ (["gzip", "br"]);
const VISITS = 9;

/** @param {import("./support.js").Rig} rig */
export async function download(rig) {
  const { host } = rig;
  const beforePlay = await fetchedBeforePlay(await newGame(rig, PHONE));
  const offline = filesIn(host.folder).filter((name) => name !== "preview.jpg");
  for (const encoding of ENCODINGS) {
    const size = (/** @type {string} */ name) => ENCODERS[encoding](readFileSync(join(host.folder, name))).length / 1000;
    const total = (/** @type {string[]} */ names) => names.map(size).reduce((a, b) => a + b).toFixed(1);
    const listed = (/** @type {string[]} */ names) => names.map((name) => `${basename(name)} ${size(name).toFixed(1)}`).join(", ");
    console.log(`Before play, by ${encoding}: ${total(beforePlay)} KB (${listed(beforePlay)})`);
    console.log(`The offline copy: ${total(offline)} KB (${listed(offline.filter((name) => name.endsWith(".wasm")))})`);
  }
}

/** @param {import("./support.js").Rig} rig */
export async function startUp({ host: { folder }, browser }) {
  const host = await serve({ folder, encoding: "gzip" });
  // A real host has its files compressed already.
  await Promise.all(filesIn(folder).map((name) => fetch(host.url + name)));
  const visits = [];
  while (visits.length < VISITS) visits.push(await firstVisit({ host, browser }));
  reportTimes("First picture", visits.map((visit) => visit.picture));
  reportTimes("First visit by gzip (1.6 Mbit/s, 150 ms, CPU slowed 4×)", visits.map((visit) => visit.playable));
  await host.close();
}

/** @param {import("./support.js").Rig} rig */
async function firstVisit(rig) {
  const { page, devtools } = await newGame(rig, PHONE);
  await devtools.send("Network.enable");
  const throughput = 1_600_000 / 8;
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: throughput, uploadThroughput: throughput });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(markStages);
  await page.goto(rig.host.url);
  const times = { playable: await timeOf(page, "playable"), picture: await timeOf(page, "picture") };
  await page.context().close();
  return times;
}

/** @param {import("./support.js").Rig} rig */
export async function returnVisit(rig) {
  const game = await newGame(rig, { ...PHONE, serviceWorkers: "allow" });
  await game.open("?level=50");
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  await game.page.addInitScript(markStages);
  await game.devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = [];
  while (times.length < VISITS) {
    await game.page.goto(new URL("/", rig.host.url).href);
    await game.page.goto(rig.host.url);
    times.push(await timeOf(game.page, "playable"));
  }
  reportTimes("Return visit (from the offline copy, CPU slowed 4×)", times);
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} mark
 */
async function timeOf(page, mark) {
  const time = await page.waitForFunction((name) => performance.getEntriesByName(name)[0]?.startTime, mark, { polling: 500 });
  return time.jsonValue();
}

/** Runs in the page. The frame after something appears is the one that paints it. */
function markStages() {
  const mark = (/** @type {string} */ name) => requestAnimationFrame(() => setTimeout(() => performance.mark(name)));
  const watcher = new MutationObserver(() => {
    if (!document.querySelector("[data-vehicle]")) return;
    watcher.disconnect();
    mark("playable");
  });
  watcher.observe(document, { childList: true, subtree: true });
  const awaited = new Set(["poster.webp", "city-1.svg"]);
  new PerformanceObserver((list) => {
    for (const { name } of list.getEntries()) if (awaited.delete(name.split("/").at(-1) ?? "") && awaited.size === 0) mark("picture");
  }).observe({ type: "resource" });
}
