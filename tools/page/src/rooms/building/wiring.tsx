// The steps for a board that has no keys of its own: wiring it, its settings, and the test.

import { data } from "../../data";
import { rich, t } from "../../words";
import type { Board, WiredKeys, Wiring } from "./data";
import { Drawing } from "./drawing";
import { Item, LinesToPaste, listOf } from "./pieces";

type Props = { board: Board; wiring: Wiring; keys: WiredKeys };

function KeyWiring({ board, wiring, keys }: Props) {
  const { keyPads, rowPads, columnPads, fiveVolts } = wiring;
  const drawing = <Drawing svg={data.building.drawings[keys][board.id]} size="whole" />;
  if (keys === "snap-apart") {
    return (
      <>
        <Item text={t("build-snap-apart-cut")}>{drawing}</Item>
        <Item text={rich("build-snap-apart-rows", { pads: listOf(rowPads) })} />
        <Item text={rich("build-snap-apart-columns", { pads: listOf(columnPads) })} />
        <Item text={rich("build-snap-apart-power", { fiveVolts })} />
      </>
    );
  }
  if (keys === "breakout") {
    return (
      <>
        <Item text={t("build-breakouts-lay")}>{drawing}</Item>
        <Item text={rich("build-breakouts-keys", { pads: listOf(keyPads) })} />
        <Item text={rich("build-breakouts-power", { fiveVolts })} />
        <Item text={rich("build-breakouts-data")} />
      </>
    );
  }
  return (
    <>
      <Item text={rich("build-switches-keys", { pads: listOf(keyPads) })} />
      <Item text={rich("build-switches-pixels", { fiveVolts })} />
    </>
  );
}

export function WiringStep({ board, wiring, keys }: Props) {
  const { printedSide, pixelPad, sparePad, fiveVolts } = wiring;
  const { drawings, groundedLegs } = data.building;
  const circuits = keys === "switches" ? drawings.switches : drawings.shifter;
  const legs = groundedLegs.join(", ");
  return (
    <>
      <p class="caution">{t("build-wiring-caution", { side: printedSide, board: board.title })}</p>
      <ol class="doing">
        <Item text={t("build-shifter")}>
          <Drawing svg={circuits[board.id]} size="whole" />
        </Item>
        <Item text={rich("build-shifter-legs", { fiveVolts, legs, pad: pixelPad })} />
        <Item text={rich("build-capacitor", { fiveVolts })} />
        <KeyWiring board={board} wiring={wiring} keys={keys} />
        <Item text={rich("build-piezo", { pad: sparePad })} />
        <Item text={rich("build-no-short", { fiveVolts })} />
      </ol>
    </>
  );
}

export const SettingsStep = ({ wiring, keys }: Omit<Props, "board">) => (
  <>
    {keys !== "snap-apart" && <p>{t("build-settings-skip")}</p>}
    <ol class="doing">
      <Item text={rich("build-settings-open")} />
      {keys === "snap-apart" && (
        <Item text={t("build-settings-matrix")}>
          <LinesToPaste lines={wiring.matrixLines} />
        </Item>
      )}
      <Item text={t("build-settings-sound")}>
        <LinesToPaste lines={wiring.soundLine} />
      </Item>
      <Item text={t("build-settings-save")} />
    </ol>
  </>
);

export const TestStep = () => (
  <ol class="doing">
    <Item text={t("build-test-start")} />
    <Item text={t("build-test-colors")} />
    <Item text={t("build-test-keys")} />
    <Item text={t("build-test-leave")} />
  </ol>
);
