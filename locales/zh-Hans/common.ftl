### Simplified Chinese. Model-translated, and unchecked by native speakers.

# Glossary: par 最少步数, move 步, target 目标, best 纪录, hint 提示, help 辅助 (the Help button is 帮助), helper 道具,
# lot 停车场, board 棋盘, position 局面, puzzle 谜题, cell 格, planter 花坛, kerb 路沿,
# stall 站台, line 队伍, garage 车库, crane 吊车, spare 备用站台, boss 难关, streak 连胜,
# Daily 每日挑战, Review 复盘, pack 题包, collection 题库.
# Forms for FORM(): none, since names do not inflect.

gridlock = Gridlock
page-title = { $title } · { $subtitle } · { gridlock }
screen-name = { $title } · { $subtitle }

amount = { $count }
unknown = –
count-of-total = { $count }/{ $total }
move-count = { $moves } 步
-star-count = { $stars } 颗星
-vehicle-count = { $vehicles } 辆车

-paint-name = { $paint ->
    [orange] 橙色
    [yellow] 黄色
    [green] 绿色
    [teal] 青色
    [blue] 蓝色
    [indigo] 靛蓝色
    [violet] 紫色
    [pink] 粉色
    [white] 白色
    [brown] 棕色
    [lime] 黄绿色
    [grey] 灰色
   *[red] 红
}
# Only the red car is red, or has the body “car”. It is 红车 everywhere.
vehicle-name = { -paint-name }{ -body-name }
-body-name = { $body ->
    [truck] 卡车
    [tanker] 油罐车
    [flatbed] 平板车
    [van] 面包车
    [hatchback] 两厢车
    [taxi] 出租车
    [pickup] 皮卡
    [convertible] 敞篷车
   *[car] 车
}
direction-name = { $direction ->
    [left] 向左
    [right] 向右
    [up] 向上
   *[down] 向下
}
square = 第 { $row } 行第 { $column } 列
span-across = 第 { $row } 行第 { $first } 至 { $last } 列
span-down = 第 { $column } 列第 { $first } 至 { $last } 行
vehicle-at = { $vehicle }，{ $place }
slide = { $vehicle }{ direction-name } { $cells } 格
lot-empty = 空的停车场
lot-summary = 停车场：6 行 6 列，出口在第 3 行右侧。
lot-planter = { $place }有一个花坛。

menu = 菜单
levels = 关卡
back = 返回
back-to-game = 返回游戏
back-to-editor = 返回编辑器
help = 帮助
help-label = 帮助：玩法说明
boss = 难关
close = 关闭
cancel = 取消
dismiss = 知道了
share = 分享
keep = 收藏
skip = 跳过
play = 开始
playback = 播放
pause = 暂停
undo = 撤销
redo = 恢复
earlier = 上一页
later = 下一页
go-to = 跳转…
moves = 步数
par = 最少步数
stage-label = 棋盘
stage-help = 这里可以使用 Tab 键和方向键。按问号键查看所有按键。
selected-vehicle = 选中的车
slide-button = { direction-name }滑动
sound-on = 声音已开启。
sound-off = 声音已关闭。
copied = 已复制到剪贴板。
copy-title = 请复制以下内容
copy-by-hand = 游戏在这里无法使用剪贴板。请选中这段文字并复制。

help-title = 玩法说明
help-done = 明白了
keyboard = 键盘
keys-choose = <kbd>Tab</kbd>
keys-shift-arrow = <kbd>Shift</kbd> 加方向键
keys-arrows = 方向键
key-enter = Enter
key-delete = Delete

bad-link-title = 这个链接走不通
play-on = 继续玩
play-another = 换一题
edit-it = 去编辑
link-bad-board = 无法读取链接中的棋盘：{ $cause }。
link-no-level = 没有“{ $text }”这一关。{ $cause }
link-no-daily = 没有“{ $text }”的每日挑战。日期须是 2000-01-01 至 2999-12-31 之间真实存在的一天，并按此格式书写。
link-no-tier = 每日挑战没有“{ $text }”这一档。除标准题外，每天还有迷你题（mini）和高手题（expert）。
link-no-quick = 没有“{ $text }”这局快速游戏。格式应为 1 至 5 的难度、连字符和种子。
link-no-pick = 这一关没有候选题“{ $text }”。编号为 0 至 { $last }。
link-no-maze = 没有“{ $text }”这个迷宫。种子是不超过 19 位的非负整数。
lot-help = 在停车场中，按 E 朗读通往出口的路，按 1 至 6 朗读一行。
