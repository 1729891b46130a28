// Modern Standard Arabic, model-translated.
// A `form` is a gender (m, f) and a number (1, 2, or p for more).
// A player's gender is not known, so a name is never the subject of a verb.

/** @type {Record<string, string>} */
export default {
  // cards/colour-editor.js
  "The first colour": "اللون الأول",
  "The second colour": "اللون الثاني",
  "The third colour": "اللون الثالث",
  "The fourth colour": "اللون الرابع",
  "Only the quad variants use the fourth.": "لا يُستخدم الرابع إلا في أنماط الرباعيات.",
  "The {one, select, 1 {first} 2 {second} other {third}} and {another, select, 2 {second} 3 {third} other {fourth}} colours are hard to tell apart.":
    "يصعب التمييز بين اللونين {one, select, 1 {الأول} 2 {الثاني} other {الثالث}} و{another, select, 2 {الثاني} 3 {الثالث} other {الرابع}}.",
  "That {colour} is hard to see on a card.": "هذا اللون ({colour}) تصعب رؤيته على البطاقة.",
  // cards/explain.js
  "Not a set: {first}; {second}.": "ليست مجموعة: {first}؛ {second}.",
  "Not a set: {reason}.": "ليست مجموعة: {reason}.",
  "Not a quad: {reason}.": "ليست رباعية: {reason}.",
  "clauses|{first}, {second}": "{first}، و{second}",
  "{cards} {count, plural, one {has} other {have}} {shapes, select, 1 {one} 2 {two} 3 {three} other {four}}{first, select, true { {shapes, plural, one {shape} other {shapes}}} other {}}":
    "{cards} {shapes, select, 1 {برمز واحد} 2 {برمزين} 3 {بثلاثة رموز} other {بأربعة رموز}}",
  "{cards} {count, plural, one {is {thing, select, oval {an} other {a}} {shape}} other {are {shapes}}}":
    "{cards} {count, select, 1 {شكلها {shape}} 2 {شكلهما {shape}} other {أشكالها {shapes}}}",
  "{cards} {count, plural, one {has} other {have}} a {border} {first, select, true {border} other {one}}":
    "{cards} {count, select, 2 {إطارهما} other {إطارها}} {border}",
  "{cards} {count, plural, one {is} other {are}} {adjective}": "{cards} {adjective}",
  "shapes on each card|all {number}":
    "{count, select, 1 {كلها برمز {number}} 2 {كلها برمزين} other {كلها ب{number} رموز}}",
  "all {shapes}": "كلها {shapes}",
  "borders|all {border}": "كلها بإطار {border}",
  "all {adjective}": "كلها {adjective}",
  "{features} {count, plural, one {fails} other {fail}} too.": "وكذلك {features}.",
  "{count, plural, one {# shape} other {# shapes}}":
    "{count, plural, zero {# رموز} one {رمز واحد} two {رمزان} few {# رموز} many {# رمزًا} other {# رمز}}",
  "No match: the first two and the last two need cards of different {features}.":
    "ليست توليفة: البطاقة التي تنقص الزوج الأول تختلف عن التي تنقص الثاني في {features}.",
  "No match in {feature}: to be a set, the first two need {one} and the last two need {another}.":
    "ليست توليفة بسبب {feature}: ليصير كل زوج مجموعة، ينقص الأولَ {one} وينقص الثانيَ {another}.",
  "No match: two by two, these need cards that fail in {features}.":
    "ليست توليفة: البطاقات التي تنقص هذه الأزواج تخالف القاعدة في {features}.",
  "No match in {feature}: two by two, these need {values}.":
    "ليست توليفة بسبب {feature}: ينقص هذه الأزواجَ {values}.",
  "No match: {colours} {count, plural, one {appears} other {appear}} an odd number of times.":
    "ليست توليفة: عدد الأقراص فردي في {count, select, 1 {هذا اللون} 2 {هذين اللونين} other {هذه الألوان}}: {colours}.",
  // cards/focus.js
  "Leave focus mode": "اخرج من وضع التركيز",
  // cards/key-editor.js
  "The {key} key cannot be used for this.": "لا يمكن استخدام المفتاح {key} لهذا.",
  Cards: "البطاقات",
  "Card {number}": "البطاقة {number}",
  "The chain": "السلسلة",
  "Chain card {number}": "بطاقة السلسلة {number}",
  "Your keys": "مفاتيحك",
  "Choose a key, and press the one that you want there. Keep typing to set the next.":
    "اختر مفتاحًا، ثم اضغط المفتاح الذي تريده مكانه. واصل الضغط لتعيين ما بعده.",
  "These are for the upright table. The other has keys of its own.":
    "هذه للطاولة القائمة. وللأخرى مفاتيحها.",
  "These are for the sideways table. The other has keys of its own.":
    "هذه للطاولة الجانبية. وللأخرى مفاتيحها.",
  "Use the usual keys": "استخدم المفاتيح المعتادة",
  // cards/keyboard.js
  "key|Space": "مسافة",
  // cards/look.js
  "card|{number} {colour} {shading} {shape}":
    "{count, select, 1 {{shape} {number}} 2 {{shape}} other {{number} {shape}}} {colour} {shading}",
  "card|{shapes}, {border} border": "{shapes}، بإطار {border}",
  "card|{colours} {count, plural, one {dot} other {dots}}":
    "{count, select, 1 {قرص} 2 {قرصان:} other {أقراص:}} {colours}",
  // cards/slot.js
  Hinted: "عليها تلميح",
  "a place with no card|blank": "فارغ",
  // cards/table.js
  "the cards in play|Table": "الطاولة",
  // cards/words.js
  "colour|red": "{form, select, alone {أحمر} m1 {أحمر} m2 {أحمران} f2 {حمراوان} other {حمراء}}",
  "colour|orange":
    "{form, select, alone {برتقالي} m1 {برتقالي} m2 {برتقاليان} f2 {برتقاليتان} other {برتقالية}}",
  "colour|yellow": "{form, select, alone {أصفر} m1 {أصفر} m2 {أصفران} f2 {صفراوان} other {صفراء}}",
  "colour|green": "{form, select, alone {أخضر} m1 {أخضر} m2 {أخضران} f2 {خضراوان} other {خضراء}}",
  "colour|teal":
    "{form, select, alone {فيروزي} m1 {فيروزي} m2 {فيروزيان} f2 {فيروزيتان} other {فيروزية}}",
  "colour|blue": "{form, select, alone {أزرق} m1 {أزرق} m2 {أزرقان} f2 {زرقاوان} other {زرقاء}}",
  "colour|purple":
    "{form, select, alone {بنفسجي} m1 {بنفسجي} m2 {بنفسجيان} f2 {بنفسجيتان} other {بنفسجية}}",
  "colour|violet":
    "{form, select, alone {ليلكي} m1 {ليلكي} m2 {ليلكيان} f2 {ليلكيتان} other {ليلكية}}",
  "colour|pink": "{form, select, alone {وردي} m1 {وردي} m2 {ورديان} f2 {ورديتان} other {وردية}}",
  "colour|brown": "{form, select, alone {بنّي} m1 {بنّي} m2 {بنّيان} f2 {بنّيتان} other {بنّية}}",
  "colour|grey":
    "{form, select, alone {رمادي} m1 {رمادي} m2 {رماديان} f2 {رماديتان} other {رمادية}}",
  "colour|black": "{form, select, alone {أسود} m1 {أسود} m2 {أسودان} f2 {سوداوان} other {سوداء}}",
  "colour|white": "{form, select, alone {أبيض} m1 {أبيض} m2 {أبيضان} f2 {بيضاوان} other {بيضاء}}",
  "shading|solid":
    "{form, select, alone {ممتلئ} m1 {ممتلئ} m2 {ممتلئان} f2 {ممتلئتان} other {ممتلئة}}",
  "shading|striped":
    "{form, select, alone {مخطط} m1 {مخطط} m2 {مخططان} f2 {مخططتان} other {مخططة}}",
  "shading|open": "{form, select, alone {فارغ} m1 {فارغ} m2 {فارغان} f2 {فارغتان} other {فارغة}}",
  "shading|dotted": "{form, select, alone {منقّط} m1 {منقّط} m2 {منقّطان} f2 {منقّطتان} other {منقّطة}}",
  "shading|hashed": "{form, select, alone {مظلّل} m1 {مظلّل} m2 {مظلّلان} f2 {مظلّلتان} other {مظلّلة}}",
  "shading|hollow": "{form, select, alone {مفرّغ} m1 {مفرّغ} m2 {مفرّغان} f2 {مفرّغتان} other {مفرّغة}}",
  "shading|half":
    "{form, select, m1 {نصف ممتلئ} alone {نصف ممتلئ} m2 {نصف ممتلئين} f2 {نصف ممتلئتين} other {نصف ممتلئة}}",
  "{count, plural, one {oval} other {ovals}}":
    "{count, select, 1 {شكل بيضاوي} 2 {شكلان بيضاويان} other {أشكال بيضاوية}}",
  "{count, plural, one {squiggle} other {squiggles}}":
    "{count, select, 1 {موجة} 2 {موجتان} other {موجات}}",
  "{count, plural, one {diamond} other {diamonds}}":
    "{count, select, 1 {معيّن} 2 {معيّنان} other {معيّنات}}",
  "{count, plural, one {heart} other {hearts}}": "{count, select, 1 {قلب} 2 {قلبان} other {قلوب}}",
  "{count, plural, one {circle} other {circles}}":
    "{count, select, 1 {دائرة} 2 {دائرتان} other {دوائر}}",
  "{count, plural, one {square} other {squares}}":
    "{count, select, 1 {مربع} 2 {مربعان} other {مربعات}}",
  "{count, plural, one {triangle} other {triangles}}":
    "{count, select, 1 {مثلث} 2 {مثلثان} other {مثلثات}}",
  "{count, plural, one {star} other {stars}}": "{count, select, 1 {نجمة} 2 {نجمتان} other {نجمات}}",
  "border|plain": "عادي",
  "border|dotted": "منقّط",
  "border|double": "مزدوج",
  "feature|Number": "العدد",
  "feature|number": "العدد",
  "feature|Colour": "اللون",
  "feature|colour": "اللون",
  "feature|Shape": "الشكل",
  "feature|shape": "الشكل",
  "feature|Shading": "التعبئة",
  "feature|shading": "التعبئة",
  "feature|Border": "الإطار",
  "feature|border": "الإطار",
  "form|{thing}":
    "{thing, select, squiggle {f} circle {f} star {f} card {f} other {m}}{count, select, 1 {1} 2 {2} other {p}}",
  "number|{count, select, 1 {one} 2 {two} 3 {three} other {four}}":
    "{count, select, 1 {{form, select, f1 {واحدة} other {واحد}}} 2 {{form, select, f2 {اثنتان} other {اثنان}}} 3 {{form, select, fp {ثلاث} other {ثلاثة}}} other {{form, select, fp {أربع} other {أربعة}}}}",
  "initial|{colour, select, red {r} orange {o} yellow {y} green {g} teal {t} blue {b} purple {p} violet {v} pink {p} brown {b} grey {g} black {b} other {w}}":
    "{colour, select, red {حم} orange {بر} yellow {صف} green {خض} teal {في} blue {زر} purple {بن} violet {لي} pink {ور} brown {بُن} grey {رم} black {سو} other {بي}}",
  "series|{first}, {second}": "{first}، {second}",
  // games/catalogue.js
  "Daily puzzle": "لغز اليوم",
  Practice: "تدريب",
  Tutorial: "درس تمهيدي",
  "Race: {game}": "سباق: {game}",
  Classic: "كلاسيكي",
  Settle: "سيتل",
  "Level {level}": "المستوى {level}",
  Beginner: "مبتدئ",
  Rival: "النِّد",
  "Rival: matches you": "النِّد: في مستواك",
  "features|All {differs, select, 3 {three} 4 {four} other {five}} differ":
    "الصفات {differs, select, 3 {الثلاث} 4 {الأربع} other {الخمس}} مختلفة",
  "{differs, select, 1 {One feature differs} 2 {Two features differ} 3 {Three features differ} other {Four features differ}}":
    "{differs, select, 1 {صفة واحدة مختلفة} 2 {صفتان مختلفتان} 3 {ثلاث صفات مختلفة} other {أربع صفات مختلفة}}",
  // games/chooser.js
  "Choose a variant": "اختر نمطًا",
  // games/variants.js
  Easy: "سهل",
  Medium: "متوسط",
  Hard: "صعب",
  Fiendish: "صعب جدًا",
  "variant|Standard": "العادي",
  "The game as it comes.": "اللعبة كما هي.",
  "variant|Junior": "الصغار",
  "Only the solid cards, so one feature less.": "البطاقات الممتلئة فقط، فتنقص صفة.",
  "variant|Puzzle": "اللغز",
  "One table: find every set that it hides.": "طاولة واحدة: جِد كل مجموعة تخفيها.",
  "variant|Hunt": "الصيد",
  "Find every set, table after table.": "جِد كل المجموعات، طاولة بعد طاولة.",
  "variant|Shuffle": "الخلط",
  "The table is rearranged after each set.": "يُعاد ترتيب الطاولة بعد كل مجموعة.",
  "variant|Chain": "السلسلة",
  "Each set uses one card of the last.": "في كل مجموعة بطاقة من سابقتها.",
  "variant|Mega": "ميغا",
  "A fifth feature to check: the border.": "صفة خامسة تنتبه لها: الإطار.",
  "variant|Ultra": "ألترا",
  "Two pairs that need the same card.": "زوجان تنقصهما البطاقة نفسها.",
  "variant|Ultra 9": "ألترا 9",
  "Ultra, on a smaller table.": "ألترا على طاولة أصغر.",
  "variant|Ultra chain": "سلسلة ألترا",
  "Ultra, with two cards of the last match.": "ألترا ببطاقتين من التوليفة السابقة.",
  "variant|Ultra hunt": "صيد ألترا",
  "Find every Ultra match on each table.": "جِد كل توليفات ألترا على كل طاولة.",
  "variant|Ghost": "الشبح",
  "Three pairs whose missing cards are a set.": "ثلاثة أزواج بطاقاتها الناقصة مجموعة.",
  "variant|Quad junior": "رباعي الصغار",
  "Quads, with only the solid cards.": "رباعيات بالبطاقات الممتلئة فقط.",
  "variant|Quad": "الرباعي",
  "Four cards: alike, different or two pairs.": "أربع بطاقات: متماثلة أو مختلفة أو زوجان.",
  "variant|Quad chain": "سلسلة الرباعيات",
  "Each quad uses two cards of the last.": "في كل رباعية بطاقتان من سابقتها.",
  "variant|Quad hunt": "صيد الرباعيات",
  "Find every quad, table after table.": "جِد كل الرباعيات، طاولة بعد طاولة.",
  "variant|Dots": "الأقراص",
  "Any cards in which every dot pairs up.": "أي بطاقات يجد فيها كل قرص قرينه.",
  "variants|Sets": "المجموعات",
  "Find a set!": "ابحث عن مجموعة!",
  "variants|Pairs": "الأزواج",
  "Find two pairs that need the same card!": "ابحث عن زوجين تنقصهما البطاقة نفسها!",
  "Find three pairs whose missing cards are a set!": "ابحث عن ثلاثة أزواج بطاقاتها الناقصة مجموعة!",
  "variants|Quads": "الرباعيات",
  "Find a quad!": "ابحث عن رباعية!",
  "variants|Dots": "الأقراص",
  "Find cards in which every dot pairs up!": "ابحث عن بطاقات يجد فيها كل قرص قرينه!",
  "This page is too old for {variant}. Reload it.":
    "هذه الصفحة أقدم من نمط {variant}. أعد تحميلها.",
  // language/chooser.js
  Language: "اللغة",
  "All but English are model-translated. To correct one, edit its file in {folder} in Tercet’s source, or tell whoever runs this server.":
    "كل اللغات عدا الإنجليزية ترجمها نموذج ذكاء اصطناعي. لتصحيح إحداها، عدّل ملفها في {folder} ضمن مصدر Tercet، أو أخبر مدير هذا الخادم.",
  // language/names.js
  "made-up names|Bold, Breezy, Bright, Calm, Clever, Dapper, Eager, Gentle, Jolly, Keen, Lucky, Merry, Nimble, Plucky, Snappy, Sunny, Swift, Witty":
    "{gender, select, feminine {جريئة, مرحة, لامعة, هادئة, ذكية, أنيقة, نشيطة, لطيفة, بشوشة, يقظة, محظوظة, سعيدة, رشيقة, شجاعة, ماهرة, مشرقة, سريعة, ظريفة} other {جريء, مرح, لامع, هادئ, ذكي, أنيق, نشيط, لطيف, بشوش, يقظ, محظوظ, سعيد, رشيق, شجاع, ماهر, مشرق, سريع, ظريف}}",
  "made-up names|Badger, Bison, Crane, Dolphin, Falcon, Finch, Fox, Gecko, Hare, Heron, Koala, Lynx, Marten, Otter, Owl, Panda, Puffin, Robin, Seal, Wren":
    "{gender, select, feminine {غزالة, فراشة, نحلة, يمامة, حمامة, زرافة, سنونوة, بجعة, مهرة, قطة, عصفورة, ظبية, نمرة, سمكة, قبّرة} other {صقر, نسر, دلفين, فهد, نمر, أسد, غزال, أرنب, سنجاب, بلبل, هدهد, نورس, بطريق, حصان, لقلق}}",
  "made-up name|{mood} {animal}": "{animal} {mood}",
  // learn/breakdown.js
  "Not a set": "ليست مجموعة",
  "A set": "مجموعة",
  "all different": "كلها مختلفة",
  // learn/drill.js
  "correct|Right.": "صحيح.",
  "What completes {card} and {another}?": "ما الذي يُكمل هاتين البطاقتين: {card}، و{another}؟",
  "answers|Streak": "على التوالي",
  "days|Streak": "أيام متتالية",
  "streak|Best": "الأفضل",
  Average: "المتوسط",
  // learn/exercise.js
  Choices: "الخيارات",
  // learn/help.js
  "How to play": "كيف تلعب",
  "The cards": "البطاقات",
  "What a set is": "ما المجموعة؟",
  "{rules} rules": "قواعد اللعب: {rules}",
  Keys: "المفاتيح",
  // learn/key-guide.js
  "Call “Set!”": "نادِ «مجموعة!»",
  "No {noun}": "لا {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}",
  Hint: "تلميح",
  Pause: "إيقاف مؤقت",
  "Restart a solo game": "أعد بدء مباراة فردية",
  "Focus mode": "وضع التركيز",
  "Pick a card": "اختر بطاقة",
  "Pick from the chain": "اختر من السلسلة",
  Claim: "أكّد الاختيار",
  "key|Enter": "Enter",
  "Unpick one, or all": "ألغِ اختيار واحدة أو الكل",
  "key|Backspace": "Backspace",
  "key|Esc": "Esc",
  "Start a game": "ابدأ مباراة",
  Chat: "الدردشة",
  Help: "المساعدة",
  // learn/rules.js
  "Every card has {features, select, 3 {three} 4 {four} other {five}} features, and each feature comes {ways, select, 3 {three} other {four}} ways.":
    "لكل بطاقة {features, select, 3 {ثلاث} 4 {أربع} other {خمس}} صفات، ولكل صفة {ways, select, 3 {ثلاث} other {أربع}} حالات.",
  "Three cards are a set when each feature is {same} or {different}. If you can ever say “two are, and one is not”, they are not a set.":
    "تكوّن ثلاث بطاقات مجموعة إذا كانت كل صفة {same} أو {different}. فإن أمكنك أن تقول «اثنتان هكذا وواحدة لا»، فليست مجموعة.",
  "each feature is|all the same": "متماثلة فيها كلها",
  "each feature is|all different": "مختلفة فيها كلها",
  "After a wrong claim you sit out until the table changes.":
    "بعد الإجابة الخاطئة تنتظر حتى تتغير الطاولة.",
  "A wrong claim costs {cost, plural, =0 {nothing} other {#}}.":
    "{cost, select, 0 {الإجابة الخاطئة لا تكلّفك شيئًا} other {الإجابة الخاطئة تكلّفك {cost, plural, zero {# نقاط} one {نقطة واحدة} two {نقطتين} few {# نقاط} many {# نقطة} other {# نقطة}}}}.",
  "Everyone looks at once. Pick the cards of a {noun} to claim them: it scores {points}.":
    "الجميع يبحث في وقت واحد. اختر بطاقات {noun, select, set {مجموعة} quad {رباعية} other {توليفة}} لتأخذها، فتكسب {points, plural, zero {# نقاط} one {نقطة واحدة} two {نقطتين} few {# نقاط} many {# نقطة} other {# نقطة}}.",
  "Losing a race costs nothing.": "لا تخسر شيئًا إن سبقك غيرك.",
  "Call “Set!” first. The table is then yours for {time}.":
    "نادِ «مجموعة!» أولًا، فتصبح الطاولة لك مدة {time}.",
  "Your first pick starts a {time} clock{kept, select, true { and cannot be taken back} other {}}. Running out costs {cost}, so find the whole {noun} first.":
    "مع أول بطاقة تختارها تبدأ مهلة {time}{kept, select, true {، ولا يمكنك التراجع عنها} other {}}. نفاد المهلة يكلّفك {cost, plural, zero {# نقاط} one {نقطة واحدة} two {نقطتين} few {# نقاط} many {# نقطة} other {# نقطة}}، فجِد {noun, select, set {المجموعة} quad {الرباعية} other {التوليفة}} كاملة أولًا.",
  "Stuck? Say “no {noun}”. More cards come when everyone agrees, or shortly if you are right.":
    "لم تجد شيئًا؟ قل «لا {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}». تُضاف بطاقات حين يتفق الجميع، أو بعد قليل إن كنت محقًا.",
  "A correct “no {noun}” deals more cards at once. A wrong one costs {cost}.":
    "إن قلت «لا {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}» وأصبت، أُضيفت بطاقات فورًا. وإن أخطأت خسرت {cost, plural, zero {# نقاط} one {نقطة واحدة} two {نقطتين} few {# نقاط} many {# نقطة} other {# نقطة}}.",
  "More cards come by themselves whenever there is no {noun}.":
    "تُضاف بطاقات تلقائيًا كلما خلت الطاولة من أي {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}.",
  "Playing alone, you lose {points, plural, one {# point} other {# points}} every {time}.":
    "حين تلعب وحدك تخسر {points, plural, zero {# نقاط} one {نقطة واحدة} two {نقطتين} few {# نقاط} many {# نقطة} other {# نقطة}} كل {time}.",
  "Each hint shows one more card of a {noun}.":
    "كل تلميح يكشف بطاقة أخرى من {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}.",
  "Hints are free, and show a whole {noun}. Shift-click a card, or press Hint.":
    "التلميحات مجانية وتكشف {noun, select, set {مجموعة} quad {رباعية} other {توليفة}} كاملة. انقر بطاقة مع Shift، أو اضغط «تلميح».",
  "the game ends when|all are found": "يُعثر عليها كلها",
  "the game ends when|the deck is empty and no {noun} is left":
    "تنفد الرزمة ولا تبقى أي {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}",
  "{otherwise, select, true {Otherwise the} other {The}} game ends when {condition}{timed, select, true {, or after {time}} other {}}. The highest score wins.":
    "{otherwise, select, true {وإلا فتنتهي} other {تنتهي}} المباراة حين {condition}{timed, select, true {، أو بعد {time}} other {}}. يفوز صاحب أعلى نتيجة.",
  "The first to take {count} wins.":
    "يفوز أول من يجمع {noun, select, set {{count, plural, zero {# مجموعات} one {مجموعة واحدة} two {مجموعتين} few {# مجموعات} many {# مجموعة} other {# مجموعة}}} quad {{count, plural, zero {# رباعيات} one {رباعية واحدة} two {رباعيتين} few {# رباعيات} many {# رباعية} other {# رباعية}}} other {{count, plural, zero {# توليفات} one {توليفة واحدة} two {توليفتين} few {# توليفات} many {# توليفة} other {# توليفة}}}}.",
  // learn/tutorial.js
  "That game’s cards may have other colours and shapes. The rule is the same.":
    "قد تكون لبطاقات تلك المباراة ألوان وأشكال أخرى، لكن القاعدة واحدة.",
  "Meet the cards": "تعرّف على البطاقات",
  "A card has a number, a colour, a shape and a shading. Pick {card}.":
    "لكل بطاقة عدد ولون وشكل وتعبئة. اختر البطاقة التي فيها {card}.",
  "Same, or all different": "متماثلة، أو كلها مختلفة",
  "In a set of three, each feature is all the same or all different. These two differ only in number. Finish the set.":
    "في المجموعة ثلاث بطاقات، وكل صفة إما متماثلة فيها كلها أو مختلفة فيها كلها. هاتان تختلفان في العدد فقط. أكمل المجموعة.",
  "Never two and one": "لا تصح اثنتان وواحدة",
  "These differ in colour and shading, so the third can be neither {colour} nor {another}, and needs the shading that is missing.":
    "هاتان تختلفان في اللون والتعبئة، فلا تكون الثالثة {colour} ولا {another}، وتلزمها التعبئة الناقصة.",
  "Everything can differ": "قد يختلف كل شيء",
  "Any two cards have exactly one third. Work it out one feature at a time.":
    "لأي بطاقتين ثالثة واحدة فقط. استنتجها صفة بعد صفة.",
  "Find a set yourself": "جِد مجموعة بنفسك",
  "Pick three cards. A tip: start with those that have a lot in common.":
    "اختر ثلاث بطاقات. نصيحة: ابدأ بالبطاقات الأكثر تشابهًا.",
  "One more": "مجموعة أخرى",
  "Take any two, picture their third, and see whether it is here.":
    "خذ أي بطاقتين، وتخيّل ثالثتهما، ثم انظر هل هي هنا.",
  Progress: "التقدم",
  "Play a game, with hints": "العب مباراة بتلميحات",
  Next: "التالي",
  "Step {step} of {steps}": "الخطوة {step} من {steps}",
  "Skip to a game": "انتقل إلى اللعب",
  "Yes, that is a set.": "نعم، هذه مجموعة.",
  "Yes: that is {card}.": "نعم: فيها {card}.",
  "Not quite: that is {card}.": "ليس تمامًا: هذه فيها {card}.",
  // learn/variant-guide.js
  "Pick four cards: two pairs that both need the same missing card to be a set.":
    "اختر أربع بطاقات: زوجين تنقص كلًّا منهما البطاقة نفسها ليصير مجموعة.",
  "Pick six cards: three pairs, whose three missing cards would be a set.":
    "اختر ست بطاقات: ثلاثة أزواج تكوّن بطاقاتُها الثلاث الناقصة مجموعة.",
  "Pick four cards in which each feature is all the same, all different or two pairs.":
    "اختر أربع بطاقات تكون كل صفة فيها متماثلة كلها، أو مختلفة كلها، أو زوجين.",
  "Pick {least} to {most} cards in which each colour appears an even number of times, then claim them.":
    "اختر من {least} إلى {most} بطاقات يظهر فيها كل لون عددًا زوجيًا من المرات، ثم أكّد اختيارك.",
  "Every card is {solid}, so there is one feature less to check.":
    "كل بطاقة {solid}، فتنقص الصفات واحدة.",
  "The border is a fifth feature: all the same, or all different.":
    "الإطار صفة خامسة: متماثل فيها كلها، أو مختلف فيها كلها.",
  "The cards stay, and one may be in several.":
    "تبقى البطاقات مكانها، وقد تدخل البطاقة في أكثر من حل.",
  "Find all {count} {noun, select, match {matches} other {{noun}s}}.":
    "جِد كل {noun, select, set {المجموعات} quad {الرباعيات} other {التوليفات}}، وعددها {count}.",
  "Find every {noun} to get a new table.":
    "جِد كل {noun, select, set {المجموعات} quad {الرباعيات} other {التوليفات}} لتحصل على طاولة جديدة.",
  "After each {noun}, the table is rearranged.":
    "يُعاد ترتيب الطاولة بعد كل {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}.",
  "After the first, each {noun} uses exactly {count, plural, one {# card} other {# cards}} of the last.":
    "بعد الأولى، تضم كل {noun, select, set {مجموعة} quad {رباعية} other {توليفة}} {count, plural, zero {# بطاقات} one {بطاقة واحدة} two {بطاقتين} few {# بطاقات} many {# بطاقة} other {# بطاقة}} بالضبط من سابقتها.",
  "A missing card need not be on the table.": "لا يلزم أن تكون البطاقة الناقصة على الطاولة.",
  "The last {noun}": "{noun, select, set {المجموعة} quad {الرباعية} other {التوليفة}} السابقة",
  "The next": "التالية",
  "One {noun}": "{noun, select, set {مجموعة} quad {رباعية} other {توليفة}} أولى",
  "Another, with the same card": "وأخرى فيها البطاقة نفسها",
  "A {noun}": "{noun, select, set {مجموعة} quad {رباعية} other {توليفة}}",
  "{count} cards on the table, from a deck of {deck}.":
    "على الطاولة {count, plural, zero {# بطاقات} one {بطاقة واحدة} two {بطاقتان} few {# بطاقات} many {# بطاقة} other {# بطاقة}}، من رزمة فيها {deck, plural, zero {# بطاقات} one {بطاقة واحدة} two {بطاقتان} few {# بطاقات} many {# بطاقة} other {# بطاقة}}.",
  "the card that a pair needs|needed": "الناقصة",
  // learn/worked.js
  Example: "مثال",
  "Hide the example": "أخفِ المثال",
  // net/http.js
  "The server answered {status}.": "ردّ الخادم بالرمز {status}.",
  "The server cannot be reached. Check your connection.": "تعذّر الوصول إلى الخادم. تحقق من اتصالك.",
  // net/link.js
  "The connection was lost, so that may not have arrived.": "انقطع الاتصال، فربما لم يصل ذلك.",
  "The connection was lost.": "انقطع الاتصال.",
  "The server is set up wrongly. Tell whoever runs it: {advice}":
    "في إعداد الخادم خطأ. أخبر مديره: {advice}",
  // net/refusals.js
  "That is not a match.": "هذه البطاقات لا تحقق القاعدة.",
  "A match must use {links} of the previous match's cards.":
    "يجب أن تستخدم {links} من بطاقات الإجابة السابقة.",
  "There is still something to find on the table.": "ما زال على الطاولة ما يمكن العثور عليه.",
  "{name} was {ms} ms quicker.": "إجابة {name} أسرع بفارق {ms} ملّي ثانية.",
  "The table has changed since.": "تغيّرت الطاولة في هذه الأثناء.",
  "Those cards have been found already.": "سبق العثور على هذه البطاقات.",
  "Too many of those cards are in the previous match.":
    "بطاقات الإجابة السابقة هنا أكثر من المسموح.",
  "Your time had run out.": "كان وقتك قد نفد.",
  "That has been done already.": "تم ذلك من قبل.",
  "That setting does not fit this variant.": "هذا الإعداد لا يناسب هذا النمط.",
  "This server does not have that game.": "هذه المباراة ليست على هذا الخادم.",
  "A name can have at most {most, plural, one {# character} other {# characters}}.":
    "لا يزيد الاسم على {most, plural, zero {# أحرف} one {حرف واحد} two {حرفين} few {# أحرف} many {# حرفًا} other {# حرف}}.",
  "That name is blank, or has too many marks on one letter.":
    "الاسم فارغ، أو فيه علامات كثيرة على حرف واحد.",
  "That name has a word that is not allowed on this server.":
    "في الاسم كلمة غير مسموح بها على هذا الخادم.",
  "There is no such room": "هذه الغرفة غير موجودة",
  "This room is full": "هذه الغرفة ممتلئة",
  "Too many people are waiting to join. Try again later.": "المنتظرون للانضمام كثيرون. حاول لاحقًا.",
  "This server needs a password.": "يتطلب هذا الخادم كلمة مرور.",
  "This server does not know that key.": "لا يعرف هذا الخادم ذلك المفتاح.",
  "Your identity was deleted": "حُذفت هويتك",
  "You are banned from this server.": "أنت محظور من هذا الخادم.",
  "You were removed from this room": "أُخرجت من هذه الغرفة",
  "Your seat has moved": "انتقل مقعدك",
  "This room is locked": "هذه الغرفة مقفلة",
  "The host did not let you in": "لم يسمح لك المضيف بالدخول",
  "The host asks for your real name. It is used only in this room.":
    "يطلب المضيف اسمك الحقيقي. لن يُستخدم إلا في هذه الغرفة.",
  "{name} needs a newer client for that variant.": "يتطلب هذا النمط نسخة أحدث من التي لدى {name}.",
  "Your try at today’s puzzle is still open in another room.":
    "محاولتك للغز اليوم ما زالت مفتوحة في غرفة أخرى.",
  "Only the host, {host}, can do that.": "هذا للمضيف وحده: {host}.",
  "Only the person who made the room can do that.": "هذا لمنشئ الغرفة وحده.",
  "That person is no longer here.": "لم يعد هذا الشخص هنا.",
  "That message is too old to report. Report the name instead.":
    "هذه الرسالة أقدم من أن يُبلَّغ عنها. أبلغ عن الاسم بدلًا منها.",
  "There is nobody here to play.": "لا أحد هنا ليلعب.",
  "You are watching. Take a seat to play.": "أنت تشاهد. خذ مقعدًا لتلعب.",
  "No game is being played.": "لا توجد مباراة جارية.",
  "That must wait until the game is over.": "انتظر حتى تنتهي المباراة.",
  "The game is paused.": "المباراة متوقفة مؤقتًا.",
  "You sit out until the table changes.": "عليك الانتظار حتى تتغير الطاولة.",
  "Someone else has called “Set!”": "نادى غيرك «مجموعة!»",
  "Call “Set!” first.": "نادِ «مجموعة!» أولًا.",
  "Your last call failed, so you cannot call again yet.":
    "لم ينجح نداؤك الأخير، فلا يمكنك النداء الآن.",
  "Settle has no taking back: finish your pick.": "لا تراجع في سيتل: أكمل اختيارك.",
  "You will have a table in the next round.": "ستكون لك طاولة في الجولة التالية.",
  "You can see the other tables once your own is over.":
    "يمكنك رؤية الطاولات الأخرى حين تنتهي طاولتك.",
  "The host has turned chat off": "أوقف المضيف الدردشة",
  "The host has muted you": "كتم المضيف رسائلك",
  "Not sent: that has a word that is not allowed on this server.":
    "لم تُرسل: فيها كلمة غير مسموح بها على هذا الخادم.",
  "That is not possible just now.": "هذا غير ممكن الآن.",
  "The server did not understand that.": "لم يفهم الخادم ذلك.",
  "Too many messages. Slow down a little.": "رسائل كثيرة جدًا. تمهّل قليلًا.",
  "This room is very busy. Wait a moment.": "الغرفة مزدحمة جدًا. انتظر لحظة.",
  "Too many wrong guesses from your address. Wait a moment.":
    "تخمينات خاطئة كثيرة من عنوانك. انتظر لحظة.",
  "Too many requests from your address. Wait a moment.": "طلبات كثيرة من عنوانك. انتظر لحظة.",
  "The server cannot save just now, so play is waiting. Nothing that you saw is lost.":
    "لا يستطيع الخادم الحفظ الآن، فاللعب متوقف. لم يضِع شيء مما رأيته.",
  "This room cannot be opened just now.": "لا يمكن فتح هذه الغرفة الآن.",
  "The server is full just now.": "الخادم ممتلئ الآن.",
  // pages/daily.js
  "Today’s timed try was paused, left or started again, so it has no time. Tomorrow brings another.":
    "محاولة اليوم الموقوتة أُوقفت أو تُركت أو أُعيد بدؤها، فلم يُسجَّل لها زمن. لك محاولة أخرى غدًا.",
  "Today’s times": "أزمنة اليوم",
  "Nobody has finished it yet today.": "لم يُكمله أحد اليوم بعد.",
  "The daily puzzle": "لغز اليوم",
  "{cards, plural, other {# cards}} hide {sets, plural, other {# sets}}. Only your first try is timed, and each wrong claim adds {seconds, plural, other {# seconds}}.":
    "{cards, plural, zero {# بطاقات} one {بطاقة واحدة} two {بطاقتان} few {# بطاقات} many {# بطاقة} other {# بطاقة}} تخفي {sets, plural, zero {# مجموعات} one {مجموعة واحدة} two {مجموعتين} few {# مجموعات} many {# مجموعة} other {# مجموعة}}. يُحسب زمن محاولتك الأولى فقط، وكل إجابة خاطئة تضيف {seconds, plural, zero {# ثوانٍ} one {ثانية واحدة} two {ثانيتين} few {# ثوانٍ} many {# ثانية} other {# ثانية}}.",
  "Your day": "يومك",
  "Carry on: the clock is running": "تابع: الوقت يمضي",
  "Play again, untimed": "العب ثانية بلا توقيت",
  "Play today’s puzzle": "العب لغز اليوم",
  Time: "الزمن",
  "{count, plural, one {# day} other {# days}}":
    "{count, plural, zero {# أيام} one {يوم واحد} two {يومان} few {# أيام} many {# يومًا} other {# يوم}}",
  "Next in": "التالي بعد",
  "{count} min": "{count} د",
  "{count} h": "{count} س",
  // pages/home.js
  "Show another set": "اعرض مجموعة أخرى",
  "Three cards.": "ثلاث بطاقات.",
  "Quickest eye wins.": "والفوز لأسرع عين.",
  "Play Set. No account needed.": "العب «سِت». لا حاجة إلى حساب.",
  "Play with friends": "العب مع أصدقائك",
  "Quick match": "مباراة سريعة",
  "New to it?": "أول مرة؟",
  "Learn in two minutes": "تعلّم في دقيقتين",
  "Against the computer": "ضد الحاسوب",
  "Play the classic game, or Settle, its timed form.":
    "العب اللعبة الكلاسيكية، أو «سيتل»، صيغتها الموقوتة.",
  "Computer level": "مستوى الحاسوب",
  "Play classic against the computer": "العب الكلاسيكي ضد الحاسوب",
  "Play Settle against the computer": "العب سيتل ضد الحاسوب",
  "Against the clock": "ضد الساعة",
  "Just you and the deck, while the points drain away.": "أنت والرزمة فقط، والنقاط تتناقص.",
  "Solo level": "مستوى اللعب الفردي",
  Play: "العب",
  "Play solo": "العب وحدك",
  "None just now. A host can list theirs here by making it public.":
    "لا غرف الآن. تظهر الغرفة هنا إذا جعلها مضيفها عامة.",
  "The server cannot be reached.": "تعذّر الوصول إلى الخادم.",
  "Open rooms": "الغرف المفتوحة",
  "{count, plural, one {# player} other {# players}}":
    "{count, plural, zero {# لاعبين} one {لاعب واحد} two {لاعبان} few {# لاعبين} many {# لاعبًا} other {# لاعب}}",
  "{count, plural, one {# program} other {# programs}}":
    "{count, plural, zero {# برامج} one {برنامج واحد} two {برنامجان} few {# برامج} many {# برنامجًا} other {# برنامج}}",
  "room|waiting": "في الانتظار",
  "room|playing": "اللعب جارٍ",
  "{name}’s room": "غرفة {name}",
  "verb|Watch": "شاهد",
  Join: "انضم",
  "The same six sets for everyone.": "المجموعات الست نفسها للجميع.",
  "All {count, plural, other {# variants}}": "كل الأنماط ({count})",
  "From easy to fiendish.": "من السهل إلى الصعب جدًا.",
  "More ways to play": "طرق أخرى للعب",
  "Race the stopwatch on your own, or choose any variant in a room with friends.":
    "سابق الساعة وحدك، أو اختر أي نمط في غرفة مع أصدقائك.",
  // pages/join.js
  "No room has that code. Check it, or ask the host whether it has changed.":
    "لا غرفة بهذا الرمز. تحقق منه، أو اسأل المضيف هل تغيّر.",
  "Room code": "رمز الغرفة",
  "Join with a code": "انضم برمز",
  "Type the room’s code": "اكتب رمز الغرفة",
  "It has six letters and digits. Your host can show it to you.":
    "فيه ستة أحرف وأرقام. يمكن للمضيف أن يريك إياه.",
  "Use this screen as the projector": "اجعل هذه شاشة العرض",
  "A code has six letters and digits.": "يتكوّن الرمز من ستة أحرف وأرقام.",
  // pages/learn.js
  "Find three cards that belong together, before anyone else does.":
    "جِد ثلاث بطاقات تكوّن مجموعة قبل أن يجدها غيرك.",
  "Take the two-minute tutorial": "خذ الدرس في دقيقتين",
  "Classic rules": "القواعد الكلاسيكية",
  "Settle rules": "قواعد سيتل",
  "Keys go by position, so any layout works. Move them under Appearance.":
    "تعمل المفاتيح بحسب موضعها، فأي لوحة مفاتيح تصلح. يمكنك تغييرها من «المظهر».",
  "Play {variant}": "العب نمط {variant}",
  // pages/match.js
  "Looking for an opponent…": "نبحث عن خصم…",
  Variant: "النمط",
  "{waiting, plural, =1 {Only you are waiting.} other {# people are waiting.}}":
    "{waiting, select, 1 {لا أحد ينتظر غيرك.} other {في الانتظار {waiting, plural, zero {# أشخاص} one {شخص واحد} two {شخصان} few {# أشخاص} many {# شخصًا} other {# شخص}}.}}",
  "The game starts as soon as you have an opponent.": "تبدأ المباراة فور العثور على خصم.",
  "Warm up meanwhile: which card makes a set?": "تمرّن ريثما يأتي: أي بطاقة تُكمل المجموعة؟",
  "Or play a computer that matches your pace.": "أو العب ضد حاسوب يجاري سرعتك.",
  "Play the rival": "العب ضد النِّد",
  "You are waiting somewhere else": "أنت تنتظر في مكان آخر",
  "You could not join the queue": "تعذّر انضمامك إلى قائمة الانتظار",
  "Another tab or device has taken your place.": "أخذ مكانَك تبويب أو جهاز آخر.",
  "Wait here instead": "انتظر هنا",
  "Try again": "حاول ثانية",
  // pages/player.js
  "There is no such profile": "هذا الملف الشخصي غير موجود",
  "The link may be mistyped, or the profile private.": "ربما في الرابط خطأ، أو الملف خاص.",
  "A public profile. It shows only games from public rooms.":
    "ملف شخصي عام. يعرض مباريات الغرف العامة فقط.",
  "You against them": "مواجهاتكما",
  "You won": "فزت",
  Tied: "تعادلتما",
  "You lost": "خسرت",
  "Their standing": "مكانة اللاعب",
  "{count, plural, one {From the game below.} other {From the games below.}}":
    "{count, select, 1 {من المباراة أدناه.} 2 {من المباراتين أدناه.} other {من المباريات أدناه.}}",
  "Their games": "مباريات اللاعب",
  Games: "المباريات",
  "No games in public rooms yet.": "لا مباريات في غرف عامة بعد.",
  "Reported. Thank you.": "وصل البلاغ. شكرًا لك.",
  "Report this name": "أبلغ عن هذا الاسم",
  "Whoever runs this server will look at it.": "سينظر فيه مدير هذا الخادم.",
  "Send report": "أرسل البلاغ",
  // pages/practice.js
  "kind|Any": "أي نوع",
  "Find the third card": "جِد البطاقة الثالثة",
  "Quick players picture the missing card, then look for it.":
    "اللاعب السريع يتخيّل البطاقة الناقصة ثم يبحث عنها.",
  "Kind of set": "نوع المجموعة",
  "Your slowest": "الأبطأ عندك",
  "Play a few games, and the kind you are slowest to see is marked.":
    "العب بضع مباريات، وستظهر علامة على النوع الذي تتأخر في رؤيته.",
  "Practice tables": "طاولات التدريب",
  "A game without penalties, whose tables are dealt to hold one kind of set.":
    "مباراة بلا عقوبات، تُوزَّع طاولاتها لتضم نوعًا واحدًا من المجموعات.",
  // pages/profile.js
  "Your games on this server. Only you see this page.":
    "مبارياتك على هذا الخادم. لا يرى هذه الصفحة غيرك.",
  "No games yet.": "لا مباريات بعد.",
  "Play one": "العب واحدة",
  You: "أنت",
  "From your last {count, plural, other {# games}}.":
    "من آخر {count, plural, zero {# مباريات} one {مباراة واحدة} two {مباراتين} few {# مباريات} many {# مباراة} other {# مباراة}} لك.",
  "Your progress": "تقدّمك",
  "Your eye": "قوة ملاحظتك",
  "Your standing": "مكانتك",
  "Your games": "مبارياتك",
  // pages/replay.js
  "There is no such game": "هذه المباراة غير موجودة",
  "The link may be mistyped, or the game too old to be kept.":
    "ربما في الرابط خطأ، أو المباراة قديمة فلم تعد محفوظة.",
  abandoned: "لم تكتمل",
  "unranked: {reason}": "غير محتسبة: {reason}",
  "Replay: {game}": "الإعادة: {game}",
  "Race this run": "سابق هذا الأداء",
  Replay: "الإعادة",
  Results: "النتائج",
  "Race this deal": "سابق على هذه التوزيعة",
  "{game}, played in {time}. You get the same tables, and see that run’s progress as you play.":
    "{game}، لُعبت في {time}. تحصل على الطاولات نفسها، وترى تقدّم ذلك الأداء وأنت تلعب.",
  "Start the race": "ابدأ السباق",
  "To beat": "النتيجة التي تتحداها",
  Computer: "الحاسوب",
  Program: "برنامج",
  "gone|Left": "غادر",
  Player: "اللاعب",
  Score: "النتيجة",
  "beside points|Score": "النتيجة",
  Sets: "المجموعات",
  Wrong: "الأخطاء",
  "Per set": "لكل مجموعة",
  "Kinds of set": "أنواع المجموعات",
  "Seen by": "بعين",
  // pages/room.js
  Joining: "جارٍ الانضمام",
  "Taking your seat…": "نجهّز مقعدك…",
  "{reason} Trying again.": "{reason} نحاول من جديد.",
  "You are not in the room": "لست في الغرفة",
  "Reload the page to try again.": "أعد تحميل الصفحة لتحاول ثانية.",
  // pages/scores.js
  Level: "المستوى",
  Period: "الفترة",
  "All time": "كل الأوقات",
  "This week": "هذا الأسبوع",
  Solo: "فردي",
  "Settle against the clock: each player’s best score.": "سيتل ضد الساعة: أفضل نتيجة لكل لاعب.",
  "Settle against one computer player: each player’s best score.":
    "سيتل ضد لاعب حاسوبي واحد: أفضل نتيجة لكل لاعب.",
  "Best times": "أفضل الأزمنة",
  "Classic, alone, to the end of the deck. A wrong claim adds {time}.":
    "لعب كلاسيكي فردي حتى نهاية الرزمة. الإجابة الخاطئة تضيف {time}.",
  Ratings: "التصنيفات",
  "From games between people. Beating a stronger player counts for more.":
    "من المباريات بين الأشخاص. الفوز على لاعب أقوى يرفعك أكثر.",
  Ladder: "السلّم",
  "The highest computer level that each player has beaten.": "أعلى مستوى للحاسوب هزمه كل لاعب.",
  "Play for this list": "العب لتدخل القائمة",
  Scores: "النتائج",
  "Only games with a shuffled deck, no hints and no pauses count.":
    "لا تُحتسب إلا المباريات برزمة مخلوطة، بلا تلميحات ولا إيقاف مؤقت.",
  List: "القائمة",
  "Nobody is on this list yet. The top place is yours for the taking.":
    "لا أحد في هذه القائمة بعد. المركز الأول بانتظارك.",
  // records/account.js
  "Delete your identity?": "أتريد حذف هويتك؟",
  "Your scores, ratings and list of games go for good, on every device that uses your key.":
    "ستُحذف نتائجك وتصنيفاتك وقائمة مبارياتك نهائيًا، من كل جهاز يستخدم مفتاحك.",
  "Delete for good": "احذف نهائيًا",
  "Your identity": "هويتك",
  "There is no account. This browser holds a secret key, and whoever has the key is you.":
    "لا يوجد حساب. يحفظ هذا المتصفح مفتاحًا سريًا، ومن يملك المفتاح يُعدّ أنت.",
  "Change name": "غيّر الاسم",
  "Show my key": "أظهر مفتاحي",
  "Use a key": "استخدم مفتاحًا",
  "Delete my identity": "احذف هويتي",
  "This server does not know this browser’s key. It is kept, in case it does again.":
    "لا يعرف هذا الخادم مفتاح هذا المتصفح. سيبقى محفوظًا، لعله يعرفه من جديد.",
  "Earlier keys": "المفاتيح السابقة",
  "The server did not know these. If its records come back, “Use a key” takes one.":
    "لم يعرف الخادم هذه المفاتيح. إن عادت سجلاته، فأدخل أحدها في «استخدم مفتاحًا».",
  "Earlier key {number}": "المفتاح السابق {number}",
  "See it": "اعرضه",
  "Your name on a list leads to your ratings, and your games in public rooms.":
    "اسمك في القوائم يقود إلى تصنيفاتك ومبارياتك في الغرف العامة.",
  "Public profile": "ملف شخصي عام",
  "Up to {most, plural, other {# characters}}. Lists and your other devices show it too.":
    "حتى {most, plural, zero {# أحرف} one {حرف واحد} two {حرفين} few {# أحرف} many {# حرفًا} other {# حرف}}. يظهر أيضًا في القوائم وعلى أجهزتك الأخرى.",
  "Your name": "اسمك",
  Name: "الاسم",
  Save: "احفظ",
  "A name has at most {most, plural, other {# characters}}.":
    "لا يزيد الاسم على {most, plural, zero {# أحرف} one {حرف واحد} two {حرفين} few {# أحرف} many {# حرفًا} other {# حرف}}.",
  "Your key": "مفتاحك",
  "Keep it secret. On another device, open this page and choose “Use a key”.":
    "أبقِه سرًا. على جهاز آخر، افتح هذه الصفحة واختر «استخدم مفتاحًا».",
  "secret|Key": "المفتاح",
  "For the console client:": "لنسخة الطرفية:",
  Command: "الأمر",
  "Paste the key from your other device, or from {command}.":
    "الصق المفتاح من جهازك الآخر، أو من {command}.",
  "It replaces this browser’s key, so copy that first to keep it.":
    "سيحل محل مفتاح هذا المتصفح، فانسخ الحالي أولًا لتحتفظ به.",
  "Use key": "استخدم المفتاح",
  // records/career.js
  Game: "المباراة",
  Place: "المركز",
  Rating: "التصنيف",
  "Rated games": "المباريات المصنّفة",
  "Highest beaten": "أعلى مستوى هُزم",
  Standing: "المكانة",
  unranked: "غير محتسبة",
  "the rival": "النِّد",
  Watched: "مشاهدة",
  Abandoned: "لم تكتمل",
  "{number} of {total}": "{number} من {total}",
  // records/data-table.js
  "Show more": "اعرض المزيد",
  // records/debrief.js
  "{level} would be a close match.": "{level}: منافسة متكافئة لك.",
  "Play {level}": "العب: {level}",
  "Now: {name}": "الآن: {name}",
  "Then: {name}": "سابقًا: {name}",
  "Same deal": "التوزيعة نفسها",
  "See today’s times": "اعرض أزمنة اليوم",
  // records/kinds.js
  "{taken} taken, {missed} missed": "المأخوذة: {taken}، الفائتة: {missed}",
  "How long each kind of set lay on the table, for each one taken.":
    "مدة بقاء كل نوع من المجموعات على الطاولة، لكل مجموعة أُخذت.",
  Practise: "تدرّب",
  "Slowest on sets where one feature differs.": "الرؤية أبطأ حين تختلف صفة واحدة.",
  "Slowest on sets where two features differ.": "الرؤية أبطأ حين تختلف صفتان.",
  "Slowest on sets where three features differ.": "الرؤية أبطأ حين تختلف ثلاث صفات.",
  "Slowest on sets where all four differ.": "الرؤية أبطأ حين تختلف الصفات الأربع.",
  // records/outcome.js
  "the deck was not shuffled": "لم تُخلط الرزمة",
  "it was practice": "كانت تدريبًا",
  "hints were in play": "كانت فيها تلميحات",
  "it was paused": "أُوقفت مؤقتًا",
  "the room is unrated": "الغرفة غير مصنّفة",
  "the deal could have been watched": "كانت مشاهدة التوزيعة ممكنة",
  "it was not played to its end": "لم تُلعب حتى نهايتها",
  "you joined after the start": "انضممت بعد البداية",
  "you left early": "غادرت مبكرًا",
  "a program played it": "لعبها برنامج",
  "it was played faster than a person can": "لُعبت أسرع مما يقدر عليه إنسان",
  "the players changed on the way": "تغيّر اللاعبون أثناءها",
  "no list uses these settings with these players": "لا قائمة لهذه الإعدادات مع هؤلاء اللاعبين",
  "only your first try of the day is timed": "لا يُحسب إلا زمن محاولتك الأولى في اليوم",
  "On no list: {reasons}.": "ليست في أي قائمة: {reasons}.",
  "Not counted: {reasons}.": "لم تُحتسب: {reasons}.",
  "Listed score: {total}": "النتيجة في القائمة: {total}",
  "Listed time: {total}": "الزمن في القائمة: {total}",
  "{amount} played": "{amount} من اللعب",
  "{amount} scored": "{amount} أحرزتها",
  "{amount} while away": "{amount} أثناء الغياب",
  "{amount} for {count, plural, one {# wrong claim} other {# wrong claims}}":
    "{amount} بسبب {count, plural, zero {لا إجابات خاطئة} one {إجابة خاطئة واحدة} two {إجابتين خاطئتين} few {# إجابات خاطئة} many {# إجابة خاطئة} other {# إجابة خاطئة}}",
  "{amount} of lag": "{amount} من تأخر الشبكة",
  "Number {rank} today.": "المركز {rank} اليوم.",
  "Number {rank} this week.": "المركز {rank} هذا الأسبوع.",
  "Your first on this list.": "أول ظهور لك في هذه القائمة.",
  "Your best is {best}.": "أفضل ما حققته: {best}.",
  "Personal best, by {gain, plural, one {# point} other {# points}}":
    "رقم شخصي جديد، بفارق {gain, plural, zero {# نقاط} one {نقطة واحدة} two {نقطتين} few {# نقاط} many {# نقطة} other {# نقطة}}",
  "Personal best, by {time}": "رقم شخصي جديد، بفارق {time}",
  "Your first rating: {rating}": "أول تصنيف لك: {rating}",
  "Rating: {rating} ({change})": "التصنيف: {rating} ({change})",
  // records/pacer.js
  Race: "السباق",
  Leader: "المتصدر",
  "You, before": "أنت سابقًا",
  // records/plot.js
  "{title} went from {first} to {last}, between {least} and {most}.":
    "{title}: من {first} إلى {last}، والمدى بين {least} و{most}.",
  "By game, oldest first. The line averages {count, plural, other {# games}}.":
    "بحسب المباراة، الأقدم أولًا. الخط متوسط {count, plural, zero {# مباريات} one {مباراة واحدة} two {مباراتين} few {# مباريات} many {# مباراة} other {# مباراة}}.",
  "By game, oldest first.": "بحسب المباراة، الأقدم أولًا.",
  // records/progress.js
  "Time per set": "الزمن لكل مجموعة",
  Played: "المباريات",
  "{count, plural, one {# game} other {# games}}":
    "{count, plural, zero {# مباريات} one {مباراة واحدة} two {مباراتان} few {# مباريات} many {# مباراة} other {# مباراة}}",
  Wins: "مرات الفوز",
  Accuracy: "الدقة",
  "Best pace": "أفضل سرعة",
  "Best in Settle": "الأفضل في سيتل",
  // records/rankings.js
  "when|Played": "التاريخ",
  Rank: "الترتيب",
  // records/share.js
  "Race this deal: copy link": "انسخ رابط السباق",
  "{time}, {count, plural, one {# day} other {# days}} running":
    "{time}، {count, plural, zero {# أيام} one {يوم واحد} two {يومان} few {# أيام} many {# يومًا} other {# يوم}} على التوالي",
  "Tercet daily {day}": "لغز Tercet ليوم {day}",
  "Copy result": "انسخ النتيجة",
  // records/stepper.js
  Table: "الطاولة",
  "Previous table": "الطاولة السابقة",
  "Next table": "الطاولة التالية",
  "Table {number} of {total}": "الطاولة {number} من {total}",
  "There was no {noun} here.":
    "لم تكن هنا أي {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}.",
  "Nobody took a {noun} in {time}, and {count, plural, other {# went unseen}}.":
    "لم يأخذ أحد أي {noun, select, set {مجموعة} quad {رباعية} other {توليفة}} خلال {time}، وعدد ما فات الجميع {count}.",
  Someone: "أحدهم",
  "{name} found a {noun} after {time}.":
    "{noun, select, set {مجموعة} quad {رباعية} other {توليفة}} من نصيب {name} بعد {time}.",
  "{count, plural, one {One other went unseen.} other {# others went unseen.}}":
    "{count, select, 1 {وبقيت أخرى لم يرها أحد.} 2 {وبقيت اثنتان لم يرهما أحد.} other {وبقيت {count} أخرى لم يرها أحد.}}",
  "It was the only one.": "وكانت الوحيدة.",
  Taken: "أُخذت",
  "Found later": "وُجدت لاحقًا",
  Missed: "فاتت",
  // room/actions.js
  "Hint: {cards}.": "تلميح: {cards}.",
  "There is no {noun} here.":
    "لا توجد {noun, select, set {مجموعة} quad {رباعية} other {توليفة}} هنا.",
  "Set!": "مجموعة!",
  "verb|Claim": "أكّد",
  "Take a seat": "خذ مقعدًا",
  "New opponent": "خصم جديد",
  Resume: "استأنف",
  "New game": "مباراة جديدة",
  // room/arrivals.js
  "{count, plural, other {# waiting to join}}": "بانتظار الدخول: {count}",
  "Waiting to join": "بانتظار الدخول",
  "Nobody is waiting.": "لا أحد ينتظر.",
  "Let all in": "أدخِل الجميع",
  "Turn away": "ارفض",
  "Let in": "أدخِل",
  // room/attention.js
  "The game is on": "بدأت المباراة",
  // room/board.js
  Chain: "السلسلة",
  "Use {count, plural, one {# card} other {# cards}} from here":
    "استخدم {count, plural, zero {# بطاقات} one {بطاقة واحدة} two {بطاقتين} few {# بطاقات} many {# بطاقة} other {# بطاقة}} من هنا",
  "The chain starts here": "تبدأ السلسلة هنا",
  "New on the table: {cards}.": "الجديد على الطاولة: {cards}.",
  // room/bulletin.js
  "Notice from this server": "إشعار من هذا الخادم",
  Close: "أغلق",
  // room/curtain.js
  Paused: "توقف مؤقت",
  "The cards are hidden and the clocks have stopped.": "البطاقات مخفية والوقت متوقف.",
  "Carry on": "تابع",
  "Waiting for {name} to carry on.": "بانتظار {name} لمتابعة اللعب.",
  // room/doorstep.js
  "Keep this page open. The room appears as soon as you are let in.":
    "أبقِ هذه الصفحة مفتوحة. ستظهر الغرفة فور السماح لك بالدخول.",
  "Waiting for the host to let you in": "بانتظار أن يُدخلك المضيف",
  "Reconnecting…": "جارٍ إعادة الاتصال…",
  // room/feed.js
  "Say something": "قل شيئًا",
  "This browser blocks storage, so once this tab is closed you will be someone new here.":
    "يمنع هذا المتصفح التخزين، فإذا أغلقت هذا التبويب عدت شخصًا جديدًا هنا.",
  Messages: "الرسائل",
  "Messages and the sets that are taken appear here.": "تظهر هنا الرسائل والمجموعات المأخوذة.",
  Send: "أرسل",
  "The host has unmuted you": "ألغى المضيف كتم رسائلك",
  "{name} says: {text}": "رسالة من {name}: {text}",
  "Esc leaves the chat": "للخروج من الدردشة اضغط Esc",
  "Muted:": "المكتومون:",
  "Options for {name}": "خيارات {name}",
  // room/found.js
  "Found so far": "ما وُجد حتى الآن",
  "{count, plural, other {# to find}}": "بقي {count}",
  // room/hand.js
  "You are watching": "أنت تشاهد",
  "{name} has called.": "نداء من {name}.",
  // room/head.js
  "Try now": "حاول الآن",
  "Room menu": "قائمة الغرفة",
  "sound|Mute": "اكتم الصوت",
  // room/history.js
  "Past games": "المباريات السابقة",
  "No game has ended here yet.": "لم تنتهِ أي مباراة هنا بعد.",
  Tally: "الحصيلة",
  Points: "النقاط",
  "Won by": "الفائز",
  // room/invite.js
  "Anyone who opens the link or scans the code gets a seat, even once the game has begun.":
    "كل من يفتح الرابط أو يمسح الرمز يحصل على مقعد، حتى بعد بدء المباراة.",
  "This link works only on this computer.": "لا يعمل هذا الرابط إلا على هذا الحاسوب.",
  "QR code of the invitation link": "رمز QR لرابط الدعوة",
  "Scan to join": "امسح الرمز لتنضم",
  "Invitation link": "رابط الدعوة",
  Enlarge: "كبّر",
  "The server is in a container, and cannot see its own address. Give it one in {setting}.":
    "يعمل الخادم داخل حاوية ولا يرى عنوانه. حدّد له عنوانًا في {setting}.",
  "For one that phones on your network can use, restart the server with {setting}.":
    "للحصول على رابط يعمل على هواتف شبكتك، أعد تشغيل الخادم مع {setting}.",
  // room/menu.js
  "This room": "هذه الغرفة",
  People: "الحاضرون",
  Leave: "غادر",
  Invite: "ادعُ",
  "Just watch": "شاهد فقط",
  // room/narration.js
  "You found a {noun}.": "وجدت {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}.",
  "{name} found a {noun}.":
    "{noun, select, set {مجموعة} quad {رباعية} other {توليفة}} من نصيب {name}.",
  "You made a wrong claim.": "إجابتك خاطئة.",
  "{name} made a wrong claim.": "إجابة خاطئة من {name}.",
  "You said “no {noun}”, but there is one.":
    "قلت «لا {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}»، لكن هناك واحدة.",
  "{name} said “no {noun}”, but there is one.":
    "{name}: «لا {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}»، لكن هناك واحدة.",
  "You took too long to pick.": "تأخرت في الاختيار.",
  "{name} took too long to pick.": "نفدت مهلة {name} للاختيار.",
  "You called, but ran out of time.": "ناديت، لكن وقتك نفد.",
  "{name} called, but ran out of time.": "نفد الوقت بعد نداء {name}.",
  "You said “no {noun}”.": "قلت «لا {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}».",
  "{name} said “no {noun}”.":
    "{name}: «لا {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}».",
  "You called “Set!”": "ناديت «مجموعة!»",
  "{name} called “Set!”": "نداء من {name}: «مجموعة!»",
  "More cards are on the table.": "أُضيفت بطاقات إلى الطاولة.",
  "No {noun} was there, so the last cards were dealt again.":
    "لم تكن هناك {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}، فأُعيد توزيع البطاقات الأخيرة.",
  "That was all of them. Here is the next table.": "وُجدت كلها. إليك الطاولة التالية.",
  "The table was rearranged.": "أُعيد ترتيب الطاولة.",
  "A hint was taken, so this game is unranked.": "استُخدم تلميح، فلن تُحتسب هذه المباراة.",
  "Nothing fits the chain, so it starts afresh.": "لا شيء يناسب السلسلة، فتبدأ من جديد.",
  "Get ready.": "استعد.",
  "The game goes on.": "تستمر المباراة.",
  "The game is on. {task}": "بدأت المباراة. {task}",
  "{task} See it whole: your first pick starts a {time} clock.":
    "{task} جِدها كاملة أولًا: مع أول بطاقة تبدأ مهلة {time}.",
  "You joined.": "انضممت.",
  "{name} joined.": "معنا الآن {name}.",
  "You left the table.": "غادرت الطاولة.",
  "{name} left the table.": "خلا مقعد {name}.",
  "{name} was removed.": "تم إخراج {name}.",
  "{name} lost the connection.": "انقطع اتصال {name}.",
  "You came back.": "عدت.",
  "{name} came back.": "معنا {name} من جديد.",
  "You are now called {name}.": "اسمك الآن {name}.",
  "A player is now called {name}.": "صار اسم أحد اللاعبين {name}.",
  "You offered a rematch.": "عرضت مباراة أخرى.",
  "{name} offered a rematch.": "عرض من {name} لمباراة أخرى.",
  "The settings changed.": "تغيّرت الإعدادات.",
  "The round was ended.": "أُنهيت الجولة.",
  "The game was abandoned.": "أُلغيت المباراة.",
  "The clock took {count, plural, one {# point} other {# points}}.":
    "أخذت الساعة {count, plural, zero {# نقاط} one {نقطة واحدة} two {نقطتين} few {# نقاط} many {# نقطة} other {# نقطة}}.",
  "Game over. {outcome}": "انتهت المباراة. {outcome}",
  "Finished!": "أنهيتها!",
  "Nobody wins.": "لا فائز.",
  "It’s a tie! {names} share the win.": "تعادل! الفوز مشترك بين {names}.",
  "You win!": "لقد فزت!",
  "{name} wins!": "الفوز من نصيب {name}!",
  "{name} was quicker.": "إجابة {name} كانت أسرع.",
  // room/obstacles.js
  "You are in this room in another tab": "أنت في هذه الغرفة في تبويب آخر",
  "This tab can be a second player, or take over your seat.":
    "يمكن لهذا التبويب أن يكون لاعبًا ثانيًا، أو أن يأخذ مقعدك.",
  "Take over the seat": "انقل المقعد إلى هنا",
  "The link may be mistyped, or the room may have been closed.":
    "ربما في الرابط خطأ، أو أُغلقت الغرفة.",
  "Make this room": "أنشئ هذه الغرفة",
  "You can watch, and take a seat when one is free.": "يمكنك المشاهدة، وأخذ مقعد حين يخلو.",
  "Ask its host to unlock it, then try again.": "اطلب من مضيفها فتح القفل، ثم حاول ثانية.",
  "You took it over in another tab or on another device.": "نقلته إلى تبويب أو جهاز آخر.",
  "Play here instead": "العب هنا",
  "You can still play in another room.": "ما زال بإمكانك اللعب في غرفة أخرى.",
  "That name cannot be used here": "لا يمكن استخدام هذا الاسم هنا",
  "Join under another": "انضم باسم آخر",
  "This server does not know your key": "لا يعرف هذا الخادم مفتاحك",
  "It may have gone back to an older backup. Your key is still in this browser, and is kept even if you go on as someone new.":
    "ربما عاد إلى نسخة احتياطية أقدم. ما زال مفتاحك في هذا المتصفح، وسيبقى محفوظًا حتى لو تابعت بهوية جديدة.",
  "Go on as someone new": "تابع بهوية جديدة",
  "Its name, scores and games are gone from every device.":
    "حُذف اسمها ونتائجها ومبارياتها من كل الأجهزة.",
  "Join as someone new": "انضم بهوية جديدة",
  "This page is too old for that room": "هذه الصفحة أقدم من تلك الغرفة",
  "It plays a variant that is newer than the page.": "يُلعب فيها نمط أحدث من الصفحة.",
  Reload: "أعد التحميل",
  "You could not join": "تعذّر انضمامك",
  "Keep it secret.": "أبقِه سرًا.",
  "Join as a second player": "انضم لاعبًا ثانيًا",
  // room/on-demand.js
  "No connection": "لا اتصال",
  "Part of this page did not load.": "لم يُحمَّل جزء من هذه الصفحة.",
  // room/person.js
  Remove: "أخرِج",
  "verb|Report": "أبلغ",
  "Mute for me": "اكتم عندي",
  "Hides their messages from you. They are not told.": "يخفي رسائل هذا الشخص عنك، دون أن يعلم.",
  "They cannot chat or change their name here, and are told so.":
    "لن يستطيع هذا الشخص الدردشة أو تغيير اسمه هنا، وسيعلم بذلك.",
  "Mute for everyone": "اكتم عند الجميع",
  Done: "تم",
  "What do you want to report?": "عمَّ تريد الإبلاغ؟",
  "The name “{name}”": "الاسم «{name}»",
  "Whoever runs this server will see your name, theirs, and up to 10 lines of this room’s chat. The person you report is not told.":
    "سيرى مدير هذا الخادم اسمك واسم هذا الشخص، وحتى 10 أسطر من دردشة الغرفة. لن يعلم من تبلّغ عنه.",
  Cancel: "إلغاء",
  // room/rematch.js
  "Your opponent has gone.": "غادر خصمك.",
  "Waiting for {name} to accept.": "بانتظار موافقة {name}.",
  "{name} wants a rematch.": "عرض من {name} لمباراة أخرى.",
  "Accept rematch": "اقبل التحدي",
  Rematch: "مباراة أخرى",
  // room/result.js
  "Game over · {time}": "انتهت المباراة · {time}",
  Result: "النتيجة",
  "{name} starts the next game.": "بدء المباراة التالية بيد {name}.",
  "Play again": "العب ثانية",
  Settings: "الإعدادات",
  Standings: "الترتيب",
  // room/roster.js
  Players: "اللاعبون",
  "{count, plural, other {# watching:}}": "المشاهدون ({count}):",
  "{ms} ms": "{ms} م.ث",
  "Round trip to the server": "زمن الذهاب والإياب إلى الخادم",
  "Stand-in host": "مضيف بالنيابة",
  Host: "المضيف",
  "Computer ({level, select, beginner {beginner} other {level {level}}})":
    "الحاسوب ({level, select, beginner {مبتدئ} other {المستوى {level}}})",
  "Computer · matches you": "الحاسوب · في مستواك",
  "{pace} a {noun}": "{pace} لكل {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}",
  "by the host|Muted": "مكتوم",
  "Muted for you": "مكتوم عندك",
  "{from} to {to} s": "من {from} إلى {to} ث",
  Away: "غائب",
  "Sitting out": "ينتظر",
  "Change your name": "غيّر اسمك",
  "Remove {name}": "أخرِج {name}",
  "Level of the computer player": "مستوى اللاعب الحاسوبي",
  "Add computer": "أضف حاسوبًا",
  // room/session.js
  "The connection has gone silent.": "الاتصال لا يستجيب.",
  // room/setting-rows.js
  "The card game as it comes: a {noun} scores {points}.":
    "لعبة البطاقات كما هي: كل {noun, select, set {مجموعة} quad {رباعية} other {توليفة}} تُكسبك {points, plural, zero {# نقاط} one {نقطة واحدة} two {نقطتين} few {# نقاط} many {# نقطة} other {# نقطة}}.",
  "A {noun} scores {points}, a slip costs {cost}, and you have {time} to finish a pick.":
    "كل {noun, select, set {مجموعة} quad {رباعية} other {توليفة}} تُكسبك {points, plural, zero {# نقاط} one {نقطة واحدة} two {نقطتين} few {# نقاط} many {# نقطة} other {# نقطة}}، والخطأ يكلّفك {cost, plural, zero {# نقاط} one {نقطة واحدة} two {نقطتين} few {# نقاط} many {# نقطة} other {# نقطة}}، ولديك {time} لإكمال اختيارك.",
  "No clocks, and hints are free.": "بلا توقيت، والتلميحات مجانية.",
  "The computer matches your recent games, so that you win about half.":
    "يجاري الحاسوب مبارياتك الأخيرة، لتفوز بنصف المباريات تقريبًا.",
  "The computer takes {pace} a {noun}.":
    "يستغرق الحاسوب {pace} لكل {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}.",
  "Playing alone costs {count, plural, one {# point} other {# points}} every {time}.":
    "اللعب وحدك يكلّفك {count, plural, zero {# نقاط} one {نقطة واحدة} two {نقطتين} few {# نقاط} many {# نقطة} other {# نقطة}} كل {time}.",
  Rules: "القواعد",
  Penalty: "العقوبة",
  "Lose a point": "خسارة نقطة",
  "Sit out": "الانتظار",
  "penalty|None": "بلا عقوبة",
  "time limit|None": "بلا حد",
  "countdown|None": "بلا",
  "lag credit|None": "بلا",
  "After a wrong claim you wait until the table changes.":
    "بعد الإجابة الخاطئة تنتظر حتى تتغير الطاولة.",
  "What a wrong claim costs.": "ما تكلّفه الإجابة الخاطئة.",
  "More cards": "بطاقات إضافية",
  "By vote": "بالتصويت",
  Automatic: "تلقائيًا",
  "More come whenever there is no {noun}.":
    "تُضاف كلما خلت الطاولة من أي {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}.",
  "More come when everyone says “no {noun}”.":
    "تُضاف حين يقول الجميع «لا {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}».",
  "Call “Set!” first": "النداء «مجموعة!» أولًا",
  "A call gives you the table for a few seconds.": "النداء يمنحك الطاولة بضع ثوانٍ.",
  Hints: "التلميحات",
  "Each shows one more card. A game with them is unranked.":
    "كل تلميح يكشف بطاقة أخرى. المباراة بالتلميحات لا تُحتسب.",
  "First to": "هدف الفوز",
  "Whole deck": "الرزمة كلها",
  "A short game: the first to take this many wins.": "مباراة قصيرة: يفوز أول من يجمع هذا العدد.",
  "Time limit": "حد الوقت",
  "A short game: the best score at the bell wins.":
    "مباراة قصيرة: تفوز أفضل نتيجة عند انتهاء الوقت.",
  Off: "بلا",
  "Tables are dealt to hold this kind of set. Unranked.":
    "تُوزَّع الطاولات لتضم هذا النوع من المجموعات. لا تُحتسب.",
  Rated: "مصنّفة",
  "Games count for the lists and for ratings.": "تُحتسب المباريات في القوائم والتصنيفات.",
  Countdown: "العد التنازلي",
  "So that the host has no head start.": "حتى لا يسبق المضيف غيره.",
  "Lag credit": "تعويض التأخر",
  "Up to {ms} ms": "حتى {ms} م.ث",
  "A slow connection does not lose you a close race.": "لن تخسر سباقًا متقاربًا بسبب بطء الاتصال.",
  Public: "عامة",
  "Listed on the home page for anyone to join.": "تظهر في الصفحة الرئيسية لينضم من يشاء.",
  Locked: "مقفلة",
  "Nobody new gets in.": "لا يدخل أحد جديد.",
  "Approve newcomers": "الموافقة على القادمين",
  "They wait until the host lets them in.": "ينتظرون حتى يُدخلهم المضيف.",
  "Only the maker starts": "البدء للمنشئ وحده",
  "Nobody else starts a game, or stands in as host.":
    "لا يبدأ غيره مباراة، ولا ينوب عن المضيف أحد.",
  "Allow programs": "السماح بالبرامج",
  "Scripts that say what they are can join.": "يمكن أن تنضم البرامج التي تعرّف بنفسها.",
  "Allow chat": "السماح بالدردشة",
  "Everyone here can send messages.": "يمكن لكل من هنا إرسال الرسائل.",
  "Hide scores": "إخفاء النتائج",
  "Only the room’s maker sees them until the end.": "لا يراها قبل النهاية إلا منشئ الغرفة.",
  // room/settings.js
  "Stop the game": "أوقف المباراة",
  "End the round": "أنهِ الجولة",
  "Tables and rounds": "الطاولات والجولات",
  Room: "الغرفة",
  "You are standing in as host. Only the room’s maker can change these.":
    "أنت مضيف بالنيابة. لا يغيّر هذه إلا منشئ الغرفة.",
  "{name} is the host, and chooses these.": "هذه الإعدادات بيد المضيف: {name}.",
  "These can be changed between games.": "يمكن تغيير هذه بين المباريات.",
  "This room plays a fixed deal. Changing the rules gives it up.":
    "تلعب هذه الغرفة توزيعة ثابتة. تغيير القواعد يلغيها.",
  // room/status.js
  "{time} left": "بقي {time}",
  "{found} of {total}": "{found} من {total}",
  "{count, plural, other {# left}}": "بقي {count}",
  "{points} in {time}": "{points} بعد {time}",
  "{count, plural, other {Pick # more!}}":
    "{count, select, 1 {اختر واحدة أخرى!} 2 {اختر اثنتين أخريين!} other {اختر {count} أخرى!}}",
  "Pick more, or claim!": "اختر المزيد، أو أكّد!",
  "Your call: {time}": "نداؤك: {time}",
  "{name} called: {time}": "نداء {name}: {time}",
  "You are sitting out": "عليك الانتظار",
  "Call again in {time}": "نادِ ثانية بعد {time}",
  "No {noun}: {names}": "لا {noun, select, set {مجموعة} quad {رباعية} other {توليفة}}: {names}",
  "First to {goal}": "الهدف: {goal}",
  // room/view.js
  "Players and chat": "اللاعبون والدردشة",
  // room/waiting.js
  "Invite your friends": "ادعُ أصدقاءك",
  "Invite your class": "ادعُ صفّك",
  "Invite the players": "ادعُ اللاعبين",
  "Waiting for {name} to start": "بانتظار {name} لبدء اللعب",
  "Waiting for players": "بانتظار اللاعبين",
  "Ready when you are": "ابدأ متى شئت",
  "The last game was abandoned.": "أُلغيت المباراة الأخيرة.",
  "Start round {round}": "ابدأ الجولة {round}",
  "Start game": "ابدأ المباراة",
  "Read the rules": "اقرأ القواعد",
  "{count, plural, one {# player} other {# players}} here":
    "{count, select, 0 {لا لاعبين هنا} other {هنا {count, plural, zero {# لاعبين} one {لاعب واحد} two {لاعبان} few {# لاعبين} many {# لاعبًا} other {# لاعب}}}}",
  "{count, plural, one {# player} other {# players}} at the table":
    "{count, select, 0 {لا لاعبين على الطاولة} other {على الطاولة {count, plural, zero {# لاعبين} one {لاعب واحد} two {لاعبان} few {# لاعبين} many {# لاعبًا} other {# لاعب}}}}",
  "Play too": "العب معهم",
  "You are in as {name}": "دخلت باسم {name}",
  "Your opponent has gone": "غادر خصمك",
  // room/warnings.js
  "This is your one timed try at today’s puzzle, and you would lose it.":
    "هذه محاولتك الموقوتة الوحيدة للغز اليوم، وستخسرها.",
  "The game is past half-way, so you would finish last in it.":
    "تجاوزت المباراة منتصفها، فستكون الأخير فيها.",
  "Pause the game?": "أتوقف المباراة مؤقتًا؟",
  "Pause anyway": "أوقفها مؤقتًا",
  "A paused game does not count for the lists or your rating.":
    "المباراة التي تُوقف مؤقتًا لا تُحتسب في القوائم ولا في تصنيفك.",
  "Take a hint?": "أتريد تلميحًا؟",
  "Show the hint": "أظهر التلميح",
  "A game with a hint does not count for the lists or your rating.":
    "المباراة التي فيها تلميح لا تُحتسب في القوائم ولا في تصنيفك.",
  "The game in progress is abandoned, and scores go back to zero.":
    "ستُلغى المباراة الجارية، وتعود النتائج إلى الصفر.",
  "Start a new game?": "أتبدأ مباراة جديدة؟",
  "Abandon and deal": "ألغِها ووزّع من جديد",
  "The game is abandoned, and everyone goes back to the waiting room.":
    "ستُلغى المباراة، ويعود الجميع إلى غرفة الانتظار.",
  "Stop the game?": "أتوقف المباراة؟",
  "Stop it": "أوقفها",
  "Every table is scored as it stands.": "تُحسب نتيجة كل طاولة كما هي الآن.",
  "End the round?": "أتنهي الجولة؟",
  "End it": "أنهِها",
  "Give up your seat?": "أتترك مقعدك؟",
  "Leave the game?": "أتغادر المباراة؟",
  "Leave anyway": "غادر رغم ذلك",
  "They are ahead of you.": "هذا اللاعب متقدم عليك.",
  "They cannot come back to this room as the same person. Lock it to keep everyone new out.":
    "لن يستطيع العودة إلى هذه الغرفة بالهوية نفسها. اقفلها لتمنع كل قادم جديد.",
  "Remove {name}?": "أتريد إخراج {name}؟",
  "A game that you do not finish goes on no list.": "المباراة التي لا تُكملها لا تدخل أي قائمة.",
  // rounds/code.js
  "Change the code?": "أتغيّر الرمز؟",
  "The old code stops working. Everyone who is here stays.":
    "سيتوقف الرمز القديم عن العمل. ويبقى كل من هنا.",
  "Change it": "غيّره",
  "Projector view": "شاشة العرض",
  "Get a short code": "احصل على رمز قصير",
  "Go to {address} and type": "افتح {address} واكتب",
  "Change code": "غيّر الرمز",
  // rounds/controls.js
  "Start afresh?": "أتبدأ من جديد؟",
  "The standings go back to zero. These rounds stay in the room’s results and its CSV.":
    "يعود الترتيب إلى الصفر. تبقى هذه الجولات في نتائج الغرفة وفي ملف CSV الخاص بها.",
  "Start afresh": "ابدأ من جديد",
  "Wait for me": "انتظروني",
  "What was hard": "ما كان صعبًا",
  // rounds/doorway.js
  "Classes and tournaments": "الصفوف والبطولات",
  "verb|Enter": "ادخل",
  "Host a class": "استضف صفًّا",
  "Host a tournament": "استضف بطولة",
  // rounds/formats.js
  Friends: "أصدقاء",
  "One table, and the quickest eye wins.": "طاولة واحدة، والفوز لأسرع عين.",
  Class: "صف دراسي",
  "A table each, so everyone plays. You watch.": "لكل لاعب طاولة، فيلعب الجميع وأنت تشاهد.",
  Tournament: "بطولة",
  "Rounds at tables of four, like with like.": "جولات على طاولات من أربعة متقاربين في المستوى.",
  // rounds/hall.js
  "Watch a table": "شاهد طاولة",
  "Show everyone": "اعرض الجميع",
  "Scores are hidden until the round is over.": "النتائج مخفية حتى تنتهي الجولة.",
  // rounds/news.js
  "Round {round} of {rounds} is over": "انتهت الجولة {round} من {rounds}",
  "The round is over": "انتهت الجولة",
  "Final standings": "الترتيب النهائي",
  "decimal|{points} points": "النقاط: {points}",
  "Ready to begin": "جاهزون للبدء",
  "You share the win!": "أنت شريك في الفوز!",
  "You came joint {place} of {total}": "حللت في المركز {place} (مكرر) من {total}",
  "You came {place} of {total}": "حللت في المركز {place} من {total}",
  "You are joint {place} of {total}": "أنت في المركز {place} (مكرر) من {total}",
  "You are {place} of {total}": "أنت في المركز {place} من {total}",
  "Your table has finished": "انتهت طاولتك",
  "The round is on": "الجولة جارية",
  "{count, plural, other {# share the win}}":
    "الفوز مشترك بين {count, plural, zero {# لاعبين} one {لاعب واحد} two {لاعبين} few {# لاعبين} many {# لاعبًا} other {# لاعب}}",
  "{count, plural, other {# share the lead}}":
    "الصدارة مشتركة بين {count, plural, zero {# لاعبين} one {لاعب واحد} two {لاعبين} few {# لاعبين} many {# لاعبًا} other {# لاعب}}",
  "{name} leads": "في الصدارة: {name}",
  "You play from round {round}": "تلعب بدءًا من الجولة {round}",
  "The last round has begun": "بدأت الجولة الأخيرة",
  "{count, plural, one {# table} other {# tables}} still playing":
    "اللعب مستمر على {count, plural, zero {# طاولات} one {طاولة واحدة} two {طاولتين} few {# طاولات} many {# طاولة} other {# طاولة}}",
  "Round {round} begins by itself.": "تبدأ الجولة {round} تلقائيًا.",
  "Start the next round when everyone is ready.": "ابدأ الجولة التالية حين يستعد الجميع.",
  "{name} starts round {round}.": "بدء الجولة {round} بيد {name}.",
  "Next: table {number}": "التالي: الطاولة {number}",
  "With {names}": "مع {names}",
  "{place} of {total} at your table": "المركز {place} من {total} على طاولتك",
  "{count, plural, one {# wrong claim} other {# wrong claims}}":
    "{count, plural, zero {لا إجابات خاطئة} one {إجابة خاطئة واحدة} two {إجابتان خاطئتان} few {# إجابات خاطئة} many {# إجابة خاطئة} other {# إجابة خاطئة}}",
  "Your game": "مباراتك",
  // rounds/parts.js
  Teams: "الفرق",
  "table|finished": "انتهت",
  Podium: "منصة التتويج",
  // rounds/people.js
  "Find a name": "ابحث عن اسم",
  "Team {team}: {count}": "الفريق {team}: {count}",
  Watching: "يشاهد",
  "Rename {name}": "غيّر اسم {name}",
  "Team of {name}": "فريق {name}",
  "The new name is used only in this room.": "لا يُستخدم الاسم الجديد إلا في هذه الغرفة.",
  Rename: "غيّر الاسم",
  // rounds/projector.js
  Projector: "شاشة العرض",
  "Connecting…": "جارٍ الاتصال…",
  "The room is locked. Unlock it until this screen has joined.":
    "الغرفة مقفلة. افتح القفل حتى تنضم هذه الشاشة.",
  "The projector cannot show this room": "لا تستطيع شاشة العرض إظهار هذه الغرفة",
  "It was removed, or opened in another tab.": "أُخرجت الشاشة، أو فُتحت في تبويب آخر.",
  "Full screen": "ملء الشاشة",
  // rounds/real-name.js
  "What is your name?": "ما اسمك؟",
  // rounds/report.js
  "All the players together, over {count, plural, one {# game} other {# games}}.":
    "كل اللاعبين معًا، في {count, plural, zero {# مباريات} one {مباراة واحدة} two {مباراتين} few {# مباريات} many {# مباراة} other {# مباراة}}.",
  "Slow to see": "ما تأخرت رؤيته",
  "Wrong claims": "الإجابات الخاطئة",
  "Deal these next": "وزّع هذه في التالية",
  "There were none.": "لم تكن هناك أي منها.",
  "How many broke the rule in each feature. One claim can break several.":
    "عدد ما خالف القاعدة في كل صفة. قد تخالفها إجابة واحدة في أكثر من صفة.",
  // rounds/setting-rows.js
  "Everyone races for the same cards.": "يتسابق الجميع على البطاقات نفسها.",
  "Everyone has the same deal to themselves.": "لكل لاعب نسخته من التوزيعة نفسها.",
  "Small tables with the same deal, seated like with like.":
    "طاولات صغيرة بالتوزيعة نفسها، يجلس إليها المتقاربون في المستوى.",
  Seating: "الجلوس",
  "One table": "طاولة واحدة",
  "A table each": "لكلٍّ طاولة",
  Groups: "أفواج",
  "Group size": "حجم الفوج",
  "Tables are as even as can be, and nobody sits alone.":
    "الطاولات متساوية قدر الإمكان، ولا يجلس أحد وحده.",
  Rounds: "الجولات",
  "Each is worth up to 1 point: the share of your rivals that you beat.":
    "لكل جولة نقطة واحدة على الأكثر: نسبة من تغلبت عليهم من منافسيك.",
  Break: "الاستراحة",
  "Until started": "حتى يبدأ المضيف",
  "Then the next round begins by itself.": "ثم تبدأ الجولة التالية تلقائيًا.",
  "The host starts each round.": "يبدأ المضيف كل جولة.",
  "teams|None": "بلا فرق",
  "Players are shared out evenly. A team has its members’ mean.":
    "يُوزَّع اللاعبون بالتساوي. نتيجة الفريق متوسط نتائج أعضائه.",
  "Short code": "رمز قصير",
  "Six characters to type in place of the link.": "ست خانات تُكتب بدل الرابط.",
  "Ask for real names": "طلب الأسماء الحقيقية",
  "Newcomers give a name that is used only in this room.":
    "يكتب القادمون اسمًا لا يُستخدم إلا في هذه الغرفة.",
  // rounds/setup.js
  "Who is playing?": "من سيلعب؟",
  // rounds/slides.js
  "Next: round {round}": "التالي: الجولة {round}",
  "Go to {address}": "افتح {address}",
  "QR code of the way in": "رمز QR للدخول",
  "This address works only on this computer. The host’s page says why.":
    "لا يعمل هذا العنوان إلا على هذا الحاسوب. تجد السبب في صفحة المضيف.",
  "{number} of {total} finished": "انتهى {number} من {total}",
  "Tables ({number} of {total})": "الطاولات ({number} من {total})",
  Tables: "الطاولات",
  // rounds/words.js
  "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}": "{place}",
  "Table {number}": "الطاولة {number}",
  "Team {team}": "الفريق {team}",
  "{count, plural, one {# set} other {# sets}}":
    "{count, plural, zero {# مجموعات} one {مجموعة واحدة} two {مجموعتان} few {# مجموعات} many {# مجموعة} other {# مجموعة}}",
  "{count, plural, one {# quad} other {# quads}}":
    "{count, plural, zero {# رباعيات} one {رباعية واحدة} two {رباعيتان} few {# رباعيات} many {# رباعية} other {# رباعية}}",
  "{count, plural, one {# match} other {# matches}}":
    "{count, plural, zero {# توليفات} one {توليفة واحدة} two {توليفتان} few {# توليفات} many {# توليفة} other {# توليفة}}",
  "Round {round} of {rounds}": "الجولة {round} من {rounds}",
  "The round": "الجولة",
  "a table each": "لكل لاعب طاولة",
  "tables of {size}":
    "طاولات من {size, plural, zero {# لاعبين} one {لاعب واحد} two {لاعبين} few {# لاعبين} many {# لاعبًا} other {# لاعب}}",
  "one table": "طاولة واحدة",
  "{count, plural, one {# team} other {# teams}}":
    "{count, plural, zero {# فرق} one {فريق واحد} two {فريقان} few {# فرق} many {# فريقًا} other {# فريق}}",
  rated: "مصنّفة",
  unrated: "غير مصنّفة",
  "{count, plural, one {# round} other {# rounds}} of {limit}":
    "{count, plural, zero {# جولات} one {جولة واحدة} two {جولتان} few {# جولات} many {# جولة} other {# جولة}} بمدة {limit}",
  "{count, plural, one {# round} other {# rounds}}":
    "{count, plural, zero {# جولات} one {جولة واحدة} two {جولتان} few {# جولات} many {# جولة} other {# جولة}}",
  "people|{count, plural, other {# more}}":
    "{count, plural, zero {# آخرين} one {شخص آخر} two {شخصان آخران} few {# آخرون} many {# شخصًا آخر} other {# شخص آخر}}",
  // routes.js
  "There is no such page": "هذه الصفحة غير موجودة",
  "Check the link, or start from the home page.": "تحقق من الرابط، أو ابدأ من الصفحة الرئيسية.",
  "This page did not load": "تعذّر تحميل هذه الصفحة",
  // ui/appearance.js
  "As my device": "مثل جهازي",
  "theme|Light": "فاتح",
  "theme|Dark": "داكن",
  "As the rules": "بحسب القواعد",
  "palette|Standard": "العادية",
  "Red–green safe": "لعمى الأحمر والأخضر",
  "Blue–yellow safe": "لعمى الأزرق والأصفر",
  "My own": "ألواني",
  "As fits the screen": "بحسب الشاشة",
  Upright: "قائمة",
  Sideways: "جانبية",
  Appearance: "المظهر",
  Theme: "السمة",
  "Card face": "وجه البطاقة",
  "Only you see the change.": "لا يرى التغيير غيرك.",
  Palette: "الألوان",
  "For colour-blind eyes, or to your taste.": "لمن لديه عمى ألوان، أو على ذوقك.",
  "Mark colours": "علامات الألوان",
  "Each card shows its colour’s initial.": "على كل بطاقة حرفان من اسم لونها.",
  Sounds: "الأصوات",
  "For fast play": "للعب السريع",
  Orientation: "اتجاه الطاولة",
  "Three rows, or three columns.": "ثلاثة صفوف، أو ثلاثة أعمدة.",
  "A game shows nothing but its cards.": "لا يظهر في المباراة إلا بطاقاتها.",
  "Key labels": "أسماء المفاتيح",
  "Each card shows the key that picks it.": "على كل بطاقة المفتاح الذي يختارها.",
  "Choose your keys": "اختر مفاتيحك",
  // ui/copy.js
  Copied: "تم النسخ",
  "Could not copy": "تعذّر النسخ",
  Copy: "انسخ",
  // ui/format.js
  "{seconds} s": "{seconds}\u00a0ث",
  // ui/gate.js
  "Type the password that you were given. This browser will remember it.":
    "اكتب كلمة المرور التي أُعطيت لك. سيتذكرها هذا المتصفح.",
  "The password seems to have changed. Type the new one, and carry on as you were.":
    "يبدو أن كلمة المرور تغيّرت. اكتب الجديدة، وتابع من حيث كنت.",
  "That invitation no longer works. Ask for a new one, or type the password.":
    "لم تعد هذه الدعوة صالحة. اطلب دعوة جديدة، أو اكتب كلمة المرور.",
  "This server is private": "هذا الخادم خاص",
  Password: "كلمة المرور",
  "Come in": "ادخل",
  "That is not the password. Check its capital letters, and try again.":
    "كلمة المرور غير صحيحة. تحقق من الأحرف الكبيرة، وحاول ثانية.",
  "Show the password": "أظهر كلمة المرور",
  "Too many wrong passwords have come from your network. Try again in {time}.":
    "وردت من شبكتك كلمات مرور خاطئة كثيرة. حاول ثانية بعد {time}.",
  // ui/shell.js
  "link|Daily": "اليومي",
  "link|Learn": "تعلّم",
  "link|Practice": "تدرّب",
  "link|You": "أنت",
  "Tercet home": "صفحة Tercet الرئيسية",
  Site: "الموقع",
  "Home page": "الصفحة الرئيسية",
};
