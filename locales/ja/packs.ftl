### Sets of puzzles: packs, and cards on paper.

pack = パック
pack-place = { $title } · { $number }/{ $last }
pack-progress = { $is-done ->
    [yes] 全問クリアしました。
   *[no] { $total }問中{ $count }問をクリアしました。
}
pack-too-long = リンクやカードにできるのは{ $most }問までです。数を減らすか、ファイルに保存してください。
link-bad-pack = このパックの{ $number }番目の盤面を読み取れません。リンクが途中で切れている可能性があります。
link-long-pack = パックのリンクに入る盤面は{ $most }個までですが、このリンクはそれを超えています。
choose-done = 完了
chosen-count = { $count }問を選択中
save-file = 保存
share-link = リンク

print = 印刷
print-subtitle = カード
print-cards = カードを印刷
print-note = 問題や章、新しいセットを紙で
print-fresh = 新しいセット：{ $name }
print-making = カードを作っています…
card-count = カード{ $count }枚
print-summary = { card-count }です。A4またはレター用紙1ページに6枚入ります。
print-left-out = 卓上セットで遊べない{ $count }問は除きました。
print-help = カードのコードを読み取ると、その問題がゲームで開きます。卓上セットは、赤い車を含む車12台とトラック4台で、花だんはありません。
print-code = この問題を開くQRコード
print-rule = 車を前後に動かして、濃い色の車Aを外に出しましょう。「最短」は最も少ない手数です。
answer-key = 解答
answer-key-note = B↓2は「Bを下へ2マス動かす」という意味です。
tabletop-only = 卓上セット用の問題のみ
link-no-print = 「{ $text }」という印刷対象はありません。キャンペーンのレベル（1〜{ $last }）を、1-12のように指定してください。
link-cut = このリンクは途中で切れているか、壊れています。もう一度送ってもらってください。
link-newer = 新しいバージョンのリンクです。オンラインで再読み込みして更新してください。
make-pack = パックを作る
make-pack-note = クラスや友だちに、問題を1つのリンクで
pack-title = タイトル
pack-full = パックに入るのは{ $most }問までです。
add = 追加
add-puzzles = 問題を追加
choose-range = { $first }〜{ $last }をすべて
move-up = 上へ
by-par = 最短手数で
fresh-count = 問題数：
fresh-easiest = 最初の問題の最短：
fresh-hardest = 最後の問題の最短：
fresh-note = 最短とは、解くのに必要な最少の手数です。最初から最後まで少しずつ増えます。
fresh-ran-out = その手数の問題はもうありません。
qr-code = QRコード
wall-note = 読み取って遊びましょう。提出するには：{ levels } › { hand-in }
wall-too-long = このパックは1つのQRコードに入りません。問題を減らすか、リンクを送ってください。
pack-empty = 問題を追加しましょう。1つのリンクで送ったり、QRコードを見せたり、印刷したりできます。
