### Shown before the game runs, or because it cannot.

page-loading = 読み込み中…
failure-title = Gridlockがエンストしました
failure-load = ゲームを読み込めませんでした。通信状況を確認して、もう一度お試しください。
failure-old = ブラウザーが古いか、WebAssemblyが無効になっています。Gridlockを動かすにはWebAssemblyが必要です。
failure-panic = ゲーム内でエラーが起きました。最後の1手までセーブされています。
failure-retry = 再試行
