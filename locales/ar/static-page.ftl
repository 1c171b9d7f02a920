page-loading = جارٍ التحميل…
failure-title = تعطّل محرك Gridlock
failure-load = تعذّر تحميل اللعبة. تحقّق من اتصالك وحاول ثانيةً.
failure-old = هذا المتصفح قديم جدًّا، أو أن WebAssembly معطّل فيه. تحتاج Gridlock إلى WebAssembly لتعمل.
failure-panic = حدث خطأ داخل اللعبة. تقدّمك محفوظ حتى آخر حركة.
failure-retry = حاول ثانيةً
