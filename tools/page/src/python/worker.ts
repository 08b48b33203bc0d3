// The script of every worker. MicroPython runs here, off the page's thread, so that an endless loop
// can always be ended.

import type { FromWorker, Start, ToWorker } from "./protocol";

const MOST_PRINTED_LINES = 100; // in one call
const MOST_BYTES_IN_A_LINE = 500;
const MOST_MEMORY = 600e6; // Garbage counts too, as none is collected during a move.
const WASM_PAGE_SIZE = 65536;
const NEWLINE = 10;
// A player can reach whatever this worker can, so all other globals are deleted.
const HARMLESS = new RegExp(
  `^(${[
    "globalThis|Module|proxy_js_\\w+|WebAssembly|console|crypto|performance|TextDecoder|TextEncoder",
    "Object|Function|Array|ArrayBuffer|DataView|(Big)?(Int|Uint|Float)\\d+Array|Map|Set|Weak\\w+",
    "String|Number|Boolean|BigInt|Symbol|RegExp|Date|Math|JSON|Promise|Proxy|Reflect|\\w*Error",
    "FinalizationRegistry|parseInt|parseFloat|isNaN|isFinite",
  ].join("|")})$`,
);

const send: (reply: FromWorker) => void = postMessage.bind(self);
/** This is `dispatch` in workers/dispatch.py. */
let dispatch: (name: string, json: string) => string;

/** Collects what Python prints, which comes a byte at a time, into lines. */
const output = {
  lines: 0,
  bytes: [] as number[],
  add([byte]: Uint8Array) {
    if (byte === NEWLINE) output.endLine();
    else if (output.bytes.length < MOST_BYTES_IN_A_LINE) output.bytes.push(byte);
  },
  endLine() {
    const bytes = Uint8Array.from(output.bytes.splice(0));
    if (output.lines++ < MOST_PRINTED_LINES) send({ printed: new TextDecoder().decode(bytes) });
  },
};

/** Python imports this as a module, to send news in the middle of a call. */
const browser = {
  send(json: string) {
    if (output.bytes.length) output.endLine();
    send(JSON.parse(json));
  },
};

function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const size = this.buffer.byteLength + pages * WASM_PAGE_SIZE;
    if (size <= MOST_MEMORY) return grow.call(this, pages);
    send({ isOutOfMemory: true });
    throw new RangeError("out of memory");
  };
}

function deleteBrowserGlobals() {
  for (let scope: object = self; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!HARMLESS.test(name)) Reflect.deleteProperty(scope, name);
    }
  }
}

async function startPython({ runtime, wasm, drive, heap }: Start) {
  // The runtime can only fetch its code, and a page that is a file has nowhere to fetch from.
  self.fetch = async () => new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  // The runtime would take Android's WebView for an old Safari, and refuse to start.
  Object.defineProperty(navigator, "userAgent", { value: "" });
  const { loadMicroPython } = await import(`data:text/javascript,${encodeURIComponent(runtime)}`);
  const python = await loadMicroPython({
    url: "https://runtime.invalid/micropython.wasm",
    heapsize: heap,
    pystack: 16 << 10,
    linebuffer: false,
    stdout: output.add,
    stderr: output.add,
  });
  for (const [path, content] of Object.entries(drive)) {
    python.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
    python.FS.writeFile(`/${path}`, content);
  }
  python.registerJsModule("browser", browser);
  // Our modules are at the root, and a player's worker changes its working folder.
  python.runPython("import sys; sys.path[0] = '/'; from page.workers.dispatch import dispatch");
  dispatch = python.globals.get("dispatch");
  limitMemory();
  deleteBrowserGlobals();
}

self.onmessage = async ({ data: { start, name, args } }: MessageEvent<ToWorker>) => {
  output.lines = 0;
  try {
    if (start) await startPython(start);
    browser.send(dispatch(name, JSON.stringify(args)));
  } catch (error) {
    send({ crash: String(error) });
  }
};
