// An opponent as a character, so that a child who cannot read can tell them apart.

import { data } from "../data";
import { Icon } from "./icons";

const SMILE = "M24 45q8 8 16 0";
/** Each has the roundness of its head, and its mouth. */
const FACES: Record<string, [radius: number, mouth: string]> = {
  fair: [22, "M23 43q9 12 18 0z"],
  classic: [7, "M23 44h18v6H23zM29 44v6M35 44v6"],
  learner: [20, "M29 47a3 3.5 0 1 0 6 0a3 3.5 0 1 0-6 0"],
  perfect: [13, "M24 47q10 4 17-3M17 27l9 2M47 27l-9 2"],
  random: [10, "M22 47l5-3 5 4 5-4 5 3"],
};

export function Character({ name }: { name: string }) {
  const [radius, mouth] = FACES[name] ?? [14, SMILE];
  const color = data.opponents.find((each) => each.name === name)?.color;
  return (
    <span class="character" style={{ "--color": color }} aria-hidden="true">
      <Icon name={name} />
      <svg viewBox="0 12 64 50" aria-hidden="true">
        <path d="M7 32H3v12h4M57 32h4v12h-4" />
        <rect x="7" y="15" width="50" height="44" rx={radius} />
        <rect class="shine" x="7" y="15" width="50" height="44" rx={radius} />
        <path class="eyes" d="M23 35v1M41 35v1" />
        <path class="mouth" d={mouth} />
      </svg>
    </span>
  );
}
