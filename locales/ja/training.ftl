### Training.

training = トレーニング
training-level = 実力は{ $par }手クラス
training-new = あなたの実力を測ります
easier = 易しく
harder = 難しく
training-unsolved = この問題を解くか、スキップしてください。
training-return = もう一度挑戦
training-return-caption = 数日前に出た問題です。実力の判定には含まれません。
training-rule = トレーニングでは、5回に4回くらい自力で解けそうな問題が出ます。手数が少ないと評価が上がり、手助けやスキップで下がります。タイムは関係ありません。
training-chart = 実力は、{ $date }の{ $first }手クラスから{ $last }手クラスになりました。
training-setbacks = 再挑戦リスト
training-no-setbacks = スキップした問題や手助けを使った問題はここに並び、数日後に自動でまた出題されます。
training-setback = { $is-helped ->
    [yes] 手助けあり
   *[no] スキップ
}
par-of = 最短{ $par }手
training-how = 実力の測り方
training-method = 実力は最短手数で表します。推定は、Yichen Liによるプレイヤー86人の公開研究に基づいています。この研究の対象は最短6〜15手だけなので、その範囲外の値は外挿です。再プレイやほかのモードは含まれません。
practice-heading = 練習
practise = 練習する
practice-title = いちばんの苦手
practice-cost = 直近{ $count }問で{ $moves }手の遠回り。
practice-trend = { $trend ->
    [better] よくなっています。
    [worse] 最近は増えています。
   *[same] 最近は変わりません。
}
link-no-practice = 「{ $text }」という練習はありません。
offer-easier = 難しくなってきましたね。トレーニングなら実力に合った問題、ジュニアなら短い問題で遊べます。
win-level = { $contest ->
    [ahead] 実力アップ！ { $par }手クラスになりました。
    [behind] 実力は{ $par }手クラスになりました。
   *[level] 実力は{ $par }手クラスです。
}
earlier-daily = 今日の問題ではありません
earlier-daily-caption = 始めた日の分として数えられます。
training-skipped = スキップしました。数日後にまた出ます。しばらくやさしくなります。
training-button = 記録
unfinished-yesterday = 昨日の続き
