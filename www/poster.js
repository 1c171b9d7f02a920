// Only a first visit to the game's own address is sure to open on level 1, which the poster shows.
/* exported posterHasBegun */

/** The wasm waits for this, so that on a slow line the picture does not have to share with it. */
var posterHasBegun = new Promise((done) => {
  // Storage may be withheld, and then there is no telling.
  if (location.search.replace(/^\?theme=\w*$/, "") || localStorage.getItem("gridlock.player.1.place") || localStorage.getItem("gridlock.device.players") || localStorage.getItem("gridlock.place")) return done(null);
  document.documentElement.dataset.poster = "";
  setTimeout(done, 500);
  // The styles would ask for these later.
  var ending = document.documentElement.dataset.theme === "day" ? ".day" : "";
  for (const href of [`places/city-1${ending}.svg`, `poster${ending}.webp`]) {
    const link = { rel: "preload", as: "image", fetchPriority: "high", href, onload: done, onerror: done };
    document.head.append(Object.assign(document.createElement("link"), link));
  }
}).catch(() => {});
