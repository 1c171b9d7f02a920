target = الهدف
left = المتبقي
best = رقمك
time = الوقت
reset = من جديد
hint = تلميح
result = النتيجة
helped-caption = نجوم هذه المحاولة ستكون مفرّغة.
start-clean = حاول بنفسك
tally = { move-count }.
said-new-attempt = محاولة جديدة.
said-reset = عدت إلى البداية.
said-undone = تم التراجع.
said-redone = تمت الإعادة.
said-rewound = تم الرجوع.
hint-working = جارٍ إعداد تلميح…
working = جارٍ التفكير…
said-hint = تلميح: { $text }
legend-choose = اختيار
legend-slide = تحريك
legend-send = وضع، إرسال
legend-history = تراجع، إعادة، من جديد، تلميح

said-solved = تم الحل في { -moves-oblique }، { $is-target ->
    [yes] والهدف
   *[no] والأمثل
} { $par }. { -star-count }.
win-title = { $stars ->
    [3] حل مثالي
    [2] قيادة بارعة
   *[1] خرجت من الزحام
}
win-legend = أنت أسطورة
win-title-helped = حللناه معًا
win-stars = { $is-helped ->
    [yes] { $stars } من 3 نجوم، بمساعدة
   *[no] { $stars } من 3 نجوم
}
win-hollow = حُلّه بنفسك لتمتلئ النجوم.
said-helped = بمساعدة.
win-unaided = بلا مساعدة
win-after-help = بلا مساعدة، بعد محاولة بمساعدة
win-helped = بمساعدة
win-new-best = رقم قياسي جديد
win-capped = مع أداة مساعدة لك نجمتان على الأكثر.
win-for-three = لثلاث نجوم، حُلّه في { -moves-oblique }.
win-for-two = لنجمتين، حُلّه في { -moves-oblique } أو أقل.
share-first = شارك أول حل
review = مراجعة
retry = حاول ثانيةً
next = التالي
cheer = أحسنت!
cheer-shorter = أتجد طريقًا أقصر؟
