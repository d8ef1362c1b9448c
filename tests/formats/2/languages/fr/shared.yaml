# French, model-translated. These serve every game that uses a shared rule with its own words.
rules:
