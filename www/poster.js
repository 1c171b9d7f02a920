// Only a first visit to the game's own address is sure to open on level 1, which the poster shows.
try {
  if (!location.search && !localStorage.getItem("gridlock.player.1.place") && !localStorage.getItem("gridlock.place")) {
    document.documentElement.dataset.poster = "";
    // The styles would ask for these later, behind the wasm.
    for (const href of ["places/city-1.svg", "poster.webp"]) {
      document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "image", fetchPriority: "high", href }));
    }
  }
} catch {
  // Storage is withheld, so there is no telling.
}
