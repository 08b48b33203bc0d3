// Small pictures of the grid, and the tags for won, tied and lost.

import "./grid.css";
import { type Ending, LETTERS, type Picture } from "../data";
import { t } from "../words";
import { Icon, ring } from "./icons";

const SQUARE_SIZE = 20;

const cornerOf = (square: number) => [
  (square % 3) * SQUARE_SIZE,
  Math.floor(square / 3) * SQUARE_SIZE,
];

/** Describes a picture for a screen reader. */
function describeGrid({ marks, square, order }: Picture) {
  const lettersOf = (side: string) =>
    [...(order || LETTERS)].filter((letter) => marks[LETTERS.indexOf(letter)] === side).join(" ");
  const sides = [..."XO"]
    .filter((side) => marks.includes(side))
    .map((side) => t("grid-side", { side, squares: lettersOf(side) }));
  const values = { sides: sides.join(", "), square: LETTERS[square] };
  if (square < 0) return t("grid-marks", { sides: values.sides });
  return t(order ? "grid-in-order" : "grid-described", values);
}

/** Where marks vanish, an older one is paler. */
function Mark({ mark, square, order }: { mark: string; square: number; order: string }) {
  const [x, y] = cornerOf(square);
  const laterMoves = order ? order.length - 1 - order.indexOf(LETTERS[square]) : 0;
  const d = mark === "X" ? `M${x} ${y}m5 5l10 10m0-10l-10 10` : ring(x + 10, y + 10, 5.5);
  return <path class={`${mark.toLowerCase()} age-${Math.floor(laterMoves / 2)}`} d={d} />;
}

function Tick({ square }: { square: number }) {
  const [x, y] = cornerOf(square);
  return (
    <g class="held">
      <circle cx={x + 10} cy={y + 10} r={8} />
      <path d={`M${x + 6} ${y + 10}l3 3 5-6`} />
    </g>
  );
}

/** The move that decided a lost game, the squares that would have held, and those of the threat. */
export type TurningPoint = { move: number; held: number[]; danger: number[] };

/** Names each square, for the words that go with the picture, and tints those of the threat. */
const Letters = ({ danger }: TurningPoint) =>
  [...LETTERS.slice(0, 9)].map((letter, square) => {
    const [x, y] = cornerOf(square);
    return (
      <g>
        {danger.includes(square) && <path class="threat" d={`M${x} ${y}h20v20h-20z`} />}
        <text x={x + 1.3} y={y + 4.4}>
          {letter}
        </text>
      </g>
    );
  });

type Props = { picture: Picture; turningPoint?: TurningPoint };

/** Shows the grid just after a move, with that move highlighted. */
export function SmallGrid({ picture, turningPoint }: Props) {
  const held = turningPoint?.held;
  const [x, y] = cornerOf(picture.square);
  const [grid, squares] = [describeGrid(picture), held?.map((at) => LETTERS[at]).join(" ")];
  const label = squares ? t("grid-with-held", { grid, squares }) : grid;
  return (
    <svg class="small-grid" viewBox="-1 -1 62 62" role="img" aria-label={label}>
      <path class="lines" d="M20 0v60M40 0v60M0 20h60M0 40h60" />
      {picture.square >= 0 && (
        <rect
          class={squares && "slip"}
          x={x}
          y={y}
          width={SQUARE_SIZE}
          height={SQUARE_SIZE}
          rx={4}
        />
      )}
      {turningPoint && <Letters {...turningPoint} />}
      {[...picture.marks].map(
        (mark, square) =>
          mark !== "." && <Mark mark={mark} square={square} order={picture.order} />,
      )}
      {held?.map((square) => (
        <Tick square={square} />
      ))}
    </svg>
  );
}

/** What an opponent knows of a move. */
export type Knowledge = Ending | "untried" | "unsure";

export function Tag({ knowledge }: { knowledge: Knowledge }) {
  const look = knowledge === "untried" || knowledge === "unsure" ? "unknown" : knowledge;
  return (
    <span class={`tag ${look}`}>
      <Icon name={look} />
      {t(`tag-${knowledge}`)}
    </span>
  );
}
