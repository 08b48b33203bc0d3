### The words in the drawings of "Build one" and of the manual.
###
### A drawing does not wrap its text. Keep each message about as short as the English, and give it
### the same number of lines. A title is not drawn: it describes the drawing to those who cannot see it.
### $board is a product's name. GND, DIN, S+ and the like are printed on the parts, and stay as they are.

## The button to hold. $button is the name that is printed beside it, or "knob".

drawing-button-title =
    Seen from above, USB socket at the top, the { $board } has its { $button ->
        [knob] knob
       *[other] { $button } button
    } on the { $side ->
        [left] left
       *[right] right
    }.
# $socket is "USB-C" or "micro USB".
drawing-socket = { $socket } socket
drawing-from-above = The { $board }, seen from above
# A bare B could be taken for key B.
drawing-hold-down =
    Hold down
    { $button ->
        [knob] the knob
        [B] button B
       *[other] { $button }
    }
drawing-wrong-button =
    not this
    one

## The file to drag

drawing-dragging-title = The .uf2 file is dragged onto the drive named { $drive }.
drawing-file = the .uf2 file
drawing-drag = drag
drawing-drive = the drive

## The circuit

drawing-circuit-title = A circuit diagram joins the { $board } to nine keys, a shifter and nine pixels.
drawing-circuit = The circuit for the { $board }
drawing-shifter-title = The { $board }, a shifter, a resistor and a capacitor feed three wires to NeoKeys.
drawing-shifter-circuit = The shifter for the { $board }
drawing-find-pads = This is a circuit diagram: find each pad by its name, not by its place here.
drawing-names-printed =
    { $side ->
        [top] The names are printed on the top of the { $board }.
       *[underside] The names are printed on the underside of the { $board }.
    }
drawing-key = key { $letter }
drawing-notch = notch
drawing-shifter-chip = 74AHCT125 shifter
drawing-pixels = pixels, from the front
drawing-data = data
drawing-to-neokeys = to the NeoKeys
# This stands beside the symbol for ground.
drawing-ground-mark = Every such mark goes to GND. Wires join only at dots.
drawing-shifter-from-above = The shifter is seen from above, legs down, notch to the left. Leave each × unwired.
drawing-pixel-chain = Every pixel gets 5 V and GND, and its DOUT goes to the next one's DIN, from A to I.
drawing-capacitor-and-neokeys = The capacitor's striped side goes to GND. NeoKeys have a picture of their own.
drawing-capacitor = The capacitor's striped side goes to GND.
drawing-see-neokeys = The NeoKeys' own picture shows where these three wires go, and the keys' wires.

## Both kinds of NeoKey

drawing-the-back = This is THE BACK, with the sockets.
drawing-like-a-page = Turn the keys over like a page of a book.
drawing-top-right = Key A is then at the TOP RIGHT.
drawing-turn-over = turn over
drawing-front = front: you play
drawing-back = back: you solder
drawing-shifter = shifter
drawing-labels =
    { $side ->
        [top] Each coloured label is a pad of the { $board }, as printed on its top.
       *[underside] Each coloured label is a pad of the { $board }, as printed on its underside.
    }
drawing-see-circuit = The shifter and the capacitor are wired as in the circuit diagram.

## NeoKey breakouts

drawing-breakouts-title = Nine NeoKey breakouts are wired to the { $board }. The keys are seen from the back, where key A is at the top right.
drawing-breakouts = Nine NeoKey breakouts on the { $board }
drawing-switch-pads = S+ goes to the key's own pad, and pad C to GND. Swapped, the key is dead.
drawing-top-pads = The top five pads are S-, S+, OUT, G and VDD. Wires join only at dots and pads.
drawing-front-names = The front has other names: A is S+, C is S-, I is IN, O is OUT, - is G, and + is VDD.

## The NeoKey snap-apart

drawing-snap-apart-title = A NeoKey snap-apart of nine keys is wired to the { $board }. The keys are seen from the back, where key A is at the top right.
drawing-snap-apart = A NeoKey snap-apart on the { $board }
drawing-no-wire = × marks a pad that needs no wire.
drawing-keep-corner = Keep the sheet's top right corner, three keys by three, in one piece.
drawing-nine-wires = These nine wires are enough. The sheet joins the rest, and its pixels zigzag.
drawing-large-letters = The single large letters that are printed on the sheet are only decoration.

## The menu card. The names of the keys, and the notes on opponents, are `name` and `name-note`.

drawing-card-title = The menu, as a card to print at A6
drawing-card-heading = Tic-tac-toe
drawing-card-x = you go first
drawing-card-friends = two players
drawing-card-o = it goes first
drawing-card-watch = it plays itself
# The name says what holding the key does, such as "sound".
drawing-card-hold = hold: { name }
drawing-card-footnotes =
    Pick an opponent, then start from the top row.
    In a game, hold any key for 2 s to come back.
    Quick green: it won there. Slow red: it lost there.
    Puzzles: hold I, pick a level. White keys count your
    moves. Win with no slip and no hint for a gold star.
    To forget, stars too: hold G 5 s, let go, press E.

## The labels on the picture of the case

drawing-case-screws = 4 screws
drawing-case-lid = Lid
drawing-case-key-a = Key A
drawing-case-post = Post
drawing-case-board =
    Board, face up,
    hiding the rib
drawing-case-opening = USB opening
