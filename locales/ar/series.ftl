level = المرحلة { $level }
campaign = الرحلة
campaign-range = مراحل الرحلة مرقّمة من 1 إلى { $last }.
campaign-locked = تُفتح المرحلة { $level } عندما تحلّ إحدى المراحل الثلاث التي قبلها.
rank-1 = مبتدئ
rank-2 = سائق هاوٍ
rank-3 = سائق توصيل
rank-4 = سائق أجرة
rank-5 = أسطورة
boss-caption = أصعب زحام في هذه المراحل العشر.
planters = أحواض الزرع
planters-caption = لا تتحرك أبدًا، فاحسب حسابها.
junior = الصغار
junior-range = مراحل الصغار مرقّمة من 1 إلى { $last }.
endless = بلا نهاية
endless-range = مراحل «بلا نهاية» مرقّمة من 1 إلى { $last }.
bus-jam = Bus Jam
bus-range = مراحل Bus Jam مرقّمة من 1 إلى { $last }.

quick-play = لعبة سريعة
quick-1 = دقيقة واحدة
quick-2 = سهل
quick-3 = متوسط
quick-4 = صعب
quick-5 = صعب جدًّا

puzzle = لغز
custom = مخصّص
my-puzzles = ألغازي
board-number = اللوحة { $number }
board-total = من { $last }

daily = اليومي
daily-button = اليومي
tiers = ألغاز اليوم
tier-name = { $tier ->
    [mini] المصغّر
    [expert] المتقدّم
   *[daily] اليومي
}
tier-solved = تم حل اللغز { tier-name }.
friend = صديقك
to-beat = تغلّب على { $count }
win-against = { $contest ->
    [ahead] تفوّقت على نتيجة صديقك: { move-count }.
    [level] عادلت نتيجة صديقك: { move-count }.
   *[behind] حلّه صديقك في { -moves-oblique }.
}
practice = تمرين
practice-caption = لا يُضاف اللغز اليومي إلى السلسلة إلا إن لعبته في يومه.
streak = السلسلة: { $days ->
    [one] يوم واحد
    [two] يومان
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
}. الأطول: { $best }.
daily-share-title = لغز Gridlock { tier-name } { $date }
daily-share-result = { $text } { move-count }، { $help ->
    [unaided] بلا مساعدة، { $time }
    [earlier] بلا مساعدة بعد محاولة بمساعدة
    [moves-left] مع عرض الحركات المتبقية
    [solution] بالاستعانة بالحل
   *[hints] مع تلميحات
}
daily-share-best = { $text } { move-count } في أفضل محاولة

novelty-taps = هيا اركبوا
novelty-taps-caption = انقر حافلة بلون أول راكب في الطابور.
novelty-stalls = المواقف
novelty-stalls-caption = تنتظر الحافلة حتى تمتلئ. أبقِ موقفًا شاغرًا.
novelty-drags = السحب
novelty-drags-caption = اسحب الحافلة العالقة في أي اتجاه، ولو جانبيًّا.
novelty-line = خطّط مسبقًا
novelty-line-caption = انقر الطابور لترى كل المنتظرين.
novelty-long = حافلات طويلة
novelty-long-caption = تشغل ثلاث خانات وتتسع لستة ركاب.
novelty-planters-caption = الحافلة التي تواجه حوضًا لا بد من سحبها.
novelty-helpers = أدوات مساعدة
novelty-helpers-caption = تعمل الرافعة مرة والموقف الإضافي مرة، ولك نجمتان على الأكثر.
novelty-garages = المرائب
novelty-garages-caption = أخلِ المدخل لتخرج الحافلة التالية.
novelty-shapes = ساحات غريبة
novelty-shapes-caption = تعبر الحافلات حافة الساحة، لكن لا تتوقف عليها.
novelty-turned = ساحة مائلة
novelty-turned-caption = دارت الساحة، والقواعد كما هي.
novelty-four-stalls = أربعة مواقف
novelty-four-stalls-caption = تنقص المواقف واحدًا من الآن.
novelty-three-stalls = ثلاثة مواقف
novelty-three-stalls-caption = لكل نقرة حسابها.
