learn-first-step = Faça uma jogada!
learn-first-step-note = Depois veja aqui como ele escolheu a resposta.
learn-opponent = Adversário
learn-move = Jogada { $number }
learn-move-or-later = Jogada { $number } em diante
learn-about-trained = Você está jogando contra a cópia treinada. Os truques da telinha foram achados no treino. Consegue achar mais um?
learn-about-lucky = Uma vez, por sorte, esta cópia ganhou com uma jogada ruim. Comece no centro: será que ela repete a jogada?
learn-still-copy = O brinquedo ainda está com a memória da cópia. Seu aprendiz não aprende com estas partidas.
learn-back = Jogar sem a cópia

why-title = Por que essa jogada?
why-grid = O tabuleiro na hora da jogada
why-its-move = jogada dele
why-vanishes = some
why-questions = As perguntas dele
why-from-memory = O que ele sabia de cada casa livre, até onde se lembra.
why-no-memory = Este é o { $name }. Ele não usa memória.
why-many-threats = Havia mais de uma ameaça, e ele só pode bloquear uma.
why-forced = Ele tinha que jogar ali, então nem usou a memória.
why-all-lose = Aqui toda jogada perde, então ele nem usou a memória.

question-centre = O tabuleiro está vazio?
question-win = Posso ganhar?
question-block = Preciso bloquear?
question-lost-before = Já perdi aqui?
question-won-before = Já ganhei aqui?
question-untried = Há jogada que nunca tentei?
question-tied-before = Já empatei aqui?
question-sure = Sei um truque para ganhar?
question-rank = Que casa está em mais linhas?
question-best = Qual é a melhor jogada?
question-random = E se eu chutar?
question-mine = O que diz o seu código?
question-slip = Pego leve com você?
question-avoid = Sei de uma jogada que perde?
question-other = { $reason }?
answer-no = Não
answer-yes = Sim: { $squares }
answer-so-not = Sim: então evito { $squares }
answer-not-on-the-rest = Nas outras, não
answer-everywhere = Em todas

lesson-title = O que ele aprendeu nessa partida?
lesson-needs-a-person = Nada. Ele só aprende quando joga com uma pessoa.
lesson-no-memory = Nada: o { $name } não se lembra das partidas.
lesson-ignores-won = Nada: o { $name } não se lembra das partidas que ganha.
lesson-ignores-tied = Nada: o { $name } não se lembra das partidas que empata.
lesson-ignores-lost = Nada: o { $name } não se lembra das partidas que perde.
lesson-nothing-new = Nada de novo: essa partida não pôs nenhuma jogada na memória.
lesson-no-trap = Nada: o que decidiu a partida foi um bloqueio ou uma vitória que alguém deixou passar. Com estas regras, ele só aprende com armadilhas.
lesson-moves =
    { $count ->
        [one] Ele vai se lembrar desta jogada.
       *[other] Ele vai se lembrar destas jogadas.
    }
lesson-deduced = A partir daí, descobriu mais { $count }.
lesson-only-deduced = Ele descobriu mais { $count }.
lesson-both-sides = Com estas regras, ele também aprende com as suas jogadas.

train-title = Experimente uma cópia
train-note = Seu aprendiz e seus truques ficam como estão.
train-start = Treinar uma cópia
train-lucky = Um clássico sortudo
train-teacher = Ela joga contra um programa que sabe ganhar e bloquear. Fique de olho nas derrotas.
train-curve = Vitórias e derrotas, partida a partida
train-wins = vitórias
train-losses = derrotas
train-games = { $games } partidas
train-running = Treinando…
train-stopped =
    Parou depois de { $games } { $games ->
        [1] partida
       *[other] partidas
    }.
train-first = Nas primeiras { $games } partidas, ganhou { $won } e perdeu { $lost }.
train-last = Nas últimas { $games }, ganhou { $won } e perdeu { $lost }.
train-play = Jogar contra a cópia
train-keep = Ficar com a cópia
train-keep-question = Ficar com a cópia?
train-keep-warning = Seu aprendiz vai saber tudo o que a cópia sabe. Vão sobrar poucos truques para você achar.
train-keep-yes = Sim, ficar com ela
train-kept = Agora seu aprendiz sabe tudo o que a cópia sabia.

learn-memory = A memória dele
learn-memory-trained = A memória da cópia treinada
learn-memory-lucky = A memória da cópia sortuda
known-nothing = O aprendiz do brinquedo ainda não sabe nada.
known-count =
    Ele sabe { $here } { $here ->
        [1] jogada
       *[other] jogadas
    }.
known-here-and-elsewhere =
    Ele sabe { $here } { $here ->
        [1] jogada
       *[other] jogadas
    } com estas regras e { $elsewhere } com outras.
known-symmetry = Tabuleiros girados ou espelhados contam como um só.
known-ages = A marca fina é mais velha, e a pontilhada é a próxima a sumir.
known-newest = mais nova
known-show-all = Mostrar as { $count } jogadas
