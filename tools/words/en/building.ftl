### The room "Build one": the steps from a board in its bag to a game.
###
### What is between `backticks` is a name to be found or typed, and stays as it is.
### $board is a product's name, such as "Pico W". $button is its boot button's name, or "knob".

build-title = Build one
build-heading = Build a real one
build-introduction = The same game runs on a keypad that lights up. The easiest needs no soldering.
build-portrait = A keypad with a little screen, a knob, and twelve keys that glow orange and blue

## The questions

build-which-board = Which board do you have?
build-which-board-help = Its name is printed on it. A Pico with a silver box at the end far from its socket is a W. If you have none yet, get the MacroPad: it has its keys and lights, and needs no soldering.
build-which-keys = Which keys?
build-which-keys-help = The snap-apart needs the least soldering.
build-snap-apart = NeoKey snap-apart
build-breakouts = NeoKey breakouts
build-switches = Plain switches
build-untried = These steps follow the makers' drawings, and have not been tried on a real board.

## The steps' titles

build-step = { $number }. { $title }
build-step-parts = Get the parts
build-step-circuitpython = Put CircuitPython on it
build-step-game = Put the game on it
build-step-wiring = Wire it
build-step-settings = Tell it what you wired
build-step-test = Test the wiring
build-step-case = Close the case
build-step-play = Play
build-cures = If something is wrong

## The parts

build-part-macropad = The MacroPad RP2040 starter kit (Adafruit 5128).
build-part-board = The { $board }.
# $socket is "USB-C" or "micro USB".
build-part-cable = A { $socket } cable that carries data. Many only charge.
build-part-switches = 9 MX switches (4954 or 4955), and 9 translucent keycaps (4956).
build-part-lights =
    { $keys ->
        [snap-apart] A NeoKey 5x6 snap-apart (5157), which has the lights.
        [breakout] 9 NeoKey breakouts (4978), which have the lights.
       *[switches] 9 NeoPixels (WS2812B or SK6812): the lights, or pixels, one under each key.
    }
build-part-shifter = A 74AHCT125 level shifter, a 470 Ω resistor, and a 100 µF capacitor for 6.3 V or more.
build-part-wire = Thin wire, solder and an iron. If you want sound, a piezo disc.
build-part-case = Double-sided tape. For a printed case, four M3 self-tapping screws, 8 mm long. For a card one, card 1.5 mm thick, a knife and glue.
build-part-numbers = The numbers in brackets are Adafruit's product numbers.
build-assemble-macropad = Put the kit together: push the twelve switches through the plate into their sockets, with their legs straight. Then add the keycaps, the knob and the bottom. Nothing needs soldering.

## Dragging a file onto the board. $drive is the name of the bootloader's drive.

build-hold-button =
    { $button ->
        [knob] Press the knob down
       *[other] Hold down the button `{ $button }`
    }, and keep it down while you plug the board into this computer. Let go when a drive named `{ $drive }` appears, as a USB stick would.
build-drag = Drag the file from your Downloads folder onto `{ $drive }`. That drive then goes away by itself. If the computer complains of that, no harm is done.
build-new-drive = A new drive appears, named `CIRCUITPY`.
# One of these two follows build-new-drive or build-zip-eject.
build-not-lit-yet = The game is on it, though no key can light until it is wired.
build-menu-lights = Within a few seconds the keys light up. That is the menu.

## The game as an image

build-image-caution = This file, called an image, replaces every file on the board. If the board has a drive named `CIRCUITPY` with work of yours on it, copy that off first. A toy keeps its stars, but another board's file can wipe them: to be safe, first copy them to the page, below.
build-image-download = Download the one file that has everything in it.
build-image-link = Download the image for the { $board }
# The two values are links, with the words of the next two messages.
build-image-notices = It goes with these { $licences } and { $checksums }.
build-image-licences = licence notices
build-image-checksums = checksums

## CircuitPython. $version is one such as 9.2.1.

build-circuitpython = CircuitPython is the program on the board that runs the game. If your board shows up as a drive named `CIRCUITPY`, open `boot_out.txt` on it. With version { $version } or later, skip this step.
build-circuitpython-caution = Copy any work of yours off the board first. If you were given an image, which is one file with CircuitPython and the game, drag that here and skip the next step. An image replaces every file on the board.
build-circuitpython-download = Download the latest stable `.uf2` file from your board's page.
build-circuitpython-link = The { $board } on circuitpython.org

## The game as a ZIP. $name is the ZIP's name, without its ending.

build-zip-title = Or add the game to a CIRCUITPY drive
build-zip-purpose = This is for a board that has CircuitPython { $version } or later already, and for updating a toy while it keeps its settings.
build-zip-caution = This replaces `code.py`, the game's files in `engine` and `hardware` (any tunes and words that you changed, too), and four libraries in `lib`. Copy off what you want to keep. Its settings, a child's own player (`mine.py`), the stars and what it has learned all stay.
build-zip-download = Download the game, as a ZIP.
build-zip-button = Download the game
build-zip-saved = Saved as { $name }.zip, in your Downloads folder.
build-zip-unpack = Unpack it: on a Mac double-click it, and elsewhere right-click it and choose Extract. That makes a folder of its own, `{ $name }`. Open that folder.
build-zip-copy = Copy everything that is inside it onto `CIRCUITPY`, and agree to replace. Do not copy the folder itself: `code.py` must be at the top of the drive. On a Mac, hold Option as you drop and choose Merge, or your other files in `lib` are lost.
build-zip-small-drive = This board's drive is small, and a Mac adds hidden files that can fill it. From a Mac, type `cp -RX ~/Downloads/{ $name }/ /Volumes/CIRCUITPY` in Terminal instead of dragging.
# The lines make more of the board's memory free for the player.
build-zip-heap = If a child will put a player on it, give the player more space to run. Open `settings.toml` on the drive in Notepad or TextEdit. Unless it has these lines, paste them at its top, and save.
build-zip-eject = Eject the drive, unplug the board, and plug it in again.

## Wiring. $pad and $fiveVolts are the names of pads. $pads and $legs are lists.

build-wiring-caution =
    Unplug the board first. Each pad is named here as it is printed on the { $side ->
        [top] top
       *[underside] underside
    } of the { $board }. Leave about 10 cm of wire between the keys and the board, so that the lid can lie beside the box. An adult solders, with a window open.
build-shifter = The lights need the level shifter, as this diagram shows.
build-shifter-legs = Wire the shifter's leg 14 to `{ $fiveVolts }`, and its legs { $legs } to `GND`. Wire leg 2 to `{ $pad }`, and leg 3 to the resistor.
build-capacitor = Put the capacitor between `{ $fiveVolts }` and `GND`, with its stripe to `GND`.
build-snap-apart-cut = Hold the snap-apart with its sockets facing you and its writing upright. Snap off the top right piece of three keys by three. From this side, key A is at the top right.
build-snap-apart-rows = Wire one `Row` pad of each row, from the top down, to { $pads }.
build-snap-apart-columns = Wire one `Col` pad of each column, from right to left, to { $pads }.
build-snap-apart-power = Wire any `VIN` to `{ $fiveVolts }`, any `GND` to `GND`, and the resistor to key A's `In`.
build-breakouts-lay = Lay the NeoKeys face down, with their sockets at the top. From this side, key A is at the top right.
build-breakouts-keys = Wire `S+` of the keys A to I to { $pads }, in that order. Wire each `C` to `GND`.
build-breakouts-power = Wire each `VDD` to `{ $fiveVolts }`, and each `G` to `GND`.
build-breakouts-data = Wire the resistor to key A's `IN`, and each `OUT` to the next key's `IN`, from A to I.
build-switches-keys = The keys are A to I, in rows, as you will see them from above. Wire one leg of each to { $pads }, in that order, and its other leg to `GND`.
build-switches-pixels = Wire the resistor to pixel A's `DIN`, and each `DOUT` to the next pixel's `DIN`. Give every pixel `{ $fiveVolts }` and `GND`.
build-piezo = If you want sound, wire a piezo disc from `{ $pad }` to `GND`. Do not wire a black magnetic buzzer so: it would overload the board.
build-no-short = Before you plug it in, make sure that no wire or solder joins `{ $fiveVolts }` to `GND`.

## Settings

build-settings-skip = If you wired no piezo disc, skip this step.
build-settings-open = Plug the board in. Open `settings.toml` on `CIRCUITPY`, in Notepad or TextEdit.
build-settings-matrix = For the snap-apart, click these lines, copy them, and paste them at its end.
build-settings-sound = If you wired a piezo disc, copy this line to its end.
build-settings-save = Save it, and eject the drive. An image replaces this file, so paste again after one.

## The wiring test

build-test-start = With the case still open, and a switch in each key, unplug the board. Hold any key down while you plug it in, until the keys light.
build-test-colors = All nine must show red, then green, then blue, and then go dark.
build-test-keys = Press each key. Its own light must turn white. If anything is amiss, look in the table below.
build-test-leave = Hold a key for 2 seconds. The menu lights up.

## The case

build-case = Do this only once the test has passed. Print the case in 3D, or cut it from card.
build-case-none = No case is drawn for the { $board }. Any box of 8 by 8 by 3 cm will do.
build-case-in-release = The case's files come with the whole release, and not with this page alone: ask whoever gave you the page. Or use any box of 8 by 8 by 3 cm.
build-case-box = The box, to print in 3D
build-case-lid = The lid, to print in 3D
build-case-drawing = The drawing for card
# This describes the picture to those who cannot see it.
build-case-picture = A box with a board face up in it, and above it the lid and four screws.
build-case-card = For card, print its drawing so that the bar measures 50 mm, and cut along the solid lines. Glue the four walls on the floor, outside its dotted line, and stack the rib strips where it says. Glue the four rims under the lid's edges.
build-case-switches = Clip the switches into the lid, push any NeoKeys onto them from below, and add the keycaps. With the cable at the back, key A is at the back left.
build-case-board = Tape the board face up on the rib, which is the ridge on the floor, with its socket in the opening. Tape the shifter and the capacitor beside it, and cover their bare legs.
build-case-close = Put the lid on, with no glue. The printed one takes four M3 self-tapping screws, 8 mm long. The card one slips on.
build-case-update = To update the toy with an image, take the lid off to reach `{ $button }`.

## Playing

build-play = When the menu is lit, press the top left key, and the game begins. It needs no computer now: any USB charger or power bank will do. This card says what each of the nine keys does in the menu.
build-card-link = Download the card to print
