// From symptom to cure, for someone with no terminal. docs/building.md has the longer table.

/** @import { Board } from "../../data.js" */

import { h } from "../../draw.js";
import { worded } from "./pieces.js";

/** @param {Board} board @param {string} keys */
function curesFor({ button, bootDrive, isWired }, keys) {
  const always = [
    [
      "No drive appears",
      `Try another cable: many only charge. For \`${bootDrive}\`, the ${button === "knob" ? button : "button"} must be down before the cable goes in.`,
    ],
    [
      `\`${bootDrive}\` stays, or comes back`,
      "The file was cut short, or is for another chip. Check your board's name above, and download it again.",
    ],
    [
      "`CIRCUITPY` is there, but nothing lights",
      "Press a key, in case it sleeps. Then plug it in again. Open `boot_out.txt` on the drive: if it names another board, you dragged the wrong file. `code.py`, `engine`, `hardware` and `lib` must be at the top of the drive, with no `code.txt`.",
    ],
    ["The drive is full", "Move other files off it, empty the trash, and put the game on again."],
    ["A red cross, again and again", "A file is damaged or missing. Put the game on again."],
    [
      "A setting does nothing",
      "The file must be named `settings.toml`, and not `settings.toml.txt`. A line that begins with `#` does not count.",
    ],
  ];
  const wired = [
    ["No pixel lights in the test", "Check 5 V, ground, and that the data wire enters key A."],
    ["Only the first few light", "Mend the joint after the last one that does."],
    ["Flicker, or stray colours", "Check the shifter and the capacitor. Shorten the data wire."],
    [
      "It always starts in the wiring test",
      "The key that stays red is stuck, or its wire touches ground.",
    ],
  ];
  const own = {
    "snap-apart": [
      [
        "The menu lights instead of the test, no key works, or D lights F",
        "Paste the three lines into `settings.toml`.",
      ],
      ["Still no key works", "The rows' wires and the columns' have changed places."],
    ],
    breakout: [["One key does nothing", "Its pad `S+` goes to the board, and `C` to `GND`."]],
    switches: [
      ["One key does nothing", "Check its wire, and its ground."],
      ["The test shows green before red", 'Add `TTT_PIXEL_ORDER = "RGB"` to `settings.toml`.'],
    ],
  }[keys];
  const builtIn = [
    ["One key does nothing", "Pull its switch out, straighten its legs, and push it in again."],
    ["No sound", "Press the knob."],
  ];
  return [...always, ...(isWired ? [...wired, ...(own ?? [])] : builtIn)];
}

/** @param {Board} board @param {string} keys */
export function curesTable(board, keys) {
  const heads = ["What you see", "What to do"].map((name) => h("th", { scope: "col" }, name));
  const rows = curesFor(board, keys).map(([symptom, cure]) =>
    h("tr", {}, h("th", { scope: "row" }, worded(symptom)), h("td", {}, worded(cure))),
  );
  return h("table.cures", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
}
