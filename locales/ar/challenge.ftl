share-title = Gridlock · { $name }
share-in-all = { $count ->
    [0] المجموع { move-count } مع المتراجَع عنها
   *[other] المجموع { move-count }، ومرات البدء من جديد: { $count }
}
share-repeat = ليست المحاولة الأولى.
share-beat = هل تتفوق عليه؟
share-match = هل تعادله؟
share-score = أنا { $count }، { $name } { $total }. دورك.
to-match = عادِل { $count }
challenge-name-title = اسمك في التحديات
challenge-name = الاسم
challenge-name-note = يوضع في الرابط مع حركاتك. يمكنك تركه فارغًا أو تغييره في الإعدادات.
challenge-cut = التحدي في هذا الرابط مقطوع أو تالف. هذا هو لغزه.
challenge-newer = هذا التحدي من إصدار أحدث للعبة. هذا هو لغزه.
challenge-unsound = حركات هذا التحدي لا يمكن إعادتها، لذا تُرك جانبًا.
challenge-totals = في الرابط المجاميع فقط، لا الحركات.
said-challenge = تحدٍّ من { $name }: { $text }.
running-score = أنت { $count }، { $name } { $total }
ghost = إظهار الشبح
ghost-at = تقدُّم { $name } حتى الآن: { $percent }%
verdict = الحكم
verdict-title = { $contest ->
    [ahead] الفوز لك
    [level] تعادل
   *[behind] الفوز لـ{ $name }
}
verdict-ground = { $ground ->
    [help] للّعب بلا مساعدة.
    [boards] بلوحات أكثر.
    [moves] بحركات أقل في المجموع.
   *[time] الحركات متساوية، لكن بوقت أقل.
}
you = أنت
moves-in-all = مجموع الحركات
watch-both = أعد عرض الحلّين
send-back = ردّ التحدي
challenge-rule = عند التعادل يفوز الأسرع.
challenge-go-on = للمتابعة، العب جولة أخرى وشاركها.
