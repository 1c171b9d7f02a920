pack = 题包
pack-place = 题包 · { $number }/{ $last }
pack-progress = { $is-done ->
    [yes] 大功告成：你全都解开了。
   *[no] 已解开 { $count }/{ $total } 道。
}
pack-too-long = 一个链接或一套题卡最多包含 { $most } 道题。请少选几道，或保存为文件。
link-bad-pack = 无法读取题包中的第 { $number } 题，链接可能不完整。
link-long-pack = 题包链接最多包含 { $most } 道题，这个链接超出了上限。
choose = 选择
choose-all = 全选
choose-done = 完成
chosen-count = 已选：{ $count }
save-file = 保存
share-link = 链接

print = 打印
print-subtitle = 题卡
print-cards = 打印题卡
print-note = 把一道题、一章或一套新题印到纸上
print-choose = 从你的收藏中挑选
print-fresh = 一套新题：{ $name }
print-making = 正在制作题卡…
card-count = { $count } 张题卡
print-summary = { card-count }，每页 A4 或 Letter 纸印 6 张。
print-left-out = 有 { $count } 道题不适用于实体棋具，已略去。
print-help = 扫描题卡上的二维码，就能在游戏中打开这道题。实体棋具没有花坛，有十二辆小车（含红车）和四辆卡车。
print-code = 用来打开本题的二维码
print-rule = 顺着车身方向滑动车辆，让深色的 A 车开出去。最少步数是最短解法的步数。
answer-key = 答案
answer-key-note = B↓2 表示：把 B 向下滑两格。
tabletop-only = 仅限实体棋具能摆的题
link-no-print = 没有名为“{ $text }”的内容可打印。请指定闯关模式的关卡（1 至 { $last }），例如 1-12。
