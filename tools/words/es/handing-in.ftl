ticket-copy = Copiar mi ticket
ticket-share = Compartir mi ticket
ticket-yours = Este es tu ticket
ticket-none = Tu jugador no cabe en un ticket. Entrega su archivo.
ticket-not-made = No hay ticket. { $reason }
ticket-long = Este ticket es largo y un chat podría cortarlo. Si puedes, entrega el archivo.
ticket-copied = ¡Copiado! Ya puedes pegarlo.
ticket-copy-by-hand = Este navegador no deja que la página copie. Mantén pulsado el ticket, o haz clic derecho, y elige «Copiar».
hand-in-as-a-file = O entrega un archivo
hand-in-share-file = Compartir { $file }
hand-in-shared = Compartido.
hand-in-not-shared = No se pudo compartir. Copia tu ticket o guarda el archivo.

tickets-label = Tickets
tickets-hint = Pega un chat o cualquier texto con los tickets de la clase. También puedes escribir un ticket corto.
tickets-unread = Tickets que no se pueden leer
ticket-damaged = «{ $ticket }» está incompleto o mal escrito. Revisa el principio, el nombre y los números, o pide el archivo.
ticket-unknown = «{ $ticket }» está mal escrito o viene de una página más nueva que esta.
ticket-too-large = «{ $ticket }» queda fuera: su jugador pasa de { $most } bytes.
tickets-too-much = Es demasiado, así que no se leyó ningún ticket. Los límites son { $characters } caracteres, { $tickets } tickets y { $megabytes } MB de jugadores.
tickets-last-plays = { $name } tiene { $count } tickets distintos. Juega el último.
tickets-keep-earlier = Que jueguen también los tickets anteriores, por si dos estudiantes se llaman igual
hand-ins-both-play = { $one } y { $file } son jugadores distintos, y juegan los dos. Si son de la misma persona, quita uno.
league-names-here = Nombres en este navegador

zip-too-large = { $file } pasa de { $megabytes } MB. Descomprímelo tú y dale su carpeta a la liga.
zip-unpacks-too-large = { $file } pasa de { $megabytes } MB al descomprimirlo. Crea un ZIP solo con los jugadores.
zip-too-many = { $file } contiene más de { $most } archivos y carpetas. Crea un ZIP solo con los jugadores.
zip-unreadable = { $file } no se puede descomprimir. Puede estar dañado o tener contraseña. Descárgalo de nuevo o descomprímelo tú.

left-out-ticket = contiene un ticket, y solo la página los lee. Pega su texto en «Tickets», en la Liga de la página
hand-ins-merged = { $file } llegó { $count } veces con el mismo nombre y el mismo jugador, y juega una sola vez. Si son personas distintas, pide a cada una un nombre diferente.
work-no-room = Este navegador no tiene espacio para { $file }. El trabajo que había aquí sigue igual.
work-not-all-kept = { $text } Pero este navegador no pudo conservarlo todo, y una parte se perderá al recargar. No borres el archivo.
