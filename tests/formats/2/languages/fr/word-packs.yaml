# The rules speak of letters. These replacements make them true of packs whose pairs are something else.
sounds:
  la même lettre: le même son
  lettres jumelles: sons jumeaux
  Chaque lettre: Chaque carte
  Réussite de l’alphabet: Réussite des sons
  Prononce-la: Prononce-le
  Nomme chaque lettre en la posant: Dis chaque son en le posant
  qui commence par elle: où on l’entend
words:
  jeu de l’alphabet: jeu de mots
  Réussite de l’alphabet: Réussite des mots
  Reconnaître les lettres: Lecture
  lettres jumelles: cartes jumelles
  Chaque lettre: Chaque carte
  Prononce-la: Lis-les
  trouve un autre mot qui commence par elle: fais une phrase avec son mot
twins:
  les cartes qui ont la même lettre vont ensemble: "les cartes jumelles vont ensemble : elles portent le même mot"
  la même lettre: le même mot
pictures:
  les cartes qui ont la même lettre vont ensemble: un mot va avec son image
  toutes les cartes qui ont la même lettre: un mot et son image
  qui ont la même lettre: "qui vont ensemble : un mot et son image"
translations:
  les cartes qui ont la même lettre vont ensemble: un mot va avec sa traduction
  toutes les cartes qui ont la même lettre: un mot et sa traduction
  qui ont la même lettre: "qui vont ensemble : un mot et sa traduction"
