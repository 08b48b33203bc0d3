league-who-plays = Quem joga no torneio?
league-built-in = Jogadores da casa
league-games-a-side = Partidas por lado
league-start = Começar o torneio
league-already-playing = Há um torneio em andamento. Pare-o primeiro.
league-over-limit = São muitos: { league-too-many }
league-too-few = Um torneio precisa de pelo menos dois jogadores. Adicione bilhetes ou arquivos, ou marque um jogador.

hand-ins-label = Arquivos dos jogadores
hand-ins-drop = Solte aqui os arquivos .py da turma, a pasta deles ou um ZIP.
hand-ins-choose-files = Escolher arquivos
hand-ins-choose-folder = Escolher pasta
hand-ins-count =
    { $count ->
        [0] Nenhum jogador entregue
        [one] { $count } jogador entregue
       *[other] { $count } jogadores entregues
    }
hand-ins-players = Jogadores
hand-ins-remove = Remover { $name }
hand-ins-clear = Limpar a lista
hand-ins-left-out-list = Ficaram de fora
hand-ins-left-out = { $path } ficou de fora: { $reason }
hand-ins-too-large = passa de { $megabytes } MB
hand-ins-one-folder = Nada foi adicionado. Solte só a pasta que contém tudo isso.
hand-ins-unchanged = A lista ficou como estava. { $reason }
hand-ins-too-many = São mais de { NUMBER($most, useGrouping: 0) } arquivos.
hand-ins-empty = Não havia nenhum arquivo ali.
hand-ins-folder-replaced = Esta pasta { $folder } substitui a anterior. Para ficar com as duas, renomeie uma.
hand-ins-already-here = { $path } já está aqui. Se for de outra pessoa, mude o nome.
hand-ins-replace-question = Substituir { $files }?
hand-ins-replace-warning = Esse nome já está na lista. Se o arquivo for de outra pessoa, mantenha os dois.
hand-ins-replace-yes = Sim, substituir
hand-ins-keep-both = Manter os dois

league-table = A tabela
league-stage-loading = Carregando os jogadores…
league-stage-playing = Jogando…
league-stage-checking = Conferindo as partidas interrompidas…
league-did-not-start = O torneio não começou.
league-failed = O torneio parou. { $reason }
league-unchecked = Parou antes de conferir as partidas interrompidas, então a tabela pode estar errada.
league-stopped = Parou depois de { $played } de { $total } partidas. Alguns jogaram mais que outros.
league-finished = Fim: { $total } partidas, { $games } por lado, com a regra { $rules }.
league-stale = Os jogadores mudaram depois disso.
league-save-csv = Salvar o CSV
league-see-left-out = { $count } de fora ↑
league-see-forfeits = W.O. ↓
league-see-warnings = Avisos ↓
column-rank = lugar
column-player = jogador
column-points = pontos
column-wins = vitórias
column-ties = empates
column-losses = derrotas
column-forfeits = W.O.

league-watch = Veja uma partida
league-game = Partida
league-show-game = Mostrar a partida
league-same-player = Escolha dois jogadores diferentes.
league-not-played = Essa partida não foi jogada.
