// Connecting to a real toy, and copying between its memory and the page's. Copying only adds.

import { isStar } from "../../data";
import { Python, using } from "../../python/python";
import { change, state } from "../../state";
import { LoadWorkButton } from "../../storage/load_work";
import { displayName, LONG_AGO, storeFacts, withAnyLoss } from "../../storage/people";
import { SaveWorkButton } from "../../storage/save_work";
import { Button, Panel, Row } from "../../widgets/controls";
import { describe, formatNumber, type Message, t, type Words, words } from "../../words";
import { type Cable, hasWebSerial, openCable } from "./cable";

/** `facts` are the toy's, or null while none is connected. `doing` names the job that is running. */
export type Link = { facts: string[] | null; doing: string; news: string; notes: Words[] };

/** The worker answers with one request after another, and at last with the outcome. */
type Request = { typed: string; seconds: number };
type Outcome = { facts: string[]; notes: Message[]; added: string[]; left: string[] };
type Step = Request | Outcome;

let cable: Cable | undefined;

const changeLink = (changes: Partial<Link>) => change({ link: { ...state.link, ...changes } });

/** Reads the toy's facts, after adding `toGive` to them unless that is null. */
function transfer(toGive: string[] | null) {
  const toy = cable as Cable;
  return using(new Python("real_toy", [toGive]), async (python) => {
    let step = await python.call<Step>("request");
    while ("typed" in step) step = await ask(toy, python, step);
    return step;
  });
}

/** Sends a request to the toy, passes its answer to the worker, and returns the next step. */
async function ask(toy: Cable, python: Python, { typed, seconds }: Request): Promise<Step> {
  toy.write(typed);
  const deadline = performance.now() + 1000 * seconds;
  for (;;) {
    // There is one more read after the deadline, as this tab may have been stalled.
    const msLeft = deadline - performance.now();
    const step = await python.call<Step | null>("receive", await toy.read(msLeft));
    if (step || msLeft <= 0) return step ?? python.call<Step>("advance");
  }
}

async function disconnect(notes: Words[] = []) {
  const old = cable;
  cable = undefined;
  changeLink({ facts: null, news: "", notes });
  // Only the first button stays, so it takes the focus from the others.
  if (document.activeElement?.closest(".link")) document.getElementById("connect")?.focus();
  await old?.close();
}

function countsOf(facts: string[]) {
  const stars = facts.filter(isStar).length;
  return { stars, facts: facts.length - stars };
}

const amountOf = (facts: string[]) => t("copy-amount", countsOf(facts));

/** Runs a job, unless one is running. A job that fails disconnects, which frees the port. */
async function run(doing: string, job: () => Promise<Partial<Link>>) {
  if (state.link.doing) return;
  changeLink({ doing, news: "", notes: [] });
  try {
    const outcome = await job();
    if (cable) changeLink(outcome);
  } catch (error) {
    await disconnect([describe(error)]);
  }
  changeLink({ doing: "" });
}

const connect = () =>
  run(t("copy-connecting"), async () => {
    cable = await openCable(({ what }) => disconnect([what]));
    const { facts, notes } = await transfer(null);
    return { facts, notes, news: t("copy-connected") };
  });

function copyToPage() {
  const { id } = state.person;
  const name = displayName(state.person);
  return run(t("copy-copying-to-page", { name }), async () => {
    const { facts, notes } = await transfer(null);
    if (id !== state.person.id) return { facts, notes, news: t("copy-other-person") };
    const added = facts.filter((fact) => !state.person.memory.facts.includes(fact));
    storeFacts(added, LONG_AGO);
    const news = t("copy-added-to-page", { amount: amountOf(added), name });
    return { facts, notes, news: withAnyLoss(news) };
  });
}

function copyToToy() {
  const name = displayName(state.person);
  return run(t("copy-copying-to-toy", { name }), async () => {
    const { facts, notes, added, left } = await transfer(state.person.memory.facts);
    const news = [t("copy-added-to-toy", { amount: amountOf(added), name })];
    if (left.length) news.push(t("copy-left-over", { amount: amountOf(left) }));
    return { facts, notes, news: news.join(" ") };
  });
}

function CountsRow({ owner, facts }: { owner: string; facts: string[] }) {
  const counts = countsOf(facts);
  return (
    <tr>
      <th scope="row">{owner}</th>
      <td>{formatNumber(counts.stars)}</td>
      <td>{formatNumber(counts.facts)}</td>
    </tr>
  );
}

function Counts({ toyFacts }: { toyFacts: string[] }) {
  const { person } = state;
  const name = displayName(person);
  return (
    <table class="counts">
      <thead>
        <tr>
          <th scope="col">{t("copy-column-memory")}</th>
          <th scope="col">{t("copy-column-stars")}</th>
          <th scope="col">{t("copy-column-facts")}</th>
        </tr>
      </thead>
      <tbody>
        <CountsRow owner={t("copy-row-page", { name })} facts={person.memory.facts} />
        <CountsRow owner={t("copy-row-toy")} facts={toyFacts} />
      </tbody>
    </table>
  );
}

/** The first button is the same element before and after connecting, so it keeps the focus. */
function Controls() {
  const { facts, doing } = state.link;
  const busy = { "aria-disabled": doing ? true : undefined };
  return (
    <Row>
      {facts ? (
        <Button id="connect" icon="load" onClick={copyToPage} {...busy}>
          {t("copy-to-page")}
        </Button>
      ) : (
        <Button id="connect" icon="plug" class="chief" onClick={connect} {...busy}>
          {t("copy-connect")}
        </Button>
      )}
      {facts && (
        <>
          <Button icon="save" onClick={copyToToy} {...busy}>
            {t("copy-to-toy")}
          </Button>
          <Button onClick={() => doing || disconnect()} {...busy}>
            {t("copy-disconnect")}
          </Button>
        </>
      )}
    </Row>
  );
}

function Connection() {
  const { facts, doing, news, notes } = state.link;
  return (
    <div class="link">
      <p>{t("copy-help", { name: displayName(state.person) })}</p>
      {facts && <Counts toyFacts={facts} />}
      <Controls />
      <div class="outcome" role="status">
        <p>{doing || news}</p>
        <ul class="notes">
          {notes.map((note) => (
            <li>{words(note)}</li>
          ))}
        </ul>
      </div>
    </div>
  );
}

export const Copying = () => (
  <Panel title={t("copy-title")}>
    {hasWebSerial ? <Connection /> : <p>{t("copy-no-web-serial")}</p>}
    <h3>{t("copy-other-computer")}</h3>
    <p>{t("copy-other-computer-help")}</p>
    <Row>
      <SaveWorkButton />
      <LoadWorkButton />
    </Row>
  </Panel>
);
