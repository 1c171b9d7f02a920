// Chooses the look before anything is painted, as `Context::theme` will.
(function () {
  function saved() {
    try {
      return (/^theme (.*)/m.exec(localStorage.getItem("gridlock.device.settings") || "") || [])[1];
    } catch {
      return undefined;
    }
  }

  var asked = new URLSearchParams(location.search).get("theme");
  var choice = asked === "day" || asked === "night" ? asked : saved();
  var isDay = choice === "day" || (choice === "device" && !matchMedia("(prefers-color-scheme: dark)").matches);
  var root = document.documentElement;
  root.dataset.theme = isDay ? "day" : "night";
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", getComputedStyle(root).getPropertyValue("--city-ground"));
})();
