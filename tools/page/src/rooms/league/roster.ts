// Who plays: the files, the tickets and the ticked names, as one list.

import memoize from "memoize-one";
import { shapeOf, sourceOf } from "../../player/cards";
import { isStarter, playerCode } from "../../player/code";
import { fileOf } from "../../player/memory";
import { nameOnTicket, plainName, type Ticket, ticketsIn } from "../../player/ticket";
import type { Entrant } from "../../python/player_worker";
import type { Files } from "../../python/protocol";
import { change, notify, state } from "../../state";
import { displayName, type Person, personOf } from "../../storage/people";
import { describe, message, Problem, type Words } from "../../words";
import { filesOf, type HandIns, removeFile, unusedName } from "./hand_ins";

export type Ticked = { id: string; name: string; source: string };
type Member = {
  entrant: Entrant;
  /** These are the plain names that may be its pupil's. A file has its own and its folders'. */
  owners: string[];
  /** It counts the files, tickets and ticks that gave this one player. */
  copies: number;
  isTicked: boolean;
  files(): Files;
  remove(): void;
};
export type Roster = {
  members: Member[];
  /** These name the tickets that cannot be read. */
  faults: Words[];
  notes: Words[];
  hasRepeats: boolean;
  leftOut: HandIns["leftOut"];
};

// Under its own name, the player of a pupil called random would hide that module.
const OWN_FILE = "mine.py";

export const changeEntry = (choices: Partial<typeof state.entry>) =>
  change({ entry: { ...state.entry, ...choices } });

export function hasPlayer({ id }: { id: string }) {
  const { cards, code } = personOf(id);
  return Boolean(cards || code);
}

/** A pupil who has made only cards, or only Python, enters that even if the other was showing. */
function codeToEnter(person: Person) {
  const hasCode = Boolean(person.code?.trim() && !isStarter(person.code));
  if (hasCode === Boolean(person.cards)) return playerCode(person);
  return playerCode({ ...person, way: hasCode ? "python" : "cards" });
}

/** Leaves out the comments, which change with the page's language. */
const summaryOf = (ticked: Ticked[]) =>
  JSON.stringify(ticked.map((each) => ({ ...each, source: shapeOf(each.source) })));

/** Reads the ticked names' players again, as a pupil may have changed one. */
export async function readTicked() {
  const { ids } = state.entry;
  const people = state.people
    .filter(({ id }) => ids.includes(id))
    .filter(hasPlayer)
    .map(({ id }) => personOf(id));
  try {
    const ticked = await Promise.all(
      people.map(async (person) => ({
        id: person.id,
        name: nameOnTicket(displayName(person)),
        source: await fileOf(codeToEnter(person), person),
      })),
    );
    const hasChanged = summaryOf(ticked) !== summaryOf(state.ticked);
    if (ids === state.entry.ids && hasChanged) change({ ticked });
  } catch (error) {
    notify(describe(error));
  }
}

export function tick(id: string, isTicked: boolean) {
  const others = state.entry.ids.filter((each) => each !== id);
  changeEntry({ ids: isTicked ? [...others, id] : others });
  readTicked();
}

const sourceIn = ({ cards, rest }: Ticket) => (cards ? sourceOf(cards) : "") + rest;

function removeTickets(tickets: Ticket[]) {
  const without = (text: string, ticket: Ticket) => text.replace(ticket.text, "");
  changeEntry({ pasted: tickets.reduce(without, state.entry.pasted) });
}

function readTickets(pasted: string): { tickets: Ticket[]; faults: Words[] } {
  try {
    return ticketsIn(pasted);
  } catch (error) {
    return { tickets: [], faults: [error instanceof Problem ? error.what : describe(error)] };
  }
}

// With a capital, no pupil is taken for the built-in `random`, or for an object's `constructor`.
const capitalised = (name: string) => name.replace(/^[a-z]/, (first) => first.toUpperCase());

/** Adds a player, unless it is there already under that name. Another of that name gets a number. */
function enrol(roster: Roster, name: string, source: string, remove: () => void, isTicked = false) {
  const owner = plainName(name);
  const namesakes = roster.members.filter(({ owners }) => owners.includes(owner));
  const isSame = ({ entrant, files }: Member) =>
    shapeOf(String(files()[entrant.path])) === shapeOf(source);
  // Two ticks are always two people.
  const twin = namesakes.find((member) => !(isTicked && member.isTicked) && isSame(member));
  if (twin) {
    twin.copies++;
    twin.isTicked ||= isTicked;
    const removeTwin = twin.remove;
    twin.remove = () => {
      removeTwin();
      remove();
    };
    return;
  }
  const isTaken = (each: string) => roster.members.some(({ entrant }) => entrant.name === each);
  const shown = unusedName(capitalised(name), isTaken);
  if (namesakes.length) {
    const one = namesakes[0].entrant.name;
    roster.notes.push(message("hand-ins-both-play", { one, file: shown }));
  }
  const entrant = { name: shown, path: OWN_FILE, beside: [], moduleHints: {} };
  const files = () => ({ [OWN_FILE]: source });
  roster.members.push({ entrant, owners: [owner], copies: 1, isTicked, files, remove });
}

/** A pupil who sends a second ticket has most likely mended the player, so the last one plays. */
function enrolTickets(roster: Roster, tickets: Ticket[], keepsEarlier: boolean) {
  const byName = new Map<string, Ticket[]>();
  for (const ticket of tickets) {
    const name = plainName(ticket.name);
    byName.set(name, [ticket, ...(byName.get(name) ?? [])]);
  }
  for (const sent of byName.values()) {
    const [last] = sent;
    const sources = new Map(sent.map((ticket) => [ticket, sourceIn(ticket)]));
    const count = new Set(sources.values()).size;
    roster.hasRepeats ||= count > 1;
    if (keepsEarlier) {
      for (const each of sent)
        enrol(roster, each.name, sourceIn(each), () => removeTickets([each]));
    } else {
      if (count > 1) roster.notes.push(message("tickets-last-plays", { name: last.name, count }));
      for (const each of sent.filter((ticket) => sources.get(ticket) === sources.get(last))) {
        enrol(roster, each.name, sourceIn(each), () => removeTickets(sent));
      }
    }
  }
}

const rosterOf = memoize(
  (handIns: HandIns, pasted: string, keepsEarlier: boolean, ticked: Ticked[]) => {
    const members = handIns.entrants.map((entrant) => ({
      entrant,
      owners: entrant.path
        .replace(/( \(\d+\))?\.py$/i, "")
        .split("/")
        .map(plainName),
      copies: 1,
      isTicked: false,
      files: () => filesOf(entrant, handIns.files),
      remove: () => removeFile(entrant.path),
    }));
    const { tickets, faults } = readTickets(pasted);
    const { leftOut } = handIns;
    const roster: Roster = { members, faults, notes: [], hasRepeats: false, leftOut };
    enrolTickets(roster, tickets, keepsEarlier);
    for (const { id, name, source } of ticked) {
      enrol(roster, name, source, () => tick(id, false), true);
    }
    for (const { entrant, copies } of members.filter((member) => member.copies > 1)) {
      roster.notes.push(message("hand-ins-merged", { file: entrant.name, count: copies }));
    }
    members.sort((one, other) => (one.entrant.name < other.entrant.name ? -1 : 1));
    return roster;
  },
);

/** Returns the same object for as long as nothing in it changes. */
export const currentRoster = () =>
  rosterOf(state.handIns, state.entry.pasted, state.entry.keepsEarlier, state.ticked);
