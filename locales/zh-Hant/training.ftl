training = 訓練
training-level = 你的程度：{ $par } 步
training-new = 測出你的程度
easier = 簡單點
harder = 難一點
training-unsolved = 請先解出這一題，或者跳過。
training-return = 又見面了
training-return-caption = 你幾天前見過這一題，它不影響你的程度。
training-rule = 訓練會幫你選題，每五題你大約能自力解開四題。步數越少越加分，使用輔助或跳過會扣分，時間一律不計。
training-chart = 以最少步數來算，你的程度從{ $date }的 { $first } 步變成了 { $last } 步。
training-setbacks = 再挑戰
training-no-setbacks = 跳過或用過輔助的題會留在這裡，幾天後自動再次出現。
training-setback = { $is-helped ->
    [yes] 用過輔助
   *[no] 已跳過
}
par-of = 最少 { $par } 步
training-how = 程度是怎麼算的
training-method = 估算模型是依 Yichen Li 對 86 名玩家的一項公開研究配適而成。該研究只涵蓋最少步數 6 至 15 的題目，超出這個範圍的程度是外推的結果。重玩和其他模式不計入。
practice-heading = 練習
practise = 練習
practice-title = 最費步數的地方
practice-cost = 最近 { $count } 題中因此多走了 { $moves } 步。
practice-trend = { $trend ->
    [better] 正在進步。
    [worse] 最近多走的步數更多了。
   *[same] 最近沒有變化。
}
link-no-practice = 沒有名為「{ $text }」的練習。
offer-easier = 題目越來越難了。訓練會挑適合你程度的題，兒童模式裡也有幾步就能解開的題。
win-level = { $contest ->
    [ahead] 升級啦！你的程度現在是 { $par } 步。
    [behind] 你的程度現在是 { $par } 步。
   *[level] 你的程度是 { $par } 步。
}
earlier-daily = 不是今天的題目
earlier-daily-caption = 它仍算在你開始做的那一天。
training-skipped = 已跳過。幾天後它會再出現，接下來的題目會更簡單。
training-button = 進度
unfinished-yesterday = 完成昨天的題目
