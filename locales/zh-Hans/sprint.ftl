sprint = 冲刺
sprint-number = 第 { $number } 号
link-no-sprint = 没有“{ $text }”这个冲刺。种子是不超过 19 位的非负整数。
boards = 题数
board-count = { $count } 题
sprint-spare = 余量
today = 今日
sprint-fresh = 新题
sprint-no-clock = 不计时
sprint-caption = 从第一步起计时三分钟，尽量多解几题。
sprint-untimed-caption = 你有 20 步余量，每比最少步数多走一步就用掉一步。
sprint-help = 以最少步数过关可赢回 3 秒，每连续一次再多 3 秒，最多 12 秒。撤销的步数也算在内。今日的题目人人相同，分享的是第一次的成绩。
sprint-first-try = 分享的是今天第一次的成绩：{ board-count }。
paused = 已暂停
sprint-standing = 今日 { $count } · 纪录 { $best }
seconds-won = +{ $count } 秒
seconds-lost = −{ $count } 秒
said-next-board = 第 { $number } 题，最少 { $par } 步。
said-ten-seconds = 还剩十秒。
sprint-time-up = 时间到！
sprint-purse-empty = 余量用完了！
sprint-all-done = 到终点了！
sprint-again = 再来
share-first-try = 分享首次成绩
sprint-replay = 步数、最少步数和用时。点一题，可以带提示重玩。
sprint-round = 第 { $number } 题，{ $is-done ->
    [yes] 已解
   *[no] 未解
}：{ move-count }，最少 { $par } 步，{ $time }
sprint-shared = { board-count }，{ move-count }，{ $is-timed ->
    [yes] 计时
   *[no] 不计时
}
