### Settings, and the player's progress.

settings = Settings
language = Language
# What this language calls itself.
language-name = English
language-automatic = As the browser
language-note = Translations were made by a language model, and no native speaker has checked them.
language-failed = That language could not be fetched. Check your connection.
setting-sound = Sound
setting-haptics = Haptics
silent-switch = No sound? The silent switch mutes the game too.
setting-timer = Show the timer
setting-moves-left = Show moves left (counts as help)
progress = Progress

trouble-not-saving = Progress is not being saved: this browser's storage is blocked or full. You can play on, and export from Settings.
not-saved-yet = It is not saved yet, and will be lost if you leave now.
trouble-damaged = Part of your save was damaged. What could be read has been recovered, and the original is kept aside.
trouble-newer = Your save is from a newer version of Gridlock, so it is left untouched and this visit is not being saved. Reload while online to update.

storage-week = This browser erases a site's progress after seven days of browsing without a visit. Installing the game prevents that, and Settings can export a copy.
frame-forgets = Inside another site, Safari forgets your progress when it closes.
own-tab = Open in a tab

offline-ready = Ready to play offline.
offline-not-yet = Not ready to play offline yet. Stay connected for a moment.
offline-impossible = Offline play is not available here. It needs HTTPS, outside a private window.

## Erasing

erase-progress = Erase progress
erase-title = Erase everything?
erase-warning = Your stars, streaks, unfinished games, My puzzles and drafts will be gone from this browser. You can undo this only until the page closes, so export them first if in doubt.
erase = Erase
erased = Progress erased.
restore = Undo erasing
restored = Progress restored.

## Export and import

transfer = Export or import
transfer-why = Progress lives in this browser alone. Keep a copy, or carry it to another device or to the home-screen app.
export-file = Export a file
export-code = Copy a code
file-not-saved = A file cannot be saved here. Use a code or a link instead.
file-shared = Shared { $name }.
file-downloading = Sent { $name } to your downloads.
import-field = A code to import
import-file = Import a file
import-code = Import the code
import-only-adds = Importing never lowers a result. Of two copies of an unfinished game, it takes the later.
-game-count = { $games ->
    [one] { $games } unfinished game
   *[other] { $games } unfinished games
}
imported = Imported { $results ->
    [one] { $results } new or better result
   *[other] { $results } new or better results
}, { $puzzles ->
    [one] { $puzzles } puzzle
   *[other] { $puzzles } puzzles
} and { -game-count }.
imported-nothing = Imported. Everything in it was here already.
import-no-room = My puzzles holds { $most }, so there was no room for { $puzzles ->
    [one] { $puzzles } more puzzle.
   *[other] { $puzzles } more puzzles.
}
import-left-out = Left out { -game-count }, to keep the ones that are here.
imported-deals = { $count ->
    [one] Training gained { $count } puzzle.
   *[other] Training gained { $count } puzzles.
}
imported-drafts = { $count ->
    [one] { $count } draft is
   *[other] { $count } drafts are
} in My puzzles.
import-too-large = Nothing was imported, because it is larger than 4 MB, which no export is.
import-empty = Nothing was imported, because it is empty.
import-not-progress = Nothing was imported, because it is not a Gridlock progress file or code.
import-newer = Nothing was imported, because it comes from a newer version of Gridlock: reload while online to update.
import-incomplete = Nothing was imported, because it is cut short or garbled: copy the whole of it again.
import-damaged = Nothing was imported, because line { $number } of it is damaged.
# Names the choice between night and daylight.
theme = Look
theme-night = Night
theme-day = Daylight
theme-device = Follow the device
players = Players
player-add = Add a player
player-number = Player { $number }
player-edit = Change { $name }
player-removed = Removed: { $name }
player-name-taken = Another player has that name.
players-note = Up to eight can play here, each with their own stars, streak and puzzles. Switch at the top of the menu.
now-playing = Now playing: { $name }
# Over exporting, importing and erasing, where several people play.
whose-progress = This is for { $name } alone.
import-as-new = Import as a new player
erase-type-name = To confirm, type that name
erase-class = { class } goes too.
imported-notes = Imported its Sprints, challenges, packs or class.
