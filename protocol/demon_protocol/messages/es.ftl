### Spanish, for both sides of the Atlantic: “tú”, and no “vosotros”, “coger”, “móvil” or “ordenador”.
###
### Cards: baraja (pack), palo (suit), valor (rank), as, jota, reina, rey. Corners keep A, J, Q, K.
### Piles: montón (pile), reserva, mazo (stock), descarte (waste), columna, base (foundation),
###   hueco (gap), abanico (fan), secuencia (run), grupo (set), valor inicial (base rank).
### Play: robar (turn), pasada (pass), subir (found), cantar (call), cerrar (go out), rotar (shift).
### Games: solitario, carrera (race), reparto (deal), ronda, partida (match, or one solo game),
###   reto (challenge), repetición (replay), análisis (review), registro (record), pista (hint).
### Results: puesto (rank), tabla (board), clasificación (standings), ranking (leaderboard), rating,
###   puntuable (rated), ventaja (allowance), compensación (credit), jornada (evening).
### People: anfitrión (host), la organización (organisers), la administración (operator),
###   participante (guest), asiento (seat), lugar (place in a club), silenciar (mute),
###   quitar la palabra (silence), expulsar (remove), vetar (ban).
###
### A card has the forms `el` and `del`, a rank `un` and `otro`, and a pile in a sentence `de`.

## about-page

about-page-lead = Acerca de este servidor
about-page-contact = Contacto
about-page-stores = Qué guarda

## board

board-how-to-play = Cómo se juega
board-menu = Menú
board-pause = Pausa
board-play-on = Seguir jugando
board-round-over = La ronda terminó
board-left-unsettled = Saliste antes de que el servidor recibiera tus últimas jugadas, así que pueden haberse perdido.
board-sound = Sonido
board-paused = En pausa
board-paused-by-host = El anfitrión puso el juego en pausa.
board-table = Mesa de juego
board-call = ¡Cantar!
board-you-won = ¡Ganaste!
board-no-play = { CAPITAL($what) }: no hay jugada.
board-playable = Puede ir a una base
board-shifted = ¡Atasco! Todos los mazos rotan una carta.
board-new-deal = Nuevo reparto.
board-choose-base = Elige una carta para empezar las bases.
board-you-out = ¡Cerraste tú!
board-go = ¡Ya!
board-turned = Robaste.
board-waste-returned = El descarte vuelve al mazo.
board-out =
    { $count ->
        [one] ¡{ $team } cerró!
       *[other] ¡{ $team } cerraron!
    }
board-many-moves = { $count } jugadas.
board-turned-up = Sale { FORM($card, "el") }.
board-carried =
    { $more ->
        [0] { CAPITAL($card) }
       *[other] { CAPITAL($card) } y { $more } más
    } { $target ->
        [column] a la columna { $number }
        [reserve] a la reserva
        [waste] al descarte
       *[foundation] a una base
    }.
board-some-card = Una carta
board-contest-lost = { $name } se te adelantó por { $margin }
board-contest-won = Te adelantaste a { $name } por { $margin }
board-milliseconds = { $ms } ms
board-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
board-program = { $name } (programa)
board-nameplate =
    { $presence ->
        [left] { $name } (se fue)
        [away] { $name } (ausente)
       *[here] { $name }
    }: { $reserve } en la reserva, { $founded } en las bases
board-unfold = +{ $count }: { $pile }, mostrar todas las cartas
board-pile-empty = { $pile }: sin cartas
board-stock-empty = { $pile }: sin cartas, dale la vuelta al descarte
board-stock-spent = { $pile }: agotado
board-empty-foundation = { $pile }: sin cartas, empieza con { FORM($rank, "un") }
board-suit-foundation = Base { FORM($suit, "base") }: sin cartas, empieza con { FORM($rank, "un") }
board-column = { $pile }: { $cards }
board-pile-hidden = { $pile }: { board-pile-size }
board-pile-top = { $pile }: { $card }, { board-pile-size }
board-pile-spread = { $pile }: { $card }, sobre { $cards }, { board-pile-size }
board-pile-size =
    { $size ->
        [one] { $size } carta
       *[other] { $size } cartas
    }
board-key-space = Espacio
board-key-digits = 1 a 9, 0
board-key-shift = Mayús + tecla de un montón
board-key-arrows = ← → y Enter
board-does-turn = Robar del mazo
board-does-reserve = Jugar la carta superior de la reserva
board-does-waste = Jugar la carta superior del descarte
board-does-column = Jugar desde esa columna
board-does-fan = Jugar desde ese abanico
board-does-pick = Tomar la carta; luego se suelta con la tecla de una columna, o con F en una base
board-does-depth = Tomar más o menos cartas de una columna
board-does-walk = Ir de montón en montón y usar el elegido como con su tecla
board-does-call = Cantar, con la reserva vacía
board-put-back = De vuelta a su sitio.
board-nothing-to-play = { $pile }: no hay carta que jugar.
board-picked-up = { $pile }: carta en la mano. Elige adónde va.
board-picked-from = Desde { FORM($card, "el") }.
board-key-backspace = Retroceso
board-does-hint = Pista; pulsa otra vez para hacer la jugada
board-does-undo = Deshacer
board-does-redo = Rehacer
board-does-restart = Reiniciar el reparto
board-does-new-deal = Nuevo reparto
board-does-ready = Todo listo para la próxima ronda
board-does-chat = Chat
board-does-vote = Votar en un atasco
board-does-host-pause = Pausa, si diriges una mesa privada
board-help-keys = Teclas
board-help-title = Cómo se juega a { $title }
board-help-tap = Toca una carta o haz clic en ella para jugarla, o arrástrala para elegir adónde va. Toca el mazo, que está boca abajo, para robar.
board-help-slide = Mientras tengas un hueco, suelta una carta sobre una columna para meterla por debajo.

## card

card-short = { $rank }{ $symbol }
    .el =
        { $rank ->
            [J] la
            [Q] la
           *[other] el
        } { $rank }{ $symbol }
    .del =
        { $rank ->
            [J] de la
            [Q] de la
           *[other] del
        } { $rank }{ $symbol }
    .otro =
        { $rank ->
            [J] otra
            [Q] otra
           *[other] otro
        } { $rank }{ $symbol }
card-coloured = { $rank } { card-colour }
    .el = el { $rank } { card-colour }
    .del = del { $rank } { card-colour }
    .otro = otro { $rank } { card-colour }
card-spoken = { card-rank } de { card-suit }
    .el =
        { $rank ->
            [J] la
            [Q] la
           *[other] el
        } { card-rank } de { card-suit }
    .del =
        { $rank ->
            [J] de la
            [Q] de la
           *[other] del
        } { card-rank } de { card-suit }
    .otro = { card-rank.otro } de { card-suit }
card-face-down = boca abajo
    .el = una carta boca abajo
card-rank =
    { $rank ->
        [A] as
        [J] jota
        [Q] reina
        [K] rey
       *[other] { $rank }
    }
    .un =
        { $rank ->
            [J] una
            [Q] una
           *[other] un
        } { card-rank }
    .otro =
        { $rank ->
            [J] otra
            [Q] otra
           *[other] otro
        } { card-rank }
    .rojo =
        { $rank ->
            [J] una jota roja
            [Q] una reina roja
           *[other] un { card-rank } rojo
        }
    .negro =
        { $rank ->
            [J] una jota negra
            [Q] una reina negra
           *[other] un { card-rank } negro
        }
card-suit =
    { $suit ->
        [clubs] tréboles
        [diamonds] diamantes
        [hearts] corazones
       *[spades] picas
    }
    .base = de { card-suit }
card-colour =
    { $suit ->
        [clubs] verde
        [diamonds] amarillo
        [hearts] rojo
       *[spades] azul
    }
    .base = del color { card-colour }
pile-column = Columna { $number }
pile-foundation = Base
pile-numbered-foundation = Base { $number }
pile-reserve = Reserva
pile-fan = Abanico { $number }
pile-stock = Mazo
pile-waste = Descarte
pile-noun-column = la columna { $number }
    .de = de la columna { $number }
pile-noun-foundation = una base
    .de = de una base
pile-noun-reserve = la reserva
    .de = de la reserva
pile-noun-fan = el abanico { $number }
    .de = del abanico { $number }
pile-noun-stock = el mazo
    .de = del mazo
pile-noun-waste = el descarte
    .de = del descarte

## challenge

challenge-points =
    { $count ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
challenge-rivals =
    { $level ->
        [0]
            { $count ->
                [one] { $count } bot
               *[other] { $count } bots
            }
       *[other]
            { $count ->
                [one] { $count } bot
               *[other] { $count } bots
            } de nivel { common-bot-level }
    }
challenge-duration =
    { $unit ->
        [minute]
            { $count ->
                [one] { $count } minuto
               *[other] { $count } minutos
            }
        [hour]
            { $count ->
                [one] { $count } hora
               *[other] { $count } horas
            }
       *[day]
            { $count ->
                [one] { $count } día
               *[other] { $count } días
            }
    }
    .queda =
        { $count ->
            [one] Queda
           *[other] Quedan
        } { challenge-duration }
challenge-title =
    { $daily ->
        [yes] La carrera del día
       *[no] Un reto
    }
challenge-heading-daily = La carrera<em>del día.</em>
challenge-heading-yours = Tu<em>reto.</em>
challenge-heading-by = <bdi>{ $name }</bdi><em>te reta.</em>
challenge-lead-racing = Tu carrera está en marcha, y los bots no esperan.
challenge-lead-closed = Este día ya terminó, pero puedes practicar con sus cartas.
challenge-lead-daily = Una ronda de { $game } contra { $rivals }, con las mismas cartas para todo el mundo. Cuenta tu primer intento.
challenge-lead-yours =
    { $bots ->
        [0] Juega estas cartas y fija la marca a batir.
       *[other] Juega estas cartas contra { $rivals } y fija la marca a batir.
    }
challenge-lead =
    { $bots ->
        [0] Una ronda de { $game }, con las mismas cartas.
       *[other] Una ronda de { $game } contra { $rivals }, con las mismas cartas.
    }
challenge-lead-to-beat = { challenge-lead } ¿Puedes hacer más de { challenge-points }?
challenge-deal = Repartir mis cartas
challenge-back = Volver a tu carrera
challenge-practise = Jugar de práctica
challenge-learn = Aprender primero
challenge-today = La carrera de hoy
challenge-terms = Cómo funciona
challenge-day-before = El día anterior
challenge-terms-attempt = Tu intento cuenta desde que se reparte. No hay pausa y, si te vas, los bots siguen jugando.
challenge-terms-winning = Gana quien haga más puntos y, si hay empate, la ronda más corta. Tu rating no cambia.
challenge-terms-new-cards = Habrá cartas nuevas dentro de { $left }, a medianoche UTC.
challenge-stopped = Tu carrera se detuvo antes del recuento.
challenge-scored-title = Hiciste { challenge-points }
challenge-scored = Hiciste { challenge-points }.
challenge-scored-rank = Hiciste { challenge-points } y estás en el puesto { $rank } de { $players }.
challenge-went-out =
    { $who ->
        [you] Cerraste en { $time }.
        [nobody] Nadie cerró. Duró { $time }.
       *[other] { $name } cerró en { $time }.
    }
challenge-was-practice = Era una práctica, así que la tabla no cambia.
challenge-unranked =
    { $why ->
        [scripted] Ninguna mano juega tan rápido, así que no entra en la tabla.
       *[program] Esta carrera la jugó un programa, y la tabla es para personas.
    }
challenge-replay = Repetición
challenge-replay-of = Repetición de la carrera de { $name }
challenge-open = El reto
challenge-race-again = Jugar otra vez
challenge-board =
    { $daily ->
        [yes] La tabla del día
       *[no] Quiénes jugaron
    }
challenge-whole-board = Tabla completa
challenge-raced =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }
challenge-board-empty = Nadie ha jugado todavía. El primer puesto está libre.
challenge-board-ended-empty = Nadie jugó ese día.
challenge-side-by-side = Frente a frente
challenge-your-friend = Tu rival
challenge-winner = Gana:
challenge-no-result-yet = Aún sin resultado
challenge-cards-played = Cartas jugadas
challenge-reserve-left = En la reserva
challenge-out-in = Cerró en
challenge-time = Tiempo
challenge-fact-out = Cerró
challenge-fact-program = un programa
challenge-fact-seen = ya había jugado estas cartas
challenge-fact-shared-network = alguien jugó antes en su red
challenge-invite =
    { $daily ->
        [yes] Tendrán estas cartas y estos bots durante { $left } más.
       *[no] Quien tenga este enlace puede jugar estas cartas una vez, en un plazo de { $left }.
    }
challenge-link = Enlace del reto
challenge-unnamed = Los demás te verán como { $name } hasta que elijas un nombre.
challenge-list = Tus retos
challenge-from-you = { $game }, de tu parte
challenge-from = { $game }, de parte de <bdi>{ $name }</bdi>
challenge-under-way = Tu carrera está en marcha.
challenge-yet-to-race = Aún no has jugado.
challenge-nobody-else = Nadie más ha jugado.
challenge-time-left = { FORM($left, "queda") }.
challenge-race-now = Jugar ahora
challenge-club-empty = Nadie del club ha jugado aún las cartas de hoy.
challenge-club-raced = Han jugado { $count } miembros.
challenge-unknown = No hay ningún reto con ese enlace. Un reto dura { $days } días.
challenge-unknown-day = No hay carrera para ese día. La carrera del día se abre en su fecha y se guarda { $days } días más.
challenge-day-over = La carrera de ese día ya terminó. La de hoy tiene cartas nuevas.
challenge-attempted = Ya usaste tu intento. Todavía puedes jugar de práctica.
challenge-attempt-first = Cuenta tu primer intento, así que solo puedes practicar después.
challenge-full = Esta tabla ya tiene sus { $most } participantes.
challenge-in-too-many = Estás en { $most } retos. Espera a que caduque alguno.
challenge-secret-replay = Esa repetición muestra las cartas de la carrera del día. Se abrirá cuando hayas jugado o termine el día.
challenge-round-gone = Esa ronda ya no está guardada o no ha terminado.
challenge-round-not-yours = Solo puedes hacer eso con una ronda que hayas jugado.

## client

client-not-a-link = { $text } no es un enlace a un servidor. Debe ser como http://host:port/t/CODE.
client-cannot-reach = No se puede conectar con { $address }: { $cause }
client-no-answer = no respondió a tiempo
client-nothing-listening = no hay nada escuchando ahí
client-not-our-server = lo que responde ahí no es un servidor de Racing Demon
client-unanswered = La conexión se cortó antes de que el servidor respondiera.
client-not-at-table = El cliente no está en ninguna mesa.
client-no-round = Aún no se ha repartido ninguna ronda.
client-erased = Este perfil fue borrado.
client-another-player = Ahora juegas con otro perfil.

## club

club-start-pitch = Un solo enlace para la gente con la que juegas semana tras semana. Guarda las reglas de la casa, la partida sin terminar y la clasificación de la temporada. Nadie necesita una cuenta.
club-name = Nombre del club
club-name-example = Nerts de los viernes
club-start = Crear el club
club-not-in = No estás en este club
club-tabs = Páginas del club
club-tab-club = Club
club-tab-season = Temporada
club-tab-members = Miembros
club-member-count =
    { $count ->
        [one] { $count } miembro
       *[other] { $count } miembros
    }
club-summary =
    { $party ->
        [yes] Fiesta de { $game } · { club-member-count }
       *[no] Club de { $game } · { club-member-count }
    }
club-more-names = { $count } más
club-present-names =
    { $names } { $count ->
        [one] está
       *[other] están
    } { $where ->
        [table] en la mesa
        [tournament] en un torneo
       *[page] aquí
    }.
club-present-count =
    Hay { club-member-count } { $where ->
        [table] en la mesa
        [tournament] en un torneo
       *[page] aquí
    }.
club-nobody-else = Aún no hay nadie más.
club-join-and-sit = Unirme y sentarme
club-big-screen = Pantalla grande
club-join-anyway = <b>¿No vas a jugar ahora?</b> Únete igualmente y tendrás el club en tu página de inicio.
club-join-new-device = ¿Ya eres miembro y cambiaste de dispositivo? Pide a la organización un enlace para recuperar tu lugar.
club-join = Unirme al club
club-next-in-line = Hace mucho que no viene nadie de la organización, y te toca a ti el relevo.
club-step-in = Pasar a organizar
club-table-tournament = El torneo
club-table-match = La partida
club-table-waiting = En la mesa
club-table-unfinished = Partida sin terminar
club-table-deal = Un reparto del torneo.
club-table-deal-over = Su reparto del torneo terminó.
club-table-playing = { $game }, jugando la ronda { $round }.
club-table-undealt = { $game }, a la espera del reparto.
club-table-after =
    { $game }, tras { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }.
club-table-after-tournament = { club-table-after } Continúa después del torneo.
club-table-unattended = { club-table-after } Continúa cuando se sienten sus jugadores.
club-whole-season = Toda la temporada
club-replace-link = Cambiar el enlace
club-replace-link-title = ¿Cambiar el enlace?
club-replace-link-text = El enlace anterior solo servirá a los miembros, que verán el nuevo. Así que, antes, expulsa en «Miembros» a quien no conozcas. Una pantalla grande que no sea de un miembro necesitará el enlace nuevo.
club-replace-link-yes = Cambiarlo
club-replace-link-no = Conservarlo
club-link-replaced = El club tiene un enlace nuevo.
club-game =
    { $changed ->
        [yes] <a>{ $game }</a>, con estos cambios:
       *[no] <a>{ $game }</a>, con las reglas estándar.
    }
club-rules-title = Las reglas del club
club-about =
    { $party ->
        [yes] La fiesta
       *[no] El club
    }
club-party-run-by = Dirige la fiesta quien esté en la máquina que la aloja.
club-run-by = Organización: { $names }.
club-tournament-needs-two = Podrás empezar un torneo cuando se hayan sentado dos personas.
club-rename-club = Cambiar el nombre del club
club-rename = Renombrar
club-leave = Dejar el club
club-leave-title = ¿Dejar el club?
club-leave-text = Tus resultados se conservan, y los recuperas si vuelves con el enlace del club.
club-leave-last-organiser = { club-leave-text } Otro miembro pasará a organizarlo.
club-leave-last-member = No queda nadie más, así que el club se cerrará para siempre, con todos sus resultados.
club-member-here = Aquí ahora
club-member-at-table = En la mesa
club-member-seen = Vino el { $day }
club-organiser = Organiza
club-find-member = Buscar a un miembro
club-choose-member = Elige a un miembro para cambiarle el nombre, darle su lugar en un dispositivo nuevo o sacarlo del club.
club-no-such-name = Ningún miembro se llama así.
club-removed = Personas expulsadas
club-member-name = Nombre en el club
club-name-saved = Nombre guardado.
club-own-name = Usar su propio nombre
club-organiser-hint = Puede hacer lo mismo que tú, y así el club nunca depende de un solo teléfono.
club-resign-title = ¿Dejar de organizar?
club-resign-text = Solo otra persona de la organización podrá devolverte el cargo.
club-resign-yes = Dejarlo
club-resign-no = Seguir
club-remove = Expulsar del club
club-remove-title = ¿Expulsar a este miembro?
club-remove-text = { $name } pierde su asiento, si lo tiene, y no podrá volver hasta que la organización lo permita.
club-new-device = En un dispositivo nuevo
club-new-device-hint = Un enlace de un solo uso pasa este lugar, con sus resultados, al dispositivo que lo abra.
club-make-link = Crear enlace de un solo uso
club-one-time-link = Enlace de un solo uso
club-one-time-qr = Código QR del enlace de un solo uso
club-one-time-terms = Sirve una vez, hasta el { $day }. Quien lo abra se queda con este lugar, así que envíalo solo a esa persona.
club-place-broken = Este enlace no funciona
club-place-title = ¡Hola de nuevo!
club-place-offer = Este enlace te da el lugar de <b>{ $name }</b> en <b>{ $club }</b>, con todos sus resultados. Sirve una vez, y el dispositivo que tenía el lugar lo pierde.
club-place-joined-as = Ya te uniste como <bdi>{ $name }</bdi>. Los dos historiales se juntarán en uno.
club-place-take = Ocupar mi lugar
club-place-not-me = No soy yo
club-place-taken = Tu lugar en el club ya está en este dispositivo.
club-unknown = No hay ningún club con ese enlace.
club-closed = Este club se cerró.
club-old-link = Este enlace es solo para miembros. Pídele a uno el enlace del club.
club-you-were-removed =
    { $party ->
        [yes] El anfitrión te expulsó de la fiesta.
       *[no] La organización te expulsó del club.
    }
club-you-moved = Tu lugar en el club pasó a otro dispositivo.
club-you-left = Dejaste el club.
club-only-organiser =
    { $party ->
        [yes] Solo puede hacer eso quien esté en la máquina que aloja la fiesta.
       *[no] Solo la organización puede hacer eso.
    }
club-not-to-organiser = No puedes hacerle eso a alguien de la organización.
club-table-has-none = Esta mesa no es de ningún club, así que eso le corresponde a su anfitrión.
club-party-has-no-organisers = Una fiesta se dirige desde la máquina que la aloja.
club-party-keeps-link = Una fiesta está abierta a toda su red y no cambia de enlace.
club-organiser-must-be-member = Solo un miembro puede organizar el club.
club-needs-organiser = Alguien tiene que organizar el club. Nombra antes a otra persona.
club-no-such-member = Ese miembro no existe.
club-full = El club está lleno: tiene { $most } miembros.
club-in-too-many = Ya estás en { $most } clubes. Deja uno primero.
club-joined-too-many = Te has unido a { $most } clubes, que es el límite.
club-started-too-many = Se han creado demasiados clubes desde tu dirección. Espera un poco.
club-too-many-tables = El club tiene { $most } mesas. Da por terminada alguna partida pendiente.
club-barred = Tienes vetado el acceso a estas mesas.
club-not-heir = Solo el miembro más antiguo puede tomar el relevo, cuando nadie de la organización haya venido en { $days } días.
club-place-expired = Este enlace ya se usó o caducó. Pide otro a la organización.
club-place-removed = Ese miembro fue expulsado. Readmítelo primero.
club-place-own = Este lugar es tuyo. Abre el enlace en el dispositivo nuevo.
club-place-own-link = Este enlace lo creaste tú. Envíalo al dispositivo nuevo de esa persona.

## coach

coach-can-win = ¿Aún se puede ganar?
coach-find-mistake = ¿Dónde estuvo el error?
coach-show-win = Muéstrame cómo ganar
coach-show-it = Muéstramelo
coach-stop = Parar
coach-resume = Seguir desde ahí
coach-thinking = Pensando…
coach-peeking = Mirando las cartas ocultas…
coach-starting = La primera respuesta tras una instalación puede tardar medio minuto.
coach-playing-out = Mostrando la solución.
coach-playing-out-hint = Para cuando quieras, y avanza paso a paso con Rehacer.
coach-give-up-question = ¿Rendirte y ver la solución?
coach-give-up-uncounted = Si el entrenador encuentra cómo ganar esta partida, no contará en tus estadísticas. Terminarla no da nada.
coach-give-up-lost = Si el entrenador encuentra cómo ganar esta partida, contará como perdida en este punto y cortará tu racha. Terminarla no da nada.
coach-give-up-lost-at = Si el entrenador encuentra cómo ganar esta partida, contará como perdida en este punto, con { $amount }, y cortará tu racha. Terminarla no da nada.
coach-give-up-no = Seguir intentando
coach-solo-only = El entrenador solo ayuda en los solitarios.
coach-not-playing = El entrenador ayuda mientras hay una partida en curso.
coach-busy = El entrenador está ocupado con otras personas. Inténtalo en un momento.
coach-broke-off = La búsqueda se interrumpió. Inténtalo de nuevo.
coach-overtaken = La partida ha cambiado desde que preguntaste.
coach-too-fast = Le has preguntado mucho al entrenador. Dale unos segundos.
coach-turn-stock = robar del mazo
coach-turn-waste = dar la vuelta al descarte
coach-move =
    { $place ->
        [foundation] subir { FORM($card, "el") } a una base
        [gap] poner { FORM($card, "el") } en el hueco
       *[column] poner { FORM($card, "el") } sobre { FORM($onto, "el") }
    }
coach-hint = { CAPITAL($move) }.
coach-no-way-on = El entrenador no ve cómo seguir.
coach-why-no-way = Nada de lo que probó sube otra carta ni descubre una nueva.
coach-why-starts = Empieza una base.
coach-why-safe = Ninguna columna necesita esa carta.
coach-why-look = Mirar todo el mazo no cuesta nada y te muestra con qué cuentas.
coach-why-wait = Parece mejor que jugar ahora.
coach-why-nothing = Nada de lo que se ve ayuda.
coach-why-base = Ese valor inicial fue el mejor al simular las cartas ocultas.
coach-why-wins = Ya viste lo suficiente para ubicar todas las cartas, y desde aquí se puede ganar.
coach-why-turn =
    Sigue hasta que salga { FORM($card, "el") }: puede ir { $place ->
        [foundation] a una base
        [gap] al hueco
       *[column] sobre { FORM($onto, "el") }
    }.
coach-why-gain =
    { $gain ->
        [reserve] Libera la siguiente carta de la reserva.
        [pile] Vacía ese montón.
        [gap] Abre un hueco para la reserva.
        [set] Completa un grupo.
        [home] Sube una carta más.
        [waste] Saca una carta del descarte.
       *[column] Libera una columna.
    }
coach-why-best = { coach-why-gain } Fue la mejor de { $choices } opciones al simular las cartas ocultas.
coach-why-later =
    { $plays ->
        [1] Después,
       *[other] { $plays } jugadas después,
    } { FORM($card, "el") } puede ir { $place ->
        [foundation] a una base
        [gap] al hueco
       *[column] sobre { FORM($onto, "el") }
    }, lo que { $gain ->
        [reserve] libera la siguiente carta de la reserva
        [pile] vacía ese montón
        [gap] abre un hueco para la reserva
        [set] completa un grupo
        [home] sube una carta más
        [waste] saca una carta del descarte
       *[column] libera una columna
    }.
coach-peeked = { $verdict } El entrenador miró las cartas ocultas.
coach-winnable = Sí, aún se puede ganar.
coach-unwinnable = No, desde aquí no se puede ganar.
coach-undecided = No se sabe: no apareció ninguna solución, pero puede haberla.
coach-no-mistake = No hubo ningún error: aún se puede ganar.
coach-never-winnable = No hubo ningún error: este reparto nunca tuvo solución.
coach-deal-undecided = No se sabe si este reparto tenía solución.
coach-lost-by = Estaba perdida tras la jugada { $lost }, o quizá antes. { coach-deal-undecided }
coach-mistake =
    { $followed ->
        [yes] La partida se perdió en la jugada { $lost }: { $move }, con las cartas que subieron después.
       *[no] La partida se perdió en la jugada { $lost }: { $move }.
    } Hasta entonces se podía ganar.
coach-winnable-until =
    { $won ->
        [0] Se podía ganar tal como se repartió.
       *[other] Se podía ganar tras la jugada { $won }.
    } De lo que vino después no se sabe, así que quizá no esté perdida.
coach-lost-between =
    { $won ->
        [0] Se podía ganar tal como se repartió
       *[other] Se podía ganar tras la jugada { $won }
    }, y estaba perdida tras la jugada { $lost }. De las jugadas intermedias no se sabe.

## common

common-yes = Sí
common-no = No
common-close = Cerrar
common-cancel = Cancelar
common-save = Guardar
common-done = Listo
common-try-again = Reintentar
common-bot-level =
    { $level ->
        [1] Novato
        [2] Aficionado
        [3] Constante
        [4] Experto
        [5] Demonio
       *[6] Archidemonio
    }
common-dismiss = Cerrar aviso
common-not-now = Ahora no

## daily

daily-title = Repartos del día
daily-lead = Un reparto de { $game } al día, para todo el mundo. Hora de cambio en tu zona: { $time }.
daily-streak = Días seguidos
daily-best-streak = Mejor racha
daily-days-won = Días ganados
daily-earlier-month = Mes anterior
daily-later-month = Mes siguiente
daily-mark-streak = Ganado en su día
daily-mark-late = Recuperado
daily-mark-opened = Empezado
daily-mark-shown = Solución vista
daily-marked-day = { $day }: { $mark }
daily-today = Hoy
daily-won-in =
    Lo ganaste en { $time } y { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }, { $assisted ->
        [yes] con ayuda
       *[no] sin ayuda
    }.
daily-shown = Viste la solución, así que ya no puedes ganar este día.
daily-open-today = Tiene solución. Gánalo hoy para sumar un día a tu racha.
daily-open-late = Tiene solución. Un día recuperado suma a tus victorias, pero no a una racha.
daily-carry-on = Continuar
daily-play = Jugar este reparto
daily-won = Ganaste el reparto del día ({ $day }).
daily-won-assisted = Consta como ganado con ayuda: por deshacer, usar el entrenador, exportar o haber visto antes las cartas.
daily-won-late = Recuperar un día completa el calendario, pero no suma a una racha.
daily-won-before = Ya habías ganado este reparto, y se mantiene aquel resultado.
daily-played-out = Viste la solución, así que este día no cuenta como ganado.
daily-own-game = Tu propio { $game }
daily-calendar = Calendario
daily-result = Tu resultado
daily-share =
    Racing Demon, { $game } del día, { $date }: ganado en { $time } y { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }, { $assisted ->
        [yes] con ayuda
       *[no] sin ayuda
    }.
daily-share-streak = { $result } { $days } días seguidos.
daily-date =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
daily-being-erased = Este perfil se está borrando y no puede empezar un reparto del día.
daily-number-and-day = Pide un reparto por su número o por su día, no por ambos.
daily-not-a-day = Eso no es una fecha. Escríbela así: { $today }.
daily-too-soon = Ese día aún no ha llegado. Los días van en UTC, donde hoy es { $today }.
daily-too-old = No hay repartos del día anteriores a { $first }.

## game

game-canfield = Canfield
game-canfield-summary = El clásico: libera trece cartas, robando de tres en tres.
game-chameleon = Camaleón
game-chameleon-summary = Tres columnas, cualquier palo y un solo vistazo al mazo.
game-rainbow = Arcoíris
game-rainbow-summary = Canfield sin mirar el color, en una sola pasada.
game-selective = Selectivo
game-selective-summary = Tú eliges el valor inicial entre cinco cartas.
game-storehouse = Almacén
game-storehouse-summary = Los doses ya están en las bases, pero las columnas van por palo.
game-superior = Superior
game-superior-summary = La reserva está boca arriba, y los huecos son cosa tuya.
game-eagle-wing = Ala de águila
game-eagle-wing-summary = Ocho columnas cortas, que se nutren de una reserva que no ves.
game-variegated-demon = Demonio variado
game-variegated-demon-summary = Dos barajas, con los ocho ases en las bases desde el principio.
game-duchess = Duquesa
game-duchess-summary = Cuatro abanicos a la vista, y uno de ellos te da el valor inicial.
game-american-toad = Sapo americano
game-american-toad-summary = Dos barajas, ocho columnas y una reserva de veinte.
game-beehive = Colmena
game-beehive-summary = Sin bases: reúne las cuatro cartas de cada valor.
game-nerts = Nerts
game-nerts-summary = Todos juegan a la vez. Vacía tu reserva y canta.
game-nerts-league = Liga Nerts
game-nerts-league-summary = Una partida más larga, con diez puntos por cantar.
game-racing-demon = Racing Demon
game-racing-demon-summary = Los huecos se llenan solos, y los reyes dan puntos extra.
game-colour-blitz = Blitz de colores
game-colour-blitz-summary = Cuarenta cartas de cuatro colores y una reserva corta.
game-colour-dash = Esprint de colores
game-colour-dash-summary = Nada de apilar en columnas: pura velocidad hacia el centro.
game-unknown = No hay ningún juego llamado { $typed }. Los juegos son { $games }.
game-attempt =
    { $kind ->
        [daily] Carrera del día
        [challenge] Reto de { $game }
       *[practice] Práctica de { $game }
    }
game-races = Carreras
game-solo = Solitarios
game-also-called = También se llama { LIST($names, type: "or") }
game-rules-of = Reglas de { $title }
game-rules = Reglas
game-all-lead = Una familia de juegos. Puedes cambiar todas las reglas.
game-play = Jugar
game-race-bots = Contra bots
game-with-friends = Con amigos
game-change-rules = Cambiar reglas
game-how-to-play = Cómo se juega
game-show-rules = Ver estas reglas

## home

home-headline = Sin turnos.<br/><em>Sin piedad.</em>
home-greeting = La carrera de cartas también conocida como Nerts. Todos juegan a la vez, y ganan las manos más rápidas.
home-learn = ¿Primera vez? Aprende en un minuto
home-party = Únete a la fiesta
home-party-hint = Siéntate con la gente de aquí
home-bots = Juega contra los bots
home-bots-hint =
    Tú contra { $count ->
        [one] { $count } bot
       *[other] { $count } bots
    } de nivel { common-bot-level }
home-set-up = Preparar una carrera
home-set-up-start = Jugar
home-set-up-bots = Bots
home-set-up-level = Su nivel
home-friends = Juega con amigos
home-friends-hint = Abre una mesa y comparte el enlace
home-solo = Juega un solitario
home-solo-hint = { $game }, a tu ritmo
home-club = Crea un club
home-club-hint = Un enlace fijo, con temporadas y clasificación
home-quick-match = Partida rápida
home-quick-match-hint = Una carrera puntuable contra personas
home-activity-hint = Carrera puntuable · { $playing } jugando, { $searching } buscando
home-leaderboard = Ranking
home-leaderboard-hint = Quiénes juegan mejor aquí, y tu puesto
home-matches = Tus partidas
home-matches-hint = Tu historial, y cómo jugar en otro dispositivo
home-past-games = Partidas anteriores
home-past-games-hint = Tus solitarios y sus cifras
home-guided = Ronda guiada
home-guided-hint = Aprende jugando
home-about = Acerca de este servidor y de lo que guarda
home-join-table = Unirse a una mesa
home-public-tables = Mesas públicas
home-no-tables = Ahora no hay ninguna. <a>Abre una para quien quiera unirse.</a>
home-table = { $game } con <bdi>{ $host }</bdi>
home-table-people =
    { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    }
home-table-bots =
    { $count ->
        [one] { $count } bot
       *[other] { $count } bots
    }
home-table-waiting = por empezar
home-table-under-way = en curso
home-watch = Mirar
home-join = Unirme
home-daily-race = Carrera del día
home-daily-race-hint = Las mismas cartas y bots para todos
home-daily-race-begun-hint = Empezada, aún sin terminar
home-daily-race-scored-hint = Tu puntuación: { $points }
home-daily-race-ranked-hint = Tu puntuación: { $points }. Puesto { $rank } de { $players }
home-daily-deal = Reparto del día
home-daily-deal-hint = El mismo Canfield para todos
home-daily-deal-begun-hint = Empezado, aún sin ganar
home-daily-deal-shown-hint = Viste la solución de hoy
home-daily-deal-won-hint = Ganado hoy, en { $time }
home-calendar = Calendario
home-calendar-hint = Repartos pasados para recuperar
home-streak-hint =
    { $days ->
        [one] { $days } día de racha
       *[other] { $days } días seguidos
    }
home-network-open = Cualquiera en tu red local puede entrar en este juego, en { $address }.
home-network-close = Cerrarlo a la red
home-network-question = ¿Cerrarlo a la red?
home-network-warning = Se desconectará a quienes estén jugando desde otro dispositivo.
home-network-yes = Cerrarlo
home-network-no = Dejarlo abierto

## http

http-description = Nerts contra amigos y bots, y Canfield en solitario.
http-needs-javascript = Racing Demon necesita JavaScript.
http-too-many-requests = Se han enviado demasiadas solicitudes desde tu dirección. Espera un poco.

## identity

identity-name-kept = «{ $name }» está reservado para los perfiles borrados.
identity-code-length = El código tiene { $length } caracteres, entre letras y números.
identity-code-unknown = Ese código es incorrecto, ya se usó o caducó. Pide uno nuevo en el otro dispositivo.
identity-code-erased = El perfil que creó ese código fue borrado.
identity-code-banned = La persona que creó ese código está vetada.
identity-too-many-codes = Son demasiados códigos. Espera un minuto e inténtalo de nuevo.

## language

language-name = Español

## lesson

lesson-offer = ¿Primera vez? Aprende en un minuto
lesson-title = Aprende en un minuto
lesson-intro = Cada persona tiene su baraja, y todas juegan a la vez sobre los montones comunes del centro.
lesson-aim = La carrera consiste en deshacerte de un montón: tu reserva. Una guía te mostrará cada jugada.
lesson-skip = Omitir
lesson-begin = Dame cartas
lesson-end = Y así se juega
lesson-real-race = En una carrera de verdad tu reserva es más grande, y nadie te espera.
lesson-on-to-race = Ir a tu carrera
lesson-back-to-table = Volver a tu mesa
lesson-race-bots = Jugar contra los bots
lesson-founded =
    { $count ->
        [one] Jugaste { $count } carta al centro, que vale un punto.
       *[other] Jugaste { $count } cartas al centro, a un punto cada una.
    }
lesson-penalty =
    Cada carta que queda en una reserva resta { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }.
lesson-counting = Ahora se cuentan las cartas.
lesson-reserve = Vacía tu reserva
lesson-reserve-text = Es el montón marcado. ¡Prepárate!
lesson-call = ¡Tu reserva está vacía!
lesson-call-text = Pulsa «¡Cantar!» para cerrar la ronda antes de que tu rival sume más.
lesson-turn = Roba del mazo
lesson-turn-text = ¿Nada útil? Toca el mazo, que está boca abajo, y saldrán tres cartas. Puedes jugar la de arriba.
lesson-ace = Los ases van al centro
lesson-found = Sube por palo
lesson-fill = Llena el hueco
lesson-build = Las columnas bajan
lesson-gap = Abre un hueco
lesson-ace-text = Toca { FORM($card, "el") }. Cada carta que juegues ahí vale un punto.
lesson-found-text = Toca { FORM($card, "el") }. El centro es común: juega en el montón de cualquiera.
lesson-fill-text = Una columna vacía admite cualquier carta. Arrastra ahí { FORM($card, "el") }, o toca la carta.
lesson-build-text = Arrastra { FORM($card, "el") } sobre { FORM($onto, "el") }: un valor menos y del otro color.
lesson-gap-text = Arrastra { FORM($card, "el") } sobre { FORM($onto, "el") } y libera una columna para tu reserva.

## lobby

lobby-your-table = Tu mesa
lobby-save-name = Guardar nombre
lobby-start = Empezar la carrera
lobby-hosts-table = Mesa de <name>{ $host }</name>
lobby-best-over =
    Mejor puntuación en { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
lobby-first-to =
    A { $target ->
        [one] { $target } punto
       *[other] { $target } puntos
    }
lobby-about-minutes =
    { $minutes ->
        [one] cerca de { $minutes } minuto
       *[other] unos { $minutes } minutos
    }
lobby-about-hours = cerca de { $hours } horas
lobby-house-rules =
    { $count ->
        [0] reglas estándar
        [one] { $count } regla de la casa
       *[other] { $count } reglas de la casa
    }
lobby-invite = Invitar
lobby-invite-alone = Este juego funciona solo en tu máquina, así que nadie más puede entrar todavía.
lobby-invite-open = Abrirlo a la red local
lobby-invite-open-hint = Cualquiera en tu wifi podrá entrar en el juego, hasta que vuelvas a cerrarlo.
lobby-invite-hint = Tus amigos escanean, abren el enlace o escriben el código en la página de inicio.
lobby-invite-closed-server = Quien venga por primera vez necesita también el enlace de invitación del servidor, que da su administración.
lobby-invite-local-link = Este enlace solo funciona en esta máquina.
lobby-invite-locked = La mesa está bloqueada, así que no puede unirse nadie más.
lobby-invite-qr =
    Código QR del enlace { $kind ->
        [club] del club
        [party] de la fiesta
       *[table] de la mesa
    }
lobby-invite-code =
    Código { $kind ->
        [club] del club
        [party] de la fiesta
       *[table] de la mesa
    }
lobby-invite-link =
    Enlace a { $kind ->
        [club] este club
        [party] esta fiesta
       *[table] esta mesa
    }
lobby-players = Jugadores
lobby-add-bot = Añadir un bot
lobby-see-spectators = Ver quién mira
lobby-you = Tú
lobby-host = Anfitrión/a
lobby-acting-host = Suple al anfitrión
lobby-program = Programa
lobby-left = Se fue
lobby-away = Ausente
lobby-ready = Todo listo
lobby-not-ready = Aún no
lobby-seat-button-note = El botón junto a cada nombre permite elegir pareja, acortar la reserva o ajustar el nivel y el estilo de un bot.
lobby-removed-bot-note = El asiento de un bot retirado queda libre al terminar esta ronda.
lobby-credit-note = La compensación corrige una conexión lenta cuando dos cartas compiten por un montón.
lobby-bot =
    { $standingIn ->
        [yes] Bot { $level }, de suplente
       *[no] Bot { $level }
    }
lobby-with-partner = Con { $name }
lobby-reserve-of = Reserva de { $count }
lobby-allowance = Ventaja +{ $points }
lobby-credit = { $ms } ms de compensación
lobby-spectators =
    Hay { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    } mirando.
lobby-allowance-note =
    La ventaja se suma a la puntuación de esa persona en { $betweenRounds ->
        [yes] la próxima ronda
       *[no] esta ronda
    }.
lobby-seat-options = Opciones para { $name }
lobby-stand-in = Poner un bot suplente
lobby-stand-in-hint = Hasta que vuelva.
lobby-level = Nivel
lobby-style = Estilo
lobby-style-plain = Normal
lobby-style-hasty = Impulsivo
lobby-style-hasty-hint = Un bot impulsivo es rápido, pero se le escapan jugadas.
lobby-style-careful = Cuidadoso
lobby-style-careful-hint = Un bot cuidadoso es lento, pero se le escapa poco.
lobby-style-streaky = Irregular
lobby-style-streaky-hint = Un bot irregular juega a ráfagas.
lobby-style-builder = Constructor
lobby-style-builder-hint = Un bot constructor hace columnas largas y se olvida del centro.
lobby-partner = Pareja
lobby-no-partner = Nadie
lobby-reserve = Cartas en la reserva
lobby-remove-from-table = Expulsar de la mesa
lobby-remove-question = ¿Expulsar a esta persona?
lobby-remove = Expulsar
lobby-keep = Que se quede
lobby-remove-text = { $name } no podrá volver a esta mesa.
lobby-seat-note = Una pareja comparte cartas y puntuación. Una reserva más corta facilita el juego, desde el próximo reparto.
lobby-rules = Reglas
lobby-next-rules = Reglas de la próxima partida
lobby-read-rules = Leer las reglas
lobby-change-rules = Cambiar reglas
lobby-use-rules = Usar estas reglas
lobby-public = Mesa pública
lobby-public-hint = Aparece en la página de inicio.
lobby-locked = Bloqueada
lobby-locked-hint = No puede unirse nadie más.
lobby-played-under =
    { $count ->
        [0] { $title }, con las reglas estándar.
       *[other] { $title }, con reglas de la casa:
    }
lobby-waiting-for-more = Esperando a más jugadores
lobby-rivals-left = Tus rivales se fueron
lobby-others-left = Los demás se fueron. Invita a alguien o añade un bot
lobby-alone = Invita a alguien, añade un bot o practica a solas
lobby-others-ready = Los demás están listos
lobby-watching-full = La mesa está llena, así que estás mirando
lobby-im-ready = Todo listo
lobby-wait-for-me = Un momento
lobby-play-alone = Jugar a solas
lobby-deal-now = Repartir ya
lobby-deal-without-question = ¿Repartir sin quien falta?
lobby-deal-without = Repartir igualmente
lobby-wait = Esperar
lobby-others = { $count } más
lobby-next-round-in = Próxima ronda en <timer/>
lobby-dealing-without-in = Esperando el regreso de { $names }. Se reparte igualmente en <timer/>
lobby-no-deal =
    No se reparte mientras { $count ->
        [one] falte
       *[other] falten
    } { $names }
lobby-ready-waiting-for = Todo listo. Esperando a { $names }
lobby-waiting-for = Esperando a { $names }
lobby-waiting-for-you-and = Faltas tú, y también { $name }
lobby-waiting-for-you-and-others = Faltas tú, y { $count } personas más
lobby-are-away =
    { $names } { $count ->
        [one] está ausente
       *[other] están ausentes
    }
lobby-are-away-sentence =
    { $names } { $count ->
        [one] está ausente
       *[other] están ausentes
    }.
lobby-sits-out =
    { $partnered ->
        [yes] Quien esté ausente se salta la ronda y no pierde puntos, salvo que la juegue su pareja.
       *[no] Quien esté ausente se salta la ronda y no pierde puntos.
    }

## move

move-nothing-to-turn = El mazo y el descarte están vacíos.
move-under-foundation = No se puede meter nada debajo de una base.
move-no-more-passes =
    { $count ->
        [1] Ya hiciste tu única pasada por el mazo.
       *[other] Ya hiciste tus { $count } pasadas por el mazo.
    }
move-from-foundation = De una base no sale ninguna carta.
move-not-on-top = { CAPITAL(FORM($card, "el")) } no es la carta superior { FORM($pile, "de") }.
move-not-in-column = { CAPITAL(FORM($card, "el")) } no está en la columna { $number }.
move-no-foundations = Este juego no tiene bases: reúne en una columna las cuatro cartas de un valor.
move-covered = { CAPITAL(FORM($card, "el")) } tiene cartas encima, así que no puede subir a una base.
move-needs-foundation = { CAPITAL(FORM($card, "el")) } necesita una base que termine en { FORM($top, "el") }.
move-not-a-target = No se puede poner nada sobre { $pile }.
move-there-already = { CAPITAL(FORM($card, "el")) } ya está en la columna { $number }.
move-under-gap = En un hueco no hay nada bajo lo que meter una carta.
move-column-full = En este juego, una columna admite { $count } cartas como máximo.
move-no-building = En este juego no se apila en las columnas.
move-highest = { CAPITAL(FORM($card, "el")) } tiene el valor más alto, así que no va sobre ninguna otra carta.
move-needs-same-rank = { CAPITAL(FORM($card, "el")) } solo va sobre { FORM($rank, "otro") }.
move-needs-rank = { CAPITAL(FORM($card, "el")) } solo va sobre { FORM($rank, "un") }.
move-needs-colour =
    { CAPITAL(FORM($card, "el")) } solo va sobre { $red ->
        [yes] { FORM($rank, "rojo") }
       *[no] { FORM($rank, "negro") }
    }.
move-needs-card = { CAPITAL(FORM($card, "el")) } solo va sobre { FORM($top, "el") }.
move-needs-either = { CAPITAL(FORM($card, "el")) } solo va sobre { FORM($first, "el") } o { FORM($second, "el") }.
move-reserve-in-fans = En este juego la reserva está en abanicos: de r1 a r{ $count }.
move-no-such-pile =
    En este juego no hay { $column ->
        [yes] columna
       *[no] abanico
    } { $number }.
move-choose-from-fan = Primero elige el valor inicial: sube a una base la carta superior de un abanico.
move-choose-from-column = Primero elige el valor inicial: sube a una base la carta de una columna.
move-turn-first = Las cartas del mazo hay que robarlas primero.
move-hidden-reserve = Esta reserva solo sirve para llenar huecos, salvo su última carta.
move-none-between-columns = En este juego no se mueven cartas entre columnas.
move-only-end-card = En este juego solo se mueve la última carta de una columna.
move-only-whole-column = En este juego solo se mueve una columna entera sobre otra.
move-part-of-column = Mueve la última carta o la columna entera, no una parte.
move-whole-into-gap = No se puede mover una columna entera a un hueco.
move-gap-from-reserve = Los huecos se llenan con la reserva mientras dure.
move-gap-from-waste = Un hueco admite la carta superior del descarte, no una de otra columna.
move-slide-off = Meter por debajo es una regla de la casa, y está desactivada.
move-slide-one = Bajo una columna solo se mete una carta a la vez.
move-slide-needs-gap = Para meter por debajo hace falta un hueco libre.

## network

network-closed = Quien aloja este juego lo cerró a la red.
network-none =
    Esta máquina no está en ninguna red local. Conéctate a una red wifi, crea un punto de acceso o elige una dirección con `racing-demon party --address`. { $count ->
        [0] No tiene ninguna dirección.
       *[other] Tiene: { $addresses }.
    }
network-address =
    { $ip } ({ $interface }, { $kind ->
        [hotspot] punto de acceso de esta máquina
        [wifi] wifi
        [wired] red local
        [self-assigned] una red sin router
        [public] pública, quizá accesible desde internet
        [virtual] contenedores o máquinas virtuales
        [vpn] VPN
        [unplugged] sin conectar
       *[loopback] solo esta máquina
    })

## offline

offline-title = Sin conexión
offline-cause = Tu dispositivo no tiene conexión, o el servidor del juego no responde.
offline-return = Deja esta página abierta y te llevará de vuelta automáticamente.

## ongoing

ongoing-with-people = { $title } con { $names }
ongoing-with-bots =
    { $title } con { $bots ->
        [one] { $bots } bot
       *[other] { $bots } bots
    }
ongoing-alone = Tu mesa de { $title }
ongoing-round = Ronda { $round }
ongoing-waiting = Por empezar
ongoing-adjourned = Aplazada
ongoing-here = { $count } aquí ahora
ongoing-members =
    { $count ->
        [one] { $count } miembro
       *[other] { $count } miembros
    }
ongoing-unfinished = partida sin terminar
ongoing-moves =
    { $count ->
        [one] { $count } jugada hecha
       *[other] { $count } jugadas hechas
    }
ongoing-title = Continuar
ongoing-more = { $count } más
ongoing-more-to-carry-on = { $count } más por continuar
ongoing-stage-round =
    { $adjourned ->
        [yes] aplazada, ronda { $round }
       *[no] ronda { $round }
    }
ongoing-stage-waiting =
    { $adjourned ->
        [yes] aplazada, por empezar
       *[no] por empezar
    }
ongoing-too-many-reads = Se han consultado demasiadas mesas desde tu dirección. Espera un poco.

## option

option-range = un número de { $low } a { $high }
option-values = { LIST($values, type: "or") }
option-bad-value = La opción { $option } admite { $values }, no { $typed }.
option-reserve = Cartas en la reserva
option-columns = Columnas
option-build = Las columnas se apilan
option-build-alternate = alternando colores
option-build-suit = por palo
option-build-any = con cualquier palo
option-build-none = nunca
option-build-rank = por valores iguales
option-moves = Movimientos entre columnas
option-moves-single = la última carta
option-moves-whole = una columna entera
option-moves-column = la última carta o la columna
option-moves-runs = cualquier secuencia
option-moves-none = ninguno
option-refill = Mientras haya reserva, un hueco recibe
option-refill-auto = su carta superior, al instante
option-refill-hand = su carta superior, a mano
option-refill-free = lo que elijas
option-draw = Cartas por robo
option-packs = Barajas
option-face = La reserva muestra
option-face-top = su carta superior
option-face-up = todas sus cartas
option-face-down = solo su última carta
option-base = Valor inicial
option-base-dealt = el que salga
option-base-chosen = lo eliges tú
option-base-twos = doses
option-base-aces = ases
option-base-none = sin bases
option-gaps = Para un hueco puedes elegir
option-gaps-waste = la carta superior del descarte
option-gaps-any = toda carta o secuencia movible
option-wrap = Apilar sobre el valor inicial
option-wrap-full = permitido
option-wrap-base = no permitido
option-passes = Pasadas por el mazo
option-passes-unlimited = sin límite
option-casino = Puntuación de casino
option-casino-off = no
option-casino-52 = $52 por baraja
option-casino-50 = $50 por baraja
option-pack = Baraja
option-pack-52 = 52 cartas
option-pack-40 = 40 cartas de cuatro colores
option-extra-columns = Columnas extra
option-extra-columns-none = ninguna
option-extra-columns-two = dos si juegan dos
option-extra-columns-both = dos si juegan dos, una si tres
option-slide = Meter por debajo
option-slide-off = no
option-slide-on = sí
option-penalty = Puntos que resta cada carta de la reserva
option-out-bonus = Bono por cerrar
option-king-bonus = Bono por completar una base
option-ends = Una ronda termina
option-ends-call = al cantar
option-ends-empty = al vaciarse una reserva
option-target = Puntos para ganar
option-rounds = Rondas
option-rounds-auto = según la mesa
option-rounds-target = hasta llegar a los puntos
option-handicap = Hándicap automático
option-handicap-off = no
option-handicap-auto = sí
option-marking = Marcar las cartas jugables
option-marking-allowed = permitido
option-marking-forbidden = prohibido
option-credit-ms = Compensación máxima por conexión lenta, en ms
option-unknown = { $game } no tiene la opción { $typed }. Sus opciones son { $options }.
option-repeated = La opción { $option } tiene dos valores distintos.
option-needs-solo = { $game } es una carrera, y aquí hace falta un solitario.
option-house-rule = { $option }: { $value }
option-too-few-cards = Esa disposición necesita { $needed } cartas, y solo hay { $held }.
option-sets-need-ranks = Sin bases solo se gana con grupos de cuatro, así que apila por valores iguales (build=rank).
option-ranks-need-sets = Las columnas de valores iguales forman grupos de cuatro, así que elige jugar sin bases (base=none).
option-sets-need-one-pack = Un grupo son las cuatro cartas de un valor, así que un juego sin bases necesita una sola baraja.
option-set-too-long = Un grupo de cuatro no cabe en las columnas de { $limit } de este juego.
option-sets-have-no-base = Sin bases no hay valor inicial, así que permite apilar sobre él (wrap=full).
option-face-down-refill = Una reserva boca abajo solo puede llenar los huecos automáticamente, al instante (refill=auto).
option-unequal-fans =
    La reserva se reparte en { $fans } abanicos iguales, y con { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    } no se puede.
option-fans-refill = Con abanicos, solo tú puedes decidir cuál llena un hueco, así que no puede llenarse al instante.
option-slide-needs-gaps = Para meter por debajo hacen falta columnas en las que se apile y huecos a tu elección (refill=free).

## page

page-site = Sitio
page-all-games = Juegos
page-statistics = Estadísticas
page-settings = Ajustes
page-home = Inicio
page-loading = Cargando
page-error = Aquí no hay cartas
page-back-to-start = Volver al inicio
page-not-found = No hay ninguna página en esta dirección.
page-not-fetched = No se pudo cargar esta página del servidor.
page-dialog-not-fetched = No se pudo cargar eso del servidor. Al recargar se pide de nuevo, y conservas tu partida.
page-reload-question = ¿Recargar la página?
page-reload = Recargar
page-notice = Aviso: { $text }
page-erased = Se borró todo. Empiezas de cero.
page-now-playing-as = Este navegador juega ahora como { $name }.
page-your-name = Tu nombre
page-blank-name = Un nombre necesita algún carácter visible.
page-storage-blocked = Este navegador bloquea el almacenamiento, así que al recargar perderás tu asiento y tus estadísticas.
page-reconnecting = Sin conexión con el servidor. Reconectando…
page-check-wifi = { page-reconnecting } Revisa tu wifi, o pide a quien aloja el juego que vuelva a abrirlo a la red.
page-table-waiting = La mesa está esperando al servidor. Tus cartas están a salvo.
page-server-slow = El servidor tarda en responder…
page-reaction-unsure = Se cortó la conexión, así que puede que tu reacción no haya llegado.
page-record-unsure = Se cortó la conexión, así que puede que el registro no haya llegado.
page-by-invitation = Con invitación
page-invitation-link = Enlace de invitación
page-come-in = Entrar
page-share = Compartir
page-copy = Copiar
page-link-copied = Enlace copiado.
page-result-copied = Resultado copiado.
page-copy-link = Copia el enlace seleccionado.
page-copy-result = Copia el resultado seleccionado.

## party

party-none-title = Aquí no hay fiesta
party-none-text = En este servidor no hay ninguna fiesta. Se empieza con «racing-demon party».
party-not-at =
    { $party ->
        [yes] No estás en la fiesta
       *[no] No estás en el club
    }
party-join-title =
    { $party ->
        [yes] Únete a la fiesta
       *[no] Siéntate en el club
    }
party-ask-name = ¿Cómo quieres que te llamen?
party-table = Mesa { $number }
party-guests = Participantes
party-column-table = Mesa
party-column-reserve = Reserva
party-column-last = Última
party-column-points = Puntos
party-column-final = Final
party-column-score = Total
party-mark-bot = bot
party-mark-away = ausente
party-guest-count =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }
party-guest-state =
    { $away ->
        [yes] Ausente
       *[no] Aquí
    }
party-guest-table = mesa { $number }
party-guest-score = total { $score }
party-guest-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
party-guest-removed = Se le expulsó
party-remove = Expulsar
party-remove-named = Expulsar a { $name }
party-keep = Que se quede
party-readmit = Readmitir
party-readmit-named = Readmitir a { $name }
party-remove-title = ¿Expulsar a esta persona?
party-remove-text =
    { $over ->
        [yes] { $name } pierde su asiento y no podrá volver, salvo que lo permitas en «Participantes». La clasificación queda como terminó.
       *[no] { $name } pierde su asiento y su puesto en la clasificación, y no podrá volver, salvo que lo permitas en «Participantes».
    }
party-readmitted =
    { $over ->
        [yes] { $name } puede volver a unirse.
       *[no] { $name } puede volver a unirse, con los puntos que tenía.
    }
party-start-tournament = Empezar un torneo
party-plan-title = Torneo
party-plan-start = Empezar
party-plan-finishing = Primero se terminan las rondas en juego. Sus partidas continúan después.
party-plan-rounds = Rondas antes de la final
party-plan-finals = Repartos en la final
party-plan-table-size = Máximo de jugadores por mesa
party-plan-deal-time = Duración máxima de un reparto
party-plan-break = Descanso entre rondas
party-plan-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
party-plan-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
party-back-to-free-play = Volver al juego libre
party-end-tournament = Terminar torneo
party-end-title = ¿Terminar el torneo?
party-end-text =
    { $over ->
        [yes] Todos vuelven al juego libre.
       *[no] No contará en la temporada, y todos vuelven al juego libre.
    }
party-end-yes = Terminarlo
party-end-no = Mantenerlo
party-hold-break = Esperar mi señal
party-hold-next-break = Esperar tras esta ronda
party-deal-now = Repartir ya
party-deal-now-title = ¿Repartir ya?
party-deal-now-text = Hay participantes en mitad de una ronda. Se les retirarán las cartas, sin puntuar.
party-deal-now-yes = Repartir
party-deal-now-no = Esperar
party-end-round = Terminar ronda
party-end-round-title = ¿Terminar esta ronda?
party-end-round-text = Cada mesa se puntúa tal como está.
party-end-round-yes = Terminarla
party-end-round-no = Seguir jugando
party-round = Ronda { $round } de { $rounds }
party-final = La final
party-final-deal = Final, reparto { $deal } de { $deals }
party-starts-after-round = Tras esta ronda empieza un torneo. Termina de jugarla.
party-waits-for-pause = Hay un torneo esperando. Esta ronda terminará si sigue en pausa un minuto.
party-uncounted = Jugó muy poca gente para que cuente en la temporada.
party-over = El torneo terminó.
party-waiting-for-guests = Esperando a que vuelvan los participantes
party-waiting-for-away = Esperando { $time } a quienes están ausentes
party-waiting-for-pause = Esperando { $time } a un juego en pausa
party-tables-playing =
    { $count ->
        [one] { $count } mesa
       *[other] { $count } mesas
    } en juego
party-tables-playing-until = { party-tables-playing }, quedan { $time } como máximo
party-playing-until = Quedan { $time } como máximo
party-starts-in = Empieza en { $time }
party-starts-when-told = Empieza cuando diga el anfitrión
party-starts-after-cards = Empieza al acabar lo que está en juego
party-starts-with-two = Empieza cuando haya dos participantes
party-time-left = Quedan { $time }
party-time-nearly-up = Se acaba el tiempo.
party-won =
    { $count ->
        [0] Nadie ganó
        [one] Ganó <bdi>{ $names }</bdi>
       *[other] Ganaron <bdi>{ $names }</bdi>
    }
party-won-at = { party-won } en la mesa { $table }
party-you-won =
    { $count ->
        [0] Ganaste
       *[other] Ganaste junto con <bdi>{ $names }</bdi>
    }
party-watch = Mirar
party-watching = Estás mirando
party-back-to-standings = Volver a la clasificación
party-who-is-playing = Quién juega
party-place-of = Puesto entre { $count }
party-points = Puntos
party-last-deal = Último reparto
party-ended-without-you = Terminó sin ti.
party-finalists-playing = Los { $count } mejores están jugando la final.
party-you-are-finalist = Estás en la final.
party-who-qualifies = Juegan la final los { $count } mejores, salvo quien se haya ido o lleve cinco minutos ausente.
party-missed-last-round = La última ronda se repartió sin ti, pero puedes mirar. { party-who-qualifies }
party-keep-page-open = Deja esta página abierta: te llevará a tu mesa.
party-in-from-next-round = Entras en la próxima ronda. { party-keep-page-open }
party-leave =
    { $party ->
        [yes] Salir de la fiesta
       *[no] Salir del torneo
    }
party-leave-title =
    { $party ->
        [yes] ¿Salir de la fiesta?
       *[no] ¿Salir del torneo?
    }
party-leave-placed = El torneo terminó, y conservas tu puesto.
party-leave-no-deals = No te quedan repartos por jugar, y conservas tus puntos.
party-leave-final = Estás en la final, que seguirá sin ti. Se te repartirá igualmente, y perderás puntos por cada carta que quede en tu reserva.
party-leave-this-deal = No ganarás puntos en este reparto, salvo que vuelvas antes de que termine.
party-leave-before-final = Si no has vuelto cuando se reparta la final, no podrás jugarla.
party-leave-points-wait = No recibirás cartas hasta que vuelvas. Tus puntos te esperan.
party-full = Las mesas están llenas: tienen { $most } participantes.
party-has-tournament = Ya hay un torneo. Termínalo primero.
party-no-tournament = No hay ningún torneo en curso.
party-match-option = `{ $option }` es para partidas, y en un torneo se juegan repartos sueltos.
party-too-few = Un torneo necesita al menos { $fewest } participantes.
party-not-at-that-point = El torneo no está en ese punto.

## people

people-ignored = Silenciados y bloqueados
people-none-ignored = No hay nadie. Para silenciar o bloquear a alguien, abre el chat de su mesa.
people-unmute = Dejar de silenciar
people-unblock = Desbloquear
people-title = Personas
people-nobody-else = No hay nadie más en esta mesa.
people-options = Opciones
people-removed = Se le expulsó
people-watching = Mirando
people-left = Se fue
people-silenced = Sin la palabra
people-muted = En silencio
people-blocked = Con bloqueo
people-seat = Asiento { $seat }
people-action = { $action }: { $name }
people-mute = Silenciar
people-mute-hint = Dejas de ver sus mensajes, sus reacciones y su cursor, en todas las mesas.
people-block = Bloquear
people-block-hint = Además, no coincidirás con esta persona en partidas rápidas.
people-silence = Quitar la palabra
people-remove-question = ¿Expulsar a esta persona?
people-report = Denunciar
people-report-reason = ¿Cuál es el problema?
people-report-note = ¿Algo que añadir?
people-report-explained = Quien administra este servidor recibirá tu nombre, los últimos diez minutos de chat de la mesa y un enlace a la ronda. No se avisará a la persona.
people-report-send = Enviar la denuncia
people-report-title = Denunciar a { $name }
people-report-sent =
    { $lines ->
        [0] Tu denuncia se envió a la administración.
       *[other]
            Tu denuncia se envió a la administración, con { $lines ->
                [one] { $lines } línea
               *[other] { $lines } líneas
            } de chat.
    }
people-silence-hint =
    No podrá escribir ni reaccionar en { $everywhere ->
        [yes] ninguna de tus mesas
       *[no] esta mesa
    }.
people-remove-text =
    { $everywhere ->
        [yes] { $name } ya no podrá jugar ni mirar en ninguna de tus mesas.
       *[no] { $name } no podrá volver a esta mesa. Bloquea también la mesa, o podría regresar con otra identidad.
    }
people-reason-chat = Mensajes ofensivos
people-reason-name = Un nombre ofensivo
people-reason-cheating = Trampas
people-reason-other = Otra cosa

## progress

progress-title = Tu progreso
progress-lead = Tus carreras, contra personas y bots.
progress-none = Termina una ronda de una carrera y tus gráficos aparecerán aquí.
progress-rounds = Rondas
progress-rank = Puesto
progress-rating = Rating
progress-rating-hint = Tras cada partida puntuable.
progress-pace = Cartas por minuto
progress-pace-hint = Cartas jugadas al centro.
progress-reaction-hint = Milisegundos entre la carta de un rival y la siguiente encima. Cuanto menos, mejor.
progress-missed-hint = Jugadas perdidas o tardías, por minuto. Cuantas menos, mejor.
progress-out = Rondas cerradas
progress-out-hint = Porcentaje de rondas, contando al menos las últimas { $rounds }.
progress-latest = Último dato: { $value }
progress-milliseconds = { $ms } ms
progress-spoken = { $title }, de más antiguo a más reciente: { $values }
progress-record =
    { $won ->
        [one] { $won } victoria
       *[other] { $won } victorias
    } en { $played ->
        [one] { $played } partida puntuable
       *[other] { $played } partidas puntuables
    }.
progress-own-record = { progress-record } Este es tu historial público.
progress-no-record = Sin historial
progress-not-listed = Esa persona ya no está en el ranking.

## queue

queue-title = Partida rápida
queue-ask-name = ¿Con qué nombre quieres aparecer ante tus rivales y en el ranking?
queue-find = Buscar rivales
queue-play-as = Jugar como { $name }
queue-refused = No hay partida rápida
queue-finding = Buscando rivales
queue-about = Una partida puntuable de Nerts, para entre dos y cuatro personas de un nivel como el tuyo.
queue-quiet = Ahora hay poca gente. Juega contra los bots mientras esperas y te avisaremos cuando llegue un rival.
queue-race-bots = Jugar con bots mientras
queue-strip = En la cola · { $news }
queue-leave = Salir de la cola
queue-others =
    { $count ->
        [0] aún sin rival
       *[other] { $count } más buscando
    }
queue-stalled = esperando al servidor
queue-calling = avisando a un rival
queue-rival-here = Tienes rival
queue-call = ¿Dejar los bots por una partida puntuable? Tienes { $seconds } s para responder.
queue-accept = Jugar
queue-waiting-for-rival = Esperando a que tu rival responda también.
queue-rival-gone = Tu rival se fue. Sigues en la cola.
queue-call-missed = No respondiste al aviso, así que saliste de la cola.

## race

race-name-with-seat = { $name } (asiento { $seat })
race-daily = La carrera del día
race-challenge = Un reto
race-practice = Práctica
race-leave-table = Salir de la mesa
race-leave-question = ¿Salir de la mesa?
race-leave = Salir
race-stay = Quedarme
race-leaving-attempt = Este intento cuenta. Los bots seguirán jugando, y se te puntuará según queden tus cartas.
race-leaving-before-rated = Abandonas esta partida, que está a punto de repartirse.
race-leaving-rated = Esta partida es puntuable, así que salir cuenta como derrota.
race-leaving-club = Los demás pueden seguir sin ti. Si se van todos, la partida se guarda para la próxima vez.
race-leaving-match = Dejas tu asiento, y la partida sigue sin ti.
race-take-seat = Sentarme
race-chat = Chat
race-score-sheet = Marcador
race-rulings = Anular, aplazar o terminar
race-players-and-invitations = Jugadores e invitaciones
race-in-from-next = Entras en la próxima ronda
race-leaving-seat = Dejas tu asiento. Para volver necesitas el código de la mesa: { $code }.
race-after-round = Tras la ronda { $round }
race-table = Mesa { $code }
race-adjourned = Aplazada tras la ronda { $round }
race-round =
    { $viewer ->
        [waiting] Mesa llena · miras la ronda { $round }
        [watching] Miras la ronda { $round }
       *[playing] Ronda { $round }
    }
race-round-of = { race-round } de { $rounds }
race-points-of-target =
    { $total } de { $target ->
        [one] { $target } punto
       *[other] { $target } puntos
    }
race-first-to =
    a { $target ->
        [one] { $target } punto
       *[other] { $target } puntos
    }
race-not-fetched = No se pudo cargar el resto de esta mesa. Recarga la página: conservarás tu asiento.
race-dealt-without-you = Esta ronda se repartió sin ti. No pierdes puntos, y entras en la próxima.
race-not-loaded = No se cargó
race-seconds = { $seconds } s
race-called-off-if-idle = Si nadie juega, se cancela.
race-waiting-for-player = Esperando a alguien
race-halted = El juego está detenido hasta que vuelva una de las personas que juegan.
race-rival-absent =
    <name>{ $rival }</name> { $away ->
        [yes] no está
       *[no] no juega
    }
race-rival-forfeits =
    { $calledOff ->
        [yes] Se cancela en <timer/>
       *[no] Pierde en <timer/>
    }
race-still-there = ¿Sigues ahí? <timer/>
race-avoid-forfeit =
    { $betweenRounds ->
        [yes] Pulsa «{ lobby-im-ready }»
       *[no] Juega una carta o roba del mazo
    }, o podrías perder esta partida puntuable por abandono.
race-chat-log = Mensajes
race-chat-empty = Nadie ha dicho nada todavía.
race-chat-off = La administración de este servidor desactivó el chat.
race-chat-message = Mensaje
race-chat-send = Enviar
race-chat-mute = Silenciar chat y reacciones
race-chat-people = Silenciar, bloquear o denunciar
race-chat-spectator = { $name } (mirando)
race-stuck = ¿Atasco?
race-vote-shortcut = Votar en un atasco (V)
race-vote-explained = Cuando nadie puede mover, los mazos rotan solos. Para adelantarlo, deben estar de acuerdo todos los que siguen jugando.
race-vote-shift = Rotar los mazos
race-vote-shift-effect = De cada mazo saldrán cartas nuevas.
race-vote-end = Terminar la ronda
race-vote-end-effect = Se puntúa tal como está.
race-vote-withdraw = Retirar mi voto
race-vote-backers = A favor: { $names }
race-table-code = Código de la mesa
race-join = Unirme
race-watching-until-free = La mesa está llena, así que mirarás hasta que quede un asiento libre.
race-seat-free = Hay un asiento libre. Ocúpalo si quieres jugar.
race-watching-locked = La mesa está bloqueada, así que solo puedes mirar.
race-no-such-table = Esa mesa no existe
race-not-at-table = No estás en esta mesa
race-no-table-yet = Aún no hay mesa
race-new-match = Nueva partida
race-invited = Te invitan a jugar
race-invited-about = Esto es Racing Demon, una veloz carrera de cartas en la que todos juegan a la vez.
race-invited-full = La mesa está llena. Puedes mirar hasta que quede un asiento libre.
race-invited-name = ¿Cómo quieres que te llamen en la mesa?
race-wait-for-seat = Esperar un asiento
race-sit-down = Sentarme
race-just-watch = Solo mirar

## ranking

ranking-leaderboard = Ranking
ranking-no-leaderboard = No hay ranking
ranking-lead = El rating sale de las partidas rápidas contra personas.
ranking-best = Las manos más rápidas
ranking-empty = Aquí nadie ha jugado aún una partida puntuable. El primer puesto está libre.
ranking-you = Tú
ranking-your-rank = Tu puesto, entre { $players }
ranking-your-rating = Tu rating
ranking-matches = Tus partidas
ranking-playing-as = Juegas como <bdi>{ $name }</bdi>
ranking-progress = Progreso
ranking-quick-match = Partida rápida
ranking-played = Partidas
ranking-won = Ganadas
ranking-rated = Con rating
ranking-rating = Rating
ranking-history = Historial
ranking-no-matches = Aquí estará cada carrera que termines, con sus análisis y repeticiones.
ranking-earlier = Partidas anteriores
ranking-match-left = Saliste
ranking-match-won = Ganaste
ranking-match-place =
    { $shared ->
        [yes] { ranking-ordinal } de { $teams }, con empate
       *[no] { ranking-ordinal } de { $teams }
    }
ranking-ordinal = { $place }.º
ranking-not-rated = no puntuable
ranking-ended-early = terminó antes de tiempo
ranking-player-left = (se fue)
ranking-no-replays = Las repeticiones de esta partida ya no están guardadas.
ranking-round = Ronda { $round }
ranking-device = Otro dispositivo
ranking-device-text = No hay cuentas: este navegador guarda la llave de tu nombre, tu rating y tus partidas. Con un código puedes compartirlos con otro dispositivo.
ranking-get-code = Pedir un código
ranking-your-code = Tu código
ranking-code-where = En el otro dispositivo, abre <b>{ ranking-matches }</b> y escribe:
ranking-code-terms = Sirve una vez, durante <timer/>. Quien lo escriba jugará como tú, así que no se lo des a nadie.
ranking-code-used = El código ya se usó. Ahora el otro dispositivo también juega como tú.
ranking-code-expired = El código caducó. Cierra esto para pedir otro.
ranking-have-code = ¿Tienes un código?
ranking-code-label = Código de otro dispositivo
ranking-use = Usar
ranking-claim-question = ¿Cambiar al otro perfil?
ranking-claim-text = Este navegador dejará de ser { $name }. Ese nombre, su rating y sus estadísticas se perderán, salvo que otro dispositivo los comparta.
ranking-claim-yes = Usar el código
ranking-claimed-already = Este navegador ya juega como { $name }.
ranking-erase = Borrar mis datos
ranking-erase-text = Elimina de este servidor tu nombre, rating, historial, estadísticas y solitarios.
ranking-erase-everything = Borrar todo…
ranking-erase-question = ¿Borrar todo?
ranking-erase-who = Esto borra a <b>{ $name }</b>.
ranking-former-player = Perfil borrado
ranking-erase-warning = No se puede deshacer, y vale para todos tus dispositivos. En los historiales y repeticiones de los demás aparecerá «{ $former }» en tu lugar.
ranking-erase-no = Conservarlo
ranking-erase-yes = Borrar para siempre

## rating-change

rating-change = <hidden>Cambio </hidden>{ $change }

## record

record-bad-number = El número de un reparto tiene de 1 a { $most } cifras, así que { $typed } no sirve.
record-ms-number = A partir del { $first }, los repartos ms de PySolFC se barajan de otra forma, que aquí no se usa. El reparto { $number } sin ms tiene otras cartas.
record-bad-card = { $typed } no es una carta. Escribe un valor y un palo, con sus letras en inglés: AS, 7D, 10H.
record-bad-move = { $typed } no es una jugada. Escribe turn, o una carta y dos montones: JS w f.
record-bad-pile = { $typed } no es un montón. Los montones son r (o de r1 a r4), s, w, f, y de t1 en adelante.
record-json-value = se esperaba un valor
record-json-comma = se esperaba el separador ','
record-json-colon = se esperaba el separador ':'
record-json-key = se esperaba un nombre de propiedad entre comillas dobles
record-json-surplus = sobran datos
record-json-string = cadena sin cerrar
record-json-control = carácter de control no válido
record-not-text = Esto no es un registro: no es texto UTF-8. Un registro es JSON guardado como UTF-8.
record-illegal-move = La jugada { $number } ({ $move }) no es válida. { $why }
record-missing-key = Al registro le falta "{ $key }".
record-too-long = Un registro puede tener { $most } caracteres como máximo.
record-too-deep = Un registro puede anidar { $most } niveles como máximo.
record-not-an-object = Un registro es un único objeto JSON, como { $example }.
record-bad-game = "game" debe ser un nombre, como "canfield".
record-bad-rules = "rules" debe ser un objeto, como { $example }.
record-cut-short = El JSON termina antes que el registro.
record-empty = No hay ningún registro.
record-broken = El JSON tiene un error en la columna { $column }, en { $typed }: { $cause }.
record-repeated-key = La clave { $typed } tiene dos valores distintos.
record-bad-deck = "deck" debe enumerar cartas, como "2D 9H JC ...".
record-in-deck = Carta { $number } de la baraja: { $why }
record-wrong-deck =
    La baraja tiene { record-deck-size }, y necesita cada una de las 52 { $packs ->
        [1] una vez
       *[other] dos veces
    }.
record-missing-cards = { $why } Cartas que faltan: { $cards }.
record-repeated-cards = { $why } Cartas que sobran: { $cards }.
record-more-cards = { $cards } y { $count } más
record-bad-moves = "moves" debe ser una lista, como ["turn", "JS w f"].
record-in-move = Jugada { $number }: { $why }
record-played-deal = "waste" debe estar vacío: solo se puede leer un reparto sin empezar.
record-played-columns = Cada elemento de "{ $key }" debe tener una carta, como en un reparto nuevo.
record-pile-size = Cartas en "{ $key }": { $count }, cuando { $game } reparte { $wanted }.
record-wrong-foundations = En { $game }, "foundations" debe contener { $cards }.
record-bad-cards = "{ $key }" debe enumerar cartas, como ["10H", "AS"].
record-in-key = En "{ $key }": { $why }
record-deck-size =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
record-replay-too-long = Esa ronda fue demasiado larga para tener repetición.
record-replay-no-seat = Ese asiento no recibió cartas en esta ronda.

## replay

replay-title = Repetición de { $game }, ronda { $round }
replay-back = Volver a tu análisis
replay-play = Reproducir
replay-pause = Pausa
replay-position = Momento de la ronda
replay-speed = Velocidad { $speed }×
replay-scores = Puntuaciones, y asientos desde los que mirar
replay-this-round = Esta ronda
replay-total = total { $points }
replay-share = Compartir esta repetición
replay-share-note = El enlace solo muestra las cartas que veía el público.
replay-whole-round = Toda la ronda
replay-open-at = O ábrela en { $time }:
replay-this-moment = Este momento
replay-not-kept = Esa repetición ya no está guardada, o su ronda no ha terminado.

## review

review-title = Tu análisis
review-lead = { $game }, ronda { $round }
review-none = Sin análisis
review-watch = Ver la repetición
review-replay = Repetición
review-again = Volver a jugar estas cartas
review-challenge = Retar a alguien
review-cards-played = Cartas jugadas
review-missed = Jugadas perdidas
review-reaction = Reacción
review-seconds = { $seconds } s
review-not-yours = El análisis es de tu propio juego, y no estuviste en ese reparto.
review-too-long = Esa ronda fue demasiado larga para analizarla.
review-time = En qué se te fue el tiempo
review-reacting = Reaccionar
review-reacting-hint = Responder a la carta nueva de un rival
review-moving = Mover
review-moving-hint = Hasta un segundo por cada una de las demás jugadas
review-turning = Robar
review-turning-hint = Hasta un segundo por cada robo
review-thinking = Pensar
review-thinking-hint = Las pausas que pasan de eso
review-away = Ausente
review-away-hint = Sin conexión
review-moments = Lo que más caro te salió
review-no-moments = No se encontró ninguna jugada perdida ni tardía.
review-fair = Solo se tienen en cuenta las cartas que podías ver.
review-guide = Análisis
review-previous = Momento anterior
review-next = Momento siguiente
review-place = { $place } de { $count }
review-heading =
    { $kind ->
        [gap] Un hueco sin llenar
        [merge] Un hueco sin abrir
        [card_up] Una carta olvidada
        [turned_past] Una carta pasada por alto
        [beaten] Un montón perdido
        [late_call] Cantaste tarde
        [early_call] Cantaste pronto
       *[reserve] La reserva tuvo que esperar
    }
review-reserve-up =
    { CAPITAL(FORM($card, "el")) } de tu reserva pudo subir durante { $until ->
        [taken] { $seconds } segundos, hasta que un rival se quedó con el montón
        [ended] { $seconds } segundos, hasta que terminó la ronda
       *[other] { $seconds } segundos
    }.
review-column-up =
    { CAPITAL(FORM($card, "el")) } de la columna { $column } pudo subir durante { $until ->
        [taken] { $seconds } segundos, hasta que un rival se quedó con el montón
        [ended] { $seconds } segundos, hasta que terminó la ronda
       *[other] { $seconds } segundos
    }.
review-waste-up =
    { CAPITAL(FORM($card, "el")) } del descarte pudo subir durante { $until ->
        [taken] { $seconds } segundos, hasta que un rival se quedó con el montón
        [ended] { $seconds } segundos, hasta que terminó la ronda
       *[other] { $seconds } segundos
    }.
review-reserve-down =
    { CAPITAL(FORM($card, "el")) } de tu reserva pudo ir a la columna { $column } durante { $until ->
        [ended] { $seconds } segundos, hasta que terminó la ronda
       *[other] { $seconds } segundos
    }.
review-gap =
    Dejaste vacía la columna { $column } durante { $seconds } segundos, con { FORM($card, "el") } esperando en tu { $until ->
        [ended] reserva, hasta que terminó la ronda
       *[other] reserva
    }.
review-merge =
    Durante { $until ->
        [ended] { $seconds } segundos, hasta que terminó la ronda
       *[other] { $seconds } segundos
    }, mover { FORM($card, "el") } a la columna { $column } habría abierto un hueco para tu reserva.
review-beaten =
    { $rival } se adelantó a tu { $card } en un montón por { $margin ->
        [0] un pelo
       *[other] { $margin } ms
    }.
review-turned-past = Seguiste robando y dejaste pasar { FORM($card, "el") }, que podía subir.
review-losing-call = Al cantar terminaste la partida cuando ibas perdiendo. Podías haber seguido jugando.
review-early-call =
    Cantaste cuando aún { $count ->
        [one] podía
       *[other] podían
    } subir { $cards }.
review-listed-card = { FORM($card, "el") }
review-late-call =
    Pudiste cantar durante { $seconds } segundos y, mientras tanto, tu mejor rival te sacó { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }.
review-advice-reserve-up = Recuerda qué carta necesita tu reserva y vigila si aparece en el centro.
review-advice-reserve-down = Cada vez que cambie tu reserva o una columna, prueba la reserva en cada columna.
review-advice-gap = Llena cada hueco con tu reserva enseguida, antes de volver a robar.
review-advice-merge = Busca una columna que encaje sobre otra: en cada hueco cabe una carta de la reserva.
review-advice-card-up = Cuando caiga una carta en el centro, repasa la última carta de cada columna.
review-advice-turned-past = Compara con el centro cada carta que salga antes de volver a robar.
review-advice-beaten = Cuando a un montón le falte una carta para la tuya, ten ya el dedo sobre ella.
review-advice-late-call = Canta en cuanto tu reserva esté vacía y no te quede nada por subir.
review-advice-early-call = Antes de cantar, sube lo que puedas y mira los totales.
review-advice-away = Estuviste ausente casi toda la ronda, así que hay poco que valorar.
review-advice-no-cards = No jugaste ninguna carta al centro, así que hay poco que valorar.
review-advice-hesitant = Se te escapa poco: confía en tu primer vistazo y no dejes de robar.
review-advice-none = Se te escapa poco y casi no te detienes: prueba con rivales más rápidos.

## rules

rules-waste-top = la carta superior del descarte
rules-moves-single = Solo la última carta de una columna puede pasar a otra columna.
rules-moves-whole = Solo una columna entera puede pasar sobre otra columna.
rules-moves-column = La última carta de una columna, o la columna entera, puede pasar sobre otra columna.
rules-moves-runs = Cualquier carta de una columna puede pasar a otra, con todas las que tenga encima.
rules-moves-none = No se mueven cartas entre columnas.
rules-heading-sets = Grupos
rules-heading-foundations = Bases
rules-heading-aim = El objetivo
rules-heading-deal = El reparto
rules-heading-columns = Columnas
rules-heading-gaps = Huecos
rules-heading-stock = El mazo
rules-heading-contests = Dos cartas para un montón
rules-heading-round-end = El final de una ronda
rules-heading-stuck = Cuando nadie puede mover
rules-heading-scoring = Puntuación
rules-heading-match = La partida
rules-at-once = Todos juegan a la vez, sin turnos.
rules-race-aim = Vacía tu reserva antes que nadie y sube a las bases todas las cartas que puedas.
rules-sets-aim = Despeja la mesa reuniendo en un grupo las cuatro cartas de cada valor.
rules-solo-aim = Sube las { $count } cartas a las bases.
rules-packs =
    { $count ->
        [1] Se juega con una baraja.
       *[other] Se juega con dos barajas mezcladas.
    }
rules-own-pack =
    { $pack ->
        [40] Cada persona tiene una baraja de 40 cartas: del 1 al 10 en cuatro colores.
       *[52] Cada persona tiene una baraja de 52 cartas.
    }
rules-placed =
    Los { $base ->
        [twos] doses
       *[aces] ases
    } se apartan para empezar las bases.
rules-base-dealt = Se reparte una carta a una base, y su valor es el valor inicial.
rules-columns-dealt =
    { $count ->
        [1] La única columna empieza con una carta.
       *[other] Cada una de las { $count } columnas empieza con una carta.
    }
rules-extra-columns =
    Si juegan { $players ->
        [2] dos
       *[3] tres
    } personas, cada una tiene { $count } columnas.
rules-stock-dealt = Las demás cartas forman el mazo.
rules-no-reserve = No hay reserva.
rules-fans =
    La reserva son { $fans } abanicos de { $size ->
        [one] { $size } carta
       *[other] { $size } cartas
    }, { $face ->
        [top] con la superior boca arriba
        [up] todos boca arriba
       *[down] boca abajo
    }.
rules-reserve-of-one = La reserva tiene 1 carta, boca arriba.
rules-reserve =
    La reserva tiene { $count } cartas, { $face ->
        [top] con la superior boca arriba
        [up] todas boca arriba
       *[down] boca abajo
    }.
rules-no-foundations = No hay bases a las que subir cartas.
rules-set-leaves = Cuando una columna reúne las cuatro cartas de un valor, se retiran de la mesa al instante.
rules-base-from-fan = En tu primera jugada subes a una base la carta superior de un abanico, y su valor es el valor inicial.
rules-base-from-column = En tu primera jugada subes a una base la carta de cualquier columna, y su valor es el valor inicial.
rules-columns-close-up = Esa columna desaparece, y las demás se juntan.
rules-shared-foundations = Las bases están en el centro, y cualquiera puede jugar en todas.
rules-race-foundation =
    { $pack ->
        [40] Cualquier 1 empieza una, que sigue en orden ascendente y del mismo color hasta el 10.
       *[52] Cualquier as empieza una, que sigue en orden ascendente y del mismo palo hasta el rey.
    }
rules-foundations-start =
    Cada una de las { $count } bases empieza con { $base ->
        [aces] un as
        [twos] un dos
       *[other] una carta del valor inicial
    }.
rules-solo-foundation =
    { $base ->
        [aces] Sigue en orden ascendente y del mismo palo hasta tener 13 cartas.
       *[other] Sigue en orden ascendente y del mismo palo, con el as después del rey, hasta tener 13 cartas.
    }
rules-founded-stays = La carta que sube a una base se queda ahí.
rules-column-end = la última carta de una columna
rules-playable = Puedes jugar { LIST($cards, type: "or") }, y nunca es obligatorio.
rules-hidden-reserve = La reserva solo sirve para llenar huecos, pero su última carta se descubre y también se puede jugar.
rules-column-limit = Una columna admite { $count } cartas como máximo.
rules-slide = Mientras tengas un hueco, puedes meter una carta debajo de una columna cuya primera carta encaje sobre ella.
rules-fan-top = la carta superior de un abanico
rules-reserve-top = la carta superior de la reserva
rules-no-building = No se apila en las columnas.
rules-build-rank = Una carta puede ir sobre otra del mismo valor.
rules-build-suits =
    Las columnas se apilan en orden descendente, { $build ->
        [alternate] alternando colores
        [suit] con cartas del mismo palo
       *[any] con cualquier palo
    }.
rules-build-colours =
    Las columnas se apilan en orden descendente, { $build ->
        [alternate] alternando colores cálidos (rojo o amarillo) y fríos (azul o verde)
        [suit] con cartas del mismo color
       *[any] con cualquier color
    }.
rules-nothing-on-ace =
    Sobre un { $pack ->
        [40] 1
       *[52] as
    } no va nada.
rules-nothing-on-base = Sobre una carta del valor inicial no va nada. Fuera de ese caso, el rey va sobre el as.
rules-king-on-ace = El rey va sobre el as.
rules-any-run = una carta o secuencia de una columna
rules-any-end = la última carta de una columna
rules-gap-takes = Puedes llenar un hueco con { LIST($cards, type: "or") }.
rules-gap-at-once = Los huecos se llenan al instante con la reserva.
rules-gap-by-hand = Mientras dure la reserva, un hueco solo admite { $card }, cuando decidas moverla.
rules-gap-takes-later = Cuando se acabe la reserva, puedes llenar un hueco con { LIST($cards, type: "or") }.
rules-draw =
    { $count ->
        [1] Roba las cartas de una en una y ponlas en el descarte.
       *[other] Roba { $count } cartas cada vez, o las que queden, y ponlas en el descarte.
    }
rules-one-pass = Tienes una sola pasada por el mazo.
rules-another-pass = Cuando se acabe el mazo, dale la vuelta al descarte, sin barajar, para hacer otra pasada.
rules-unlimited-passes = No hay límite de pasadas.
rules-passes = Tienes { $count } pasadas en total.
rules-quicker-stays = Se queda la carta más rápida.
rules-slower-returns = La otra va a una segunda base que la admita o, si no, vuelve a su sitio.
rules-credit = Con una conexión lenta, se te compensan hasta { $ms } ms de retraso.
rules-no-credit = Cuenta como más rápida la carta que llega primero al servidor.
rules-call = Con la reserva vacía puedes cantar, y eso cierra la ronda para todos.
rules-after-call = Antes puedes seguir sumando, pero después de cantar no cuenta ninguna jugada.
rules-ends-when-empty = La ronda termina para todos en cuanto alguien vacía su reserva.
rules-after-empty = No cuenta ninguna jugada posterior.
rules-progress = Hay avance cuando una carta sube a una base, o pasa de una reserva o un descarte a una columna.
rules-shift-when = Los mazos rotan cuando nadie puede avanzar, tras { $seconds } segundos sin avances o cuando todos lo votan.
rules-shift-how = Al rotar, cada descarte vuelve a su mazo, y la carta superior de cada mazo pasa al fondo.
rules-stuck-end = Tras { $count } rotaciones seguidas sin avances, o cuando todos lo votan, la ronda termina y se puntúa tal como está.
rules-idle = No se espera a quien lleve { $seconds } segundos ausente o sin jugar.
rules-card-scores = Cada carta tuya en una base vale 1 punto.
rules-penalty =
    Cada carta que quede en tu reserva resta { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }.
rules-call-bonus =
    Quien canta primero gana { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } más.
rules-empty-bonus =
    Quien vacía primero su reserva gana { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } más.
rules-king-bonus =
    Cada rey tuyo en una base da { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } más.
rules-ten-bonus =
    Cada 10 tuyo en una base da { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } más.
rules-set-rounds =
    La partida dura { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }.
rules-target = La partida termina tras la ronda en la que el total de alguien llega a { $points }.
rules-large-table =
    En cambio, con { $players } o más jugadores dura { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }.
rules-winner = Gana el total más alto y, si hay empate en cabeza, se juega otra ronda.
rules-most-rounds = Ninguna partida pasa de { $count } rondas.
rules-partners = Una pareja comparte baraja, montones y puntuación, y sus dos integrantes pueden mover cartas a la vez.
rules-form = Tu forma es el promedio de la mejor mitad de tus rondas, y el par es la mejor forma de la mesa, con un mínimo de { $points }.
rules-allowance = En cada ronda recibes unos puntos de ventaja: la diferencia entre tu forma y el par, más dos tercios de lo que te lleva quien va en cabeza.
rules-no-marking = A nadie se le marcan las cartas que pueden subir a una base.
rules-pack-costs = Cada baraja cuesta { $dollars } $.
rules-set-pays = Cada carta de un grupo completo paga { $dollars } $.
rules-foundation-pays = Cada carta en una base, incluidas las iniciales, paga { $dollars } $.
rules-play-money = Es dinero ficticio, y tu saldo pasa de una partida a otra.

## saved-replay

saved-replay-title = Ver una ronda guardada
saved-replay-lead = Elige una ronda guardada por la arena de bots. El archivo no sale de este dispositivo.
saved-replay-refused = Ese archivo no es una repetición guardada, o está dañado.
saved-replay-open = Abrir una repetición
saved-replay-another = Abrir otra

## season

season-numbered = Temporada { $number }
season-standings = Clasificación
season-standings-title = Clasificación de la temporada
season-standings-of = Clasificación de { $season }
season-no-matches = La clasificación empieza cuando dos miembros terminan una partida.
season-method =
    Cada partida da desde 100 puntos por el primer puesto hasta 0 por el último, y los miembros se ordenan por su { $needed ->
        [1] promedio
       *[other] promedio, una vez jugadas { $needed } partidas
    }.
season-choose-member = Elige a un miembro para ver sus resultados cara a cara.
season-show-all = Ver los { $count }
season-match-count =
    { $matches ->
        [one] { $matches } partida
       *[other] { $matches } partidas
    }
season-evening-count =
    { $evenings ->
        [one] { $evenings } jornada
       *[other] { $evenings } jornadas
    }
season-played =
    { season-match-count } · { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }
season-too-few-played = { $matches } de las { $needed } partidas necesarias
season-facts-open = Desde el { $start } · { season-evening-count } · { season-match-count }
season-facts-closed = Del { $start } al { $end } · { season-evening-count } · { season-match-count }
season-export =
    { $sheet ->
        [standings] Clasificación (CSV)
       *[matches] Partidas (CSV)
    }
season-export-file =
    { $club } { $season } { $sheet ->
        [standings] clasificación
       *[matches] partidas
    }
season-close = Cerrar la temporada
season-close-title = ¿Cerrar la temporada?
season-name = Nombre de la temporada
season-close-yes = Cerrarla
season-close-text =
    { $count ->
        [one] { $names } se lleva el título.
       *[other] { $names } comparten el título.
    } La temporada se guarda con este nombre, y todos empiezan la siguiente desde cero. No se puede deshacer.
season-place = Puesto
season-average = Promedio
season-matches = Partidas
season-won = Ganadas
season-head-to-head = Cara a cara
season-ahead-behind = Delante–detrás
season-against-spoken = { $ahead } por delante, { $behind } por detrás, { $level } en empate
season-form = Forma
season-form-hint = Cada punto es el promedio de las últimas { $evenings } jornadas de un miembro.
season-form-spoken = Forma. { $lines }
season-evenings = Jornadas
season-earlier-evenings = Jornadas anteriores
season-evening-facts =
    { season-match-count } · { $players ->
        [one] { $players } participante
       *[other] { $players } participantes
    }
season-evening-best =
    { $count ->
        [one] Mejor de la jornada:
       *[other] Mejores de la jornada:
    }
season-match-facts =
    { $tournament ->
        [yes] Torneo de { $game }
       *[no] { $game }
    } · { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    } · { $time }
season-place-and-player = Puesto y nombre
season-score = Total
season-points = Puntos
season-champion = Título
season-champion-of = Título de <bdi>{ $season }</bdi>
season-champion-spoken =
    { $count ->
        [one] Gana el título:
       *[other] Comparten el título:
    }
season-bests = Récords
season-best =
    { $kind ->
        [round] Mejor ronda
        [out] Cierre más rápido
        [margin] Victoria más amplia
       *[streak] Victorias seguidas
    }
season-all = Todas las temporadas
season-listed-open = { season-match-count } · en curso
season-listed-closed = { season-match-count } · { $end }
season-unknown = El club no tiene esa temporada.
season-unknown-evening = La temporada no tiene esa jornada.
season-unplayed = En esta temporada aún no se ha jugado ninguna partida.
season-too-many = Un club puede cerrar { $most } temporadas, y este ya lo hizo.
season-asked-too-often = Se han pedido demasiados resultados desde tu dirección. Espera un poco.

## session

session-banned = La administración de este servidor te vetó el acceso.
session-erased = Este perfil fue borrado. Vuelve a conectarte.
session-not-local = Solo puede hacer eso quien esté en la máquina que aloja el juego.
session-no-table = No estás en ninguna mesa. Primero abre una o únete a una.
session-departing = Estás saliendo de esta mesa.
session-watching = Estás mirando, y no tienes asiento en esta mesa.
session-switched-off =
    La administración de este servidor desactivó { $switch ->
        [chat] el chat
       *[public-tables] las mesas públicas
    }.
session-too-fast = Más despacio: es demasiado a la vez.
session-too-many-tables = Se han abierto demasiadas mesas desde tu dirección. Inténtalo más tarde.
session-too-many-matches = Se han empezado demasiadas partidas desde tu dirección. Inténtalo más tarde.
session-too-many-players = Se han creado demasiados perfiles y partidas desde tu dirección. Inténtalo más tarde.
session-too-many-imports = Se han importado demasiadas jugadas desde tu dirección. Inténtalo más tarde.
session-too-many-moves = Se han jugado demasiadas partidas muy largas desde tu dirección. Inténtalo más tarde.
session-too-many-codes = Se han probado demasiados códigos incorrectos desde tu dirección. Espera un poco.
session-too-many-replays = Son demasiadas repeticiones a la vez. Espera un poco.
session-newer-format = Eso lo guardó una versión más reciente del servidor.
session-no-storage = El servidor no puede acceder ahora a su almacenamiento.
session-no-storage-try-again = { session-no-storage } Inténtalo en un momento.
session-storage-full = El almacenamiento del servidor está lleno, así que no pudo terminar eso. Inténtalo más tarde.
session-storage-silent = El almacenamiento del servidor dejó de responder, así que no se sabe si eso se hizo. Compruébalo en un momento.
session-failed = El servidor falló al hacer eso. Inténtalo de nuevo.

## settings

settings-save-name = Guardar nombre
settings-name-saved = Tu nombre está guardado.
settings-language = Idioma
settings-as-device = El del dispositivo
settings-theme = Tema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-large-print = Cartas con números grandes
settings-left-handed = Mesa para la mano izquierda
settings-mark-playable = Marcar las cartas que pueden subir
settings-mark-playable-hint = Resalta tus cartas que encajan en una base, salvo que la partida sea puntuable o el anfitrión lo prohíba.
settings-group-suits = Agrupar las bases por palo
settings-group-suits-hint = Cada palo tiene sus propios sitios.
settings-sound = Sonido
settings-vibration = Vibración
settings-auto-call = Cantar por mí
settings-auto-call-hint = En una carrera, cierra la ronda en cuanto se vacía tu reserva.
settings-auto-found = Subir las cartas seguras
settings-auto-found-hint = En los solitarios, sube a las bases las cartas que ya no necesitas.
settings-winnable = Solo repartos con solución
settings-winnable-off = No
settings-winnable-easy = Fáciles
settings-winnable-medium = Medios
settings-winnable-hard = Difíciles
settings-winnable-any = Variados
settings-ignored = Personas silenciadas y bloqueadas

## setup

setup-match = La partida
setup-house-rules = Reglas de la casa
setup-game = Juego
setup-standard = Reglas estándar
setup-which-game = ¿Qué juego?
setup-gentlest = el más fácil
setup-fair = un rival parejo
setup-best = el mejor
setup-which-level = ¿De qué nivel quieres el bot?
setup-which-style = ¿Qué estilo?
setup-range = Un número de { $low } a { $high }.
setup-bad-number = { $typed } no sirve.
setup-use = Usar estas reglas
setup-back-to-standard = Volver a las reglas estándar
setup-house-rules-for = Reglas de la casa para { $title }
setup-a-number = un número

## sheet

sheet-adjourned = La partida está aplazada
sheet-after-rounds =
    Tras { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }.
sheet-come-back =
    { $kept ->
        [yes] Vuelve para seguir jugando con quien esté.
       *[no] Vuelve antes de 30 días para seguir jugando con quien esté.
    }
sheet-voided = Se anuló la ronda { $round }
sheet-stands =
    La partida queda como estaba tras { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }.
sheet-round-took = La ronda { $round } duró { $time }.
sheet-you-sat-out = No la jugaste, y no perdiste puntos.
sheet-bot-out = Cerró un bot
sheet-nobody-out = Nadie cerró
sheet-you-out = Cerraste tú
sheet-out =
    { $count ->
        [one] Cerró
       *[other] Cerraron
    } <name>{ $team }</name>
sheet-you-won = Ganaste la partida
sheet-won =
    <name>{ $team }</name> { $count ->
        [one] ganó
       *[other] ganaron
    } la partida
sheet-share = { $names } comparten el primer puesto
sheet-you-share = Empate en cabeza: { LIST($names, form: "minuscula") }
sheet-you = Tú
    .minuscula = tú
sheet-no-result = Sin resultado
sheet-everyone-left = Se fueron todos.
sheet-won-with =
    Con { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } tras { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }.
sheet-ended-by-host = El anfitrión la terminó ahí.
sheet-walkover = Los demás se fueron o dejaron de jugar.
sheet-cards-played = { $count } al centro
sheet-cards-left = { $count } en reserva
sheet-bonus = { $points } de bono
sheet-sat-out = No jugó la ronda { $round }
sheet-undealt = Aún sin cartas: { $names }.
sheet-scoring = Cada carta jugada al centro vale 1 punto.
sheet-penalty =
    Cada carta que queda en la reserva resta { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }.
sheet-extra-note = «Extra» es la ventaja que da el hándicap. Cuenta en el total. Quien no toca ninguna carta no la recibe.
sheet-margin = { $ms } ms
sheet-replay = Repetición de la ronda { $round }
sheet-cards-of = Las cartas de la ronda { $round }
sheet-learn-from = Aprende de la ronda { $round }
sheet-left-match = Dejó la partida
sheet-this-round = Esta ronda
sheet-allowance = Ventaja
sheet-round = Ronda
sheet-extra = Extra
sheet-total = Total
sheet-figures = Manos rápidas
sheet-figures-spoken = Las cifras de cada participante
sheet-player = Nombre
sheet-pace = Cartas por minuto
sheet-contests = Duelos ganados–perdidos
sheet-closest = Menor margen
sheet-match = La partida
sheet-export-csv = Exportar como CSV
sheet-export-json = Exportar como JSON
sheet-race-again = Volver a jugar estas cartas
sheet-challenge = Retar a alguien
sheet-review-hint = Mira los momentos que más caros te salieron.
sheet-review = Análisis
sheet-for-host = Para el anfitrión
sheet-rematch = Revancha
sheet-next-round = Próxima ronda
sheet-chart = Totales tras cada ronda. { $lines }
sheet-rivals-found = Ya tienes rivales
sheet-rivals-found-lead = Las cartas se reparten en cuanto todos se hayan sentado.
sheet-no-rival = No se sentó ningún rival, así que esa partida se canceló. No cuenta.
sheet-unrated-rematch = Revancha no puntuable
sheet-rating = Rating <b>{ $rating }</b> <change/>
sheet-scripted = <name>{ $player }</name> jugó más rápido de lo humanamente posible, así que no gana nada en esta partida ni les resta nada a sus rivales.
sheet-rulings = Lo que hizo el anfitrión
sheet-handicap = Hándicap automático
sheet-handicap-hint = Quien juega más despacio recibe puntos extra en cada ronda, para que cualquiera pueda ganar.
sheet-marking = Permitir marcas
sheet-marking-hint = Cada cual puede ver marcadas las cartas que pueden ir al centro.
sheet-adjourn = Aplazar la partida
sheet-end = Terminar la partida
sheet-void-text = Sus puntos no contarán para nadie. No se puede deshacer.
sheet-void = Anular la ronda { $round }
sheet-void-question = ¿Anular la ronda { $round }?
sheet-adjourn-question = ¿Aplazar la partida?
sheet-adjourn-text = Todos conservan su asiento y sus puntos, y se continúa con quien vuelva.
sheet-end-question = ¿Terminar la partida?
sheet-end-text = Gana quien vaya en cabeza tras la ronda { $round }. No se puede deshacer.
sheet-round-lost = La ronda en curso se anula.

## site

site-uninvited = { $server } solo admite a quien tenga un enlace de invitación.
site-uninvited-wrong-link = { site-uninvited } El tuyo está incompleto o fue reemplazado.
site-uninvited-contact = { $why } Para pedir uno: { $contact }
site-this-server = Este servidor
site-invitations-reset = Se acaban de renovar las invitaciones. Vuelve a conectarte.
site-you = Quién eres
site-you-no-accounts = No hay cuentas, contraseñas, anuncios ni rastreadores.
site-you-device = Tu dispositivo guarda una clave secreta aleatoria y tus ajustes. Un navegador puede guardar también la clave en una cookie.
site-you-fingerprint = El servidor te reconoce por una huella de esa clave.
site-you-profile = Guarda tu nombre y los últimos que usaste, a quién silenciaste o bloqueaste, si entraste con invitación y cualquier silencio o veto impuesto por la administración.
site-games = Tus partidas
site-games-results = Tu rating, tus resultados, tus estadísticas y tus solitarios se guardan hasta que los borres.
site-games-clubs = Un club guarda los nombres y resultados de sus miembros, y el día de la última visita de cada uno.
site-games-replays =
    Cada jugada de una carrera se guarda para su repetición, durante un máximo de { $days ->
        [one] un día
       *[other] { $days } días
    }. Una partida sin terminar puede guardarse más tiempo.
site-games-challenges = El resultado de un reto se guarda hasta 30 días, y el de una carrera del día, 8.
site-games-last-race =
    Cuándo y dónde jugaste tu última carrera se guarda durante { $days ->
        [one] un día
       *[other] { $days } días
    }.
site-chat = Chat
site-chat-recent = El chat no se guarda. Una mesa lo recuerda durante { $minutes } minutos, por si alguien se reconecta.
site-chat-reports =
    La excepción son las denuncias, que guardan el chat reciente de esa mesa para la administración durante { $days ->
        [one] un día
       *[other] { $days } días
    }.
site-address = Tu dirección de red
site-address-not-stored = No se guarda con tus datos de juego.
site-address-daily-race = La carrera del día guarda una huella de ella durante 8 días, para señalar en su tabla a quienes no fueron los primeros en ver las cartas desde esa dirección.
site-address-limits = El servidor cuenta lo que usa cada dirección, y anota la que llega a un límite.
site-address-logs = El servidor web o la empresa de alojamiento de la administración pueden llevar sus propios registros.
site-seen = Quién puede verlo
site-seen-name = Los demás ven tu nombre en las mesas, en las repeticiones, en tus clubes, en la lista de mesas públicas y en los rankings.
site-seen-figures = Desde el ranking, cualquiera puede ver tu rating y tus cifras de carreras, día a día. No nombran ninguna mesa, club ni rival.
site-seen-feed = Este servidor también publica nombres y puntuaciones en un canal de datos, para marcadores.
site-seen-operator = La administración puede leer todo lo que se guarda.
site-erasing = Cómo borrarlo
site-erasing-how = En un navegador, «Tus partidas» tiene un botón que borra tus datos.
site-erasing-name = En los resultados y repeticiones de los demás aparecerá entonces «{ $name }» en tu lugar.
site-erasing-fingerprint = Solo queda la huella, con el veto si lo hay.
site-erasing-backups = Las copias de seguridad de la administración conservan los datos hasta que se eliminan.

## solo

solo-hint = Pista
solo-undo = Deshacer
solo-redo = Rehacer
solo-new-deal = Repartir
solo-pause-key = Pausa (P)
solo-pause-at = <hidden>Pausar en</hidden><time/>
solo-resume-at = <hidden>Reanudar en</hidden><time/>
solo-balance = Saldo { $amount }
solo-pass = Pasada { $pass } de { $passes }
solo-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
solo-winnable =
    { $difficulty ->
        [easy] Con solución, fácil
        [medium] Con solución, medio
        [hard] Con solución, difícil
       *[any] Con solución
    }
solo-daily-deal = Reparto del día, { $day }
solo-numbered-deal = Reparto { $deal }
solo-assisted = Con ayuda
solo-uncounted = No cuenta
solo-house-rules =
    { $count ->
        [one] { $count } regla
       *[other] { $count } reglas
    } de la casa
solo-finish-game = Terminar esta partida
solo-restart-deal = Reiniciar este reparto
solo-options = Juego y opciones
solo-number-and-link = Número y enlace del reparto
solo-daily-deals = Repartos del día
solo-export = Exportar esta partida
solo-import = Importar una partida
solo-play-another = Jugar otro
solo-deal-number = Número de reparto
solo-deal = Repartir
solo-next-number = Número siguiente
solo-todays-deal = El reparto de hoy de { $game }
solo-no-number = Esta partida viene de un registro, así que no tiene número de reparto.
solo-this-deal = Este es el reparto { $deal }. Su enlace da las mismas cartas a cualquiera.
solo-deal-link = Enlace a este reparto
solo-pile-cards = Sus cartas, de la primera a la última
solo-pile-stuck = Ninguna de estas cartas se puede mover.
solo-pile-to-foundation = { CAPITAL($card) } a una base
solo-pile-to-column = { CAPITAL($card) } a la columna { $column }
solo-changed = La partida ha cambiado desde que lo pediste. { $question }
solo-give-up-question = ¿Abandonar la partida en curso?
solo-give-up-yes = Abandonarla
solo-give-up-no = Seguir jugándola
solo-give-up-go-back = Volver a esa partida
solo-ending-uncounted = Un nuevo reparto terminaría tu partida de { $game }, que no cuenta en tus estadísticas.
solo-ending-lost =
    Un nuevo reparto terminaría tu partida de { $game }, que contaría como { $money ->
        [pays] perdida y te pagaría { $amount } $
        [costs] perdida y te costaría { $amount } $
       *[none] perdida
    }.
solo-ending-moves = Ese registro desharía las jugadas hechas desde que se exportó.
solo-at-stake-deal =
    { $warning } Esa partida es el reparto { $deal }, y lleva { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
solo-at-stake-record =
    { $warning } Esa partida viene de un registro, y lleva { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
solo-import-question = ¿Importar este registro?
solo-import-yes = Importarlo
solo-export-question = ¿Exportar antes de terminar la partida?
solo-export-warning = Un registro revela las cartas ocultas, así que una victoria constará como «con ayuda» y no contará como mejor tiempo.
solo-export-yes = Exportarla
solo-restart-question = ¿Reiniciar este reparto?
solo-restart-warning = Se deshacen tus jugadas y el reloj vuelve a cero. Con Rehacer recuperas ambas cosas.
solo-restart-unaided-warning = { solo-restart-warning } Una victoria constará como «con ayuda».
solo-restart = Reiniciar
solo-restart-no = Seguir jugando
solo-as-good-as-won = Esta partida está prácticamente ganada.
solo-finish = Terminarla
solo-stuck = No queda ninguna jugada útil.
solo-deal-again = Repartir de nuevo
solo-played-out = Completada
solo-tally-time = Tiempo
solo-tally-moves = Jugadas
solo-tally-streak = Racha
solo-tally-winnings = Ganancias
solo-tally-balance = Saldo
solo-uncounted-seen = Esta partida no cuenta, porque ya habías visto sus cartas o la solución. Terminarla no cambió tus estadísticas ni tu saldo.
solo-uncounted-record = Esta partida no cuenta, porque viene de un registro. Terminarla no cambió tus estadísticas ni tu saldo.
solo-won-assisted = Esta victoria consta como «con ayuda», porque deshiciste jugadas, usaste el entrenador o exportaste la partida.
solo-wins =
    Has ganado { $won } de { $played ->
        [one] { $played } partida
       *[other] { $played } partidas
    } de { $game }.
solo-house-wins =
    Has ganado { $won } de { $played ->
        [one] { $played } partida
       *[other] { $played } partidas
    } de { $game } con reglas de la casa.
solo-best-time = Es tu mejor tiempo.
solo-house-best-time = Es tu mejor tiempo con esas reglas.
solo-play-again = Jugar otra vez
solo-file-unreadable = No se pudo leer { $file }.
solo-file-too-large = { $file } es demasiado grande para ser el registro de una partida.
solo-not-won-yet = Esta partida aún no está claramente ganada.
solo-nothing-to-undo = No hay ninguna jugada que deshacer.
solo-nothing-after = No hay nada que deshacer después de la jugada { $move }.
solo-nothing-to-redo = No hay ninguna jugada que rehacer.
solo-too-many-moves = Una partida puede tener { $most } jugadas. Deshaz algunas o reparte de nuevo.
solo-too-many-records = Son demasiados registros largos a la vez. Espera un poco.
solo-cannot-export = Solo un solitario se puede exportar como registro.
solo-none-winnable = No apareció ningún reparto con solución con estas reglas. Cámbialas o desactiva «{ settings-winnable }».
solo-standard-rules-only = Solo se sabe si un reparto tiene solución con las reglas estándar de un solitario.

## statistics

statistics-lead = Un solitario cuenta cuando lo ganas, o cuando lo abandonas tras alguna jugada. No cuenta si viene de un registro o si ya habías jugado esas cartas.
statistics-progress = Tu progreso en las carreras
statistics-by-game = Por juego
statistics-table = Estadísticas por juego
statistics-none = Aún no hay nada. <a>Juega una partida de Canfield.</a>
statistics-house-game = { $game }, reglas de la casa
statistics-game = Juego
statistics-played = Partidas
statistics-won = Ganadas
statistics-assisted = Con ayuda
statistics-streak = Racha
statistics-best-streak = Mejor racha
statistics-best-time = Mejor tiempo
statistics-founded = Cartas subidas
statistics-balance = Saldo de casino
statistics-reset = Borrar estadísticas de solitarios
statistics-reset-question = ¿Borrar tus estadísticas de solitarios?
statistics-reset-warning = Se borran para siempre tus cifras de solitarios, tu saldo de casino y tus partidas anteriores. Se conservan tus repartos del día, tus carreras y tus partidas en curso.
statistics-reset-yes = Borrarlas
statistics-reset-no = Conservarlas
statistics-past-games = Partidas anteriores
statistics-dailies = Los repartos del día cuentan en <a>su calendario</a>, no en las cifras de arriba.
statistics-past-won = { $game }: victoria
statistics-past-lost =
    { $game }: derrota, con { $cards ->
        [one] { $cards } carta subida
       *[other] { $cards } cartas subidas
    }
statistics-past-assisted = con ayuda
statistics-past-house-rules = reglas de la casa
statistics-show-last = Ver las últimas { $count }

## table

table-not-dealt = Aún no se han repartido las cartas.
table-counting-down = Espera a que termine la cuenta atrás.
table-paused = El juego está en pausa.
table-round-over = La ronda terminó.
table-game-over = La partida terminó.
table-beaten =
    { CAPITAL(FORM($card, "otro")) } llegó { $margin ->
        [0] antes
       *[other] { $margin } ms antes
    }.
table-closed = Esta mesa se cerró.
table-removed = El anfitrión te expulsó de esta mesa.
table-left = Saliste de esta mesa.
table-no-programs = Las partidas puntuables son para personas. Un programa puede jugar en cualquier otra mesa.
table-forfeited = Saliste de esta partida puntuable o dejaste de jugar, así que cuenta como derrota.
table-called-off = Esta partida puntuable se canceló porque nadie jugaba. No cuenta.
table-log-full = El historial de esta mesa está lleno. Abre una mesa nueva.
table-unknown = No hay ninguna mesa con ese código. Puede que se haya cerrado.
table-unknown-race = No hay ninguna mesa de carreras con ese código.
table-set-cards = Esta carrera tiene cartas fijas, así que nadie más puede mirar ni unirse.
table-locked = El anfitrión bloqueó esta mesa.
table-code-length = El código de una mesa tiene { $length } caracteres, entre letras y números.
table-too-many-tables = Ya estás jugando en { $tables } mesas. Sal de una primero.
table-spectators-full = Esta mesa ya tiene { $spectators } personas mirando, que es el límite.
table-code-in-use = Ese código está en uso.
table-server-restarting = El servidor se está reiniciando.
table-server-fault = El servidor falló al hacer eso. El error es nuestro, no tuyo.
table-newer-server = Esta mesa es de una versión más reciente del servidor.
table-no-seat = No tienes asiento en esta mesa.
table-next-round = Recibirás cartas en la próxima ronda.
table-solo-only = Eso es para los solitarios: en una carrera no se deshace nada.
table-race-only = Eso es para las carreras, y esto es un solitario.
table-one-round = Esta mesa es para una sola ronda, con cartas y bots fijos.
table-attempt-unpausable = Un intento que cuenta no se puede pausar.
table-dealt-for-you = En esta mesa, la próxima ronda se reparte sola.
table-already-dealt = La ronda ya se repartió.
table-no-host = Una partida puntuable no tiene anfitrión, así que nadie puede hacer eso.
table-host-only = Solo el anfitrión puede hacer eso.
table-other-round = Eso era para la ronda { $meant }, no para la { $current }.
table-someone-out = Demasiado tarde: alguien ya cerró.
table-early-call =
    Podrás cantar cuando tu reserva esté vacía. Te { $left ->
        [one] queda { $left } carta
       *[other] quedan { $left } cartas
    }.
table-too-fast = Más despacio: esta mesa permite un promedio de { $plays } jugadas por segundo.
table-nobody-to-deal-to = No hay nadie a quien repartir.
table-public-unpausable = Solo se puede pausar un juego privado.
table-nothing-to-pause = No hay ninguna ronda en curso que pausar.
table-no-style = Solo tienen estilo los bots de nivel 1 a { $level }.
table-rules-fixed = Las reglas se pueden cambiar entre partidas, no durante una.
table-teams-fixed = Los equipos se pueden cambiar entre partidas, no durante una.
table-club-access = Las mesas de un club están abiertas a todos sus miembros, y a nadie más.
table-between-rounds-only = Eso se puede cambiar entre rondas, no durante una.
table-stand-in-only-away = Un bot solo suple a una persona ausente.
table-no-level = Solo los bots tienen nivel.
table-remove-self = No puedes expulsarte. Para eso, sal de la mesa.
table-remove-organiser-only = Solo la organización de un club, o el anfitrión de una fiesta, puede expulsar a alguien.
table-remove-owner = Esa persona abrió la mesa, así que quien suple al anfitrión no puede expulsarla.
table-seat-empty = No hay nadie en ese asiento.
table-solo-game = { $game } es un solitario, y esta mesa es para carreras.
table-seats-taken = Los { $seats } asientos están ocupados.
table-team-full = El equipo { $team } ya tiene sus { $partners } integrantes.
table-void-last-only = Solo se puede anular la última ronda, y ahora la última es otra.
table-dealt-meanwhile = Mientras tanto se repartió otra ronda.
table-nothing-scored = Aún no se ha puntuado ninguna ronda. Puedes anular esta.
table-match-recorded = La partida terminó, y su resultado ya está anotado.
table-no-match = No hay ninguna partida en curso.
table-the-host = El anfitrión
table-ruled-voided = { $host } anuló la ronda { $round }.
table-ruled-adjourned = { $host } aplazó la partida tras la ronda { $round }.
table-ruled-ended = { $host } terminó la partida tras la ronda { $round }.
table-ruled-handicap =
    { $host } { $on ->
        [yes] activó
       *[no] desactivó
    } el hándicap automático tras la ronda { $round }.
table-ruled-marking =
    { $host } { $on ->
        [yes] permitió
       *[no] prohibió
    } marcar las cartas jugables tras la ronda { $round }.
table-someone-gone = alguien que ya se fue
table-ruled-reserve = { $host } fijó una reserva de { $count } para { $name }.
table-person-unknown = Esa persona no está en esta mesa ni ha estado hace poco.
table-not-yourself = No puedes hacerte eso a ti.
table-organiser-decides = Solo la organización de un club, o el anfitrión de una fiesta, decide quién se queda.
table-owner-protected = Esa persona abrió la mesa, así que quien suple al anfitrión no puede hacer eso.
table-reports-too-fast = Se han enviado demasiadas denuncias desde tu dirección. Espera unos minutos.
table-ignoring-too-many = Puedes silenciar o bloquear a { $limit } personas. Quita antes a alguna de la lista.
table-player-erased = Ese perfil fue borrado.
table-reports-full = Este servidor no admite más denuncias hasta que se resuelvan algunas.
table-reports-waiting = La administración aún no ha atendido tus últimas { $count } denuncias.
table-chat-too-fast = Dales un momento a los demás para leerlo.
table-silenced =
    { $at ->
        [club] La organización te quitó la palabra en las mesas de este club.
        [party] El anfitrión te quitó la palabra en esta fiesta.
       *[table] El anfitrión te quitó la palabra en esta mesa.
    }
table-muted-minutes =
    La administración de este servidor te ha silenciado durante { $minutes ->
        [1] un minuto
       *[other] { $minutes } minutos
    } más.
table-muted-hours = La administración de este servidor te ha silenciado durante { $hours } horas más.
table-muted-days = La administración de este servidor te ha silenciado durante { $days } días más.

## television

television-qr = Código QR del enlace para jugar
television-scan = Escanea y juega
television-empty =
    { $party ->
        [yes] Conéctate a esta red wifi, escanea el código y escribe tu nombre.
       *[no] Escanea el código y siéntate.
    }
television-advice = ¿No se abre el enlace? Desactiva los datos móviles y la VPN del teléfono. Un firewall en la máquina que aloja el juego puede bloquear el puerto { $port }. Las redes wifi de invitados y de hoteles suelen separar los dispositivos («aislamiento de clientes»): usa un punto de acceso.
television-season = La temporada
television-play-too = Jugar también
television-club-page = Temporada y miembros
television-spectators = Público
television-people =
    { $party ->
        [yes]
            { $count ->
                [one] { $count } participante
               *[other] { $count } participantes
            }
       *[no]
            { $count ->
                [one] { $count } persona
               *[other] { $count } personas
            }
    }
television-people-at-tables = { television-people } en { $tables } mesas
television-adjourned-at = Aplazada en la mesa { $table } tras la ronda { $round }

## terminal

terminal-nowhere-to-go = { CAPITAL(FORM($card, "el")) } no tiene adónde ir.
terminal-tagline = Nerts contra todos, Canfield a solas
terminal-bots = Jugar contra los bots
terminal-bots-hint = Nerts, sin esperas
terminal-set-up = Preparar una carrera
terminal-set-up-hint = el juego y cuántos bots
terminal-solo = Jugar un solitario
terminal-solo-hint = Canfield y sus parientes
terminal-daily = Juegos del día
terminal-daily-hint = los mismos para todos
terminal-open = Abrir una mesa
terminal-open-hint = con enlace para compartir
terminal-join = Unirse a una mesa
terminal-join-hint = con su enlace o código
terminal-quick-match = Partida rápida
terminal-quick-match-hint = puntuable, contra personas
terminal-activity = puntuable, { $playing } jugando, { $searching } buscando
terminal-public = Mesas públicas
terminal-find = Buscar una fiesta
terminal-find-hint = en esta red
terminal-name = Tu nombre
terminal-statistics = Estadísticas
terminal-rank = Puesto e historial
terminal-rank-hint = y jugar en otro dispositivo
terminal-ignored = Silenciados y bloqueados
terminal-about = Acerca de este servidor
terminal-quit = Salir
terminal-join-party = Unirse a la fiesta
terminal-key-space = espacio
terminal-key-enter = enter
terminal-key-escape = esc
terminal-key-space-short = esp
terminal-escape-closes = esc cierra
terminal-on = sí
terminal-off = no
terminal-dollars =
    { $negative ->
        [yes] -{ $amount } $
       *[no] { $amount } $
    }
terminal-date-and-time = { $date } { $time }
terminal-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
terminal-reconnecting = reconectando…
terminal-server-waiting = el servidor espera…
terminal-enlarge = amplía a { $columns }x{ $rows }
terminal-queued = en la cola
terminal-connected = en línea
terminal-fact-uncounted = no cuenta
terminal-fact-pass = pasada { $turn } de { $passes }
terminal-fact-winnable =
    { $difficulty ->
        [easy] con solución, fácil
        [medium] con solución, medio
        [hard] con solución, difícil
       *[any] con solución
    }
terminal-fact-daily = del día { $day }
terminal-fact-deal = reparto { $deal }
terminal-fact-table = mesa { $code }
terminal-fact-round = ronda { $round }
terminal-fact-watching = mirando
terminal-failed = El cliente de terminal falló.
terminal-seat-not-kept = No se puede guardar tu asiento para la próxima vez. { $reason }
terminal-will-not-do =
    Ese { $field ->
        [name] nombre
        [code] código
        [deal] número de reparto
       *[other] texto
    } no sirve.
terminal-too-long = Puede tener { $most } caracteres como máximo.
terminal-too-long-with-accents = Es demasiado largo, contando sus acentos.
terminal-blank = Necesita al menos un carácter visible.
terminal-file-error =
    { $path }: { $code ->
        [ENOENT] No existe el archivo o la carpeta
        [EACCES] Permiso denegado
        [EISDIR] Es una carpeta
        [ENOSPC] No queda espacio en el dispositivo
       *[other] { $reason }
    }.

## terminal-board

terminal-does-turn = Robar
terminal-does-call = Cantar
terminal-does-finish = Fin
terminal-does-pick-up = Tomar
terminal-does-undo = Atrás
terminal-does-redo = Rehacer
terminal-does-new-deal = Nuevo
terminal-does-vote = Atasco
terminal-does-help = Ayuda
terminal-does-start = Repartir
terminal-does-set-up = Ajustar
terminal-does-sheet = Puntos
terminal-does-board = La tabla
terminal-still-there =
    ¿Sigues ahí? { $betweenRounds ->
        [yes] Confirma
       *[no] Juega o roba
    } en { $seconds } s, o podrías perder por abandono.
terminal-rival-forfeits =
    { $name } { $away ->
        [yes] está ausente
       *[no] no juega
    }, y pierde por abandono en { $seconds } s.
terminal-rival-calls-off =
    { $name } { $away ->
        [yes] está ausente
       *[no] no juega
    }, y la partida se cancela en { $seconds } s.
terminal-countdown = Prepárate: { $seconds }
terminal-played-out = Completada. No cuenta. Pulsa n para un nuevo reparto.
terminal-you-won =
    { $assisted ->
        [yes] ¡Ganaste! Cuenta como «con ayuda».
       *[no] ¡Ganaste!
    } Pulsa n para un nuevo reparto.
terminal-out =
    { $count ->
        [one] ¡{ $team } cerró!
       *[other] ¡{ $team } cerraron!
    }
terminal-which-pile = ¿De qué montón tomas la carta?
terminal-where-to =
    ¿Adónde va { FORM($card, "el") }? Pulsa { $founds ->
        [yes] la tecla de una columna, enter (base) o esc
       *[no] la tecla de una columna o esc
    }.
terminal-nothing-there = Ahí no hay nada que jugar ahora.
terminal-can-finish = Esta partida está ganada. Pulsa e para terminarla.
terminal-stuck = No queda ninguna jugada útil. Pulsa z para deshacer o n para repartir.
terminal-can-call = Tu reserva está vacía. ¡Pulsa c para cantar!
terminal-open-vote =
    { $name } vota por { $choice ->
        [shift] rotar los mazos
       *[end] terminar la ronda
    } ({ $votes } de { $voters }). Pulsa v para votar.
terminal-sitting-out = No juegas esta ronda, no pierdes puntos y entras en la próxima.
terminal-table-full = La mesa está llena, así que estás mirando.
terminal-seat-free = Hay un asiento libre. Pulsa esc y luego j para ocuparlo.
terminal-shifted = Nadie avanzaba, así que los mazos rotaron.
terminal-beaten = { $name } se adelantó a tu { $card } por { $margin } ms.
terminal-beaten-by-rival = Un rival se adelantó a tu { $card } por { $margin } ms.
terminal-paused =
    { $mayResume ->
        [yes] En pausa. Pulsa p para seguir.
       *[no] En pausa.
    }
terminal-connection-lost = Se perdió la conexión. Conservas tu asiento mientras vuelve.
terminal-foundations-start = las bases empiezan en { $rank }
terminal-choose-base = elige la primera carta
terminal-absent-rival =
    { $left ->
        [yes] (se fue) { $name }
       *[no] (ausente) { $name }
    }
terminal-team-number = Equipo { $team }
terminal-help-turn = Robar del mazo.
terminal-help-piles = Jugar desde la reserva, el descarte o una columna. La carta sube a una base si puede; si hay varias opciones, pulsa la tecla de la columna.
terminal-help-pick-up = Tomar la carta del montón que pulses después, y elegir tú adónde va.
terminal-help-depth = Tomar más o menos cartas de la columna elegida.
terminal-help-found = Subir a una base la carta que tomaste.
terminal-help-mouse = ratón
terminal-help-click = Clic para jugar. Arrastra o haz clic derecho para elegir.
terminal-help-hint = Una pista. En el menú hay más ayuda del entrenador.
terminal-help-undo = Deshacer y rehacer.
terminal-help-new-deal = Nuevo reparto.
terminal-help-finish = Terminar una partida claramente ganada.
terminal-help-pause = Pausa.
terminal-help-call = Cantar, con la reserva vacía.
terminal-help-vote = Votar cuando nadie puede mover.
terminal-help-chat = Chat.
terminal-help-host-pause = Pausa, si diriges una mesa privada.
terminal-help-fan = Jugar desde ese abanico.
terminal-notice = Aviso

## terminal-lobby

terminal-no-result = Sin resultado: se fueron todos.
terminal-won-match =
    ¡{ $team } { $count ->
        [one] ganó
       *[other] ganaron
    } la partida!
terminal-share-first = ¡{ $names } comparten el primer puesto!
terminal-seats-taken =
    { $title }: { $count ->
        [one] { $count } asiento ocupado
       *[other] { $count } asientos ocupados
    }
terminal-adjourned =
    Aplazada tras { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }. { $kept ->
        [yes] Vuelve para seguir jugando.
       *[no] Vuelve antes de 30 días para seguir jugando.
    }
terminal-went-out =
    Ronda { $round }: { $count ->
        [one] cerró
       *[other] cerraron
    } { $team }.
terminal-bot-out = Ronda { $round }: cerró un bot.
terminal-nobody-out = Ronda { $round }: nadie cerró.
terminal-next-match = Próxima partida: { $title }
terminal-first-to =
    A { $target ->
        [one] { $target } punto
       *[other] { $target } puntos
    }
terminal-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
terminal-more-rules = … Pulsa ? para verlas todas.
terminal-invite = Invita con { $link } ({ $facts })
terminal-access-public = pública
terminal-access-private = privada
terminal-access-locked = bloqueada
terminal-access-rated = puntuable
terminal-spectators = { $count } mirando
terminal-only-here = Solo funciona en esta máquina. Para invitar, ejecuta `racing-demon party`.
terminal-seat-host = anfitrión/a
terminal-seat-style =
    { $style ->
        [hasty] impulsivo
        [careful] cuidadoso
        [streaky] irregular
        [builder] constructor
       *[plain] normal
    }
terminal-seat-program = programa
terminal-seat-scripted = velocidad no humana
terminal-seat-left = se fue
terminal-seat-away = ausente
terminal-seat-ready = todo listo
terminal-seat-not-ready = aún no
terminal-seat-reserve = reserva { $count }
terminal-seat-allowance = recibe +{ $points }
terminal-seat-sat-out = no jugó
terminal-race-again =
    { $board ->
        [yes] Pulsa enter para ver la tabla, o n para practicar con estas cartas.
       *[no] Pulsa n para practicar otra vez con estas cartas.
    }
terminal-watching =
    { $free ->
        [yes] Estás mirando. Hay un asiento libre: pulsa j para ocuparlo.
       *[no] Estás mirando.
    }
terminal-no-rival = No se sentó ningún rival y la partida se cancela. Pulsa n para otra.
terminal-rivals-left = Tus rivales se fueron. Pulsa n para buscar otros.
terminal-others-left = Los demás se fueron.
terminal-no-deal =
    No se reparte mientras { $count ->
        [one] falte
       *[other] falten
    } { $names }.
terminal-deal-anyway = Pulsa g para repartir igualmente.
terminal-dealt-within =
    { $ready ->
        [yes] Se reparte en { $seconds } s como máximo.
       *[no] Se reparte en { $seconds } s como máximo. Pulsa enter cuando quieras empezar.
    }
terminal-dealing-in =
    Se reparte en { $seconds } s como { $count ->
        [0] máximo
        [one] máximo: falta { $names }
       *[other] máximo: faltan { $names }
    }.
terminal-get-ready =
    Pulsa enter cuando quieras { $rematch ->
        [yes] la revancha
       *[no] que se reparta
    }.
terminal-waiting-for = Esperando a { $names }.
terminal-waiting-for-more = Esperando a más jugadores.
terminal-column-team = equipo
terminal-column-founded = centro
terminal-column-left = quedan
terminal-column-bonus = bono
terminal-column-round = ronda
terminal-column-extra = extra
terminal-column-total = total
terminal-column-round-number = R{ $round }
terminal-column-place = puesto
terminal-column-pace = cart./min
terminal-column-contests = gan-perd
terminal-column-closest = margen
terminal-column-points = puntos
terminal-column-score = total
terminal-column-final = final
terminal-column-average = prom.
terminal-column-matches = part.
terminal-column-won = ganadas
terminal-column-time = tiempo
terminal-no-rounds = Aún no se ha puntuado ninguna ronda.
terminal-contests = «gan-perd» y «margen» (el menor) son de los duelos de dos cartas por un montón.
terminal-your-place = Estás en el puesto { $place } de { $count }.
terminal-won-tournament =
    { $count ->
        [0] ¡Nadie ganó el torneo!
        [one] ¡{ $names } ganó el torneo!
       *[other] ¡{ $names } ganaron el torneo!
    }
terminal-too-few-played = Jugó muy poca gente para que cuente.
terminal-other-tables = Otras mesas siguen jugando.
terminal-round-starts =
    La ronda { $round } de { $rounds } { $when ->
        [paused] espera { $time } a un juego en pausa
        [timed] empieza en { $time }
        [held] empieza cuando diga el anfitrión
        [finishing] empieza al acabar lo que está en juego
       *[guests] empieza cuando haya dos participantes
    }.
terminal-final-starts =
    La final { $when ->
        [paused] espera { $time } a un juego en pausa
        [timed] empieza en { $time }
        [held] empieza cuando diga el anfitrión
        [finishing] empieza al acabar lo que está en juego
       *[guests] empieza cuando haya dos participantes
    }.
terminal-standings-of = Clasificación de { $name }

## terminal-race

terminal-how-many-bots = ¿Cuántos bots?
terminal-join-how = Pega su enlace, o escribe el código de una mesa de este servidor.
terminal-public-table = { $game } con { $host }
terminal-players =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }
terminal-no-public-table = Este servidor no tiene ahora ninguna mesa pública.
terminal-meanwhile-hint = hasta que llegue un rival
terminal-searching = Buscando rivales con un rating como el tuyo.
terminal-parties = Fiestas
terminal-looking-for-parties = Buscando. Verás una fiesta si alguien ejecuta `racing-demon party` en esta red.
terminal-cannot-look = No se puede buscar en esta red: { $reason }
terminal-left-queue = Saliste de la cola.
terminal-keep-name = Pulsa solo enter para ser { $name }.
terminal-aids = Ayudas en la mesa
terminal-aids-hint = cartas marcadas, bases por palo
terminal-on-but-forbidden = sí, pero aquí no se permite
terminal-keys-and-rules = Teclas y reglas
terminal-server-notice = El aviso del servidor
terminal-quit-hint = conservas tu lugar
terminal-say = Di algo
terminal-vote-shift = Rotar los mazos una carta
terminal-vote-end = Terminar la ronda tal como está
terminal-no-vote = No votar
terminal-vote-explained = Deben estar de acuerdo todos los que siguen jugando.
terminal-react = Reaccionar
terminal-mute-chat = Silenciar el chat
terminal-unmute-chat = Dejar de silenciar el chat
terminal-people-hint =
    { $host ->
        [yes] silenciar, bloquear, denunciar, expulsar…
       *[no] silenciar, bloquear o denunciar
    }
terminal-again-hint = contra bots
terminal-challenge-hint = con estas cartas
terminal-leave-question = ¿Salir en mitad de una partida?
terminal-set-up-table = Ajustar la mesa
terminal-sits-out = Quien esté ausente se salta la ronda, salvo que la juegue su pareja.
terminal-make-private = Hacer privada la mesa
terminal-make-public = Hacer pública la mesa
terminal-unlock = Desbloquear la mesa
terminal-lock = Bloquear la mesa
terminal-no-house-rules = ninguna
terminal-seats = Asientos
terminal-seats-hint = parejas, hándicaps, expulsiones
terminal-marking = Marcar las cartas jugables
terminal-marking-hint =
    { $marking ->
        [allowed] permitido
       *[forbidden] prohibido
    }
terminal-whose-seat = ¿El asiento de quién?
terminal-team = Equipo
terminal-which-team = ¿Qué equipo? Dos en el mismo son pareja
terminal-stand-in = Poner un bot suplente
terminal-stop-stand-in = Quitar el bot suplente
terminal-style-hint =
    { $style ->
        [hasty] rápido, pero se le escapan jugadas
        [careful] lento, pero se le escapa poco
        [streaky] juega a ráfagas
        [builder] hace columnas largas
       *[plain] sin manías
    }
terminal-who = ¿Quién?
terminal-none-ignored = No has silenciado ni bloqueado a nadie.
terminal-choose-ignored = Elige a quién quitar de la lista.
terminal-person-seat = asiento { $seat }
terminal-person-left = se fue
terminal-person-removed = se le expulsó
terminal-person-silenced = sin la palabra
terminal-person-ignored =
    { $how ->
        [muted] en silencio
       *[blocked] con bloqueo
    }
terminal-mute-hint = oculta su chat, en todas las mesas
terminal-block-hint = silenciar, y evitar en partidas rápidas
terminal-report-hint = a la administración
terminal-unsilence = Devolver la palabra
terminal-silence-hint =
    { $everywhere ->
        [yes] en todas tus mesas
       *[no] en esta mesa
    }
terminal-remove-hint =
    { $everywhere ->
        [yes] de todas tus mesas
       *[no] de esta mesa
    }
terminal-now-ignored =
    { $how ->
        [muted] Silenciaste
       *[blocked] Bloqueaste
    } a { $name }.
terminal-no-longer-ignored =
    { $how ->
        [muted] Dejaste de silenciar
       *[blocked] Desbloqueaste
    } a { $name }.
terminal-now-silenced =
    { $silenced ->
        [yes] Le quitaste la palabra a { $name }.
       *[no] { $name } puede volver a hablar.
    }
terminal-remove-text = { $name } no podrá volver.
terminal-now-removed = Expulsaste a { $name }.
terminal-report-question = ¿Denunciar a { $name }?
terminal-report-explained = La administración recibirá tu nombre, los últimos diez minutos de chat y un enlace a la ronda.
terminal-report-send = Enviarla
terminal-report-add-note = Añadir una nota y enviarla
terminal-report-note = Tu nota
terminal-report-not-sent = No se envió ninguna denuncia.
terminal-todays-race = La carrera de hoy
terminal-place-question = ¿Ocupar este lugar?
terminal-place-offer = Es el de { $name } en { $club }. El dispositivo que lo tenía lo pierde.
terminal-challenge-daily = La carrera del día, { $day }
terminal-challenge-yours = Tu reto
terminal-challenge-from = Un reto de { $name }
terminal-challenge-results = Resultados
terminal-challenge-terms =
    Una ronda de { $game } contra { $bots ->
        [one] { $bots } bot
       *[other] { $bots } bots
    }, con las mismas cartas para todos.
terminal-challenge-rules = Reglas de la casa: { $rules }.
terminal-challenge-to-beat = { $name } hizo { challenge-points }.
terminal-challenge-open = Tu primer intento cuenta desde que se reparte, y no se puede pausar.
terminal-challenge-closed = Ese día ya terminó.
terminal-challenge-nobody = Nadie ha jugado.
terminal-challenge-shared = * Otra persona ya había recibido estas cartas en la misma red.
terminal-challenge-seen = † Ya había jugado estas cartas.
terminal-challenge-link = Quien abra este enlace juega las mismas cartas contra los mismos bots.
terminal-review-title = Tu análisis de la ronda { $round }
terminal-review-use = { $use } { $seconds } s
terminal-review-founded =
    { $count ->
        [one] { $count } carta jugada
       *[other] { $count } cartas jugadas
    }
terminal-review-missed =
    { $count ->
        [one] { $count } jugada perdida o tardía
       *[other] { $count } jugadas perdidas o tardías
    }
terminal-review-reaction = reacción { $ms } ms
terminal-leaderboard-hint = quiénes juegan mejor, y tu puesto
terminal-offer = Jugar en otro dispositivo
terminal-offer-hint = da un código para escribirlo allí
terminal-claim = Escribir un código
terminal-claim-hint = del dispositivo en el que jugabas
terminal-leaderboard-of =
    Ranking de { $players ->
        [one] { $players } persona
       *[other] { $players } personas
    }
terminal-no-rank = Termina una partida rápida para tener un puesto.
terminal-you = tú
terminal-matches-won =
    Has ganado { $won } de { $played ->
        [one] { $played } partida
       *[other] { $played } partidas
    }.
terminal-rated-won = Puntuables: { $won } de { $played }. Rating { $rating }.
terminal-match-place = puesto { $place } de { $count }
terminal-match-change = rating { $change }
terminal-code = Tu código es { $code }
terminal-code-where = En el otro dispositivo, abre este servidor y escríbelo: en un navegador, en «{ home-matches }»; en una terminal, en «{ terminal-rank }».
terminal-code-terms = Sirve una vez, durante { $minutes } minutos. Quien lo tenga puede jugar como tú.
terminal-code-used = Ahora el otro dispositivo también juega como tú.
terminal-code-expired = El código caducó.
terminal-own-server = En tu propio servidor siempre juegas con el perfil de su carpeta de datos.
terminal-claim-question = El código de tu otro dispositivo
terminal-claim-warning = Esta terminal dejará de ser { $name }. Para conservar su rating y sus partidas, pásalos antes a otro dispositivo.
terminal-now-playing-as = Ahora eres { $name }.

## terminal-solo

terminal-deal-by-number = Repartir por número
terminal-which-deal = ¿Qué reparto?
terminal-same-number = El mismo número da las mismas cartas a todo el mundo.
terminal-todays-deal = El reparto de hoy
terminal-more-days-hint = el calendario y los días pasados
terminal-auto-found = Subir solas las cartas seguras
terminal-another-game = Otro juego
terminal-another-game-hint = este te espera
terminal-import-hint = desde un archivo de registro
terminal-restart-text = Se deshacen tus jugadas y el reloj vuelve a cero.
terminal-restart-redo = Al rehacer recuperas ambas cosas.
terminal-restart-helped = Una victoria contará como «con ayuda».
terminal-give-up = ¿Abandonar esta partida?
terminal-game-changed = La partida ha cambiado desde que lo pediste.
terminal-export-warning = Un registro revela las cartas ocultas, así que una victoria contará como «con ayuda».
terminal-export-to = ¿A qué archivo exportar?
terminal-replace-file = ¿Reemplazar ese archivo?
terminal-exported = El registro está en { $path }
terminal-import-from = ¿Qué archivo importar?
terminal-no-file = No hay ningún archivo en { $path }
terminal-which-path = Un nombre dentro de { $folder }, o una ruta completa.
terminal-hint-hint = según las cartas que has visto
terminal-can-win-hint = mira las cartas ocultas
terminal-play-hinted = Hacer la jugada
terminal-playing-out = Mostrando la solución
terminal-stop-hint = luego, la tecla «y» avanza paso a paso
terminal-winnable-note = Se aplica desde tu próximo reparto.
terminal-daily-race-hint = las mismas cartas y bots para todos
terminal-calendar-hint = y un resultado para compartir
terminal-past-days = Días pasados
terminal-past-days-hint = no suman a ninguna racha
terminal-next-daily = Iguales para todos. Cambian en { $hours } h { $minutes } min, a medianoche UTC.
terminal-calendar-key = * ganado en su día  + recuperado  ? empezado  x solución vista
terminal-latest-win = Tu última victoria, para compartir
terminal-day-unplayed = aún sin jugar
terminal-day-begun = empezado
terminal-day-shown = viste la solución
terminal-day-won =
    { $assisted ->
        [yes] ganado en { $time }, con ayuda
       *[no] ganado en { $time }
    }
terminal-daily-totals =
    Racha de { $streak ->
        [one] { $streak } día
       *[other] { $streak } días
    } (la mejor, de { $best }) y { $won ->
        [one] { $won } día ganado
       *[other] { $won } días ganados
    } en total.
terminal-solo-games-of = Solitarios de { $name }
terminal-column-played = part.
terminal-column-helped = ayuda
terminal-column-streak = racha
terminal-column-longest = máxima
terminal-column-fastest = récord
terminal-column-cards = subidas
terminal-no-statistics = Una partida cuenta al ganarla, o al abandonarla tras alguna jugada.
terminal-balance = Saldo de casino: { $amount } de dinero ficticio.
terminal-past-games = Tus solitarios anteriores
terminal-no-past-games = Una partida aparece al ganarla, o al abandonarla tras alguna jugada.
terminal-past-daily = reparto del día, { $day }
terminal-past-helped = con ayuda
terminal-statistics-reset = Se borraron tus estadísticas de solitarios.

## tournament-call

tournament-call-title = El torneo ya empezó
tournament-call-text = En la fiesta se está jugando un torneo. No ganas puntos en las rondas que te pierdas.
tournament-call-join = Unirme
