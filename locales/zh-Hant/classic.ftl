making = 出題中…
loading = 載入中…
not-loaded = 無法載入
part-failed = 無法下載遊戲的部分內容。請檢查網路連線。
bank-failed = 無法下載高手題。請檢查網路連線。
said-making = 正在出題。
read-the-lot = 朗讀停車場
read-reach = 朗讀能走多遠
read-exit = 朗讀到出口的路
read-row = 朗讀第 { $row } 列
read-column = 朗讀第 { $column } 欄
said-row = 第 { $row } 列，從左到右：
said-column = 第 { $column } 欄，從上到下：
said-way-out = 從紅車到出口：
said-item = { $name }。
said-empty = { $cells } 格空位。
said-room = { direction-name }有 { $cells } 格空位。
the-exit = 出口
the-kerb = 路緣
a-planter = 花圃
classic-key-lines = 螢幕閱讀器：朗讀該列；加按 Shift 朗讀該欄
classic-key-ways = 螢幕閱讀器：到出口的路；車輛能走多遠
first-caption = 移動小車和卡車，讓紅車開出去。
said-slid = { $slide }，現在位於{ $place }。
only-moves = { $axis ->
    [across] { $vehicle }只能左右移動。
   *[down] { $vehicle }只能上下移動。
}
blocked-by-vehicle = { $vehicle }被{ $other }擋住了，對方在{ $place }。
blocked-by-planter = { $vehicle }被花圃擋住了。
blocked-by-kerb = { $vehicle }被路緣擋住了。
no-way-out = 無路可走
unsolvable-caption = 這一題無解。
unsolvable = 這一題無解：無論怎麼走，紅車都到不了出口。
already-solved-title = 已經解開了
already-solved = 這一題的紅車一開始就在出口，所以最少步數是 0。
classic-debug = { $positions } 個局面 · { -vehicle-count } · { $planters } 個花圃 · 還剩 { $text } 步

this-puzzle = 本題

classic-help-picture = 擋住紅車的卡車向下滑開，紅車隨後向右開到出口。
classic-help-drag = 順著車身<b>拖曳</b>車輛。
classic-help-tap = 也可以先<b>點一下</b>車，再點車道上想讓它去的位置。
classic-help-exit = 把<b>紅車</b>開到出口。
classic-help-par = 滑動一次，無論多遠都算一步。<b>最少步數</b>是最短解法的步數，達到它可得三顆星。復原不扣分。靠提示得到的星星是空心的。
classic-help-techniques = 六個技巧，各有一課
classic-key-choose = 選擇車輛
classic-key-choose-too = 也可選擇車輛
classic-key-slide = 滑動車輛
classic-key-history = 復原、重做、重來
classic-key-hint = 提示：先給目標，再給做法，最後走一步
classic-key-levels = 下一關、所有關卡
classic-key-mute = 靜音、說明
