side-streets = 小巷
side-street = 小巷
street-range = 小巷的关卡编号为 1 至 { $last }。
street-ambulance = 救护车
street-ice = 薄冰
street-turntable = 转盘
street-barrier = 道闸
street-tunnel = 隧道
street-bales = 草垛
street-pairs = 十字路口
street-done = “{ $name }”全部通关
next-street = 下一条小巷：{ $name }

two-rules = 两条规则
rule-line = { $rule ->
    [ambulance] 它也得从自己的门开出去。
    [ice] 可以驶过，但不能停在上面。
    [turntable] 把小车开上去，再转动把手。
    [barrier] 有车压着踏板时，它才会抬起。
    [tunnel] 从一头开进去，从另一头出来。
   *[bales] 任何车都能推动它，但不能拉。
}
rule-help = { $rule ->
    [ambulance] 在各自的出口松手，它和红车就会离开，先后不限。
    [ice] 在冰上松手，车会滑到结实的地面上。
    [turntable] 顺时针转四分之一圈算一步。空着或有车只压住一部分时，它不会转。按 T 键也能转动。
    [barrier] 下面有车时，它不会落下。
    [tunnel] 车可以停在半途。把手指停在屏幕边缘，隧道会带着它继续走。
   *[bales] 草垛前方要有空格，也不能推动另一个草垛。如果推完无法过关，游戏会告诉你。
}
dead-end-title = 死胡同
dead-end = 这样就无法过关了。
go-back = 退回去

ambulance-name = 救护车
ambulance-gate = 救护车的门
has-left = { $vehicle }已经开走了。
thin-ice = 薄冰
the-turntable = 转盘
turntable-handle = 转盘把手
turn-it = 转动转盘
turntable-covers = 转盘从{ $place }到{ $other }。
turntable-empty = 转盘空着时不会转。
turntable-jammed = { $vehicle }只压住一部分，卡住了转盘。
the-plate = 踏板
the-barrier = { $is-clear ->
    [yes] 抬起的道闸
   *[no] 落下的道闸
}
tunnel-joins = 隧道连接着{ $place }和{ $other }。
span-astride = { $place }，穿过隧道到{ $other }
a-bale = 草垛
toy-at = { $name }：{ $place }。
blocked-by-toy = { $vehicle }被{ $name }挡住了。

deed-name = { $kind ->
    [leave] 从门开出去
    [cross] 驶过薄冰
    [board] 开上转盘
    [clear] 让开转盘
    [turn] 随转盘转向
    [hold] 压住踏板
    [pass] 通过道闸
    [tunnel] 穿过隧道
   *[push] 推动草垛
}
goal-of-deed = { $is-forced ->
    [yes] { $vehicle }必须{ $deed }。
   *[no] 建议让{ $vehicle }{ $deed }。
}
goal-of-deed-name = { $vehicle }{ $deed }
for-deed = 这是为了{ $deed }。
hint-turn = 转动
