target = 目標
left = 剩餘
best = 紀錄
time = 時間
reset = 重來
hint = 提示
result = 成績
helped-caption = 這一局得到的星星將是空心的。
start-clean = 自力重來
tally = 已走 { move-count }。
said-new-attempt = 新的一局。
said-reset = 已重新開始。
said-undone = 已復原。
said-redone = 已重做。
said-rewound = 已退回。
hint-working = 正在想提示…
working = 計算中…
said-hint = 提示：{ $text }
legend-choose = 選擇
legend-slide = 滑動
legend-send = 放下、發車
legend-history = 復原、重做、重來、提示

said-solved = 用 { move-count }解開，{ $is-target ->
    [yes] 目標
   *[no] 最少
} { $par } 步。獲得 { -star-count }。
win-title = { $stars ->
    [3] 完美
    [2] 好車技
   *[1] 突出重圍
}
win-legend = 你就是傳奇
win-title-helped = 合力解開
win-stars = { $is-helped ->
    [yes] 3 顆星中獲得 { $stars } 顆，用過輔助
   *[no] 3 顆星中獲得 { $stars } 顆
}
win-hollow = 自力解開，就能點亮實心星。
said-helped = 用過輔助。
win-unaided = 自力完成
win-after-help = 自力完成（之前用過輔助）
win-helped = 用過輔助
win-new-best = 新紀錄
win-capped = 用了道具，最多得兩顆星。
win-for-three = { move-count }完成可得三顆星。
win-for-two = { move-count }以內完成可得兩顆星。
share-first = 分享首次成績
review = 覆盤
retry = 再來一次
next = 下一關
cheer = 太棒了！
cheer-shorter = 找找捷徑？
