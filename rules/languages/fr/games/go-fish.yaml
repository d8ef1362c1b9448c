# Go Fish in French, model-translated.
game: La Pêche
also_called: ["Pioche !"]

panel:
  translates: a1a4c7
  expect: Des questions aimables et des coups de chance. Un bon jeu pour apprendre à tenir ses cartes.
  learning: Facile
  skills: Écoute, mémoire, observation
  players: 2 à 6, idéal à 3
  cards: "[Un jeu classique, un jeu de familles ou un jeu de l’alphabet](pack)"
  winner: Celui qui réunit [le plus](count_up.best) de séries

labels:
  pond: étang
  hand: main
  sets: séries
  Your hand: Ta main
  Your sets: Tes séries
  Do you have {wanted}?: As-tu {wanted} ?
  Go fish!: Pioche !

rules:
  aim:
    translates: a5c060
    say: Tu pars à la pêche aux séries.
  sets_of_ranks:
    translates: 29d8bb
    say: Dans un [jeu classique](which), une série, ce sont les [quatre](size) cartes de même [valeur](trait), par exemple tous les [sept]().
    brief: Une série, ce sont les [4](size) cartes de même [valeur](trait).
  sets_of_letters:
    translates: 13d9f3
    say: Dans un [jeu de l’alphabet](which), une série, ce sont toutes les cartes qui ont la même [lettre](trait).
    brief: Une série, ce sont toutes les cartes qui ont la même [lettre](trait).
  sets_of_families:
    translates: c48fb4
    say: Dans un [jeu de familles](which), une série, c’est une [famille](trait) entière.
    brief: Une série, c’est une [famille](trait) entière.
  share_out:
    translates: 9d84bd
    say: "Mélange, et distribue [cinq](usual) cartes à chacun, ou [sept](more) si vous n’êtes que [deux](few). Étale le reste au milieu, [face cachée]() : c’est l’étang où l’on pêche."
    brief: "Mélange. Donne [5](usual) cartes à chacun, ou [7](more) à [2](few) joueurs. Étale le reste [face cachée]() : c’est l’étang."
  first_player:
    translates: 2d6260
    say: Le joueur à [gauche](side) du donneur commence.
    brief: Le joueur à [gauche](side) du donneur commence.
  ask:
    translates: f51fcb
    say: "À ton tour, choisis [un autre joueur](~another) [qui a des cartes](holding) et demande-lui celles d’une série. [Tu dois déjà avoir une carte de cette série](held)."
    brief: Demande à [un autre joueur](~another) [qui a des cartes](holding) [une série que tu as commencée](held).
  hand_over:
    translates: dd6322
    say: "[S’il en a](some), il doit toutes te les donner, et tu demandes encore."
    brief: "[S’il en a](some), prends-les toutes et redemande à qui tu veux."
    caption: Ça mord ! Il faut donner toutes les cartes demandées.
  fish:
    translates: e81f93
    say: "[S’il n’en a pas](none), il dit « Pioche ! » et tu prends [une](count) carte dans l’étang, [s’il en reste](stocked)."
    brief: "[Sinon](none), il dit « Pioche ! » Prends [1](count) carte dans l’étang, [s’il en reste](stocked)."
    caption: "Ça ne mord pas : prends une carte dans l’étang."
  lucky_catch:
    translates: c5426d
    say: "[Si c’est justement ce que tu demandais](lucky), montre-la et demande encore."
    brief: "[Si c’est ce que tu demandais](lucky), montre-la et redemande."
  turn_passes:
    translates: 65cb7b
    say: Sinon, c’est au joueur à ta [gauche](side).
    brief: Sinon, le tour passe à [gauche](side).
    note: Dans certaines familles, le tour passe à celui qui a dit « Pioche ! »
  complete:
    translates: f769cf
    say: "[Dès que tu as une série complète](full), même au début, pose-la devant toi, [face visible](face)."
    brief: Pose [chaque série complète](full), [face visible](face).
  set_example:
    translates: e13c17
    say: "Les cartes entourées font une série complète : tu les poses."
  refill:
    translates: 5c6bea
    say: "[Dès que ta main est vide](empty), prends [une](count) carte dans l’étang. Celui qui a demandé se sert d’abord."
    brief: "[Si ta main est vide](empty), pêche aussitôt [1](count) carte."
  sit_out:
    translates: 4f2390
    say: "[Si l’étang est vide lui aussi](none), tu ne joues plus, et ton tour passe à [gauche](side)."
    brief: "[Si tu ne peux pas](none), ton tour passe à [gauche](side)."
  count_up:
    translates: dbb4ba
    say: "[Quand toutes les séries sont posées](done), celui qui en a [le plus](best) gagne. En cas d’égalité, on partage la victoire."
    brief: "[Quand tout est posé](done), celui qui a [le plus](best) de séries gagne. Les ex æquo gagnent ensemble."
  listen:
    translates: 062b55
    say: Écoute ce que demandent les autres. Si tu pêches plus tard une carte de cette série, tu sauras à qui t’adresser.
  newest:
    translates: fbe635
    say: À court d’idées ? Demande [la série de ta dernière carte](newest), mais [ne pose pas la même question au même joueur deux fois de suite](again).

variants:
  quick-fish:
    title: La Pêche express
    rules:
      count_up:
        translates: 032c34
        say: Pour une partie plus courte, arrêtez dès que [l’étang est vide](dry) ou que [quelqu’un n’a plus de cartes](out). Celui qui a [le plus](best) de séries gagne. En cas d’égalité, on partage la victoire.
        brief: Quand [l’étang est vide](dry) ou que [quelqu’un n’a plus de cartes](out), celui qui a [le plus](best) de séries gagne.
