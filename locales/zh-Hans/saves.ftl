settings = 设置
language = 语言
language-name = 简体中文
language-automatic = 跟随浏览器
language-note = 译文由语言模型生成，未经母语人士校对。
language-failed = 未能下载该语言。请检查网络连接。
setting-sound = 声音
setting-haptics = 振动
silent-switch = 没有声音？静音模式也会让游戏静音。
setting-timer = 显示计时
setting-moves-left = 显示剩余步数（算作辅助）
progress = 进度

trouble-not-saving = 进度无法保存：浏览器的存储已被禁用或已满。你可以继续玩，并在设置中导出进度。
not-saved-yet = 内容尚未保存，现在离开就会丢失。
trouble-damaged = 你的存档有一部分损坏了。能读出的内容已恢复，原存档也已另行保留。
trouble-newer = 你的存档来自更新版本的 Gridlock，因此不会被改动，本次进度也不会保存。请联网后刷新页面来更新游戏。

storage-week = 如果你使用此浏览器满七天都没访问某个网站，它就会清除该网站的进度。安装游戏可以避免丢失，也可以在设置中导出备份。
frame-forgets = 嵌在其他网站中时，Safari 关闭后会丢失进度。
own-tab = 在标签页打开

offline-ready = 可以离线玩了。
offline-not-yet = 还不能离线玩，请再保持联网片刻。
offline-impossible = 这里无法离线玩。需要使用 HTTPS，且不能是无痕窗口。

erase-progress = 清除进度
erase-title = 要全部清除吗？
erase-warning = 你的星星、连胜、未完成的游戏、“我的谜题”和草稿都将从此浏览器中消失。页面关闭后便无法撤销，拿不准的话请先导出。
erase = 清除
erased = 进度已清除。
restore = 撤销清除
restored = 进度已恢复。

transfer = 导出或导入
transfer-why = 进度只保存在此浏览器中。你可以留一份备份，或把它带到其他设备或主屏幕应用中。
export-file = 导出文件
export-code = 复制进度码
file-not-saved = 这里无法保存文件。请改用进度码或链接。
file-shared = 已分享 { $name }。
file-downloading = 已将 { $name } 交给浏览器下载。
import-field = 要导入的进度码
import-file = 导入文件
import-code = 导入进度码
import-only-adds = 导入绝不会降低成绩。同一局未完成的游戏若有两份，会保留较新的一份。
imported = 已导入 { $results } 项新增或更好的成绩、{ $puzzles } 道谜题和 { $games } 局未完成的游戏。
imported-nothing = 已导入。其中的内容这里都已经有了。
import-no-room = “我的谜题”最多存 { $most } 道，还有 { $puzzles } 道放不下。
import-left-out = 为保留现有的游戏，略去了 { $games } 局未完成的游戏。
imported-deals = 训练新增了 { $count } 道题。
imported-drafts = { $count } 份草稿已放入“我的谜题”。
import-too-large = 未导入任何内容：大小超过了 4 MB，导出的进度不会这么大。
import-empty = 未导入任何内容：里面是空的。
import-not-progress = 未导入任何内容：这不是 Gridlock 的进度文件或进度码。
import-newer = 未导入任何内容：它来自更新版本的 Gridlock，请联网后刷新页面来更新游戏。
import-incomplete = 未导入任何内容：它不完整或有乱码，请重新完整复制一遍。
import-damaged = 未导入任何内容：第 { $number } 行已损坏。
