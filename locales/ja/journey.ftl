### The places that the levels lead through, and the cars that stars open.

chapter = 第{ $number }章
place-name = { $number ->
    [2] スケートの池
    [3] 灯台岬
    [4] たき火の広場
    [5] オアシス
    [6] 風車の農場
    [7] ヘリポートの丘
    [8] ちょうちん市場
    [9] 回転木馬の桟橋
    [10] 月の湖
    [11] 最果ての宿
    [12] 生け垣の迷路
    [13] ナイター公園
    [14] イグルー村
    [15] 難破船の入り江
    [16] 巨石の遺跡
    [17] UFOクレーター
    [18] 気球の草原
    [19] ガラスのドーム
    [20] 山頂
   *[1] 噴水広場
}
journey-standing = { $count }/{ $total }クリア · { -star-count }
next-stop = 次の目的地
win-boss = ボス撃破
win-rank = { $name }ランク制覇
next-rank = 新しいランク：{ $name }
journey-end = 旅の終点です。星は{ $total }個中{ $count }個

garage = ガレージ
new-hero = ガレージに新車登場
garage-stars = 全モード合わせて{ -star-count }を集めました。
garage-next = あと{ $stars }個で次の車が手に入ります。
garage-full = すべての車を手に入れました。
hero-name = { $hero ->
    [ladybird] てんとう虫
    [squad] パトカー
    [rally] ラリーカー
    [fire] 消防指揮車
    [hot-rod] ホットロッド
    [racer] レースカー
    [rocket] ロケット
   *[coupe] クーペ
}
garage-locked = { $name }は、どのモードでもあと{ -star-count }で手に入ります。
cars = くるま
journey-stretch = { $first }〜{ $last }：{ $text }
