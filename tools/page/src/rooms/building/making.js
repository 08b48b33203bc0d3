// The steps that are done by hand: the parts and the case, and then play.

/** @import { Board } from "../../data.js" */

import { data } from "../../data.js";
import { row } from "../../widgets.js";
import { bullets, fileLink, inOrder, isBeside, paragraph, picture } from "./pieces.js";

const CASE_FILES = {
  "box.stl": "The box, to print in 3D",
  "plate.stl": "The lid, to print in 3D",
  "flat.svg": "The drawing for card",
};

/** @param {Board} board @param {string} keys */
export function partsStep({ title, socket, isWired }, keys) {
  const cable = `A ${socket} cable that carries data. Many only charge.`;
  if (!isWired) {
    return [
      bullets("The MacroPad RP2040 starter kit (Adafruit 5128).", cable),
      paragraph(
        "Put the kit together: push the twelve switches through the plate into their sockets, with their legs straight. Then add the keycaps, the knob and the bottom. Nothing needs soldering.",
      ),
    ];
  }
  const lights = {
    "snap-apart": "A NeoKey 5x6 snap-apart (5157), which has the lights.",
    breakout: "9 NeoKey breakouts (4978), which have the lights.",
    switches: "9 NeoPixels (WS2812B or SK6812): the lights, or pixels, one under each key.",
  }[keys];
  return [
    bullets(
      `The ${title}.`,
      cable,
      "9 MX switches (4954 or 4955), and 9 translucent keycaps (4956).",
      String(lights),
      "A 74AHCT125 level shifter, a 470 Ω resistor, and a 100 µF capacitor for 6.3 V or more.",
      "Thin wire, solder and an iron. If you want sound, a piezo disc.",
      "Double-sided tape. For a printed case, four M3 self-tapping screws, 8 mm long. For a card one, card 1.5 mm thick, a knife and glue.",
    ),
    paragraph("The numbers in brackets are Adafruit's product numbers."),
  ];
}

/** @param {Board} board @param {string} keys */
function caseFiles({ cases, title }, keys) {
  const folder = cases[keys === "breakout" ? keys : "snap-apart"]; // Plain switches fit that one.
  if (!folder)
    return paragraph(`No case is drawn for the ${title}. Any box of 8 by 8 by 3 cm will do.`);
  const files = Object.entries(CASE_FILES).filter(([file]) => isBeside(folder + file));
  if (!files.length)
    return paragraph(
      "The case's files come with the whole release, and not with this page alone: ask whoever gave you the page. Or use any box of 8 by 8 by 3 cm.",
    );
  return row(files.map(([file, name]) => fileLink(name, folder + file)));
}

/** @param {Board} board @param {string} keys */
export const caseStep = (board, keys) => [
  paragraph("Do this only once the test has passed. Print the case in 3D, or cut it from card."),
  caseFiles(board, keys),
  picture(data.building.pictures.case),
  inOrder(
    "For card, print its drawing so that the bar measures 50 mm, and cut along the solid lines. Glue the four walls on the floor, outside its dotted line, and stack the rib strips where it says. Glue the four rims under the lid's edges.",
    "Clip the switches into the lid, push any NeoKeys onto them from below, and add the keycaps. With the cable at the back, key A is at the back left.",
    "Tape the board face up on the rib, which is the ridge on the floor, with its socket in the opening. Tape the shifter and the capacitor beside it, and cover their bare legs.",
    "Put the lid on, with no glue. The printed one takes four M3 self-tapping screws, 8 mm long. The card one slips on.",
  ),
  paragraph(`To update the toy with an image, take the lid off to reach \`${board.button}\`.`),
];

export function playStep() {
  const { card, pictures } = data.building;
  return [
    paragraph(
      "When the menu is lit, press the top left key, and the game begins. It needs no computer now: any USB charger or power bank will do. This card says what each of the nine keys does in the menu.",
    ),
    picture(pictures.card),
    isBeside(card) && row(fileLink("Download the card to print", card)),
  ];
}
