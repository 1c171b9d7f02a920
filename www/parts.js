// The `site` tool puts this before the splitter's loader, which then calls this `fetch`.
/* global fetchPart */

/** @type {Record<string, [number, number]>} Where each module that parts share lies in one file. The tool fills it in. */
const SHARED = {};
/** @type {Promise<Uint8Array<ArrayBuffer>> | undefined} */
let sharedFile;

/** @param {URL} address */
export async function fetch(address) {
  const range = SHARED[address.pathname.split("/").at(-1) ?? ""];
  try {
    const bytes = range ? (await (sharedFile ??= fetchPart(new URL("shared.wasm", address).href))).slice(...range) : await fetchPart(address.href);
    if (!WebAssembly.validate(bytes)) throw new Error(`Failed to fetch ${address}: the host sent something else`);
    // The loader insists on this media type, which not every host gives.
    return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
  } catch (error) {
    if (range) sharedFile = undefined;
    throw error;
  }
}
