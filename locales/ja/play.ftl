### What both games share.

target = 目標
left = 残り
best = ベスト
time = タイム
reset = リセット
hint = ヒント
result = 結果
helped-caption = 今回の挑戦でもらえる星は白抜きになります。
start-clean = 自力で再挑戦
tally = { move-count }。
said-new-attempt = 新しい挑戦です。
said-reset = リセットしました。
said-undone = 手を戻しました。
said-redone = 戻した手を進めました。
said-rewound = 巻き戻しました。
hint-working = ヒントを考えています…
working = 考えています…
said-hint = ヒント：{ $text }
legend-choose = 選ぶ
legend-slide = 動かす
legend-send = 置く、発車
legend-history = 戻す、進める、リセット、ヒント

## The win

said-solved = { move-count }でクリアしました。{ $is-target ->
    [yes] 目標
   *[no] 最短
}は{ $par }手です。{ -star-count }です。
win-title = { $stars ->
    [3] パーフェクト！
    [2] ナイスドライブ！
   *[1] 渋滞脱出！
}
win-legend = あなたはレジェンドです
win-title-helped = いっしょにクリア！
win-stars = { $is-helped ->
    [yes] 星3個中{ $stars }個、手助けあり
   *[no] 星3個中{ $stars }個
}
win-hollow = 自力で解くと、星に色がつきます。
said-helped = 手助けありです。
win-unaided = 自力
win-after-help = 自力（以前に手助けあり）
win-helped = 手助けあり
win-new-best = ベスト更新
win-capped = お助けを使うと、星は2個までです。
win-for-three = { move-count }で解くと星3個です。
win-for-two = { move-count }以内で解くと星2個です。
share-first = 初クリアを共有
review = 復習
retry = 再挑戦
next = 次へ
cheer = やったね！
cheer-shorter = ちかみち さがす？
