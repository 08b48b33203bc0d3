// Joins the page's parts: what changes the state, and the one render that draws it.

import { draw, h } from "./draw.js";
import { dropWhatCameOfIt } from "./memory.js";
import { dropBlankCode, refresh } from "./people.js";
import { enter, ROOMS, roomAt } from "./rooms/index.js";
import { catchDrops } from "./rooms/league/dropped.js";
import { pageView } from "./shell.js";
import { change, drawWith, say, state } from "./state.js";
import { followOtherTabs, read } from "./storage.js";
import { powerOn } from "./toy/driver.js";
import { listenToKeyboard } from "./toy/keyboard.js";
import { welcome } from "./who.js";

let shown = h("div");

function render() {
  const view = pageView();
  draw(document.getElementById("page"), shown, view);
  shown = view;
  if (state.hasStarted || ROOMS[state.room].hasNoToy) document.getElementById("needs")?.remove();
}

function nameTheTab() {
  document.title = `${ROOMS[state.room].title}: tic-tac-toe that learns`;
}

function takeNewsOfOtherTabs() {
  const before = state.person;
  refresh();
  if (state.person.id !== before.id) {
    welcome("That name was removed in another tab.");
  } else if (state.person.forgotten !== before.forgotten) {
    dropWhatCameOfIt();
    say("It was told to forget everything, in another tab.");
  }
}

drawWith(render);
read();
refresh();
dropBlankCode();
change({ room: roomAt(location.hash) });
nameTheTab();
powerOn(() => ROOMS[state.room].begin());
listenToKeyboard();
catchDrops();
followOtherTabs(takeNewsOfOtherTabs);
addEventListener("hashchange", () => {
  enter(roomAt(location.hash));
  nameTheTab();
});
