// Spanish, model-translated.
//
// A form is "ms", "fs", "mp" or "fp": masculine or feminine, singular or plural.

/** @type {Record<string, string>} */
export default {
  // cards/colour-editor.js
  "The first colour": "El primer color",
  "The second colour": "El segundo color",
  "The third colour": "El tercer color",
  "The fourth colour": "El cuarto color",
  "Only the quad variants use the fourth.": "Solo las variantes de cuartetos usan el cuarto color.",
  "The {one, select, 1 {first} 2 {second} other {third}} and {another, select, 2 {second} 3 {third} other {fourth}} colours are hard to tell apart.":
    "Cuesta distinguir el {one, select, 1 {primer} 2 {segundo} other {tercer}} color del {another, select, 2 {segundo} 3 {tercero} other {cuarto}}.",
  "That {colour} is hard to see on a card.": "Ese {colour} se ve mal en una carta.",
  // cards/explain.js
  "Not a set: {first}; {second}.": "No es un set: {first}; {second}.",
  "Not a set: {reason}.": "No es un set: {reason}.",
  "Not a quad: {reason}.": "No es un cuarteto: {reason}.",
  "clauses|{first}, {second}": "{first}, {second}",
  "{cards} {count, plural, one {has} other {have}} {shapes, select, 1 {one} 2 {two} 3 {three} other {four}}{first, select, true { {shapes, plural, one {shape} other {shapes}}} other {}}":
    "{cards} {count, plural, one {tiene} other {tienen}} {shapes, select, 1 {una} 2 {dos} 3 {tres} other {cuatro}}{first, select, true { {shapes, plural, one {figura} other {figuras}}} other {}}",
  "{cards} {count, plural, one {is {thing, select, oval {an} other {a}} {shape}} other {are {shapes}}}":
    "{cards} {count, plural, one {es {thing, select, squiggle {una} star {una} other {un}} {shape}} other {son {shapes}}}",
  "{cards} {count, plural, one {has} other {have}} a {border} {first, select, true {border} other {one}}":
    "{cards} {count, plural, one {tiene} other {tienen}} borde {border}",
  "{cards} {count, plural, one {is} other {are}} {adjective}":
    "{cards} {count, plural, one {es} other {son}} {adjective}",
  "shapes on each card|all {number}":
    "todas con {count, plural, one {una figura} other {{number} figuras}}",
  "all {shapes}": "todas con {shapes}",
  "borders|all {border}": "todas con borde {border}",
  "all {adjective}": "todas {adjective}",
  "{features} {count, plural, one {fails} other {fail}} too.":
    "{features} también {count, plural, one {falla} other {fallan}}.",
  "{count, plural, one {# shape} other {# shapes}}":
    "{count, plural, one {# figura} other {# figuras}}",
  "No match: the first two and the last two need cards of different {features}.":
    "No es un combo: las dos primeras y las dos últimas necesitan cartas que difieren en {features}.",
  "No match in {feature}: to be a set, the first two need {one} and the last two need {another}.":
    "Falla en {feature}: para formar un set, las dos primeras necesitan «{one}» y las dos últimas, «{another}».",
  "No match: two by two, these need cards that fail in {features}.":
    "No es un combo: de dos en dos, necesitan cartas que fallan en {features}.",
  "No match in {feature}: two by two, these need {values}.":
    "Falla en {feature}: de dos en dos, necesitan {values}.",
  "No match: {colours} {count, plural, one {appears} other {appear}} an odd number of times.":
    "No es un combo: {count, plural, one {el color {colours} aparece} other {los colores {colours} aparecen}} un número impar de veces.",
  // cards/focus.js
  "Leave focus mode": "Salir del modo concentración",
  // cards/key-editor.js
  "The {key} key cannot be used for this.": "La tecla {key} no se puede usar para esto.",
  Cards: "Cartas",
  "Card {number}": "Carta {number}",
  "The chain": "La cadena",
  "Chain card {number}": "Carta {number} de la cadena",
  "Your keys": "Tus teclas",
  "Choose a key, and press the one that you want there. Keep typing to set the next.":
    "Elige una tecla y presiona la que quieras en su lugar. Sigue tecleando para cambiar la siguiente.",
  "These are for the upright table. The other has keys of its own.":
    "Estas son para la mesa vertical. La otra tiene sus propias teclas.",
  "These are for the sideways table. The other has keys of its own.":
    "Estas son para la mesa horizontal. La otra tiene sus propias teclas.",
  "Use the usual keys": "Usar las teclas de siempre",
  // cards/keyboard.js
  "key|Space": "Espacio",
  // cards/look.js
  "card|{number} {colour} {shading} {shape}": "{number} {shape} {colour} {shading}",
  "card|{shapes}, {border} border": "{shapes}, con borde {border}",
  "card|{colours} {count, plural, one {dot} other {dots}}":
    "{count, plural, one {punto} other {puntos}} {colours}",
  // cards/slot.js
  Hinted: "Pista",
  "a place with no card|blank": "sin carta",
  // cards/table.js
  "the cards in play|Table": "Mesa",
  // cards/words.js
  "colour|red": "{form, select, fs {roja} mp {rojos} fp {rojas} other {rojo}}",
  "colour|orange": "{form, select, mp {naranjas} fp {naranjas} other {naranja}}",
  "colour|yellow": "{form, select, fs {amarilla} mp {amarillos} fp {amarillas} other {amarillo}}",
  "colour|green": "{form, select, mp {verdes} fp {verdes} other {verde}}",
  "colour|teal": "{form, select, mp {turquesas} fp {turquesas} other {turquesa}}",
  "colour|blue": "{form, select, mp {azules} fp {azules} other {azul}}",
  "colour|purple": "{form, select, fs {morada} mp {morados} fp {moradas} other {morado}}",
  "colour|violet": "{form, select, mp {violetas} fp {violetas} other {violeta}}",
  "colour|pink": "{form, select, fs {rosada} mp {rosados} fp {rosadas} other {rosado}}",
  "colour|brown": "{form, select, mp {marrones} fp {marrones} other {marrón}}",
  "colour|grey": "{form, select, mp {grises} fp {grises} other {gris}}",
  "colour|black": "{form, select, fs {negra} mp {negros} fp {negras} other {negro}}",
  "colour|white": "{form, select, fs {blanca} mp {blancos} fp {blancas} other {blanco}}",
  "shading|solid": "{form, select, fs {sólida} mp {sólidos} fp {sólidas} other {sólido}}",
  "shading|striped": "{form, select, fs {rayada} mp {rayados} fp {rayadas} other {rayado}}",
  "shading|open": "{form, select, fs {hueca} mp {huecos} fp {huecas} other {hueco}}",
  "shading|dotted": "{form, select, fs {punteada} mp {punteados} fp {punteadas} other {punteado}}",
  "shading|hashed": "{form, select, fs {rayada} mp {rayados} fp {rayadas} other {rayado}}",
  "shading|hollow": "{form, select, fs {hueca} mp {huecos} fp {huecas} other {hueco}}",
  "shading|half":
    "{form, select, fs {semillena} mp {semillenos} fp {semillenas} other {semilleno}}",
  "{count, plural, one {oval} other {ovals}}": "{count, plural, one {óvalo} other {óvalos}}",
  "{count, plural, one {squiggle} other {squiggles}}": "{count, plural, one {onda} other {ondas}}",
  "{count, plural, one {diamond} other {diamonds}}": "{count, plural, one {rombo} other {rombos}}",
  "{count, plural, one {heart} other {hearts}}": "{count, plural, one {corazón} other {corazones}}",
  "{count, plural, one {circle} other {circles}}":
    "{count, plural, one {círculo} other {círculos}}",
  "{count, plural, one {square} other {squares}}":
    "{count, plural, one {cuadrado} other {cuadrados}}",
  "{count, plural, one {triangle} other {triangles}}":
    "{count, plural, one {triángulo} other {triángulos}}",
  "{count, plural, one {star} other {stars}}": "{count, plural, one {estrella} other {estrellas}}",
  "border|plain": "simple",
  "border|dotted": "punteado",
  "border|double": "doble",
  "feature|Number": "Número",
  "feature|number": "número",
  "feature|Colour": "Color",
  "feature|colour": "color",
  "feature|Shape": "Forma",
  "feature|shape": "forma",
  "feature|Shading": "Relleno",
  "feature|shading": "relleno",
  "feature|Border": "Borde",
  "feature|border": "borde",
  "form|{thing}":
    "{thing, select, card {f} squiggle {f} star {f} other {m}}{count, plural, one {s} other {p}}",
  "number|{count, select, 1 {one} 2 {two} 3 {three} other {four}}":
    "{count, select, 1 {{form, select, ms {un} fs {una} other {uno}}} 2 {dos} 3 {tres} other {cuatro}}",
  "initial|{colour, select, red {r} orange {o} yellow {y} green {g} teal {t} blue {b} purple {p} violet {v} pink {p} brown {b} grey {g} black {b} other {w}}":
    "{colour, select, red {r} orange {n} yellow {am} green {v} teal {t} blue {az} purple {m} violet {vi} pink {rs} brown {ma} grey {g} black {ne} other {b}}",
  "series|{first}, {second}": "{first}, {second}",
  // games/catalogue.js
  "Daily puzzle": "Reto diario",
  Practice: "Práctica",
  Tutorial: "Tutorial",
  "Race: {game}": "Carrera: {game}",
  Classic: "Clásico",
  Settle: "Settle",
  "Level {level}": "Nivel {level}",
  Beginner: "Principiante",
  Rival: "Rival",
  "Rival: matches you": "Rival: a tu nivel",
  "features|All {differs, select, 3 {three} 4 {four} other {five}} differ":
    "Cambian los {differs, select, 3 {tres} 4 {cuatro} other {cinco}}",
  "{differs, select, 1 {One feature differs} 2 {Two features differ} 3 {Three features differ} other {Four features differ}}":
    "{differs, select, 1 {Cambia un rasgo} 2 {Cambian dos rasgos} 3 {Cambian tres rasgos} other {Cambian cuatro rasgos}}",
  // games/chooser.js
  "Choose a variant": "Elige una variante",
  // games/variants.js
  Easy: "Fácil",
  Medium: "Media",
  Hard: "Difícil",
  Fiendish: "Endiablada",
  "variant|Standard": "Estándar",
  "The game as it comes.": "El juego de siempre.",
  "variant|Junior": "Júnior",
  "Only the solid cards, so one feature less.": "Solo las cartas sólidas: un rasgo menos.",
  "variant|Puzzle": "Puzle",
  "One table: find every set that it hides.": "Una mesa: encuentra todos los sets que esconde.",
  "variant|Hunt": "Caza",
  "Find every set, table after table.": "Encuentra todos los sets, mesa tras mesa.",
  "variant|Shuffle": "Mezcla",
  "The table is rearranged after each set.": "La mesa se reordena después de cada set.",
  "variant|Chain": "Cadena",
  "Each set uses one card of the last.": "Cada set usa una carta del anterior.",
  "variant|Mega": "Mega",
  "A fifth feature to check: the border.": "Un quinto rasgo que mirar: el borde.",
  "variant|Ultra": "Ultra",
  "Two pairs that need the same card.": "Dos parejas que necesitan la misma carta.",
  "variant|Ultra 9": "Ultra 9",
  "Ultra, on a smaller table.": "Ultra, en una mesa más pequeña.",
  "variant|Ultra chain": "Cadena ultra",
  "Ultra, with two cards of the last match.": "Ultra, con dos cartas del combo anterior.",
  "variant|Ultra hunt": "Caza ultra",
  "Find every Ultra match on each table.": "Encuentra todos los combos Ultra de cada mesa.",
  "variant|Ghost": "Fantasma",
  "Three pairs whose missing cards are a set.":
    "Tres parejas: las cartas que les faltan son un set.",
  "variant|Quad junior": "Cuarteto júnior",
  "Quads, with only the solid cards.": "Cuartetos, solo con las cartas sólidas.",
  "variant|Quad": "Cuarteto",
  "Four cards: alike, different or two pairs.": "Cuatro cartas: iguales, distintas o dos parejas.",
  "variant|Quad chain": "Cadena de cuartetos",
  "Each quad uses two cards of the last.": "Cada cuarteto usa dos cartas del anterior.",
  "variant|Quad hunt": "Caza de cuartetos",
  "Find every quad, table after table.": "Encuentra todos los cuartetos, mesa tras mesa.",
  "variant|Dots": "Puntos",
  "Any cards in which every dot pairs up.": "Cartas en las que cada punto tiene su pareja.",
  "variants|Sets": "Sets",
  "Find a set!": "¡Busca un set!",
  "variants|Pairs": "Parejas",
  "Find two pairs that need the same card!": "¡Busca dos parejas que necesiten la misma carta!",
  "Find three pairs whose missing cards are a set!":
    "¡Busca tres parejas cuyas cartas faltantes formen un set!",
  "variants|Quads": "Cuartetos",
  "Find a quad!": "¡Busca un cuarteto!",
  "variants|Dots": "Puntos",
  "Find cards in which every dot pairs up!": "¡Busca cartas en las que cada punto tenga pareja!",
  "This page is too old for {variant}. Reload it.":
    "Esta página es demasiado antigua para {variant}. Recárgala.",
  // language/chooser.js
  Language: "Idioma",
  "All but English are model-translated. To correct one, edit its file in {folder} in Tercet’s source, or tell whoever runs this server.":
    "Todos los idiomas, salvo el inglés, los tradujo un modelo de IA. Para corregir uno, edita su archivo en {folder}, en el código de Tercet, o avisa a quien administra este servidor.",
  // language/names.js
  "made-up names|Bold, Breezy, Bright, Calm, Clever, Dapper, Eager, Gentle, Jolly, Keen, Lucky, Merry, Nimble, Plucky, Snappy, Sunny, Swift, Witty":
    "{gender, select, feminine {Audaz, Alegre, Brillante, Serena, Astuta, Elegante, Curiosa, Amable, Risueña, Atenta, Genial, Feliz, Ágil, Valiente, Sabia, Radiante, Veloz, Ingeniosa} other {Audaz, Alegre, Brillante, Sereno, Astuto, Elegante, Curioso, Amable, Risueño, Atento, Genial, Feliz, Ágil, Valiente, Sabio, Radiante, Veloz, Ingenioso}}",
  "made-up names|Badger, Bison, Crane, Dolphin, Falcon, Finch, Fox, Gecko, Hare, Heron, Koala, Lynx, Marten, Otter, Owl, Panda, Puffin, Robin, Seal, Wren":
    "{gender, select, feminine {Águila, Abeja, Alondra, Alpaca, Ardilla, Cebra, Gacela, Garza, Gaviota, Golondrina, Grulla, Iguana, Jirafa, Lechuza, Leona, Liebre, Nutria, Orca, Pantera, Tortuga} other {Tejón, Bisonte, Búho, Castor, Colibrí, Cóndor, Delfín, Erizo, Halcón, Jaguar, Koala, León, Lince, Lobo, Mapache, Panda, Pingüino, Puma, Tigre, Tucán}}",
  "made-up name|{mood} {animal}": "{animal} {mood}",
  // learn/breakdown.js
  "Not a set": "No es un set",
  "A set": "Es un set",
  "all different": "todas distintas",
  // learn/drill.js
  "correct|Right.": "Correcto.",
  "What completes {card} and {another}?": "¿Qué carta forma un set con {card} y {another}?",
  "answers|Streak": "Racha",
  "days|Streak": "Racha",
  "streak|Best": "Mejor",
  Average: "Promedio",
  // learn/exercise.js
  Choices: "Opciones",
  // learn/help.js
  "How to play": "Cómo se juega",
  "The cards": "Las cartas",
  "What a set is": "Qué es un set",
  "{rules} rules": "Reglas del modo {rules}",
  Keys: "Teclas",
  // learn/key-guide.js
  "Call “Set!”": "Cantar «¡Set!»",
  "No {noun}": "No hay {noun, select, set {set} quad {cuarteto} other {combo}}",
  Hint: "Pista",
  Pause: "Pausa",
  "Restart a solo game": "Reiniciar una partida en solitario",
  "Focus mode": "Modo concentración",
  "Pick a card": "Elegir una carta",
  "Pick from the chain": "Elegir de la cadena",
  Claim: "Confirmar",
  "key|Enter": "Enter",
  "Unpick one, or all": "Soltar una, o todas",
  "key|Backspace": "Retroceso",
  "key|Esc": "Esc",
  "Start a game": "Empezar una partida",
  Chat: "Chat",
  Help: "Ayuda",
  // learn/rules.js
  "Every card has {features, select, 3 {three} 4 {four} other {five}} features, and each feature comes {ways, select, 3 {three} other {four}} ways.":
    "Cada carta tiene {features, select, 3 {tres} 4 {cuatro} other {cinco}} rasgos, y cada rasgo tiene {ways, select, 3 {tres} other {cuatro}} opciones.",
  "Three cards are a set when each feature is {same} or {different}. If you can ever say “two are, and one is not”, they are not a set.":
    "Tres cartas forman un set cuando cada rasgo es {same} o {different}. Si en algún rasgo puedes decir «dos sí y una no», no son un set.",
  "each feature is|all the same": "igual en todas",
  "each feature is|all different": "distinto en todas",
  "After a wrong claim you sit out until the table changes.":
    "Si fallas, te quedas sin jugar hasta que cambie la mesa.",
  "A wrong claim costs {cost, plural, =0 {nothing} other {#}}.":
    "Un fallo {cost, plural, =0 {no cuesta nada} one {cuesta # punto} other {cuesta # puntos}}.",
  "Everyone looks at once. Pick the cards of a {noun} to claim them: it scores {points}.":
    "Todos buscan a la vez. Elige las cartas de un {noun, select, set {set} quad {cuarteto} other {combo}} para llevártelas: vale {points, plural, one {# punto} other {# puntos}}.",
  "Losing a race costs nothing.": "Si alguien se te adelanta, no pierdes nada.",
  "Call “Set!” first. The table is then yours for {time}.":
    "Primero canta «¡Set!». Así la mesa es tuya durante {time}.",
  "Your first pick starts a {time} clock{kept, select, true { and cannot be taken back} other {}}. Running out costs {cost}, so find the whole {noun} first.":
    "Al elegir la primera carta empieza una cuenta de {time}{kept, select, true { y ya no puedes soltarla} other {}}. Si se acaba el tiempo pierdes {cost, plural, one {# punto} other {# puntos}}, así que busca antes el {noun, select, set {set} quad {cuarteto} other {combo}} entero.",
  "Stuck? Say “no {noun}”. More cards come when everyone agrees, or shortly if you are right.":
    "¿No ves ninguno? Di «no hay {noun, select, set {set} quad {cuarteto} other {combo}}». Salen más cartas cuando todos están de acuerdo, o al poco rato si tienes razón.",
  "A correct “no {noun}” deals more cards at once. A wrong one costs {cost}.":
    "Si aciertas al decir «no hay {noun, select, set {set} quad {cuarteto} other {combo}}», salen más cartas al instante. Si te equivocas, pierdes {cost, plural, one {# punto} other {# puntos}}.",
  "More cards come by themselves whenever there is no {noun}.":
    "Cuando no hay ningún {noun, select, set {set} quad {cuarteto} other {combo}}, salen más cartas automáticamente.",
  "Playing alone, you lose {points, plural, one {# point} other {# points}} every {time}.":
    "En solitario, pierdes {points, plural, one {# punto} other {# puntos}} cada {time}.",
  "Each hint shows one more card of a {noun}.":
    "Cada pista muestra una carta más de un {noun, select, set {set} quad {cuarteto} other {combo}}.",
  "Hints are free, and show a whole {noun}. Shift-click a card, or press Hint.":
    "Las pistas son gratis y muestran un {noun, select, set {set} quad {cuarteto} other {combo}} entero. Haz Mayús+clic en una carta o presiona Pista.",
  "the game ends when|all are found": "se encuentran todos",
  "the game ends when|the deck is empty and no {noun} is left":
    "se acaba el mazo y no queda ningún {noun, select, set {set} quad {cuarteto} other {combo}}",
  "{otherwise, select, true {Otherwise the} other {The}} game ends when {condition}{timed, select, true {, or after {time}} other {}}. The highest score wins.":
    "{otherwise, select, true {Si no, la} other {La}} partida termina cuando {condition}{timed, select, true {, o al cabo de {time}} other {}}. Gana quien tenga más puntos.",
  "The first to take {count} wins.":
    "Gana quien consiga primero {count, plural, one {# {noun, select, set {set} quad {cuarteto} other {combo}}} other {# {noun, select, set {sets} quad {cuartetos} other {combos}}}}.",
  // learn/tutorial.js
  "That game’s cards may have other colours and shapes. The rule is the same.":
    "Las cartas de esa partida pueden tener otros colores y formas. La regla es la misma.",
  "Meet the cards": "Conoce las cartas",
  "A card has a number, a colour, a shape and a shading. Pick {card}.":
    "Cada carta tiene un número, un color, una forma y un relleno. Elige la que tiene {card}.",
  "Same, or all different": "Todas iguales o todas distintas",
  "In a set of three, each feature is all the same or all different. These two differ only in number. Finish the set.":
    "En un set, cada rasgo es igual en las tres cartas o distinto en las tres. Estas dos solo cambian en el número. Completa el set.",
  "Never two and one": "Nunca dos y una",
  "These differ in colour and shading, so the third can be neither {colour} nor {another}, and needs the shading that is missing.":
    "Estas cambian en color y relleno, así que la tercera no puede ser {colour} ni {another}, y necesita el relleno que falta.",
  "Everything can differ": "Todo puede cambiar",
  "Any two cards have exactly one third. Work it out one feature at a time.":
    "A dos cartas cualesquiera las completa una sola carta. Dedúcela rasgo por rasgo.",
  "Find a set yourself": "Ahora busca tú un set",
  "Pick three cards. A tip: start with those that have a lot in common.":
    "Elige tres cartas. Un consejo: empieza por las que más se parecen.",
  "One more": "Uno más",
  "Take any two, picture their third, and see whether it is here.":
    "Fíjate en dos cartas, imagina la tercera y mira si está aquí.",
  Progress: "Progreso",
  "Play a game, with hints": "Jugar una partida con pistas",
  Next: "Siguiente",
  "Step {step} of {steps}": "Paso {step} de {steps}",
  "Skip to a game": "Saltar y jugar",
  "Yes, that is a set.": "Sí, eso es un set.",
  "Yes: that is {card}.": "Sí: esa tiene {card}.",
  "Not quite: that is {card}.": "Casi: esa tiene {card}.",
  // learn/variant-guide.js
  "Pick four cards: two pairs that both need the same missing card to be a set.":
    "Elige cuatro cartas: dos parejas a las que les falte la misma carta para formar un set.",
  "Pick six cards: three pairs, whose three missing cards would be a set.":
    "Elige seis cartas: tres parejas cuyas tres cartas faltantes formen un set.",
  "Pick four cards in which each feature is all the same, all different or two pairs.":
    "Elige cuatro cartas en las que cada rasgo sea igual en todas, distinto en todas o forme dos parejas.",
  "Pick {least} to {most} cards in which each colour appears an even number of times, then claim them.":
    "Elige de {least} a {most} cartas en las que cada color aparezca un número par de veces, y luego confírmalas.",
  "Every card is {solid}, so there is one feature less to check.":
    "Cada carta es {solid}, así que hay un rasgo menos que mirar.",
  "The border is a fifth feature: all the same, or all different.":
    "El borde es un quinto rasgo: igual en todas o distinto en todas.",
  "The cards stay, and one may be in several.":
    "Las cartas se quedan en la mesa, y una misma puede estar en varios.",
  "Find all {count} {noun, select, match {matches} other {{noun}s}}.":
    "Encuentra los {count} {noun, select, set {sets} quad {cuartetos} other {combos}}.",
  "Find every {noun} to get a new table.":
    "Encuentra todos los {noun, select, set {sets} quad {cuartetos} other {combos}} para pasar a otra mesa.",
  "After each {noun}, the table is rearranged.":
    "Después de cada {noun, select, set {set} quad {cuarteto} other {combo}}, la mesa se reordena.",
  "After the first, each {noun} uses exactly {count, plural, one {# card} other {# cards}} of the last.":
    "Después del primero, cada {noun, select, set {set} quad {cuarteto} other {combo}} usa exactamente {count, plural, one {# carta} other {# cartas}} del anterior.",
  "A missing card need not be on the table.":
    "La carta que falta no tiene por qué estar en la mesa.",
  "The last {noun}": "El {noun, select, set {set} quad {cuarteto} other {combo}} anterior",
  "The next": "El siguiente",
  "One {noun}": "Un {noun, select, set {set} quad {cuarteto} other {combo}}",
  "Another, with the same card": "Otro, con la misma carta",
  "A {noun}": "Un {noun, select, set {set} quad {cuarteto} other {combo}}",
  "{count} cards on the table, from a deck of {deck}.":
    "{count} cartas en la mesa, de un mazo de {deck}.",
  "the card that a pair needs|needed": "la que falta",
  // learn/worked.js
  Example: "Ejemplo",
  "Hide the example": "Ocultar el ejemplo",
  // net/http.js
  "The server answered {status}.": "El servidor respondió {status}.",
  "The server cannot be reached. Check your connection.":
    "No se puede conectar con el servidor. Revisa tu conexión.",
  // net/link.js
  "The connection was lost, so that may not have arrived.":
    "Se perdió la conexión, así que puede que eso no haya llegado.",
  "The connection was lost.": "Se perdió la conexión.",
  "The server is set up wrongly. Tell whoever runs it: {advice}":
    "El servidor está mal configurado. Avisa a quien lo administra: {advice}",
  // net/refusals.js
  "That is not a match.": "Esas cartas no combinan.",
  "A match must use {links} of the previous match's cards.":
    "Tienes que usar {links} de las cartas de la jugada anterior.",
  "There is still something to find on the table.": "Aún hay algo que encontrar en la mesa.",
  "{name} was {ms} ms quicker.": "{name} se te adelantó por {ms} ms.",
  "The table has changed since.": "La mesa ya cambió.",
  "Those cards have been found already.": "Esas cartas ya se encontraron.",
  "Too many of those cards are in the previous match.":
    "Demasiadas de esas cartas son de la jugada anterior.",
  "Your time had run out.": "Ya se te había acabado el tiempo.",
  "That has been done already.": "Eso ya está hecho.",
  "That setting does not fit this variant.": "Ese ajuste no sirve para esta variante.",
  "This server does not have that game.": "Este servidor no tiene ese juego.",
  "A name can have at most {most, plural, one {# character} other {# characters}}.":
    "Un nombre puede tener como máximo {most, plural, one {# carácter} other {# caracteres}}.",
  "That name is blank, or has too many marks on one letter.":
    "Ese nombre está vacío o tiene demasiados signos en una letra.",
  "That name has a word that is not allowed on this server.":
    "Ese nombre tiene una palabra que no se permite en este servidor.",
  "There is no such room": "Esa sala no existe",
  "This room is full": "Esta sala está llena",
  "Too many people are waiting to join. Try again later.":
    "Hay demasiada gente esperando para entrar. Inténtalo más tarde.",
  "This server needs a password.": "Este servidor pide una contraseña.",
  "This server does not know that key.": "Este servidor no conoce esa clave.",
  "Your identity was deleted": "Tu identidad se eliminó",
  "You are banned from this server.": "Tienes prohibido entrar en este servidor.",
  "You were removed from this room": "Te expulsaron de esta sala",
  "Your seat has moved": "Tu asiento está en otro lugar",
  "This room is locked": "Esta sala está cerrada",
  "The host did not let you in": "El anfitrión no te dejó entrar",
  "The host asks for your real name. It is used only in this room.":
    "El anfitrión pide tu nombre real. Solo se usa en esta sala.",
  "{name} needs a newer client for that variant.":
    "{name} necesita una versión más reciente para esa variante.",
  "Your try at today’s puzzle is still open in another room.":
    "Tu intento del reto de hoy sigue abierto en otra sala.",
  "Only the host, {host}, can do that.": "Solo {host}, que dirige la sala, puede hacer eso.",
  "Only the person who made the room can do that.": "Solo quien creó la sala puede hacer eso.",
  "That person is no longer here.": "Esa persona ya no está aquí.",
  "That message is too old to report. Report the name instead.":
    "Ese mensaje es demasiado antiguo para denunciarlo. Denuncia el nombre.",
  "There is nobody here to play.": "Aquí no hay nadie para jugar.",
  "You are watching. Take a seat to play.": "Estás mirando. Siéntate para jugar.",
  "No game is being played.": "No hay ninguna partida en curso.",
  "That must wait until the game is over.": "Para eso hay que esperar a que termine la partida.",
  "The game is paused.": "La partida está en pausa.",
  "You sit out until the table changes.": "Te quedas sin jugar hasta que cambie la mesa.",
  "Someone else has called “Set!”": "Otra persona cantó «¡Set!».",
  "Call “Set!” first.": "Primero canta «¡Set!».",
  "Your last call failed, so you cannot call again yet.":
    "Fallaste la última vez que cantaste, así que aún no puedes volver a cantar.",
  "Settle has no taking back: finish your pick.":
    "En Settle no hay vuelta atrás: termina de elegir.",
  "You will have a table in the next round.": "Tendrás mesa en la próxima ronda.",
  "You can see the other tables once your own is over.":
    "Podrás ver las otras mesas cuando termine la tuya.",
  "The host has turned chat off": "El anfitrión desactivó el chat",
  "The host has muted you": "El anfitrión te silenció",
  "Not sent: that has a word that is not allowed on this server.":
    "No se envió: tiene una palabra que no se permite en este servidor.",
  "That is not possible just now.": "Ahora mismo no se puede.",
  "The server did not understand that.": "El servidor no entendió eso.",
  "Too many messages. Slow down a little.": "Demasiados mensajes. Ve un poco más despacio.",
  "This room is very busy. Wait a moment.": "Hay mucha actividad en esta sala. Espera un momento.",
  "Too many wrong guesses from your address. Wait a moment.":
    "Demasiados intentos fallidos desde tu dirección. Espera un momento.",
  "Too many requests from your address. Wait a moment.":
    "Demasiadas solicitudes desde tu dirección. Espera un momento.",
  "The server cannot save just now, so play is waiting. Nothing that you saw is lost.":
    "El servidor no puede guardar ahora mismo, así que el juego está en espera. No se pierde nada de lo que viste.",
  "This room cannot be opened just now.": "Ahora mismo no se puede abrir esta sala.",
  "The server is full just now.": "Ahora mismo el servidor está lleno.",
  // pages/daily.js
  "Today’s timed try was paused, left or started again, so it has no time. Tomorrow brings another.":
    "El intento cronometrado de hoy se pausó, se abandonó o se reinició, así que no tiene tiempo. Mañana tendrás otro.",
  "Today’s times": "Tiempos de hoy",
  "Nobody has finished it yet today.": "Hoy nadie lo ha terminado todavía.",
  "The daily puzzle": "El reto diario",
  "{cards, plural, other {# cards}} hide {sets, plural, other {# sets}}. Only your first try is timed, and each wrong claim adds {seconds, plural, other {# seconds}}.":
    "{cards, plural, one {# carta esconde} other {# cartas esconden}} {sets, plural, one {# set} other {# sets}}. Solo se cronometra tu primer intento, y cada fallo suma {seconds, plural, one {# segundo} other {# segundos}}.",
  "Your day": "Tu día",
  "Carry on: the clock is running": "Sigue: el reloj está en marcha",
  "Play again, untimed": "Repetir sin cronómetro",
  "Play today’s puzzle": "Jugar el reto de hoy",
  Time: "Tiempo",
  "{count, plural, one {# day} other {# days}}": "{count, plural, one {# día} other {# días}}",
  "Next in": "Próximo en",
  "{count} min": "{count} min",
  "{count} h": "{count} h",
  // pages/home.js
  "Show another set": "Mostrar otro set",
  "Three cards.": "Tres cartas.",
  "Quickest eye wins.": "Gana el ojo más rápido.",
  "Play Set. No account needed.": "Juega a Set. No necesitas cuenta.",
  "Play with friends": "Jugar con amigos",
  "Quick match": "Partida rápida",
  "New to it?": "¿Primera vez?",
  "Learn in two minutes": "Aprende en dos minutos",
  "Against the computer": "Contra la máquina",
  "Play the classic game, or Settle, its timed form.":
    "Juega al clásico o a Settle, su versión con reloj.",
  "Computer level": "Nivel de la máquina",
  "Play classic against the computer": "Jugar al clásico contra la máquina",
  "Play Settle against the computer": "Jugar a Settle contra la máquina",
  "Against the clock": "Contra el reloj",
  "Just you and the deck, while the points drain away.":
    "Solo tú y el mazo, mientras los puntos se escapan.",
  "Solo level": "Nivel en solitario",
  Play: "Jugar",
  "Play solo": "Jugar en solitario",
  "None just now. A host can list theirs here by making it public.":
    "Ahora no hay ninguna. Las salas aparecen aquí cuando su anfitrión las hace públicas.",
  "The server cannot be reached.": "No se puede conectar con el servidor.",
  "Open rooms": "Salas abiertas",
  "{count, plural, one {# player} other {# players}}":
    "{count, plural, one {# jugador} other {# jugadores}}",
  "{count, plural, one {# program} other {# programs}}":
    "{count, plural, one {# programa} other {# programas}}",
  "room|waiting": "en espera",
  "room|playing": "en juego",
  "{name}’s room": "Sala de {name}",
  "verb|Watch": "Mirar",
  Join: "Entrar",
  "The same six sets for everyone.": "Los mismos seis sets para todos.",
  "All {count, plural, other {# variants}}":
    "{count, plural, one {# variante} other {Las # variantes}}",
  "From easy to fiendish.": "De fáciles a endiabladas.",
  "More ways to play": "Más formas de jugar",
  "Race the stopwatch on your own, or choose any variant in a room with friends.":
    "Juega por tu cuenta contra el cronómetro, o elige cualquier variante en una sala con amigos.",
  // pages/join.js
  "No room has that code. Check it, or ask the host whether it has changed.":
    "Ninguna sala tiene ese código. Revísalo o pregunta al anfitrión si cambió.",
  "Room code": "Código de sala",
  "Join with a code": "Entrar con un código",
  "Type the room’s code": "Escribe el código de la sala",
  "It has six letters and digits. Your host can show it to you.":
    "Tiene seis caracteres, entre letras y números. Tu anfitrión puede mostrártelo.",
  "Use this screen as the projector": "Usar esta pantalla como proyector",
  "A code has six letters and digits.": "Un código tiene seis caracteres, entre letras y números.",
  // pages/learn.js
  "Find three cards that belong together, before anyone else does.":
    "Encuentra antes que nadie tres cartas que combinen.",
  "Take the two-minute tutorial": "Hacer el tutorial de dos minutos",
  "Classic rules": "Reglas clásicas",
  "Settle rules": "Reglas de Settle",
  "Keys go by position, so any layout works. Move them under Appearance.":
    "Las teclas van por posición, así que sirve cualquier teclado. Puedes cambiarlas en Apariencia.",
  "Play {variant}": "Jugar a {variant}",
  // pages/match.js
  "Looking for an opponent…": "Buscando oponente…",
  Variant: "Variante",
  "{waiting, plural, =1 {Only you are waiting.} other {# people are waiting.}}":
    "{waiting, plural, one {Solo tú estás esperando.} other {Hay # personas esperando.}}",
  "The game starts as soon as you have an opponent.":
    "La partida empieza en cuanto tengas oponente.",
  "Warm up meanwhile: which card makes a set?":
    "Mientras tanto, practica: ¿qué carta forma un set?",
  "Or play a computer that matches your pace.": "O juega contra una máquina que va a tu ritmo.",
  "Play the rival": "Jugar contra el rival",
  "You are waiting somewhere else": "Estás esperando en otro lugar",
  "You could not join the queue": "No pudiste entrar en la lista de espera",
  "Another tab or device has taken your place.": "Otra pestaña u otro dispositivo ocupó tu lugar.",
  "Wait here instead": "Esperar aquí",
  "Try again": "Reintentar",
  // pages/player.js
  "There is no such profile": "Ese perfil no existe",
  "The link may be mistyped, or the profile private.":
    "Puede que el enlace esté mal escrito o que el perfil sea privado.",
  "A public profile. It shows only games from public rooms.":
    "Un perfil público. Solo muestra partidas de salas públicas.",
  "You against them": "Tú contra esta persona",
  "You won": "Ganaste",
  Tied: "Empates",
  "You lost": "Perdiste",
  "Their standing": "Su clasificación",
  "{count, plural, one {From the game below.} other {From the games below.}}":
    "{count, plural, one {Según la partida de abajo.} other {Según las partidas de abajo.}}",
  "Their games": "Sus partidas",
  Games: "Partidas",
  "No games in public rooms yet.": "Aún no hay partidas en salas públicas.",
  "Reported. Thank you.": "Denuncia enviada. Gracias.",
  "Report this name": "Denunciar este nombre",
  "Whoever runs this server will look at it.": "Quien administra este servidor lo revisará.",
  "Send report": "Enviar denuncia",
  // pages/practice.js
  "kind|Any": "Cualquiera",
  "Find the third card": "Encuentra la tercera carta",
  "Quick players picture the missing card, then look for it.":
    "Los más rápidos imaginan la carta que falta y luego la buscan.",
  "Kind of set": "Tipo de set",
  "Your slowest": "El que más te cuesta",
  "Play a few games, and the kind you are slowest to see is marked.":
    "Juega unas partidas y se marcará el tipo que más tardas en ver.",
  "Practice tables": "Mesas de práctica",
  "A game without penalties, whose tables are dealt to hold one kind of set.":
    "Una partida sin penalizaciones, con mesas preparadas para tener un tipo de set.",
  // pages/profile.js
  "Your games on this server. Only you see this page.":
    "Tus partidas en este servidor. Solo tú ves esta página.",
  "No games yet.": "Aún no hay partidas.",
  "Play one": "Juega una",
  You: "Tú",
  "From your last {count, plural, other {# games}}.":
    "{count, plural, one {Según tu última partida} other {Según tus últimas # partidas}}.",
  "Your progress": "Tu progreso",
  "Your eye": "Tu ojo",
  "Your standing": "Tu clasificación",
  "Your games": "Tus partidas",
  // pages/replay.js
  "There is no such game": "Esa partida no existe",
  "The link may be mistyped, or the game too old to be kept.":
    "Puede que el enlace esté mal escrito o que la partida sea tan antigua que ya no se guarde.",
  abandoned: "abandonada",
  "unranked: {reason}": "no puntuable: {reason}",
  "Replay: {game}": "Repetición: {game}",
  "Race this run": "Retar esta partida",
  Replay: "Repetición",
  Results: "Resultados",
  "Race this deal": "Compite con este reparto",
  "{game}, played in {time}. You get the same tables, and see that run’s progress as you play.":
    "{game}: se jugó en {time}. Tendrás las mismas mesas y verás cómo avanzaba esa partida mientras juegas.",
  "Start the race": "Empezar la carrera",
  "To beat": "Marca por superar",
  Computer: "Máquina",
  Program: "Programa",
  "gone|Left": "Se fue",
  Player: "Jugador",
  Score: "Puntos",
  "beside points|Score": "Marcador",
  Sets: "Sets",
  Wrong: "Fallos",
  "Per set": "Por set",
  "Kinds of set": "Tipos de set",
  "Seen by": "Vistos por",
  // pages/room.js
  Joining: "Entrando",
  "Taking your seat…": "Ocupando tu asiento…",
  "{reason} Trying again.": "{reason} Reintentando.",
  "You are not in the room": "No estás en la sala",
  "Reload the page to try again.": "Recarga la página para intentarlo de nuevo.",
  // pages/scores.js
  Level: "Nivel",
  Period: "Periodo",
  "All time": "Histórico",
  "This week": "Esta semana",
  Solo: "Solitario",
  "Settle against the clock: each player’s best score.":
    "Settle contra el reloj: la mejor puntuación de cada jugador.",
  "Settle against one computer player: each player’s best score.":
    "Settle contra una máquina: la mejor puntuación de cada jugador.",
  "Best times": "Mejores tiempos",
  "Classic, alone, to the end of the deck. A wrong claim adds {time}.":
    "Clásico, en solitario, hasta acabar el mazo. Cada fallo suma {time}.",
  Ratings: "Ratings",
  "From games between people. Beating a stronger player counts for more.":
    "Según las partidas entre personas. Ganar a alguien más fuerte vale más.",
  Ladder: "Escalera",
  "The highest computer level that each player has beaten.":
    "El nivel más alto de la máquina que ha vencido cada jugador.",
  "Play for this list": "Jugar para esta lista",
  Scores: "Récords",
  "Only games with a shuffled deck, no hints and no pauses count.":
    "Solo cuentan las partidas con el mazo barajado, sin pistas y sin pausas.",
  List: "Lista",
  "Nobody is on this list yet. The top place is yours for the taking.":
    "Aún no hay nadie en esta lista. El primer puesto te espera.",
  // records/account.js
  "Delete your identity?": "¿Eliminar tu identidad?",
  "Your scores, ratings and list of games go for good, on every device that uses your key.":
    "Tus puntuaciones, tus ratings y tu lista de partidas se borran para siempre, en todos los dispositivos que usan tu clave.",
  "Delete for good": "Eliminar para siempre",
  "Your identity": "Tu identidad",
  "There is no account. This browser holds a secret key, and whoever has the key is you.":
    "No hay cuentas. Este navegador guarda una clave secreta, y quien tenga esa clave juega como tú.",
  "Change name": "Cambiar nombre",
  "Show my key": "Mostrar mi clave",
  "Use a key": "Usar una clave",
  "Delete my identity": "Eliminar mi identidad",
  "This server does not know this browser’s key. It is kept, in case it does again.":
    "Este servidor no reconoce la clave de este navegador. Se conserva por si vuelve a reconocerla.",
  "Earlier keys": "Claves anteriores",
  "The server did not know these. If its records come back, “Use a key” takes one.":
    "El servidor no las reconoció. Si recupera sus datos, puedes poner una en «Usar una clave».",
  "Earlier key {number}": "Clave anterior {number}",
  "See it": "Verlo",
  "Your name on a list leads to your ratings, and your games in public rooms.":
    "Tu nombre en una lista lleva a tus ratings y a tus partidas en salas públicas.",
  "Public profile": "Perfil público",
  "Up to {most, plural, other {# characters}}. Lists and your other devices show it too.":
    "Hasta {most, plural, one {# carácter} other {# caracteres}}. También aparece en las listas y en tus otros dispositivos.",
  "Your name": "Tu nombre",
  Name: "Nombre",
  Save: "Guardar",
  "A name has at most {most, plural, other {# characters}}.":
    "Un nombre tiene como máximo {most, plural, one {# carácter} other {# caracteres}}.",
  "Your key": "Tu clave",
  "Keep it secret. On another device, open this page and choose “Use a key”.":
    "Mantenla en secreto. En otro dispositivo, abre esta página y elige «Usar una clave».",
  "secret|Key": "Clave",
  "For the console client:": "Para el cliente de consola:",
  Command: "Comando",
  "Paste the key from your other device, or from {command}.":
    "Pega la clave de tu otro dispositivo o la de {command}.",
  "It replaces this browser’s key, so copy that first to keep it.":
    "Reemplaza la clave de este navegador: cópiala antes si quieres conservarla.",
  "Use key": "Usar clave",
  // records/career.js
  Game: "Partida",
  Place: "Puesto",
  Rating: "Rating",
  "Rated games": "Partidas puntuables",
  "Highest beaten": "Mayor nivel vencido",
  Standing: "Clasificación",
  unranked: "no puntuable",
  "the rival": "el rival",
  Watched: "Solo miraste",
  Abandoned: "Abandonada",
  "{number} of {total}": "{number} de {total}",
  // records/data-table.js
  "Show more": "Mostrar más",
  // records/debrief.js
  "{level} would be a close match.": "Con {level} tendrías una partida reñida.",
  "Play {level}": "Jugar contra {level}",
  "Now: {name}": "Ahora: {name}",
  "Then: {name}": "Antes: {name}",
  "Same deal": "Mismo reparto",
  "See today’s times": "Ver los tiempos de hoy",
  // records/kinds.js
  "{taken} taken, {missed} missed":
    "{taken, plural, one {# encontrado} other {# encontrados}}, {missed} sin ver",
  "How long each kind of set lay on the table, for each one taken.":
    "Cuánto tiempo estuvo en la mesa cada tipo de set, por cada uno encontrado.",
  Practise: "Practicar",
  "Slowest on sets where one feature differs.": "Cuestan más los sets en los que cambia un rasgo.",
  "Slowest on sets where two features differ.":
    "Cuestan más los sets en los que cambian dos rasgos.",
  "Slowest on sets where three features differ.":
    "Cuestan más los sets en los que cambian tres rasgos.",
  "Slowest on sets where all four differ.":
    "Cuestan más los sets en los que cambian los cuatro rasgos.",
  // records/outcome.js
  "the deck was not shuffled": "el mazo no se barajó",
  "it was practice": "era una práctica",
  "hints were in play": "había pistas",
  "it was paused": "se puso en pausa",
  "the room is unrated": "la sala no es puntuable",
  "the deal could have been watched": "el reparto se pudo ver antes",
  "it was not played to its end": "no se jugó hasta el final",
  "you joined after the start": "entraste cuando ya había empezado",
  "you left early": "te fuiste antes del final",
  "a program played it": "la jugó un programa",
  "it was played faster than a person can": "se jugó más rápido de lo que puede una persona",
  "the players changed on the way": "los jugadores cambiaron por el camino",
  "no list uses these settings with these players":
    "ninguna lista usa estos ajustes con estos jugadores",
  "only your first try of the day is timed": "solo se cronometra tu primer intento del día",
  "On no list: {reasons}.": "No entra en ninguna lista: {reasons}.",
  "Not counted: {reasons}.": "No cuenta: {reasons}.",
  "Listed score: {total}": "Puntuación en la lista: {total}",
  "Listed time: {total}": "Tiempo en la lista: {total}",
  "{amount} played": "{amount} de juego",
  "{amount} scored": "{amount} en la partida",
  "{amount} while away": "{amount} en tu ausencia",
  "{amount} for {count, plural, one {# wrong claim} other {# wrong claims}}":
    "{amount} por {count, plural, one {# fallo} other {# fallos}}",
  "{amount} of lag": "{amount} de retraso de red",
  "Number {rank} today.": "Puesto {rank} de hoy.",
  "Number {rank} this week.": "Puesto {rank} de esta semana.",
  "Your first on this list.": "Tu primera marca en esta lista.",
  "Your best is {best}.": "Tu récord es {best}.",
  "Personal best, by {gain, plural, one {# point} other {# points}}":
    "Récord personal, por {gain, plural, one {# punto} other {# puntos}}",
  "Personal best, by {time}": "Récord personal, por {time}",
  "Your first rating: {rating}": "Tu primer rating: {rating}",
  "Rating: {rating} ({change})": "Rating: {rating} ({change})",
  // records/pacer.js
  Race: "Carrera",
  Leader: "Líder",
  "You, before": "Tú, antes",
  // records/plot.js
  "{title} went from {first} to {last}, between {least} and {most}.":
    "{title}: pasó de {first} a {last}, con valores entre {least} y {most}.",
  "By game, oldest first. The line averages {count, plural, other {# games}}.":
    "Por partida, desde la más antigua. La línea es el promedio de {count, plural, one {# partida} other {# partidas}}.",
  "By game, oldest first.": "Por partida, desde la más antigua.",
  // records/progress.js
  "Time per set": "Tiempo por set",
  Played: "Total jugado",
  "{count, plural, one {# game} other {# games}}":
    "{count, plural, one {# partida} other {# partidas}}",
  Wins: "Victorias",
  Accuracy: "Aciertos",
  "Best pace": "Mejor ritmo",
  "Best in Settle": "Récord en Settle",
  // records/rankings.js
  "when|Played": "Fecha",
  Rank: "Puesto",
  // records/share.js
  "Race this deal: copy link": "Retar con este reparto: copiar enlace",
  "{time}, {count, plural, one {# day} other {# days}} running":
    "{time}, racha de {count, plural, one {# día} other {# días}}",
  "Tercet daily {day}": "Reto diario de Tercet {day}",
  "Copy result": "Copiar resultado",
  // records/stepper.js
  Table: "Mesa",
  "Previous table": "Mesa anterior",
  "Next table": "Mesa siguiente",
  "Table {number} of {total}": "Mesa {number} de {total}",
  "There was no {noun} here.":
    "Aquí no había ningún {noun, select, set {set} quad {cuarteto} other {combo}}.",
  "Nobody took a {noun} in {time}, and {count, plural, other {# went unseen}}.":
    "Nadie encontró un {noun, select, set {set} quad {cuarteto} other {combo}} en {time}, y {count, plural, one {quedó #} other {quedaron #}} sin ver.",
  Someone: "Alguien",
  "{name} found a {noun} after {time}.":
    "{name} encontró un {noun, select, set {set} quad {cuarteto} other {combo}} en {time}.",
  "{count, plural, one {One other went unseen.} other {# others went unseen.}}":
    "{count, plural, one {Quedó otro sin ver.} other {Quedaron otros # sin ver.}}",
  "It was the only one.": "Era el único.",
  Taken: "Encontrado",
  "Found later": "Encontrado después",
  Missed: "Sin ver",
  // room/actions.js
  "Hint: {cards}.": "Pista: {cards}.",
  "There is no {noun} here.":
    "Aquí no hay ningún {noun, select, set {set} quad {cuarteto} other {combo}}.",
  "Set!": "¡Set!",
  "verb|Claim": "Confirmar",
  "Take a seat": "Sentarse",
  "New opponent": "Otro oponente",
  Resume: "Seguir",
  "New game": "Nueva partida",
  // room/arrivals.js
  "{count, plural, other {# waiting to join}}":
    "{count, plural, one {# quiere entrar} other {# quieren entrar}}",
  "Waiting to join": "Esperando para entrar",
  "Nobody is waiting.": "No hay nadie esperando.",
  "Let all in": "Admitir a todos",
  "Turn away": "Rechazar",
  "Let in": "Admitir",
  // room/attention.js
  "The game is on": "Partida en marcha",
  // room/board.js
  Chain: "Cadena",
  "Use {count, plural, one {# card} other {# cards}} from here":
    "Usa {count, plural, one {# carta} other {# cartas}} de aquí",
  "The chain starts here": "La cadena empieza aquí",
  "New on the table: {cards}.": "Nuevas en la mesa: {cards}.",
  // room/bulletin.js
  "Notice from this server": "Aviso de este servidor",
  Close: "Cerrar",
  // room/curtain.js
  Paused: "En pausa",
  "The cards are hidden and the clocks have stopped.":
    "Las cartas están ocultas y los relojes, detenidos.",
  "Carry on": "Seguir",
  "Waiting for {name} to carry on.": "Esperando a que {name} reanude la partida.",
  // room/doorstep.js
  "Keep this page open. The room appears as soon as you are let in.":
    "Deja esta página abierta. La sala aparecerá en cuanto te dejen entrar.",
  "Waiting for the host to let you in": "Esperando a que el anfitrión te deje entrar",
  "Reconnecting…": "Reconectando…",
  // room/feed.js
  "Say something": "Escribe algo",
  "This browser blocks storage, so once this tab is closed you will be someone new here.":
    "Este navegador bloquea el almacenamiento, así que al cerrar esta pestaña serás alguien nuevo aquí.",
  Messages: "Mensajes",
  "Messages and the sets that are taken appear here.":
    "Aquí aparecen los mensajes y los sets encontrados.",
  Send: "Enviar",
  "The host has unmuted you": "El anfitrión te deja escribir de nuevo",
  "{name} says: {text}": "{name} dice: {text}",
  "Esc leaves the chat": "Esc para salir del chat",
  "Muted:": "Silenciados:",
  "Options for {name}": "Opciones para {name}",
  // room/found.js
  "Found so far": "Encontrados hasta ahora",
  "{count, plural, other {# to find}}": "{count, plural, one {Falta #} other {Faltan #}}",
  // room/hand.js
  "You are watching": "Estás mirando",
  "{name} has called.": "{name} cantó «¡Set!».",
  // room/head.js
  "Try now": "Probar ahora",
  "Room menu": "Menú de la sala",
  "sound|Mute": "Silenciar",
  // room/history.js
  "Past games": "Partidas anteriores",
  "No game has ended here yet.": "Aquí aún no ha terminado ninguna partida.",
  Tally: "Marcador total",
  Points: "Puntos",
  "Won by": "Ganó",
  // room/invite.js
  "Anyone who opens the link or scans the code gets a seat, even once the game has begun.":
    "Quien abra el enlace o escanee el código tendrá asiento, aunque la partida ya haya empezado.",
  "This link works only on this computer.": "Este enlace solo funciona en este dispositivo.",
  "QR code of the invitation link": "Código QR del enlace de invitación",
  "Scan to join": "Escanea para entrar",
  "Invitation link": "Enlace de invitación",
  Enlarge: "Ampliar",
  "The server is in a container, and cannot see its own address. Give it one in {setting}.":
    "El servidor está en un contenedor y no puede ver su propia dirección. Dale una en {setting}.",
  "For one that phones on your network can use, restart the server with {setting}.":
    "Para tener uno que sirva en los teléfonos de tu red, reinicia el servidor con {setting}.",
  // room/menu.js
  "This room": "Esta sala",
  People: "Personas",
  Leave: "Salir",
  Invite: "Invitar",
  "Just watch": "Solo mirar",
  // room/narration.js
  "You found a {noun}.": "Encontraste un {noun, select, set {set} quad {cuarteto} other {combo}}.",
  "{name} found a {noun}.":
    "{name} encontró un {noun, select, set {set} quad {cuarteto} other {combo}}.",
  "You made a wrong claim.": "Fallaste.",
  "{name} made a wrong claim.": "{name} falló.",
  "You said “no {noun}”, but there is one.":
    "Dijiste «no hay {noun, select, set {set} quad {cuarteto} other {combo}}», pero sí hay.",
  "{name} said “no {noun}”, but there is one.":
    "{name} dijo «no hay {noun, select, set {set} quad {cuarteto} other {combo}}», pero sí hay.",
  "You took too long to pick.": "Tardaste demasiado en elegir.",
  "{name} took too long to pick.": "{name} tardó demasiado en elegir.",
  "You called, but ran out of time.": "Cantaste, pero se te acabó el tiempo.",
  "{name} called, but ran out of time.": "{name} cantó, pero se le acabó el tiempo.",
  "You said “no {noun}”.":
    "Dijiste «no hay {noun, select, set {set} quad {cuarteto} other {combo}}».",
  "{name} said “no {noun}”.":
    "{name} dijo «no hay {noun, select, set {set} quad {cuarteto} other {combo}}».",
  "You called “Set!”": "Cantaste «¡Set!».",
  "{name} called “Set!”": "{name} cantó «¡Set!».",
  "More cards are on the table.": "Hay más cartas en la mesa.",
  "No {noun} was there, so the last cards were dealt again.":
    "No había ningún {noun, select, set {set} quad {cuarteto} other {combo}}, así que se cambiaron las últimas cartas.",
  "That was all of them. Here is the next table.": "Ya están todos. Aquí va la siguiente mesa.",
  "The table was rearranged.": "La mesa se reordenó.",
  "A hint was taken, so this game is unranked.":
    "Se usó una pista, así que esta partida no es puntuable.",
  "Nothing fits the chain, so it starts afresh.":
    "Nada encaja en la cadena, así que empieza de nuevo.",
  "Get ready.": "Prepárate.",
  "The game goes on.": "La partida continúa.",
  "The game is on. {task}": "Empieza la partida. {task}",
  "{task} See it whole: your first pick starts a {time} clock.":
    "{task} Míralo completo antes: desde la primera carta tienes {time}.",
  "You joined.": "Entraste.",
  "{name} joined.": "{name} entró.",
  "You left the table.": "Dejaste la mesa.",
  "{name} left the table.": "{name} dejó la mesa.",
  "{name} was removed.": "Se expulsó a {name}.",
  "{name} lost the connection.": "{name} perdió la conexión.",
  "You came back.": "Volviste.",
  "{name} came back.": "{name} volvió.",
  "You are now called {name}.": "Ahora te llamas {name}.",
  "A player is now called {name}.": "Alguien se llama ahora {name}.",
  "You offered a rematch.": "Propusiste una revancha.",
  "{name} offered a rematch.": "{name} propuso una revancha.",
  "The settings changed.": "Cambiaron los ajustes.",
  "The round was ended.": "Se dio por terminada la ronda.",
  "The game was abandoned.": "Se abandonó la partida.",
  "The clock took {count, plural, one {# point} other {# points}}.":
    "El reloj restó {count, plural, one {# punto} other {# puntos}}.",
  "Game over. {outcome}": "Fin de la partida. {outcome}",
  "Finished!": "¡Terminado!",
  "Nobody wins.": "No gana nadie.",
  "It’s a tie! {names} share the win.": "¡Empate! {names} comparten la victoria.",
  "You win!": "¡Ganaste!",
  "{name} wins!": "¡Ganó {name}!",
  "{name} was quicker.": "{name} se te adelantó.",
  // room/obstacles.js
  "You are in this room in another tab": "Estás en esta sala en otra pestaña",
  "This tab can be a second player, or take over your seat.":
    "Esta pestaña puede ser un segundo jugador u ocupar tu asiento.",
  "Take over the seat": "Ocupar el asiento",
  "The link may be mistyped, or the room may have been closed.":
    "Puede que el enlace esté mal escrito o que la sala ya no exista.",
  "Make this room": "Crear esta sala",
  "You can watch, and take a seat when one is free.":
    "Puedes mirar y sentarte cuando quede un asiento libre.",
  "Ask its host to unlock it, then try again.":
    "Pide al anfitrión que la abra y vuelve a intentarlo.",
  "You took it over in another tab or on another device.":
    "Lo ocupaste desde otra pestaña u otro dispositivo.",
  "Play here instead": "Jugar aquí",
  "You can still play in another room.": "Aún puedes jugar en otra sala.",
  "That name cannot be used here": "Ese nombre no se puede usar aquí",
  "Join under another": "Entrar con otro",
  "This server does not know your key": "Este servidor no reconoce tu clave",
  "It may have gone back to an older backup. Your key is still in this browser, and is kept even if you go on as someone new.":
    "Puede que haya vuelto a una copia de seguridad anterior. Tu clave sigue en este navegador y se conserva aunque sigas como alguien nuevo.",
  "Go on as someone new": "Seguir como alguien nuevo",
  "Its name, scores and games are gone from every device.":
    "Su nombre, sus puntuaciones y sus partidas se borraron de todos los dispositivos.",
  "Join as someone new": "Entrar como alguien nuevo",
  "This page is too old for that room": "Esta página es demasiado antigua para esa sala",
  "It plays a variant that is newer than the page.":
    "Allí se juega una variante más reciente que la página.",
  Reload: "Recargar",
  "You could not join": "No pudiste entrar",
  "Keep it secret.": "Mantenla en secreto.",
  "Join as a second player": "Entrar como segundo jugador",
  // room/on-demand.js
  "No connection": "Sin conexión",
  "Part of this page did not load.": "Una parte de esta página no se cargó.",
  // room/person.js
  Remove: "Expulsar",
  "verb|Report": "Denunciar",
  "Mute for me": "Silenciar para mí",
  "Hides their messages from you. They are not told.": "Dejas de ver sus mensajes. No se le avisa.",
  "They cannot chat or change their name here, and are told so.":
    "No podrá escribir en el chat ni cambiar de nombre aquí, y se le avisa.",
  "Mute for everyone": "Silenciar para todos",
  Done: "Listo",
  "What do you want to report?": "¿Qué quieres denunciar?",
  "The name “{name}”": "El nombre «{name}»",
  "Whoever runs this server will see your name, theirs, and up to 10 lines of this room’s chat. The person you report is not told.":
    "Quien administra este servidor verá tu nombre, el de esa persona y hasta 10 líneas del chat de esta sala. No se avisa a la persona que denuncias.",
  Cancel: "Cancelar",
  // room/rematch.js
  "Your opponent has gone.": "Tu oponente se fue.",
  "Waiting for {name} to accept.": "Esperando a que {name} acepte.",
  "{name} wants a rematch.": "{name} quiere la revancha.",
  "Accept rematch": "Aceptar revancha",
  Rematch: "Revancha",
  // room/result.js
  "Game over · {time}": "Fin de la partida · {time}",
  Result: "Resultado",
  "{name} starts the next game.": "{name} inicia la próxima partida.",
  "Play again": "Jugar otra vez",
  Settings: "Ajustes",
  Standings: "Clasificación",
  // room/roster.js
  Players: "Jugadores",
  "{count, plural, other {# watching:}}": "{count} mirando:",
  "{ms} ms": "{ms} ms",
  "Round trip to the server": "Ida y vuelta al servidor",
  "Stand-in host": "Anfitrión suplente",
  Host: "Anfitrión",
  "Computer ({level, select, beginner {beginner} other {level {level}}})":
    "Máquina ({level, select, beginner {principiante} other {nivel {level}}})",
  "Computer · matches you": "Máquina · a tu nivel",
  "{pace} a {noun}": "{pace} por {noun, select, set {set} quad {cuarteto} other {combo}}",
  "by the host|Muted": "Sin voz",
  "Muted for you": "En silencio para ti",
  "{from} to {to} s": "de {from} a {to} s",
  Away: "Ausente",
  "Sitting out": "Sin jugar",
  "Change your name": "Cambiar tu nombre",
  "Remove {name}": "Expulsar a {name}",
  "Level of the computer player": "Nivel de la máquina",
  "Add computer": "Añadir máquina",
  // room/session.js
  "The connection has gone silent.": "La conexión no responde.",
  // room/setting-rows.js
  "The card game as it comes: a {noun} scores {points}.":
    "El juego de cartas de siempre: un {noun, select, set {set} quad {cuarteto} other {combo}} vale {points, plural, one {# punto} other {# puntos}}.",
  "A {noun} scores {points}, a slip costs {cost}, and you have {time} to finish a pick.":
    "Un {noun, select, set {set} quad {cuarteto} other {combo}} vale {points, plural, one {# punto} other {# puntos}}, un fallo cuesta {cost} y tienes {time} para terminar de elegir.",
  "No clocks, and hints are free.": "Sin relojes y con pistas gratis.",
  "The computer matches your recent games, so that you win about half.":
    "La máquina se adapta a tus últimas partidas para que ganes más o menos la mitad.",
  "The computer takes {pace} a {noun}.":
    "La máquina tarda {pace} por {noun, select, set {set} quad {cuarteto} other {combo}}.",
  "Playing alone costs {count, plural, one {# point} other {# points}} every {time}.":
    "En solitario, pierdes {count, plural, one {# punto} other {# puntos}} cada {time}.",
  Rules: "Reglas",
  Penalty: "Penalización",
  "Lose a point": "Perder un punto",
  "Sit out": "Esperar",
  "penalty|None": "Ninguna",
  "time limit|None": "Sin límite",
  "countdown|None": "Ninguna",
  "lag credit|None": "No",
  "After a wrong claim you wait until the table changes.":
    "Si fallas, esperas hasta que cambie la mesa.",
  "What a wrong claim costs.": "Lo que cuesta un fallo.",
  "More cards": "Más cartas",
  "By vote": "Por votación",
  Automatic: "Automático",
  "More come whenever there is no {noun}.":
    "Salen más cuando no hay ningún {noun, select, set {set} quad {cuarteto} other {combo}}.",
  "More come when everyone says “no {noun}”.":
    "Salen más cuando todos dicen «no hay {noun, select, set {set} quad {cuarteto} other {combo}}».",
  "Call “Set!” first": "Cantar «¡Set!» primero",
  "A call gives you the table for a few seconds.": "Al cantar, la mesa es tuya unos segundos.",
  Hints: "Pistas",
  "Each shows one more card. A game with them is unranked.":
    "Cada una muestra una carta más. Con pistas, la partida no es puntuable.",
  "First to": "Meta",
  "Whole deck": "Todo el mazo",
  "A short game: the first to take this many wins.":
    "Una partida corta: gana quien consiga primero esta cantidad.",
  "Time limit": "Límite de tiempo",
  "A short game: the best score at the bell wins.":
    "Una partida corta: gana quien tenga más puntos al acabarse el tiempo.",
  Off: "No",
  "Tables are dealt to hold this kind of set. Unranked.":
    "Las mesas se preparan para tener este tipo de set. No es puntuable.",
  Rated: "Puntuable",
  "Games count for the lists and for ratings.":
    "Las partidas cuentan para las listas y los ratings.",
  Countdown: "Cuenta regresiva",
  "So that the host has no head start.": "Para que el anfitrión no empiece con ventaja.",
  "Lag credit": "Compensar el retraso",
  "Up to {ms} ms": "Hasta {ms} ms",
  "A slow connection does not lose you a close race.":
    "Una conexión lenta no te hace perder una jugada reñida.",
  Public: "Pública",
  "Listed on the home page for anyone to join.":
    "Aparece en la página de inicio y cualquiera puede entrar.",
  Locked: "Cerrada",
  "Nobody new gets in.": "No entra nadie nuevo.",
  "Approve newcomers": "Aprobar a quien llega",
  "They wait until the host lets them in.": "Esperan hasta que el anfitrión los deja entrar.",
  "Only the maker starts": "Solo inicia quien creó la sala",
  "Nobody else starts a game, or stands in as host.":
    "Nadie más inicia una partida ni hace de anfitrión.",
  "Allow programs": "Permitir programas",
  "Scripts that say what they are can join.":
    "Pueden entrar los programas que se identifican como tales.",
  "Allow chat": "Permitir el chat",
  "Everyone here can send messages.": "Todos aquí pueden enviar mensajes.",
  "Hide scores": "Ocultar los puntos",
  "Only the room’s maker sees them until the end.":
    "Hasta el final, solo los ve quien creó la sala.",
  // room/settings.js
  "Stop the game": "Detener la partida",
  "End the round": "Terminar la ronda",
  "Tables and rounds": "Mesas y rondas",
  Room: "Sala",
  "You are standing in as host. Only the room’s maker can change these.":
    "Estás haciendo de anfitrión. Solo quien creó la sala puede cambiar estos ajustes.",
  "{name} is the host, and chooses these.": "{name} dirige la sala y elige estos ajustes.",
  "These can be changed between games.": "Estos ajustes se pueden cambiar entre partidas.",
  "This room plays a fixed deal. Changing the rules gives it up.":
    "Esta sala usa un reparto fijo. Si cambias las reglas, se pierde.",
  // room/status.js
  "{time} left": "Quedan {time}",
  "{found} of {total}": "{found} de {total}",
  "{count, plural, other {# left}}": "{count, plural, one {Queda #} other {Quedan #}}",
  "{points} in {time}": "{points} en {time}",
  "{count, plural, other {Pick # more!}}": "¡Elige {count} más!",
  "Pick more, or claim!": "¡Elige más o confirma!",
  "Your call: {time}": "Te toca: {time}",
  "{name} called: {time}": "{name} cantó: {time}",
  "You are sitting out": "Te toca esperar",
  "Call again in {time}": "Podrás cantar en {time}",
  "No {noun}: {names}": "No hay {noun, select, set {set} quad {cuarteto} other {combo}}: {names}",
  "First to {goal}": "Meta: {goal}",
  // room/view.js
  "Players and chat": "Jugadores y chat",
  // room/waiting.js
  "Invite your friends": "Invita a tus amigos",
  "Invite your class": "Invita a tu clase",
  "Invite the players": "Invita a los jugadores",
  "Waiting for {name} to start": "Esperando a que {name} empiece",
  "Waiting for players": "Esperando jugadores",
  "Ready when you are": "Cuando quieras",
  "The last game was abandoned.": "La última partida se abandonó.",
  "Start round {round}": "Empezar la ronda {round}",
  "Start game": "Empezar",
  "Read the rules": "Leer las reglas",
  "{count, plural, one {# player} other {# players}} here":
    "{count, plural, one {# jugador} other {# jugadores}} aquí",
  "{count, plural, one {# player} other {# players}} at the table":
    "{count, plural, one {# jugador} other {# jugadores}} en la mesa",
  "Play too": "Jugar también",
  "You are in as {name}": "Participas como {name}",
  "Your opponent has gone": "Tu oponente se fue",
  // room/warnings.js
  "This is your one timed try at today’s puzzle, and you would lose it.":
    "Es tu único intento cronometrado del reto de hoy, y lo perderías.",
  "The game is past half-way, so you would finish last in it.":
    "La partida ya pasó de la mitad, así que quedarías en último lugar.",
  "Pause the game?": "¿Pausar la partida?",
  "Pause anyway": "Sí, pausar",
  "A paused game does not count for the lists or your rating.":
    "Una partida con pausas no cuenta para las listas ni para tu rating.",
  "Take a hint?": "¿Usar una pista?",
  "Show the hint": "Mostrar la pista",
  "A game with a hint does not count for the lists or your rating.":
    "Una partida con pistas no cuenta para las listas ni para tu rating.",
  "The game in progress is abandoned, and scores go back to zero.":
    "Se abandona la partida en curso y los puntos vuelven a cero.",
  "Start a new game?": "¿Empezar otra partida?",
  "Abandon and deal": "Abandonar y repartir",
  "The game is abandoned, and everyone goes back to the waiting room.":
    "Se abandona la partida y todos vuelven a la sala de espera.",
  "Stop the game?": "¿Detener la partida?",
  "Stop it": "Detenerla",
  "Every table is scored as it stands.": "Cada mesa se puntúa tal como está.",
  "End the round?": "¿Terminar la ronda?",
  "End it": "Terminarla",
  "Give up your seat?": "¿Dejar tu asiento?",
  "Leave the game?": "¿Salir de la partida?",
  "Leave anyway": "Sí, salir",
  "They are ahead of you.": "Te va ganando.",
  "They cannot come back to this room as the same person. Lock it to keep everyone new out.":
    "No podrá volver a esta sala con la misma identidad. Ciérrala para que no entre nadie nuevo.",
  "Remove {name}?": "¿Expulsar a {name}?",
  "A game that you do not finish goes on no list.":
    "Una partida que no terminas no entra en ninguna lista.",
  // rounds/code.js
  "Change the code?": "¿Cambiar el código?",
  "The old code stops working. Everyone who is here stays.":
    "El código anterior deja de funcionar. Quienes ya están aquí se quedan.",
  "Change it": "Cambiarlo",
  "Projector view": "Vista de proyector",
  "Get a short code": "Obtener un código corto",
  "Go to {address} and type": "Ve a {address} y escribe",
  "Change code": "Cambiar código",
  // rounds/controls.js
  "Start afresh?": "¿Empezar de cero?",
  "The standings go back to zero. These rounds stay in the room’s results and its CSV.":
    "La clasificación vuelve a cero. Estas rondas se quedan en los resultados de la sala y en su CSV.",
  "Start afresh": "Empezar de cero",
  "Wait for me": "Esperar mi señal",
  "What was hard": "Lo que más costó",
  // rounds/doorway.js
  "Classes and tournaments": "Clases y torneos",
  "verb|Enter": "Entrar",
  "Host a class": "Crear una clase",
  "Host a tournament": "Crear un torneo",
  // rounds/formats.js
  Friends: "Amigos",
  "One table, and the quickest eye wins.": "Una mesa, y gana el ojo más rápido.",
  Class: "Clase",
  "A table each, so everyone plays. You watch.":
    "Una mesa por persona, para que todos jueguen. Tú miras.",
  Tournament: "Torneo",
  "Rounds at tables of four, like with like.": "Rondas en mesas de cuatro, por niveles.",
  // rounds/hall.js
  "Watch a table": "Mirar una mesa",
  "Show everyone": "Mostrar a todos",
  "Scores are hidden until the round is over.":
    "Los puntos están ocultos hasta que termine la ronda.",
  // rounds/news.js
  "Round {round} of {rounds} is over": "Terminó la ronda {round} de {rounds}",
  "The round is over": "Terminó la ronda",
  "Final standings": "Clasificación final",
  "decimal|{points} points": "{points} puntos",
  "Ready to begin": "Todo listo para empezar",
  "You share the win!": "¡Compartes la victoria!",
  "You came joint {place} of {total}": "Tu puesto final: {place} de {total}, con empate",
  "You came {place} of {total}": "Tu puesto final: {place} de {total}",
  "You are joint {place} of {total}": "Tu puesto: {place} de {total}, con empate",
  "You are {place} of {total}": "Tu puesto: {place} de {total}",
  "Your table has finished": "Tu mesa ya terminó",
  "The round is on": "Ronda en marcha",
  "{count, plural, other {# share the win}}":
    "{count, plural, one {# comparte} other {# comparten}} la victoria",
  "{count, plural, other {# share the lead}}":
    "{count, plural, one {# comparte} other {# comparten}} el primer puesto",
  "{name} leads": "{name} va ganando",
  "You play from round {round}": "Juegas a partir de la ronda {round}",
  "The last round has begun": "Ya empezó la última ronda",
  "{count, plural, one {# table} other {# tables}} still playing":
    "{count, plural, one {# mesa sigue} other {# mesas siguen}} jugando",
  "Round {round} begins by itself.": "La ronda {round} empieza automáticamente.",
  "Start the next round when everyone is ready.":
    "Inicia la siguiente ronda cuando todos estén listos.",
  "{name} starts round {round}.": "{name} inicia la ronda {round}.",
  "Next: table {number}": "Siguiente: mesa {number}",
  "With {names}": "Con {names}",
  "{place} of {total} at your table": "{place} de {total} en tu mesa",
  "{count, plural, one {# wrong claim} other {# wrong claims}}":
    "{count, plural, one {# fallo} other {# fallos}}",
  "Your game": "Tu partida",
  // rounds/parts.js
  Teams: "Equipos",
  "table|finished": "terminó",
  Podium: "Podio",
  // rounds/people.js
  "Find a name": "Buscar un nombre",
  "Team {team}: {count}": "Equipo {team}: {count}",
  Watching: "Mirando",
  "Rename {name}": "Cambiar el nombre de {name}",
  "Team of {name}": "Equipo de {name}",
  "The new name is used only in this room.": "El nuevo nombre solo se usa en esta sala.",
  Rename: "Cambiar nombre",
  // rounds/projector.js
  Projector: "Proyector",
  "Connecting…": "Conectando…",
  "The room is locked. Unlock it until this screen has joined.":
    "La sala está cerrada. Ábrela hasta que entre esta pantalla.",
  "The projector cannot show this room": "El proyector no puede mostrar esta sala",
  "It was removed, or opened in another tab.": "Lo expulsaron o se abrió en otra pestaña.",
  "Full screen": "Pantalla completa",
  // rounds/real-name.js
  "What is your name?": "¿Cómo te llamas?",
  // rounds/report.js
  "All the players together, over {count, plural, one {# game} other {# games}}.":
    "Todos los jugadores juntos, en {count, plural, one {# partida} other {# partidas}}.",
  "Slow to see": "Lo que cuesta ver",
  "Wrong claims": "Fallos",
  "Deal these next": "Repartir estos ahora",
  "There were none.": "No hubo ninguno.",
  "How many broke the rule in each feature. One claim can break several.":
    "Cuántos rompieron la regla en cada rasgo. Un mismo fallo puede romperla en varios.",
  // rounds/setting-rows.js
  "Everyone races for the same cards.": "Todos compiten por las mismas cartas.",
  "Everyone has the same deal to themselves.":
    "Cada persona juega por separado con el mismo reparto.",
  "Small tables with the same deal, seated like with like.":
    "Mesas pequeñas con el mismo reparto, agrupadas por niveles.",
  Seating: "Distribución",
  "One table": "Una mesa",
  "A table each": "Mesa individual",
  Groups: "Grupos",
  "Group size": "Tamaño del grupo",
  "Tables are as even as can be, and nobody sits alone.":
    "Las mesas quedan lo más igualadas posible en tamaño, y nadie juega a solas.",
  Rounds: "Rondas",
  "Each is worth up to 1 point: the share of your rivals that you beat.":
    "Cada una vale hasta 1 punto: la proporción de rivales a los que ganas.",
  Break: "Descanso",
  "Until started": "Sin límite",
  "Then the next round begins by itself.": "Después, la siguiente ronda empieza automáticamente.",
  "The host starts each round.": "El anfitrión inicia cada ronda.",
  "teams|None": "Sin equipos",
  "Players are shared out evenly. A team has its members’ mean.":
    "Los jugadores se reparten por igual. Cada equipo obtiene el promedio de sus miembros.",
  "Short code": "Código corto",
  "Six characters to type in place of the link.":
    "Seis caracteres para escribir en lugar del enlace.",
  "Ask for real names": "Pedir nombres reales",
  "Newcomers give a name that is used only in this room.":
    "Quien llega da un nombre que solo se usa en esta sala.",
  // rounds/setup.js
  "Who is playing?": "¿Quién juega?",
  // rounds/slides.js
  "Next: round {round}": "Siguiente: ronda {round}",
  "Go to {address}": "Ve a {address}",
  "QR code of the way in": "Código QR para entrar",
  "This address works only on this computer. The host’s page says why.":
    "Esta dirección solo funciona en este dispositivo. La página del anfitrión explica por qué.",
  "{number} of {total} finished":
    "{number, plural, one {Terminó #} other {Terminaron #}} de {total}",
  "Tables ({number} of {total})": "Mesas ({number} de {total})",
  Tables: "Mesas",
  // rounds/words.js
  "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}": "{place}.º",
  "Table {number}": "Mesa {number}",
  "Team {team}": "Equipo {team}",
  "{count, plural, one {# set} other {# sets}}": "{count, plural, one {# set} other {# sets}}",
  "{count, plural, one {# quad} other {# quads}}":
    "{count, plural, one {# cuarteto} other {# cuartetos}}",
  "{count, plural, one {# match} other {# matches}}":
    "{count, plural, one {# combo} other {# combos}}",
  "Round {round} of {rounds}": "Ronda {round} de {rounds}",
  "The round": "La ronda",
  "a table each": "una mesa por persona",
  "tables of {size}": "mesas de {size}",
  "one table": "una mesa",
  "{count, plural, one {# team} other {# teams}}":
    "{count, plural, one {# equipo} other {# equipos}}",
  rated: "puntuable",
  unrated: "no puntuable",
  "{count, plural, one {# round} other {# rounds}} of {limit}":
    "{count, plural, one {# ronda} other {# rondas}} de {limit}",
  "{count, plural, one {# round} other {# rounds}}":
    "{count, plural, one {# ronda} other {# rondas}}",
  "people|{count, plural, other {# more}}": "{count} más",
  // routes.js
  "There is no such page": "Esa página no existe",
  "Check the link, or start from the home page.":
    "Revisa el enlace o empieza por la página de inicio.",
  "This page did not load": "Esta página no se cargó",
  // ui/appearance.js
  "As my device": "Como mi dispositivo",
  "theme|Light": "Claro",
  "theme|Dark": "Oscuro",
  "As the rules": "Según las reglas",
  "palette|Standard": "Estándar",
  "Red–green safe": "Daltonismo rojo-verde",
  "Blue–yellow safe": "Daltonismo azul-amarillo",
  "My own": "Mis colores",
  "As fits the screen": "Según la pantalla",
  Upright: "Vertical",
  Sideways: "Horizontal",
  Appearance: "Apariencia",
  Theme: "Tema",
  "Card face": "Diseño de las cartas",
  "Only you see the change.": "Solo tú ves el cambio.",
  Palette: "Paleta",
  "For colour-blind eyes, or to your taste.": "Para el daltonismo, o a tu gusto.",
  "Mark colours": "Marcar los colores",
  "Each card shows its colour’s initial.": "Cada carta muestra la inicial de su color.",
  Sounds: "Sonidos",
  "For fast play": "Para jugar rápido",
  Orientation: "Orientación",
  "Three rows, or three columns.": "Tres filas o tres columnas.",
  "A game shows nothing but its cards.": "Durante la partida solo se ven las cartas.",
  "Key labels": "Mostrar las teclas",
  "Each card shows the key that picks it.": "Cada carta muestra la tecla que la elige.",
  "Choose your keys": "Elegir tus teclas",
  // ui/copy.js
  Copied: "Copiado",
  "Could not copy": "No se pudo copiar",
  Copy: "Copiar",
  // ui/format.js
  "{seconds} s": "{seconds}\u00a0s",
  // ui/gate.js
  "Type the password that you were given. This browser will remember it.":
    "Escribe la contraseña que te dieron. Este navegador la recordará.",
  "The password seems to have changed. Type the new one, and carry on as you were.":
    "Parece que la contraseña cambió. Escribe la nueva y sigue donde estabas.",
  "That invitation no longer works. Ask for a new one, or type the password.":
    "Esa invitación ya no funciona. Pide otra o escribe la contraseña.",
  "This server is private": "Este servidor es privado",
  Password: "Contraseña",
  "Come in": "Entrar",
  "That is not the password. Check its capital letters, and try again.":
    "Esa no es la contraseña. Revisa las mayúsculas y vuelve a intentarlo.",
  "Show the password": "Mostrar la contraseña",
  "Too many wrong passwords have come from your network. Try again in {time}.":
    "Llegaron demasiadas contraseñas incorrectas desde tu red. Vuelve a intentarlo en {time}.",
  // ui/shell.js
  "link|Daily": "Reto",
  "link|Learn": "Aprender",
  "link|Practice": "Práctica",
  "link|You": "Tú",
  "Tercet home": "Inicio de Tercet",
  Site: "Sitio",
  "Home page": "Página de inicio",
};
