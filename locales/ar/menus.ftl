continue = متابعة
unfinished = جولات لم تكتمل
create = إنشاء
editor-note = اصنع لغزك بنفسك
edit-this = عدّل هذا اللغز
my-puzzles-note = ما صنعته أو حفظته
open-note = من ملف أو رابط أو نص ملصق
solvers-on-this = حُلّ اللغز بالخوارزميات
about-moves = نحو { -moves-oblique }
standing-of-all = حللت { $count }/{ $total }
daily-standing = { $is-done ->
    [yes] تم الحل
   *[no] جديد اليوم
}
daily-standing-streak = { daily-standing } · سلسلة { $days ->
    [one] يوم واحد
    [two] يومين
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
}

series = الأنماط
tab-solved = تم الحل
levels-key = الذهبي يعني زعيمًا، والدرع حلًّا بلا مساعدة، والنجمة المفرّغة فوزًا بمساعدة.
stars = النجوم
level-label = { $is-boss ->
    [yes] المرحلة { $level }، زعيم
   *[no] المرحلة { $level }
}
tile-locked = { $name }، مقفلة
tile-noted = { $name }. { $text }
tile-solved = { $is-unaided ->
    [yes] { $name }، { -star-count }، بلا مساعدة
   *[no] { $name }، { -star-count }
}
stars-won = { -star-count }
stars-with-help = { $count ->
    [0] { -star-count } بمساعدة
   *[other] { -star-count }، منها { $count } بلا مساعدة
}
jump-title = انتقل إلى مرحلة
jump-range = المرحلة، من 1 إلى { $total }
go = انتقل

current-streak = السلسلة الحالية
best-streak = أطول سلسلة
earlier-month = الشهر السابق
later-month = الشهر التالي
calendar-rule = تبدأ الألغاز سهلة يوم الاثنين وتشتدّ حتى الأحد. أيّ من ألغاز اليوم الثلاثة يحفظ سلسلتك إن لعبته في يومه. والنقاط تبيّن ما حللته.
share-day = شارك { $date }
share-result = شارك النتيجة
play-today = العب لغز اليوم

statistics = الإحصاءات
statistics-label = أرقامك
statistics-solved = المحلولة
statistics-solved-of = { $count }/{ $total }
statistics-other = لوحات أخرى
statistics-perfect = 3 نجوم
statistics-with-help = +{ $count } بمساعدة
statistics-best-time = أفضل وقت
over-par-title = الأبعد عن الأمثل
over-par-figures = { move-count }، والأمثل { $par }
over-par = بزيادة { $over }

library-empty = ستجد هنا الألغاز التي تصنعها أو تحفظها.
library-unsolved = لم يُحلّ
library-remove = إزالة «{ $name }»
library-removed = تمت إزالة «{ $name }».
library-restore = تراجع: استعادة «{ $name }»
drafts = المسودات
draft-present = في المحرر
draft-earlier = مسودة سابقة { $number }
keep-title = حفظ في «ألغازي»
keep-replace = استبدال «{ $name }»
keep-both = احتفظ بكليهما
keep-name = الاسم
untitled = بلا عنوان
kept = حُفظ في «ألغازي».
library-full = بلغت قائمة «ألغازي» حدّها، وهو { $most }. أزِل لغزًا أولًا.

install = تثبيت
install-title = إضافة إلى الشاشة الرئيسية
install-copy = انسخ رمز تقدّمك، فتطبيق الشاشة الرئيسية يبدأ بمساحة تخزين مستقلة.
install-share = انقر <b>مشاركة</b> <svg><use href="#i-share"/></svg> في شريط المتصفح، أو ضمن <b>⋯</b> فيه. ثم انقر <b>إضافة إلى الشاشة الرئيسية</b>.
install-paste = في التطبيق، افتح <b>الإعدادات</b> ثم <b>تصدير أو استيراد</b>، والصق الرمز.
install-copy-button = انسخ رمزي
statistics-none = حُلّ لغزًا ليبدأ طريقك من هنا.
statistics-days = أيام اللعب: { $count } من آخر { $total } يومًا
statistics-sprint = أكثر اللوحات في جولة واحدة
more = المزيد
