# Happy Families in French, model-translated.
game: Les Sept Familles

panel:
  translates: 60b0fb
  expect: Des questions polies, des oreilles bien ouvertes, et la joie de reprendre toute une famille.
  learning: Facile
  skills: Écoute, mémoire, politesse
  players: 3 à 6, idéal à 4
  cards: Un [jeu de familles](pack)
  winner: Celui qui réunit [le plus](count_up.best) de familles

labels:
  hand: main
  families: familles
  A happy family: Une famille réunie
  Please may I have {wanted}?: Je voudrais {wanted}, s’il te plaît.
  Not at home!: Je ne l’ai pas !

rules:
  aim:
    translates: bc3816
    say: Les familles ont été séparées, et c’est à toi de les réunir. Selon les jeux, une famille compte [quatre]() ou [six]() membres, et chaque carte indique qui ils sont.
  share_out:
    translates: 5f3b3c
    say: Mélange et distribue toutes les cartes. Tant pis si certains en ont une de plus. Range ta main par familles, sans la montrer.
    brief: Mélange, et distribue toutes les cartes.
  first_player:
    translates: 2d6260
    say: Le joueur à [gauche](side) du donneur commence.
    brief: Le joueur à [gauche](side) du donneur commence.
  ask:
    translates: 29af66
    say: À ton tour, choisis [un autre joueur](~another) [qui a encore des cartes](holding). Demande-lui par son nom [une carte que tu n’as pas](missing), sans oublier le « s’il te plaît » ! [Tu dois déjà avoir quelqu’un de cette famille](held).
    brief: Choisis [un autre joueur](~another) [qui a des cartes](holding). Demande-lui poliment [une carte que tu n’as pas](missing). [Tu dois avoir quelqu’un de sa famille](held).
  hand_over:
    translates: e3603b
    say: "[S’il a cette carte](at_home), il doit te la donner. Dis merci, et demande une autre carte à qui tu veux."
    brief: "[S’il l’a](at_home), prends-la et redemande à qui tu veux."
    caption: "Demande une carte par son nom entier. Ce joueur l’a : il doit te la donner."
    note: Dans certaines familles, si tu oublies « s’il te plaît » ou « merci », tu rends la carte et ton tour est fini.
  not_at_home:
    translates: f14d90
    say: "[Sinon](away), il dit « Je ne l’ai pas ! » et c’est à lui de jouer."
    brief: "[Sinon](away), il dit « Je ne l’ai pas ! » et c’est à lui."
    caption: Raté ! C’est maintenant au tour du joueur interrogé.
  complete:
    translates: 683d6b
    say: "[Dès que tu as une [famille](trait) complète](full), [même au début](start), pose-la devant toi, [face visible](face). Elle est à toi pour de bon."
    brief: Pose [chaque [famille](trait) complète](full), [face visible](face), [même au début](start).
    caption: La première famille est réunie.
  empty_hand:
    translates: 6d5edd
    say: "[Si c’est ton tour et que tu n’as plus de cartes](none), le tour passe au prochain joueur à ta [gauche](side) qui en a."
    brief: "[Sans cartes](none), ton tour passe à [gauche](side)."
  count_up:
    translates: fed3b7
    say: "[Quand toutes les familles sont complètes](done), celui qui en a [le plus](best) gagne. En cas d’égalité, on partage la victoire."
    brief: "[Quand tout est posé](done), celui qui a [le plus](best) de familles gagne. Les ex æquo gagnent ensemble."
  listen:
    translates: 68418e
    say: Écoute bien quand les autres jouent. Si une carte qui t’intéresse change de main, tu sais à qui la demander.
  nearly_there:
    translates: 4f92b0
    say: Sinon, demande quelqu’un de la famille dont tu as [le plus](which) de cartes, pour la finir avant qu’on te la prenne.
