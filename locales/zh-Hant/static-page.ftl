page-loading = 載入中…
failure-title = Gridlock 熄火了
failure-load = 遊戲載入失敗。請檢查網路連線後再試一次。
failure-old = 此瀏覽器版本太舊，或已關閉 WebAssembly。Gridlock 需要 WebAssembly 才能執行。
failure-panic = 遊戲內部出了點問題。你的進度已儲存到最後一步。
failure-retry = 重試
