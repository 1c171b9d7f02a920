training = 训练
training-level = 你的水平：{ $par } 步
training-new = 测测你的水平
easier = 简单点
harder = 难一点
training-unsolved = 请先解出这道题，或者跳过。
training-return = 又见面了
training-return-caption = 你几天前见过这道题，它不影响你的水平。
training-rule = 训练会为你选题，每五道你大约能独立解开四道。步数越少越加分，使用辅助或跳过会减分，用时从不计入。
training-chart = 按最少步数计，你的水平从{ $date }的 { $first } 步变成了 { $last } 步。
training-setbacks = 待重练
training-no-setbacks = 跳过或用过辅助的题会留在这里，几天后自动再次出现。
training-setback = { $is-helped ->
    [yes] 用过辅助
   *[no] 已跳过
}
par-of = 最少 { $par } 步
training-how = 水平是怎么算的
training-method = 估算模型根据 Yichen Li 对 86 名玩家的一项公开研究拟合而成。该研究只涵盖最少步数为 6 至 15 的题，超出此范围的水平属于外推。重玩和其他模式不计入。
practice-heading = 练习
practise = 去练习
practice-title = 最费步数的地方
practice-cost = 最近 { $count } 题中因此多走了 { $moves } 步。
practice-trend = { $trend ->
    [better] 正在进步。
    [worse] 最近多走的步数更多了。
   *[same] 最近没有变化。
}
link-no-practice = 没有名为“{ $text }”的练习。
offer-easier = 题目越来越难了。训练会挑适合你水平的题，儿童模式里也有几步就能解开的题。
win-level = { $contest ->
    [ahead] 升级啦！你的水平现在是 { $par } 步。
    [behind] 你的水平现在是 { $par } 步。
   *[level] 你的水平是 { $par } 步。
}
earlier-daily = 不是今天的题
earlier-daily-caption = 它仍算在你开始做的那一天。
training-skipped = 已跳过。几天后它会再出现，接下来的题会更简单。
training-button = 进度
unfinished-yesterday = 完成昨天的题
