# French, model-translated. The booklet prints the terms that its games use. `also` lists other forms of the word.
terms:
  - term: distribuer
    also: [distribue]
    means: Donner les cartes une par une, en commençant à gauche du donneur.
  - term: donneur
    also: []
    means: "Le joueur qui mélange et distribue. Pour le choisir, chacun tire une carte : la plus forte donne."
  - term: étang
    also: []
    place: yes
    means: Les cartes qui restent après la donne, étalées face cachée au milieu pour qu’on y pêche.
  - term: jeu classique
    also: []
    means: Les 52 cartes habituelles, sans les jokers.
  - term: main
    also: []
    means: Les cartes que tu tiens. Ne les montre à personne !
  - term: mélanger
    also: [mélange]
    means: Bien brasser les cartes. Les petites mains peuvent les remuer face cachée sur la table.
  - term: paquet
    also: []
    means: Une pile bien rangée de cartes face cachée. On joue celle du dessus, sans la regarder avant.
  - term: pioche
    also: []
    place: yes
    means: Les cartes qui restent après la donne, face cachée. Piocher, c’est en prendre une.
  - term: carte du dessus
    also: [cartes du dessus]
    means: La carte d’un tas qu’aucune autre ne recouvre.
  - term: valeur
    also: []
    means: Le nombre ou la figure d’une carte. Le 7♣ et le 7♥ ont la même valeur.
