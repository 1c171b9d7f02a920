### The coach. Each sentence states a proved fact: 必要があります is only for what every solution does.

## The goal

-goal-deed = { $spot ->
    [exit] 出口まで
    [top-left] 左上の角まで
    [top-right] 右上の角まで
    [bottom-left] 左下の角まで
    [bottom-right] 右下の角まで
    [kerb] いちばん{ direction-name }まで
   *[lane] あと{ $cells }マス{ direction-name }へ
}動かす
goal = { $is-forced ->
    [yes] { $vehicle }を{ -goal-deed }必要があります。
   *[no] { $vehicle }を{ -goal-deed }のがおすすめです。
}
goal-name = { $spot ->
    [exit] { $vehicle }を外へ
    [top-left] { $vehicle }を左上の角へ
    [top-right] { $vehicle }を右上の角へ
    [bottom-left] { $vehicle }を左下の角へ
    [bottom-right] { $vehicle }を右下の角へ
    [kerb] { $vehicle }をいちばん{ direction-name }へ
   *[lane] { $vehicle }を{ direction-name }へ{ $cells }マス
}
goal-exit = 道が空きました。赤い車を外に出しましょう。
goal-places = 今は{ $place }にあり、行き先は{ $other }です。
makes-room = { $other }の動く場所ができます。
hint-again-why = もう一度「ヒント」で方法がわかります。
hint-again-play = もう一度「ヒント」で実際に動かします。
goal-reached-title = ねらい達成
goal-reached = { $vehicle }がねらいの位置に着きました。
said-goal-reached = ねらいを達成しました。
goal-dropped = そのねらいには、最短手順ではすぐに届かなくなりました。「ヒント」で新しいねらいを見ましょう。

## The reason

move-it-for-now = いったん{ $vehicle }を{ direction-name }へ{ $cells }マス動かします。
move-it = { $vehicle }を{ direction-name }へ{ $cells }マス動かします。
put-hint-away = ヒントをしまう
then = 次は、{ $name }。
hint-way = { direction-name }へ{ $cells }
hint-row-frees = 通す
hint-row-helps = 助ける
moves-left-helps = 残り手数の表示は手助け扱いです。設定で非表示にできます。

## Solution

solution = 解答
solution-goal = ねらい { $number }/{ $total }
solution-move = { $total }手中{ $number }手目：{ $slide }。
solution-out = { move-count }で脱出しました。
solution-reached = むだなく{ move-count }でねらいを達成しました。
backward = 前へ
forward = 次へ
leave = 終了
said-own-position = 自分の局面に戻りました。

## Review

review-back = 結果に戻る
review-summary = { move-count }（最短{ $par }手）：主な遠回り
review-perfect = 完ぺきな解き方
review-goals = 達成したねらい
review-reached-at = { $number }手目
review-before = { $number }手目の前の局面です。
review-played = あなたの手：{ $slide }。
detour = { $misstep ->
    [circle] { $first }〜{ $last }手目で、元の局面に戻ってしまいました。
    [short] { $first }手目はよい発想でしたが、動かし足りませんでした。
    [long] { $first }手目はよい発想でしたが、動かしすぎました。
   *[no-nearer] { $moves ->
        [1] { $first }手目では、出口に近づきませんでした。
       *[other] { $first }〜{ $last }手目では、結局出口に近づきませんでした。
    }
}
detour-idea = ねらい：{ $name }。
detour-cost = +{ $moves }
detour-saving = { move-count }減らす方法を見る
better-line = 改善手順
review-retry = ここから再挑戦
review-retry-note = 手助け扱い
review-scrub = 手順
review-chart = 点線は最短で解いた場合です。
review-verdict = { $number }手目：{ $verdict ->
    [progress] 前進
    [neutral] 変化なし
   *[back] 後退
}、残り{ move-count }。

## Techniques and their lessons

technique-name = { $technique ->
    [clear] 道を空ける
    [work-back] 出口から逆に考える
    [truck] トラックは下へ
    [creep] 少しだけ前へ
    [reverse] まずはバック
   *[block] 急がば回れ
}
technique-summary = { $technique ->
    [clear] ほかの車をどけて、赤い車を外に出します。
    [work-back] 赤い車をふさぐ車は？ その車をふさぐ車は？
    [truck] 長すぎて、出口の行より上には収まりません。
    [creep] 赤い車を途中まで進めると、後ろが空きます。
    [reverse] ほかの車を通すために、赤い車のバックが必要なこともあります。
   *[block] いったん自分の道をふさぐしかないときもあります。
}
lesson-moral = { $technique ->
    [clear] 赤い車の行を見てみましょう。出口までの間にある車は、すべて上か下へどける必要があります。
    [work-back] 赤い車をふさぐ車、その車をふさぐ車と順にたどります。動ける車が見つかったら、そこから動かしましょう。
    [truck] 出口の行をふさぐトラックは、下にしかどけられません。その列の下3マスを空ける必要があります。
    [creep] 赤い車も、ほかの車の道をふさいでいます。途中まで進めると、後ろを通せることがあります。
    [reverse] 赤い車はバックもできます。出口の行を横切る車に、道を空けられることがあります。
   *[block] 出口の行をふさぐ手でも、必要な車が動けるようになるなら、正解のことがあります。
}
lesson = レッスン
lesson-number = レッスン{ $number }
lesson-total = 全{ $last }回
lesson-done = レッスン完了
lesson-next = 次のレッスン
link-no-lesson = 「{ $text }」というレッスンはありません。番号は1から{ $last }までです。
