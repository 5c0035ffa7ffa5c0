# Model-translated.
language: Français
choose_language: Langue
mix: La composition
draw: Tirer au sort
choose_mix: Choisir une composition
table_row: Composition habituelle
own_mix: Votre composition
lacking: Pièces disponibles
lacking_advice: Décochez chaque pièce qui vous manque ce soir.
token: "{piece} {number} sur {count}"
simple: Ne tirer que des personnages adaptés à une première partie
assemble: Modifier la composition à la main
fewer: Retirer 1 {piece}
more: Ajouter 1 {piece}
standard: Composition standard
drawn: "Tirage : {pieces}."
drawn_custom: Ces pièces ne permettent aucune composition standard ; une composition libre a été tirée.
no_draw: Aucune composition permise n’a pu être tirée de ces pièces pour ce nombre de joueurs.
make_standard: "Pour la rendre standard :"
make_custom: "Pour la rendre permise :"
packing: Mise en place
no_script: Cette visionneuse n’exécute pas la page et n’affiche donc que les règles. Ouvrez le fichier dans un navigateur pour tirer et vérifier des compositions.
with_piece: "{piece} en jeu : {text}"
