make-way-cards = Tarjetas
make-way-python = Python
make-play = Jugar contra él
make-test = Probarlo
make-stopped = Se detuvo.
make-printed = Lo que escribió
make-not-checked = No se pudo revisar el jugador. { $reason }
make-load = Cargar mine.py
make-not-a-player = { $file } debe ser un archivo corto de Python, guardado como UTF-8.
make-loaded-code = Se cargó { $file }.
make-one-file = Suelta aquí un solo archivo. Los de toda la clase van en «Liga».
make-loaded-untrained = Ese archivo no ha aprendido nada, así que tu jugador conserva su memoria.
make-loaded-cards = Se cargó { $file }. Estas son sus tarjetas.
make-hand-in = Entregarlo
hand-in-saved = Se guardó como { $file }. { $advice }
hand-in-ready = Dáselo a tu profe.
hand-in-trained =
    Lleva { $count ->
        [one] la única jugada
       *[other] las { $count } jugadas
    } que conoce tu jugador. { hand-in-ready }
hand-in-in-doubt = { hand-in-trained } Pero tu jugador ha cambiado desde que aprendió eso.
hand-in-near-miss = Pero revisa la { $nearMiss }
hand-in-untrained = Pero no ha aprendido nada que se pueda guardar. Entrénalo primero.
hand-in-broken = Pero aún no puede jugar: { $mistake }
hand-in-no-cards = Pero no tiene tarjetas, así que juega al azar. Ponle algunas primero.
hand-in-starter = Pero es el código inicial, no tus tarjetas. Para entregarlas, pulsa antes «Tarjetas».
code-save = Guardar { $name }
code-not-saved = El jugador no se guardó. { $reason }
code-unkept = Tu jugador sigue jugando, pero { $reason }

cards-title = Construye un jugador
cards-order = Tu jugador las usa en orden
cards-yours = Tus tarjetas
cards-more = Más tarjetas
cards-then-any = Luego él elige cualquier casilla de las que quedan.
cards-none = Pulsa + para añadir tu primera tarjeta.
cards-move-up = Subir «{ $card }»
cards-move-down = Bajar «{ $card }»
cards-move-minus = Quitar «{ $card }»
cards-move-plus = Añadir «{ $card }»
cards-removed = Quitaste «{ $card }».
cards-python = Tus tarjetas en Python
cards-python-label = Su código Python
cards-edit = Editar este Python
cards-replace-question = ¿Reemplazar tus tarjetas?
cards-replace-warning = { $file } tiene tarjetas distintas de las tuyas.
cards-replace-yes = Sí, reemplazarlas

card-win = Ganar
card-win-note = haz tres en raya
card-block = Bloquear
card-block-note = impide sus tres en raya
card-fork = Crear dos amenazas
card-fork-note = ten dos formas de ganar
card-no-fork = Evitar dos amenazas
card-no-fork-note = no dejes que el rival haga dos
card-centre = Centro
card-centre-note = ocupa el centro
card-corner = Esquina
card-corner-note = ocupa una esquina
card-edge = Lado
card-edge-note = ocupa un lado

goal-checking = Revisando partidas…
goal-checking-note = Tu meta: un jugador invencible.
goal-reached = ¡Es invencible!
goal-reached-note = No pierde ninguna partida con las reglas normales.
goal-missed = Se le puede ganar
goal-missed-note =
    Puede perder { $x ->
        [one] { $x } partida
       *[other] { $x } partidas
    } con X y { $o } con O.
goal-memory =
    { $count ->
        [0] Su memoria está vacía.
        [one] Eso es con la única jugada que conoce ahora.
       *[other] Eso es con las { $count } jugadas que conoce ahora.
    }
goal-other-rules = Las tarjetas solo se revisan con las reglas normales
goal-other-rules-note = Con estas reglas, pulsa «Probarlo» para ver qué tal juega.
goal-teach = Enséñale
goal-shortest-loss = Una forma rápida de ganarle

code-starter-squares =
    Las casillas:  0 1 2
                   3 4 5
                   6 7 8
code-cards-squares =
    Hecho con tarjetas. Casillas:  0 1 2
                                   3 4 5
                                   6 7 8
code-card = { $title }: { $note }.
code-keep = Si ninguna casilla sirve para una tarjeta, me la salto.
code-threats = Las casillas que el rival tiene que bloquear ahora.
code-is-safe = Dos amenazas no importan si yo puedo ganar antes.
code-any-square = Elige una casilla de las que quedan.

editor-title = Escribe un jugador
editor-way-out = Tab añade sangría. Para salir del editor, pulsa Esc y luego Tab.
editor-starter = Volver al código inicial
editor-mend = Arreglarlo
editor-mended = Arreglado: línea { NUMBER($line, useGrouping: 0) }: { $cause }
editor-near-miss = Revisa la { $nearMiss }
editor-memory-pasted = Lo que había aprendido ya está en su memoria.
editor-pasted = El jugador del editor
editor-old-memory = Su memoria viene de otro código, y esa puede ser la causa. Puedes vaciarla más abajo.
editor-table = Las líneas `# learned` no hacen nada en el editor.
editor-take-table = Pasarlas a su memoria
editor-on-a-toy = En un juguete de verdad: { $note }
editor-replace-question = ¿Reemplazar tu Python?
editor-replace-warning = En el editor hay código que escribiste tú. Puedes guardarlo antes.
editor-replaced = Se reemplazó tu Python.
editor-replace-yes = Sí, reemplazarlo

reference-title = Qué hay en position
reference-free-squares = las casillas donde se puede jugar
reference-winning-moves = las casillas que ganan al instante
reference-blocking-moves = las casillas donde ganaría el rival
reference-at = "X", "O" o None
reference-play = la posición después de esa jugada
reference-turn = "X" u "O"
reference-moves = la partida hasta ahora, como "EAB"
reference-result = None, "X", "O" o "tie" (empate)
reference-pattern = un número para la posición, que no cambia al girar el tablero
reference-learning = Para que aprenda
reference-memory = se guarda y se entrega. Sus claves son patrones, y sus valores, números enteros o textos cortos
reference-after-game = recibe la posición tras cada jugada suya, y "won" (ganó), "tied" (empató) o "lost" (perdió)
reference-answer = choose debe devolver una casilla libre: de 0 a 8, o una letra de la A a la I.

trial-title = La prueba
trial-playing = Jugando…
trial-unfinished = La prueba no terminó.
trial-score = Puntos: { $points } de { $most }.
trial-score-and-before = { trial-score } Antes: { $before }.
trial-stale = Tu jugador ha cambiado. Pruébalo otra vez.
trial-method = En modo { $rules }, con X y con O. Los rivales que aprenden empiezan de cero. Ganar da 2 puntos, y empatar, 1. El mismo código saca los mismos puntos.
trial-memory = Cada duelo empieza con la memoria de tu jugador, y lo que aprende ahí no se guarda.
trial-against = Contra
trial-before = antes
trial-lost-game = Una partida que perdió

teach-title = Enséñale
teach-teacher = Maestro
teach-train = Entrenarlo
teach-stop = Dejar de entrenar
teach-about-teacher =
    { $name ->
        [random] Este maestro juega en cualquier casilla.
        [fair] Este maestro falla menos a medida que tu jugador mejora.
        [classic] Este maestro gana, bloquea y repite sus victorias.
        [ranked] Este maestro gana, bloquea y prefiere el centro y las esquinas.
        [learner] Este maestro también aprende, desde cero.
        [perfect] Este maestro nunca se equivoca y repite sus jugadas favoritas.
        [casual] Este maestro gana si puede, bloquea si hace falta y, si no, juega al azar.
        [minimax] Este maestro nunca se equivoca y elige cualquiera de las mejores jugadas.
       *[other] { "" }
    } Tu jugador también aprende de ti, en las teclas.
teach-taught = Entrenado con «{ $teacher }», en modo { $rules }
teach-stale = Tu jugador ha cambiado desde este entrenamiento.
teach-overtaken = El entrenamiento se detuvo porque otra cosa cambió su memoria. Entrénalo otra vez para seguir.
teach-head-start =
    Ya conocía { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }.
teach-exams = Cómo le fue después, en { $games } partidas por rival y sin aprender
teach-examining = Prueba { $number } de { $count }…
teach-nothing = No recordó nada. ¿`after_game` guarda algo en `memory`? Un final es "won", "tied" o "lost".
teach-its-teacher = { $name } (su maestro)

remembered-empty = Vaciar su memoria
remembered-empty-question = ¿Vaciar su memoria?
remembered-empty-warning = Tu jugador olvidará todo lo que ha aprendido, con todas las reglas. Sus tarjetas y su código se quedan.
remembered-empty-yes = Sí, vaciarla
remembered-emptied = Su memoria está vacía.
remembered-in-doubt = Tu jugador ha cambiado desde que aprendió lo que hay en su memoria, pero la sigue usando. Si ya no le sirve, vacíala.
remembered-keep = Conservar su memoria
remembered-unused = Este jugador no aprende, así que esta memoria no se usa ni se entrega. Se guarda por si la quieres después.
remembered-undrawn =
    { $count ->
        [one] Una clave no se dibuja, porque no es el patrón de ninguna posición.
       *[other] { $count } claves no se dibujan, porque no son el patrón de ninguna posición.
    }
remembered-replace-question = ¿Reemplazar su memoria?
remembered-replace-warning = { $file } trae su propia memoria, que ocupará el lugar de la de tu jugador.
