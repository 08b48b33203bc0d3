league-who-plays = ¿Quién juega en la liga?
league-built-in = Jugadores incluidos
league-games-a-side = Partidas por bando
league-start = Empezar la liga
league-already-playing = Ya hay una liga en juego. Párala primero.
league-over-limit = Son demasiados: { league-too-many }
league-too-few = Una liga necesita al menos dos jugadores. Añade tickets o archivos, o marca un jugador.

hand-ins-label = Archivos de jugadores
hand-ins-drop = Suelta aquí los archivos .py de la clase, su carpeta o un ZIP.
hand-ins-choose-files = Elegir archivos
hand-ins-choose-folder = Elegir una carpeta
hand-ins-count =
    { $count ->
        [one] { $count } jugador entregado
       *[other] { $count } jugadores entregados
    }
hand-ins-players = Jugadores
hand-ins-remove = Quitar { $name }
hand-ins-clear = Vaciar la lista
hand-ins-left-out-list = Quedan fuera
hand-ins-left-out = { $path } queda fuera: { $reason }
hand-ins-too-large = pasa de { $megabytes } MB
hand-ins-one-folder = No se añadió nada. Suelta la carpeta que contiene todo eso.
hand-ins-unchanged = La lista sigue igual. { $reason }
hand-ins-too-many = Son más de { NUMBER($most, useGrouping: 0) } archivos.
hand-ins-empty = Ahí no había ningún archivo.
hand-ins-folder-replaced = La carpeta { $folder } reemplaza a la anterior. Para tener las dos, renombra una.
hand-ins-already-here = { $path } ya está aquí. Si es de otra persona, cámbiale el nombre.
hand-ins-replace-question = ¿Reemplazar { $files }?
hand-ins-replace-warning = Ese nombre ya está en la lista. Si el archivo es de otra persona, conserva los dos.
hand-ins-replace-yes = Sí, reemplazar
hand-ins-keep-both = Conservar los dos

league-table = La clasificación
league-stage-loading = Cargando los jugadores…
league-stage-playing = Jugando…
league-stage-checking = Revisando las partidas suspendidas…
league-did-not-start = La liga no empezó.
league-failed = La liga se detuvo. { $reason }
league-unchecked = Se detuvo antes de revisar las partidas suspendidas, así que la tabla puede estar mal.
league-stopped = Se detuvo tras { $played } de { $total } partidas. Unos han jugado más que otros.
league-finished = Terminada: { $total } partidas, { $games } por bando, en modo { $rules }.
league-stale = Los jugadores han cambiado desde entonces.
league-save-csv = Guardar el CSV
league-see-left-out = { $count } fuera ↑
league-see-forfeits = Faltas ↓
league-see-warnings = Avisos ↓
column-rank = puesto
column-player = jugador
column-points = puntos
column-wins = victorias
column-ties = empates
column-losses = derrotas
column-forfeits = faltas

league-watch = Mira una partida
league-game = Partida
league-show-game = Ver la partida
league-same-player = Elige dos jugadores distintos.
league-not-played = Esa partida no se ha jugado.
