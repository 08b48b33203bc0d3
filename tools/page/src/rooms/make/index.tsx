// Make a player: cards or Python, a test, and the toy to play it on.

import "./make.css";
import { useEffect } from "preact/hooks";
import { playerCode, SaveCodeButton, saveCode } from "../../player/code";
import { learns } from "../../player/memory";
import { change, clearNotice, notify, rulesInPlay, state } from "../../state";
import { store } from "../../storage/people";
import { go, restartToy } from "../../toy/driver";
import { showToy } from "../../toy/view";
import { Button, Panel, Row, RulesMenu } from "../../widgets/controls";
import { LoadButton } from "../../widgets/files";
import { message, t } from "../../words";
import type { Room } from "../room";
import { Cards } from "./cards";
import { PythonEditor } from "./editor";
import { loadPlayer, onDrop } from "./files";
import { copyTicket, handIn } from "./hand_in";
import { Remembered } from "./remembered";
import { Teach } from "./teaching";
import { runTrial, TrialResults } from "./trial";

const begin = () => go(state.person.rules, "mine", "x");

function playAgainstIt() {
  clearNotice();
  change({ printed: [], mistake: null });
  restartToy();
  showToy();
}

const isRunning = () =>
  state.trial?.isRunning || state.teaching?.isRunning || state.isWaitingForPlayer;

function stop() {
  if (!isRunning()) return;
  state.trial?.refereeing.stop();
  state.teaching?.worker.stop();
  restartToy();
  notify(t("make-stopped"));
}

function chooseRules(rules: string) {
  store({ rules });
  begin();
}

const WayButton = ({ way, icon }: { way: string; icon: string }) => (
  <Button icon={icon} aria-pressed={way === state.person.way} onClick={() => store({ way })}>
    {t(`make-way-${way}`)}
  </Button>
);

/** The browser's own Ctrl+S would save the web page. */
function saveOnCtrlS(event: KeyboardEvent) {
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
  event.preventDefault();
  if (!event.repeat) saveCode(playerCode());
}

function View() {
  useEffect(() => {
    addEventListener("keydown", saveOnCtrlS);
    return () => removeEventListener("keydown", saveOnCtrlS);
  }, []);
  return (
    <>
      <div class="row apart">
        <Row>
          <WayButton way="cards" icon="cards" />
          <WayButton way="python" icon="mine" />
        </Row>
        <Row>
          <Button icon="play" class="chief" onClick={playAgainstIt}>
            {t("make-play")}
          </Button>
          <Button icon="progress" class="chief" onClick={runTrial}>
            {t("make-test")}
          </Button>
          <Button icon="stop" aria-disabled={!isRunning()} onClick={stop}>
            {t("page-stop")}
          </Button>
        </Row>
      </div>
      {state.person.way === "cards" ? <Cards /> : <PythonEditor />}
      {learns(playerCode()) && <Teach />}
      {state.printed.length > 0 && (
        <Panel title={t("make-printed")}>
          <pre>{state.printed.join("\n")}</pre>
        </Panel>
      )}
      {state.trial && <TrialResults trial={state.trial} />}
      <Row>
        <Button icon="ticket" onClick={copyTicket}>
          {t("ticket-copy")}
        </Button>
        <Button icon="save" onClick={handIn}>
          {t("make-hand-in")}
        </Button>
        <SaveCodeButton code={playerCode()} />
        <LoadButton label={t("make-load")} onFile={loadPlayer} />
        <RulesMenu chosen={rulesInPlay()} onChoose={chooseRules} />
      </Row>
      {state.person.learned.length > 0 && <Remembered />}
    </>
  );
}

export const make: Room = { title: message("room-make"), icon: "mine", begin, View, onDrop };
