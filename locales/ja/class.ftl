hand-in = 提出
hand-in-note = 名前と、各問題を最初に解いたときの記録が入ったリンクを作ります。先生に送ってください。あとで出し直せます。
hand-in-no-name = だれの提出かわかるように、名前を入力してください。
hand-in-shortened = 特に長い解答は、手順を省いて合計だけを送ります。
class = マイクラス
class-note = 生徒の提出を1つの表で
class-how = パックを作り、リンクかQRコードをクラスに配ります。生徒は遊んだあと、一覧から「提出」を選んでリンクを送ります。そのリンクをマイクラスに追加すると、全員の結果を見られます。だれかが送らないかぎり、端末の外には何も出ません。
class-add = リンクを追加
class-field = 生徒のリンクをいくつでも貼り付けてください（前後の文があってもかまいません）
class-no-links = 「提出」で作ったリンクが見つかりません。
class-read = 読み込んだリンク：{ $count }件。
class-damaged = 切れているか壊れていて除いたもの：{ $count }件。
class-count = 生徒：{ $count }人
class-solved = クリア
class-replayed = 手順を確認済み
seconds = 秒
save-csv = CSV
class-watch = もう一度見る
class-work =
    { $is-done ->
        [yes] クリア。
       *[no] 未クリア。
    }合計{ $moves }手、{ $time }、{ $text }。
class-key = 各マスは合計の手数と時間です。電球は手助けあり、×は未クリアです。手順は再生して確認しますが、時間と手助けの有無は生徒が送ったままです。
class-unproved = ＊は手順のない解答です。とても長い解答や、パックの外で解いたものなどです。
class-hardest = 最難関
hand-in-paste = 先生へのメッセージに貼り付けて送ってください。
class-challenges = 「{ hand-in }」ではなく「{ share }」のリンクのため除外：{ $text }。
class-choose = マスを選ぶと解答を再生します。
