# Model-translated.
language: Français
choose_language: Langue
mix: La composition
draw: Tirer au sort
choose_mix: Choisir une composition
table_row: Composition habituelle
own_mix: Votre composition
lacking: Pièces disponibles
lacking_advice: Décochez chaque pièce qui vous manque. Cet appareil s’en souviendra.
token: "{piece} {number} sur {count}"
simple: Ne proposer que des personnages adaptés à une première partie
assemble: Modifier la composition à la main
fewer: Retirer 1 {piece}
more: Ajouter 1 {piece}
standard: Composition standard
drawn: "Tirage : {pieces}."
drawn_custom: Ces pièces ne permettent aucune composition standard ; une composition libre a été tirée.
no_draw: Aucune composition permise n’a pu être tirée de ces pièces pour ce nombre de joueurs.
make_standard: "Pour la rendre standard :"
make_custom: "Pour la rendre permise (libre) :"
packing: Mise en place
no_script: >-
  Cette visionneuse n’exécute pas de scripts : elle ne peut ni tirer ni vérifier une composition. Un iPhone n’en
  exécute dans aucun fichier. Demandez un lien à l’expéditeur : il peut partager la variante depuis mafiacfg
  Studio, ou mettre ce fichier sur un site web. Vous pouvez aussi jouer avec cette page telle quelle, ou
  l’imprimer.
with_piece: "{piece} en jeu : {text}"
only_draw: "Même tirage, faute d’un autre : {pieces}."
no_simple_draw: Aucun tirage possible tant que « première partie » est coché. Décochez cette case.
tick_is_cause: Ces pièces ne font une composition standard que si vous décochez « première partie ».
play_with: "Jouer avec {pieces} (libre) :"
mix_with: Avec {pieces}
new: nouveau
news: "Nouveau dans cette variante : {pieces}"
undo: Annuler
remembered: "Retenu sur cet appareil : {things}."
last_setup: votre dernière mise en place
lacked: il vous manque {pieces}
simple_only: « première partie » est coché
other_count: "De {before} à {players} joueurs : {changes}."
link_box_used: "Le lien laisse de côté {pieces}. Cet appareil ne le retiendra pas."
link_box_left: Le lien a été fait pour une boîte avec d’autres pièces. Les vôtres ne changent pas.
unread: "Une partie du lien ne convient pas à cette page et a été ignorée : {parts}"
share: Partager
close: Fermer
scan: Scannez ce code QR pour ouvrir la mise en place sur un autre téléphone.
scan_file: >-
  Cette page est un fichier : son lien ne s’ouvre que sur cet appareil, et le code QR contient la mise en place
  en toutes lettres. Pour un lien valable partout, mettez le fichier sur un site web.
too_long: Ce lien est trop long pour un code QR. Copiez-le.
in_words: "{title}, {players} joueurs. {pieces}"
copy_link: Copier le lien
copy_words: Copier en texte
copied: Copié.
copy_by_hand: Copiez à la main le texte sélectionné.
script_advice: Jouez chaque étape chaque fois que son moment vient, que quelqu’un ait pris le rôle ou non. Posez le téléphone sur la table. Les joueurs éliminés ferment les yeux et écrivent comme les autres, mais n’utilisent aucun pouvoir. Personne ne peut mentir dans ces étapes.
read_aloud: Lire à voix haute
no_voice: Ce navigateur n’a pas de voix pour cette langue. Le chef lit le texte à voix haute, le téléphone devant le visage.
pause: Pause
repeat: Répéter
next_line: Suivant
stop: Arrêter
referee: Un téléphone pour arbitre
about_referee: Le téléphone fait le tour avec la boîte et se charge de toutes les règles secrètes, pour que tout le monde joue.
let_referee: Laisser ce téléphone arbitrer
studio: L’adresse d’un mafiacfg Studio
about_studio: L’arbitre tourne dans le Studio, et cette page lui transmet le jeu et la composition. Demandez l’adresse à celui qui vous a envoyé la page ; cet appareil la retiendra. S’il n’y en a pas, lancez « mafiacfg studio » sur un ordinateur, ouvrez-y cette page et collez l’adresse affichée.
