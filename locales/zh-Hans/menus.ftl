continue = 继续
unfinished = 未完成的游戏
create = 创作
editor-note = 自己动手出一道题
edit-this = 编辑本题
my-puzzles-note = 你创作或收藏的谜题
open-note = 来自文件、链接或粘贴的文本
solvers-on-this = 用求解器解本题
about-moves = 约 { move-count }
standing-of-all = 已过 { $count }/{ $total } 关
daily-standing = { $is-done ->
    [yes] 已完成
   *[no] 今日新题
}
daily-standing-streak = { daily-standing } · 连胜 { $days } 天

series = 关卡系列
tab-solved = 已完成
levels-key = 金色表示难关，盾牌表示独立完成，空心星表示用过辅助。
stars = 星星
level-label = { $is-boss ->
    [yes] 第 { $level } 关，难关
   *[no] 第 { $level } 关
}
tile-locked = { $name }，未解锁
tile-noted = { $name }。{ $text }
tile-solved = { $is-unaided ->
    [yes] { $name }，{ -star-count }，独立完成
   *[no] { $name }，{ -star-count }
}
stars-won = { -star-count }
stars-with-help = { $count ->
    [0] { -star-count }（用过辅助）
   *[other] { -star-count }（{ $count } 颗独立获得）
}
jump-title = 跳转到关卡
jump-range = 关卡编号，1 至 { $total }
go = 前往

current-streak = 当前连胜
best-streak = 最长连胜
earlier-month = 上个月
later-month = 下个月
calendar-rule = 周一轻松，越到周日越烧脑。每天三道题，当天完成任意一道就能保持连胜。圆点表示你解开了哪几道。
share-day = 分享{ $date }的成绩
share-result = 分享成绩
play-today = 玩今天的题

statistics = 统计
statistics-label = 你的数据
statistics-solved = 已完成
statistics-solved-of = { $count }/{ $total }
statistics-other = 其他谜题
statistics-perfect = 三星
statistics-with-help = +{ $count } 用过辅助
statistics-best-time = 最快用时
over-par-title = 多走步数排行
over-par-figures = 走了 { move-count }，最少 { $par } 步
over-par = 多 { $over } 步

library-empty = 你创作或收藏的谜题会出现在这里。
library-unsolved = 未解
library-remove = 移除“{ $name }”
library-removed = 已移除“{ $name }”。
library-restore = 撤销：恢复“{ $name }”
drafts = 草稿
draft-present = 正在编辑
draft-earlier = 旧草稿 { $number }
keep-title = 收藏到“我的谜题”
keep-replace = 替换“{ $name }”
keep-both = 两个都保留
keep-name = 名称
untitled = 未命名
kept = 已收藏到“我的谜题”。
library-full = “我的谜题”已存满 { $most } 道，请先移除一道。

install = 安装
install-title = 添加到主屏幕
install-copy = 复制你的进度码。主屏幕应用的存档是独立的。
install-share = 点一下浏览器工具栏里的<b>共享</b> <svg><use href="#i-share"/></svg>（也可能藏在 <b>⋯</b> 里），再点<b>添加到主屏幕</b>。
install-paste = 在应用中打开<b>设置</b>里的<b>导出或导入</b>，粘贴进度码。
install-copy-button = 复制进度码
statistics-none = 解开一道题，你的旅程就从这里开始。
statistics-days = 最近 { $total } 天中玩了 { $count } 天
statistics-sprint = 单局最多通关数
more = 更多
