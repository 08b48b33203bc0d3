make-way-cards = Cartas
make-way-python = Python
make-play = Enfrentar
make-test = Testar
make-stopped = Parou.
make-printed = Ele escreveu
make-not-checked = Não deu para conferir o jogador. { $reason }
make-load = Abrir mine.py
make-not-a-player = { $file } precisa ser um arquivo Python curto, salvo em UTF-8.
make-loaded-code = { $file } foi aberto.
make-one-file = Solte só um arquivo aqui. Os arquivos da turma toda vão em “Torneio”.
make-loaded-untrained = Esse arquivo não aprendeu nada, então seu jogador fica com a memória que já tinha.
make-loaded-cards = { $file } foi aberto. Aqui estão as cartas dele.
make-hand-in = Entregar
hand-in-saved = Salvo como { $file }. { $advice }
hand-in-ready = Entregue à professora ou ao professor.
hand-in-trained =
    Ele leva { $count ->
        [1] a única jogada
       *[other] as { $count } jogadas
    } que seu jogador sabe. { hand-in-ready }
hand-in-in-doubt = { hand-in-trained } Mas seu jogador mudou depois de aprender isso.
hand-in-near-miss = Mas dê uma olhada: { $nearMiss }
hand-in-untrained = Mas ele não aprendeu nada que dê para guardar. Treine-o primeiro.
hand-in-broken = Mas ele ainda não consegue jogar: { $mistake }
hand-in-no-cards = Mas ele não tem cartas, então joga ao acaso. Ponha algumas primeiro.
hand-in-starter = Mas esse é o código inicial, e não as suas cartas. Para entregá-las, aperte antes “Cartas”.
code-save = Salvar { $name }
code-not-saved = O jogador não foi salvo. { $reason }
code-unkept = Seu jogador ainda joga, mas { $reason }

cards-title = Monte um jogador
cards-order = Ele tenta as cartas de cima para baixo
cards-yours = Suas cartas
cards-more = Mais cartas
cards-then-any = Depois, joga em qualquer casa que sobrar.
cards-none = Aperte + para pôr sua primeira carta.
cards-move-up = Subir a carta { $card }
cards-move-down = Descer a carta { $card }
cards-move-minus = Tirar a carta { $card }
cards-move-plus = Pôr a carta { $card }
cards-removed = A carta { $card } saiu.
cards-python = As cartas em Python
cards-python-label = O Python dele
cards-edit = Editar este Python
cards-replace-question = Substituir suas cartas?
cards-replace-warning = { $file } tem cartas diferentes das suas.
cards-replace-yes = Sim, substituir

card-win = Ganhar
card-win-note = fazer três em linha
card-block = Bloquear
card-block-note = impedir três em linha
card-fork = Criar ameaça dupla
card-fork-note = ter dois jeitos de ganhar
card-no-fork = Evitar ameaça dupla
card-no-fork-note = não deixar o rival criar uma
card-centre = Centro
card-centre-note = jogar no meio
card-corner = Canto
card-corner-note = jogar num canto
card-edge = Lateral
card-edge-note = jogar entre dois cantos

goal-checking = Conferindo tudo…
goal-checking-note = Sua missão: um jogador invencível.
goal-reached = Ele é invencível!
goal-reached-note = Isso vale para todas as partidas com a regra normal.
goal-missed = Ele ainda pode perder
goal-missed-note =
    Ele pode perder { $x } { $x ->
        [1] partida
       *[other] partidas
    } com X e { $o } { $o ->
        [1] partida
       *[other] partidas
    } com O.
goal-memory =
    { $count ->
        [0] A memória dele está vazia.
        [one] Isso com a única jogada que ele sabe agora.
       *[other] Isso com as { $count } jogadas que ele sabe agora.
    }
goal-other-rules = As cartas só são conferidas com a regra normal
goal-other-rules-note = Com estas regras, aperte “Testar” para ver se seu jogador é bom.
goal-teach = Ensinar
goal-shortest-loss = Um dos jeitos mais rápidos de vencê-lo

code-starter-squares =
    As casas:  0 1 2
               3 4 5
               6 7 8
code-cards-squares =
    Feito de cartas. Casas:  0 1 2
                             3 4 5
                             6 7 8
code-card = { $title }: { $note }.
code-keep = Se nenhuma casa serve para uma carta, ela é pulada.
code-threats = As casas que o rival agora precisa bloquear.
code-is-safe = Uma ameaça dupla não faz mal se eu puder ganhar antes.
code-any-square = Jogar em qualquer casa que sobrar.

editor-title = Escreva um jogador
editor-way-out = Tab recua a linha. Para sair do editor, aperte Esc e depois Tab.
editor-starter = Voltar ao código inicial
editor-mend = Consertar
editor-mended = Consertado: linha { NUMBER($line, useGrouping: 0) }: { $cause }
editor-near-miss = Dê uma olhada: { $nearMiss }
editor-memory-pasted = O que ele tinha aprendido agora está na memória dele.
editor-pasted = O jogador do editor
editor-old-memory = A memória dele veio de outro código, e a causa pode ser essa. Você pode esvaziá-la aqui embaixo.
editor-table = As linhas `# learned` não fazem nada no editor.
editor-take-table = Passá-las para a memória
editor-on-a-toy = Num brinquedo de verdade: { $note }
editor-replace-question = Substituir seu Python?
editor-replace-warning = O editor tem um código que você escreveu. Você pode salvá-lo antes.
editor-replaced = Seu Python foi substituído.
editor-replace-yes = Sim, substituir

reference-title = O que há em position
reference-free-squares = as casas onde dá para jogar
reference-winning-moves = as casas que ganham na hora
reference-blocking-moves = as casas onde o rival ganharia
reference-at = "X", "O" ou None
reference-play = a posição depois dessa jogada
reference-turn = "X" ou "O"
reference-moves = a partida até aqui, como "EAB"
reference-result = None, "X", "O" ou "tie" (empate)
reference-pattern = o padrão: um número para a posição, que não muda se o tabuleiro girar
reference-learning = Para ele aprender
reference-memory = fica guardada e vai junto na entrega. As chaves são padrões, e os valores são números inteiros ou textos curtos
reference-after-game = recebe a posição depois de cada jogada dele, e "won" (ganhou), "tied" (empatou) ou "lost" (perdeu)
reference-answer = choose precisa devolver uma casa livre: de 0 a 8, ou uma letra de A a I.

trial-title = O teste
trial-playing = Jogando…
trial-unfinished = O teste não terminou.
trial-score = Pontos: { $points } de { $most }.
trial-score-and-before = { trial-score } Antes: { $before }.
trial-stale = Seu jogador mudou depois disso. Teste de novo.
trial-method = Regra { $rules }, com X e com O. Quem aprende começa do zero. Vitória vale 2 pontos, e empate vale 1. O mesmo código faz sempre os mesmos pontos.
trial-memory = Cada confronto começa com a memória do seu jogador, e o que ele aprende ali não fica guardado.
trial-against = Contra
trial-before = antes
trial-lost-game = Uma partida que ele perdeu

teach-title = Ensinar
teach-teacher = Professor
teach-train = Treinar
teach-stop = Encerrar as partidas
teach-about-teacher =
    { $name ->
        [random] Este professor joga em qualquer casa.
        [fair] Este professor erra menos conforme seu jogador melhora.
        [classic] Este professor ganha, bloqueia e repete as próprias vitórias.
        [ranked] Este professor ganha, bloqueia e gosta do centro e dos cantos.
        [learner] Este professor também aprende, do zero.
        [perfect] Este professor nunca erra e faz sempre as jogadas favoritas dele.
        [casual] Este professor ganha se pode, bloqueia se precisa e, no resto, chuta.
        [minimax] Este professor nunca erra e faz qualquer uma das melhores jogadas.
       *[other] { "" }
    } Seu jogador também aprende com você, nas teclas.
teach-taught = Treinou com o { $teacher }, na regra { $rules }
teach-stale = Seu jogador mudou depois deste treino.
teach-overtaken = O treino parou porque outra coisa mexeu na memória dele. Treine de novo para continuar.
teach-head-start =
    Ele já sabia { $count } { $count ->
        [1] jogada
       *[other] jogadas
    }.
teach-exams = Como seu jogador se saiu depois, em { $games } partidas contra cada um, sem aprender
teach-examining = Fazendo o teste { $number } de { $count }…
teach-nothing = Ele não guardou nada. `after_game` põe alguma coisa em `memory`? O final é "won", "tied" ou "lost".
teach-its-teacher = { $name } (o professor)

remembered-empty = Esvaziar a memória
remembered-empty-question = Esvaziar a memória dele?
remembered-empty-warning = Seu jogador vai esquecer tudo o que aprendeu, em todas as regras. As cartas e o código ficam.
remembered-empty-yes = Sim, esvaziar
remembered-emptied = A memória dele está vazia.
remembered-in-doubt = Seu jogador mudou depois de aprender o que está na memória, e ainda usa essa memória. Se ela não serve mais, esvazie.
remembered-keep = Manter a memória
remembered-unused = Este jogador não aprende, então não usa esta memória, e ela não vai na entrega. Ela fica guardada, caso você volte atrás.
remembered-undrawn =
    { $count ->
        [one] Uma chave não aparece, pois não é o padrão de nenhuma posição.
       *[other] { $count } chaves não aparecem, pois não são o padrão de nenhuma posição.
    }
remembered-replace-question = Substituir a memória dele?
remembered-replace-warning = { $file } tem uma memória própria, que vai ficar no lugar da memória do seu jogador.
