-goal-deed = { $spot ->
    [exit] 开到出口
    [top-left] 开到左上角
    [top-right] 开到右上角
    [bottom-left] 开到左下角
    [bottom-right] 开到右下角
    [kerb] { direction-name }开到头
   *[lane] 再{ direction-name }移 { $cells } 格
}
goal = { $is-forced ->
    [yes] { $vehicle }必须{ -goal-deed }。
   *[no] 建议让{ $vehicle }{ -goal-deed }。
}
goal-name = { $spot ->
    [exit] { $vehicle }开出去
    [top-left] { $vehicle }到左上角
    [top-right] { $vehicle }到右上角
    [bottom-left] { $vehicle }到左下角
    [bottom-right] { $vehicle }到右下角
    [kerb] { $vehicle }{ direction-name }到头
   *[lane] { $vehicle }{ direction-name } { $cells } 格
}
goal-exit = 路通了，把红车开出去吧。
goal-places = 它现在位于{ $place }，要去{ $other }。
makes-room = 这样就给{ $other }腾出了地方。
hint-again-why = 再按“提示”看看怎么做。
hint-again-play = 再按“提示”就替你走这一步。
goal-reached-title = 目标达成
goal-reached = { $vehicle }已到位。
said-goal-reached = 目标达成。
goal-dropped = 按最短解法走，那个目标一时已无法达成。按“提示”换个新目标。

move-it-for-now = 暂时把{ $vehicle }{ direction-name }移 { $cells } 格。
move-it = 把{ $vehicle }{ direction-name }移 { $cells } 格。
put-hint-away = 收起提示
then = 然后：{ $name }。
hint-way = { direction-name } { $cells }
hint-row-frees = 放行
hint-row-helps = 帮助
moves-left-helps = 显示剩余步数算作辅助，可在设置中关闭。

solution = 解法
solution-goal = 目标 { $number }/{ $total }
solution-move = 第 { $number } 步（共 { $total } 步）：{ $slide }。
solution-out = 用 { move-count }开出去了。
solution-reached = { move-count }达成目标，一步也没浪费。
backward = 上一步
forward = 下一步
leave = 退出
said-own-position = 已回到你自己的局面。

review-back = 返回成绩
review-summary = 走了 { move-count }，最少 { $par } 步：哪里最绕路
review-perfect = 完美解法
review-goals = 你达成的目标
review-reached-at = 第 { $number } 步
review-before = 第 { $number } 步之前。
review-played = 你的走法：{ $slide }。
detour = { $misstep ->
    [circle] 第 { $first } 至 { $last } 步绕回了原来的局面。
    [short] 第 { $first } 步思路对了，但没走到位。
    [long] 第 { $first } 步思路对了，但走过了头。
   *[no-nearer] { $moves ->
        [1] 走完第 { $first } 步，并没有离出口更近。
       *[other] 走完第 { $first } 至 { $last } 步，并没有离出口更近。
    }
}
detour-idea = 思路：{ $name }。
detour-cost = +{ $moves }
detour-saving = 看看怎样少走 { move-count }
better-line = 更好的走法
review-retry = 从这里再试
review-retry-note = 算作辅助
review-scrub = 步数
review-chart = 虚线表示完美解法。
review-verdict = 第 { $number } 步：{ $verdict ->
    [progress] 有进展
    [neutral] 不进不退
   *[back] 倒退了
}，还剩 { move-count }。

technique-name = { $technique ->
    [clear] 清出道路
    [work-back] 从出口倒推
    [truck] 卡车必须往下
    [creep] 往前挪一挪
    [reverse] 以退为进
   *[block] 先堵后通
}
technique-summary = { $technique ->
    [clear] 把别的车挪开，再把红车开出去。
    [work-back] 谁挡住了红车？谁又挡住了那辆车？
    [truck] 它太长了，出口那一行的上方停不下。
    [creep] 红车先开一段，身后就空出来了。
    [reverse] 红车有时得倒车，让别的车先过。
   *[block] 有时你必须暂时挡住自己的路。
}
lesson-moral = { $technique ->
    [clear] 看看红车所在的那一行。它和出口之间的车，都得往上或往下让开。
    [work-back] 先看谁挡住了红车，再看谁挡住了那辆车，直到找到一辆能动的。就从它动起。
    [truck] 挡在出口那一行的卡车只能往下让开，所以它那一列最下面的三格必须腾出来。
    [creep] 红车也会挡别人的路。先往前开一段，别的车就有机会从它身后通过。
    [reverse] 红车也能倒车。这样就有机会给需要穿过出口那一行的车让出车道。
   *[block] 就算一步棋堵住了出口那一行，只要能腾出你需要的地方，也可能是好棋。
}
lesson = 教程
lesson-number = 第 { $number } 课
lesson-total = 共 { $last } 课
lesson-done = 本课完成
lesson-next = 下一课
link-no-lesson = 没有“{ $text }”这一课。编号为 1 至 { $last }。
