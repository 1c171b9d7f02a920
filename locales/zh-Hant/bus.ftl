-livery-colour = { $livery ->
    [blue] 藍色
    [yellow] 黃色
    [green] 綠色
    [violet] 紫色
    [orange] 橘色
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
bus-name = { -livery-colour }公車
seat-count = { $seats } 人座
bus-label = { livery-name }公車，{ seat-count }，車頭{ direction-name }，{ $is-clear ->
    [yes] 前方暢通
   *[no] 前方受阻
}，{ $place }
bus-lot = 停車場：{ $rows } 列 { $columns } 欄。
line-next = 排頭：{ $count } 位{ livery-name }乘客。
line-empty = 沒有人在排隊。
stalls-free = 還有 { $stalls } 個空月台。
line-inspect = 查看隊伍和車庫
line-more = +{ $count }
bus-debug = 難度 { $text } · 填滿 { $percent }% · { $count } 輛受困
decimal = { $units }.{ $tenths }

crane = 吊車
crane-armed = 任選一輛公車吊進月台，使用後最多得兩顆星。
crane-put-away = 吊車已收起。
spare = 備用
spare-stall = 備用月台
crane-new = 每關一次，可把任一輛公車吊進月台，使用後最多得兩顆星。
spare-new = 月台快不夠了？點一下備用月台就能開啟，使用後最多得兩顆星。
last-stall = 只剩一個月台
helper-used = 已用道具
helper-used-caption = 最多得兩顆星。復原可退回道具。
send-off = 發車或放下
show-line = 查看整排隊伍

bus-moved = { $bus }移到了{ $place }。
bus-took-stall = { $bus }停進了月台。
bus-left = { $bus }坐滿開走了。
bus-released = { $bus }開出了車庫。
spare-opened = 備用月台已開啟。
blocked-by-garage = { $vehicle }被車庫擋住了。
carry-can-stop = { $place }。按 Enter 鍵放下。
carry-cannot-stop = { $place }。這裡不能停車。
carry-blocked = 被擋住了。

hint-tap = 點一下{ $bus }。
hint-drag = 沿箭頭拖曳{ $bus }。
hint-tap-in-full = 點一下{ $place }的{ $bus }。
hint-drag-in-full = 拖曳{ $place }的{ $bus }：{ $way }。
hint-next = 排頭是{ -livery-colour }乘客。
hint-boards = 會有 { $count } 位乘客上車。
hint-frees = 這樣{ $bus }就能脫身了。
hint-clears = 這樣它就能一路開出去了。
hint-releases = 這樣車庫裡就會開出一輛公車。
hint-makes-room = 這樣能替後面的一步空出位置。
hint-waits = 它會先在月台等自己的乘客。
rewind-title = 往回退一點？
rewind-doomed = 不用道具已經無法過關。
rewind-lost = 從這裡已經無法過關。
rewind-not-found = 從目前的局面找不到過關的方法。
rewind-distance = 已知能過關的最近局面在 { move-count }之前。
rewind = 退回去
stay = 留在這裡

lost-title = 月台用完了
lost-caption = { $has-spare ->
    [yes] 可以復原，或開啟備用月台。
   *[no] 可以復原，或重新開始。
}
lost = 排頭是{ -livery-colour }乘客，但每個月台都停著其他顏色的公車。
lost-spare = 你可以開啟備用月台，使用後最多得兩顆星。
queue-title = 整排隊伍
queue-label = 月台、車庫和乘客
queue-stalls = 已佔用月台：{ $count }/{ $total }
queue-garage = { $place }的車庫，門口{ direction-name }
queue-passengers = { $count } 位乘客，從排頭排起
queue-empty = 空

bus-help = 讓每位乘客都坐上公車。乘客從排頭開始上車，只坐和自己同色的公車。
bus-help-tap = <b>點一下公車</b>，只要前方暢通，它就會開進月台。
bus-help-drag = <b>拖曳公車</b>穿過空位，方向不限，幫它脫身。
bus-help-full = <b>公車坐滿</b>就會開走。月台不夠用，這局就輸了。
bus-help-line = <b>點一下隊伍</b>，可查看所有乘客和車庫裡的公車。
bus-help-target = 不超過<b>目標</b>步數可得三顆星。吊車和備用月台各能用一次，使用後最多得兩顆星。
bus-key-choose = 選擇公車
bus-key-drag = 拖曳公車
bus-key-send = 放下或發車
bus-key-helpers = 吊車、備用月台、查看
