training = التدريب
-par-moves = { $par ->
    [one] حركة واحدة
    [two] حركتان
    [few] { $par } حركات
   *[other] { $par } حركة
}
training-level = مستواك: { -par-moves }
training-new = يكتشف مستواك
easier = أسهل
harder = أصعب
training-unsolved = حُلّ هذا اللغز أولًا، أو تخطَّه.
training-return = لغز عائد
training-return-caption = مرّ بك هذا اللغز قبل أيام. لا يُحتسب في مستواك.
training-rule = يقدّم لك التدريب ألغازًا يُتوقع أن تحلّها بنفسك نحو أربع مرات من كل خمس. قلة الحركات تُحسب لك، والمساعدة أو التخطي عليك. أما الوقت فلا يُحسب أبدًا.
training-chart = تغيّر مستواك، مقيسًا بحركات الحل الأمثل، من { $first } بتاريخ { $date } إلى { $last }.
training-setbacks = لمحاولة أخرى
training-no-setbacks = الألغاز التي تتخطاها أو تحتاج فيها إلى مساعدة تنتظر هنا، وتعود من تلقاء نفسها بعد أيام.
training-setback = { $is-helped ->
    [yes] احتجت إلى مساعدة
   *[no] تخطّيته
}
par-of = الأمثل { $par }
training-how = كيف يُحسب المستوى
training-method = التقدير مبني على دراسة منشورة شملت 86 لاعبًا، من إعداد Yichen Li. وهي لا تغطي إلا العدد الأمثل من 6 إلى 15، فأي مستوى خارج هذا المدى تقدير بالاستقراء. لا تُحتسب إعادة اللعب ولا الأنماط الأخرى.
practice-heading = تمرين
practise = تمرّن
practice-title = أكثر ما يكلّفك
practice-cost = الحركات الزائدة: { $moves }. الحلول المحسوبة: { $count }.
practice-trend = { $trend ->
    [better] الأمر يتحسّن.
    [worse] زادت الكلفة مؤخرًا.
   *[same] لا تغيير مؤخرًا.
}
link-no-practice = لا يوجد تمرين «{ $text }».
offer-easier = بدأت المراحل تصعب. يجد لك «التدريب» ألغازًا بمستواك، وفي «الصغار» ألغاز قصيرة.
win-level = { $contest ->
    [ahead] تقدّمت! مستواك الآن: { -par-moves }.
    [behind] مستواك الآن: { -par-moves }.
   *[level] مستواك: { -par-moves }.
}
earlier-daily = ليس لغز اليوم
earlier-daily-caption = ما زال يُحتسب لليوم الذي بدأته فيه.
training-skipped = تم التخطي. سيعود بعد أيام، وستصبح الألغاز أسهل الآن.
training-button = التقدم
unfinished-yesterday = أكمل لغز الأمس
