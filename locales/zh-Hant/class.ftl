hand-in = 繳交
hand-in-note = 這會產生一個連結讓你傳給老師，內含你的名字和每一題第一次的解法。之後還可以再繳交。
hand-in-no-name = 請輸入名字，老師才知道是誰的作業。
hand-in-shortened = 最長的幾個解法只會傳送總數，不含走法。
class = 我的班級
class-note = 用一張表查看學生繳交的成果
class-how = 製作題包，把連結或 QR 碼傳給全班。學生玩完後，在題目清單中選擇「繳交」，再把連結傳給你。把這些連結加入「我的班級」，就能看到大家的成績。除非有人傳送，否則任何資料都不會離開裝置。
class-add = 加入連結
class-field = 貼上學生的連結，數量不限，夾帶前後的訊息也沒關係
class-no-links = 這裡沒有由「繳交」產生的連結。
class-read = 已讀取連結：{ $count }。
class-damaged = 因不完整或損毀而略過：{ $count }。
class-count = 學生：{ $count }
class-solved = 已解開
class-replayed = 走法已驗證
seconds = 秒
save-csv = CSV
class-watch = 再看一遍
class-work =
    { $is-done ->
        [yes] 已解開。
       *[no] 未解開。
    }共 { $moves } 步，時間 { $time }，{ $text }。
class-key = 每格顯示總步數和時間。燈泡表示用過輔助，打叉表示未解開。走法經過重播驗證；時間和輔助則以學生傳來的為準。
class-unproved = 標有 * 的解法沒有附上走法，例如太長或在題包之外解開的。
class-hardest = 最難
hand-in-paste = 現在把它貼到給老師的訊息裡。
class-challenges = 來自「{ share }」而非「{ hand-in }」，已略過：{ $text }。
class-choose = 選一格即可觀看解法。
