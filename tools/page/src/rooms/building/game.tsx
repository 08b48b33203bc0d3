// Putting the game on a board: as an image from a release, or else as CircuitPython and a ZIP.

import { strToU8, zipSync } from "fflate";
import { data } from "../../data";
import { notify } from "../../state";
import { Button, Row } from "../../widgets/controls";
import { download } from "../../widgets/files";
import { rich, t } from "../../words";
import type { Board } from "./data";
import { Drawing } from "./drawing";
import { FileLink, Item, LinesToPaste, WebLink } from "./pieces";

const ZIP_NAME = "tictactoe-game";
// A ZIP stores local time, so this local date gives the same bytes in every time zone.
const ZIP_DATE = new Date(2026, 0, 1);

function downloadGame() {
  const files = data.building.zipFiles.map((path) => [path, strToU8(data.drive[path])]);
  download(`${ZIP_NAME}.zip`, zipSync(Object.fromEntries(files), { mtime: ZIP_DATE }));
  notify(t("build-zip-saved", { name: ZIP_NAME }));
}

function Dragging({ board: { id, button, bootDrive: drive } }: { board: Board }) {
  const { drawings } = data.building;
  return (
    <>
      <Item text={rich("build-hold-button", { button, drive })}>
        <Drawing svg={drawings.button[id]} size="small" />
      </Item>
      <Item text={rich("build-drag", { drive })}>
        <Drawing svg={drawings.dragging[id]} size="small" />
      </Item>
    </>
  );
}

const whatHappens = (board: Board) => t(board.wiring ? "build-not-lit-yet" : "build-menu-lights");

export function ImageStep({ board }: { board: Board }) {
  const licences = <WebLink href={data.building.licences}>{t("build-image-licences")}</WebLink>;
  const checksums = <WebLink href={data.building.checksums}>{t("build-image-checksums")}</WebLink>;
  return (
    <>
      <p class="caution">{rich("build-image-caution")}</p>
      <ol class="doing">
        <Item text={t("build-image-download")}>
          <Row>
            <FileLink href={board.image} isChief>
              {t("build-image-link", { board: board.title })}
            </FileLink>
          </Row>
        </Item>
        <Dragging board={board} />
        <Item text={[rich("build-new-drive"), ` ${whatHappens(board)}`]} />
      </ol>
      <small>{rich("build-image-notices", { licences, checksums })}</small>
    </>
  );
}

export const CircuitPythonStep = ({ board }: { board: Board }) => (
  <>
    <p>{rich("build-circuitpython", { version: board.oldest })}</p>
    <p class="caution">{t("build-circuitpython-caution")}</p>
    <ol class="doing">
      <Item text={rich("build-circuitpython-download")}>
        <p>
          <WebLink href={`https://circuitpython.org/board/${board.id}/`}>
            {t("build-circuitpython-link", { board: board.title })}
          </WebLink>
        </p>
      </Item>
      <Dragging board={board} />
      <Item text={rich("build-new-drive")} />
    </ol>
  </>
);

export const ZipStep = ({ board }: { board?: Board }) => (
  <>
    <p class="caution">{rich("build-zip-caution")}</p>
    <ol class="doing">
      <Item text={t("build-zip-download")}>
        <Row>
          <Button icon="save" class="chief" onClick={downloadGame}>
            {t("build-zip-button")}
          </Button>
        </Row>
      </Item>
      <Item text={rich("build-zip-unpack", { name: ZIP_NAME })} />
      <Item text={rich("build-zip-copy")} />
      {board?.hasSmallDrive && <Item text={rich("build-zip-small-drive", { name: ZIP_NAME })} />}
      {board && (
        <Item text={rich("build-zip-heap")}>
          <LinesToPaste lines={data.building.heapLines} />
        </Item>
      )}
      <Item text={[t("build-zip-eject"), board && ` ${whatHappens(board)}`]} />
    </ol>
  </>
);
