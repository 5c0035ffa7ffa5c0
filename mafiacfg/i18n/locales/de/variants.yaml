# Model-translated. Nested by variant id, then by the keys of that variant's file.
core:
  name: Grundregeln
  text: Der Diebstahl, das Verhör und die vier Rollen, die alle Varianten teilen.
  supplies:
    diamond:
      name: Diamant
      plural: Diamanten
      text: Die Beute. Der Boss muss jeden gestohlenen zurückholen.
    joker:
      name: Joker
      plural: Joker
      text: Liegt vor dem Boss, nie in der Kiste. Er gibt einen ab, um einen Irrtum zu überstehen.
  settings:
    max_stash:
      name: Größte Rücklage
      text: So viele Diamanten darf der Pate höchstens zurückbehalten.
    driver_shares_solo_win:
      name: Chauffeur teilt Alleinsieg
      text: Ob ein Chauffeur auch neben einem Spieler gewinnt, der allein siegt.
  teams:
    family: {name: Die Familie}
    urchins: {name: Die Straße}
  roles:
    godfather:
      name: Pate
      plural: Paten
      text: >-
        Befrage die Runde und beschuldige einen nach dem anderen. Du gewinnst, wenn du die ganze Beute
        zurückholst.
    thief:
      name: Dieb
      plural: Diebe
      text: >-
        Du hast Diamanten genommen. Wirst du beschuldigt, gib sie zurück und scheide aus.
        Stürzt der Boss, gewinnt der reichste Dieb im Spiel, bei Gleichstand mehrere.
    loyal:
      name: Getreuer
      plural: Getreue
      text: Hilf dem Paten, die Diebe zu finden. Du gewinnst, wenn er alle Diamanten zurückbekommt.
    agent:
      name: Agent
      plural: Agenten
      text: Gib dich als Dieb aus. Wirst du beschuldigt, endet das Spiel und du gewinnst, ohne andere Agenten.
  endings:
    recovered:
      name: Die Diamanten sind zurück
      text: Kein gestohlener Diamant fehlt mehr. Der Pate gewinnt und mit ihm die Familie.
    thieves_win:
      name: Die Diebe entkommen
      text: Der Boss irrt sich und hat keinen Joker. Der reichste Dieb im Spiel gewinnt, mit allen Straßenkindern.
    agent_wins:
      name: Die Verhaftung
      text: Ein Agent wird beschuldigt. Dieser Agent gewinnt; kein Joker verhindert das.
  rulings:
    whom_to_accuse:
      text: Der Boss darf weder sich selbst noch ausgeschiedene oder schon aufgedeckte Spieler beschuldigen.
    nobody_stole:
      text: Hat niemand gestohlen, gewinnt der Pate, sobald die Kiste zurück ist.
    out_never_wins:
      text: Wer ausgeschieden ist, gewinnt nicht, egal mit welcher Rolle.

classic:
  name: Mafia de Cuba
  text: Das Grundspiel für 5 bis 12 Spieler, wahlweise mit dem Killer.
  settings:
    cleaner_targets:
      name: Ziele des Killers
      text: Trifft der Killer eine dieser Rollen, gewinnt er.
  roles:
    driver:
      name: Chauffeur
      plural: Chauffeure
      text: Du gewinnst, wenn dein rechter Nachbar gewinnt. Von ihm hast du die Kiste bekommen.
    cleaner:
      name: Killer
      plural: Killer
      text: >-
        Du gewinnst mit dem Paten. Wird ein anderer beschuldigt, darfst du schießen, bevor er die Taschen leert:
        Ruf „Peng!“ und zeig deinen Chip. Triffst du ein Ziel, gewinnst du sofort. Sonst scheidet ihr beide aus.
        Ziele: {cleaner_targets}.
    urchin:
      name: Straßenkind
      plural: Straßenkinder
      text: Du hast weder Chip noch echte Diamanten genommen. Mach dich verdächtig, denn du gewinnst mit den Dieben.
  endings:
    cleaner_wins:
      name: Ein sauberer Schuss
      text: Der Killer trifft eines seiner Ziele und gewinnt.
  legality:
    somebody_loyal:
      text: Ohne Getreue und Killer kann der Pate niemandem trauen.
  order_of_play:
    stash:
      name: Die Rücklage
      text: Der Pate behält heimlich bis zu {max_stash} Diamanten zurück und gibt die Kiste nach links.
    bag:
      name: Der Beutel
      text: Der erste Spieler darf heimlich einen Rollenchip in den Beutel stecken. Dieser ist aus dem Spiel.
    theft:
      name: Der Diebstahl
      text: >-
        Reihum nimmt jeder heimlich entweder einen Chip oder mindestens einen Diamanten. Nur der Letzte, oder wer die
        Kiste leer vorfindet, darf leer ausgehen; er tut nur so, als nähme er etwas.
    investigation:
      name: Das Verhör
      text: >-
        Der Pate ist der Boss. Er schaut in die Kiste und fragt, was er will, etwa „Wie viele Diamanten kamen
        bei dir an?“ oder „Welche Chips hast du weitergegeben?“ Jeder darf lügen oder schweigen, aber niemand
        zeigt, was er nahm. Zum Beschuldigen zeigt der Boss auf einen Spieler und sagt „Taschen auf den Tisch!“
        Nur das zählt als Beschuldigung. Wer ausgeschieden ist, schweigt.
    mistakes:
      name: Irrtümer
      text: >-
        Ist der Beschuldigte kein Dieb, ist das ein Irrtum, sofern seine Rolle nichts anderes sagt. Der Boss
        gibt ihm einen Joker und es geht weiter. Hat er keinen, scheidet er aus.
    next_game:
      name: Die nächste Partie
      text: Die Sieger bestimmen den nächsten Paten.
  rulings:
    foul:
      text: >-
        Wer beim Diebstahl gegen die Regel verstoßen hat, scheidet sofort aus. Der Boss erhält dessen Diamanten
        und zahlt keinen Joker; es zählt nicht als Beschuldigung.
    driver_chain:
      text: Ein Chauffeur gewinnt auch über einen zweiten Chauffeur zu seiner Rechten.
    driver_agent:
      text: "Ein Chauffeur teilt den Sieg eines Agenten zu seiner Rechten: {driver_shares_solo_win}."
    driver_cleaner:
      text: "Ein Chauffeur teilt den Sieg eines Killers zu seiner Rechten, der ein Ziel trifft: {driver_shares_solo_win}."
    cleaner_accused:
      text: Der Killer darf nicht schießen, wenn er selbst beschuldigt wird. Aufgedeckt darf er weiter auf andere schießen.
    cleaner_thief:
      text: Die Diamanten eines erschossenen Diebes gehen an den Boss. Ein Schuss ist nie ein Irrtum und kostet keinen Joker.
    cleaner_agent:
      text: Der Schuss kommt zuerst, ein erschossener Agent gewinnt also nicht.

rebels:
  name: Rebellen
  text: Der Revolutionär und die Verschwenderische Geliebte, für Partien mit Chips oder Karten.
  roles:
    diamond_lover:
      name: Verschwenderische Geliebte
      plural: Verschwenderische Geliebte
      text: >-
        Lass dich beschuldigen. Dann gewinnst du mit dem Reichsten aus dem Kreis von Boss und Dieben im Spiel.
        Der Boss zählt nur, was er selbst zurückgeholt hat. Bei Gleichstand wählst du.
    revolutionary:
      name: Revolutionär
      plural: Revolutionäre
      text: >-
        Lass dich beschuldigen und ruf „Revolution!“ Dann gewinnen alle Revolutionäre, mit dem ärmsten Dieb im
        Spiel und allen Straßenkindern.
  endings:
    lover_wins:
      name: Durchgebrannt
      text: Die Geliebte wird beschuldigt. Sie gewinnt mit dem Reichsten unter Boss und Dieben; kein Joker verhindert das.
    revolution:
      name: Revolution
      text: >-
        Ein Revolutionär wird beschuldigt. Alle Revolutionäre gewinnen, mit dem ärmsten Dieb im Spiel und allen
        Straßenkindern; kein Joker verhindert das.
  rulings:
    lover_loyal:
      text: Gewinnt die Geliebte mit dem Paten, gewinnen seine Getreuen nicht mit.

revolucion:
  name: Revolución
  text: Das Grundspiel mit der Erweiterung Revolución, für 5 bis 12 Spieler.
  roles:
    traitor:
      name: Verräter
      plural: Verräter
      text: >-
        Stürzt der Pate, zeig deinen Chip: Du bist der Boss und bekommst die Kiste und seine Rücklage. Holst du
        alles Fehlende zurück, gewinnst du. Beschuldigst du jemanden aus der Familie, rächt er sich.
    minion:
      name: Scherge
      plural: Schergen
      text: >-
        Du dienst dem Verräter und gewinnst nur, wenn er übernimmt und die Diamanten zurückholt. Dich zu
        beschuldigen ist ein Irrtum.
    lawyer:
      name: Winkeladvokat
      plural: Winkeladvokaten
      text: >-
        Der erste Beschuldigte bestimmt deine Seite. Einer aus der Familie: Bleib verdeckt, du gewinnst mit den
        Straßenkindern. Ein Dieb: Bleib verdeckt, du gehörst zur Familie. Jeder andere: Zeig sofort deinen Chip
        und scheide aus.
    thief:
      text_with:
        traitor: >-
          Du hast Diamanten genommen. Wirst du beschuldigt, gib sie zurück und scheide aus. Stürzt der Boss,
          gewinnt der reichste Dieb im Spiel, bei Gleichstand mehrere. Übernimmt ein Verräter, geht es
          stattdessen weiter.
    loyal:
      text_with:
        traitor: >-
          Hilf dem Paten, die Diebe zu finden. Du gewinnst, wenn er alle Diamanten zurückbekommt. Du gewinnst
          auch, wenn der Verräter als Boss dich beschuldigt.
    urchin:
      text_with:
        diamond_lover: >-
          Du hast weder Chip noch echte Diamanten genommen. Mach dich verdächtig, denn du gewinnst mit den
          Dieben. Gewinnt ein Dieb mit der Geliebten, gewinnst du nicht mit.
  items:
    fake_diamond:
      name: Falscher Diamant
      plural: Falsche Diamanten
      text: >-
        Nimm ihn allein (als Straßenkind) oder mit echten Diamanten, nie mit einem Chip. Er ist wertlos. Steck
        ihn getrennt in eine andere Tasche: Wirst du erstmals beschuldigt, zeige nur ihn. Das ist kein Irrtum,
        und du kannst erneut beschuldigt werden.
  endings:
    traitor_wins:
      name: Ein neuer Boss
      text: >-
        Der Verräter holt als Boss den letzten fehlenden Diamanten zurück. Er gewinnt, mit seinem Schergen,
        falls er einen hat.
    avenged:
      name: Rache für den Paten
      text: >-
        Der Verräter beschuldigt als Boss jemanden aus der Familie. Dieser gewinnt, mit dem reichsten Dieb im
        Spiel und allen Straßenkindern.
    recovered:
      text_with:
        traitor: >-
          Kein gestohlener Diamant fehlt mehr. Der Pate gewinnt und mit ihm die Familie. Ist dann der Verräter
          der Boss, gewinnt stattdessen er.
    thieves_win:
      text_with:
        traitor: >-
          Der Boss irrt sich und hat keinen Joker. Der reichste Dieb im Spiel gewinnt, mit allen Straßenkindern.
          Übernimmt ein Verräter, geht es stattdessen weiter.
  legality:
    minion_needs_traitor:
      text: Der Scherge spielt nur zusammen mit dem Verräter.
    minion_needs_nine:
      text: Der Scherge braucht mindestens 9 Spieler.
    traitor_no_jokers:
      text: Mit dem Verräter wird ohne Joker gespielt.
    traitor_wants_minion:
      text: Ab 9 Spielern sollte der Verräter seinen Schergen haben.
  rulings:
    cleaner_lover:
      text: Eine erschossene Geliebte gewinnt nicht.
    cleaner_revolutionary:
      text: Ein erschossener Revolutionär löst keine Revolution aus.
    cleaner_traitor:
      text: Beschuldigt der Verräter den Killer, rächt sich dieser wie ein Getreuer.
    cleaner_lawyer:
      text: Die erste Beschuldigung bestimmt die Seite des Advokaten, auch wenn der Killer dabei schießt.
    cleaner_fake:
      text: Der Falsche Diamant schützt nicht vor einem Schuss.
    traitor_accused:
      text: >-
        Der Verräter übernimmt auch, wenn er selbst beschuldigt wurde. Irrt er sich, gewinnen die Diebe, außer
        jemand aus der Familie rächt sich.
    traitor_lover:
      text: >-
        Als Boss kann der Verräter Partner der Geliebten sein. Für ihn zählt weder die Rücklage noch, was der
        Pate zurückgeholt hat.
    traitor_urchin:
      text: Bei der Rache am Verräter gewinnen die Straßenkinder mit, bei Gleichstand auch alle reichsten Diebe.
    traitor_lawyer:
      text: Ein Advokat, der zur Familie gehört, rächt sich, wenn der Verräter ihn beschuldigt.
    minion_lover:
      text: Gewinnt der Verräter mit der Geliebten, gewinnt der Scherge nicht mit.
    lawyer_accused:
      text: Als Erster beschuldigt, scheidet der Advokat aus, und es bleibt ein Irrtum. Ohne feste Seite verliert er.
    lawyer_thief:
      text: Der Advokat gewinnt noch mit der Familie, selbst wenn dieser erste Dieb der einzige war.
    lawyer_agent:
      text: Wird zuerst ein Agent beschuldigt, scheidet der Advokat aus, bevor der Agent gewinnt.
    lawyer_lover:
      text: Wird zuerst die Geliebte beschuldigt, scheidet der Advokat aus, bevor sie gewinnt.
    lawyer_revolutionary:
      text: Ein Advokat auf der Seite der Straßenkinder gewinnt bei der Revolution mit.
    lawyer_fake:
      text: >-
        Verbirgt der Beschuldigte noch den Falschen Diamanten, bleibt die Seite des Advokaten offen, ob
        geschossen wird oder nicht.
    fake_thief:
      text: Ein Dieb, der den Falschen zeigt, behält seine echten Diamanten bis zur nächsten Beschuldigung.
    fake_in_the_box:
      text: Der Falsche Diamant darf nicht in den Beutel. Eine Kiste, in der nur er liegt, ist nicht leer.
  mixes:
    chart_5a: {name: Tabelle 5A}
    chart_5b: {name: Tabelle 5B}
    chart_5c: {name: Tabelle 5C}
    chart_6a: {name: Tabelle 6A}
    chart_6b: {name: Tabelle 6B}
    chart_6c: {name: Tabelle 6C}
    chart_7a: {name: Tabelle 7A}
    chart_7b: {name: Tabelle 7B}
    chart_7c: {name: Tabelle 7C}
    chart_8a: {name: Tabelle 8A}
    chart_8b: {name: Tabelle 8B}
    chart_8c: {name: Tabelle 8C}
    chart_8d: {name: Tabelle 8D}
    chart_9a: {name: Tabelle 9A}
    chart_9b: {name: Tabelle 9B}
    chart_9c: {name: Tabelle 9C}
    chart_9d: {name: Tabelle 9D}
    chart_10a: {name: Tabelle 10A}
    chart_10b: {name: Tabelle 10B}
    chart_10c:
      name: Tabelle 10C
      text: Bekannter Druckfehler, ein Teil zu wenig. Vermutlich fehlt ein Chauffeur.
    chart_10d: {name: Tabelle 10D}
    chart_11a: {name: Tabelle 11A}
    chart_11b: {name: Tabelle 11B}
    chart_11c: {name: Tabelle 11C}
    chart_11d: {name: Tabelle 11D}
    chart_12a: {name: Tabelle 12A}
    chart_12b:
      name: Tabelle 12B
      text: Bekannter Druckfehler, ein Teil zu viel. Vermutlich ist ein Getreuer überzählig.
    chart_12c: {name: Tabelle 12C}
    chart_12d: {name: Tabelle 12D}
  order_of_play:
    mistakes:
      text_with:
        traitor: >-
          Ist der Beschuldigte kein Dieb, ist das ein Irrtum, sofern seine Rolle nichts anderes sagt. Der Boss
          gibt ihm einen Joker und es geht weiter. Hat er keinen, scheidet er aus. Scheidet der Pate aus,
          übernimmt ein Verräter, der noch im Spiel ist, und es geht weiter.

dealt_roles:
  name: Ausgeteilte Rollen
  text: Eine kaum erprobte Fan-Variante, deren Rollen aus den 13 Pik-Karten eines Kartenspiels kommen.
  roles:
    jack:
      name: Bube
      plural: Buben
      text: Du gewinnst, wenn dein rechter Nachbar gewinnt, außer du wirst selbst beschuldigt.
  endings:
    thieves_win:
      text: >-
        Der Pate beschuldigt einen Getreuen oder den Buben. Der reichste Dieb im Spiel gewinnt, bei Gleichstand
        mehrere.
    agent_wins:
      text: Ein Agent wird beschuldigt. Dieser Agent gewinnt.
  order_of_play:
    deal:
      name: Das Austeilen
      text: >-
        Nehmt die 13 Pik-Karten eines Kartenspiels. Legt das Ass beiseite und mischt die übrigen. Zieht eine
        Karte weniger, als ihr Spieler seid, mischt das Ass hinein und gebt jedem eine. Wer das Ass hat, zeigt
        es und ist der Pate. Sonst zeigt niemand Karte oder Diamanten, bis er beschuldigt wird.
    stash:
      name: Die Rücklage
      text: Der Pate behält heimlich bis zu {max_stash} Diamanten zurück und gibt die Kiste nach links.
    spare_card:
      name: Die Restkarte
      text: Der erste Spieler nimmt die oberste Restkarte und legt sie heimlich in die Kiste oder versteckt sie.
    theft:
      name: Der Diebstahl
      text: >-
        Reihum behält jeder heimlich seine Karte oder tauscht sie in der Kiste gegen mindestens einen Diamanten.
        Nach dem Tausch ist er nur noch ein Dieb.
    box_returns:
      name: Die Kiste kehrt zurück
      text: Leert Kiste und Rücklage vor aller Augen. Jede Karte darin, bis auf höchstens eine, steht für einen Dieb.
    investigation:
      name: Das Verhör
      text: >-
        Der Pate ist der Boss. Er fragt, was er will, und jeder darf lügen. Zum Beschuldigen zeigt er auf einen
        Spieler und sagt „Taschen auf den Tisch!“ Dieser zeigt seine Karte oder seine Diamanten. Dreht für jeden
        ertappten Dieb eine Karte aus der Kiste um. Ist der Beschuldigte kein Dieb, endet das Spiel.
  rulings:
    the_ten:
      text: Die 10 ist ein Getreuer, wie die 2 bis 9.
    jack_agent:
      text: "Der Bube teilt den Sieg eines Agenten zu seiner Rechten: {driver_shares_solo_win}."
  settings:
    driver_shares_solo_win:
      name: Bube teilt Alleinsieg
      text: Ob der Bube auch neben einem Spieler gewinnt, der allein siegt.

accountant:
  name: Der Buchhalter
  roles:
    accountant:
      name: Buchhalter
      plural: Buchhalter
      text: >-
        Du gewinnst mit dem Paten. Dich zu beschuldigen kostet keinen Joker, und nur der Boss erfährt, wie viele
        Diebe übrig sind.
  text: Ein Gefolgsmann, den zu beschuldigen sich lohnt.
  table_rules:
    the_audit: >-
      Wird der Buchhalter beschuldigt, schließen alle die Augen. Jeder Dieb im Spiel legt eine Münze in einen
      Becher, und nur der Boss schaut hinein.
  rulings:
    cleaner_accountant:
      text: Ein erschossener Buchhalter verrät dem Boss nichts.

big_family:
  name: Große Familie
  text: Zwei Grundspiele und 20 Diamanten, für bis zu 16 Spieler.
  rulings:
    two_cleaners:
      text: Wollen zwei Killer schießen, schießt der, der die Kiste zuerst hatte.

bodyguard:
  name: Der Leibwächter
  roles:
    bodyguard:
      name: Leibwächter
      plural: Leibwächter
      text: >-
        Du gewinnst mit dem Paten. Würde der Boss stürzen, darfst du deinen Chip zeigen und einspringen: Du
        scheidest an seiner Stelle aus und gewinnst trotzdem mit der Familie.
  text: Ein Gefolgsmann, der für seinen Boss den Kopf hinhalten kann.
  endings:
    thieves_win:
      text_with:
        bodyguard: >-
          Der Boss irrt sich und hat keinen Joker. Der reichste Dieb im Spiel gewinnt, mit allen Straßenkindern.
          Springt der Leibwächter ein, geht es stattdessen weiter.
  order_of_play:
    mistakes:
      text_with:
        bodyguard: >-
          Ist der Beschuldigte kein Dieb, ist das ein Irrtum, sofern seine Rolle nichts anderes sagt. Der Boss
          gibt ihm einen Joker und es geht weiter. Hat er keinen, scheidet er aus. Der Leibwächter darf an
          seiner Stelle ausscheiden.
  rulings:
    out_never_wins:
      text_with:
        bodyguard: Wer ausgeschieden ist, gewinnt nicht, außer einem Leibwächter, der eingesprungen ist.

bookie:
  name: Der Buchmacher
  roles:
    bookie:
      name: Buchmacher
      plural: Buchmacher
      text: Ist die Kiste zurück, wähle heimlich einen anderen Spieler. Du gewinnst, wenn er gewinnt.
  text: Eine Rolle, die auf einen anderen Spieler wettet.
  table_rules:
    betting_slips: Ist die Kiste zurück, schreibt jeder heimlich einen Namen auf, damit der Buchmacher nicht auffällt.

deadline:
  name: Die Frist
  settings:
    deadline:
      name: Beschuldigungen, bis die Polizei kommt
  endings:
    police_arrive:
      name: Die Polizei kommt
      text: >-
        Nach {deadline} Beschuldigungen fehlen noch Diamanten. Alle Agenten gewinnen. Ist kein Agent im Spiel,
        entkommen die Diebe.
  text: Die Polizei ist unterwegs, und der Pate muss sich beeilen.
  rules:
    police:
      text: Der Boss hat {deadline} Beschuldigungen, um die Diamanten zurückzuholen.

dealt_revolution:
  name: Ausgeteilte Revolution
  text: >-
    Ausgeteilte Rollen, mit den 13 Pik-Karten eines Kartenspiels. Der König ist ein Revolutionär und die 10 die
    Geliebte.
  roles:
    revolutionary:
      text: Lass dich beschuldigen und ruf „Revolution!“ Dann gewinnst du, mit dem ärmsten Dieb im Spiel.
  endings:
    revolution:
      text: Der Revolutionär wird beschuldigt. Er gewinnt, mit dem ärmsten Dieb im Spiel.
    lover_wins:
      text: Die Geliebte wird beschuldigt. Sie gewinnt mit dem Reichsten unter Pate und Dieben.

detective:
  name: Der Detektiv
  roles:
    detective:
      name: Detektiv
      plural: Detektive
      text: >-
        Du gewinnst mit dem Paten. Einmal pro Partie darfst du vor einer Beschuldigung deinen Chip zeigen und
        einen Spieler im Spiel wählen, der nur dir seine Rolle verrät.
  text: Ein Gefolgsmann, der einem Spieler in die Taschen schauen darf.

fall_guy:
  name: Der Sündenbock
  roles:
    fall_guy:
      name: Sündenbock
      plural: Sündenböcke
      text: Lass dich beschuldigen. Gibt dir der Boss einen Joker, endet das Spiel und du gewinnst allein.
  endings:
    fall_guy_wins:
      name: Abgefunden
      text: Der Sündenbock bekommt einen Joker und gewinnt.
  text: Eine Rolle, die eine Entschuldigung des Paten will.
  legality:
    fall_guy_needs_joker:
      text: Der Sündenbock braucht eine Mischung mit einem Joker.
  order_of_play:
    mistakes:
      text_with:
        fall_guy: >-
          Ist der Beschuldigte kein Dieb, ist das ein Irrtum, sofern seine Rolle nichts anderes sagt. Der Boss
          gibt ihm einen Joker und es geht weiter. Hat er keinen, scheidet er aus. Ein Joker für den Sündenbock
          beendet das Spiel.

favor_points:
  name: Gunstpunkte
  text: Jeder darf stehlen, und Punkte entscheiden das Spiel.
  roles:
    godfather:
      text: Ertappe so viele Diebe wie möglich. Jeder bringt dir einen Punkt, auch wenn du stürzt.
    thief:
      text: >-
        Du hast Diamanten genommen. Wirst du beschuldigt, gib sie zurück und scheide aus. Bleib im Spiel und
        reich, um zu punkten.
    loyal:
      text: >-
        Dich zu beschuldigen ist ein Irrtum, außer du hast auch Diamanten genommen. Nur Diamanten bringen dir
        Punkte.
    agent:
      text: >-
        Dich zu beschuldigen beendet das Spiel. Du punktest, wenn du nie beschuldigt wirst, und als reichster
        solcher Agent noch mehr.
    urchin:
      text: Du hast nichts genommen und nichts zu verlieren.
    cleaner:
      text: >-
        Wird ein anderer beschuldigt, darfst du schießen, bevor er die Taschen leert: Ruf „Peng!“ und zeig
        deinen Chip. Triffst du ein Ziel, endet das Spiel. Sonst scheidet ihr beide aus. Ziele:
        {cleaner_targets}.
  settings:
    cleaner_targets:
      text: Trifft der Killer eine dieser Rollen, endet das Spiel.
  rules:
    caught:
      text: Ein Beschuldigter mit Diamanten ist ertappt, egal mit welchem Chip, außer er ist ein Agent.
    empty_pockets:
      text: Wer ausscheidet, gibt seine Diamanten dem Boss.
  scoring:
    richest:
      text: Der reichste Spieler im Spiel, außer dem Paten, erhält 3 Punkte.
    next:
      text: Der zweitreichste erhält 1 Punkt.
    hidden_agent:
      text: Jeder Agent, der nie beschuldigt wurde, erhält 2 Punkte.
    richest_agent:
      text: Der reichste dieser Agenten erhält 3 Punkte mehr.
    catches:
      text: Der Pate erhält 1 Punkt für jeden ertappten Dieb.
  endings:
    recovered:
      text: Kein gestohlener Diamant fehlt mehr. Die meisten Punkte gewinnen.
    thieves_win:
      text: Der Boss irrt sich und hat keinen Joker. Die meisten Punkte gewinnen.
    agent_wins:
      text: Ein Agent wird beschuldigt. Die meisten Punkte gewinnen.
    cleaner_wins:
      text: Der Killer trifft eines seiner Ziele. Die meisten Punkte gewinnen.
  order_of_play:
    theft:
      text: >-
        Reihum nimmt jeder heimlich einen Chip, Diamanten oder beides. Nur der Letzte, oder wer die Kiste leer
        vorfindet, darf leer ausgehen. Jeder mit Diamanten, außer einem Agenten, kann als Dieb ertappt werden.
  rulings:
    nobody_stole:
      text: Hat niemand gestohlen, endet das Spiel, sobald die Kiste zurück ist.
    out_never_wins:
      text: Wer ausgeschieden ist, gewinnt nicht, außer dem Paten.
    cleaner_agent:
      text: Ein erschossener Agent gilt als beschuldigt und bekommt fürs Verstecken keine Punkte.
    cleaner_diamonds:
      text: Weder der Killer noch sein Opfer gilt als ertappt.

ruby:
  name: Der Rubin
  items:
    ruby:
      name: Rubin
      plural: Rubine
      text: >-
        Nimm ihn allein oder mit Diamanten, und du bist ein Dieb. Er ist 3 Diamanten wert und muss zurückgeholt
        werden.
  text: Ein Stück mehr in der Kiste, das sich zu stehlen lohnt.
  roles:
    urchin:
      text_with:
        ruby: >-
          Du hast weder Chip noch echte Diamanten noch den Rubin genommen. Mach dich verdächtig, denn du
          gewinnst mit den Dieben.
  endings:
    recovered:
      text_with:
        ruby: >-
          Kein gestohlener Diamant fehlt mehr. Der Pate gewinnt und mit ihm die Familie. Auch ein gestohlener
          Rubin muss zurück sein.

small_pockets:
  name: Kleine Taschen
  settings:
    max_take:
      name: Größte Beute
      text: So viele Diamanten darf ein Spieler höchstens nehmen.
  text: Kleine Beute, kein Beutel und kein Freifahrtschein für den Letzten.
  order_of_play:
    theft:
      text: >-
        Reihum nimmt jeder heimlich entweder einen Chip oder bis zu {max_take} Diamanten. Nur wer die Kiste leer
        vorfindet, geht leer aus; er tut nur so, als nähme er etwas.

croupier:
  name: Der Croupier
  roles:
    croupier:
      name: Croupier
      plural: Croupiers
      text: >-
        Wirst du beschuldigt, wirf eine Münze. Kopf: Du gewinnst allein. Zahl: Du scheidest aus, und es kostet
        keinen Joker.
  endings:
    croupier_wins:
      name: Die Bank gewinnt
      text: Der Croupier wird beschuldigt, und seine Münze zeigt Kopf. Er gewinnt.
  text: Eine Rolle, die alles auf eine Münze setzt.
  rulings:
    croupier_cleaner:
      text: Ein erschossener Croupier wirft keine Münze.

forger:
  name: Der Fälscher
  roles:
    forger:
      name: Fälscher
      plural: Fälscher
      text: Nimmst du diesen Chip, leg den Glasdiamanten in die Kiste. Du gewinnst, wenn ein Dieb damit ertappt wird.
  items:
    glass_diamond:
      name: Glasdiamant
      plural: Glasdiamanten
      text: >-
        Er ist wertlos. Nimmst du echte Diamanten, während er in der Kiste liegt, musst du ihn mitnehmen. Wirst
        du dann ertappt, gewinnt der Fälscher, wer auch immer sonst gewinnt.
  text: Eine Rolle, die einen Glasdiamanten unterschiebt, der bei einem Dieb gefunden werden soll.
  rules:
    glass_sticks:
      text: Wer echte Diamanten nimmt, während der Glasdiamant in der Kiste liegt, nimmt ihn mit.
  rulings:
    forger_glass:
      text: >-
        Bewahrt den Glasdiamanten beim Chip des Fälschers auf, damit er ihn ungesehen in der Kiste lassen kann.
        Ein Fälscher im Beutel hinterlässt keinen.
    glass_thief:
      text: >-
        Ein beschuldigter oder erschossener Dieb ist ertappt. Der Glasdiamant wird gezeigt und kommt aus dem
        Spiel.
    glass_cleaner:
      text: Der Glasdiamant bei einem erschossenen Dieb zählt für den Fälscher.

informant:
  name: Der Informant
  roles:
    informant:
      name: Informant
      plural: Informanten
      text: >-
        Du gewinnst mit dem Paten. Ist die Kiste zurück, erfährst du zwei ausgeloste Spieler, von denen genau
        einer ein Dieb ist.
  text: Ein Gefolgsmann, der einen Tipp bekommt.
  rulings:
    informant_none:
      text: Keiner der beiden ist der Boss oder der Informant. Gibt es kein solches Paar, erfährt er nichts.

journalist:
  name: Der Journalist
  roles:
    journalist:
      name: Journalist
      plural: Journalisten
      text: Ist die Kiste zurück, schreib heimlich auf, wie viele Diebe es gibt. Du gewinnst, wenn es stimmt.
  text: Eine Rolle, die gewinnt, indem sie die Diebe zählt.
  rulings:
    journalist_count:
      text: Der Journalist zählt die Diebe bei der Rückkehr der Kiste, ob sie später ertappt werden oder nicht.

meddler:
  name: Der Unruhestifter
  roles:
    meddler:
      name: Unruhestifter
      plural: Unruhestifter
      text: >-
        Ist die Kiste zurück, vertausche heimlich die Taschen zweier anderer Spieler, aber nicht die des Bosses.
        Sie erfahren es nicht. Du gewinnst mit den Straßenkindern.
  text: Eine Rolle, die zwei Spieler darüber täuscht, wer sie sind.
  rulings:
    meddler_pockets:
      text: >-
        Ein Spieler ist, wozu ihn seine neuen Taschen machen, und erfährt es beim Aufdecken. Bis dahin spielt er
        die Rolle, die er nahm, doch ihre Fähigkeiten wirken nicht.
    meddler_cleaner:
      text: >-
        Ein Killer, der seinen Chip verloren hat, darf noch einen Schuss ansagen, und nichts geschieht. Wer den
        Chip jetzt hat, kann nicht schießen.

neighbour:
  name: Der Nachbar
  roles:
    neighbour:
      name: Nachbar
      plural: Nachbarn
      text: >-
        Du gewinnst mit dem Paten. Nach jeder Beschuldigung erfährst du, wie viele deiner zwei nächsten Nachbarn
        im Spiel Diebe sind.
  text: Ein Gefolgsmann, der durch Wände hört.
  rulings:
    neighbour_boss:
      text: Der Boss zählt als Nachbar und ist kein Dieb.

pickpocket:
  name: Der Taschendieb
  roles:
    pickpocket:
      name: Taschendieb
      plural: Taschendiebe
      text: >-
        Einmal pro Partie darfst du zwischen Beschuldigungen, solange du nicht aufgedeckt bist, einem Spieler
        heimlich bis zu 2 Diamanten abnehmen. Bekommst du welche, bist du ein Dieb. Nur so kannst du gewinnen.
  text: Eine Rolle, die erst nach dem Diebstahl an ihre Diamanten kommt.
  rulings:
    pickpocket_thief:
      text: >-
        Ein Dieb, der seinen letzten Diamanten verliert, ist ein Straßenkind. Er merkt, dass sie fehlen, aber
        nicht, wer sie nahm.

poisoner:
  name: Der Giftmischer
  roles:
    poisoner:
      name: Giftmischer
      plural: Giftmischer
      text: >-
        Ist die Kiste zurück, wähle heimlich einen Spieler. Seine Fähigkeit wirkt nicht, und er weiß es nicht.
        Du gewinnst mit den Straßenkindern.
  text: Eine Rolle, die einer anderen ihre Fähigkeit nimmt.
  rulings:
    poisoner_powers:
      text: >-
        Ein Vergifteter darf seine Fähigkeit versuchen, doch nichts geschieht; was er erfährt, kann falsch sein.
        Er gewinnt weiter, wie seine Karte sagt, und ein vergifteter Dieb wird wie üblich ertappt.
    poisoner_agent:
      text: Einen vergifteten Agenten zu beschuldigen ist ein gewöhnlicher Irrtum.
    poisoner_cleaner:
      text: Ein vergifteter Killer, der schießt, wird aufgedeckt und verfehlt. Die Beschuldigung geht weiter.

santera:
  name: Die Santera
  roles:
    santera:
      name: Santera
      plural: Santeras
      text: Nimmst du diesen Chip, schau in den Beutel. Du gewinnst mit dem Paten.
  text: Eine Gefolgsfrau, die weiß, was im Beutel versteckt wurde.
  rulings:
    santera_bag:
      text: >-
        Der Beutel wandert in der Kiste mit, damit die Santera ungesehen hineinschauen kann. Niemand sonst darf
        das.

senator:
  name: Der Senator
  roles:
    senator:
      name: Senator
      plural: Senatoren
      text: >-
        Du gewinnst mit dem Paten. Einmal pro Partie darfst du über eine Beschuldigung abstimmen lassen. Alle im
        Spiel außer dem Boss stimmen reihum ab. Stimmt die Mehrheit mit Nein, entfällt sie.
  text: Ein Gefolgsmann, der über eine Beschuldigung abstimmen lassen kann.
  rulings:
    senator_vote:
      text: >-
        Der Beschuldigte stimmt mit ab, und bei Gleichstand gilt die Beschuldigung. Entfällt sie, darf der Boss
        jeden beschuldigen, auch denselben Spieler. Der Senator zeigt keinen Chip.
    senator_cleaner:
      text: Die Abstimmung kommt zuerst. Entfällt die Beschuldigung, darf der Killer nicht schießen.

velvet_bag:
  name: Der Samtbeutel
  text: Ein eigenes Spiel. Sammle Gunst, bestiehl damit die anderen und sei am Ende am reichsten.
  settings:
    rounds:
      name: Runden
      text: So viele Runden dauert eine Partie.
  supplies:
    diamond:
      text: Behalte deine in der Tasche. Der Reichste bekommt die meisten Punkte.
  roles:
    godfather:
      text: >-
        Durchsuche nach jeder Runde einen Spieler. Du punktest je nachdem, wer am Ende der Reichste ist, und für
        jeden, den du ertappst.
    loyal:
      text: Du hast keinen Chip genommen. Rätst du richtig, bekommst du 2 Gunst statt 1.
    driver:
      name: Chauffeur
      plural: Chauffeure
      text: Du stiehlst bis zu 3 Diamanten auf einmal statt 2.
    cleaner:
      name: Killer
      plural: Killer
      text: Würdest du zum ersten Mal beim Stehlen ertappt, findet der Pate nichts.
    spy:
      name: Spion
      plural: Spione
      text: Du bekommst 2 Punkte, wenn dich niemand enttarnt, und 3 weitere, wenn du am Ende am reichsten bist.
  rules:
    earn:
      text: Führe in jeder Runde Buch über die Gunst aller Spieler, und sag jedem vertraulich, wie viel er hat.
    steal:
      text: Frag dann jeden Spieler heimlich, ob er stiehlt, und verschiebe die Diamanten ungesehen.
  endings:
    the_count:
      name: Die Abrechnung
      text: Nach {rounds} Runden leeren alle die Taschen. Wer die meisten Punkte hat, gewinnt.
  scoring:
    richest:
      text: Der reichste Spieler außer dem Paten bekommt 3 Punkte.
    next:
      text: Der Zweitreichste bekommt 1 Punkt.
    hidden_spy:
      text: Jeder nie enttarnte Spion bekommt 2 Punkte.
    richest_spy:
      text: Ein Spion, der am reichsten ist, bekommt 3 weitere.
    godfather:
      text: Der Pate bekommt 2 Punkte, außer ein Spion gehört zu den Reichsten.
    catches:
      text: Der Pate bekommt 1 Punkt für jeden Ertappten.
  order_of_play:
    stash:
      name: Die Rücklage
      text: Der Pate behält heimlich bis zu {max_stash} Diamanten zurück und gibt die Kiste nach links.
    theft:
      name: Die Verteilung
      text: Reihum nimmt jeder heimlich bis zu 3 Diamanten und einen Chip oder keinen. Jeder beginnt mit 1 Gunst.
    earn:
      name: Gunst sammeln
      text: >-
        In jeder Runde nennt jeder reihum laut einen anderen, um ihn zu enttarnen oder um zu raten, dass er der
        Reichste der anderen ist. Einen Spion zu enttarnen bringt 3 Gunst, ein Fehlversuch kostet 1. Richtig
        raten bringt 1. Die Spielleitung hält die Gunst aller geheim.
    steal:
      name: Stehlen
      text: Dann darf jeder reihum heimlich 2 Gunst ausgeben, um einem anderen bis zu 2 Diamanten zu stehlen.
    search:
      name: Die Durchsuchung
      text: >-
        Der Pate beendet die Runde, indem er einen Spieler beschuldigt. Hat dieser in der Runde gestohlen, ist
        er ertappt: Er verliert seine ganze Gunst und gibt dem Paten einen Diamanten.
  rulings:
    whom_to_accuse:
      text: Der Pate darf denselben Spieler erneut durchsuchen, aber keinen enttarnten Spion.
    ties:
      text: Bei Gleichstand um den ersten oder zweiten Platz bekommt jeder die vollen Punkte.
