open-a-puzzle = افتح لغزًا
open-field = رابط أو لوحة أو مجموعة كاملة
open-formats = لوحة في كل سطر، أو شبكات من ستة صفوف، أو قوائم مركبات أو جداولها، أو JSON. حتى 50,000 لوحة أو 4 ميغابايت.
open-last = العودة إلى آخر مجموعة
open-file = اختر ملفًا
open = فتح
reading = جارٍ القراءة…
read-progress = هذا تقدّم محفوظ. استورده من الإعدادات.
read-too-large = الحجم يتجاوز 4 ميغابايت، وهو أقصى ما يمكن فتحه هنا. قسّمه إلى أجزاء.
read-too-many = المحتوى يتجاوز 50,000 لوحة، وهو أقصى ما يمكن فتحه هنا. قسّمه إلى أجزاء.
read-nothing = لا توجد أي لوحة في هذا المحتوى.
read-only-faults = تعذّرت قراءة أي لوحة. { $text }

read-notes-title = كيف قُرئ المحتوى

collection = مجموعة
-board-count = { $count ->
    [one] لوحة واحدة
    [two] لوحتان
    [few] { $count } لوحات
   *[other] { $count } لوحة
}
-cell-count = { $count ->
    [one] خانة واحدة
    [two] خانتان
    [few] { $count } خانات
   *[other] { $count } خانة
}
collection-summary = { -board-count }.
collection-summary-faults = { -board-count }، وتعذّرت قراءة { $total ->
    [one] لوحة أخرى
    [two] لوحتين أخريين
    [few] { $total } لوحات أخرى
   *[other] { $total } لوحة أخرى
}.
collection-go-to = انتقل إلى اللوحة رقم
collection-range = اللوحات مرقّمة من 1 إلى { $last }.

fault-at-line = السطر { $number }: { $cause }.
board-length = تتكون اللوحة من 36 رمزًا، وعدد الرموز هنا { $count }
board-character = الرمز رقم { $number } هو «{ $text }»، لكن الخانة إما o (فارغة) أو x (حوض زرع) أو حرف لاتيني كبير
board-no-red-car = لا توجد سيارة حمراء (A)
board-misplaced-red-car = يجب أن يكون طول السيارة الحمراء (A) خانتين وأن تقف أفقيًّا في الصف الثالث
shape-one-cell = طول المركبة { $name } خانة واحدة فقط
shape-too-long = المركبة { $name } طولها { -cell-count }، لكن طول السيارة 2 والشاحنة 3
shape-not-straight = المركبة { $name } منحنية أو مجزّأة
nth-vehicle = رقم { $number }
-header-word = { $heading ->
    [column] column
    [row] row
    [length] length
   *[orientation] orientation
}
-table-heading = { $heading ->
    [column] العمود
    [row] الصف
    [length] الطول
   *[orientation] الاتجاه
}
fault-overlap = المركبة { $name } تتداخل مع المركبة { $other }
fault-off-the-lot = المركبة { $name } تتجاوز حدود الساحة 6×6
fault-no-red-car = لا توجد سيارة حمراء: ما من سيارة طولها خانتان تقف أفقيًّا في الصف الثالث
fault-which-red-car = أكثر من مركبة قد تكون السيارة الحمراء ({ $name }): سمِّ الحمراء A، وأعطِ غيرها اسمًا آخر
fault-ambiguous-empty = قد يعني «o» مركبة أو خانات فارغة: أعطِ المركبة حرفًا آخر، أو استخدم علامة واحدة للفراغ
fault-missing-cell = إحدى الخانات بلا قيمة، مع أن هذه اللوحة ترمز إلى خاناتها الفارغة برقم
fault-missing-column = رأس الجدول ينقصه حقل «{ -header-word }» ({ -table-heading })
fault-size = مقاس هذه اللوحة ‎{ $columns }×{ $rows }، ومقاس الساحة في Gridlock هو 6×6
fault-row-length = في هذا الصف { -cell-count }، والصف يتكون من 6
fault-cell-count = في هذه اللوحة { -cell-count }، ولوحة 6×6 تتكون من 36
fault-field = قيمة { -table-heading } للمركبة { $name } هي «{ $text }»
fault-not-a-board = تتعذر قراءة «{ $text }» لوحةً. هذا مثال صالح: { $other }
fault-line-too-long = طول السطر يتجاوز { $number } بايت
fault-not-a-cell = النص «{ $text }» ليس خانة: الخانة حرف أو رقم أو نقطة
fault-not-a-vehicle = النص «{ $text }» ليس مركبة بالصيغة المتبعة في بقية القائمة
fault-joined-lines = يبدو أن سطرين دُمجا هنا
fault-torn = تنقطع هذه اللوحة عند الخانة { $count }، وتستمر في السطر التالي
fault-exit-out-of-reach = المخرج عند الخانة { $number } من ضلعه، ولا يمكن تدويره إلى مخرج Gridlock إلا من الثالثة أو الرابعة
fault-exit-misses-red = المركبة { $name } ليست سيارة طولها خانتان على استقامة المخرج
fault-two-exits = لهذه اللوحة مخرج ثانٍ
fault-json = هذا ليس نص JSON صالحًا
fault-binary = هذا ليس نصًّا، فلا لوحة فيه

note-red-car = عُدّت المركبة { $name } هي السيارة الحمراء، لأنها تقف أفقيًّا في الصف الثالث
note-turned = دُوّرت اللوحة أو عُكست، لنقل مخرجها من { $direction ->
    [left] اليسار
    [up] الأعلى
    [down] الأسفل
   *[right] الصف الرابع
} إلى يمين الصف الثالث
note-fuel = تم تجاهل الوقود
note-columns = القائمة بلا سطر عناوين، فقُرئت بترتيب { $is-row-first ->
    [yes] الصف ثم العمود
   *[no] العمود ثم الصف
}، مع بدء العدّ من { $number }
note-count = تم تجاهل عدد المركبات المذكور في الرأس، وهو { $count }، لأن في الشبكة عددًا آخر
note-ignored = تم تجاهل «{ $text }»
fault-doubtful = لا يتضح أي لوحة هي المقصودة
fault-no-meaning = لا تعطي أي قراءة للقائمة التي تبدأ بـ«{ $text }» لوحة صالحة. هذا مثال صالح: { $other }
note-empty-mark = عُدّ «{ $text }» خانة فارغة، إذ لا خانة فارغة غيره في اللوحة
which-board = أي لوحة هي؟
