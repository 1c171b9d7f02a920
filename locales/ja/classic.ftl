### The classic game.

making = 問題を作っています…
loading = 読み込み中…
not-loaded = 読み込めません
part-failed = ゲームの一部を取得できませんでした。接続を確認してください。
bank-failed = エキスパートの問題を取得できませんでした。通信状況を確認してください。
said-making = 問題を作っています。
read-the-lot = 駐車場を読む
read-reach = 動ける範囲を読む
read-exit = 出口までの道を読む
read-row = { $row }行目を読む
read-column = { $column }列目を読む
said-row = { $row }行目、左から：
said-column = { $column }列目、上から：
said-way-out = 赤い車から出口まで：
said-item = { $name }。
said-empty = 空き{ $cells }マス。
said-room = { direction-name }に空き{ $cells }マス。
the-exit = 出口
the-kerb = 縁石
a-planter = 花だん
classic-key-lines = 読み上げ：その行、Shiftと一緒ならその列
classic-key-ways = 読み上げ：出口までの道、車が動ける範囲
first-caption = 車やトラックを動かして、赤い車を外に出しましょう。
said-slid = { $slide }動かしました。今は{ $place }です。
only-moves = { $axis ->
    [across] { $vehicle }は左右にしか動きません。
   *[down] { $vehicle }は上下にしか動きません。
}
blocked-by-vehicle = { $vehicle }は、{ $place }の{ $other }に道をふさがれています。
blocked-by-planter = { $vehicle }は花だんに道をふさがれています。
blocked-by-kerb = { $vehicle }は縁石に当たって進めません。
no-way-out = 脱出不可能
unsolvable-caption = この盤面は解けません。
unsolvable = この盤面は解けません。どう動かしても、赤い車は出口に着けません。
already-solved-title = 最初からクリア
already-solved = この盤面は赤い車が最初から出口にいるので、最短は0手です。
classic-debug = { $positions }局面 · { -vehicle-count } · 花だん{ $planters }個 · 残り{ $text }

this-puzzle = この問題

## Help

classic-help-picture = 赤い車の前をふさぐトラックが下へ動きます。そのあと、赤い車が右の出口へ進みます。
classic-help-drag = 車やトラックを前後に<b>ドラッグ</b>します。
classic-help-tap = 車を<b>タップ</b>してから、同じレーンの行き先をタップしても動かせます。
classic-help-exit = <b>赤い車</b>を出口まで進めましょう。
classic-help-par = 一度に何マス動かしても1手です。<b>最短</b>はクリアできる最も少ない手数で、その手数で解くと星3個です。手を戻しても減点はありません。ヒントを使うと、星は白抜きになります。
classic-help-techniques = 6つのコツとレッスン
classic-key-choose = 車を選ぶ
classic-key-choose-too = これでも選べます
classic-key-slide = 車を動かす
classic-key-history = 戻す、進める、リセット
classic-key-hint = ヒント：ねらい、方法、次の手の順
classic-key-levels = 次のレベル、レベル一覧
classic-key-mute = 消音、ヘルプ
