// Every download of the game's own goes through here, so that all have one time-out.
/* exported fetchBytes, fetchEarly, fetchPart */

/** A download has failed when nothing has come for this many milliseconds. */
var PATIENCE = 15000;
/** @type {Map<string, Promise<Response>>} */
var fetchedEarly = new Map();
/** @type {Map<string, Uint8Array<ArrayBuffer>>} The files of the parts so far, which the workers are handed. */
var fetchedParts = new Map();

/**
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function fetchFile(address) {
  const early = fetchedEarly.get(address);
  if (early && fetchedEarly.delete(address)) return early;
  const line = new AbortController();
  let timer = setTimeout(() => line.abort(), PATIENCE);
  const response = await fetch(address, { signal: line.signal });
  if (response.status === 404) dispatchEvent(new Event("outdated"));
  if (!response.ok) throw new Error(`Failed to fetch ${address}: ${response.status}`);
  (async () => {
    const reader = response.clone().body?.getReader();
    while (reader && !(await reader.read()).done) {
      clearTimeout(timer);
      timer = setTimeout(() => line.abort(), PATIENCE);
    }
    clearTimeout(timer);
    // Whoever reads the response hears of a failure.
  })().catch(() => {});
  return response;
}

/**
 * Begins a download that will be asked for. Safari would fetch a `preload as=fetch` twice.
 * @param {string} address
 */
function fetchEarly(address) {
  const response = fetchFile(address);
  response.catch(() => {});
  fetchedEarly.set(address, response);
}

/** @param {string} address */
async function fetchBytes(address) {
  return new Uint8Array(await (await fetchFile(address)).arrayBuffer());
}

/** @param {string} address */
async function fetchPart(address) {
  const bytes = await fetchBytes(address);
  fetchedParts.set(address, bytes);
  return bytes;
}
