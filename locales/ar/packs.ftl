pack = حزمة
pack-place = { $title } · { $number } من { $last }
pack-progress = { $is-done ->
    [yes] انتهيت: حللتها كلها.
   *[no] حللت { $count } من { $total }.
}
pack-too-long = يتسع الرابط أو طقم البطاقات لما لا يزيد على { $most ->
    [one] لغز واحد
    [two] لغزين
    [few] { $most } ألغاز
    [many] { $most } لغزًا
   *[other] { $most } لغز
}. اختر عددًا أقل، أو احفظها في ملف.
link-bad-pack = تعذّرت قراءة اللوحة { $number } من هذه الحزمة. قد يكون الرابط ناقصًا.
link-long-pack = يتسع رابط الحزمة لما لا يزيد على { $most ->
    [one] لوحة واحدة
    [two] لوحتين
    [few] { $most } لوحات
   *[other] { $most } لوحة
}، وفي هذا الرابط أكثر من ذلك.
choose-done = تم
chosen-count = المحدد: { $count }
save-file = ملف
share-link = رابط

print = طباعة
print-subtitle = بطاقات
print-cards = اطبع بطاقات
print-note = لغز أو فصل أو طقم جديد، على الورق
print-fresh = طقم جديد: { $name }
print-making = جارٍ إعداد البطاقات…
card-count = { $count ->
    [one] بطاقة واحدة
    [two] بطاقتان
    [few] { $count } بطاقات
   *[other] { $count } بطاقة
}
print-summary = { card-count }، بواقع 6 في كل صفحة A4 أو Letter.
print-left-out = المستبعَد لأنه لا يناسب اللعبة المجسّمة: { $count }.
print-help = رمز كل بطاقة يفتح لغزها في اللعبة. في اللعبة المجسّمة اثنتا عشرة سيارة منها الحمراء، وأربع شاحنات، ولا أحواض زرع فيها.
print-code = رمز QR يفتح هذا اللغز
print-rule = حرّك المركبات للأمام أو للخلف حتى تخرج السيارة الداكنة A. الأمثل هو أقل عدد من الحركات.
answer-key = الحلول
answer-key-note = الرمز B↓2 يعني: حرّك B خانتين للأسفل.
tabletop-only = للعبة المجسّمة فقط
link-no-print = لا يوجد ما يُطبع باسم «{ $text }». حدّد من مراحل الرحلة ما بين 1 و{ $last }، مثل ‎1-12.
link-cut = هذا الرابط مقطوع أو تالف. اطلبه من جديد.
link-newer = أحد الروابط من إصدار أحدث من اللعبة. أعد التحميل وأنت متصل للتحديث.
make-pack = إنشاء حزمة
make-pack-note = ألغاز في رابط واحد، لفصل أو لصديق
pack-title = العنوان
pack-full = الحد الأقصى لألغاز الحزمة هو { $most }.
add = إضافة
add-puzzles = إضافة ألغاز
choose-range = الكل من { $first } إلى { $last }
move-up = تحريك لأعلى
by-par = حسب الأمثل
fresh-count = العدد:
fresh-easiest = الأمثل في الأول:
fresh-hardest = الأمثل في الأخير:
fresh-note = الأمثل هو أقل عدد من الحركات يحل اللغز، ويزداد بالتساوي من الأول إلى الأخير.
fresh-ran-out = لا مزيد من الألغاز بهذا العدد من الحركات.
qr-code = رمز QR
wall-note = امسح الرمز للعب. لإرسال عملك: { levels } › { hand-in }
wall-too-long = هذه الحزمة أطول من أن يسعها رمز QR واحد. اختر ألغازًا أقل أو أرسل الرابط.
pack-empty = أضف بعض الألغاز، ثم أرسلها في رابط واحد أو اعرض رمز QR أو اطبعها.
