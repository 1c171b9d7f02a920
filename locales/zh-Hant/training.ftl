training = 訓練
training-level = 你的水平：{ $par } 步
training-new = 測測你的水平
easier = 簡單點
harder = 難一點
training-unsolved = 請先解出這道題，或者跳過。
training-return = 又見面了
training-return-caption = 你幾天前見過這道題，它不影響你的水平。
training-rule = 訓練會為你選題，每五道你大約能獨立解開四道。步數越少越加分，使用輔助或跳過會減分，用時從不計入。
training-chart = 按最少步數計，你的水平從{ $date }的 { $first } 步變成了 { $last } 步。
training-setbacks = 待重練
training-no-setbacks = 跳過或用過輔助的題會留在這裡，幾天後自動再次出現。
training-setback = { $is-helped ->
    [yes] 用過輔助
   *[no] 已跳過
}
par-of = 最少 { $par } 步
training-how = 水平是怎麼算的
training-method = 估算模型根據 Yichen Li 對 86 名玩家的一項公開研究擬合而成。該研究只涵蓋最少步數為 6 至 15 的題，超出此範圍的水平屬於外推。重玩和其他模式不計入。
practice-heading = 練習
practise = 去練習
practice-title = 最費步數的地方
practice-cost = 最近 { $count } 題中因此多走了 { $moves } 步。
practice-trend = { $trend ->
    [better] 正在進步。
    [worse] 最近多走的步數更多了。
   *[same] 最近沒有變化。
}
link-no-practice = 沒有名為「{ $text }」的練習。
offer-easier = 題目越來越難了。訓練會挑適合你水平的題，兒童模式裡也有幾步就能解開的題。
win-level = { $contest ->
    [ahead] 升級啦！你的水平現在是 { $par } 步。
    [behind] 你的水平現在是 { $par } 步。
   *[level] 你的水平是 { $par } 步。
}
