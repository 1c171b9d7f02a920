continue = 繼續
unfinished = 未完成的遊戲
create = 創作
editor-note = 自己動手出題
edit-this = 編輯本題
my-puzzles-note = 你創作或收藏的謎題
open-note = 來自檔案、連結或貼上的文字
solvers-on-this = 用求解器解本題
about-moves = 約 { move-count }
standing-of-all = 已過 { $count }/{ $total } 關
daily-standing = { $is-done ->
    [yes] 已完成
   *[no] 今日新題
}
daily-standing-streak = { daily-standing } · 連勝 { $days } 天

series = 關卡系列
tab-solved = 已完成
levels-key = 金色表示難關，盾牌表示自力完成，空心星表示用過輔助。
stars = 星星
level-label = { $is-boss ->
    [yes] 第 { $level } 關，難關
   *[no] 第 { $level } 關
}
tile-locked = { $name }，未解鎖
tile-noted = { $name }。{ $text }
tile-solved = { $is-unaided ->
    [yes] { $name }，{ -star-count }，自力完成
   *[no] { $name }，{ -star-count }
}
stars-won = { -star-count }
stars-with-help = { $count ->
    [0] { -star-count }（用過輔助）
   *[other] { -star-count }（{ $count } 顆自力獲得）
}
jump-title = 前往關卡
jump-range = 關卡編號，1 至 { $total }
go = 前往

current-streak = 目前連勝
best-streak = 最長連勝
earlier-month = 上個月
later-month = 下個月
calendar-rule = 週一輕鬆，越接近週日越燒腦。每天三題，當天完成任何一題就能保持連勝。圓點表示你解開了哪幾題。
share-day = 分享{ $date }的成績
share-result = 分享成績
play-today = 玩今天的題

statistics = 統計
statistics-label = 你的紀錄
statistics-solved = 已完成
statistics-solved-of = { $count }/{ $total }
statistics-other = 其他謎題
statistics-perfect = 三星
statistics-with-help = +{ $count } 用過輔助
statistics-best-time = 最快時間
over-par-title = 多走步數排行
over-par-figures = 走了 { move-count }，最少 { $par } 步
over-par = 多 { $over } 步

library-empty = 你創作或收藏的謎題會出現在這裡。
library-unsolved = 未解
library-remove = 移除「{ $name }」
library-removed = 已移除「{ $name }」。
library-restore = 復原：找回「{ $name }」
drafts = 草稿
draft-present = 正在編輯
draft-earlier = 舊草稿 { $number }
keep-title = 收藏到「我的謎題」
keep-replace = 取代「{ $name }」
keep-both = 兩個都保留
keep-name = 名稱
untitled = 未命名
kept = 已收藏到「我的謎題」。
library-full = 「我的謎題」已存滿 { $most } 題，請先移除一題。

install = 安裝
install-title = 加入主畫面
install-copy = 複製你的進度代碼。主畫面 App 的存檔是獨立的。
install-share = 點一下瀏覽器工具列裡的<b>分享</b> <svg><use href="#i-share"/></svg>（也可能在 <b>⋯</b> 裡），再點<b>加入主畫面</b>。
install-paste = 在 App 中開啟<b>設定</b>裡的<b>匯出或匯入</b>，貼上進度代碼。
install-copy-button = 複製進度代碼
statistics-none = 解開一題，你的旅程就從這裡開始。
statistics-days = 最近 { $total } 天中玩了 { $count } 天
statistics-sprint = 單場最多過關題數
more = 更多
