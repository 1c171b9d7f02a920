-goal-deed = { $spot ->
    [exit] تصل { FORM($vehicle, "definite") } إلى المخرج
    [top-left] تصل { FORM($vehicle, "definite") } إلى الزاوية العليا اليسرى
    [top-right] تصل { FORM($vehicle, "definite") } إلى الزاوية العليا اليمنى
    [bottom-left] تصل { FORM($vehicle, "definite") } إلى الزاوية السفلى اليسرى
    [bottom-right] تصل { FORM($vehicle, "definite") } إلى الزاوية السفلى اليمنى
    [kerb] تتحرك { FORM($vehicle, "definite") } { direction-name } حتى النهاية
   *[lane] تتحرك { FORM($vehicle, "definite") } { -cells-oblique } { direction-name }
}
goal = { $is-forced ->
    [yes] يجب أن { -goal-deed }.
   *[no] من الجيد أن { -goal-deed }.
}
goal-name = { $spot ->
    [exit] { FORM($vehicle, "definite") } إلى الخارج
    [top-left] { FORM($vehicle, "definite") } إلى الزاوية العليا اليسرى
    [top-right] { FORM($vehicle, "definite") } إلى الزاوية العليا اليمنى
    [bottom-left] { FORM($vehicle, "definite") } إلى الزاوية السفلى اليسرى
    [bottom-right] { FORM($vehicle, "definite") } إلى الزاوية السفلى اليمنى
    [kerb] { FORM($vehicle, "definite") } { direction-name } حتى النهاية
   *[lane] { FORM($vehicle, "definite") } { -cells-oblique } { direction-name }
}
goal-exit = الطريق مفتوح. أخرِج السيارة الحمراء.
goal-places = هي الآن في { $place }، ووجهتها { $other }.
makes-room = هذا يفسح المجال أمام { FORM($other, "definite") }.
hint-again-why = اضغط «تلميح» ثانيةً لتعرف كيف.
hint-again-play = اضغط «تلميح» ثانيةً لتنفيذ الحركة.
goal-reached-title = تحقّق الهدف
goal-reached = وصلت { FORM($vehicle, "definite") } إلى مكانها.
said-goal-reached = تحقّق الهدف.
goal-dropped = لم يعد ذلك الهدف قريبًا على أقصر طريق. اضغط «تلميح» لهدف جديد.

move-it-for-now = حرّك { FORM($vehicle, "definite") } { -cells-oblique } { direction-name }، مؤقتًا.
move-it = حرّك { FORM($vehicle, "definite") } { -cells-oblique } { direction-name }.
put-hint-away = أخفِ التلميح
then = ثم: { $name }.
hint-way = { $cells } { direction-name }
hint-row-frees = تحرّر
hint-row-helps = تساعد
moves-left-helps = عرض الحركات المتبقية يُعدّ مساعدة. يمكنك إخفاؤها من الإعدادات.

solution = الحل
solution-goal = الهدف { $number } من { $total }
solution-move = الحركة { $number } من { $total }: { $slide }.
solution-out = الخروج في { -moves-oblique }.
solution-reached = تحقّق الهدف في { -moves-oblique }، دون أي هدر.
backward = رجوع
forward = تقدّم
leave = خروج
said-own-position = عدت إلى وضعيتك.

review-back = العودة إلى النتيجة
review-summary = { move-count }، والأمثل { $par }: أكثر ما كلّفك
review-perfect = حلّ مثالي
review-goals = أهدافك
review-reached-at = الحركة { $number }
review-before = قبل الحركة { $number }.
review-played = حركتك: { $slide }.
detour = { $misstep ->
    [circle] الحركات من { $first } إلى { $last } عادت بك إلى حيث بدأت.
    [short] الحركة { $first } صائبة الفكرة، لكنها أقصر مما يلزم.
    [long] الحركة { $first } صائبة الفكرة، لكنها أطول مما يلزم.
   *[no-nearer] { $moves ->
        [one] الحركة { $first } لم تقرّبك من المخرج.
        [two] الحركتان { $first } و{ $last } لم تقرّباك في النهاية من المخرج.
       *[other] الحركات من { $first } إلى { $last } لم تقرّبك في النهاية من المخرج.
    }
}
detour-idea = الفكرة: { $name }.
detour-cost = ‎+{ $moves }
detour-saving = شاهد كيف توفّر { -moves-oblique }
better-line = طريق أفضل
review-retry = جرّب من هنا
review-retry-note = يُعدّ مساعدة
review-scrub = الحركة
review-chart = الخط المتقطع هو الحل المثالي.
review-verdict = الحركة { $number }: { $verdict ->
    [progress] تقدّم
    [neutral] بلا أثر
   *[back] خطوة للوراء
}، والمتبقي { move-count }.

technique-name = { $technique ->
    [clear] افتح الطريق
    [work-back] ابدأ التفكير من المخرج
    [truck] يجب أن تنزل الشاحنة
    [creep] تقدّم قليلًا
    [reverse] ارجع للخلف أولًا
   *[block] ضيقٌ ثم فرج
}
technique-summary = { $technique ->
    [clear] أبعد المركبات الأخرى، ثم أخرِج السيارة الحمراء.
    [work-back] ما الذي يعترض السيارة الحمراء؟ وما الذي يعترض ما يعترضها؟
    [truck] إنها أطول من أن تجد مكانًا فوق صف المخرج.
    [creep] تقديم السيارة الحمراء قليلًا يُخلي المكان خلفها.
    [reverse] قد تضطر السيارة الحمراء إلى الرجوع لتمرّ مركبة أخرى.
   *[block] أحيانًا يجب أن تسدّ طريقك بنفسك لبعض الوقت.
}
lesson-moral = { $technique ->
    [clear] انظر إلى صف السيارة الحمراء. كل ما بينها وبين المخرج لا بد أن يصعد أو ينزل.
    [work-back] اسأل عمّا يعترض السيارة الحمراء، ثم عمّا يعترض تلك المركبة، حتى تصل إلى مركبة تستطيع الحركة. حرّكها أولًا.
    [truck] الشاحنة التي تقطع صف المخرج لا تغادره إلا للأسفل. لذا لا بد من إخلاء الخانات الثلاث في أسفل عمودها.
    [creep] السيارة الحمراء تعترض غيرها أيضًا. وتقديمها قليلًا قد يسمح لمركبة بالمرور خلفها.
    [reverse] تستطيع السيارة الحمراء الرجوع للخلف. وقد يفتح ذلك مسارًا لمركبة عليها عبور صف المخرج.
   *[block] الحركة التي تسدّ صف المخرج قد تكون هي الصحيحة، إن حرّرت ما تحتاج إليه.
}
lesson = درس
lesson-number = الدرس { $number }
lesson-total = من { $last }
lesson-done = اكتمل الدرس
lesson-next = الدرس التالي
link-no-lesson = لا يوجد درس «{ $text }». الدروس مرقّمة من 1 إلى { $last }.
