// Putting the game on a board: by its image in a release, or else by CircuitPython and a ZIP.

/** @import { Board } from "../../data.js" */

import { data } from "../../data.js";
import { h } from "../../draw.js";
import { Python, using } from "../../python.js";
import { say } from "../../state.js";
import { button, download, row } from "../../widgets.js";
import { caution, fileLink, inOrder, linesToPaste, paragraph, picture, webLink } from "./pieces.js";

const ZIP = "tictactoe-game";

let isZipping = false;

async function downloadTheGame() {
  if (isZipping) return;
  isZipping = true;
  say("Making the ZIP…");
  try {
    /** @type {(number[] | string)[]} */
    const parts = await using(new Python("zipping"), (python) =>
      python.call("parts_of_zip", data.building.zipFiles),
    );
    const contents = parts.map((it) => (Array.isArray(it) ? Uint8Array.from(it) : data.drive[it]));
    download(`${ZIP}.zip`, new Blob(contents));
    say(`Saved as ${ZIP}.zip, in your Downloads folder.`);
  } catch (error) {
    say(`The game was not downloaded. ${/** @type {Error} */ (error).message}`);
  }
  isZipping = false;
}

/** @param {Board} board @returns {Parameters<typeof inOrder>} */
function dragging({ button, bootDrive, pictures }) {
  const hold = button === "knob" ? "Press the knob down" : `Hold down the button \`${button}\``;
  return [
    [
      `${hold}, and keep it down while you plug the board into this computer. Let go when a drive named \`${bootDrive}\` appears, as a USB stick would.`,
      picture(pictures.button),
    ],
    [
      `Drag the file from your Downloads folder onto \`${bootDrive}\`. That drive then goes away by itself. If the computer complains of that, no harm is done.`,
      picture(pictures.dragging),
    ],
  ];
}

/** @param {Board} board */
const whatSheSees = ({ isWired }) =>
  isWired
    ? "The game is on it, though no key can light until it is wired."
    : "Within a few seconds the keys light up. That is the menu.";

/** @param {Board} board */
export const imageStep = (board) => [
  caution(
    "This file, called an image, replaces every file on the board. If the board has a drive named `CIRCUITPY` with work of yours on it, copy that off first. A toy keeps its stars, but another board's file can wipe them: to be safe, first copy them to the page, below.",
  ),
  inOrder(
    [
      "Download the one file that has everything in it.",
      row(fileLink(`Download the image for the ${board.title}`, board.image, "chief")),
    ],
    ...dragging(board),
    `A new drive appears, named \`CIRCUITPY\`. ${whatSheSees(board)}`,
  ),
  h(
    "small",
    {},
    "It goes with these ",
    webLink("licence notices", data.building.licences),
    " and ",
    webLink("checksums", data.building.checksums),
    ".",
  ),
];

/** @param {Board} board */
export const circuitPythonStep = (board) => [
  paragraph(
    `CircuitPython is the program on the board that runs the game. If your board shows up as a drive named \`CIRCUITPY\`, open \`boot_out.txt\` on it. With version ${board.oldest} or later, skip this step.`,
  ),
  caution(
    "Copy any work of yours off the board first. If you were given an image, which is one file with CircuitPython and the game, drag that here and skip the next step. An image replaces every file on the board.",
  ),
  inOrder(
    [
      "Download the latest stable `.uf2` file from your board's page.",
      h(
        "p",
        {},
        webLink(
          `The ${board.title} on circuitpython.org`,
          `https://circuitpython.org/board/${board.id}/`,
        ),
      ),
    ],
    ...dragging(board),
    "A new drive appears, named `CIRCUITPY`.",
  ),
];

/** @param {Board} [board] */
export const zipStep = (board) => [
  caution(
    "This replaces `code.py`, the game's files in `engine` and `hardware` (any tunes and words that you changed, too), and four libraries in `lib`. Copy off what you want to keep. Its settings, a child's own player (`mine.py`), the stars and what it has learned all stay.",
  ),
  inOrder(
    [
      "Download the game, as a ZIP.",
      row(button("save", "Download the game", downloadTheGame, { class: "chief" })),
    ],
    `Unpack it: on a Mac double-click it, and elsewhere right-click it and choose Extract. That makes a folder of its own, \`${ZIP}\`. Open that folder.`,
    "Copy everything that is inside it onto `CIRCUITPY`, and agree to replace. Do not copy the folder itself: `code.py` must be at the top of the drive. On a Mac, hold Option as you drop and choose Merge, or your other files in `lib` are lost.",
    !!board?.hasSmallDrive &&
      "This board's drive is small, and a Mac adds hidden files that can fill it. From a Mac, type `cp -RX ~/Downloads/tictactoe-game/ /Volumes/CIRCUITPY` in Terminal instead of dragging.",
    !!board && [
      "If a child will put a player of her own on it, give that room. Open `settings.toml` on the drive in Notepad or TextEdit. Unless it has these lines, paste them at its top, and save.",
      linesToPaste(data.building.roomLines),
    ],
    `Eject the drive, unplug the board, and plug it in again. ${board ? whatSheSees(board) : ""}`,
  ),
];
