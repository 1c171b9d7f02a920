side-streets = 小巷
side-street = 小巷
street-range = 小巷的關卡編號為 1 至 { $last }。
street-ambulance = 救護車
street-ice = 薄冰
street-turntable = 轉盤
street-barrier = 柵欄
street-tunnel = 隧道
street-bales = 草捆
street-pairs = 十字路口
street-done = 「{ $name }」全部過關
next-street = 下一條小巷：{ $name }

two-rules = 兩條規則
rule-line = { $rule ->
    [ambulance] 它也得從自己的出口開出去。
    [ice] 可以駛過，但不能停在上面。
    [turntable] 把小車開上去，再轉動把手。
    [barrier] 有車壓著踏板時，它才會抬起。
    [tunnel] 從一頭開進去，從另一頭出來。
   *[bales] 任何車都能推動它，但不能拉。
}
rule-help = { $rule ->
    [ambulance] 在各自的出口放開手，它和紅車就會離開，先後不限。
    [ice] 在冰上放開手，車會滑到一般路面上。
    [turntable] 順時針轉四分之一圈算一步。空著或有車只有一部分在上面時，它不會轉。按 T 鍵也能轉動。
    [barrier] 下面有車時，它不會落下。
    [tunnel] 車可以停在半路。把手指停在螢幕邊緣，隧道會帶著它繼續走。
   *[bales] 草捆前方要有空格，也不能推動另一個草捆。如果推完無法過關，遊戲會告訴你。
}
dead-end-title = 死巷
dead-end = 這樣就無法過關了。
go-back = 退回去

ambulance-name = 救護車
ambulance-gate = 救護車的出口
has-left = { $vehicle }已經開走了。
thin-ice = 薄冰
the-turntable = 轉盤
turntable-handle = 轉盤把手
turn-it = 轉動轉盤
turntable-covers = 轉盤從{ $place }到{ $other }。
turntable-empty = 轉盤空著時不會轉。
turntable-jammed = { $vehicle }只有一部分在轉盤上，把它卡住了。
the-plate = 踏板
the-barrier = { $is-clear ->
    [yes] 抬起的柵欄
   *[no] 落下的柵欄
}
tunnel-joins = 隧道連接{ $place }和{ $other }。
span-astride = { $place }，穿過隧道到{ $other }
a-bale = 草捆
toy-at = { $name }：{ $place }。
blocked-by-toy = { $vehicle }被{ $name }擋住了。

deed-name = { $kind ->
    [leave] 從專用出口離開
    [cross] 駛過薄冰
    [board] 開上轉盤
    [clear] 讓開轉盤
    [turn] 隨轉盤轉向
    [hold] 壓住踏板
    [pass] 通過柵欄
    [tunnel] 穿過隧道
   *[push] 推動草捆
}
goal-of-deed = { $is-forced ->
    [yes] { $vehicle }必須{ $deed }。
   *[no] 建議讓{ $vehicle }{ $deed }。
}
goal-of-deed-name = { $vehicle }{ $deed }
for-deed = 這是為了{ $deed }。
hint-turn = 轉動
