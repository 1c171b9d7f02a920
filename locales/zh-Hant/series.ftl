level = 第 { $level } 關
campaign = 闖關
campaign-range = 闖關模式的關卡編號為 1 至 { $last }。
campaign-locked = 通過它前面三關中的任意一關，即可解鎖第 { $level } 關。
rank-1 = 駕校學員
rank-2 = 通勤族
rank-3 = 快遞員
rank-4 = 金牌司機
rank-5 = 傳奇車神
boss-caption = 這十關裡最堵的一關。
planters = 花壇
planters-caption = 花壇挪不動，得想辦法繞開。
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
custom = 自定義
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
friend = 好友
to-beat = 挑戰 { $count } 步
win-against = { $contest ->
    [ahead] 你贏了！好友用了 { move-count }。
    [level] 你和好友打平，都是 { move-count }。
   *[behind] 好友用了 { move-count }。
}
practice = 練習
practice-caption = 每日挑戰只有在當天玩才計入連勝。
streak = 連勝 { $days } 天，最長 { $best } 天。
daily-share-title = Gridlock 每日{ tier-name } { $date }
daily-share-result = { $text } { move-count }，{ $help ->
    [unaided] 獨立完成，{ $time }
    [earlier] 獨立完成（之前用過輔助）
    [moves-left] 顯示了剩餘步數
    [solution] 看過解法
   *[hints] 用過提示
}
daily-share-best = { $text } 最好成績 { move-count }

novelty-taps = 上車啦
novelty-taps-caption = 點一下和隊首乘客同色的巴士。
novelty-stalls = 站臺
novelty-stalls-caption = 巴士坐滿才會走，記得留個空站臺。
novelty-drags = 拖動
novelty-drags-caption = 被堵住的巴士可以隨意拖動，橫著挪也行。
novelty-line = 提前打算
novelty-line-caption = 點一下隊伍，看看都有誰在等車。
novelty-long = 加長巴士
novelty-long-caption = 佔三格，能坐六人。
novelty-planters-caption = 對著花壇的巴士得拖開才行。
novelty-helpers = 道具
novelty-helpers-caption = 吊車和備用站臺各能用一次，用後最多得兩顆星。
novelty-garages = 車庫
novelty-garages-caption = 騰出門口，下一輛巴士就會開出來。
novelty-shapes = 異形停車場
novelty-shapes-caption = 巴士可以穿過場邊空地，但不能停在上面。
novelty-turned = 斜著來
novelty-turned-caption = 停車場轉了個角度，規則不變。
novelty-four-stalls = 四個站臺
novelty-four-stalls-caption = 從這關起，站臺少一個。
novelty-three-stalls = 三個站臺
novelty-three-stalls-caption = 每一下都要想好再點。
