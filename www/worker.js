// Starts the page's own module in a worker. The first message brings it, and the parts so far.
// @ts-expect-error wasm-bindgen writes this file.
import { initSync } from "./gridlock.js";

self.onmessage = (/** @type {MessageEvent<[WebAssembly.Module, Map<string, Uint8Array>]>} */ first) => {
  self.onmessage = null;
  const [module, parts] = first.data;
  Object.assign(self, { fetchPart: async (/** @type {string} */ address) => parts.get(address) });
  initSync({ module });
};
