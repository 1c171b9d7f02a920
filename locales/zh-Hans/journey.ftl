chapter = 第 { $number } 章
place-name = { $number ->
    [2] 溜冰池塘
    [3] 灯塔海角
    [4] 林间篝火
    [5] 大漠绿洲
    [6] 风车农场
    [7] 云端停机坪
    [8] 花灯夜市
    [9] 旋转木马码头
    [10] 映月湖
    [11] 天涯旅馆
    [12] 绿篱迷宫
    [13] 灯光球场
    [14] 冰屋营地
    [15] 沉船湾
    [16] 远古石阵
    [17] 飞碟坑
    [18] 热气球草原
    [19] 琉璃穹顶
    [20] 群山之巅
   *[1] 喷泉广场
}
journey-standing = 已过 { $count }/{ $total } 关 · { -star-count }
next-stop = 下一站
win-boss = 攻克难关
win-rank = “{ $name }”全部通关
next-rank = 你的新称号：{ $name }
journey-end = 抵达终点，共摘得 { $count }/{ $total } 颗星

garage = 车库
new-hero = 车库添新车啦
garage-stars = 所有模式加起来，你共有 { -star-count }。
garage-next = 再得 { $stars } 颗就能解锁下一辆车。
garage-full = 所有的车都归你了。
hero-name = { $hero ->
    [ladybird] 小瓢虫
    [squad] 警车
    [rally] 拉力赛车
    [fire] 消防指挥车
    [hot-rod] 改装老爷车
    [racer] 赛车
    [rocket] 火箭车
   *[coupe] 轿跑
}
garage-locked = { $name }：在任意模式再得 { -star-count }即可解锁。
cars = 车库
journey-stretch = { $first }–{ $last }：{ $text }
