sprint = 衝刺
sprint-number = 第 { $number } 號
link-no-sprint = 沒有「{ $text }」這場衝刺。種子是最多 19 位數的非負整數。
boards = 題數
board-count = { $count } 題
sprint-spare = 備用
today = 今日
sprint-fresh = 新題
sprint-no-clock = 不計時
sprint-caption = 從第一步起計時三分鐘，盡量多解幾題。
sprint-untimed-caption = 你有 20 步備用步數，每比最少步數多走一步就扣一步。
sprint-help = 以最少步數過關可贏回 3 秒，每連續一次再多 3 秒，最多 12 秒。復原掉的步數也照算。今日的題目大家都一樣，分享的是第一次的成績。
sprint-first-try = 分享的是今天第一次的成績：{ board-count }。
paused = 已暫停
sprint-standing = 今日 { $count } · 紀錄 { $best }
seconds-won = +{ $count } 秒
seconds-lost = −{ $count } 秒
said-next-board = 第 { $number } 題，最少 { $par } 步。
said-ten-seconds = 還剩十秒。
sprint-time-up = 時間到！
sprint-purse-empty = 備用步數用完了！
sprint-all-done = 到終點了！
sprint-again = 再玩一次
share-first-try = 分享首次成績
sprint-replay = 步數、最少步數和時間。點一題，可以帶提示重玩。
sprint-round = 第 { $number } 題，{ $is-done ->
    [yes] 已解
   *[no] 未解
}：{ move-count }，最少 { $par } 步，{ $time }
sprint-shared = { board-count }，{ move-count }，{ $is-timed ->
    [yes] 計時
   *[no] 不計時
}
