import { SMALL, solution } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

/**
 * @param {string} query
 * @param {...(string | RegExp)} buttons
 * @returns {(game: Game) => Promise<void>}
 */
const via =
  (query, ...buttons) =>
  async (game) => {
    await game.open(query);
    await game.press(...buttons);
  };

/** Ann's nine moves. Links like it have been sent, so it has to go on working. */
export const CHALLENGE = "?level=6#challenge=AQNBbm4BCQH5JwAAAAodAAgAAgsdBQgGFgYnBToGMQYNBosDC00";

/** Bo's reply to it. */
const REPLY = "?level=6#challenge=AQJCbwEHALEBAAABAQAHHQAIABYAJwE6ADEADQABCQH5JwAAfgNxPg";

/** A pupil who has solved four of ten, and had help. */
const HAND_IN = "?class=handin#handin=AQjZhNmK2YTZiQI1QgoHYWFhYU9hbwEDAFkAAAMTAB0ADQANYWFmYWFjYWZhYWFkdgEEAFMEAAQmADAAHgANABBhYWdhYWNhYWFkYWFhYWF2AQQAMQAABBoAJAAWAA0ADmFnYWFhY2FhZGFhdmFkAQUARgAABRwAJgAwABYADQAOYWFRYWFMYWFkYWF2YWQAAQBFBAAADGFKYWZBY0phYWFhSgAAAAAAAAALZmRhSG9mYWFhYWYAAAAAAAAACGZOYUpjYWRmAAAAAAAAAA9hZ2FhZmNhYWFhYWFhYXYAAAAAAAAAC3ZKYUp2dGRhZGFKAAAAAAAAAAoHTGV2ZWwgMQdMZXZlbCAyB0xldmVsIDMHTGV2ZWwgNAdMZXZlbCA1B0xldmVsIDYHTGV2ZWwgNwdMZXZlbCA4B0xldmVsIDkITGV2ZWwgMTAtTw3c";

/** @param {Game} game */
async function winOverPar(game) {
  await game.open("?level=1");
  await game.slide(["B+1", "C+1", "B+1", "C+1"]);
  await game.solve();
  await game.button("See how").waitFor();
}

/** @param {Game} game */
export async function loseBusJam(game) {
  await game.open("?bus=110");
  await game.loseBusJam();
}

/**
 * How to reach every screen and dialog, in an order that builds up some progress to show.
 * @type {Record<string, (game: Game) => Promise<void>>}
 */
export const SCREENS = {
  help: via("?level=2", "How to play"),
  win: winOverPar,
  review: (game) => winOverPar(game).then(() => game.press("Review")),
  hint: via("?level=50", "Hint"),
  reason: via("?level=200", "Hint", "Hint"),
  helped: via("?level=51", "Hint", "Hint", "Hint", "Reset"),
  "junior hint": via("?junior=30", "Hint"),
  cheer: (game) => game.open("?junior=3").then(() => game.slide(["B-1", "C-1", "B+1", "C+1"])).then(() => game.solve()),
  practice: via("?practice=block-1"),
  lesson: via("?lesson=5"),
  learnt: async (game) => {
    await game.open("?lesson=1");
    await game.slide(solution(await game.board()));
    await game.dialog.waitFor();
  },
  solution: via("?level=61", "Menu", "Solution"),
  menu: via("?level=2", "Menu"),
  more: via("?level=2", "Menu", "More"),
  levels: via("?level=2", "Levels"),
  "endless levels": via("?endless=12", "Levels"),
  garage: via("?level=2", "Menu", "More", "Garage"),
  occasion: (game) => game.open("?level=40").then(() => game.solve()),
  jump: via("?level=2", "Level 2"),
  calendar: via("?daily=2026-12-21", /^Daily$/),
  quick: via("?quick=1-1", /^Quick play/),
  create: via("?level=2", "Menu", "Create"),
  tiers: via("?daily=2026-12-21&tier=mini&beat=24"),
  training: via("?training="),
  standing: (game) => via("?training=", "Skip")(game).then(() => game.ready()).then(() => game.press("Progress")),
  statistics: via("?level=2", "Menu", "Statistics"),
  unfinished: via("?level=133", "Hint", "Menu", "More", "Unfinished games"),
  settings: via("?level=2", "Menu", "Settings"),
  languages: via("?level=2", "Menu", "Settings", "Language"),
  transfer: via("?level=2", "Menu", "Settings", "Export or import", "Import the code"),
  erase: via("?level=2", "Menu", "Settings", "Erase progress"),
  problem: via("?level=999"),
  editor: via("?edit=xoooooDDoBooAAoBoooooBooooooooooCCoo"),
  "editor help": via("?edit=", "How to play"),
  keep: via(`?board=${SMALL}`, "Menu", "Create", "Keep"),
  library: via(`?board=${SMALL}`, "Menu", "Create", "Keep", /^Keep$/, "Menu", "Create", "My puzzles"),
  "solve my board": via(`?solve=${SMALL}`),
  picker: via("?make-pack=campaign", "Level 12"),
  "by par": via("?make-pack=fresh"),
  maker: via("?make-pack=campaign", "All of 1 to 10", "Done"),
  wall: via("?make-pack=junior", "All of 1 to 10", "Done", "QR code"),
  "hand in": via("?pack=aQaaJLaMvaJv", "Levels", "Hand in"),
  "no class": via("?class="),
  class: via(HAND_IN),
  replay: via(HAND_IN, /^Solved/),
  readings: async (game) => {
    await via("?level=2", "Menu", "Create", "Open a puzzle")(game);
    await game.page.getByRole("textbox").fill("2 2 h 2\n0 1 v 2");
    await game.press(/^Open$/);
  },
  "print chooser": via("?level=2", "Menu", "Create", "Print cards"),
  print: (game) => game.open("?print=1-7").then(() => game.page.locator("#answers").waitFor()),
  removed: via(`?board=${SMALL}`, "Menu", "Create", "Keep", /^Keep$/, "Menu", "Create", "My puzzles", /^Remove/),
  open: via("?level=2", "Menu", "Create", "Open a puzzle"),
  collection: async (game) => {
    await via("?level=2", "Menu", "Create", "Open a puzzle")(game);
    await game.page.getByRole("textbox").fill(`${SMALL}\n`.repeat(60) + "oops");
    await game.press(/^Open$/);
  },
  pack: via("?pack=aQaaJLaMvaJv-IaaJLaaaavaav&names=One%0A%0A", "Levels"),
  street: via("?street=101"),
  "street reason": via("?street=61", "Hint", "Hint"),
  "street help": via("?street=124", "How to play"),
  "dead end": (game) => game.open("?street=101").then(() => game.slide(["A+3"])),
  sprint: via("?sprint=5"),
  "sprint end": (game) => via("?sprint=6&clock=off", "Skip")(game).then(() => game.keys("n n n")).then(() => game.dialog.waitFor()),
  challenge: via(CHALLENGE),
  verdict: async (game) => {
    await game.open(CHALLENGE);
    await game.slide(solution(await game.board()));
    await game.dialog.waitFor();
  },
  reply: async (game) => {
    const sent = `gridlock 2\naJafAcJaaaaJ ${CHALLENGE.split("=").at(-1)}\nend`;
    await game.open("?level=2");
    await game.page.evaluate((sent) => localStorage.setItem("gridlock.player.1.note.sent", sent), sent);
    await game.open(REPLY);
    await game.button("Retry").waitFor();
  },
  name: via("?level=2", "Menu", "Settings", "Your name"),
  bus: via("?bus=23", "Hint"),
  "bus help": via("?bus=13", "How to play"),
  queue: (game) => game.open("?bus=13").then(() => game.keys("i")),
  lost: loseBusJam,
  rewind: (game) => loseBusJam(game).then(() => game.press("Hint")).then(() => game.button("Rewind").waitFor()),
  about: via("?level=2", "How to play", "How it works"),
  maze: via("?maze=", "Skip to the end"),
  lab: via("?lab=", "Skip to the end"),
  heuristics: via("?lab=", "Choose the rules"),
  player: via("?level=2", "Menu", "Settings", "Add a player"),
  players: via("?level=2", "Menu", "Settings", "Add a player", "Done"),
  "menu of two": via("?level=2", "Menu"),
};
