sprint = スプリント
sprint-number = No. { $number }
link-no-sprint = 「{ $text }」というスプリントはありません。シード値は19桁までの0以上の整数です。
boards = クリア
board-count = { $count }問
sprint-spare = 予備
today = 今日
sprint-fresh = 新規
sprint-no-clock = 時間無制限
sprint-caption = 最初の1手から3分間で、できるだけ多くクリアしましょう。
sprint-untimed-caption = 予備は20手。最短を超えた1手ごとに1つ減ります。
sprint-help = 最短でクリアすると3秒戻り、続けるたびに3秒ずつ、12秒まで増えます。戻した手も数えます。今日の問題は全員共通で、共有されるのは1回目の結果です。
sprint-first-try = 共有されるのは、今日の1回目（{ board-count }）です。
paused = 一時停止中
sprint-standing = 今日{ $count }・ベスト{ $best }
seconds-won = +{ $count }秒
seconds-lost = −{ $count }秒
said-next-board = 第{ $number }問、最短{ $par }手。
said-ten-seconds = 残り10秒です。
sprint-time-up = タイムアップ！
sprint-purse-empty = 予備がなくなりました！
sprint-all-done = ゴール！
sprint-again = もう一度
share-first-try = 1回目を共有
sprint-replay = 手数・最短・時間です。問題を選ぶと、ヒントつきで遊べます。
sprint-round = 第{ $number }問、{ $is-done ->
    [yes] クリア
   *[no] 未クリア
}：{ move-count }、最短{ $par }手、{ $time }
sprint-shared = { board-count }、{ move-count }、{ $is-timed ->
    [yes] 時間制
   *[no] 時間無制限
}
