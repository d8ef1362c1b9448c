name: French
own_name: Français
model_translated: yes
notice: Notre propre édition, traduite de l’anglais par un modèle de langue. Leurs nombres et leurs conditions sont vérifiés d’après l’original.
indices: {J: V, Q: D, K: R}
stressed: [dois, doit, jamais, seulement]
