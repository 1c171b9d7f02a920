share-title = Gridlock · { $name }
share-in-all = { $count ->
    [0] 戻した手も入れて合計{ move-count }
   *[other] 合計{ move-count }、リセット{ $count }回
}
share-repeat = 2回目以降です。
share-beat = この記録を超えられますか？
share-match = この記録に並べますか？
share-score = わたし{ $count }勝、{ $name }{ $total }勝。次はあなたの番です。
to-match = { $count }手に並ぶ
challenge-name-title = 挑戦状の名前
challenge-name = 名前
challenge-name-note = 手順といっしょにリンクに入ります。空のままでもよく、設定で変えられます。
challenge-cut = リンクの挑戦状が途中で切れているか、壊れています。問題だけ開きました。
challenge-newer = この挑戦状は新しいバージョンのものです。問題だけ開きました。
challenge-unsound = この挑戦状の手順は再現できないため、使いません。
challenge-totals = リンクには合計だけが入っていて、手順はありません。
said-challenge = { $name }からの挑戦状：{ $text }。
running-score = あなた { $count } – { $total } { $name }
ghost = ゴーストを表示
ghost-at = { $name }はこの時点で{ $percent }%
verdict = 勝敗
verdict-title = { $contest ->
    [ahead] あなたの勝ち
    [level] 引き分け
   *[behind] { $name }の勝ち
}
verdict-ground = { $ground ->
    [help] 手助けを使わなかったからです。
    [boards] クリア数の差です。
    [moves] 合計手数の差です。
   *[time] 手数は同じで、時間の差です。
}
you = あなた
moves-in-all = 合計手数
watch-both = 2人の手順をもう一度見る
send-back = 挑戦を返す
challenge-rule = 同点なら速いほうの勝ちです。
challenge-go-on = 続けるには、別の問題を解いて共有しましょう。
