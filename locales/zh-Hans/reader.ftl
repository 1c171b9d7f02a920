open-a-puzzle = 打开谜题
open-field = 链接、棋盘或整个题库
open-formats = 支持每行一个棋盘、六行网格、车辆列表或表格，以及 JSON。最多 50,000 个棋盘或 4 MB。
open-last = 回到上次的题库
open-file = 选择文件
open = 打开
reading = 正在读取…
read-progress = 这是进度存档，请在设置中导入。
read-too-large = 内容超过了 4 MB 的上限，请拆成几份再打开。
read-too-many = 棋盘超过了 50,000 个的上限，请拆成几份再打开。
read-nothing = 这里面没有棋盘。
read-only-faults = 没能读出任何棋盘。{ $text }

read-notes-title = 读取说明

collection = 题库
collection-summary = 共 { $count } 道题。
collection-summary-faults = 读出 { $count } 道题，另有 { $total } 道无法读取。
collection-go-to = 跳转到题号
collection-range = 题号为 1 至 { $last }。

fault-at-line = 第 { $number } 行：{ $cause }。
board-length = 棋盘应有 36 个字符，这里有 { $count } 个
board-character = 第 { $number } 个字符是“{ $text }”，但格子只能是 o（空位）、x（花坛）或大写字母
board-no-red-car = 没有红车（A）
board-misplaced-red-car = 红车（A）必须长两格，并横放在第三行
shape-one-cell = 车辆 { $name } 只有一格长
shape-too-long = 车辆 { $name } 长 { $count } 格，但小车应为 2 格，卡车应为 3 格
shape-not-straight = 车辆 { $name } 是弯的或断开的
nth-vehicle = #{ $number }
-table-heading = { $heading ->
    [column] 列（column）
    [row] 行（row）
    [length] 长度（length）
   *[orientation] 方向（orientation）
}
fault-overlap = 车辆 { $name } 与车辆 { $other } 重叠
fault-off-the-lot = 车辆 { $name } 超出了 6×6 的停车场
fault-no-red-car = 没有红车：第三行没有横放的两格小车
fault-which-red-car = 车辆 { $name } 都可能是红车：请把红车标为 A，另一辆改用别的标记
fault-ambiguous-empty = “o”既可能是车，也可能是空位：请给它换个字母，或只用一种空位标记
fault-missing-cell = 有一格留空了，但这个棋盘是用数字标记空位的
fault-missing-column = 表头缺少“{ -table-heading }”
fault-size = 这个棋盘是 { $columns }×{ $rows }，而 Gridlock 的停车场是 6×6
fault-row-length = 这一行有 { $count } 格，而每行应有 6 格
fault-cell-count = 这个棋盘有 { $count } 格，而 6×6 的棋盘应有 36 格
fault-field = 车辆 { $name } 的{ -table-heading }写成了“{ $text }”
fault-not-a-board = “{ $text }”无法读作棋盘。可用的例子：{ $other }
fault-line-too-long = 这一行超过了 { $number } 字节
fault-not-a-cell = “{ $text }”不是格子：格子应是字母、数字或英文句点
fault-not-a-vehicle = “{ $text }”不符合列表中其他车辆的写法
fault-joined-lines = 这里似乎有两行连在了一起
fault-torn = 这个棋盘在第 { $count } 格处断开，接到了下一行
fault-exit-out-of-reach = 出口在所在边的第 { $number } 格，而只有第三或第四格才能转到 Gridlock 的出口位置
fault-exit-misses-red = 车辆 { $name } 不是正对出口的两格小车
fault-two-exits = 这个棋盘有第二个出口
fault-json = 这不是有效的 JSON
fault-binary = 这不是文本，所以里面没有棋盘

note-red-car = 车辆 { $name } 横放在第三行，因此被当作红车
note-turned = 棋盘已旋转或镜像，把出口从{ $direction ->
    [left] 左侧
    [up] 顶部
    [down] 底部
   *[right] 第四行
}移到了第三行右侧
note-fuel = 已忽略燃料
note-columns = 列表没有表头，已按{ $is-row-first ->
    [yes] 先行后列
   *[no] 先列后行
}的顺序读取，从 { $number } 开始计数
note-count = 开头标注的车辆数（{ $count }）与网格不符，已忽略
note-ignored = 已忽略“{ $text }”
fault-doubtful = 不清楚指的是哪个棋盘
fault-no-meaning = 从“{ $text }”开始的列表，怎么读都得不到合法的棋盘。可用的例子：{ $other }
note-empty-mark = 棋盘没有别的空格，所以把“{ $text }”当作空格
which-board = 是哪个棋盘？
