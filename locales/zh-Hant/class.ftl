hand-in = 提交
hand-in-note = 將生成一個發給老師的連結，內含你的名字和每道題的首次解答。之後可以再次提交。
hand-in-no-name = 請輸入名字，好讓老師知道是誰的作業。
hand-in-shortened = 最長的幾次解答只發送總數，不含具體步驟。
class = 我的班級
class-note = 在一張表中檢視學生提交的結果
class-how = 製作題包，把連結或二維碼發給全班。學生做完後在題目列表中選擇「提交」，把連結發給你。將這些連結新增到「我的班級」即可檢視大家的成績。除非有人傳送，任何內容都不會離開裝置。
class-add = 新增連結
class-field = 貼上任意數量的學生連結，帶上前後的訊息也可以
class-no-links = 這裡沒有通過「提交」生成的連結。
class-read = 已讀取連結：{ $count }。
class-damaged = 因不完整或損壞而略過：{ $count }。
class-count = 學生：{ $count }
class-solved = 已解開
class-replayed = 步驟已核實
seconds = 秒
save-csv = CSV
class-watch = 再看一遍
class-work =
    { $is-done ->
        [yes] 已解開。
       *[no] 未解開。
    }共 { $moves } 步，用時 { $time }，{ $text }。
class-key = 每格顯示總步數和用時。燈泡表示用過幫助，叉號表示未解開。選擇一格可觀看解答。步驟經過重放核實；用時和幫助以學生髮送的為準。
class-unproved = 帶 * 的解答沒有可重放的步驟。
