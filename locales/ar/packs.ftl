pack = حزمة
pack-place = حزمة · { $number } من { $last }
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
choose = اختيار
choose-all = الكل
choose-done = تم
chosen-count = المحدد: { $count }
save-file = ملف
share-link = رابط

print = طباعة
print-subtitle = بطاقات
print-cards = اطبع بطاقات
print-note = لغز أو فصل أو طقم جديد، على الورق
print-choose = اختر مما حفظته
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
