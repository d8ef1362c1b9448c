# Greek, model-translated. A list has one form for each plural category.
phrases:
  Also called {names}: Λέγεται και {names}
  "{first} or {last}": "{first} ή {last}"
  "{counts} players": ["{counts} παίκτης", "{counts} παίκτες"]
  age {age}+: από {age} ετών
  "{count} cards": ["{count} κάρτα", "{count} κάρτες"]
  age {age} and up: από {age} ετών
  "{count} in the pack": "{count} στην τράπουλα"
  For a harder game: Πιο δύσκολο
  With this pack: Με αυτή την τράπουλα
  "{count} games": ["{count} παιχνίδι", "{count} παιχνίδια"]
  Games of Patience: Πασιέντζες
  Card Games: Παιχνίδια με κάρτες
  card {number}: κάρτα {number}
  continued from {card}: "αρχή: {card}"
  continued on {card}: "συνέχεια: {card}"
  Age {age}+: Από {age} ετών
  joker: μπαλαντέρ
  "{first} to {last}": "{first} έως {last}"
  Box: Κουτί
  Glue behind the far end: Κόλλησε πίσω από την άλλη άκρη
  ? Print on card at 100%. Cut the solid lines, fold the dashes, glue the flap.
  : Τύπωσε σε χαρτόνι στο 100%. Κόψε τις γραμμές, δίπλωσε στις παύλες, κόλλησε το αυτάκι.
  This is the inside of the box.: Αυτό είναι το εσωτερικό του κουτιού.
  Box, piece {number} of {pieces}: Κουτί, κομμάτι {number} από {pieces}
  Glue behind piece {number}: Κόλλησε πίσω από το κομμάτι {number}
  Deal: Μοίρασμα
  Play: Παιχνίδι
  End: Τέλος
  You need an Alphabet pack.: Χρειάζεσαι μια τράπουλα αλφαβήτου.
  You need a Happy Families pack.: Χρειάζεσαι μια τράπουλα οικογενειών.
  Alphabet: Αλφάβητο
  Happy Families: Οι οικογένειες
  Word Cards: Κάρτες με λέξεις
  Name Cards: Κάρτες με ονόματα
  Phonics: Οι ήχοι
  Card Games for Children: Παιχνίδια με κάρτες για παιδιά
  More games: Κι άλλα παιχνίδια
  Some other games to try.: Μερικά ακόμα παιχνίδια για να δοκιμάσεις.
  Cover: Εξώφυλλο
  Card words: Λέξεις του παιχνιδιού
  DRAFT: ΠΡΟΧΕΙΡΟ
  CHAPTER {number}: ΚΕΦΑΛΑΙΟ {number}
  Volume {number} of {volumes}: Τόμος {number} από {volumes}
  Getting started: Για αρχή
  The deal: Το μοίρασμα
  Playing: Πώς παίζεται
  Game over: Τέλος παιχνιδιού
  Tips: Συμβουλές
  Variations: Παραλλαγές
  Very quiet: Πολύ ήσυχο
  Quiet: Ήσυχο
  Lively: Ζωηρό
  Noisy: Φασαριόζικο
  Uproar!: Χαμός!
  "In {title}: ": "{title}: "
  "{level} out of {most}": "{level} στα {most}"
  Age: Ηλικία
  Game: Παιχνίδι
  Players: Παίκτες
  How long: Διάρκεια
  Page: Σελ.
  Games to play together: Παιχνίδια για παρέα
  Games to play alone: Παιχνίδια για έναν
  Go to {title}: "Πήγαινε: {title}"
  Name: Όνομα
  Total: Σύνολο
  Dealer: Μοιράζει
  First: 1ος
  Second: 2ος
  Third: 3ος
  A pile: Σωρός
  A column: Στήλη
  ? All 52 cards, with one suit in each row, from the ace to the king.
  : Και οι 52 κάρτες, ένα σύμβολο σε κάθε σειρά, από τον άσο ως τον ρήγα.
  ? Four players round a table. Arrows go from each player to the one on their left.
  : Τέσσερις παίκτες γύρω από ένα τραπέζι. Ένα βέλος πάει από τον καθένα στον αριστερό του.
  The pack has {count} cards.: Η τράπουλα έχει {count} κάρτες.
  "Four cards from the pack: {names}.": "Τέσσερις κάρτες της τράπουλας: {names}."
  (empty): (άδειο)
  ({count} face down): "(κλειστές: {count})"
  First games: Πρώτα παιχνίδια
  ? Easy to learn and quick to start. The smallest player has as good a chance as anyone.
  : Μαθαίνονται εύκολα και αρχίζουν γρήγορα. Ο μικρότερος έχει τις ίδιες ελπίδες με όλους.
  Quick hands and straight faces: Γρήγορα χέρια και σοβαρές φάτσες
  ? Noisy games of slapping, swapping, fibbing and racing. Just the thing for a party or a wet afternoon.
  : Φασαριόζικα παιχνίδια με χτυπήματα, ανταλλαγές, ψεματάκια και ταχύτητα. Ό,τι πρέπει για πάρτι ή βροχερό απόγευμα.
  Ask and remember: Ρώτα και θυμήσου
  ? Games of collecting, in which listening and a good memory beat luck. Children often beat grown-ups.
  : Παιχνίδια συλλογής, όπου η προσοχή και η μνήμη νικούν την τύχη. Τα παιδιά συχνά κερδίζουν τους μεγάλους.
  First one out: Ποιος θα βγει πρώτος;
  ? Races to get rid of your cards, with a little to think about on every turn. Good for a crowd.
  : Αγώνες για να ξεφορτωθείς τις κάρτες σου, με λίγη σκέψη σε κάθε γύρο. Καλοί για μεγάλη παρέα.
  Tricks and trumps: Μπάζες και ατού
  ? Real card-table games for older children. Start with Knockout Whist, and the rest will come easily.
  : Αληθινά παιχνίδια τράπουλας για μεγαλύτερα παιδιά. Ξεκίνα από το Knockout Whist, και τα άλλα θα έρθουν εύκολα.
  Bids and promises: Δηλώσεις και υποσχέσεις
  ? More games with tricks, in which you look at your hand and say how well you will do. Then you have to do it.
  : "Κι άλλα παιχνίδια με μπάζες: κοιτάς τις κάρτες σου και λες πόσο καλά θα τα πας. Μετά πρέπει να το καταφέρεις."
  Add it up: Κάνε τη σούμα
  ? Quick sums and a little daring. Nobody will notice that they are practising their arithmetic.
  : Γρήγορες προσθέσεις και λίγη τόλμη. Κανείς δεν θα καταλάβει ότι κάνει αριθμητική.
  Sets and runs: Ομάδες και κέντες
  ? Classic games in which you collect cards that go together, and keep score over several deals. Start with Rummy.
  : Κλασικά παιχνίδια όπου μαζεύεις κάρτες που πάνε μαζί και κρατάς σκορ για πολλές μοιρασιές. Ξεκίνα από το ραμί.
  Quick games for one: Γρήγορα παιχνίδια για έναν
  ? Lay out the cards and see what luck brings. Good for a quiet ten minutes.
  : Άπλωσε τις κάρτες και δες τι θα φέρει η τύχη. Ό,τι πρέπει για δέκα ήσυχα λεπτά.
  Puzzles for one: Σπαζοκεφαλιές για έναν
  Patiences that reward looking before you leap.: Πασιέντζες που ανταμείβουν όποιον σκέφτεται πριν παίξει.
  Big patiences: Μεγάλες πασιέντζες
  ? Famous games for one, for when Patience has become too easy. The last two need two packs, and a big table.
  : Διάσημα παιχνίδια για έναν, για όταν η απλή πασιέντζα γίνει πολύ εύκολη. Τα δύο τελευταία θέλουν δύο τράπουλες και μεγάλο τραπέζι.
  Whose turn is it?: Ποιος παίζει;
  ? "A rainy afternoon, a long train ride, ten minutes before bed: there is always time for a game of cards."
  : "Ένα βροχερό απόγευμα, ένα μακρύ ταξίδι με τρένο, δέκα λεπτά πριν τον ύπνο: πάντα υπάρχει χρόνος για μια παρτίδα."
  ? Clear steps and pictures of real games show you just what to do. Shuffle the pack, and off you go!
  : Απλά βήματα και εικόνες από αληθινές παρτίδες σού δείχνουν τι να κάνεις. Ανακάτεψε και ξεκίνα!
  This book belongs to: Αυτό το βιβλίο ανήκει σε
  Which game shall we play?: Τι θα παίξουμε;
  ? The games for the youngest come first, and for each age the quickest. Stop when they grow too old for your youngest player.
  : Πρώτα είναι τα παιχνίδια για τους μικρότερους και, σε κάθε ηλικία, τα πιο γρήγορα. Σταμάτα όπου γίνονται δύσκολα για τον μικρότερο παίκτη.
  Contents: Περιεχόμενα
  ? "{% if book.games|length > 1 %}{{ book.games|length }} games{% else %}A game{% endif %} for {{ book.players }} {{ \"player\" if book.players == \"1\" else \"players\" }}, from age {{ book.age }}"
  : "{% if book.games|length > 1 %}{{ book.games|length }} παιχνίδια{% else %}Ένα παιχνίδι{% endif %} για {{ book.players }} {{ \"παίκτη\" if book.players == \"1\" else \"παίκτες\" }}, από {{ book.age }} ετών"
  Credits: Συντελεστές
  ? Made with **cardprint**{% if not book.draft %}, which plays every game from the rules printed here to check that they work{% endif %}. The traditional games belong to everyone.
  : Φτιάχτηκε με το **cardprint**{% if not book.draft %}, που παίζει κάθε παιχνίδι με τους κανόνες του για να ελέγξει ότι δουλεύουν{% endif %}. Τα παραδοσιακά παιχνίδια ανήκουν σε όλους.
  ? "**Type:** Nunito, Fredoka, Andika and Noto Sans, under the SIL Open Font License."
  : "**Γραμματοσειρές:** Nunito, Fredoka, Andika και Noto Sans, με την άδεια SIL Open Font License."
  ? "**Pictures:** Noto Emoji by Google (Apache License 2.0) and Open Peeps by Pablo Stanley (CC0). {% if ink == \"outline\" %}Outlines adapted from OpenMoji (openmoji.org), with thinner lines, and shared under its licence, CC BY-SA 4.0: creativecommons.org/licenses/by-sa/4.0.{% endif +%} The playing cards were drawn for cardprint."
  : "**Εικόνες:** Noto Emoji της Google (Apache License 2.0) και Open Peeps του Pablo Stanley (CC0). {% if ink == \"outline\" %}Τα περιγράμματα είναι διασκευή από το OpenMoji (openmoji.org), με λεπτότερες γραμμές, και διατίθενται με την άδειά του, CC BY-SA 4.0: creativecommons.org/licenses/by-sa/4.0. {% endif %}Τα τραπουλόχαρτα σχεδιάστηκαν για το cardprint."
  What to expect: Τι σε περιμένει
  "{{ game.age }} and up": από {{ game.age }} ετών
  Rowdy scale: Φασαρία
  Learning curve: Δυσκολία
  Cards: Κάρτες
  Other equipment: Θα χρειαστείς
  Skills taught: Τι μαθαίνεις
  Winner: Νικητής
  Your chances: Οι ελπίδες σου
  ? "*{{ \"Choose from these moves, again and again:\" if game.most == 1 else \"Choose one of these:\" }}*"
  : "*{{ \"Διάλεγε ξανά και ξανά από αυτές τις κινήσεις:\" if game.most == 1 else \"Διάλεξε ένα από αυτά:\" }}*"
  Our own house rules: Οι δικοί μας κανόνες
  Scores: Σκορ
  Score sheet: Φύλλο για το σκορ
  ? Give each player a column and each deal a row. Use a pencil, and you can rub it out and play again.
  : Μία στήλη για κάθε παίκτη και μία γραμμή για κάθε μοιρασιά. Γράψε με μολύβι, για να σβήσεις και να ξαναπαίξεις.
  Before you begin: Πριν αρχίσεις
  Meet the pack: Γνώρισε την τράπουλα
  ? An ordinary pack has 52 cards in four suits. Clubs ♣ and spades ♠ are black; diamonds ♦ and hearts ♥ are red. Each suit has an ace (A), the numbers from 2 to 10, a jack (J), a queen (Q) and a king (K). Leave the jokers in the box, unless a game asks for them.
  : Η κανονική τράπουλα έχει 52 κάρτες με τέσσερα σύμβολα. Τα σπαθιά ♣ και τα μπαστούνια ♠ είναι μαύρα, τα καρό ♦ και οι κούπες ♥ κόκκινα. Κάθε σύμβολο έχει άσο (A), τους αριθμούς από 2 ως 10, βαλέ (J), ντάμα (Q) και ρήγα (K). Άσε τους μπαλαντέρ στο κουτί, εκτός αν τους ζητάει κάποιο παιχνίδι.
  Packs to make at home: Τράπουλες που φτιάχνεις στο σπίτι
  ? An **Alphabet pack** has two cards for each letter, 52 in all. Cards match if they have the same letter. To print one, ask a grown-up to type **cardprint pack alphabet** on the computer.
  : Η **τράπουλα αλφαβήτου** έχει δύο κάρτες για κάθε γράμμα. Ταιριάζουν οι κάρτες με το ίδιο γράμμα. Για να την τυπώσεις, ζήτα από έναν μεγάλο να γράψει στον υπολογιστή **cardprint pack alphabet --language el**.
  ? A **Happy Families pack** has eleven families of four, 44 cards in all. Cards match if they are from the same family. To print one, ask a grown-up to type **cardprint pack families** on the computer.
  : Η **τράπουλα οικογενειών** έχει οχτώ οικογένειες με τέσσερα μέλη, 32 κάρτες συνολικά. Ταιριάζουν οι κάρτες από την ίδια οικογένεια. Για να την τυπώσεις, ζήτα από έναν μεγάλο να γράψει στον υπολογιστή **cardprint pack families --language el**.
  Who deals, and who is next?: Ποιος μοιράζει και ποιος παίζει μετά;
  ? To choose a **dealer**, everybody takes a card from the face-down pack. The highest card deals, and aces are high. If two are equal, those players try again. With any other kind of pack, let the oldest player deal.
  : "Για να δείτε **ποιος μοιράζει**, ο καθένας τραβάει μια κάρτα από την κλειστή τράπουλα. Μοιράζει η μεγαλύτερη, και ο άσος είναι ο πιο δυνατός. Όσοι έχουν ίδια ξανατραβούν. Με κάθε άλλη τράπουλα μοιράζει ο μεγαλύτερος."
  ? Let the oldest player be the **dealer**.
  : "**Μοιράζει** ο μεγαλύτερος παίκτης."
  ? The cards are dealt, and turns are taken, **clockwise**. That means that the next player is always the one on your left.
  : Μοιράζουμε και παίζουμε **με τη φορά του ρολογιού**. Δηλαδή επόμενος είναι πάντα ο παίκτης στα αριστερά σου.
  The player on the dealer’s left gets the first card.: Την πρώτη κάρτα παίρνει όποιος είναι αριστερά από αυτόν που μοιράζει.
  Which is the top card?: Ποια είναι η πάνω κάρτα;
  ? The **top card** is the one with no other card lying on it. In a column, that is the card nearest to you, so in a picture it is the lowest on the page.
  : "**Πάνω κάρτα** είναι αυτή που δεν τη σκεπάζει καμία άλλη. Σε μια στήλη είναι η πιο κοντινή σε σένα, άρα στην εικόνα είναι η πιο χαμηλή."
  The top cards have rings round them.: Οι πάνω κάρτες είναι σημειωμένες.
  How to learn a game: Πώς μαθαίνεις ένα παιχνίδι
  ? Read the panel at the top first. The more bars on its rowdy scale, the more noise you can expect.
  : Διάβασε πρώτα το πλαίσιο επάνω. Όσο πιο πολλές μπάρες έχει η φασαρία, τόσο πιο πολύς θόρυβος.
  ? "Words in **heavy type** are the ones to get right: what you must do, what you may do, how many cards, and what to call out."
  : "Οι λέξεις **με έντονα γράμματα** είναι οι πιο σημαντικές: τι πρέπει να κάνεις, τι μπορείς, πόσες κάρτες και τι να φωνάξεις."
  ? Do numbered steps in order. Where there are arrows instead of numbers, you choose.
  : Κάνε με τη σειρά τα βήματα με αριθμό. Όπου έχει βέλη αντί για αριθμούς, διαλέγεις εσύ.
  ? In a picture, an arrow shows where a card goes. A tick means that a move is allowed, and a cross that it is not.
  : Στις εικόνες, το βέλος δείχνει πού πάει μια κάρτα. Το τικ σημαίνει ότι η κίνηση επιτρέπεται, και το Χ ότι δεν επιτρέπεται.
  Try one practice game with everyone’s cards showing.: Παίξτε μια δοκιμαστική παρτίδα με όλες τις κάρτες ανοιχτές.
  ? If you meet a word that you don’t know, look in *Card words*, at the back.
  : Αν δεν ξέρεις μια λέξη, ψάξε στο τέλος, στις *Λέξεις του παιχνιδιού*.
  Help for small hands: Βοήθεια για μικρά χέρια
  ? To shuffle, spread the cards face down on the table, swirl them about and gather them up. If a handful of cards is hard to hold, stand them in an upturned egg box with slits cut in it, or lay them out behind an open book.
  : Για να ανακατέψεις, άπλωσε τις κάρτες κλειστές στο τραπέζι, στριφογύρισέ τες και μάζεψέ τες. Αν δυσκολεύεσαι να τις κρατήσεις, στήσε τες σε μια ανάποδη αυγοθήκη με σχισμές ή βάλε τες πίσω από ένα ανοιχτό βιβλίο.
  ? "For grown-ups: the times and chances are estimates, and every family has its own pace."
  : "Για τους μεγάλους: οι χρόνοι και οι πιθανότητες είναι εκτιμήσεις, και κάθε οικογένεια έχει τον ρυθμό της."
  "{number} minutes": ["{number} λεπτό", "{number} λεπτά"]
  "{number} hours": ["{number} ώρα", "{number} ώρες"]
  "{number} min": "{number} λεπ."
  "{number} hr": "{number} ώρ."
  About {shortest}: Περίπου {shortest}
  "{shortest} to {longest}": "{shortest} έως {longest}"
  "{shortest} or much more": "{shortest} ή πολύ περισσότερο"
  More than {shortest}: Πάνω από {shortest}
  It may never end: Μπορεί να μην τελειώσει ποτέ
  It takes about {shortest}.: Κρατάει περίπου {shortest}.
  It takes {shortest} to {longest}.: Κρατάει {shortest} έως {longest}.
  It takes {shortest} or much more.: Κρατάει {shortest} ή πολύ περισσότερο.
  It takes more than {shortest}.: Κρατάει πάνω από {shortest}.
  It may never end.: Μπορεί να μην τελειώσει ποτέ.
  "{count} games in {all}": "{count} στις {all} παρτίδες"
  "{count} deals in {all}": "{count} στις {all} μοιρασιές"
  nearly every game: σχεδόν κάθε παρτίδα
  about {games}: περίπου {games}
  You will win nearly every game.: Θα κερδίζεις σχεδόν πάντα.
  You will win about {games}.: Θα κερδίζεις περίπου {games}.
  You will win roughly {games}.: Θα κερδίζεις πάνω κάτω {games}.
  "Wins are rare: fewer than {games}.": "Οι νίκες είναι σπάνιες: λιγότερο από {games}."
  Nearly every deal can be won.: Σχεδόν κάθε μοιρασιά κερδίζεται.
  About {deals} can be won.: Μπορείς να κερδίσεις περίπου {deals}.
  Roughly {deals} can be won.: Μπορείς να κερδίσεις πάνω κάτω {deals}.
  At least {deals} can be won.: Μπορείς να κερδίσεις τουλάχιστον {deals}.
  At least {deals} can be won, and perhaps many more.: Μπορείς να κερδίσεις τουλάχιστον {deals}, ίσως και πολύ περισσότερες.
  It pays to plan ahead.: Αξίζει να σχεδιάζεις τις κινήσεις σου.
  The tips alone win nearly every game.: Μόνο με τις συμβουλές κερδίζεις σχεδόν πάντα.
  The tips alone win about {games}.: Μόνο με τις συμβουλές κερδίζεις περίπου {games}.
  The tips alone win roughly {games}.: Μόνο με τις συμβουλές κερδίζεις πάνω κάτω {games}.
  You will need more than the tips to find the way.: Οι συμβουλές δεν φτάνουν για να βρεις τον δρόμο.
  Nearly every deal has no move at all.: Σχεδόν καμία μοιρασιά δεν έχει κίνηση.
  About {deals} will have no move at all.: Περίπου {deals} δεν θα έχουν καμία κίνηση.
  "{first} and {last}": "{first} και {last}"
  Player {number}: Παίκτης {number}
  Team {number}: Ομάδα {number}
  a secret: μυστικό
  "{player}’s {label}": "{label} ({player})"
  their {label}: "{label} (του ίδιου)"
  each player’s {label}: "{label} κάθε παίκτη"
  the {key} {label}: "{label} ({key})"
  the {label}: "{label}"
  the letter {name}: το γράμμα {name}
  family {name}: την οικογένεια {name}
  "{count} unseen cards": [μία κρυφή κάρτα, "{count} κρυφές κάρτες"]
  no cards: καμία κάρτα
  nothing: τίποτα
  nobody: κανείς
  "{count} counters": ["{count} μάρκα", "{count} μάρκες"]
  "{player} says “{words}”": "{player}: «{words}»"
  To play: Παίζει
  "{label}: {value}": "{label}: {value}"
  the {rank} of {suit}: "{rank} {suit}"
  "{players} sit round a table": "στο τραπέζι: {players}"
  "{pile} is empty": "{pile}: χωρίς κάρτες"
  "{pile} has {cards}": "{pile}: {cards}"
  "{piles} are empty": "{piles}: χωρίς κάρτες"
  "{piles} each have {cards}": "{piles}: από {cards}"
  "{cards} on top": πάνω πάνω {cards}
  "{count} face-down cards": [μία κλειστή κάρτα, "{count} κλειστές κάρτες"]
  the piles are set out like a clock face: οι σωροί σχηματίζουν ρολόι
  the cards overlap in a pyramid: οι κάρτες σχηματίζουν πυραμίδα
  the cards lie in rows of {count}: οι κάρτες είναι από {count} σε κάθε σειρά
  the rows are lined up by rank: οι σειρές είναι στοιχισμένες κατά αριθμό
  "{cards} are marked": "με σημάδι: {cards}"
  "{cards} go from {source} to {target}": "βέλος: {cards}, αρχή: {source}, τέλος: {target}"
  "{cards} could go from {source} to {target}": "πιθανή κίνηση: {cards}, αρχή: {source}, τέλος: {target}"
  a tick shows that {cards} may go from {source} to {target}: "τικ, επιτρέπεται: {cards}, αρχή: {source}, τέλος: {target}"
  ? a cross shows that {cards} may not go from {source} to {target}
  : "Χ, δεν επιτρέπεται: {cards}, αρχή: {source}, τέλος: {target}"
  counters: μάρκες
  a tick shows that {cards} may be chosen: "τικ, μπορείς να διαλέξεις: {cards}"
  a cross shows that {cards} may not be chosen: "Χ, δεν μπορείς να διαλέξεις: {cards}"
  first, with a tick: πρώτα, με τικ
  next, with a cross: μετά, με Χ
  before: πριν
  afterwards: μετά
  "{opening}: {words}": "{opening}, {words}"
  "{name} has the badge “{badge}”": "{name}: ετικέτα «{badge}»"
  aces: άσους
  twos: δυάρια
  threes: τριάρια
  fours: τεσσάρια
  fives: πεντάρια
  sixes: εξάρια
  sevens: εφτάρια
  eights: οχτάρια
  nines: εννιάρια
  tens: δεκάρια
  jacks: βαλέδες
  queens: ντάμες
  kings: ρηγάδες
  ace: άσος
  jack: βαλές
  queen: ντάμα
  king: ρήγας
  clubs: σπαθί
  diamonds: καρό
  hearts: κούπα
  spades: μπαστούνι
