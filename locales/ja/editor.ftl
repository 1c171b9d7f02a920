### The editor.

editor = エディター
positions = 局面数
hardest = 最難
hardest-start = 最難の配置
make-harder = 難しくする
remove = 削除
clear = 全消去
draw-right = 右向きに描く
draw-down = 下向きに描く
pick-up = 持ち上げる、置く、花だんを作る

draft-empty = 空きマスをなぞると車やトラックを描けます。タップすると花だんを置けます。
draft-checking = 確認中…
draft-unsolvable = 解けません。赤い車はどうしても出られません。
draft-solved = 最初からクリアの状態です。赤い車を出口から離してください。
draft-solvable = { move-count }で解けます。
draft-minimal = むだなコマはありません。
draft-needless-planter = 点線の花だんは、なくても同じです。
draft-needless-vehicle = 点線の{ $vehicle }は、なくても同じです。
draft-needless-pieces = 点線のコマ{ $count }個は、なくても同じです。
harder-searching = 探索中… 今のところ最短{ $par }手
harder-found = 最短{ $par }手の問題が見つかりました。
harder-not-found = 今回は、より難しい問題が見つかりませんでした。結果は毎回変わります。

## What a screen reader hears

cell-vehicle = { $vehicle }、{ $place }
cell-planter = 花だん、{ $place }
cell-empty = 空き、{ $place }
said-added = { $place }に{ $vehicle }を追加しました。
said-removed = 削除しました。
said-moved = 動かしました。
said-no-room = そこには置けません。
said-picked-up = 持ち上げました。
said-put-down = 置きました。
said-planter-added = 花だんを追加しました。
said-planter-removed = 花だんを削除しました。

## Help

editor-help-draw = <b>空きマスをなぞる</b>と、車やトラックを描けます。
editor-help-move = <b>コマをドラッグ</b>すると動かせます。駐車場の外へ出すと削除できます。
editor-help-plant = <b>空きマスをタップ</b>すると花だんを置けます。もう一度タップすると消えます。
editor-help-needless = <b>点線で囲まれた</b>コマは、なくても最短手数が変わりません。
editor-help-card = 実物のパズルで困ったら、「作成」の「手元の盤面を解く」が便利です。
editor-key-cursor = カーソルを動かす
editor-key-draw = 車を描く（もう一度でトラック）
editor-key-pick-up = 持ち上げる、置く、花だんを作る
editor-key-remove = 削除
editor-key-history = 戻す、進める
solve-mine = 手元の盤面を解く
solve-mine-note = 実物の盤面を写して、ヒントをもらう
tabletop-solve = 解く
tabletop-drag = 出口を右にして、トレイから車をドラッグして置きます。
tabletop-paint = { $vehicle }：色を選ぶか、次の車を置きます。
tabletop-stuck = このままでは赤い車は出られません。手元の盤面と見比べてください。
tabletop-help = 今の盤面をそのまま写します。トレイから車をドラッグし、赤い車は行に沿って動かし、色を手元の車に合わせます。「解く」でねらいが1つずつ出ます。キーボードでは、矢印でマスを選び、Shift＋矢印で車、もう一度でトラックを描き、Enterで持ち上げます。
add-car-across = 横向きの車を追加
add-truck-across = 横向きのトラックを追加
add-car-down = 縦向きの車を追加
add-truck-down = 縦向きのトラックを追加
my-board = 手元の盤面
