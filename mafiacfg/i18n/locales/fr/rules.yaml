# Model-translated. No phrase needs the gender of a name, except those that spell the name out.
word:
  "yes": oui
  "no": non
  none: aucun
  you: "vous<you>"
  your_target: le joueur désigné
  own_item: cet objet
  own_token: "votre jeton"
  me: ce joueur
  it: ce joueur-là
  holder: le personnage « {0} »
  holder(I:item): le joueur qui a {I}
  role: "{0}"
  roles: "{0}"
  item: l’objet « {0} »
  item("Faux diamant"): le Faux diamant
  item("Diamant de verre"): le Diamant de verre
  item("Rubis"): le Rubis
  team: "« {0} »"
  whole_team: le camp {0}
  ending_named: "« {0} »"
  mix: le nombre de {0.plural?{0.plural}|pièces « {0.0} »} dans la composition
  option: l’option « {0} »
  id: "{0}"
  id(heads): face
  id(tails): pile
  id(unmask): démasquer
  id(guess): deviner
  id(flip): lancer
  id(bet): parier
  id(swap): échanger
  id(poison): empoisonner
  id(rob): voler
  id(predict): prédire
  id(name): désigner
  id(try): tenter
  id(favour): faveur
  id(catches): prises
  id(has_stolen): a volé
  id(caught_stealing): vol découvert
  id(hero): héros
  id(guilty): coupable
  id(innocent): innocent
  id(was_right): a vu juste
  id(glass_found): verre trouvé
  id(caught): prises
  id(bet_on): parier
  id(point_at): désigner
  id(drug): droguer
  id(has_fooled): a trompé
  one_of: un joueur parmi {0}
  one_of(everyone): n’importe quel joueur
  one_of(except(everyone, :me)): un autre joueur
  one_of(except(suspects, :me)): "un autre joueur en jeu (sauf le chef)"
  one_of(except(in_play, :me)): un autre joueur en jeu
  one_of(richest(G)): le plus riche parmi {G} (un seul, en cas d’égalité)
  one_of(poorest(G)): le plus pauvre parmi {G} (un seul, en cas d’égalité)
  one_of(suspects): "un joueur en jeu (sauf le chef)"
  one_of(in_play): un joueur en jeu
  one_of(where(G, not(is_revealed(it)))): "{one_of(G)} qui n’est pas à découvert"
  one_of(where(G, not(equal(role_of(it), role(R))))): "{one_of(G)} qui n’est pas {R}"
  one_of(where(G, equal(role_of(it), role(R)))): "{one_of(G)} qui est {R}"
  one_of(where(G, more(loot_of(it), 0))): "{one_of(G)} qui a un butin"
  one_of(except(G, H)): "{one_of(G)} autre que {H}"
  one_of(all_of_role(role(R))): un joueur en jeu qui est {R}
  one_of(revealed): un joueur déjà à découvert
  one_of(union(left_of(:me), right_of(:me))): un voisin
  fact: "{0}"
  fact(tokens_at(X:place)): quels jetons sont dans {X}
  fact(count(all_of_role(role(plural=R)))): combien il y a de {R} en jeu
  fact(count(where(G, equal(role_of(it), role(plural=R))))): combien il y a de {R} parmi {G}
  fact(seen_as(P)): quel rôle {P} sembl{P~e} avoir
  bare_fact: "« {id(name)} » ({0})"
  fact(union): qui sont {0}, sans savoir qui est qui
  fact(X:yes_no): si {X}
  fact(X:player): qui {X~est} {X}
  fact(X:players): qui {X~est} {X}
  fact(stash): le montant de la réserve
  fact(loot_of(P)): le montant du butin de {P}
  fact(count(both(all_of_role(role(plural=R)), G))): combien il y a de {R} en jeu parmi {G}

  memory: ce qui est noté comme « {id(name)} »{who? pour {who}}
  memory(type=player): le joueur « {id(name)} »{who? de {who}}
  memory(type=players): les joueurs notés comme « {id(name)} »{who? pour {who}}
  memory(type=player, who=:me): le joueur « {id(name)} »
  memory(type=players, who=:me): les joueurs notés comme « {id(name)} »
  memory(type=number): le compteur « {id(name)} »{who? de {who}}
  memory(type=yes_no): la marque « {id(name)} » {not?n’est pas|est} posée
  memory(type=yes_no, who=P): "{P} {not?ne }{P~a} {not?pas }la marque « {id(name)} »"
  memory(source=choose, by=you, type=player): le joueur choisi
  memory(source=choose, by=you, type=number): le nombre choisi
  memory(source=choose, by=you, type=answer): votre réponse
  option(type=number): la valeur de l’option « {0} »
  option(type=yes_no): l’option « {0} » est {not?désactivée|activée}

  players: le nombre de joueurs
  nobody: personne
  boss: le chef
  accused: l’accusé
  offender: le fautif
  victim: le joueur éliminé
  target: le joueur désigné
  everyone: tous les joueurs
  in_play: les joueurs en jeu
  suspects: les suspects
  revealed: les joueurs démasqués
  protected: les joueurs protégés
  ever_accused: les joueurs déjà accusés
  winners: les gagnants
  ending: la fin
  jokers: le nombre de {@joker.plural} restants
  stash: la réserve
  stolen: la valeur de tout ce qui a été volé
  missing: la valeur encore manquante
  accusations: le nombre d’accusations
  cancelled_accusations: le nombre d’accusations annulées
  subtract(accusations, cancelled_accusations): le nombre d’accusations non annulées
  box_diamonds: le nombre de {@diamond.plural} dans la boîte
  box_empty: la boîte {not?n’est pas|est} vide
  last_seat: le dernier joueur {not?n’a pas|a} la boîte

  role_of: le rôle de {0}
  seen_as: le rôle apparent de {0}
  team_of: le camp de {0}
  wealth_of: la richesse de {0}
  loot_of: le butin de {0}
  right_of: le joueur à droite de {0}
  left_of: le joueur à gauche de {0}
  seat_of: le numéro de siège de {0}
  is_revealed: "{0} {not?ne }{0~est} {not?pas }à découvert"
  is_in_play: "{0} {0~est} {not?hors|en} jeu"
  is_solo: "{0} {not?n’est pas|est} une victoire en solitaire"

  all_of_role: les joueurs en jeu qui ont {0}
  all_of_role(role(plural=R)): les {R} en jeu
  all_of_role(role(R)): les joueurs en jeu ayant le rôle {R}
  all_of_roles: les joueurs en jeu dont le rôle figure dans {0}
  all_of_roles(roles(R)): les joueurs en jeu ayant le rôle {R}
  all_of_team: les joueurs en jeu qui sont dans {0}
  all_of_team(team(T)): les joueurs en jeu du camp « {T} »
  holders: les joueurs en jeu qui ont {0}
  holds: "{0} {not?ne }{0~a} {not?pas }{1}"
  richest: le plus riche parmi {0}<one>
  richest(all_of_role(role("Voleur"))): le Voleur le plus riche en jeu<one>
  poorest: le plus pauvre parmi {0}<one>
  poorest(all_of_role(role("Voleur"))): le Voleur le plus pauvre en jeu<one>
  count: le nombre de {0}
  count(G:player): le nombre de joueurs parmi {G}
  count(union): le nombre de joueurs parmi {0}
  total_wealth: la richesse totale de {0}
  both: ceux qui sont à la fois parmi {0} et parmi {1}
  both(G, in_play): "{G} qui sont encore en jeu"
  both(G:player, in_play): "{G} (si encore en jeu)<one>"
  both(A, richest(G)): le plus riche parmi {G} (s’il est parmi {A})<one>
  first: le premier, dans l’ordre des sièges, parmi {0}
  first(richest(G)): "{0} (en cas d’égalité, le premier dans l’ordre des sièges)"
  first(poorest(G)): "{0} (en cas d’égalité, le premier dans l’ordre des sièges)"
  min: le minimum entre {0} et {1}
  max: le maximum entre {0} et {1}

  add: "{0} plus {1}"
  subtract: "{0} moins {1}"
  multiply: "{0} fois {1}"
  union: "{0} et {1}<joint>"
  except: "{0} sauf {1}"
  except(suspects, :me): les autres suspects
  except(everyone, :me): les autres joueurs
  except(in_play, :me): les autres joueurs en jeu
  if: "{1} si {0}, et sinon {2}"
  if(C, A:digits, B:digits): "{B} ({A} si {C})"
  not: l’on ne peut pas dire que {0}
  and: "{0} et {1}"
  or: "{0} ou {1}"
  less: "{0} vaut {not?au moins|moins que} {1}"
  at_most: "{0} vaut {not?plus que|au plus} {1}"
  more: "{0} vaut {not?au plus|plus que} {1}"
  more(jokers, 0): le chef {not?n’a {aucun @joker}|a {un @joker}}
  more(missing, 0): "{not?rien ne manque au butin|une partie du butin manque}"
  more(loot_of(P), 0): "{P} {not?ne }{P~a} {not?pas de|un} butin"
  more(mix(R), 0): la composition {not?ne comprend pas|comprend} « {R.0} »
  more(count(all_of_role(role(R))), 0): "{not?personne en jeu n’est|quelqu’un en jeu est} {R}"
  more(count(G), 0): l’on {not?ne trouve personne|trouve quelqu’un} parmi {G}
  more(accusations, 0): "{not?aucune accusation n’a encore|une accusation a déjà} eu lieu"
  more(count(where(G, C)), 0): l’on trouve {one_of(0.0)}
  more(seat_of(P), seat_of(Q)): "{P} {not?ne }{P~est} {not?pas }après {Q}"
  at_least: "{0} vaut {not?moins que|au moins} {1}"
  at_least(players, N): l’on joue à {not?moins de|au moins} {N}
  at_least(accusations, N:digits): le chef a porté {not?moins de|au moins} {N} accusation{N~|s}
  among: "{0} {not?ne }{0~est} {not?pas }parmi {1}"
  among(G:players, H): "{G} {not?ne }{G~est} {not?pas }{G~|tous }parmi {H}"
  among(P:player, winners): "{P} {not?ne }gagn{P~e}{not? pas}"
  among(P:player, richest(G)): "{P} {not?ne }{P~a} {not?pas }la plus grande richesse parmi {G}"
  among(P:player, poorest(G)): "{P} {not?ne }{P~a} {not?pas }la plus petite richesse parmi {G}"
  among(P:player, ever_accused): "{P} {not?ne }{P~a} {not?jamais subi d’|subi une }accusation"
  role_in: "{0} {not?ne figure pas|figure} dans {1}"
  role_in(X, roles(R)): "{X} {not?n’est pas|est} {R}"
  role_in(role(R), roles_of(G)): le rôle {R} {not?ne figure pas|figure} parmi ceux de {G}
  role_in(role_of(P), roles(R)): "{P} {not?ne }{P~est} {not?pas }{R}"
  equal: "{0} {not?ne }{0~est} {not?pas }{1}"
  equal(A:yes_no, B): l’on {not?ne peut pas|peut} dire aussi bien que {A} et que {B}
  equal(A:players, B): "{A} {not?ne }coïncid{A~e} {not?pas }avec {B}"
  equal(A, P:me): "{P} {not?ne }{P~est} {not?pas }{A}"
  equal(A, nobody): "{A} {not?existe|n’existe pas}"
  equal(role_of(P), role(R)): "{P} {not?ne }{P~est} {not?pas }{R}"
  equal(seen_as(P), role(R)): "{P} {not?ne }sembl{P~e} {not?pas }être {R}"
  equal(team_of(P), team(T)): "{P} {not?ne }{P~est} {not?pas }du camp « {T} »"
  equal(team_of(P), none): "{P} {not?|ne }{P~a} {not?un|pas de} camp"
  equal(ending, ending_named(E)): la partie {not?ne finit pas|finit} par « {E} »
  equal(jokers, 0): le chef {not?a {un @joker}|n’a {aucun @joker}}
  equal(missing, 0): "{not?une partie du butin manque|rien ne manque au butin}"
  equal(loot_of(P), 0): "{P} {not?|ne }{P~a} {not?un|pas de} butin"
  equal(mix(R), 0): la composition {not?comprend|ne comprend pas} « {R.0} »
  equal(count(all_of_role(role(R))), 0): "{not?quelqu’un en jeu est|personne en jeu n’est} {R}"
  equal(count(both(G, H)), N:digits): l’on {not?ne compte pas|compte} exactement {N} de {G} {within(H)}
  equal(count(both(G, H)), 0): "{not?au moins un|aucun} de {G} {not?|ne }est {within(H)}"
  equal(ending, memory(source=choose, by=you)): la partie {not?ne finit pas|finit} comme vous l’avez prédit
  at_least(count(both(G, H)), N:digits): l’on compte {not?moins de|au moins} {N} de {G} {within(H)}
  at_least(loot_of(P), N:digits): "{P} {P~a} un butin {not?de moins de|d’au moins} {N}"
  within: parmi {0}
  within(in_play): encore en jeu
  equal(memory(source=set, who=none), nobody): "{not?quelqu’un|personne ne} compte comme « {id(0.name)} »"

  each: chacun de {0}<one>
  each(suspects): chaque suspect<one>
  each(in_play): chaque joueur en jeu<one>
  each(everyone): chaque joueur<one>
  where: "{0} (chacun seulement si {1})"
  where(G, equal(role_of(it), role(plural=R))): les {R} parmi {G}
  where(G, not(equal(role_of(it), role(plural=R)))): "{G} qui ne sont pas {R}"
  where(G, more(loot_of(it), 0)): "{G} qui ont un butin"
  where(G, not(is_revealed(it))): "{G} qui ne sont pas à découvert"
  highest: ceux, parmi {0}, pour qui {1} vaut le plus
  lowest: ceux, parmi {0}, pour qui {1} vaut le moins
  total: la somme, sur {0}, de {1}
  divide: le quotient de {0} par {1} (arrondi vers le bas)
  remainder: le reste de la division de {0} par {1}
  equal(remainder(N, 2), 0): "{N} {N~est} un nombre {not?impair|pair}"
  equal(remainder(N, 2), 1): "{N} {N~est} un nombre {not?pair|impair}"
  roles_of: les rôles de {0}<many>
  count_roles: le nombre de {0}
  first_role: le premier rôle parmi {0}
  believes: le rôle que {0} pens{0~e} avoir
  right_in_play: le premier joueur en jeu à droite de {0}
  left_in_play: le premier joueur en jeu à gauche de {0}
  union(left_of(P), right_of(P)): les deux voisins de {P}
  union(left_in_play(P), right_in_play(P)): les deux voisins en jeu de {P}
  is_silenced: les règles de {0} {not?ne sont pas|sont} neutralisées

  taker: le joueur qui a la boîte
  box: la boîte
  bag: le sac
  aside: le matériel de côté
  stash_place: la réserve
  diamonds_at: le nombre de {@diamond.plural} dans {0}
  diamonds_at(P:player): le nombre de {@diamond.plural} que {P} {P~a}
  tokens_at: les jetons dans {0}<many>
  tokens_at(P:player): le jeton de {P}
  lies_at: "{1} {not?n’est pas|est} dans {0}"
  lies_at(P:player, I): "{P} {not?ne }{P~a} {not?pas }{I}"
  out_of: dans {0}
  out_of(P:player): à {P}
  into: dans {0}
  into(P:player): à {P}
  into(aside): hors du jeu
  recast: ""
  recast(N:number): (gagner ou perdre du butin peut changer un rôle)
  recast(N:digits): (gagner ou perdre du butin peut changer un rôle)
  no_recast: "(personne ne change de rôle)"
  gifted: "(en cadeau, que le chef n’a pas à récupérer)"
  load: "{0}"
  load(N:number): autant de {@diamond.plural} que {N}<many>
  load(N:digits): jusqu’à {diamonds(N)}<many>
  load(1): 1 {@diamond}
  load(R:role): le jeton correspondant à {R}
  load(role(R)): un jeton {R}
  load(if(C, A:digits, B:digits)): jusqu’à {diamonds(B)} ({A} si {C})<many>

  answer: "« {id(0)} »"
  answers: "{0}"
  pick: "{one_of(among)}"
  pick(type=role): un rôle parmi {among}
  pick(type=players): "{count} joueurs parmi {among}"
  pick(type=players, count=1): "{one_of(among)}"
  pick(type=number): un nombre de {among} à {to}
  pick(type=yes_no): oui ou non
  pick(among=answers): "{among}"
  pick(type=role, among=roles): un rôle ({among})
  ballot: pour {0}
  ballot(pick(type=yes_no)): "{0}"
  ballot(pick(type=answer)): "{0}"
  weighted: (chacun avec autant de voix que {0})
  weighted(1): ""
  kept: (qui devient {0})
  kept(memory): (à noter comme « {id(0.name)} »)
  kept(memory(source=S)): ""
  kept(memory(source=choose, by=none)): (à noter comme « {id(0.name)} »)
  kept(memory(type=player, source=none)): comme joueur « {id(0.name)} »
  kept(memory(type=player, source=choose, by=none)): comme joueur « {id(0.name)} »
  called: "(coup appelé « {id(0)} »)"
  backing: (ceux qui ont voté pour le résultat sont notés comme « {id(0.name)} »)
  backing(memory(source=S)): ""
  memory(source=choose, by=P): la réponse que {P} {P~a} choisie
  memory(source=choose, by=P, type=player): le joueur que {P} {P~a} choisi
  memory(source=choose, by=me, type=player): le joueur choisi
  memory(source=choose, by=me, type=answer): la réponse choisie
  memory(source=choose, by=P, type=players): les joueurs choisis par {P}
  memory(source=choose, by=you, type=players): les joueurs choisis
  memory(source=choose, by=P, type=number): le nombre que {P} {P~a} choisi
  memory(source=choose, by=P, type=role): le rôle que {P} {P~a} choisi
  memory(source=choose, by=P, type=yes_no): "{P} {not?ne }{P~a} {not?pas }dit oui"
  memory(source=roll, type=answer): le résultat
  memory(source=roll, type=player): le joueur tiré au sort
  memory(source=roll, type=players): les joueurs tirés au sort
  memory(source=roll, type=number): le nombre obtenu
  memory(source=roll, type=role): le rôle tiré au sort
  memory(source=roll, type=yes_no): le sort dit {not?non|oui}
  memory(source=vote, type=T): le résultat du vote
  memory(source=vote, type=player): le joueur élu
  memory(source=vote, type=yes_no): le oui {not?ne l’emporte pas|l’emporte}
  memory(source=majority, type=players): ceux qui ont voté pour le résultat
  lap: le numéro du tour
  equal(lap, N:digits): "{not?ce n’est pas|c’est} le tour {N}"
  more(count_roles(tokens_at(P:player)), 0): "{P} {not?ne }{P~a} {not?pas de|un} jeton"
  more(wealth_of(P), wealth_of(Q)): "{P} {not?ne }{P~est} {not?pas }plus riche que {Q}"
  yet_to_take: les joueurs qui n’ont pas encore reçu la boîte
  next_taker: le prochain joueur à recevoir la boîte
  took_role: la dernière prise {not?n’a pas|a} donné le rôle de {0}
  took_item: "{0} {not?ne faisait pas|faisait} partie de la dernière prise"
  saw_tokens: les jetons vus dans la boîte par {0}<many>
  saw_diamonds: le nombre de {@diamond.plural} que contenait la boîte vue par {0}
  accuser: "l’accusateur"
  accusable: "les joueurs accusables"
  one_of(except(accusable, :me)): un autre joueur que l’on peut accuser
  one_of(accusable): "un joueur accusable"
  except(everyone, in_play): "les joueurs éliminés"
  one_of(except(everyone, in_play)): "un joueur éliminé"
  teams: "{0}"
  endings: "{0}"
  pick(type=team): "un camp{among? ({among})}"
  pick(type=ending): "une fin{among? ({among})}"
  memory(source=choose, by=P, type=team): "le camp que {P} {P~a} choisi"
  memory(source=choose, by=P, type=ending): "la fin que {P} {P~a} choisie"
  memory(source=roll, type=team): "le camp tiré au sort"
  memory(source=roll, type=ending): "la fin tirée au sort"
  noticing: "(à part {0}, personne ne le remarque)"
  minutes: "autant de minutes que {0}"
  minutes(N:digits): "{N} minute{N~|s}"
  seconds: "autant de secondes que {0}"
  seconds(N:digits): "{N} seconde{N~|s}"

  # A series
  game_number: le numéro de cette partie
  equal(game_number, N:digits): "{not?ce n’est pas|c’est} la partie {N}"
  first_boss: "{le @boss_role}"
  leaders: les joueurs en tête
  among(P:player, leaders): "{P} {not?ne }{P~est} {not?pas }en tête"
  points_of: le score de {0} dans la série
  games_won: le nombre de parties gagnées par {0}
  games_led: le nombre de parties menées par {0}
  score_of: le score de {0} dans cette partie
  highest(G, points_of(it)): le joueur qui a le plus de points parmi {G}<one>
  highest(highest(everyone, points_of(it)), games_won(it)): le joueur qui a le plus de points et, en cas d’égalité, le plus de victoires<one>
  lowest(G, points_of(it)): le joueur qui a le moins de points parmi {G}<one>
  lowest(winners, points_of(it)): le gagnant qui a le moins de points<one>
  lowest(everyone, points_of(it)): le joueur qui a le moins de points<one>
  lowest(everyone, games_led(it)): le joueur qui a mené le moins de parties<one>
  both(winners, P:player): "{P} (en cas de victoire)<one>"
  except(everyone, winners): les perdants

effect:
  if: "si {condition}, {then}{otherwise? ; sinon, {otherwise}}"
  end: la partie finit par {ending}, une victoire pour {winners}{ending.winners? et {ending.winners}}
  end(winners=nobody): la partie finit par {ending}{ending.winners?, une victoire pour {ending.winners}}
  end(winners=you, ending=ending_named(winners=none)): vous gagnez aussitôt
  end(winners=nobody, ending=ending_named(winners=you)): vous gagnez aussitôt
  eliminate: "{who} {who~est} hors jeu"
  reveal: "{who} dévoil{who~e} {who~son|leur|votre} rôle"
  reveal(who=you, token=T): "vous montrez {T}"
  reveal(who=union(P, you)): vous et {P} dévoilez vos rôles
  recover: le chef récupère le butin de {who}
  discard: "{who} montr{who~e} et défauss{who~e} {item}"
  tell(who=everyone): on annonce {facts}
  tell: "{who} appr{who~end} en privé {facts}"
  tell(who=G:players, facts=fact(G)): "{G} {G~se reconnaît|se reconnaissent|vous reconnaissez} en privé"

  set: "{slot} devient {value}{unseen?, à l’insu de tous}"
  set(slot=boss): "{value} dev{value~ient} le chef"
  set(slot=role_of(P), value=role(R)): "{P} dev{P~ient} {R}{unseen? sans le savoir}"
  set(slot=team_of(P), value=team(T)): "{P} pass{P~e} dans le camp « {T} »{unseen? sans le savoir}"
  set(slot=team_of(P), value=none): "{P} ne {P~a} plus de camp{unseen? sans le savoir}"
  set(slot=X, value=add(X, N)): "{X} augmente de {N}"
  set(slot=X, value=subtract(X, N)): "{X} diminue de {N}"
  set(slot=jokers, value=add(jokers, N)): le chef reçoit {N} {N~{@joker}|{@joker.plural}} de plus
  set(slot=jokers, value=subtract(jokers, N)): le chef paie {N} {N~{@joker}|{@joker.plural}}
  set(slot=memory(type=player)): "{value} compt{value~e} comme « {id(slot.name)} »{slot.who? pour {slot.who}}"
  set(slot=memory(type=players)): "{value} compt{value~e} comme « {id(slot.name)} »{slot.who? pour {slot.who}}"
  set(slot=memory(type=yes_no)): la marque « {id(slot.name)} »{slot.who? de {slot.who}} retient si {value}
  set(slot=memory(type=yes_no), value=yes): on pose la marque « {id(slot.name)} »
  set(slot=memory(type=yes_no, who=P), value=yes): "{P} obt{P~ient} la marque « {id(slot.name)} »"
  set(slot=memory(type=yes_no), value=no): on retire la marque « {id(slot.name)} »{slot.who? de {slot.who}}
  set(slot=memory(type=yes_no, who=P)): "{P} obt{P~ient} la marque « {id(slot.name)} » si {value}, et la {P~perd|perdent|perdez} sinon"
  set(slot=memory(type=yes_no, who=P), value=no): "{P} {P~perd|perdent|perdez} la marque « {id(slot.name)} »"

  cause: on passe à l’étape « {id(event.id)} »
  cause(event=reveal): l’accusation suit son cours
  cause(event=mistake): cela compte comme une erreur
  cause(event=joker_paid): "{le @joker} rachète l’erreur"
  cause(event=boss_falls): le chef tombe
  cause(event=all_recovered): tout le butin compte comme récupéré
  cause(event=caught): l’accusé est pris la main dans le sac
  cause(event=nothing_found): la fouille ne donne rien
  cause(event=shot): l’accusé reçoit la balle
  cause(event=settled): le calme revient
  cause(event=foul): cela compte comme une faute

  for: pour {each(who)}, {body}
  cancel: ce qui arrive d’ordinaire {event} est annulé{secret? en secret}
  cancel(event=accusation): l’accusation est annulée{secret? en secret}{uncounted? et ne compte pas}
  cancel(event=reveal): l’accusation est finalement annulée{secret? en secret}
  cancel(event=mistake): l’erreur est annulée{secret? en secret}
  cancel(event=shot): le tir est annulé{secret? en secret}
  choose: "{by} chois{by~it} {secret?en secret }{candidates} {move?{called(move)}} {kept(slot)}"
  roll: on tire au sort {secret?en secret }{candidates} {move?{called(move)}} {kept(slot)}
  roll(sides=N): on lance {secret?en secret }un dé à {N} faces {move?{called(move)}} {kept(slot)}
  roll(candidates=pick(among=1, to=6)): on lance {secret?en secret }un dé {move?{called(move)}} {kept(slot)}
  roll(candidates=pick(among=answers(or(answer(heads), answer(tails))))): on lance {secret?en secret }une pièce {move?{called(move)}} {kept(slot)}
  vote: "{by} vot{by~e} {secret?en secret }{ballot(candidates)} {move?{called(move)}} {kept(slot)} {weighted(weight)}{tie_by? (en cas d’égalité, {tie_by} départag{tie_by~e} les ex æquo)}{tie? (en cas d’égalité : {tie})}{majority? {backing(majority)}}"
  give: "{load(what)} pass{load(what)~e} {secret?en secret }de {source} à {target}{unseen?, à l’insu de tous} {gift?{gifted(what)} }{keep_roles?{no_recast(what)}|{recast(what)}}"
  give(target=P:me): "{P} pr{P~end} {secret?en secret }{load(what)} {out_of(source)}{unseen?, à l’insu de tous} {gift?{gifted(what)} }{keep_roles?{no_recast(what)}|{recast(what)}}"
  give(source=P:me): "{P} pass{P~e} {secret?en secret }{load(what)} {into(target)}{unseen?, à l’insu de tous} {gift?{gifted(what)} }{keep_roles?{no_recast(what)}|{recast(what)}}"
  give(source=aside, target=box, keep_roles=no, onlookers=none): on ajoute {secret?en secret }{load(what)} dans la boîte{unseen?, à l’insu de tous}
  swap: "{who} échang{who~e} {secret?en secret }{who~ses|leurs|vos} poches{unseen? sans le savoir}"
  silence: "{rule?la règle « {id(rule)} » de {who} est neutralisée|les règles de {who} sont neutralisées} en secret{until? (cela prend fin {until})}"
  silence(rule=none): "{who} {who~perd|perdent|perdez} tout pouvoir sans le savoir{until? (cela prend fin {until})}"
  protect: "{who} {who~est} à l’abri des accusations{until? (cela prend fin {until})}"
  protect(until=accusation): "{who} {who~est} à l’abri de la prochaine accusation"
  set(slot=believes(P), value=role(R)): "{P} pens{P~e} être {R}"
  set(slot=next_taker): la boîte passe ensuite à {value}
  accuse: "{by} accus{by~e} {who}"
  accuse(who=you): "{by} vous accus{by~e}"
  redirect: "l’accusation passe à {who}"
  set(slot=seen_as(P), value=role(R)): "à qui regarde, {P} sembl{P~e} désormais être {R}"
  set(slot=X, value=max(subtract(X, N), 0)): "{X} diminue de {N}, sans descendre sous 0"
  revive: "{who} rev{who~ient} en jeu"
  swap(onlookers=G): "{who} échang{who~e} {who~ses|leurs|vos} poches {noticing(G)}"
  swap(who=union(P, you)): vous échangez {secret?en secret }vos poches avec {P}{unseen?, à votre insu à tous deux}
  swap(who=union(P, you), onlookers=G): vous échangez vos poches avec {P} {noticing(G)}
  give(onlookers=G, unseen=yes): "{load(what)} pass{load(what)~e} de {source} à {target} {noticing(G)} {gift?{gifted(what)} }{keep_roles?{no_recast(what)}|{recast(what)}}"

story:
  revealed: "{seat} dévoil{seat~e} {seat~son|leur|votre} rôle{known?| : {role}}"
  recovered: "{boss} {boss~récupère|récupèrent|récupérez} {worth} {worth~{@diamond}|{@diamond.plural}}"
  discarded: "{seat} montr{seat~e} et défauss{seat~e} {item}"
  eliminated: "{seat} quitt{seat~e} la partie"
  told: "{witnesses} appr{witnesses~end} en privé {facts}"
  told(facts=facts(public=yes)): on annonce {facts}
  facts: "{0}"
  fact(bare_fact(name=N), V): "« {id(N)} » : {V}"
  fact: "{0} : {1}"
  gave: "{things?{things} pass{things~e}|rien ne passe} de {source} à {target}"
  gifted: "{seat} {seat~reçoit|reçoivent|recevez} {things} en cadeau"
  swapped: "{seats} échang{seats~e} {seats~ses|leurs|vos} poches"
  voted: "{tally?voix : {tally}. Résultat|résultat du vote} : {result}"
  votes: "{1} pour {0}"
  votes(known(P), N): "{N} pour {P}"
  votes(A:yes_no, N): "{N} {A}"
  cancelled: l’étape « {id(event.id)} » est annulée
  cancelled(event=accusation): l’accusation est annulée
  cancelled(event=reveal): l’accusation est annulée
  silenced: "{rule?la règle « {id(rule)} » de {seats} est neutralisée|les règles de {seats} sont neutralisées}"
  protected: "{seats} {seats~est} à l’abri des accusations{until? (cela prend fin {until})}"
  accused: "{accuser} accus{accuser~e} {seat}"
  accused(seat=you): "{accuser} vous accuse"
  redirected: "l’accusation passe à {seat}"
  revived: "{seat} rev{seat~ient} en jeu"

when:
  other: à l’étape « {id(id)} »
  box_returns: quand la boîte revient
  settled: chaque fois que le calme revient
  before_accusation: avant une accusation
  before_accusation(given=more(accusations, 0)): avant chaque accusation sauf la première
  accusation: dès que le chef accuse
  accusation(accused=P): dès que le chef accuse {P}
  accusation(accused=you): dès que le chef vous accuse
  accusation(not_accused=:me): dès que le chef accuse un autre joueur
  foul: quand une faute est signalée
  foul(offender=P): si une faute est signalée contre {P}
  eliminated: quand un joueur est éliminé
  eliminated(victim=P): si {P} quitt{P~e} le jeu
  game_ends: quand la partie va finir
  reveal: quand une accusation suit son cours
  reveal(accused=P): si le chef accuse {P}
  reveal(accused=you): si le chef vous accuse
  reveal(not_accused=:me): si le chef accuse un autre joueur
  mistake: quand le chef fait une erreur
  mistake(accused=P): si le chef accuse à tort {P}
  mistake(accused=you): si le chef vous accuse à tort
  joker_paid: quand le chef a payé {un @joker}
  joker_paid(accused=P): si le chef paie {un @joker} pour avoir accusé {P}
  joker_paid(accused=you): si le chef vous accuse et paie {un @joker}
  boss_falls: quand le chef va tomber
  all_recovered: quand tout le butin est récupéré
  caught: quand l’accusé est pris la main dans le sac
  caught(accused=P): si le chef prend {P} la main dans le sac
  caught(accused=you): si le chef vous prend la main dans le sac
  nothing_found: quand une fouille ne donne rien
  shot: quand on tire sur l’accusé
  shot(accused=P): si l’on tire sur {P}
  box_arrives: quand un joueur reçoit la boîte
  box_arrives(taker=P): quand {P} {P~reçoit|reçoivent|recevez} la boîte
  takes: quand un joueur a pris sa part
  takes(taker=P): quand {P} {P~a} pris {P~sa|leur|votre} part
  box_leaves: quand un joueur passe la boîte
  box_leaves(taker=P): quand {P} pass{P~e} la boîte
  lap_begins: quand la boîte va faire un tour
  time_up: "quand le temps est écoulé"

instead:
  other: cela remplace ce qui se passerait normalement{usual? ({usual})}
  caught: personne n’est pris
  accusation: l’accusation n’a pas d’autre suite
  reveal: cela ne compte pas comme une erreur
  reveal(hidden=yes): "rien d’autre ne se passe : l’accusé n’est pas révélé, et ce n’est pas une erreur"
  reveal(hidden=yes, accused=you): votre rôle reste secret ; cela ne compte pas comme une erreur
  mistake: l’erreur ne coûte rien de plus au chef
  boss_falls: la partie continue
  all_recovered: la partie continue

rule:
  offer: "{who} {who~peut} {secret?secrètement }{move}"
  accepted: dans ce cas, {0}
  next: ensuite, {0}
  otherwise: sinon, {0}
  displacing: "{0} (cela l’emporte sur {1?{1}|les autres rôles})"
  futile: "cette étape ne peut jamais rien faire : {0}"
  never: cette règle ne peut jamais s’appliquer
  anyway: dans tous les cas, {0}
  nothing: rien ne se passe
  usual: "{0} (`{id}`), normalement"
  opening: "{once?une fois par partie{shared? et par joueur}, }{when}{each?, pour {each}}{condition?{joined? et|,} si {condition}}{out?, même hors jeu}{powerless?, même sans pouvoirs}{by_looks?, d’après les apparences}{long? :|,} {steps}"
  first_case: on applique le premier de ces cas qui convient
  case: si {condition}, {steps}
  last_case: dans tout autre cas, {0}
  wins_if: "{who} gagner{who~a|ont|ez} à la fin, quels que soient les autres gagnants"
  wins_if(condition=C): "{who} gagner{who~a|ont|ez} à la fin si à ce moment {C}"
  wins_when_out: "{who} pourr{who~a|ont|ez} gagner même hors jeu{condition?, si à ce moment {condition}}"

series:
  games: après autant de parties que {0}
  games(N:digits): après {N} partie{N~|s}
  games(players): après autant de parties qu’il y a de joueurs
  target: quand quelqu’un a autant de points que {0}
  target(N:digits): quand quelqu’un a {N} point{N~|s}
  ends_if: après une partie si {0}
  ends: une série s’achève {0}
  won: "{by?elle est gagnée par {by}|celui qui a alors le plus de points la gagne ; les ex æquo se la partagent}"
  next_boss: la partie suivante est menée par {0}
  next_boss(everyone): la partie suivante est menée par le joueur à gauche {du @boss_role}
  tie: en cas d’égalité, c’est le premier d’entre eux à gauche {du @boss_role} ; si personne ne convient, le joueur suivant à gauche
  option: avant chaque partie, {0} devient {1}
  option(option(type=yes_no), V): "{0} seulement pour une partie où {V}"

fact:
  team: "{0} {0~est} du camp {1}{endings?, qui gagne dans {endings}}"
  team(you, T): vous êtes du camp {T}{endings?, et vous gagnez si la partie finit par {endings}}
  team(you, T, boss=yes): vous gagnez avec {le @boss_role}
  team(you, T, like=R): vous gagnez dans les mêmes cas que {holder(R)}
  ending: si la partie finit par {0}, c’est une victoire pour {1}
  wins_if: "{0} gagn{0~e} si {1}"
  wins_if(P, yes): "{P} gagn{P~e} quelle que soit la fin"
  wins_if(you, C, at_end=yes): vous gagnez si, à la fin de la partie, {C}
  wins_when_out: "{0} {0~peut} gagner même hors jeu, si {1}"
  wins_when_out(P, yes): "{P} {P~peut} gagner même hors jeu"
  wealth: on ajoute {1} à la richesse de {0}
  passes_for: une fois à découvert, {0} sembl{0~e} être {1}
  take_if: on ne peut prendre ce jeton que si {1}
  take_item_if: on ne peut prendre cette pièce que si {0}
  only_with_diamonds: on ne peut prendre cette pièce qu’avec des {@diamond.plural}
  diamonds_with_token: on peut prendre jusqu’à {1} {1~{@diamond}|{@diamond.plural}} avec ce jeton
  memory: au départ, {0} est {1}
  memory(M:yes_no, yes): au départ, {M}
  worth: "{0} vaut {1} {1~{@diamond}|{@diamond.plural}}"
  worth(I, 0): "{I} ne vaut rien"
  extra: on en ajoute {0} dans la boîte, en plus des pièces habituelles
  won_on_points: le meilleur score l’emporte
  won_by: une victoire pour {0}
  brought: "cette fin vient d’une règle de {0?{0}|la table}{1?, et c’est une victoire pour {1}}"
  score: "points pour {who} : {points}"
  illegal: "{applies?si {applies}, }une composition n’est permise que si {require}"
  custom: "{applies?si {applies}, }une composition n’est standard que si {require}"
  note: "{applies?si {applies}, }une composition fonctionne mieux si {require}"
  aside: au départ, il y en a {0} de côté
  in_box_as: dans la boîte, ce jeton ressemble au jeton {0}
  laps: la boîte fait autant de tours que {0}
  laps(N:digits): la boîte fait {N} tours
  backwards: la boîte passe vers la droite si {0}
  backwards(yes): la boîte passe vers la droite
  first_player: chaque tour commence par {0}
  skip_if: la boîte saute un joueur si {0}
  may_add: à un tour suivant, un joueur peut prendre plus de butin si {0}
  may_add(yes): à un tour suivant, un joueur peut prendre plus de butin, et remet alors le jeton qui ne peut pas l’accompagner
  may_swap: à un tour suivant, un joueur peut remettre ce qu’il a pris et prendre un jeton si {0}
  may_swap(yes): à un tour suivant, un joueur peut remettre ce qu’il a pris et prendre un jeton
  may_put_back: à un tour suivant, un joueur peut remettre des {@diamond.plural} au lieu de se servir si {0}
  may_put_back(yes): à un tour suivant, un joueur peut remettre des {@diamond.plural} au lieu de se servir
  may_take_from_bag: un joueur peut regarder dans le sac et y prendre plutôt son jeton si {0}
  may_take_from_bag(yes): un joueur peut regarder dans le sac et y prendre plutôt son jeton
  seen_as: quiconque regarde le rôle de {0} voit « {1} »
  clock: "{each?pour chaque accusation|à partir du retour de la boîte}, le chef a {0}"
  wins_by: "{0} gagn{0~e} si une règle de {1?{holder(1)}|la table} le dit"
  wins_by(P, I:item): "{0} gagn{0~e} si les règles de {I} le disent"
