### Traditional Chinese, as written in Taiwan. Model-translated, and unchecked by native speakers.

# Glossary: par 最少步數, move 步, target 目標, best 紀錄, hint 提示, help 輔助 (the Help button is 說明), helper 道具,
# lot 停車場, board 棋盤, position 局面, puzzle 謎題, cell 格, planter 花圃, kerb 路緣,
# row 列, column 欄, a line of text 行, undo 復原, redo 重做, reset 重來, bus 公車,
# stall 月台, line 隊伍, garage 車庫, crane 吊車, spare 備用月台, boss 難關, streak 連勝,
# Daily 每日挑戰, Review 覆盤, pack 題包, collection 題庫.
# Forms for FORM(): none, since names do not inflect.

gridlock = Gridlock
page-title = { $title } · { $subtitle } · { gridlock }
screen-name = { $title } · { $subtitle }

amount = { $count }
unknown = –
count-of-total = { $count }/{ $total }
move-count = { $moves } 步
-star-count = { $stars } 顆星
-vehicle-count = { $vehicles } 輛車

-paint-name = { $paint ->
    [orange] 橘色
    [yellow] 黃色
    [green] 綠色
    [teal] 藍綠色
    [blue] 藍色
    [indigo] 靛藍色
    [violet] 紫色
    [pink] 粉紅色
    [white] 白色
    [brown] 棕色
    [lime] 黃綠色
    [grey] 灰色
   *[red] 紅
}
# Only the red car is red, or has the body 「car」. It is 紅車 everywhere.
vehicle-name = { -paint-name }{ -body-name }
-body-name = { $body ->
    [truck] 卡車
    [tanker] 油罐車
    [flatbed] 平板車
    [van] 廂型車
    [hatchback] 掀背車
    [taxi] 計程車
    [pickup] 小貨車
    [convertible] 敞篷車
   *[car] 車
}
direction-name = { $direction ->
    [left] 向左
    [right] 向右
    [up] 向上
   *[down] 向下
}
square = 第 { $row } 列第 { $column } 欄
span-across = 第 { $row } 列第 { $first } 至 { $last } 欄
span-down = 第 { $column } 欄第 { $first } 至 { $last } 列
vehicle-at = { $vehicle }，{ $place }
slide = { $vehicle }{ direction-name } { $cells } 格
lot-empty = 空的停車場
lot-summary = 停車場：6 列 6 欄，出口在第 3 列右側。
lot-planter = { $place }有一個花圃。

menu = 選單
levels = 關卡
back = 返回
back-to-game = 返回遊戲
back-to-editor = 返回編輯器
help = 說明
help-label = 說明：怎麼玩
boss = 難關
close = 關閉
cancel = 取消
dismiss = 知道了
share = 分享
keep = 收藏
skip = 跳過
play = 開始
playback = 播放
pause = 暫停
undo = 復原
redo = 重做
earlier = 上一頁
later = 下一頁
go-to = 前往…
moves = 步數
par = 最少步數
stage-label = 棋盤
stage-help = 這裡可以使用 Tab 鍵和方向鍵。按問號鍵查看所有按鍵。
selected-vehicle = 選取的車
slide-button = { direction-name }滑動
sound-on = 音效已開啟。
sound-off = 音效已關閉。
copied = 已複製到剪貼簿。
copy-title = 請複製以下內容
copy-by-hand = 遊戲在這裡無法使用剪貼簿。請選取這段文字並複製。

help-title = 玩法說明
help-done = 知道了
keyboard = 鍵盤
keys-choose = <kbd>Tab</kbd>
keys-shift-arrow = <kbd>Shift</kbd> 加方向鍵
keys-arrows = 方向鍵
key-enter = Enter
key-delete = Delete

bad-link-title = 這個連結無效
play-on = 繼續玩
play-another = 換一題
edit-it = 編輯
link-bad-board = 無法讀取連結中的棋盤：{ $cause }。
link-no-level = 沒有「{ $text }」這一關。{ $cause }
link-no-daily = 沒有「{ $text }」的每日挑戰。日期必須是 2000-01-01 至 2999-12-31 之間實際存在的一天，並依此格式輸入。
link-no-tier = 每日挑戰沒有「{ $text }」這種難度。除了標準題，每天還有迷你題（mini）和高手題（expert）。
link-no-quick = 沒有「{ $text }」這局快速遊戲。格式應為 1 至 5 的難度、連字號和種子。
link-no-pick = 這一關沒有候選題「{ $text }」。編號為 0 至 { $last }。
link-no-maze = 沒有「{ $text }」這個迷宮。種子是最多 19 位數的非負整數。
lot-help = 在停車場中，按 E 朗讀通往出口的路，按 1 至 6 朗讀一列。
