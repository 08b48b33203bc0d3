// What happens when another child takes over the page.

import { closeEditor } from "./rooms/make/editor";
import { stopTeaching } from "./rooms/make/remembered";
import { change, notify, state } from "./state";
import { discardCopiesAndLessons } from "./storage/memory";
import { discardBlankCode, refresh } from "./storage/people";
import { restore, type Undo, wouldUndo } from "./storage/undo";
import { restartToy } from "./toy/driver";

/** Resets the page for whoever plays now, so that nothing of the last child's stays on it. */
export function welcome(notice = "") {
  discardCopiesAndLessons();
  stopTeaching();
  change({ trial: null, trialBefore: null, mistake: null, printed: [], log: [] });
  change({ link: { ...state.link, news: "" } });
  discardBlankCode();
  closeEditor();
  notify(notice);
  restartToy();
}

/** Undoes a loss. If that brings a whole child back, the page is reset for that child. */
export function undo(what: Undo) {
  const isWholeChild = wouldUndo("forgotten") || what.id !== state.person.id;
  restore(what);
  refresh(what.id);
  if (isWholeChild) welcome();
}
