### Where puzzles come from, and what they are called.

level = レベル{ $level }
campaign = キャンペーン
campaign-range = キャンペーンのレベルは1から{ $last }までです。
campaign-locked = レベル{ $level }は、直前の3レベルのどれかをクリアすると開きます。
rank-1 = 見習い
rank-2 = 通勤者
rank-3 = 配達員
rank-4 = タクシー運転手
rank-5 = レジェンド
boss-caption = この10問でいちばん手ごわい渋滞です。
planters = 花だん
planters-caption = 花だんは動きません。よけて進む方法を考えましょう。
junior = ジュニア
junior-range = ジュニアのレベルは1から{ $last }までです。
endless = エンドレス
endless-range = エンドレスのレベルは1から{ $last }までです。
bus-jam = Bus Jam
bus-range = Bus Jamのレベルは1から{ $last }までです。

quick-play = クイックプレイ
quick-1 = 1分
quick-2 = かんたん
quick-3 = ふつう
quick-4 = むずかしい
quick-5 = 激ムズ

puzzle = 問題
custom = カスタム
my-puzzles = マイパズル
board-number = 第{ $number }問
board-total = 全{ $last }問

## The Daily

daily = デイリー
daily-button = デイリー
tiers = この日の問題
tier-name = { $tier ->
    [mini] ミニ
    [expert] エキスパート
   *[daily] デイリー
}
tier-solved = { tier-name }はクリア済みです。
friend = 友だち
to-beat = { $count }手に挑戦
win-against = { $contest ->
    [ahead] 友だちの{ move-count }に勝ちました。
    [level] 友だちの{ move-count }に並びました。
   *[behind] 友だちは{ move-count }でした。
}
practice = 練習
practice-caption = デイリーが連続記録に入るのは、その日のうちに遊んだときだけです。
streak = { $days }日連続です。最長は{ $best }日です。
daily-share-title = Gridlock { tier-name } { $date }
daily-share-result = { $text } { move-count }、{ $help ->
    [unaided] 自力、{ $time }
    [earlier] 自力（以前に手助けあり）
    [moves-left] 残り手数の表示あり
    [solution] 解答を参照
   *[hints] ヒントあり
}
daily-share-best = { $text } ベスト{ move-count }

## What Bus Jam's levels introduce

novelty-taps = ご乗車ください
novelty-taps-caption = 行列の先頭と同じ色のバスをタップしましょう。
novelty-stalls = 乗り場
novelty-stalls-caption = バスは満員になるまで待ちます。乗り場を1つ空けておきましょう。
novelty-drags = ドラッグ
novelty-drags-caption = 出られないバスは、前後にも横にも動かせます。
novelty-line = 先を読む
novelty-line-caption = 行列をタップすると、待っている全員が見られます。
novelty-long = 大型バス
novelty-long-caption = 長さは3マスで、6人乗りです。
novelty-planters-caption = 前に花だんがあるバスは、ドラッグする必要があります。
novelty-helpers = お助け
novelty-helpers-caption = クレーンと予備は1回ずつ使えます。星は2個までになります。
novelty-garages = 車庫
novelty-garages-caption = 車庫の前を空けると、次のバスが出てきます。
novelty-shapes = 変形駐車場
novelty-shapes-caption = バスは路肩を通れますが、そこには止まれません。
novelty-turned = ななめの駐車場
novelty-turned-caption = 駐車場の向きが変わっても、ルールは同じです。
novelty-four-stalls = 乗り場は4つ
novelty-four-stalls-caption = ここからは1つ減ります。
novelty-three-stalls = 乗り場は3つ
novelty-three-stalls-caption = 1タップもむだにできません。
