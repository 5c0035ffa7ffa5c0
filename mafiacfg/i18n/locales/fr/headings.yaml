# Model-translated.
players: joueurs, joueur, joueuses, personnes, joueuse, participants, présents, qui a joué, nom du joueur
name: nom, noms, titre
mix: composition, mélange, pièces, jetons, jeton, contenu, boîte
notes: notes, remarques, remarque, commentaires, commentaire
total: total, somme, totaux, moyenne
verdict: verdict, raisons
date: date, date partie
day: jour, soirée, horodateur
game: partie, manche, table
variant: variante, règles
ending: fin, résultat, issue
winners: gagnants, gagnant, vainqueurs, vainqueur, gagnante, gagnantes, gagné, victoire, qui a gagné, équipe gagnante
roles: rôles, rôle, personnage
series: série, campagne
points: points, score
moves: coups, actions
options: options
forename: prénom
surname: nom de famille
seat: place, siège, J
fillers: nombre, nb, nbre, de, d, la
leads: avec, pour, à
without: sans, hors, sauf
nobody: personne, aucun, vide
ditto: idem
ands: et
ticked: vrai, oui, O
unticked: faux, non
won: gagne, gagné, gagnée, gagnant, gagnante, victoire, G
lost: perd, perdu, perdue, perdant, perdante, défaite, P, D
guest: invité, invitée, invités, invitées
unknown: inconnu, inachevée, annulée
usual: standard, normale, habituelle
