page-loading = 正在加载…
failure-title = Gridlock 熄火了
failure-load = 游戏加载失败。请检查网络连接后重试。
failure-old = 此浏览器版本太旧，或已关闭 WebAssembly。Gridlock 需要 WebAssembly 才能运行。
failure-panic = 游戏内部出了点问题。你的进度已保存到最后一步。
failure-retry = 重试
