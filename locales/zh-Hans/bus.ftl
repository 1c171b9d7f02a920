-livery-colour = { $livery ->
    [blue] 蓝色
    [yellow] 黄色
    [green] 绿色
    [violet] 紫色
    [orange] 橙色
    [white] 白色
   *[red] 红色
}
livery-name = { -livery-colour }{ $livery ->
    [blue] 方块
    [yellow] 三角
    [green] 十字
    [violet] 星星
    [orange] 爱心
    [white] 月亮
   *[red] 圆点
}
bus-name = { -livery-colour }巴士
seat-count = { $seats } 座
bus-label = { livery-name }巴士，{ seat-count }，车头{ direction-name }，{ $is-clear ->
    [yes] 前方畅通
   *[no] 前方受阻
}，{ $place }
bus-lot = 停车场：{ $rows } 行 { $columns } 列。
line-next = 队首：{ $count } 位{ livery-name }乘客。
line-empty = 没有人在排队。
stalls-free = 还有 { $stalls } 个空站台。
line-inspect = 查看队伍和车库
line-more = +{ $count }
bus-debug = 难度 { $text } · 填充 { $percent }% · { $count } 辆被困
decimal = { $units }.{ $tenths }

crane = 吊车
crane-armed = 任选一辆巴士吊进站台，用后最多得两颗星。
crane-put-away = 吊车已收起。
spare = 备用
spare-stall = 备用站台
crane-new = 每关一次，把任意巴士吊进站台，用后最多得两颗星。
spare-new = 站台快不够了？点一下备用站台就能开启，用后最多得两颗星。
last-stall = 只剩一个站台
helper-used = 已用道具
helper-used-caption = 最多得两颗星。撤销可退回道具。
send-off = 发车或放下
show-line = 查看整支队伍

bus-moved = { $bus }移到了{ $place }。
bus-took-stall = { $bus }停进了站台。
bus-left = { $bus }坐满开走了。
bus-released = { $bus }开出了车库。
spare-opened = 备用站台已开启。
blocked-by-garage = { $vehicle }被车库挡住了。
carry-can-stop = { $place }。按 Enter 键放下。
carry-cannot-stop = { $place }。这里不能停车。
carry-blocked = 被挡住了。

hint-tap = 点一下{ $bus }。
hint-drag = 沿箭头拖动{ $bus }。
hint-tap-in-full = 点一下{ $place }的{ $bus }。
hint-drag-in-full = 拖动{ $place }的{ $bus }：{ $way }。
hint-next = 队首是{ -livery-colour }乘客。
hint-boards = 会有 { $count } 位乘客上车。
hint-frees = 这样{ $bus }就能脱身了。
hint-clears = 这样它就能一路开出去了。
hint-releases = 这样车库里就会开出一辆巴士。
hint-makes-room = 这样能给后面的一步腾出地方。
hint-waits = 它会先在站台等自己的乘客。
rewind-title = 往回退一点？
rewind-doomed = 不用道具已经无法过关。
rewind-lost = 从这里已经无法过关。
rewind-not-found = 从当前局面没能找到过关的办法。
rewind-distance = 已知能过关的最近局面在 { move-count }之前。
rewind = 退回去
stay = 留在这里

lost-title = 站台用完了
lost-caption = { $has-spare ->
    [yes] 可以撤销，或开启备用站台。
   *[no] 可以撤销，或重新开始。
}
lost = 队首是{ -livery-colour }乘客，可每个站台都停着其他颜色的巴士。
lost-spare = 你可以开启备用站台，用后最多得两颗星。
queue-title = 整支队伍
queue-label = 站台、车库和乘客
queue-stalls = 已占用站台：{ $count }/{ $total }
queue-garage = { $place }的车库，门口{ direction-name }
queue-passengers = { $count } 位乘客，从队首排起
queue-empty = 空

bus-help = 让每位乘客都坐上巴士。乘客从队首开始上车，只坐和自己同色的巴士。
bus-help-tap = <b>点一下巴士</b>，只要前方畅通，它就会开进站台。
bus-help-drag = <b>拖动巴士</b>穿过空位，方向不限，帮它脱身。
bus-help-full = <b>巴士坐满</b>就会开走。站台不够用，这局就输了。
bus-help-line = <b>点一下队伍</b>，可查看所有乘客和车库里的巴士。
bus-help-target = 不超过<b>目标</b>步数可得三颗星。吊车和备用站台各能用一次，用后最多得两颗星。
bus-key-choose = 选择巴士
bus-key-drag = 拖动巴士
bus-key-send = 放下或发车
bus-key-helpers = 吊车、备用站台、查看
