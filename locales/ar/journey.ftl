chapter = الفصل { $number }
place-name = { $number ->
    [2] بركة المتزلجين
    [3] رأس المنارة
    [4] مخيم السمر
    [5] الواحة
    [6] مزرعة الطاحونة
    [7] مرتفعات المروحية
    [8] سوق الفوانيس
    [9] رصيف الملاهي
    [10] بحيرة القمر
    [11] الاستراحة الأخيرة
    [12] المتاهة الخضراء
    [13] ملعب الأضواء
    [14] أكواخ الجليد
    [15] خليج الحطام
    [16] حلقة الصخور
    [17] فوهة الطبق الطائر
    [18] مرج المناطيد
    [19] القبة الزجاجية
    [20] القمة
   *[1] ميدان النافورة
}
journey-standing = حللت { $count } من { $total } · { -star-count }
next-stop = المحطة التالية
win-boss = هزمت الزعيم
win-rank = أكملت رتبة «{ $name }»
next-rank = رتبتك الجديدة: { $name }
journey-end = نهاية الطريق، ورصيدك من النجوم { $count } من { $total }

garage = المرآب
new-hero = جديد في مرآبك
garage-stars = لديك { -star-count } من كل الأنماط معًا.
garage-next = تُفتح السيارة التالية بعد { $stars ->
    [one] نجمة واحدة أخرى
    [two] نجمتين أخريين
    [few] { $stars } نجوم أخرى
   *[other] { $stars } نجمة أخرى
}.
garage-full = كل السيارات صارت لك.
hero-name = { $hero ->
    [ladybird] الدعسوقة
    [squad] سيارة الدورية
    [rally] سيارة الرالي
    [fire] قائد الإطفاء
    [hot-rod] هوت رود
    [racer] سيارة السباق
    [rocket] الصاروخ
   *[coupe] كوبيه
}
garage-locked = { $name }: ينقصك { -star-count }، من أي نمط.
cars = سيارات
journey-stretch = من { $first } إلى { $last }: { $text }
