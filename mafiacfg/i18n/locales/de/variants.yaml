# Model-translated. Nested by variant id, then by the keys of that variant's file.
core:
  name: Grundregeln
  text: Der Diebstahl, das Verhör und die vier Rollen, die alle Varianten teilen.
  supplies:
    diamond:
      name: Diamant
      plural: Diamanten
      text: Die Beute. Der Boss muss {@diamond:jeden gestohlenen|gestohlene|gestohlene} zurückholen.
    joker:
      name: Joker
      plural: Joker
      text: Liegt vor dem Boss, nie in der Kiste. Er gibt {@joker:einen|eine|eins} ab, um einen Irrtum zu überstehen.
  settings:
    max_stash:
      name: Größte Rücklage
      text: So viele {@diamond.plural} darf {der @godfather} höchstens zurückbehalten.
    driver_shares_solo_win:
      name: "{?{@driver} teilt Alleinsieg|Geteilter Alleinsieg}"
      text: >-
        {?Ob {ein @driver} auch neben einem Spieler gewinnt, der allein siegt.|Ob ein Alleinsieg geteilt werden
        kann.}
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
        Du hast {@diamond.plural} genommen. Wirst du beschuldigt, gib sie zurück und scheide aus. Stürzt der Boss,
        gewinnt {der reichste @thief} im Spiel, bei Gleichstand mehrere.
    loyal:
      name: Getreuer
      plural: Getreue
      text: >-
        Hilf {dem @godfather}, {die @thief.plural} zu finden. Du gewinnst, wenn {@godfather:er}
        {alle @diamond.plural} zurückbekommt.
    agent:
      name: Agent
      plural: Agenten
      text: >-
        Gib dich als {@thief} aus. Wirst du beschuldigt, endet das Spiel und du gewinnst, ohne andere
        {@agent.plural}.
  endings:
    recovered:
      name: "{Die @diamond.plural} sind zurück"
      text: >-
        {Kein gestohlener|gestohlene|gestohlenes @diamond} fehlt mehr. {Der @boss_role} gewinnt und mit
        {@boss_role:ihm} die Familie.
    thieves_win:
      name: "{?{Die @thief.plural} entkommen|Die Flucht}"
      text: >-
        Der Boss irrt sich{? und hat {keinen @joker}}. {Der reichste @thief} im Spiel gewinnt{?, mit
        {allen @urchin.plural}}.
    agent_wins:
      name: Die Verhaftung
      text: "{Ein @agent} wird beschuldigt. {Dieser @agent} gewinnt{?; {kein @joker} verhindert das}."
  rulings:
    whom_to_accuse:
      text: Der Boss darf weder sich selbst noch ausgeschiedene oder schon aufgedeckte Spieler beschuldigen.
    nobody_stole:
      text: Hat niemand gestohlen, gewinnt {der @godfather}, sobald die Kiste zurück ist.
    out_never_wins:
      text: Wer ausgeschieden ist, gewinnt nicht, egal mit welcher Rolle.

classic:
  name: Mafia de Cuba
  text: Das Grundspiel für 5 bis 12 Spieler{?, wahlweise mit {dem @cleaner}}.
  settings:
    cleaner_targets:
      name: Ziele {des @cleaner}
      text: Trifft {der @cleaner} eine dieser Rollen, gewinnt {@cleaner:er}.
  roles:
    driver:
      name: Chauffeur
      plural: Chauffeure
      text: Du gewinnst, wenn dein rechter Nachbar gewinnt. Von ihm hast du die Kiste bekommen.
    cleaner:
      name: Killer
      plural: Killer
      text: >-
        Du gewinnst mit {dem @godfather}. Wird ein anderer beschuldigt, darfst du schießen, bevor er die Taschen
        leert: Ruf „Peng!“ und zeig deinen Chip. {?Triffst du ein Ziel, gewinnst du sofort. Sonst scheidet ihr beide
        aus. Ziele: {cleaner_targets}.|Dann scheidet ihr beide aus.}
    urchin:
      name: Straßenkind
      plural: Straßenkinder
      text: >-
        Du hast weder Chip noch echte {@diamond.plural} genommen. Mach dich verdächtig, denn du gewinnst mit
        {den @thief.plural}.
  endings:
    cleaner_wins:
      name: Ein sauberer Schuss
      text: "{Der @cleaner} trifft eines {@cleaner:seiner|ihrer} Ziele und gewinnt."
  legality:
    somebody_loyal:
      text: Ohne {?{@loyal.plural} und {@cleaner}|{@loyal.plural}|{@cleaner}} kann {der @godfather} niemandem trauen.
  order_of_play:
    stash:
      name: Die Rücklage
      text: >-
        {Der @boss_role} behält heimlich bis zu {max_stash} {@diamond.plural} zurück und gibt die Kiste nach links.
    bag:
      name: Der Beutel
      text: Der erste Spieler darf heimlich einen Rollenchip in den Beutel stecken. Dieser ist aus dem Spiel.
    theft:
      name: Der Diebstahl
      text: >-
        Reihum nimmt jeder heimlich entweder einen Chip oder mindestens {einen @diamond}. Nur der Letzte, oder wer
        die Kiste leer vorfindet, darf leer ausgehen; er tut nur so, als nähme er etwas.
    investigation:
      name: Das Verhör
      text: >-
        {Der @boss_role} ist der Boss. {@boss_role:Er} schaut in die Kiste und fragt, was {@boss_role:er} will, etwa
        „Wie viele {@diamond.plural} kamen bei dir an?“ oder „Welche Chips hast du weitergegeben?“ Jeder darf lügen
        oder schweigen, aber niemand zeigt, was er nahm. Zum Beschuldigen zeigt der Boss auf einen Spieler und sagt
        „Taschen auf den Tisch!“ Nur das zählt als Beschuldigung. Wer ausgeschieden ist, schweigt.
    mistakes:
      name: Irrtümer
      text: >-
        Ist der Beschuldigte {kein @thief}, ist das ein Irrtum, sofern seine Rolle nichts anderes sagt. {?Der Boss
        gibt ihm {einen @joker} und es geht weiter. Hat er {@joker:keinen|keine|keins}, scheidet er aus.|Der Boss scheidet dann aus.}
    next_game:
      name: Die nächste Partie
      text: Die Sieger bestimmen {den nächsten|nächste|nächste @boss_role}.
  rulings:
    foul:
      text: >-
        Wer beim Diebstahl gegen die Regel verstoßen hat, scheidet sofort aus. Der Boss erhält dessen
        {@diamond.plural}{? und zahlt {keinen @joker}}; es zählt nicht als Beschuldigung.
    driver_chain:
      text: >-
        {Ein @driver} gewinnt auch über {einen zweiten|zweite|zweites @driver} zu {@driver:seiner|ihrer} Rechten.
    driver_agent:
      text: "{Ein @driver} teilt den Sieg {eines @agent} zu {@driver:seiner|ihrer} Rechten: {driver_shares_solo_win}."
    driver_cleaner:
      text: >-
        {?{cleaner_targets:}{Ein @driver} teilt den Sieg {eines @cleaner} zu {@driver:seiner|ihrer} Rechten, {@cleaner:der} ein Ziel
        trifft: {driver_shares_solo_win}.}
    cleaner_accused:
      text: >-
        {Der @cleaner} darf nicht schießen, wenn {@cleaner:er} selbst beschuldigt wird. Aufgedeckt darf
        {@cleaner:er} weiter auf andere schießen.
    cleaner_thief:
      text: >-
        {Die @diamond.plural} {eines erschossenen @thief} gehen an den Boss. Ein Schuss ist nie ein Irrtum{? und
        kostet {keinen @joker}}.
    cleaner_agent:
      text: Der Schuss kommt zuerst, {ein erschossener|erschossene|erschossenes @agent} gewinnt also nicht.

rebels:
  name: Rebellen
  text: "{Der @revolutionary} und {der @diamond_lover}, für Partien mit Chips oder Karten."
  roles:
    diamond_lover:
      name: Verschwenderische Geliebte
      plural: Verschwenderische Geliebte
      text: >-
        Lass dich beschuldigen. Dann gewinnst du mit dem Reichsten aus dem Kreis von Boss und {@thief.plural.dat} im
        Spiel. Der Boss zählt nur, was er selbst zurückgeholt hat. Bei Gleichstand wählst du.
    revolutionary:
      name: Revolutionär
      plural: Revolutionäre
      text: >-
        Lass dich beschuldigen und ruf „Revolution!“ Dann gewinnen {alle @revolutionary.plural}, mit
        {dem ärmsten @thief} im Spiel{? und {allen @urchin.plural}}.
  endings:
    lover_wins:
      name: Durchgebrannt
      text: >-
        {Der @diamond_lover} wird beschuldigt. {@diamond_lover:Er} gewinnt mit dem Reichsten unter Boss und
        {@thief.plural.dat}{?; {kein @joker} verhindert das}.
    revolution:
      name: Revolution
      text: >-
        {Ein @revolutionary} wird beschuldigt. {Alle @revolutionary.plural} gewinnen, mit {dem ärmsten @thief} im
        Spiel{? und {allen @urchin.plural}}{?; {kein @joker} verhindert das}.
  rulings:
    lover_loyal:
      text: >-
        Gewinnt {der @diamond_lover} mit {dem @godfather}, gewinnen {@godfather:seine|ihre} {@loyal.plural.dat}
        nicht mit.

revolucion:
  name: Revolución
  text: Das Grundspiel mit der Erweiterung Revolución, für 5 bis 12 Spieler.
  roles:
    traitor:
      name: Verräter
      plural: Verräter
      text: >-
        Stürzt {der @godfather}, zeig deinen Chip: Du bist der Boss und bekommst die Kiste und
        {@godfather:seine|ihre} Rücklage. Holst du alles Fehlende zurück, gewinnst du. Beschuldigst du jemanden aus
        der Familie, rächt er sich.
    minion:
      name: Scherge
      plural: Schergen
      text: >-
        Du dienst {dem @traitor} und gewinnst nur, wenn {@traitor:er} übernimmt und {die @diamond.plural}
        zurückholt. Dich zu beschuldigen ist ein Irrtum.
    lawyer:
      name: Winkeladvokat
      plural: Winkeladvokaten
      text: >-
        Der erste Beschuldigte bestimmt deine Seite. Einer aus der Familie: Bleib verdeckt, du gewinnst mit
        {?{den @urchin.plural}|{den @thief.plural}}. {Ein @thief}: Bleib verdeckt, du gehörst zur Familie. Jeder
        andere: Zeig sofort deinen Chip und scheide aus.
    thief:
      text_with:
        traitor: >-
          Du hast {@diamond.plural} genommen. Wirst du beschuldigt, gib sie zurück und scheide aus. Stürzt der Boss,
          gewinnt {der reichste @thief} im Spiel, bei Gleichstand mehrere. Übernimmt {ein @traitor}, geht es
          stattdessen weiter.
    loyal:
      text_with:
        traitor: >-
          Hilf {dem @godfather}, {die @thief.plural} zu finden. Du gewinnst, wenn {@godfather:er}
          {alle @diamond.plural} zurückbekommt. Du gewinnst auch, wenn {der @traitor} als Boss dich beschuldigt.
    urchin:
      text_with:
        diamond_lover: >-
          Du hast weder Chip noch echte {@diamond.plural} genommen. Mach dich verdächtig, denn du gewinnst mit
          {den @thief.plural}. Gewinnt {ein @thief} mit {dem @diamond_lover}, gewinnst du nicht mit.
  items:
    fake_diamond:
      name: Falscher Diamant
      plural: Falsche Diamanten
      text: >-
        Nimm {@fake_diamond:ihn} allein{? (als {@urchin})} oder mit {echten @diamond.plural.dat}, nie mit einem
        Chip. {@fake_diamond:Er} ist wertlos. Steck {@fake_diamond:ihn} getrennt in eine andere Tasche: Wirst du
        erstmals beschuldigt, zeige nur {@fake_diamond:ihn}. Das ist kein Irrtum, und du kannst erneut beschuldigt
        werden.
  endings:
    traitor_wins:
      name: Ein neuer Boss
      text: >-
        {Der @traitor} holt als Boss {den letzten|letzte|letzte fehlenden|fehlende|fehlende @diamond} zurück.
        {@traitor:Er} gewinnt{?, mit {dem @minion}, falls {@minion:er} mitspielt}.
    avenged:
      name: "{?Rache für {den @godfather}|Die Rache}"
      text: >-
        {Der @traitor} beschuldigt als Boss jemanden aus der Familie. Dieser gewinnt, mit {dem reichsten @thief} im
        Spiel{? und {allen @urchin.plural}}.
    recovered:
      text_with:
        traitor: >-
          {Kein gestohlener|gestohlene|gestohlenes @diamond} fehlt mehr. {Der @boss_role} gewinnt und mit
          {@boss_role:ihm} die Familie. Ist dann {der @traitor} der Boss, gewinnt stattdessen {@traitor:er}.
    thieves_win:
      text_with:
        traitor: >-
          Der Boss irrt sich{? und hat {keinen @joker}}. {Der reichste @thief} im Spiel gewinnt{?, mit
          {allen @urchin.plural}}. Übernimmt {ein @traitor}, geht es stattdessen weiter.
  legality:
    minion_needs_traitor:
      text: >-
        {?{Der @minion} spielt nur zusammen mit {dem @traitor}.|{Der @minion} ist in dieser Variante nicht
        spielbar.}
    minion_needs_nine:
      text: "{Der @minion} braucht mindestens 9 Spieler."
    traitor_no_jokers:
      text: Mit {dem @traitor} wird ohne {@joker.plural} gespielt.
    traitor_wants_minion:
      text: Ab 9 Spielern sollte {der @traitor} {den @minion} bei sich haben.
  rulings:
    cleaner_lover:
      text: "{Ein erschossener|erschossene|erschossenes @diamond_lover} gewinnt nicht."
    cleaner_revolutionary:
      text: "{Ein erschossener|erschossene|erschossenes @revolutionary} löst keine Revolution aus."
    cleaner_traitor:
      text: Beschuldigt {der @traitor} {den @cleaner}, rächt sich {@cleaner:dieser}{? wie {ein @loyal}}.
    cleaner_lawyer:
      text: Die erste Beschuldigung bestimmt die Seite {des @lawyer}, auch wenn {der @cleaner} dabei schießt.
    cleaner_fake:
      text: "{Der @fake_diamond} schützt nicht vor einem Schuss."
    traitor_accused:
      text: >-
        {Der @traitor} übernimmt auch, wenn {@traitor:er} selbst beschuldigt wurde. Irrt {@traitor:er} sich,
        gewinnen {die @thief.plural}, außer jemand aus der Familie rächt sich.
    traitor_lover:
      text: >-
        Als Boss kann {der @traitor} Partner {des @diamond_lover} sein. Für {@traitor:ihn} zählt weder die Rücklage
        noch, was {der @godfather} zurückgeholt hat.
    traitor_urchin:
      text: >-
        Bei der Rache {am @traitor} gewinnen {die @urchin.plural} mit, bei Gleichstand auch
        {alle reichsten @thief.plural}.
    traitor_lawyer:
      text: >-
        {Ein @lawyer}, {@lawyer:der} zur Familie gehört, rächt sich, wenn {der @traitor} {@lawyer:ihn} beschuldigt.
    minion_lover:
      text: Gewinnt {der @traitor} mit {dem @diamond_lover}, gewinnt {der @minion} nicht mit.
    lawyer_accused:
      text: >-
        Als Erster beschuldigt, scheidet {der @lawyer} aus, und es bleibt ein Irrtum. Ohne feste Seite verliert
        {@lawyer:er}.
    lawyer_thief:
      text: "{Der @lawyer} gewinnt noch mit der Familie, selbst wenn {dieser erste @thief} {@thief:der} einzige war."
    lawyer_agent:
      text: Wird zuerst {ein @agent} beschuldigt, scheidet {der @lawyer} aus, bevor {der @agent} gewinnt.
    lawyer_lover:
      text: >-
        Wird zuerst {der @diamond_lover} beschuldigt, scheidet {der @lawyer} aus, bevor {@diamond_lover:er} gewinnt.
    lawyer_revolutionary:
      text: "{Ein @lawyer} auf der Seite {der @urchin.plural} gewinnt bei der Revolution mit."
    lawyer_fake:
      text: >-
        Verbirgt der Beschuldigte noch {den @fake_diamond}, bleibt die Seite {des @lawyer} offen, ob
        geschossen wird oder nicht.
    fake_thief:
      text: >-
        {Ein @thief}, {@thief:der} {den @fake_diamond} zeigt, behält {die echten @diamond.plural} bis zur nächsten
        Beschuldigung.
    fake_in_the_box:
      text: >-
        {Der @fake_diamond} darf nicht in den Beutel. Eine Kiste, in der nur {@fake_diamond:er} liegt, ist nicht
        leer.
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
      text: Bekannter Druckfehler, ein Teil zu wenig. Vermutlich fehlt {ein @driver}.
    chart_10d: {name: Tabelle 10D}
    chart_11a: {name: Tabelle 11A}
    chart_11b: {name: Tabelle 11B}
    chart_11c: {name: Tabelle 11C}
    chart_11d: {name: Tabelle 11D}
    chart_12a: {name: Tabelle 12A}
    chart_12b:
      name: Tabelle 12B
      text: Bekannter Druckfehler, ein Teil zu viel. Vermutlich ist {ein @loyal} überzählig.
    chart_12c: {name: Tabelle 12C}
    chart_12d: {name: Tabelle 12D}
  order_of_play:
    mistakes:
      text_with:
        traitor: >-
          Ist der Beschuldigte {kein @thief}, ist das ein Irrtum, sofern seine Rolle nichts anderes sagt. {?Der Boss
          gibt ihm {einen @joker} und es geht weiter. Hat er {@joker:keinen|keine|keins}, scheidet er aus.|Der Boss scheidet dann aus.} Scheidet {der @boss_role} aus,
          übernimmt {ein @traitor}, {@traitor:der} noch im Spiel ist, und es geht weiter.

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
        {Der @godfather} beschuldigt {?{einen @loyal} oder {den @jack}|{einen @loyal}|{den @jack}}.
        {Der reichste @thief} im Spiel gewinnt, bei Gleichstand mehrere.
    agent_wins:
      text: "{Ein @agent} wird beschuldigt. {Dieser @agent} gewinnt."
  order_of_play:
    deal:
      name: Das Austeilen
      text: >-
        Nehmt die 13 Pik-Karten eines Kartenspiels. Legt das Ass beiseite und mischt die übrigen. Zieht eine Karte
        weniger, als ihr Spieler seid, mischt das Ass hinein und gebt jedem eine. Wer das Ass hat, zeigt es und ist
        {der @boss_role}. Sonst zeigt niemand Karte oder {@diamond.plural}, bis er beschuldigt wird.
    stash:
      name: Die Rücklage
      text: >-
        {Der @boss_role} behält heimlich bis zu {max_stash} {@diamond.plural} zurück und gibt die Kiste nach links.
    spare_card:
      name: Die Restkarte
      text: Der erste Spieler nimmt die oberste Restkarte und legt sie heimlich in die Kiste oder versteckt sie.
    theft:
      name: Der Diebstahl
      text: >-
        Reihum behält jeder heimlich seine Karte oder tauscht sie in der Kiste gegen mindestens {einen @diamond}.
        Nach dem Tausch ist er nur noch {ein @thief}.
    box_returns:
      name: Die Kiste kehrt zurück
      text: >-
        Leert Kiste und Rücklage vor aller Augen. Jede Karte darin, bis auf höchstens eine, steht für
        {einen @thief}.
    investigation:
      name: Das Verhör
      text: >-
        {Der @boss_role} ist der Boss. {@boss_role:Er} fragt, was {@boss_role:er} will, und jeder darf lügen. Zum
        Beschuldigen zeigt {@boss_role:er} auf einen Spieler und sagt „Taschen auf den Tisch!“ Dieser zeigt seine
        Karte oder seine {@diamond.plural}. Dreht für {jeden ertappten|ertappte|ertappte @thief} eine Karte aus der
        Kiste um. Ist der Beschuldigte {kein @thief}, endet das Spiel.
  rulings:
    the_ten:
      text: Die 10 ist {ein @loyal}, wie die 2 bis 9.
    jack_agent:
      text: "{Der @jack} teilt den Sieg {eines @agent} zu {@jack:seiner|ihrer} Rechten: {driver_shares_solo_win}."
  settings:
    driver_shares_solo_win:
      name: "{@jack} teilt Alleinsieg"
      text: Ob {der @jack} auch neben einem Spieler gewinnt, der allein siegt.

accountant:
  name: Der Buchhalter
  roles:
    accountant:
      name: Buchhalter
      plural: Buchhalter
      text: >-
        Du gewinnst mit {dem @godfather}. Dich zu {?beschuldigen kostet {keinen @joker}|beschuldigen ist kein Irrtum}, und nur der Boss erfährt, wie
        viele {@thief.plural} übrig sind.
  text: Ein Gefolgsmann, den zu beschuldigen sich lohnt.
  table_rules:
    the_audit: >-
      Wird {der @accountant} beschuldigt, antworten alle ehrlich auf einem Zettel, und nur der Boss sieht die Zettel.
  rulings:
    cleaner_accountant:
      text: "{Ein erschossener|erschossene|erschossenes @accountant} verrät dem Boss nichts."
    traitor_accountant:
      text: >-
        Beschuldigt {der @traitor} als Boss {den @accountant}, rächt sich {@accountant:dieser} und verrät nichts.

big_family:
  name: Große Familie
  text: Zwei Grundspiele und 20 {@diamond.plural}, für bis zu 16 Spieler.
  rulings:
    two_cleaners:
      text: Wollen zwei {@cleaner.plural} schießen, schießt der, der die Kiste zuerst hatte.

bodyguard:
  name: Der Leibwächter
  roles:
    bodyguard:
      name: Leibwächter
      plural: Leibwächter
      text: >-
        Du gewinnst mit {dem @godfather}. Würde der Boss stürzen, darfst du deinen Chip zeigen und einspringen: Du
        scheidest an seiner Stelle aus und gewinnst trotzdem mit der Familie.
  text: Ein Gefolgsmann, der für seinen Boss den Kopf hinhalten kann.
  endings:
    thieves_win:
      text_with:
        bodyguard: >-
          Der Boss irrt sich{? und hat {keinen @joker}}. {Der reichste @thief} im Spiel gewinnt{?, mit
          {allen @urchin.plural}}. Springt {der @bodyguard} ein, geht es stattdessen weiter.
  order_of_play:
    mistakes:
      text_with:
        bodyguard: >-
          Ist der Beschuldigte {kein @thief}, ist das ein Irrtum, sofern seine Rolle nichts anderes sagt. {?Der Boss
          gibt ihm {einen @joker} und es geht weiter. Hat er {@joker:keinen|keine|keins}, scheidet er aus.|Der Boss scheidet dann aus.} {Der @bodyguard} darf an
          seiner Stelle ausscheiden.
  rulings:
    out_never_wins:
      text_with:
        bodyguard: Wer ausgeschieden ist, gewinnt nicht, außer {einem @bodyguard}, {@bodyguard:der} eingesprungen ist.
    traitor_bodyguard:
      text: "{Der @bodyguard} darf einspringen, bevor {der @traitor} übernimmt, oder später für den neuen Boss."

bookie:
  name: Der Buchmacher
  roles:
    bookie:
      name: Buchmacher
      plural: Buchmacher
      text: Ist die Kiste zurück, wähle heimlich einen anderen Spieler. Du gewinnst, wenn er gewinnt.
  text: Eine Rolle, die auf einen anderen Spieler wettet.
  table_rules:
    betting_slips: Ist die Kiste zurück, schreibt jeder heimlich einen Namen auf, damit {der @bookie} nicht auffällt.

deadline:
  name: Die Frist
  settings:
    deadline:
      name: Beschuldigungen, bis die Polizei kommt
  endings:
    police_arrive:
      name: Die Polizei kommt
      text: >-
        Nach {deadline} Beschuldigungen fehlen noch {@diamond.plural}. {?{Alle @agent.plural} gewinnen. Ist
        {kein @agent} im Spiel, entkommen {die @thief.plural}.|{Die @thief.plural} entkommen.}
  text: Die Polizei ist unterwegs, und {der @godfather} muss sich beeilen.
  rules:
    police:
      text: Der Boss hat {deadline} Beschuldigungen, um {die @diamond.plural} zurückzuholen.
  rulings:
    deadline_senator:
      text: Eine Beschuldigung, die durch Abstimmung entfällt, zählt nicht für die Frist.

dealt_revolution:
  name: Ausgeteilte Revolution
  text: >-
    Ausgeteilte Rollen, mit den 13 Pik-Karten eines Kartenspiels. Der König ist {ein @revolutionary} und die 10
    {der @diamond_lover}.
  roles:
    revolutionary:
      text: Lass dich beschuldigen und ruf „Revolution!“ Dann gewinnst du, mit {dem ärmsten @thief} im Spiel.
  endings:
    revolution:
      text: "{Der @revolutionary} wird beschuldigt. {@revolutionary:Er} gewinnt, mit {dem ärmsten @thief} im Spiel."
    lover_wins:
      text: >-
        {Der @diamond_lover} wird beschuldigt. {@diamond_lover:Er} gewinnt mit dem Reichsten unter {dem @godfather}
        und {den @thief.plural}.

detective:
  name: Der Detektiv
  roles:
    detective:
      name: Detektiv
      plural: Detektive
      text: >-
        Du gewinnst mit {dem @godfather}. Einmal pro Partie darfst du vor einer Beschuldigung deinen Chip zeigen und
        einen Spieler im Spiel wählen, der nur dir seine Rolle verrät.
  text: Ein Gefolgsmann, der einem Spieler in die Taschen schauen darf.

fall_guy:
  name: Der Sündenbock
  roles:
    fall_guy:
      name: Sündenbock
      plural: Sündenböcke
      text: Lass dich beschuldigen. Gibt dir der Boss {einen @joker}, endet das Spiel und du gewinnst allein.
  endings:
    fall_guy_wins:
      name: Abgefunden
      text: "{Der @fall_guy} bekommt {einen @joker} und gewinnt."
  text: Eine Rolle, die eine Entschuldigung {des @godfather} will.
  legality:
    fall_guy_needs_joker:
      text: "{Der @fall_guy} braucht eine Mischung mit {einem @joker}."
  order_of_play:
    mistakes:
      text_with:
        fall_guy: >-
          Ist der Beschuldigte {kein @thief}, ist das ein Irrtum, sofern seine Rolle nichts anderes sagt. {?Der Boss
          gibt ihm {einen @joker} und es geht weiter. Hat er {@joker:keinen|keine|keins}, scheidet er aus.|Der Boss scheidet dann aus.} {Ein @joker} für
          {den @fall_guy} beendet das Spiel.

favor_points:
  name: Gunstpunkte
  text: Jeder darf stehlen, und Punkte entscheiden das Spiel.
  roles:
    godfather:
      text: Ertappe so viele {@thief.plural} wie möglich. {@thief:Jeder} bringt dir einen Punkt, auch wenn du stürzt.
    thief:
      text: >-
        Du hast {@diamond.plural} genommen. Wirst du beschuldigt, gib sie zurück und scheide aus. Bleib im Spiel und
        reich, um zu punkten.
    loyal:
      text: >-
        Dich zu beschuldigen ist ein Irrtum, außer du hast auch {@diamond.plural} genommen. Nur {@diamond.plural}
        bringen dir Punkte.
    agent:
      text: >-
        Dich zu beschuldigen beendet das Spiel. Du punktest, wenn du nie beschuldigt wirst, und als
        {reichster|reichste|reichstes solcher|solche|solches @agent} noch mehr.
    urchin:
      text: Du hast nichts genommen und nichts zu verlieren.
    cleaner:
      text: >-
        Wird ein anderer beschuldigt, darfst du schießen, bevor er die Taschen leert: Ruf „Peng!“ und zeig deinen
        Chip. {?Triffst du ein Ziel, endet das Spiel. Sonst scheidet ihr beide aus. Ziele: {cleaner_targets}.|Dann
        scheidet ihr beide aus.}
  settings:
    cleaner_targets:
      text: Trifft {der @cleaner} eine dieser Rollen, endet das Spiel.
  rules:
    caught:
      text: >-
        Ein Beschuldigter mit {@diamond.plural.dat} ist ertappt, egal mit welchem Chip{?, außer er ist
        {ein @agent}}.
    empty_pockets:
      text: Wer ausscheidet, gibt seine {@diamond.plural} dem Boss.
  scoring:
    richest:
      text: Der reichste Spieler im Spiel, außer {dem @godfather}, erhält 3 Punkte.
    next:
      text: Der zweitreichste erhält 1 Punkt.
    hidden_agent:
      text: "{Jeder @agent}, {@agent:der} nie beschuldigt wurde, erhält 2 Punkte."
    richest_agent:
      text: "{@agent:Der} reichste {dieser @agent.plural} erhält 3 Punkte mehr."
    catches:
      text: "{Der @godfather} erhält 1 Punkt für {jeden ertappten|ertappte|ertappte @thief}."
  endings:
    recovered:
      text: "{Kein gestohlener|gestohlene|gestohlenes @diamond} fehlt mehr. Die meisten Punkte gewinnen."
    thieves_win:
      text: Der Boss irrt sich{? und hat {keinen @joker}}. Die meisten Punkte gewinnen.
    agent_wins:
      text: "{Ein @agent} wird beschuldigt. Die meisten Punkte gewinnen."
    cleaner_wins:
      text: "{Der @cleaner} trifft eines {@cleaner:seiner|ihrer} Ziele. Die meisten Punkte gewinnen."
  order_of_play:
    theft:
      text: >-
        Reihum nimmt jeder heimlich einen Chip, {@diamond.plural} oder beides. Nur der Letzte, oder wer die Kiste
        leer vorfindet, darf leer ausgehen. Jeder mit {@diamond.plural.dat}{?, außer {einem @agent},} kann als
        {@thief} ertappt werden.
  rulings:
    nobody_stole:
      text: Hat niemand gestohlen, endet das Spiel, sobald die Kiste zurück ist.
    out_never_wins:
      text: Wer ausgeschieden ist, gewinnt nicht, außer {dem @godfather}.
    cleaner_agent:
      text: >-
        {Ein erschossener|erschossene|erschossenes @agent} gilt als beschuldigt und bekommt fürs Verstecken keine
        Punkte.
    cleaner_diamonds:
      text: Weder {der @cleaner} noch {@cleaner:sein|ihr} Opfer gilt als ertappt.

ruby:
  name: Der Rubin
  items:
    ruby:
      name: Rubin
      plural: Rubine
      text: >-
        Nimm {@ruby:ihn} allein oder mit {@diamond.plural.dat}, und du bist {ein @thief}. {@ruby:Er} ist 3
        {@diamond.plural} wert und muss zurückgeholt werden.
  text: Ein Stück mehr in der Kiste, das sich zu stehlen lohnt.
  roles:
    urchin:
      text_with:
        ruby: >-
          Du hast weder Chip noch echte {@diamond.plural} noch {den @ruby} genommen. Mach dich verdächtig, denn du
          gewinnst mit {den @thief.plural}.
  endings:
    recovered:
      text_with:
        ruby: >-
          {Kein gestohlener|gestohlene|gestohlenes @diamond} fehlt mehr. {Der @boss_role} gewinnt und mit
          {@boss_role:ihm} die Familie. Auch {ein gestohlener|gestohlene|gestohlenes @ruby} muss zurück sein.

small_pockets:
  name: Kleine Taschen
  settings:
    max_take:
      name: Größte Beute
      text: So viele {@diamond.plural} darf ein Spieler höchstens nehmen.
  text: Kleine Beute, kein Beutel und kein Freifahrtschein für den Letzten.
  order_of_play:
    theft:
      text: >-
        Reihum nimmt jeder heimlich entweder einen Chip oder bis zu {max_take} {@diamond.plural}. Nur wer die Kiste
        leer vorfindet, geht leer aus; er tut nur so, als nähme er etwas.

croupier:
  name: Der Croupier
  roles:
    croupier:
      name: Croupier
      plural: Croupiers
      text: >-
        Wirst du beschuldigt, wirf eine Münze. Kopf: Du gewinnst allein. Zahl: Du scheidest aus, und {?es kostet
        {keinen @joker}|es ist kein Irrtum}.
  endings:
    croupier_wins:
      name: Die Bank gewinnt
      text: "{Der @croupier} wird beschuldigt, und {@croupier:seine|ihre} Münze zeigt Kopf. {@croupier:Er} gewinnt."
  text: Eine Rolle, die alles auf eine Münze setzt.
  rulings:
    croupier_cleaner:
      text: "{Ein erschossener|erschossene|erschossenes @croupier} wirft keine Münze."
    lawyer_croupier:
      text: Wird zuerst {der @croupier} beschuldigt, scheidet {der @lawyer} aus, bevor die Münze geworfen wird.

forger:
  name: Der Fälscher
  roles:
    forger:
      name: Fälscher
      plural: Fälscher
      text: >-
        Nimmst du diesen Chip, leg {den @glass_diamond} in die Kiste. Du gewinnst, wenn {ein @thief} damit ertappt
        wird.
  items:
    glass_diamond:
      name: Glasdiamant
      plural: Glasdiamanten
      text: >-
        {@glass_diamond:Er} ist wertlos. Nimmst du echte {@diamond.plural}, während {@glass_diamond:er} in der Kiste
        liegt, musst du {@glass_diamond:ihn} mitnehmen. Wirst du dann ertappt, gewinnt {der @forger}, wer auch immer
        sonst gewinnt.
  text: >-
    Eine Rolle, die {einen @glass_diamond} unterschiebt, {@glass_diamond:der} bei {einem @thief} gefunden
    werden soll.
  rules:
    glass_sticks:
      text: >-
        Wer echte {@diamond.plural} nimmt, während {der @glass_diamond} in der Kiste liegt, nimmt
        {@glass_diamond:ihn} mit.
  rulings:
    forger_glass:
      text: >-
        {Der @glass_diamond} wandert in einem Umschlag mit, damit {der @forger} {@glass_diamond:ihn} ungesehen
        in der Kiste lassen kann. {Ein @forger} im Beutel hinterlässt {@glass_diamond:keinen|keine|keins}.
    glass_thief:
      text: >-
        {Ein beschuldigter|beschuldigte|beschuldigtes oder erschossener|erschossene|erschossenes @thief} ist
        ertappt. {Der @glass_diamond} wird gezeigt und kommt aus dem Spiel.
    glass_cleaner:
      text: "{Der @glass_diamond} bei {einem erschossenen @thief} zählt für {den @forger}."
    glass_lawyer:
      text: >-
        Wird zuerst {ein @thief} mit {dem @glass_diamond} beschuldigt, geht {der @lawyer} wie üblich zur Familie.
    glass_fake:
      text: >-
        {Ein @thief} mit {dem @glass_diamond} und {dem @fake_diamond} zeigt bei der ersten Beschuldigung beides. Das
        zählt für {den @forger}, obwohl noch niemand ertappt ist.

havana_nights:
  name: Nächte in Havanna
  text: Fünf Partien ergeben einen Abend, und die Punkte entscheiden, wem die Stadt gehört.
  series_points:
    a_win:
      text: >-
        Gewinnt {der @godfather}, gibt das 3 Punkte, für jeden anderen Sieger 2. Wer als Einziger gewinnt, erhält
        stattdessen 4, auch als {@godfather}.

informant:
  name: Der Informant
  roles:
    informant:
      name: Informant
      plural: Informanten
      text: >-
        Du gewinnst mit {dem @godfather}. Ist die Kiste zurück, erfährst du zwei ausgeloste Spieler, von denen genau
        einer {ein @thief} ist.
  text: Ein Gefolgsmann, der einen Tipp bekommt.
  rulings:
    informant_none:
      text: >-
        Keiner der beiden ist der Boss oder {der @informant}. Gibt es kein solches Paar, erfährt {@informant:er}
        nichts.

journalist:
  name: Der Journalist
  roles:
    journalist:
      name: Journalist
      plural: Journalisten
      text: >-
        Ist die Kiste zurück, schreib heimlich auf, wie viele {@thief.plural} es gibt. Du gewinnst, wenn es stimmt.
  text: Eine Rolle, die gewinnt, indem sie {die @thief.plural} zählt.
  rulings:
    journalist_count:
      text: >-
        {Der @journalist} zählt {die @thief.plural} bei der Rückkehr der Kiste, ob sie später ertappt werden oder
        nicht.

meddler:
  name: Der Unruhestifter
  roles:
    meddler:
      name: Unruhestifter
      plural: Unruhestifter
      text: >-
        Ist die Kiste zurück, vertausche heimlich die Taschen zweier anderer Spieler, aber nicht die des Bosses. Sie
        erfahren es nicht. Du gewinnst mit {?{den @urchin.plural}|{den @thief.plural}}.
  text: Eine Rolle, die zwei Spieler darüber täuscht, wer sie sind.
  rulings:
    meddler_pockets:
      text: >-
        Ein Spieler ist, wozu ihn seine neuen Taschen machen, und erfährt es beim Aufdecken. Bis dahin spielt er
        die Rolle, die er nahm, doch ihre Fähigkeiten wirken nicht.
    meddler_cleaner:
      text: >-
        {Ein @cleaner}, {@cleaner:der seinen|ihren} Chip verloren hat, darf noch einen Schuss ansagen, und nichts
        geschieht. Wer den Chip jetzt hat, kann nicht schießen.
    meddler_bookie:
      text: >-
        {Der @bookie} wettet vor dem Tausch. Die Wette wandert nicht mit dem Chip, also kann nicht gewinnen, wer ihn
        bekommt.
    meddler_journalist:
      text: >-
        {Der @journalist} zählt vor dem Tausch. Die Zahl wandert nicht mit dem Chip, also kann nicht gewinnen, wer
        ihn bekommt.
    meddler_informant:
      text: "{Der @informant} bekommt den Tipp vor dem Tausch, danach stimmt er vielleicht nicht mehr."
    meddler_traitor:
      text: >-
        Wer nach dem Tausch den Chip {des @traitor} hat, übernimmt beim Sturz des Bosses und erfährt es erst dann.

neighbour:
  name: Der Nachbar
  roles:
    neighbour:
      name: Nachbar
      plural: Nachbarn
      text: >-
        Du gewinnst mit {dem @godfather}. Vor jeder Beschuldigung außer der ersten erfährst du, wie viele deiner
        zwei nächsten Nachbarn im Spiel {@thief.plural} sind.
  text: Ein Gefolgsmann, der durch Wände hört.
  rulings:
    neighbour_boss:
      text: Der Boss zählt als Nachbar und ist {kein @thief}.

pickpocket:
  name: Der Taschendieb
  roles:
    pickpocket:
      name: Taschendieb
      plural: Taschendiebe
      text: >-
        Einmal pro Partie darfst du zwischen Beschuldigungen, solange du nicht aufgedeckt bist, einem Spieler
        heimlich bis zu 2 {@diamond.plural} abnehmen. Bekommst du welche, bist du {ein @thief}. Nur so kannst du
        gewinnen.
  text: Eine Rolle, die erst nach dem Diebstahl an ihre {@diamond.plural} kommt.
  rulings:
    pickpocket_thief:
      text: >-
        {Ein @thief}, {@thief:der} {den letzten|letzte|letzte @diamond} verliert, {?ist {ein @urchin}|wechselt die
        Rolle}. {@thief:Er} merkt, dass sie fehlen, aber nicht, wer sie nahm.
    pickpocket_detective:
      text: Vor einer Beschuldigung schaut zuerst {der @detective} nach. Dann ist {der @pickpocket} an der Reihe.
    pickpocket_neighbour:
      text: >-
        Nach einer Beschuldigung erfährt zuerst {der @neighbour} die Zahl. Dann ist {der @pickpocket} an der Reihe.

poisoner:
  name: Der Giftmischer
  roles:
    poisoner:
      name: Giftmischer
      plural: Giftmischer
      text: >-
        Ist die Kiste zurück, wähle heimlich einen Spieler. Seine Fähigkeit wirkt nicht, und er weiß es nicht. Du
        gewinnst mit {?{den @urchin.plural}|{den @thief.plural}}.
  text: Eine Rolle, die einer anderen ihre Fähigkeit nimmt.
  rulings:
    poisoner_powers:
      text: >-
        Ein Vergifteter darf seine Fähigkeit versuchen, doch nichts geschieht; was er erfährt, kann falsch sein. Er
        gewinnt weiter, wie seine Karte sagt, und {ein vergifteter|vergiftete|vergiftetes @thief} wird wie üblich
        ertappt.
    poisoner_agent:
      text: "{Einen vergifteten|vergiftete|vergiftetes @agent} zu beschuldigen ist ein gewöhnlicher Irrtum."
    poisoner_cleaner:
      text: >-
        {Ein vergifteter|vergiftete|vergiftetes @cleaner}, {@cleaner:der} schießt, wird aufgedeckt und verfehlt. Die
        Beschuldigung geht weiter.
    poisoner_accountant:
      text: "{Einen vergifteten|vergiftete|vergiftetes @accountant} zu beschuldigen ist ein gewöhnlicher Irrtum."
    poisoner_bodyguard:
      text: >-
        Springt {ein vergifteter|vergiftete|vergiftetes @bodyguard} ein, wird {@bodyguard:er} aufgedeckt, und der
        Boss stürzt trotzdem.
    poisoner_bookie:
      text: Auch {ein vergifteter|vergiftete|vergiftetes @bookie} kann die Wette gewinnen.
    poisoner_croupier:
      text: >-
        {Einen vergifteten|vergiftete|vergiftetes @croupier} zu beschuldigen ist ein gewöhnlicher Irrtum, und keine
        Münze wird geworfen.
    poisoner_detective:
      text: >-
        {Ein vergifteter|vergiftete|vergiftetes @detective} wird wie üblich aufgedeckt, erfährt aber vielleicht eine
        falsche Rolle.
    poisoner_fall_guy:
      text: >-
        Bekommt {ein vergifteter|vergiftete|vergiftetes @fall_guy} {einen @joker}, gewinnt {@fall_guy:er} nicht, und
        es geht weiter.
    poisoner_informant:
      text: "{Ein vergifteter|vergiftete|vergiftetes @informant} bekommt einen Tipp, der falsch sein kann."
    poisoner_journalist:
      text: Zählt {ein vergifteter|vergiftete|vergiftetes @journalist} richtig, gewinnt {@journalist:er} wie üblich.
    poisoner_meddler:
      text: >-
        Das Gift kommt vor dem Tausch und bleibt beim Spieler, welche Taschen er auch bekommt.
        {Ein vergifteter|vergiftete|vergiftetes @meddler} vertauscht nichts.
    poisoner_neighbour:
      text: Die Zahl, die {ein vergifteter|vergiftete|vergiftetes @neighbour} erfährt, kann falsch sein.
    poisoner_pickpocket:
      text: "{Ein vergifteter|vergiftete|vergiftetes @pickpocket} bekommt nichts und hat keinen zweiten Versuch."
    poisoner_senator:
      text: >-
        Lässt {ein vergifteter|vergiftete|vergiftetes @senator} abstimmen, gilt die Beschuldigung, wie die
        Abstimmung auch ausgeht.
    poisoner_traitor:
      text: >-
        Die Übernahme ist eine Fähigkeit, also wird {ein vergifteter|vergiftete|vergiftetes @traitor} nicht zum
        Boss. Stürzt der Boss, endet das Spiel, als hätte niemand diesen Chip.
    poisoner_lawyer:
      text: >-
        Partei zu ergreifen ist keine Fähigkeit. Auch für {einen vergifteten|vergiftete|vergiftetes @lawyer}
        bestimmt die erste Beschuldigung die Seite.
    poisoner_lover:
      text: "{Einen vergifteten|vergiftete|vergiftetes @diamond_lover} zu beschuldigen ist ein gewöhnlicher Irrtum."
    poisoner_revolutionary:
      text: "{Einen vergifteten|vergiftete|vergiftetes @revolutionary} zu beschuldigen ist ein gewöhnlicher Irrtum."

santera:
  name: Die Santera
  roles:
    santera:
      name: Santera
      plural: Santeras
      text: Nimmst du diesen Chip, schau in den Beutel. Du gewinnst mit {dem @godfather}.
  text: Eine Gefolgsfrau, die weiß, was im Beutel versteckt wurde.
  rulings:
    santera_bag:
      text: >-
        Der Beutel wandert in der Kiste mit, damit {der @santera} ungesehen hineinschauen kann. Niemand sonst darf
        das.

senator:
  name: Der Senator
  roles:
    senator:
      name: Senator
      plural: Senatoren
      text: >-
        Du gewinnst mit {dem @godfather}. Einmal pro Partie darfst du über eine Beschuldigung abstimmen lassen. Alle
        im Spiel außer dem Boss stimmen reihum ab. Stimmt die Mehrheit mit Nein, entfällt sie.
  text: Ein Gefolgsmann, der über eine Beschuldigung abstimmen lassen kann.
  rulings:
    senator_vote:
      text: >-
        Der Beschuldigte stimmt mit ab, und bei Gleichstand gilt die Beschuldigung. Entfällt sie, darf der Boss
        jeden beschuldigen, auch denselben Spieler. {Der @senator} zeigt keinen Chip.
    senator_cleaner:
      text: Die Abstimmung kommt zuerst. Entfällt die Beschuldigung, darf {der @cleaner} nicht schießen.
    senator_lawyer:
      text: Entfällt eine Beschuldigung, bleibt die Seite {des @lawyer} offen.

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
      text: Du stiehlst bis zu 3 {@diamond.plural} auf einmal statt 2.
    cleaner:
      name: Killer
      plural: Killer
      text: Würdest du zum ersten Mal beim Stehlen ertappt, findet {der @godfather} nichts.
    spy:
      name: Spion
      plural: Spione
      text: Du bekommst 2 Punkte, wenn dich niemand enttarnt, und 3 weitere, wenn du am Ende am reichsten bist.
  rules:
    earn:
      text: Das Handy führt Buch über die Gunst aller Spieler und sagt in jeder Runde jedem vertraulich, wie viel er hat.
    steal:
      text: Dann fragt es jeden Spieler heimlich, ob er stiehlt, und verschiebt {die @diamond.plural} ungesehen.
  endings:
    the_count:
      name: Die Abrechnung
      text: Nach {rounds} Runden leeren alle die Taschen. Wer die meisten Punkte hat, gewinnt.
  scoring:
    richest:
      text: Der reichste Spieler außer {dem @godfather} bekommt 3 Punkte.
    next:
      text: Der Zweitreichste bekommt 1 Punkt.
    hidden_spy:
      text: "{Jeder nie enttarnte @spy} bekommt 2 Punkte."
    richest_spy:
      text: "{Ein @spy}, {@spy:der} am reichsten ist, bekommt 3 weitere."
    godfather:
      text: "{Der @godfather} bekommt 2 Punkte{?, außer {ein @spy} gehört zu den Reichsten}."
    catches:
      text: "{Der @godfather} bekommt 1 Punkt für jeden Ertappten."
  order_of_play:
    stash:
      name: Die Rücklage
      text: >-
        {Der @boss_role} behält heimlich bis zu {max_stash} {@diamond.plural} zurück und gibt die Kiste nach links.
    theft:
      name: Die Verteilung
      text: >-
        Reihum nimmt jeder heimlich bis zu 3 {@diamond.plural} und einen Chip oder keinen. Jeder beginnt mit 1
        Gunst.
    earn:
      name: Gunst sammeln
      text: >-
        In jeder Runde nennt jeder reihum laut einen anderen, um ihn zu enttarnen oder um zu raten, dass er der
        Reichste der anderen ist. {?{Einen @spy} zu enttarnen bringt 3 Gunst, ein Fehlversuch kostet 1.|Ein
        Fehlversuch kostet 1 Gunst.} Richtig raten bringt 1. Das Handy hält die Gunst aller geheim.
    steal:
      name: Stehlen
      text: Dann darf jeder reihum heimlich 2 Gunst ausgeben, um einem anderen bis zu 2 {@diamond.plural} zu stehlen.
    search:
      name: Die Durchsuchung
      text: >-
        {Der @boss_role} beendet die Runde, indem {@boss_role:er} einen Spieler beschuldigt. Hat dieser in der Runde
        gestohlen, ist er ertappt: Er verliert seine ganze Gunst und gibt {dem @boss_role} {einen @diamond}.
  rulings:
    whom_to_accuse:
      text: >-
        {Der @godfather} darf denselben Spieler erneut durchsuchen{?, aber
        {keinen enttarnten|enttarnte|enttarntes @spy}}.
    ties:
      text: Bei Gleichstand um den ersten oder zweiten Platz bekommt jeder die vollen Punkte.

mystery_box:
  name: Die Wundertüte
  text: Mischt alle Chips und zieht die Mischung blind. Niemand erfährt sie, nicht einmal {der @godfather}.
  rulings:
    what_the_box_shows:
      text: >-
        Jeder sieht die Chips, die bei ihm ankommen, und {der @godfather} die, die zurückkommen. Die nicht gezogenen
        Chips sieht bis zum Spielende niemand an.

second_lap:
  name: Die zweite Runde
  text: Für 4 bis 6. Die Kiste geht zweimal herum, das zweite Mal rückwärts.
  order_of_play:
    path:
      name: Die zweite Runde
      text: >-
        Der letzte Spieler behält die Kiste, und sie geht den Weg zurück, den sie kam. {Ein @thief} darf mehr Beute
        nehmen, und wer einen Chip hat, darf ihn gegen einen aus der Kiste tauschen. Alle anderen tun nur so. Erst dann
        erhält {der @boss_role} die Kiste.
  rulings:
    swapped_token:
      text: Wer tauscht, hat nur noch die neue Rolle. Der zurückgelegte Chip kann wieder genommen werden.
    second_lap_driver:
      text: "{Ein @driver} gewinnt mit dem Spieler zur Rechten, von dem die Kiste in der ersten Runde kam."

counterfeiter:
  name: Der Falschmünzer
  text: Eine Rolle, die einen Chip zu viel in der Kiste lässt, sodass keine Rechnung aufgeht.
  roles:
    counterfeiter:
      name: Falschmünzer
      plural: Falschmünzer
      text: >-
        Nimmst du diesen Chip, leg einen Ersatzchip „{@loyal}“ in die Kiste. Du gewinnst, wenn sich der Boss bei
        jemandem nach dir irrt.
  rulings:
    counterfeiter_spare:
      text: >-
        Der Ersatzchip gilt wie jeder andere Chip „{@loyal}“. {Ein @counterfeiter} im Beutel hinterlässt keinen.
    counterfeiter_poisoner:
      text: "{Ein vergifteter|vergiftete|vergiftetes @counterfeiter} hat den Ersatzchip schon hineingelegt, aber kein Irrtum zählt für {@counterfeiter:ihn}."
    counterfeiter_mistake:
      text: >-
        Nach {dem @counterfeiter} kommen die Spieler vom linken Nachbarn bis zum letzten Platz. Ein Irrtum zählt auch,
        wenn {ein @joker} ihn bezahlt, und {der @counterfeiter} gewinnt dann, wer auch immer sonst gewinnt.

judge:
  name: Der Richter
  text: Ein Gefolgsmann, der den Tisch den Beschuldigten wählen lässt.
  roles:
    judge:
      name: Richter
      plural: Richter
      text: >-
        Du gewinnst mit {dem @godfather}. Einmal pro Partie darfst du nach einer Beschuldigung abstimmen lassen.
        Alle im Spiel zeigen reihum auf jemanden. Wer die meisten Stimmen hat, wird stattdessen beschuldigt.
  rulings:
    judge_vote:
      text: >-
        Der Boss und der Beschuldigte stimmen mit ab, für jeden, der beschuldigt werden kann. Bei Gleichstand gilt
        die Beschuldigung. Eine umgelenkte zählt nur einmal, und ihr erstes Ziel gilt als nie beschuldigt. {Der
        @judge} zeigt keinen Chip.
    judge_cleaner:
      text: Die Abstimmung kommt zuerst. Dann darf {der @cleaner} auf den schießen, der am Ende beschuldigt ist.
    judge_senator:
      text: >-
        {Der @judge} kommt zuerst. Dann darf {der @senator} über die Beschuldigung abstimmen lassen, ob umgelenkt
        oder nicht.
    judge_lawyer:
      text: Wer am Ende beschuldigt ist, entscheidet über die Seite {des @lawyer}.
    poisoner_judge:
      text: >-
        Lässt {ein vergifteter|vergiftete|vergiftetes @judge} abstimmen, bleibt die Beschuldigung trotzdem, wie sie
        ist.

robber:
  name: Der Räuber
  text: Eine Rolle, die den Platz eines anderen einnimmt.
  roles:
    robber:
      name: Räuber
      plural: Räuber
      text: >-
        Ist die Kiste zurück, tausche heimlich den Tascheninhalt mit einem Spieler außer dem Boss und sieh nach. Du
        bist nun, was er war. Er weiß es nicht. Wer diesen Chip hat, gewinnt mit {dem @godfather}.
  rulings:
    robber_pockets:
      text: >-
        Der Beraubte erfährt es, wenn er aufgedeckt wird. Bis dahin spielt er die Rolle, die er genommen hat, doch
        ihre Fähigkeiten wirken nicht. Sie gehören nun dem, der ihn beraubt hat, auch solche, die bei der Rückkehr
        der Kiste wirken.
    robber_bookie:
      text: Der Tausch kommt vor der Wette. Nur wer dann den Chip {des @bookie} hat, kann sie gewinnen.
    robber_journalist:
      text: Der Tausch kommt vor dem Zählen. Nur wer dann den Chip {des @journalist} hat, kann damit gewinnen.
    robber_informant:
      text: Der Tausch kommt vor dem Hinweis. Wurde {der @informant} beraubt, kann der Hinweis falsch sein.
    robber_meddler:
      text: >-
        {Der @robber} tauscht zuerst. Dann tauscht, wer den Chip {des @meddler} hat, und kann das unbemerkt
        rückgängig machen.
    poisoner_robber:
      text: >-
        Das Gift kommt vor dem Tausch und bleibt beim Spieler. {Ein vergifteter|vergiftete|vergiftetes @robber}
        tauscht nichts.

patsy:
  name: Der Pechvogel
  text: Ein Gefolgsmann, der schuldig aussieht.
  roles:
    patsy:
      name: Pechvogel
      plural: Pechvögel
      text: >-
        Du gewinnst mit {dem @godfather}. Bei jedem Blick, Hinweis oder Zählen erscheinst du als {@thief}. Wirst du
        beschuldigt, zeigst du, wer du bist.
  rulings:
    patsy_accountant:
      text: "{Der @patsy} zählt zu {den @thief.plural}, deren Zahl der Boss erfährt."
    patsy_detective:
      text: >-
        {Der @detective} erfährt, {der @patsy} sei {ein @thief}, auch wenn eine Beschuldigung anderes gezeigt hat.
    patsy_informant:
      text: "{Der @patsy} kann {der @thief} eines Hinweises sein, aber nie der andere Spieler."
    patsy_neighbour:
      text: "{Der @neighbour} zählt {den @patsy} als {@thief}, ob aufgedeckt oder nicht."
    patsy_journalist:
      text: Raten ist kein Nachsehen, also darf {der @journalist} {den @patsy} nicht mitzählen.
    poisoner_patsy:
      text: "{Ein vergifteter|vergiftete|vergiftetes @patsy} erscheint weiter als {@thief}."

doctor:
  name: Der Doktor
  text: Ein Gefolgsmann, der einen Spieler zurückholt.
  roles:
    doctor:
      name: Doktor
      plural: Doktoren
      text: >-
        Du gewinnst mit {dem @godfather}. Einmal pro Partie darfst du vor einer Beschuldigung deinen Chip zeigen und
        einen Ausgeschiedenen zurückholen. Er hat keine Beute.
  rulings:
    doctor_back:
      text: >-
        Wer zurückkommt, darf wieder reden und gewinnen. War er aufgedeckt, kann er nicht beschuldigt werden.{? {Ein
        @thief} kommt als {@urchin} zurück.}
    doctor_cleaner:
      text: Kommt {der @cleaner} zurück, darf wieder geschossen werden.
    doctor_bodyguard:
      text: Kommt {der @bodyguard} zurück, darf {@bodyguard:er} erneut einspringen.
    doctor_traitor:
      text: >-
        Kommt {der @godfather} zurück, bleibt {der @traitor} der Boss und darf {den @godfather} beschuldigen wie
        jeden aus der Familie.
    doctor_lawyer:
      text: Kommt {der @lawyer} zurück, entscheidet die nächste Beschuldigung über die Seite.
    doctor_detective:
      text: Vor einer Beschuldigung handelt zuerst {der @doctor}. Dann darf {der @detective} nachsehen.
    doctor_neighbour:
      text: "{Der @doctor} handelt zuerst, also zählt für {den @neighbour}, wer zurückkommt."
    doctor_pickpocket:
      text: Vor einer Beschuldigung handelt zuerst {der @doctor}. Dann ist {der @pickpocket} an der Reihe.
    poisoner_doctor:
      text: >-
        {Ein vergifteter|vergiftete|vergiftetes @doctor} wird wie üblich aufgedeckt, doch niemand kommt zurück.
