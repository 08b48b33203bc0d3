// How bytes travel to a real toy: by Web Serial. inside/real_toy.py has what they say.

import { data } from "../../data.js";

const MOST_UNHEARD = 1 << 16; // bytes; a game that nobody is asking prints on and on
const LOST =
  "The toy was unplugged. Nothing is lost: plug it in, press Connect, and copy again if you were copying.";
const NOT_CHOSEN =
  "No toy was chosen. Press Connect, and pick it from the list. If the list is empty, plug the toy in with another cable: many only charge.";
const BUSY =
  "The toy's port is busy, or you may not use it. Close any other tab or program that has the toy, such as Mu or Thonny, and press Connect. On Linux, your account must be in the group dialout.";
const FORBIDDEN =
  "This browser does not allow the page to use a port. Open the page in a tab of its own, or ask whoever manages this computer.";

/** @type {any} */
export const serial = Reflect.get(navigator, "serial");

/** Asks her which. @param {(trouble: Error) => void} onLost */
export async function plugIn(onLost) {
  const { vendors, baud } = data.building;
  const filters = vendors.map((usbVendorId) => ({ usbVendorId }));
  const port = await serial.requestPort({ filters }).catch((/** @type {Error} */ error) => {
    throw new Error(error.name === "SecurityError" ? FORBIDDEN : NOT_CHOSEN);
  });
  await port.open({ baudRate: baud }).catch(() => {
    throw new Error(BUSY);
  });
  // A board prints nothing without this. If it fails, the board has gone.
  await port.setSignals({ dataTerminalReady: true }).catch(() => {});
  if (port.readable && port.writable) return new Cable(port, onLost);
  await port.close().catch(() => {});
  throw new Error(LOST);
}

export class Cable {
  #port;
  #reader;
  #writer;
  /** @type {number[]} */
  #unheard = [];
  #wake = () => {};
  #isOpen = true;

  /** @param {any} port @param {(trouble: Error) => void} onLost */
  constructor(port, onLost) {
    this.#port = port;
    this.#reader = port.readable.getReader();
    this.#writer = port.writable.getWriter();
    this.#keepReading().then(() => this.#isOpen && onLost(new Error(LOST)));
  }

  /** What came before is dropped, as it cannot be the answer. @param {string} text */
  type(text) {
    this.#unheard = [];
    // It is not waited for: a board that runs something else may never take it.
    this.#writer.write(new TextEncoder().encode(text)).catch(() => {});
  }

  /** The next bytes, or none if that long passes. @param {number} ms */
  async hear(ms) {
    if (this.#isOpen && !this.#unheard.length) {
      await new Promise((resolve) => {
        this.#wake = () => resolve(null);
        setTimeout(resolve, ms);
      });
    }
    if (!this.#isOpen) throw new Error(LOST);
    return this.#unheard.splice(0);
  }

  async close() {
    this.#isOpen = false;
    this.#wake();
    await Promise.allSettled([this.#reader.cancel(), this.#writer.abort()]);
    this.#reader.releaseLock();
    this.#writer.releaseLock();
    await this.#port.close().catch(() => {}); // One that was unplugged may be closed already.
  }

  /** A board drops its lines if its host does not read them. It ends when the port does. */
  async #keepReading() {
    try {
      for (let read = await this.#reader.read(); !read.done; read = await this.#reader.read()) {
        this.#unheard = [...this.#unheard, ...read.value].slice(-MOST_UNHEARD);
        this.#wake();
      }
    } catch {} // Over USB that is a pulled cable. Connecting again cures any other error too.
  }
}
