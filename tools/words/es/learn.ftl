learn-first-step = ¡Haz una jugada!
learn-first-step-note = Luego mira aquí cómo eligió su respuesta.
learn-opponent = Rival
learn-move = Jugada { $number }
learn-move-or-later = Jugada { $number } en adelante
learn-about-trained = Juegas contra la copia entrenada. Los trucos de su pantalla los descubrió entrenando. ¿Puedes encontrar otro?
learn-about-lucky = Esta copia ganó una vez con una mala jugada, por suerte. Empieza en el centro: ¿la repetirá?
learn-still-copy = El juguete aún tiene la memoria de la copia. Tu aprendiz no aprende de estas partidas.
learn-back = Jugar sin la copia

why-title = ¿Por qué esa jugada?
why-grid = El tablero en ese momento
why-its-move = su jugada
why-vanishes = se borra
why-questions = Sus preguntas
why-from-memory = Lo que sabía de cada casilla libre, hasta donde recuerda.
why-no-memory = Este es «{ $name }». No usa memoria.
why-many-threats = Había más de una amenaza, y solo puede bloquear una.
why-forced = Tenía que jugar ahí, así que no usó su memoria.
why-all-lose = Aquí todas las jugadas pierden, así que no usó su memoria.

question-centre = ¿Está vacío el tablero?
question-win = ¿Puedo ganar?
question-block = ¿Tengo que bloquear?
question-lost-before = ¿Ya perdí aquí?
question-won-before = ¿Ya gané aquí?
question-untried = ¿Hay una jugada sin probar?
question-tied-before = ¿Ya empaté aquí?
question-sure = ¿Sé un truco para ganar?
question-rank = ¿Qué casilla cruza más rayas?
question-best = ¿Cuál es la mejor jugada?
question-random = ¿Juego al azar?
question-mine = ¿Qué dice tu código?
question-slip = ¿Te doy ventaja?
question-avoid = ¿Sé de una jugada que pierde?
question-other = ¿{ $reason }?
answer-no = No
answer-yes = Sí: { $squares }
answer-so-not = Sí: no juego en { $squares }
answer-not-on-the-rest = En las demás, no
answer-everywhere = En todas

lesson-title = ¿Qué aprendió de esa partida?
lesson-needs-a-person = Nada. Solo aprende cuando juega contra una persona.
lesson-no-memory = Nada: «{ $name }» no recuerda sus partidas.
lesson-ignores-won = Nada: «{ $name }» no recuerda las partidas que gana.
lesson-ignores-tied = Nada: «{ $name }» no recuerda las partidas que empata.
lesson-ignores-lost = Nada: «{ $name }» no recuerda las partidas que pierde.
lesson-nothing-new = Nada nuevo: esa partida no añadió ninguna jugada a su memoria.
lesson-no-trap = Nada: la partida se decidió porque alguien no bloqueó o no ganó cuando podía. Con estas reglas solo aprende de las trampas.
lesson-moves =
    { $count ->
        [one] Recordará esta jugada.
       *[other] Recordará estas jugadas.
    }
lesson-deduced = Y de ahí dedujo { $count } más.
lesson-only-deduced =
    { $count ->
        [one] Dedujo { $count } jugada más.
       *[other] Dedujo { $count } jugadas más.
    }
lesson-both-sides = Con estas reglas también aprende de tus jugadas.

train-title = Prueba una copia
train-note = Tu aprendiz y tus trucos se quedan como están.
train-start = Entrenar una copia
train-lucky = Un clásico con suerte
train-teacher = Juega contra un programa que gana y bloquea. Fíjate en sus derrotas.
train-curve = Sus victorias y derrotas, partida a partida
train-wins = gana
train-losses = pierde
train-games = { $games } partidas
train-running = Entrenando…
train-stopped = Se detuvo tras { $games } partidas.
train-first = De las primeras { $games } partidas, ganó { $won } y perdió { $lost }.
train-last = De las últimas { $games }, ganó { $won } y perdió { $lost }.
train-play = Jugar contra la copia
train-keep = Quedarme la copia
train-keep-question = ¿Te quedas la copia?
train-keep-warning = Tu aprendiz sabrá todo lo que sabe la copia. Te quedarán pocos trucos por descubrir.
train-keep-yes = Sí, me la quedo
train-kept = Tu aprendiz ya sabe todo lo que sabía la copia.

learn-memory = Su memoria
learn-memory-trained = La memoria de la copia entrenada
learn-memory-lucky = La memoria de la copia con suerte
known-nothing = El aprendiz del juguete todavía no sabe nada.
known-count =
    Conoce { $here ->
        [one] { $here } jugada
       *[other] { $here } jugadas
    }.
known-here-and-elsewhere =
    Conoce { $here ->
        [one] { $here } jugada
       *[other] { $here } jugadas
    } con estas reglas y { $elsewhere } con otras.
known-symmetry = Un tablero girado o reflejado cuenta como el mismo.
known-ages = Una ficha fina es más vieja, y la de puntos es la próxima en borrarse.
known-newest = nueva
known-show-all = Ver las { $count } jugadas
