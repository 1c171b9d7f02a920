### Bus Jam.

-livery-colour = { $livery ->
    [blue] 青
    [yellow] 黄色
    [green] 緑
    [violet] 紫
    [orange] オレンジ
    [white] 白
   *[red] 赤
}
livery-name = { $livery ->
    [blue] 青い四角
    [yellow] 黄色い三角
    [green] 緑の十字
    [violet] 紫の星
    [orange] オレンジのハート
    [white] 白い月
   *[red] 赤い丸
}
bus-name = { -livery-colour }のバス
seat-count = { $seats }人乗り
bus-label = { livery-name }のバス、{ seat-count }、{ direction-name }向き、{ $is-clear ->
    [yes] 発車できます
   *[no] 前がふさがっています
}、{ $place }
bus-lot = 駐車場は{ $rows }行{ $columns }列です。
line-next = 行列の先頭は、{ livery-name }が{ $count }人です。
line-empty = 行列には誰もいません。
stalls-free = 乗り場の空きは{ $stalls }か所です。
line-inspect = 行列と車庫を確認
line-more = +{ $count }
bus-debug = 難易度{ $text } · 占有率{ $percent }% · 出られないバス{ $count }台
decimal = { $units }.{ $tenths }

crane = クレーン
crane-armed = 乗り場へ運ぶバスを選んでください。星は2個までになります。
crane-put-away = クレーンをしまいました。
spare = 予備
spare-stall = 予備の乗り場
crane-new = 各レベルで1回、好きなバスを乗り場へ運べます。星は2個までになります。
spare-new = 乗り場が足りないときは、予備をタップして開けましょう。星は2個までになります。
last-stall = 最後の乗り場
helper-used = お助け使用
helper-used-caption = 星は2個までです。「戻す」で取り消せます。
send-off = 発車させる、または置く
show-line = 行列をすべて表示

## What a screen reader hears

bus-moved = { $bus }を{ $place }へ動かしました。
bus-took-stall = { $bus }が乗り場に入りました。
bus-left = { $bus }が満員で出発しました。
bus-released = { $bus }が車庫から出てきました。
spare-opened = 予備の乗り場が開きました。
blocked-by-garage = { $vehicle }は車庫に道をふさがれています。
carry-can-stop = { $place }。Enterキーで置けます。
carry-cannot-stop = { $place }。ここには止められません。
carry-blocked = 進めません。

## Hints

hint-tap = { $bus }をタップしましょう。
hint-drag = { $bus }を矢印に沿ってドラッグしましょう。
hint-tap-in-full = { $place }にある{ $bus }をタップしましょう。
hint-drag-in-full = { $place }にある{ $bus }を、{ FORM($way, "step") }ドラッグしましょう。
hint-next = 行列の先頭は{ -livery-colour }です。
hint-boards = { $count }人が乗車します。
hint-frees = { $bus }が出られるようになります。
hint-clears = そこからなら発車できます。
hint-releases = 車庫からバスが出てきます。
hint-makes-room = あとの手に使う場所が空きます。
hint-waits = このバスは乗り場で順番を待ちます。
rewind-title = 少し戻しますか？
rewind-doomed = ここからは、お助けなしではクリアできません。
rewind-lost = ここからはクリアできません。
rewind-not-found = ここからクリアする方法は見つかりませんでした。
rewind-distance = クリアできるとわかっている直近の局面は、{ move-count }前です。
rewind = 巻き戻す
stay = このまま

## Dialogs

lost-title = 乗り場が満車です
lost-caption = { $has-spare ->
    [yes] 手を戻すか、予備の乗り場を開けましょう。
   *[no] 手を戻すか、最初からやり直しましょう。
}
lost = 行列の先頭は{ -livery-colour }ですが、乗り場はすべてほかの色のバスでうまっています。
lost-spare = 予備の乗り場を開けられますが、星は2個までになります。
queue-title = 行列の全体
queue-label = 乗り場、車庫、乗客
queue-stalls = 使用中の乗り場：{ $count }/{ $total }
queue-garage = 車庫（{ $place }、{ direction-name }向き）
queue-passengers = 乗客{ $count }人（先頭から順）
queue-empty = なし

## Help

bus-help = 乗客を全員バスに乗せましょう。乗客は行列の先頭から順に、自分と同じ色のバスに乗ります。
bus-help-tap = 前が空いたバスを<b>タップ</b>すると、乗り場に入ります。
bus-help-drag = 出られないバスは、<b>ドラッグ</b>で空きマスを前後左右に動かせます。
bus-help-full = <b>満員のバス</b>は出発します。乗り場が足りなくなると失敗です。
bus-help-line = <b>行列をタップ</b>すると、行列の全体と車庫の中が見られます。
bus-help-target = <b>目標</b>の手数でクリアすると星3個です。クレーンと予備は1回ずつ使えますが、星は2個までになります。
bus-key-choose = バスを選ぶ
bus-key-drag = バスを動かす
bus-key-send = 置く、または発車させる
bus-key-helpers = クレーン、予備、確認
