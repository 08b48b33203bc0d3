// The frame around every room: the links to the others, the notice, and the one dialog.

import { isInRelease } from "./data";
import { enter, ROOMS } from "./rooms";
import { clearNotice, state } from "./state";
import { saveMemory } from "./storage/memory";
import { Console } from "./toy/console";
import { Toy } from "./toy/view";
import { WhoButton } from "./who";
import { Button } from "./widgets/controls";
import { Dialog } from "./widgets/dialog";
import { Icon } from "./widgets/icons";
import { t, withElements, words } from "./words";

const LESSON = "lesson.html"; // Only a release has this file.

export function Page() {
  const { View, hasNoToy } = ROOMS[state.room];
  return (
    <div class={state.isStorageWorking ? "" : "warned"}>
      {!state.isStorageWorking && (
        <div class="warning" role="alert">
          {t("page-not-keeping")}
          <Button onClick={saveMemory}>{t("page-save-now")}</Button>
        </div>
      )}
      <header>
        <h1>{withElements("page-heading", { learns: <em>{t("page-heading-learns")}</em> })}</h1>
        <RoomLinks />
        <WhoButton />
      </header>
      <main class={`in-${state.room}`}>
        {!hasNoToy && <Toy />}
        <div class="room">
          <div>
            <View />
          </div>
          {!hasNoToy && <Console />}
        </div>
      </main>
      {isInRelease(LESSON) && (
        <p class="for-teachers">
          <a href={LESSON} target="_blank" rel="noopener">
            {t("page-for-teachers")}
          </a>
        </p>
      )}
      <Notice />
      <Dialog />
    </div>
  );
}

function RoomLinks() {
  const links = Object.entries(ROOMS).map(([address, { title, icon }]) => {
    // The link to this room changes no address, so its click has to restart the room.
    const here = { "aria-current": "page", onClick: () => enter(address) } as const;
    return (
      <a href={`#${address}`} {...(address === state.room && here)}>
        <Icon name={icon} />
        {words(title)}
      </a>
    );
  });
  return <nav aria-label={t("page-rooms")}>{links}</nav>;
}

function Notice() {
  const { text } = state.notice;
  return (
    <div class={text ? "notice shown" : "notice"}>
      <p role="status">{text}</p>
      {text && <Button onClick={clearNotice}>{t("page-ok")}</Button>}
    </div>
  );
}
