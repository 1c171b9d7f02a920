sprint = السباق
sprint-number = رقم { $number }
link-no-sprint = لا يوجد سباق «{ $text }». رقم التوليد عدد صحيح من 19 رقمًا على الأكثر.
boards = اللوحات
board-count = { $count ->
    [one] لوحة واحدة
    [two] لوحتان
    [few] { $count } لوحات
   *[other] { $count } لوحة
}
sprint-spare = الرصيد
today = اليوم
sprint-fresh = جديد
sprint-no-clock = بلا وقت
sprint-caption = حُلّ ما استطعت في ثلاث دقائق من حركتك الأولى.
sprint-untimed-caption = رصيدك 20 حركة، وكل حركة فوق الأمثل تنقصه واحدة.
sprint-help = الحل بالعدد الأمثل يعيد إليك 3 ثوانٍ، وكل حل متتالٍ يزيدها 3 حتى 12. الحركات المتراجَع عنها تُحسب أيضًا. لوحات اليوم واحدة للجميع، ومحاولتك الأولى هي التي تُشارَك.
sprint-first-try = تُشارَك محاولتك الأولى اليوم: { board-count }.
paused = متوقف مؤقتًا
sprint-standing = اليوم { $count } · الأفضل { $best }
seconds-won = ‎+{ $count } ث
seconds-lost = ‎−{ $count } ث
said-next-board = اللوحة { $number }، الأمثل { $par }.
said-ten-seconds = بقيت عشر ثوانٍ.
sprint-time-up = انتهى الوقت!
sprint-purse-empty = نفد الرصيد!
sprint-all-done = نهاية الطريق!
sprint-again = مرة أخرى
share-first-try = شارك الأولى
sprint-replay = الحركات والأمثل والوقت. اختر لوحة لتلعبها مع التلميحات.
sprint-round = اللوحة { $number }، { $is-done ->
    [yes] محلولة
   *[no] غير محلولة
}: { move-count }، الأمثل { $par }، { $time }
sprint-shared = { board-count }، { move-count }، { $is-timed ->
    [yes] ضد الوقت
   *[no] بلا وقت
}
