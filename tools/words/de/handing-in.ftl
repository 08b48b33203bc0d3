ticket-copy = Mein Ticket kopieren
ticket-share = Mein Ticket teilen
ticket-yours = Das ist dein Ticket
ticket-none = Dein Spieler ist zu groß für ein Ticket. Gib seine Datei ab.
ticket-not-made = Es gibt kein Ticket. { $reason }
ticket-long = Dieses Ticket ist lang, und ein Chat kann es abschneiden. Gib lieber die Datei ab.
ticket-copied = Kopiert! Du kannst es jetzt einfügen.
ticket-copy-by-hand = Dieser Browser lässt die Seite nicht kopieren. Halte das Ticket gedrückt oder klicke es mit rechts an. Wähle dann „Kopieren“.
hand-in-as-a-file = Oder gib eine Datei ab
hand-in-share-file = { $file } teilen
hand-in-shared = Geteilt.
hand-in-not-shared = Das Teilen hat nicht geklappt. Kopiere dein Ticket oder speichere die Datei.

tickets-label = Tickets
tickets-hint = Füge einen Chat oder Text mit Tickets ein. Kurze kannst du auch eintippen.
tickets-unread = Unlesbare Tickets
ticket-damaged = „{ $ticket }“ ist unvollständig oder vertippt. Prüfe den Anfang, den Namen und die Ziffern, oder bitte um die Datei.
ticket-unknown = „{ $ticket }“ ist vertippt oder stammt von einer neueren Seite.
ticket-too-large = „{ $ticket }“ spielt nicht mit: Der Spieler hat über { $most } Bytes.
tickets-too-much = Das ist zu viel, darum wurde kein Ticket gelesen. Erlaubt sind { $characters } Zeichen, { $tickets } Tickets und { $megabytes } MB an Spielern.
tickets-last-plays = { $name } hat { $count } verschiedene Tickets. Das letzte spielt.
tickets-keep-earlier = Auch frühere Tickets spielen lassen, etwa wenn zwei Kinder gleich heißen
hand-ins-both-play = { $one } und { $file } sind verschiedene Spieler, und beide spielen. Entferne einen, wenn sie demselben Kind gehören.
league-names-here = Namen in diesem Browser

zip-too-large = { $file } hat über { $megabytes } MB. Entpacke die Datei selbst und gib der Liga den Ordner.
zip-unpacks-too-large = { $file } hat entpackt über { $megabytes } MB. Erstelle eine ZIP-Datei nur mit den Spielern.
zip-too-many = { $file } enthält über { $most } Dateien und Ordner. Erstelle eine ZIP-Datei nur mit den Spielern.
zip-unreadable = { $file } lässt sich nicht entpacken. Vielleicht ist die Datei beschädigt oder hat ein Passwort. Lade sie neu herunter oder entpacke sie selbst.

left-out-ticket = Darin steht ein Ticket, und das liest nur die Seite. Füge den Text dort in der Liga bei „Tickets“ ein
hand-ins-merged = { $file } kam { $count }-mal mit demselben Namen und Spieler an und spielt nur einmal. Wenn es verschiedene Kinder sind, braucht jedes einen eigenen Namen.
work-no-room = In diesem Browser ist kein Platz für { $file }. Die bisherige Arbeit ist unverändert.
work-not-all-kept = { $text } Aber dieser Browser konnte nicht alles behalten. Nach dem Neuladen fehlt ein Teil. Heb die Datei auf.
