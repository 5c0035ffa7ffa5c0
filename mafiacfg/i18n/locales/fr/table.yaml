# What players see at the Studio's table, besides the stories and questions of play.yaml. Model-translated.
table: La table
you: "{name} (vous)"
player: Joueur {number}
boss: le chef
out: éliminé
chance: Le hasard
box: La boîte
box_seen: La boîte, vue en dernier
stash: Réserve
recovered: Récupérés
gift: un cadeau, qui n’est pas du butin
cards: Cartes
your_role: Votre rôle
your_card: "Votre carte : {card}"
cast: Les rôles de cette partie
story: Le récit jusqu’ici
whole_story: Tout le récit, avec ses secrets
fouls: Signaler une faute
clock: Temps restant
clock_pause: Pause
time_up: Finir le temps
about_stash: Vous les gardez en secret, pour que personne ne sache combien la boîte en contenait au départ.
about_bag: Personne ne peut prendre un jeton mis dans le sac. Vous prendrez votre part ensuite.
no_bag: Ne rien cacher
undo: Annuler
close: Fermer
opening: Ouverture de la boîte…
first_visit: La première visite prend un moment. Ensuite, tout fonctionne hors ligne.
dead_link: Ce lien ne s’ouvre pas
new_game: Nouvelle partie
leave: Quitter la table
language: Langue

# Before the game
play: Jouer
back_to_game: Revenir à la partie
how_to_play: Comment jouer
mode_bots: Contre des robots
about_bots: Prenez une place. Interrogez les autres et donnez votre version.
mode_all: Toutes les places
about_all: Jouez tous les coups vous-même, poches ouvertes.
mode_phone: Passer le téléphone
about_phone: À une vraie table. Le téléphone sert d’arbitre.
players: Joueurs
your_seat: Votre place
about_seat: La place 1 reçoit la boîte en premier et peut prendre n’importe quel jeton.
who_plays: Qui joue, dans le sens des aiguilles d’une montre
same_name: Deux joueurs s’appellent {name}. Ajoutez une initiale à l’un d’eux.
in_the_box: Dans la boîte
standard: Standard
custom: Libre
illegal: Interdite
change_mix: Changer la composition
fewer: un de moins
more: un de plus
table_row: La composition habituelle
suggested_with: Composition suggérée avec {pieces}
to_try: "Pour essayer : {pieces}"
start: Commencer la partie
put_away: La partie que vous aviez commencée est abandonnée.
bad_link: Les joueurs ou la composition du lien ne conviennent pas à ce jeu.

# Questioning
talk: Ce qu’ils disent
question: Interroger
question_all: Interroger tout le monde
question_first: Vous pouvez d’abord interroger les joueurs. Certains mentiront.
keeps_quiet: se tait
nothing_to_add: Il n’y a rien à ajouter.
claims: "Se dit : {role}"
really: "en fait : {role}"
tell: Donnez votre version
truth: Voici la vérité. Changez ce sur quoi vous voulez mentir.
i_am: Mon rôle
box_held: Dans la boîte quand je l’ai reçue
say: Le dire
share_news: Dire ce que vous avez appris
about_to_accuse: "{name} va accuser"
have_your_say: Vous pouvez d’abord donner votre version. Les robots écoutent.
go_on: Écouter l’accusation

# One phone round a real table
pass_to: Passez le téléphone à
look_away: Personne d’autre ne doit regarder.
i_have_it: Je suis {name}
for_your_eyes: pour vous seulement
idle: Rien à décider. De qui vous méfiez-vous le plus ?
why_idle: Votre réponse ne change rien. Tout le monde choisit, pour qu’on ne sache pas qui avait un choix secret.
wait: Chacun garde le téléphone jusqu’à ce que la barre soit pleine.
how_to_call: Celui qui le veut le dit à voix haute et touche son nom.
call_in_order: Si plusieurs le veulent, ils passent dans cet ordre.
nobody: Personne ne le fait
how_to_claim: Cachez l’écran en le touchant. Si vous n’avez pas ce pouvoir, rien ne se passe, comme si vous aviez passé.
came_to_nothing: Rien ne se passe.
news: À retenir
no_news: Rien de nouveau
hide: Cacher et faire passer
look_again: Revoir vos poches

# Beside the real box
has_box: Nous jouons avec la vraie boîte
about_has_box: Le téléphone voyage avec la boîte, et chacun touche ce qu’il a pris. Sans boîte, le téléphone la remplace.
is_the_box: Dans cette partie, le téléphone remplace la boîte.
pass_box_to: Passez la boîte et le téléphone à
do_and_tap: Faites-le avec la vraie boîte, puis touchez la même chose ici.
follow_with_box: S’il est dit ici que quelque chose entre dans la boîte ou en sort, faites-le aussi.
count: Qu’y a-t-il dans la boîte ?
count_pieces: "Cochez ce que vous voyez :"
count_diamonds: "Puis touchez le nombre ({diamonds}) :"
doubt_take: Ce n’est pas possible. Soit les règles l’interdisent, soit quelqu’un s’est trompé avant vous. Vérifiez et recommencez.
doubt_count: "Ce n’est pas possible : cela ne correspond pas à ce que les joueurs ont indiqué. Recomptez."
recount: "J’en suis sûr : tout le monde recommence"
trust_taps: "Ce qui a été indiqué est juste : continuer"
recounting: Le compte n’y est pas, donc seul le téléphone refait le tour. Gardez ce que vous avez pris et indiquez-le à nouveau. Personne ne saura qui s’est trompé.
pockets_change: Dans cette partie, les poches peuvent changer en secret. Ce que le téléphone dit d’un joueur compte, pas ce qu’il montre.

# The end
stuck: Personne ne peut jouer, mais la partie n’est pas finie.
you_win: Vous gagnez !
you_lose: Vous perdez.
winners: Qui gagne, et pourquoi
no_winner: Personne ne gagne
points: "Points :"
again: Rejouer
next_game: "Partie suivante ({role} : {name})"
reseat: Changer les joueurs ou la composition
print: Imprimer les cartes
game_number: Partie {number} de la série
game_of: Partie {number} sur {games}
this_game: Cette partie
in_all: Points
set_for_game: "Pour cette partie, {option} : {value}"
series_won: "La série est gagnée par {names}."
next_series: Commencer une nouvelle série
end_series: Arrêter cette série ici
series_put_away: La série et ses points sont rangés.
save_example: Enregistrer comme exemple
save_result: Télécharger le résultat

# While the rules are being designed
cannot_go_on: Le jeu a changé, et la partie ne peut pas continuer.
rules_changed: Les règles ont changé
all_kept: Cette partie a commencé avant la dernière modification du jeu. Tous ses coups restent permis, elle peut donc continuer avec les nouvelles règles.
some_kept: Cette partie a commencé avant la dernière modification du jeu. Les nouvelles règles ne permettent que {kept} de ses {made} coups. Elle peut reprendre de là.
start_anew: Commencer une nouvelle partie
with_new_rules: Continuer avec les nouvelles règles
back_to_own: Revenir à votre partie
next_move: "Coup suivant : {move}"
to_the_end: Jusqu’à la fin (encore {count})
stray: Essayer un autre coup
last_move: C’était son dernier coup.
strayed: Vous avez quitté cette partie. « Annuler » y ramène.
to_rule: Aller à la règle
to_test: Revenir à Test
accept_example: Accepter le nouveau résultat
watch_example: Le regarder
remove_example: Supprimer l’exemple
example_saved: Enregistrée comme exemple. Si un changement des règles la fait finir autrement, vous serez prévenu.
example_accepted: L’exemple attend désormais le nouveau résultat.
example_removed: L’exemple a été supprimé.
