// A ticket: a name and a player in one line. docs/players.md describes this stored format.

import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { data, isCard } from "../data";
import { type Message, message, Problem } from "../words";

/** A player's file is the code that its cards make, if it is made of cards, and then `rest`. */
type Player = { cards: string[] | null; rest: string };
/** `text` is the part of what was pasted that holds it. */
export type Ticket = Player & { name: string; text: string };

export const MOST_PASTED = 2_000_000; // characters
const MOST_TICKETS = 1000;
const MOST_UNPACKED = 20_000_000; // bytes, for all the tickets together

// These are frozen. A player with any later card gets a long ticket, which names its cards.
const CARDS = "win block fork no-fork centre corner edge won-before tied-before not-lost-before";
const ORDERS_OF_CARDS = 9_864_101;
const BODY_FOLLOWS = 9_900_000; // A number past this says how many characters follow.
const LONGEST_BODY = 99_999;
const PRIME = 99_991; // It is over any character's code, so one wrong character always shows.
const ESCAPED = "0+/tT";
const NO_CARDS = "python";

const START = /TTT ?(\d+)/i;
// Each of these gives a name, the character after it, and twelve digits.
// A chat may wrap or quote a line anywhere, and a teacher who types may leave out the colon.
const AS_COPIED = /(?<=^TTT ?\d([^:]{1,60})):(?=((?:[\s\p{Cf}>.–-]*\d){12}))/giu;
const AS_TYPED = /(?<=^TTT ?\d(.{1,60}))\s(?=((?:[ .-]?\d{4}){3}))/giu;
const LONGEST_HEAD = 1000; // A chat's indents and quote marks count too.
const LONGEST_NAME = 50; // This leaves some of the 60 above for a chat to wrap it.
// Twelve digits after a + are a telephone's number.
const WITHOUT_ITS_START = /.{0,40}(?<![\d+])\d{4}(?:[\p{Zs}.–-]?\d{4}){2}(?!\d)/gu;
const LONGEST_QUOTE = 50;

/** Returns the name without any character that a chat, a CSV or a file's name would spoil. */
function tidyName(name: string) {
  const parts = name
    .normalize()
    .match(/([\p{L}\p{M}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}'’&-]|\u200d)+/gu);
  return (parts ?? ["-"]).join(" ").replace(/(TTT) ?(\d)/gi, "$1-$2");
}

/** Returns what counts in a name. Capitals, accents, spaces and punctuation do not. */
export const plainName = (name: string) =>
  tidyName(name)
    .normalize("NFKD")
    .toUpperCase()
    .replace(/[\u0300-\u036f]|\ufe0f|\u200d|[ '’&-]/g, "");

function checkOf(text: string) {
  let sum = 1;
  for (let at = 0; at < text.length; at++) sum = (sum * 1009 + text.charCodeAt(at)) % PRIME;
  return `${sum}`.padStart(5, "0");
}

/** Returns the name as a ticket has it. One that is all punctuation gets a number of its own. */
export function nameOnTicket(name: string) {
  const shortened = tidyName([...tidyName(name)].slice(0, LONGEST_NAME).join(""));
  return plainName(shortened) ? shortened : checkOf(name);
}

/** Gives each order of cards a number of its own. */
function numberOf([first, ...others]: string[], unused = CARDS.split(" ")): number {
  if (!first) return 0;
  const left = unused.filter((card) => card !== first);
  return 1 + unused.indexOf(first) + unused.length * numberOf(others, left);
}

function cardsOf(number: number, unused = CARDS.split(" ")): string[] {
  if (!number) return [];
  const first = unused[(number - 1) % unused.length];
  const left = unused.filter((card) => card !== first);
  return [first, ...cardsOf(Math.floor((number - 1) / unused.length), left)];
}

/** Returns only letters and digits, which no chat changes, and never the TTT of a ticket's start. */
function pack(bytes: Uint8Array) {
  const base64 = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true)).replaceAll("=", "");
  return base64.replace(/[0+/]|(?<=tt)t/gi, (each) => `0${ESCAPED.indexOf(each)}`);
}

/** Stops soon after a player's largest size, since a little may unpack to a great deal. */
function unpack(packed: string) {
  const bytes = strToU8(atob(packed.replace(/0(\d)/g, (_, index) => ESCAPED[index])), true);
  const decoder = new TextDecoder();
  const unpacked = { text: "", size: 0 };
  const inflater = new Inflate((chunk) => {
    unpacked.text += decoder.decode(chunk, { stream: true });
    unpacked.size += chunk.length;
  });
  for (let at = 0; at < bytes.length && unpacked.size <= data.largestPlayer; at += 500) {
    inflater.push(bytes.subarray(at, at + 500), at + 500 >= bytes.length);
  }
  return unpacked;
}

function headOf(name: string, number: number) {
  const digits = `${number}`.padStart(7, "0");
  const groups = (digits + checkOf(plainName(name) + digits)).match(/.{4}/g) ?? [];
  return `TTT1 ${name}: ${groups.join(" ")}`;
}

/** Returns the ticket, or "" if the player is too large for one. */
export function ticketOf(owner: string, { cards, rest }: Player) {
  const name = nameOnTicket(owner);
  const isShort = !rest && cards?.every((card) => CARDS.split(" ").includes(card));
  if (cards && isShort) return headOf(name, numberOf(cards));
  const bytes = strToU8(`${cards?.join(" ") ?? NO_CARDS}\n${rest}`);
  const packed = pack(bytes);
  const body = packed + checkOf(plainName(name) + packed);
  if (body.length > LONGEST_BODY || bytes.length > data.largestPlayer) return "";
  return `${headOf(name, BODY_FOLLOWS + body.length)} ${body}`;
}

/** Returns each way to read the start of a piece. There are several if a name ends in digits. */
function possibleHeads(piece: string) {
  const start = piece.slice(0, LONGEST_HEAD);
  return [AS_COPIED, AS_TYPED].flatMap((pattern) => [...start.matchAll(pattern)]);
}

/** Returns the name and the number at the start of a ticket, if they agree with their check. */
function readHead(piece: string) {
  for (const { 1: name, 2: spaced, index } of possibleHeads(piece)) {
    const text = piece.slice(0, index + 1 + spaced.length);
    const digits = spaced.replace(/\D/g, "");
    const [number, check] = [digits.slice(0, 7), digits.slice(7)];
    if (checkOf(plainName(name) + number) === check) {
      return { text, name: tidyName(name), number: Number(number) };
    }
  }
}

/** Returns the first `count` letters and digits, and the index after the last of them. */
function readBody(text: string, count: number) {
  let [body, end] = ["", 0];
  for (const { 0: run, index } of text.matchAll(/[A-Za-z0-9]+/g)) {
    if (body.length === count) break;
    const taken = run.slice(0, count - body.length);
    [body, end] = [body + taken, index + taken.length];
  }
  return { body, end };
}

/** Returns the ticket that a piece starts with, or the code for what is wrong with it. */
function readTicket(piece: string, onUnpacked: (size: number) => void): Ticket | string {
  if (START.exec(piece)?.[1] !== "1") return "ticket-unknown";
  const head = readHead(piece);
  if (!head) return "ticket-damaged";
  const { text, name, number } = head;
  if (number < ORDERS_OF_CARDS) return { name, text, cards: cardsOf(number), rest: "" };

  const { body, end } = readBody(piece.slice(text.length), number - BODY_FOLLOWS);
  const [packed, check] = [body.slice(0, -5), body.slice(-5)];
  const isWhole =
    body.length === number - BODY_FOLLOWS && checkOf(plainName(name) + packed) === check;
  if (!isWhole) return "ticket-damaged";
  let unpacked: ReturnType<typeof unpack>;
  try {
    unpacked = unpack(packed);
  } catch {
    return "ticket-damaged";
  }
  onUnpacked(unpacked.size);
  if (unpacked.size > data.largestPlayer) return "ticket-too-large";
  const [firstLine] = unpacked.text.split("\n", 1);
  const cards = firstLine === NO_CARDS ? null : [...new Set(firstLine.match(/\S+/g))];
  if (cards && !cards.every(isCard)) return "ticket-unknown";
  const rest = unpacked.text.slice(firstLine.length + 1);
  return { name, text: piece.slice(0, text.length + end), cards, rest };
}

const piecesOf = (text: string) => text.split(/(?=TTT ?\d)/i);

/** Tells whether anything in the text has a ticket's shape, even if it is mistyped. */
export const holdsATicket = (text: string) =>
  piecesOf(text).some((piece) => START.test(piece) && possibleHeads(piece).length > 0);

/** Returns the tickets in any text, in order, and a message for each one that cannot be read. */
export function ticketsIn(pasted: string) {
  const limits = { characters: MOST_PASTED, tickets: MOST_TICKETS, megabytes: MOST_UNPACKED / 1e6 };
  const tooMuch = message("tickets-too-much", limits);
  if (pasted.length > MOST_PASTED) throw new Problem(tooMuch);
  const tickets: Ticket[] = [];
  const faults: Message[] = [];
  let unpackedSize = 0;
  function complain(code: string, line: string) {
    const quote = line.replace(/\p{C}/gu, " ").trim();
    const ticket = quote.length > LONGEST_QUOTE ? `${quote.slice(0, LONGEST_QUOTE)}…` : quote;
    faults.push(message(code, { ticket, most: data.largestPlayer }));
  }
  for (const piece of piecesOf(pasted)) {
    let used = "";
    if (START.test(piece)) {
      const ticket = readTicket(piece, (size) => (unpackedSize += size));
      used = typeof ticket === "string" ? piece.split("\n", 1)[0] : ticket.text;
      if (typeof ticket === "string") complain(ticket, used);
      else tickets.push(ticket);
    }
    for (const line of piece.slice(used.length).match(WITHOUT_ITS_START) ?? []) {
      complain("ticket-damaged", line);
    }
    const isTooMuch = tickets.length + faults.length > MOST_TICKETS || unpackedSize > MOST_UNPACKED;
    if (isTooMuch) throw new Problem(tooMuch);
  }
  return { tickets, faults };
}
