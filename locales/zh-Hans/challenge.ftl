share-title = Gridlock · { $name }
share-in-all = { $count ->
    [0] 连撤销的在内共 { move-count }
   *[other] 共 { move-count }，重置 { $count } 次
}
share-repeat = 不是第一次。
share-beat = 你能超过吗？
share-match = 你能追平吗？
share-score = 我 { $count }，{ $name } { $total }。该你了。
to-match = 追平 { $count } 步
challenge-name-title = 挑战中的名字
challenge-name = 名字
challenge-name-note = 它会和你的走法一起写进链接。可以留空，也可以在设置里修改。
challenge-cut = 链接里的挑战不完整或已损坏。题目已经打开。
challenge-newer = 这个挑战来自更新的版本。题目已经打开。
challenge-unsound = 这个挑战的走法无法重现，已略过。
challenge-totals = 链接里只有总数，没有走法。
said-challenge = 来自{ $name }的挑战：{ $text }。
running-score = 你 { $count } – { $total } { $name }
ghost = 显示影子车
ghost-at = { $name }此时已完成 { $percent }%
verdict = 胜负
verdict-title = { $contest ->
    [ahead] 你赢了
    [level] 平局
   *[behind] { $name }赢了
}
verdict-ground = { $ground ->
    [help] 因为没用辅助。
    [boards] 解的题更多。
    [moves] 总步数更少。
   *[time] 步数相同，但更快。
}
you = 你
moves-in-all = 总步数
watch-both = 再看一遍两人的走法
send-back = 回敬挑战
challenge-rule = 打平时用时短者胜。
challenge-go-on = 想继续，就再玩一局并分享。
