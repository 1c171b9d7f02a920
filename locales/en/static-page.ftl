### Shown before the game runs, or because it cannot. index.html and the manifest hold copies of
### these, which a test compares.

page-name = Gridlock
page-loading = Loading…
page-summary = Slide cars and trucks until the red car can leave.
page-description = Slide cars and trucks until the red car can leave. 200 levels, a daily puzzle and no adverts.
page-picture = A neon car park at night, with a red car boxed in by traffic.
page-needs-script = Gridlock needs JavaScript and WebAssembly.
failure-title = Gridlock has stalled
failure-load = The game could not be loaded. Check your connection, and try again.
failure-old = This browser is too old, or has WebAssembly switched off. Gridlock needs WebAssembly to run.
failure-panic = Something went wrong inside the game. Your progress is saved up to your last move.
failure-retry = Retry
