// German, model-translated. The reader is “du”.
//
// A `form` is m, f or n before a single shape, plural before several, and card for what is said of
// a card, which takes no ending. A border's word gets its ending from the phrase that it is put in.

/** @type {Record<string, string>} */
export default {
  // cards/colour-editor.js
  "The first colour": "Die erste Farbe",
  "The second colour": "Die zweite Farbe",
  "The third colour": "Die dritte Farbe",
  "The fourth colour": "Die vierte Farbe",
  "Only the quad variants use the fourth.": "Nur die Quad-Varianten nutzen die vierte.",
  "The {one, select, 1 {first} 2 {second} other {third}} and {another, select, 2 {second} 3 {third} other {fourth}} colours are hard to tell apart.":
    "Die {one, select, 1 {erste} 2 {zweite} other {dritte}} und die {another, select, 2 {zweite} 3 {dritte} other {vierte}} Farbe sind schwer zu unterscheiden.",
  "That {colour} is hard to see on a card.": "Dieses {colour} ist auf einer Karte schwer zu sehen.",
  // cards/explain.js
  "Not a set: {first}; {second}.": "Kein Set: {first}; {second}.",
  "Not a set: {reason}.": "Kein Set: {reason}.",
  "Not a quad: {reason}.": "Kein Quad: {reason}.",
  "clauses|{first}, {second}": "{first}, {second}",
  "{cards} {count, plural, one {has} other {have}} {shapes, select, 1 {one} 2 {two} 3 {three} other {four}}{first, select, true { {shapes, plural, one {shape} other {shapes}}} other {}}":
    "{cards} {count, plural, one {hat} other {haben}} {shapes, select, 1 {{first, select, true {ein} other {eins}}} 2 {zwei} 3 {drei} other {vier}}{first, select, true { {shapes, plural, one {Symbol} other {Symbole}}} other {}}",
  "{cards} {count, plural, one {is {thing, select, oval {an} other {a}} {shape}} other {are {shapes}}}":
    "{cards} {count, plural, one {zeigt {thing, select, squiggle {eine} diamond {eine} circle {einen} star {einen} other {ein}} {shape}} other {zeigen {shapes}}}",
  "{cards} {count, plural, one {has} other {have}} a {border} {first, select, true {border} other {one}}":
    "{cards} {count, plural, one {hat} other {haben}} einen {border}en{first, select, true { Rand} other {}}",
  "{cards} {count, plural, one {is} other {are}} {adjective}":
    "{cards} {count, plural, one {ist} other {sind}} {adjective}",
  "shapes on each card|all {number}": "überall {number}",
  "all {shapes}": "überall {shapes}",
  "borders|all {border}": "alle {border}",
  "all {adjective}": "alle {adjective}",
  "{features} {count, plural, one {fails} other {fail}} too.":
    "Auch {features} {count, plural, one {passt} other {passen}} nicht.",
  "{count, plural, one {# shape} other {# shapes}}":
    "{count, plural, one {# Symbol} other {# Symbole}}",
  "No match: the first two and the last two need cards of different {features}.":
    "Kein Treffer: Die ersten zwei brauchen in {features} eine andere Karte als die letzten zwei.",
  "No match in {feature}: to be a set, the first two need {one} and the last two need {another}.":
    "Kein Treffer ({feature}): Den ersten zwei fehlt zum Set „{one}“, den letzten zwei „{another}“.",
  "No match: two by two, these need cards that fail in {features}.":
    "Kein Treffer: Die Karten, die den Paaren fehlen, passen in {features} nicht.",
  "No match in {feature}: two by two, these need {values}.":
    "Kein Treffer ({feature}): Die Paare brauchen {values}.",
  "No match: {colours} {count, plural, one {appears} other {appear}} an odd number of times.":
    "Kein Treffer: {colours} {count, plural, one {kommt} other {kommen}} in ungerader Anzahl vor.",
  // cards/focus.js
  "Leave focus mode": "Fokusmodus verlassen",
  // cards/key-editor.js
  "The {key} key cannot be used for this.": "Die Taste {key} geht dafür nicht.",
  Cards: "Karten",
  "Card {number}": "Karte {number}",
  "The chain": "Die Kette",
  "Chain card {number}": "Kettenkarte {number}",
  "Your keys": "Deine Tasten",
  "Choose a key, and press the one that you want there. Keep typing to set the next.":
    "Wähle eine Taste und drücke die, die du dort haben willst. Tippe weiter, um die nächste zu belegen.",
  "These are for the upright table. The other has keys of its own.":
    "Sie gelten für den aufrechten Tisch. Der andere hat eigene Tasten.",
  "These are for the sideways table. The other has keys of its own.":
    "Sie gelten für den gedrehten Tisch. Der andere hat eigene Tasten.",
  "Use the usual keys": "Übliche Tasten nutzen",
  // cards/keyboard.js
  "key|Space": "Leertaste",
  // cards/look.js
  "card|{number} {colour} {shading} {shape}": "{number} {shading} {colour} {shape}",
  "card|{shapes}, {border} border": "{shapes}, {border}er Rand",
  "card|{colours} {count, plural, one {dot} other {dots}}": "{colours} Tupfen",
  // cards/slot.js
  Hinted: "Tipp",
  "a place with no card|blank": "frei",
  // cards/table.js
  "the cards in play|Table": "Tisch",
  // cards/words.js
  "colour|red": "{form, select, alone {Rot} card {rot} m {roter} n {rotes} other {rote}}",
  "colour|orange": "{form, select, alone {Orange} m {oranger} n {oranges} other {orange}}",
  "colour|yellow": "{form, select, alone {Gelb} card {gelb} m {gelber} n {gelbes} other {gelbe}}",
  "colour|green": "{form, select, alone {Grün} card {grün} m {grüner} n {grünes} other {grüne}}",
  "colour|teal":
    "{form, select, alone {Türkis} card {türkis} m {türkiser} n {türkises} other {türkise}}",
  "colour|blue": "{form, select, alone {Blau} card {blau} m {blauer} n {blaues} other {blaue}}",
  "colour|purple": "{form, select, alone {Lila} other {lila}}",
  "colour|violet":
    "{form, select, alone {Violett} card {violett} m {violetter} n {violettes} other {violette}}",
  "colour|pink": "{form, select, alone {Rosa} other {rosa}}",
  "colour|brown":
    "{form, select, alone {Braun} card {braun} m {brauner} n {braunes} other {braune}}",
  "colour|grey": "{form, select, alone {Grau} card {grau} m {grauer} n {graues} other {graue}}",
  "colour|black":
    "{form, select, alone {Schwarz} card {schwarz} m {schwarzer} n {schwarzes} other {schwarze}}",
  "colour|white": "{form, select, alone {Weiß} card {weiß} m {weißer} n {weißes} other {weiße}}",
  "shading|solid": "gefüllt{form, select, m {er} f {e} n {es} plural {e} other {}}",
  "shading|striped": "gestreift{form, select, m {er} f {e} n {es} plural {e} other {}}",
  "shading|open": "leer{form, select, m {er} f {e} n {es} plural {e} other {}}",
  "shading|dotted": "gepunktet{form, select, m {er} f {e} n {es} plural {e} other {}}",
  "shading|hashed": "schraffiert{form, select, m {er} f {e} n {es} plural {e} other {}}",
  "shading|hollow": "hohl{form, select, m {er} f {e} n {es} plural {e} other {}}",
  "shading|half": "halb voll{form, select, m {er} f {e} n {es} plural {e} other {}}",
  "{count, plural, one {oval} other {ovals}}": "{count, plural, one {Oval} other {Ovale}}",
  "{count, plural, one {squiggle} other {squiggles}}":
    "{count, plural, one {Welle} other {Wellen}}",
  "{count, plural, one {diamond} other {diamonds}}": "{count, plural, one {Raute} other {Rauten}}",
  "{count, plural, one {heart} other {hearts}}": "{count, plural, one {Herz} other {Herzen}}",
  "{count, plural, one {circle} other {circles}}": "{count, plural, one {Kreis} other {Kreise}}",
  "{count, plural, one {square} other {squares}}":
    "{count, plural, one {Quadrat} other {Quadrate}}",
  "{count, plural, one {triangle} other {triangles}}":
    "{count, plural, one {Dreieck} other {Dreiecke}}",
  "{count, plural, one {star} other {stars}}": "{count, plural, one {Stern} other {Sterne}}",
  "border|plain": "einfach",
  "border|dotted": "gepunktet",
  "border|double": "doppelt",
  "feature|Number": "Anzahl",
  "feature|number": "Anzahl",
  "feature|Colour": "Farbe",
  "feature|colour": "Farbe",
  "feature|Shape": "Form",
  "feature|shape": "Form",
  "feature|Shading": "Füllung",
  "feature|shading": "Füllung",
  "feature|Border": "Rand",
  "feature|border": "Rand",
  "form|{thing}":
    "{thing, select, card {card} other {{count, plural, one {{thing, select, squiggle {f} diamond {f} circle {m} star {m} dot {m} other {n}}} other {plural}}}}",
  "number|{count, select, 1 {one} 2 {two} 3 {three} other {four}}":
    "{count, select, 1 {{form, select, alone {eins} card {eine} f {eine} other {ein}}} 2 {zwei} 3 {drei} other {vier}}",
  "initial|{colour, select, red {r} orange {o} yellow {y} green {g} teal {t} blue {b} purple {p} violet {v} pink {p} brown {b} grey {g} black {b} other {w}}":
    "{colour, select, red {r} orange {o} yellow {ge} green {gn} teal {t} blue {b} purple {l} violet {v} pink {rs} brown {br} grey {gr} black {s} other {w}}",
  "series|{first}, {second}": "{first}, {second}",
  // games/catalogue.js
  "Daily puzzle": "Tagesrätsel",
  Practice: "Training",
  Tutorial: "Einführung",
  "Race: {game}": "Rennen: {game}",
  Classic: "Klassisch",
  Settle: "Settle",
  "Level {level}": "Stufe {level}",
  Beginner: "Anfänger",
  Rival: "Rivale",
  "Rival: matches you": "Rivale: so gut wie du",
  "features|All {differs, select, 3 {three} 4 {four} other {five}} differ":
    "Alle {differs, select, 3 {drei} 4 {vier} other {fünf}} verschieden",
  "{differs, select, 1 {One feature differs} 2 {Two features differ} 3 {Three features differ} other {Four features differ}}":
    "{differs, select, 1 {Ein Merkmal} 2 {Zwei Merkmale} 3 {Drei Merkmale} other {Vier Merkmale}} verschieden",
  // games/chooser.js
  "Choose a variant": "Wähle eine Variante",
  // games/variants.js
  Easy: "Leicht",
  Medium: "Mittel",
  Hard: "Schwer",
  Fiendish: "Teuflisch",
  "variant|Standard": "Standard",
  "The game as it comes.": "Das Spiel, wie man es kennt.",
  "variant|Junior": "Junior",
  "Only the solid cards, so one feature less.": "Nur gefüllte Karten, also ein Merkmal weniger.",
  "variant|Puzzle": "Rätsel",
  "One table: find every set that it hides.": "Ein Tisch: Finde alle Sets darin.",
  "variant|Hunt": "Jagd",
  "Find every set, table after table.": "Finde alle Sets, Tisch für Tisch.",
  "variant|Shuffle": "Wirbel",
  "The table is rearranged after each set.": "Nach jedem Set liegen die Karten anders.",
  "variant|Chain": "Kette",
  "Each set uses one card of the last.": "Jedes Set nutzt eine Karte des letzten.",
  "variant|Mega": "Mega",
  "A fifth feature to check: the border.": "Ein fünftes Merkmal: der Rand.",
  "variant|Ultra": "Ultra",
  "Two pairs that need the same card.": "Zwei Paare, denen dieselbe Karte fehlt.",
  "variant|Ultra 9": "Ultra 9",
  "Ultra, on a smaller table.": "Ultra auf einem kleineren Tisch.",
  "variant|Ultra chain": "Ultra-Kette",
  "Ultra, with two cards of the last match.": "Ultra mit zwei Karten des letzten Treffers.",
  "variant|Ultra hunt": "Ultra-Jagd",
  "Find every Ultra match on each table.": "Finde alle Ultra-Treffer, Tisch für Tisch.",
  "variant|Ghost": "Geist",
  "Three pairs whose missing cards are a set.": "Drei Paare, deren fehlende Karten ein Set sind.",
  "variant|Quad junior": "Quad Junior",
  "Quads, with only the solid cards.": "Quads, nur mit gefüllten Karten.",
  "variant|Quad": "Quad",
  "Four cards: alike, different or two pairs.": "Vier Karten: gleich, verschieden oder zwei Paare.",
  "variant|Quad chain": "Quad-Kette",
  "Each quad uses two cards of the last.": "Jedes Quad nutzt zwei Karten des letzten.",
  "variant|Quad hunt": "Quad-Jagd",
  "Find every quad, table after table.": "Finde alle Quads, Tisch für Tisch.",
  "variant|Dots": "Tupfen",
  "Any cards in which every dot pairs up.": "Karten, auf denen jeder Tupfen einen Partner hat.",
  "variants|Sets": "Sets",
  "Find a set!": "Finde ein Set!",
  "variants|Pairs": "Paare",
  "Find two pairs that need the same card!": "Finde zwei Paare, denen dieselbe Karte fehlt!",
  "Find three pairs whose missing cards are a set!":
    "Finde drei Paare, deren fehlende Karten ein Set sind!",
  "variants|Quads": "Quads",
  "Find a quad!": "Finde ein Quad!",
  "variants|Dots": "Tupfen",
  "Find cards in which every dot pairs up!":
    "Finde Karten, auf denen jeder Tupfen einen Partner hat!",
  "This page is too old for {variant}. Reload it.":
    "Diese Seite ist zu alt für {variant}. Lade sie neu.",
  // language/chooser.js
  Language: "Sprache",
  "All but English are model-translated. To correct one, edit its file in {folder} in Tercet’s source, or tell whoever runs this server.":
    "Alle außer Englisch hat ein KI-Modell übersetzt. Um eine zu verbessern, ändere ihre Datei unter {folder} in Tercets Quelltext oder sag dem Betreiber dieses Servers Bescheid.",
  // language/names.js
  "made-up names|Bold, Breezy, Bright, Calm, Clever, Dapper, Eager, Gentle, Jolly, Keen, Lucky, Merry, Nimble, Plucky, Snappy, Sunny, Swift, Witty":
    "{gender, select, feminine {Mutige, Flinke, Schlaue, Ruhige, Kluge, Schicke, Eifrige, Sanfte, Lustige, Wache, Frohe, Muntere, Flotte, Tapfere, Pfiffige, Sonnige, Schnelle, Witzige} other {Mutiger, Flinker, Schlauer, Ruhiger, Kluger, Schicker, Eifriger, Sanfter, Lustiger, Wacher, Froher, Munterer, Flotter, Tapferer, Pfiffiger, Sonniger, Schneller, Witziger}}",
  "made-up names|Badger, Bison, Crane, Dolphin, Falcon, Finch, Fox, Gecko, Hare, Heron, Koala, Lynx, Marten, Otter, Owl, Panda, Puffin, Robin, Seal, Wren":
    "{gender, select, feminine {Eule, Robbe, Biene, Amsel, Libelle, Möwe, Gazelle, Giraffe, Hummel, Katze, Lerche, Löwin, Meise, Schwalbe, Antilope, Füchsin, Eidechse, Forelle, Grille, Taube} other {Dachs, Bison, Kranich, Delfin, Falke, Fink, Fuchs, Gecko, Hase, Reiher, Koala, Luchs, Marder, Otter, Uhu, Panda, Pinguin, Igel, Biber, Tiger}}",
  "made-up name|{mood} {animal}": "{mood} {animal}",
  // learn/breakdown.js
  "Not a set": "Kein Set",
  "A set": "Ein Set",
  "all different": "alle verschieden",
  // learn/drill.js
  "correct|Right.": "Richtig.",
  "What completes {card} and {another}?": "Zwei Karten: {card} und {another}. Welche fehlt?",
  "answers|Streak": "Serie",
  "days|Streak": "Serie",
  "streak|Best": "Rekord",
  Average: "Schnitt",
  // learn/exercise.js
  Choices: "Auswahl",
  // learn/help.js
  "How to play": "Spielregeln",
  "The cards": "Die Karten",
  "What a set is": "Was ein Set ist",
  "{rules} rules": "Regeln: {rules}",
  Keys: "Tasten",
  // learn/key-guide.js
  "Call “Set!”": "„Set!“ rufen",
  "No {noun}": "{noun, select, match {Kein Treffer} quad {Kein Quad} other {Kein Set}}",
  Hint: "Tipp",
  Pause: "Pause",
  "Restart a solo game": "Solospiel neu starten",
  "Focus mode": "Fokusmodus",
  "Pick a card": "Karte wählen",
  "Pick from the chain": "Aus der Kette wählen",
  Claim: "Nehmen",
  "key|Enter": "Enter",
  "Unpick one, or all": "Eine oder alle abwählen",
  "key|Backspace": "Rücktaste",
  "key|Esc": "Esc",
  "Start a game": "Spiel starten",
  Chat: "Chat",
  Help: "Hilfe",
  // learn/rules.js
  "Every card has {features, select, 3 {three} 4 {four} other {five}} features, and each feature comes {ways, select, 3 {three} other {four}} ways.":
    "Jede Karte hat {features, select, 3 {drei} 4 {vier} other {fünf}} Merkmale, und jedes Merkmal gibt es in {ways, select, 3 {drei} other {vier}} Arten.",
  "Three cards are a set when each feature is {same} or {different}. If you can ever say “two are, and one is not”, they are not a set.":
    "Drei Karten sind ein Set, wenn jedes Merkmal {same} oder {different} ist. Kannst du irgendwo sagen „zwei sind so, eine nicht“, dann ist es kein Set.",
  "each feature is|all the same": "überall gleich",
  "each feature is|all different": "überall verschieden",
  "After a wrong claim you sit out until the table changes.":
    "Nach einem Fehlgriff setzt du aus, bis sich der Tisch ändert.",
  "A wrong claim costs {cost, plural, =0 {nothing} other {#}}.":
    "Ein Fehlgriff kostet {cost, plural, =0 {nichts} one {# Punkt} other {# Punkte}}.",
  "Everyone looks at once. Pick the cards of a {noun} to claim them: it scores {points}.":
    "Alle suchen gleichzeitig. Wähle die Karten {noun, select, match {eines Treffers, um ihn} quad {eines Quads, um es} other {eines Sets, um es}} zu nehmen: Das bringt {points} {points, plural, one {Punkt} other {Punkte}}.",
  "Losing a race costs nothing.": "Ist jemand schneller, kostet dich das nichts.",
  "Call “Set!” first. The table is then yours for {time}.":
    "Ruf zuerst „Set!“. Dann gehört der Tisch {time} lang dir.",
  "Your first pick starts a {time} clock{kept, select, true { and cannot be taken back} other {}}. Running out costs {cost}, so find the whole {noun} first.":
    "Ab deiner ersten Karte hast du {time} Zeit{kept, select, true { und kannst nichts mehr abwählen} other {}}. Läuft die Zeit ab, kostet das {cost} {cost, plural, one {Punkt} other {Punkte}}. Finde also erst {noun, select, match {den ganzen Treffer} quad {das ganze Quad} other {das ganze Set}}.",
  "Stuck? Say “no {noun}”. More cards come when everyone agrees, or shortly if you are right.":
    "Du findest nichts? Sag „kein {noun, select, match {Treffer} quad {Quad} other {Set}}“. Mehr Karten kommen, wenn alle zustimmen, oder kurz darauf, wenn du recht hast.",
  "A correct “no {noun}” deals more cards at once. A wrong one costs {cost}.":
    "Ein richtiges „kein {noun, select, match {Treffer} quad {Quad} other {Set}}“ bringt sofort mehr Karten. Ein falsches kostet {cost} {cost, plural, one {Punkt} other {Punkte}}.",
  "More cards come by themselves whenever there is no {noun}.":
    "Mehr Karten kommen von selbst, wenn kein {noun, select, match {Treffer} quad {Quad} other {Set}} daliegt.",
  "Playing alone, you lose {points, plural, one {# point} other {# points}} every {time}.":
    "Spielst du allein, verlierst du alle {time} {points, plural, one {# Punkt} other {# Punkte}}.",
  "Each hint shows one more card of a {noun}.":
    "Jeder Tipp zeigt eine weitere Karte eines {noun, select, match {Treffers} quad {Quads} other {Sets}}.",
  "Hints are free, and show a whole {noun}. Shift-click a card, or press Hint.":
    "Tipps kosten nichts und zeigen {noun, select, match {einen ganzen Treffer} quad {ein ganzes Quad} other {ein ganzes Set}}. Drücke „Tipp“ oder klicke mit der Umschalttaste auf eine Karte.",
  "the game ends when|all are found": "alle gefunden sind",
  "the game ends when|the deck is empty and no {noun} is left":
    "der Stapel leer und kein {noun, select, match {Treffer} quad {Quad} other {Set}} mehr übrig ist",
  "{otherwise, select, true {Otherwise the} other {The}} game ends when {condition}{timed, select, true {, or after {time}} other {}}. The highest score wins.":
    "{otherwise, select, true {Sonst endet das Spiel} other {Das Spiel endet}}, wenn {condition}{timed, select, true {, oder nach {time}} other {}}. Wer die meisten Punkte hat, gewinnt.",
  "The first to take {count} wins.":
    "Wer zuerst {count} {count, plural, one {{noun, select, match {Treffer} quad {Quad} other {Set}}} other {{noun, select, match {Treffer} quad {Quads} other {Sets}}}} hat, gewinnt.",
  // learn/tutorial.js
  "That game’s cards may have other colours and shapes. The rule is the same.":
    "Die Karten dort können andere Farben und Formen haben. Die Regel bleibt gleich.",
  "Meet the cards": "Das sind die Karten",
  "A card has a number, a colour, a shape and a shading. Pick {card}.":
    "Jede Karte hat Anzahl, Farbe, Form und Füllung. Wähle {card}.",
  "Same, or all different": "Alle gleich oder alle verschieden",
  "In a set of three, each feature is all the same or all different. These two differ only in number. Finish the set.":
    "In einem Set aus drei Karten ist jedes Merkmal überall gleich oder überall verschieden. Bei diesen zwei ist nur die Anzahl anders. Ergänze das Set.",
  "Never two and one": "Nie zwei und eins",
  "These differ in colour and shading, so the third can be neither {colour} nor {another}, and needs the shading that is missing.":
    "Hier sind Farbe und Füllung verschieden. Die dritte Karte darf also weder {colour} noch {another} sein und braucht die fehlende Füllung.",
  "Everything can differ": "Alles darf verschieden sein",
  "Any two cards have exactly one third. Work it out one feature at a time.":
    "Zu zwei Karten passt immer genau eine dritte. Geh die Merkmale einzeln durch.",
  "Find a set yourself": "Finde selbst ein Set",
  "Pick three cards. A tip: start with those that have a lot in common.":
    "Wähle drei Karten. Ein Tipp: Fang mit denen an, die sich ähnlich sehen.",
  "One more": "Noch eins",
  "Take any two, picture their third, and see whether it is here.":
    "Nimm zwei Karten, stell dir die dritte vor und schau, ob sie daliegt.",
  Progress: "Fortschritt",
  "Play a game, with hints": "Mit Tipps spielen",
  Next: "Weiter",
  "Step {step} of {steps}": "Schritt {step} von {steps}",
  "Skip to a game": "Gleich spielen",
  "Yes, that is a set.": "Ja, das ist ein Set.",
  "Yes: that is {card}.": "Ja, genau: {card}.",
  "Not quite: that is {card}.": "Nicht ganz. Deine Karte: {card}.",
  // learn/variant-guide.js
  "Pick four cards: two pairs that both need the same missing card to be a set.":
    "Wähle vier Karten: zwei Paare, denen dieselbe Karte zum Set fehlt.",
  "Pick six cards: three pairs, whose three missing cards would be a set.":
    "Wähle sechs Karten: drei Paare, deren drei fehlende Karten ein Set wären.",
  "Pick four cards in which each feature is all the same, all different or two pairs.":
    "Wähle vier Karten, bei denen jedes Merkmal überall gleich, überall verschieden oder paarweise gleich ist.",
  "Pick {least} to {most} cards in which each colour appears an even number of times, then claim them.":
    "Wähle {least} bis {most} Karten, auf denen jede Farbe in gerader Anzahl vorkommt, und nimm sie dann.",
  "Every card is {solid}, so there is one feature less to check.":
    "Jede Karte ist {solid}, du musst also ein Merkmal weniger prüfen.",
  "The border is a fifth feature: all the same, or all different.":
    "Der Rand ist ein fünftes Merkmal: überall gleich oder überall verschieden.",
  "The cards stay, and one may be in several.": "Die Karten bleiben liegen und zählen mehrfach.",
  "Find all {count} {noun, select, match {matches} other {{noun}s}}.":
    "Finde alle {count} {noun, select, match {Treffer} quad {Quads} other {Sets}}.",
  "Find every {noun} to get a new table.":
    "Finde alle {noun, select, match {Treffer} quad {Quads} other {Sets}}, dann kommt ein neuer Tisch.",
  "After each {noun}, the table is rearranged.":
    "Nach jedem {noun, select, match {Treffer} quad {Quad} other {Set}} liegen die Karten anders.",
  "After the first, each {noun} uses exactly {count, plural, one {# card} other {# cards}} of the last.":
    "Nach dem ersten nutzt {noun, select, match {jeder Treffer} quad {jedes Quad} other {jedes Set}} genau {count, plural, one {# Karte} other {# Karten}} des letzten.",
  "A missing card need not be on the table.":
    "Eine fehlende Karte muss nicht auf dem Tisch liegen.",
  "The last {noun}":
    "{noun, select, match {Der letzte Treffer} quad {Das letzte Quad} other {Das letzte Set}}",
  "The next": "{noun, select, match {Der nächste} other {Das nächste}}",
  "One {noun}": "Ein {noun, select, match {Treffer} quad {Quad} other {Set}}",
  "Another, with the same card":
    "Noch {noun, select, match {einer} other {eins}}, mit derselben Karte",
  "A {noun}": "Ein {noun, select, match {Treffer} quad {Quad} other {Set}}",
  "{count} cards on the table, from a deck of {deck}.":
    "{count} Karten auf dem Tisch, aus einem Stapel von {deck}.",
  "the card that a pair needs|needed": "fehlt",
  // learn/worked.js
  Example: "Beispiel",
  "Hide the example": "Beispiel ausblenden",
  // net/http.js
  "The server answered {status}.": "Der Server hat mit {status} geantwortet.",
  "The server cannot be reached. Check your connection.":
    "Der Server ist nicht erreichbar. Prüfe deine Verbindung.",
  // net/link.js
  "The connection was lost, so that may not have arrived.":
    "Die Verbindung ist abgebrochen. Vielleicht ist das nicht angekommen.",
  "The connection was lost.": "Die Verbindung ist abgebrochen.",
  "The server is set up wrongly. Tell whoever runs it: {advice}":
    "Der Server ist falsch eingerichtet. Sag dem Betreiber: {advice}",
  // net/refusals.js
  "That is not a match.": "Das ist kein Treffer.",
  "A match must use {links} of the previous match's cards.":
    "Ein Treffer muss {links} der Karten des letzten Treffers nutzen.",
  "There is still something to find on the table.": "Auf dem Tisch ist noch etwas zu finden.",
  "{name} was {ms} ms quicker.": "{name} war {ms} ms schneller.",
  "The table has changed since.": "Der Tisch hat sich inzwischen geändert.",
  "Those cards have been found already.": "Diese Karten wurden schon gefunden.",
  "Too many of those cards are in the previous match.":
    "Zu viele dieser Karten gehören zum letzten Treffer.",
  "Your time had run out.": "Deine Zeit war abgelaufen.",
  "That has been done already.": "Das ist schon erledigt.",
  "That setting does not fit this variant.": "Diese Einstellung passt nicht zu dieser Variante.",
  "This server does not have that game.": "Dieses Spiel gibt es auf diesem Server nicht.",
  "A name can have at most {most, plural, one {# character} other {# characters}}.":
    "Ein Name darf höchstens {most, plural, one {# Zeichen} other {# Zeichen}} haben.",
  "That name is blank, or has too many marks on one letter.":
    "Der Name ist leer oder hat zu viele Akzente auf einem Buchstaben.",
  "That name has a word that is not allowed on this server.":
    "Der Name enthält ein Wort, das auf diesem Server nicht erlaubt ist.",
  "There is no such room": "Diesen Raum gibt es nicht",
  "This room is full": "Dieser Raum ist voll",
  "Too many people are waiting to join. Try again later.":
    "Zu viele warten auf Einlass. Versuch es später noch mal.",
  "This server needs a password.": "Dieser Server verlangt ein Passwort.",
  "This server does not know that key.": "Dieser Server kennt den Schlüssel nicht.",
  "Your identity was deleted": "Deine Identität wurde gelöscht",
  "You are banned from this server.": "Du bist auf diesem Server gesperrt.",
  "You were removed from this room": "Du wurdest aus diesem Raum entfernt",
  "Your seat has moved": "Dein Platz ist jetzt woanders",
  "This room is locked": "Dieser Raum ist abgeschlossen",
  "The host did not let you in": "Der Gastgeber hat dich nicht hereingelassen",
  "The host asks for your real name. It is used only in this room.":
    "Der Gastgeber bittet um deinen echten Namen. Er gilt nur in diesem Raum.",
  "{name} needs a newer client for that variant.":
    "{name} braucht für diese Variante eine neuere Version.",
  "Your try at today’s puzzle is still open in another room.":
    "Dein Versuch beim heutigen Rätsel läuft noch in einem anderen Raum.",
  "Only the host, {host}, can do that.": "Das kann nur der Gastgeber, {host}.",
  "Only the person who made the room can do that.": "Das kann nur, wer den Raum erstellt hat.",
  "That person is no longer here.": "Diese Person ist nicht mehr hier.",
  "That message is too old to report. Report the name instead.":
    "Die Nachricht ist zu alt zum Melden. Melde stattdessen den Namen.",
  "There is nobody here to play.": "Hier ist niemand zum Spielen.",
  "You are watching. Take a seat to play.": "Du schaust zu. Nimm Platz, um mitzuspielen.",
  "No game is being played.": "Gerade läuft kein Spiel.",
  "That must wait until the game is over.": "Das geht erst nach dem Spiel.",
  "The game is paused.": "Das Spiel ist pausiert.",
  "You sit out until the table changes.": "Du setzt aus, bis sich der Tisch ändert.",
  "Someone else has called “Set!”": "Jemand anderes hat „Set!“ gerufen.",
  "Call “Set!” first.": "Ruf zuerst „Set!“.",
  "Your last call failed, so you cannot call again yet.":
    "Dein letzter Ruf ging daneben. Du darfst noch nicht wieder rufen.",
  "Settle has no taking back: finish your pick.": "Bei Settle gibt es kein Zurück: Wähle zu Ende.",
  "You will have a table in the next round.": "In der nächsten Runde bekommst du einen Tisch.",
  "You can see the other tables once your own is over.":
    "Die anderen Tische siehst du, sobald deiner fertig ist.",
  "The host has turned chat off": "Der Gastgeber hat den Chat ausgeschaltet",
  "The host has muted you": "Der Gastgeber hat dich stummgeschaltet",
  "Not sent: that has a word that is not allowed on this server.":
    "Nicht gesendet: Ein Wort darin ist auf diesem Server nicht erlaubt.",
  "That is not possible just now.": "Das geht gerade nicht.",
  "The server did not understand that.": "Das hat der Server nicht verstanden.",
  "Too many messages. Slow down a little.": "Zu viele Nachrichten. Mach etwas langsamer.",
  "This room is very busy. Wait a moment.": "In diesem Raum ist viel los. Warte kurz.",
  "Too many wrong guesses from your address. Wait a moment.":
    "Zu viele Fehlversuche von deiner Adresse. Warte kurz.",
  "Too many requests from your address. Wait a moment.":
    "Zu viele Anfragen von deiner Adresse. Warte kurz.",
  "The server cannot save just now, so play is waiting. Nothing that you saw is lost.":
    "Der Server kann gerade nicht speichern, deshalb wartet das Spiel. Nichts, was du gesehen hast, geht verloren.",
  "This room cannot be opened just now.": "Dieser Raum lässt sich gerade nicht öffnen.",
  "The server is full just now.": "Der Server ist gerade voll.",
  // pages/daily.js
  "Today’s timed try was paused, left or started again, so it has no time. Tomorrow brings another.":
    "Dein heutiger Versuch wurde pausiert, verlassen oder neu gestartet und hat deshalb keine Zeit. Morgen gibt es einen neuen.",
  "Today’s times": "Zeiten von heute",
  "Nobody has finished it yet today.": "Heute hat es noch niemand gelöst.",
  "The daily puzzle": "Das Tagesrätsel",
  "{cards, plural, other {# cards}} hide {sets, plural, other {# sets}}. Only your first try is timed, and each wrong claim adds {seconds, plural, other {# seconds}}.":
    "In {cards, plural, one {# Karte} other {# Karten}} stecken {sets, plural, one {# Set} other {# Sets}}. Nur beim ersten Versuch läuft die Uhr, und jeder Fehlgriff kostet {seconds, plural, one {# Sekunde} other {# Sekunden}}.",
  "Your day": "Dein Tag",
  "Carry on: the clock is running": "Weiter: Die Uhr läuft",
  "Play again, untimed": "Noch mal, ohne Uhr",
  "Play today’s puzzle": "Tagesrätsel spielen",
  Time: "Zeit",
  "{count, plural, one {# day} other {# days}}": "{count, plural, one {# Tag} other {# Tage}}",
  "Next in": "Nächstes in",
  "{count} min": "{count} Min.",
  "{count} h": "{count} Std.",
  // pages/home.js
  "Show another set": "Anderes Set zeigen",
  "Three cards.": "Drei Karten.",
  "Quickest eye wins.": "Der schnellste Blick gewinnt.",
  "Play Set. No account needed.": "Spiel Set. Ganz ohne Konto.",
  "Play with friends": "Mit Freunden spielen",
  "Quick match": "Schnelles Duell",
  "New to it?": "Neu hier?",
  "Learn in two minutes": "In zwei Minuten lernen",
  "Against the computer": "Gegen den Computer",
  "Play the classic game, or Settle, its timed form.":
    "Spiel klassisch oder Settle, die Form auf Zeit.",
  "Computer level": "Stufe des Computers",
  "Play classic against the computer": "Klassisch gegen den Computer spielen",
  "Play Settle against the computer": "Settle gegen den Computer spielen",
  "Against the clock": "Gegen die Uhr",
  "Just you and the deck, while the points drain away.":
    "Nur du und der Stapel, während die Punkte verrinnen.",
  "Solo level": "Solo-Stufe",
  Play: "Spielen",
  "Play solo": "Solo spielen",
  "None just now. A host can list theirs here by making it public.":
    "Gerade keine. Wer seinen Raum öffentlich macht, steht hier.",
  "The server cannot be reached.": "Der Server ist nicht erreichbar.",
  "Open rooms": "Offene Räume",
  "{count, plural, one {# player} other {# players}}": "{count} Spieler",
  "{count, plural, one {# program} other {# programs}}":
    "{count, plural, one {# Programm} other {# Programme}}",
  "room|waiting": "wartet",
  "room|playing": "spielt",
  "{name}’s room": "Raum von {name}",
  "verb|Watch": "Zuschauen",
  Join: "Beitreten",
  "The same six sets for everyone.": "Dieselben sechs Sets für alle.",
  "All {count, plural, other {# variants}}":
    "Alle {count, plural, one {# Variante} other {# Varianten}}",
  "From easy to fiendish.": "Von leicht bis teuflisch.",
  "More ways to play": "Mehr Spielarten",
  "Race the stopwatch on your own, or choose any variant in a room with friends.":
    "Spiel allein gegen die Stoppuhr, oder wähle eine Variante in einem Raum mit Freunden.",
  // pages/join.js
  "No room has that code. Check it, or ask the host whether it has changed.":
    "Kein Raum hat diesen Code. Prüfe ihn oder frag den Gastgeber, ob er sich geändert hat.",
  "Room code": "Raumcode",
  "Join with a code": "Mit Code beitreten",
  "Type the room’s code": "Gib den Raumcode ein",
  "It has six letters and digits. Your host can show it to you.":
    "Er hat sechs Buchstaben und Ziffern. Dein Gastgeber kann ihn dir zeigen.",
  "Use this screen as the projector": "Diesen Bildschirm als Beamer nutzen",
  "A code has six letters and digits.": "Ein Code hat sechs Buchstaben und Ziffern.",
  // pages/learn.js
  "Find three cards that belong together, before anyone else does.":
    "Finde vor allen anderen drei Karten, die zusammengehören.",
  "Take the two-minute tutorial": "In zwei Minuten lernen",
  "Classic rules": "Klassische Regeln",
  "Settle rules": "Settle-Regeln",
  "Keys go by position, so any layout works. Move them under Appearance.":
    "Es zählt die Lage der Tasten, also geht jede Tastatur. Ändern kannst du sie unter „Aussehen“.",
  "Play {variant}": "{variant} spielen",
  // pages/match.js
  "Looking for an opponent…": "Gegner wird gesucht …",
  Variant: "Variante",
  "{waiting, plural, =1 {Only you are waiting.} other {# people are waiting.}}":
    "{waiting, plural, one {Nur du wartest.} other {# Leute warten.}}",
  "The game starts as soon as you have an opponent.":
    "Das Spiel beginnt, sobald du einen Gegner hast.",
  "Warm up meanwhile: which card makes a set?": "Wärm dich auf: Welche Karte ergibt ein Set?",
  "Or play a computer that matches your pace.": "Oder spiel gegen einen Computer in deinem Tempo.",
  "Play the rival": "Gegen den Rivalen",
  "You are waiting somewhere else": "Du wartest schon woanders",
  "You could not join the queue": "Du konntest dich nicht anstellen",
  "Another tab or device has taken your place.":
    "Ein anderer Tab oder ein anderes Gerät hat deinen Platz übernommen.",
  "Wait here instead": "Lieber hier warten",
  "Try again": "Noch mal versuchen",
  // pages/player.js
  "There is no such profile": "Dieses Profil gibt es nicht",
  "The link may be mistyped, or the profile private.":
    "Vielleicht ist der Link vertippt oder das Profil privat.",
  "A public profile. It shows only games from public rooms.":
    "Ein öffentliches Profil. Es zeigt nur Spiele aus öffentlichen Räumen.",
  "You against them": "Ihr im Vergleich",
  "You won": "Gewonnen",
  Tied: "Remis",
  "You lost": "Verloren",
  "Their standing": "Spielstärke",
  "{count, plural, one {From the game below.} other {From the games below.}}":
    "{count, plural, one {Aus dem Spiel unten.} other {Aus den Spielen unten.}}",
  "Their games": "Spiele dieser Person",
  Games: "Spiele",
  "No games in public rooms yet.": "Noch keine Spiele in öffentlichen Räumen.",
  "Reported. Thank you.": "Gemeldet. Danke.",
  "Report this name": "Diesen Namen melden",
  "Whoever runs this server will look at it.": "Der Betreiber dieses Servers sieht ihn sich an.",
  "Send report": "Meldung senden",
  // pages/practice.js
  "kind|Any": "Beliebig",
  "Find the third card": "Finde die dritte Karte",
  "Quick players picture the missing card, then look for it.":
    "Wer schnell ist, stellt sich die fehlende Karte vor und sucht sie dann.",
  "Kind of set": "Art des Sets",
  "Your slowest": "Dauert am längsten",
  "Play a few games, and the kind you are slowest to see is marked.":
    "Nach ein paar Spielen wird die Art markiert, für die du am längsten brauchst.",
  "Practice tables": "Übungstische",
  "A game without penalties, whose tables are dealt to hold one kind of set.":
    "Ein Spiel ohne Strafen, auf dessen Tischen eine bestimmte Art von Set liegt.",
  // pages/profile.js
  "Your games on this server. Only you see this page.":
    "Deine Spiele auf diesem Server. Nur du siehst diese Seite.",
  "No games yet.": "Noch keine Spiele.",
  "Play one": "Spiel eins",
  You: "Du",
  "From your last {count, plural, other {# games}}.":
    "{count, plural, one {Aus deinem letzten Spiel.} other {Aus deinen letzten # Spielen.}}",
  "Your progress": "Dein Fortschritt",
  "Your eye": "Dein Blick",
  "Your standing": "Deine Spielstärke",
  "Your games": "Deine Spiele",
  // pages/replay.js
  "There is no such game": "Dieses Spiel gibt es nicht",
  "The link may be mistyped, or the game too old to be kept.":
    "Vielleicht ist der Link vertippt oder das Spiel zu alt und schon gelöscht.",
  abandoned: "abgebrochen",
  "unranked: {reason}": "nicht gewertet: {reason}",
  "Replay: {game}": "Rückblick: {game}",
  "Race this run": "Dagegen antreten",
  Replay: "Rückblick",
  Results: "Ergebnisse",
  "Race this deal": "Tritt mit denselben Karten an",
  "{game}, played in {time}. You get the same tables, and see that run’s progress as you play.":
    "{game}, gespielt in {time}. Du bekommst dieselben Tische und siehst beim Spielen, wie weit dieser Lauf war.",
  "Start the race": "Rennen starten",
  "To beat": "Zu schlagen",
  Computer: "Computer",
  Program: "Programm",
  "gone|Left": "Gegangen",
  Player: "Spieler",
  Score: "Punkte",
  "beside points|Score": "Ergebnis",
  Sets: "Sets",
  Wrong: "Falsch",
  "Per set": "Pro Set",
  "Kinds of set": "Arten von Sets",
  "Seen by": "Gesehen von",
  // pages/room.js
  Joining: "Beitreten",
  "Taking your seat…": "Du nimmst Platz …",
  "{reason} Trying again.": "{reason} Neuer Versuch läuft.",
  "You are not in the room": "Du bist nicht im Raum",
  "Reload the page to try again.": "Lade die Seite neu, um es noch mal zu versuchen.",
  // pages/scores.js
  Level: "Stufe",
  Period: "Zeitraum",
  "All time": "Gesamt",
  "This week": "Diese Woche",
  Solo: "Solo",
  "Settle against the clock: each player’s best score.":
    "Settle gegen die Uhr: das beste Ergebnis pro Person.",
  "Settle against one computer player: each player’s best score.":
    "Settle gegen einen Computer: das beste Ergebnis pro Person.",
  "Best times": "Bestzeiten",
  "Classic, alone, to the end of the deck. A wrong claim adds {time}.":
    "Klassisch, allein, bis der Stapel leer ist. Ein Fehlgriff kostet {time}.",
  Ratings: "Wertungen",
  "From games between people. Beating a stronger player counts for more.":
    "Aus Spielen zwischen Menschen. Ein Sieg gegen Stärkere zählt mehr.",
  Ladder: "Leiter",
  "The highest computer level that each player has beaten.":
    "Die höchste besiegte Computerstufe pro Person.",
  "Play for this list": "Für diese Liste spielen",
  Scores: "Rekorde",
  "Only games with a shuffled deck, no hints and no pauses count.":
    "Es zählen nur Spiele mit gemischtem Stapel, ohne Tipps und ohne Pausen.",
  List: "Liste",
  "Nobody is on this list yet. The top place is yours for the taking.":
    "Auf dieser Liste steht noch niemand. Hol dir den ersten Platz!",
  // records/account.js
  "Delete your identity?": "Deine Identität löschen?",
  "Your scores, ratings and list of games go for good, on every device that uses your key.":
    "Deine Punkte, Wertungen und Spiele verschwinden für immer, auf jedem Gerät mit deinem Schlüssel.",
  "Delete for good": "Für immer löschen",
  "Your identity": "Deine Identität",
  "There is no account. This browser holds a secret key, and whoever has the key is you.":
    "Es gibt kein Konto. Dieser Browser hat einen geheimen Schlüssel, und wer den hat, gilt als du.",
  "Change name": "Namen ändern",
  "Show my key": "Schlüssel zeigen",
  "Use a key": "Schlüssel eingeben",
  "Delete my identity": "Identität löschen",
  "This server does not know this browser’s key. It is kept, in case it does again.":
    "Dieser Server kennt den Schlüssel dieses Browsers nicht. Er bleibt gespeichert, falls sich das wieder ändert.",
  "Earlier keys": "Frühere Schlüssel",
  "The server did not know these. If its records come back, “Use a key” takes one.":
    "Diese kannte der Server nicht. Kommen seine Daten zurück, kannst du einen unter „Schlüssel eingeben“ nutzen.",
  "Earlier key {number}": "Früherer Schlüssel {number}",
  "See it": "Ansehen",
  "Your name on a list leads to your ratings, and your games in public rooms.":
    "Dein Name auf einer Liste führt zu deinen Wertungen und deinen Spielen in öffentlichen Räumen.",
  "Public profile": "Öffentliches Profil",
  "Up to {most, plural, other {# characters}}. Lists and your other devices show it too.":
    "Bis zu {most} Zeichen. Er steht auch in Listen und auf deinen anderen Geräten.",
  "Your name": "Dein Name",
  Name: "Name",
  Save: "Speichern",
  "A name has at most {most, plural, other {# characters}}.":
    "Ein Name hat höchstens {most} Zeichen.",
  "Your key": "Dein Schlüssel",
  "Keep it secret. On another device, open this page and choose “Use a key”.":
    "Halte ihn geheim. Öffne auf einem anderen Gerät diese Seite und wähle „Schlüssel eingeben“.",
  "secret|Key": "Schlüssel",
  "For the console client:": "Für das Terminal:",
  Command: "Befehl",
  "Paste the key from your other device, or from {command}.":
    "Füge den Schlüssel von deinem anderen Gerät oder aus {command} ein.",
  "It replaces this browser’s key, so copy that first to keep it.":
    "Er ersetzt den Schlüssel dieses Browsers. Kopiere den vorher, wenn du ihn behalten willst.",
  "Use key": "Verwenden",
  // records/career.js
  Game: "Spiel",
  Place: "Platz",
  Rating: "Wertung",
  "Rated games": "Gewertete Spiele",
  "Highest beaten": "Höchster Sieg",
  Standing: "Spielstärke",
  unranked: "nicht gewertet",
  "the rival": "Rivale",
  Watched: "Zugeschaut",
  Abandoned: "Abgebrochen",
  "{number} of {total}": "{number} von {total}",
  // records/data-table.js
  "Show more": "Mehr zeigen",
  // records/debrief.js
  "{level} would be a close match.": "Gegen {level} würde es knapp.",
  "Play {level}": "Gegen {level}",
  "Now: {name}": "Jetzt: {name}",
  "Then: {name}": "Damals: {name}",
  "Same deal": "Dieselben Karten",
  "See today’s times": "Zeiten von heute",
  // records/kinds.js
  "{taken} taken, {missed} missed": "{taken} genommen, {missed} übersehen",
  "How long each kind of set lay on the table, for each one taken.":
    "Wie lange jede Art von Set auf dem Tisch lag, pro genommenem Set.",
  Practise: "Üben",
  "Slowest on sets where one feature differs.":
    "Am langsamsten bei Sets, in denen ein Merkmal verschieden ist.",
  "Slowest on sets where two features differ.":
    "Am langsamsten bei Sets, in denen zwei Merkmale verschieden sind.",
  "Slowest on sets where three features differ.":
    "Am langsamsten bei Sets, in denen drei Merkmale verschieden sind.",
  "Slowest on sets where all four differ.":
    "Am langsamsten bei Sets, in denen alle vier verschieden sind.",
  // records/outcome.js
  "the deck was not shuffled": "der Stapel war nicht gemischt",
  "it was practice": "es war ein Training",
  "hints were in play": "Tipps waren im Spiel",
  "it was paused": "es wurde pausiert",
  "the room is unrated": "der Raum ist ohne Wertung",
  "the deal could have been watched": "die Karten konnte man vorher sehen",
  "it was not played to its end": "es wurde nicht zu Ende gespielt",
  "you joined after the start": "du kamst erst nach dem Start dazu",
  "you left early": "du bist früher gegangen",
  "a program played it": "ein Programm hat gespielt",
  "it was played faster than a person can": "es wurde schneller gespielt, als ein Mensch es kann",
  "the players changed on the way": "die Spieler haben zwischendurch gewechselt",
  "no list uses these settings with these players":
    "für diese Einstellungen und Spieler gibt es keine Liste",
  "only your first try of the day is timed": "nur dein erster Versuch des Tages wird gestoppt",
  "On no list: {reasons}.": "Auf keiner Liste: {reasons}.",
  "Not counted: {reasons}.": "Zählt nicht: {reasons}.",
  "Listed score: {total}": "Punkte für die Liste: {total}",
  "Listed time: {total}": "Zeit für die Liste: {total}",
  "{amount} played": "{amount} gespielt",
  "{amount} scored": "{amount} erzielt",
  "{amount} while away": "{amount} abwesend",
  "{amount} for {count, plural, one {# wrong claim} other {# wrong claims}}":
    "{amount} für {count, plural, one {# Fehlgriff} other {# Fehlgriffe}}",
  "{amount} of lag": "{amount} Verzögerung",
  "Number {rank} today.": "Heute auf Platz {rank}.",
  "Number {rank} this week.": "Diese Woche auf Platz {rank}.",
  "Your first on this list.": "Dein erster Eintrag in dieser Liste.",
  "Your best is {best}.": "Dein Rekord: {best}.",
  "Personal best, by {gain, plural, one {# point} other {# points}}":
    "Dein neuer Rekord, um {gain, plural, one {# Punkt} other {# Punkte}} besser",
  "Personal best, by {time}": "Dein neuer Rekord, um {time} schneller",
  "Your first rating: {rating}": "Deine erste Wertung: {rating}",
  "Rating: {rating} ({change})": "Wertung: {rating} ({change})",
  // records/pacer.js
  Race: "Rennen",
  Leader: "Spitze",
  "You, before": "Du, damals",
  // records/plot.js
  "{title} went from {first} to {last}, between {least} and {most}.":
    "{title}: von {first} auf {last}, zwischen {least} und {most}.",
  "By game, oldest first. The line averages {count, plural, other {# games}}.":
    "Pro Spiel, das älteste zuerst. Die Linie zeigt den Schnitt aus {count, plural, one {# Spiel} other {# Spielen}}.",
  "By game, oldest first.": "Pro Spiel, das älteste zuerst.",
  // records/progress.js
  "Time per set": "Zeit pro Set",
  Played: "Gespielt",
  "{count, plural, one {# game} other {# games}}":
    "{count, plural, one {# Spiel} other {# Spiele}}",
  Wins: "Siege",
  Accuracy: "Trefferquote",
  "Best pace": "Bestes Tempo",
  "Best in Settle": "Settle-Rekord",
  // records/rankings.js
  "when|Played": "Datum",
  Rank: "Platz",
  // records/share.js
  "Race this deal: copy link": "Link zum Rennen kopieren",
  "{time}, {count, plural, one {# day} other {# days}} running":
    "{time}, {count, plural, one {# Tag} other {# Tage}} in Folge",
  "Tercet daily {day}": "Tercet-Tagesrätsel {day}",
  "Copy result": "Ergebnis kopieren",
  // records/stepper.js
  Table: "Tisch",
  "Previous table": "Vorheriger Tisch",
  "Next table": "Nächster Tisch",
  "Table {number} of {total}": "Tisch {number} von {total}",
  "There was no {noun} here.":
    "Hier lag kein {noun, select, match {Treffer} quad {Quad} other {Set}}.",
  "Nobody took a {noun} in {time}, and {count, plural, other {# went unseen}}.":
    "In {time} nahm niemand {noun, select, match {einen Treffer} quad {ein Quad} other {ein Set}}, und {count, plural, one {# blieb} other {# blieben}} unentdeckt.",
  Someone: "Jemand",
  "{name} found a {noun} after {time}.":
    "{name} fand nach {time} {noun, select, match {einen Treffer} quad {ein Quad} other {ein Set}}.",
  "{count, plural, one {One other went unseen.} other {# others went unseen.}}":
    "{count, plural, one {Eine weitere Lösung blieb unentdeckt.} other {# weitere Lösungen blieben unentdeckt.}}",
  "It was the only one.": "Das war die einzige Lösung.",
  Taken: "Genommen",
  "Found later": "Später gefunden",
  Missed: "Übersehen",
  // room/actions.js
  "Hint: {cards}.": "Tipp: {cards}.",
  "There is no {noun} here.":
    "Hier liegt kein {noun, select, match {Treffer} quad {Quad} other {Set}}.",
  "Set!": "Set!",
  "verb|Claim": "Nehmen",
  "Take a seat": "Platz nehmen",
  "New opponent": "Neuer Gegner",
  Resume: "Weiter",
  "New game": "Neues Spiel",
  // room/arrivals.js
  "{count, plural, other {# waiting to join}}":
    "{count, plural, one {# wartet} other {# warten}} auf Einlass",
  "Waiting to join": "Warten auf Einlass",
  "Nobody is waiting.": "Niemand wartet.",
  "Let all in": "Alle einlassen",
  "Turn away": "Abweisen",
  "Let in": "Einlassen",
  // room/attention.js
  "The game is on": "Das Spiel läuft",
  // room/board.js
  Chain: "Kette",
  "Use {count, plural, one {# card} other {# cards}} from here":
    "Nutze {count, plural, one {# Karte} other {# Karten}} von hier",
  "The chain starts here": "Hier beginnt die Kette",
  "New on the table: {cards}.": "Neu auf dem Tisch: {cards}.",
  // room/bulletin.js
  "Notice from this server": "Hinweis dieses Servers",
  Close: "Schließen",
  // room/curtain.js
  Paused: "Pause",
  "The cards are hidden and the clocks have stopped.":
    "Die Karten sind verdeckt, und die Uhren stehen still.",
  "Carry on": "Weiterspielen",
  "Waiting for {name} to carry on.": "Warte, bis {name} weiterspielt.",
  // room/doorstep.js
  "Keep this page open. The room appears as soon as you are let in.":
    "Lass diese Seite offen. Der Raum erscheint, sobald du hereingelassen wirst.",
  "Waiting for the host to let you in": "Warte, bis der Gastgeber dich hereinlässt",
  "Reconnecting…": "Verbinde neu …",
  // room/feed.js
  "Say something": "Schreib etwas",
  "This browser blocks storage, so once this tab is closed you will be someone new here.":
    "Dieser Browser speichert nichts. Wenn du den Tab schließt, bist du hier danach jemand Neues.",
  Messages: "Nachrichten",
  "Messages and the sets that are taken appear here.":
    "Hier erscheinen Nachrichten und genommene Sets.",
  Send: "Senden",
  "The host has unmuted you": "Der Gastgeber lässt dich wieder schreiben",
  "{name} says: {text}": "{name} sagt: {text}",
  "Esc leaves the chat": "Esc verlässt den Chat",
  "Muted:": "Stumm:",
  "Options for {name}": "Optionen für {name}",
  // room/found.js
  "Found so far": "Bisher gefunden",
  "{count, plural, other {# to find}}": "noch {count}",
  // room/hand.js
  "You are watching": "Du schaust zu",
  "{name} has called.": "{name} hat gerufen.",
  // room/head.js
  "Try now": "Jetzt versuchen",
  "Room menu": "Raummenü",
  "sound|Mute": "Ton aus",
  // room/history.js
  "Past games": "Frühere Spiele",
  "No game has ended here yet.": "Hier ist noch kein Spiel zu Ende gegangen.",
  Tally: "Bilanz",
  Points: "Punkte",
  "Won by": "Sieg für",
  // room/invite.js
  "Anyone who opens the link or scans the code gets a seat, even once the game has begun.":
    "Wer den Link öffnet oder den Code scannt, bekommt einen Platz, auch wenn das Spiel schon läuft.",
  "This link works only on this computer.": "Dieser Link geht nur auf diesem Computer.",
  "QR code of the invitation link": "QR-Code des Einladungslinks",
  "Scan to join": "Scannen und mitspielen",
  "Invitation link": "Einladungslink",
  Enlarge: "Vergrößern",
  "The server is in a container, and cannot see its own address. Give it one in {setting}.":
    "Der Server läuft in einem Container und kennt seine eigene Adresse nicht. Gib sie ihm mit {setting}.",
  "For one that phones on your network can use, restart the server with {setting}.":
    "Damit er auch auf Handys in deinem Netz geht, starte den Server mit {setting} neu.",
  // room/menu.js
  "This room": "Dieser Raum",
  People: "Personen",
  Leave: "Verlassen",
  Invite: "Einladen",
  "Just watch": "Nur zuschauen",
  // room/narration.js
  "You found a {noun}.":
    "Du hast {noun, select, match {einen Treffer} quad {ein Quad} other {ein Set}} gefunden.",
  "{name} found a {noun}.":
    "{name} hat {noun, select, match {einen Treffer} quad {ein Quad} other {ein Set}} gefunden.",
  "You made a wrong claim.": "Du hast danebengegriffen.",
  "{name} made a wrong claim.": "{name} hat danebengegriffen.",
  "You said “no {noun}”, but there is one.":
    "Du hast „kein {noun, select, match {Treffer“ gesagt, aber es gibt einen} quad {Quad“ gesagt, aber es gibt eins} other {Set“ gesagt, aber es gibt eins}}.",
  "{name} said “no {noun}”, but there is one.":
    "{name} hat „kein {noun, select, match {Treffer“ gesagt, aber es gibt einen} quad {Quad“ gesagt, aber es gibt eins} other {Set“ gesagt, aber es gibt eins}}.",
  "You took too long to pick.": "Du hast zu langsam gewählt.",
  "{name} took too long to pick.": "{name} hat zu langsam gewählt.",
  "You called, but ran out of time.": "Du hast gerufen, aber die Zeit lief ab.",
  "{name} called, but ran out of time.": "{name} hat gerufen, aber die Zeit lief ab.",
  "You said “no {noun}”.":
    "Du hast „kein {noun, select, match {Treffer} quad {Quad} other {Set}}“ gesagt.",
  "{name} said “no {noun}”.":
    "{name} hat „kein {noun, select, match {Treffer} quad {Quad} other {Set}}“ gesagt.",
  "You called “Set!”": "Du hast „Set!“ gerufen.",
  "{name} called “Set!”": "{name} hat „Set!“ gerufen.",
  "More cards are on the table.": "Es liegen mehr Karten auf dem Tisch.",
  "No {noun} was there, so the last cards were dealt again.":
    "Es lag kein {noun, select, match {Treffer} quad {Quad} other {Set}} da, also wurden die letzten Karten ersetzt.",
  "That was all of them. Here is the next table.": "Das waren alle. Hier ist der nächste Tisch.",
  "The table was rearranged.": "Die Karten liegen jetzt anders.",
  "A hint was taken, so this game is unranked.":
    "Wegen eines Tipps wird dieses Spiel nicht gewertet.",
  "Nothing fits the chain, so it starts afresh.": "Nichts passt zur Kette, also beginnt sie neu.",
  "Get ready.": "Mach dich bereit.",
  "The game goes on.": "Das Spiel geht weiter.",
  "The game is on. {task}": "Los geht’s. {task}",
  "{task} See it whole: your first pick starts a {time} clock.":
    "{task} Erst schauen: Ab der ersten Karte hast du nur {time}.",
  "You joined.": "Du bist beigetreten.",
  "{name} joined.": "{name} ist beigetreten.",
  "You left the table.": "Du hast den Tisch verlassen.",
  "{name} left the table.": "{name} hat den Tisch verlassen.",
  "{name} was removed.": "{name} wurde entfernt.",
  "{name} lost the connection.": "{name} hat die Verbindung verloren.",
  "You came back.": "Du bist zurück.",
  "{name} came back.": "{name} ist zurück.",
  "You are now called {name}.": "Du heißt jetzt {name}.",
  "A player is now called {name}.": "Jemand heißt jetzt {name}.",
  "You offered a rematch.": "Du hast eine Revanche angeboten.",
  "{name} offered a rematch.": "{name} hat eine Revanche angeboten.",
  "The settings changed.": "Die Einstellungen wurden geändert.",
  "The round was ended.": "Die Runde wurde beendet.",
  "The game was abandoned.": "Das Spiel wurde abgebrochen.",
  "The clock took {count, plural, one {# point} other {# points}}.":
    "Die Uhr hat {count, plural, one {# Punkt} other {# Punkte}} gekostet.",
  "Game over. {outcome}": "Spielende. {outcome}",
  "Finished!": "Geschafft!",
  "Nobody wins.": "Niemand gewinnt.",
  "It’s a tie! {names} share the win.": "Gleichstand! {names} teilen sich den Sieg.",
  "You win!": "Du gewinnst!",
  "{name} wins!": "{name} gewinnt!",
  "{name} was quicker.": "{name} war schneller.",
  // room/obstacles.js
  "You are in this room in another tab": "Du bist schon in einem anderen Tab in diesem Raum",
  "This tab can be a second player, or take over your seat.":
    "Dieser Tab kann als zweite Person mitspielen oder deinen Platz übernehmen.",
  "Take over the seat": "Platz übernehmen",
  "The link may be mistyped, or the room may have been closed.":
    "Vielleicht ist der Link vertippt oder der Raum wurde geschlossen.",
  "Make this room": "Diesen Raum erstellen",
  "You can watch, and take a seat when one is free.":
    "Du kannst zuschauen und Platz nehmen, sobald einer frei ist.",
  "Ask its host to unlock it, then try again.":
    "Bitte den Gastgeber aufzuschließen und versuch es dann noch mal.",
  "You took it over in another tab or on another device.":
    "Du hast ihn in einem anderen Tab oder auf einem anderen Gerät übernommen.",
  "Play here instead": "Lieber hier spielen",
  "You can still play in another room.": "In einem anderen Raum kannst du weiter spielen.",
  "That name cannot be used here": "Dieser Name geht hier nicht",
  "Join under another": "Anderen Namen nehmen",
  "This server does not know your key": "Dieser Server kennt deinen Schlüssel nicht",
  "It may have gone back to an older backup. Your key is still in this browser, and is kept even if you go on as someone new.":
    "Vielleicht wurde er auf eine ältere Sicherung zurückgesetzt. Dein Schlüssel bleibt in diesem Browser, auch wenn du als jemand Neues weitermachst.",
  "Go on as someone new": "Als jemand Neues weiter",
  "Its name, scores and games are gone from every device.":
    "Name, Punkte und Spiele sind auf allen Geräten weg.",
  "Join as someone new": "Als jemand Neues beitreten",
  "This page is too old for that room": "Diese Seite ist zu alt für den Raum",
  "It plays a variant that is newer than the page.":
    "Dort läuft eine Variante, die neuer ist als die Seite.",
  Reload: "Neu laden",
  "You could not join": "Du konntest nicht beitreten",
  "Keep it secret.": "Halte ihn geheim.",
  "Join as a second player": "Als zweite Person spielen",
  // room/on-demand.js
  "No connection": "Keine Verbindung",
  "Part of this page did not load.": "Ein Teil dieser Seite wurde nicht geladen.",
  // room/person.js
  Remove: "Entfernen",
  "verb|Report": "Melden",
  "Mute for me": "Für mich stummschalten",
  "Hides their messages from you. They are not told.":
    "Du siehst die Nachrichten dieser Person nicht mehr. Sie erfährt nichts davon.",
  "They cannot chat or change their name here, and are told so.":
    "Die Person kann hier nicht chatten oder ihren Namen ändern und erfährt das auch.",
  "Mute for everyone": "Für alle stummschalten",
  Done: "Fertig",
  "What do you want to report?": "Was möchtest du melden?",
  "The name “{name}”": "Den Namen „{name}“",
  "Whoever runs this server will see your name, theirs, and up to 10 lines of this room’s chat. The person you report is not told.":
    "Der Betreiber dieses Servers sieht deinen Namen, den der Person und bis zu 10 Zeilen aus dem Chat dieses Raums. Die gemeldete Person erfährt nichts davon.",
  Cancel: "Abbrechen",
  // room/rematch.js
  "Your opponent has gone.": "Dein Gegner ist weg.",
  "Waiting for {name} to accept.": "Warte, bis {name} annimmt.",
  "{name} wants a rematch.": "{name} will eine Revanche.",
  "Accept rematch": "Revanche annehmen",
  Rematch: "Revanche",
  // room/result.js
  "Game over · {time}": "Spielende · {time}",
  Result: "Ergebnis",
  "{name} starts the next game.": "{name} startet das nächste Spiel.",
  "Play again": "Noch mal",
  Settings: "Einstellungen",
  Standings: "Tabelle",
  // room/roster.js
  Players: "Spieler",
  "{count, plural, other {# watching:}}":
    "{count, plural, one {# schaut zu:} other {# schauen zu:}}",
  "{ms} ms": "{ms} ms",
  "Round trip to the server": "Zeit zum Server und zurück",
  "Stand-in host": "Vertretung",
  Host: "Gastgeber",
  "Computer ({level, select, beginner {beginner} other {level {level}}})":
    "Computer ({level, select, beginner {Anfänger} other {Stufe {level}}})",
  "Computer · matches you": "Computer · so gut wie du",
  "{pace} a {noun}": "{pace} pro {noun, select, match {Treffer} quad {Quad} other {Set}}",
  "by the host|Muted": "Stumm",
  "Muted for you": "Für dich stumm",
  "{from} to {to} s": "{from} bis {to} s",
  Away: "Abwesend",
  "Sitting out": "Setzt aus",
  "Change your name": "Deinen Namen ändern",
  "Remove {name}": "{name} entfernen",
  "Level of the computer player": "Stufe des Computerspielers",
  "Add computer": "Computer dazu",
  // room/session.js
  "The connection has gone silent.": "Die Verbindung antwortet nicht.",
  // room/setting-rows.js
  "The card game as it comes: a {noun} scores {points}.":
    "Das Kartenspiel, wie man es kennt: Ein {noun, select, match {Treffer} quad {Quad} other {Set}} bringt {points} {points, plural, one {Punkt} other {Punkte}}.",
  "A {noun} scores {points}, a slip costs {cost}, and you have {time} to finish a pick.":
    "Ein {noun, select, match {Treffer} quad {Quad} other {Set}} bringt {points} {points, plural, one {Punkt} other {Punkte}}, ein Fehler kostet {cost}, und zum Wählen hast du {time}.",
  "No clocks, and hints are free.": "Keine Uhren, und Tipps kosten nichts.",
  "The computer matches your recent games, so that you win about half.":
    "Der Computer richtet sich nach deinen letzten Spielen, sodass du etwa die Hälfte gewinnst.",
  "The computer takes {pace} a {noun}.":
    "Der Computer braucht {pace} pro {noun, select, match {Treffer} quad {Quad} other {Set}}.",
  "Playing alone costs {count, plural, one {# point} other {# points}} every {time}.":
    "Allein zu spielen kostet alle {time} {count, plural, one {# Punkt} other {# Punkte}}.",
  Rules: "Regeln",
  Penalty: "Strafe",
  "Lose a point": "Punktabzug",
  "Sit out": "Aussetzen",
  "penalty|None": "Keine",
  "time limit|None": "Keins",
  "countdown|None": "Keiner",
  "lag credit|None": "Keiner",
  "After a wrong claim you wait until the table changes.":
    "Nach einem Fehlgriff wartest du, bis sich der Tisch ändert.",
  "What a wrong claim costs.": "Was ein Fehlgriff kostet.",
  "More cards": "Mehr Karten",
  "By vote": "Auf Wunsch",
  Automatic: "Von selbst",
  "More come whenever there is no {noun}.":
    "Sie kommen, wenn kein {noun, select, match {Treffer} quad {Quad} other {Set}} daliegt.",
  "More come when everyone says “no {noun}”.":
    "Sie kommen, wenn alle „kein {noun, select, match {Treffer} quad {Quad} other {Set}}“ sagen.",
  "Call “Set!” first": "Erst „Set!“ rufen",
  "A call gives you the table for a few seconds.":
    "Wer ruft, hat den Tisch ein paar Sekunden für sich.",
  Hints: "Tipps",
  "Each shows one more card. A game with them is unranked.":
    "Jeder zeigt eine weitere Karte. Das Spiel wird dann nicht gewertet.",
  "First to": "Sieg bei",
  "Whole deck": "Ganzer Stapel",
  "A short game: the first to take this many wins.":
    "Ein kurzes Spiel: Wer zuerst so viele hat, gewinnt.",
  "Time limit": "Zeitlimit",
  "A short game: the best score at the bell wins.":
    "Ein kurzes Spiel: Wer am Ende vorn liegt, gewinnt.",
  Off: "Aus",
  "Tables are dealt to hold this kind of set. Unranked.":
    "Auf den Tischen liegt diese Art von Set. Ohne Wertung.",
  Rated: "Gewertet",
  "Games count for the lists and for ratings.": "Spiele zählen für Listen und Wertungen.",
  Countdown: "Countdown",
  "So that the host has no head start.": "Damit der Gastgeber keinen Vorsprung hat.",
  "Lag credit": "Netzausgleich",
  "Up to {ms} ms": "Bis {ms} ms",
  "A slow connection does not lose you a close race.":
    "Wird es knapp, verlierst du nicht wegen einer langsamen Verbindung.",
  Public: "Öffentlich",
  "Listed on the home page for anyone to join.":
    "Steht auf der Startseite, und alle können beitreten.",
  Locked: "Abgeschlossen",
  "Nobody new gets in.": "Niemand Neues kommt herein.",
  "Approve newcomers": "Neue erst einlassen",
  "They wait until the host lets them in.": "Sie warten, bis der Gastgeber sie hereinlässt.",
  "Only the maker starts": "Nur Ersteller startet",
  "Nobody else starts a game, or stands in as host.":
    "Niemand sonst startet ein Spiel oder vertritt den Gastgeber.",
  "Allow programs": "Programme erlauben",
  "Scripts that say what they are can join.":
    "Skripte, die sich zu erkennen geben, dürfen beitreten.",
  "Allow chat": "Chat erlauben",
  "Everyone here can send messages.": "Alle hier können Nachrichten senden.",
  "Hide scores": "Punkte verbergen",
  "Only the room’s maker sees them until the end.":
    "Bis zum Ende sieht sie nur, wer den Raum erstellt hat.",
  // room/settings.js
  "Stop the game": "Spiel abbrechen",
  "End the round": "Runde beenden",
  "Tables and rounds": "Tische und Runden",
  Room: "Raum",
  "You are standing in as host. Only the room’s maker can change these.":
    "Du vertrittst den Gastgeber. Das hier kann nur ändern, wer den Raum erstellt hat.",
  "{name} is the host, and chooses these.": "{name} ist Gastgeber und bestimmt das.",
  "These can be changed between games.": "Das lässt sich zwischen den Spielen ändern.",
  "This room plays a fixed deal. Changing the rules gives it up.":
    "Dieser Raum spielt eine feste Kartenfolge. Änderst du die Regeln, entfällt sie.",
  // room/status.js
  "{time} left": "noch {time}",
  "{found} of {total}": "{found} von {total}",
  "{count, plural, other {# left}}": "{count} übrig",
  "{points} in {time}": "{points} in {time}",
  "{count, plural, other {Pick # more!}}": "Wähle noch {count}!",
  "Pick more, or claim!": "Wähle mehr oder nimm sie!",
  "Your call: {time}": "Du bist dran: {time}",
  "{name} called: {time}": "{name} ist dran: {time}",
  "You are sitting out": "Du setzt aus",
  "Call again in {time}": "Wieder rufen in {time}",
  "No {noun}: {names}": "Kein {noun, select, match {Treffer} quad {Quad} other {Set}}: {names}",
  "First to {goal}": "Sieg bei {goal}",
  // room/view.js
  "Players and chat": "Spieler und Chat",
  // room/waiting.js
  "Invite your friends": "Lade deine Freunde ein",
  "Invite your class": "Lade deine Klasse ein",
  "Invite the players": "Lade die Spieler ein",
  "Waiting for {name} to start": "Warte, bis {name} startet",
  "Waiting for players": "Warten auf Spieler",
  "Ready when you are": "Es kann losgehen",
  "The last game was abandoned.": "Das letzte Spiel wurde abgebrochen.",
  "Start round {round}": "Runde {round} starten",
  "Start game": "Spiel starten",
  "Read the rules": "Regeln lesen",
  "{count, plural, one {# player} other {# players}} here": "{count} Spieler hier",
  "{count, plural, one {# player} other {# players}} at the table": "{count} Spieler am Tisch",
  "Play too": "Mitspielen",
  "You are in as {name}": "Du bist als {name} dabei",
  "Your opponent has gone": "Dein Gegner ist weg",
  // room/warnings.js
  "This is your one timed try at today’s puzzle, and you would lose it.":
    "Das ist heute dein einziger Versuch auf Zeit, und du würdest ihn verlieren.",
  "The game is past half-way, so you would finish last in it.":
    "Das Spiel ist mehr als halb vorbei, du kämst also auf den letzten Platz.",
  "Pause the game?": "Spiel pausieren?",
  "Pause anyway": "Trotzdem pausieren",
  "A paused game does not count for the lists or your rating.":
    "Ein pausiertes Spiel zählt nicht für die Listen oder deine Wertung.",
  "Take a hint?": "Einen Tipp nehmen?",
  "Show the hint": "Tipp zeigen",
  "A game with a hint does not count for the lists or your rating.":
    "Ein Spiel mit Tipp zählt nicht für die Listen oder deine Wertung.",
  "The game in progress is abandoned, and scores go back to zero.":
    "Das laufende Spiel wird abgebrochen, und die Punkte gehen auf null.",
  "Start a new game?": "Neues Spiel starten?",
  "Abandon and deal": "Neu austeilen",
  "The game is abandoned, and everyone goes back to the waiting room.":
    "Das Spiel wird abgebrochen, und alle kommen zurück in den Warteraum.",
  "Stop the game?": "Spiel abbrechen?",
  "Stop it": "Ja, beenden",
  "Every table is scored as it stands.": "Jeder Tisch zählt mit seinem jetzigen Stand.",
  "End the round?": "Runde beenden?",
  "End it": "Beenden",
  "Give up your seat?": "Deinen Platz aufgeben?",
  "Leave the game?": "Spiel verlassen?",
  "Leave anyway": "Trotzdem gehen",
  "They are ahead of you.": "Diese Person liegt vor dir.",
  "They cannot come back to this room as the same person. Lock it to keep everyone new out.":
    "Sie kann nicht als dieselbe Person in diesen Raum zurück. Schließ ihn ab, damit niemand Neues hereinkommt.",
  "Remove {name}?": "{name} entfernen?",
  "A game that you do not finish goes on no list.":
    "Ein Spiel, das du nicht zu Ende spielst, kommt auf keine Liste.",
  // rounds/code.js
  "Change the code?": "Code ändern?",
  "The old code stops working. Everyone who is here stays.":
    "Der alte Code gilt dann nicht mehr. Wer schon hier ist, bleibt.",
  "Change it": "Ändern",
  "Projector view": "Beamer-Ansicht",
  "Get a short code": "Kurzcode holen",
  "Go to {address} and type": "Geh auf {address} und tippe",
  "Change code": "Code ändern",
  // rounds/controls.js
  "Start afresh?": "Von vorn beginnen?",
  "The standings go back to zero. These rounds stay in the room’s results and its CSV.":
    "Die Tabelle geht auf null. Diese Runden bleiben in den Ergebnissen des Raums und in seiner CSV-Datei.",
  "Start afresh": "Von vorn beginnen",
  "Wait for me": "Auf mich warten",
  "What was hard": "Was schwer war",
  // rounds/doorway.js
  "Classes and tournaments": "Klassen und Turniere",
  "verb|Enter": "Los",
  "Host a class": "Klasse leiten",
  "Host a tournament": "Turnier leiten",
  // rounds/formats.js
  Friends: "Freunde",
  "One table, and the quickest eye wins.": "Ein Tisch, und der schnellste Blick gewinnt.",
  Class: "Klasse",
  "A table each, so everyone plays. You watch.":
    "Ein Tisch pro Person, so spielen alle. Du schaust zu.",
  Tournament: "Turnier",
  "Rounds at tables of four, like with like.": "Runden an Vierertischen, nach Stärke besetzt.",
  // rounds/hall.js
  "Watch a table": "Einem Tisch zuschauen",
  "Show everyone": "Alle zeigen",
  "Scores are hidden until the round is over.": "Die Punkte bleiben bis zum Rundenende verborgen.",
  // rounds/news.js
  "Round {round} of {rounds} is over": "Runde {round} von {rounds} ist vorbei",
  "The round is over": "Die Runde ist vorbei",
  "Final standings": "Endstand",
  "decimal|{points} points": "{points} Punkte",
  "Ready to begin": "Bereit zum Start",
  "You share the win!": "Du teilst dir den Sieg!",
  "You came joint {place} of {total}": "Du teilst dir den {place} Platz von {total}",
  "You came {place} of {total}": "Du hast den {place} Platz von {total}",
  "You are joint {place} of {total}": "Du teilst dir gerade den {place} Platz von {total}",
  "You are {place} of {total}": "Du liegst auf dem {place} Platz von {total}",
  "Your table has finished": "Dein Tisch ist fertig",
  "The round is on": "Die Runde läuft",
  "{count, plural, other {# share the win}}": "{count} teilen sich den Sieg",
  "{count, plural, other {# share the lead}}": "{count} teilen sich die Führung",
  "{name} leads": "{name} führt",
  "You play from round {round}": "Du spielst ab Runde {round} mit",
  "The last round has begun": "Die letzte Runde hat begonnen",
  "{count, plural, one {# table} other {# tables}} still playing":
    "{count, plural, one {# Tisch spielt} other {# Tische spielen}} noch",
  "Round {round} begins by itself.": "Runde {round} beginnt von selbst.",
  "Start the next round when everyone is ready.":
    "Starte die nächste Runde, wenn alle bereit sind.",
  "{name} starts round {round}.": "{name} startet Runde {round}.",
  "Next: table {number}": "Weiter an Tisch {number}",
  "With {names}": "Mit {names}",
  "{place} of {total} at your table": "{place} von {total} an deinem Tisch",
  "{count, plural, one {# wrong claim} other {# wrong claims}}":
    "{count, plural, one {# Fehlgriff} other {# Fehlgriffe}}",
  "Your game": "Dein Spiel",
  // rounds/parts.js
  Teams: "Teams",
  "table|finished": "fertig",
  Podium: "Podest",
  // rounds/people.js
  "Find a name": "Namen suchen",
  "Team {team}: {count}": "Team {team}: {count}",
  Watching: "Schaut zu",
  "Rename {name}": "{name} umbenennen",
  "Team of {name}": "Team von {name}",
  "The new name is used only in this room.": "Der neue Name gilt nur in diesem Raum.",
  Rename: "Umbenennen",
  // rounds/projector.js
  Projector: "Beamer",
  "Connecting…": "Verbinde …",
  "The room is locked. Unlock it until this screen has joined.":
    "Der Raum ist abgeschlossen. Schließ ihn auf, bis dieser Bildschirm beigetreten ist.",
  "The projector cannot show this room": "Der Beamer kann diesen Raum nicht zeigen",
  "It was removed, or opened in another tab.":
    "Er wurde entfernt oder in einem anderen Tab geöffnet.",
  "Full screen": "Vollbild",
  // rounds/real-name.js
  "What is your name?": "Wie heißt du?",
  // rounds/report.js
  "All the players together, over {count, plural, one {# game} other {# games}}.":
    "Alle Spieler zusammen, aus {count, plural, one {# Spiel} other {# Spielen}}.",
  "Slow to see": "Spät gesehen",
  "Wrong claims": "Fehlgriffe",
  "Deal these next": "Diese als Nächstes",
  "There were none.": "Es gab keine.",
  "How many broke the rule in each feature. One claim can break several.":
    "Wie viele bei welchem Merkmal gegen die Regel verstießen. Ein Fehlgriff kann mehrere betreffen.",
  // rounds/setting-rows.js
  "Everyone races for the same cards.": "Alle suchen in denselben Karten um die Wette.",
  "Everyone has the same deal to themselves.": "Alle haben dieselben Karten, aber für sich allein.",
  "Small tables with the same deal, seated like with like.":
    "Kleine Tische mit denselben Karten, nach Stärke besetzt.",
  Seating: "Sitzordnung",
  "One table": "Ein Tisch",
  "A table each": "Einzeltische",
  Groups: "Gruppen",
  "Group size": "Gruppengröße",
  "Tables are as even as can be, and nobody sits alone.":
    "Die Tische sind möglichst gleich groß, und niemand sitzt allein.",
  Rounds: "Runden",
  "Each is worth up to 1 point: the share of your rivals that you beat.":
    "Jede bringt bis zu 1 Punkt: den Anteil deiner Gegner, die du schlägst.",
  Break: "Pause",
  "Until started": "Bis zum Start",
  "Then the next round begins by itself.": "Danach beginnt die nächste Runde von selbst.",
  "The host starts each round.": "Der Gastgeber startet jede Runde.",
  "teams|None": "Keine",
  "Players are shared out evenly. A team has its members’ mean.":
    "Die Spieler werden gleichmäßig verteilt. Für ein Team zählt sein Durchschnitt.",
  "Short code": "Kurzcode",
  "Six characters to type in place of the link.": "Sechs Zeichen zum Eintippen statt des Links.",
  "Ask for real names": "Echte Namen erfragen",
  "Newcomers give a name that is used only in this room.":
    "Wer neu ist, nennt einen Namen, der nur in diesem Raum gilt.",
  // rounds/setup.js
  "Who is playing?": "Wer spielt?",
  // rounds/slides.js
  "Next: round {round}": "Gleich: Runde {round}",
  "Go to {address}": "Geh auf {address}",
  "QR code of the way in": "QR-Code zum Beitreten",
  "This address works only on this computer. The host’s page says why.":
    "Diese Adresse geht nur auf diesem Computer. Warum, steht auf der Seite des Gastgebers.",
  "{number} of {total} finished": "{number} von {total} fertig",
  "Tables ({number} of {total})": "Tische ({number} von {total})",
  Tables: "Tische",
  // rounds/words.js
  "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}":
    "{place, selectordinal, other {#.}}",
  "Table {number}": "Tisch {number}",
  "Team {team}": "Team {team}",
  "{count, plural, one {# set} other {# sets}}": "{count, plural, one {# Set} other {# Sets}}",
  "{count, plural, one {# quad} other {# quads}}": "{count, plural, one {# Quad} other {# Quads}}",
  "{count, plural, one {# match} other {# matches}}": "{count} Treffer",
  "Round {round} of {rounds}": "Runde {round} von {rounds}",
  "The round": "Die Runde",
  "a table each": "Einzeltische",
  "tables of {size}": "{size}er-Tische",
  "one table": "ein Tisch",
  "{count, plural, one {# team} other {# teams}}": "{count, plural, one {# Team} other {# Teams}}",
  rated: "gewertet",
  unrated: "ohne Wertung",
  "{count, plural, one {# round} other {# rounds}} of {limit}":
    "{count, plural, one {# Runde} other {# Runden}} zu je {limit}",
  "{count, plural, one {# round} other {# rounds}}":
    "{count, plural, one {# Runde} other {# Runden}}",
  "people|{count, plural, other {# more}}": "{count} weitere",
  // routes.js
  "There is no such page": "Diese Seite gibt es nicht",
  "Check the link, or start from the home page.": "Prüfe den Link oder fang auf der Startseite an.",
  "This page did not load": "Diese Seite wurde nicht geladen",
  // ui/appearance.js
  "As my device": "Wie mein Gerät",
  "theme|Light": "Hell",
  "theme|Dark": "Dunkel",
  "As the rules": "Je nach Regeln",
  "palette|Standard": "Standard",
  "Red–green safe": "Bei Rot-Grün-Schwäche",
  "Blue–yellow safe": "Bei Blau-Gelb-Schwäche",
  "My own": "Eigene",
  "As fits the screen": "Automatisch",
  Upright: "Aufrecht",
  Sideways: "Gedreht",
  Appearance: "Aussehen",
  Theme: "Design",
  "Card face": "Kartenbild",
  "Only you see the change.": "Nur du siehst die Änderung.",
  Palette: "Farben",
  "For colour-blind eyes, or to your taste.": "Bei Farbschwäche oder nach Geschmack.",
  "Mark colours": "Farben beschriften",
  "Each card shows its colour’s initial.": "Jede Karte zeigt das Kürzel ihrer Farbe.",
  Sounds: "Töne",
  "For fast play": "Für schnelles Spiel",
  Orientation: "Ausrichtung",
  "Three rows, or three columns.": "Drei Reihen oder drei Spalten.",
  "A game shows nothing but its cards.": "Im Spiel siehst du nur die Karten.",
  "Key labels": "Tasten anzeigen",
  "Each card shows the key that picks it.": "Jede Karte zeigt die Taste, die sie wählt.",
  "Choose your keys": "Tasten belegen",
  // ui/copy.js
  Copied: "Kopiert",
  "Could not copy": "Nicht kopiert",
  Copy: "Kopieren",
  // ui/format.js
  "{seconds} s": "{seconds}\u00a0s",
  // ui/gate.js
  "Type the password that you were given. This browser will remember it.":
    "Gib das Passwort ein, das du bekommen hast. Dieser Browser merkt es sich.",
  "The password seems to have changed. Type the new one, and carry on as you were.":
    "Das Passwort hat sich wohl geändert. Gib das neue ein und mach weiter wie bisher.",
  "That invitation no longer works. Ask for a new one, or type the password.":
    "Diese Einladung gilt nicht mehr. Bitte um eine neue oder gib das Passwort ein.",
  "This server is private": "Dieser Server ist privat",
  Password: "Passwort",
  "Come in": "Eintreten",
  "That is not the password. Check its capital letters, and try again.":
    "Das Passwort stimmt nicht. Achte auf Groß- und Kleinschreibung und versuch es noch mal.",
  "Show the password": "Passwort zeigen",
  "Too many wrong passwords have come from your network. Try again in {time}.":
    "Aus deinem Netz kamen zu viele falsche Passwörter. Versuch es in {time} noch mal.",
  // ui/shell.js
  "link|Daily": "Rätsel",
  "link|Learn": "Lernen",
  "link|Practice": "Üben",
  "link|You": "Du",
  "Tercet home": "Tercet-Startseite",
  Site: "Website",
  "Home page": "Startseite",
};
