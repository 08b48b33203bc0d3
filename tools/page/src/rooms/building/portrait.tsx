// A picture of the finished toy, in the middle of a game.

import { t } from "../../words";

const [X, O, FREE] = ["#ff8a1f", "#3d9bff", "#d8d5e8"];
const LIGHTS = [X, FREE, O, FREE, X, FREE, O, FREE, X, FREE, FREE, FREE];

function Key({ color, index }: { color: string; index: number }) {
  const size = { x: 18 + 40 * (index % 3), y: 74 + 40 * Math.floor(index / 3), width: 34, rx: 7 };
  return (
    <g fill={color}>
      {color !== FREE && <rect {...size} height={34} class="glow" />}
      <rect {...size} height={34} />
      <rect {...size} x={size.x + 4} y={size.y + 3} width={26} height={24} fill="#fff6" />
    </g>
  );
}

export const Portrait = () => (
  <div class="portrait">
    <svg viewBox="-20 -36 190 290" role="img" aria-label={t("build-portrait")}>
      <g transform="rotate(-6 75 120)">
        <path d="M75 8v-12q0-16 30-16h50" fill="none" stroke="#5b5580" stroke-width={6} />
        <rect x={6} y={12} width={138} height={234} rx={14} fill="#0d0b1f" />
        <rect x={6} y={6} width={138} height={234} rx={14} fill="#241d4f" />
        <rect x={18} y={20} width={74} height={42} rx={4} />
        <path d="M25 31h52M25 41h38M25 51h58" stroke="#d6f6ff" stroke-width={4} />
        <circle cx={116} cy={41} r={16} fill="#c4c4d6" />
        <path d="M116 41v-12" stroke="#241d4f" stroke-width={3} />
        {LIGHTS.map((color, index) => (
          <Key color={color} index={index} />
        ))}
      </g>
    </svg>
    <div>
      <h2>{t("build-heading")}</h2>
      <p>{t("build-introduction")}</p>
    </div>
  </div>
);
