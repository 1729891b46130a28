// Brazilian Portuguese, model-translated.
// A `form` is a gender (m, f) and then a number (s, p). Every `noun` is masculine. The plural rule
// counts 0 as "one", which nobody says, so a count that can be 0 has a branch for it.

/** @type {Record<string, string>} */
export default {
  // cards/colour-editor.js
  "The first colour": "A primeira cor",
  "The second colour": "A segunda cor",
  "The third colour": "A terceira cor",
  "The fourth colour": "A quarta cor",
  "Only the quad variants use the fourth.": "Só as variantes de quarteto usam a quarta.",
  "The {one, select, 1 {first} 2 {second} other {third}} and {another, select, 2 {second} 3 {third} other {fourth}} colours are hard to tell apart.":
    "É difícil distinguir a {one, select, 1 {primeira} 2 {segunda} other {terceira}} cor da {another, select, 2 {segunda} 3 {terceira} other {quarta}}.",
  "That {colour} is hard to see on a card.": "É difícil ver esse {colour} em uma carta.",
  // cards/explain.js
  "Not a set: {first}; {second}.": "Não é set: {first}; {second}.",
  "Not a set: {reason}.": "Não é set: {reason}.",
  "Not a quad: {reason}.": "Não é quarteto: {reason}.",
  "clauses|{first}, {second}": "{first}, {second}",
  "{cards} {count, plural, one {has} other {have}} {shapes, select, 1 {one} 2 {two} 3 {three} other {four}}{first, select, true { {shapes, plural, one {shape} other {shapes}}} other {}}":
    "{cards} {count, plural, one {tem} other {têm}} {shapes, select, 1 {um} 2 {dois} 3 {três} other {quatro}}{first, select, true { {shapes, plural, one {símbolo} other {símbolos}}} other {}}",
  "{cards} {count, plural, one {is {thing, select, oval {an} other {a}} {shape}} other {are {shapes}}}":
    "{cards} {count, plural, one {é {shape}} other {são {shapes}}}",
  "{cards} {count, plural, one {has} other {have}} a {border} {first, select, true {border} other {one}}":
    "{cards} {count, plural, one {tem} other {têm}} borda {border}",
  "{cards} {count, plural, one {is} other {are}} {adjective}":
    "{cards} {count, plural, one {é} other {são}} {adjective}",
  "shapes on each card|all {number}":
    "todas com {number} {count, plural, one {símbolo} other {símbolos}}",
  "all {shapes}": "todas com {shapes}",
  "borders|all {border}": "todas com borda {border}",
  "all {adjective}": "todas {adjective}",
  "{features} {count, plural, one {fails} other {fail}} too.":
    "{features} também não {count, plural, one {bate} other {batem}}.",
  "{count, plural, one {# shape} other {# shapes}}":
    "{count, plural, one {# símbolo} other {# símbolos}}",
  "No match: the first two and the last two need cards of different {features}.":
    "Não é combo: as duas primeiras e as duas últimas pedem cartas diferentes em {features}.",
  "No match in {feature}: to be a set, the first two need {one} and the last two need {another}.":
    "Não combina em {feature}: para formar um set, as duas primeiras pedem {one} e as duas últimas pedem {another}.",
  "No match: two by two, these need cards that fail in {features}.":
    "Não é combo: de duas em duas, elas pedem cartas que não batem em {features}.",
  "No match in {feature}: two by two, these need {values}.":
    "Não combina em {feature}: de duas em duas, elas pedem {values}.",
  "No match: {colours} {count, plural, one {appears} other {appear}} an odd number of times.":
    "Não é combo: {colours} {count, plural, one {aparece} other {aparecem}} um número ímpar de vezes.",
  // cards/focus.js
  "Leave focus mode": "Sair do modo foco",
  // cards/key-editor.js
  "The {key} key cannot be used for this.": "A tecla {key} não pode ser usada para isso.",
  Cards: "Cartas",
  "Card {number}": "Carta {number}",
  "The chain": "A corrente",
  "Chain card {number}": "Carta {number} da corrente",
  "Your keys": "Suas teclas",
  "Choose a key, and press the one that you want there. Keep typing to set the next.":
    "Escolha uma tecla e aperte a que você quer no lugar dela. Continue digitando para definir a próxima.",
  "These are for the upright table. The other has keys of its own.":
    "Estas são da mesa em pé. A outra tem suas próprias teclas.",
  "These are for the sideways table. The other has keys of its own.":
    "Estas são da mesa de lado. A outra tem suas próprias teclas.",
  "Use the usual keys": "Usar as teclas padrão",
  // cards/keyboard.js
  "key|Space": "Espaço",
  // cards/look.js
  "card|{number} {colour} {shading} {shape}": "{number} {shape} {colour} {shading}",
  "card|{shapes}, {border} border": "{shapes}, borda {border}",
  "card|{colours} {count, plural, one {dot} other {dots}}":
    "{count, plural, one {bolinha} other {bolinhas}} {colours}",
  // cards/slot.js
  Hinted: "Carta da dica",
  "a place with no card|blank": "espaço vazio",
  // cards/table.js
  "the cards in play|Table": "Mesa",
  // cards/words.js
  "colour|red": "{form, select, fs {vermelha} fp {vermelhas} mp {vermelhos} other {vermelho}}",
  "colour|orange": "laranja",
  "colour|yellow": "{form, select, fs {amarela} fp {amarelas} mp {amarelos} other {amarelo}}",
  "colour|green": "{form, select, fp {verdes} mp {verdes} other {verde}}",
  "colour|teal": "turquesa",
  "colour|blue": "{form, select, fp {azuis} mp {azuis} other {azul}}",
  "colour|purple": "{form, select, fs {roxa} fp {roxas} mp {roxos} other {roxo}}",
  "colour|violet": "violeta",
  "colour|pink": "rosa",
  "colour|brown": "{form, select, fp {marrons} mp {marrons} other {marrom}}",
  "colour|grey": "cinza",
  "colour|black": "{form, select, fs {preta} fp {pretas} mp {pretos} other {preto}}",
  "colour|white": "{form, select, fs {branca} fp {brancas} mp {brancos} other {branco}}",
  "shading|solid": "{form, select, fs {cheia} fp {cheias} mp {cheios} other {cheio}}",
  "shading|striped": "{form, select, fs {listrada} fp {listradas} mp {listrados} other {listrado}}",
  "shading|open": "{form, select, fs {vazia} fp {vazias} mp {vazios} other {vazio}}",
  "shading|dotted":
    "{form, select, fs {pontilhada} fp {pontilhadas} mp {pontilhados} other {pontilhado}}",
  "shading|hashed": "{form, select, fs {riscada} fp {riscadas} mp {riscados} other {riscado}}",
  "shading|hollow": "{form, select, fs {vazia} fp {vazias} mp {vazios} other {vazio}}",
  "shading|half": "pela metade",
  "{count, plural, one {oval} other {ovals}}": "{count, plural, one {oval} other {ovais}}",
  "{count, plural, one {squiggle} other {squiggles}}": "{count, plural, one {onda} other {ondas}}",
  "{count, plural, one {diamond} other {diamonds}}":
    "{count, plural, one {losango} other {losangos}}",
  "{count, plural, one {heart} other {hearts}}": "{count, plural, one {coração} other {corações}}",
  "{count, plural, one {circle} other {circles}}":
    "{count, plural, one {círculo} other {círculos}}",
  "{count, plural, one {square} other {squares}}":
    "{count, plural, one {quadrado} other {quadrados}}",
  "{count, plural, one {triangle} other {triangles}}":
    "{count, plural, one {triângulo} other {triângulos}}",
  "{count, plural, one {star} other {stars}}": "{count, plural, one {estrela} other {estrelas}}",
  "border|plain": "simples",
  "border|dotted": "pontilhada",
  "border|double": "dupla",
  "feature|Number": "Número",
  "feature|number": "número",
  "feature|Colour": "Cor",
  "feature|colour": "cor",
  "feature|Shape": "Forma",
  "feature|shape": "forma",
  "feature|Shading": "Textura",
  "feature|shading": "textura",
  "feature|Border": "Borda",
  "feature|border": "borda",
  "form|{thing}":
    "{thing, select, card {f} dot {f} squiggle {f} star {f} other {m}}{count, plural, one {s} other {p}}",
  "number|{count, select, 1 {one} 2 {two} 3 {three} other {four}}":
    "{count, select, 1 {{form, select, fs {uma} other {um}}} 2 {{form, select, fp {duas} other {dois}}} 3 {três} other {quatro}}",
  "initial|{colour, select, red {r} orange {o} yellow {y} green {g} teal {t} blue {b} purple {p} violet {v} pink {p} brown {b} grey {g} black {b} other {w}}":
    "{colour, select, red {vm} orange {l} yellow {am} green {vd} teal {t} blue {az} purple {rx} violet {vi} pink {rs} brown {m} grey {c} black {p} other {b}}",
  "series|{first}, {second}": "{first}, {second}",
  // games/catalogue.js
  "Daily puzzle": "Desafio do dia",
  Practice: "Treino",
  Tutorial: "Tutorial",
  "Race: {game}": "Corrida: {game}",
  Classic: "Clássico",
  Settle: "Settle",
  "Level {level}": "Nível {level}",
  Beginner: "Iniciante",
  Rival: "Rival",
  "Rival: matches you": "Rival: no seu ritmo",
  "features|All {differs, select, 3 {three} 4 {four} other {five}} differ":
    "Todas as {differs, select, 3 {três} 4 {quatro} other {cinco}} mudam",
  "{differs, select, 1 {One feature differs} 2 {Two features differ} 3 {Three features differ} other {Four features differ}}":
    "{differs, select, 1 {Uma característica muda} 2 {Duas características mudam} 3 {Três características mudam} other {Quatro características mudam}}",
  // games/chooser.js
  "Choose a variant": "Escolha uma variante",
  // games/variants.js
  Easy: "Fácil",
  Medium: "Médio",
  Hard: "Difícil",
  Fiendish: "Dificílimo",
  "variant|Standard": "Padrão",
  "The game as it comes.": "O jogo como ele é.",
  "variant|Junior": "Júnior",
  "Only the solid cards, so one feature less.": "Só cartas cheias: uma característica a menos.",
  "variant|Puzzle": "Enigma",
  "One table: find every set that it hides.": "Uma só mesa: ache todos os sets escondidos.",
  "variant|Hunt": "Caçada",
  "Find every set, table after table.": "Ache todos os sets, mesa após mesa.",
  "variant|Shuffle": "Mistura",
  "The table is rearranged after each set.": "As cartas mudam de lugar após cada set.",
  "variant|Chain": "Corrente",
  "Each set uses one card of the last.": "Cada set usa uma carta do anterior.",
  "variant|Mega": "Mega",
  "A fifth feature to check: the border.": "Uma quinta característica: a borda.",
  "variant|Ultra": "Ultra",
  "Two pairs that need the same card.": "Dois pares que pedem a mesma carta.",
  "variant|Ultra 9": "Ultra 9",
  "Ultra, on a smaller table.": "Ultra, em uma mesa menor.",
  "variant|Ultra chain": "Corrente Ultra",
  "Ultra, with two cards of the last match.": "Ultra, com duas cartas do combo anterior.",
  "variant|Ultra hunt": "Caçada Ultra",
  "Find every Ultra match on each table.": "Ache todos os combos Ultra de cada mesa.",
  "variant|Ghost": "Fantasma",
  "Three pairs whose missing cards are a set.": "Três pares: as cartas que faltam são um set.",
  "variant|Quad junior": "Quarteto júnior",
  "Quads, with only the solid cards.": "Quartetos, só com as cartas cheias.",
  "variant|Quad": "Quarteto",
  "Four cards: alike, different or two pairs.": "Quatro cartas: iguais, diferentes ou dois pares.",
  "variant|Quad chain": "Corrente de quartetos",
  "Each quad uses two cards of the last.": "Cada quarteto usa duas cartas do anterior.",
  "variant|Quad hunt": "Caça aos quartetos",
  "Find every quad, table after table.": "Ache todos os quartetos, mesa após mesa.",
  "variant|Dots": "Bolinhas",
  "Any cards in which every dot pairs up.": "Cartas em que toda bolinha tem seu par.",
  "variants|Sets": "Sets",
  "Find a set!": "Ache um set!",
  "variants|Pairs": "Pares",
  "Find two pairs that need the same card!": "Ache dois pares que pedem a mesma carta!",
  "Find three pairs whose missing cards are a set!":
    "Ache três pares que pedem as cartas de um set!",
  "variants|Quads": "Quartetos",
  "Find a quad!": "Ache um quarteto!",
  "variants|Dots": "Bolinhas",
  "Find cards in which every dot pairs up!": "Ache cartas em que toda bolinha tem seu par!",
  "This page is too old for {variant}. Reload it.":
    "Esta página é antiga demais para {variant}. Recarregue-a.",
  // language/chooser.js
  Language: "Idioma",
  "All but English are model-translated. To correct one, edit its file in {folder} in Tercet’s source, or tell whoever runs this server.":
    "Fora o inglês, todos foram traduzidos por um modelo de IA. Para corrigir um, edite o arquivo dele em {folder}, no código-fonte do Tercet, ou avise quem cuida deste servidor.",
  // language/names.js
  "made-up names|Bold, Breezy, Bright, Calm, Clever, Dapper, Eager, Gentle, Jolly, Keen, Lucky, Merry, Nimble, Plucky, Snappy, Sunny, Swift, Witty":
    "{gender, select, feminine {Ágil, Amiga, Animada, Atenta, Audaz, Calma, Corajosa, Criativa, Curiosa, Elegante, Esperta, Feliz, Genial, Gentil, Sábia, Sortuda, Valente, Veloz} other {Ágil, Amigo, Animado, Atento, Audaz, Calmo, Corajoso, Criativo, Curioso, Elegante, Esperto, Feliz, Genial, Gentil, Sábio, Sortudo, Valente, Veloz}}",
  "made-up names|Badger, Bison, Crane, Dolphin, Falcon, Finch, Fox, Gecko, Hare, Heron, Koala, Lynx, Marten, Otter, Owl, Panda, Puffin, Robin, Seal, Wren":
    "{gender, select, feminine {Abelha, Águia, Andorinha, Arara, Borboleta, Capivara, Coruja, Cutia, Foca, Gaivota, Garça, Iguana, Joaninha, Lebre, Lhama, Lontra, Onça, Pantera, Raposa, Tartaruga} other {Beija-flor, Bem-te-vi, Canário, Castor, Coala, Coelho, Esquilo, Falcão, Golfinho, Jabuti, Jacaré, Leão, Lince, Panda, Pinguim, Quati, Sabiá, Tamanduá, Tatu, Tigre}}",
  "made-up name|{mood} {animal}": "{animal} {mood}",
  // learn/breakdown.js
  "Not a set": "Não é set",
  "A set": "É set",
  "all different": "todas diferentes",
  // learn/drill.js
  "correct|Right.": "Certo.",
  "What completes {card} and {another}?": "Que carta forma um set com {card} e {another}?",
  "answers|Streak": "Sequência",
  "days|Streak": "Sequência",
  "streak|Best": "Recorde",
  Average: "Média",
  // learn/exercise.js
  Choices: "Opções",
  // learn/help.js
  "How to play": "Como jogar",
  "The cards": "As cartas",
  "What a set is": "O que é um set",
  "{rules} rules": "Regras do {rules}",
  Keys: "Teclas",
  // learn/key-guide.js
  "Call “Set!”": "Gritar “Set!”",
  "No {noun}": "Sem {noun, select, set {set} quad {quarteto} other {combo}}",
  Hint: "Dica",
  Pause: "Pausar",
  "Restart a solo game": "Reiniciar uma partida solo",
  "Focus mode": "Modo foco",
  "Pick a card": "Escolher uma carta",
  "Pick from the chain": "Escolher da corrente",
  Claim: "Confirmar",
  "key|Enter": "Enter",
  "Unpick one, or all": "Desmarcar uma, ou todas",
  "key|Backspace": "Backspace",
  "key|Esc": "Esc",
  "Start a game": "Começar uma partida",
  Chat: "Chat",
  Help: "Ajuda",
  // learn/rules.js
  "Every card has {features, select, 3 {three} 4 {four} other {five}} features, and each feature comes {ways, select, 3 {three} other {four}} ways.":
    "Cada carta tem {features, select, 3 {três} 4 {quatro} other {cinco}} características, e cada característica aparece de {ways, select, 3 {três} other {quatro}} jeitos.",
  "Three cards are a set when each feature is {same} or {different}. If you can ever say “two are, and one is not”, they are not a set.":
    "Três cartas formam um set quando cada característica é {same} ou {different}. Se der para dizer “duas são, e uma não é”, não é set.",
  "each feature is|all the same": "igual em todas",
  "each feature is|all different": "diferente em todas",
  "After a wrong claim you sit out until the table changes.":
    "Se errar, você fica de fora até a mesa mudar.",
  "A wrong claim costs {cost, plural, =0 {nothing} other {#}}.":
    "Um erro {cost, plural, =0 {não custa nada} one {custa # ponto} other {custa # pontos}}.",
  "Everyone looks at once. Pick the cards of a {noun} to claim them: it scores {points}.":
    "Todos procuram ao mesmo tempo. Escolha as cartas de um {noun, select, set {set} quad {quarteto} other {combo}} para pegá-lo: ele vale {points, plural, one {# ponto} other {# pontos}}.",
  "Losing a race costs nothing.": "Se alguém for mais rápido, você não perde nada.",
  "Call “Set!” first. The table is then yours for {time}.":
    "Grite “Set!” primeiro. Aí a mesa é sua por {time}.",
  "Your first pick starts a {time} clock{kept, select, true { and cannot be taken back} other {}}. Running out costs {cost}, so find the whole {noun} first.":
    "A primeira carta escolhida dispara um relógio de {time}{kept, select, true { e não pode ser desmarcada} other {}}. Estourar o tempo custa {cost, plural, one {# ponto} other {# pontos}}, então ache o {noun, select, set {set} quad {quarteto} other {combo}} inteiro antes.",
  "Stuck? Say “no {noun}”. More cards come when everyone agrees, or shortly if you are right.":
    "Travou? Diga “sem {noun, select, set {set} quad {quarteto} other {combo}}”. Vêm mais cartas quando todos concordam, ou logo depois, se você tiver razão.",
  "A correct “no {noun}” deals more cards at once. A wrong one costs {cost}.":
    "Um “sem {noun, select, set {set} quad {quarteto} other {combo}}” certo traz mais cartas na hora. Um errado custa {cost, plural, =0 {# pontos} one {# ponto} other {# pontos}}.",
  "More cards come by themselves whenever there is no {noun}.":
    "Mais cartas vêm sozinhas sempre que não há nenhum {noun, select, set {set} quad {quarteto} other {combo}}.",
  "Playing alone, you lose {points, plural, one {# point} other {# points}} every {time}.":
    "No jogo solo, você perde {points, plural, one {# ponto} other {# pontos}} a cada {time}.",
  "Each hint shows one more card of a {noun}.":
    "Cada dica mostra mais uma carta de um {noun, select, set {set} quad {quarteto} other {combo}}.",
  "Hints are free, and show a whole {noun}. Shift-click a card, or press Hint.":
    "As dicas são grátis e mostram um {noun, select, set {set} quad {quarteto} other {combo}} inteiro. Clique em uma carta segurando Shift, ou aperte Dica.",
  "the game ends when|all are found": "todos forem achados",
  "the game ends when|the deck is empty and no {noun} is left":
    "o baralho acabar e não sobrar nenhum {noun, select, set {set} quad {quarteto} other {combo}}",
  "{otherwise, select, true {Otherwise the} other {The}} game ends when {condition}{timed, select, true {, or after {time}} other {}}. The highest score wins.":
    "{otherwise, select, true {Senão, a} other {A}} partida termina quando {condition}{timed, select, true {, ou depois de {time}} other {}}. Vence quem tiver mais pontos.",
  "The first to take {count} wins.": "Vence quem pegar {count} primeiro.",
  // learn/tutorial.js
  "That game’s cards may have other colours and shapes. The rule is the same.":
    "As cartas dessa partida podem ter outras cores e formas. A regra é a mesma.",
  "Meet the cards": "Conheça as cartas",
  "A card has a number, a colour, a shape and a shading. Pick {card}.":
    "Uma carta tem número, cor, forma e textura. Escolha a que tem {card}.",
  "Same, or all different": "Tudo igual ou tudo diferente",
  "In a set of three, each feature is all the same or all different. These two differ only in number. Finish the set.":
    "Nas três cartas de um set, cada característica é igual em todas ou diferente em todas. Estas duas só mudam no número. Complete o set.",
  "Never two and one": "Nunca duas e uma",
  "These differ in colour and shading, so the third can be neither {colour} nor {another}, and needs the shading that is missing.":
    "Estas mudam na cor e na textura, então a terceira não pode ser {colour} nem {another}, e precisa ter a textura que falta.",
  "Everything can differ": "Tudo pode ser diferente",
  "Any two cards have exactly one third. Work it out one feature at a time.":
    "Para quaisquer duas cartas, só existe uma terceira. Descubra qual é, uma característica de cada vez.",
  "Find a set yourself": "Agora ache um set",
  "Pick three cards. A tip: start with those that have a lot in common.":
    "Escolha três cartas. Uma dica: comece pelas mais parecidas.",
  "One more": "Mais um",
  "Take any two, picture their third, and see whether it is here.":
    "Escolha duas, imagine a terceira e veja se ela está aqui.",
  Progress: "Progresso",
  "Play a game, with hints": "Jogar uma partida com dicas",
  Next: "Próximo",
  "Step {step} of {steps}": "Passo {step} de {steps}",
  "Skip to a game": "Pular e jogar",
  "Yes, that is a set.": "Isso! É um set.",
  "Yes: that is {card}.": "Isso! Essa tem {card}.",
  "Not quite: that is {card}.": "Ainda não: essa tem {card}.",
  // learn/variant-guide.js
  "Pick four cards: two pairs that both need the same missing card to be a set.":
    "Escolha quatro cartas: dois pares que pedem a mesma carta para formar um set.",
  "Pick six cards: three pairs, whose three missing cards would be a set.":
    "Escolha seis cartas: três pares, de modo que as três cartas que faltam a eles formem um set.",
  "Pick four cards in which each feature is all the same, all different or two pairs.":
    "Escolha quatro cartas em que cada característica seja igual em todas, diferente em todas ou forme dois pares.",
  "Pick {least} to {most} cards in which each colour appears an even number of times, then claim them.":
    "Escolha de {least} a {most} cartas em que cada cor apareça um número par de vezes e depois confirme.",
  "Every card is {solid}, so there is one feature less to check.":
    "Toda carta é {solid}, então há uma característica a menos para conferir.",
  "The border is a fifth feature: all the same, or all different.":
    "A borda é a quinta característica: igual em todas ou diferente em todas.",
  "The cards stay, and one may be in several.":
    "As cartas ficam na mesa, e a mesma pode servir várias vezes.",
  "Find all {count} {noun, select, match {matches} other {{noun}s}}.":
    "Ache todos os {count} {noun, select, set {set} quad {quarteto} other {combo}}s.",
  "Find every {noun} to get a new table.":
    "Ache todos os {noun, select, set {set} quad {quarteto} other {combo}}s para ganhar uma mesa nova.",
  "After each {noun}, the table is rearranged.":
    "Após cada {noun, select, set {set} quad {quarteto} other {combo}}, as cartas mudam de lugar.",
  "After the first, each {noun} uses exactly {count, plural, one {# card} other {# cards}} of the last.":
    "Depois do primeiro, cada {noun, select, set {set} quad {quarteto} other {combo}} usa exatamente {count, plural, one {# carta} other {# cartas}} do anterior.",
  "A missing card need not be on the table.": "A carta que falta não precisa estar na mesa.",
  "The last {noun}": "O {noun, select, set {set} quad {quarteto} other {combo}} anterior",
  "The next": "O próximo",
  "One {noun}": "Um {noun, select, set {set} quad {quarteto} other {combo}}",
  "Another, with the same card": "Outro, com a mesma carta",
  "A {noun}": "Um {noun, select, set {set} quad {quarteto} other {combo}}",
  "{count} cards on the table, from a deck of {deck}.":
    "{count} cartas na mesa, de um baralho de {deck}.",
  "the card that a pair needs|needed": "carta que falta",
  // learn/worked.js
  Example: "Exemplo",
  "Hide the example": "Ocultar o exemplo",
  // net/http.js
  "The server answered {status}.": "O servidor respondeu {status}.",
  "The server cannot be reached. Check your connection.":
    "Não foi possível acessar o servidor. Confira sua conexão.",
  // net/link.js
  "The connection was lost, so that may not have arrived.":
    "A conexão caiu, então talvez isso não tenha chegado.",
  "The connection was lost.": "A conexão caiu.",
  "The server is set up wrongly. Tell whoever runs it: {advice}":
    "O servidor está mal configurado. Avise quem cuida dele: {advice}",
  // net/refusals.js
  "That is not a match.": "Essas cartas não combinam.",
  "A match must use {links} of the previous match's cards.":
    "É preciso usar {links, plural, one {# carta} other {# cartas}} da jogada anterior.",
  "There is still something to find on the table.": "Ainda há o que achar na mesa.",
  "{name} was {ms} ms quicker.": "{name} chegou {ms} ms antes.",
  "The table has changed since.": "A mesa já mudou.",
  "Those cards have been found already.": "Essas cartas já foram achadas.",
  "Too many of those cards are in the previous match.":
    "Você usou cartas demais da jogada anterior.",
  "Your time had run out.": "Seu tempo já tinha acabado.",
  "That has been done already.": "Isso já foi feito.",
  "That setting does not fit this variant.": "Esse ajuste não serve para esta variante.",
  "This server does not have that game.": "Este servidor não tem essa partida.",
  "A name can have at most {most, plural, one {# character} other {# characters}}.":
    "Um nome pode ter no máximo {most, plural, one {# caractere} other {# caracteres}}.",
  "That name is blank, or has too many marks on one letter.":
    "Esse nome está em branco ou tem acentos demais em uma letra.",
  "That name has a word that is not allowed on this server.":
    "Esse nome tem uma palavra proibida neste servidor.",
  "There is no such room": "Essa sala não existe",
  "This room is full": "Esta sala está cheia",
  "Too many people are waiting to join. Try again later.":
    "Há gente demais esperando para entrar. Tente de novo mais tarde.",
  "This server needs a password.": "Este servidor pede senha.",
  "This server does not know that key.": "Este servidor não conhece essa chave.",
  "Your identity was deleted": "Sua identidade foi excluída",
  "You are banned from this server.": "Baniram você deste servidor.",
  "You were removed from this room": "Removeram você desta sala",
  "Your seat has moved": "Seu lugar foi transferido",
  "This room is locked": "Esta sala está trancada",
  "The host did not let you in": "O anfitrião não deixou você entrar",
  "The host asks for your real name. It is used only in this room.":
    "O anfitrião pede seu nome verdadeiro. Ele só é usado nesta sala.",
  "{name} needs a newer client for that variant.":
    "{name} precisa de uma versão mais nova do jogo para essa variante.",
  "Your try at today’s puzzle is still open in another room.":
    "Sua tentativa no desafio de hoje ainda está aberta em outra sala.",
  "Only the host, {host}, can do that.": "Só quem comanda a sala, {host}, pode fazer isso.",
  "Only the person who made the room can do that.": "Só quem criou a sala pode fazer isso.",
  "That person is no longer here.": "Essa pessoa não está mais aqui.",
  "That message is too old to report. Report the name instead.":
    "Essa mensagem é antiga demais para ser denunciada. Denuncie o nome.",
  "There is nobody here to play.": "Não há ninguém aqui para jogar.",
  "You are watching. Take a seat to play.": "Você está assistindo. Sente-se à mesa para jogar.",
  "No game is being played.": "Não há partida em andamento.",
  "That must wait until the game is over.": "Isso precisa esperar o fim da partida.",
  "The game is paused.": "A partida está pausada.",
  "You sit out until the table changes.": "Você fica de fora até a mesa mudar.",
  "Someone else has called “Set!”": "Outra pessoa já gritou “Set!”",
  "Call “Set!” first.": "Grite “Set!” primeiro.",
  "Your last call failed, so you cannot call again yet.":
    "Seu último “Set!” falhou, então você ainda não pode gritar de novo.",
  "Settle has no taking back: finish your pick.":
    "No Settle não dá para voltar atrás: termine sua escolha.",
  "You will have a table in the next round.": "Você terá uma mesa na próxima rodada.",
  "You can see the other tables once your own is over.":
    "Você poderá ver as outras mesas quando a sua terminar.",
  "The host has turned chat off": "O anfitrião desativou o chat",
  "The host has muted you": "O anfitrião silenciou você",
  "Not sent: that has a word that is not allowed on this server.":
    "Mensagem não enviada: ela tem uma palavra proibida neste servidor.",
  "That is not possible just now.": "Isso não é possível agora.",
  "The server did not understand that.": "O servidor não entendeu isso.",
  "Too many messages. Slow down a little.": "Mensagens demais. Vá um pouco mais devagar.",
  "This room is very busy. Wait a moment.": "Esta sala está muito movimentada. Espere um pouco.",
  "Too many wrong guesses from your address. Wait a moment.":
    "Muitas tentativas erradas vieram do seu endereço. Espere um pouco.",
  "Too many requests from your address. Wait a moment.":
    "Muitos pedidos vieram do seu endereço. Espere um pouco.",
  "The server cannot save just now, so play is waiting. Nothing that you saw is lost.":
    "O servidor não consegue salvar agora, então o jogo está esperando. Nada do que você viu se perdeu.",
  "This room cannot be opened just now.": "Não é possível abrir esta sala agora.",
  "The server is full just now.": "O servidor está cheio agora.",
  // pages/daily.js
  "Today’s timed try was paused, left or started again, so it has no time. Tomorrow brings another.":
    "A tentativa cronometrada de hoje foi pausada, abandonada ou reiniciada, por isso ficou sem tempo. Amanhã tem outra.",
  "Today’s times": "Tempos de hoje",
  "Nobody has finished it yet today.": "Ninguém terminou ainda hoje.",
  "The daily puzzle": "O desafio do dia",
  "{cards, plural, other {# cards}} hide {sets, plural, other {# sets}}. Only your first try is timed, and each wrong claim adds {seconds, plural, other {# seconds}}.":
    "{cards, plural, one {# carta esconde} other {# cartas escondem}} {sets, plural, one {# set} other {# sets}}. Só a primeira tentativa é cronometrada, e cada erro soma {seconds, plural, one {# segundo} other {# segundos}}.",
  "Your day": "Seu dia",
  "Carry on: the clock is running": "Continuar: o tempo está correndo",
  "Play again, untimed": "Jogar de novo, sem relógio",
  "Play today’s puzzle": "Jogar o desafio de hoje",
  Time: "Tempo",
  "{count, plural, one {# day} other {# days}}":
    "{count, plural, =0 {# dias} one {# dia} other {# dias}}",
  "Next in": "Próximo em",
  "{count} min": "{count} min",
  "{count} h": "{count} h",
  // pages/home.js
  "Show another set": "Mostrar outro set",
  "Three cards.": "Três cartas.",
  "Quickest eye wins.": "Vence quem vê primeiro.",
  "Play Set. No account needed.": "Jogue Set. Sem cadastro.",
  "Play with friends": "Jogar com amigos",
  "Quick match": "Partida rápida",
  "New to it?": "Primeira vez?",
  "Learn in two minutes": "Aprenda em dois minutos",
  "Against the computer": "Contra o computador",
  "Play the classic game, or Settle, its timed form.":
    "Jogue o clássico ou o Settle, a versão com relógio.",
  "Computer level": "Nível do computador",
  "Play classic against the computer": "Jogar o clássico contra o computador",
  "Play Settle against the computer": "Jogar Settle contra o computador",
  "Against the clock": "Contra o relógio",
  "Just you and the deck, while the points drain away.":
    "Só você e o baralho, enquanto os pontos vão sumindo.",
  "Solo level": "Nível do jogo solo",
  Play: "Jogar",
  "Play solo": "Jogar solo",
  "None just now. A host can list theirs here by making it public.":
    "Nenhuma no momento. Para uma sala aparecer aqui, basta o anfitrião torná-la pública.",
  "The server cannot be reached.": "Não foi possível acessar o servidor.",
  "Open rooms": "Salas abertas",
  "{count, plural, one {# player} other {# players}}":
    "{count, plural, =0 {# jogadores} one {# jogador} other {# jogadores}}",
  "{count, plural, one {# program} other {# programs}}":
    "{count, plural, one {# programa} other {# programas}}",
  "room|waiting": "esperando",
  "room|playing": "jogando",
  "{name}’s room": "Sala de {name}",
  "verb|Watch": "Assistir",
  Join: "Entrar",
  "The same six sets for everyone.": "Os mesmos seis sets para todos.",
  "All {count, plural, other {# variants}}":
    "{count, plural, one {# variante} other {Todas as # variantes}}",
  "From easy to fiendish.": "Do fácil ao dificílimo.",
  "More ways to play": "Mais jeitos de jogar",
  "Race the stopwatch on your own, or choose any variant in a room with friends.":
    "Corra contra o cronômetro, ou escolha qualquer variante em uma sala com amigos.",
  // pages/join.js
  "No room has that code. Check it, or ask the host whether it has changed.":
    "Nenhuma sala tem esse código. Confira, ou pergunte ao anfitrião se ele mudou.",
  "Room code": "Código da sala",
  "Join with a code": "Entrar com um código",
  "Type the room’s code": "Digite o código da sala",
  "It has six letters and digits. Your host can show it to you.":
    "São seis letras e números. O anfitrião pode mostrá-lo para você.",
  "Use this screen as the projector": "Usar esta tela como projetor",
  "A code has six letters and digits.": "Um código tem seis caracteres, entre letras e números.",
  // pages/learn.js
  "Find three cards that belong together, before anyone else does.":
    "Ache três cartas que combinam, antes de todo mundo.",
  "Take the two-minute tutorial": "Fazer o tutorial de dois minutos",
  "Classic rules": "Regras do Clássico",
  "Settle rules": "Regras do Settle",
  "Keys go by position, so any layout works. Move them under Appearance.":
    "As teclas valem pela posição, então qualquer teclado funciona. Mude-as em Aparência.",
  "Play {variant}": "Jogar {variant}",
  // pages/match.js
  "Looking for an opponent…": "Procurando um adversário…",
  Variant: "Variante",
  "{waiting, plural, =1 {Only you are waiting.} other {# people are waiting.}}":
    "{waiting, plural, =0 {Ninguém está esperando.} one {Só você está esperando.} other {# pessoas estão esperando.}}",
  "The game starts as soon as you have an opponent.":
    "A partida começa assim que você tiver um adversário.",
  "Warm up meanwhile: which card makes a set?": "Enquanto isso, aqueça: qual carta completa o set?",
  "Or play a computer that matches your pace.": "Ou enfrente um computador que joga no seu ritmo.",
  "Play the rival": "Enfrentar o rival",
  "You are waiting somewhere else": "Você está esperando em outro lugar",
  "You could not join the queue": "Não foi possível entrar na fila",
  "Another tab or device has taken your place.":
    "Outra aba ou outro aparelho ficou com o seu lugar.",
  "Wait here instead": "Esperar aqui",
  "Try again": "Tentar de novo",
  // pages/player.js
  "There is no such profile": "Esse perfil não existe",
  "The link may be mistyped, or the profile private.":
    "O link pode estar errado, ou o perfil pode ser privado.",
  "A public profile. It shows only games from public rooms.":
    "Um perfil público. Só mostra partidas de salas públicas.",
  "You against them": "Você contra essa pessoa",
  "You won": "Você venceu",
  Tied: "Empates",
  "You lost": "Você perdeu",
  "Their standing": "Desempenho dessa pessoa",
  "{count, plural, one {From the game below.} other {From the games below.}}":
    "{count, plural, one {Com base na partida abaixo.} other {Com base nas partidas abaixo.}}",
  "Their games": "Partidas dessa pessoa",
  Games: "Partidas",
  "No games in public rooms yet.": "Nenhuma partida em salas públicas ainda.",
  "Reported. Thank you.": "Denúncia enviada. Agradecemos.",
  "Report this name": "Denunciar este nome",
  "Whoever runs this server will look at it.": "Quem cuida deste servidor vai analisar.",
  "Send report": "Enviar denúncia",
  // pages/practice.js
  "kind|Any": "Qualquer",
  "Find the third card": "Ache a terceira carta",
  "Quick players picture the missing card, then look for it.":
    "Quem joga rápido imagina a carta que falta e depois procura por ela.",
  "Kind of set": "Tipo de set",
  "Your slowest": "Seu mais lento",
  "Play a few games, and the kind you are slowest to see is marked.":
    "Jogue algumas partidas, e o tipo que você mais demora a ver fica marcado.",
  "Practice tables": "Mesas de treino",
  "A game without penalties, whose tables are dealt to hold one kind of set.":
    "Uma partida sem penalidades, com mesas montadas para ter um tipo de set.",
  // pages/profile.js
  "Your games on this server. Only you see this page.":
    "Suas partidas neste servidor. Só você vê esta página.",
  "No games yet.": "Nenhuma partida ainda.",
  "Play one": "Jogar uma",
  You: "Você",
  "From your last {count, plural, other {# games}}.":
    "Com base {count, plural, one {na sua última partida} other {nas suas últimas # partidas}}.",
  "Your progress": "Seu progresso",
  "Your eye": "Seu olhar",
  "Your standing": "Seu desempenho",
  "Your games": "Suas partidas",
  // pages/replay.js
  "There is no such game": "Essa partida não existe",
  "The link may be mistyped, or the game too old to be kept.":
    "O link pode estar errado, ou a partida é antiga e não está mais guardada.",
  abandoned: "abandonada",
  "unranked: {reason}": "não ranqueada: {reason}",
  "Replay: {game}": "Replay: {game}",
  "Race this run": "Desafiar esta partida",
  Replay: "Replay",
  Results: "Resultados",
  "Race this deal": "Corrida com estas cartas",
  "{game}, played in {time}. You get the same tables, and see that run’s progress as you play.":
    "{game}, partida jogada em {time}. Você recebe as mesmas mesas e vê o progresso dela enquanto joga.",
  "Start the race": "Começar a corrida",
  "To beat": "Para superar",
  Computer: "Computador",
  Program: "Programa",
  "gone|Left": "Saiu",
  Player: "Jogador",
  Score: "Placar",
  "beside points|Score": "Placar",
  Sets: "Sets",
  Wrong: "Erros",
  "Per set": "Por set",
  "Kinds of set": "Tipos de set",
  "Seen by": "Vistos por",
  // pages/room.js
  Joining: "Entrando",
  "Taking your seat…": "Preparando seu lugar…",
  "{reason} Trying again.": "{reason} Tentando de novo.",
  "You are not in the room": "Você não está na sala",
  "Reload the page to try again.": "Recarregue a página para tentar de novo.",
  // pages/scores.js
  Level: "Nível",
  Period: "Período",
  "All time": "Desde sempre",
  "This week": "Esta semana",
  Solo: "Solo",
  "Settle against the clock: each player’s best score.":
    "Settle contra o relógio: o melhor placar de cada jogador.",
  "Settle against one computer player: each player’s best score.":
    "Settle contra um jogador do computador: o melhor placar de cada pessoa.",
  "Best times": "Melhores tempos",
  "Classic, alone, to the end of the deck. A wrong claim adds {time}.":
    "Clássico, solo, até o fim do baralho. Cada erro soma {time}.",
  Ratings: "Ratings",
  "From games between people. Beating a stronger player counts for more.":
    "De partidas entre pessoas. Vencer alguém mais forte vale mais.",
  Ladder: "Escalada",
  "The highest computer level that each player has beaten.":
    "O nível mais alto do computador que cada jogador já venceu.",
  "Play for this list": "Jogar por esta lista",
  Scores: "Recordes",
  "Only games with a shuffled deck, no hints and no pauses count.":
    "Só contam partidas com cartas embaralhadas, sem dicas e sem pausas.",
  List: "Lista",
  "Nobody is on this list yet. The top place is yours for the taking.":
    "Ainda não há ninguém nesta lista. O primeiro lugar pode ser seu.",
  // records/account.js
  "Delete your identity?": "Excluir sua identidade?",
  "Your scores, ratings and list of games go for good, on every device that uses your key.":
    "Seus placares, ratings e sua lista de partidas somem para sempre, em todos os aparelhos que usam sua chave.",
  "Delete for good": "Excluir para sempre",
  "Your identity": "Sua identidade",
  "There is no account. This browser holds a secret key, and whoever has the key is you.":
    "Não existe conta. Este navegador guarda uma chave secreta, e quem tiver a chave é você.",
  "Change name": "Mudar o nome",
  "Show my key": "Mostrar minha chave",
  "Use a key": "Usar uma chave",
  "Delete my identity": "Excluir minha identidade",
  "This server does not know this browser’s key. It is kept, in case it does again.":
    "Este servidor não conhece a chave deste navegador. Ela fica guardada, caso ele volte a reconhecê-la.",
  "Earlier keys": "Chaves anteriores",
  "The server did not know these. If its records come back, “Use a key” takes one.":
    "O servidor não reconheceu estas. Se os registros dele voltarem, cole uma em “Usar uma chave”.",
  "Earlier key {number}": "Chave anterior {number}",
  "See it": "Ver perfil",
  "Your name on a list leads to your ratings, and your games in public rooms.":
    "Seu nome em uma lista leva aos seus ratings e às suas partidas em salas públicas.",
  "Public profile": "Perfil público",
  "Up to {most, plural, other {# characters}}. Lists and your other devices show it too.":
    "Até {most, plural, one {# caractere} other {# caracteres}}. Ele também aparece nas listas e nos seus outros aparelhos.",
  "Your name": "Seu nome",
  Name: "Nome",
  Save: "Salvar",
  "A name has at most {most, plural, other {# characters}}.":
    "Um nome tem no máximo {most, plural, one {# caractere} other {# caracteres}}.",
  "Your key": "Sua chave",
  "Keep it secret. On another device, open this page and choose “Use a key”.":
    "Guarde em segredo. Em outro aparelho, abra esta página e escolha “Usar uma chave”.",
  "secret|Key": "Chave",
  "For the console client:": "Para jogar no terminal:",
  Command: "Comando",
  "Paste the key from your other device, or from {command}.":
    "Cole a chave do seu outro aparelho, ou a de {command}.",
  "It replaces this browser’s key, so copy that first to keep it.":
    "Ela substitui a chave deste navegador. Para não perder a atual, copie-a antes.",
  "Use key": "Usar chave",
  // records/career.js
  Game: "Partida",
  Place: "Posição",
  Rating: "Rating",
  "Rated games": "Partidas ranqueadas",
  "Highest beaten": "Maior nível vencido",
  Standing: "Desempenho",
  unranked: "não ranqueada",
  "the rival": "o rival",
  Watched: "Assistiu",
  Abandoned: "Abandonada",
  "{number} of {total}": "{number} de {total}",
  // records/data-table.js
  "Show more": "Mostrar mais",
  // records/debrief.js
  "{level} would be a close match.": "{level} daria uma disputa equilibrada.",
  "Play {level}": "Jogar no {level}",
  "Now: {name}": "Agora: {name}",
  "Then: {name}": "Antes: {name}",
  "Same deal": "Mesmas cartas",
  "See today’s times": "Ver os tempos de hoje",
  // records/kinds.js
  "{taken} taken, {missed} missed":
    "{taken, plural, =0 {# achados} one {# achado} other {# achados}}, {missed, plural, =0 {# perdidos} one {# perdido} other {# perdidos}}",
  "How long each kind of set lay on the table, for each one taken.":
    "Quanto tempo cada tipo de set ficou na mesa, para cada um que foi achado.",
  Practise: "Treinar",
  "Slowest on sets where one feature differs.":
    "Os sets mais demorados são os que mudam em uma característica.",
  "Slowest on sets where two features differ.":
    "Os sets mais demorados são os que mudam em duas características.",
  "Slowest on sets where three features differ.":
    "Os sets mais demorados são os que mudam em três características.",
  "Slowest on sets where all four differ.":
    "Os sets mais demorados são os que mudam em todas as quatro.",
  // records/outcome.js
  "the deck was not shuffled": "as cartas não foram embaralhadas",
  "it was practice": "era treino",
  "hints were in play": "havia dicas",
  "it was paused": "houve pausa",
  "the room is unrated": "a sala não é ranqueada",
  "the deal could have been watched": "dava para ter visto as cartas antes",
  "it was not played to its end": "a partida não foi até o fim",
  "you joined after the start": "você entrou depois do início",
  "you left early": "você saiu antes do fim",
  "a program played it": "um programa jogou",
  "it was played faster than a person can": "o ritmo foi rápido demais para uma pessoa",
  "the players changed on the way": "os jogadores mudaram no meio",
  "no list uses these settings with these players":
    "nenhuma lista usa estes ajustes com estes jogadores",
  "only your first try of the day is timed": "só a primeira tentativa do dia é cronometrada",
  "On no list: {reasons}.": "Fora das listas: {reasons}.",
  "Not counted: {reasons}.": "Não contou: {reasons}.",
  "Listed score: {total}": "Placar na lista: {total}",
  "Listed time: {total}": "Tempo na lista: {total}",
  "{amount} played": "{amount} de jogo",
  "{amount} scored": "{amount} na partida",
  "{amount} while away": "{amount} de ausência",
  "{amount} for {count, plural, one {# wrong claim} other {# wrong claims}}":
    "{amount} por {count, plural, one {# erro} other {# erros}}",
  "{amount} of lag": "{amount} de atraso da rede",
  "Number {rank} today.": "{rank}º lugar hoje.",
  "Number {rank} this week.": "{rank}º lugar nesta semana.",
  "Your first on this list.": "Sua estreia nesta lista.",
  "Your best is {best}.": "Seu recorde é {best}.",
  "Personal best, by {gain, plural, one {# point} other {# points}}":
    "Recorde pessoal, por {gain, plural, one {# ponto} other {# pontos}}",
  "Personal best, by {time}": "Recorde pessoal, por {time}",
  "Your first rating: {rating}": "Seu primeiro rating: {rating}",
  "Rating: {rating} ({change})": "Rating: {rating} ({change})",
  // records/pacer.js
  Race: "Corrida",
  Leader: "Líder",
  "You, before": "Você, antes",
  // records/plot.js
  "{title} went from {first} to {last}, between {least} and {most}.":
    "{title} foi de {first} a {last}, variando entre {least} e {most}.",
  "By game, oldest first. The line averages {count, plural, other {# games}}.":
    "Por partida, a partir da mais antiga. A linha é a média de {count, plural, one {# partida} other {# partidas}}.",
  "By game, oldest first.": "Por partida, a partir da mais antiga.",
  // records/progress.js
  "Time per set": "Tempo por set",
  Played: "Jogou",
  "{count, plural, one {# game} other {# games}}":
    "{count, plural, =0 {# partidas} one {# partida} other {# partidas}}",
  Wins: "Vitórias",
  Accuracy: "Precisão",
  "Best pace": "Melhor ritmo",
  "Best in Settle": "Recorde no Settle",
  // records/rankings.js
  "when|Played": "Data",
  Rank: "Posição",
  // records/share.js
  "Race this deal: copy link": "Desafiar alguém: copiar link",
  "{time}, {count, plural, one {# day} other {# days}} running":
    "{time}, {count, plural, =0 {# dias seguidos} one {# dia seguido} other {# dias seguidos}}",
  "Tercet daily {day}": "Tercet do dia {day}",
  "Copy result": "Copiar resultado",
  // records/stepper.js
  Table: "Mesa",
  "Previous table": "Mesa anterior",
  "Next table": "Próxima mesa",
  "Table {number} of {total}": "Mesa {number} de {total}",
  "There was no {noun} here.":
    "Não havia nenhum {noun, select, set {set} quad {quarteto} other {combo}} aqui.",
  "Nobody took a {noun} in {time}, and {count, plural, other {# went unseen}}.":
    "Ninguém pegou um {noun, select, set {set} quad {quarteto} other {combo}} em {time}, e {count, plural, one {# passou despercebido} other {# passaram despercebidos}}.",
  Someone: "Alguém",
  "{name} found a {noun} after {time}.":
    "{name} achou um {noun, select, set {set} quad {quarteto} other {combo}} depois de {time}.",
  "{count, plural, one {One other went unseen.} other {# others went unseen.}}":
    "{count, plural, one {Um outro passou despercebido.} other {Outros # passaram despercebidos.}}",
  "It was the only one.": "Era o único.",
  Taken: "Achado",
  "Found later": "Achado depois",
  Missed: "Perdido",
  // room/actions.js
  "Hint: {cards}.": "Dica: {cards}.",
  "There is no {noun} here.":
    "Não há nenhum {noun, select, set {set} quad {quarteto} other {combo}} aqui.",
  "Set!": "Set!",
  "verb|Claim": "Confirmar",
  "Take a seat": "Sentar à mesa",
  "New opponent": "Novo adversário",
  Resume: "Continuar",
  "New game": "Nova partida",
  // room/arrivals.js
  "{count, plural, other {# waiting to join}}": "{count} esperando para entrar",
  "Waiting to join": "Esperando para entrar",
  "Nobody is waiting.": "Ninguém está esperando.",
  "Let all in": "Aceitar todos",
  "Turn away": "Recusar",
  "Let in": "Aceitar",
  // room/attention.js
  "The game is on": "A partida começou",
  // room/board.js
  Chain: "Corrente",
  "Use {count, plural, one {# card} other {# cards}} from here":
    "Use {count, plural, one {# carta} other {# cartas}} daqui",
  "The chain starts here": "A corrente começa aqui",
  "New on the table: {cards}.": "Novas na mesa: {cards}.",
  // room/bulletin.js
  "Notice from this server": "Aviso deste servidor",
  Close: "Fechar",
  // room/curtain.js
  Paused: "Em pausa",
  "The cards are hidden and the clocks have stopped.":
    "As cartas estão escondidas e os relógios pararam.",
  "Carry on": "Continuar",
  "Waiting for {name} to carry on.": "Esperando {name} continuar.",
  // room/doorstep.js
  "Keep this page open. The room appears as soon as you are let in.":
    "Deixe esta página aberta. A sala aparece assim que liberarem sua entrada.",
  "Waiting for the host to let you in": "Esperando o anfitrião deixar você entrar",
  "Reconnecting…": "Reconectando…",
  // room/feed.js
  "Say something": "Diga algo",
  "This browser blocks storage, so once this tab is closed you will be someone new here.":
    "Este navegador bloqueia o armazenamento, então, ao fechar esta aba, você vira uma pessoa nova aqui.",
  Messages: "Mensagens",
  "Messages and the sets that are taken appear here.":
    "As mensagens e os sets achados aparecem aqui.",
  Send: "Enviar",
  "The host has unmuted you": "O anfitrião liberou o chat para você",
  "{name} says: {text}": "{name} diz: {text}",
  "Esc leaves the chat": "Esc sai do chat",
  "Muted:": "Silenciados:",
  "Options for {name}": "Opções para {name}",
  // room/found.js
  "Found so far": "Achados até agora",
  "{count, plural, other {# to find}}":
    "{count, plural, =0 {faltam #} one {falta #} other {faltam #}}",
  // room/hand.js
  "You are watching": "Você está assistindo",
  "{name} has called.": "{name} gritou “Set!”",
  // room/head.js
  "Try now": "Tentar agora",
  "Room menu": "Menu da sala",
  "sound|Mute": "Sem som",
  // room/history.js
  "Past games": "Partidas anteriores",
  "No game has ended here yet.": "Nenhuma partida terminou aqui ainda.",
  Tally: "Placar geral",
  Points: "Pontos",
  "Won by": "Quem venceu",
  // room/invite.js
  "Anyone who opens the link or scans the code gets a seat, even once the game has begun.":
    "Quem abrir o link ou escanear o código ganha um lugar, mesmo com a partida já começada.",
  "This link works only on this computer.": "Este link só funciona neste computador.",
  "QR code of the invitation link": "Código QR do link de convite",
  "Scan to join": "Escaneie para entrar",
  "Invitation link": "Link de convite",
  Enlarge: "Ampliar",
  "The server is in a container, and cannot see its own address. Give it one in {setting}.":
    "O servidor está em um contêiner e não vê o próprio endereço. Informe um em {setting}.",
  "For one that phones on your network can use, restart the server with {setting}.":
    "Para ter um que funcione nos celulares da sua rede, reinicie o servidor com {setting}.",
  // room/menu.js
  "This room": "Esta sala",
  People: "Pessoas",
  Leave: "Sair",
  Invite: "Convidar",
  "Just watch": "Só assistir",
  // room/narration.js
  "You found a {noun}.": "Você achou um {noun, select, set {set} quad {quarteto} other {combo}}.",
  "{name} found a {noun}.":
    "{name} achou um {noun, select, set {set} quad {quarteto} other {combo}}.",
  "You made a wrong claim.": "Você errou.",
  "{name} made a wrong claim.": "{name} errou.",
  "You said “no {noun}”, but there is one.":
    "Você disse “sem {noun, select, set {set} quad {quarteto} other {combo}}”, mas há um.",
  "{name} said “no {noun}”, but there is one.":
    "{name} disse “sem {noun, select, set {set} quad {quarteto} other {combo}}”, mas há um.",
  "You took too long to pick.": "Você demorou demais para escolher.",
  "{name} took too long to pick.": "{name} demorou demais para escolher.",
  "You called, but ran out of time.": "Você gritou “Set!”, mas o tempo acabou.",
  "{name} called, but ran out of time.": "{name} gritou “Set!”, mas o tempo acabou.",
  "You said “no {noun}”.":
    "Você disse “sem {noun, select, set {set} quad {quarteto} other {combo}}”.",
  "{name} said “no {noun}”.":
    "{name} disse “sem {noun, select, set {set} quad {quarteto} other {combo}}”.",
  "You called “Set!”": "Você gritou “Set!”",
  "{name} called “Set!”": "{name} gritou “Set!”",
  "More cards are on the table.": "Há mais cartas na mesa.",
  "No {noun} was there, so the last cards were dealt again.":
    "Não havia nenhum {noun, select, set {set} quad {quarteto} other {combo}}, então as últimas cartas foram trocadas.",
  "That was all of them. Here is the next table.": "Esses eram todos. Aqui está a próxima mesa.",
  "The table was rearranged.": "As cartas mudaram de lugar.",
  "A hint was taken, so this game is unranked.":
    "Uma dica foi usada, então esta partida não é ranqueada.",
  "Nothing fits the chain, so it starts afresh.":
    "Nada se encaixa na corrente, então ela recomeça.",
  "Get ready.": "Prepare-se.",
  "The game goes on.": "A partida continua.",
  "The game is on. {task}": "Valendo! {task}",
  "{task} See it whole: your first pick starts a {time} clock.":
    "{task} Veja todas as cartas antes: a primeira escolha dispara um relógio de {time}.",
  "You joined.": "Você entrou.",
  "{name} joined.": "{name} entrou.",
  "You left the table.": "Você saiu da mesa.",
  "{name} left the table.": "{name} saiu da mesa.",
  "{name} was removed.": "Removeram {name} da sala.",
  "{name} lost the connection.": "{name} perdeu a conexão.",
  "You came back.": "Você voltou.",
  "{name} came back.": "{name} voltou.",
  "You are now called {name}.": "Agora você se chama {name}.",
  "A player is now called {name}.": "Alguém agora se chama {name}.",
  "You offered a rematch.": "Você propôs uma revanche.",
  "{name} offered a rematch.": "{name} propôs uma revanche.",
  "The settings changed.": "Os ajustes mudaram.",
  "The round was ended.": "A rodada foi encerrada.",
  "The game was abandoned.": "A partida foi abandonada.",
  "The clock took {count, plural, one {# point} other {# points}}.":
    "O relógio tirou {count, plural, one {# ponto} other {# pontos}}.",
  "Game over. {outcome}": "Fim de jogo. {outcome}",
  "Finished!": "Terminou!",
  "Nobody wins.": "Ninguém venceu.",
  "It’s a tie! {names} share the win.": "Empate! {names} dividem a vitória.",
  "You win!": "Você venceu!",
  "{name} wins!": "{name} venceu!",
  "{name} was quicker.": "{name} chegou antes.",
  // room/obstacles.js
  "You are in this room in another tab": "Você está nesta sala em outra aba",
  "This tab can be a second player, or take over your seat.":
    "Esta aba pode ser um segundo jogador ou assumir o seu lugar.",
  "Take over the seat": "Assumir o lugar",
  "The link may be mistyped, or the room may have been closed.":
    "O link pode estar errado, ou a sala pode ter sido fechada.",
  "Make this room": "Criar esta sala",
  "You can watch, and take a seat when one is free.":
    "Você pode assistir e se sentar quando vagar um lugar.",
  "Ask its host to unlock it, then try again.":
    "Peça ao anfitrião para destrancá-la e tente de novo.",
  "You took it over in another tab or on another device.":
    "Você o assumiu em outra aba ou em outro aparelho.",
  "Play here instead": "Jogar aqui",
  "You can still play in another room.": "Você ainda pode jogar em outra sala.",
  "That name cannot be used here": "Esse nome não pode ser usado aqui",
  "Join under another": "Entrar com outro",
  "This server does not know your key": "Este servidor não conhece sua chave",
  "It may have gone back to an older backup. Your key is still in this browser, and is kept even if you go on as someone new.":
    "Ele pode ter voltado a um backup antigo. Sua chave ainda está neste navegador e fica guardada mesmo que você continue como outra pessoa.",
  "Go on as someone new": "Continuar como outra pessoa",
  "Its name, scores and games are gone from every device.":
    "O nome, os placares e as partidas dela sumiram de todos os aparelhos.",
  "Join as someone new": "Entrar como outra pessoa",
  "This page is too old for that room": "Esta página é antiga demais para essa sala",
  "It plays a variant that is newer than the page.":
    "A sala usa uma variante mais nova que a página.",
  Reload: "Recarregar",
  "You could not join": "Não foi possível entrar",
  "Keep it secret.": "Guarde em segredo.",
  "Join as a second player": "Entrar como segundo jogador",
  // room/on-demand.js
  "No connection": "Sem conexão",
  "Part of this page did not load.": "Parte desta página não carregou.",
  // room/person.js
  Remove: "Remover",
  "verb|Report": "Denunciar",
  "Mute for me": "Silenciar para mim",
  "Hides their messages from you. They are not told.":
    "Oculta as mensagens dessa pessoa para você. Ela não fica sabendo.",
  "They cannot chat or change their name here, and are told so.":
    "A pessoa não pode usar o chat nem mudar de nome aqui, e é avisada disso.",
  "Mute for everyone": "Silenciar para todos",
  Done: "Pronto",
  "What do you want to report?": "O que você quer denunciar?",
  "The name “{name}”": "O nome “{name}”",
  "Whoever runs this server will see your name, theirs, and up to 10 lines of this room’s chat. The person you report is not told.":
    "Quem cuida deste servidor verá seu nome, o da outra pessoa e até 10 linhas do chat desta sala. A pessoa denunciada não fica sabendo.",
  Cancel: "Cancelar",
  // room/rematch.js
  "Your opponent has gone.": "Seu adversário saiu.",
  "Waiting for {name} to accept.": "Esperando {name} aceitar.",
  "{name} wants a rematch.": "{name} quer uma revanche.",
  "Accept rematch": "Aceitar revanche",
  Rematch: "Revanche",
  // room/result.js
  "Game over · {time}": "Fim de jogo · {time}",
  Result: "Resultado",
  "{name} starts the next game.": "{name} inicia a próxima partida.",
  "Play again": "Jogar de novo",
  Settings: "Ajustes",
  Standings: "Classificação",
  // room/roster.js
  Players: "Jogadores",
  "{count, plural, other {# watching:}}": "{count} assistindo:",
  "{ms} ms": "{ms} ms",
  "Round trip to the server": "Ida e volta até o servidor",
  "Stand-in host": "Anfitrião substituto",
  Host: "Anfitrião",
  "Computer ({level, select, beginner {beginner} other {level {level}}})":
    "Computador ({level, select, beginner {iniciante} other {nível {level}}})",
  "Computer · matches you": "Computador · no seu ritmo",
  "{pace} a {noun}": "{pace} por {noun, select, set {set} quad {quarteto} other {combo}}",
  "by the host|Muted": "Sem chat",
  "Muted for you": "Sem chat para você",
  "{from} to {to} s": "{from} a {to} s",
  Away: "Ausente",
  "Sitting out": "De fora",
  "Change your name": "Mudar seu nome",
  "Remove {name}": "Remover {name}",
  "Level of the computer player": "Nível do computador",
  "Add computer": "Adicionar computador",
  // room/session.js
  "The connection has gone silent.": "A conexão parou de responder.",
  // room/setting-rows.js
  "The card game as it comes: a {noun} scores {points}.":
    "O jogo de cartas como ele é: um {noun, select, set {set} quad {quarteto} other {combo}} vale {points, plural, one {# ponto} other {# pontos}}.",
  "A {noun} scores {points}, a slip costs {cost}, and you have {time} to finish a pick.":
    "Um {noun, select, set {set} quad {quarteto} other {combo}} vale {points}, um erro custa {cost}, e você tem {time} para terminar de escolher.",
  "No clocks, and hints are free.": "Sem relógios, e as dicas são grátis.",
  "The computer matches your recent games, so that you win about half.":
    "O computador se ajusta às suas últimas partidas, para você vencer cerca de metade.",
  "The computer takes {pace} a {noun}.":
    "O computador leva {pace} por {noun, select, set {set} quad {quarteto} other {combo}}.",
  "Playing alone costs {count, plural, one {# point} other {# points}} every {time}.":
    "Jogar solo custa {count, plural, one {# ponto} other {# pontos}} a cada {time}.",
  Rules: "Regras",
  Penalty: "Penalidade",
  "Lose a point": "Perder um ponto",
  "Sit out": "Ficar de fora",
  "penalty|None": "Nenhuma",
  "time limit|None": "Sem limite",
  "countdown|None": "Nenhuma",
  "lag credit|None": "Nenhuma",
  "After a wrong claim you wait until the table changes.":
    "Se errar, você espera até a mesa mudar.",
  "What a wrong claim costs.": "Quanto custa um erro.",
  "More cards": "Mais cartas",
  "By vote": "Por votação",
  Automatic: "Automático",
  "More come whenever there is no {noun}.":
    "Vêm mais sempre que não há nenhum {noun, select, set {set} quad {quarteto} other {combo}}.",
  "More come when everyone says “no {noun}”.":
    "Vêm mais quando todos dizem “sem {noun, select, set {set} quad {quarteto} other {combo}}”.",
  "Call “Set!” first": "Gritar “Set!” primeiro",
  "A call gives you the table for a few seconds.":
    "Quem grita fica com a mesa por alguns segundos.",
  Hints: "Dicas",
  "Each shows one more card. A game with them is unranked.":
    "Cada uma mostra mais uma carta. Partida com dicas não é ranqueada.",
  "First to": "Meta",
  "Whole deck": "Baralho inteiro",
  "A short game: the first to take this many wins.":
    "Partida curta: vence quem pegar essa quantidade primeiro.",
  "Time limit": "Limite de tempo",
  "A short game: the best score at the bell wins.":
    "Partida curta: vence o maior placar quando o tempo acabar.",
  Off: "Desativado",
  "Tables are dealt to hold this kind of set. Unranked.":
    "As mesas são montadas para ter este tipo de set. A partida não é ranqueada.",
  Rated: "Ranqueada",
  "Games count for the lists and for ratings.": "As partidas contam para as listas e os ratings.",
  Countdown: "Contagem regressiva",
  "So that the host has no head start.": "Para o anfitrião não sair na frente.",
  "Lag credit": "Compensação de atraso",
  "Up to {ms} ms": "Até {ms} ms",
  "A slow connection does not lose you a close race.":
    "Uma conexão lenta não faz você perder uma disputa apertada.",
  Public: "Pública",
  "Listed on the home page for anyone to join.":
    "Aparece na página inicial, para qualquer pessoa entrar.",
  Locked: "Trancada",
  "Nobody new gets in.": "Ninguém novo entra.",
  "Approve newcomers": "Aprovar quem chega",
  "They wait until the host lets them in.": "As pessoas esperam até o anfitrião deixá-las entrar.",
  "Only the maker starts": "Só quem criou inicia",
  "Nobody else starts a game, or stands in as host.":
    "Ninguém mais inicia partidas nem substitui o anfitrião.",
  "Allow programs": "Permitir programas",
  "Scripts that say what they are can join.": "Scripts que se identificam como tais podem entrar.",
  "Allow chat": "Permitir chat",
  "Everyone here can send messages.": "Todos aqui podem enviar mensagens.",
  "Hide scores": "Ocultar placar",
  "Only the room’s maker sees them until the end.": "Até o fim, só quem criou a sala vê o placar.",
  // room/settings.js
  "Stop the game": "Parar a partida",
  "End the round": "Encerrar a rodada",
  "Tables and rounds": "Mesas e rodadas",
  Room: "Sala",
  "You are standing in as host. Only the room’s maker can change these.":
    "Você está substituindo o anfitrião. Só quem criou a sala pode mudar estes ajustes.",
  "{name} is the host, and chooses these.": "{name} comanda a sala e escolhe estes ajustes.",
  "These can be changed between games.": "Estes ajustes podem ser mudados entre as partidas.",
  "This room plays a fixed deal. Changing the rules gives it up.":
    "Esta sala usa uma ordem fixa de cartas. Mudar as regras desfaz isso.",
  // room/status.js
  "{time} left": "Restam {time}",
  "{found} of {total}": "{found} de {total}",
  "{count, plural, other {# left}}":
    "{count, plural, =0 {restam #} one {resta #} other {restam #}}",
  "{points} in {time}": "{points} em {time}",
  "{count, plural, other {Pick # more!}}": "Escolha mais {count}!",
  "Pick more, or claim!": "Escolha mais ou confirme!",
  "Your call: {time}": "Sua vez: {time}",
  "{name} called: {time}": "Vez de {name}: {time}",
  "You are sitting out": "Você está de fora",
  "Call again in {time}": "Grite de novo em {time}",
  "No {noun}: {names}": "Sem {noun, select, set {set} quad {quarteto} other {combo}}: {names}",
  "First to {goal}": "Meta: {goal}",
  // room/view.js
  "Players and chat": "Jogadores e chat",
  // room/waiting.js
  "Invite your friends": "Convide seus amigos",
  "Invite your class": "Convide sua turma",
  "Invite the players": "Convide os jogadores",
  "Waiting for {name} to start": "Esperando {name} começar",
  "Waiting for players": "Esperando jogadores",
  "Ready when you are": "Quando você quiser",
  "The last game was abandoned.": "A última partida foi abandonada.",
  "Start round {round}": "Começar a rodada {round}",
  "Start game": "Começar partida",
  "Read the rules": "Ler as regras",
  "{count, plural, one {# player} other {# players}} here":
    "{count, plural, =0 {# jogadores} one {# jogador} other {# jogadores}} aqui",
  "{count, plural, one {# player} other {# players}} at the table":
    "{count, plural, =0 {# jogadores} one {# jogador} other {# jogadores}} na mesa",
  "Play too": "Jogar também",
  "You are in as {name}": "Você entrou como {name}",
  "Your opponent has gone": "Seu adversário saiu",
  // room/warnings.js
  "This is your one timed try at today’s puzzle, and you would lose it.":
    "Esta é sua única tentativa cronometrada no desafio de hoje, e você a perderia.",
  "The game is past half-way, so you would finish last in it.":
    "A partida já passou da metade, então você ficaria em último lugar.",
  "Pause the game?": "Pausar a partida?",
  "Pause anyway": "Pausar mesmo assim",
  "A paused game does not count for the lists or your rating.":
    "Uma partida pausada não conta para as listas nem para o seu rating.",
  "Take a hint?": "Pedir uma dica?",
  "Show the hint": "Mostrar a dica",
  "A game with a hint does not count for the lists or your rating.":
    "Uma partida com dica não conta para as listas nem para o seu rating.",
  "The game in progress is abandoned, and scores go back to zero.":
    "A partida em andamento é abandonada, e o placar volta a zero.",
  "Start a new game?": "Começar uma nova partida?",
  "Abandon and deal": "Abandonar e recomeçar",
  "The game is abandoned, and everyone goes back to the waiting room.":
    "A partida é abandonada, e todos voltam para a sala de espera.",
  "Stop the game?": "Parar a partida?",
  "Stop it": "Parar",
  "Every table is scored as it stands.": "Cada mesa fica com o placar que tem agora.",
  "End the round?": "Encerrar a rodada?",
  "End it": "Encerrar",
  "Give up your seat?": "Deixar o seu lugar?",
  "Leave the game?": "Sair da partida?",
  "Leave anyway": "Sair mesmo assim",
  "They are ahead of you.": "Essa pessoa está na sua frente.",
  "They cannot come back to this room as the same person. Lock it to keep everyone new out.":
    "A pessoa não poderá voltar a esta sala com a mesma identidade. Tranque a sala para ninguém novo entrar.",
  "Remove {name}?": "Remover {name}?",
  "A game that you do not finish goes on no list.":
    "Uma partida que você não termina não entra em nenhuma lista.",
  // rounds/code.js
  "Change the code?": "Mudar o código?",
  "The old code stops working. Everyone who is here stays.":
    "O código antigo para de funcionar. Quem já está aqui fica.",
  "Change it": "Mudar",
  "Projector view": "Tela do projetor",
  "Get a short code": "Gerar um código curto",
  "Go to {address} and type": "Acesse {address} e digite",
  "Change code": "Mudar código",
  // rounds/controls.js
  "Start afresh?": "Começar do zero?",
  "The standings go back to zero. These rounds stay in the room’s results and its CSV.":
    "A classificação volta a zero. Estas rodadas continuam nos resultados da sala e no CSV.",
  "Start afresh": "Começar do zero",
  "Wait for me": "Esperar por mim",
  "What was hard": "O que foi difícil",
  // rounds/doorway.js
  "Classes and tournaments": "Turmas e torneios",
  "verb|Enter": "Entrar",
  "Host a class": "Jogar com a turma",
  "Host a tournament": "Organizar um torneio",
  // rounds/formats.js
  Friends: "Amigos",
  "One table, and the quickest eye wins.": "Uma mesa, e vence quem vê primeiro.",
  Class: "Turma",
  "A table each, so everyone plays. You watch.":
    "Uma mesa para cada um, e todos jogam. Você assiste.",
  Tournament: "Torneio",
  "Rounds at tables of four, like with like.": "Rodadas em mesas de quatro, de nível parecido.",
  // rounds/hall.js
  "Watch a table": "Assistir a uma mesa",
  "Show everyone": "Mostrar todos",
  "Scores are hidden until the round is over.": "O placar fica oculto até o fim da rodada.",
  // rounds/news.js
  "Round {round} of {rounds} is over": "A rodada {round} de {rounds} terminou",
  "The round is over": "A rodada terminou",
  "Final standings": "Classificação final",
  "decimal|{points} points": "Pontos: {points}",
  "Ready to begin": "Tudo pronto para começar",
  "You share the win!": "Você divide a vitória!",
  "You came joint {place} of {total}": "Você empatou em {place} de {total}",
  "You came {place} of {total}": "Você ficou em {place} de {total}",
  "You are joint {place} of {total}": "Você divide o {place} lugar de {total}",
  "You are {place} of {total}": "Você está em {place} de {total}",
  "Your table has finished": "Sua mesa terminou",
  "The round is on": "A rodada começou",
  "{count, plural, other {# share the win}}": "{count} dividem a vitória",
  "{count, plural, other {# share the lead}}": "{count} dividem a liderança",
  "{name} leads": "{name} lidera",
  "You play from round {round}": "Você joga a partir da rodada {round}",
  "The last round has begun": "A última rodada já começou",
  "{count, plural, one {# table} other {# tables}} still playing":
    "{count, plural, one {# mesa} other {# mesas}} ainda jogando",
  "Round {round} begins by itself.": "A rodada {round} começa sozinha.",
  "Start the next round when everyone is ready.":
    "Comece a próxima rodada quando todos estiverem prontos.",
  "{name} starts round {round}.": "{name} inicia a rodada {round}.",
  "Next: table {number}": "A seguir: mesa {number}",
  "With {names}": "Com {names}",
  "{place} of {total} at your table": "{place} de {total} na sua mesa",
  "{count, plural, one {# wrong claim} other {# wrong claims}}":
    "{count, plural, one {# erro} other {# erros}}",
  "Your game": "Sua partida",
  // rounds/parts.js
  Teams: "Equipes",
  "table|finished": "terminou",
  Podium: "Pódio",
  // rounds/people.js
  "Find a name": "Buscar um nome",
  "Team {team}: {count}": "Equipe {team}: {count}",
  Watching: "Assistindo",
  "Rename {name}": "Renomear {name}",
  "Team of {name}": "Equipe de {name}",
  "The new name is used only in this room.": "O novo nome só é usado nesta sala.",
  Rename: "Renomear",
  // rounds/projector.js
  Projector: "Projetor",
  "Connecting…": "Conectando…",
  "The room is locked. Unlock it until this screen has joined.":
    "A sala está trancada. Destranque-a até esta tela entrar.",
  "The projector cannot show this room": "O projetor não pode mostrar esta sala",
  "It was removed, or opened in another tab.": "Ele foi removido ou aberto em outra aba.",
  "Full screen": "Tela cheia",
  // rounds/real-name.js
  "What is your name?": "Qual é o seu nome?",
  // rounds/report.js
  "All the players together, over {count, plural, one {# game} other {# games}}.":
    "Todos os jogadores juntos, em {count, plural, =0 {# partidas} one {# partida} other {# partidas}}.",
  "Slow to see": "Difíceis de ver",
  "Wrong claims": "Erros",
  "Deal these next": "Usar estes na próxima",
  "There were none.": "Não houve nenhum.",
  "How many broke the rule in each feature. One claim can break several.":
    "Quantos quebraram a regra em cada característica. Um erro pode quebrá-la em várias.",
  // rounds/setting-rows.js
  "Everyone races for the same cards.": "Todos disputam as mesmas cartas.",
  "Everyone has the same deal to themselves.":
    "Todos recebem as mesmas cartas, cada um na sua mesa.",
  "Small tables with the same deal, seated like with like.":
    "Mesas pequenas com as mesmas cartas e jogadores de nível parecido.",
  Seating: "Lugares",
  "One table": "Uma mesa",
  "A table each": "Uma para cada um",
  Groups: "Grupos",
  "Group size": "Tamanho do grupo",
  "Tables are as even as can be, and nobody sits alone.":
    "As mesas ficam com tamanhos parecidos, e ninguém fica sozinho.",
  Rounds: "Rodadas",
  "Each is worth up to 1 point: the share of your rivals that you beat.":
    "Cada uma vale até 1 ponto: a fração dos adversários que você supera.",
  Break: "Intervalo",
  "Until started": "Até iniciar",
  "Then the next round begins by itself.": "Depois, a próxima rodada começa sozinha.",
  "The host starts each round.": "O anfitrião inicia cada rodada.",
  "teams|None": "Nenhuma",
  "Players are shared out evenly. A team has its members’ mean.":
    "Os jogadores são divididos por igual. A equipe fica com a média dos seus membros.",
  "Short code": "Código curto",
  "Six characters to type in place of the link.": "Seis caracteres para digitar no lugar do link.",
  "Ask for real names": "Pedir nomes verdadeiros",
  "Newcomers give a name that is used only in this room.":
    "Quem chega informa um nome que só é usado nesta sala.",
  // rounds/setup.js
  "Who is playing?": "Quem vai jogar?",
  // rounds/slides.js
  "Next: round {round}": "A seguir: rodada {round}",
  "Go to {address}": "Acesse {address}",
  "QR code of the way in": "Código QR para entrar",
  "This address works only on this computer. The host’s page says why.":
    "Este endereço só funciona neste computador. A página do anfitrião explica por quê.",
  "{number} of {total} finished":
    "{number} de {total} {number, plural, =0 {terminaram} one {terminou} other {terminaram}}",
  "Tables ({number} of {total})": "Mesas ({number} de {total})",
  Tables: "Mesas",
  // rounds/words.js
  "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}": "{place}º",
  "Table {number}": "Mesa {number}",
  "Team {team}": "Equipe {team}",
  "{count, plural, one {# set} other {# sets}}":
    "{count, plural, =0 {# sets} one {# set} other {# sets}}",
  "{count, plural, one {# quad} other {# quads}}":
    "{count, plural, =0 {# quartetos} one {# quarteto} other {# quartetos}}",
  "{count, plural, one {# match} other {# matches}}":
    "{count, plural, =0 {# combos} one {# combo} other {# combos}}",
  "Round {round} of {rounds}": "Rodada {round} de {rounds}",
  "The round": "A rodada",
  "a table each": "uma mesa para cada um",
  "tables of {size}": "mesas de {size}",
  "one table": "uma mesa",
  "{count, plural, one {# team} other {# teams}}":
    "{count, plural, one {# equipe} other {# equipes}}",
  rated: "vale rating",
  unrated: "não vale rating",
  "{count, plural, one {# round} other {# rounds}} of {limit}":
    "{count, plural, one {# rodada} other {# rodadas}} de {limit}",
  "{count, plural, one {# round} other {# rounds}}":
    "{count, plural, one {# rodada} other {# rodadas}}",
  "people|{count, plural, other {# more}}": "mais {count}",
  // routes.js
  "There is no such page": "Essa página não existe",
  "Check the link, or start from the home page.": "Confira o link ou comece pela página inicial.",
  "This page did not load": "Esta página não carregou",
  // ui/appearance.js
  "As my device": "Do aparelho",
  "theme|Light": "Claro",
  "theme|Dark": "Escuro",
  "As the rules": "Conforme as regras",
  "palette|Standard": "Padrão",
  "Red–green safe": "Daltonismo vermelho–verde",
  "Blue–yellow safe": "Daltonismo azul–amarelo",
  "My own": "Minhas cores",
  "As fits the screen": "Conforme a tela",
  Upright: "Em pé",
  Sideways: "De lado",
  Appearance: "Aparência",
  Theme: "Tema",
  "Card face": "Estilo das cartas",
  "Only you see the change.": "Só você vê a mudança.",
  Palette: "Paleta",
  "For colour-blind eyes, or to your taste.": "Para quem tem daltonismo, ou ao seu gosto.",
  "Mark colours": "Marcar as cores",
  "Each card shows its colour’s initial.": "Cada carta mostra a sigla da sua cor.",
  Sounds: "Sons",
  "For fast play": "Para jogar rápido",
  Orientation: "Orientação",
  "Three rows, or three columns.": "Três linhas ou três colunas.",
  "A game shows nothing but its cards.": "A partida mostra só as cartas.",
  "Key labels": "Mostrar teclas",
  "Each card shows the key that picks it.": "Cada carta mostra a tecla que a escolhe.",
  "Choose your keys": "Escolher suas teclas",
  // ui/copy.js
  Copied: "Copiado",
  "Could not copy": "Não foi possível copiar",
  Copy: "Copiar",
  // ui/format.js
  "{seconds} s": "{seconds}\u00a0s",
  // ui/gate.js
  "Type the password that you were given. This browser will remember it.":
    "Digite a senha que você recebeu. Este navegador vai se lembrar dela.",
  "The password seems to have changed. Type the new one, and carry on as you were.":
    "Parece que a senha mudou. Digite a nova e continue de onde parou.",
  "That invitation no longer works. Ask for a new one, or type the password.":
    "Esse convite não funciona mais. Peça um novo ou digite a senha.",
  "This server is private": "Este servidor é privado",
  Password: "Senha",
  "Come in": "Entrar",
  "That is not the password. Check its capital letters, and try again.":
    "Essa não é a senha. Confira as letras maiúsculas e tente de novo.",
  "Show the password": "Mostrar a senha",
  "Too many wrong passwords have come from your network. Try again in {time}.":
    "Muitas senhas erradas vieram da sua rede. Tente de novo em {time}.",
  // ui/shell.js
  "link|Daily": "Desafio",
  "link|Learn": "Aprender",
  "link|Practice": "Treino",
  "link|You": "Você",
  "Tercet home": "Página inicial do Tercet",
  Site: "Site",
  "Home page": "Página inicial",
};
