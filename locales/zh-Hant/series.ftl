level = 第 { $level } 關
campaign = 闖關
campaign-range = 闖關模式的關卡編號為 1 至 { $last }。
campaign-locked = 解開前面三關中的任何一關，就能解鎖第 { $level } 關。
rank-1 = 駕訓班學員
rank-2 = 通勤族
rank-3 = 外送員
rank-4 = 計程車運將
rank-5 = 傳奇車神
boss-caption = 這十關裡最塞的一關。
planters = 花圃
planters-caption = 花圃不能移動，得想辦法繞開。
junior = 兒童
junior-range = 兒童模式的關卡編號為 1 至 { $last }。
endless = 無盡
endless-range = 無盡模式的關卡編號為 1 至 { $last }。
bus-jam = Bus Jam
bus-range = Bus Jam 的關卡編號為 1 至 { $last }。

quick-play = 快速遊戲
quick-1 = 一分鐘
quick-2 = 簡單
quick-3 = 中等
quick-4 = 困難
quick-5 = 超級燒腦

puzzle = 謎題
custom = 自訂
my-puzzles = 我的謎題
board-number = 第 { $number } 題
board-total = 共 { $last } 題

daily = 每日挑戰
daily-button = 每日
tiers = 當天的謎題
tier-name = { $tier ->
    [mini] 迷你題
    [expert] 高手題
   *[daily] 標準題
}
tier-solved = { tier-name }已完成。
friend = 朋友
to-beat = 挑戰 { $count } 步
win-against = { $contest ->
    [ahead] 你贏了！朋友用了 { move-count }。
    [level] 你和朋友打平，都是 { move-count }。
   *[behind] 朋友用了 { move-count }。
}
practice = 練習
practice-caption = 每日挑戰只有在當天玩才計入連勝。
streak = 連勝 { $days } 天，最長 { $best } 天。
daily-share-title = Gridlock 每日{ tier-name } { $date }
daily-share-result = { $text } { move-count }，{ $help ->
    [unaided] 自力完成，{ $time }
    [earlier] 自力完成（之前用過輔助）
    [moves-left] 顯示了剩餘步數
    [solution] 看過解法
   *[hints] 用過提示
}
daily-share-best = { $text } 最好成績 { move-count }

novelty-taps = 上車啦
novelty-taps-caption = 點一下和排頭乘客同色的公車。
novelty-stalls = 月台
novelty-stalls-caption = 公車坐滿才會走，記得留個空月台。
novelty-drags = 拖曳
novelty-drags-caption = 被擋住的公車可以隨意拖曳，橫著移也行。
novelty-line = 預先規劃
novelty-line-caption = 點一下隊伍，看看都有誰在等車。
novelty-long = 加長公車
novelty-long-caption = 佔三格，能坐六人。
novelty-planters-caption = 對著花圃的公車得拖開才行。
novelty-helpers = 道具
novelty-helpers-caption = 吊車和備用月台各能用一次，使用後最多得兩顆星。
novelty-garages = 車庫
novelty-garages-caption = 空出門口，下一輛公車就會開出來。
novelty-shapes = 不規則停車場
novelty-shapes-caption = 公車可以穿過場邊空地，但不能停在上面。
novelty-turned = 斜斜的
novelty-turned-caption = 停車場轉了個角度，規則不變。
novelty-four-stalls = 四個月台
novelty-four-stalls-caption = 從這關起，月台少一個。
novelty-three-stalls = 三個月台
novelty-three-stalls-caption = 每一下都要想好再點。
