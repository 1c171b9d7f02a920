// The one thing that Rust cannot do: say that Rust is not running. Written for old browsers too.
(function () {
  /** @param {string} cause The `data-cause` of the message to show. */
  function fail(cause) {
    var panel = /** @type {HTMLElement} */ (document.getElementById("failure"));
    if (!panel.hidden) return;
    document.querySelectorAll("main, dialog").forEach(function (part) {
      if ("close" in part) /** @type {HTMLDialogElement} */ (part).close();
      part.setAttribute("hidden", "");
    });
    /** @type {HTMLElement} */ (panel.querySelector("[data-cause=" + cause + "]")).hidden = false;
    panel.hidden = false;
    var retry = /** @type {HTMLElement} */ (panel.querySelector("button"));
    retry.onclick = function () {
      location.reload();
    };
    retry.focus();
  }

  /** @param {Event} event */
  function onError(event) {
    var hasStarted = document.body.hasAttribute("data-mode");
    // An exception that passes through wasm leaves it in no state to go on.
    var error = /** @type {ErrorEvent} */ (event).error;
    if (error instanceof WebAssembly.RuntimeError || (hasStarted && /wasm/.test(error && error.stack))) fail("panic");
    else if (!hasStarted && !(event.target instanceof HTMLLinkElement)) fail("load");
  }

  if (typeof WebAssembly !== "object" || typeof HTMLDialogElement !== "function") return fail("old");
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", onError);
})();
