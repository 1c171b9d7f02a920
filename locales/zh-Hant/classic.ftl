making = 正在出題…
loading = 正在載入…
not-loaded = 未能載入
part-failed = 遊戲的一部分未能下載。請檢查網路連線。
bank-failed = 無法獲取高手題，請檢查網路連線。
said-making = 正在出題。
read-the-lot = 朗讀停車場
read-reach = 朗讀能走多遠
read-exit = 朗讀到出口的路
read-row = 朗讀第 { $row } 行
read-column = 朗讀第 { $column } 列
said-row = 第 { $row } 行，從左到右：
said-column = 第 { $column } 列，從上到下：
said-way-out = 從紅車到出口：
said-item = { $name }。
said-empty = { $cells } 格空位。
said-room = { direction-name }有 { $cells } 格空位。
the-exit = 出口
the-kerb = 路沿
a-planter = 花壇
classic-key-lines = 讀屏：該行；按住 Shift 為該列
classic-key-ways = 讀屏：到出口的路；車輛能走多遠
first-caption = 挪動小車和卡車，讓紅車開出去。
said-slid = { $slide }，現在位於{ $place }。
only-moves = { $axis ->
    [across] { $vehicle }只能左右移動。
   *[down] { $vehicle }只能上下移動。
}
blocked-by-vehicle = { $vehicle }被{ $other }擋住了，對方在{ $place }。
blocked-by-planter = { $vehicle }被花壇擋住了。
blocked-by-kerb = { $vehicle }被路沿擋住了。
no-way-out = 無路可走
unsolvable-caption = 這道題無解。
unsolvable = 這道題無解：無論怎麼走，紅車都到不了出口。
already-solved-title = 已經解開了
already-solved = 這道題的紅車一開始就在出口，所以最少步數是 0。
classic-debug = { $positions } 個局面 · { -vehicle-count } · { $planters } 個花壇 · 還剩 { $text } 步

this-puzzle = 本題

classic-help-picture = 擋住紅車的卡車向下滑開，紅車隨後向右開到出口。
classic-help-drag = 順著車身<b>拖動</b>車輛。
classic-help-tap = 也可以先<b>點一下</b>車，再點車道上想讓它去的位置。
classic-help-exit = 把<b>紅車</b>開到出口。
classic-help-par = 滑動一次，無論多遠都算一步。<b>最少步數</b>是最短解法的步數，達到它可得三顆星。撤銷不扣分。靠提示得到的星星是空心的。
classic-help-techniques = 六個技巧，各有一課
classic-key-choose = 選擇車輛
classic-key-choose-too = 也可選擇車輛
classic-key-slide = 滑動車輛
classic-key-history = 撤銷、恢復、重置
classic-key-hint = 提示：先目標，再思路，最後走一步
classic-key-levels = 下一關、所有關卡
classic-key-mute = 靜音、幫助
