// The frame around every room: the links to the others, the notice, and the one dialog.

import { LanguageButton } from "./language";
import { isInRelease } from "./release";
import { enter, ROOMS } from "./rooms";
import { dismissNotice, state } from "./state";
import { ForgetButton } from "./storage/memory";
import { saveWork } from "./storage/save_work";
import { Console } from "./toy/console";
import { Toy } from "./toy/view";
import { undo } from "./welcome";
import { WhoButton } from "./who";
import { Button, classes, Fold, Row } from "./widgets/controls";
import { Dialog } from "./widgets/dialog";
import { Icon } from "./widgets/icons";
import { t, withElements, words } from "./words";

export function Page() {
  const { View, Banner, hasNoToy } = ROOMS[state.room];
  return (
    <div class={classes(`in-${state.room}`, !state.isStorageWorking && "warned")}>
      {!state.isStorageWorking && (
        <div class="warning" role="alert">
          {t("page-not-keeping")}
          <Button onClick={() => saveWork()}>{t("page-save-now")}</Button>
        </div>
      )}
      <header>
        <h1>{withElements("page-heading", { learns: <em>{t("page-heading-learns")}</em> })}</h1>
        <nav aria-label={t("page-rooms")}>
          <RoomLinks areForGrownUps={false} />
        </nav>
        <div class="corner">
          <LanguageButton />
          <WhoButton />
        </div>
      </header>
      {Banner && <Banner />}
      <main class={classes(!hasNoToy && "with-toy")}>
        {!hasNoToy && <Toy />}
        <div class="room">
          <View />
        </div>
        <ForGrownUps />
      </main>
      <Notice />
      <Dialog />
    </div>
  );
}

function RoomLinks({ areForGrownUps }: { areForGrownUps: boolean }) {
  const rooms = Object.entries(ROOMS).filter(([, room]) => !!room.isForGrownUps === areForGrownUps);
  return rooms.map(([address, { title, icon }]) => {
    // The link to this room changes no address, so its click has to restart the room.
    const here = { "aria-current": "page", onClick: () => enter(address) } as const;
    return (
      <a
        href={`#${address}`}
        class={classes(areForGrownUps && "button")}
        {...(address === state.room && here)}
      >
        <Icon name={icon} />
        {words(title)}
      </a>
    );
  });
}

/** Links to a page that only a release has, in the page's language if it is there in that. */
function ReleaseLink({ name, label }: { name: string; label: string }) {
  const file = [`${name}.${state.language}.html`, `${name}.html`].find(isInRelease);
  return file ? (
    <a class="button" href={file} target="_blank" rel="noopener">
      {label}
    </a>
  ) : null;
}

function ForGrownUps() {
  const { begin, hasNoToy, isForGrownUps } = ROOMS[state.room];
  return (
    <Fold icon="spanner" title={t("page-for-grown-ups")} class="grown-ups" open={!!isForGrownUps}>
      <Row>
        <RoomLinks areForGrownUps />
        <ReleaseLink name="lesson" label={t("page-for-teachers")} />
        <ReleaseLink name="pupil-sheet" label={t("page-sheet", { number: 1 })} />
        <ReleaseLink name="pupil-sheet-2" label={t("page-sheet", { number: 2 })} />
        <ForgetButton afterwards={begin} />
      </Row>
      {!hasNoToy && <Console />}
    </Fold>
  );
}

/** Once its words are dismissed, Undo stays as a small button for as long as it can be done. */
function Notice() {
  const { notice, undo: what, isUndoExplained } = state;
  const text = notice.text || (isUndoExplained && what?.text) || "";
  return (
    <div class={classes("notice", text && "shown")}>
      <p role="status">{text}</p>
      {what && (
        <Button icon="undo" class="chief" aria-label={t("page-undo")} onClick={() => undo(what)}>
          {isUndoExplained && !notice.text && t("page-undo")}
        </Button>
      )}
      {text && <Button onClick={dismissNotice}>{t("page-ok")}</Button>}
    </div>
  );
}
