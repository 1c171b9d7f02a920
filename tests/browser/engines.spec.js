// Firefox and WebKit, through plain WebDriver. Firefox is run only by `./dev test --all-browsers`.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { after, solution } from "./support/game.js";
import { DIST, filesIn, serve } from "./support/server.js";

const has = (program) => spawnSync("sh", ["-c", `command -v ${program}`]).status === 0;
const first = (script) => spawnSync("sh", ["-c", script], { encoding: "utf8" }).stdout.split("\n")[0];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

const ENGINES = {
  Firefox: async (start, port) => {
    start("geckodriver", ["--host", "127.0.0.1", "--port", port, "--websocket-port", await freePort()]);
    const binary = first("ls /usr/lib/firefox*/firefox /usr/lib/firefox*/firefox-esr") || undefined;
    return { "moz:firefoxOptions": { binary, args: ["-headless"] } };
  },
  WebKit: async (start, port) => {
    if (has("safaridriver")) return start("safaridriver", ["--port", port]) && { browserName: "safari" };
    const [display] = await once(start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]).stdout, "data");
    start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { DISPLAY: `:${String(display).trim()}` });
    return { "webkitgtk:browserOptions": { binary: first("ls /usr/lib/*/webkit2gtk-*/MiniBrowser"), args: ["--automation"] } };
  },
};

for (const name of process.env.ALL_BROWSERS ? Object.keys(ENGINES) : ["WebKit"]) {
  test(`${name} makes a first visit, hints, opens dialogs, warns in a frame, and wins offline`, async () => {
    const [host, port, children] = [await serve(), await freePort(), []];
    const start = (program, words, env) => {
      children.push(spawn(program, words.map(String), { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "ignore"] }));
      return children.at(-1);
    };
    let session = "";
    const call = async (path, body, method = "POST") => {
      const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
        method,
        headers: { "Content-Type": "application/json" },
        body: body && JSON.stringify(body),
      });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${path}: ${value.message}`);
      return value;
    };
    const run = (script) => call("/execute/sync", { script: `const $ = (s) => document.querySelector(s); return ${script}`, args: [] });
    const until = (script, value) => expect.poll(() => run(script)).toEqual(value);
    const drag = (from, to = from) => {
      const move = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 30 });
      const actions = [move(from), { type: "pointerDown", button: 0 }, move(to), { type: "pointerUp", button: 0 }];
      return call("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    };
    const box = (selector) => run(`$("${selector}").getBoundingClientRect().toJSON()`);
    const click = async (selector) => {
      await until("document.getAnimations().length", 0);
      const { x, y, width, height } = await box(selector);
      await drag({ x: x + width / 2, y: y + height / 2 });
    };
    // WebDriver's own refresh goes round the service worker in Firefox.
    const reload = async () => {
      await run("(window.isStale = true, setTimeout(() => location.reload()))");
      await expect(async () => expect(await run("!window.isStale && Boolean(document.body.dataset.mode)")).toBe(true)).toPass({ timeout: 30_000 });
    };
    const board = () => run(`$("#board").dataset.board`);
    const slide = async (move) => {
      const [before, red] = [await board(), await box("[data-vehicle=A]")];
      const at = (cell) => ({ x: red.x + ((cell % 6) - (before.indexOf("A") % 6) + 0.5) * red.height, y: red.y + (Math.floor(cell / 6) - 1.5) * red.height });
      const next = after(before, move);
      await drag(at(next.from), at(next.to));
      await until(`$("#board").dataset.board`, next.board);
    };

    try {
      const alwaysMatch = await ENGINES[name](start, port);
      await expect(() => call("/status", undefined, "GET")).toPass();
      session = `/session/${(await call("/session", { capabilities: { alwaysMatch } })).sessionId}`;
            // An automated WebKit has no disk cache, so the offline copy would download everything again,
      // and be lost on leaving the site. It waits until the end.
      host.asksToSignIn = (file) => file === "sw.js";
      await call("/url", { url: host.url });
      await until(`$("#title")?.textContent`, "Level 1");
      await expect.poll(() => host.requests).toContain("sw.js");
      const wasm = (files) => files.filter((file) => file.endsWith(".wasm")).sort();
      expect(wasm(host.requests)).toEqual(wasm(filesIn(DIST)));

      await call("/url", { url: `${host.url}?level=34` });
      await until(`$("#title")?.textContent`, "Level 34");
      const plate = () => run(`getComputedStyle($("#caption")).backgroundColor`);
      await call("/window/rect", { width: 520, height: 860 });
      await until("innerWidth < 600", true);
      await slide(solution(await board())[0]);
      await expect.poll(plate).toBe("rgba(0, 0, 0, 0)");
      for (const rungs of ["1", "2"]) {
        await click("#hint");
        await until(`$(".rungs").dataset.rungs`, rungs);
        expect(await plate()).not.toBe("rgba(0, 0, 0, 0)");
      }
      await click("#to-levels");
      await until(`$("#levels")?.open && document.getAnimations().length`, 0);
      await until(`((box) => document.elementFromPoint(box.x + 20, box.y + 20)?.closest(".tile")?.textContent.trim())($(".tile[aria-current]").getBoundingClientRect())`, "34");
      await click("#levels header .icon");
      await until(`$("dialog") === null`, true);

      // The host's other name makes it another site.
      await call("/url", { url: new URL("/", host.url.replace("127.0.0.1", "localhost")).href });
      await run(`(document.body.innerHTML = '<iframe width=500 height=700 src="${host.url}?level=5"></iframe>', 0)`);
      await call("/frame", { id: 0 });
      await expect(() => until(`$("#title")?.textContent`, "Level 5")).toPass();
      expect(await run(`$("#alert a")?.href ?? null`)).toBe(name === "WebKit" ? `${host.url}?level=5` : null);
      await call("/frame", { id: null });

      host.asksToSignIn = () => false;
      await call("/url", { url: `${host.url}?endless=1` });
      await until(`$("#par")?.textContent`, "5");
      await slide(solution(await board())[0]);
      await click("#hint");
      await until(`$("#caption-title").textContent`, "Hint");
      const position = await board();
      await until("navigator.serviceWorker.controller?.state", "activated");
      await host.close();
      await reload();
      await until(`[$("#board").dataset.board, $("#moves")?.textContent]`, [position, "1"]);
      for (const move of solution(position)) await slide(move);
      await until(`$("#win")?.open && $("#win").dataset.stars`, "3");
      await reload();
      await until(`$("#win")?.dataset.stars`, "3");
      await call("/url", { url: host.url });
      await until(`[$("#title")?.textContent, $("#par")?.textContent > 0]`, ["Level 2", true]);
    } finally {
      if (session) await call("", undefined, "DELETE");
      for (const child of children) child.kill();
      await host.close();
    }
  });
}
