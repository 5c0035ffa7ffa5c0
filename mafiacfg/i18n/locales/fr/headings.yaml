# Model-translated.
players: joueurs, joueur, joueuses, personnes
name: nom, titre
mix: composition, mélange, pièces, jetons, jeton, contenu, boîte
notes: notes, remarques, remarque, commentaires, commentaire
total: total, somme
verdict: verdict, raisons
date: date, jour, soirée
variant: variante, règles
ending: fin, résultat, issue
winners: gagnants, gagnant, vainqueurs, vainqueur
roles: rôles, rôle
moves: coups, actions
options: options
seat: place, siège
fillers: nombre, nb, nbre, de, d
leads: avec, pour, à
nobody: personne, aucun
ditto: idem
