side-streets = الأزقة
side-street = زقاق
street-range = مراحل الأزقة مرقّمة من 1 إلى { $last }.
street-ambulance = الإسعاف
street-ice = الجليد الرقيق
street-turntable = القرص الدوّار
street-barrier = الحاجز
street-tunnel = النفق
street-bales = حزم القش
street-pairs = مفترق الطرق
street-done = أكملت زقاق «{ $name }»
next-street = الزقاق التالي: { $name }

two-rules = قاعدتان
rule-line = { $rule ->
    [ambulance] يجب أن تخرج هي أيضًا، من بوابتها الخاصة.
    [ice] اعبره، لكن لا تتوقف عليه.
    [turntable] ضع سيارة عليه، ثم أدِر المقبض.
    [barrier] يرتفع ما دامت مركبة تقف على اللوح.
    [tunnel] ادخل من طرف واخرج من الطرف الآخر.
   *[bales] ادفعها بأي مركبة. لا يمكن سحبها.
}
rule-help = { $rule ->
    [ambulance] تغادر هي والسيارة الحمراء الساحة حين تفلت كلًّا منهما عند مخرجها، بأي ترتيب.
    [ice] المركبة التي تفلتها على الجليد تنزلق إلى أرض صلبة.
    [turntable] ربع دورة باتجاه عقارب الساعة حركة واحدة. لا يدور فارغًا ولا إذا كان عليه جزء من مركبة. المفتاح T يديره أيضًا.
    [barrier] لا يُغلق أبدًا على مركبة تحته.
    [tunnel] يمكن أن تتوقف المركبة في منتصف العبور. أبقِ إصبعك عند حافة الشاشة فيسحبها النفق.
   *[bales] تحتاج حزمة القش إلى خانة فارغة، ولا تدفع حزمة أخرى. إذا استحال الفوز بعد دفعة، تخبرك اللعبة.
}
dead-end-title = طريق مسدود
dead-end = لا سبيل إلى الفوز من هنا.
go-back = ارجع

ambulance-name = { $form ->
    [definite] سيارة الإسعاف
   *[other] سيارة إسعاف
}
ambulance-gate = بوابة الإسعاف
has-left = غادرت { FORM($vehicle, "definite") }.
thin-ice = جليد رقيق
the-turntable = القرص الدوّار
turntable-handle = مقبض القرص الدوّار
turn-it = أدِر القرص
turntable-covers = يمتد القرص الدوّار من { $place } إلى { $other }.
turntable-empty = لا يدور القرص وهو فارغ.
turntable-jammed = جزء من { FORM($vehicle, "definite") } على القرص، فلا يدور.
the-plate = اللوح
the-barrier = { $is-clear ->
    [yes] الحاجز المفتوح
   *[no] الحاجز المغلق
}
tunnel-joins = يصل نفق بين { $place } و{ $other }.
span-astride = { $place }، وعبر النفق إلى { $other }
a-bale = حزمة قش
toy-at = { $name }: { $place }.
blocked-by-toy = في طريق { FORM($vehicle, "definite") } { $name }.

deed-name = { $kind ->
    [leave] الخروج من البوابة
    [cross] عبور الجليد
    [board] الصعود إلى القرص
    [clear] إخلاء القرص
    [turn] الدوران على القرص
    [hold] ضغط اللوح
    [pass] عبور الحاجز
    [tunnel] دخول النفق
   *[push] دفع حزمة قش
}
goal-of-deed = { $is-forced ->
    [yes] يجب على { FORM($vehicle, "definite") } { $deed }.
   *[no] يُستحسن أن تحاول { FORM($vehicle, "definite") } { $deed }.
}
goal-of-deed-name = { FORM($vehicle, "definite") }: { $deed }
for-deed = الغرض: { $deed }.
hint-turn = تدوير
