// Firefox and WebKit, through plain WebDriver. Run by `./dev test --all-browsers`.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { after, solution } from "./support/game.js";
import { serve } from "./support/server.js";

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

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${name} drags, gets a hint, resumes after a reload, and wins offline`, async () => {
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
      await expect(async () => expect(await run("!window.isStale && Boolean(document.body.dataset.mode)")).toBe(true)).toPass();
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
      const alwaysMatch = await launch(start, port);
      await expect(() => call("/status", undefined, "GET")).toPass();
      session = `/session/${(await call("/session", { capabilities: { alwaysMatch } })).sessionId}`;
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
