target = 目标
left = 剩余
best = 纪录
time = 用时
reset = 重置
hint = 提示
result = 成绩
helped-caption = 这一局得到的星星将是空心的。
start-clean = 独立重来
tally = 已走 { move-count }。
said-new-attempt = 新的一局。
said-reset = 已重置。
said-undone = 已撤销。
said-redone = 已恢复。
said-rewound = 已退回。
hint-working = 正在想提示…
working = 正在计算…
said-hint = 提示：{ $text }
legend-choose = 选择
legend-slide = 滑动
legend-send = 放下、发车
legend-history = 撤销、恢复、重置、提示

said-solved = 用 { move-count }解开，{ $is-target ->
    [yes] 目标
   *[no] 最少
} { $par } 步。获得 { -star-count }。
win-title = { $stars ->
    [3] 完美
    [2] 好车技
   *[1] 突出重围
}
win-legend = 你就是传奇
win-title-helped = 合力解开
win-stars = { $is-helped ->
    [yes] 3 颗星中获得 { $stars } 颗，用过辅助
   *[no] 3 颗星中获得 { $stars } 颗
}
win-hollow = 独立解开，就能点亮实心星。
said-helped = 用过辅助。
win-unaided = 独立完成
win-after-help = 独立完成（之前用过辅助）
win-helped = 用过辅助
win-new-best = 新纪录
win-capped = 用了道具，最多得两颗星。
win-for-three = { move-count }完成可得三颗星。
win-for-two = { move-count }以内完成可得两颗星。
share-first = 分享首次成绩
review = 复盘
retry = 再来一次
next = 下一关
cheer = 太棒了！
cheer-shorter = 找找近路？
