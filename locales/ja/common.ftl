### Japanese. Model-translated, and unchecked by native speakers.
###
### Sentences are polite (です・ます), and buttons are short nouns.
### move 手 · par 最短 · target 目標 · cell マス · lot 駐車場 · board 盤面 · position 局面
### puzzle 問題 · planter 花だん · stall 乗り場 · line 行列 · garage 車庫 (buses), ガレージ (red cars)
### the coach's goal ねらい · help 手助け · unaided 自力 · helper お助け · level レベル, in Training 実力
### must 〜必要があります · should 〜ましょう

gridlock = Gridlock
page-title = { $title } · { $subtitle } · { gridlock }
screen-name = { $title } · { $subtitle }

## Figures

amount = { $count }
unknown = –
count-of-total = { $count }/{ $total }
move-count = { $moves }手
-star-count = 星{ $stars }個
-vehicle-count = 車{ $vehicles }台

## Vehicles and places

-paint-name = { $paint ->
    [orange] オレンジの
    [yellow] 黄色い
    [green] 緑の
    [teal] 青緑の
    [blue] 青い
    [indigo] 藍色の
    [violet] 紫の
    [pink] ピンクの
    [white] 白い
    [brown] 茶色の
    [lime] 黄緑の
    [grey] 灰色の
   *[red] 赤い
}
vehicle-name = { -paint-name }{ -body-name }
-body-name = { $body ->
    [truck] トラック
    [tanker] タンクローリー
    [flatbed] 平台トラック
    [van] バン
    [hatchback] ハッチバック
    [taxi] タクシー
    [pickup] ピックアップ
    [convertible] オープンカー
   *[car] 車
}
# In a list of steps each takes へ, since 左 and 上 side by side would mean a diagonal.
direction-name = { $direction ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}{ $form ->
    [step] へ
   *[other] { "" }
}
square = { $row }行目の{ $column }列目
span-across = { $row }行目の{ $first }〜{ $last }列目
span-down = { $column }列目の{ $first }〜{ $last }行目
vehicle-at = { $vehicle }、{ $place }
slide = { $vehicle }を{ direction-name }へ{ $cells }マス
lot-empty = 空の駐車場
lot-summary = 駐車場は6行6列で、出口は3行目の右端です。
lot-planter = { $place }に花だんがあります。

## The page around every screen

menu = メニュー
levels = レベル
back = 戻る
back-to-game = ゲームに戻る
back-to-editor = エディターに戻る
help = ヘルプ
help-label = ヘルプ：遊び方
boss = ボス
close = 閉じる
cancel = キャンセル
dismiss = 閉じる
share = 共有
keep = 保存
skip = スキップ
play = プレイ
playback = 再生
pause = 停止
undo = 戻す
redo = 進める
earlier = 前へ
later = 次へ
go-to = 番号指定…
moves = 手数
par = 最短
stage-label = 盤面
stage-help = Tabキーと矢印キーで操作できます。疑問符キーを押すと、キーの一覧が開きます。
selected-vehicle = 選択中の車
slide-button = { direction-name }へ動かす
sound-on = サウンドをオンにしました。
sound-off = サウンドをオフにしました。
copied = クリップボードにコピーしました。
copy-title = コピーしてください
copy-by-hand = ここではクリップボードを使えません。このテキストを選択してコピーしてください。

## Help that every screen has

help-title = 遊び方
help-done = OK
keyboard = キーボード
keys-choose = <kbd>Tab</kbd>
keys-shift-arrow = <kbd>Shift</kbd>＋矢印キー
keys-arrows = 矢印キー
key-enter = Enter
key-delete = Delete

## Links

bad-link-title = このリンクは開けません
play-on = 続ける
play-another = 別の問題
edit-it = 編集
link-bad-board = このリンクの盤面を読み取れません：{ $cause }。
link-no-level = 「{ $text }」というレベルはありません。{ $cause }
link-no-daily = 「{ $text }」のデイリーはありません。2000-01-01から2999-12-31までの実在する日付を、この形式で指定してください。
link-no-tier = 「{ $text }」というデイリーはありません。通常の問題のほかにあるのは、ミニ（mini）とエキスパート（expert）です。
link-no-quick = 「{ $text }」というクイックプレイはありません。1〜5の難易度、ハイフン、シード値の順に指定してください。
link-no-pick = このレベルに「{ $text }」という候補はありません。番号は0から{ $last }までです。
link-no-maze = 「{ $text }」という迷路はありません。シード値は19桁までの0以上の整数です。
lot-help = 駐車場では、Eで出口までの道、1〜6で各行を読み上げます。
