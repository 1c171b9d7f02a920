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
draft-needless-planter = حوض الزرع المحاط بإطار لا أثر له.
draft-needless-vehicle = { FORM($vehicle, "definite") } المحاطة بإطار لا أثر لها.
draft-needless-pieces = { $count ->
    [one] قطعة واحدة محاطة بإطار لا أثر لها.
    [two] قطعتان محاطتان بإطار لا أثر لهما.
    [few] { $count } قطع محاطة بإطار لا أثر لها.
   *[other] { $count } قطعة محاطة بإطار لا أثر لها.
}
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
editor-help-needless = القطعة ذات <b>الإطار المتقطع</b> لا أثر لها: لا يتغير العدد الأمثل من دونها.
editor-help-card = حيّرتك بطاقة لغز؟ ارسمها، واضغط «ابدأ» ثم «تلميح».
editor-key-cursor = تحريك المؤشر
editor-key-draw = رسم سيارة، ومرة أخرى لشاحنة
editor-key-pick-up = التقاط أو وضع أو زرع
editor-key-remove = إزالة
editor-key-history = تراجع، إعادة
