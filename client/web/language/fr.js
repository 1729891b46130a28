// French, model-translated. Its spaces before : ; ! ? and within « » are no-break ones.
// A `form` is m or f for the gender, and then s or p for the number.

/** @type {Record<string, string>} */
export default {
  // cards/colour-editor.js
  "The first colour": "La première couleur",
  "The second colour": "La deuxième couleur",
  "The third colour": "La troisième couleur",
  "The fourth colour": "La quatrième couleur",
  "Only the quad variants use the fourth.": "La quatrième ne sert que dans les variantes Quad.",
  "The {one, select, 1 {first} 2 {second} other {third}} and {another, select, 2 {second} 3 {third} other {fourth}} colours are hard to tell apart.":
    "La {one, select, 1 {première} 2 {deuxième} other {troisième}} et la {another, select, 2 {deuxième} 3 {troisième} other {quatrième}} couleur sont difficiles à distinguer.",
  "That {colour} is hard to see on a card.": "Cette couleur ({colour}) se voit mal sur une carte.",
  // cards/explain.js
  "Not a set: {first}; {second}.": "Pas un set : {first} ; {second}.",
  "Not a set: {reason}.": "Pas un set : {reason}.",
  "Not a quad: {reason}.": "Pas un quad : {reason}.",
  "clauses|{first}, {second}": "{first}, {second}",
  "{cards} {count, plural, one {has} other {have}} {shapes, select, 1 {one} 2 {two} 3 {three} other {four}}{first, select, true { {shapes, plural, one {shape} other {shapes}}} other {}}":
    "{cards} {first, select, true {} other {en }}{count, plural, one {a} other {ont}} {shapes, select, 1 {un} 2 {deux} 3 {trois} other {quatre}}{first, select, true { {shapes, plural, one {symbole} other {symboles}}} other {}}",
  "{cards} {count, plural, one {is {thing, select, oval {an} other {a}} {shape}} other {are {shapes}}}":
    "{cards} {count, plural, one {est {thing, select, squiggle {une} star {une} other {un}} {shape}} other {sont des {shapes}}}",
  "{cards} {count, plural, one {has} other {have}} a {border} {first, select, true {border} other {one}}":
    "{cards} {count, plural, one {a} other {ont}} une bordure {border}",
  "{cards} {count, plural, one {is} other {are}} {adjective}":
    "{cards} {count, plural, one {est} other {sont}} {adjective}",
  "shapes on each card|all {number}":
    "toutes ont {number} {count, plural, one {symbole} other {symboles}}",
  "all {shapes}": "rien que des {shapes}",
  "borders|all {border}": "toutes à bordure {border}",
  "all {adjective}": "toutes {adjective}",
  "{features} {count, plural, one {fails} other {fail}} too.":
    "{features} : ça ne va pas non plus.",
  "{count, plural, one {# shape} other {# shapes}}":
    "{count, plural, one {# symbole} other {# symboles}}",
  "No match: the first two and the last two need cards of different {features}.":
    "Pas un combo : les deux premières et les deux dernières demandent des cartes différentes ({features}).",
  "No match in {feature}: to be a set, the first two need {one} and the last two need {another}.":
    "Pas un combo ({feature}) : pour faire un set, il faut « {one} » aux deux premières et « {another} » aux deux dernières.",
  "No match: two by two, these need cards that fail in {features}.":
    "Pas un combo : les cartes qui manquent à ces paires ne font pas un set ({features}).",
  "No match in {feature}: two by two, these need {values}.":
    "Pas un combo ({feature}) : ces paires demandent « {values} ».",
  "No match: {colours} {count, plural, one {appears} other {appear}} an odd number of times.":
    "Pas un combo : il y a un nombre impair de pastilles en {colours}.",
  // cards/focus.js
  "Leave focus mode": "Quitter le mode concentration",
  // cards/key-editor.js
  "The {key} key cannot be used for this.": "La touche {key} ne peut pas servir à ça.",
  Cards: "Cartes",
  "Card {number}": "Carte {number}",
  "The chain": "La chaîne",
  "Chain card {number}": "Carte {number} de la chaîne",
  "Your keys": "Tes touches",
  "Choose a key, and press the one that you want there. Keep typing to set the next.":
    "Choisis une touche, puis appuie sur celle que tu veux à sa place. Continue pour régler la suivante.",
  "These are for the upright table. The other has keys of its own.":
    "Ces touches sont pour la table à l’endroit. L’autre a les siennes.",
  "These are for the sideways table. The other has keys of its own.":
    "Ces touches sont pour la table pivotée. L’autre a les siennes.",
  "Use the usual keys": "Remettre les touches d’origine",
  // cards/keyboard.js
  "key|Space": "Espace",
  // cards/look.js
  "card|{number} {colour} {shading} {shape}": "{number} {shape} {colour} {shading}",
  "card|{shapes}, {border} border": "{shapes}, bordure {border}",
  "card|{colours} {count, plural, one {dot} other {dots}}":
    "{count, plural, one {pastille} other {pastilles}} {colours}",
  // cards/slot.js
  Hinted: "Indice",
  "a place with no card|blank": "vide",
  // cards/table.js
  "the cards in play|Table": "Table",
  // cards/words.js
  "colour|red": "{form, select, mp {rouges} fp {rouges} other {rouge}}",
  "colour|orange": "orange",
  "colour|yellow": "{form, select, mp {jaunes} fp {jaunes} other {jaune}}",
  "colour|green": "{form, select, fs {verte} mp {verts} fp {vertes} other {vert}}",
  "colour|teal": "turquoise",
  "colour|blue": "{form, select, fs {bleue} mp {bleus} fp {bleues} other {bleu}}",
  "colour|purple": "{form, select, fs {violette} mp {violets} fp {violettes} other {violet}}",
  "colour|violet": "{form, select, mp {mauves} fp {mauves} other {mauve}}",
  "colour|pink": "{form, select, mp {roses} fp {roses} other {rose}}",
  "colour|brown": "marron",
  "colour|grey": "{form, select, fs {grise} fp {grises} other {gris}}",
  "colour|black": "{form, select, fs {noire} mp {noirs} fp {noires} other {noir}}",
  "colour|white": "{form, select, fs {blanche} mp {blancs} fp {blanches} other {blanc}}",
  "shading|solid": "{form, select, fs {pleine} mp {pleins} fp {pleines} other {plein}}",
  "shading|striped": "{form, select, fs {rayée} mp {rayés} fp {rayées} other {rayé}}",
  "shading|open": "{form, select, mp {vides} fp {vides} other {vide}}",
  "shading|dotted": "à pois",
  "shading|hashed": "{form, select, fs {hachurée} mp {hachurés} fp {hachurées} other {hachuré}}",
  "shading|hollow": "{form, select, fs {creuse} fp {creuses} other {creux}}",
  "shading|half": "à moitié {form, select, fs {pleine} mp {pleins} fp {pleines} other {plein}}",
  "{count, plural, one {oval} other {ovals}}": "{count, plural, one {ovale} other {ovales}}",
  "{count, plural, one {squiggle} other {squiggles}}":
    "{count, plural, one {vague} other {vagues}}",
  "{count, plural, one {diamond} other {diamonds}}":
    "{count, plural, one {losange} other {losanges}}",
  "{count, plural, one {heart} other {hearts}}": "{count, plural, one {cœur} other {cœurs}}",
  "{count, plural, one {circle} other {circles}}": "{count, plural, one {cercle} other {cercles}}",
  "{count, plural, one {square} other {squares}}": "{count, plural, one {carré} other {carrés}}",
  "{count, plural, one {triangle} other {triangles}}":
    "{count, plural, one {triangle} other {triangles}}",
  "{count, plural, one {star} other {stars}}": "{count, plural, one {étoile} other {étoiles}}",
  "border|plain": "simple",
  "border|dotted": "pointillée",
  "border|double": "double",
  "feature|Number": "Nombre",
  "feature|number": "nombre",
  "feature|Colour": "Couleur",
  "feature|colour": "couleur",
  "feature|Shape": "Forme",
  "feature|shape": "forme",
  "feature|Shading": "Motif",
  "feature|shading": "motif",
  "feature|Border": "Bordure",
  "feature|border": "bordure",
  "form|{thing}":
    "{thing, select, card {f} dot {f} squiggle {f} star {f} other {m}}{count, plural, one {s} other {p}}",
  "number|{count, select, 1 {one} 2 {two} 3 {three} other {four}}":
    "{count, select, 1 {{form, select, fs {une} other {un}}} 2 {deux} 3 {trois} other {quatre}}",
  "initial|{colour, select, red {r} orange {o} yellow {y} green {g} teal {t} blue {b} purple {p} violet {v} pink {p} brown {b} grey {g} black {b} other {w}}":
    "{colour, select, red {r} orange {o} yellow {j} green {v} teal {t} blue {b} purple {vi} violet {m} pink {rs} brown {mr} grey {g} black {n} other {bc}}",
  "series|{first}, {second}": "{first}, {second}",
  // games/catalogue.js
  "Daily puzzle": "Défi du jour",
  Practice: "Entraînement",
  Tutorial: "Tutoriel",
  "Race: {game}": "Course : {game}",
  Classic: "Classique",
  Settle: "Settle",
  "Level {level}": "Niveau {level}",
  Beginner: "Débutant",
  Rival: "Rival",
  "Rival: matches you": "Rival : à ta mesure",
  "features|All {differs, select, 3 {three} 4 {four} other {five}} differ":
    "Les {differs, select, 3 {trois} 4 {quatre} other {cinq}} diffèrent",
  "{differs, select, 1 {One feature differs} 2 {Two features differ} 3 {Three features differ} other {Four features differ}}":
    "{differs, select, 1 {Un critère diffère} 2 {Deux critères diffèrent} 3 {Trois critères diffèrent} other {Quatre critères diffèrent}}",
  // games/chooser.js
  "Choose a variant": "Choisis une variante",
  // games/variants.js
  Easy: "Facile",
  Medium: "Moyen",
  Hard: "Difficile",
  Fiendish: "Diabolique",
  "variant|Standard": "Standard",
  "The game as it comes.": "Le jeu tel quel.",
  "variant|Junior": "Junior",
  "Only the solid cards, so one feature less.":
    "Rien que les cartes pleines : un critère de moins.",
  "variant|Puzzle": "Casse-tête",
  "One table: find every set that it hides.":
    "Une seule table : trouve tous les sets qu’elle cache.",
  "variant|Hunt": "Chasse",
  "Find every set, table after table.": "Trouve tous les sets, table après table.",
  "variant|Shuffle": "Mélange",
  "The table is rearranged after each set.": "La table est mélangée après chaque set.",
  "variant|Chain": "Chaîne",
  "Each set uses one card of the last.": "Chaque set reprend une carte du précédent.",
  "variant|Mega": "Méga",
  "A fifth feature to check: the border.": "Un cinquième critère à vérifier : la bordure.",
  "variant|Ultra": "Ultra",
  "Two pairs that need the same card.": "Deux paires à qui il manque la même carte.",
  "variant|Ultra 9": "Ultra 9",
  "Ultra, on a smaller table.": "Ultra, sur une table plus petite.",
  "variant|Ultra chain": "Chaîne Ultra",
  "Ultra, with two cards of the last match.": "Ultra, avec deux cartes du combo précédent.",
  "variant|Ultra hunt": "Chasse Ultra",
  "Find every Ultra match on each table.": "Trouve tous les combos Ultra de chaque table.",
  "variant|Ghost": "Fantôme",
  "Three pairs whose missing cards are a set.":
    "Trois paires dont les cartes manquantes font un set.",
  "variant|Quad junior": "Quad junior",
  "Quads, with only the solid cards.": "Des quads, rien qu’avec les cartes pleines.",
  "variant|Quad": "Quad",
  "Four cards: alike, different or two pairs.":
    "Quatre cartes : pareilles, différentes ou deux paires.",
  "variant|Quad chain": "Chaîne Quad",
  "Each quad uses two cards of the last.": "Chaque quad reprend deux cartes du précédent.",
  "variant|Quad hunt": "Chasse Quad",
  "Find every quad, table after table.": "Trouve tous les quads, table après table.",
  "variant|Dots": "Pastilles",
  "Any cards in which every dot pairs up.": "Des cartes où toutes les pastilles vont par deux.",
  "variants|Sets": "Sets",
  "Find a set!": "Trouve un set !",
  "variants|Pairs": "Paires",
  "Find two pairs that need the same card!": "Trouve deux paires à qui il manque la même carte !",
  "Find three pairs whose missing cards are a set!":
    "Trouve trois paires dont les cartes manquantes font un set !",
  "variants|Quads": "Quads",
  "Find a quad!": "Trouve un quad !",
  "variants|Dots": "Pastilles",
  "Find cards in which every dot pairs up!":
    "Trouve des cartes où toutes les pastilles vont par deux !",
  "This page is too old for {variant}. Reload it.":
    "Cette page est trop ancienne pour {variant}. Recharge-la.",
  // language/chooser.js
  Language: "Langue",
  "All but English are model-translated. To correct one, edit its file in {folder} in Tercet’s source, or tell whoever runs this server.":
    "Toutes les langues sauf l’anglais sont traduites par un modèle d’IA. Pour en corriger une, modifie son fichier dans {folder}, dans les sources de Tercet, ou préviens la personne qui gère ce serveur.",
  // language/names.js
  "made-up names|Bold, Breezy, Bright, Calm, Clever, Dapper, Eager, Gentle, Jolly, Keen, Lucky, Merry, Nimble, Plucky, Snappy, Sunny, Swift, Witty":
    "{gender, select, feminine {agile, alerte, astucieuse, calme, curieuse, douce, espiègle, futée, habile, hardie, joyeuse, chanceuse, rapide, rieuse, rusée, sage, vaillante, vive} other {agile, alerte, astucieux, calme, curieux, doux, espiègle, futé, habile, hardi, joyeux, chanceux, rapide, rieur, rusé, sage, vaillant, vif}}",
  "made-up names|Badger, Bison, Crane, Dolphin, Falcon, Finch, Fox, Gecko, Hare, Heron, Koala, Lynx, Marten, Otter, Owl, Panda, Puffin, Robin, Seal, Wren":
    "{gender, select, feminine {Abeille, Alouette, Antilope, Belette, Chouette, Cigale, Cigogne, Colombe, Fauvette, Gazelle, Girafe, Hermine, Licorne, Loutre, Luciole, Marmotte, Martre, Mésange, Otarie, Panthère} other {Bison, Castor, Chamois, Colibri, Dauphin, Écureuil, Faucon, Fennec, Gecko, Hérisson, Héron, Hibou, Koala, Lièvre, Lynx, Macareux, Panda, Pinson, Renard, Toucan}}",
  "made-up name|{mood} {animal}": "{animal} {mood}",
  // learn/breakdown.js
  "Not a set": "Pas un set",
  "A set": "Un set",
  "all different": "toutes différentes",
  // learn/drill.js
  "correct|Right.": "C’est ça.",
  "What completes {card} and {another}?": "Quelle carte complète {card} et {another} ?",
  "answers|Streak": "Série",
  "days|Streak": "Série",
  "streak|Best": "Record",
  Average: "Moyenne",
  // learn/exercise.js
  Choices: "Choix",
  // learn/help.js
  "How to play": "Comment jouer",
  "The cards": "Les cartes",
  "What a set is": "Qu’est-ce qu’un set ?",
  "{rules} rules": "Règles : {rules}",
  Keys: "Touches",
  // learn/key-guide.js
  "Call “Set!”": "Annoncer « Set ! »",
  "No {noun}": "Pas de {noun, select, match {combo} quad {quad} other {set}}",
  Hint: "Indice",
  Pause: "Pause",
  "Restart a solo game": "Relancer une partie solo",
  "Focus mode": "Mode concentration",
  "Pick a card": "Choisir une carte",
  "Pick from the chain": "Choisir dans la chaîne",
  Claim: "Valider",
  "key|Enter": "Entrée",
  "Unpick one, or all": "Reposer une carte, ou toutes",
  "key|Backspace": "Retour arrière",
  "key|Esc": "Échap",
  "Start a game": "Lancer une partie",
  Chat: "Tchat",
  Help: "Aide",
  // learn/rules.js
  "Every card has {features, select, 3 {three} 4 {four} other {five}} features, and each feature comes {ways, select, 3 {three} other {four}} ways.":
    "Chaque carte a {features, select, 3 {trois} 4 {quatre} other {cinq}} critères, et chaque critère existe en {ways, select, 3 {trois} other {quatre}} versions.",
  "Three cards are a set when each feature is {same} or {different}. If you can ever say “two are, and one is not”, they are not a set.":
    "Trois cartes font un set quand chaque critère est {same} ou {different}. Si tu peux dire « deux le sont, mais pas l’autre », ce n’est pas un set.",
  "each feature is|all the same": "pareil sur les trois",
  "each feature is|all different": "différent sur les trois",
  "After a wrong claim you sit out until the table changes.":
    "Après une erreur, tu attends que la table change.",
  "A wrong claim costs {cost, plural, =0 {nothing} other {#}}.":
    "Une erreur {cost, plural, =0 {ne coûte rien} one {coûte # point} other {coûte # points}}.",
  "Everyone looks at once. Pick the cards of a {noun} to claim them: it scores {points}.":
    "Tout le monde cherche en même temps. Choisis les cartes d’un {noun, select, match {combo} quad {quad} other {set}} pour le prendre : il rapporte {points, plural, one {# point} other {# points}}.",
  "Losing a race costs nothing.": "Te faire devancer ne coûte rien.",
  "Call “Set!” first. The table is then yours for {time}.":
    "Annonce d’abord « Set ! ». La table est alors à toi pendant {time}.",
  "Your first pick starts a {time} clock{kept, select, true { and cannot be taken back} other {}}. Running out costs {cost}, so find the whole {noun} first.":
    "Ta première carte lance un chrono de {time}{kept, select, true { et ne peut pas être reposée} other {}}. Le dépasser coûte {cost, plural, one {# point} other {# points}}, alors trouve d’abord le {noun, select, match {combo} quad {quad} other {set}} en entier.",
  "Stuck? Say “no {noun}”. More cards come when everyone agrees, or shortly if you are right.":
    "Tu bloques ? Dis « pas de {noun, select, match {combo} quad {quad} other {set}} ». D’autres cartes arrivent quand tout le monde est d’accord, ou peu après si tu as raison.",
  "A correct “no {noun}” deals more cards at once. A wrong one costs {cost}.":
    "Dire « pas de {noun, select, match {combo} quad {quad} other {set}} » à raison ajoute aussitôt des cartes. À tort, ça coûte {cost, plural, one {# point} other {# points}}.",
  "More cards come by themselves whenever there is no {noun}.":
    "D’autres cartes arrivent toutes seules dès qu’il n’y a pas de {noun, select, match {combo} quad {quad} other {set}}.",
  "Playing alone, you lose {points, plural, one {# point} other {# points}} every {time}.":
    "En solo, tu perds {points, plural, one {# point} other {# points}} toutes les {time}.",
  "Each hint shows one more card of a {noun}.":
    "Chaque indice montre une carte de plus d’un {noun, select, match {combo} quad {quad} other {set}}.",
  "Hints are free, and show a whole {noun}. Shift-click a card, or press Hint.":
    "Les indices sont gratuits et montrent un {noun, select, match {combo} quad {quad} other {set}} entier. Fais Maj+clic sur une carte, ou appuie sur Indice.",
  "the game ends when|all are found": "tout est trouvé",
  "the game ends when|the deck is empty and no {noun} is left":
    "la pioche est vide et qu’il ne reste aucun {noun, select, match {combo} quad {quad} other {set}}",
  "{otherwise, select, true {Otherwise the} other {The}} game ends when {condition}{timed, select, true {, or after {time}} other {}}. The highest score wins.":
    "{otherwise, select, true {Sinon, la} other {La}} partie se termine quand {condition}{timed, select, true {, ou au bout de {time}} other {}}. Le meilleur score gagne.",
  "The first to take {count} wins.":
    "La première personne à prendre {count, plural, one {# {noun, select, match {combo} quad {quad} other {set}}} other {# {noun, select, match {combo} quad {quad} other {set}}s}} gagne.",
  // learn/tutorial.js
  "That game’s cards may have other colours and shapes. The rule is the same.":
    "Les cartes de cette partie peuvent avoir d’autres couleurs et d’autres formes. La règle reste la même.",
  "Meet the cards": "Découvre les cartes",
  "A card has a number, a colour, a shape and a shading. Pick {card}.":
    "Une carte a un nombre, une couleur, une forme et un motif. Choisis {card}.",
  "Same, or all different": "Tout pareil ou tout différent",
  "In a set of three, each feature is all the same or all different. These two differ only in number. Finish the set.":
    "Dans un set, chaque critère est pareil sur les trois cartes ou différent sur les trois. Ces deux-là ne diffèrent que par le nombre. Complète le set.",
  "Never two and one": "Jamais deux contre une",
  "These differ in colour and shading, so the third can be neither {colour} nor {another}, and needs the shading that is missing.":
    "Ces cartes diffèrent par la couleur et le motif : la troisième ne peut donc être ni {colour} ni {another}, et il lui faut le motif qui manque.",
  "Everything can differ": "Tout peut être différent",
  "Any two cards have exactly one third. Work it out one feature at a time.":
    "Pour deux cartes, il y a toujours une seule troisième. Trouve-la, un critère à la fois.",
  "Find a set yourself": "À toi de trouver un set",
  "Pick three cards. A tip: start with those that have a lot in common.":
    "Choisis trois cartes. Astuce : commence par celles qui se ressemblent beaucoup.",
  "One more": "Encore un",
  "Take any two, picture their third, and see whether it is here.":
    "Prends-en deux, imagine la troisième et regarde si elle est là.",
  Progress: "Progression",
  "Play a game, with hints": "Jouer avec des indices",
  Next: "Suivant",
  "Step {step} of {steps}": "Étape {step} sur {steps}",
  "Skip to a game": "Passer au jeu",
  "Yes, that is a set.": "Oui, c’est un set.",
  "Yes: that is {card}.": "Oui, c’est ça : {card}.",
  "Not quite: that is {card}.": "Pas tout à fait : tu as choisi {card}.",
  // learn/variant-guide.js
  "Pick four cards: two pairs that both need the same missing card to be a set.":
    "Choisis quatre cartes : deux paires à qui il manque la même carte pour faire un set.",
  "Pick six cards: three pairs, whose three missing cards would be a set.":
    "Choisis six cartes : trois paires dont les trois cartes manquantes feraient un set.",
  "Pick four cards in which each feature is all the same, all different or two pairs.":
    "Choisis quatre cartes où chaque critère est partout pareil, partout différent ou forme deux paires.",
  "Pick {least} to {most} cards in which each colour appears an even number of times, then claim them.":
    "Choisis de {least} à {most} cartes où chaque couleur apparaît un nombre pair de fois, puis valide.",
  "Every card is {solid}, so there is one feature less to check.":
    "Chaque carte est {solid} : ça fait un critère de moins à vérifier.",
  "The border is a fifth feature: all the same, or all different.":
    "La bordure est un cinquième critère : toutes pareilles ou toutes différentes.",
  "The cards stay, and one may be in several.":
    "Les cartes restent, et chacune peut servir plusieurs fois.",
  "Find all {count} {noun, select, match {matches} other {{noun}s}}.":
    "Trouve les {count} {noun, select, match {combo} quad {quad} other {set}}s.",
  "Find every {noun} to get a new table.":
    "Trouve tous les {noun, select, match {combo} quad {quad} other {set}}s pour avoir une nouvelle table.",
  "After each {noun}, the table is rearranged.":
    "Après chaque {noun, select, match {combo} quad {quad} other {set}}, la table est mélangée.",
  "After the first, each {noun} uses exactly {count, plural, one {# card} other {# cards}} of the last.":
    "Après le premier, chaque {noun, select, match {combo} quad {quad} other {set}} reprend exactement {count, plural, one {# carte} other {# cartes}} du précédent.",
  "A missing card need not be on the table.":
    "Une carte manquante n’a pas besoin d’être sur la table.",
  "The last {noun}": "Le {noun, select, match {combo} quad {quad} other {set}} précédent",
  "The next": "Le suivant",
  "One {noun}": "Un {noun, select, match {combo} quad {quad} other {set}}",
  "Another, with the same card": "Un autre, avec la même carte",
  "A {noun}": "Un {noun, select, match {combo} quad {quad} other {set}}",
  "{count} cards on the table, from a deck of {deck}.":
    "{count} cartes sur la table, tirées d’un paquet de {deck}.",
  "the card that a pair needs|needed": "manquante",
  // learn/worked.js
  Example: "Exemple",
  "Hide the example": "Masquer l’exemple",
  // net/http.js
  "The server answered {status}.": "Le serveur a répondu {status}.",
  "The server cannot be reached. Check your connection.":
    "Le serveur est injoignable. Vérifie ta connexion.",
  // net/link.js
  "The connection was lost, so that may not have arrived.":
    "La connexion a été coupée : ce n’est peut-être pas arrivé au serveur.",
  "The connection was lost.": "La connexion a été coupée.",
  "The server is set up wrongly. Tell whoever runs it: {advice}":
    "Le serveur est mal configuré. Préviens la personne qui le gère : {advice}",
  // net/refusals.js
  "That is not a match.": "Ces cartes ne vont pas ensemble.",
  "A match must use {links} of the previous match's cards.":
    "Il faut reprendre {links} des cartes de la chaîne.",
  "There is still something to find on the table.":
    "Il reste quelque chose à trouver sur la table.",
  "{name} was {ms} ms quicker.": "{name} a été plus rapide de {ms} ms.",
  "The table has changed since.": "La table a changé entre-temps.",
  "Those cards have been found already.": "Ces cartes ont déjà été trouvées.",
  "Too many of those cards are in the previous match.": "Trop de ces cartes viennent de la chaîne.",
  "Your time had run out.": "Ton temps était écoulé.",
  "That has been done already.": "C’est déjà fait.",
  "That setting does not fit this variant.": "Ce réglage ne va pas avec cette variante.",
  "This server does not have that game.": "Ce serveur ne propose pas ce jeu.",
  "A name can have at most {most, plural, one {# character} other {# characters}}.":
    "Un nom peut avoir {most, plural, one {# caractère} other {# caractères}} au plus.",
  "That name is blank, or has too many marks on one letter.":
    "Ce nom est vide, ou a trop d’accents sur une même lettre.",
  "That name has a word that is not allowed on this server.":
    "Ce nom contient un mot interdit sur ce serveur.",
  "There is no such room": "Ce salon n’existe pas",
  "This room is full": "Ce salon est complet",
  "Too many people are waiting to join. Try again later.":
    "Trop de monde attend pour entrer. Réessaie plus tard.",
  "This server needs a password.": "Ce serveur demande un mot de passe.",
  "This server does not know that key.": "Ce serveur ne connaît pas cette clé.",
  "Your identity was deleted": "Ton identité a été supprimée",
  "You are banned from this server.": "L’accès à ce serveur t’est interdit.",
  "You were removed from this room": "On t’a fait sortir de ce salon",
  "Your seat has moved": "Ta place a été reprise ailleurs",
  "This room is locked": "Ce salon est verrouillé",
  "The host did not let you in": "L’hôte a refusé ton entrée",
  "The host asks for your real name. It is used only in this room.":
    "L’hôte demande ton vrai nom. Il ne sert que dans ce salon.",
  "{name} needs a newer client for that variant.":
    "{name} a besoin d’une version plus récente du jeu pour cette variante.",
  "Your try at today’s puzzle is still open in another room.":
    "Ton essai au défi du jour est encore ouvert dans un autre salon.",
  "Only the host, {host}, can do that.": "C’est réservé à l’hôte, {host}.",
  "Only the person who made the room can do that.":
    "C’est réservé à la personne qui a créé le salon.",
  "That person is no longer here.": "Cette personne n’est plus là.",
  "That message is too old to report. Report the name instead.":
    "Ce message est trop ancien pour être signalé. Signale plutôt le nom.",
  "There is nobody here to play.": "Il n’y a personne ici pour jouer.",
  "You are watching. Take a seat to play.": "Tu regardes la partie. Prends place pour jouer.",
  "No game is being played.": "Aucune partie n’est en cours.",
  "That must wait until the game is over.": "Il faut attendre la fin de la partie.",
  "The game is paused.": "La partie est en pause.",
  "You sit out until the table changes.": "Tu dois attendre que la table change.",
  "Someone else has called “Set!”": "Quelqu’un d’autre a annoncé « Set ! »",
  "Call “Set!” first.": "Annonce d’abord « Set ! ».",
  "Your last call failed, so you cannot call again yet.":
    "Ta dernière annonce a échoué : tu ne peux pas encore en refaire une.",
  "Settle has no taking back: finish your pick.":
    "À Settle, on ne repose pas les cartes : termine ton choix.",
  "You will have a table in the next round.": "Tu auras une table à la prochaine manche.",
  "You can see the other tables once your own is over.":
    "Tu pourras voir les autres tables quand la tienne aura fini.",
  "The host has turned chat off": "L’hôte a désactivé le tchat",
  "The host has muted you": "L’hôte t’a coupé la parole",
  "Not sent: that has a word that is not allowed on this server.":
    "Message non envoyé : il contient un mot interdit sur ce serveur.",
  "That is not possible just now.": "Ce n’est pas possible pour le moment.",
  "The server did not understand that.": "Le serveur n’a pas compris.",
  "Too many messages. Slow down a little.": "Trop de messages. Ralentis un peu.",
  "This room is very busy. Wait a moment.": "Ce salon est très chargé. Attends un instant.",
  "Too many wrong guesses from your address. Wait a moment.":
    "Trop d’essais ratés depuis ton adresse. Attends un instant.",
  "Too many requests from your address. Wait a moment.":
    "Trop de demandes depuis ton adresse. Attends un instant.",
  "The server cannot save just now, so play is waiting. Nothing that you saw is lost.":
    "Le serveur ne peut pas enregistrer pour le moment, alors le jeu attend. Rien de ce que tu as vu n’est perdu.",
  "This room cannot be opened just now.": "Impossible d’ouvrir ce salon pour le moment.",
  "The server is full just now.": "Le serveur est complet pour le moment.",
  // pages/daily.js
  "Today’s timed try was paused, left or started again, so it has no time. Tomorrow brings another.":
    "Ton essai chronométré du jour a été mis en pause, quitté ou recommencé : il n’a donc pas de temps. Tu en auras un autre demain.",
  "Today’s times": "Les temps du jour",
  "Nobody has finished it yet today.": "Personne ne l’a encore terminé aujourd’hui.",
  "The daily puzzle": "Le défi du jour",
  "{cards, plural, other {# cards}} hide {sets, plural, other {# sets}}. Only your first try is timed, and each wrong claim adds {seconds, plural, other {# seconds}}.":
    "{cards, plural, one {# carte cache} other {# cartes cachent}} {sets, plural, one {# set} other {# sets}}. Seul ton premier essai est chronométré, et chaque erreur ajoute {seconds, plural, one {# seconde} other {# secondes}}.",
  "Your day": "Ta journée",
  "Carry on: the clock is running": "Continuer : le chrono tourne",
  "Play again, untimed": "Rejouer sans chrono",
  "Play today’s puzzle": "Jouer au défi du jour",
  Time: "Temps",
  "{count, plural, one {# day} other {# days}}": "{count, plural, one {# jour} other {# jours}}",
  "Next in": "Prochain dans",
  "{count} min": "{count} min",
  "{count} h": "{count} h",
  // pages/home.js
  "Show another set": "Voir un autre set",
  "Three cards.": "Trois cartes.",
  "Quickest eye wins.": "L’œil le plus vif gagne.",
  "Play Set. No account needed.": "Joue à Set, sans créer de compte.",
  "Play with friends": "Jouer entre amis",
  "Quick match": "Duel rapide",
  "New to it?": "Tu débutes ?",
  "Learn in two minutes": "Apprends en deux minutes",
  "Against the computer": "Contre l’ordinateur",
  "Play the classic game, or Settle, its timed form.":
    "Joue au jeu classique ou à Settle, sa version chronométrée.",
  "Computer level": "Niveau de l’ordinateur",
  "Play classic against the computer": "Jouer en classique contre l’ordinateur",
  "Play Settle against the computer": "Jouer à Settle contre l’ordinateur",
  "Against the clock": "Contre la montre",
  "Just you and the deck, while the points drain away.":
    "Rien que toi et les cartes, pendant que les points s’envolent.",
  "Solo level": "Niveau en solo",
  Play: "Jouer",
  "Play solo": "Jouer en solo",
  "None just now. A host can list theirs here by making it public.":
    "Aucun pour le moment. Un hôte peut afficher le sien ici en le rendant public.",
  "The server cannot be reached.": "Le serveur est injoignable.",
  "Open rooms": "Salons ouverts",
  "{count, plural, one {# player} other {# players}}":
    "{count, plural, one {# joueur} other {# joueurs}}",
  "{count, plural, one {# program} other {# programs}}":
    "{count, plural, one {# programme} other {# programmes}}",
  "room|waiting": "en attente",
  "room|playing": "en jeu",
  "{name}’s room": "Salon de {name}",
  "verb|Watch": "Regarder",
  Join: "Rejoindre",
  "The same six sets for everyone.": "Les six mêmes sets pour tout le monde.",
  "All {count, plural, other {# variants}}": "Les {count} variantes",
  "From easy to fiendish.": "De facile à diabolique.",
  "More ways to play": "D’autres façons de jouer",
  "Race the stopwatch on your own, or choose any variant in a room with friends.":
    "Affronte le chrono en solo, ou choisis n’importe quelle variante dans un salon entre amis.",
  // pages/join.js
  "No room has that code. Check it, or ask the host whether it has changed.":
    "Aucun salon n’a ce code. Vérifie-le, ou demande à l’hôte s’il a changé.",
  "Room code": "Code du salon",
  "Join with a code": "Rejoindre avec un code",
  "Type the room’s code": "Tape le code du salon",
  "It has six letters and digits. Your host can show it to you.":
    "Il a six caractères, lettres ou chiffres. Ton hôte peut te le montrer.",
  "Use this screen as the projector": "Utiliser cet écran comme projecteur",
  "A code has six letters and digits.": "Un code a six caractères, lettres ou chiffres.",
  // pages/learn.js
  "Find three cards that belong together, before anyone else does.":
    "Trouve trois cartes qui vont ensemble, avant tout le monde.",
  "Take the two-minute tutorial": "Suivre le tutoriel (2 min)",
  "Classic rules": "Règles classiques",
  "Settle rules": "Règles de Settle",
  "Keys go by position, so any layout works. Move them under Appearance.":
    "C’est la position des touches qui compte : tous les claviers conviennent. Change-les dans Apparence.",
  "Play {variant}": "Jouer à {variant}",
  // pages/match.js
  "Looking for an opponent…": "Recherche d’un adversaire…",
  Variant: "Variante",
  "{waiting, plural, =1 {Only you are waiting.} other {# people are waiting.}}":
    "{waiting, plural, =1 {Il n’y a que toi en attente.} one {# personne attend.} other {# personnes attendent.}}",
  "The game starts as soon as you have an opponent.":
    "La partie commence dès que tu as un adversaire.",
  "Warm up meanwhile: which card makes a set?":
    "En attendant, échauffe-toi : quelle carte complète le set ?",
  "Or play a computer that matches your pace.":
    "Ou affronte un ordinateur qui s’adapte à ton rythme.",
  "Play the rival": "Affronter le rival",
  "You are waiting somewhere else": "Tu attends déjà ailleurs",
  "You could not join the queue": "Impossible d’entrer dans la file d’attente",
  "Another tab or device has taken your place.": "Un autre onglet ou appareil a pris ta place.",
  "Wait here instead": "Attendre plutôt ici",
  "Try again": "Réessayer",
  // pages/player.js
  "There is no such profile": "Ce profil n’existe pas",
  "The link may be mistyped, or the profile private.":
    "Le lien est peut-être mal écrit, ou le profil privé.",
  "A public profile. It shows only games from public rooms.":
    "Un profil public. Il ne montre que les parties des salons publics.",
  "You against them": "Votre face-à-face",
  "You won": "Tes victoires",
  Tied: "Égalités",
  "You lost": "Tes défaites",
  "Their standing": "Son niveau",
  "{count, plural, one {From the game below.} other {From the games below.}}":
    "{count, plural, one {D’après la partie ci-dessous.} other {D’après les parties ci-dessous.}}",
  "Their games": "Ses parties",
  Games: "Parties",
  "No games in public rooms yet.": "Pas encore de partie dans un salon public.",
  "Reported. Thank you.": "C’est signalé. Merci.",
  "Report this name": "Signaler ce nom",
  "Whoever runs this server will look at it.": "La personne qui gère ce serveur y jettera un œil.",
  "Send report": "Signaler",
  // pages/practice.js
  "kind|Any": "Tous",
  "Find the third card": "Trouve la troisième carte",
  "Quick players picture the missing card, then look for it.":
    "Les joueurs rapides imaginent la carte qui manque, puis la cherchent.",
  "Kind of set": "Type de set",
  "Your slowest": "Ton point faible",
  "Play a few games, and the kind you are slowest to see is marked.":
    "Joue quelques parties, et le type que tu repères le moins vite sera indiqué.",
  "Practice tables": "Tables d’entraînement",
  "A game without penalties, whose tables are dealt to hold one kind of set.":
    "Une partie sans pénalités, où chaque table contient le type de set choisi.",
  // pages/profile.js
  "Your games on this server. Only you see this page.":
    "Tes parties sur ce serveur. Il n’y a que toi qui vois cette page.",
  "No games yet.": "Pas encore de partie.",
  "Play one": "Faire une partie",
  You: "Toi",
  "From your last {count, plural, other {# games}}.":
    "D’après {count, plural, one {ta dernière partie} other {tes # dernières parties}}.",
  "Your progress": "Tes progrès",
  "Your eye": "Ton coup d’œil",
  "Your standing": "Ton niveau",
  "Your games": "Tes parties",
  // pages/replay.js
  "There is no such game": "Cette partie n’existe pas",
  "The link may be mistyped, or the game too old to be kept.":
    "Le lien est peut-être mal écrit, ou la partie trop ancienne pour avoir été gardée.",
  abandoned: "abandonnée",
  "unranked: {reason}": "non classée : {reason}",
  "Replay: {game}": "Revoir : {game}",
  "Race this run": "Défier cette partie",
  Replay: "Revoir",
  Results: "Résultats",
  "Race this deal": "Course sur cette donne",
  "{game}, played in {time}. You get the same tables, and see that run’s progress as you play.":
    "{game}, partie jouée en {time}. Tu as les mêmes tables, et tu vois l’avancée de cette partie pendant que tu joues.",
  "Start the race": "Lancer la course",
  "To beat": "À battre",
  Computer: "Ordinateur",
  Program: "Programme",
  "gone|Left": "A quitté",
  Player: "Joueur",
  Score: "Score",
  "beside points|Score": "Score",
  Sets: "Sets",
  Wrong: "Erreurs",
  "Per set": "Par set",
  "Kinds of set": "Types de sets",
  "Seen by": "Vus par",
  // pages/room.js
  Joining: "Connexion",
  "Taking your seat…": "Tu prends place…",
  "{reason} Trying again.": "{reason} Nouvel essai en cours.",
  "You are not in the room": "Tu n’es pas dans le salon",
  "Reload the page to try again.": "Recharge la page pour réessayer.",
  // pages/scores.js
  Level: "Niveau",
  Period: "Période",
  "All time": "Depuis toujours",
  "This week": "Cette semaine",
  Solo: "Solo",
  "Settle against the clock: each player’s best score.":
    "Settle contre la montre : le meilleur score de chaque joueur.",
  "Settle against one computer player: each player’s best score.":
    "Settle contre un seul ordinateur : le meilleur score de chaque joueur.",
  "Best times": "Meilleurs temps",
  "Classic, alone, to the end of the deck. A wrong claim adds {time}.":
    "Classique, en solo, jusqu’au bout de la pioche. Une erreur ajoute {time}.",
  Ratings: "Cotes",
  "From games between people. Beating a stronger player counts for more.":
    "D’après les parties entre humains. Battre plus fort que soi rapporte davantage.",
  Ladder: "Échelle",
  "The highest computer level that each player has beaten.":
    "Le plus haut niveau de l’ordinateur que chaque joueur a battu.",
  "Play for this list": "Jouer pour ce classement",
  Scores: "Scores",
  "Only games with a shuffled deck, no hints and no pauses count.":
    "Seules comptent les parties avec un paquet mélangé, sans indice ni pause.",
  List: "Classement",
  "Nobody is on this list yet. The top place is yours for the taking.":
    "Personne n’est encore dans ce classement. La première place t’attend.",
  // records/account.js
  "Delete your identity?": "Supprimer ton identité ?",
  "Your scores, ratings and list of games go for good, on every device that uses your key.":
    "Tes scores, tes cotes et la liste de tes parties disparaîtront pour de bon, sur tous les appareils qui utilisent ta clé.",
  "Delete for good": "Supprimer pour de bon",
  "Your identity": "Ton identité",
  "There is no account. This browser holds a secret key, and whoever has the key is you.":
    "Il n’y a pas de compte. Ce navigateur garde une clé secrète, et quiconque a cette clé joue en ton nom.",
  "Change name": "Changer de nom",
  "Show my key": "Voir ma clé",
  "Use a key": "Utiliser une clé",
  "Delete my identity": "Supprimer mon identité",
  "This server does not know this browser’s key. It is kept, in case it does again.":
    "Ce serveur ne connaît pas la clé de ce navigateur. Elle est gardée, au cas où il la retrouverait.",
  "Earlier keys": "Anciennes clés",
  "The server did not know these. If its records come back, “Use a key” takes one.":
    "Le serveur ne les connaissait pas. S’il retrouve ses données, reprends-en une avec « Utiliser une clé ».",
  "Earlier key {number}": "Ancienne clé {number}",
  "See it": "Le voir",
  "Your name on a list leads to your ratings, and your games in public rooms.":
    "Dans un classement, ton nom mène à tes cotes et à tes parties des salons publics.",
  "Public profile": "Profil public",
  "Up to {most, plural, other {# characters}}. Lists and your other devices show it too.":
    "Jusqu’à {most, plural, one {# caractère} other {# caractères}}. Il s’affiche aussi dans les classements et sur tes autres appareils.",
  "Your name": "Ton nom",
  Name: "Nom",
  Save: "Enregistrer",
  "A name has at most {most, plural, other {# characters}}.":
    "Un nom a {most, plural, one {# caractère} other {# caractères}} au plus.",
  "Your key": "Ta clé",
  "Keep it secret. On another device, open this page and choose “Use a key”.":
    "Garde-la secrète. Sur un autre appareil, ouvre cette page et choisis « Utiliser une clé ».",
  "secret|Key": "Clé",
  "For the console client:": "Pour jouer dans un terminal :",
  Command: "Commande",
  "Paste the key from your other device, or from {command}.":
    "Colle la clé de ton autre appareil, ou celle que donne {command}.",
  "It replaces this browser’s key, so copy that first to keep it.":
    "Elle remplace la clé de ce navigateur : copie d’abord celle-ci pour la garder.",
  "Use key": "Utiliser la clé",
  // records/career.js
  Game: "Partie",
  Place: "Place",
  Rating: "Cote",
  "Rated games": "Parties classées",
  "Highest beaten": "Niveau battu",
  Standing: "Niveau",
  unranked: "non classée",
  "the rival": "le rival",
  Watched: "Regardée",
  Abandoned: "Abandonnée",
  "{number} of {total}": "{number} sur {total}",
  // records/data-table.js
  "Show more": "Voir plus",
  // records/debrief.js
  "{level} would be a close match.": "{level} : la partie serait serrée.",
  "Play {level}": "Jouer : {level}",
  "Now: {name}": "Maintenant : {name}",
  "Then: {name}": "Avant : {name}",
  "Same deal": "Même donne",
  "See today’s times": "Voir les temps du jour",
  // records/kinds.js
  "{taken} taken, {missed} missed": "{taken} pris, {missed, plural, one {# raté} other {# ratés}}",
  "How long each kind of set lay on the table, for each one taken.":
    "Le temps que chaque type de set a passé sur la table, par set pris.",
  Practise: "S’entraîner",
  "Slowest on sets where one feature differs.":
    "Point faible : les sets où un seul critère diffère.",
  "Slowest on sets where two features differ.":
    "Point faible : les sets où deux critères diffèrent.",
  "Slowest on sets where three features differ.":
    "Point faible : les sets où trois critères diffèrent.",
  "Slowest on sets where all four differ.":
    "Point faible : les sets où les quatre critères diffèrent.",
  // records/outcome.js
  "the deck was not shuffled": "le paquet n’était pas mélangé",
  "it was practice": "c’était un entraînement",
  "hints were in play": "il y avait des indices",
  "it was paused": "il y a eu une pause",
  "the room is unrated": "le salon n’est pas classé",
  "the deal could have been watched": "la donne a pu être vue à l’avance",
  "it was not played to its end": "la partie n’est pas allée jusqu’au bout",
  "you joined after the start": "tu as rejoint la partie en cours",
  "you left early": "tu as quitté la partie avant la fin",
  "a program played it": "un programme a joué",
  "it was played faster than a person can": "le jeu était trop rapide pour un humain",
  "the players changed on the way": "les joueurs ont changé en route",
  "no list uses these settings with these players":
    "aucun classement n’utilise ces réglages avec ces joueurs",
  "only your first try of the day is timed": "seul ton premier essai du jour est chronométré",
  "On no list: {reasons}.": "Hors classement : {reasons}.",
  "Not counted: {reasons}.": "Ne compte pas : {reasons}.",
  "Listed score: {total}": "Score retenu : {total}",
  "Listed time: {total}": "Temps retenu : {total}",
  "{amount} played": "{amount} de jeu",
  "{amount} scored": "{amount} en jeu",
  "{amount} while away": "{amount} d’absence",
  "{amount} for {count, plural, one {# wrong claim} other {# wrong claims}}":
    "{amount} pour {count, plural, one {# erreur} other {# erreurs}}",
  "{amount} of lag": "{amount} de latence",
  "Number {rank} today.": "Numéro {rank} aujourd’hui.",
  "Number {rank} this week.": "Numéro {rank} cette semaine.",
  "Your first on this list.": "Ton entrée dans ce classement.",
  "Your best is {best}.": "Ton record est de {best}.",
  "Personal best, by {gain, plural, one {# point} other {# points}}":
    "Record personnel battu de {gain, plural, one {# point} other {# points}}",
  "Personal best, by {time}": "Record personnel battu de {time}",
  "Your first rating: {rating}": "Ta première cote : {rating}",
  "Rating: {rating} ({change})": "Cote : {rating} ({change})",
  // records/pacer.js
  Race: "Course",
  Leader: "En tête",
  "You, before": "Toi, avant",
  // records/plot.js
  "{title} went from {first} to {last}, between {least} and {most}.":
    "{title} : de {first} à {last}, en variant entre {least} et {most}.",
  "By game, oldest first. The line averages {count, plural, other {# games}}.":
    "Par partie, de la plus ancienne à la plus récente. La courbe fait la moyenne sur {count, plural, one {# partie} other {# parties}}.",
  "By game, oldest first.": "Par partie, de la plus ancienne à la plus récente.",
  // records/progress.js
  "Time per set": "Temps par set",
  Played: "Total joué",
  "{count, plural, one {# game} other {# games}}":
    "{count, plural, one {# partie} other {# parties}}",
  Wins: "Victoires",
  Accuracy: "Précision",
  "Best pace": "Meilleur rythme",
  "Best in Settle": "Record à Settle",
  // records/rankings.js
  "when|Played": "Date",
  Rank: "Rang",
  // records/share.js
  "Race this deal: copy link": "Copier le lien de la course",
  "{time}, {count, plural, one {# day} other {# days}} running":
    "{time}, {count, plural, one {# jour} other {# jours}} de suite",
  "Tercet daily {day}": "Tercet, défi du jour ({day})",
  "Copy result": "Copier le résultat",
  // records/stepper.js
  Table: "Table",
  "Previous table": "Table précédente",
  "Next table": "Table suivante",
  "Table {number} of {total}": "Table {number} sur {total}",
  "There was no {noun} here.":
    "Il n’y avait pas de {noun, select, match {combo} quad {quad} other {set}} ici.",
  "Nobody took a {noun} in {time}, and {count, plural, other {# went unseen}}.":
    "Personne n’a pris de {noun, select, match {combo} quad {quad} other {set}} en {time}, et {count, plural, one {# est passé inaperçu} other {# sont passés inaperçus}}.",
  Someone: "Quelqu’un",
  "{name} found a {noun} after {time}.":
    "{name} a trouvé un {noun, select, match {combo} quad {quad} other {set}} en {time}.",
  "{count, plural, one {One other went unseen.} other {# others went unseen.}}":
    "{count, plural, one {Un autre est passé inaperçu.} other {# autres sont passés inaperçus.}}",
  "It was the only one.": "C’était le seul.",
  Taken: "Pris",
  "Found later": "Trouvé plus tard",
  Missed: "Raté",
  // room/actions.js
  "Hint: {cards}.": "Indice : {cards}.",
  "There is no {noun} here.":
    "Il n’y a pas de {noun, select, match {combo} quad {quad} other {set}} ici.",
  "Set!": "Set !",
  "verb|Claim": "Valider",
  "Take a seat": "Prendre place",
  "New opponent": "Autre adversaire",
  Resume: "Reprendre",
  "New game": "Nouvelle partie",
  // room/arrivals.js
  "{count, plural, other {# waiting to join}}": "{count} en attente",
  "Waiting to join": "En attente d’entrer",
  "Nobody is waiting.": "Personne n’attend.",
  "Let all in": "Tout accepter",
  "Turn away": "Refuser",
  "Let in": "Accepter",
  // room/attention.js
  "The game is on": "La partie a commencé",
  // room/board.js
  Chain: "Chaîne",
  "Use {count, plural, one {# card} other {# cards}} from here":
    "Utilise {count, plural, one {# carte} other {# cartes}} d’ici",
  "The chain starts here": "La chaîne commence ici",
  "New on the table: {cards}.": "Nouveau sur la table : {cards}.",
  // room/bulletin.js
  "Notice from this server": "Message de ce serveur",
  Close: "Fermer",
  // room/curtain.js
  Paused: "En pause",
  "The cards are hidden and the clocks have stopped.":
    "Les cartes sont cachées et les chronos arrêtés.",
  "Carry on": "Continuer",
  "Waiting for {name} to carry on.": "C’est à {name} de relancer la partie.",
  // room/doorstep.js
  "Keep this page open. The room appears as soon as you are let in.":
    "Garde cette page ouverte. Le salon apparaîtra dès qu’on te laissera entrer.",
  "Waiting for the host to let you in": "Attends que l’hôte te laisse entrer",
  "Reconnecting…": "Reconnexion…",
  // room/feed.js
  "Say something": "Écris un message",
  "This browser blocks storage, so once this tab is closed you will be someone new here.":
    "Ce navigateur bloque le stockage : une fois cet onglet fermé, tu auras une nouvelle identité ici.",
  Messages: "Messages",
  "Messages and the sets that are taken appear here.":
    "Les messages et les sets pris s’affichent ici.",
  Send: "Envoyer",
  "The host has unmuted you": "L’hôte t’a rendu la parole",
  "{name} says: {text}": "{name} dit : {text}",
  "Esc leaves the chat": "Échap pour quitter le tchat",
  "Muted:": "En sourdine :",
  "Options for {name}": "Options pour {name}",
  // room/found.js
  "Found so far": "Déjà trouvés",
  "{count, plural, other {# to find}}": "{count} à trouver",
  // room/hand.js
  "You are watching": "Tu regardes",
  "{name} has called.": "{name} a annoncé « Set ! »",
  // room/head.js
  "Try now": "Réessayer",
  "Room menu": "Menu du salon",
  "sound|Mute": "Couper le son",
  // room/history.js
  "Past games": "Parties passées",
  "No game has ended here yet.": "Aucune partie ne s’est encore terminée ici.",
  Tally: "Bilan",
  Points: "Points",
  "Won by": "Gagnée par",
  // room/invite.js
  "Anyone who opens the link or scans the code gets a seat, even once the game has begun.":
    "Quiconque ouvre le lien ou scanne le code a une place, même si la partie a commencé.",
  "This link works only on this computer.": "Ce lien ne marche que sur cet ordinateur.",
  "QR code of the invitation link": "Code QR du lien d’invitation",
  "Scan to join": "Scanne pour entrer",
  "Invitation link": "Lien d’invitation",
  Enlarge: "Agrandir",
  "The server is in a container, and cannot see its own address. Give it one in {setting}.":
    "Le serveur est dans un conteneur et ne voit pas sa propre adresse. Indique-la dans {setting}.",
  "For one that phones on your network can use, restart the server with {setting}.":
    "Pour un lien qui marche sur les téléphones de ton réseau, relance le serveur avec {setting}.",
  // room/menu.js
  "This room": "Ce salon",
  People: "Participants",
  Leave: "Quitter",
  Invite: "Inviter",
  "Just watch": "Juste regarder",
  // room/narration.js
  "You found a {noun}.": "Tu as trouvé un {noun, select, match {combo} quad {quad} other {set}}.",
  "{name} found a {noun}.":
    "{name} a trouvé un {noun, select, match {combo} quad {quad} other {set}}.",
  "You made a wrong claim.": "Tu as fait une erreur.",
  "{name} made a wrong claim.": "{name} a fait une erreur.",
  "You said “no {noun}”, but there is one.":
    "Tu as dit « pas de {noun, select, match {combo} quad {quad} other {set}} », mais il y en a un.",
  "{name} said “no {noun}”, but there is one.":
    "{name} a dit « pas de {noun, select, match {combo} quad {quad} other {set}} », mais il y en a un.",
  "You took too long to pick.": "Tu as mis trop de temps à choisir.",
  "{name} took too long to pick.": "{name} a mis trop de temps à choisir.",
  "You called, but ran out of time.": "Tu as annoncé « Set ! », mais le temps a manqué.",
  "{name} called, but ran out of time.": "{name} a annoncé « Set ! », mais le temps a manqué.",
  "You said “no {noun}”.":
    "Tu as dit « pas de {noun, select, match {combo} quad {quad} other {set}} ».",
  "{name} said “no {noun}”.":
    "{name} a dit « pas de {noun, select, match {combo} quad {quad} other {set}} ».",
  "You called “Set!”": "Tu as annoncé « Set ! »",
  "{name} called “Set!”": "{name} a annoncé « Set ! »",
  "More cards are on the table.": "Il y a d’autres cartes sur la table.",
  "No {noun} was there, so the last cards were dealt again.":
    "Il n’y avait pas de {noun, select, match {combo} quad {quad} other {set}}, alors les dernières cartes ont été remplacées.",
  "That was all of them. Here is the next table.": "Tout a été trouvé. Voici la table suivante.",
  "The table was rearranged.": "La table a été mélangée.",
  "A hint was taken, so this game is unranked.":
    "Un indice a été pris : cette partie n’est pas classée.",
  "Nothing fits the chain, so it starts afresh.":
    "Rien ne va avec la chaîne, alors elle repart de zéro.",
  "Get ready.": "Prépare-toi.",
  "The game goes on.": "La partie reprend.",
  "The game is on. {task}": "C’est parti. {task}",
  "{task} See it whole: your first pick starts a {time} clock.":
    "{task} Repère-le en entier : ta première carte lance un chrono de {time}.",
  "You joined.": "Te voilà dans le salon.",
  "{name} joined.": "{name} a rejoint le salon.",
  "You left the table.": "Tu as quitté la table.",
  "{name} left the table.": "{name} a quitté la table.",
  "{name} was removed.": "On a fait sortir {name}.",
  "{name} lost the connection.": "{name} a perdu la connexion.",
  "You came back.": "Te voilà de retour.",
  "{name} came back.": "{name} est de retour.",
  "You are now called {name}.": "Tu t’appelles maintenant {name}.",
  "A player is now called {name}.": "Quelqu’un s’appelle maintenant {name}.",
  "You offered a rematch.": "Tu as proposé une revanche.",
  "{name} offered a rematch.": "{name} a proposé une revanche.",
  "The settings changed.": "Les réglages ont changé.",
  "The round was ended.": "La manche a été arrêtée.",
  "The game was abandoned.": "La partie a été abandonnée.",
  "The clock took {count, plural, one {# point} other {# points}}.":
    "Le chrono a retiré {count, plural, one {# point} other {# points}}.",
  "Game over. {outcome}": "Fin de la partie. {outcome}",
  "Finished!": "Terminé !",
  "Nobody wins.": "Personne ne gagne.",
  "It’s a tie! {names} share the win.": "Égalité ! {names} se partagent la victoire.",
  "You win!": "Tu gagnes !",
  "{name} wins!": "{name} gagne !",
  "{name} was quicker.": "{name} a été plus rapide.",
  // room/obstacles.js
  "You are in this room in another tab": "Tu es déjà dans ce salon, dans un autre onglet",
  "This tab can be a second player, or take over your seat.":
    "Cet onglet peut devenir un deuxième joueur, ou reprendre ta place.",
  "Take over the seat": "Reprendre la place",
  "The link may be mistyped, or the room may have been closed.":
    "Le lien est peut-être mal écrit, ou le salon a été fermé.",
  "Make this room": "Créer ce salon",
  "You can watch, and take a seat when one is free.":
    "Tu peux regarder, et prendre une place dès qu’il y en a une de libre.",
  "Ask its host to unlock it, then try again.":
    "Demande à son hôte de le déverrouiller, puis réessaie.",
  "You took it over in another tab or on another device.":
    "Tu l’as reprise dans un autre onglet ou sur un autre appareil.",
  "Play here instead": "Jouer plutôt ici",
  "You can still play in another room.": "Tu peux toujours jouer dans un autre salon.",
  "That name cannot be used here": "Ce nom ne peut pas être utilisé ici",
  "Join under another": "Choisir un autre nom",
  "This server does not know your key": "Ce serveur ne connaît pas ta clé",
  "It may have gone back to an older backup. Your key is still in this browser, and is kept even if you go on as someone new.":
    "Il est peut-être revenu à une ancienne sauvegarde. Ta clé est toujours dans ce navigateur, et elle y reste même si tu prends une nouvelle identité.",
  "Go on as someone new": "Prendre une nouvelle identité",
  "Its name, scores and games are gone from every device.":
    "Son nom, ses scores et ses parties ont disparu de tous les appareils.",
  "Join as someone new": "Entrer avec une autre identité",
  "This page is too old for that room": "Cette page est trop ancienne pour ce salon",
  "It plays a variant that is newer than the page.":
    "On y joue à une variante plus récente que la page.",
  Reload: "Recharger",
  "You could not join": "Impossible d’entrer",
  "Keep it secret.": "Garde-la secrète.",
  "Join as a second player": "Entrer comme deuxième joueur",
  // room/on-demand.js
  "No connection": "Pas de connexion",
  "Part of this page did not load.": "Une partie de cette page ne s’est pas chargée.",
  // room/person.js
  Remove: "Exclure",
  "verb|Report": "Signaler",
  "Mute for me": "En sourdine pour moi",
  "Hides their messages from you. They are not told.":
    "Tu ne vois plus ses messages. Cette personne n’en saura rien.",
  "They cannot chat or change their name here, and are told so.":
    "Cette personne ne peut plus écrire ni changer de nom ici, et elle en est informée.",
  "Mute for everyone": "En sourdine pour tous",
  Done: "Terminé",
  "What do you want to report?": "Que veux-tu signaler ?",
  "The name “{name}”": "Le nom « {name} »",
  "Whoever runs this server will see your name, theirs, and up to 10 lines of this room’s chat. The person you report is not told.":
    "La personne qui gère ce serveur verra ton nom, le nom signalé et jusqu’à 10 lignes du tchat de ce salon. La personne que tu signales n’en saura rien.",
  Cancel: "Annuler",
  // room/rematch.js
  "Your opponent has gone.": "Ton adversaire n’est plus là.",
  "Waiting for {name} to accept.": "C’est à {name} d’accepter.",
  "{name} wants a rematch.": "{name} propose une revanche.",
  "Accept rematch": "Accepter la revanche",
  Rematch: "Revanche",
  // room/result.js
  "Game over · {time}": "Partie terminée · {time}",
  Result: "Résultat",
  "{name} starts the next game.": "C’est {name} qui lance la prochaine partie.",
  "Play again": "Rejouer",
  Settings: "Réglages",
  Standings: "Classement",
  // room/roster.js
  Players: "Joueurs",
  "{count, plural, other {# watching:}}":
    "{count, plural, one {# spectateur} other {# spectateurs}} :",
  "{ms} ms": "{ms} ms",
  "Round trip to the server": "Aller-retour jusqu’au serveur",
  "Stand-in host": "Hôte par intérim",
  Host: "Hôte",
  "Computer ({level, select, beginner {beginner} other {level {level}}})":
    "Ordinateur ({level, select, beginner {débutant} other {niveau {level}}})",
  "Computer · matches you": "Ordinateur · à ta mesure",
  "{pace} a {noun}": "{pace} par {noun, select, match {combo} quad {quad} other {set}}",
  "by the host|Muted": "En sourdine",
  "Muted for you": "En sourdine pour toi",
  "{from} to {to} s": "{from} à {to} s",
  Away: "Hors ligne",
  "Sitting out": "Sur le banc",
  "Change your name": "Changer ton nom",
  "Remove {name}": "Exclure {name}",
  "Level of the computer player": "Niveau de l’ordinateur",
  "Add computer": "Ajouter un ordi",
  // room/session.js
  "The connection has gone silent.": "La connexion ne répond plus.",
  // room/setting-rows.js
  "The card game as it comes: a {noun} scores {points}.":
    "Le jeu de cartes tel quel : un {noun, select, match {combo} quad {quad} other {set}} rapporte {points, plural, one {# point} other {# points}}.",
  "A {noun} scores {points}, a slip costs {cost}, and you have {time} to finish a pick.":
    "Un {noun, select, match {combo} quad {quad} other {set}} rapporte {points, plural, one {# point} other {# points}}, une erreur en coûte {cost}, et tu as {time} pour finir ton choix.",
  "No clocks, and hints are free.": "Pas de chrono, et les indices sont gratuits.",
  "The computer matches your recent games, so that you win about half.":
    "L’ordinateur s’adapte à tes dernières parties, pour que tu gagnes environ une fois sur deux.",
  "The computer takes {pace} a {noun}.":
    "L’ordinateur met {pace} par {noun, select, match {combo} quad {quad} other {set}}.",
  "Playing alone costs {count, plural, one {# point} other {# points}} every {time}.":
    "Jouer en solo coûte {count, plural, one {# point} other {# points}} toutes les {time}.",
  Rules: "Règles",
  Penalty: "Pénalité",
  "Lose a point": "Perdre un point",
  "Sit out": "Sur le banc",
  "penalty|None": "Aucune",
  "time limit|None": "Aucun",
  "countdown|None": "Aucun",
  "lag credit|None": "Non",
  "After a wrong claim you wait until the table changes.":
    "Après une erreur, tu attends que la table change.",
  "What a wrong claim costs.": "Ce que coûte une erreur.",
  "More cards": "Cartes en plus",
  "By vote": "Par vote",
  Automatic: "Automatique",
  "More come whenever there is no {noun}.":
    "Elles arrivent dès qu’il n’y a pas de {noun, select, match {combo} quad {quad} other {set}}.",
  "More come when everyone says “no {noun}”.":
    "Elles arrivent quand tout le monde dit « pas de {noun, select, match {combo} quad {quad} other {set}} ».",
  "Call “Set!” first": "Annoncer « Set ! » d’abord",
  "A call gives you the table for a few seconds.":
    "Une annonce te réserve la table pendant quelques secondes.",
  Hints: "Indices",
  "Each shows one more card. A game with them is unranked.":
    "Chacun montre une carte de plus. Avec eux, la partie n’est pas classée.",
  "First to": "Objectif",
  "Whole deck": "Tout le paquet",
  "A short game: the first to take this many wins.":
    "Partie courte : la première personne à en prendre autant gagne.",
  "Time limit": "Temps limite",
  "A short game: the best score at the bell wins.":
    "Partie courte : le meilleur score à la sonnerie gagne.",
  Off: "Non",
  "Tables are dealt to hold this kind of set. Unranked.":
    "Chaque table contient ce type de set. Partie non classée.",
  Rated: "Parties classées",
  "Games count for the lists and for ratings.":
    "Les parties comptent pour les classements et les cotes.",
  Countdown: "Compte à rebours",
  "So that the host has no head start.": "Pour que l’hôte ne parte pas avec de l’avance.",
  "Lag credit": "Latence compensée",
  "Up to {ms} ms": "Jusqu’à {ms} ms",
  "A slow connection does not lose you a close race.":
    "Une connexion lente ne te fait pas perdre une course serrée.",
  Public: "Public",
  "Listed on the home page for anyone to join.":
    "Affiché sur la page d’accueil : tout le monde peut entrer.",
  Locked: "Verrouillé",
  "Nobody new gets in.": "Plus aucun nouveau venu ne peut entrer.",
  "Approve newcomers": "Valider les entrées",
  "They wait until the host lets them in.": "Les nouveaux attendent que l’hôte les laisse entrer.",
  "Only the maker starts": "Seul le créateur lance",
  "Nobody else starts a game, or stands in as host.":
    "Personne d’autre ne lance de partie ni ne remplace l’hôte.",
  "Allow programs": "Autoriser les programmes",
  "Scripts that say what they are can join.":
    "Les scripts qui se déclarent comme tels peuvent entrer.",
  "Allow chat": "Autoriser le tchat",
  "Everyone here can send messages.": "Tout le monde ici peut envoyer des messages.",
  "Hide scores": "Cacher les scores",
  "Only the room’s maker sees them until the end.":
    "Avant la fin, seule la personne qui a créé le salon les voit.",
  // room/settings.js
  "Stop the game": "Arrêter la partie",
  "End the round": "Terminer la manche",
  "Tables and rounds": "Tables et manches",
  Room: "Salon",
  "You are standing in as host. Only the room’s maker can change these.":
    "Tu remplaces l’hôte. Seule la personne qui a créé le salon peut changer ces réglages.",
  "{name} is the host, and chooses these.": "{name} est l’hôte et choisit ces réglages.",
  "These can be changed between games.": "Ces réglages peuvent être changés entre deux parties.",
  "This room plays a fixed deal. Changing the rules gives it up.":
    "Ce salon joue une donne fixe. Changer les règles, c’est y renoncer.",
  // room/status.js
  "{time} left": "Encore {time}",
  "{found} of {total}": "{found} sur {total}",
  "{count, plural, other {# left}}": "Reste {count}",
  "{points} in {time}": "{points} dans {time}",
  "{count, plural, other {Pick # more!}}":
    "Encore {count, plural, one {# carte} other {# cartes}} !",
  "Pick more, or claim!": "Continue, ou valide !",
  "Your call: {time}": "À toi : {time}",
  "{name} called: {time}": "À {name} : {time}",
  "You are sitting out": "Tu es sur le banc",
  "Call again in {time}": "Annonce possible dans {time}",
  "No {noun}: {names}": "Pas de {noun, select, match {combo} quad {quad} other {set}} : {names}",
  "First to {goal}": "Objectif : {goal}",
  // room/view.js
  "Players and chat": "Joueurs et tchat",
  // room/waiting.js
  "Invite your friends": "Invite tes amis",
  "Invite your class": "Invite ta classe",
  "Invite the players": "Invite les joueurs",
  "Waiting for {name} to start": "C’est à {name} de lancer la partie",
  "Waiting for players": "En attente de joueurs",
  "Ready when you are": "C’est quand tu veux",
  "The last game was abandoned.": "La dernière partie a été abandonnée.",
  "Start round {round}": "Lancer la manche {round}",
  "Start game": "Lancer la partie",
  "Read the rules": "Lire les règles",
  "{count, plural, one {# player} other {# players}} here":
    "{count, plural, one {# joueur} other {# joueurs}} ici",
  "{count, plural, one {# player} other {# players}} at the table":
    "{count, plural, one {# joueur} other {# joueurs}} à la table",
  "Play too": "Jouer aussi",
  "You are in as {name}": "Tu joues sous le nom {name}",
  "Your opponent has gone": "Ton adversaire n’est plus là",
  // room/warnings.js
  "This is your one timed try at today’s puzzle, and you would lose it.":
    "C’est ton seul essai chronométré au défi du jour, et tu le perdrais.",
  "The game is past half-way, so you would finish last in it.":
    "Plus de la moitié de la partie est jouée : tu finirais à la dernière place.",
  "Pause the game?": "Mettre la partie en pause ?",
  "Pause anyway": "Mettre en pause",
  "A paused game does not count for the lists or your rating.":
    "Une partie mise en pause ne compte ni pour les classements ni pour ta cote.",
  "Take a hint?": "Prendre un indice ?",
  "Show the hint": "Voir l’indice",
  "A game with a hint does not count for the lists or your rating.":
    "Une partie avec un indice ne compte ni pour les classements ni pour ta cote.",
  "The game in progress is abandoned, and scores go back to zero.":
    "La partie en cours sera abandonnée, et les scores repartiront de zéro.",
  "Start a new game?": "Lancer une nouvelle partie ?",
  "Abandon and deal": "Abandonner et relancer",
  "The game is abandoned, and everyone goes back to the waiting room.":
    "La partie sera abandonnée, et tout le monde retournera en salle d’attente.",
  "Stop the game?": "Arrêter la partie ?",
  "Stop it": "Arrêter",
  "Every table is scored as it stands.": "Chaque table sera comptée avec ses scores actuels.",
  "End the round?": "Terminer la manche ?",
  "End it": "Terminer",
  "Give up your seat?": "Libérer ta place ?",
  "Leave the game?": "Quitter la partie ?",
  "Leave anyway": "Quitter quand même",
  "They are ahead of you.": "Cette personne est devant toi.",
  "They cannot come back to this room as the same person. Lock it to keep everyone new out.":
    "Cette personne ne pourra pas revenir dans ce salon avec la même identité. Verrouille-le pour bloquer tous les nouveaux venus.",
  "Remove {name}?": "Exclure {name} ?",
  "A game that you do not finish goes on no list.":
    "Une partie que tu ne termines pas n’entre dans aucun classement.",
  // rounds/code.js
  "Change the code?": "Changer le code ?",
  "The old code stops working. Everyone who is here stays.":
    "L’ancien code ne marchera plus. Toutes les personnes déjà là restent.",
  "Change it": "Le changer",
  "Projector view": "Vue projecteur",
  "Get a short code": "Obtenir un code court",
  "Go to {address} and type": "Va sur {address} et tape",
  "Change code": "Changer le code",
  // rounds/controls.js
  "Start afresh?": "Repartir de zéro ?",
  "The standings go back to zero. These rounds stay in the room’s results and its CSV.":
    "Le classement repartira de zéro. Ces manches restent dans les résultats du salon et dans son CSV.",
  "Start afresh": "Repartir de zéro",
  "Wait for me": "Attendre mon signal",
  "What was hard": "Les difficultés",
  // rounds/doorway.js
  "Classes and tournaments": "Classes et tournois",
  "verb|Enter": "Entrer",
  "Host a class": "Animer une classe",
  "Host a tournament": "Organiser un tournoi",
  // rounds/formats.js
  Friends: "Amis",
  "One table, and the quickest eye wins.": "Une seule table, et l’œil le plus vif gagne.",
  Class: "Classe",
  "A table each, so everyone plays. You watch.":
    "Une table par élève, pour que tout le monde joue. Toi, tu regardes.",
  Tournament: "Tournoi",
  "Rounds at tables of four, like with like.": "Des manches à des tables de quatre, par niveau.",
  // rounds/hall.js
  "Watch a table": "Regarder une table",
  "Show everyone": "Voir tout le monde",
  "Scores are hidden until the round is over.":
    "Les scores sont cachés jusqu’à la fin de la manche.",
  // rounds/news.js
  "Round {round} of {rounds} is over": "La manche {round} sur {rounds} est terminée",
  "The round is over": "La manche est terminée",
  "Final standings": "Classement final",
  "decimal|{points} points": "Points : {points}",
  "Ready to begin": "Tout est prêt",
  "You share the win!": "Tu partages la victoire !",
  "You came joint {place} of {total}": "Tu finis {place} ex æquo sur {total}",
  "You came {place} of {total}": "Tu finis {place} sur {total}",
  "You are joint {place} of {total}": "Tu es {place} ex æquo sur {total}",
  "You are {place} of {total}": "Tu es {place} sur {total}",
  "Your table has finished": "Ta table a fini",
  "The round is on": "La manche est en cours",
  "{count, plural, other {# share the win}}":
    "{count, plural, one {# joueur gagne} other {# joueurs se partagent la victoire}}",
  "{count, plural, other {# share the lead}}":
    "{count, plural, one {# joueur est en tête} other {# joueurs sont en tête}}",
  "{name} leads": "{name} est en tête",
  "You play from round {round}": "Tu joues à partir de la manche {round}",
  "The last round has begun": "La dernière manche a commencé",
  "{count, plural, one {# table} other {# tables}} still playing":
    "{count, plural, one {# table joue} other {# tables jouent}} encore",
  "Round {round} begins by itself.": "La manche {round} commencera toute seule.",
  "Start the next round when everyone is ready.":
    "Lance la manche suivante quand tout le monde est prêt.",
  "{name} starts round {round}.": "C’est {name} qui lance la manche {round}.",
  "Next: table {number}": "Ensuite : table {number}",
  "With {names}": "Avec {names}",
  "{place} of {total} at your table": "{place} sur {total} à ta table",
  "{count, plural, one {# wrong claim} other {# wrong claims}}":
    "{count, plural, one {# erreur} other {# erreurs}}",
  "Your game": "Ta partie",
  // rounds/parts.js
  Teams: "Équipes",
  "table|finished": "terminée",
  Podium: "Podium",
  // rounds/people.js
  "Find a name": "Chercher un nom",
  "Team {team}: {count}": "Équipe {team} : {count}",
  Watching: "Regarde",
  "Rename {name}": "Renommer {name}",
  "Team of {name}": "Équipe de {name}",
  "The new name is used only in this room.": "Le nouveau nom ne sert que dans ce salon.",
  Rename: "Renommer",
  // rounds/projector.js
  Projector: "Projecteur",
  "Connecting…": "Connexion…",
  "The room is locked. Unlock it until this screen has joined.":
    "Le salon est verrouillé. Déverrouille-le le temps que cet écran s’y connecte.",
  "The projector cannot show this room": "Le projecteur ne peut pas afficher ce salon",
  "It was removed, or opened in another tab.": "Il a été exclu, ou ouvert dans un autre onglet.",
  "Full screen": "Plein écran",
  // rounds/real-name.js
  "What is your name?": "Comment t’appelles-tu ?",
  // rounds/report.js
  "All the players together, over {count, plural, one {# game} other {# games}}.":
    "Tous les joueurs ensemble, sur {count, plural, one {# partie} other {# parties}}.",
  "Slow to see": "Longs à repérer",
  "Wrong claims": "Erreurs",
  "Deal these next": "Jouer ces sets ensuite",
  "There were none.": "Il n’y en a pas eu.",
  "How many broke the rule in each feature. One claim can break several.":
    "Le nombre d’erreurs sur chaque critère. Une même erreur peut en toucher plusieurs.",
  // rounds/setting-rows.js
  "Everyone races for the same cards.": "Tout le monde se dispute les mêmes cartes.",
  "Everyone has the same deal to themselves.": "Tout le monde a la même donne, chacun de son côté.",
  "Small tables with the same deal, seated like with like.":
    "De petites tables par niveau, avec la même donne.",
  Seating: "Placement",
  "One table": "Une seule table",
  "A table each": "Chacun sa table",
  Groups: "Groupes",
  "Group size": "Taille des groupes",
  "Tables are as even as can be, and nobody sits alone.":
    "Les tables sont aussi égales que possible, et personne ne reste seul.",
  Rounds: "Manches",
  "Each is worth up to 1 point: the share of your rivals that you beat.":
    "Chacune vaut jusqu’à 1 point : la part de tes adversaires que tu bats.",
  Break: "Entracte",
  "Until started": "Jusqu’au signal",
  "Then the next round begins by itself.": "Ensuite, la manche suivante commence toute seule.",
  "The host starts each round.": "L’hôte lance chaque manche.",
  "teams|None": "Aucune",
  "Players are shared out evenly. A team has its members’ mean.":
    "Les joueurs sont répartis à parts égales. Une équipe a la moyenne de ses membres.",
  "Short code": "Code court",
  "Six characters to type in place of the link.": "Six caractères à taper à la place du lien.",
  "Ask for real names": "Demander les vrais noms",
  "Newcomers give a name that is used only in this room.":
    "Les nouveaux donnent un nom qui ne sert que dans ce salon.",
  // rounds/setup.js
  "Who is playing?": "Qui joue ?",
  // rounds/slides.js
  "Next: round {round}": "Ensuite : manche {round}",
  "Go to {address}": "Va sur {address}",
  "QR code of the way in": "Code QR pour entrer",
  "This address works only on this computer. The host’s page says why.":
    "Cette adresse ne marche que sur cet ordinateur. La page de l’hôte explique pourquoi.",
  "{number} of {total} finished": "{number} sur {total} {number, plural, one {a} other {ont}} fini",
  "Tables ({number} of {total})": "Tables ({number} sur {total})",
  Tables: "Tables",
  // rounds/words.js
  "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}":
    "{place, selectordinal, one {#er} other {#e}}",
  "Table {number}": "Table {number}",
  "Team {team}": "Équipe {team}",
  "{count, plural, one {# set} other {# sets}}": "{count, plural, one {# set} other {# sets}}",
  "{count, plural, one {# quad} other {# quads}}": "{count, plural, one {# quad} other {# quads}}",
  "{count, plural, one {# match} other {# matches}}":
    "{count, plural, one {# combo} other {# combos}}",
  "Round {round} of {rounds}": "Manche {round} sur {rounds}",
  "The round": "La manche",
  "a table each": "chacun sa table",
  "tables of {size}": "tables de {size}",
  "one table": "une seule table",
  "{count, plural, one {# team} other {# teams}}":
    "{count, plural, one {# équipe} other {# équipes}}",
  rated: "classé",
  unrated: "non classé",
  "{count, plural, one {# round} other {# rounds}} of {limit}":
    "{count, plural, one {# manche} other {# manches}} de {limit}",
  "{count, plural, one {# round} other {# rounds}}":
    "{count, plural, one {# manche} other {# manches}}",
  "people|{count, plural, other {# more}}": "{count, plural, one {# autre} other {# autres}}",
  // routes.js
  "There is no such page": "Cette page n’existe pas",
  "Check the link, or start from the home page.":
    "Vérifie le lien, ou repars de la page d’accueil.",
  "This page did not load": "Cette page ne s’est pas chargée",
  // ui/appearance.js
  "As my device": "Comme mon appareil",
  "theme|Light": "Clair",
  "theme|Dark": "Sombre",
  "As the rules": "Selon les règles",
  "palette|Standard": "Standard",
  "Red–green safe": "Daltonisme rouge-vert",
  "Blue–yellow safe": "Daltonisme bleu-jaune",
  "My own": "Mes couleurs",
  "As fits the screen": "Selon l’écran",
  Upright: "À l’endroit",
  Sideways: "Pivotée",
  Appearance: "Apparence",
  Theme: "Thème",
  "Card face": "Style des cartes",
  "Only you see the change.": "Le changement n’est visible que pour toi.",
  Palette: "Palette",
  "For colour-blind eyes, or to your taste.": "Pour les daltoniens, ou selon tes goûts.",
  "Mark colours": "Marquer les couleurs",
  "Each card shows its colour’s initial.": "Chaque carte affiche l’initiale de sa couleur.",
  Sounds: "Sons",
  "For fast play": "Pour jouer vite",
  Orientation: "Orientation",
  "Three rows, or three columns.": "Trois lignes, ou trois colonnes.",
  "A game shows nothing but its cards.": "Pendant une partie, on ne voit que les cartes.",
  "Key labels": "Afficher les touches",
  "Each card shows the key that picks it.": "Chaque carte affiche la touche qui la choisit.",
  "Choose your keys": "Choisir tes touches",
  // ui/copy.js
  Copied: "Copié",
  "Could not copy": "Copie impossible",
  Copy: "Copier",
  // ui/format.js
  "{seconds} s": "{seconds} s",
  // ui/gate.js
  "Type the password that you were given. This browser will remember it.":
    "Tape le mot de passe qu’on t’a donné. Ce navigateur le retiendra.",
  "The password seems to have changed. Type the new one, and carry on as you were.":
    "Le mot de passe semble avoir changé. Tape le nouveau, et reprends là où tu en étais.",
  "That invitation no longer works. Ask for a new one, or type the password.":
    "Cette invitation ne marche plus. Demandes-en une nouvelle, ou tape le mot de passe.",
  "This server is private": "Ce serveur est privé",
  Password: "Mot de passe",
  "Come in": "Entrer",
  "That is not the password. Check its capital letters, and try again.":
    "Ce n’est pas le bon mot de passe. Vérifie les majuscules et réessaie.",
  "Show the password": "Afficher le mot de passe",
  "Too many wrong passwords have come from your network. Try again in {time}.":
    "Trop de mots de passe erronés sont venus de ton réseau. Réessaie dans {time}.",
  // ui/shell.js
  "link|Daily": "Défi",
  "link|Learn": "Règles",
  "link|Practice": "Exercices",
  "link|You": "Toi",
  "Tercet home": "Accueil de Tercet",
  Site: "Site",
  "Home page": "Page d’accueil",
};
