// League: a class's players, and the table. This room has no toy.

import "./league.css";
import { BUILT_IN, data } from "../../data";
import { canChooseFolders } from "../../device";
import { clearNotice, notify, state } from "../../state";
import { powerOff } from "../../toy/driver";
import { Button, classes, Panel, Row, RulesMenu, scrollToElement } from "../../widgets/controls";
import { Icon } from "../../widgets/icons";
import { message, nameOf, t } from "../../words";
import type { Room } from "../room";
import { FolderChooser, onDragEnter, onDrop } from "./dropped";
import { Entrants, NamesHere, TicketBox } from "./entering";
import { playLeague } from "./games";
import { addChosenFiles, allAdded } from "./hand_ins";
import { changeEntry, currentRoster, readTicked } from "./roster";
import { Results, WatchAGame } from "./table";

const MOST_GAMES = 1000;

function DropZone() {
  const openChooser = (id: string) => document.getElementById(id)?.click();
  return (
    <div class={classes("drop", state.isDragging && "ready")}>
      <Icon name="load" />
      <label for="files">{t("hand-ins-label")}</label>
      <p>{t("hand-ins-drop")}</p>
      <Row>
        <Button onClick={() => openChooser("files")}>{t("hand-ins-choose-files")}</Button>
        {canChooseFolders && (
          <Button onClick={() => openChooser("folder")}>{t("hand-ins-choose-folder")}</Button>
        )}
      </Row>
      <input
        id="files"
        class="unseen"
        type="file"
        multiple
        tabIndex={-1}
        onChange={(event) => addChosenFiles(event.currentTarget)}
      />
      <FolderChooser />
    </div>
  );
}

function BuiltInBox({ name }: { name: string }) {
  const { builtIn } = state.entry;
  const isTicked = builtIn.includes(name);
  const willBeTicked = (each: string) => (each === name ? !isTicked : builtIn.includes(each));
  const toggle = () => changeEntry({ builtIn: BUILT_IN.filter(willBeTicked) });
  return (
    <label class="tick">
      <input type="checkbox" checked={isTicked} onChange={toggle} />
      {nameOf(name)}
    </label>
  );
}

async function start(event: Event) {
  event.preventDefault();
  await Promise.all([allAdded(), readTicked()]);
  const roster = currentRoster();
  const { builtIn, games, rules } = state.entry;
  const count = roster.members.length + builtIn.length;
  if (state.league?.isRunning) return notify(t("league-already-playing"));
  if (count > data.mostPlayers) return notify(t("league-over-limit", { most: data.mostPlayers }));
  if (count < 2) return notify(t("league-too-few"));
  clearNotice();
  playLeague(roster, builtIn, Number(games), rules);
  scrollToElement(".results", "start");
}

const EntryForm = () => (
  <form onSubmit={start}>
    <h3>{t("league-built-in")}</h3>
    <Row>
      {BUILT_IN.map((name) => (
        <BuiltInBox name={name} />
      ))}
    </Row>
    <Row>
      <label>
        {t("league-games-a-side")}
        <input
          type="number"
          defaultValue={state.entry.games}
          min={1}
          max={MOST_GAMES}
          required
          onInput={(event) => changeEntry({ games: event.currentTarget.value })}
        />
      </label>
      <RulesMenu chosen={state.entry.rules} onChoose={(rules) => changeEntry({ rules })} />
    </Row>
    <Row>
      <Button type="submit" icon="play" class="chief">
        {t("league-start")}
      </Button>
    </Row>
  </form>
);

function View() {
  const roster = currentRoster();
  const hasEntrants = roster.members.length + roster.leftOut.length > 0;
  return (
    <>
      <Panel title={t("league-who-plays")}>
        <div class="bench">
          <TicketBox {...roster} />
          <DropZone />
        </div>
        <NamesHere />
        {hasEntrants && <Entrants {...roster} />}
        <EntryForm />
      </Panel>
      {state.league && (
        <div class="results">
          <Results {...state.league} />
          {!state.league.isRunning && <WatchAGame {...state.league} />}
        </div>
      )}
    </>
  );
}

/** A league is not stored, so the browser is made to ask before the page is left. */
export function guardLeague(event: BeforeUnloadEvent) {
  if (!state.league && !currentRoster().members.length) return;
  event.preventDefault();
  event.returnValue = true; // Chrome before 119 needs this.
}

export const league: Room = {
  title: message("room-league"),
  icon: "trophy",
  hasNoToy: true,
  isForGrownUps: true,
  begin: powerOff,
  View,
  onDragEnter,
  onDrop,
};
