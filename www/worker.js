// Starts the page's own module in a worker. The first message names it; any work that comes while
// it loads is held, and handed over once Rust is listening.

/** @type {unknown[]} */
const held = [];

self.onmessage = async (/** @type {MessageEvent<[string, WebAssembly.Module]>} */ first) => {
  self.onmessage = (event) => held.push(event.data);
  try {
    const [address, module] = first.data;
    (await import(address)).initSync({ module });
    self.onmessage = null;
    for (const data of held) self.dispatchEvent(new MessageEvent("message", { data }));
  } catch (error) {
    // A rejected promise would not reach the page.
    self.reportError(error);
  }
};
