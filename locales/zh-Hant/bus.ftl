-livery-colour = { $livery ->
    [blue] 藍色
    [yellow] 黃色
    [green] 綠色
    [violet] 紫色
    [orange] 橙色
    [white] 白色
   *[red] 紅色
}
livery-name = { -livery-colour }{ $livery ->
    [blue] 方塊
    [yellow] 三角
    [green] 十字
    [violet] 星星
    [orange] 愛心
    [white] 月亮
   *[red] 圓點
}
bus-name = { -livery-colour }巴士
seat-count = { $seats } 座
bus-label = { livery-name }巴士，{ seat-count }，車頭{ direction-name }，{ $is-clear ->
    [yes] 前方暢通
   *[no] 前方受阻
}，{ $place }
bus-lot = 停車場：{ $rows } 行 { $columns } 列。
line-next = 隊首：{ $count } 位{ livery-name }乘客。
line-empty = 沒有人在排隊。
stalls-free = 還有 { $stalls } 個空站臺。
line-inspect = 檢視隊伍和車庫
line-more = +{ $count }
bus-debug = 難度 { $text } · 填充 { $percent }% · { $count } 輛被困
decimal = { $units }.{ $tenths }

crane = 吊車
crane-armed = 任選一輛巴士吊進站臺，用後最多得兩顆星。
crane-put-away = 吊車已收起。
spare = 備用
spare-stall = 備用站臺
crane-new = 每關一次，把任意巴士吊進站臺，用後最多得兩顆星。
spare-new = 站臺快不夠了？點一下備用站臺就能開啟，用後最多得兩顆星。
last-stall = 只剩一個站臺
helper-used = 已用道具
helper-used-caption = 最多得兩顆星。撤銷可退回道具。
send-off = 發車或放下
show-line = 檢視整支隊伍

bus-moved = { $bus }移到了{ $place }。
bus-took-stall = { $bus }停進了站臺。
bus-left = { $bus }坐滿開走了。
bus-released = { $bus }開出了車庫。
spare-opened = 備用站臺已開啟。
blocked-by-garage = { $vehicle }被車庫擋住了。
carry-can-stop = { $place }。按 Enter 鍵放下。
carry-cannot-stop = { $place }。這裡不能停車。
carry-blocked = 被擋住了。

hint-tap = 點一下{ $bus }。
hint-drag = 沿箭頭拖動{ $bus }。
hint-tap-in-full = 點一下{ $place }的{ $bus }。
hint-drag-in-full = 拖動{ $place }的{ $bus }：{ $way }。
hint-next = 隊首是{ -livery-colour }乘客。
hint-boards = 會有 { $count } 位乘客上車。
hint-frees = 這樣{ $bus }就能脫身了。
hint-clears = 這樣它就能一路開出去了。
hint-releases = 這樣車庫裡就會開出一輛巴士。
hint-makes-room = 這樣能給後面的一步騰出地方。
hint-waits = 它會先在站臺等自己的乘客。
rewind-title = 往回退一點？
rewind-doomed = 不用道具已經無法過關。
rewind-lost = 從這裡已經無法獲勝。
rewind-not-found = 從當前局面沒能找到過關的辦法。
rewind-distance = 已知能過關的最近局面在 { move-count }之前。
rewind = 退回去
stay = 留在這裡

lost-title = 站臺用完了
lost-caption = { $has-spare ->
    [yes] 可以撤銷，或開啟備用站臺。
   *[no] 可以撤銷，或重新開始。
}
lost = 隊首是{ -livery-colour }乘客，可每個站臺都停著其他顏色的巴士。
lost-spare = 你可以開啟備用站臺，用後最多得兩顆星。
queue-title = 整支隊伍
queue-label = 站臺、車庫和乘客
queue-stalls = 已佔用站臺：{ $count }/{ $total }
queue-garage = { $place }的車庫，門口{ direction-name }
queue-passengers = { $count } 位乘客，從隊首排起
queue-empty = 空

bus-help = 讓每位乘客都坐上巴士。乘客從隊首開始上車，只坐和自己同色的巴士。
bus-help-tap = <b>點一下巴士</b>，只要前方暢通，它就會開進站臺。
bus-help-drag = <b>拖動巴士</b>穿過空位，方向不限，幫它脫身。
bus-help-full = <b>巴士坐滿</b>就會開走。站臺不夠用，這局就輸了。
bus-help-line = <b>點一下隊伍</b>，可檢視所有乘客和車庫裡的巴士。
bus-help-target = 不超過<b>目標</b>步數可得三顆星。吊車和備用站臺各能用一次，用後最多得兩顆星。
bus-key-choose = 選擇巴士
bus-key-drag = 拖動巴士
bus-key-send = 放下或發車
bus-key-helpers = 吊車、備用站臺、檢視
