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
cards: Cartes
your_role: Votre rôle
your_card: "Votre carte : {card}"
cast: Les rôles de cette partie
story: Le récit jusqu’ici
whole_story: Tout le récit, avec ses secrets
fouls: Signaler une faute
about_stash: Vous les gardez en secret, pour que personne ne sache combien la boîte en contenait au départ.
about_bag: Personne ne peut prendre un jeton mis dans le sac. Vous prendrez votre part ensuite.
no_bag: Ne rien cacher
undo: Annuler
new_game: Nouvelle partie
leave: Quitter la table
language: Langue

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
idle: Rien à décider. Touchez {name}.
why_idle: Cela ne change rien. Tout le monde touche l’écran, pour qu’on ne sache pas qui avait un choix secret. Prenez votre temps.
news: À retenir
no_news: Rien de nouveau
hide: Cacher et faire passer
look_again: Revoir vos poches

# The end
stuck: Personne ne peut jouer, mais la partie n’est pas finie.
you_win: Vous gagnez !
you_lose: Vous perdez.
winners: Qui gagne, et pourquoi
no_winner: Personne ne gagne
points: "Points :"
again: Rejouer
print: Imprimer les cartes
save_example: Enregistrer comme exemple
save_result: Télécharger le résultat
