// Only a first visit to the game's own address is sure to open on level 1, which the poster shows.
try {
  if (!location.search && !localStorage.getItem("gridlock.place")) document.documentElement.dataset.poster = "";
} catch {
  // Storage is withheld, so there is no telling.
}
