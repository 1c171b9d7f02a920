-goal-deed = { $spot ->
    [exit] 開到出口
    [top-left] 開到左上角
    [top-right] 開到右上角
    [bottom-left] 開到左下角
    [bottom-right] 開到右下角
    [kerb] { direction-name }開到底
   *[lane] 再{ direction-name }移 { $cells } 格
}
goal = { $is-forced ->
    [yes] { $vehicle }必須{ -goal-deed }。
   *[no] 建議讓{ $vehicle }{ -goal-deed }。
}
goal-name = { $spot ->
    [exit] { $vehicle }開出去
    [top-left] { $vehicle }到左上角
    [top-right] { $vehicle }到右上角
    [bottom-left] { $vehicle }到左下角
    [bottom-right] { $vehicle }到右下角
    [kerb] { $vehicle }{ direction-name }到底
   *[lane] { $vehicle }{ direction-name } { $cells } 格
}
goal-exit = 路通了，把紅車開出去吧。
goal-places = 它現在位於{ $place }，要去{ $other }。
makes-room = 這樣就能替{ $other }空出位置。
hint-again-why = 再按「提示」看看怎麼做。
hint-again-play = 再按「提示」就幫你走這一步。
goal-reached-title = 目標達成
goal-reached = { $vehicle }已到位。
said-goal-reached = 目標達成。
goal-dropped = 照最短解法走，那個目標已不在眼前。按「提示」換個新目標。

move-it-for-now = 暫時把{ $vehicle }{ direction-name }移 { $cells } 格。
move-it = 把{ $vehicle }{ direction-name }移 { $cells } 格。
put-hint-away = 收起提示
then = 然後：{ $name }。
hint-way = { direction-name } { $cells }
hint-row-frees = 讓路給
hint-row-helps = 幫助
moves-left-helps = 顯示剩餘步數算是輔助，可在設定中關閉。

solution = 解法
solution-goal = 目標 { $number }/{ $total }
solution-move = 第 { $number } 步（共 { $total } 步）：{ $slide }。
solution-out = 用 { move-count }開出去了。
solution-reached = { move-count }達成目標，一步也沒浪費。
backward = 上一步
forward = 下一步
leave = 離開
said-own-position = 已回到你自己的局面。

review-back = 返回成績
review-summary = 走了 { move-count }，最少 { $par } 步：哪裡最繞路
review-perfect = 完美解法
review-goals = 你達成的目標
review-reached-at = 第 { $number } 步
review-before = 第 { $number } 步之前。
review-played = 你的走法：{ $slide }。
detour = { $misstep ->
    [circle] 第 { $first } 至 { $last } 步繞回了原來的局面。
    [short] 第 { $first } 步想法對了，但走得不夠遠。
    [long] 第 { $first } 步想法對了，但走過頭了。
   *[no-nearer] { $moves ->
        [1] 走完第 { $first } 步，並沒有離出口更近。
       *[other] 走完第 { $first } 至 { $last } 步，並沒有離出口更近。
    }
}
detour-idea = 想法：{ $name }。
detour-cost = +{ $moves }
detour-saving = 看看怎樣少走 { move-count }
better-line = 更好的走法
review-retry = 從這裡再試
review-retry-note = 算是輔助
review-scrub = 步數
review-chart = 虛線表示完美解法。
review-verdict = 第 { $number } 步：{ $verdict ->
    [progress] 有進展
    [neutral] 不進不退
   *[back] 倒退了
}，還剩 { move-count }。

technique-name = { $technique ->
    [clear] 清出道路
    [work-back] 從出口倒推
    [truck] 卡車必須往下
    [creep] 往前移一點
    [reverse] 以退為進
   *[block] 先擋後通
}
technique-summary = { $technique ->
    [clear] 把別的車移開，再把紅車開出去。
    [work-back] 誰擋住了紅車？誰又擋住了那輛車？
    [truck] 它太長了，出口那一列的上方停不下。
    [creep] 紅車先開一段，身後就空出來了。
    [reverse] 紅車有時得倒車，讓別的車先過。
   *[block] 有時你必須暫時擋住自己的路。
}
lesson-moral = { $technique ->
    [clear] 看看紅車所在的那一列。它和出口之間的車，都得往上或往下讓開。
    [work-back] 先看誰擋住了紅車，再看誰擋住了那輛車，直到找到一輛能動的。就先移動它。
    [truck] 擋在出口那一列的卡車只能往下讓開，所以它那一欄最下面的三格必須空出來。
    [creep] 紅車也會擋別人的路。先往前開一段，別的車就有機會從它身後通過。
    [reverse] 紅車也能倒車。這樣就有機會給需要穿過出口那一列的車讓出車道。
   *[block] 就算某一步擋住了出口那一列，只要能空出你需要的位置，也可能是好的走法。
}
lesson = 教學
lesson-number = 第 { $number } 課
lesson-total = 共 { $last } 課
lesson-done = 本課完成
lesson-next = 下一課
link-no-lesson = 沒有「{ $text }」這一課。編號為 1 至 { $last }。
