### Opening boards from a paste or a file.

open-a-puzzle = 問題を開く
open-field = リンク、盤面、または問題集
open-formats = 1行1盤面、6行のマス目、車のリストや表、JSONに対応しています。上限は50,000盤面、4 MBです。
open-last = 前回の問題集に戻る
open-file = ファイルを選択
open = 開く
reading = 読み取り中…
read-progress = これはセーブデータです。設定から読み込んでください。
read-too-large = ここで開ける上限の4 MBを超えています。分割してください。
read-too-many = ここで開ける上限の50,000盤面を超えています。分割してください。
read-nothing = 盤面が含まれていません。
read-only-faults = 読み取れる盤面がありませんでした。{ $text }

read-notes-title = 読み取り方について

collection = 問題集
collection-summary = 全{ $count }問です。
collection-summary-faults = 全{ $count }問です。ほかに、読み取れない問題が{ $total }問ありました。
collection-go-to = 盤面の番号を指定
collection-range = 盤面の番号は1から{ $last }までです。

## Causes. Each follows a colon, and has no full stop.

fault-at-line = { $number }行目：{ $cause }。
board-length = 盤面は36文字ですが、これは{ $count }文字です
board-character = { $number }文字目が「{ $text }」ですが、マスに使えるのはo（空き）、x（花だん）、英大文字です
board-no-red-car = 赤い車（A）がありません
board-misplaced-red-car = 赤い車（A）は、長さ2マスで3行目に横向きに置く必要があります
shape-one-cell = 車「{ $name }」の長さが1マスしかありません
shape-too-long = 車「{ $name }」の長さは{ $count }マスですが、車は2マス、トラックは3マスです
shape-not-straight = 車「{ $name }」が曲がっているか、分かれています
nth-vehicle = { $number }番
-table-heading = { $heading ->
    [column] 列（column）
    [row] 行（row）
    [length] 長さ（length）
   *[orientation] 向き（orientation）
}
fault-overlap = 車「{ $name }」が車「{ $other }」と重なっています
fault-off-the-lot = 車「{ $name }」が6×6の駐車場に収まりません
fault-no-red-car = 赤い車がありません。3行目に、長さ2マスの横向きの車が必要です
fault-which-red-car = 車「{ $name }」のどれが赤い車か決められません。赤い車をA、ほかを別の文字にしてください
fault-ambiguous-empty = 「o」が車か空きマスか決められません。別の文字にするか、空きマスの記号を1種類にしてください
fault-missing-cell = この盤面は空きマスを数字で表していますが、空欄のマスがあります
fault-missing-column = 表の見出しに「{ -table-heading }」がありません
fault-size = この盤面は{ $columns }×{ $rows }ですが、Gridlockの駐車場は6×6です
fault-row-length = 1行は6マスですが、この行は{ $count }マスです
fault-cell-count = 6×6の盤面は36マスですが、この盤面は{ $count }マスです
fault-field = 車「{ $name }」の{ -table-heading }が「{ $text }」になっています
fault-not-a-board = 「{ $text }」は盤面として読めません。読める例：{ $other }
fault-line-too-long = 行の長さが{ $number }バイトを超えています
fault-not-a-cell = 「{ $text }」はマスではありません。マスは英字、数字、ピリオドのいずれかです
fault-not-a-vehicle = 「{ $text }」は、リストのほかの車と書き方が違います
fault-joined-lines = ここで2つの行がつながっているようです
fault-torn = この盤面は{ $count }マス目で途切れ、次の行に続いています
fault-exit-out-of-reach = 出口が辺の{ $number }マス目にあります。向きを変えてGridlockの出口に合わせられるのは、3マス目か4マス目だけです
fault-exit-misses-red = 車「{ $name }」は、出口と一直線に並ぶ長さ2マスの車ではありません
fault-two-exits = この盤面には2つ目の出口があります
fault-json = 正しいJSONではありません
fault-binary = テキストではないため、盤面は含まれていません

## What was assumed or left out. Each follows a colon too.

note-red-car = 3行目に横向きに置かれている車「{ $name }」を、赤い車とみなしました
note-turned = { $direction ->
    [left] 左側
    [up] 上側
    [down] 下側
   *[right] 4行目
}の出口が3行目の右端に来るよう、盤面を回転または反転しました
note-fuel = 燃料は無視しました
note-columns = リストに見出しがないため、{ $is-row-first ->
    [yes] 行、列
   *[no] 列、行
}の順で、{ $number }から数えるものとして読み取りました
note-count = 見出しの台数（{ $count }台）は、マス目と合わないため無視しました
note-ignored = 「{ $text }」は無視しました
fault-doubtful = どの盤面なのかはっきりしません
fault-no-meaning = 「{ $text }」から始まるリストは、どう読んでも正しい盤面になりません。読める例：{ $other }
note-empty-mark = ほかに空きマスがないため、「{ $text }」を空きマスとして読みました
which-board = どの盤面ですか？
