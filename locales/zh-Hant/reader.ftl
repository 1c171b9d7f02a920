open-a-puzzle = 開啟謎題
open-field = 連結、棋盤或整個題庫
open-formats = 支援每行一個棋盤、六列的方格、車輛清單或表格，以及 JSON。最多 50,000 個棋盤或 4 MB。
open-last = 回到上次的題庫
open-file = 選擇檔案
open = 開啟
reading = 讀取中…
read-progress = 這是進度存檔，請在設定中匯入。
read-too-large = 內容超過了 4 MB 的上限，請拆成幾份再開啟。
read-too-many = 棋盤超過了 50,000 個的上限，請拆成幾份再開啟。
read-nothing = 這裡面沒有棋盤。
read-only-faults = 讀不到任何棋盤。{ $text }

read-notes-title = 讀取說明

collection = 題庫
collection-summary = 共 { $count } 題。
collection-summary-faults = 已讀取 { $count } 題，另有 { $total } 題無法讀取。
collection-go-to = 前往題號
collection-range = 題號為 1 至 { $last }。

fault-at-line = 第 { $number } 行：{ $cause }。
board-length = 棋盤應有 36 個字元，這裡有 { $count } 個
board-character = 第 { $number } 個字元是「{ $text }」，但格子只能是 o（空位）、x（花圃）或大寫字母
board-no-red-car = 沒有紅車（A）
board-misplaced-red-car = 紅車（A）必須長兩格，並橫放在第三列
shape-one-cell = 車輛 { $name } 只有一格長
shape-too-long = 車輛 { $name } 長 { $count } 格，但小車應為 2 格，卡車應為 3 格
shape-not-straight = 車輛 { $name } 是彎的或斷開的
nth-vehicle = #{ $number }
-table-heading = { $heading ->
    [column] 欄（column）
    [row] 列（row）
    [length] 長度（length）
   *[orientation] 方向（orientation）
}
fault-overlap = 車輛 { $name } 與車輛 { $other } 重疊
fault-off-the-lot = 車輛 { $name } 超出了 6×6 的停車場
fault-no-red-car = 沒有紅車：第三列沒有橫放的兩格小車
fault-which-red-car = 車輛 { $name } 都可能是紅車：請把紅車標為 A，另一輛改用別的標記
fault-ambiguous-empty = 「o」既可能是車，也可能是空位：請給它換個字母，或只用一種空位標記
fault-missing-cell = 有一格留空了，但這個棋盤是用數字標記空位的
fault-missing-column = 標題列缺少「{ -table-heading }」
fault-size = 這個棋盤是 { $columns }×{ $rows }，而 Gridlock 的停車場是 6×6
fault-row-length = 這一列有 { $count } 格，而每列應有 6 格
fault-cell-count = 這個棋盤有 { $count } 格，而 6×6 的棋盤應有 36 格
fault-field = 車輛 { $name } 的{ -table-heading }寫成了「{ $text }」
fault-not-a-board = 「{ $text }」不是可讀取的棋盤。可用的例子：{ $other }
fault-line-too-long = 這一行超過了 { $number } 位元組
fault-not-a-cell = 「{ $text }」不是格子：格子應是字母、數字或英文句點
fault-not-a-vehicle = 「{ $text }」不符合清單中其他車輛的寫法
fault-joined-lines = 這裡似乎有兩行連在一起
fault-torn = 這個棋盤在第 { $count } 格處斷開，接到了下一行
fault-exit-out-of-reach = 出口在所在邊的第 { $number } 格，而只有第三或第四格才能轉到 Gridlock 的出口位置
fault-exit-misses-red = 車輛 { $name } 不是正對出口的兩格小車
fault-two-exits = 這個棋盤有第二個出口
fault-json = 這不是有效的 JSON
fault-binary = 這不是文字，所以裡面沒有棋盤

note-red-car = 車輛 { $name } 橫放在第三列，因此被當作紅車
note-turned = 棋盤已旋轉或鏡射，把出口從{ $direction ->
    [left] 左側
    [up] 上方
    [down] 下方
   *[right] 第四列
}移到了第三列右側
note-fuel = 已忽略燃料
note-columns = 清單沒有標題列，已依{ $is-row-first ->
    [yes] 先列後欄
   *[no] 先欄後列
}的順序讀取，從 { $number } 開始計數
note-count = 開頭標註的車輛數（{ $count }）與方格不符，已忽略
note-ignored = 已忽略「{ $text }」
fault-doubtful = 不清楚指的是哪個棋盤
fault-no-meaning = 從「{ $text }」開始的清單，怎麼讀都得不到合法的棋盤。可用的例子：{ $other }
note-empty-mark = 棋盤沒有別的空格，所以把「{ $text }」當作空格
which-board = 是哪個棋盤？
