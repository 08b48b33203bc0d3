// The type of `data.building`, which tools/tictactoe/page/building.py makes.

export type Keys = "snap-apart" | "breakout" | "switches";

/** A pad is named as it is printed on the board. The lines are for settings.toml. */
export type Wiring = {
  keyPads: string[];
  rowPads: string[];
  columnPads: string[];
  pixelPad: string;
  sparePad: string;
  fiveVolts: string;
  printedSide: "top" | "underside";
  matrixLines: string;
  soundLine: string;
  /** The folders of the case's files in a release, if a case is drawn for this board. */
  cases: Partial<Record<Keys, string>>;
};

export type Board = {
  id: string;
  title: string;
  socket: string;
  /** The name that is printed by the boot button, or the code "knob". */
  button: string;
  bootDrive: string;
  image: string;
  /** The oldest version of CircuitPython that runs the game on this board. */
  oldest: string;
  hasSmallDrive: boolean;
  /** This is null for a board that has its own keys. */
  wiring: Wiring | null;
};

export type Building = {
  boards: Board[];
  /** SVG source, by the drawing's name and then by the board's id. */
  drawings: Record<"button" | "dragging" | "shifter" | Keys, Record<string, string>>;
  cardDrawing: string;
  caseDrawing: string;
  /** Each symptom and cure is a code in the catalogue. */
  cures: Record<"any" | "macropad" | "wired" | Keys, [symptom: string, cure: string][]>;
  groundedLegs: number[];
  heapLines: string;
  oldest: string;
  zipFiles: string[];
  /** The names of three files in a release. */
  card: string;
  licences: string;
  checksums: string;
  vendors: number[];
  baud: number;
};
