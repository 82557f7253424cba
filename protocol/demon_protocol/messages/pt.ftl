### Brazilian Portuguese, with “você”, and without words that Portugal would not understand.
###
### Cards: baralho (pack), naipe (suit), valor (rank), ás, valete, dama, rei. Corners keep A, J, Q, K.
### Piles: pilha (pile), reserva, monte (stock), descarte (waste), coluna, fundação, espaço (gap),
###   leque (fan), sequência (run), quadra (set), valor inicial (base rank).
### Play: virar (turn), passada (pass), subir (found), bater (call, go out), girar (shift).
### Games: paciência, corrida (race), mão (deal), rodada, partida (match, or one solo game),
###   desafio, replay, análise (review), registro (record), dica (hint).
### Results: posição (rank), tabela (board), classificação (standings), ranking (leaderboard), rating,
###   ranqueada (rated), vantagem (allowance), compensação (credit), encontro (evening).
### People: anfitrião (host), a organização (organisers), a administração (operator),
###   participante (guest), lugar (seat), vaga (place in a club), silenciar (mute),
###   tirar a palavra (silence), remover, banir.
###
### A card has the forms `o` and `do`, a rank `um` and `outro`, and a pile in a sentence `de`.
### The category `one` includes 0, but people say “0 pontos”, so singulars are selected by `[1]`.

## about-page

about-page-lead = Sobre este servidor
about-page-contact = Contato
about-page-stores = O que ele guarda

## board

board-how-to-play = Como jogar
board-menu = Menu
board-pause = Pausar
board-play-on = Continuar
board-round-over = A rodada terminou
board-left-unsettled = Você saiu antes de o servidor receber suas últimas jogadas, então elas podem ter se perdido.
board-sound = Som
board-paused = Em pausa
board-paused-by-host = O anfitrião pausou o jogo.
board-table = Mesa de jogo
board-call = Bater!
board-you-won = Você venceu!
board-no-play = { CAPITAL($what) }: não há jogada.
board-playable = Pode ir para uma fundação
board-shifted = Travou! Todos os montes giram uma carta.
board-new-deal = Nova mão.
board-choose-base = Escolha uma carta para começar as fundações.
board-you-out = Você bateu!
board-go = Já!
board-turned = Monte virado.
board-waste-returned = O descarte volta para o monte.
board-out =
    { $team } { $count ->
        [1] bateu
       *[other] bateram
    }!
board-many-moves = { $count } jogadas.
board-turned-up = Saiu { FORM($card, "o") }.
board-carried =
    { $more ->
        [0] { CAPITAL($card) }
       *[other] { CAPITAL($card) } e mais { $more }
    } para { $target ->
        [column] a coluna { $number }
        [reserve] a reserva
        [waste] o descarte
       *[foundation] uma fundação
    }.
board-some-card = Uma carta
board-contest-lost = { $name } chegou { $margin } antes
board-contest-won = Você chegou { $margin } antes de { $name }
board-milliseconds = { $ms } ms
board-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
board-program = { $name } (programa)
board-nameplate =
    { $presence ->
        [left] { $name } (saiu)
        [away] { $name } (ausente)
       *[here] { $name }
    }: { $reserve } na reserva, { $founded } nas fundações
board-unfold = +{ $count }: { $pile }, mostrar todas as cartas
board-pile-empty = { $pile }: sem cartas
board-stock-empty = { $pile }: sem cartas, desvire o descarte
board-stock-spent = { $pile }: esgotado
board-empty-foundation = { $pile }: sem cartas, começa com { FORM($rank, "um") }
board-suit-foundation = Fundação { FORM($suit, "fundacao") }: sem cartas, começa com { FORM($rank, "um") }
board-column = { $pile }: { $cards }
board-pile-hidden = { $pile }: { board-pile-size }
board-pile-top = { $pile }: { $card }, { board-pile-size }
board-pile-spread = { $pile }: { $card }, sobre { $cards }, { board-pile-size }
board-pile-size =
    { $size ->
        [1] { $size } carta
       *[other] { $size } cartas
    }
board-key-space = Espaço
board-key-digits = 1 a 9, 0
board-key-shift = Shift + tecla de uma pilha
board-key-arrows = ← → e Enter
board-does-turn = Virar o monte
board-does-reserve = Jogar a carta de cima da reserva
board-does-waste = Jogar a carta de cima do descarte
board-does-column = Jogar dessa coluna
board-does-fan = Jogar desse leque
board-does-pick = Pegar a carta; depois, solte-a com a tecla de uma coluna, ou com F numa fundação
board-does-depth = Pegar mais ou menos cartas de uma coluna
board-does-walk = Ir de pilha em pilha e usar a escolhida como se fosse pela tecla dela
board-does-call = Bater, com a reserva vazia
board-put-back = De volta ao lugar.
board-nothing-to-play = { $pile }: não há carta para jogar.
board-picked-up = { $pile }: carta na mão. Escolha para onde vai.
board-picked-from = A partir { FORM($card, "do") }.
board-key-backspace = Backspace
board-does-hint = Dica; aperte de novo para fazer a jogada
board-does-undo = Desfazer
board-does-redo = Refazer
board-does-restart = Recomeçar a mão
board-does-new-deal = Nova mão
board-does-ready = Tudo pronto para a próxima rodada
board-does-chat = Chat
board-does-vote = Votar quando o jogo trava
board-does-host-pause = Pausar, se você comanda uma mesa privada
board-help-keys = Teclas
board-help-title = Como jogar { $title }
board-help-tap = Toque ou clique numa carta para jogá-la, ou arraste-a para escolher aonde vai. Toque no monte, de face para baixo, para virar cartas.
board-help-slide = Enquanto tiver um espaço vazio, solte uma carta numa coluna para encaixá-la por baixo.

## card

card-short = { $rank }{ $symbol }
    .o =
        { $rank ->
            [Q] a
           *[other] o
        } { $rank }{ $symbol }
    .do =
        { $rank ->
            [Q] da
           *[other] do
        } { $rank }{ $symbol }
    .outro =
        { $rank ->
            [Q] outra
           *[other] outro
        } { $rank }{ $symbol }
    .seu =
        { $rank ->
            [Q] sua
           *[other] seu
        } { $rank }{ $symbol }
card-coloured = { $rank } { card-colour }
    .o = o { $rank } { card-colour }
    .do = do { $rank } { card-colour }
    .outro = outro { $rank } { card-colour }
    .seu = seu { $rank } { card-colour }
card-spoken = { card-rank } de { card-suit }
    .o =
        { $rank ->
            [Q] a
           *[other] o
        } { card-rank } de { card-suit }
    .do =
        { $rank ->
            [Q] da
           *[other] do
        } { card-rank } de { card-suit }
    .outro = { card-rank.outro } de { card-suit }
    .seu =
        { $rank ->
            [Q] sua
           *[other] seu
        } { card-rank } de { card-suit }
card-face-down = face para baixo
    .o = uma carta de face para baixo
card-rank =
    { $rank ->
        [A] ás
        [J] valete
        [Q] dama
        [K] rei
       *[other] { $rank }
    }
    .um =
        { $rank ->
            [Q] uma
           *[other] um
        } { card-rank }
    .outro =
        { $rank ->
            [Q] outra
           *[other] outro
        } { card-rank }
    .vermelho =
        { $rank ->
            [Q] uma dama vermelha
           *[other] um { card-rank } vermelho
        }
    .preto =
        { $rank ->
            [Q] uma dama preta
           *[other] um { card-rank } preto
        }
card-suit =
    { $suit ->
        [clubs] paus
        [diamonds] ouros
        [hearts] copas
       *[spades] espadas
    }
    .fundacao = de { card-suit }
card-colour =
    { $suit ->
        [clubs] verde
        [diamonds] amarelo
        [hearts] vermelho
       *[spades] azul
    }
    .fundacao = do { card-colour }
pile-column = Coluna { $number }
pile-foundation = Fundação
pile-numbered-foundation = Fundação { $number }
pile-reserve = Reserva
pile-fan = Leque { $number }
pile-stock = Monte
pile-waste = Descarte
pile-noun-column = a coluna { $number }
    .de = da coluna { $number }
pile-noun-foundation = uma fundação
    .de = de uma fundação
pile-noun-reserve = a reserva
    .de = da reserva
pile-noun-fan = o leque { $number }
    .de = do leque { $number }
pile-noun-stock = o monte
    .de = do monte
pile-noun-waste = o descarte
    .de = do descarte

## challenge

challenge-points =
    { $count ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
challenge-rivals =
    { $level ->
        [0]
            { $count ->
                [1] { $count } bot
               *[other] { $count } bots
            }
       *[other]
            { $count ->
                [1] { $count } bot
               *[other] { $count } bots
            } de nível { common-bot-level }
    }
challenge-duration =
    { $unit ->
        [minute]
            { $count ->
                [1] { $count } minuto
               *[other] { $count } minutos
            }
        [hour]
            { $count ->
                [1] { $count } hora
               *[other] { $count } horas
            }
       *[day]
            { $count ->
                [1] { $count } dia
               *[other] { $count } dias
            }
    }
    .resta =
        { $count ->
            [1] Resta
           *[other] Restam
        } { challenge-duration }
challenge-title =
    { $daily ->
        [yes] A corrida do dia
       *[no] Um desafio
    }
challenge-heading-daily = A corrida<em>do dia.</em>
challenge-heading-yours = Seu<em>desafio.</em>
challenge-heading-by = <bdi>{ $name }</bdi><em>desafia você.</em>
challenge-lead-racing = Sua corrida está em andamento, e os bots não esperam.
challenge-lead-closed = Este dia já terminou, mas você pode treinar com as cartas dele.
challenge-lead-daily = Uma rodada de { $game } contra { $rivals }, com as mesmas cartas para todos. Vale a primeira tentativa.
challenge-lead-yours =
    { $bots ->
        [0] Jogue estas cartas e defina a marca a superar.
       *[other] Jogue estas cartas contra { $rivals } e defina a marca a superar.
    }
challenge-lead =
    { $bots ->
        [0] Uma rodada de { $game }, com as mesmas cartas.
       *[other] Uma rodada de { $game } contra { $rivals }, com as mesmas cartas.
    }
challenge-lead-to-beat = { challenge-lead } Você consegue fazer mais de { challenge-points }?
challenge-deal = Dar minhas cartas
challenge-back = Voltar à sua corrida
challenge-practise = Jogar como treino
challenge-learn = Aprender antes
challenge-today = A corrida de hoje
challenge-terms = Como funciona
challenge-day-before = O dia anterior
challenge-terms-attempt = Sua tentativa vale assim que as cartas são dadas. Não há pausa e, se você sair, os bots continuam.
challenge-terms-winning = Vence quem fizer mais pontos e, no empate, a rodada mais curta. Seu rating não muda.
challenge-terms-new-cards = Haverá cartas novas daqui a { $left }, à meia-noite UTC.
challenge-stopped = Sua corrida foi interrompida antes da contagem.
challenge-scored-title = Você fez { challenge-points }
challenge-scored = Você fez { challenge-points }.
challenge-scored-rank = Você fez { challenge-points } e está na posição { $rank } de { $players }.
challenge-went-out =
    { $who ->
        [you] Você bateu em { $time }.
        [nobody] Ninguém bateu. Durou { $time }.
       *[other] { $name } bateu em { $time }.
    }
challenge-was-practice = Foi um treino, então a tabela não muda.
challenge-unranked =
    { $why ->
        [scripted] Ninguém joga tão rápido com as mãos, então isso fica fora da tabela.
       *[program] Um programa jogou esta corrida, e a tabela é para pessoas.
    }
challenge-replay = Replay
challenge-replay-of = Replay da corrida de { $name }
challenge-open = O desafio
challenge-race-again = Jogar de novo
challenge-board =
    { $daily ->
        [yes] A tabela do dia
       *[no] Quem jogou
    }
challenge-whole-board = Tabela completa
challenge-raced =
    { $count ->
        [1] { $count } participante
       *[other] { $count } participantes
    }
challenge-board-empty = Ninguém jogou ainda. O primeiro lugar está livre.
challenge-board-ended-empty = Ninguém jogou nesse dia.
challenge-side-by-side = Lado a lado
challenge-your-friend = Rival
challenge-winner = Venceu:
challenge-no-result-yet = Ainda sem resultado
challenge-cards-played = Cartas jogadas
challenge-reserve-left = Na reserva
challenge-out-in = Bateu em
challenge-time = Tempo
challenge-fact-out = Bateu
challenge-fact-program = um programa
challenge-fact-seen = já tinha jogado estas cartas
challenge-fact-shared-network = alguém jogou antes na mesma rede
challenge-invite =
    { $daily ->
        [yes] Quem receber joga estas cartas contra estes bots, por mais { $left }.
       *[no] Quem tiver este link pode jogar estas cartas uma vez, no prazo de { $left }.
    }
challenge-link = Link do desafio
challenge-unnamed = Os outros veem você como { $name } até você escolher um nome.
challenge-list = Seus desafios
challenge-from-you = { $game }, criado por você
challenge-from = { $game }, de <bdi>{ $name }</bdi>
challenge-under-way = Sua corrida está em andamento.
challenge-yet-to-race = Você ainda não jogou.
challenge-nobody-else = Ninguém mais jogou.
challenge-time-left = { FORM($left, "resta") }.
challenge-race-now = Jogar agora
challenge-club-empty = Ninguém do clube jogou as cartas de hoje ainda.
challenge-club-raced = { $count } membros já jogaram.
challenge-unknown = Não há desafio com esse link. Um desafio dura { $days } dias.
challenge-unknown-day = Não há corrida para esse dia. A corrida do dia abre na sua data e fica guardada por mais { $days } dias.
challenge-day-over = A corrida desse dia já terminou. A de hoje tem cartas novas.
challenge-attempted = Você já usou sua tentativa. Ainda pode jogar como treino.
challenge-attempt-first = Vale a primeira tentativa, então o treino só vem depois dela.
challenge-full = Esta tabela já tem seus { $most } participantes.
challenge-in-too-many = Você está em { $most } desafios. Espere algum expirar.
challenge-secret-replay = Esse replay mostra as cartas da corrida do dia. Ele abre depois que você jogar ou o dia terminar.
challenge-round-gone = Essa rodada não está mais guardada, ou não terminou.
challenge-round-not-yours = Você só pode fazer isso com uma rodada que jogou.

## client

client-not-a-link = { $text } não é um link para um servidor. Ele deve ser como http://host:port/t/CODE.
client-cannot-reach = Não foi possível conectar a { $address }: { $cause }
client-no-answer = não respondeu a tempo
client-nothing-listening = não há nada escutando lá
client-not-our-server = o que responde lá não é um servidor de Racing Demon
client-unanswered = A conexão caiu antes de o servidor responder.
client-not-at-table = O cliente não está em nenhuma mesa.
client-no-round = Nenhuma rodada começou ainda.
client-erased = Este perfil foi apagado.
client-another-player = Agora você joga com outro perfil.

## club

club-start-pitch = Um só link para as pessoas com quem você joga, semana após semana. Ele guarda as regras da casa, a partida por terminar e a classificação da temporada. Ninguém precisa de conta.
club-name = Nome do clube
club-name-example = Nerts de sexta
club-start = Criar o clube
club-not-in = Você não está neste clube
club-tabs = Páginas do clube
club-tab-club = Clube
club-tab-season = Temporada
club-tab-members = Membros
club-member-count =
    { $count ->
        [1] { $count } membro
       *[other] { $count } membros
    }
club-summary =
    { $party ->
        [yes] Festa de { $game } · { club-member-count }
       *[no] Clube de { $game } · { club-member-count }
    }
club-more-names = mais { $count }
club-present-names =
    { $names } { $count ->
        [1] está
       *[other] estão
    } { $where ->
        [table] à mesa
        [tournament] num torneio
       *[page] aqui
    }.
club-present-count =
    Há { club-member-count } { $where ->
        [table] à mesa
        [tournament] num torneio
       *[page] aqui
    }.
club-nobody-else = Ainda não há mais ninguém aqui.
club-join-and-sit = Entrar e sentar
club-big-screen = Tela grande
club-join-anyway = <b>Não vai jogar agora?</b> Entre assim mesmo, e o clube fica na sua página inicial.
club-join-new-device = Já é membro e trocou de dispositivo? Peça à organização um link para recuperar sua vaga.
club-join = Entrar no clube
club-next-in-line = Faz tempo que ninguém da organização aparece, e a vez é sua.
club-step-in = Passar a organizar
club-table-tournament = O torneio
club-table-match = A partida
club-table-waiting = À mesa
club-table-unfinished = Partida por terminar
club-table-deal = Uma mão do torneio.
club-table-deal-over = A mão desta mesa no torneio terminou.
club-table-playing = { $game }, jogando a rodada { $round }.
club-table-undealt = { $game }, à espera das cartas.
club-table-after =
    { $game }, após { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }.
club-table-after-tournament = { club-table-after } Continua depois do torneio.
club-table-unattended = { club-table-after } Continua quando os jogadores se sentarem.
club-whole-season = Temporada inteira
club-replace-link = Trocar o link
club-replace-link-title = Trocar o link?
club-replace-link-text = O link antigo só funcionará para os membros, que verão o novo. Por isso, remova antes em “Membros” quem você não conhece. Uma tela grande que não seja de um membro vai precisar do link novo.
club-replace-link-yes = Trocar
club-replace-link-no = Manter
club-link-replaced = O clube tem um link novo.
club-game =
    { $changed ->
        [yes] <a>{ $game }</a>, com estas mudanças:
       *[no] <a>{ $game }</a>, com as regras padrão.
    }
club-rules-title = As regras do clube
club-about =
    { $party ->
        [yes] A festa
       *[no] O clube
    }
club-party-run-by = Comanda a festa quem estiver na máquina que a hospeda.
club-run-by = Organização: { $names }.
club-tournament-needs-two = Você poderá começar um torneio quando duas pessoas se sentarem.
club-rename-club = Renomear o clube
club-rename = Renomear
club-leave = Sair do clube
club-leave-title = Sair do clube?
club-leave-text = Seus resultados ficam, e voltam a ser seus se você retornar pelo link do clube.
club-leave-last-organiser = { club-leave-text } Outro membro passa a organizá-lo.
club-leave-last-member = Não resta mais ninguém, então o clube fecha para sempre, com todos os resultados.
club-member-here = Aqui agora
club-member-at-table = À mesa
club-member-seen = Veio em { $day }
club-organiser = Organiza
club-find-member = Buscar um membro
club-choose-member = Escolha um membro para renomear, remover ou passar a vaga para um dispositivo novo.
club-no-such-name = Nenhum membro tem esse nome.
club-removed = Pessoas removidas
club-member-name = Nome no clube
club-name-saved = Nome salvo.
club-own-name = Usar o nome da própria pessoa
club-organiser-hint = Pode fazer tudo o que você faz, e assim o clube nunca depende de um só telefone.
club-resign-title = Deixar de organizar?
club-resign-text = Só outra pessoa da organização poderá devolver o cargo a você.
club-resign-yes = Deixar
club-resign-no = Continuar
club-remove = Remover do clube
club-remove-title = Remover este membro?
club-remove-text = { $name } perde o lugar à mesa, se tiver, e não pode voltar até a organização permitir.
club-new-device = Num dispositivo novo
club-new-device-hint = Um link de uso único passa esta vaga, com os resultados, para o dispositivo que o abrir.
club-make-link = Criar link de uso único
club-one-time-link = Link de uso único
club-one-time-qr = Código QR do link de uso único
club-one-time-terms = Funciona uma vez, até { $day }. Quem o abrir fica com esta vaga, então envie só para a pessoa certa.
club-place-broken = Este link não funciona
club-place-title = Que bom ver você de novo
club-place-offer = Este link dá a você a vaga de <b>{ $name }</b> em <b>{ $club }</b>, com todos os resultados. Funciona uma vez, e o dispositivo que tinha a vaga fica sem ela.
club-place-joined-as = Você já entrou como <bdi>{ $name }</bdi>. Os dois históricos viram um só.
club-place-take = Assumir minha vaga
club-place-not-me = Não sou eu
club-place-taken = Sua vaga no clube agora está neste dispositivo.
club-unknown = Não há clube com esse link.
club-closed = Este clube foi fechado.
club-old-link = Este link é só para membros. Peça a um deles o link do clube.
club-you-were-removed =
    { $party ->
        [yes] O anfitrião removeu você da festa.
       *[no] A organização removeu você do clube.
    }
club-you-moved = Sua vaga no clube passou para outro dispositivo.
club-you-left = Você saiu do clube.
club-only-organiser =
    { $party ->
        [yes] Só quem está na máquina que hospeda a festa pode fazer isso.
       *[no] Só a organização pode fazer isso.
    }
club-not-to-organiser = Você não pode fazer isso com alguém da organização.
club-table-has-none = Esta mesa não é de nenhum clube, então isso cabe ao anfitrião dela.
club-party-has-no-organisers = Uma festa é comandada da máquina que a hospeda.
club-party-keeps-link = Uma festa é aberta a toda a rede e não muda de link.
club-organiser-must-be-member = Só um membro pode organizar o clube.
club-needs-organiser = Alguém precisa organizar o clube. Nomeie outra pessoa antes.
club-no-such-member = Esse membro não existe.
club-full = O clube está cheio: tem { $most } membros.
club-in-too-many = Você já está em { $most } clubes. Saia de um primeiro.
club-joined-too-many = Você entrou em { $most } clubes, que é o limite.
club-started-too-many = Seu endereço criou clubes demais. Espere um pouco.
club-too-many-tables = O clube tem { $most } mesas. Encerre uma partida por terminar.
club-barred = Seu acesso a estas mesas foi barrado.
club-not-heir = Só o membro mais antigo pode assumir, quando ninguém da organização aparecer por { $days } dias.
club-place-expired = Este link já foi usado ou expirou. Peça outro à organização.
club-place-removed = Esse membro foi removido. Readmita-o primeiro.
club-place-own = Esta vaga é sua. Abra o link no dispositivo novo.
club-place-own-link = Foi você que criou este link. Envie-o para o dispositivo novo da pessoa.

## coach

coach-can-win = Ainda dá para vencer?
coach-find-mistake = Onde foi o erro?
coach-show-win = Mostre como vencer
coach-show-it = Mostre
coach-stop = Parar
coach-resume = Continuar dali
coach-thinking = Pensando…
coach-peeking = Olhando as cartas ocultas…
coach-starting = A primeira resposta depois de uma instalação pode levar meio minuto.
coach-playing-out = Mostrando a solução.
coach-playing-out-hint = Pare quando quiser e avance passo a passo com Refazer.
coach-give-up-question = Desistir e ver a solução?
coach-give-up-uncounted = Se o treinador achar como vencer esta partida, ela não contará nas suas estatísticas. Terminá-la não rende nada.
coach-give-up-lost = Se o treinador achar como vencer esta partida, ela conta como perdida neste ponto e encerra sua série de vitórias. Terminá-la não rende nada.
coach-give-up-lost-at = Se o treinador achar como vencer esta partida, ela conta como perdida neste ponto, com { $amount }, e encerra sua série de vitórias. Terminá-la não rende nada.
coach-give-up-no = Continuar tentando
coach-solo-only = O treinador só ajuda nas paciências.
coach-not-playing = O treinador ajuda enquanto há uma partida em andamento.
coach-busy = O treinador está ocupado com outras pessoas. Tente de novo daqui a pouco.
coach-broke-off = A busca foi interrompida. Tente de novo.
coach-overtaken = A partida mudou desde que você perguntou.
coach-too-fast = Você perguntou muito ao treinador. Dê a ele alguns segundos.
coach-turn-stock = virar o monte
coach-turn-waste = desvirar o descarte
coach-move =
    { $place ->
        [foundation] subir { FORM($card, "o") } para uma fundação
        [gap] pôr { FORM($card, "o") } no espaço vazio
       *[column] pôr { FORM($card, "o") } sobre { FORM($onto, "o") }
    }
coach-hint = { CAPITAL($move) }.
coach-no-way-on = O treinador não vê como continuar.
coach-why-no-way = Nada do que ele tentou sobe outra carta ou revela uma nova.
coach-why-starts = Isso começa uma fundação.
coach-why-safe = Nenhuma coluna precisa dessa carta.
coach-why-look = Ver o monte inteiro não custa nada e mostra com o que você pode contar.
coach-why-wait = Parece melhor do que jogar agora.
coach-why-nothing = Nada à vista ajuda.
coach-why-base = Esse valor inicial foi o melhor ao simular as cartas ocultas.
coach-why-wins = Você já viu o bastante para localizar todas as cartas, e daqui dá para vencer.
coach-why-turn =
    Continue até sair { FORM($card, "o") }: pode ir { $place ->
        [foundation] para uma fundação
        [gap] para o espaço vazio
       *[column] sobre { FORM($onto, "o") }
    }.
coach-why-gain =
    { $gain ->
        [reserve] Libera a próxima carta da reserva.
        [pile] Esvazia essa pilha.
        [gap] Abre um espaço para a reserva.
        [set] Completa uma quadra.
        [home] Sobe mais uma carta.
        [waste] Tira uma carta do descarte.
       *[column] Libera uma coluna.
    }
coach-why-best = { coach-why-gain } Foi a melhor de { $choices } opções ao simular as cartas ocultas.
coach-why-later =
    { $plays ->
        [1] Depois,
       *[other] { $plays } jogadas depois,
    } { FORM($card, "o") } pode ir { $place ->
        [foundation] para uma fundação
        [gap] para o espaço vazio
       *[column] sobre { FORM($onto, "o") }
    }, o que { $gain ->
        [reserve] libera a próxima carta da reserva
        [pile] esvazia essa pilha
        [gap] abre um espaço para a reserva
        [set] completa uma quadra
        [home] sobe mais uma carta
        [waste] tira uma carta do descarte
       *[column] libera uma coluna
    }.
coach-peeked = { $verdict } O treinador olhou as cartas ocultas.
coach-winnable = Sim, ainda dá para vencer.
coach-unwinnable = Não, daqui não dá para vencer.
coach-undecided = Não se sabe: nenhuma solução apareceu, mas pode haver uma.
coach-no-mistake = Não houve erro: ainda dá para vencer.
coach-never-winnable = Não houve erro: esta mão nunca teve solução.
coach-deal-undecided = Não se sabe se esta mão tinha solução.
coach-lost-by = Estava perdida após a jogada { $lost }, ou até antes. { coach-deal-undecided }
coach-mistake =
    { $followed ->
        [yes] A partida foi perdida na jogada { $lost }: { $move }, com as cartas que subiram em seguida.
       *[no] A partida foi perdida na jogada { $lost }: { $move }.
    } Até ali dava para vencer.
coach-winnable-until =
    { $won ->
        [0] Dava para vencer no início.
       *[other] Dava para vencer após a jogada { $won }.
    } Do que veio depois não se sabe, então talvez nem esteja perdida.
coach-lost-between =
    { $won ->
        [0] Dava para vencer no início
       *[other] Dava para vencer após a jogada { $won }
    }, e estava perdida após a jogada { $lost }. Das jogadas do meio não se sabe.

## common

common-yes = Sim
common-no = Não
common-close = Fechar
common-cancel = Cancelar
common-save = Salvar
common-done = Pronto
common-try-again = Tentar de novo
common-bot-level =
    { $level ->
        [1] Novato
        [2] Amador
        [3] Constante
        [4] Craque
        [5] Demônio
       *[6] Arquidemônio
    }
common-dismiss = Dispensar
common-not-now = Agora não

## daily

daily-title = Mãos do dia
daily-lead = Uma mão de { $game } por dia, para todos. Hora da troca no seu fuso: { $time }.
daily-streak = Dias seguidos
daily-best-streak = Melhor série
daily-days-won = Dias ganhos
daily-earlier-month = Mês anterior
daily-later-month = Mês seguinte
daily-mark-streak = Vitória no dia
daily-mark-late = Recuperada
daily-mark-opened = Começada
daily-mark-shown = Solução vista
daily-marked-day = { $day }: { $mark }
daily-today = Hoje
daily-won-in =
    Você venceu em { $time } e { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }, { $assisted ->
        [yes] com ajuda
       *[no] sem ajuda
    }.
daily-shown = Você viu a solução, então não pode mais ganhar este dia.
daily-open-today = Tem solução. Vença hoje para somar um dia à sua série.
daily-open-late = Tem solução. Um dia recuperado soma às suas vitórias, mas não a uma série.
daily-carry-on = Continuar
daily-play = Jogar esta mão
daily-won = Você ganhou a mão do dia ({ $day }).
daily-won-assisted = Fica marcada como ganha com ajuda: por desfazer, usar o treinador, exportar ou já ter visto as cartas.
daily-won-late = Recuperar um dia preenche o calendário, mas não soma a uma série.
daily-won-before = Você já tinha ganhado esta mão, e vale aquele resultado.
daily-played-out = Você viu a solução, então este dia não conta como ganho.
daily-own-game = Seu próprio { $game }
daily-calendar = Calendário
daily-result = Seu resultado
daily-share =
    Racing Demon, { $game } do dia, { $date }: vitória em { $time } e { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }, { $assisted ->
        [yes] com ajuda
       *[no] sem ajuda
    }.
daily-share-streak = { $result } { $days } dias seguidos.
daily-date =
    { $day } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }
daily-being-erased = Este perfil está sendo apagado e não pode começar uma mão do dia.
daily-number-and-day = Peça uma mão pelo número ou pelo dia, não pelos dois.
daily-not-a-day = Isso não é uma data. Escreva assim: { $today }.
daily-too-soon = Esse dia ainda não chegou. Os dias seguem o UTC, onde hoje é { $today }.
daily-too-old = Não há mãos do dia antes de { $first }.

## game

game-canfield = Canfield
game-canfield-summary = O clássico: libere treze cartas, virando o monte de três em três.
game-chameleon = Camaleão
game-chameleon-summary = Três colunas, qualquer naipe e uma só olhada no monte.
game-rainbow = Arco-íris
game-rainbow-summary = Canfield sem ligar para as cores, numa só passada.
game-selective = Seletiva
game-selective-summary = Você escolhe o valor inicial entre cinco cartas.
game-storehouse = Armazém
game-storehouse-summary = Os 2 já começam nas fundações, mas as colunas seguem o naipe.
game-superior = Superior
game-superior-summary = A reserva fica à vista, e você usa os espaços como quiser.
game-eagle-wing = Asa de Águia
game-eagle-wing-summary = Oito colunas curtas, alimentadas por uma reserva que você não vê.
game-variegated-demon = Demônio Variado
game-variegated-demon-summary = Dois baralhos, com os oito ases nas fundações desde o início.
game-duchess = Duquesa
game-duchess-summary = Quatro leques abertos, e um deles dá o valor inicial.
game-american-toad = Sapo Americano
game-american-toad-summary = Dois baralhos, oito colunas e uma reserva de vinte.
game-beehive = Colmeia
game-beehive-summary = Sem fundações: junte as quatro cartas de cada valor.
game-nerts = Nerts
game-nerts-summary = Todos jogam ao mesmo tempo. Esvazie sua reserva e bata.
game-nerts-league = Liga Nerts
game-nerts-league-summary = Uma partida mais longa, com dez pontos para quem bate.
game-racing-demon = Racing Demon
game-racing-demon-summary = Os espaços se preenchem sozinhos, e os reis dão bônus.
game-colour-blitz = Blitz das Cores
game-colour-blitz-summary = Quarenta cartas em quatro cores e uma reserva curta.
game-colour-dash = Sprint das Cores
game-colour-dash-summary = Nada de empilhar nas colunas: só velocidade até o centro.
game-unknown = Não há jogo chamado { $typed }. Os jogos são { $games }.
game-attempt =
    { $kind ->
        [daily] Corrida do dia
        [challenge] Desafio de { $game }
       *[practice] Treino de { $game }
    }
game-races = Corridas
game-solo = Paciências
game-also-called = Também se chama { LIST($names, type: "or") }
game-rules-of = Regras de { $title }
game-rules = Regras
game-all-lead = Uma família de jogos. Você pode mudar todas as regras.
game-play = Jogar
game-race-bots = Contra bots
game-with-friends = Com amigos
game-change-rules = Mudar regras
game-how-to-play = Como jogar
game-show-rules = Ver estas regras

## home

home-headline = Sem turnos.<br/><em>Sem piedade.</em>
home-greeting = A corrida de cartas também conhecida como Nerts. Todos jogam ao mesmo tempo, e vencem as mãos mais rápidas.
home-learn = Primeira vez? Aprenda num minuto
home-party = Entre na festa
home-party-hint = Sente-se com o pessoal daqui
home-bots = Jogue contra os bots
home-bots-hint =
    Você contra { $count ->
        [1] { $count } bot
       *[other] { $count } bots
    } de nível { common-bot-level }
home-set-up = Montar uma corrida
home-set-up-start = Jogar
home-set-up-bots = Bots
home-set-up-level = Nível deles
home-friends = Jogue com amigos
home-friends-hint = Abra uma mesa e compartilhe o link
home-solo = Jogue paciência
home-solo-hint = { $game }, no seu ritmo
home-club = Crie um clube
home-club-hint = Um link fixo, com temporadas e classificação
home-quick-match = Partida rápida
home-quick-match-hint = Uma corrida ranqueada contra pessoas
home-activity-hint = Corrida ranqueada · { $playing } jogando, { $searching } buscando
home-leaderboard = Ranking
home-leaderboard-hint = Quem joga melhor aqui, e sua posição
home-matches = Suas partidas
home-matches-hint = Seu histórico, e como jogar em outro dispositivo
home-past-games = Partidas anteriores
home-past-games-hint = Suas paciências e os números delas
home-guided = Rodada guiada
home-guided-hint = Aprenda jogando
home-about = Sobre este servidor e o que ele guarda
home-join-table = Entrar numa mesa
home-public-tables = Mesas públicas
home-no-tables = Não há nenhuma agora. <a>Abra uma para quem quiser entrar.</a>
home-table = { $game } com <bdi>{ $host }</bdi>
home-table-people =
    { $count ->
        [1] { $count } pessoa
       *[other] { $count } pessoas
    }
home-table-bots =
    { $count ->
        [1] { $count } bot
       *[other] { $count } bots
    }
home-table-waiting = por começar
home-table-under-way = em andamento
home-watch = Assistir
home-join = Entrar
home-daily-race = Corrida do dia
home-daily-race-hint = As mesmas cartas e bots para todos
home-daily-race-begun-hint = Começada, ainda por terminar
home-daily-race-scored-hint = Sua pontuação: { $points }
home-daily-race-ranked-hint = Sua pontuação: { $points }. Posição { $rank } de { $players }
home-daily-deal = Mão do dia
home-daily-deal-hint = O mesmo Canfield para todos
home-daily-deal-begun-hint = Começada, ainda sem vitória
home-daily-deal-shown-hint = Você viu a solução de hoje
home-daily-deal-won-hint = Vitória hoje, em { $time }
home-calendar = Calendário
home-calendar-hint = Mãos passadas para recuperar
home-streak-hint =
    { $days ->
        [1] Série de { $days } dia
       *[other] { $days } dias seguidos
    }
home-network-open = Qualquer pessoa na sua rede local pode entrar neste jogo, em { $address }.
home-network-close = Fechar para a rede
home-network-question = Fechar o jogo para a rede?
home-network-warning = Quem estiver jogando de outro dispositivo perderá a conexão.
home-network-yes = Fechar
home-network-no = Manter aberto

## http

http-description = Nerts contra amigos e bots, e Canfield para jogar a sós.
http-needs-javascript = Racing Demon precisa de JavaScript.
http-too-many-requests = Seu endereço enviou pedidos demais. Espere um pouco.

## identity

identity-name-kept = “{ $name }” está reservado para perfis apagados.
identity-code-length = O código tem { $length } caracteres, entre letras e números.
identity-code-unknown = Esse código está errado, já foi usado ou expirou. Gere um novo no outro dispositivo.
identity-code-erased = O perfil que gerou esse código foi apagado.
identity-code-banned = A pessoa que gerou esse código foi banida.
identity-too-many-codes = São códigos demais. Espere um minuto e tente de novo.

## language

language-name = Português

## lesson

lesson-offer = Primeira vez? Aprenda num minuto
lesson-title = Aprenda num minuto
lesson-intro = Cada pessoa tem seu baralho, e todas jogam ao mesmo tempo nas pilhas comuns do centro.
lesson-aim = A corrida é para se livrar de uma pilha: sua reserva. Um guia vai mostrar cada jogada.
lesson-skip = Pular
lesson-begin = Dar as cartas
lesson-end = O jogo é isso
lesson-real-race = Numa corrida de verdade, sua reserva é maior e ninguém espera por você.
lesson-on-to-race = Ir para a sua corrida
lesson-back-to-table = Voltar à sua mesa
lesson-race-bots = Jogar contra os bots
lesson-founded =
    { $count ->
        [1] Você jogou { $count } carta no centro, que vale um ponto.
       *[other] Você jogou { $count } cartas no centro, a um ponto cada.
    }
lesson-penalty =
    Cada carta que sobra numa reserva custa { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }.
lesson-counting = Agora as cartas são contadas.
lesson-reserve = Esvazie sua reserva
lesson-reserve-text = É a pilha marcada. Prepare-se!
lesson-call = Sua reserva está vazia!
lesson-call-text = Toque em “Bater!” para encerrar a rodada antes que seu rival pontue mais.
lesson-turn = Vire o monte
lesson-turn-text = Nada de útil? Toque no monte, de face para baixo, para virar três cartas. Você pode jogar a de cima.
lesson-ace = Os ases vão para o centro
lesson-found = Suba pelo naipe
lesson-fill = Preencha o espaço
lesson-build = As colunas descem
lesson-gap = Abra um espaço
lesson-ace-text = Toque n{ FORM($card, "o") }. Cada carta que você joga ali vale um ponto.
lesson-found-text = Toque n{ FORM($card, "o") }. O centro é de todos: jogue na pilha de qualquer um.
lesson-fill-text = Uma coluna vazia aceita qualquer carta. Arraste { FORM($card, "o") } para lá, ou só toque na carta.
lesson-build-text = Arraste { FORM($card, "o") } para cima { FORM($onto, "do") }: um valor abaixo e da outra cor.
lesson-gap-text = Arraste { FORM($card, "o") } para cima { FORM($onto, "do") } e libere uma coluna para sua reserva.

## lobby

lobby-your-table = Sua mesa
lobby-save-name = Salvar nome
lobby-start = Começar a corrida
lobby-hosts-table = Mesa de <name>{ $host }</name>
lobby-best-over =
    Melhor pontuação em { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
lobby-first-to =
    Até { $target ->
        [1] { $target } ponto
       *[other] { $target } pontos
    }
lobby-about-minutes =
    cerca de { $minutes ->
        [1] { $minutes } minuto
       *[other] { $minutes } minutos
    }
lobby-about-hours = cerca de { $hours } h
lobby-house-rules =
    { $count ->
        [0] regras padrão
        [1] { $count } regra da casa
       *[other] { $count } regras da casa
    }
lobby-invite = Convidar
lobby-invite-alone = Este jogo está só na sua máquina, então ninguém mais consegue entrar ainda.
lobby-invite-open = Abrir para a rede local
lobby-invite-open-hint = Qualquer pessoa no seu Wi-Fi poderá entrar no jogo, até você fechá-lo de novo.
lobby-invite-hint = Seus amigos leem o QR, abrem o link ou digitam o código na página inicial.
lobby-invite-closed-server = Quem vem pela primeira vez também precisa do link de convite do servidor, dado pela administração.
lobby-invite-local-link = Este link só funciona nesta máquina.
lobby-invite-locked = A mesa está trancada, então ninguém mais pode entrar.
lobby-invite-qr =
    Código QR do link { $kind ->
        [club] do clube
        [party] da festa
       *[table] da mesa
    }
lobby-invite-code =
    Código { $kind ->
        [club] do clube
        [party] da festa
       *[table] da mesa
    }
lobby-invite-link =
    Link para { $kind ->
        [club] este clube
        [party] esta festa
       *[table] esta mesa
    }
lobby-players = Jogadores
lobby-add-bot = Adicionar bot
lobby-see-spectators = Ver quem assiste
lobby-you = Você
lobby-host = Anfitrião/ã
lobby-acting-host = Substitui o anfitrião
lobby-program = Programa
lobby-left = Saiu
lobby-away = Ausente
lobby-ready = Tudo pronto
lobby-not-ready = Ainda não
lobby-seat-button-note = O botão ao lado de cada nome define a dupla, uma reserva menor ou o nível e o estilo de um bot.
lobby-removed-bot-note = O lugar de um bot removido fica livre quando esta rodada terminar.
lobby-credit-note = A compensação corrige uma conexão lenta quando duas cartas disputam uma pilha.
lobby-bot =
    { $standingIn ->
        [yes] Bot { $level }, como substituto
       *[no] Bot { $level }
    }
lobby-with-partner = Com { $name }
lobby-reserve-of = Reserva de { $count }
lobby-allowance = Vantagem +{ $points }
lobby-credit = { $ms } ms de compensação
lobby-spectators =
    Há { $count ->
        [1] { $count } pessoa
       *[other] { $count } pessoas
    } assistindo.
lobby-allowance-note =
    A vantagem é somada à pontuação dessa pessoa { $betweenRounds ->
        [yes] na próxima rodada
       *[no] nesta rodada
    }.
lobby-seat-options = Opções para { $name }
lobby-stand-in = Pôr um bot substituto
lobby-stand-in-hint = Até a pessoa voltar.
lobby-level = Nível
lobby-style = Estilo
lobby-style-plain = Normal
lobby-style-hasty = Apressado
lobby-style-hasty-hint = Um bot apressado é rápido, mas deixa passar jogadas.
lobby-style-careful = Cuidadoso
lobby-style-careful-hint = Um bot cuidadoso é lento, mas deixa passar pouco.
lobby-style-streaky = Irregular
lobby-style-streaky-hint = Um bot irregular joga em rajadas.
lobby-style-builder = Construtor
lobby-style-builder-hint = Um bot construtor faz colunas longas e esquece o centro.
lobby-partner = Dupla
lobby-no-partner = Ninguém
lobby-reserve = Cartas na reserva
lobby-remove-from-table = Remover da mesa
lobby-remove-question = Remover esta pessoa?
lobby-remove = Remover
lobby-keep = Manter
lobby-remove-text = { $name } não poderá voltar a esta mesa.
lobby-seat-note = Uma dupla divide as cartas e a pontuação. Uma reserva menor facilita o jogo, a partir da próxima mão.
lobby-rules = Regras
lobby-next-rules = Regras da próxima partida
lobby-read-rules = Ler as regras
lobby-change-rules = Mudar regras
lobby-use-rules = Usar estas regras
lobby-public = Mesa pública
lobby-public-hint = Aparece na página inicial.
lobby-locked = Trancada
lobby-locked-hint = Ninguém mais pode entrar.
lobby-played-under =
    { $count ->
        [0] { $title }, com as regras padrão.
       *[other] { $title }, com regras da casa:
    }
lobby-waiting-for-more = Esperando mais jogadores
lobby-rivals-left = Seus rivais saíram
lobby-others-left = Os outros saíram. Convide alguém ou adicione um bot
lobby-alone = Convide alguém, adicione um bot ou treine a sós
lobby-others-ready = Os outros estão prontos
lobby-watching-full = A mesa está cheia, então você está assistindo
lobby-im-ready = Tudo pronto
lobby-wait-for-me = Um momento
lobby-play-alone = Jogar a sós
lobby-deal-now = Dar as cartas
lobby-deal-without-question = Começar sem quem falta?
lobby-deal-without = Começar assim mesmo
lobby-wait = Esperar
lobby-others = mais { $count }
lobby-next-round-in = Próxima rodada em <timer/>
lobby-dealing-without-in = Esperando a volta de { $names }. Começa assim mesmo em <timer/>
lobby-no-deal =
    Não começa enquanto { $names } { $count ->
        [1] estiver ausente
       *[other] estiverem ausentes
    }
lobby-ready-waiting-for = Tudo pronto. Esperando { $names }
lobby-waiting-for = Esperando { $names }
lobby-waiting-for-you-and = Esperando você e { $name }
lobby-waiting-for-you-and-others = Esperando você e mais { $count }
lobby-are-away =
    { $names } { $count ->
        [1] está ausente
       *[other] estão ausentes
    }
lobby-are-away-sentence =
    { $names } { $count ->
        [1] está ausente
       *[other] estão ausentes
    }.
lobby-sits-out =
    { $partnered ->
        [yes] Quem está ausente fica fora da rodada e não perde pontos, a menos que sua dupla jogue.
       *[no] Quem está ausente fica fora da rodada e não perde pontos.
    }

## move

move-nothing-to-turn = O monte e o descarte estão vazios.
move-under-foundation = Nada se encaixa por baixo de uma fundação.
move-no-more-passes =
    { $count ->
        [1] Você já fez sua única passada pelo monte.
       *[other] Você já fez suas { $count } passadas pelo monte.
    }
move-from-foundation = Nenhuma carta sai de uma fundação.
move-not-on-top = { CAPITAL(FORM($card, "o")) } não é a carta de cima { FORM($pile, "de") }.
move-not-in-column = { CAPITAL(FORM($card, "o")) } não está na coluna { $number }.
move-no-foundations = Este jogo não tem fundações: junte numa coluna as quatro cartas de um valor.
move-covered = { CAPITAL(FORM($card, "o")) } tem cartas por cima, então não pode subir para uma fundação.
move-needs-foundation = { CAPITAL(FORM($card, "o")) } precisa { FORM($top, "do") } no topo de uma fundação.
move-not-a-target = Não se põe nada sobre { $pile }.
move-there-already = { CAPITAL(FORM($card, "o")) } já está na coluna { $number }.
move-under-gap = Num espaço vazio não há como encaixar por baixo.
move-column-full = Neste jogo, uma coluna aceita no máximo { $count } cartas.
move-no-building = Neste jogo não se empilha nas colunas.
move-highest = { CAPITAL(FORM($card, "o")) } tem o valor mais alto, então não vai sobre nenhuma outra carta.
move-needs-same-rank = { CAPITAL(FORM($card, "o")) } só vai sobre { FORM($rank, "outro") }.
move-needs-rank = { CAPITAL(FORM($card, "o")) } só vai sobre { FORM($rank, "um") }.
move-needs-colour =
    { CAPITAL(FORM($card, "o")) } só vai sobre { $red ->
        [yes] { FORM($rank, "vermelho") }
       *[no] { FORM($rank, "preto") }
    }.
move-needs-card = { CAPITAL(FORM($card, "o")) } só vai sobre { FORM($top, "o") }.
move-needs-either = { CAPITAL(FORM($card, "o")) } só vai sobre { FORM($first, "o") } ou { FORM($second, "o") }.
move-reserve-in-fans = Neste jogo a reserva fica em leques: de r1 a r{ $count }.
move-no-such-pile =
    Neste jogo não há { $column ->
        [yes] coluna
       *[no] leque
    } { $number }.
move-choose-from-fan = Primeiro escolha o valor inicial: suba para uma fundação a carta de cima de um leque.
move-choose-from-column = Primeiro escolha o valor inicial: suba para uma fundação a carta de uma coluna.
move-turn-first = As cartas do monte precisam ser viradas primeiro.
move-hidden-reserve = Esta reserva só preenche espaços, exceto a última carta.
move-none-between-columns = Neste jogo as cartas não mudam de coluna.
move-only-end-card = Neste jogo só se move a última carta de uma coluna.
move-only-whole-column = Neste jogo só se move uma coluna inteira para outra.
move-part-of-column = Mova a última carta ou a coluna inteira, não uma parte.
move-whole-into-gap = Uma coluna inteira não pode ir para um espaço vazio.
move-gap-from-reserve = Os espaços são preenchidos pela reserva enquanto ela durar.
move-gap-from-waste = Um espaço aceita a carta de cima do descarte, não a de outra coluna.
move-slide-off = Encaixar por baixo é uma regra da casa, e está desativada.
move-slide-one = Só se encaixa uma carta de cada vez por baixo de uma coluna.
move-slide-needs-gap = Para encaixar por baixo é preciso um espaço vazio.

## network

network-closed = Quem hospeda este jogo o fechou para a rede.
network-none =
    Esta máquina não está em nenhuma rede local. Entre numa rede Wi-Fi, crie um ponto de acesso ou escolha um endereço com `racing-demon party --address`. { $count ->
        [0] Ela não tem endereço.
       *[other] Ela tem: { $addresses }.
    }
network-address =
    { $ip } ({ $interface }, { $kind ->
        [hotspot] ponto de acesso desta máquina
        [wifi] Wi-Fi
        [wired] rede local
        [self-assigned] uma rede sem roteador
        [public] público, talvez acessível pela internet
        [virtual] contêineres ou máquinas virtuais
        [vpn] VPN
        [unplugged] sem conexão
       *[loopback] só esta máquina
    })

## offline

offline-title = Sem conexão
offline-cause = Seu dispositivo está sem conexão, ou o servidor do jogo não responde.
offline-return = Deixe esta página aberta, e ela leva você de volta sozinha.

## ongoing

ongoing-with-people = { $title } com { $names }
ongoing-with-bots =
    { $title } com { $bots ->
        [1] { $bots } bot
       *[other] { $bots } bots
    }
ongoing-alone = Sua mesa de { $title }
ongoing-round = Rodada { $round }
ongoing-waiting = Por começar
ongoing-adjourned = Adiada
ongoing-here = { $count } aqui agora
ongoing-members =
    { $count ->
        [1] { $count } membro
       *[other] { $count } membros
    }
ongoing-unfinished = partida por terminar
ongoing-moves =
    { $count ->
        [1] { $count } jogada feita
       *[other] { $count } jogadas feitas
    }
ongoing-title = Continuar
ongoing-more = Mais { $count }
ongoing-more-to-carry-on = Mais { $count } para continuar
ongoing-stage-round =
    { $adjourned ->
        [yes] adiada, rodada { $round }
       *[no] rodada { $round }
    }
ongoing-stage-waiting =
    { $adjourned ->
        [yes] adiada, por começar
       *[no] por começar
    }
ongoing-too-many-reads = Seu endereço consultou mesas demais. Espere um pouco.

## option

option-range = um número de { $low } a { $high }
option-values = { LIST($values, type: "or") }
option-bad-value = A opção { $option } aceita { $values }, e não { $typed }.
option-reserve = Cartas na reserva
option-columns = Colunas
option-build = Empilhar nas colunas
option-build-alternate = alternando as cores
option-build-suit = pelo mesmo naipe
option-build-any = com qualquer naipe
option-build-none = nunca
option-build-rank = por valores iguais
option-moves = Movimentos entre colunas
option-moves-single = a última carta
option-moves-whole = uma coluna inteira
option-moves-column = a última carta ou a coluna
option-moves-runs = qualquer sequência
option-moves-none = nenhum
option-refill = Enquanto há reserva, um espaço recebe
option-refill-auto = a carta de cima, na hora
option-refill-hand = a carta de cima, à mão
option-refill-free = o que você escolher
option-draw = Cartas viradas por vez
option-packs = Baralhos
option-face = A reserva mostra
option-face-top = a carta de cima
option-face-up = todas as cartas
option-face-down = só a última carta
option-base = Valor inicial
option-base-dealt = o que sair
option-base-chosen = você escolhe
option-base-twos = dois
option-base-aces = ás
option-base-none = sem fundações
option-gaps = Num espaço você pode pôr
option-gaps-waste = a carta de cima do descarte
option-gaps-any = toda carta ou sequência móvel
option-wrap = Empilhar sobre o valor inicial
option-wrap-full = permitido
option-wrap-base = não permitido
option-passes = Passadas pelo monte
option-passes-unlimited = sem limite
option-casino = Pontuação de cassino
option-casino-off = não
option-casino-52 = $52 por baralho
option-casino-50 = $50 por baralho
option-pack = Baralho
option-pack-52 = 52 cartas
option-pack-40 = 40 cartas em quatro cores
option-extra-columns = Colunas extras
option-extra-columns-none = nenhuma
option-extra-columns-two = duas se jogam dois
option-extra-columns-both = duas se jogam dois, uma se três
option-slide = Encaixar por baixo
option-slide-off = não
option-slide-on = sim
option-penalty = Pontos perdidos por carta que sobra
option-out-bonus = Bônus por bater
option-king-bonus = Bônus por completar uma fundação
option-ends = A rodada termina
option-ends-call = quando alguém bate
option-ends-empty = quando uma reserva acaba
option-target = Pontos para vencer
option-rounds = Rodadas
option-rounds-auto = conforme a mesa
option-rounds-target = até alguém ter os pontos
option-handicap = Handicap automático
option-handicap-off = não
option-handicap-auto = sim
option-marking = Marcar as cartas jogáveis
option-marking-allowed = permitido
option-marking-forbidden = proibido
option-credit-ms = Compensação máxima por conexão lenta, em ms
option-unknown = { $game } não tem a opção { $typed }. As opções são { $options }.
option-repeated = A opção { $option } recebeu dois valores diferentes.
option-needs-solo = { $game } é uma corrida, e aqui é preciso uma paciência.
option-house-rule = { $option }: { $value }
option-too-few-cards = Essa disposição precisa de { $needed } cartas, e só há { $held }.
option-sets-need-ranks = Sem fundações, só se vence com quadras, então empilhe por valores iguais (build=rank).
option-ranks-need-sets = Colunas de valores iguais formam quadras, então escolha jogar sem fundações (base=none).
option-sets-need-one-pack = Uma quadra são as quatro cartas de um valor, então um jogo sem fundações precisa de um só baralho.
option-set-too-long = Uma quadra não cabe nas colunas de { $limit } deste jogo.
option-sets-have-no-base = Sem fundações não há valor inicial, então permita empilhar sobre ele (wrap=full).
option-face-down-refill = Uma reserva de face para baixo só pode preencher os espaços sozinha, na hora (refill=auto).
option-unequal-fans =
    A reserva é dividida em { $fans } leques iguais, e com { $cards ->
        [1] { $cards } carta
       *[other] { $cards } cartas
    } não dá.
option-fans-refill = Com leques, só você pode dizer qual preenche um espaço, então ele não pode ser preenchido na hora.
option-slide-needs-gaps = Encaixar por baixo exige colunas em que se empilha e espaços à sua escolha (refill=free).

## page

page-site = Site
page-all-games = Jogos
page-statistics = Estatísticas
page-settings = Ajustes
page-home = Início
page-loading = Carregando
page-error = Não há cartas aqui
page-back-to-start = Voltar ao início
page-not-found = Não há página neste endereço.
page-not-fetched = Não foi possível carregar esta página do servidor.
page-dialog-not-fetched = Não foi possível carregar isso do servidor. Ao recarregar, ele é buscado de novo e seu jogo fica guardado.
page-reload-question = Recarregar a página?
page-reload = Recarregar
page-notice = Aviso: { $text }
page-erased = Tudo foi apagado. Você começa do zero.
page-now-playing-as = Este navegador agora joga como { $name }.
page-your-name = Seu nome
page-blank-name = Um nome precisa de algum caractere visível.
page-storage-blocked = Este navegador bloqueia o armazenamento, então ao recarregar você perde seu lugar e suas estatísticas.
page-reconnecting = Sem conexão com o servidor. Reconectando…
page-check-wifi = { page-reconnecting } Verifique seu Wi-Fi, ou peça a quem hospeda o jogo que o abra de novo para a rede.
page-table-waiting = A mesa está esperando o servidor. Suas cartas estão a salvo.
page-server-slow = O servidor está demorando a responder…
page-reaction-unsure = A conexão caiu, então sua reação pode não ter chegado.
page-record-unsure = A conexão caiu, então o registro pode não ter chegado.
page-by-invitation = Só com convite
page-invitation-link = Link de convite
page-come-in = Entrar
page-share = Compartilhar
page-copy = Copiar
page-link-copied = Link copiado.
page-result-copied = Resultado copiado.
page-copy-link = Copie o link selecionado.
page-copy-result = Copie o resultado selecionado.

## party

party-none-title = Não há festa aqui
party-none-text = Não há festa neste servidor. Comece uma com “racing-demon party”.
party-not-at =
    { $party ->
        [yes] Você não está na festa
       *[no] Você não está no clube
    }
party-join-title =
    { $party ->
        [yes] Entre na festa
       *[no] Sente-se no clube
    }
party-ask-name = Como quer que chamem você?
party-table = Mesa { $number }
party-guests = Participantes
party-column-table = Mesa
party-column-reserve = Reserva
party-column-last = Última
party-column-points = Pontos
party-column-final = Final
party-column-score = Total
party-mark-bot = bot
party-mark-away = ausente
party-guest-count =
    { $count ->
        [1] { $count } participante
       *[other] { $count } participantes
    }
party-guest-state =
    { $away ->
        [yes] Ausente
       *[no] Aqui
    }
party-guest-table = mesa { $number }
party-guest-score = total { $score }
party-guest-points =
    { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }
party-guest-removed = Pessoa removida
party-remove = Remover
party-remove-named = Remover { $name }
party-keep = Manter
party-readmit = Readmitir
party-readmit-named = Readmitir { $name }
party-remove-title = Remover esta pessoa?
party-remove-text =
    { $over ->
        [yes] { $name } perde o lugar e não pode voltar, a menos que você permita em “Participantes”. A classificação fica como terminou.
       *[no] { $name } perde o lugar e a posição na classificação, e não pode voltar, a menos que você permita em “Participantes”.
    }
party-readmitted =
    { $over ->
        [yes] { $name } pode entrar de novo.
       *[no] { $name } pode entrar de novo, com os pontos que tinha.
    }
party-start-tournament = Começar um torneio
party-plan-title = Torneio
party-plan-start = Começar
party-plan-finishing = As rodadas em jogo terminam primeiro. As partidas delas continuam depois.
party-plan-rounds = Rodadas antes da final
party-plan-finals = Mãos na final
party-plan-table-size = Máximo de jogadores por mesa
party-plan-deal-time = Duração máxima de uma mão
party-plan-break = Intervalo entre rodadas
party-plan-seconds =
    { $count ->
        [1] { $count } segundo
       *[other] { $count } segundos
    }
party-plan-minutes =
    { $count ->
        [1] { $count } minuto
       *[other] { $count } minutos
    }
party-back-to-free-play = Voltar ao jogo livre
party-end-tournament = Encerrar torneio
party-end-title = Encerrar o torneio?
party-end-text =
    { $over ->
        [yes] Todos voltam ao jogo livre.
       *[no] Ele não conta na temporada, e todos voltam ao jogo livre.
    }
party-end-yes = Encerrar
party-end-no = Manter
party-hold-break = Esperar meu sinal
party-hold-next-break = Esperar após esta rodada
party-deal-now = Dar as cartas
party-deal-now-title = Dar as cartas agora?
party-deal-now-text = Há participantes no meio de uma rodada. As cartas serão recolhidas, sem pontuar.
party-deal-now-yes = Dar as cartas
party-deal-now-no = Esperar
party-end-round = Encerrar rodada
party-end-round-title = Encerrar esta rodada?
party-end-round-text = Cada mesa é pontuada como está.
party-end-round-yes = Encerrar
party-end-round-no = Continuar
party-round = Rodada { $round } de { $rounds }
party-final = A final
party-final-deal = Final, mão { $deal } de { $deals }
party-starts-after-round = Um torneio começa depois desta rodada. Jogue-a até o fim.
party-waits-for-pause = Há um torneio à espera. Esta rodada termina se ficar um minuto em pausa.
party-uncounted = Jogou pouca gente para contar na temporada.
party-over = O torneio terminou.
party-waiting-for-guests = Esperando os participantes voltarem
party-waiting-for-away = Esperando { $time } por quem está ausente
party-waiting-for-pause = Esperando { $time } por um jogo em pausa
party-tables-playing =
    { $count ->
        [1] { $count } mesa
       *[other] { $count } mesas
    } em jogo
party-tables-playing-until = { party-tables-playing }, por mais { $time } no máximo
party-playing-until = Mais { $time } no máximo
party-starts-in = Começa em { $time }
party-starts-when-told = Começa quando o anfitrião disser
party-starts-after-cards = Começa após as mãos em jogo
party-starts-with-two = Começa quando houver dois participantes
party-time-left = Restam { $time }
party-time-nearly-up = O tempo está acabando.
party-won =
    { $count ->
        [0] Ninguém venceu
        [1] <bdi>{ $names }</bdi> venceu
       *[other] <bdi>{ $names }</bdi> venceram
    }
party-won-at = { party-won } na mesa { $table }
party-you-won =
    { $count ->
        [0] Você venceu
       *[other] Você e <bdi>{ $names }</bdi> venceram
    }
party-watch = Assistir
party-watching = Você está assistindo
party-back-to-standings = Voltar à classificação
party-who-is-playing = Quem está jogando
party-place-of = Posição entre { $count }
party-points = Pontos
party-last-deal = Última mão
party-ended-without-you = Terminou sem você.
party-finalists-playing = Os { $count } melhores estão jogando a final.
party-you-are-finalist = Você está na final.
party-who-qualifies = Jogam a final os { $count } melhores, exceto quem saiu ou está ausente há cinco minutos.
party-missed-last-round = A última rodada começou sem você, mas dá para assistir. { party-who-qualifies }
party-keep-page-open = Deixe esta página aberta: ela leva você à sua mesa.
party-in-from-next-round = Você entra na próxima rodada. { party-keep-page-open }
party-leave =
    { $party ->
        [yes] Sair da festa
       *[no] Sair do torneio
    }
party-leave-title =
    { $party ->
        [yes] Sair da festa?
       *[no] Sair do torneio?
    }
party-leave-placed = O torneio terminou, e sua posição fica mantida.
party-leave-no-deals = Você não tem mais mãos para jogar, e seus pontos ficam mantidos.
party-leave-final = Você está na final, que continua sem você. Suas cartas são dadas assim mesmo, e você perde pontos por cada uma que sobrar na reserva.
party-leave-this-deal = Você não ganha pontos nesta mão, a menos que volte antes de ela terminar.
party-leave-before-final = Se você não tiver voltado quando a final começar, não poderá jogá-la.
party-leave-points-wait = Você não recebe cartas até voltar. Seus pontos ficam à sua espera.
party-full = As mesas estão cheias: têm { $most } participantes.
party-has-tournament = Já há um torneio. Encerre-o primeiro.
party-no-tournament = Não há torneio em andamento.
party-match-option = `{ $option }` é para partidas, e num torneio se jogam mãos avulsas.
party-too-few = Um torneio precisa de pelo menos { $fewest } participantes.
party-not-at-that-point = O torneio não está nesse ponto.

## people

people-ignored = Silenciados e bloqueados
people-none-ignored = Não há ninguém. Para silenciar ou bloquear alguém, abra o chat da mesa dessa pessoa.
people-unmute = Deixar de silenciar
people-unblock = Desbloquear
people-title = Pessoas
people-nobody-else = Não há mais ninguém nesta mesa.
people-options = Opções
people-removed = Pessoa removida
people-watching = Assistindo
people-left = Saiu
people-silenced = Sem a palavra
people-muted = Em silêncio
people-blocked = Com bloqueio
people-seat = Assento { $seat }
people-action = { $action }: { $name }
people-mute = Silenciar
people-mute-hint = Você deixa de ver as mensagens, as reações e o cursor dessa pessoa, em todas as mesas.
people-block = Bloquear
people-block-hint = Além disso, vocês não se encontram em partidas rápidas.
people-silence = Tirar a palavra
people-remove-question = Remover esta pessoa?
people-report = Denunciar
people-report-reason = Qual é o problema?
people-report-note = Algo a acrescentar?
people-report-explained = Quem administra este servidor recebe seu nome, os últimos dez minutos de chat da mesa e um link para a rodada. A pessoa não é avisada.
people-report-send = Enviar a denúncia
people-report-title = Denunciar { $name }
people-report-sent =
    { $lines ->
        [0] Sua denúncia foi enviada à administração.
       *[other]
            Sua denúncia foi enviada à administração, com { $lines ->
                [1] { $lines } linha
               *[other] { $lines } linhas
            } de chat.
    }
people-silence-hint =
    A pessoa não poderá escrever nem reagir { $everywhere ->
        [yes] em nenhuma das suas mesas
       *[no] nesta mesa
    }.
people-remove-text =
    { $everywhere ->
        [yes] { $name } não poderá mais jogar nem assistir em nenhuma das suas mesas.
       *[no] { $name } não poderá voltar a esta mesa. Tranque a mesa também, ou a pessoa pode voltar com outra identidade.
    }
people-reason-chat = Mensagens ofensivas
people-reason-name = Um nome ofensivo
people-reason-cheating = Trapaça
people-reason-other = Outra coisa

## progress

progress-title = Seu progresso
progress-lead = Suas corridas, contra pessoas e bots.
progress-none = Termine uma rodada de uma corrida, e seus gráficos aparecem aqui.
progress-rounds = Rodadas
progress-rank = Posição
progress-rating = Rating
progress-rating-hint = Após cada partida ranqueada.
progress-pace = Cartas por minuto
progress-pace-hint = Cartas jogadas no centro.
progress-reaction-hint = Milissegundos entre a carta de um rival e a seguinte por cima. Quanto menos, melhor.
progress-missed-hint = Jogadas perdidas ou atrasadas, por minuto. Quanto menos, melhor.
progress-out = Batidas
progress-out-hint = Porcentagem de rodadas, contando pelo menos as últimas { $rounds }.
progress-latest = Mais recente: { $value }
progress-milliseconds = { $ms } ms
progress-spoken = { $title }, do mais antigo ao mais recente: { $values }
progress-record =
    { $won ->
        [1] { $won } vitória
       *[other] { $won } vitórias
    } em { $played ->
        [1] { $played } partida ranqueada
       *[other] { $played } partidas ranqueadas
    }.
progress-own-record = { progress-record } Este é seu histórico público.
progress-no-record = Sem histórico
progress-not-listed = Essa pessoa não está mais no ranking.

## queue

queue-title = Partida rápida
queue-ask-name = Com que nome você quer aparecer para os rivais e no ranking?
queue-find = Buscar rivais
queue-play-as = Jogar como { $name }
queue-refused = Sem partida rápida
queue-finding = Buscando rivais
queue-about = Uma partida ranqueada de Nerts, para duas a quatro pessoas de nível parecido com o seu.
queue-quiet = Há pouca gente agora. Jogue contra os bots enquanto espera, e avisamos quando chegar um rival.
queue-race-bots = Esperar jogando com bots
queue-strip = Na fila · { $news }
queue-leave = Sair da fila
queue-others =
    { $count ->
        [0] ainda sem rival
       *[other] mais { $count } buscando
    }
queue-stalled = esperando o servidor
queue-calling = chamando um rival
queue-rival-here = Você tem rival
queue-call = Trocar os bots por uma partida ranqueada? Você tem { $seconds } s para responder.
queue-accept = Jogar
queue-waiting-for-rival = Esperando a resposta do outro lado.
queue-rival-gone = A outra pessoa saiu. Você continua na fila.
queue-call-missed = Você não respondeu ao chamado, então saiu da fila.

## race

race-name-with-seat = { $name } (assento { $seat })
race-daily = A corrida do dia
race-challenge = Um desafio
race-practice = Treino
race-leave-table = Sair da mesa
race-leave-question = Sair da mesa?
race-leave = Sair
race-stay = Ficar
race-leaving-attempt = Esta tentativa vale. Os bots continuam, e você pontua conforme suas cartas ficarem.
race-leaving-before-rated = Você desiste desta partida, que está prestes a começar.
race-leaving-rated = Esta partida é ranqueada, então sair conta como derrota.
race-leaving-club = Os outros podem continuar sem você. Se todos saírem, a partida fica guardada para a próxima vez.
race-leaving-match = Você deixa seu lugar, e a partida continua sem você.
race-take-seat = Sentar
race-chat = Chat
race-score-sheet = Pontuação
race-rulings = Anular, adiar ou encerrar
race-players-and-invitations = Jogadores e convites
race-in-from-next = Você entra na próxima rodada
race-leaving-seat = Você deixa seu lugar. Para voltar, precisa do código da mesa: { $code }.
race-after-round = Após a rodada { $round }
race-table = Mesa { $code }
race-adjourned = Adiada após a rodada { $round }
race-round =
    { $viewer ->
        [waiting] Mesa cheia · vendo a rodada { $round }
        [watching] Vendo a rodada { $round }
       *[playing] Rodada { $round }
    }
race-round-of = { race-round } de { $rounds }
race-points-of-target =
    { $total } de { $target ->
        [1] { $target } ponto
       *[other] { $target } pontos
    }
race-first-to = até { $target }
race-not-fetched = Não foi possível carregar o resto desta mesa. Recarregue a página: seu lugar fica guardado.
race-dealt-without-you = Esta rodada começou sem você. Você não perde pontos e entra na próxima.
race-not-loaded = Não carregou
race-seconds = { $seconds } s
race-called-off-if-idle = Se ninguém jogar, a partida é cancelada.
race-waiting-for-player = Esperando alguém
race-halted = O jogo fica parado até uma das pessoas voltar.
race-rival-absent =
    <name>{ $rival }</name> { $away ->
        [yes] está ausente
       *[no] não joga
    }
race-rival-forfeits =
    { $calledOff ->
        [yes] Cancela em <timer/>
       *[no] Perde em <timer/>
    }
race-still-there = Ainda aí? <timer/>
race-avoid-forfeit =
    { $betweenRounds ->
        [yes] Toque em “{ lobby-im-ready }”
       *[no] Jogue uma carta ou vire o monte
    }, ou você pode perder esta partida ranqueada por abandono.
race-chat-log = Mensagens
race-chat-empty = Ninguém disse nada ainda.
race-chat-off = A administração deste servidor desativou o chat.
race-chat-message = Mensagem
race-chat-send = Enviar
race-chat-mute = Silenciar chat e reações
race-chat-people = Silenciar, bloquear ou denunciar
race-chat-spectator = { $name } (assistindo)
race-stuck = Travou?
race-vote-shortcut = Votar quando o jogo trava (V)
race-vote-explained = Quando ninguém consegue jogar, os montes giram sozinhos. Para adiantar, todos os que ainda jogam precisam concordar.
race-vote-shift = Girar os montes
race-vote-shift-effect = Saem cartas novas do monte de todos.
race-vote-end = Encerrar a rodada
race-vote-end-effect = Ela é pontuada como está.
race-vote-withdraw = Retirar meu voto
race-vote-backers = A favor: { $names }
race-table-code = Código da mesa
race-join = Entrar
race-watching-until-free = A mesa está cheia, então você assiste até vagar um lugar.
race-seat-free = Há um lugar livre. Sente-se se quiser jogar.
race-watching-locked = A mesa está trancada, então você só pode assistir.
race-no-such-table = Essa mesa não existe
race-not-at-table = Você não está nesta mesa
race-no-table-yet = Ainda sem mesa
race-new-match = Nova partida
race-invited = Você tem um convite
race-invited-about = Este é o Racing Demon, uma corrida de cartas veloz em que todos jogam ao mesmo tempo.
race-invited-full = A mesa está cheia. Você pode assistir até vagar um lugar.
race-invited-name = Como quer que a mesa chame você?
race-wait-for-seat = Esperar um lugar
race-sit-down = Sentar
race-just-watch = Só assistir

## ranking

ranking-leaderboard = Ranking
ranking-no-leaderboard = Sem ranking
ranking-lead = O rating vem das partidas rápidas contra pessoas.
ranking-best = As mãos mais rápidas
ranking-empty = Ninguém jogou uma partida ranqueada aqui ainda. O primeiro lugar está livre.
ranking-you = Você
ranking-your-rank = Sua posição, entre { $players }
ranking-your-rating = Seu rating
ranking-matches = Suas partidas
ranking-playing-as = Jogando como <bdi>{ $name }</bdi>
ranking-progress = Progresso
ranking-quick-match = Partida rápida
ranking-played = Partidas
ranking-won = Vitórias
ranking-rated = Com rating
ranking-rating = Rating
ranking-history = Histórico
ranking-no-matches = Cada corrida que você terminar fica aqui, com análises e replays.
ranking-earlier = Partidas anteriores
ranking-match-left = Saiu
ranking-match-won = Venceu
ranking-match-place =
    { $shared ->
        [yes] { ranking-ordinal } de { $teams }, com empate
       *[no] { ranking-ordinal } de { $teams }
    }
ranking-ordinal = { $place }º
ranking-not-rated = não ranqueada
ranking-ended-early = encerrada antes do fim
ranking-player-left = (saiu)
ranking-no-replays = Os replays desta partida não estão mais guardados.
ranking-round = Rodada { $round }
ranking-device = Outro dispositivo
ranking-device-text = Não há conta: este navegador guarda a chave do seu nome, rating e partidas. Com um código, outro dispositivo pode usá-los também.
ranking-get-code = Gerar um código
ranking-your-code = Seu código
ranking-code-where = No outro dispositivo, abra <b>{ ranking-matches }</b> e digite:
ranking-code-terms = Funciona uma vez, por <timer/>. Quem o digitar passa a ser você, então não o mostre a ninguém.
ranking-code-used = O código foi usado. Agora o outro dispositivo também é você.
ranking-code-expired = O código expirou. Feche isto para gerar outro.
ranking-have-code = Tem um código?
ranking-code-label = Código de outro dispositivo
ranking-use = Usar
ranking-claim-question = Mudar para o outro perfil?
ranking-claim-text = Este navegador deixará de ser { $name }. Esse nome, o rating e as estatísticas se perdem, a menos que outro dispositivo também os tenha.
ranking-claim-yes = Usar o código
ranking-claimed-already = Este navegador já joga como { $name }.
ranking-erase = Apagar meus dados
ranking-erase-text = Remove deste servidor seu nome, rating, histórico, estatísticas e paciências.
ranking-erase-everything = Apagar tudo…
ranking-erase-question = Apagar tudo?
ranking-erase-who = Isto apaga <b>{ $name }</b>.
ranking-former-player = Perfil apagado
ranking-erase-warning = Não dá para desfazer, e vale para todos os seus dispositivos. Os históricos e replays dos outros mostrarão “{ $former }” no seu lugar.
ranking-erase-no = Manter
ranking-erase-yes = Apagar para sempre

## rating-change

rating-change = <hidden>Variação </hidden>{ $change }

## record

record-bad-number = O número de uma mão tem de 1 a { $most } dígitos, então { $typed } não serve.
record-ms-number = A partir de { $first }, as mãos ms do PySolFC são embaralhadas de outra forma, que não é usada aqui. A mão { $number } sem ms tem outras cartas.
record-bad-card = { $typed } não é uma carta. Escreva um valor e um naipe, com as letras em inglês: AS, 7D, 10H.
record-bad-move = { $typed } não é uma jogada. Escreva turn, ou uma carta e duas pilhas: JS w f.
record-bad-pile = { $typed } não é uma pilha. As pilhas são r (ou de r1 a r4), s, w, f, e de t1 em diante.
record-json-value = esperava-se um valor
record-json-comma = esperava-se o separador ','
record-json-colon = esperava-se o separador ':'
record-json-key = esperava-se um nome de propriedade entre aspas duplas
record-json-surplus = dados a mais
record-json-string = texto sem aspas de fechamento
record-json-control = caractere de controle inválido
record-not-text = Isto não é um registro: não é texto UTF-8. Um registro é JSON salvo como UTF-8.
record-illegal-move = A jogada { $number } ({ $move }) não é válida. { $why }
record-missing-key = Falta "{ $key }" no registro.
record-too-long = Um registro pode ter no máximo { $most } caracteres.
record-too-deep = Um registro pode aninhar no máximo { $most } níveis.
record-not-an-object = Um registro é um único objeto JSON, como { $example }.
record-bad-game = "game" deve ser um nome, como "canfield".
record-bad-rules = "rules" deve ser um objeto, como { $example }.
record-cut-short = O JSON termina antes do registro.
record-empty = Não há registro.
record-broken = O JSON tem um erro na coluna { $column }, em { $typed }: { $cause }.
record-repeated-key = A chave { $typed } recebeu dois valores diferentes.
record-bad-deck = "deck" deve listar cartas, como "2D 9H JC ...".
record-in-deck = Carta { $number } do baralho: { $why }
record-wrong-deck =
    O baralho tem { record-deck-size }, e precisa de cada uma das 52 { $packs ->
        [1] uma vez
       *[other] duas vezes
    }.
record-missing-cards = { $why } Cartas em falta: { $cards }.
record-repeated-cards = { $why } Cartas a mais: { $cards }.
record-more-cards = { $cards } e mais { $count }
record-bad-moves = "moves" deve ser uma lista, como ["turn", "JS w f"].
record-in-move = Jogada { $number }: { $why }
record-played-deal = "waste" deve estar vazio: só é possível ler uma mão ainda não jogada.
record-played-columns = Cada item de "{ $key }" deve ter uma carta, como numa mão nova.
record-pile-size = Cartas em "{ $key }": { $count }, mas { $game } dá { $wanted }.
record-wrong-foundations = Em { $game }, "foundations" deve conter { $cards }.
record-bad-cards = "{ $key }" deve listar cartas, como ["10H", "AS"].
record-in-key = Em "{ $key }": { $why }
record-deck-size =
    { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    }
record-replay-too-long = Essa rodada foi longa demais para ter replay.
record-replay-no-seat = Esse lugar não recebeu cartas nesta rodada.

## replay

replay-title = Replay de { $game }, rodada { $round }
replay-back = Voltar à sua análise
replay-play = Reproduzir
replay-pause = Pausar
replay-position = Momento da rodada
replay-speed = Velocidade { $speed }×
replay-scores = Pontuações, e lugares de onde assistir
replay-this-round = Esta rodada
replay-total = total { $points }
replay-share = Compartilhar este replay
replay-share-note = O link mostra só as cartas que o público via.
replay-whole-round = A rodada inteira
replay-open-at = Ou abra em { $time }:
replay-this-moment = Este momento
replay-not-kept = Esse replay não está mais guardado, ou a rodada não terminou.

## review

review-title = Sua análise
review-lead = { $game }, rodada { $round }
review-none = Sem análise
review-watch = Ver o replay
review-replay = Replay
review-again = Jogar estas cartas de novo
review-challenge = Desafiar alguém
review-cards-played = Cartas jogadas
review-missed = Jogadas perdidas
review-reaction = Reação
review-seconds = { $seconds } s
review-not-yours = A análise é do seu próprio jogo, e você não estava nessa mão.
review-too-long = Essa rodada foi longa demais para ser analisada.
review-time = Para onde foi seu tempo
review-reacting = Reagir
review-reacting-hint = Responder à carta nova de um rival
review-moving = Mover
review-moving-hint = Até um segundo para cada uma das outras jogadas
review-turning = Virar
review-turning-hint = Até um segundo por virada
review-thinking = Pensar
review-thinking-hint = As pausas além disso
review-away = Ausente
review-away-hint = Sem conexão
review-moments = O que custou mais caro
review-no-moments = Nenhuma jogada perdida ou atrasada foi encontrada.
review-fair = Só contam as cartas que você podia ver.
review-guide = Análise
review-previous = Momento anterior
review-next = Próximo momento
review-place = { $place } de { $count }
review-heading =
    { $kind ->
        [gap] Um espaço ficou vazio
        [merge] Um espaço não aberto
        [card_up] Uma carta esquecida
        [turned_past] Uma carta que passou
        [beaten] Uma pilha perdida
        [late_call] Você bateu tarde
        [early_call] Você bateu cedo
       *[reserve] A reserva ficou esperando
    }
review-reserve-up =
    { CAPITAL(FORM($card, "o")) } da sua reserva podia ter subido durante { $until ->
        [taken] { $seconds } segundos, até um rival ficar com a pilha
        [ended] { $seconds } segundos, até a rodada terminar
       *[other] { $seconds } segundos
    }.
review-column-up =
    { CAPITAL(FORM($card, "o")) } da coluna { $column } podia ter subido durante { $until ->
        [taken] { $seconds } segundos, até um rival ficar com a pilha
        [ended] { $seconds } segundos, até a rodada terminar
       *[other] { $seconds } segundos
    }.
review-waste-up =
    { CAPITAL(FORM($card, "o")) } do descarte podia ter subido durante { $until ->
        [taken] { $seconds } segundos, até um rival ficar com a pilha
        [ended] { $seconds } segundos, até a rodada terminar
       *[other] { $seconds } segundos
    }.
review-reserve-down =
    { CAPITAL(FORM($card, "o")) } da sua reserva podia ter ido para a coluna { $column } durante { $until ->
        [ended] { $seconds } segundos, até a rodada terminar
       *[other] { $seconds } segundos
    }.
review-gap =
    Você deixou a coluna { $column } vazia por { $seconds } segundos, com { FORM($card, "o") } esperando na sua { $until ->
        [ended] reserva, até a rodada terminar
       *[other] reserva
    }.
review-merge =
    Durante { $until ->
        [ended] { $seconds } segundos, até a rodada terminar
       *[other] { $seconds } segundos
    }, mover { FORM($card, "o") } para a coluna { $column } teria aberto um espaço para sua reserva.
review-beaten =
    { $rival } chegou à pilha antes de { FORM($card, "seu") }, por { $margin ->
        [0] um triz
       *[other] { $margin } ms
    }.
review-turned-past = Você virou o monte e deixou passar { FORM($card, "o") }, que podia ter subido.
review-losing-call = Ao bater, você encerrou a partida quando estava perdendo. Dava para continuar jogando.
review-early-call =
    Você bateu quando { $cards } ainda { $count ->
        [1] podia
       *[other] podiam
    } subir.
review-listed-card = { FORM($card, "o") }
review-late-call =
    Você podia ter batido durante { $seconds } segundos e, nesse tempo, seu melhor rival fez { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    } a mais que você.
review-advice-reserve-up = Lembre de que carta sua reserva precisa e fique de olho nela no centro.
review-advice-reserve-down = Sempre que a reserva ou uma coluna mudar, teste a reserva em cada coluna.
review-advice-gap = Preencha logo cada espaço com a reserva, antes de virar de novo.
review-advice-merge = Procure uma coluna que caiba sobre outra: cada espaço recebe uma carta da reserva.
review-advice-card-up = Quando cair uma carta no centro, passe os olhos pela última carta de cada coluna.
review-advice-turned-past = Compare com o centro cada carta que virar, antes de virar de novo.
review-advice-beaten = Quando faltar uma carta numa pilha para chegar à sua, deixe o dedo pronto sobre ela.
review-advice-late-call = Bata assim que a reserva estiver vazia e não houver mais nada para subir.
review-advice-early-call = Antes de bater, suba o que puder e olhe os totais.
review-advice-away = Você esteve ausente quase toda a rodada, então há pouco a avaliar.
review-advice-no-cards = Você não jogou nenhuma carta no centro, então há pouco a avaliar.
review-advice-hesitant = Você deixa passar pouco: confie no primeiro olhar e não pare de virar o monte.
review-advice-none = Você deixa passar pouco e quase não para: experimente rivais mais rápidos.

## rules

rules-waste-top = a carta de cima do descarte
rules-moves-single = Só a última carta de uma coluna pode ir para outra coluna.
rules-moves-whole = Só uma coluna inteira pode ir para outra coluna.
rules-moves-column = A última carta de uma coluna, ou a coluna inteira, pode ir para outra coluna.
rules-moves-runs = Qualquer carta de uma coluna pode ir para outra, com todas as que estiverem sobre ela.
rules-moves-none = As cartas não mudam de coluna.
rules-heading-sets = Quadras
rules-heading-foundations = Fundações
rules-heading-aim = O objetivo
rules-heading-deal = A distribuição
rules-heading-columns = Colunas
rules-heading-gaps = Espaços
rules-heading-stock = O monte
rules-heading-contests = Duas cartas para uma pilha
rules-heading-round-end = O fim de uma rodada
rules-heading-stuck = Quando ninguém consegue jogar
rules-heading-scoring = Pontuação
rules-heading-match = A partida
rules-at-once = Todos jogam ao mesmo tempo, sem turnos.
rules-race-aim = Esvazie sua reserva antes dos outros e suba para as fundações o máximo de cartas que puder.
rules-sets-aim = Limpe a mesa juntando numa quadra as quatro cartas de cada valor.
rules-solo-aim = Suba todas as { $count } cartas para as fundações.
rules-packs =
    { $count ->
        [1] Joga-se com um baralho.
       *[other] Joga-se com dois baralhos misturados.
    }
rules-own-pack =
    { $pack ->
        [40] Cada pessoa tem um baralho de 40 cartas: de 1 a 10 em quatro cores.
       *[52] Cada pessoa tem um baralho de 52 cartas.
    }
rules-placed =
    { $base ->
        [twos] As cartas de valor 2 são separadas
       *[aces] Os ases são separados
    } para começar as fundações.
rules-base-dealt = Uma carta é posta numa fundação, e o valor dela é o valor inicial.
rules-columns-dealt =
    { $count ->
        [1] A única coluna começa com uma carta.
       *[other] Cada uma das { $count } colunas começa com uma carta.
    }
rules-extra-columns =
    Se jogam { $players ->
        [2] duas
       *[3] três
    } pessoas, cada uma tem { $count } colunas.
rules-stock-dealt = As outras cartas formam o monte.
rules-no-reserve = Não há reserva.
rules-fans =
    A reserva são { $fans } leques de { $size ->
        [1] { $size } carta
       *[other] { $size } cartas
    }, { $face ->
        [top] com a de cima à vista
        [up] todos à vista
       *[down] de face para baixo
    }.
rules-reserve-of-one = A reserva tem 1 carta, à vista.
rules-reserve =
    A reserva tem { $count } cartas, { $face ->
        [top] com a de cima à vista
        [up] todas à vista
       *[down] de face para baixo
    }.
rules-no-foundations = Não há fundações onde jogar.
rules-set-leaves = Quando uma coluna junta as quatro cartas de um valor, elas saem da mesa na hora.
rules-base-from-fan = Sua primeira jogada leva a carta de cima de um leque a uma fundação, e o valor dela é o valor inicial.
rules-base-from-column = Sua primeira jogada leva a carta de qualquer coluna a uma fundação, e o valor dela é o valor inicial.
rules-columns-close-up = Essa coluna desaparece, e as outras se juntam.
rules-shared-foundations = As fundações ficam no centro, e qualquer pessoa pode jogar em todas.
rules-race-foundation =
    { $pack ->
        [40] Qualquer 1 começa uma, que segue em ordem crescente, na mesma cor, até o 10.
       *[52] Qualquer ás começa uma, que segue em ordem crescente, no mesmo naipe, até o rei.
    }
rules-foundations-start =
    Cada uma das { $count } fundações começa com { $base ->
        [aces] um ás
        [twos] um dois
       *[other] uma carta do valor inicial
    }.
rules-solo-foundation =
    { $base ->
        [aces] Ela segue em ordem crescente, no mesmo naipe, até ter 13 cartas.
       *[other] Ela segue em ordem crescente, no mesmo naipe, com o ás depois do rei, até ter 13 cartas.
    }
rules-founded-stays = A carta que sobe para uma fundação fica lá.
rules-column-end = a última carta de uma coluna
rules-playable = Você pode jogar { LIST($cards, type: "or") }, e nunca é obrigatório.
rules-hidden-reserve = A reserva só preenche espaços, mas a última carta dela é virada e também pode ser jogada.
rules-column-limit = Uma coluna aceita no máximo { $count } cartas.
rules-slide = Enquanto tiver um espaço vazio, você pode encaixar uma carta por baixo de uma coluna cuja primeira carta caiba sobre ela.
rules-fan-top = a carta de cima de um leque
rules-reserve-top = a carta de cima da reserva
rules-no-building = Não se empilha nas colunas.
rules-build-rank = Uma carta pode ir sobre outra do mesmo valor.
rules-build-suits =
    As colunas seguem em ordem decrescente, { $build ->
        [alternate] alternando as cores
        [suit] no mesmo naipe
       *[any] em qualquer naipe
    }.
rules-build-colours =
    As colunas seguem em ordem decrescente, { $build ->
        [alternate] alternando cores quentes (vermelho ou amarelo) e frias (azul ou verde)
        [suit] na mesma cor
       *[any] em qualquer cor
    }.
rules-nothing-on-ace =
    Nada vai sobre um { $pack ->
        [40] 1
       *[52] ás
    }.
rules-nothing-on-base = Nada vai sobre uma carta do valor inicial. Fora isso, o rei vai sobre o ás.
rules-king-on-ace = O rei vai sobre o ás.
rules-any-run = uma carta ou sequência de uma coluna
rules-any-end = a última carta de uma coluna
rules-gap-takes = Você pode preencher um espaço com { LIST($cards, type: "or") }.
rules-gap-at-once = Um espaço vazio é preenchido na hora pela reserva.
rules-gap-by-hand = Enquanto durar a reserva, um espaço só aceita { $card }, quando você decidir movê-la.
rules-gap-takes-later = Quando a reserva acabar, você pode preencher um espaço com { LIST($cards, type: "or") }.
rules-draw =
    { $count ->
        [1] Vire uma carta de cada vez no descarte.
       *[other] Vire { $count } cartas de cada vez no descarte, ou as que restarem.
    }
rules-one-pass = Você tem uma só passada pelo monte.
rules-another-pass = Quando o monte acabar, desvire o descarte, sem embaralhar, para outra passada.
rules-unlimited-passes = Não há limite de passadas.
rules-passes = Você tem { $count } passadas no total.
rules-quicker-stays = Fica a carta mais rápida.
rules-slower-returns = A outra vai para uma segunda fundação que a aceite ou, se não houver, volta para onde estava.
rules-credit = Numa conexão lenta, até { $ms } ms de atraso são compensados.
rules-no-credit = Conta como mais rápida a carta que chega primeiro ao servidor.
rules-call = Com a reserva vazia você pode bater, o que encerra a rodada para todos.
rules-after-call = Antes disso você pode continuar pontuando, mas nenhuma jogada conta depois da batida.
rules-ends-when-empty = A rodada termina para todos assim que alguém esvazia a reserva.
rules-after-empty = Nenhuma jogada posterior conta.
rules-progress = Há progresso quando uma carta sobe para uma fundação, ou vai de uma reserva ou de um descarte para uma coluna.
rules-shift-when = Os montes giram quando ninguém consegue progredir, após { $seconds } segundos sem progresso ou quando todos votam por isso.
rules-shift-how = No giro, cada descarte volta para o monte, e a carta de cima de cada monte vai para o fundo.
rules-stuck-end = Após { $count } giros seguidos sem progresso, ou quando todos votam por isso, a rodada termina e é pontuada como está.
rules-idle = Não se espera por quem está ausente ou sem jogar há { $seconds } segundos.
rules-card-scores = Cada carta sua numa fundação vale 1 ponto.
rules-penalty =
    Cada carta que sobra na sua reserva custa { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }.
rules-call-bonus =
    Quem bate primeiro ganha mais { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }.
rules-empty-bonus =
    Quem esvazia a reserva primeiro ganha mais { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }.
rules-king-bonus =
    Cada rei seu numa fundação dá mais { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }.
rules-ten-bonus =
    Cada 10 seu numa fundação dá mais { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }.
rules-set-rounds =
    A partida tem { $count ->
        [1] { $count } rodada
       *[other] { $count } rodadas
    }.
rules-target = A partida termina após a rodada em que o total de alguém chega a { $points }.
rules-large-table =
    Com { $players } ou mais jogadores, porém, ela tem { $count ->
        [1] { $count } rodada
       *[other] { $count } rodadas
    }.
rules-winner = Vence o maior total e, se houver empate em primeiro, joga-se mais uma rodada.
rules-most-rounds = Nenhuma partida passa de { $count } rodadas.
rules-partners = Uma dupla divide o baralho, as pilhas e a pontuação, e as duas pessoas podem mover cartas ao mesmo tempo.
rules-form = Sua forma é a média da melhor metade das suas rodadas, e o par é a melhor forma da mesa, com um mínimo de { $points }.
rules-allowance = A cada rodada você recebe pontos de vantagem: a diferença entre sua forma e o par, mais dois terços da sua distância para quem lidera.
rules-no-marking = As cartas que podem subir para uma fundação não são marcadas para ninguém.
rules-pack-costs = Cada baralho custa ${ $dollars }.
rules-set-pays = Cada carta de uma quadra completa paga ${ $dollars }.
rules-foundation-pays = Cada carta numa fundação, incluindo as iniciais, paga ${ $dollars }.
rules-play-money = O dinheiro é fictício, e seu saldo passa de uma partida para outra.

## saved-replay

saved-replay-title = Ver uma rodada salva
saved-replay-lead = Escolha uma rodada salva pela arena de bots. O arquivo não sai deste dispositivo.
saved-replay-refused = Esse arquivo não é um replay salvo, ou está danificado.
saved-replay-open = Abrir um replay
saved-replay-another = Abrir outro

## season

season-numbered = Temporada { $number }
season-standings = Classificação
season-standings-title = Classificação da temporada
season-standings-of = Classificação: { $season }
season-no-matches = A classificação começa quando dois membros terminam uma partida.
season-method =
    Cada partida dá de 100 pontos, pelo primeiro lugar, a 0, pelo último, e os membros são ordenados pela { $needed ->
        [1] média
       *[other] média, depois de jogarem { $needed } partidas
    }.
season-choose-member = Escolha um membro para ver os confrontos diretos.
season-show-all = Ver todos os { $count }
season-match-count =
    { $matches ->
        [1] { $matches } partida
       *[other] { $matches } partidas
    }
season-evening-count =
    { $evenings ->
        [1] { $evenings } encontro
       *[other] { $evenings } encontros
    }
season-played =
    { season-match-count } · { $wins ->
        [1] { $wins } vitória
       *[other] { $wins } vitórias
    }
season-too-few-played = { $matches } das { $needed } partidas necessárias
season-facts-open = Desde { $start } · { season-evening-count } · { season-match-count }
season-facts-closed = De { $start } a { $end } · { season-evening-count } · { season-match-count }
season-export =
    { $sheet ->
        [standings] Classificação (CSV)
       *[matches] Partidas (CSV)
    }
season-export-file =
    { $club } { $season } { $sheet ->
        [standings] classificação
       *[matches] partidas
    }
season-close = Encerrar a temporada
season-close-title = Encerrar a temporada?
season-name = Nome da temporada
season-close-yes = Encerrar
season-close-text =
    { $count ->
        [1] { $names } leva o título.
       *[other] { $names } dividem o título.
    } A temporada fica guardada com este nome, e todos começam a próxima do zero. Não dá para desfazer.
season-place = Posição
season-average = Média
season-matches = Partidas
season-won = Vitórias
season-head-to-head = Confronto direto
season-ahead-behind = À frente–atrás
season-against-spoken = { $ahead } à frente, { $behind } atrás, { $level } em empate
season-form = Forma
season-form-hint = Cada ponto é a média dos últimos { $evenings } encontros de um membro.
season-form-spoken = Forma. { $lines }
season-evenings = Encontros
season-earlier-evenings = Encontros anteriores
season-evening-facts =
    { season-match-count } · { $players ->
        [1] { $players } participante
       *[other] { $players } participantes
    }
season-evening-best =
    { $count ->
        [1] Melhor do encontro:
       *[other] Melhores do encontro:
    }
season-match-facts =
    { $tournament ->
        [yes] Torneio de { $game }
       *[no] { $game }
    } · { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    } · { $time }
season-place-and-player = Posição e nome
season-score = Total
season-points = Pontos
season-champion = Título
season-champion-of = Título: <bdi>{ $season }</bdi>
season-champion-spoken =
    { $count ->
        [1] Leva o título:
       *[other] Dividem o título:
    }
season-bests = Recordes
season-best =
    { $kind ->
        [round] Melhor rodada
        [out] Batida mais rápida
        [margin] Maior vitória
       *[streak] Vitórias seguidas
    }
season-all = Todas as temporadas
season-listed-open = { season-match-count } · em andamento
season-listed-closed = { season-match-count } · { $end }
season-unknown = O clube não tem essa temporada.
season-unknown-evening = A temporada não tem esse encontro.
season-unplayed = Esta temporada ainda não teve nenhuma partida.
season-too-many = Um clube pode encerrar { $most } temporadas, e este já fez isso.
season-asked-too-often = Seu endereço pediu resultados demais. Espere um pouco.

## session

session-banned = A administração deste servidor baniu você.
session-erased = Este perfil foi apagado. Conecte-se de novo.
session-not-local = Só quem está na máquina que hospeda o jogo pode fazer isso.
session-no-table = Você não está em nenhuma mesa. Abra uma ou entre numa primeiro.
session-departing = Você está saindo desta mesa.
session-watching = Você está assistindo e não tem lugar nesta mesa.
session-switched-off =
    A administração deste servidor desativou { $switch ->
        [chat] o chat
       *[public-tables] as mesas públicas
    }.
session-too-fast = Mais devagar: é coisa demais de uma vez.
session-too-many-tables = Seu endereço abriu mesas demais. Tente mais tarde.
session-too-many-matches = Seu endereço começou partidas demais. Tente mais tarde.
session-too-many-players = Seu endereço criou perfis e partidas demais. Tente mais tarde.
session-too-many-imports = Seu endereço importou jogadas demais. Tente mais tarde.
session-too-many-moves = Seu endereço passou do limite de partidas muito longas. Tente mais tarde.
session-too-many-codes = Seu endereço errou o código vezes demais. Espere um pouco.
session-too-many-replays = São replays demais de uma vez. Espere um pouco.
session-newer-format = Isso foi guardado por uma versão mais nova do servidor.
session-no-storage = O servidor está sem acesso ao armazenamento no momento.
session-no-storage-try-again = { session-no-storage } Tente de novo daqui a pouco.
session-storage-full = O armazenamento do servidor está cheio, então não deu para concluir isso. Tente mais tarde.
session-storage-silent = O armazenamento do servidor parou de responder, então não se sabe se isso foi feito. Confira daqui a pouco.
session-failed = O servidor falhou ao fazer isso. Tente de novo.

## settings

settings-save-name = Salvar nome
settings-name-saved = Seu nome foi salvo.
settings-language = Idioma
settings-as-device = O do dispositivo
settings-theme = Tema
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-large-print = Cartas com números grandes
settings-left-handed = Mesa para a mão esquerda
settings-mark-playable = Marcar as cartas que podem subir
settings-mark-playable-hint = Destaca suas cartas que cabem numa fundação, a menos que a partida seja ranqueada ou o anfitrião proíba.
settings-group-suits = Agrupar as fundações por naipe
settings-group-suits-hint = Cada naipe tem seus próprios lugares.
settings-sound = Som
settings-vibration = Vibração
settings-auto-call = Bater por mim
settings-auto-call-hint = Numa corrida, encerra a rodada assim que sua reserva acaba.
settings-auto-found = Subir as cartas seguras
settings-auto-found-hint = Nas paciências, sobe para as fundações as cartas de que você não precisa mais.
settings-winnable = Só mãos com solução
settings-winnable-off = Não
settings-winnable-easy = Fáceis
settings-winnable-medium = Médias
settings-winnable-hard = Difíceis
settings-winnable-any = Variadas
settings-ignored = Pessoas silenciadas e bloqueadas

## setup

setup-match = A partida
setup-house-rules = Regras da casa
setup-game = Jogo
setup-standard = Regras padrão
setup-which-game = Qual jogo?
setup-gentlest = o mais fácil
setup-fair = um jogo equilibrado
setup-best = o melhor
setup-which-level = Um bot de que nível?
setup-which-style = Qual estilo?
setup-range = Um número de { $low } a { $high }.
setup-bad-number = { $typed } não serve.
setup-use = Usar estas regras
setup-back-to-standard = Voltar às regras padrão
setup-house-rules-for = Regras da casa para { $title }
setup-a-number = um número

## sheet

sheet-adjourned = A partida foi adiada
sheet-after-rounds =
    Após { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }.
sheet-come-back =
    { $kept ->
        [yes] Volte para continuar com quem estiver aqui.
       *[no] Volte em até 30 dias para continuar com quem estiver aqui.
    }
sheet-voided = A rodada { $round } foi anulada
sheet-stands =
    A partida fica como estava após { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }.
sheet-round-took = A rodada { $round } durou { $time }.
sheet-you-sat-out = Você ficou de fora e não perdeu pontos.
sheet-bot-out = Um bot bateu
sheet-nobody-out = Ninguém bateu
sheet-you-out = Você bateu
sheet-out =
    <name>{ $team }</name> { $count ->
        [1] bateu
       *[other] bateram
    }
sheet-you-won = Você venceu a partida
sheet-won =
    <name>{ $team }</name> { $count ->
        [1] venceu
       *[other] venceram
    } a partida
sheet-share = { $names } dividem o primeiro lugar
sheet-you-share = { $names } dividem o primeiro lugar
sheet-you = Você
sheet-no-result = Sem resultado
sheet-everyone-left = Todos saíram.
sheet-won-with =
    Com { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    } após { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }.
sheet-ended-by-host = O anfitrião a encerrou ali.
sheet-walkover = Os outros saíram ou pararam de jogar.
sheet-cards-played = { $count } no centro
sheet-cards-left = { $count } na reserva
sheet-bonus = { $points } de bônus
sheet-sat-out = Não jogou a rodada { $round }
sheet-undealt = Ainda sem cartas: { $names }.
sheet-scoring = Cada carta jogada no centro vale 1 ponto.
sheet-penalty =
    Cada carta que sobra na reserva custa { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }.
sheet-extra-note = “Extra” é a vantagem dada pelo handicap. Conta no total. Quem não toca em nenhuma carta não a recebe.
sheet-margin = { $ms } ms
sheet-replay = Replay da rodada { $round }
sheet-cards-of = As cartas da rodada { $round }
sheet-learn-from = Aprenda com a rodada { $round }
sheet-left-match = Saiu da partida
sheet-this-round = Esta rodada
sheet-allowance = Vantagem
sheet-round = Rodada
sheet-extra = Extra
sheet-total = Total
sheet-figures = Mãos rápidas
sheet-figures-spoken = Os números de cada participante
sheet-player = Nome
sheet-pace = Cartas por minuto
sheet-contests = Disputas ganhas–perdidas
sheet-closest = Menor margem
sheet-match = A partida
sheet-export-csv = Exportar como CSV
sheet-export-json = Exportar como JSON
sheet-race-again = Jogar estas cartas de novo
sheet-challenge = Desafiar alguém
sheet-review-hint = Veja os momentos que custaram mais caro.
sheet-review = Análise
sheet-for-host = Para o anfitrião
sheet-rematch = Revanche
sheet-next-round = Próxima rodada
sheet-chart = Totais após cada rodada. { $lines }
sheet-rivals-found = Rivais encontrados
sheet-rivals-found-lead = As cartas são dadas assim que todos se sentarem.
sheet-no-rival = Nenhum rival se sentou, então essa partida foi cancelada. Ela não conta.
sheet-unrated-rematch = Revanche amistosa
sheet-rating = Rating <b>{ $rating }</b> <change/>
sheet-scripted = <name>{ $player }</name> jogou mais rápido do que é humanamente possível, então não ganha nada nesta partida nem tira nada dos rivais.
sheet-rulings = O que o anfitrião fez
sheet-handicap = Handicap automático
sheet-handicap-hint = Quem joga mais devagar ganha pontos extras a cada rodada, para que qualquer pessoa possa vencer.
sheet-marking = Permitir marcação
sheet-marking-hint = Cada pessoa pode ver marcadas as cartas que podem ir para o centro.
sheet-adjourn = Adiar a partida
sheet-end = Encerrar a partida
sheet-void-text = Os pontos dela não contarão para ninguém. Não dá para desfazer.
sheet-void = Anular a rodada { $round }
sheet-void-question = Anular a rodada { $round }?
sheet-adjourn-question = Adiar a partida?
sheet-adjourn-text = Todos mantêm o lugar e os pontos, e ela continua com quem voltar.
sheet-end-question = Encerrar a partida?
sheet-end-text = Vence quem lidera após a rodada { $round }. Não dá para desfazer.
sheet-round-lost = A rodada em andamento é anulada.

## site

site-uninvited = { $server } só aceita quem tem um link de convite.
site-uninvited-wrong-link = { site-uninvited } O seu está incompleto ou foi substituído.
site-uninvited-contact = { $why } Para pedir um: { $contact }
site-this-server = Este servidor
site-invitations-reset = Os convites acabam de ser renovados. Conecte-se de novo.
site-you = Quem é você
site-you-no-accounts = Não há contas, senhas, anúncios nem rastreadores.
site-you-device = Seu dispositivo guarda uma chave secreta aleatória e seus ajustes. Um navegador também pode guardar a chave num cookie.
site-you-fingerprint = O servidor reconhece você por um hash dessa chave.
site-you-profile = Ele guarda seu nome e os últimos que você usou, quem você silenciou ou bloqueou, se você entrou por convite e qualquer silenciamento ou banimento imposto pela administração.
site-games = Suas partidas
site-games-results = Seu rating, seus resultados, suas estatísticas e suas paciências ficam guardados até você apagá-los.
site-games-clubs = Um clube guarda os nomes e resultados dos membros, e o dia da última visita de cada um.
site-games-replays =
    Cada jogada de uma corrida fica guardada para o replay por até { $days ->
        [1] um dia
       *[other] { $days } dias
    }. Uma partida por terminar pode ficar mais tempo.
site-games-challenges = O resultado de um desafio fica guardado por até 30 dias, e o de uma corrida do dia, por 8.
site-games-last-race =
    Quando e onde você jogou sua última corrida fica guardado por { $days ->
        [1] um dia
       *[other] { $days } dias
    }.
site-chat = Chat
site-chat-recent = O chat não é guardado. A mesa se lembra dele por { $minutes } minutos, para quem se reconectar.
site-chat-reports =
    A exceção é uma denúncia, que guarda o chat recente daquela mesa para a administração por { $days ->
        [1] um dia
       *[other] { $days } dias
    }.
site-address = Seu endereço de rede
site-address-not-stored = Ele não é guardado com seus dados de jogo.
site-address-daily-race = A corrida do dia guarda um hash dele por 8 dias, para marcar na tabela quem viu as cartas depois de outra pessoa do mesmo endereço.
site-address-limits = O servidor conta o que cada endereço usa, e anota o que atinge um limite.
site-address-logs = O servidor web ou a empresa de hospedagem da administração podem manter registros próprios.
site-seen = Quem pode ver
site-seen-name = Os outros veem seu nome nas mesas, nos replays, nos seus clubes, na lista de mesas públicas e nos rankings.
site-seen-figures = Pelo ranking, qualquer pessoa pode ver seu rating e seus números nas corridas, dia a dia. Eles não citam mesa, clube nem rival.
site-seen-feed = Este servidor também publica nomes e pontuações num canal de dados, para painéis de resultados.
site-seen-operator = A administração pode ler tudo o que é guardado.
site-erasing = Como apagar
site-erasing-how = Num navegador, “Suas partidas” tem um botão que apaga seus dados.
site-erasing-name = Os resultados e replays dos outros passam a mostrar “{ $name }” no seu lugar.
site-erasing-fingerprint = Só fica o hash, com o banimento, se houver.
site-erasing-backups = As cópias de segurança da administração mantêm os dados até serem apagadas.

## solo

solo-hint = Dica
solo-undo = Desfazer
solo-redo = Refazer
solo-new-deal = Nova mão
solo-pause-key = Pausar (P)
solo-pause-at = <hidden>Pausar em</hidden><time/>
solo-resume-at = <hidden>Retomar em</hidden><time/>
solo-balance = Saldo { $amount }
solo-pass = Passada { $pass } de { $passes }
solo-moves =
    { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }
solo-winnable =
    { $difficulty ->
        [easy] Com solução, fácil
        [medium] Com solução, média
        [hard] Com solução, difícil
       *[any] Com solução
    }
solo-daily-deal = Mão do dia, { $day }
solo-numbered-deal = Mão { $deal }
solo-assisted = Com ajuda
solo-uncounted = Não conta
solo-house-rules =
    { $count ->
        [1] { $count } regra
       *[other] { $count } regras
    } da casa
solo-finish-game = Terminar esta partida
solo-restart-deal = Recomeçar esta mão
solo-options = Jogo e opções
solo-number-and-link = Número e link da mão
solo-daily-deals = Mãos do dia
solo-export = Exportar esta partida
solo-import = Importar uma partida
solo-play-another = Jogar outra
solo-deal-number = Número da mão
solo-deal = Dar as cartas
solo-next-number = Próximo número
solo-todays-deal = A mão de hoje de { $game }
solo-no-number = Esta partida veio de um registro, então não tem número de mão.
solo-this-deal = Esta é a mão { $deal }. O link dá as mesmas cartas a qualquer pessoa.
solo-deal-link = Link para esta mão
solo-pile-cards = As cartas, da primeira à última
solo-pile-stuck = Nenhuma destas cartas pode ser movida.
solo-pile-to-foundation = { CAPITAL($card) } para uma fundação
solo-pile-to-column = { CAPITAL($card) } para a coluna { $column }
solo-changed = A partida mudou desde que você pediu. { $question }
solo-give-up-question = Desistir da partida em andamento?
solo-give-up-yes = Desistir
solo-give-up-no = Continuar nela
solo-give-up-go-back = Voltar àquela partida
solo-ending-uncounted = Uma nova mão encerraria sua partida de { $game }, que não conta nas suas estatísticas.
solo-ending-lost =
    Uma nova mão encerraria sua partida de { $game }, que contaria como { $money ->
        [pays] perdida e renderia ${ $amount }
        [costs] perdida e custaria ${ $amount }
       *[none] perdida
    }.
solo-ending-moves = Esse registro desfaria as jogadas feitas desde a exportação.
solo-at-stake-deal =
    { $warning } Essa partida é a mão { $deal }, com { $moves ->
        [1] { $moves } jogada feita
       *[other] { $moves } jogadas feitas
    }.
solo-at-stake-record =
    { $warning } Essa partida veio de um registro, com { $moves ->
        [1] { $moves } jogada feita
       *[other] { $moves } jogadas feitas
    }.
solo-import-question = Importar este registro?
solo-import-yes = Importar
solo-export-question = Exportar antes do fim da partida?
solo-export-warning = Um registro mostra as cartas ocultas, então uma vitória será marcada como “com ajuda” e não valerá como melhor tempo.
solo-export-yes = Exportar
solo-restart-question = Recomeçar esta mão?
solo-restart-warning = Suas jogadas são desfeitas e o relógio volta a zero. Refazer traz as duas coisas de volta.
solo-restart-unaided-warning = { solo-restart-warning } Uma vitória será marcada como “com ajuda”.
solo-restart = Recomeçar
solo-restart-no = Continuar jogando
solo-as-good-as-won = Esta partida está praticamente ganha.
solo-finish = Terminar
solo-stuck = Não resta nenhuma jogada útil.
solo-deal-again = Nova mão
solo-played-out = Concluída
solo-tally-time = Tempo
solo-tally-moves = Jogadas
solo-tally-streak = Série
solo-tally-winnings = Ganhos
solo-tally-balance = Saldo
solo-uncounted-seen = Esta partida não conta, porque você já tinha visto as cartas ou a solução. Terminá-la não mudou suas estatísticas nem seu saldo.
solo-uncounted-record = Esta partida não conta, porque veio de um registro. Terminá-la não mudou suas estatísticas nem seu saldo.
solo-won-assisted = Esta vitória fica marcada como “com ajuda”, porque você desfez jogadas, usou o treinador ou exportou a partida.
solo-wins =
    Você venceu { $won } de { $played ->
        [1] { $played } partida
       *[other] { $played } partidas
    } de { $game }.
solo-house-wins =
    Você venceu { $won } de { $played ->
        [1] { $played } partida
       *[other] { $played } partidas
    } de { $game } com regras da casa.
solo-best-time = É seu melhor tempo.
solo-house-best-time = É seu melhor tempo com essas regras.
solo-play-again = Jogar de novo
solo-file-unreadable = Não foi possível ler { $file }.
solo-file-too-large = { $file } é grande demais para ser o registro de uma partida.
solo-not-won-yet = Esta partida ainda não está claramente ganha.
solo-nothing-to-undo = Não há jogada para desfazer.
solo-nothing-after = Não há nada para desfazer depois da jogada { $move }.
solo-nothing-to-redo = Não há jogada para refazer.
solo-too-many-moves = Uma partida pode ter { $most } jogadas. Desfaça algumas ou comece outra mão.
solo-too-many-records = São muitos registros longos de uma vez. Espere um pouco.
solo-cannot-export = Só uma paciência pode ser exportada como registro.
solo-none-winnable = Nenhuma mão com solução apareceu com estas regras. Mude-as ou desative “{ settings-winnable }”.
solo-standard-rules-only = Só se sabe se uma mão tem solução com as regras padrão de uma paciência.

## statistics

statistics-lead = Uma paciência conta quando você vence, ou quando desiste após alguma jogada. Não conta se veio de um registro ou se você já tinha jogado essas cartas.
statistics-progress = Seu progresso nas corridas
statistics-by-game = Por jogo
statistics-table = Estatísticas por jogo
statistics-none = Nada ainda. <a>Jogue uma partida de Canfield.</a>
statistics-house-game = { $game }, regras da casa
statistics-game = Jogo
statistics-played = Partidas
statistics-won = Vitórias
statistics-assisted = Com ajuda
statistics-streak = Série
statistics-best-streak = Melhor série
statistics-best-time = Melhor tempo
statistics-founded = Cartas subidas
statistics-balance = Saldo do cassino
statistics-reset = Apagar estatísticas de paciência
statistics-reset-question = Apagar suas estatísticas de paciência?
statistics-reset-warning = Isto apaga para sempre seus números de paciência, o saldo do cassino e as partidas anteriores. Ficam suas mãos do dia, corridas e partidas em andamento.
statistics-reset-yes = Apagar
statistics-reset-no = Manter
statistics-past-games = Partidas anteriores
statistics-dailies = As mãos do dia contam no <a>calendário delas</a>, e não nos números acima.
statistics-past-won = { $game }: vitória
statistics-past-lost =
    { $game }: derrota, com { $cards ->
        [1] { $cards } carta
       *[other] { $cards } cartas
    } nas fundações
statistics-past-assisted = com ajuda
statistics-past-house-rules = regras da casa
statistics-show-last = Ver as últimas { $count }

## table

table-not-dealt = As cartas ainda não foram dadas.
table-counting-down = Espere a contagem terminar.
table-paused = O jogo está em pausa.
table-round-over = A rodada terminou.
table-game-over = A partida terminou.
table-beaten =
    { CAPITAL(FORM($card, "outro")) } chegou { $margin ->
        [0] antes
       *[other] { $margin } ms antes
    }.
table-closed = Esta mesa foi fechada.
table-removed = O anfitrião removeu você desta mesa.
table-left = Você saiu desta mesa.
table-no-programs = Partidas ranqueadas são para pessoas. Um programa pode jogar em qualquer outra mesa.
table-forfeited = Você saiu desta partida ranqueada ou parou de jogar, então ela conta como derrota.
table-called-off = Esta partida ranqueada foi cancelada porque ninguém estava jogando. Ela não conta.
table-log-full = O histórico desta mesa está cheio. Abra uma mesa nova.
table-unknown = Não há mesa com esse código. Ela pode ter sido fechada.
table-unknown-race = Não há mesa de corrida com esse código.
table-set-cards = Esta corrida tem cartas fixas, então ninguém mais pode assistir nem entrar.
table-locked = O anfitrião trancou esta mesa.
table-code-length = O código de uma mesa tem { $length } caracteres, entre letras e números.
table-too-many-tables = Você já está jogando em { $tables } mesas. Saia de uma primeiro.
table-spectators-full = Esta mesa já tem { $spectators } pessoas assistindo, que é o limite.
table-code-in-use = Esse código está em uso.
table-server-restarting = O servidor está reiniciando.
table-server-fault = O servidor falhou ao fazer isso. O erro é nosso, não seu.
table-newer-server = Esta mesa é de uma versão mais nova do servidor.
table-no-seat = Você não tem lugar nesta mesa.
table-next-round = Você receberá cartas na próxima rodada.
table-solo-only = Isso é para paciências: numa corrida nada se desfaz.
table-race-only = Isso é para corridas, e isto é uma paciência.
table-one-round = Esta mesa é para uma só rodada, com cartas e bots fixos.
table-attempt-unpausable = Uma tentativa que vale não pode ser pausada.
table-dealt-for-you = Nesta mesa, a próxima rodada começa sozinha.
table-already-dealt = As cartas da rodada já foram dadas.
table-no-host = Uma partida ranqueada não tem anfitrião, então ninguém pode fazer isso.
table-host-only = Só o anfitrião pode fazer isso.
table-other-round = Isso era para a rodada { $meant }, não para a { $current }.
table-someone-out = Tarde demais: alguém já bateu.
table-early-call =
    Você pode bater quando sua reserva estiver vazia. Ainda { $left ->
        [1] falta { $left } carta
       *[other] faltam { $left } cartas
    }.
table-too-fast = Mais devagar: esta mesa permite, em média, { $plays } jogadas por segundo.
table-nobody-to-deal-to = Não há a quem dar cartas.
table-public-unpausable = Só um jogo privado pode ser pausado.
table-nothing-to-pause = Não há rodada em andamento para pausar.
table-no-style = Só os bots de nível 1 a { $level } têm estilo.
table-rules-fixed = As regras podem mudar entre partidas, não durante uma.
table-teams-fixed = As equipes podem mudar entre partidas, não durante uma.
table-club-access = As mesas de um clube são abertas a todos os membros, e só a eles.
table-between-rounds-only = Isso pode mudar entre rodadas, não durante uma.
table-stand-in-only-away = Um bot só substitui uma pessoa ausente.
table-no-level = Só os bots têm nível.
table-remove-self = Você não pode se remover. Para isso, saia da mesa.
table-remove-organiser-only = Só a organização de um clube, ou o anfitrião de uma festa, pode remover alguém.
table-remove-owner = Essa pessoa abriu a mesa, então quem substitui o anfitrião não pode removê-la.
table-seat-empty = Não há ninguém nesse lugar.
table-solo-game = { $game } é uma paciência, e esta mesa é para corridas.
table-seats-taken = Todos os { $seats } lugares estão ocupados.
table-team-full = A equipe { $team } já tem { $partners } integrantes.
table-void-last-only = Só a última rodada pode ser anulada, e agora a última é outra.
table-dealt-meanwhile = Outra rodada começou nesse meio-tempo.
table-nothing-scored = Nenhuma rodada foi pontuada ainda. Você pode anular esta.
table-match-recorded = A partida terminou, e o resultado já foi anotado.
table-no-match = Não há partida em andamento.
table-the-host = O anfitrião
table-ruled-voided = { $host } anulou a rodada { $round }.
table-ruled-adjourned = { $host } adiou a partida após a rodada { $round }.
table-ruled-ended = { $host } encerrou a partida após a rodada { $round }.
table-ruled-handicap =
    { $host } { $on ->
        [yes] ativou
       *[no] desativou
    } o handicap automático após a rodada { $round }.
table-ruled-marking =
    { $host } { $on ->
        [yes] permitiu
       *[no] proibiu
    } marcar as cartas jogáveis após a rodada { $round }.
table-someone-gone = alguém que já saiu
table-ruled-reserve = { $host } definiu uma reserva de { $count } para { $name }.
table-person-unknown = Essa pessoa não está nesta mesa, nem esteve há pouco.
table-not-yourself = Você não pode fazer isso consigo.
table-organiser-decides = Só a organização de um clube, ou o anfitrião de uma festa, decide quem fica.
table-owner-protected = Essa pessoa abriu a mesa, então quem substitui o anfitrião não pode fazer isso.
table-reports-too-fast = Seu endereço enviou denúncias demais. Espere alguns minutos.
table-ignoring-too-many = Você pode silenciar ou bloquear { $limit } pessoas. Tire uma da lista primeiro.
table-player-erased = Esse perfil foi apagado.
table-reports-full = Este servidor não aceita mais denúncias até que algumas sejam resolvidas.
table-reports-waiting = A administração ainda não tratou das suas últimas { $count } denúncias.
table-chat-too-fast = Dê um momento para os outros lerem.
table-silenced =
    { $at ->
        [club] A organização tirou a palavra de você nas mesas deste clube.
        [party] O anfitrião tirou a palavra de você nesta festa.
       *[table] O anfitrião tirou a palavra de você nesta mesa.
    }
table-muted-minutes =
    A administração deste servidor silenciou você por mais { $minutes ->
        [1] um minuto
       *[other] { $minutes } minutos
    }.
table-muted-hours = A administração deste servidor silenciou você por mais { $hours } horas.
table-muted-days = A administração deste servidor silenciou você por mais { $days } dias.

## television

television-qr = Código QR do link para jogar
television-scan = Leia o QR e jogue
television-empty =
    { $party ->
        [yes] Entre neste Wi-Fi, leia o código QR e digite seu nome.
       *[no] Leia o código QR e sente-se.
    }
television-advice = O link não abre? Desligue os dados móveis e a VPN do telefone. Um firewall na máquina que hospeda o jogo pode bloquear a porta { $port }. O Wi-Fi de visitantes e de hotéis costuma separar os dispositivos (“isolamento de clientes”): use um ponto de acesso.
television-season = A temporada
television-play-too = Jogar também
television-club-page = Temporada e membros
television-spectators = Público
television-people =
    { $party ->
        [yes]
            { $count ->
                [1] { $count } participante
               *[other] { $count } participantes
            }
       *[no]
            { $count ->
                [1] { $count } pessoa
               *[other] { $count } pessoas
            }
    }
television-people-at-tables = { television-people } em { $tables } mesas
television-adjourned-at = Adiada na mesa { $table } após a rodada { $round }

## terminal

terminal-nowhere-to-go = { CAPITAL(FORM($card, "o")) } não tem para onde ir.
terminal-tagline = Nerts contra todos, Canfield a sós
terminal-bots = Jogar contra os bots
terminal-bots-hint = Nerts, sem espera
terminal-set-up = Montar uma corrida
terminal-set-up-hint = o jogo e quantos bots
terminal-solo = Jogar paciência
terminal-solo-hint = Canfield e seus parentes
terminal-daily = Jogos do dia
terminal-daily-hint = os mesmos para todos
terminal-open = Abrir uma mesa
terminal-open-hint = com link para compartilhar
terminal-join = Entrar numa mesa
terminal-join-hint = pelo link ou código
terminal-quick-match = Partida rápida
terminal-quick-match-hint = ranqueada, contra pessoas
terminal-activity = ranqueada, { $playing } jogando, { $searching } buscando
terminal-public = Mesas públicas
terminal-find = Buscar uma festa
terminal-find-hint = nesta rede
terminal-name = Seu nome
terminal-statistics = Estatísticas
terminal-rank = Posição e histórico
terminal-rank-hint = e jogar em outro dispositivo
terminal-ignored = Silenciados e bloqueados
terminal-about = Sobre este servidor
terminal-quit = Sair
terminal-join-party = Entrar na festa
terminal-key-space = espaço
terminal-key-enter = enter
terminal-key-escape = esc
terminal-key-space-short = esp
terminal-escape-closes = esc fecha
terminal-on = sim
terminal-off = não
terminal-dollars =
    { $negative ->
        [yes] -${ $amount }
       *[no] ${ $amount }
    }
terminal-date-and-time = { $date } { $time }
terminal-points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
terminal-reconnecting = reconectando…
terminal-server-waiting = o servidor espera…
terminal-enlarge = amplie para { $columns }x{ $rows }
terminal-queued = na fila
terminal-connected = online
terminal-fact-uncounted = não conta
terminal-fact-pass = passada { $turn } de { $passes }
terminal-fact-winnable =
    { $difficulty ->
        [easy] com solução, fácil
        [medium] com solução, média
        [hard] com solução, difícil
       *[any] com solução
    }
terminal-fact-daily = do dia { $day }
terminal-fact-deal = mão { $deal }
terminal-fact-table = mesa { $code }
terminal-fact-round = rodada { $round }
terminal-fact-watching = assistindo
terminal-failed = O cliente de terminal falhou.
terminal-seat-not-kept = Não dá para guardar seu lugar para a próxima vez. { $reason }
terminal-will-not-do =
    Esse { $field ->
        [name] nome
        [code] código
        [deal] número de mão
       *[other] texto
    } não serve.
terminal-too-long = Pode ter no máximo { $most } caracteres.
terminal-too-long-with-accents = É longo demais, contando os acentos.
terminal-blank = Precisa de pelo menos um caractere visível.
terminal-file-error =
    { $path }: { $code ->
        [ENOENT] O arquivo ou a pasta não existe
        [EACCES] Permissão negada
        [EISDIR] É uma pasta
        [ENOSPC] Não há espaço no dispositivo
       *[other] { $reason }
    }.

## terminal-board

terminal-does-turn = Virar
terminal-does-call = Bater
terminal-does-finish = Fim
terminal-does-pick-up = Pegar
terminal-does-undo = Voltar
terminal-does-redo = Refazer
terminal-does-new-deal = Nova
terminal-does-vote = Travou
terminal-does-help = Ajuda
terminal-does-start = Começar
terminal-does-set-up = Ajustar
terminal-does-sheet = Pontos
terminal-does-board = A tabela
terminal-still-there =
    Ainda aí? { $betweenRounds ->
        [yes] Confirme
       *[no] Jogue ou vire uma carta
    } em { $seconds } s, ou pode perder por abandono.
terminal-rival-forfeits =
    { $name } { $away ->
        [yes] está ausente
       *[no] não joga
    } e perde por abandono em { $seconds } s.
terminal-rival-calls-off =
    { $name } { $away ->
        [yes] está ausente
       *[no] não joga
    }, e a partida é cancelada em { $seconds } s.
terminal-countdown = Prepare-se: { $seconds }
terminal-played-out = Concluída. Não conta. Aperte n para uma nova mão.
terminal-you-won =
    { $assisted ->
        [yes] Você venceu! Conta como “com ajuda”.
       *[no] Você venceu!
    } Aperte n para uma nova mão.
terminal-out =
    { $team } { $count ->
        [1] bateu
       *[other] bateram
    }!
terminal-which-pile = Pegar de qual pilha?
terminal-where-to =
    Aonde vai { FORM($card, "o") }? Aperte { $founds ->
        [yes] a tecla de uma coluna, enter (fundação) ou esc
       *[no] a tecla de uma coluna ou esc
    }.
terminal-nothing-there = Não há nada aí para jogar agora.
terminal-can-finish = Esta partida está ganha. Aperte a tecla “e” para terminá-la.
terminal-stuck = Não resta jogada útil. Aperte z para desfazer ou n para uma nova mão.
terminal-can-call = Sua reserva está vazia. Aperte c para bater!
terminal-open-vote =
    { $name } vota por { $choice ->
        [shift] girar os montes
       *[end] encerrar a rodada
    } ({ $votes } de { $voters }). Aperte v para votar.
terminal-sitting-out = Você fica fora desta rodada, não perde pontos e entra na próxima.
terminal-table-full = A mesa está cheia, então você está assistindo.
terminal-seat-free = Há um lugar livre. Aperte esc e depois j para se sentar.
terminal-shifted = Ninguém estava progredindo, então os montes giraram.
terminal-beaten = { $name } chegou { $margin } ms antes de { FORM($card, "seu") }.
terminal-beaten-by-rival = Um rival chegou { $margin } ms antes de { FORM($card, "seu") }.
terminal-paused =
    { $mayResume ->
        [yes] Em pausa. Aperte p para continuar.
       *[no] Em pausa.
    }
terminal-connection-lost = A conexão caiu. Seu lugar fica guardado até ela voltar.
terminal-foundations-start = fundações começam em { $rank }
terminal-choose-base = escolha a primeira carta
terminal-absent-rival =
    { $left ->
        [yes] (saiu) { $name }
       *[no] (ausente) { $name }
    }
terminal-team-number = Equipe { $team }
terminal-help-turn = Virar o monte.
terminal-help-piles = Jogar da reserva, do descarte ou de uma coluna. A carta sobe para uma fundação se puder; havendo escolha, aperte a tecla da coluna.
terminal-help-pick-up = Pegar a carta da pilha que você apertar a seguir, e escolher aonde vai.
terminal-help-depth = Pegar mais ou menos cartas da coluna escolhida.
terminal-help-found = Subir para uma fundação a carta que você pegou.
terminal-help-mouse = mouse
terminal-help-click = Clique para jogar. Arraste ou use o botão direito para escolher.
terminal-help-hint = Uma dica. O menu tem mais ajuda do treinador.
terminal-help-undo = Desfazer e refazer.
terminal-help-new-deal = Nova mão.
terminal-help-finish = Terminar uma partida claramente ganha.
terminal-help-pause = Pausar.
terminal-help-call = Bater, com a reserva vazia.
terminal-help-vote = Votar quando o jogo trava.
terminal-help-chat = Chat.
terminal-help-host-pause = Pausar, se você comanda uma mesa privada.
terminal-help-fan = Jogar desse leque.
terminal-notice = Aviso

## terminal-lobby

terminal-no-result = Sem resultado: todos saíram.
terminal-won-match =
    { $team } { $count ->
        [1] venceu
       *[other] venceram
    } a partida!
terminal-share-first = { $names } dividem o primeiro lugar!
terminal-seats-taken =
    { $title }: { $count ->
        [1] { $count } lugar ocupado
       *[other] { $count } lugares ocupados
    }
terminal-adjourned =
    Adiada após { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }. { $kept ->
        [yes] Volte para continuar.
       *[no] Volte em até 30 dias para continuar.
    }
terminal-went-out =
    Rodada { $round }: { $team } { $count ->
        [1] bateu
       *[other] bateram
    }.
terminal-bot-out = Rodada { $round }: um bot bateu.
terminal-nobody-out = Rodada { $round }: ninguém bateu.
terminal-next-match = Próxima partida: { $title }
terminal-first-to =
    Até { $target ->
        [1] { $target } ponto
       *[other] { $target } pontos
    }
terminal-rounds =
    { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
terminal-more-rules = … Aperte ? para ver todas.
terminal-invite = Convide com { $link } ({ $facts })
terminal-access-public = pública
terminal-access-private = privada
terminal-access-locked = trancada
terminal-access-rated = ranqueada
terminal-spectators = { $count } assistindo
terminal-only-here = Só funciona nesta máquina. Para convidar, execute `racing-demon party`.
terminal-seat-host = anfitrião/ã
terminal-seat-style =
    { $style ->
        [hasty] apressado
        [careful] cuidadoso
        [streaky] irregular
        [builder] construtor
       *[plain] normal
    }
terminal-seat-program = programa
terminal-seat-scripted = velocidade não humana
terminal-seat-left = saiu
terminal-seat-away = ausente
terminal-seat-ready = tudo pronto
terminal-seat-not-ready = ainda não
terminal-seat-reserve = reserva { $count }
terminal-seat-allowance = recebe +{ $points }
terminal-seat-sat-out = não jogou
terminal-race-again =
    { $board ->
        [yes] Aperte enter para ver a tabela, ou n para treinar com estas cartas.
       *[no] Aperte n para treinar de novo com estas cartas.
    }
terminal-watching =
    { $free ->
        [yes] Você está assistindo. Há um lugar livre: aperte j para se sentar.
       *[no] Você está assistindo.
    }
terminal-no-rival = Nenhum rival se sentou, e a partida foi cancelada. Aperte n para outra.
terminal-rivals-left = Seus rivais saíram. Aperte n para buscar outros.
terminal-others-left = Os outros saíram.
terminal-no-deal =
    Não começa enquanto { $names } { $count ->
        [1] estiver ausente
       *[other] estiverem ausentes
    }.
terminal-deal-anyway = Aperte g para começar assim mesmo.
terminal-dealt-within =
    { $ready ->
        [yes] As cartas são dadas em até { $seconds } s.
       *[no] As cartas são dadas em até { $seconds } s. Aperte enter quando quiser começar.
    }
terminal-dealing-in =
    Começa em até { $seconds } { $count ->
        [0] s
        [1] s: falta { $names }
       *[other] s: faltam { $names }
    }.
terminal-get-ready =
    Aperte enter quando quiser { $rematch ->
        [yes] a revanche
       *[no] receber as cartas
    }.
terminal-waiting-for = Esperando { $names }.
terminal-waiting-for-more = Esperando mais jogadores.
terminal-column-team = equipe
terminal-column-founded = centro
terminal-column-left = sobra
terminal-column-bonus = bônus
terminal-column-round = rodada
terminal-column-extra = extra
terminal-column-total = total
terminal-column-round-number = R{ $round }
terminal-column-place = posição
terminal-column-pace = cart./min
terminal-column-contests = gan-perd
terminal-column-closest = margem
terminal-column-points = pontos
terminal-column-score = total
terminal-column-final = final
terminal-column-average = média
terminal-column-matches = part.
terminal-column-won = ganhas
terminal-column-time = tempo
terminal-no-rounds = Nenhuma rodada foi pontuada ainda.
terminal-contests = “gan-perd” e “margem” (a menor) são das disputas de duas cartas por uma pilha.
terminal-your-place = Você está na posição { $place } de { $count }.
terminal-won-tournament =
    { $count ->
        [0] Ninguém venceu o torneio!
        [1] { $names } venceu o torneio!
       *[other] { $names } venceram o torneio!
    }
terminal-too-few-played = Jogou pouca gente para contar.
terminal-other-tables = Outras mesas ainda estão jogando.
terminal-round-starts =
    A rodada { $round } de { $rounds } { $when ->
        [paused] espera { $time } por um jogo em pausa
        [timed] começa em { $time }
        [held] começa quando o anfitrião disser
        [finishing] começa após as mãos em jogo
       *[guests] começa quando houver dois participantes
    }.
terminal-final-starts =
    A final { $when ->
        [paused] espera { $time } por um jogo em pausa
        [timed] começa em { $time }
        [held] começa quando o anfitrião disser
        [finishing] começa após as mãos em jogo
       *[guests] começa quando houver dois participantes
    }.
terminal-standings-of = Classificação: { $name }

## terminal-race

terminal-how-many-bots = Quantos bots?
terminal-join-how = Cole o link, ou digite o código de uma mesa deste servidor.
terminal-public-table = { $game } com { $host }
terminal-players =
    { $count ->
        [1] { $count } participante
       *[other] { $count } participantes
    }
terminal-no-public-table = Este servidor não tem mesa pública agora.
terminal-meanwhile-hint = até chegar um rival
terminal-searching = Buscando rivais com rating parecido com o seu.
terminal-parties = Festas
terminal-looking-for-parties = Buscando. Uma festa aparece se alguém executa `racing-demon party` nesta rede.
terminal-cannot-look = Não dá para buscar nesta rede: { $reason }
terminal-left-queue = Você saiu da fila.
terminal-keep-name = Aperte só enter para ser { $name }.
terminal-aids = Ajudas na mesa
terminal-aids-hint = cartas marcadas, fundações por naipe
terminal-on-but-forbidden = sim, mas não é permitido aqui
terminal-keys-and-rules = Teclas e regras
terminal-server-notice = O aviso do servidor
terminal-quit-hint = seu lugar fica guardado
terminal-say = Diga
terminal-vote-shift = Girar os montes uma carta
terminal-vote-end = Encerrar a rodada como está
terminal-no-vote = Não votar
terminal-vote-explained = Todos os que ainda jogam precisam concordar.
terminal-react = Reagir
terminal-mute-chat = Silenciar o chat
terminal-unmute-chat = Deixar de silenciar o chat
terminal-people-hint =
    { $host ->
        [yes] silenciar, bloquear, denunciar, remover…
       *[no] silenciar, bloquear ou denunciar
    }
terminal-again-hint = contra bots
terminal-challenge-hint = com estas cartas
terminal-leave-question = Sair no meio de uma partida?
terminal-set-up-table = Ajustar a mesa
terminal-sits-out = Quem está ausente fica fora da rodada, a menos que sua dupla jogue.
terminal-make-private = Tornar a mesa privada
terminal-make-public = Tornar a mesa pública
terminal-unlock = Destrancar a mesa
terminal-lock = Trancar a mesa
terminal-no-house-rules = nenhuma
terminal-seats = Lugares
terminal-seats-hint = duplas, handicaps, remoções
terminal-marking = Marcar as cartas jogáveis
terminal-marking-hint =
    { $marking ->
        [allowed] permitido
       *[forbidden] proibido
    }
terminal-whose-seat = O lugar de quem?
terminal-team = Equipe
terminal-which-team = Qual equipe? Duas pessoas na mesma formam dupla
terminal-stand-in = Pôr um bot substituto
terminal-stop-stand-in = Tirar o bot substituto
terminal-style-hint =
    { $style ->
        [hasty] rápido, mas deixa passar jogadas
        [careful] lento, mas deixa passar pouco
        [streaky] joga em rajadas
        [builder] faz colunas longas
       *[plain] sem manias
    }
terminal-who = Quem?
terminal-none-ignored = Você não silenciou nem bloqueou ninguém.
terminal-choose-ignored = Escolha quem tirar da lista.
terminal-person-seat = assento { $seat }
terminal-person-left = saiu
terminal-person-removed = pessoa removida
terminal-person-silenced = sem a palavra
terminal-person-ignored =
    { $how ->
        [muted] em silêncio
       *[blocked] com bloqueio
    }
terminal-mute-hint = oculta as mensagens, em todas as mesas
terminal-block-hint = silenciar, e evitar em partidas rápidas
terminal-report-hint = à administração
terminal-unsilence = Devolver a palavra
terminal-silence-hint =
    { $everywhere ->
        [yes] em todas as suas mesas
       *[no] nesta mesa
    }
terminal-remove-hint =
    { $everywhere ->
        [yes] de todas as suas mesas
       *[no] desta mesa
    }
terminal-now-ignored =
    Você { $how ->
        [muted] silenciou
       *[blocked] bloqueou
    } { $name }.
terminal-no-longer-ignored =
    Você { $how ->
        [muted] deixou de silenciar
       *[blocked] desbloqueou
    } { $name }.
terminal-now-silenced =
    { $silenced ->
        [yes] Você tirou a palavra de { $name }.
       *[no] { $name } pode falar de novo.
    }
terminal-remove-text = { $name } não poderá voltar.
terminal-now-removed = Você removeu { $name }.
terminal-report-question = Denunciar { $name }?
terminal-report-explained = A administração recebe seu nome, os últimos dez minutos de chat e um link para a rodada.
terminal-report-send = Enviar
terminal-report-add-note = Acrescentar uma nota e enviar
terminal-report-note = Sua nota
terminal-report-not-sent = Nenhuma denúncia foi enviada.
terminal-todays-race = A corrida de hoje
terminal-place-question = Assumir esta vaga?
terminal-place-offer = É a de { $name } em { $club }. O dispositivo que a tinha fica sem ela.
terminal-challenge-daily = A corrida do dia, { $day }
terminal-challenge-yours = Seu desafio
terminal-challenge-from = Um desafio de { $name }
terminal-challenge-results = Resultados
terminal-challenge-terms =
    Uma rodada de { $game } contra { $bots ->
        [1] { $bots } bot
       *[other] { $bots } bots
    }, com as mesmas cartas para todos.
terminal-challenge-rules = Regras da casa: { $rules }.
terminal-challenge-to-beat = { $name } fez { challenge-points }.
terminal-challenge-open = A primeira tentativa vale assim que as cartas são dadas, e não tem pausa.
terminal-challenge-closed = Esse dia já terminou.
terminal-challenge-nobody = Ninguém jogou.
terminal-challenge-shared = * Outra pessoa já tinha recebido estas cartas na mesma rede.
terminal-challenge-seen = † Já tinha jogado estas cartas.
terminal-challenge-link = Quem abrir este link joga as mesmas cartas contra os mesmos bots.
terminal-review-title = Sua análise da rodada { $round }
terminal-review-use = { $use } { $seconds } s
terminal-review-founded =
    { $count ->
        [1] { $count } carta jogada
       *[other] { $count } cartas jogadas
    }
terminal-review-missed =
    { $count ->
        [1] { $count } jogada perdida ou tardia
       *[other] { $count } jogadas perdidas ou tardias
    }
terminal-review-reaction = reação { $ms } ms
terminal-leaderboard-hint = quem joga melhor, e sua posição
terminal-offer = Jogar em outro dispositivo
terminal-offer-hint = dá um código para digitar lá
terminal-claim = Digitar um código
terminal-claim-hint = do dispositivo em que você jogava
terminal-leaderboard-of =
    Ranking de { $players ->
        [1] { $players } pessoa
       *[other] { $players } pessoas
    }
terminal-no-rank = Termine uma partida rápida para ter uma posição.
terminal-you = você
terminal-matches-won =
    Você venceu { $won } de { $played ->
        [1] { $played } partida
       *[other] { $played } partidas
    }.
terminal-rated-won = Ranqueadas: { $won } de { $played }. Rating { $rating }.
terminal-match-place = posição { $place } de { $count }
terminal-match-change = rating { $change }
terminal-code = Seu código é { $code }
terminal-code-where = No outro dispositivo, abra este servidor e digite-o: num navegador, em “{ home-matches }”; num terminal, em “{ terminal-rank }”.
terminal-code-terms = Funciona uma vez, por { $minutes } minutos. Quem o tiver pode jogar como você.
terminal-code-used = Agora o outro dispositivo também joga como você.
terminal-code-expired = O código expirou.
terminal-own-server = No seu próprio servidor, você joga sempre com o perfil da pasta de dados dele.
terminal-claim-question = O código do seu outro dispositivo
terminal-claim-warning = Este terminal deixará de ser { $name }. Para manter o rating e as partidas, passe-os antes para outro dispositivo.
terminal-now-playing-as = Agora você é { $name }.

## terminal-solo

terminal-deal-by-number = Mão por número
terminal-which-deal = Qual mão?
terminal-same-number = O mesmo número dá as mesmas cartas a todos.
terminal-todays-deal = A mão de hoje
terminal-more-days-hint = o calendário e os dias passados
terminal-auto-found = Subir as cartas seguras sozinhas
terminal-another-game = Outro jogo
terminal-another-game-hint = este fica à sua espera
terminal-import-hint = de um arquivo de registro
terminal-restart-text = Suas jogadas são desfeitas e o relógio volta a zero.
terminal-restart-redo = Refazer traz as duas coisas de volta.
terminal-restart-helped = Uma vitória contará como “com ajuda”.
terminal-give-up = Desistir desta partida?
terminal-game-changed = A partida mudou desde que você pediu.
terminal-export-warning = Um registro mostra as cartas ocultas, então uma vitória contará como “com ajuda”.
terminal-export-to = Exportar para qual arquivo?
terminal-replace-file = Substituir esse arquivo?
terminal-exported = O registro está em { $path }
terminal-import-from = Importar qual arquivo?
terminal-no-file = Não há arquivo em { $path }
terminal-which-path = Um nome dentro de { $folder }, ou um caminho completo.
terminal-hint-hint = pelas cartas que você já viu
terminal-can-win-hint = olha as cartas ocultas
terminal-play-hinted = Fazer a jogada
terminal-playing-out = Mostrando a solução
terminal-stop-hint = depois, y avança passo a passo
terminal-winnable-note = Vale a partir da sua próxima mão.
terminal-daily-race-hint = as mesmas cartas e bots para todos
terminal-calendar-hint = e um resultado para compartilhar
terminal-past-days = Dias passados
terminal-past-days-hint = não somam a nenhuma série
terminal-next-daily = Iguais para todos. Mudam em { $hours } h { $minutes } min, à meia-noite UTC.
terminal-calendar-key = * vitória no dia  + recuperada  ? começada  x solução vista
terminal-latest-win = Sua última vitória, para compartilhar
terminal-day-unplayed = ainda não jogada
terminal-day-begun = começada
terminal-day-shown = você viu a solução
terminal-day-won =
    { $assisted ->
        [yes] vitória em { $time }, com ajuda
       *[no] vitória em { $time }
    }
terminal-daily-totals =
    Série de { $streak ->
        [1] { $streak } dia
       *[other] { $streak } dias
    } (a melhor, de { $best }) e { $won ->
        [1] { $won } dia ganho
       *[other] { $won } dias ganhos
    } no total.
terminal-solo-games-of = Paciências de { $name }
terminal-column-played = part.
terminal-column-helped = ajuda
terminal-column-streak = série
terminal-column-longest = máxima
terminal-column-fastest = recorde
terminal-column-cards = subidas
terminal-no-statistics = Uma partida conta quando você vence, ou desiste após alguma jogada.
terminal-balance = Saldo do cassino: { $amount } em dinheiro fictício.
terminal-past-games = Suas paciências anteriores
terminal-no-past-games = Uma partida aparece quando você vence, ou desiste após alguma jogada.
terminal-past-daily = mão do dia, { $day }
terminal-past-helped = com ajuda
terminal-statistics-reset = Suas estatísticas de paciência foram apagadas.

## tournament-call

tournament-call-title = O torneio começou
tournament-call-text = A festa está jogando um torneio. Você não ganha pontos nas rodadas em que faltar.
tournament-call-join = Participar
