### Modern Standard Arabic. Model-translated, and unchecked by native speakers.

# Glossary: par الأمثل, target الهدف, move حركة, hint تلميح, level مرحلة, the player's level مستوى,
# lot ساحة, board لوحة, cell خانة, kerb رصيف, stall موقف, planter حوض زرع, line طابور, garage مرآب,
# helper أداة مساعدة, streak سلسلة, must يجب, should يُستحسن.
#
# Forms for FORM(): "definite" adds the article to vehicle-name, -body-name and bus-name.
# Every vehicle's name is feminine, and the sentences rely on that.
# A count is nominative, unless its term ends in -oblique (accusative and genitive).
# U+200E keeps a sign, a date or a range in left-to-right order.

gridlock = Gridlock
page-title = { $title } · { $subtitle } · { gridlock }
screen-name = { $title } · { $subtitle }

amount = { $count }
unknown = –
count-of-total = { $count } من { $total }
move-count = { $moves ->
    [one] حركة واحدة
    [two] حركتان
    [few] { $moves } حركات
   *[other] { $moves } حركة
}
-moves-oblique = { $moves ->
    [one] حركة واحدة
    [two] حركتين
    [few] { $moves } حركات
   *[other] { $moves } حركة
}
-cells-oblique = { $cells ->
    [one] خانة واحدة
    [two] خانتين
    [few] { $cells } خانات
   *[other] { $cells } خانة
}
-star-count = { $stars ->
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $stars } نجوم
   *[other] { $stars } نجمة
}
-vehicle-count = { $vehicles ->
    [one] مركبة واحدة
    [two] مركبتان
    [few] { $vehicles } مركبات
   *[other] { $vehicles } مركبة
}

-paint-name = { $paint ->
    [orange] برتقالية
    [yellow] صفراء
    [green] خضراء
    [teal] فيروزية
    [blue] زرقاء
    [indigo] نيلية
    [violet] بنفسجية
    [pink] وردية
    [white] بيضاء
    [brown] بنية
    [lime] ليمونية
    [grey] رمادية
   *[red] حمراء
}
vehicle-name = { $form ->
    [definite] { -body-name } ال{ -paint-name }
   *[other] { -body-name } { -paint-name }
}
-body-name = { $form ->
    [definite] { $body ->
        [truck] الشاحنة
        [tanker] الناقلة
        [flatbed] الشاحنة المسطحة
        [van] عربة النقل
        [hatchback] السيارة الصغيرة
        [taxi] سيارة الأجرة
        [pickup] سيارة البيك أب
        [convertible] السيارة المكشوفة
       *[car] السيارة
    }
   *[other] { $body ->
        [truck] شاحنة
        [tanker] ناقلة
        [flatbed] شاحنة مسطحة
        [van] عربة نقل
        [hatchback] سيارة صغيرة
        [taxi] سيارة أجرة
        [pickup] سيارة بيك أب
        [convertible] سيارة مكشوفة
       *[car] سيارة
    }
}
direction-name = { $direction ->
    [left] يسارًا
    [right] يمينًا
    [up] للأعلى
   *[down] للأسفل
}
square = الصف { $row }، العمود { $column }
span-across = الصف { $row }، من العمود { $first } إلى { $last }
span-down = العمود { $column }، من الصف { $first } إلى { $last }
vehicle-at = { $vehicle }، { $place }
slide = { FORM($vehicle, "definite") } { -cells-oblique } { direction-name }
lot-empty = ساحة فارغة
lot-summary = الساحة: 6 صفوف و6 أعمدة، والمخرج على يمين الصف 3.
lot-planter = حوض زرع في { $place }.

menu = القائمة
levels = المراحل
back = عودة
back-to-game = العودة إلى اللعبة
back-to-editor = العودة إلى المحرر
help = مساعدة
help-label = مساعدة: طريقة اللعب
boss = زعيم
close = إغلاق
cancel = إلغاء
dismiss = إخفاء
share = مشاركة
keep = حفظ
skip = تخطّ
play = ابدأ
playback = تشغيل
pause = إيقاف
undo = تراجع
redo = إعادة
earlier = السابق
later = التالي
go-to = انتقل إلى…
moves = الحركات
par = الأمثل
stage-label = اللوحة
stage-help = يعمل هنا مفتاح Tab ومفاتيح الأسهم. اضغط علامة الاستفهام لعرض كل المفاتيح.
selected-vehicle = المركبة المحددة
slide-button = حرّك { direction-name }
sound-on = تم تشغيل الصوت.
sound-off = تم كتم الصوت.
copied = تم النسخ إلى الحافظة.
copy-title = انسخ هذا النص
copy-by-hand = لا تستطيع اللعبة الوصول إلى الحافظة هنا. حدّد هذا النص وانسخه.

help-title = طريقة اللعب
help-done = فهمت
keyboard = لوحة المفاتيح
keys-choose = <kbd>Tab</kbd>
keys-shift-arrow = <kbd>Shift</kbd> مع سهم
keys-arrows = الأسهم
key-enter = Enter
key-delete = Delete

bad-link-title = هذا الرابط طريق مسدود
play-on = تابع اللعب
play-another = العب لغزًا آخر
edit-it = عدّله
link-bad-board = تعذّرت قراءة لوحة هذا الرابط: { $cause }.
link-no-level = لا توجد مرحلة «{ $text }». { $cause }
link-no-daily = لا يوجد لغز يومي بتاريخ «{ $text }». يجب أن يكون التاريخ يومًا صحيحًا من ‎2000-01-01 إلى ‎2999-12-31، مكتوبًا بهذه الصيغة.
link-no-tier = لا يوجد لغز يومي من نوع «{ $text }». لكل يوم لغزه الأساسي، ومعه لغز مصغّر (mini) وآخر متقدّم (expert).
link-no-quick = لا توجد لعبة سريعة «{ $text }». المطلوب درجة صعوبة من 1 إلى 5، ثم شرطة، ثم رقم توليد.
link-no-pick = ليس لهذه المرحلة خيار «{ $text }». الخيارات مرقّمة من 0 إلى { $last }.
link-no-maze = لا توجد متاهة «{ $text }». رقم التوليد عدد صحيح من 19 رقمًا على الأكثر.
lot-help = في الساحة يقرأ E الطريق إلى المخرج، وتقرأ الأرقام من 1 إلى 6 صفًا.
