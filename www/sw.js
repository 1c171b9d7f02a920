// Keeps one build as a set. A build is cached whole or not at all, and its code is in a
// folder of its own name, so a page can never be handed a file from another build.

// The `site` tool fills in these two.
const BUILD = "unsealed";
/** @type {Record<string, string>} Each file's SHA-256. */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// The scope keeps apart two copies of the game on one origin.
const PREFIX = `gridlock ${SCOPE} `;
const CACHE = PREFIX + BUILD;
const PAGE = "index.html";



/**
 * One dropped request should not cost the whole offline copy, so it is made again.
 * @param {string} name
 * @param {number[]} pauses Milliseconds to wait before each further try.
 * @returns {Promise<[Response, ArrayBuffer]>}
 */
async function fetchWhole(name, pauses = [300, 2000]) {
  try {
    const response = await fetch(SCOPE + name, { cache: "no-cache" });
    if (response.status >= 500) throw new Error(`the host failed on ${name}`);
    return [response, await response.arrayBuffer()];
  } catch (error) {
    if (pauses.length === 0) throw error;
    await new Promise((done) => setTimeout(done, pauses[0]));
    return fetchWhole(name, pauses.slice(1));
  }
}

/**
 * Fetches one file, and fails unless it belongs to this build.
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function download(name) {
  const [response, body] = await fetchWhole(name);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // Some hosts add to a page, so that is known by the build's name in it.
  const belongs = name === PAGE ? new TextDecoder().decode(body).includes(BUILD) : hex === FILES[name];
  if (!response.ok || !belongs) throw new Error(`${name} is not part of build ${BUILD}`);
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** @returns {Promise<void>} */
async function cacheBuild() {
  const names = Object.keys(FILES);
  const responses = await Promise.all(names.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(SCOPE + name, responses[index])));
}

/** @returns {Promise<string[]>} This game's other caches, the oldest first. */
async function otherBuilds() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/**
 * A page of an older build may yet start a worker from its own files, so those stay until a page
 * loads with no other open. A newer build that is being installed stays too.
 * @returns {Promise<void>}
 */
async function dropUnusedBuilds() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (pages.filter((page) => page.url.startsWith(SCOPE)).length > 1 || installing || waiting) return;
  await Promise.all((await otherBuilds()).map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function answer(request, name) {
  for (const cacheName of name in FILES ? [CACHE] : await otherBuilds()) {
    const cached = await caches.match(SCOPE + name, { cacheName });
    if (cached) return cached;
  }
  
  // Something has emptied the cache. Fill it again, for the next time without a network.
  if (name === PAGE) cacheBuild().catch(() => {});
  return fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(cacheBuild().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const name = address.slice(SCOPE.length) || PAGE;
  // An older page asks for its own code and catalogues.
  if (name in FILES || /^(build-|locales\/|gridlock-|worker-)/.test(name)) event.respondWith(answer(event.request, name));
  // Only a page of this build asks for this build's wasm.
  if (name in FILES && name.endsWith("_bg.wasm")) event.waitUntil(dropUnusedBuilds());
});
