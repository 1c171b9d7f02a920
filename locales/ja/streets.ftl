side-streets = わき道
side-street = わき道
street-range = わき道のレベルは1から{ $last }までです。
street-ambulance = 救急車
street-ice = うすい氷
street-turntable = ターンテーブル
street-barrier = 遮断機
street-tunnel = トンネル
street-bales = 干し草
street-pairs = 交差点
street-done = 「{ $name }」制覇
next-street = 次のわき道：{ $name }

two-rules = ルールは2つ
rule-line = { $rule ->
    [ambulance] 救急車も、専用の門から外に出します。
    [ice] 通れますが、上には止まれません。
    [turntable] 車を乗せて、ハンドルを回します。
    [barrier] プレートに車が乗っている間だけ上がります。
    [tunnel] 片方の端から入ると、反対の端から出ます。
   *[bales] どの車でも押せます。引くことはできません。
}
rule-help = { $rule ->
    [ambulance] 救急車も赤い車も、出口で手を離すと外に出ます。順番は自由です。
    [ice] 氷の上で手を離すと、車は固い地面まですべります。
    [turntable] 時計回りに4分の1回転させると1手です。何も乗っていないときや、車がはみ出しているときは回りません。Tキーでも回せます。
    [barrier] 下に車がいる間は閉まりません。
    [tunnel] 途中で止まることもできます。画面の端で指を止めると、トンネルが車を引きこみます。
   *[bales] 転がる先に空きマスが必要で、2つ同時には押せません。クリアできなくなったら、お知らせします。
}
dead-end-title = 行き止まり
dead-end = ここからはクリアできません。
go-back = 戻る

ambulance-name = 救急車
ambulance-gate = 救急車の門
has-left = { $vehicle }は外に出ました。
thin-ice = うすい氷
the-turntable = ターンテーブル
turntable-handle = ターンテーブルのハンドル
turn-it = ターンテーブルを回す
turntable-covers = ターンテーブルは{ $place }から{ $other }までです。
turntable-empty = 何も乗っていないと回りません。
turntable-jammed = { $vehicle }がはみ出していて回りません。
the-plate = プレート
the-barrier = { $is-clear ->
    [yes] 開いた遮断機
   *[no] 閉じた遮断機
}
tunnel-joins = トンネルが{ $place }と{ $other }をつないでいます。
span-astride = { $place }からトンネルを抜けて{ $other }
a-bale = 干し草
toy-at = { $name }：{ $place }。
blocked-by-toy = { $vehicle }は{ $name }に道をふさがれています。

deed-name = { $kind ->
    [leave] 門から出る
    [cross] 氷をわたる
    [board] テーブルに乗る
    [clear] テーブルからどく
    [turn] テーブルで回る
    [hold] プレートを押さえる
    [pass] 遮断機を通る
    [tunnel] トンネルを通る
   *[push] 干し草を押す
}
goal-of-deed = { $is-forced ->
    [yes] { $vehicle }が{ $deed }必要があります。
   *[no] { $vehicle }が{ $deed }のがおすすめです。
}
goal-of-deed-name = { $vehicle }が{ $deed }
for-deed = { $deed }ためです。
hint-turn = 回す
