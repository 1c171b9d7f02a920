share-title = Gridlock · { $name }
share-in-all = { $count ->
    [0] 連同復原掉的共 { move-count }
   *[other] 共 { move-count }，重來 { $count } 次
}
share-repeat = 不是第一次嘗試。
share-beat = 你贏得過嗎？
share-match = 你能追平嗎？
share-score = 我 { $count }，{ $name } { $total }。換你了。
to-match = 追平 { $count } 步
challenge-name-title = 你在挑戰中的名字
challenge-name = 名字
challenge-name-note = 它會和你的走法一起寫進連結。可以留空，也可以在設定裡修改。
challenge-cut = 連結裡的挑戰不完整或已損毀。已開啟它的題目。
challenge-newer = 這個挑戰來自較新版本的遊戲。已開啟它的題目。
challenge-unsound = 這個挑戰的走法無法重現，已略過。
challenge-totals = 連結裡只有總數，沒有走法。
said-challenge = 來自{ $name }的挑戰：{ $text }。
running-score = 你 { $count } – { $total } { $name }
ghost = 顯示影子車
ghost-at = { $name }此時已完成 { $percent }%
verdict = 勝負
verdict-title = { $contest ->
    [ahead] 你贏了
    [level] 平手
   *[behind] { $name }贏了
}
verdict-ground = { $ground ->
    [help] 因為沒用輔助。
    [boards] 解的題更多。
    [moves] 總步數更少。
   *[time] 步數相同，但更快。
}
you = 你
moves-in-all = 總步數
watch-both = 再看一遍兩人的走法
send-back = 回傳挑戰
challenge-rule = 平手時用時較短者獲勝。
challenge-go-on = 想繼續，就再玩一局並分享。
