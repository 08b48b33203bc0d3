// Starts the page: it connects the inputs to the state, and the state to the one render.

import "./translators";
import "./style.css";
import { render } from "preact";
import { guardPresses } from "./presses";
import { lookForRelease } from "./release";
import { enter, listenForDrops, ROOMS, roomAt } from "./rooms";
import { guardLeague } from "./rooms/league";
import { Page } from "./shell";
import { change, notify, onChange, state } from "./state";
import { discardCopiesAndLessons } from "./storage/memory";
import { discardBlankCode, refresh } from "./storage/people";
import { read, watchOtherTabs } from "./storage/storage";
import { dropUndo, recallUndo } from "./storage/undo";
import { powerOn } from "./toy/driver";
import { listenToKeyboard } from "./toy/keyboard";
import { welcome } from "./welcome";
import { t } from "./words";

function renderPage() {
  render(<Page />, document.getElementById("page") as HTMLElement);
  if (state.hasStarted || ROOMS[state.room].hasNoToy) document.getElementById("needs")?.remove();
  const title = t("page-tab", { room: ROOMS[state.room].title });
  if (document.title !== title) document.title = title;
}

function applyChangesFromOtherTabs(wasCleared: boolean) {
  const before = state.person;
  refresh();
  if (wasCleared) notify(t("page-storage-cleared"));
  if (state.person.id !== before.id) {
    dropUndo();
    welcome(t("who-removed-elsewhere"));
  } else if (state.person.forgotten > before.forgotten) {
    discardCopiesAndLessons();
    notify(t("memory-forgotten-elsewhere"));
  }
}

onChange(renderPage);
read();
refresh();
discardBlankCode();
recallUndo();
change({ room: roomAt(location.hash) });
powerOn(() => ROOMS[state.room].begin());
guardPresses();
listenToKeyboard();
listenForDrops();
lookForRelease();
watchOtherTabs(applyChangesFromOtherTabs);
addEventListener("beforeunload", guardLeague);
addEventListener("hashchange", () => enter(roomAt(location.hash)));
