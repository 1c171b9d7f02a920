-livery-colour = { $livery ->
    [blue] أزرق
    [yellow] أصفر
    [green] أخضر
    [violet] بنفسجي
    [orange] برتقالي
    [white] أبيض
   *[red] أحمر
}
-livery-feminine = { $livery ->
    [blue] زرقاء
    [yellow] صفراء
    [green] خضراء
    [violet] بنفسجية
    [orange] برتقالية
    [white] بيضاء
   *[red] حمراء
}
-livery-symbol = { $livery ->
    [blue] مربع
    [yellow] مثلث
    [green] زائد
    [violet] نجمة
    [orange] قلب
    [white] هلال
   *[red] دائرة
}
livery-name = { $livery ->
    [blue] مربع أزرق
    [yellow] مثلث أصفر
    [green] علامة زائد خضراء
    [violet] نجمة بنفسجية
    [orange] قلب برتقالي
    [white] هلال أبيض
   *[red] دائرة حمراء
}
bus-name = { $form ->
    [definite] الحافلة ال{ -livery-feminine }
   *[other] حافلة { -livery-feminine }
}
-passenger-count = { $count ->
    [one] راكب واحد
    [two] راكبان
    [few] { $count } ركاب
    [many] { $count } راكبًا
   *[other] { $count } راكب
}
seat-count = { $seats ->
    [one] مقعد واحد
    [two] مقعدان
    [few] { $seats } مقاعد
    [many] { $seats } مقعدًا
   *[other] { $seats } مقعد
}
bus-label = حافلة { -livery-feminine } بعلامة { -livery-symbol }، { seat-count }، متجهة { direction-name }، { $is-clear ->
    [yes] طريقها مفتوح
   *[no] طريقها مسدود
}، { $place }
bus-lot = الساحة: { $rows ->
    [one] صف واحد
    [two] صفان
    [few] { $rows } صفوف
    [many] { $rows } صفًّا
   *[other] { $rows } صف
} و{ $columns ->
    [one] عمود واحد
    [two] عمودان
    [few] { $columns } أعمدة
    [many] { $columns } عمودًا
   *[other] { $columns } عمود
}.
line-next = التالي في الطابور: { -passenger-count }، { livery-name }.
line-empty = التالي في الطابور: لا أحد.
stalls-free = { $stalls ->
    [zero] لا مواقف شاغرة.
    [one] موقف واحد شاغر.
    [two] موقفان شاغران.
    [few] { $stalls } مواقف شاغرة.
    [many] { $stalls } موقفًا شاغرًا.
   *[other] { $stalls } موقف شاغر.
}
line-inspect = تفقّد الطابور والمرائب
line-more = ‎+{ $count }
bus-debug = الصعوبة { $text } · الامتلاء { $percent }% · المحاصَرة { $count }
decimal = { $units }.{ $tenths }

crane = رافعة
crane-armed = اختر أي حافلة لرفعها إلى موقف، ولك نجمتان على الأكثر.
crane-put-away = أُعيدت الرافعة.
spare = إضافي
spare-stall = موقف إضافي
crane-new = ترفع أي حافلة إلى موقف مرة في كل مرحلة، ولك نجمتان على الأكثر.
spare-new = المواقف تنفد؟ انقر الموقف الإضافي لفتحه، ولك نجمتان على الأكثر.
last-stall = آخر موقف
helper-used = استخدمت أداة
helper-used-caption = نجمتان على الأكثر. التراجع يعيد الأداة.
send-off = أرسلها أو ضعها
show-line = اعرض الطابور كله

bus-moved = انتقلت { FORM($bus, "definite") } إلى { $place }.
bus-took-stall = دخلت { FORM($bus, "definite") } موقفًا.
bus-left = غادرت { FORM($bus, "definite") } ممتلئة.
bus-released = خرجت { FORM($bus, "definite") } من مرآبها.
spare-opened = فُتح الموقف الإضافي.
blocked-by-garage = { FORM($vehicle, "definite") } يسدّ طريقها مرآب.
carry-can-stop = { $place }. اضغط Enter لوضعها.
carry-cannot-stop = { $place }. لا يمكنها التوقف هنا.
carry-blocked = الطريق مسدود.

hint-tap = انقر { FORM($bus, "definite") }.
hint-drag = اسحب { FORM($bus, "definite") } على مسار السهم.
hint-tap-in-full = انقر { FORM($bus, "definite") } التي في { $place }.
hint-drag-in-full = اسحب { FORM($bus, "definite") } التي في { $place }، { $way }.
hint-next = الدور الآن على اللون ال{ -livery-colour }.
hint-boards = سيصعد { -passenger-count }.
hint-frees = هذا يحرّر { FORM($bus, "definite") }.
hint-clears = هذا يفتح لها طريق الخروج.
hint-releases = هذا يُخرج حافلة من مرآبها.
hint-makes-room = هذا يفسح المجال لحركة لاحقة.
hint-waits = ستنتظر دورها في موقف.
rewind-title = هل نرجع قليلًا؟
rewind-doomed = لا يمكن الفوز من هنا دون أداة مساعدة.
rewind-lost = لا يمكن الفوز من هنا.
rewind-not-found = لم يُعثر على طريق للفوز من هنا.
rewind-distance = آخر وضعية نعرف أن الفوز منها ممكن كانت قبل { -moves-oblique }.
rewind = ارجع
stay = ابقَ هنا

lost-title = نفدت المواقف
lost-caption = { $has-spare ->
    [yes] تراجع، أو افتح الموقف الإضافي.
   *[no] تراجع، أو ابدأ من جديد.
}
lost = الدور على اللون ال{ -livery-colour }، لكن في كل موقف حافلة بلون آخر.
lost-spare = يمكنك فتح الموقف الإضافي، لكنك لن تنال أكثر من نجمتين.
queue-title = الطابور كله
queue-label = المواقف والمرائب والركاب
queue-stalls = في المواقف: { $count } من { $total }
queue-garage = مرآب في { $place }، متجه { direction-name }
queue-passengers = { -passenger-count }، من أول الطابور
queue-empty = فارغ

bus-help = أوصل كل راكب إلى حافلة. يصعد الركاب من أول الطابور، كلٌّ إلى حافلة بلونه.
bus-help-tap = <b>انقر حافلة</b> طريقها مفتوح لتدخل موقفًا.
bus-help-drag = <b>اسحب حافلة</b> عبر الخانات الفارغة في أي اتجاه لتحررها.
bus-help-full = <b>الحافلة الممتلئة</b> تغادر. وإن نفدت المواقف خسرت الجولة.
bus-help-line = <b>انقر الطابور</b> لتراه كله وترى ما في المرائب.
bus-help-target = حقّق <b>الهدف</b> لتنال ثلاث نجوم. الرافعة والموقف الإضافي يعمل كل منهما مرة واحدة، ولك معهما نجمتان على الأكثر.
bus-key-choose = اختيار حافلة
bus-key-drag = سحبها
bus-key-send = وضعها أو إرسالها
bus-key-helpers = الرافعة، الموقف الإضافي، التفقّد
