making = 正在出题…
loading = 正在加载…
not-loaded = 未能加载
part-failed = 游戏的一部分未能下载。请检查网络连接。
bank-failed = 无法获取高手题，请检查网络连接。
said-making = 正在出题。
read-the-lot = 朗读停车场
read-reach = 朗读能走多远
read-exit = 朗读到出口的路
read-row = 朗读第 { $row } 行
read-column = 朗读第 { $column } 列
said-row = 第 { $row } 行，从左到右：
said-column = 第 { $column } 列，从上到下：
said-way-out = 从红车到出口：
said-item = { $name }。
said-empty = { $cells } 格空位。
said-room = { direction-name }有 { $cells } 格空位。
the-exit = 出口
the-kerb = 路沿
a-planter = 花坛
classic-key-lines = 读屏：该行；按住 Shift 为该列
classic-key-ways = 读屏：到出口的路；车辆能走多远
first-caption = 挪动小车和卡车，让红车开出去。
said-slid = { $slide }，现在位于{ $place }。
only-moves = { $axis ->
    [across] { $vehicle }只能左右移动。
   *[down] { $vehicle }只能上下移动。
}
blocked-by-vehicle = { $vehicle }被{ $other }挡住了，对方在{ $place }。
blocked-by-planter = { $vehicle }被花坛挡住了。
blocked-by-kerb = { $vehicle }被路沿挡住了。
no-way-out = 无路可走
unsolvable-caption = 这道题无解。
unsolvable = 这道题无解：无论怎么走，红车都到不了出口。
already-solved-title = 已经解开了
already-solved = 这道题的红车一开始就在出口，所以最少步数是 0。
classic-debug = { $positions } 个局面 · { -vehicle-count } · { $planters } 个花坛 · 还剩 { $text } 步

this-puzzle = 本题

classic-help-picture = 挡住红车的卡车向下滑开，红车随后向右开到出口。
classic-help-drag = 顺着车身<b>拖动</b>车辆。
classic-help-tap = 也可以先<b>点一下</b>车，再点车道上想让它去的位置。
classic-help-exit = 把<b>红车</b>开到出口。
classic-help-par = 滑动一次，无论多远都算一步。<b>最少步数</b>是最短解法的步数，达到它可得三颗星。撤销不扣分。靠提示得到的星星是空心的。
classic-help-techniques = 六个技巧，各有一课
classic-key-choose = 选择车辆
classic-key-choose-too = 也可选择车辆
classic-key-slide = 滑动车辆
classic-key-history = 撤销、恢复、重置
classic-key-hint = 提示：先目标，再思路，最后走一步
classic-key-levels = 下一关、所有关卡
classic-key-mute = 静音、帮助
