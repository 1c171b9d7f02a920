### Settings, and the player's progress.

settings = 設定
language = 言語
language-name = 日本語
language-automatic = ブラウザーに合わせる
language-note = 翻訳は言語モデルによるもので、母語話者の確認は受けていません。
language-failed = その言語を取得できませんでした。接続を確認してください。
setting-sound = サウンド
setting-haptics = 振動
silent-switch = 音が出ないときは、消音モードを確認してください。
setting-timer = タイマーを表示
setting-moves-left = 残り手数を表示（手助け扱い）
progress = セーブデータ

trouble-not-saving = ブラウザーの保存領域が使えないか、いっぱいのため、セーブできていません。プレイは続けられ、設定からデータを書き出せます。
not-saved-yet = まだ保存されていないため、今ページを離れると失われます。
trouble-damaged = セーブデータの一部が壊れていました。読み取れた分は復元し、元のデータは別に残してあります。
trouble-newer = セーブデータが新しいバージョンのGridlockのものなので、そのまま残し、今回のプレイは保存しません。オンラインで再読み込みして更新してください。

storage-week = このブラウザーは、サイトを開かないまま7日間使うと、そのセーブデータを消去します。ゲームをインストールすると防げます。設定からコピーを書き出すこともできます。
frame-forgets = ほかのサイトの中では、Safariを閉じるとセーブデータが消えます。
own-tab = タブで開く

offline-ready = オフラインで遊べます。
offline-not-yet = オフラインで遊ぶ準備がまだできていません。しばらく接続したままにしてください。
offline-impossible = ここではオフラインで遊べません。プライベートウィンドウ以外で、HTTPSで開く必要があります。

## Erasing

erase-progress = セーブデータを消去
erase-title = すべて消去しますか？
erase-warning = 星、連続記録、途中のゲーム、マイパズル、下書きがこのブラウザーから消えます。ページを閉じると元に戻せないので、心配なら先に書き出してください。
erase = 消去
erased = セーブデータを消去しました。
restore = 消去を取り消す
restored = セーブデータを元に戻しました。

## Export and import

transfer = 書き出し・読み込み
transfer-why = セーブデータはこのブラウザーの中だけにあります。コピーを残したり、別の端末やホーム画面のアプリに移したりできます。
export-file = ファイルに保存
export-code = コードをコピー
file-not-saved = ここではファイルを保存できません。コードかリンクを使ってください。
file-shared = { $name }を共有しました。
file-downloading = { $name }をダウンロードに送りました。
import-field = 読み込むコード
import-file = ファイル読込
import-code = コード読込
import-only-adds = 読み込みで成績が下がることはありません。途中のゲームが重複するときは、新しいほうを残します。
imported = 新規または更新された成績{ $results }件、問題{ $puzzles }問、途中のゲーム{ $games }件を読み込みました。
imported-nothing = 読み込みました。内容はすべて、すでにここにあるものでした。
import-no-room = マイパズルは{ $most }問までのため、残りの{ $puzzles }問は入りませんでした。
import-left-out = ここにあるゲームを残すため、途中のゲーム{ $games }件は読み込みませんでした。
imported-deals = トレーニングに{ $count }問を追加しました。
imported-drafts = 下書き{ $count }件はマイパズルにあります。
import-too-large = 4 MBを超えているため、何も読み込みませんでした。書き出したデータがこの大きさになることはありません。
import-empty = 中身が空のため、何も読み込みませんでした。
import-not-progress = Gridlockのセーブデータのファイルやコードではないため、何も読み込みませんでした。
import-newer = 新しいバージョンのGridlockのデータのため、何も読み込みませんでした。オンラインで再読み込みして更新してください。
import-incomplete = 途中で切れているか文字化けしているため、何も読み込みませんでした。もう一度全体をコピーしてください。
import-damaged = { $number }行目が壊れているため、何も読み込みませんでした。
theme = 外観
theme-night = 夜
theme-day = 昼
theme-device = 端末に合わせる
players = プレイヤー
player-add = プレイヤーを追加
player-number = プレイヤー{ $number }
player-edit = { $name }を変更
player-removed = 削除済み：{ $name }
player-name-taken = その名前はほかのプレイヤーが使っています。
players-note = 8人まで遊べます。星、連続記録、問題は一人ずつ別です。メニューの上で切り替えます。
now-playing = プレイ中：{ $name }
whose-progress = 対象は{ $name }だけです。
import-as-new = 新しいプレイヤーとして読み込む
erase-type-name = 確認のため、その名前を入力してください
erase-class = 「{ class }」も消えます。
imported-notes = スプリント、挑戦状、パック、またはクラスを読み込みました。
