// The one thing that Rust cannot do: say that Rust is not running. Written for old browsers too.
(function () {
  // These came with the oldest browsers that the game supports. An older one may still try.
  var isOld = !(window.CSS && CSS.supports("selector(:has(a))") && HTMLScriptElement.supports && HTMLScriptElement.supports("importmap"));

  /** @param {string} cause The `data-cause` of the message to show. */
  function fail(cause) {
    var panel = /** @type {HTMLElement} */ (document.getElementById("failure"));
    if (!panel.hidden) return;
    document.querySelectorAll("main, dialog").forEach(function (part) {
      if ("close" in part) /** @type {HTMLDialogElement} */ (part).close();
      part.setAttribute("hidden", "");
    });
    /** @type {HTMLElement} */ (panel.querySelector("[data-cause=" + (isOld && navigator.onLine ? "old" : cause) + "]")).hidden = false;
    panel.hidden = false;
    var retry = /** @type {HTMLElement} */ (panel.querySelector("button"));
    retry.onclick = function () {
      location.reload();
    };
    retry.focus();
  }

  /**
   * Only the game's own errors count: a host may add scripts of its own to the page.
   * @param {ErrorEvent} event
   */
  function onError(event) {
    var stack = event.error ? event.error.stack : "";
    var isOurs = /build-\w+\/|wasm:\/\//.test(event.filename + stack);
    // An exception that passes through wasm leaves it in no state to go on.
    if (isOurs && (event.error instanceof WebAssembly.RuntimeError || /wasm/.test(stack))) fail("panic");
  }

  if (typeof WebAssembly !== "object" || typeof HTMLDialogElement !== "function") return fail("old");
  addEventListener("error", onError);
  // www/start.js sends this if the game does not start.
  addEventListener("stalled", function (event) {
    var error = /** @type {ErrorEvent} */ (event).error;
    console.error(error);
    fail(error instanceof WebAssembly.RuntimeError ? "panic" : "load");
  });
})();
