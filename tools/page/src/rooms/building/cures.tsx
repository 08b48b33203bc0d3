// The rows of the table from symptom to cure that are for this builder's toy.

import { data } from "../../data";
import { rich, t } from "../../words";
import type { Board, Keys } from "./data";

export function Cures({ board, keys }: { board: Board; keys: Keys }) {
  const { cures } = data.building;
  const own = board.wiring ? [...cures.wired, ...cures[keys]] : cures.macropad;
  const values = { drive: board.bootDrive, button: board.button };
  return (
    <table class="cures">
      <thead>
        <tr>
          <th scope="col">{t("cure-symptom-heading")}</th>
          <th scope="col">{t("cure-heading")}</th>
        </tr>
      </thead>
      <tbody>
        {[...cures.any, ...own].map(([symptom, cure]) => (
          <tr>
            <th scope="row">{rich(symptom, values)}</th>
            <td>{rich(cure, values)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
