settings = الإعدادات
language = اللغة
language-name = العربية
language-automatic = لغة المتصفح
language-note = الترجمات من إعداد نموذج لغوي، ولم يراجعها أحد من أهل اللغة.
language-failed = تعذّر تنزيل هذه اللغة. تحقّق من اتصالك.
setting-sound = الصوت
setting-haptics = الاهتزاز
silent-switch = لا صوت؟ الوضع الصامت يكتم اللعبة أيضًا.
setting-timer = عرض المؤقت
setting-moves-left = عرض الحركات المتبقية (يُعدّ مساعدة)
progress = التقدّم

trouble-not-saving = تقدّمك لا يُحفظ: مساحة تخزين هذا المتصفح محظورة أو ممتلئة. يمكنك متابعة اللعب، والتصدير من الإعدادات.
not-saved-yet = لم يتم الحفظ بعد، وسيضيع هذا إن غادرت الآن.
trouble-damaged = تلف جزء من بياناتك المحفوظة. استعدنا ما أمكنت قراءته، واحتفظنا بالأصل جانبًا.
trouble-newer = بياناتك المحفوظة من إصدار أحدث من Gridlock، لذا تُركت كما هي ولن تُحفظ هذه الزيارة. للتحديث، أعد تحميل الصفحة وأنت متصل.

storage-week = يمحو هذا المتصفح تقدّمك في الموقع بعد سبعة أيام من التصفح دون زيارته. تثبيت اللعبة يمنع ذلك، ويمكنك تصدير نسخة من الإعدادات.
frame-forgets = داخل موقع آخر، ينسى Safari تقدّمك عند إغلاقه.
own-tab = افتح في تبويب

offline-ready = اللعبة جاهزة للعمل دون اتصال.
offline-not-yet = اللعبة غير جاهزة بعد للعمل دون اتصال. ابقَ متصلًا قليلًا.
offline-impossible = اللعب دون اتصال غير متاح هنا، فهو يتطلب HTTPS خارج التصفح الخاص.

erase-progress = محو التقدّم
erase-title = هل تريد محو كل شيء؟
erase-warning = ستُمحى من هذا المتصفح نجومك وسلاسلك وجولاتك غير المكتملة وقائمة «ألغازي» ومسوداتك. لا يمكن التراجع عن ذلك بعد إغلاق الصفحة، فصدّرها أولًا إن كنت مترددًا.
erase = محو
erased = تم محو التقدّم.
restore = تراجع عن المحو
restored = تمت استعادة التقدّم.

transfer = تصدير أو استيراد
transfer-why = تقدّمك محفوظ في هذا المتصفح وحده. احتفظ بنسخة منه، أو انقله إلى جهاز آخر أو إلى تطبيق الشاشة الرئيسية.
export-file = صدّر ملفًا
export-code = انسخ رمزًا
file-not-saved = لا يمكن حفظ ملف هنا. استخدم رمزًا أو رابطًا.
file-shared = تمت مشاركة { $name }.
file-downloading = أُرسل { $name } إلى التنزيلات.
import-field = الرمز المراد استيراده
import-file = استورد ملفًا
import-code = استورد الرمز
import-only-adds = الاستيراد لا يُنقص أي نتيجة. وإن وُجدت نسختان من جولة غير مكتملة، اعتُمدت الأحدث.
-games-oblique = { $games ->
    [one] جولة واحدة غير مكتملة
    [two] جولتين غير مكتملتين
    [few] { $games } جولات غير مكتملة
   *[other] { $games } جولة غير مكتملة
}
imported = تم استيراد { $results ->
    [one] نتيجة واحدة جديدة أو أفضل
    [two] نتيجتين جديدتين أو أفضل
    [few] { $results } نتائج جديدة أو أفضل
   *[other] { $results } نتيجة جديدة أو أفضل
}، و{ $puzzles ->
    [one] لغز واحد
    [two] لغزين
    [few] { $puzzles } ألغاز
    [many] { $puzzles } لغزًا
   *[other] { $puzzles } لغز
}، و{ -games-oblique }.
imported-nothing = تم الاستيراد. كل ما فيه كان موجودًا هنا.
import-no-room = سعة «ألغازي» { $most }، فلم يبقَ مكان لإضافة { $puzzles ->
    [one] لغز آخر
    [two] لغزين آخرين
    [few] { $puzzles } ألغاز أخرى
    [many] { $puzzles } لغزًا آخر
   *[other] { $puzzles } لغز آخر
}.
import-left-out = تم استبعاد { -games-oblique }، للإبقاء على الجولات الموجودة هنا.
imported-deals = أُضيف إلى التدريب { $count ->
    [one] لغز واحد
    [two] لغزان
    [few] { $count } ألغاز
    [many] { $count } لغزًا
   *[other] { $count } لغز
}.
imported-drafts = في «ألغازي» { $count ->
    [one] مسودة واحدة
    [two] مسودتان
    [few] { $count } مسودات
   *[other] { $count } مسودة
}.
import-too-large = لم يُستورد شيء، لأن الحجم يتجاوز 4 ميغابايت، ولا يبلغ أي تصدير هذا الحجم.
import-empty = لم يُستورد شيء، لأن المحتوى فارغ.
import-not-progress = لم يُستورد شيء، لأن هذا ليس ملفًا أو رمزًا لتقدّم في Gridlock.
import-newer = لم يُستورد شيء، لأن المحتوى من إصدار أحدث من Gridlock: للتحديث، أعد تحميل الصفحة وأنت متصل.
import-incomplete = لم يُستورد شيء، لأن المحتوى ناقص أو مشوّه: انسخه كاملًا مرة أخرى.
import-damaged = لم يُستورد شيء، لأن السطر { $number } تالف.
theme = المظهر
theme-night = الليل
theme-day = النهار
theme-device = حسب الجهاز
players = اللاعبون
player-add = إضافة لاعب
player-number = اللاعب { $number }
player-edit = تعديل { $name }
player-removed = تمت إزالة { $name }
player-name-taken = هذا الاسم للاعب آخر.
players-note = يمكن أن يلعب هنا حتى ثمانية، لكلٍّ نجومه وسلسلته وألغازه. بدّل اللاعب من أعلى القائمة.
now-playing = يلعب الآن: { $name }
whose-progress = هذا يخص { $name } فقط.
import-as-new = استيراد إلى لاعب جديد
erase-type-name = للتأكيد، اكتب ذلك الاسم
erase-class = سيُمحى «{ class }» أيضًا.
imported-notes = استُورد ما فيه من سباقات أو تحديات أو حزم أو فصل.
