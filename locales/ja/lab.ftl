### The lab.

how-it-works = しくみ
explanation = 解説
explanation-par = <b>「最短」は本当の最小手数です。</b>開始から1手で行ける局面、2手で行ける局面と、順にすべて調べます。赤い車が初めて外に出た段階の手数が最短です。もっと短い手順があれば、その前の段階で必ず見つかるからです。
explanation-hints = <b>ヒントはどの局面でも使えます。</b>どの手も元に戻せるので、同じ探索を出口から逆向きに広げられます。すると各局面の残り手数がわかります。それを1つ減らす手がヒントです。
explanation-levels = <b>レベルは設計せず、探して見つけます。</b>生成プログラムは車を1台ずつ入れ替え、最も遠い局面がさらに遠くなる入れ替えを主に残します。最後に、なくても同じコマを取り除きます。
watch-maze = 迷路を見る
watch-solvers = ソルバーを見る
lab-help-keys = <kbd>Enter</kbd>で再生と一時停止、<kbd>R</kbd>で最初から再生します。

step = コマ送り
speed = 速度
speed-factor = { $count }倍
skip-label = 最後までスキップ
replay = 再実行
replay-label = ソルバーを再実行
breadth-first = 幅優先
explored = 探索数
route = 経路

## The maze

maze = 迷路
maze-label = 左上から右下へ進む、25列15行の迷路
maze-help = カーソルが迷路を掘り進み、行き止まりでは引き返します。次に、探索がスタートからゴールに着くまで広がります。<b>A*</b>は、ゴールに近そうな場所から調べます。
a-star = A*
recarve = 掘り直す
new-maze = 別の迷路
maze-phase = 段階
maze-carving = 作成中
maze-searching = 探索中
maze-solved = 完了
maze-path = 経路
maze-key = 凡例
maze-start = スタート
maze-goal = ゴール
maze-carved = 通路
maze-searched = 探索済み
maze-carving-caption = カーソルがランダムに壁を開け、行き止まりでは引き返します。
maze-even-caption = 探索は均等に広がるので、最初に見つかる経路が最短です。
maze-guided-caption = A*は、ゴールに近そうな場所から調べます。
maze-total = { $name }は{ $cells }マスを調べました。

## The solvers

solvers = ソルバー
solvers-label = 探索中の盤面と、探索のマップ
solvers-help = 3つの探索が同じ盤面で競争します。<b>幅優先</b>は、開始からの手数ごとに局面をマップに並べます。マップのタップや矢印キーで、各局面を見られます。<b>バックトラック</b>は1つの手順を深く進み、行き詰まると手を戻します。<b>有望手優先</b>（ヒューリスティック）も同じですが、選んだ<b>ルール</b>に従って有望な手から試します。<b>経路</b>は、見つかった手順を再生します。
backtrack = バックトラック
heuristic = 有望手優先
deepest = 最深
race-par = 最短 { $text }
race-none = なし
race-running = …
rules = ルール
rules-label = ルールを選ぶ
route-label = 経路：解答を再生
map-layers = 開始からの手数 →
map-stack = スタックの深さ（赤は後戻り）→
race-playback = { $last }手中{ $number }手目を再生しています。
race-position = 局面{ $number }は、開始から{ move-count }の位置です。
race-shortest = { move-count }で出る手順を見つけました。これより短い手順はありません。
race-first = { move-count }で出る手順を見つけました。最初に見つかった手順です。
race-trying = 手を試しています。深さは{ move-count }です。
race-dead-end = 行き止まりなので1手戻します。深さは{ move-count }です。
race-unsolvable = すべての局面を試しました。この盤面は解けません。
rules-title = 先に試す手
rule-red-right = 1. 赤い車を右へ
rule-others-left = 2. ほかの車を左へ
rule-clear-exit = 3. 出口の行をふさぐ車（トラックは下へ）
rules-note = 変更すると、探索を最初からやり直します。
