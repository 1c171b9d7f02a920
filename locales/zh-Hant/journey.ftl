chapter = 第 { $number } 章
place-name = { $number ->
    [2] 溜冰池塘
    [3] 燈塔海角
    [4] 林間營火
    [5] 大漠綠洲
    [6] 風車農場
    [7] 雲端停機坪
    [8] 花燈夜市
    [9] 旋轉木馬碼頭
    [10] 映月湖
    [11] 天涯旅館
    [12] 綠籬迷宮
    [13] 燈光球場
    [14] 冰屋營地
    [15] 沉船灣
    [16] 遠古石陣
    [17] 飛碟坑
    [18] 熱氣球草原
    [19] 琉璃穹頂
    [20] 群山之巔
   *[1] 噴泉廣場
}
journey-standing = 已過 { $count }/{ $total } 關 · { -star-count }
next-stop = 下一站
win-boss = 突破難關
win-rank = 「{ $name }」全部過關
next-rank = 你的新稱號：{ $name }
journey-end = 抵達終點，共獲得 { $count }/{ $total } 顆星

garage = 車庫
new-hero = 車庫有新車了
garage-stars = 所有模式加起來，你共有 { -star-count }。
garage-next = 再得 { $stars } 顆就能解鎖下一輛車。
garage-full = 所有的車都是你的了。
hero-name = { $hero ->
    [ladybird] 小瓢蟲
    [squad] 警車
    [rally] 拉力賽車
    [fire] 消防指揮車
    [hot-rod] 改裝老爺車
    [racer] 賽車
    [rocket] 火箭車
   *[coupe] 雙門跑車
}
garage-locked = { $name }：在任何模式再得 { -star-count }即可解鎖。
cars = 車庫
journey-stretch = { $first }–{ $last }：{ $text }
