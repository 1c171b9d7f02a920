// Puts the loading page into the language that the game will choose, and starts fetching its catalogue.
/* global fetchEarly */
(function () {
  // The `site` tool fills this in.
  /** @type {Record<string, Record<string, string>>} */
  var PAGES = {};

  function saved() {
    try {
      // The second key is version 1's, which is still there on the first load after an update.
      var settings = localStorage.getItem("gridlock.device.settings") || localStorage.getItem("gridlock.more-settings");
      return (/^language (.*)/m.exec(settings || "") || [])[1];
    } catch {
      return undefined;
    }
  }

  /** @param {string | null | undefined} tag */
  function known(tag) {
    var subtags = String(tag).toLowerCase().split(/[-_]/);
    var isTraditional = !subtags.includes("hans") && ["hant", "tw", "hk", "mo"].some((it) => subtags.includes(it));
    return Object.keys(PAGES).concat("en").find((name) => name.split("-")[0] === subtags[0] && name !== (isTraditional ? "zh-Hans" : "zh-Hant"));
  }

  var language = [new URLSearchParams(location.search).get("lang"), saved(), ...navigator.languages].map(known).find(Boolean);
  if (!language || language === "en") return;
  var words = PAGES[language];
  document.documentElement.lang = language;
  document.querySelectorAll("[data-words]").forEach((part) => (part.textContent = words[part.getAttribute("data-words") || ""]));
  fetchEarly(words.catalogue);
})();
