### German, with “du”. The headings are the names of the English parts, which have the comments.
###
### Cards: Ass, Bube, Dame, König; Kreuz, Karo, Herz, Pik. Short names keep the A, J, Q and K that
### the cards show. A card has the forms nom, acc and dat, each with its article.
###
### reserve Reserve · stock Talon · waste Ablage · column Spalte · gap Lücke · fan Fächer
### foundation Zielstapel · base rank Grundwert · run Folge · end card Endkarte · set Quartett
### pack Kartensatz · pass Durchgang · turn aufdecken · found ausspielen · shift verschieben
### call Stopp rufen · go out fertig werden · deal Verteilung, geben · daily deal Tagespatience
### race Rennen · round Runde · match Partie · challenge Duell · contest Zweikampf
### host Spielleitung · organiser Clubleitung · operator Betreiber · allowance Vorgabe
### credit Ausgleich · rating Wertung · leaderboard Rangliste · a challenge's board Bestenliste
### standings Tabelle · review Analyse · record Protokoll · streak Serie · assisted mit Hilfe
### mute stummschalten · silence Chatsperre · void annullieren · adjourn vertagen

## about-page

about-page-lead = Über diesen Server
about-page-contact = Kontakt
about-page-stores = Was er speichert

## board

board-how-to-play = Anleitung
board-menu = Menü
board-pause = Pause
board-play-on = Weiterspielen
board-round-over = Die Runde ist vorbei
board-left-unsettled = Du bist gegangen, bevor der Server deine letzten Züge hatte. Sie sind vielleicht verloren.
board-sound = Ton
board-paused = Pause
board-paused-by-host = Die Spielleitung hat das Spiel angehalten.
board-table = Kartentisch
board-call = Stopp!
board-you-won = Gewonnen!
board-no-play = { CAPITAL($what) }: kein Zug möglich.
board-playable = Passt auf einen Zielstapel
board-shifted = Nichts geht mehr! Jeder Talon wird um eine Karte verschoben.
board-new-deal = Es wurde neu gegeben.
board-choose-base = Wähle die Karte, mit der die Zielstapel beginnen.
board-you-out = Du bist zuerst fertig!
board-go = Los!
board-turned = Aufgedeckt.
board-waste-returned = Die Ablage wird wieder zum Talon.
board-out =
    { $count ->
        [one] { $team } ist fertig!
       *[other] { $team } sind fertig!
    }
board-many-moves = { $count } Züge.
board-turned-up = { CAPITAL($card) } aufgedeckt.
board-carried =
    { $more ->
        [0] { CAPITAL($card) }
       *[other] { CAPITAL($card) } und { $more } weitere
    } { $target ->
        [column] auf Spalte { $number }
        [reserve] auf die Reserve
        [waste] auf die Ablage
       *[foundation] auf einen Zielstapel
    }.
board-some-card = Eine Karte
board-contest-lost = { $name } war { $margin } schneller
board-contest-won = Du warst { $margin } schneller als { $name }
board-milliseconds = { $ms } ms
board-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
board-program = { $name } (Programm)
board-nameplate =
    { $presence ->
        [left] { $name } (gegangen)
        [away] { $name } (abwesend)
       *[here] { $name }
    }: { $reserve } in der Reserve, { $founded } ausgespielt
board-unfold = +{ $count }: { $pile } ganz zeigen
board-pile-empty = { $pile }: leer
board-stock-empty = { $pile }: leer, dreh die Ablage um
board-stock-spent = { $pile }: aufgebraucht
board-empty-foundation = { $pile }: leer, beginnt mit { $rank }
board-suit-foundation = Zielstapel für { $suit }: leer, beginnt mit { $rank }
board-column = { $pile }: { $cards }
board-pile-hidden = { $pile }: { board-pile-size }
board-pile-top = { $pile }: { $card }, { board-pile-size }
board-pile-spread = { $pile }: { $card }, darunter { $cards }, { board-pile-size }
board-pile-size =
    { $size ->
        [one] { $size } Karte
       *[other] { $size } Karten
    }
board-key-space = Leertaste
board-key-digits = 1 bis 9, 0
board-key-shift = Umschalt + Stapeltaste
board-key-arrows = ← → und Enter
board-does-turn = Vom Talon aufdecken
board-does-reserve = Die oberste Karte der Reserve spielen
board-does-waste = Die oberste Karte der Ablage spielen
board-does-column = Aus dieser Spalte spielen
board-does-fan = Aus diesem Fächer spielen
board-does-pick = Aufnehmen; dann mit der Taste einer Spalte hinlegen, oder mit F auf einen Zielstapel
board-does-depth = Mehr oder weniger von einer Spalte aufnehmen
board-does-walk = Von Stapel zu Stapel gehen und ihn wie mit seiner Taste benutzen
board-does-call = Stopp rufen, wenn deine Reserve leer ist
board-put-back = Zurückgelegt.
board-nothing-to-play = { $pile }: keine spielbare Karte.
board-picked-up = { $pile }: Karte aufgenommen. Wähle das Ziel.
board-picked-from = Ab { FORM($card, "dat") }.
board-key-backspace = Rücktaste
board-does-hint = Tipp; ein zweiter Druck macht den Zug
board-does-undo = Zug zurück
board-does-redo = Zug vor
board-does-restart = Von vorn beginnen
board-does-new-deal = Neu geben
board-does-ready = Bereit für die nächste Runde
board-does-chat = Chat
board-does-vote = Abstimmen, wenn nichts mehr geht
board-does-host-pause = Pause, für die Spielleitung eines privaten Tisches
board-help-keys = Tasten
board-help-title = So geht { $title }
board-help-tap = Tippe oder klicke auf eine Karte, um sie zu spielen, oder zieh sie an ihr Ziel. Tippe auf den verdeckten Talon, um aufzudecken.
board-help-slide = Solange du eine Lücke hast, kannst du eine Karte auf eine Spalte ziehen, um sie unterzuschieben.

## card

card-short = { $rank }{ $symbol }
    .nom = { card-article } { $rank }{ $symbol }
    .acc = { card-article.acc } { $rank }{ $symbol }
    .dat = { card-article.dat } { $rank }{ $symbol }
card-article =
    { $rank ->
        [A] das
        [J] der
        [K] der
       *[other] die
    }
    .acc =
        { $rank ->
            [A] das
            [J] den
            [K] den
           *[other] die
        }
    .dat =
        { $rank ->
            [A] dem
            [J] dem
            [K] dem
           *[other] der
        }
card-coloured = { card-colour.stem }e { $rank }
    .nom = die { card-colour.stem }e { $rank }
    .acc = die { card-colour.stem }e { $rank }
    .dat = der { card-colour.stem }en { $rank }
card-spoken = { card-suit }-{ card-rank }
card-face-down = verdeckt
card-rank =
    { $rank ->
        [A] Ass
        [J] Bube
        [Q] Dame
        [K] König
       *[other] { $rank }
    }
    .acc =
        { $rank ->
            [A] ein Ass
            [J] einen Buben
            [Q] eine Dame
            [K] einen König
           *[other] eine { $rank }
        }
    .another =
        { $rank ->
            [A] ein anderes Ass
            [J] einen anderen Buben
            [Q] eine andere Dame
            [K] einen anderen König
           *[other] eine andere { $rank }
        }
    .red =
        { $rank ->
            [A] ein rotes Ass
            [J] einen roten Buben
            [Q] eine rote Dame
            [K] einen roten König
           *[other] eine rote { $rank }
        }
    .black =
        { $rank ->
            [A] ein schwarzes Ass
            [J] einen schwarzen Buben
            [Q] eine schwarze Dame
            [K] einen schwarzen König
           *[other] eine schwarze { $rank }
        }
card-suit =
    { $suit ->
        [clubs] Kreuz
        [diamonds] Karo
        [hearts] Herz
       *[spades] Pik
    }
card-colour =
    { $suit ->
        [clubs] Grün
        [diamonds] Gelb
        [hearts] Rot
       *[spades] Blau
    }
    .stem =
        { $suit ->
            [clubs] grün
            [diamonds] gelb
            [hearts] rot
           *[spades] blau
        }
pile-column = Spalte { $number }
pile-foundation = Zielstapel
pile-numbered-foundation = Zielstapel { $number }
pile-reserve = Reserve
pile-fan = Fächer { $number }
pile-stock = Talon
pile-waste = Ablage
pile-noun-column = Spalte { $number }
pile-noun-foundation = ein Zielstapel
    .acc = einen Zielstapel
    .dat = einem Zielstapel
pile-noun-reserve = die Reserve
    .dat = der Reserve
pile-noun-fan = Fächer { $number }
pile-noun-stock = der Talon
    .acc = den Talon
    .dat = dem Talon
pile-noun-waste = die Ablage
    .dat = der Ablage

## challenge

challenge-points =
    { $count ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
challenge-rivals =
    { $level ->
        [0] { $count } Bots
       *[other]
            { $count ->
                [one] { $count } { common-bot-level }-Bot
               *[other] { $count } { common-bot-level }-Bots
            }
    }
challenge-duration =
    { $count } { $count ->
        [one]
            { $unit ->
                [minute] Minute
                [hour] Stunde
               *[day] Tag
            }
       *[other]
            { $unit ->
                [minute] Minuten
                [hour] Stunden
               *[day] Tage
            }
    }
    .dat =
        { $count } { $count ->
            [one]
                { $unit ->
                    [minute] Minute
                    [hour] Stunde
                   *[day] Tag
                }
           *[other]
                { $unit ->
                    [minute] Minuten
                    [hour] Stunden
                   *[day] Tagen
                }
        }
challenge-title =
    { $daily ->
        [yes] Das Tagesrennen
       *[no] Ein Duell
    }
challenge-heading-daily = Das Rennen<em>des Tages.</em>
challenge-heading-yours = Dein<em>Duell.</em>
challenge-heading-by = <bdi>{ $name }</bdi><em>will ein Duell.</em>
challenge-lead-racing = Dein Rennen läuft, und die Bots warten nicht.
challenge-lead-closed = Dieser Tag ist vorbei, aber du kannst mit seinen Karten trainieren.
challenge-lead-daily = Eine Runde { $game } gegen { $rivals }, mit denselben Karten für alle. Dein erster Versuch zählt.
challenge-lead-yours =
    { $bots ->
        [0] Spiel diese Karten und leg ein Ergebnis vor.
       *[other] Spiel diese Karten gegen { $rivals } und leg ein Ergebnis vor.
    }
challenge-lead =
    { $bots ->
        [0] Eine Runde { $game }, mit denselben Karten.
       *[other] Eine Runde { $game } gegen { $rivals }, mit denselben Karten.
    }
challenge-lead-to-beat = { challenge-lead } Schaffst du mehr als { challenge-points }?
challenge-deal = Karten geben
challenge-back = Zurück zum Rennen
challenge-practise = Trainieren
challenge-learn = Erst lernen
challenge-today = Heutiges Rennen
challenge-terms = So funktioniert es
challenge-day-before = Der Tag davor
challenge-terms-attempt = Dein Versuch zählt, sobald gegeben ist. Es gibt keine Pause, und die Bots spielen weiter, wenn du gehst.
challenge-terms-winning = Die meisten Punkte gewinnen, bei Gleichstand die kürzere Runde. Deine Wertung bleibt, wie sie ist.
challenge-terms-new-cards = Neue Karten gibt es in { FORM($left, "dat") }, um Mitternacht UTC.
challenge-stopped = Dein Rennen wurde vor der Abrechnung abgebrochen.
challenge-scored-title = Du hast { challenge-points }
challenge-scored = Du hast { challenge-points } erzielt.
challenge-scored-rank = Du hast { challenge-points } erzielt und bist auf Platz { $rank } von { $players }.
challenge-went-out =
    { $who ->
        [you] Du warst nach { $time } fertig.
        [nobody] Niemand wurde fertig. Die Runde dauerte { $time }.
       *[other] { $name } war nach { $time } fertig.
    }
challenge-was-practice = Das war Training, also bleibt die Bestenliste, wie sie war.
challenge-unranked =
    { $why ->
        [scripted] Das war schneller, als Hände spielen können, und kommt deshalb nicht auf die Bestenliste.
       *[program] Dieses Rennen hat ein Programm gespielt, und die Bestenliste ist für Menschen.
    }
challenge-replay = Replay
challenge-replay-of = Replay des Rennens von { $name }
challenge-open = Zum Duell
challenge-race-again = Noch einmal
challenge-board =
    { $daily ->
        [yes] Bestenliste des Tages
       *[no] Alle Ergebnisse
    }
challenge-whole-board = Ganze Liste
challenge-raced = { $count } am Start
challenge-board-empty = Noch hat niemand gespielt. Platz 1 ist frei.
challenge-board-ended-empty = An diesem Tag hat niemand gespielt.
challenge-side-by-side = Im Vergleich
challenge-your-friend = Dein Gegenüber
challenge-winner = Gewonnen hat:
challenge-no-result-yet = Noch kein Ergebnis
challenge-cards-played = Ausgespielt
challenge-reserve-left = In der Reserve
challenge-out-in = Fertig nach
challenge-time = Zeit
challenge-fact-out = Fertig
challenge-fact-program = ein Programm
challenge-fact-seen = kannte diese Karten
challenge-fact-shared-network = im eigenen Netz nicht zuerst
challenge-invite =
    { $daily ->
        [yes] Mit diesem Link gibt es noch { $left } lang dieselben Karten und Bots.
       *[no] Wer diesen Link hat, kann diese Karten innerhalb von { FORM($left, "dat") } einmal spielen.
    }
challenge-link = Link zum Duell
challenge-unnamed = Andere sehen dich als { $name }, bis du einen Namen wählst.
challenge-list = Deine Duelle
challenge-from-you = { $game }, von dir
challenge-from = { $game }, von <bdi>{ $name }</bdi>
challenge-under-way = Dein Rennen läuft.
challenge-yet-to-race = Du hast noch nicht gespielt.
challenge-nobody-else = Sonst hat noch niemand gespielt.
challenge-time-left = Noch { $left }.
challenge-race-now = Jetzt spielen
challenge-club-empty = Noch hat kein Mitglied die heutigen Karten gespielt.
challenge-club-raced = { $count } Mitglieder haben gespielt.
challenge-unknown = Zu diesem Link gibt es kein Duell. Ein Duell läuft { $days } Tage.
challenge-unknown-day = Für diesen Tag gibt es kein Rennen. Ein Tagesrennen öffnet an seinem Tag und bleibt { $days } weitere Tage erhalten.
challenge-day-over = Das Rennen dieses Tages ist vorbei. Das heutige hat neue Karten.
challenge-attempted = Du hattest deinen Versuch schon. Trainieren kannst du weiterhin.
challenge-attempt-first = Dein erster Versuch zählt, trainieren kannst du erst danach.
challenge-full = Auf dieser Bestenliste stehen schon { $most } Personen, mehr geht nicht.
challenge-in-too-many = Du nimmst an { $most } Duellen teil. Warte, bis eines abläuft.
challenge-secret-replay = Dieses Replay zeigt die Karten des Tagesrennens. Es öffnet sich, sobald du gespielt hast oder der Tag vorbei ist.
challenge-round-gone = Diese Runde ist nicht mehr gespeichert oder noch nicht zu Ende.
challenge-round-not-yours = Das geht nur mit einer Runde, die du gespielt hast.

## client

client-not-a-link = { $text } ist kein Link zu einem Server. Ein Link sieht so aus: http://host:port/t/CODE.
client-cannot-reach = { $address } ist nicht erreichbar: { $cause }
client-no-answer = die Antwort kam nicht rechtzeitig
client-nothing-listening = dort läuft kein Server
client-not-our-server = dort antwortet kein Server von Racing Demon
client-unanswered = Die Verbindung brach ab, bevor der Server geantwortet hat.
client-not-at-table = Der Client ist an keinem Tisch.
client-no-round = Es wurde noch keine Runde gegeben.
client-erased = Dieses Profil wurde gelöscht.
client-another-player = Du spielst jetzt mit einem anderen Profil.

## club

club-start-pitch = Ein Link für alle, mit denen du Woche für Woche spielst. Er bewahrt eure Hausregeln, eure offene Partie und die Tabelle der Saison. Niemand braucht ein Konto.
club-name = Name des Clubs
club-name-example = Nerts am Freitag
club-start = Club gründen
club-not-in = Nicht in diesem Club
club-tabs = Seiten des Clubs
club-tab-club = Club
club-tab-season = Saison
club-tab-members = Mitglieder
club-member-count =
    { $count ->
        [one] { $count } Mitglied
       *[other] { $count } Mitglieder
    }
club-summary =
    { $party ->
        [yes] { $game }-Party
       *[no] { $game }-Club
    } · { club-member-count }
club-more-names = { $count } weitere
club-present-names =
    { $names } { $count ->
        [one] ist
       *[other] sind
    } { $where ->
        [table] am Tisch
        [tournament] im Turnier
       *[page] hier
    }.
club-present-count =
    { $count ->
        [one] { $count } Mitglied ist
       *[other] { $count } Mitglieder sind
    } { $where ->
        [table] am Tisch
        [tournament] im Turnier
       *[page] hier
    }.
club-nobody-else = Sonst ist noch niemand hier.
club-join-and-sit = Beitreten und mitspielen
club-big-screen = Großbild
club-join-anyway = <b>Du spielst gerade nicht?</b> Tritt trotzdem bei, dann steht der Club auf deiner Startseite.
club-join-new-device = Schon Mitglied, aber auf einem neuen Gerät? Bitte die Clubleitung um einen Link zu deiner Mitgliedschaft.
club-join = Dem Club beitreten
club-next-in-line = Von der Clubleitung war lange niemand hier, und du bist an der Reihe.
club-step-in = Leitung übernehmen
club-table-tournament = Das Turnier
club-table-match = Die Partie
club-table-waiting = Am Tisch
club-table-unfinished = Offene Partie
club-table-deal = Eine Runde im Turnier.
club-table-deal-over = Die Turnierrunde an diesem Tisch ist vorbei.
club-table-playing = { $game }, Runde { $round } läuft.
club-table-undealt = { $game }, es ist noch nicht gegeben.
club-table-after =
    { $game }, nach { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }.
club-table-after-tournament = { club-table-after } Nach dem Turnier geht es weiter.
club-table-unattended = { club-table-after } Es geht weiter, sobald die Mitspielenden Platz nehmen.
club-whole-season = Ganze Saison
club-replace-link = Link ersetzen
club-replace-link-title = Link ersetzen?
club-replace-link-text = Der alte Link gilt dann nur noch für Mitglieder und zeigt ihnen den neuen. Entferne Fremde also vorher unter „Mitglieder“. Ein Großbild, das keinem Mitglied gehört, braucht dann den neuen Link.
club-replace-link-yes = Ersetzen
club-replace-link-no = Behalten
club-link-replaced = Der Club hat einen neuen Link.
club-game =
    { $changed ->
        [yes] <a>{ $game }</a>, mit diesen Änderungen:
       *[no] <a>{ $game }</a>, nach den Standardregeln.
    }
club-rules-title = Regeln des Clubs
club-about =
    { $party ->
        [yes] Die Party
       *[no] Der Club
    }
club-party-run-by = Die Party leitet, wer an dem Rechner sitzt, auf dem sie läuft.
club-run-by = Geleitet von { $names }.
club-tournament-needs-two = Du kannst ein Turnier starten, sobald zwei Platz genommen haben.
club-rename-club = Club umbenennen
club-rename = Umbenennen
club-leave = Club verlassen
club-leave-title = Club verlassen?
club-leave-text = Deine Ergebnisse bleiben und gehören wieder dir, wenn du über den Link des Clubs zurückkommst.
club-leave-last-organiser = { club-leave-text } Ein anderes Mitglied übernimmt die Leitung.
club-leave-last-member = Du bist das letzte Mitglied. Der Club wird also mit allen Ergebnissen endgültig aufgelöst.
club-member-here = Gerade hier
club-member-at-table = Am Tisch
club-member-seen = Zuletzt am { $day }
club-organiser = Clubleitung
club-find-member = Mitglied suchen
club-choose-member = Wähle ein Mitglied, um es umzubenennen, zu entfernen oder auf ein neues Gerät umziehen zu lassen.
club-no-such-name = Kein Mitglied heißt so.
club-removed = Entfernt
club-member-name = Name im Club
club-name-saved = Der Name ist gespeichert.
club-own-name = Selbst gewählten Namen nutzen
club-organiser-hint = Darf alles, was du darfst. So hängt der Club nie an einem einzigen Handy.
club-resign-title = Leitung abgeben?
club-resign-text = Nur jemand anderes aus der Clubleitung kann sie dir zurückgeben.
club-resign-yes = Abgeben
club-resign-no = Behalten
club-remove = Aus dem Club entfernen
club-remove-title = Dieses Mitglied entfernen?
club-remove-text = { $name } verliert den Platz am Tisch und kann erst zurückkommen, wenn die Clubleitung es wieder zulässt.
club-new-device = Auf einem neuen Gerät
club-new-device-hint = Ein Einmal-Link überträgt diese Mitgliedschaft samt Ergebnissen auf das Gerät, das ihn öffnet.
club-make-link = Einmal-Link erstellen
club-one-time-link = Einmal-Link
club-one-time-qr = QR-Code des Einmal-Links
club-one-time-terms = Er gilt bis { $day } für ein einziges Mal. Wer ihn öffnet, übernimmt diese Mitgliedschaft. Schick ihn also nur diesem Mitglied.
club-place-broken = Dieser Link funktioniert nicht
club-place-title = Willkommen zurück
club-place-offer = Dieser Link gibt dir die Mitgliedschaft von <b>{ $name }</b> in <b>{ $club }</b>, mit allen Ergebnissen. Er gilt einmal, und das bisherige Gerät verliert sie.
club-place-joined-as = Du bist schon als <bdi>{ $name }</bdi> beigetreten. Die Ergebnisse werden zusammengelegt.
club-place-take = Das bin ich
club-place-not-me = Das bin ich nicht
club-place-taken = Deine Mitgliedschaft ist jetzt auf diesem Gerät.
club-unknown = Zu diesem Link gibt es keinen Club.
club-closed = Dieser Club wurde aufgelöst.
club-old-link = Dieser Link gilt nur für Mitglieder. Bitte eines von ihnen um den Link des Clubs.
club-you-were-removed =
    { $party ->
        [yes] Die Spielleitung hat dich von der Party ausgeschlossen.
       *[no] Die Clubleitung hat dich aus dem Club entfernt.
    }
club-you-moved = Deine Mitgliedschaft ist auf ein anderes Gerät umgezogen.
club-you-left = Du hast den Club verlassen.
club-only-organiser =
    { $party ->
        [yes] Das kann nur, wer an dem Rechner sitzt, auf dem die Party läuft.
       *[no] Das kann nur die Clubleitung.
    }
club-not-to-organiser = Bei jemandem aus der Clubleitung geht das nicht.
club-table-has-none = Dieser Tisch gehört zu keinem Club, also ist das Sache seiner Spielleitung.
club-party-has-no-organisers = Eine Party wird an dem Rechner geleitet, auf dem sie läuft.
club-party-keeps-link = Eine Party steht ihrem ganzen Netzwerk offen und behält ihren Link.
club-organiser-must-be-member = Nur Mitglieder können zur Clubleitung gehören.
club-needs-organiser = Ein Club braucht eine Leitung. Übertrage sie zuerst jemand anderem.
club-no-such-member = Dieses Mitglied gibt es nicht.
club-full = Der Club ist voll: Er hat { $most } Mitglieder.
club-in-too-many = Du bist schon in { $most } Clubs. Verlasse zuerst einen.
club-joined-too-many = Du bist { $most } Clubs beigetreten, mehr geht nicht.
club-started-too-many = Von deiner Adresse wurden zu viele Clubs gegründet. Warte ein wenig.
club-too-many-tables = Der Club hat { $most } Tische. Beende eine offene Partie.
club-barred = Du bist von diesen Tischen ausgeschlossen.
club-not-heir = Nur das Mitglied, das am längsten dabei ist, kann übernehmen, wenn { $days } Tage lang niemand von der Clubleitung da war.
club-place-expired = Dieser Link wurde schon benutzt oder ist abgelaufen. Bitte die Clubleitung um einen neuen.
club-place-removed = Dieses Mitglied wurde entfernt. Lass es zuerst wieder zu.
club-place-own = Diese Mitgliedschaft ist deine. Öffne den Link auf dem neuen Gerät.
club-place-own-link = Du hast diesen Link erstellt. Schick ihn an das neue Gerät des Mitglieds.

## coach

coach-can-win = Ist das noch zu gewinnen?
coach-find-mistake = Wo lag der Fehler?
coach-show-win = Zeig mir die Lösung
coach-show-it = Zeig es mir
coach-stop = Anhalten
coach-resume = Ab dort weiterspielen
coach-thinking = Der Coach überlegt …
coach-peeking = Ein Blick auf die verdeckten Karten …
coach-starting = Die erste Antwort nach einer Installation kann eine halbe Minute dauern.
coach-playing-out = Die Lösung wird vorgespielt.
coach-playing-out-hint = Du kannst jederzeit anhalten und mit „{ solo-redo }“ Zug um Zug weitergehen.
coach-give-up-question = Aufgeben und die Lösung sehen?
coach-give-up-uncounted = Findet der Coach eine Lösung, zählt dieses Spiel nicht für deine Statistik. Es zu Ende zu spielen bringt nichts ein.
coach-give-up-lost = Findet der Coach eine Lösung, gilt dieses Spiel ab hier als verloren, und deine Serie endet. Es zu Ende zu spielen bringt nichts ein.
coach-give-up-lost-at = Findet der Coach eine Lösung, gilt dieses Spiel beim Stand von { $amount } als verloren, und deine Serie endet. Es zu Ende zu spielen bringt nichts ein.
coach-give-up-no = Weiter versuchen
coach-solo-only = Der Coach hilft nur in Solospielen.
coach-not-playing = Der Coach hilft nur, solange ein Spiel läuft.
coach-busy = Der Coach hilft gerade anderen. Versuch es gleich noch einmal.
coach-broke-off = Die Suche ist abgebrochen. Versuch es noch einmal.
coach-overtaken = Das Spiel ist seit der Frage weitergegangen.
coach-too-fast = Du hast den Coach viel gefragt. Gib ihm ein paar Sekunden.
coach-turn-stock = vom Talon aufdecken
coach-turn-waste = die Ablage umdrehen
coach-move =
    { $place ->
        [foundation] { $card } auf einen Zielstapel
        [gap] { $card } in die Lücke
       *[column] { $card } auf { $onto }
    }
coach-hint = { CAPITAL($move) }.
coach-no-way-on = Der Coach sieht keinen Ausweg.
coach-why-no-way = Kein geprüfter Weg spielt noch eine Karte aus oder deckt eine neue auf.
coach-why-starts = Das eröffnet einen Zielstapel.
coach-why-safe = Keine Spalte braucht die Karte.
coach-why-look = Den ganzen Talon durchzusehen kostet nichts und zeigt, womit du planen kannst.
coach-why-wait = Das sieht besser aus, als jetzt zu legen.
coach-why-nothing = Keine offene Karte hilft weiter.
coach-why-base = Dieser Grundwert schnitt in Proben mit geratenen Karten am besten ab.
coach-why-wins = Du hast genug gesehen, um jede Karte zu kennen, und ab hier ist das Spiel zu gewinnen.
coach-why-turn =
    Mach weiter, bis { FORM($card, "nom") } kommt: { $place ->
        [foundation] Die Karte passt auf einen Zielstapel.
        [gap] Die Karte kann in die Lücke.
       *[column] Die Karte passt auf { FORM($onto, "acc") }.
    }
coach-why-gain =
    { $gain ->
        [reserve] Das legt die nächste Reservekarte frei.
        [pile] Das räumt den Stapel ab.
        [gap] Das schafft eine Lücke für die Reserve.
        [set] Das macht ein Quartett komplett.
        [home] Das bringt noch eine Karte ins Ziel.
        [waste] Das holt eine Karte von der Ablage.
       *[column] Das macht eine Spalte frei.
    }
coach-why-best = { coach-why-gain } In Proben mit geratenen Karten war es der beste von { $choices } Zügen.
coach-why-later =
    { $plays ->
        [1] Danach
       *[other] { $plays } Züge später
    } kann { FORM($card, "nom") } { $place ->
        [foundation] auf einen Zielstapel
        [gap] in die Lücke
       *[column] auf { FORM($onto, "acc") }
    }. { coach-why-gain }
coach-peeked = { $verdict } Der Coach hat sich die verdeckten Karten angesehen.
coach-winnable = Ja, das Spiel ist noch zu gewinnen.
coach-unwinnable = Nein, ab hier ist es nicht mehr zu gewinnen.
coach-undecided = Unklar: Es fand sich keine Lösung, aber vielleicht gibt es eine.
coach-no-mistake = Kein Fehler bisher: Das Spiel ist noch zu gewinnen.
coach-never-winnable = Du hast nichts falsch gemacht: Diese Verteilung war nie zu gewinnen.
coach-deal-undecided = Ob diese Verteilung je zu gewinnen war, ist unklar.
coach-lost-by = Spätestens nach Zug { $lost } war das Spiel verloren. { coach-deal-undecided }
coach-mistake =
    { $followed ->
        [yes] Zug { $lost } hat das Spiel gekostet: { $move }, samt den Karten, die dann ins Ziel gingen.
       *[no] Zug { $lost } hat das Spiel gekostet: { $move }.
    } Bis dahin war es zu gewinnen.
coach-winnable-until =
    { $won ->
        [0] Zu Beginn
       *[other] Nach Zug { $won }
    } war das Spiel zu gewinnen. Was danach kam, ist unklar, vielleicht ist es also gar nicht verloren.
coach-lost-between =
    { $won ->
        [0] Zu Beginn
       *[other] Nach Zug { $won }
    } war das Spiel zu gewinnen, nach Zug { $lost } war es verloren. Die Züge dazwischen sind unklar.

## common

common-yes = Ja
common-no = Nein
common-close = Schließen
common-cancel = Abbrechen
common-save = Speichern
common-done = Fertig
common-try-again = Erneut versuchen
common-bot-level =
    { $level ->
        [1] Neuling
        [2] Hobby
        [3] Kenner
        [4] Profi
        [5] Dämon
       *[6] Erzdämon
    }
common-dismiss = Ausblenden
common-not-now = Jetzt nicht

## daily

daily-title = Tagespatiencen
daily-lead = Jeden Tag ein Spiel { $game }, für alle dasselbe. Es wechselt um { $time } deiner Zeit.
daily-streak = Tage in Folge
daily-best-streak = Beste Serie
daily-days-won = Tage gewonnen
daily-earlier-month = Voriger Monat
daily-later-month = Nächster Monat
daily-mark-streak = Am selben Tag gewonnen
daily-mark-late = Nachgeholt
daily-mark-opened = Begonnen
daily-mark-shown = Lösung gezeigt
daily-marked-day = { $day }: { $mark }
daily-today = Heute
daily-won-in =
    Du hast in { $time } und { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } gewonnen, { $assisted ->
        [yes] mit Hilfe
       *[no] ohne Hilfe
    }.
daily-shown = Du hast die Lösung gesehen, also ist dieser Tag nicht mehr zu gewinnen.
daily-open-today = Sie ist lösbar. Gewinne sie heute, dann wächst deine Serie um einen Tag.
daily-open-late = Sie ist lösbar. Ein nachgeholter Tag zählt als Sieg, aber nicht für eine Serie.
daily-carry-on = Weiterspielen
daily-play = Diese Patience legen
daily-won = Du hast die Tagespatience vom { $day } gewonnen.
daily-won-assisted = Der Sieg gilt als „mit Hilfe“: durch Zurücknehmen, den Coach, einen Export oder schon bekannte Karten.
daily-won-late = Nachholen füllt den Kalender, aber keine Serie.
daily-won-before = Du hattest diese Patience schon gewonnen, und das Ergebnis bleibt bestehen.
daily-played-out = Du hast die Lösung gesehen, also zählt dieser Tag nicht als gewonnen.
daily-own-game = { $game } frei spielen
daily-calendar = Kalender
daily-result = Dein Ergebnis
daily-share =
    Racing Demon, { $game } des Tages, { $date }: gewonnen in { $time } und { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }, { $assisted ->
        [yes] mit Hilfe
       *[no] ohne Hilfe
    }.
daily-share-streak = { $result } { $days } Tage in Folge.
daily-date =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
daily-being-erased = Dieses Profil wird gerade gelöscht und kann keine Tagespatience beginnen.
daily-number-and-day = Wähle eine Verteilung nach Nummer oder nach Tag, nicht nach beidem.
daily-not-a-day = Das ist kein Datum. Schreib es so: { $today }.
daily-too-soon = Dieser Tag ist noch nicht gekommen. Es gilt UTC, und dort ist heute der { $today }.
daily-too-old = Die Tagespatiencen reichen nur bis { $first } zurück.

## game

game-canfield = Canfield
game-canfield-summary = Der Klassiker: Werde dreizehn Karten los, vom Talon kommen immer drei.
game-chameleon = Chamäleon
game-chameleon-summary = Drei Spalten, beliebige Farben und nur ein Blick in den Talon.
game-rainbow = Regenbogen
game-rainbow-summary = Canfield ohne Rücksicht auf Farben, in einem einzigen Durchgang.
game-selective = Freie Wahl
game-selective-summary = Du wählst den Grundwert aus fünf Karten.
game-storehouse = Lagerhaus
game-storehouse-summary = Die Zweien liegen schon aus, aber angelegt wird in derselben Farbe.
game-superior = Superior
game-superior-summary = Die Reserve liegt offen, und die Lücken nutzt du, wie du willst.
game-eagle-wing = Adlerflügel
game-eagle-wing-summary = Acht kurze Spalten, gespeist aus einer verdeckten Reserve.
game-variegated-demon = Bunter Dämon
game-variegated-demon-summary = Zwei Kartensätze, und alle acht Asse liegen von Anfang an aus.
game-duchess = Herzogin
game-duchess-summary = Vier offene Fächer, von denen einer den Grundwert liefert.
game-american-toad = Amerikanische Kröte
game-american-toad-summary = Zwei Kartensätze, acht Spalten und zwanzig Karten in der Reserve.
game-beehive = Bienenstock
game-beehive-summary = Ohne Zielstapel: Sammle jeden Wert zu einem Quartett.
game-nerts = Nerts
game-nerts-summary = Alle spielen gleichzeitig. Leere deine Reserve und ruf Stopp.
game-nerts-league = Nerts-Liga
game-nerts-league-summary = Eine längere Partie, mit zehn Punkten für den Stopp-Ruf.
game-racing-demon = Racing Demon
game-racing-demon-summary = Lücken füllen sich von selbst, und Könige bringen einen Bonus.
game-colour-blitz = Farbenblitz
game-colour-blitz-summary = Vierzig Karten in vier Farben und eine kleine Reserve.
game-colour-dash = Farbensprint
game-colour-dash-summary = Kein Anlegen: Nur das Tempo zur Mitte zählt.
game-unknown = Es gibt kein Spiel namens { $typed }. Die Spiele sind { $games }.
game-attempt =
    { $kind ->
        [daily] Tagesrennen
        [challenge] { $game }-Duell
       *[practice] { $game }-Training
    }
game-races = Rennen
game-solo = Solo
game-also-called = Auch bekannt als { LIST($names, type: "or") }
game-rules-of = Regeln von { $title }
game-rules = Regeln
game-all-lead = Eine Familie von Spielen. Jede Regel kannst du ändern.
game-play = Spielen
game-race-bots = Gegen Bots
game-with-friends = Mit Freunden
game-change-rules = Regeln ändern
game-how-to-play = Anleitung
game-show-rules = Diese Regeln zeigen

## home

home-headline = Kein Warten.<br/><em>Keine Gnade.</em>
home-greeting = Das Kartenrennen, auch bekannt als Nerts. Alle spielen gleichzeitig, und die schnellsten Hände gewinnen.
home-learn = Neu hier? In einer Minute lernen
home-party = Zur Party
home-party-hint = Setz dich zu den anderen hier
home-bots = Gegen Bots spielen
home-bots-hint =
    Du gegen { $count } { common-bot-level }-{ $count ->
        [one] Bot
       *[other] Bots
    }
home-set-up = Rennen einrichten
home-set-up-start = Los
home-set-up-bots = Bots
home-set-up-level = Ihre Stufe
home-friends = Mit Freunden spielen
home-friends-hint = Ein Tisch und ein Link zum Teilen
home-solo = Solo spielen
home-solo-hint = { $game }, in deinem Tempo
home-club = Club gründen
home-club-hint = Ein fester Link, mit Saisons und Tabelle
home-quick-match = Schnelle Partie
home-quick-match-hint = Ein gewertetes Rennen gegen Menschen
home-activity-hint = Gewertet · { $playing } im Spiel, { $searching } auf der Suche
home-leaderboard = Rangliste
home-leaderboard-hint = Die Besten hier und dein eigener Rang
home-matches = Deine Partien
home-matches-hint = Dein Verlauf und der Wechsel auf ein anderes Gerät
home-past-games = Frühere Spiele
home-past-games-hint = Deine Solospiele in Zahlen
home-guided = Lernrunde
home-guided-hint = Lerne das Rennen beim Spielen
home-about = Über diesen Server und was er speichert
home-join-table = Tisch beitreten
home-public-tables = Öffentliche Tische
home-no-tables = Gerade ist keiner offen. <a>Eröffne einen für alle.</a>
home-table = { $game } mit <bdi>{ $host }</bdi>
home-table-people =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
home-table-bots =
    { $count ->
        [one] { $count } Bot
       *[other] { $count } Bots
    }
home-table-waiting = wartet auf den Start
home-table-under-way = läuft
home-watch = Zuschauen
home-join = Beitreten
home-daily-race = Tagesrennen
home-daily-race-hint = Dieselben Karten und Bots für alle
home-daily-race-begun-hint = Begonnen, aber noch nicht beendet
home-daily-race-scored-hint = Deine Punkte: { $points }
home-daily-race-ranked-hint = Deine Punkte: { $points }, Platz { $rank } von { $players }
home-daily-deal = Tagespatience
home-daily-deal-hint = Dasselbe Canfield für alle
home-daily-deal-begun-hint = Begonnen, aber noch nicht gewonnen
home-daily-deal-shown-hint = Du hast die heutige Lösung gesehen
home-daily-deal-won-hint = Heute gewonnen, in { $time }
home-calendar = Kalender
home-calendar-hint = Frühere Tage zum Nachholen
home-streak-hint =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } in Folge
home-network-open = Alle in deinem lokalen Netzwerk erreichen dieses Spiel unter { $address }.
home-network-close = Fürs Netzwerk schließen
home-network-question = Fürs Netzwerk schließen?
home-network-warning = Alle, die an einem anderen Gerät spielen, werden getrennt.
home-network-yes = Schließen
home-network-no = Offen lassen

## http

http-description = Nerts gegen Freunde und Bots, und Canfield für dich allein.
http-needs-javascript = Racing Demon braucht JavaScript.
http-too-many-requests = Von deiner Adresse kamen zu viele Anfragen. Warte ein wenig.

## identity

identity-name-kept = „{ $name }“ ist für gelöschte Profile reserviert.
identity-code-length = Der Code hat { $length } Buchstaben und Ziffern.
identity-code-unknown = Dieser Code ist falsch, verbraucht oder abgelaufen. Hol dir auf dem anderen Gerät einen neuen.
identity-code-erased = Das Profil, von dem dieser Code stammt, wurde gelöscht.
identity-code-banned = Das Profil, von dem dieser Code stammt, wurde gesperrt.
identity-too-many-codes = Das sind zu viele Codes. Warte eine Minute und versuch es noch einmal.

## language

language-name = Deutsch

## lesson

lesson-offer = Neu hier? In einer Minute lernen
lesson-title = In einer Minute lernen
lesson-intro = Alle haben einen eigenen Kartensatz und legen gleichzeitig auf gemeinsame Stapel in der Mitte.
lesson-aim = Es geht darum, einen Stapel zuerst loszuwerden: deine Reserve. Jeder Zug wird dir gezeigt.
lesson-skip = Überspringen
lesson-begin = Karten geben
lesson-end = Das ist schon alles
lesson-real-race = In einem echten Rennen ist deine Reserve größer, und niemand wartet auf dich.
lesson-on-to-race = Weiter zu deinem Rennen
lesson-back-to-table = Zurück zum Tisch
lesson-race-bots = Gegen Bots spielen
lesson-founded =
    { $count ->
        [one] Du hast { $count } Karte in die Mitte gespielt. Sie bringt einen Punkt.
       *[other] Du hast { $count } Karten in die Mitte gespielt. Jede bringt einen Punkt.
    }
lesson-penalty =
    Jede Karte, die in einer Reserve bleibt, kostet { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }.
lesson-counting = Jetzt werden die Karten gezählt.
lesson-reserve = Leere deine Reserve
lesson-reserve-text = Das ist der markierte Stapel. Mach dich bereit!
lesson-call = Deine Reserve ist leer!
lesson-call-text = Drück jetzt „Stopp!“ und beende die Runde, bevor dein Gegner weiter punktet.
lesson-turn = Vom Talon aufdecken
lesson-turn-text = Nichts passt? Tippe auf den verdeckten Talon: Von den drei Karten darfst du die oberste spielen.
lesson-ace = Asse kommen in die Mitte
lesson-found = Aufwärts in einer Farbe
lesson-fill = Fülle die Lücke
lesson-build = In Spalten geht es abwärts
lesson-gap = Schaffe eine Lücke
lesson-ace-text = Tippe auf { FORM($card, "acc") }. Jede Karte, die du dorthin spielst, bringt einen Punkt.
lesson-found-text = Tippe auf { FORM($card, "acc") }. Die Mitte gehört allen, du darfst also auf jeden Stapel legen.
lesson-fill-text = In eine leere Spalte passt jede Karte. Zieh { FORM($card, "acc") } dorthin oder tippe einfach darauf.
lesson-build-text = Zieh { FORM($card, "acc") } auf { FORM($onto, "acc") }: eins niedriger, Rot und Schwarz im Wechsel.
lesson-gap-text = Zieh { FORM($card, "acc") } auf { FORM($onto, "acc") }. So wird eine Spalte für deine Reserve frei.

## lobby

lobby-your-table = Dein Tisch
lobby-save-name = Namen speichern
lobby-start = Rennen starten
lobby-hosts-table = Tisch von <name>{ $host }</name>
lobby-best-over =
    Die meisten Punkte nach { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
lobby-first-to =
    Bis { $target ->
        [1] { $target } Punkt
       *[other] { $target } Punkte
    }
lobby-about-minutes =
    etwa { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
lobby-about-hours = etwa { $hours } Stunden
lobby-house-rules =
    { $count ->
        [0] Standardregeln
        [one] { $count } Hausregel
       *[other] { $count } Hausregeln
    }
lobby-invite = Einladen
lobby-invite-alone = Dieses Spiel läuft nur auf deinem Rechner, also kann es noch niemand sonst erreichen.
lobby-invite-open = Fürs lokale Netzwerk öffnen
lobby-invite-open-hint = Dann erreichen alle in deinem WLAN das Spiel, bis du es wieder schließt.
lobby-invite-hint = Die anderen scannen, folgen dem Link oder geben den Code auf der Startseite ein.
lobby-invite-closed-server = Wer neu ist, braucht außerdem den Einladungslink des Servers, vom Betreiber.
lobby-invite-local-link = Dieser Link funktioniert nur auf diesem Rechner.
lobby-invite-locked = Der Tisch ist gesperrt, also kann niemand mehr dazukommen.
lobby-invite-qr =
    QR-Code des Links { $kind ->
        [club] zum Club
        [party] zur Party
       *[table] zum Tisch
    }
lobby-invite-code =
    { $kind ->
        [club] Clubcode
        [party] Partycode
       *[table] Tischcode
    }
lobby-invite-link =
    { $kind ->
        [club] Link zu diesem Club
        [party] Link zu dieser Party
       *[table] Link zu diesem Tisch
    }
lobby-players = Am Tisch
lobby-add-bot = Bot hinzufügen
lobby-see-spectators = Wer schaut zu?
lobby-you = Du
lobby-host = Spielleitung
lobby-acting-host = Vertritt die Spielleitung
lobby-program = Programm
lobby-left = Gegangen
lobby-away = Abwesend
lobby-ready = Bereit
lobby-not-ready = Nicht bereit
lobby-seat-button-note = Mit dem Knopf neben einem Namen wählst du Team, Vorsprung oder Stufe und Stil eines Bots.
lobby-removed-bot-note = Der Platz eines entfernten Bots wird nach dieser Runde frei.
lobby-credit-note = Der Ausgleich macht eine langsame Verbindung wett, wenn zwei Karten auf denselben Stapel wollen.
lobby-bot =
    { $standingIn ->
        [yes] { $level }-Bot als Vertretung
       *[no] { $level }-Bot
    }
lobby-with-partner = Mit { $name }
lobby-reserve-of = Reserve: { $count }
lobby-allowance = Vorgabe +{ $points }
lobby-credit = { $ms } ms Ausgleich
lobby-spectators =
    { $count ->
        [one] { $count } Person schaut zu.
       *[other] { $count } Personen schauen zu.
    }
lobby-allowance-note =
    Eine Vorgabe wird zu den Punkten { $betweenRounds ->
        [yes] der nächsten
       *[no] dieser
    } Runde hinzugezählt.
lobby-seat-options = Optionen für { $name }
lobby-stand-in = Ein Bot springt ein
lobby-stand-in-hint = Bis die Person zurück ist.
lobby-level = Stufe
lobby-style = Stil
lobby-style-plain = Normal
lobby-style-hasty = Hastig
lobby-style-hasty-hint = Ein hastiger Bot ist schnell, übersieht aber Züge.
lobby-style-careful = Sorgfältig
lobby-style-careful-hint = Ein sorgfältiger Bot ist langsam, übersieht aber wenig.
lobby-style-streaky = Sprunghaft
lobby-style-streaky-hint = Ein sprunghafter Bot spielt in Schüben.
lobby-style-builder = Baumeister
lobby-style-builder-hint = Ein Baumeister legt lange Spalten und vergisst die Mitte.
lobby-partner = Im Team mit
lobby-no-partner = Niemandem
lobby-reserve = Karten in der Reserve
lobby-remove-from-table = Vom Tisch entfernen
lobby-remove-question = Diese Person entfernen?
lobby-remove = Entfernen
lobby-keep = Nicht entfernen
lobby-remove-text = { $name } kann nicht an diesen Tisch zurückkommen.
lobby-seat-note = Ein Team teilt sich Auslage und Punkte. Eine kleinere Reserve ist ein Vorsprung und gilt ab dem nächsten Geben.
lobby-rules = Regeln
lobby-next-rules = Regeln der nächsten Partie
lobby-read-rules = Regeln lesen
lobby-change-rules = Regeln ändern
lobby-use-rules = Regeln übernehmen
lobby-public = Öffentlicher Tisch
lobby-public-hint = Steht auf der Startseite.
lobby-locked = Gesperrt
lobby-locked-hint = Niemand kann mehr dazukommen.
lobby-played-under =
    { $count ->
        [0] { $title }, nach den Standardregeln.
       *[other] { $title }, mit Hausregeln:
    }
lobby-waiting-for-more = Warten auf weitere Mitspielende
lobby-rivals-left = Deine Gegner sind gegangen
lobby-others-left = Alle anderen sind gegangen. Lade jemanden ein oder hol einen Bot dazu
lobby-alone = Lade jemanden ein, hol einen Bot dazu oder übe allein
lobby-others-ready = Alle anderen sind bereit
lobby-watching-full = Der Tisch ist voll, also schaust du zu
lobby-im-ready = Ich bin bereit
lobby-wait-for-me = Moment noch
lobby-play-alone = Allein spielen
lobby-deal-now = Jetzt geben
lobby-deal-without-question = Ohne Abwesende geben?
lobby-deal-without = Trotzdem geben
lobby-wait = Warten
lobby-others =
    { $count ->
        [one] { $count } weitere Person
       *[other] { $count } weitere
    }
lobby-next-round-in = Nächste Runde in <timer/>
lobby-dealing-without-in = Warten auf { $names }. Gegeben wird spätestens in <timer/>
lobby-no-deal =
    Es wird nicht gegeben, solange { $names } { $count ->
        [one] fehlt
       *[other] fehlen
    }
lobby-ready-waiting-for = Du bist bereit. Warten auf { $names }
lobby-waiting-for = Warten auf { $names }
lobby-waiting-for-you-and = Warten auf dich und { $name }
lobby-waiting-for-you-and-others = Warten auf dich und { $count } weitere
lobby-are-away =
    { $names } { $count ->
        [one] ist
       *[other] sind
    } abwesend
lobby-are-away-sentence = { lobby-are-away }.
lobby-sits-out =
    { $partnered ->
        [yes] Wer abwesend ist, setzt die Runde aus und verliert keine Punkte, außer die andere Hälfte des Teams spielt sie.
       *[no] Wer abwesend ist, setzt die Runde aus und verliert keine Punkte.
    }

## move

move-nothing-to-turn = Talon und Ablage sind beide leer.
move-under-foundation = Unter einen Zielstapel lässt sich nichts schieben.
move-no-more-passes =
    { $count ->
        [1] Dein einziger Durchgang durch den Talon ist vorbei.
       *[other] Deine { $count } Durchgänge durch den Talon sind vorbei.
    }
move-from-foundation = Was auf einem Zielstapel liegt, bleibt dort.
move-not-on-top = { CAPITAL(FORM($card, "nom")) } liegt nicht oben auf { FORM($pile, "dat") }.
move-not-in-column = { CAPITAL(FORM($card, "nom")) } liegt nicht in Spalte { $number }.
move-no-foundations = Dieses Spiel hat keine Zielstapel: Sammle vier Karten eines Werts in einer Spalte.
move-covered = { CAPITAL(FORM($card, "nom")) } liegt nicht frei und kann deshalb auf keinen Zielstapel.
move-needs-foundation = { CAPITAL(FORM($card, "nom")) } braucht { FORM($top, "acc") } oben auf einem Zielstapel.
move-not-a-target = Auf { FORM($pile, "acc") } wird nichts gelegt.
move-there-already = { CAPITAL(FORM($card, "nom")) } liegt schon in Spalte { $number }.
move-under-gap = In einer Lücke gibt es nichts zum Unterschieben.
move-column-full = In diesem Spiel fasst eine Spalte höchstens { $count } Karten.
move-no-building = In diesem Spiel wird an Spalten nicht angelegt.
move-highest = { CAPITAL(FORM($card, "nom")) } hat den höchsten Wert und passt auf keine andere Karte.
move-needs-same-rank = { CAPITAL(FORM($card, "nom")) } passt nur auf { FORM($rank, "another") }.
move-needs-rank = { CAPITAL(FORM($card, "nom")) } passt nur auf { FORM($rank, "acc") }.
move-needs-colour =
    { $red ->
        [yes] { CAPITAL(FORM($card, "nom")) } passt nur auf { FORM($rank, "red") }.
       *[no] { CAPITAL(FORM($card, "nom")) } passt nur auf { FORM($rank, "black") }.
    }
move-needs-card = { CAPITAL(FORM($card, "nom")) } passt nur auf { FORM($top, "acc") }.
move-needs-either = { CAPITAL(FORM($card, "nom")) } passt nur auf { FORM($first, "acc") } oder { FORM($second, "acc") }.
move-reserve-in-fans = Die Reserve dieses Spiels liegt in Fächern: r1 bis r{ $count }.
move-no-such-pile =
    In diesem Spiel gibt es { $column ->
        [yes] keine Spalte
       *[no] keinen Fächer
    } { $number }.
move-choose-from-fan = Wähle zuerst den Grundwert: Leg die oberste Karte eines Fächers auf einen Zielstapel.
move-choose-from-column = Wähle zuerst den Grundwert: Leg die Karte einer Spalte auf einen Zielstapel.
move-turn-first = Karten im Talon müssen erst aufgedeckt werden.
move-hidden-reserve = Diese Reserve füllt nur Lücken, bis auf ihre letzte Karte.
move-none-between-columns = In diesem Spiel wechseln Karten nicht die Spalte.
move-only-end-card = In diesem Spiel wird nur die Endkarte einer Spalte umgelegt.
move-only-whole-column = In diesem Spiel werden nur ganze Spalten umgelegt.
move-part-of-column = Leg die Endkarte oder die ganze Spalte um, nicht einen Teil davon.
move-whole-into-gap = Eine ganze Spalte darf nicht in eine Lücke.
move-gap-from-reserve = Lücken werden aus der Reserve gefüllt, solange sie reicht.
move-gap-from-waste = In eine Lücke darf die oberste Karte der Ablage, keine aus einer Spalte.
move-slide-off = Unterschieben ist eine Hausregel, und sie ist ausgeschaltet.
move-slide-one = Unter eine Spalte lässt sich immer nur eine Karte schieben.
move-slide-needs-gap = Zum Unterschieben brauchst du eine freie Lücke.

## network

network-closed = Dieses Spiel wurde an seinem Rechner für das Netzwerk geschlossen.
network-none =
    Dieser Rechner ist in keinem lokalen Netzwerk. Verbinde ihn mit einem WLAN, starte einen Hotspot oder wähle mit `racing-demon party --address` eine Adresse. { $count ->
        [0] Er hat keine Adresse.
       *[other] Er hat: { $addresses }.
    }
network-address =
    { $ip } ({ $interface }, { $kind ->
        [hotspot] Hotspot dieses Rechners
        [wifi] WLAN
        [wired] lokales Netzwerk
        [self-assigned] Netzwerk ohne Router
        [public] öffentlich, also womöglich aus dem Internet erreichbar
        [virtual] Container oder virtuelle Maschinen
        [vpn] VPN
        [unplugged] nicht verbunden
       *[loopback] nur dieser Rechner
    })

## offline

offline-title = Keine Verbindung
offline-cause = Dein Gerät ist offline, oder der Server des Spiels antwortet nicht.
offline-return = Lass diese Seite offen, sie bringt dich von selbst zurück.

## ongoing

ongoing-with-people = { $title } mit { $names }
ongoing-with-bots =
    { $title } mit { $bots ->
        [one] { $bots } Bot
       *[other] { $bots } Bots
    }
ongoing-alone = Dein Tisch für { $title }
ongoing-round = Runde { $round }
ongoing-waiting = Wartet auf den Start
ongoing-adjourned = Vertagt
ongoing-here = { $count } gerade hier
ongoing-members =
    { $count ->
        [one] { $count } Mitglied
       *[other] { $count } Mitglieder
    }
ongoing-unfinished = offene Partie
ongoing-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    } gemacht
ongoing-title = Weiterspielen
ongoing-more = { $count } weitere
ongoing-more-to-carry-on = Noch { $count } zum Weiterspielen
ongoing-stage-round =
    { $adjourned ->
        [yes] vertagt, Runde { $round }
       *[no] Runde { $round }
    }
ongoing-stage-waiting =
    { $adjourned ->
        [yes] vertagt, wartet auf den Start
       *[no] wartet auf den Start
    }
ongoing-too-many-reads = Von deiner Adresse wurden zu viele Tische abgerufen. Warte ein wenig.

## option

option-range = eine Zahl von { $low } bis { $high }
option-values = { LIST($values, type: "or") }
option-bad-value = Die Option { $option } erlaubt { $values }, nicht { $typed }.
option-reserve = Karten in der Reserve
option-columns = Spalten
option-build = Anlegen an Spalten
option-build-alternate = im Farbwechsel
option-build-suit = in derselben Farbe
option-build-any = in jeder Farbe
option-build-none = gar nicht
option-build-rank = gleiche Werte
option-moves = Umlegen zwischen Spalten
option-moves-single = die Endkarte
option-moves-whole = eine ganze Spalte
option-moves-column = Endkarte oder ganze Spalte
option-moves-runs = jede Folge
option-moves-none = gar nicht
option-refill = Lücken füllen, solange die Reserve reicht
option-refill-auto = sofort aus der Reserve
option-refill-hand = von Hand aus der Reserve
option-refill-free = nach deiner Wahl
option-draw = Karten pro Aufdecken
option-packs = Kartensätze
option-face = Die Reserve zeigt
option-face-top = ihre oberste Karte
option-face-up = alle Karten
option-face-down = nur ihre letzte Karte
option-base = Grundwert
option-base-dealt = wird gegeben
option-base-chosen = wählst du
option-base-twos = Zweien
option-base-aces = Asse
option-base-none = keine Zielstapel
option-gaps = Deine Wahl für eine Lücke
option-gaps-waste = oberste Karte der Ablage
option-gaps-any = jede freie Karte oder Folge
option-wrap = Anlegen an den Grundwert
option-wrap-full = erlaubt
option-wrap-base = nicht erlaubt
option-passes = Durchgänge durch den Talon
option-passes-unlimited = unbegrenzt
option-casino = Casino-Zählung
option-casino-off = aus
option-casino-52 = 52 $ pro Kartensatz
option-casino-50 = 50 $ pro Kartensatz
option-pack = Kartensatz
option-pack-52 = 52 Karten
option-pack-40 = 40 Karten in vier Farben
option-extra-columns = Zusätzliche Spalten
option-extra-columns-none = keine
option-extra-columns-two = zwei im Spiel zu zweit
option-extra-columns-both = zu zweit zwei, zu dritt eine
option-slide = Unterschieben
option-slide-off = aus
option-slide-on = an
option-penalty = Minuspunkte pro Restkarte
option-out-bonus = Bonus fürs Fertigwerden
option-king-bonus = Bonus für einen vollen Zielstapel
option-ends = Eine Runde endet
option-ends-call = mit dem Stopp-Ruf
option-ends-empty = wenn eine Reserve leer ist
option-target = Punkte zum Sieg
option-rounds = Runden
option-rounds-auto = je nach Tisch
option-rounds-target = bis jemand die Punkte hat
option-handicap = Automatisches Handicap
option-handicap-off = aus
option-handicap-auto = an
option-marking = Spielbare Karten markieren
option-marking-allowed = erlaubt
option-marking-forbidden = verboten
option-credit-ms = Höchster Ausgleich für langsame Verbindungen, in ms
option-unknown = { $game } hat keine Option { $typed }. Die Optionen sind { $options }.
option-repeated = Für die Option { $option } sind zwei verschiedene Werte angegeben.
option-needs-solo = { $game } ist ein Rennen, und hierfür braucht es ein Solospiel.
option-house-rule = { $option }: { $value }
option-too-few-cards = Diese Auslage braucht { $needed } Karten, es gibt aber nur { $held }.
option-sets-need-ranks = Ohne Zielstapel gewinnt man nur mit Quartetten. Lege also gleiche Werte an (build=rank).
option-ranks-need-sets = Spalten mit gleichen Werten sammeln Quartette. Spiel also ohne Zielstapel (base=none).
option-sets-need-one-pack = Ein Quartett sind alle vier Karten eines Werts. Ein Spiel ohne Zielstapel braucht also genau einen Kartensatz.
option-set-too-long = Ein Quartett passt nicht in die Spalten dieses Spiels, die nur { $limit } Karten fassen.
option-sets-have-no-base = Ohne Zielstapel gibt es keinen Grundwert. Erlaube also das Anlegen daran (wrap=full).
option-face-down-refill = Eine verdeckte Reserve kann Lücken nur sofort und von selbst füllen (refill=auto).
option-unequal-fans =
    Die Reserve wird auf { $fans } gleiche Fächer verteilt, und mit { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    } geht das nicht auf.
option-fans-refill = Bei Fächern bestimmst nur du, welcher eine Lücke füllt. Sie kann also nicht sofort gefüllt werden.
option-slide-needs-gaps = Zum Unterschieben braucht es Spalten, an die angelegt wird, und Lücken nach deiner Wahl (refill=free).

## page

page-site = Website
page-all-games = Alle Spiele
page-statistics = Statistik
page-settings = Einstellungen
page-home = Startseite
page-loading = Wird geladen
page-error = Hier gibt es keine Karten
page-back-to-start = Zur Startseite
page-not-found = Unter dieser Adresse gibt es keine Seite.
page-not-fetched = Diese Seite konnte nicht vom Server geladen werden.
page-dialog-not-fetched = Das konnte nicht vom Server geladen werden. Neu laden holt es erneut, und dein Spiel bleibt erhalten.
page-reload-question = Seite neu laden?
page-reload = Neu laden
page-notice = Hinweis: { $text }
page-erased = Alles ist gelöscht. Du fängst ganz neu an.
page-now-playing-as = Dieser Browser spielt jetzt als { $name }.
page-your-name = Dein Name
page-blank-name = Ein Name braucht ein sichtbares Zeichen.
page-storage-blocked = Dieser Browser blockiert das Speichern. Beim Neuladen verlierst du also Platz und Statistik.
page-reconnecting = Keine Verbindung zum Server. Neuer Versuch …
page-check-wifi = { page-reconnecting } Prüfe dein WLAN oder bitte darum, das Spiel wieder fürs Netzwerk zu öffnen.
page-table-waiting = Der Tisch wartet auf den Server. Deine Karten sind sicher.
page-server-slow = Der Server antwortet nur langsam …
page-reaction-unsure = Die Verbindung brach ab. Deine Reaktion ist vielleicht nicht angekommen.
page-record-unsure = Die Verbindung brach ab. Das Protokoll ist vielleicht nicht angekommen.
page-by-invitation = Nur mit Einladung
page-invitation-link = Einladungslink
page-come-in = Eintreten
page-share = Teilen
page-copy = Kopieren
page-link-copied = Der Link ist kopiert.
page-result-copied = Das Ergebnis ist kopiert.
page-copy-link = Kopiere den markierten Link.
page-copy-result = Kopiere das markierte Ergebnis.

## party

party-none-title = Hier ist keine Party
party-none-text = Auf diesem Server läuft keine Party. „racing-demon party“ startet eine.
party-not-at =
    { $party ->
        [yes] Nicht auf der Party
       *[no] Nicht im Club
    }
party-join-title =
    { $party ->
        [yes] Zur Party
       *[no] Im Club Platz nehmen
    }
party-ask-name = Wie sollen dich alle nennen?
party-table = Tisch { $number }
party-guests = Gäste
party-column-table = Tisch
party-column-reserve = Reserve
party-column-last = Zuletzt
party-column-points = Punkte
party-column-final = Finale
party-column-score = Stand
party-mark-bot = Bot
party-mark-away = weg
party-guest-count =
    { $count ->
        [one] { $count } Gast
       *[other] { $count } Gäste
    }
party-guest-state =
    { $away ->
        [yes] Abwesend
       *[no] Hier
    }
party-guest-table = Tisch { $number }
party-guest-score = Stand { $score }
party-guest-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
party-guest-removed = Entfernt
party-remove = Entfernen
party-remove-named = { $name } entfernen
party-keep = Nicht entfernen
party-readmit = Zulassen
party-readmit-named = { $name } wieder zulassen
party-remove-title = Diesen Gast entfernen?
party-remove-text =
    { $over ->
        [yes] { $name } verliert den Platz am Tisch und kann nur zurückkommen, wenn du es unter „Gäste“ zulässt. Die Tabelle bleibt, wie sie am Ende war.
       *[no] { $name } verliert den Platz am Tisch und in der Tabelle und kann nur zurückkommen, wenn du es unter „Gäste“ zulässt.
    }
party-readmitted =
    { $over ->
        [yes] { $name } kann wieder mitmachen.
       *[no] { $name } kann wieder mitmachen, mit den bisherigen Punkten.
    }
party-start-tournament = Turnier starten
party-plan-title = Turnier
party-plan-start = Starten
party-plan-finishing = Laufende Runden werden erst zu Ende gespielt. Ihre Partien gehen nach dem Turnier weiter.
party-plan-rounds = Runden vor dem Finale
party-plan-finals = Runden im Finale
party-plan-table-size = Plätze pro Tisch
party-plan-deal-time = Eine Runde dauert höchstens
party-plan-break = Pause zwischen den Runden
party-plan-seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
party-plan-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
party-back-to-free-play = Zurück zum freien Spiel
party-end-tournament = Turnier beenden
party-end-title = Turnier beenden?
party-end-text =
    { $over ->
        [yes] Alle kehren zum freien Spiel zurück.
       *[no] Es zählt nicht für die Saison, und alle kehren zum freien Spiel zurück.
    }
party-end-yes = Beenden
party-end-no = Nicht beenden
party-hold-break = Moment noch
party-hold-next-break = Nach der Runde warten
party-deal-now = Jetzt geben
party-deal-now-title = Jetzt geben?
party-deal-now-text = Einige Gäste sind mitten in einer Runde. Ihre Karten werden ohne Abrechnung eingesammelt.
party-deal-now-yes = Geben
party-deal-now-no = Warten
party-end-round = Runde beenden
party-end-round-title = Diese Runde beenden?
party-end-round-text = Jeder Tisch wird abgerechnet, wie die Karten liegen.
party-end-round-yes = Beenden
party-end-round-no = Weiterspielen
party-round = Runde { $round } von { $rounds }
party-final = Das Finale
party-final-deal = Finale, Runde { $deal } von { $deals }
party-starts-after-round = Nach dieser Runde beginnt ein Turnier. Spiel sie zu Ende.
party-waits-for-pause = Ein Turnier wartet. Diese Runde endet, wenn die Pause eine Minute dauert.
party-uncounted = Es haben zu wenige mitgespielt, daher zählt es nicht für die Saison.
party-over = Das Turnier ist vorbei.
party-waiting-for-guests = Warten, bis die Gäste zurück sind
party-waiting-for-away = Noch { $time } Warten auf Abwesende
party-waiting-for-pause = Noch { $time } Warten auf ein pausiertes Spiel
party-tables-playing =
    { $count ->
        [one] { $count } Tisch spielt
       *[other] { $count } Tische spielen
    }
party-tables-playing-until = { party-tables-playing }, höchstens noch { $time }
party-playing-until = Höchstens noch { $time }
party-starts-in = Beginnt in { $time }
party-starts-when-told = Beginnt auf Ansage der Spielleitung
party-starts-after-cards = Beginnt nach den laufenden Runden
party-starts-with-two = Beginnt, sobald zwei Gäste da sind
party-time-left = noch { $time }
party-time-nearly-up = Die Zeit ist fast um.
party-won =
    { $count ->
        [0] Niemand hat gewonnen
        [one] <bdi>{ $names }</bdi> hat gewonnen
       *[other] <bdi>{ $names }</bdi> haben gewonnen
    }
party-won-at =
    { $count ->
        [0] Niemand hat
        [one] <bdi>{ $names }</bdi> hat
       *[other] <bdi>{ $names }</bdi> haben
    } an Tisch { $table } gewonnen
party-you-won =
    { $count ->
        [0] Du hast gewonnen
       *[other] Du hast mit <bdi>{ $names }</bdi> gewonnen
    }
party-watch = Zuschauen
party-watching = Du schaust zu
party-back-to-standings = Zurück zur Tabelle
party-who-is-playing = Wer spielt
party-place-of = Platz von { $count }
party-points = Punkte
party-last-deal = Letzte Runde
party-ended-without-you = Es ist ohne dich zu Ende gegangen.
party-finalists-playing = Die besten { $count } spielen das Finale.
party-you-are-finalist = Du bist im Finale.
party-who-qualifies = Die besten { $count } spielen das Finale, außer wer gegangen oder seit fünf Minuten abwesend ist.
party-missed-last-round = Die letzte Runde wurde ohne dich gegeben, aber du kannst zuschauen. { party-who-qualifies }
party-keep-page-open = Lass diese Seite offen: Sie bringt dich an deinen Tisch.
party-in-from-next-round = Ab der nächsten Runde bist du dabei. { party-keep-page-open }
party-leave =
    { $party ->
        [yes] Party verlassen
       *[no] Turnier verlassen
    }
party-leave-title = { party-leave }?
party-leave-placed = Das Turnier ist vorbei, und deine Platzierung bleibt bestehen.
party-leave-no-deals = Du hast keine Runde mehr zu spielen, und deine Punkte bleiben bestehen.
party-leave-final = Du bist im Finale, das ohne dich weitergeht. Du bekommst trotzdem Karten und verlierst Punkte für jede, die in deiner Reserve bleibt.
party-leave-this-deal = Für diese Runde bekommst du nur Punkte, wenn du vor ihrem Ende zurück bist.
party-leave-before-final = Bist du nicht zurück, wenn das Finale gegeben wird, kannst du es nicht mitspielen.
party-leave-points-wait = Du bekommst erst wieder Karten, wenn du zurück bist. Deine Punkte warten auf dich.
party-full = Die Tische sind voll: An ihnen sitzen { $most } Gäste.
party-has-tournament = Es läuft schon ein Turnier. Beende es zuerst.
party-no-tournament = Es läuft kein Turnier.
party-match-option = `{ $option }` gilt für Partien, ein Turnier besteht aber aus einzelnen Runden.
party-too-few = Ein Turnier braucht mindestens { $fewest } Gäste.
party-not-at-that-point = An diesem Punkt ist das Turnier gerade nicht.

## people

people-ignored = Stumm und blockiert
people-none-ignored = Hier steht niemand. Um jemanden stummzuschalten oder zu blockieren, öffne den Chat am gemeinsamen Tisch.
people-unmute = Laut schalten
people-unblock = Freigeben
people-title = Personen
people-nobody-else = Sonst ist niemand an diesem Tisch.
people-options = Optionen
people-removed = Entfernt
people-watching = Schaut zu
people-left = Gegangen
people-silenced = Chatsperre
people-muted = Stumm
people-blocked = Blockiert
people-seat = Sitz { $seat }
people-action = { $action }: { $name }
people-mute = Stummschalten
people-mute-hint = Blendet Chat, Reaktionen und Zeiger dieser Person für dich aus, an jedem Tisch.
people-block = Blockieren
people-block-hint = Hält euch außerdem in schnellen Partien getrennt.
people-silence = Chatsperre
people-remove-question = Diese Person entfernen?
people-report = Melden
people-report-reason = Worum geht es?
people-report-note = Möchtest du etwas ergänzen?
people-report-explained = Der Betreiber dieses Servers bekommt deinen Namen, die letzten zehn Minuten des Tischchats und einen Link zur Runde. Die Person erfährt nichts davon.
people-report-send = Meldung senden
people-report-title = { $name } melden
people-report-sent =
    { $lines ->
        [0] Deine Meldung ist an den Betreiber gegangen.
        [one] Deine Meldung ist mit { $lines } Chatzeile an den Betreiber gegangen.
       *[other] Deine Meldung ist mit { $lines } Chatzeilen an den Betreiber gegangen.
    }
people-silence-hint =
    Sperrt Chat und Reaktionen dieser Person { $everywhere ->
        [yes] an all deinen Tischen
       *[no] an diesem Tisch
    }.
people-remove-text =
    { $everywhere ->
        [yes] { $name } kann an keinem deiner Tische mehr spielen oder zuschauen.
       *[no] { $name } kann nicht an diesen Tisch zurückkommen. Sperre auch den Tisch, sonst kann die Person mit einem neuen Profil wiederkommen.
    }
people-reason-chat = Beleidigender Chat
people-reason-name = Anstößiger Name
people-reason-cheating = Schummeln
people-reason-other = Etwas anderes

## progress

progress-title = Dein Fortschritt
progress-lead = Deine Rennen gegen Menschen und Bots.
progress-none = Spiel eine Runde eines Rennens zu Ende, dann erscheinen hier deine Kurven.
progress-rounds = Runden
progress-rank = Rang
progress-rating = Wertung
progress-rating-hint = Nach jeder gewerteten Partie.
progress-pace = Karten pro Minute
progress-pace-hint = In die Mitte gespielte Karten.
progress-reaction-hint = Millisekunden von einer fremden Karte bis zur nächsten darauf. Weniger ist besser.
progress-missed-hint = Verpasste oder späte Züge pro Minute. Weniger ist besser.
progress-out = Fertig geworden
progress-out-hint = Anteil der Runden in Prozent, mindestens über die letzten { $rounds }.
progress-latest = Zuletzt: { $value }
progress-milliseconds = { $ms } ms
progress-spoken = { $title }, älteste Werte zuerst: { $values }
progress-record =
    { $won } von { $played ->
        [one] { $played } gewerteten Partie
       *[other] { $played } gewerteten Partien
    } gewonnen.
progress-own-record = { progress-record } Das ist deine öffentliche Bilanz.
progress-no-record = Keine Bilanz
progress-not-listed = Diese Person steht nicht mehr in der Rangliste.

## queue

queue-title = Schnelle Partie
queue-ask-name = Wie willst du am Tisch und in der Rangliste heißen?
queue-find = Gegner suchen
queue-play-as = Als { $name } spielen
queue-refused = Keine schnelle Partie
queue-finding = Gegnersuche läuft
queue-about = Eine gewertete Partie Nerts für zwei bis vier Personen, die etwa so stark sind wie du.
queue-quiet = Gerade ist wenig los. Spiel solange gegen Bots. Du wirst gerufen, sobald jemand kommt.
queue-race-bots = Solange gegen Bots
queue-strip = Suche läuft · { $news }
queue-leave = Suche beenden
queue-others =
    { $count ->
        [0] noch niemand da
        [one] { $count } Person sucht auch
       *[other] { $count } andere suchen
    }
queue-stalled = warten auf den Server
queue-calling = jemand wird gerufen
queue-rival-here = Jemand will spielen
queue-call = Die Bots für eine gewertete Partie verlassen? Du hast { $seconds } s für die Antwort.
queue-accept = Annehmen
queue-waiting-for-rival = Warten, bis auch dein Gegenüber antwortet.
queue-rival-gone = Dein Gegenüber ist weg. Deine Suche läuft weiter.
queue-call-missed = Du hast nicht geantwortet, deshalb ist deine Suche beendet.

## race

race-name-with-seat = { $name } (Sitz { $seat })
race-daily = Das Tagesrennen
race-challenge = Ein Duell
race-practice = Training
race-leave-table = Tisch verlassen
race-leave-question = Tisch verlassen?
race-leave = Verlassen
race-stay = Bleiben
race-leaving-attempt = Dieser Versuch zählt. Die Bots spielen weiter, und abgerechnet wird, wie deine Karten liegen.
race-leaving-before-rated = Du gibst diese Partie auf, die gleich beginnt.
race-leaving-rated = Diese Partie ist gewertet. Wenn du gehst, gilt sie als verloren.
race-leaving-club = Die anderen können ohne dich weiterspielen. Gehen alle, bleibt die Partie fürs nächste Mal erhalten.
race-leaving-match = Du gibst deinen Platz auf, und die Partie geht ohne dich weiter.
race-take-seat = Platz nehmen
race-chat = Chat
race-score-sheet = Punktezettel
race-rulings = Annullieren, vertagen, beenden
race-players-and-invitations = Mitspielende und Einladungen
race-in-from-next = Ab der nächsten Runde bist du dabei
race-leaving-seat = Du gibst deinen Platz auf. Zum Zurückkommen brauchst du den Tischcode { $code }.
race-after-round = Nach Runde { $round }
race-table = Tisch { $code }
race-adjourned = Vertagt nach Runde { $round }
race-round =
    { $viewer ->
        [waiting] Tisch voll · du siehst Runde { $round }
        [watching] Du siehst Runde { $round }
       *[playing] Runde { $round }
    }
race-round-of =
    { $viewer ->
        [waiting] Tisch voll · du siehst Runde { $round } von { $rounds }
        [watching] Du siehst Runde { $round } von { $rounds }
       *[playing] Runde { $round } von { $rounds }
    }
race-points-of-target = { $total } von { $target } Punkten
race-first-to = bis { $target }
race-not-fetched = Der Rest dieses Tisches konnte nicht geladen werden. Lade die Seite neu, dein Platz bleibt dir.
race-dealt-without-you = Diese Runde wurde ohne dich gegeben. Du verlierst keine Punkte und bist ab der nächsten dabei.
race-not-loaded = Nicht geladen
race-seconds = { $seconds } s
race-called-off-if-idle = Spielt niemand, wird die Partie abgebrochen.
race-waiting-for-player = Warten auf Mitspielende
race-halted = Das Spiel steht still, bis jemand von den Mitspielenden zurück ist.
race-rival-absent =
    { $away ->
        [yes] <name>{ $rival }</name> ist weg
       *[no] <name>{ $rival }</name> ist inaktiv
    }
race-rival-forfeits =
    { $calledOff ->
        [yes] Abbruch in <timer/>
       *[no] Verliert in <timer/>
    }
race-still-there = Noch da? <timer/>
race-avoid-forfeit =
    { $betweenRounds ->
        [yes] Melde dich bereit
       *[no] Spiel eine Karte oder deck vom Talon auf
    }, sonst kannst du diese gewertete Partie kampflos verlieren.
race-chat-log = Nachrichten
race-chat-empty = Noch hat niemand etwas gesagt.
race-chat-off = Der Betreiber dieses Servers hat den Chat abgeschaltet.
race-chat-message = Nachricht
race-chat-send = Senden
race-chat-mute = Chat und Reaktionen stummschalten
race-chat-people = Stummschalten, blockieren, melden
race-chat-spectator = { $name } (schaut zu)
race-stuck = Kein Zug?
race-vote-shortcut = Abstimmen, wenn nichts mehr geht (V)
race-vote-explained = Wenn niemand ziehen kann, werden die Talons von selbst verschoben. Soll es schneller gehen, müssen alle zustimmen, die noch spielen.
race-vote-shift = Talons verschieben
race-vote-shift-effect = Jeder Talon zeigt dann neue Karten.
race-vote-end = Runde beenden
race-vote-end-effect = Abgerechnet wird, wie die Karten liegen.
race-vote-withdraw = Stimme zurückziehen
race-vote-backers = Dafür: { $names }
race-table-code = Tischcode
race-join = Beitreten
race-watching-until-free = Der Tisch ist voll, also schaust du zu, bis ein Platz frei wird.
race-seat-free = Ein Platz ist frei. Nimm ihn, wenn du mitspielen möchtest.
race-watching-locked = Der Tisch ist gesperrt, also kannst du nur zuschauen.
race-no-such-table = Tisch nicht gefunden
race-not-at-table = Nicht an diesem Tisch
race-no-table-yet = Noch kein Tisch
race-new-match = Neue Partie
race-invited = Du bist eingeladen
race-invited-about = Das ist Racing Demon, ein schnelles Kartenrennen, bei dem alle gleichzeitig spielen.
race-invited-full = Der Tisch ist voll. Du kannst zuschauen, bis ein Platz frei wird.
race-invited-name = Wie willst du am Tisch heißen?
race-wait-for-seat = Auf einen Platz warten
race-sit-down = Platz nehmen
race-just-watch = Nur zuschauen

## ranking

ranking-leaderboard = Rangliste
ranking-no-leaderboard = Keine Rangliste
ranking-lead = Wertungen entstehen in schnellen Partien gegen Menschen.
ranking-best = Die schnellsten Hände
ranking-empty = Hier hat noch niemand eine gewertete Partie gespielt. Platz 1 ist frei.
ranking-you = Du
ranking-your-rank = Dein Rang von { $players }
ranking-your-rating = Deine Wertung
ranking-matches = Deine Partien
ranking-playing-as = Du spielst als <bdi>{ $name }</bdi>
ranking-progress = Fortschritt
ranking-quick-match = Schnelle Partie
ranking-played = Gespielt
ranking-won = Siege
ranking-rated = Gewertet
ranking-rating = Wertung
ranking-history = Verlauf
ranking-no-matches = Jedes Rennen, das du zu Ende spielst, erscheint hier, mit Analysen und Replays.
ranking-earlier = Frühere Partien
ranking-match-left = Verlassen
ranking-match-won = Gewonnen
ranking-match-place =
    { $shared ->
        [yes] { ranking-ordinal } von { $teams }, geteilt
       *[no] { ranking-ordinal } von { $teams }
    }
ranking-ordinal = Platz { $place }
ranking-not-rated = nicht gewertet
ranking-ended-early = vorzeitig beendet
ranking-player-left = (gegangen)
ranking-no-replays = Die Replays dieser Partie sind nicht mehr gespeichert.
ranking-round = Runde { $round }
ranking-device = Ein anderes Gerät
ranking-device-text = Es gibt kein Konto: Dieser Browser hat den Schlüssel zu deinem Namen, deiner Wertung und deinen Spielen. Mit einem Code kann ein anderes Gerät sie mitbenutzen.
ranking-get-code = Code holen
ranking-your-code = Dein Code
ranking-code-where = Öffne auf dem anderen Gerät <b>{ ranking-matches }</b> und gib ein:
ranking-code-terms = Er gilt einmal, noch <timer/> lang. Wer ihn eingibt, spielt als du, also behalte ihn für dich.
ranking-code-used = Der Code wurde benutzt. Auch das andere Gerät spielt jetzt mit deinem Profil.
ranking-code-expired = Der Code ist abgelaufen. Schließe dieses Fenster und hol dir einen neuen.
ranking-have-code = Du hast einen Code?
ranking-code-label = Code von einem anderen Gerät
ranking-use = Einlösen
ranking-claim-question = Zum anderen Profil wechseln?
ranking-claim-text = Dieser Browser spielt dann nicht mehr als { $name }. Name, Wertung und Statistik gehen verloren, wenn kein anderes Gerät sie mitbenutzt.
ranking-claim-yes = Code einlösen
ranking-claimed-already = Dieser Browser spielt schon als { $name }.
ranking-erase = Mein Profil löschen
ranking-erase-text = Entfernt Name, Wertung, Verlauf, Statistik und Solospiele von diesem Server.
ranking-erase-everything = Alles löschen …
ranking-erase-question = Alles löschen?
ranking-erase-who = Das löscht das Profil <b>{ $name }</b>.
ranking-former-player = Gelöschtes Profil
ranking-erase-warning = Das lässt sich nicht rückgängig machen und gilt für all deine Geräte. In den Verläufen und Replays der anderen steht dann „{ $former }“ an deiner Stelle.
ranking-erase-no = Behalten
ranking-erase-yes = Endgültig löschen

## rating-change

rating-change = <hidden>Änderung </hidden>{ $change }

## record

record-bad-number = Die Nummer einer Verteilung hat 1 bis { $most } Ziffern, also ist { $typed } keine.
record-ms-number = Ab { $first } mischt PySolFC seine ms-Verteilungen anders, und so wird hier nicht gegeben. Verteilung { $number } ohne ms hat andere Karten.
record-bad-card = { $typed } ist keine Karte. Schreib Wert und Farbe: AS, 7D, 10H.
record-bad-move = { $typed } ist kein Zug. Schreib turn oder eine Karte und zwei Stapel: JS w f.
record-bad-pile = { $typed } ist kein Stapel. Die Stapel sind r (oder r1 bis r4), s, w, f sowie t1 und folgende.
record-json-value = Wert erwartet
record-json-comma = Trennzeichen ',' erwartet
record-json-colon = Trennzeichen ':' erwartet
record-json-key = Name in doppelten Anführungszeichen erwartet
record-json-surplus = überzählige Daten
record-json-string = Zeichenkette nicht abgeschlossen
record-json-control = ungültiges Steuerzeichen
record-not-text = Das ist kein Protokoll, denn es ist kein UTF-8-Text. Ein Protokoll ist JSON, gespeichert als UTF-8.
record-illegal-move = Zug { $number } ({ $move }) ist nicht erlaubt. { $why }
record-missing-key = Im Protokoll fehlt "{ $key }".
record-too-long = Ein Protokoll darf höchstens { $most } Zeichen lang sein.
record-too-deep = Ein Protokoll darf höchstens { $most } Klammern tief verschachtelt sein.
record-not-an-object = Ein Protokoll ist ein einzelnes JSON-Objekt, etwa { $example }.
record-bad-game = "game" muss ein Name sein, etwa "canfield".
record-bad-rules = "rules" muss ein Objekt sein, etwa { $example }.
record-cut-short = Das JSON endet mitten im Protokoll.
record-empty = Es ist kein Protokoll vorhanden.
record-broken = Das JSON ist an Stelle { $column } fehlerhaft, bei { $typed }: { $cause }.
record-repeated-key = Für den Schlüssel { $typed } sind zwei verschiedene Werte angegeben.
record-bad-deck = "deck" muss Karten aufzählen, etwa "2D 9H JC ...".
record-in-deck = Karte { $number } des Kartensatzes: { $why }
record-wrong-deck =
    Der Kartensatz hat { record-deck-size } und braucht jede der 52 { $packs ->
        [1] einmal
       *[other] zweimal
    }.
record-missing-cards = { $why } Es fehlen: { $cards }.
record-repeated-cards = { $why } Zu oft vorhanden: { $cards }.
record-more-cards = { $cards } und { $count } weitere
record-bad-moves = "moves" muss eine Liste sein, etwa ["turn", "JS w f"].
record-in-move = Zug { $number }: { $why }
record-played-deal = "waste" muss leer sein: Nur eine ungespielte Verteilung kann gelesen werden.
record-played-columns = Jeder Stapel in "{ $key }" muss eine Karte enthalten, wie direkt nach dem Geben.
record-pile-size = Karten in "{ $key }": { $count }, bei { $game } sind es aber { $wanted }.
record-wrong-foundations = Bei { $game } muss "foundations" Folgendes enthalten: { $cards }.
record-bad-cards = "{ $key }" muss Karten aufzählen, etwa ["10H", "AS"].
record-in-key = In "{ $key }": { $why }
record-deck-size =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
record-replay-too-long = Diese Runde war zu lang für ein Replay.
record-replay-no-seat = Dieser Platz hat in dieser Runde keine Karten bekommen.

## replay

replay-title = Replay von { $game }, Runde { $round }
replay-back = Zurück zur Analyse
replay-play = Abspielen
replay-pause = Pause
replay-position = Zeitpunkt in der Runde
replay-speed = Tempo { $speed }×
replay-scores = Punkte und Plätze, von denen aus du zuschauen kannst
replay-this-round = Diese Runde
replay-total = gesamt { $points }
replay-share = Dieses Replay teilen
replay-share-note = Der Link zeigt nur die Karten, die auch das Publikum gesehen hat.
replay-whole-round = Die ganze Runde
replay-open-at = Oder bei { $time } öffnen:
replay-this-moment = Dieser Moment
replay-not-kept = Dieses Replay ist nicht mehr gespeichert, oder seine Runde ist noch nicht zu Ende.

## review

review-title = Deine Analyse
review-lead = { $game }, Runde { $round }
review-none = Keine Analyse
review-watch = Replay ansehen
review-replay = Replay
review-again = Diese Karten noch mal
review-challenge = Zum Duell fordern
review-cards-played = Ausgespielt
review-missed = Verpasste Züge
review-reaction = Reaktion
review-seconds = { $seconds } s
review-not-yours = Eine Analyse gilt deinem eigenen Spiel, und in dieser Runde warst du nicht dabei.
review-too-long = Diese Runde war zu lang für eine Analyse.
review-time = Wo deine Zeit blieb
review-reacting = Reagieren
review-reacting-hint = Antworten auf eine neue fremde Karte
review-moving = Legen
review-moving-hint = Bis zu einer Sekunde für jeden anderen Zug
review-turning = Aufdecken
review-turning-hint = Bis zu einer Sekunde für jedes Aufdecken
review-thinking = Überlegen
review-thinking-hint = Die Pausen darüber hinaus
review-away = Abwesend
review-away-hint = Nicht verbunden
review-moments = Was dich am meisten kostete
review-no-moments = Es fand sich kein Zug, den du verpasst oder spät gemacht hast.
review-fair = Es zählen nur die Karten, die du sehen konntest.
review-guide = Analyse
review-previous = Voriger Moment
review-next = Nächster Moment
review-place = { $place } von { $count }
review-heading =
    { $kind ->
        [gap] Lücke leer gelassen
        [merge] Lücke nicht geschaffen
        [card_up] Karte liegen gelassen
        [turned_past] Karte überblättert
        [beaten] Stapel verloren
        [late_call] Zu spät Stopp gerufen
        [early_call] Zu früh Stopp gerufen
       *[reserve] Reservekarte musste warten
    }
review-reserve-up =
    { CAPITAL(FORM($card, "nom")) } auf deiner Reserve passte { $seconds } Sekunden lang in die Mitte{ $until ->
        [taken] , bis dir jemand zuvorkam.
        [ended] , bis die Runde endete.
       *[other] .
    }
review-column-up =
    { CAPITAL(FORM($card, "nom")) } in Spalte { $column } passte { $seconds } Sekunden lang in die Mitte{ $until ->
        [taken] , bis dir jemand zuvorkam.
        [ended] , bis die Runde endete.
       *[other] .
    }
review-waste-up =
    { CAPITAL(FORM($card, "nom")) } in der Ablage passte { $seconds } Sekunden lang in die Mitte{ $until ->
        [taken] , bis dir jemand zuvorkam.
        [ended] , bis die Runde endete.
       *[other] .
    }
review-reserve-down =
    { CAPITAL(FORM($card, "nom")) } auf deiner Reserve passte { $seconds } Sekunden lang auf Spalte { $column }{ $until ->
        [ended] , bis die Runde endete.
       *[other] .
    }
review-gap =
    Du hast Spalte { $column } { $until ->
        [ended] bis zum Rundenende { $seconds } Sekunden lang
       *[other] für { $seconds } Sekunden
    } leer gelassen, während { FORM($card, "nom") } auf deiner Reserve wartete.
review-merge =
    { $until ->
        [ended] In den letzten { $seconds } Sekunden der Runde
       *[other] { $seconds } Sekunden lang
    } hättest du { FORM($card, "acc") } auf Spalte { $column } legen und so eine Lücke für deine Reserve schaffen können.
review-beaten =
    { $margin ->
        [0] { $rival } war um Haaresbreite schneller am Stapel als du mit { FORM($card, "dat") }.
       *[other] { $rival } war { $margin } ms schneller am Stapel als du mit { FORM($card, "dat") }.
    }
review-turned-past = Du hast { FORM($card, "acc") } überblättert, dabei passte die Karte in die Mitte.
review-losing-call = Dein Stopp-Ruf hat die Partie beendet, als du zurücklagst. Du hättest weiterspielen können.
review-early-call =
    Du hast Stopp gerufen, obwohl { $cards } noch in die Mitte { $count ->
        [one] passte
       *[other] passten
    }.
review-listed-card = { FORM($card, "nom") }
review-late-call =
    Du hättest { $seconds } Sekunden früher Stopp rufen können. In dieser Zeit hat dein bester Gegner { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } auf dich gutgemacht.
review-advice-reserve-up = Merk dir, welche Karte deine Reserve braucht, und halte in der Mitte danach Ausschau.
review-advice-reserve-down = Wenn sich deine Reserve oder eine Spalte ändert, prüfe die Reservekarte an jeder Spalte.
review-advice-gap = Fülle eine Lücke sofort aus der Reserve, bevor du wieder aufdeckst.
review-advice-merge = Such eine Spalte, die auf eine andere passt, denn jede Lücke nimmt eine Reservekarte auf.
review-advice-card-up = Wenn eine Karte in der Mitte landet, wirf einen Blick auf die Enden deiner Spalten.
review-advice-turned-past = Vergleiche jede aufgedeckte Karte mit der Mitte, bevor du wieder aufdeckst.
review-advice-beaten = Wenn einem Stapel nur noch eine Karte bis zu deiner fehlt, halte den Finger schon bereit.
review-advice-late-call = Ruf Stopp, sobald deine Reserve leer ist und du nichts mehr ausspielen kannst.
review-advice-early-call = Bevor du Stopp rufst, spiel aus, was geht, und schau auf den Gesamtstand.
review-advice-away = Du warst den größten Teil dieser Runde abwesend, da gibt es wenig zu beurteilen.
review-advice-no-cards = Du hast keine Karte in die Mitte gespielt, da gibt es wenig zu beurteilen.
review-advice-hesitant = Du übersiehst wenig. Vertrau also dem ersten Blick und deck zügig weiter auf.
review-advice-none = Du übersiehst wenig und zögerst selten. Versuch es mit schnelleren Gegnern.

## rules

rules-waste-top = die oberste Karte der Ablage
rules-moves-single = Nur die Endkarte einer Spalte darf auf eine andere Spalte umgelegt werden.
rules-moves-whole = Nur eine ganze Spalte darf auf eine andere Spalte umgelegt werden.
rules-moves-column = Die Endkarte einer Spalte oder die ganze Spalte darf auf eine andere Spalte umgelegt werden.
rules-moves-runs = Jede Karte einer Spalte darf samt allen Karten darauf auf eine andere Spalte umgelegt werden.
rules-moves-none = Karten wechseln nicht die Spalte.
rules-heading-sets = Quartette
rules-heading-foundations = Zielstapel
rules-heading-aim = Das Ziel
rules-heading-deal = Das Geben
rules-heading-columns = Spalten
rules-heading-gaps = Lücken
rules-heading-stock = Der Talon
rules-heading-contests = Zwei Karten für einen Stapel
rules-heading-round-end = Das Ende einer Runde
rules-heading-stuck = Wenn niemand ziehen kann
rules-heading-scoring = Punkte
rules-heading-match = Die Partie
rules-at-once = Alle spielen gleichzeitig, nicht reihum.
rules-race-aim = Leere deine Reserve vor den anderen und bring so viele Karten wie möglich auf die Zielstapel.
rules-sets-aim = Räume den Tisch ab, indem du jeden Wert zu einem Quartett sammelst.
rules-solo-aim = Bring alle { $count } Karten auf die Zielstapel.
rules-packs =
    { $count ->
        [1] Gespielt wird mit einem Kartensatz.
       *[other] Gespielt wird mit zwei zusammengemischten Kartensätzen.
    }
rules-own-pack =
    { $pack ->
        [40] Alle haben einen eigenen Satz mit 40 Karten: 1 bis 10 in vier Farben.
       *[52] Alle haben einen eigenen Satz mit 52 Karten.
    }
rules-placed =
    Die { $base ->
        [twos] Zweien
       *[aces] Asse
    } werden herausgesucht und eröffnen die Zielstapel.
rules-base-dealt = Eine Karte wird auf einen Zielstapel gegeben, und ihr Wert ist der Grundwert.
rules-columns-dealt =
    { $count ->
        [1] Die einzige Spalte beginnt mit einer Karte.
       *[other] Jede der { $count } Spalten beginnt mit einer Karte.
    }
rules-extra-columns =
    { $players ->
        [2] Zu zweit
       *[3] Zu dritt
    } spielt man mit je { $count } Spalten.
rules-stock-dealt = Die übrigen Karten bilden den Talon.
rules-no-reserve = Es gibt keine Reserve.
rules-fans =
    Die Reserve besteht aus { $fans } Fächern mit je { $size ->
        [one] einer Karte
       *[other] { $size } Karten
    }, { $face ->
        [top] die oberste liegt offen
        [up] alle offen
       *[down] alle verdeckt
    }.
rules-reserve-of-one = Die Reserve besteht aus einer offenen Karte.
rules-reserve =
    { $face ->
        [top] Die Reserve besteht aus { $count } Karten, die oberste liegt offen.
        [up] Die Reserve besteht aus { $count } offenen Karten.
       *[down] Die Reserve besteht aus { $count } verdeckten Karten.
    }
rules-no-foundations = Es gibt keine Zielstapel.
rules-set-leaves = Liegen alle vier Karten eines Werts in einer Spalte, werden sie sofort abgeräumt.
rules-base-from-fan = Im ersten Zug legst du die oberste Karte eines Fächers auf einen Zielstapel, und ihr Wert ist der Grundwert.
rules-base-from-column = Im ersten Zug legst du die Karte einer beliebigen Spalte auf einen Zielstapel, und ihr Wert ist der Grundwert.
rules-columns-close-up = Diese Spalte fällt weg, und die anderen rücken auf.
rules-shared-foundations = Die Zielstapel liegen in der Mitte, und alle dürfen auf jeden davon legen.
rules-race-foundation =
    { $pack ->
        [40] Jede 1 eröffnet einen, und er wird in derselben Farbe bis zur 10 aufgebaut.
       *[52] Jedes Ass eröffnet einen, und er wird in derselben Farbe bis zum König aufgebaut.
    }
rules-foundations-start =
    Jeder der { $count } Zielstapel beginnt mit { $base ->
        [aces] einem Ass
        [twos] einer Zwei
       *[other] einer Karte des Grundwerts
    }.
rules-solo-foundation =
    { $base ->
        [aces] Er wird in derselben Farbe aufsteigend aufgebaut, bis er 13 Karten hat.
       *[other] Er wird in derselben Farbe aufsteigend aufgebaut, bis er 13 Karten hat. Auf den König folgt das Ass.
    }
rules-founded-stays = Was auf einem Zielstapel liegt, bleibt dort.
rules-column-end = die Endkarte einer Spalte
rules-playable = Du darfst { LIST($cards, type: "or") } spielen, musst es aber nie.
rules-hidden-reserve = Die Reserve füllt nur Lücken, aber ihre letzte Karte wird aufgedeckt und darf auch gespielt werden.
rules-column-limit = Eine Spalte fasst höchstens { $count } Karten.
rules-slide = Solange du eine Lücke hast, darfst du eine Karte unter eine Spalte schieben, deren erste Karte auf sie passt.
rules-fan-top = die oberste Karte eines Fächers
rules-reserve-top = die oberste Karte der Reserve
rules-no-building = An Spalten wird nicht angelegt.
rules-build-rank = Eine Karte darf auf einer anderen mit demselben Wert liegen.
rules-build-suits =
    An Spalten wird absteigend angelegt, { $build ->
        [alternate] Rot und Schwarz im Wechsel
        [suit] in derselben Farbe
       *[any] in beliebiger Farbe
    }.
rules-build-colours =
    An Spalten wird absteigend angelegt, { $build ->
        [alternate] warm (Rot oder Gelb) und kalt (Blau oder Grün) im Wechsel
        [suit] in derselben Farbe
       *[any] in beliebiger Farbe
    }.
rules-nothing-on-ace =
    { $pack ->
        [40] Auf eine 1 passt nichts.
       *[52] Auf ein Ass passt nichts.
    }
rules-nothing-on-base = Auf eine Karte des Grundwerts passt nichts. Ansonsten passt ein König auf ein Ass.
rules-king-on-ace = Ein König passt auf ein Ass.
rules-any-run = eine Karte oder Folge aus einer Spalte
rules-any-end = die Endkarte einer Spalte
rules-gap-takes = In eine Lücke darfst du { LIST($cards, type: "or") } legen.
rules-gap-at-once = Eine Lücke wird sofort aus der Reserve gefüllt.
rules-gap-by-hand = Solange die Reserve reicht, darf nur { $card } in eine Lücke. Wann, bestimmst du.
rules-gap-takes-later = Ist die Reserve aufgebraucht, darfst du { LIST($cards, type: "or") } in eine Lücke legen.
rules-draw =
    { $count ->
        [1] Decke die Karten einzeln auf und leg sie auf die Ablage.
       *[other] Decke immer { $count } Karten auf, oder so viele, wie noch da sind, und leg sie auf die Ablage.
    }
rules-one-pass = Du hast nur einen Durchgang durch den Talon.
rules-another-pass = Ist der Talon leer, drehst du die Ablage für einen neuen Durchgang um, ohne zu mischen.
rules-unlimited-passes = Die Zahl der Durchgänge ist unbegrenzt.
rules-passes = Du hast insgesamt { $count } Durchgänge.
rules-quicker-stays = Die schnellere Karte bleibt liegen.
rules-slower-returns = Die andere kommt auf einen zweiten passenden Zielstapel oder sonst zurück an ihren Platz.
rules-credit = Bis zu { $ms } ms Verzögerung durch eine langsame Verbindung werden dir nicht angerechnet.
rules-no-credit = Als schneller gilt die Karte, die zuerst beim Server ankommt.
rules-call = Sobald deine Reserve leer ist, darfst du Stopp rufen. Das beendet die Runde für alle.
rules-after-call = Vorher darfst du noch weiter punkten, aber nach dem Ruf zählt kein Zug mehr.
rules-ends-when-empty = Die Runde endet für alle, sobald eine Reserve leer ist.
rules-after-empty = Danach zählt kein Zug mehr.
rules-progress = Ein Fortschritt ist eine Karte, die auf einen Zielstapel kommt oder von einer Reserve oder Ablage auf eine Spalte.
rules-shift-when = Die Talons werden verschoben, wenn kein Fortschritt möglich ist, wenn es { $seconds } Sekunden lang keinen gab oder wenn alle dafür stimmen.
rules-shift-how = Dabei kommt jede Ablage zurück auf ihren Talon, und dessen oberste Karte wandert nach unten.
rules-stuck-end = Wurde { $count }-mal in Folge ohne Fortschritt verschoben oder stimmen alle dafür, endet die Runde und wird abgerechnet, wie die Karten liegen.
rules-idle = Auf Mitspielende, die seit { $seconds } Sekunden abwesend oder inaktiv sind, wird nicht gewartet.
rules-card-scores = Jede deiner Karten auf einem Zielstapel bringt 1 Punkt.
rules-penalty =
    Jede Karte, die in deiner Reserve bleibt, kostet { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }.
rules-call-bonus =
    Wer zuerst Stopp ruft, bekommt { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } extra.
rules-empty-bonus =
    Wer die eigene Reserve zuerst leert, bekommt { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } extra.
rules-king-bonus =
    Jeder deiner Könige auf einem Zielstapel bringt { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } extra.
rules-ten-bonus =
    Jede deiner Zehnen auf einem Zielstapel bringt { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } extra.
rules-set-rounds =
    Die Partie geht über { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }.
rules-target =
    Die Partie endet nach der Runde, in der jemand insgesamt { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } erreicht.
rules-large-table =
    Ab { $players } Personen geht sie stattdessen über { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }.
rules-winner = Die höchste Summe gewinnt. Bei Gleichstand an der Spitze folgt eine weitere Runde.
rules-most-rounds = Keine Partie dauert länger als { $count } Runden.
rules-partners = Ein Zweierteam teilt sich Kartensatz, Auslage und Punkte, und beide dürfen gleichzeitig legen.
rules-form = Deine Form ist der Schnitt der besseren Hälfte deiner Runden. Par ist die beste Form am Tisch, mindestens aber { $points }.
rules-allowance = In jeder Runde bekommst du Punkte als Vorgabe: den Abstand deiner Form zu Par und zwei Drittel deines Rückstands auf die Spitze.
rules-no-marking = Karten, die auf einen Zielstapel passen, werden für niemanden markiert.
rules-pack-costs = Jeder Kartensatz kostet { $dollars } $.
rules-set-pays = Jede Karte in einem fertigen Quartett bringt { $dollars } $.
rules-foundation-pays = Jede Karte auf einem Zielstapel, auch die Grundkarte, bringt { $dollars } $.
rules-play-money = Es ist Spielgeld, und dein Kontostand wird von Spiel zu Spiel übernommen.

## saved-replay

saved-replay-title = Gespeicherte Runde ansehen
saved-replay-lead = Wähle eine Runde, die die Bot-Arena gespeichert hat. Die Datei bleibt auf diesem Gerät.
saved-replay-refused = Diese Datei ist kein gespeichertes Replay, oder sie ist beschädigt.
saved-replay-open = Replay öffnen
saved-replay-another = Anderes öffnen

## season

season-numbered = Saison { $number }
season-standings = Tabelle
season-standings-title = Tabelle der Saison
season-standings-of = Tabelle von { $season }
season-no-matches = Die Tabelle beginnt, sobald zwei Mitglieder eine Partie zu Ende spielen.
season-method =
    Eine Partie bringt von 100 Punkten für den ersten Platz bis 0 für den letzten. { $needed ->
        [1] Über den Rang entscheidet der Schnitt.
       *[other] Über den Rang entscheidet der Schnitt, sobald ein Mitglied { $needed } Partien gespielt hat.
    }
season-choose-member = Wähle ein Mitglied, um seine direkten Vergleiche zu sehen.
season-show-all = Alle { $count } zeigen
season-match-count =
    { $matches ->
        [one] { $matches } Partie
       *[other] { $matches } Partien
    }
season-evening-count =
    { $evenings ->
        [one] { $evenings } Abend
       *[other] { $evenings } Abende
    }
season-played = { season-match-count } · { $wins } gewonnen
season-too-few-played = { $matches } von { $needed } nötigen Partien
season-facts-open = Seit { $start } · { season-evening-count } · { season-match-count }
season-facts-closed = { $start } bis { $end } · { season-evening-count } · { season-match-count }
season-export =
    { $sheet ->
        [standings] Tabelle (CSV)
       *[matches] Partien (CSV)
    }
season-export-file =
    { $club } { $season } { $sheet ->
        [standings] Tabelle
       *[matches] Partien
    }
season-close = Saison abschließen
season-close-title = Saison abschließen?
season-name = Name der Saison
season-close-yes = Abschließen
season-close-text =
    { $count ->
        [one] { $names } holt den Titel.
       *[other] { $names } teilen sich den Titel.
    } Die Saison bleibt unter diesem Namen erhalten, und die nächste beginnt für alle bei null. Das lässt sich nicht rückgängig machen.
season-place = Platz
season-average = Schnitt
season-matches = Partien
season-won = Siege
season-head-to-head = Direkter Vergleich
season-ahead-behind = Vorn–hinten
season-against-spoken = { $ahead }-mal vorn, { $behind }-mal hinten, { $level }-mal gleichauf
season-form = Form
season-form-hint = Jeder Punkt ist der Schnitt der letzten { $evenings } Abende eines Mitglieds.
season-form-spoken = Form. { $lines }
season-evenings = Abende
season-earlier-evenings = Frühere Abende
season-evening-facts =
    { season-match-count } · { $players ->
        [one] { $players } Person
       *[other] { $players } Personen
    }
season-evening-best = An diesem Abend vorn:
season-match-facts =
    { $tournament ->
        [yes] { $game }-Turnier
       *[no] { $game }
    } · { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } · { $time }
season-place-and-player = Platz und Name
season-score = Stand
season-points = Punkte
season-champion = Champion
season-champion-of =
    { $count ->
        [one] Champion
       *[other] Champions
    } von <bdi>{ $season }</bdi>
season-champion-spoken =
    { $count ->
        [one] Champion:
       *[other] Champions:
    }
season-bests = Rekorde
season-best =
    { $kind ->
        [round] Beste Runde
        [out] Am schnellsten fertig
        [margin] Höchster Sieg
       *[streak] Siege in Folge
    }
season-all = Alle Saisons
season-listed-open = { season-match-count } · läuft
season-listed-closed = { season-match-count } · { $end }
season-unknown = Diese Saison gibt es im Club nicht.
season-unknown-evening = Diesen Abend gibt es in der Saison nicht.
season-unplayed = In dieser Saison gab es noch keine Partie.
season-too-many = Ein Club kann { $most } Saisons abschließen, und so viele sind es schon.
season-asked-too-often = Von deiner Adresse wurden zu viele Ergebnisse abgerufen. Warte ein wenig.

## session

session-banned = Der Betreiber dieses Servers hat dich gesperrt.
session-erased = Dieses Profil wurde gelöscht. Verbinde dich neu.
session-not-local = Das kann nur, wer an dem Rechner sitzt, auf dem das Spiel läuft.
session-no-table = Du bist an keinem Tisch. Eröffne zuerst einen oder tritt einem bei.
session-departing = Du wirst gerade von diesem Tisch genommen.
session-watching = Du schaust zu und hast an diesem Tisch keinen Platz.
session-switched-off =
    Der Betreiber dieses Servers hat { $switch ->
        [chat] den Chat
       *[public-tables] öffentliche Tische
    } abgeschaltet.
session-too-fast = Langsam: Das ist zu viel auf einmal.
session-too-many-tables = Von deiner Adresse wurden zu viele Tische eröffnet. Versuch es später noch einmal.
session-too-many-matches = Von deiner Adresse wurden zu viele Partien begonnen. Versuch es später noch einmal.
session-too-many-players = Von deiner Adresse wurden zu viele neue Profile und Spiele angelegt. Versuch es später noch einmal.
session-too-many-imports = Von deiner Adresse wurden zu viele Züge importiert. Versuch es später noch einmal.
session-too-many-moves = Von deiner Adresse wurden zu viele sehr lange Spiele gespielt. Versuch es später noch einmal.
session-too-many-codes = Von deiner Adresse kamen zu viele falsche Codes. Warte ein wenig.
session-too-many-replays = Das sind zu viele Replays auf einmal. Warte ein wenig.
session-newer-format = Das wurde von einer neueren Version des Servers gespeichert.
session-no-storage = Der Server erreicht gerade seinen Speicher nicht.
session-no-storage-try-again = { session-no-storage } Versuch es gleich noch einmal.
session-storage-full = Der Speicher des Servers ist voll, deshalb konnte er das nicht abschließen. Versuch es später noch einmal.
session-storage-silent = Der Speicher des Servers antwortet nicht mehr. Ob das geklappt hat, ist also unklar. Sieh gleich noch einmal nach.
session-failed = Das ist dem Server nicht gelungen. Versuch es noch einmal.

## settings

settings-save-name = Namen speichern
settings-name-saved = Dein Name ist gespeichert.
settings-language = Sprache
settings-as-device = Wie das Gerät
settings-theme = Design
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-large-print = Karten mit großer Schrift
settings-left-handed = Auslage für die linke Hand
settings-mark-playable = Spielbare Karten markieren
settings-mark-playable-hint = Umrandet deine Karten, die auf einen Zielstapel passen, außer die Partie ist gewertet oder die Spielleitung verbietet es.
settings-group-suits = Zielstapel nach Farben ordnen
settings-group-suits-hint = Jede Farbe hat eigene Plätze.
settings-sound = Ton
settings-vibration = Vibration
settings-auto-call = Für mich Stopp rufen
settings-auto-call-hint = Beendet im Rennen die Runde, sobald deine Reserve leer ist.
settings-auto-found = Sichere Karten ausspielen
settings-auto-found-hint = Legt im Solospiel Karten, die du nicht mehr brauchst, auf die Zielstapel.
settings-winnable = Nur lösbare Verteilungen
settings-winnable-off = Aus
settings-winnable-easy = Leicht
settings-winnable-medium = Mittel
settings-winnable-hard = Schwer
settings-winnable-any = Gemischt
settings-ignored = Stummgeschaltet und blockiert

## setup

setup-match = Die Partie
setup-house-rules = Hausregeln
setup-game = Spiel
setup-standard = Standardregeln
setup-which-game = Welches Spiel?
setup-gentlest = am leichtesten
setup-fair = ein fairer Gegner
setup-best = am stärksten
setup-which-level = Wie stark soll der Bot sein?
setup-which-style = Welcher Stil?
setup-range = Eine Zahl von { $low } bis { $high }.
setup-bad-number = { $typed } geht nicht.
setup-use = Regeln übernehmen
setup-back-to-standard = Zurück zu den Standardregeln
setup-house-rules-for = Hausregeln für { $title }
setup-a-number = eine Zahl

## sheet

sheet-adjourned = Die Partie ist vertagt
sheet-after-rounds =
    Nach { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }.
sheet-come-back =
    { $kept ->
        [yes] Komm wieder
       *[no] Komm innerhalb von 30 Tagen wieder
    } und spiel mit allen weiter, die dann da sind.
sheet-voided = Runde { $round } wurde annulliert
sheet-stands =
    Die Partie steht wie nach { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }.
sheet-round-took = Runde { $round } dauerte { $time }.
sheet-you-sat-out = Du hast ausgesetzt und keine Punkte verloren.
sheet-bot-out = Ein Bot war zuerst fertig
sheet-nobody-out = Niemand wurde fertig
sheet-you-out = Du warst zuerst fertig
sheet-out =
    <name>{ $team }</name> { $count ->
        [one] war
       *[other] waren
    } zuerst fertig
sheet-you-won = Du gewinnst die Partie
sheet-won =
    <name>{ $team }</name> { $count ->
        [one] gewinnt
       *[other] gewinnen
    } die Partie
sheet-share = { $names } teilen sich Platz 1
sheet-you-share = { $names } teilt euch Platz 1
sheet-you = Du
sheet-no-result = Kein Ergebnis
sheet-everyone-left = Alle sind gegangen.
sheet-won-with =
    Mit { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkten
    } nach { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }.
sheet-ended-by-host = Die Spielleitung hat sie dort beendet.
sheet-walkover = Alle anderen sind gegangen oder haben aufgehört zu spielen.
sheet-cards-played = { $count } gespielt
sheet-cards-left = { $count } übrig
sheet-bonus = { $points } Bonus
sheet-sat-out = Runde { $round } ausgesetzt
sheet-undealt = Noch ohne Karten: { $names }.
sheet-scoring = Eine in die Mitte gespielte Karte bringt 1 Punkt.
sheet-penalty =
    Eine Karte, die in der Reserve bleibt, kostet { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }.
sheet-extra-note = „Extra“ ist die Vorgabe aus dem Handicap. Sie zählt zur Summe. Wer keine Karte anrührt, bekommt keine.
sheet-margin = { $ms } ms
sheet-replay = Replay von Runde { $round }
sheet-cards-of = Die Karten von Runde { $round }
sheet-learn-from = Aus Runde { $round } lernen
sheet-left-match = Hat die Partie verlassen
sheet-this-round = Diese Runde
sheet-allowance = Vorgabe
sheet-round = Runde
sheet-extra = Extra
sheet-total = Summe
sheet-figures = Flinke Hände
sheet-figures-spoken = Die Zahlen aller Mitspielenden
sheet-player = Name
sheet-pace = Karten pro Minute
sheet-contests = Zweikämpfe +/−
sheet-closest = Knappster Abstand
sheet-match = Die Partie
sheet-export-csv = Export als CSV
sheet-export-json = Export als JSON
sheet-race-again = Diese Karten noch mal
sheet-challenge = Zum Duell fordern
sheet-review-hint = Sieh dir die Momente an, die dich am meisten gekostet haben.
sheet-review = Analyse
sheet-for-host = Für die Spielleitung
sheet-rematch = Revanche
sheet-next-round = Nächste Runde
sheet-chart = Summen nach jeder Runde. { $lines }
sheet-rivals-found = Gegner gefunden
sheet-rivals-found-lead = Gegeben wird, sobald alle Platz genommen haben.
sheet-no-rival = Niemand sonst hat Platz genommen, deshalb wurde die Partie abgebrochen. Sie zählt nicht.
sheet-unrated-rematch = Revanche ohne Wertung
sheet-rating = Wertung <b>{ $rating }</b> <change/>
sheet-scripted = <name>{ $player }</name> hat schneller gespielt, als Hände es können, gewinnt deshalb in dieser Partie nichts und kostet die anderen nichts.
sheet-rulings = Was die Spielleitung entschieden hat
sheet-handicap = Automatisches Handicap
sheet-handicap-hint = Wer langsamer ist, bekommt jede Runde Extrapunkte, damit alle gewinnen können.
sheet-marking = Markieren erlauben
sheet-marking-hint = Alle dürfen sich Karten markieren lassen, die in die Mitte passen.
sheet-adjourn = Partie vertagen
sheet-end = Partie beenden
sheet-void-text = Ihre Punkte zählen dann für niemanden. Das lässt sich nicht rückgängig machen.
sheet-void = Runde { $round } annullieren
sheet-void-question = Runde { $round } annullieren?
sheet-adjourn-question = Partie vertagen?
sheet-adjourn-text = Alle behalten Platz und Punkte, und es geht mit denen weiter, die zurückkommen.
sheet-end-question = Partie beenden?
sheet-end-text = Wer nach Runde { $round } führt, gewinnt. Das lässt sich nicht rückgängig machen.
sheet-round-lost = Die laufende Runde wird annulliert.

## site

site-uninvited = { $server } steht nur Personen mit einem Einladungslink offen.
site-uninvited-wrong-link = { site-uninvited } Deiner ist unvollständig oder wurde ersetzt.
site-uninvited-contact = { $why } Hier kannst du um einen bitten: { $contact }
site-this-server = Dieser Server
site-invitations-reset = Die Einladungen wurden gerade zurückgesetzt. Verbinde dich neu.
site-you = Wer du bist
site-you-no-accounts = Es gibt keine Konten, Passwörter, Werbung oder Tracker.
site-you-device = Dein Gerät speichert einen zufälligen geheimen Schlüssel und deine Einstellungen. Ein Browser kann den Schlüssel auch in einem Cookie ablegen.
site-you-fingerprint = Der Server erkennt dich an einem Fingerabdruck dieses Schlüssels.
site-you-profile = Er speichert deinen Namen und deine letzten Namen, wen du stummgeschaltet oder blockiert hast, ob du per Einladung gekommen bist und ob der Betreiber dich stummgeschaltet oder gesperrt hat.
site-games = Deine Spiele
site-games-results = Wertung, Ergebnisse, Statistik und Solospiele bleiben gespeichert, bis du sie löschst.
site-games-clubs = Ein Club speichert Namen und Ergebnisse seiner Mitglieder und den Tag ihres letzten Besuchs.
site-games-replays =
    Jeder Zug eines Rennens wird für das Replay gespeichert, höchstens { $days ->
        [one] einen Tag
       *[other] { $days } Tage
    } lang. Eine offene Partie kann länger gespeichert bleiben.
site-games-challenges = Ein Ergebnis in einem Duell bleibt bis zu 30 Tage gespeichert, in einem Tagesrennen 8.
site-games-last-race =
    Wann und wo du zuletzt ein Rennen gespielt hast, bleibt { $days ->
        [one] einen Tag
       *[other] { $days } Tage
    } gespeichert.
site-chat = Chat
site-chat-recent = Der Chat wird nicht gespeichert. Ein Tisch merkt ihn sich { $minutes } Minuten lang, für alle, die sich neu verbinden.
site-chat-reports =
    Die Ausnahme ist eine Meldung über eine Person: Sie bewahrt den jüngsten Chat dieses Tisches { $days ->
        [one] einen Tag
       *[other] { $days } Tage
    } lang für den Betreiber auf.
site-address = Deine Netzwerkadresse
site-address-not-stored = Sie wird nicht mit deinem Profil gespeichert.
site-address-daily-race = Ein Tagesrennen speichert 8 Tage lang einen Fingerabdruck davon, um in seiner Bestenliste zu markieren, wer die Karten dort nicht zuerst gesehen hat.
site-address-limits = Der Server zählt, was jede Adresse nutzt, und vermerkt im Log, wenn eine an eine Grenze stößt.
site-address-logs = Der Webserver oder der Hoster des Betreibers führt vielleicht eigene Logs.
site-seen = Wer das sehen kann
site-seen-name = Andere sehen deinen Namen an Tischen, in Replays, in deinen Clubs, in der Liste öffentlicher Tische und in Ranglisten.
site-seen-figures = Über die Rangliste können alle deine Wertung und deine Rennzahlen ansehen, Tag für Tag. Tische, Clubs oder Gegner werden dort nicht genannt.
site-seen-feed = Dieser Server veröffentlicht Namen und Punkte außerdem in einem Feed für Anzeigetafeln.
site-seen-operator = Der Betreiber kann alles lesen, was gespeichert ist.
site-erasing = Alles löschen
site-erasing-how = Im Browser gibt es unter „Deine Partien“ einen Knopf, der dein Profil löscht.
site-erasing-name = In den Ergebnissen und Replays der anderen steht dann „{ $name }“ an deiner Stelle.
site-erasing-fingerprint = Nur der Fingerabdruck bleibt, samt einer etwaigen Sperre.
site-erasing-backups = Die Backups des Betreibers behalten ihre Kopie, bis sie gelöscht werden.

## solo

solo-hint = Tipp
solo-undo = Zurück
solo-redo = Vor
solo-new-deal = Neu geben
solo-pause-key = Pause (P)
solo-pause-at = <hidden>Pause bei</hidden><time/>
solo-resume-at = <hidden>Weiter bei</hidden><time/>
solo-balance = Konto { $amount }
solo-pass = Durchgang { $pass }/{ $passes }
solo-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
solo-winnable =
    { $difficulty ->
        [easy] Lösbar, leicht
        [medium] Lösbar, mittel
        [hard] Lösbar, schwer
       *[any] Lösbar
    }
solo-daily-deal = Tagespatience, { $day }
solo-numbered-deal = Nr. { $deal }
solo-assisted = Mit Hilfe
solo-uncounted = Zählt nicht
solo-house-rules =
    { $count ->
        [one] { $count } Hausregel
       *[other] { $count } Hausregeln
    }
solo-finish-game = Spiel zu Ende legen
solo-restart-deal = Von vorn beginnen
solo-options = Spiel und Optionen
solo-number-and-link = Nummer und Link
solo-daily-deals = Tagespatiencen
solo-export = Spiel exportieren
solo-import = Spiel importieren
solo-play-another = Anderes Spiel
solo-deal-number = Nummer der Verteilung
solo-deal = Geben
solo-next-number = Nächste Nummer
solo-todays-deal = { $game } des Tages
solo-no-number = Dieses Spiel stammt aus einem Protokoll und hat deshalb keine Nummer.
solo-this-deal = Das ist Verteilung { $deal }. Mit ihrem Link bekommen alle dieselben Karten.
solo-deal-link = Link zu dieser Verteilung
solo-pile-cards = Die Karten, von der ersten bis zur letzten
solo-pile-stuck = Keine dieser Karten lässt sich legen.
solo-pile-to-foundation = { CAPITAL($card) } auf einen Zielstapel
solo-pile-to-column = { CAPITAL($card) } auf Spalte { $column }
solo-changed = Das Spiel hat sich seit deiner Frage geändert. { $question }
solo-give-up-question = Das laufende Spiel aufgeben?
solo-give-up-yes = Aufgeben
solo-give-up-no = Weiterspielen
solo-give-up-go-back = Zurück zu dem Spiel
solo-ending-uncounted = Neu zu geben würde dein Spiel { $game } beenden, das nicht für deine Statistik zählt.
solo-ending-lost =
    Neu zu geben würde dein Spiel { $game } beenden. { $money ->
        [pays] Es würde als verloren zählen und dir { $amount } $ einbringen.
        [costs] Es würde als verloren zählen und dich { $amount } $ kosten.
       *[none] Es würde als verloren zählen.
    }
solo-ending-moves = Dieses Protokoll würde die Züge seit seinem Export zurücknehmen.
solo-at-stake-deal =
    { $warning } Es geht um Verteilung { $deal }, mit bisher { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }.
solo-at-stake-record =
    { $warning } Es geht um ein Spiel aus einem Protokoll, mit bisher { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }.
solo-import-question = Dieses Protokoll importieren?
solo-import-yes = Importieren
solo-export-question = Vor dem Spielende exportieren?
solo-export-warning = Ein Protokoll zeigt die verdeckten Karten. Ein Sieg gilt dann als „mit Hilfe“ und bringt keine Bestzeit.
solo-export-yes = Exportieren
solo-restart-question = Von vorn beginnen?
solo-restart-warning = Deine Züge werden zurückgenommen, und die Uhr startet neu. Einmal „{ solo-redo }“ holt beides zurück.
solo-restart-unaided-warning = { solo-restart-warning } Ein Sieg gilt dann als „mit Hilfe“.
solo-restart = Von vorn
solo-restart-no = Weiterspielen
solo-as-good-as-won = Dieses Spiel ist so gut wie gewonnen.
solo-finish = Zu Ende legen
solo-stuck = Es gibt keinen sinnvollen Zug mehr.
solo-deal-again = Neu geben
solo-played-out = Zu Ende gespielt
solo-tally-time = Zeit
solo-tally-moves = Züge
solo-tally-streak = Serie
solo-tally-winnings = Gewinn
solo-tally-balance = Konto
solo-uncounted-seen = Dieses Spiel zählt nicht, weil du seine Karten oder die Lösung schon gesehen hattest. Statistik und Konto bleiben unverändert.
solo-uncounted-record = Dieses Spiel zählt nicht, weil es aus einem Protokoll stammt. Statistik und Konto bleiben unverändert.
solo-won-assisted = Dieser Sieg gilt als „mit Hilfe“, weil du Züge zurückgenommen, den Coach gefragt oder exportiert hast.
solo-wins =
    Du hast bei { $game } { $won } von { $played ->
        [one] { $played } Spiel
       *[other] { $played } Spielen
    } gewonnen.
solo-house-wins =
    Du hast bei { $game } mit Hausregeln { $won } von { $played ->
        [one] { $played } Spiel
       *[other] { $played } Spielen
    } gewonnen.
solo-best-time = Das ist deine Bestzeit.
solo-house-best-time = Das ist deine Bestzeit mit Hausregeln.
solo-play-again = Noch einmal
solo-file-unreadable = { $file } konnte nicht gelesen werden.
solo-file-too-large = { $file } ist zu groß für das Protokoll eines Spiels.
solo-not-won-yet = Dieses Spiel ist noch nicht sicher gewonnen.
solo-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
solo-nothing-after = Nach Zug { $move } gibt es keinen Zug zum Zurücknehmen.
solo-nothing-to-redo = Es gibt keinen Zug zum Wiederholen.
solo-too-many-moves = Ein Spiel darf { $most } Züge haben. Nimm einige zurück oder gib neu.
solo-too-many-records = Das sind zu viele lange Protokolle auf einmal. Warte ein wenig.
solo-cannot-export = Nur ein Solospiel lässt sich als Protokoll exportieren.
solo-none-winnable = Mit diesen Regeln fand sich keine lösbare Verteilung. Ändere sie oder schalte „{ settings-winnable }“ aus.
solo-standard-rules-only = Ob eine Verteilung lösbar ist, ist nur für die Standardregeln eines Solospiels bekannt.

## statistics

statistics-lead = Ein Solospiel zählt, sobald du es gewinnst oder nach einem Zug aufgibst. Spiele aus einem Protokoll oder mit Karten, die du schon gespielt hast, zählen nicht.
statistics-progress = Dein Fortschritt im Rennen
statistics-by-game = Nach Spiel
statistics-table = Statistik nach Spiel
statistics-none = Noch nichts. <a>Spiel doch einmal Canfield.</a>
statistics-house-game = { $game }, Hausregeln
statistics-game = Spiel
statistics-played = Gespielt
statistics-won = Siege
statistics-assisted = Mit Hilfe
statistics-streak = Serie
statistics-best-streak = Beste Serie
statistics-best-time = Bestzeit
statistics-founded = Karten im Ziel
statistics-balance = Casino-Konto
statistics-reset = Solostatistik zurücksetzen
statistics-reset-question = Solostatistik zurücksetzen?
statistics-reset-warning = Das löscht deine Solozahlen, dein Casino-Konto und frühere Spiele endgültig. Tagespatiencen, Rennen und laufende Spiele bleiben.
statistics-reset-yes = Zurücksetzen
statistics-reset-no = Behalten
statistics-past-games = Frühere Spiele
statistics-dailies = Tagespatiencen zählen in <a>ihrem Kalender</a>, nicht in den Zahlen oben.
statistics-past-won = { $game }: gewonnen
statistics-past-lost =
    { $game }: verloren, { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    } im Ziel
statistics-past-assisted = mit Hilfe
statistics-past-house-rules = Hausregeln
statistics-show-last = Die letzten { $count } zeigen

## table

table-not-dealt = Es ist noch nicht gegeben.
table-counting-down = Warte den Countdown ab.
table-paused = Das Spiel ist pausiert.
table-round-over = Die Runde ist vorbei.
table-game-over = Das Spiel ist vorbei.
table-beaten =
    { $margin ->
        [0] Jemand war mit { FORM($card, "dat") } schneller.
       *[other] Jemand war mit { FORM($card, "dat") } um { $margin } ms schneller.
    }
table-closed = Dieser Tisch wurde geschlossen.
table-removed = Die Spielleitung hat dich von diesem Tisch entfernt.
table-left = Du hast diesen Tisch verlassen.
table-no-programs = Gewertete Partien sind für Menschen. An jedem anderen Tisch ist ein Programm willkommen.
table-forfeited = Du hast diese gewertete Partie verlassen oder nicht weitergespielt, also gilt sie als verloren.
table-called-off = Diese gewertete Partie wurde abgebrochen, weil niemand gespielt hat. Sie zählt nicht.
table-log-full = Das Log dieses Tisches ist voll. Eröffne einen neuen Tisch.
table-unknown = Zu diesem Code gibt es keinen Tisch. Vielleicht wurde er geschlossen.
table-unknown-race = Zu diesem Code gibt es keinen Tisch für Rennen.
table-set-cards = Dieses Rennen hat feste Karten, also darf niemand sonst zuschauen oder mitspielen.
table-locked = Die Spielleitung hat diesen Tisch gesperrt.
table-code-length = Ein Tischcode hat { $length } Buchstaben und Ziffern.
table-too-many-tables = Du spielst schon an { $tables } Tischen. Verlasse zuerst einen.
table-spectators-full = An diesem Tisch schauen schon { $spectators } Personen zu, mehr geht nicht.
table-code-in-use = Dieser Code ist schon vergeben.
table-server-restarting = Der Server startet neu.
table-server-fault = Das ist dem Server nicht gelungen. Der Fehler liegt bei uns, nicht bei dir.
table-newer-server = Dieser Tisch gehört zu einer neueren Version des Servers.
table-no-seat = Du hast an diesem Tisch keinen Platz.
table-next-round = Du bekommst in der nächsten Runde Karten.
table-solo-only = Das gibt es nur im Solospiel: Im Rennen wird nichts zurückgenommen.
table-race-only = Das gibt es nur im Rennen, und dies ist ein Solospiel.
table-one-round = Dieser Tisch ist für eine Runde mit festen Karten und Bots.
table-attempt-unpausable = Ein Versuch, der zählt, lässt sich nicht pausieren.
table-dealt-for-you = An diesem Tisch wird die nächste Runde von selbst gegeben.
table-already-dealt = Die Runde ist schon gegeben.
table-no-host = Eine gewertete Partie hat keine Spielleitung, also kann das niemand.
table-host-only = Das kann nur die Spielleitung.
table-other-round = Das galt für Runde { $meant }, nicht für Runde { $current }.
table-someone-out = Zu spät: Jemand ist schon fertig.
table-early-call =
    Stopp rufen kannst du erst mit leerer Reserve. Sie hat noch { $left ->
        [one] { $left } Karte
       *[other] { $left } Karten
    }.
table-too-fast = Langsam: Dieser Tisch erlaubt im Schnitt { $plays } Züge pro Sekunde.
table-nobody-to-deal-to = Es ist niemand da, der Karten bekommen könnte.
table-public-unpausable = Nur ein privates Spiel lässt sich pausieren.
table-nothing-to-pause = Es läuft keine Runde, die sich pausieren ließe.
table-no-style = Nur Bots der Stufen 1 bis { $level } haben einen Stil.
table-rules-fixed = Die Regeln lassen sich nur zwischen zwei Partien ändern.
table-teams-fixed = Die Teams lassen sich nur zwischen zwei Partien ändern.
table-club-access = Die Tische eines Clubs stehen all seinen Mitgliedern offen, und nur ihnen.
table-between-rounds-only = Das lässt sich nur zwischen zwei Runden ändern.
table-stand-in-only-away = Ein Bot springt nur für Abwesende ein.
table-no-level = Nur ein Bot hat eine Stufe.
table-remove-self = Du kannst dich nicht selbst entfernen. Verlasse stattdessen den Tisch.
table-remove-organiser-only = Nur die Leitung des Clubs oder der Party kann jemanden entfernen.
table-remove-owner = Dieser Person gehört der Tisch, also kann ihre Vertretung sie nicht entfernen.
table-seat-empty = Auf diesem Platz sitzt niemand.
table-solo-game = { $game } ist ein Solospiel, und dies ist ein Tisch für Rennen.
table-seats-taken = Alle { $seats } Plätze sind besetzt.
table-team-full = Team { $team } hat schon { $partners } Mitglieder.
table-void-last-only = Nur die letzte Runde lässt sich annullieren, und das ist inzwischen eine andere.
table-dealt-meanwhile = Inzwischen wurde eine neue Runde gegeben.
table-nothing-scored = Noch ist keine Runde abgerechnet. Annulliere stattdessen diese.
table-match-recorded = Die Partie ist vorbei, und ihr Ergebnis ist eingetragen.
table-no-match = Es läuft keine Partie.
table-the-host = Die Spielleitung
table-ruled-voided = { $host } hat Runde { $round } annulliert.
table-ruled-adjourned = { $host } hat die Partie nach Runde { $round } vertagt.
table-ruled-ended = { $host } hat die Partie nach Runde { $round } beendet.
table-ruled-handicap =
    { $host } hat das automatische Handicap nach Runde { $round } { $on ->
        [yes] eingeschaltet
       *[no] ausgeschaltet
    }.
table-ruled-marking =
    { $host } hat das Markieren spielbarer Karten nach Runde { $round } { $on ->
        [yes] erlaubt
       *[no] verboten
    }.
table-someone-gone = einer inzwischen gegangenen Person
table-ruled-reserve = { $host } hat die Reserve von { $name } auf { $count } gesetzt.
table-person-unknown = Diese Person ist nicht an diesem Tisch und war auch zuletzt nicht hier.
table-not-yourself = Bei dir selbst geht das nicht.
table-organiser-decides = Nur die Leitung des Clubs oder der Party entscheidet, wer bleiben darf.
table-owner-protected = Dieser Person gehört der Tisch, also kann ihre Vertretung das nicht tun.
table-reports-too-fast = Von deiner Adresse kamen zu viele Meldungen. Warte ein paar Minuten.
table-ignoring-too-many = Du kannst { $limit } Personen stummschalten oder blockieren. Gib zuerst eine wieder frei.
table-player-erased = Dieses Profil wurde gelöscht.
table-reports-full = Dieser Server nimmt erst wieder Meldungen an, wenn einige erledigt sind.
table-reports-waiting = Der Betreiber hat deine letzten { $count } Meldungen noch nicht bearbeitet.
table-chat-too-fast = Lass den anderen einen Moment zum Lesen.
table-silenced =
    { $at ->
        [club] Die Clubleitung hat dir an den Tischen dieses Clubs
        [party] Die Spielleitung hat dir auf dieser Party
       *[table] Die Spielleitung hat dir an diesem Tisch
    } den Chat gesperrt.
table-muted-minutes =
    Der Betreiber dieses Servers hat dich noch für { $minutes ->
        [1] eine Minute
       *[other] { $minutes } Minuten
    } stummgeschaltet.
table-muted-hours = Der Betreiber dieses Servers hat dich noch für { $hours } Stunden stummgeschaltet.
table-muted-days = Der Betreiber dieses Servers hat dich noch für { $days } Tage stummgeschaltet.

## television

television-qr = QR-Code des Links zum Mitspielen
television-scan = Scannen und mitspielen
television-empty =
    { $party ->
        [yes] Geh in dieses WLAN, scanne den Code und gib deinen Namen ein.
       *[no] Scanne den Code und nimm Platz.
    }
television-advice = Der Link öffnet sich nicht? Schalte am Handy mobile Daten und VPN aus. Eine Firewall auf dem Server-Rechner kann Port { $port } blockieren. Gäste- und Hotel-WLANs trennen Geräte oft voneinander („Client Isolation“): Nimm dann einen Hotspot.
television-season = Die Saison
television-play-too = Mitspielen
television-club-page = Saison und Mitglieder
television-spectators = Publikum
television-people =
    { $party ->
        [yes]
            { $count ->
                [one] { $count } Gast
               *[other] { $count } Gäste
            }
       *[no]
            { $count ->
                [one] { $count } Person
               *[other] { $count } Personen
            }
    }
television-people-at-tables = { television-people } an { $tables } Tischen
television-adjourned-at = An Tisch { $table } nach Runde { $round } vertagt

## terminal-board

terminal-does-turn = Talon
terminal-does-call = Stopp
terminal-does-finish = Ende
terminal-does-pick-up = Nehmen
terminal-does-undo = Zurück
terminal-does-redo = Vor
terminal-does-new-deal = Neu
terminal-does-vote = Kein Zug
terminal-does-help = Hilfe
terminal-does-start = Geben
terminal-does-set-up = Tisch
terminal-does-sheet = Punkte
terminal-does-board = Bestenliste
terminal-still-there =
    { $betweenRounds ->
        [yes] Noch da? Melde dich in { $seconds } s bereit, sonst droht die Niederlage.
       *[no] Noch da? Mach in { $seconds } s einen Zug, sonst droht die Niederlage.
    }
terminal-rival-forfeits =
    { $name } ist { $away ->
        [yes] abwesend
       *[no] inaktiv
    } und verliert in { $seconds } s kampflos.
terminal-rival-calls-off =
    { $name } ist { $away ->
        [yes] abwesend
       *[no] inaktiv
    }. Die Partie wird in { $seconds } s abgebrochen.
terminal-countdown = Achtung: { $seconds }
terminal-played-out = Zu Ende gespielt. Es zählt nicht. Mit n gibst du neu.
terminal-you-won =
    { $assisted ->
        [yes] Gewonnen! Der Sieg gilt als „mit Hilfe“. Mit n gibst du neu.
       *[no] Gewonnen! Mit n gibst du neu.
    }
terminal-out =
    { $count ->
        [one] { $team } ist fertig!
       *[other] { $team } sind fertig!
    }
terminal-which-pile = Von welchem Stapel nehmen?
terminal-where-to =
    { $founds ->
        [yes] Wohin mit { FORM($card, "dat") }? Taste einer Spalte, Enter für einen Zielstapel oder Esc.
       *[no] Wohin mit { FORM($card, "dat") }? Drück die Taste einer Spalte oder Esc.
    }
terminal-nothing-there = Dort lässt sich gerade nichts spielen.
terminal-can-finish = Dieses Spiel ist gewonnen. Mit e legst du es zu Ende.
terminal-stuck = Kein sinnvoller Zug mehr. Mit z nimmst du zurück, mit n gibst du neu.
terminal-can-call = Deine Reserve ist leer. Drück c, um Stopp zu rufen!
terminal-open-vote =
    { $name } will { $choice ->
        [shift] die Talons verschieben
       *[end] die Runde beenden
    } ({ $votes } von { $voters }). Stimm mit v ab.
terminal-sitting-out = Du setzt aus, verlierst keine Punkte und bist ab der nächsten Runde dabei.
terminal-table-full = Der Tisch ist voll, also schaust du zu.
terminal-seat-free = Ein Platz ist frei. Drück Esc und dann j, um ihn zu nehmen.
terminal-shifted = Niemand kam weiter, also wurden die Talons verschoben.
terminal-beaten = { $name } war mit { FORM($card, "dat") } um { $margin } ms schneller.
terminal-beaten-by-rival = Jemand war mit { FORM($card, "dat") } um { $margin } ms schneller.
terminal-paused =
    { $mayResume ->
        [yes] Pause. Mit p geht es weiter.
       *[no] Pause.
    }
terminal-connection-lost = Die Verbindung ist weg. Dein Platz bleibt dir, bis sie wieder steht.
terminal-foundations-start = Zielstapel beginnen mit { $rank }
terminal-choose-base = wähle die erste Karte
terminal-absent-rival =
    { $left ->
        [yes] (gegangen) { $name }
       *[no] (weg) { $name }
    }
terminal-team-number = Team { $team }
terminal-help-turn = Vom Talon aufdecken.
terminal-help-piles = Von Reserve, Ablage oder einer Spalte spielen. Eine Karte geht möglichst auf einen Zielstapel; hast du die Wahl, drück die Taste der Spalte.
terminal-help-pick-up = Die Karte des nächsten Stapels nehmen und ihr Ziel selbst wählen.
terminal-help-depth = Mehr oder weniger von der aufgenommenen Spalte nehmen.
terminal-help-found = Die aufgenommene Karte auf einen Zielstapel legen.
terminal-help-mouse = Maus
terminal-help-click = Klicken spielt. Ziehen oder Rechtsklick lässt dich wählen.
terminal-help-hint = Ein Tipp. Mehr Hilfe vom Coach gibt es im Menü.
terminal-help-undo = Zug zurück und Zug vor.
terminal-help-new-deal = Neu geben.
terminal-help-finish = Ein sicher gewonnenes Spiel zu Ende legen.
terminal-help-pause = Pause.
terminal-help-call = Stopp rufen, sobald deine Reserve leer ist.
terminal-help-vote = Abstimmen, wenn nichts mehr geht.
terminal-help-chat = Chat.
terminal-help-host-pause = Pause, als Spielleitung eines privaten Tisches.
terminal-help-fan = Aus diesem Fächer spielen.
terminal-notice = Hinweis

## terminal-lobby

terminal-no-result = Kein Ergebnis: Alle sind gegangen.
terminal-won-match =
    { $team } { $count ->
        [one] gewinnt
       *[other] gewinnen
    } die Partie!
terminal-share-first = { $names } teilen sich Platz 1!
terminal-seats-taken =
    { $title }: { $count ->
        [one] { $count } Platz
       *[other] { $count } Plätze
    } besetzt
terminal-adjourned =
    Vertagt nach { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }. { $kept ->
        [yes] Komm wieder, um weiterzuspielen.
       *[no] Du kannst 30 Tage lang weiterspielen.
    }
terminal-went-out =
    Runde { $round }: { $team } { $count ->
        [one] war
       *[other] waren
    } zuerst fertig.
terminal-bot-out = Runde { $round }: Ein Bot war zuerst fertig.
terminal-nobody-out = Runde { $round }: Niemand wurde fertig.
terminal-next-match = Nächste Partie: { $title }
terminal-first-to =
    Bis { $target ->
        [1] { $target } Punkt
       *[other] { $target } Punkte
    }
terminal-rounds =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
terminal-more-rules = … Mit ? siehst du alle.
terminal-invite = Einladen mit { $link } ({ $facts })
terminal-access-public = öffentlich
terminal-access-private = privat
terminal-access-locked = gesperrt
terminal-access-rated = gewertet
terminal-spectators =
    { $count ->
        [one] { $count } schaut zu
       *[other] { $count } schauen zu
    }
terminal-only-here = Das geht nur auf diesem Rechner. Für Freunde starte `racing-demon party`.
terminal-seat-host = Spielleitung
terminal-seat-style =
    { $style ->
        [hasty] hastig
        [careful] sorgfältig
        [streaky] sprunghaft
        [builder] Baumeister
       *[plain] normal
    }
terminal-seat-program = Programm
terminal-seat-scripted = schneller, als Hände können
terminal-seat-left = gegangen
terminal-seat-away = abwesend
terminal-seat-ready = bereit
terminal-seat-not-ready = nicht bereit
terminal-seat-reserve = Reserve { $count }
terminal-seat-allowance = Vorgabe +{ $points }
terminal-seat-sat-out = ausgesetzt
terminal-race-again =
    { $board ->
        [yes] Enter zeigt die Bestenliste. Mit n trainierst du noch mal mit diesen Karten.
       *[no] Mit n trainierst du noch mal mit diesen Karten.
    }
terminal-watching =
    { $free ->
        [yes] Du schaust zu. Ein Platz ist frei: Mit j nimmst du ihn.
       *[no] Du schaust zu.
    }
terminal-no-rival = Niemand sonst kam, also ist die Partie abgebrochen. Mit n suchst du eine neue.
terminal-rivals-left = Deine Gegner sind gegangen. Mit n suchst du neue.
terminal-others-left = Alle anderen sind gegangen.
terminal-no-deal =
    Es wird nicht gegeben, solange { $names } { $count ->
        [one] fehlt
       *[other] fehlen
    }.
terminal-deal-anyway = Mit g gibst du trotzdem.
terminal-dealt-within =
    { $ready ->
        [yes] Gegeben wird spätestens in { $seconds } s.
       *[no] Gegeben wird spätestens in { $seconds } s. Drück Enter, wenn du bereit bist.
    }
terminal-dealing-in =
    { $count ->
        [0] Gegeben wird spätestens in { $seconds } s.
        [one] Gegeben wird spätestens in { $seconds } s: { $names } fehlt.
       *[other] Gegeben wird spätestens in { $seconds } s: { $names } fehlen.
    }
terminal-get-ready =
    { $rematch ->
        [yes] Drück Enter, wenn du bereit für eine Revanche bist.
       *[no] Drück Enter, wenn du bereit bist.
    }
terminal-waiting-for = Warten auf { $names }.
terminal-waiting-for-more = Warten auf weitere Mitspielende.
terminal-column-team = Team
terminal-column-founded = Mitte
terminal-column-left = übrig
terminal-column-bonus = Bonus
terminal-column-round = Runde
terminal-column-extra = Extra
terminal-column-total = Summe
terminal-column-round-number = R{ $round }
terminal-column-place = Platz
terminal-column-pace = Kart./min
terminal-column-contests = gew.-verl
terminal-column-closest = knapp
terminal-column-points = Punkte
terminal-column-score = Stand
terminal-column-final = Finale
terminal-column-average = Schnitt
terminal-column-matches = Partien
terminal-column-won = Siege
terminal-column-time = Zeit
terminal-no-rounds = Noch ist keine Runde abgerechnet.
terminal-contests = Gewonnen, verloren und knapp gelten für zwei Karten um denselben Stapel.
terminal-your-place = Du bist auf Platz { $place } von { $count }.
terminal-won-tournament =
    { $count ->
        [0] Niemand gewinnt
        [one] { $names } gewinnt
       *[other] { $names } gewinnen
    } das Turnier!
terminal-too-few-played = Es haben zu wenige mitgespielt, daher zählt es nicht.
terminal-other-tables = Andere Tische spielen noch.
terminal-round-starts =
    Runde { $round } von { $rounds } { $when ->
        [paused] wartet noch { $time } auf ein pausiertes Spiel
        [timed] beginnt in { $time }
        [held] beginnt auf Ansage der Spielleitung
        [finishing] beginnt nach den laufenden Runden
       *[guests] beginnt, sobald zwei Gäste da sind
    }.
terminal-final-starts =
    Das Finale { $when ->
        [paused] wartet noch { $time } auf ein pausiertes Spiel
        [timed] beginnt in { $time }
        [held] beginnt auf Ansage der Spielleitung
        [finishing] beginnt nach den laufenden Runden
       *[guests] beginnt, sobald zwei Gäste da sind
    }.
terminal-standings-of = Tabelle von { $name }

## terminal-race

terminal-how-many-bots = Wie viele Bots?
terminal-join-how = Füge den Link ein oder tippe den Code eines Tisches auf diesem Server.
terminal-public-table = { $game } mit { $host }
terminal-players =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
terminal-no-public-table = Dieser Server hat gerade keinen öffentlichen Tisch.
terminal-meanwhile-hint = bis jemand kommt
terminal-searching = Suche Gegner mit ähnlicher Wertung.
terminal-parties = Partys
terminal-looking-for-parties = Suche läuft. Eine Party erscheint hier, solange `racing-demon party` in diesem Netzwerk läuft.
terminal-cannot-look = Dieses Netzwerk lässt sich nicht durchsuchen: { $reason }
terminal-left-queue = Du hast die Suche beendet.
terminal-keep-name = Drück nur Enter, um { $name } zu heißen.
terminal-aids = Hilfen am Tisch
terminal-aids-hint = markierte Karten, Zielstapel nach Farben
terminal-on-but-forbidden = an, aber hier nicht erlaubt
terminal-keys-and-rules = Tasten und Regeln
terminal-server-notice = Hinweis des Servers
terminal-quit-hint = dein Platz bleibt dir
terminal-say = Nachricht
terminal-vote-shift = Talons um eine Karte verschieben
terminal-vote-end = Runde beenden, wie die Karten liegen
terminal-no-vote = Keine Stimme
terminal-vote-explained = Alle, die noch spielen, müssen zustimmen.
terminal-react = Reagieren
terminal-mute-chat = Chat stummschalten
terminal-unmute-chat = Chat wieder zeigen
terminal-people-hint =
    { $host ->
        [yes] stumm, blockieren, melden, sperren, entfernen
       *[no] stummschalten, blockieren, melden
    }
terminal-again-hint = gegen Bots
terminal-challenge-hint = mit diesen Karten
terminal-leave-question = Mitten in der Partie gehen?
terminal-set-up-table = Tisch einrichten
terminal-sits-out = Wer abwesend ist, setzt aus, außer die andere Hälfte des Teams spielt.
terminal-make-private = Tisch privat machen
terminal-make-public = Tisch öffentlich machen
terminal-unlock = Tisch entsperren
terminal-lock = Tisch sperren
terminal-no-house-rules = keine
terminal-seats = Plätze
terminal-seats-hint = Teams, Handicaps, Entfernen
terminal-marking = Spielbare Karten markieren
terminal-marking-hint =
    { $marking ->
        [allowed] erlaubt
       *[forbidden] verboten
    }
terminal-whose-seat = Wessen Platz?
terminal-team = Team
terminal-which-team = Welches Team? Zwei darin spielen zusammen
terminal-stand-in = Bot einspringen lassen
terminal-stop-stand-in = Vertretung beenden
terminal-style-hint =
    { $style ->
        [hasty] schnell, übersieht aber Züge
        [careful] langsam, übersieht aber wenig
        [streaky] spielt in Schüben
        [builder] legt lange Spalten
       *[plain] keine Eigenheiten
    }
terminal-who = Wer?
terminal-none-ignored = Du hast niemanden stummgeschaltet oder blockiert.
terminal-choose-ignored = Wähle, wen du wieder freigeben willst.
terminal-person-seat = Sitz { $seat }
terminal-person-left = gegangen
terminal-person-removed = entfernt
terminal-person-silenced = Chatsperre
terminal-person-ignored =
    { $how ->
        [muted] stumm
       *[blocked] blockiert
    }
terminal-mute-hint = Chat ausblenden, an jedem Tisch
terminal-block-hint = stumm, und nie in einer schnellen Partie
terminal-report-hint = an den Betreiber
terminal-unsilence = Chatsperre aufheben
terminal-silence-hint =
    { $everywhere ->
        [yes] an all deinen Tischen
       *[no] an diesem Tisch
    }
terminal-remove-hint =
    { $everywhere ->
        [yes] von all deinen Tischen
       *[no] von diesem Tisch
    }
terminal-now-ignored =
    { $name } ist { $how ->
        [muted] stummgeschaltet
       *[blocked] blockiert
    }.
terminal-no-longer-ignored =
    { $name } ist nicht mehr { $how ->
        [muted] stummgeschaltet
       *[blocked] blockiert
    }.
terminal-now-silenced =
    { $silenced ->
        [yes] { $name } hat eine Chatsperre.
       *[no] { $name } darf wieder chatten.
    }
terminal-remove-text = { $name } kann nicht zurückkommen.
terminal-now-removed = { $name } wurde entfernt.
terminal-report-question = { $name } melden?
terminal-report-explained = Der Betreiber bekommt deinen Namen, die letzten zehn Minuten Chat und einen Link zur Runde.
terminal-report-send = Senden
terminal-report-add-note = Notiz ergänzen und senden
terminal-report-note = Deine Notiz
terminal-report-not-sent = Es wurde keine Meldung gesendet.
terminal-todays-race = Heutiges Tagesrennen
terminal-place-question = Diese Mitgliedschaft übernehmen?
terminal-place-offer = Es ist die von { $name } in { $club }. Das bisherige Gerät verliert sie.
terminal-challenge-daily = Das Tagesrennen vom { $day }
terminal-challenge-yours = Dein Duell
terminal-challenge-from = Ein Duell von { $name }
terminal-challenge-results = Ergebnisse
terminal-challenge-terms =
    Eine Runde { $game } gegen { $bots ->
        [one] { $bots } Bot
       *[other] { $bots } Bots
    }, mit denselben Karten für alle.
terminal-challenge-rules = Hausregeln: { $rules }.
terminal-challenge-to-beat = { $name } hat { challenge-points } erzielt.
terminal-challenge-open = Dein erster Versuch zählt, sobald gegeben ist, und lässt sich nicht pausieren.
terminal-challenge-closed = Dieser Tag ist vorbei.
terminal-challenge-nobody = Niemand hat gespielt.
terminal-challenge-shared = * Im selben Netzwerk hatte schon jemand diese Karten bekommen.
terminal-challenge-seen = † Hatte diese Karten schon einmal gespielt.
terminal-challenge-link = Wer diesen Link öffnet, spielt dieselben Karten gegen dieselben Bots.
terminal-review-title = Deine Analyse von Runde { $round }
terminal-review-use = { $use } { $seconds } s
terminal-review-founded =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } ausgespielt
terminal-review-missed =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    } verpasst oder spät
terminal-review-reaction = Reaktion { $ms } ms
terminal-leaderboard-hint = die Besten hier und dein Rang
terminal-offer = Auf anderem Gerät spielen
terminal-offer-hint = gibt dir einen Code dafür
terminal-claim = Code eingeben
terminal-claim-hint = von deinem bisherigen Gerät
terminal-leaderboard-of = Rangliste ({ $players } insgesamt)
terminal-no-rank = Spiel eine schnelle Partie zu Ende, um einen Rang zu bekommen.
terminal-you = du
terminal-matches-won =
    Du hast { $won } von { $played ->
        [one] { $played } Partie
       *[other] { $played } Partien
    } gewonnen.
terminal-rated-won = Gewertet: { $won } von { $played }. Wertung { $rating }.
terminal-match-place = Platz { $place } von { $count }
terminal-match-change = Wertung { $change }
terminal-code = Dein Code ist { $code }
terminal-code-where = Öffne auf dem anderen Gerät diesen Server und gib ihn ein: im Browser unter „{ home-matches }“, im Terminal unter „{ terminal-rank }“.
terminal-code-terms = Er gilt einmal, { $minutes } Minuten lang. Wer ihn hat, kann als du spielen.
terminal-code-used = Auch das andere Gerät spielt jetzt mit deinem Profil.
terminal-code-expired = Der Code ist abgelaufen.
terminal-own-server = Auf deinem eigenen Server spielst du immer mit dem Profil seines Datenordners.
terminal-claim-question = Der Code von deinem anderen Gerät
terminal-claim-warning = Dieses Terminal spielt dann nicht mehr als { $name }. Um Wertung und Spiele dieses Profils zu behalten, gib sie zuerst an ein anderes Gerät weiter.
terminal-now-playing-as = Du bist jetzt { $name }.

## terminal-solo

terminal-deal-by-number = Nach Nummer geben
terminal-which-deal = Welche Verteilung?
terminal-same-number = Dieselbe Nummer ergibt für alle dieselben Karten.
terminal-todays-deal = Heutige Patience
terminal-more-days-hint = der Kalender und frühere Tage
terminal-auto-found = Sichere Karten ausspielen
terminal-another-game = Anderes Spiel
terminal-another-game-hint = dieses wartet auf dich
terminal-import-hint = aus einer Protokolldatei
terminal-restart-text = Deine Züge werden zurückgenommen, und die Uhr startet neu.
terminal-restart-redo = Einmal „Vor“ holt beides zurück.
terminal-restart-helped = Ein Sieg gilt dann als „mit Hilfe“.
terminal-give-up = Dieses Spiel aufgeben?
terminal-game-changed = Das Spiel hat sich seit deiner Frage geändert.
terminal-export-warning = Ein Protokoll zeigt die verdeckten Karten. Ein Sieg gilt dann als „mit Hilfe“.
terminal-export-to = In welche Datei exportieren?
terminal-replace-file = Diese Datei ersetzen?
terminal-exported = Das Protokoll liegt in { $path }
terminal-import-from = Welche Datei importieren?
terminal-no-file = Es gibt keine Datei { $path }
terminal-which-path = Ein Name in { $folder } oder ein ganzer Pfad.
terminal-hint-hint = aus den Karten, die du gesehen hast
terminal-can-win-hint = sieht die verdeckten Karten an
terminal-play-hinted = Zug machen
terminal-playing-out = Die Lösung wird vorgespielt
terminal-stop-hint = mit y geht es dann Zug um Zug weiter
terminal-winnable-note = Das gilt ab dem nächsten Geben.
terminal-daily-race-hint = dieselben Karten und Bots für alle
terminal-calendar-hint = und ein Ergebnis zum Teilen
terminal-past-days = Frühere Tage
terminal-past-days-hint = zählen für keine Serie
terminal-next-daily = Für alle gleich. Neue gibt es in { $hours } h { $minutes } min, um Mitternacht UTC.
terminal-calendar-key = * am Tag gewonnen  + nachgeholt  ? begonnen  x Lösung gezeigt
terminal-latest-win = Dein letzter Sieg, zum Teilen
terminal-day-unplayed = noch nicht gespielt
terminal-day-begun = begonnen
terminal-day-shown = du hast die Lösung gesehen
terminal-day-won =
    { $assisted ->
        [yes] gewonnen in { $time }, mit Hilfe
       *[no] gewonnen in { $time }
    }
terminal-daily-totals =
    { $streak ->
        [one] { $streak } Tag
       *[other] { $streak } Tage
    } in Folge, beste Serie { $best }, insgesamt { $won ->
        [one] { $won } Tag
       *[other] { $won } Tage
    } gewonnen.
terminal-solo-games-of = Solospiele von { $name }
terminal-column-played = Spiele
terminal-column-helped = Hilfe
terminal-column-streak = Serie
terminal-column-longest = längste
terminal-column-fastest = Bestz.
terminal-column-cards = im Ziel
terminal-no-statistics = Ein Spiel zählt, sobald es gewonnen oder nach einem Zug aufgegeben ist.
terminal-balance = Casino-Konto: { $amount } Spielgeld.
terminal-past-games = Deine früheren Solospiele
terminal-no-past-games = Ein Spiel erscheint hier, sobald es gewonnen oder nach einem Zug aufgegeben ist.
terminal-past-daily = Tagespatience vom { $day }
terminal-past-helped = mit Hilfe
terminal-statistics-reset = Deine Solostatistik ist zurückgesetzt.

## terminal

terminal-nowhere-to-go = { CAPITAL(FORM($card, "nom")) } passt nirgends.
terminal-tagline = Nerts gegen alle, Canfield allein
terminal-bots = Gegen Bots spielen
terminal-bots-hint = Nerts, sofort gegeben
terminal-set-up = Rennen einrichten
terminal-set-up-hint = das Spiel und die Zahl der Bots
terminal-solo = Solo spielen
terminal-solo-hint = Canfield und Verwandte
terminal-daily = Spiele des Tages
terminal-daily-hint = für alle gleich
terminal-open = Tisch eröffnen
terminal-open-hint = mit einem Link zum Teilen
terminal-join = Tisch beitreten
terminal-join-hint = per Link oder Code
terminal-quick-match = Schnelle Partie
terminal-quick-match-hint = gewertet, gegen Menschen
terminal-activity = gewertet, { $playing } im Spiel, { $searching } auf Suche
terminal-public = Öffentliche Tische
terminal-find = Party finden
terminal-find-hint = in diesem Netzwerk
terminal-name = Dein Name
terminal-statistics = Statistik
terminal-rank = Rang und Verlauf
terminal-rank-hint = und Wechsel auf ein anderes Gerät
terminal-ignored = Stumm und blockiert
terminal-about = Über diesen Server
terminal-quit = Beenden
terminal-join-party = Zur Party
terminal-key-space = Leert.
terminal-key-enter = Enter
terminal-key-escape = Esc
terminal-key-space-short = ␣
terminal-escape-closes = Esc schließt
terminal-on = an
terminal-off = aus
terminal-dollars =
    { $negative ->
        [yes] -{ $amount } $
       *[no] { $amount } $
    }
terminal-date-and-time = { $date } { $time }
terminal-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
terminal-reconnecting = verbinde neu…
terminal-server-waiting = Server wartet…
terminal-enlarge = auf { $columns }x{ $rows } vergrößern
terminal-queued = Suche läuft
terminal-connected = verbunden
terminal-fact-uncounted = zählt nicht
terminal-fact-pass = Durchgang { $turn }/{ $passes }
terminal-fact-winnable =
    { $difficulty ->
        [easy] lösbar, leicht
        [medium] lösbar, mittel
        [hard] lösbar, schwer
       *[any] lösbar
    }
terminal-fact-daily = vom { $day }
terminal-fact-deal = Nr. { $deal }
terminal-fact-table = Tisch { $code }
terminal-fact-round = Runde { $round }
terminal-fact-watching = du schaust zu
terminal-failed = Im Terminal-Client ist ein Fehler aufgetreten.
terminal-seat-not-kept = Dein Platz kann nicht fürs nächste Mal gespeichert werden. { $reason }
terminal-will-not-do =
    { $field ->
        [name] Dieser Name
        [code] Dieser Code
        [deal] Diese Nummer
       *[other] Dieser Text
    } geht nicht.
terminal-too-long = Erlaubt sind höchstens { $most } Zeichen.
terminal-too-long-with-accents = Mit den Akzenten ist die Eingabe zu lang.
terminal-blank = Mindestens ein Zeichen muss sichtbar sein.
terminal-file-error =
    { $path }: { $code ->
        [ENOENT] Datei oder Ordner nicht gefunden
        [EACCES] Keine Berechtigung
        [EISDIR] Ist ein Ordner
        [ENOSPC] Kein Speicherplatz mehr frei
       *[other] { $reason }
    }.

## tournament-call

tournament-call-title = Das Turnier hat begonnen
tournament-call-text = Auf der Party läuft ein Turnier. Für Runden, die du verpasst, bekommst du keine Punkte.
tournament-call-join = Mitspielen
