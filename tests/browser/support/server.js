// A static host on loopback. It serves under a sub-path, as the least obliging real host would.
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = join(ROOT, "dist");
const BASE = "/games/gridlock/";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webp": "image/webp",
  ".webmanifest": "application/manifest+json",
};

/** @type {Record<"gzip" | "br", (body: Buffer) => Buffer>} By `Content-Encoding`. */
export const ENCODERS = { gzip: (body) => gzipSync(body, { level: 9 }), br: (body) => brotliCompressSync(body) };

/** @param {string} folder */
export const filesIn = (folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => extname(name));

/** @param {string} name */
export const isAPart = (name) => /(split_\w+|shared)\.wasm/.test(name);

/**
 * @typedef {object} Host
 * @property {string} url The game's address.
 * @property {string} folder What is served. Changing it deploys another build.
 * @property {(name: string) => boolean} breaksOff Whether to drop the line halfway through a file.
 * @property {(name: string) => boolean} hangs Whether to fall silent halfway through a file.
 * @property {(name: string) => boolean} asksToSignIn Whether to answer with another page, as a hotel's network does.
 * @property {(page: string) => string} rewrites What the host does to the page on its way out.
 * @property {boolean} hasIndexes Whether a folder's address serves its `index.html`.
 * @property {string[]} requests
 * @property {() => Promise<void>} close
 */

/**
 * @param {{folder?: string, encoding?: keyof typeof ENCODERS}} [options]
 * @returns {Promise<Host>}
 */
export async function serve({ folder = DIST, encoding } = {}) {
  /** @type {Map<string, Buffer>} */
  const compressed = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "/", host.url).pathname;
    const name = path.slice(BASE.length) || (host.hasIndexes ? "index.html" : "");
    host.requests.push(name);
    if (path === "/") {
      response.setHeader("Content-Type", TYPES[".html"]);
      response.end(`<!doctype html><link rel="icon" href="data:,"><title>Portal</title>`);
      return;
    }
    const file = join(host.folder, name);
    /** @type {Buffer | undefined} */
    let body = `${path}/`.startsWith(BASE) ? await readFile(file).catch(() => undefined) : undefined;
    if (!body) return void response.writeHead(404).end();
    if (name === "index.html") body = Buffer.from(host.rewrites(String(body)));
    if (host.asksToSignIn(name)) return void response.writeHead(200, { "Content-Type": TYPES[".html"] }).end("<title>Sign in</title>");
    response.setHeader("ETag", `"${createHash("md5").update(body).digest("hex")}"`);
    if (request.headers["if-none-match"] === response.getHeader("ETag") && !host.breaksOff(name)) return void response.writeHead(304).end();
    if (encoding) {
      if (!compressed.has(file)) compressed.set(file, ENCODERS[encoding](body));
      body = compressed.get(file) ?? body;
      response.setHeader("Content-Encoding", encoding);
    }
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "text/plain", "Content-Length": body.length });
    if (host.breaksOff(name)) response.write(body.subarray(0, body.length / 2), () => response.destroy());
    else if (host.hangs(name)) response.write(body.subarray(0, body.length / 2));
    else response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {Host} */
  const host = {
    url: `http://127.0.0.1:${port}${BASE}`,
    folder,
    breaksOff: () => false,
    hangs: () => false,
    asksToSignIn: () => false,
    rewrites: (page) => page,
    hasIndexes: true,
    requests: [],
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
  return host;
}
