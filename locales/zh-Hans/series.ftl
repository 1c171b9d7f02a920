level = 第 { $level } 关
campaign = 闯关
campaign-range = 闯关模式的关卡编号为 1 至 { $last }。
campaign-locked = 通过它前面三关中的任意一关，即可解锁第 { $level } 关。
rank-1 = 驾校学员
rank-2 = 通勤族
rank-3 = 快递员
rank-4 = 金牌司机
rank-5 = 传奇车神
boss-caption = 这十关里最堵的一关。
planters = 花坛
planters-caption = 花坛挪不动，得想办法绕开。
junior = 儿童
junior-range = 儿童模式的关卡编号为 1 至 { $last }。
endless = 无尽
endless-range = 无尽模式的关卡编号为 1 至 { $last }。
bus-jam = Bus Jam
bus-range = Bus Jam 的关卡编号为 1 至 { $last }。

quick-play = 快速游戏
quick-1 = 一分钟
quick-2 = 简单
quick-3 = 中等
quick-4 = 困难
quick-5 = 超级烧脑

puzzle = 谜题
custom = 自定义
my-puzzles = 我的谜题
board-number = 第 { $number } 题
board-total = 共 { $last } 题

daily = 每日挑战
daily-button = 每日
tiers = 当天的谜题
tier-name = { $tier ->
    [mini] 迷你题
    [expert] 高手题
   *[daily] 标准题
}
tier-solved = { tier-name }已完成。
friend = 好友
to-beat = 挑战 { $count } 步
win-against = { $contest ->
    [ahead] 你赢了！好友用了 { move-count }。
    [level] 你和好友打平，都是 { move-count }。
   *[behind] 好友用了 { move-count }。
}
practice = 练习
practice-caption = 每日挑战只有在当天玩才计入连胜。
streak = 连胜 { $days } 天，最长 { $best } 天。
daily-share-title = Gridlock 每日{ tier-name } { $date }
daily-share-result = { $text } { move-count }，{ $help ->
    [unaided] 独立完成，{ $time }
    [earlier] 独立完成（之前用过辅助）
    [moves-left] 显示了剩余步数
    [solution] 看过解法
   *[hints] 用过提示
}
daily-share-best = { $text } 最好成绩 { move-count }

novelty-taps = 上车啦
novelty-taps-caption = 点一下和队首乘客同色的巴士。
novelty-stalls = 站台
novelty-stalls-caption = 巴士坐满才会走，记得留个空站台。
novelty-drags = 拖动
novelty-drags-caption = 被堵住的巴士可以随意拖动，横着挪也行。
novelty-line = 提前打算
novelty-line-caption = 点一下队伍，看看都有谁在等车。
novelty-long = 加长巴士
novelty-long-caption = 占三格，能坐六人。
novelty-planters-caption = 对着花坛的巴士得拖开才行。
novelty-helpers = 道具
novelty-helpers-caption = 吊车和备用站台各能用一次，用后最多得两颗星。
novelty-garages = 车库
novelty-garages-caption = 腾出门口，下一辆巴士就会开出来。
novelty-shapes = 异形停车场
novelty-shapes-caption = 巴士可以穿过场边空地，但不能停在上面。
novelty-turned = 斜着来
novelty-turned-caption = 停车场转了个角度，规则不变。
novelty-four-stalls = 四个站台
novelty-four-stalls-caption = 从这关起，站台少一个。
novelty-three-stalls = 三个站台
novelty-three-stalls-caption = 每一下都要想好再点。
