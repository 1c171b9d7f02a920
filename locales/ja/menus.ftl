### The menu, and the dialogs that it leads to.

continue = 続きから
unfinished = 途中のゲーム
create = 作成
editor-note = 自分だけの問題を作れます
edit-this = この問題を編集
my-puzzles-note = 作った問題や保存した問題
open-note = ファイル、リンク、貼り付けたテキストから
solvers-on-this = この問題をソルバーで解く
about-moves = 約{ move-count }
standing-of-all = { $count }/{ $total }クリア
daily-standing = { $is-done ->
    [yes] クリア済み
   *[no] 今日の新着
}
daily-standing-streak = { daily-standing } · { $days }日連続

## Levels

series = シリーズ
tab-solved = クリア済み
levels-key = 金色はボス、盾は自力クリア、白抜きの星は手助けありのクリアです。
stars = 星
level-label = { $is-boss ->
    [yes] レベル{ $level }、ボス
   *[no] レベル{ $level }
}
tile-locked = { $name }、ロック中
tile-noted = { $name }。{ $text }
tile-solved = { $is-unaided ->
    [yes] { $name }、{ -star-count }、自力
   *[no] { $name }、{ -star-count }
}
stars-won = { -star-count }
stars-with-help = { $count ->
    [0] { -star-count }（手助けあり）
   *[other] { -star-count }（自力は{ $count }個）
}
jump-title = レベルを指定
jump-range = レベル（1〜{ $total }）
go = 移動

## The calendar

current-streak = 連続日数
best-streak = 最長記録
earlier-month = 前の月
later-month = 次の月
calendar-rule = 月曜日はやさしく、日曜日に向けて難しくなります。3問のどれかをその日のうちに解けば、連続記録が続きます。点はクリアした問題の印です。
share-day = { $date }の結果を共有
share-result = 結果を共有
play-today = 今日の問題

## Statistics

statistics = 成績
statistics-label = あなたの成績
statistics-solved = クリア
statistics-solved-of = { $count }/{ $total }
statistics-other = その他の盤面
statistics-perfect = 星3個
statistics-with-help = +{ $count } 手助けあり
statistics-best-time = 最速
over-par-title = 最短との差が大きいレベル
over-par-figures = { move-count }（最短{ $par }手）
over-par = +{ $over }手

## My puzzles

library-empty = 作った問題や保存した問題がここに並びます。
library-unsolved = 未クリア
library-remove = 「{ $name }」を削除
library-removed = 「{ $name }」を削除しました。
library-restore = 戻す：「{ $name }」を復元
drafts = 下書き
draft-present = 編集中
draft-earlier = 以前の下書き{ $number }
keep-title = マイパズルに保存
keep-replace = 「{ $name }」に上書き
keep-both = 両方残す
keep-name = 名前
untitled = 無題
kept = マイパズルに保存しました。
library-full = マイパズルは上限の{ $most }問に達しています。先にどれかを削除してください。

## Installing

install = インストール
install-title = ホーム画面に追加
install-copy = セーブデータのコードをコピーします。ホーム画面のアプリは、保存先がブラウザーとは別になります。
install-share = ブラウザーのバー、またはその<b>⋯</b>の中にある<b>共有</b> <svg><use href="#i-share"/></svg> をタップします。次に<b>ホーム画面に追加</b>をタップします。
install-paste = アプリで<b>設定</b>の<b>書き出し・読み込み</b>を開き、コードを貼り付けます。
install-copy-button = コードをコピー
statistics-none = 問題を解くと、ここから道のりが始まります。
statistics-days = 直近{ $total }日のうち{ $count }日プレイ
statistics-sprint = 1回の最多クリア数
more = その他
