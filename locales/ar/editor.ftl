editor = المحرر
positions = الوضعيات
hardest = الأصعب
hardest-start = أصعب بداية
make-harder = زِد الصعوبة
remove = إزالة
clear = مسح
draw-right = ارسم يمينًا
draw-down = ارسم للأسفل
pick-up = التقط أو ضع أو ازرع

draft-empty = اسحب عبر خانات فارغة لرسم سيارة أو شاحنة. وانقر خانة لوضع حوض زرع.
draft-checking = جارٍ الفحص…
draft-unsolvable = لا حل: يستحيل خروج السيارة الحمراء.
draft-solved = محلولة أصلًا: أبعد السيارة الحمراء عن المخرج.
draft-solvable = تُحلّ في { -moves-oblique }.
draft-minimal = لكل قطعة دورها.
draft-needless-planter = لا حاجة إلى حوض الزرع المحاط بإطار.
draft-needless-vehicle = لا حاجة إلى { FORM($vehicle, "definite") } المحاطة بإطار.
draft-needless-pieces = لا حاجة إلى { $count ->
    [one] القطعة المحاطة
    [two] القطعتين المحاطتين
    [few] { $count } قطع محاطة
   *[other] { $count } قطعة محاطة
} بإطار.
harder-searching = جارٍ البحث… الأمثل حتى الآن { $par }
harder-found = وجدنا لوحة عددها الأمثل { $par }.
harder-not-found = لم نجد أصعب منها هذه المرة. كل محاولة تختلف.

cell-vehicle = { $vehicle }، في { $place }
cell-planter = حوض زرع، { $place }
cell-empty = خانة فارغة، { $place }
said-added = أُضيفت { $vehicle }، { $place }.
said-removed = تمت الإزالة.
said-moved = تم النقل.
said-no-room = لا مكان هناك.
said-picked-up = التُقطت القطعة.
said-put-down = وُضعت القطعة.
said-planter-added = أُضيف حوض زرع.
said-planter-removed = أُزيل حوض الزرع.

editor-help-draw = <b>اسحب عبر خانات فارغة</b> لرسم سيارة أو شاحنة.
editor-help-move = <b>اسحب قطعة</b> لنقلها، أو إلى خارج الساحة لإزالتها.
editor-help-plant = <b>انقر خانة فارغة</b> لوضع حوض زرع، وانقرها ثانيةً لإزالته.
editor-help-needless = القطعة ذات <b>الإطار المتقطع</b> لا حاجة إليها: لا يتغير العدد الأمثل من دونها.
editor-help-card = علقت في اللعبة المجسّمة؟ «حلّ لوحتي» في «إنشاء» أسرع.
editor-key-cursor = تحريك المؤشر
editor-key-draw = رسم سيارة، ومرة أخرى لشاحنة
editor-key-pick-up = التقاط أو وضع أو زرع
editor-key-remove = إزالة
editor-key-history = تراجع، إعادة
solve-mine = حلّ لوحتي
solve-mine-note = علقت في اللعبة المجسّمة؟ انسخها واحصل على تلميحات
tabletop-solve = حلّ
tabletop-drag = اسحب كل قطعة من الصينية إلى مكانها، والمخرج على اليمين.
tabletop-paint = { $vehicle }: اختر اللون أو أضف القطعة التالية.
tabletop-stuck = لا يمكن للسيارة الحمراء الخروج هكذا. قارن كل قطعة بلوحتك.
tabletop-help = انسخ لوحتك كما هي الآن: اسحب القطع من الصينية، وحرّك السيارة الحمراء في صفها، وأعطِ كل قطعة لون قطعتك. ثم يعرض «حلّ» هدفًا واحدًا كل مرة. بلوحة المفاتيح تختار الأسهم خانة، ويرسم Shift مع سهم سيارة ثم شاحنة، ويرفع Enter قطعة.
add-car-across = إضافة سيارة أفقية
add-truck-across = إضافة شاحنة أفقية
add-car-down = إضافة سيارة عمودية
add-truck-down = إضافة شاحنة عمودية
my-board = لوحتي
