making = جارٍ إعداد اللغز…
loading = جارٍ التحميل…
not-loaded = لم يتم التحميل
part-failed = تعذّر تنزيل جزء من اللعبة. تحقّق من اتصالك.
bank-failed = تعذّر جلب الألغاز المتقدّمة. تحقّق من اتصالك.
said-making = جارٍ إعداد اللغز.
read-the-lot = اقرأ الساحة
read-reach = اقرأ مدى الحركة
read-exit = اقرأ الطريق إلى المخرج
read-row = اقرأ الصف { $row }
read-column = اقرأ العمود { $column }
said-row = الصف { $row }، من اليسار:
said-column = العمود { $column }، من الأعلى:
said-way-out = من السيارة الحمراء إلى المخرج:
said-item = { $name }.
said-empty = فارغة: { $cells }.
said-room = { direction-name }، الخانات الفارغة: { $cells }.
the-exit = المخرج
the-kerb = الرصيف
a-planter = حوض زرع
classic-key-lines = لقارئ الشاشة: ذلك الصف، ومع Shift ذلك العمود
classic-key-ways = لقارئ الشاشة: الطريق إلى المخرج؛ مدى حركة المركبة
first-caption = حرّك السيارات والشاحنات لتخرج السيارة الحمراء.
said-slid = { $slide }، وهي الآن في { $place }.
only-moves = { $axis ->
    [across] { FORM($vehicle, "definite") } تتحرك يمينًا ويسارًا فقط.
   *[down] { FORM($vehicle, "definite") } تتحرك للأعلى وللأسفل فقط.
}
blocked-by-vehicle = { FORM($vehicle, "definite") } تسدّ طريقها { FORM($other, "definite") }، في { $place }.
blocked-by-planter = { FORM($vehicle, "definite") } يسدّ طريقها حوض زرع.
blocked-by-kerb = { FORM($vehicle, "definite") } يسدّ طريقها الرصيف.
no-way-out = لا مخرج
unsolvable-caption = هذه اللوحة لا حل لها.
unsolvable = هذه اللوحة لا حل لها: ما من سلسلة حركات توصل السيارة الحمراء إلى المخرج.
already-solved-title = محلولة أصلًا
already-solved = تبدأ هذه اللوحة والسيارة الحمراء عند المخرج، فعددها الأمثل 0.
classic-debug = { $positions ->
    [one] وضعية واحدة
    [two] وضعيتان
    [few] { $positions } وضعيات
   *[other] { $positions } وضعية
} · { -vehicle-count } · { $planters ->
    [one] حوض واحد
    [two] حوضان
    [few] { $planters } أحواض
    [many] { $planters } حوضًا
   *[other] { $planters } حوض
} · المتبقي { $text }

this-puzzle = هذا اللغز

classic-help-picture = شاحنة تعترض السيارة الحمراء تتحرك للأسفل، ثم تنطلق السيارة الحمراء يمينًا إلى المخرج.
classic-help-drag = <b>اسحب</b> السيارات والشاحنات للأمام أو للخلف.
classic-help-tap = أو <b>انقر</b> إحداها، ثم انقر المكان الذي تريده في مسارها.
classic-help-exit = أوصل <b>السيارة الحمراء</b> إلى المخرج.
classic-help-par = كل سحبة حركة واحدة مهما طالت. <b>الأمثل</b> هو أقل عدد ممكن من الحركات: حقّقه لتنال ثلاث نجوم. التراجع لا يُحسب عليك. والنجوم التي تنالها بالتلميحات تكون مفرّغة.
classic-help-techniques = ستة أساليب، لكل منها درس
classic-key-choose = اختيار مركبة
classic-key-choose-too = للاختيار أيضًا
classic-key-slide = تحريكها
classic-key-history = تراجع، إعادة، من جديد
classic-key-hint = تلميح: الهدف، ثم الطريقة، ثم الحركة
classic-key-levels = المرحلة التالية، كل المراحل
classic-key-mute = كتم الصوت، مساعدة
