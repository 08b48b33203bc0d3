### The table from symptom to cure, in "Build one" and in the manual. Each symptom has its cure under it.
### What is between `backticks` is a name to be found or typed, and stays as it is.

cure-symptom-heading = What you see
cure-heading = What to do

## Any board. $drive is the name of its bootloader's drive. $button is its boot button's name, or "knob".

cure-no-drive-symptom = No drive appears
cure-no-drive =
    Try another cable: many only charge. For `{ $drive }`, the { $button ->
        [knob] knob
       *[other] button
    } must be down before the cable goes in.
cure-boot-drive-symptom = `{ $drive }` stays, or comes back
cure-boot-drive = The file was cut short, or is for another chip. Check your board's name above, and download it again.
cure-dark-symptom = `CIRCUITPY` is there, but nothing lights
cure-dark = Press a key, in case it sleeps. Then plug it in again. Open `boot_out.txt` on the drive: if it names another board, you dragged the wrong file. `code.py`, `engine`, `hardware` and `lib` must be at the top of the drive, with no `code.txt`.
cure-full-symptom = The drive is full
cure-full = Move other files off it, empty the trash, and put the game on again.
cure-red-cross-symptom = A red cross, again and again
cure-red-cross = A file is damaged or missing. Put the game on again.
cure-setting-symptom = A setting does nothing
cure-setting = The file must be named `settings.toml`, and not `settings.toml.txt`. A line that begins with `#` does not count.

## A MacroPad

cure-bent-leg-symptom = One key does nothing
cure-bent-leg = Pull its switch out, straighten its legs, and push it in again.
cure-no-sound-symptom = No sound
cure-no-sound = Press the knob.

## Any board that is wired by hand

cure-no-pixel-symptom = No pixel lights in the test
cure-no-pixel = Check 5 V, ground, and that the data wire enters key A.
cure-few-pixels-symptom = Only the first few light
cure-few-pixels = Mend the joint after the last one that does.
cure-flicker-symptom = Flicker, or stray colours
cure-flicker = Check the shifter and the capacitor. Shorten the data wire.
cure-stuck-key-symptom = It always starts in the wiring test
cure-stuck-key = The key that stays red is stuck, or its wire touches ground.

## A NeoKey snap-apart

cure-matrix-settings-symptom = The menu lights instead of the test, no key works, or D lights F
cure-matrix-settings = Paste the three lines into `settings.toml`.
cure-matrix-swapped-symptom = Still no key works
cure-matrix-swapped = The rows' wires and the columns' have changed places.

## NeoKey breakouts

cure-diode-symptom = One key does nothing
cure-diode = Its pad `S+` goes to the board, and `C` to `GND`.

## Plain switches

cure-loose-wire-symptom = One key does nothing
cure-loose-wire = Check its wire, and its ground.
cure-pixel-order-symptom = The test shows green before red
cure-pixel-order = Add `TTT_PIXEL_ORDER = "RGB"` to `settings.toml`.
