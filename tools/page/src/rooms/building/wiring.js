// The steps for a board that has no keys of its own: wiring, its settings, and the test.

/** @import { Board } from "../../data.js" */

import { data } from "../../data.js";
import { caution, diagram, inOrder, linesToPaste, paragraph } from "./pieces.js";

/** @param {string[]} names */
const named = (names) => names.map((name) => `\`${name}\``).join(", ");

/** @param {Board} board @param {string} keys @returns {Parameters<typeof inOrder>} */
function wiringOfKeys({ keyPads, rowPads, columnPads, fiveVolts, pictures }, keys) {
  if (keys === "snap-apart") {
    return [
      [
        "Hold the snap-apart with its sockets facing you and its writing upright. Snap off the top right piece of three keys by three. From this side, key A is at the top right.",
        diagram(pictures[keys]),
      ],
      `Wire one \`Row\` pad of each row, from the top down, to ${named(rowPads)}.`,
      `Wire one \`Col\` pad of each column, from right to left, to ${named(columnPads)}.`,
      `Wire any \`VIN\` to \`${fiveVolts}\`, any \`GND\` to \`GND\`, and the resistor to key A's \`In\`.`,
    ];
  }
  if (keys === "breakout") {
    return [
      [
        "Lay the NeoKeys face down, with their sockets at the top. From this side, key A is at the top right.",
        diagram(pictures[keys]),
      ],
      `Wire \`S+\` of the keys A to I to ${named(keyPads)}, in that order. Wire each \`C\` to \`GND\`.`,
      `Wire each \`VDD\` to \`${fiveVolts}\`, and each \`G\` to \`GND\`.`,
      "Wire the resistor to key A's `IN`, and each `OUT` to the next key's `IN`, from A to I.",
    ];
  }
  return [
    `The keys are A to I, in rows, as you will see them from above. Wire one leg of each to ${named(keyPads)}, in that order, and its other leg to \`GND\`.`,
    `Wire the resistor to pixel A's \`DIN\`, and each \`DOUT\` to the next pixel's \`DIN\`. Give every pixel \`${fiveVolts}\` and \`GND\`.`,
  ];
}

/** @param {Board} board @param {string} keys */
export function wiringStep(board, keys) {
  const { title, printedSide, pixelPad, fiveVolts, sparePad, pictures } = board;
  return [
    caution(
      `Unplug the board first. Each pad is named here as it is printed on the ${printedSide} of the ${title}. Leave about 10 cm of wire between the keys and the board, so that the lid can lie beside the box. An adult solders, with a window open.`,
    ),
    inOrder(
      [
        "The lights need the level shifter, as this diagram shows.",
        diagram(keys === "switches" ? pictures.switches : pictures.shifter),
      ],
      `Wire the shifter's leg 14 to \`${fiveVolts}\`, and its legs ${data.building.groundedLegs.join(", ")} to \`GND\`. Wire leg 2 to \`${pixelPad}\`, and leg 3 to the resistor.`,
      `Put the capacitor between \`${fiveVolts}\` and \`GND\`, with its stripe to \`GND\`.`,
      ...wiringOfKeys(board, keys),
      `If you want sound, wire a piezo disc from \`${sparePad}\` to \`GND\`. Do not wire a black magnetic buzzer so: it would overload the board.`,
      `Before you plug it in, make sure that no wire or solder joins \`${fiveVolts}\` to \`GND\`.`,
    ),
  ];
}

/** @param {Board} board @param {string} keys */
export const settingsStep = ({ matrixLines, soundLine }, keys) => [
  keys !== "snap-apart" && paragraph("If you wired no piezo disc, skip this step."),
  inOrder(
    "Plug the board in. Open `settings.toml` on `CIRCUITPY`, in Notepad or TextEdit.",
    keys === "snap-apart" && [
      "For the snap-apart, click these lines, copy them, and paste them at its end.",
      linesToPaste(matrixLines),
    ],
    ["If you wired a piezo disc, copy this line to its end.", linesToPaste(soundLine)],
    "Save it, and eject the drive. An image replaces this file, so paste again after one.",
  ),
];

export const testStep = () => [
  inOrder(
    "With the case still open, and a switch in each key, unplug the board. Hold any key down while you plug it in, until the keys light.",
    "All nine must show red, then green, then blue, and then go dark.",
    "Press each key. Its own light must turn white. If anything is amiss, look in the table below.",
    "Hold a key for 2 seconds. The menu lights up.",
  ),
];
