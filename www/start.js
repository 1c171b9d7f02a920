// Downloads the first module and its script side by side, and starts the game.
/* global fetchFile, PATIENCE, posterHasBegun */
(function () {
  const folder = "./build-unsealed/";
  const stall = (/** @type {unknown} */ error) => dispatchEvent(new ErrorEvent("stalled", { error }));
  const hasPage = new Promise((done) => addEventListener("DOMContentLoaded", done));
  const timer = setTimeout(() => stall(new Error("Failed to fetch the script in time")), 2 * PATIENCE);
  const script = import(folder + "gridlock.js").finally(() => clearTimeout(timer));
  Promise.all([script, posterHasBegun.then(() => fetchFile(folder + "gridlock_bg.wasm")), hasPage])
    .then(([game, response]) => game.default({ module_or_path: response }))
    .catch((error) => hasPage.then(() => stall(error)));
})();
