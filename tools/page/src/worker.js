// Runs MicroPython off the page's thread, so that an endless loop can always be ended.

const MOST_PRINTED = 100; // lines in one call
const LONGEST_LINE = 500; // bytes
const MOST_BYTES = 600e6; // Garbage counts too, as none is collected during a move.
// A player can reach whatever this worker can. So all but these are taken away.
const HARMLESS = new RegExp(
  `^(${[
    "globalThis|Module|proxy_js_\\w+|WebAssembly|console|crypto|performance|TextDecoder|TextEncoder",
    "Object|Function|Array|ArrayBuffer|DataView|(Big)?(Int|Uint|Float)\\d+Array|Map|Set|Weak\\w+",
    "String|Number|Boolean|BigInt|Symbol|RegExp|Date|Math|JSON|Promise|Proxy|Reflect|\\w*Error",
    "FinalizationRegistry|parseInt|parseFloat|isNaN|isFinite",
  ].join("|")})$`,
);

const send = postMessage.bind(self);
/** @type {(name: string, json: string) => string} */
let callPython;

const output = {
  lines: 0,
  /** @type {number[]} */
  bytes: [],
  /** @param {Uint8Array} some */
  add([byte]) {
    if (byte === 10) output.endLine();
    else if (output.bytes.length < LONGEST_LINE) output.bytes.push(byte);
  },
  flush() {
    if (output.bytes.length) output.endLine();
  },
  endLine() {
    const bytes = Uint8Array.from(output.bytes.splice(0));
    if (output.lines++ < MOST_PRINTED) send({ printed: new TextDecoder().decode(bytes) });
  },
};

/** For inside/player.py, to say something in the middle of a call. */
const page = {
  /** @param {string} json */
  send(json) {
    output.flush();
    send(JSON.parse(json));
  },
};

function capMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 <= MOST_BYTES) return grow.call(this, pages);
    send({ isOutOfMemory: true });
    throw new RangeError("out of memory");
  };
}

function takeAwayTheBrowser() {
  for (let scope = self; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!HARMLESS.test(name)) Reflect.deleteProperty(scope, name);
    }
  }
}

/** @param {{runtime: string, wasm: ArrayBuffer, drive: Record<string, string | Uint8Array>,
 *   heap: number, module: string}} given */
async function load({ runtime, wasm, drive, heap, module }) {
  // The runtime can only fetch its code, and a page that is a file has nowhere to fetch from.
  self.fetch = async () => new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  // It would take Android's WebView for an old Safari, and refuse to start.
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
  for (const [name, content] of Object.entries(drive)) {
    python.FS.mkdirTree(`/${name}`.replace(/\/[^/]*$/, "/"));
    python.FS.writeFile(`/${name}`, content);
  }
  python.registerJsModule("page", page);
  python.runPython(`
import json, sys
sys.path[0] = "/"  # and not the working folder, which a player's is
from tictactoe.page.inside.${module} import Calls

def call(name, arguments):
    global calls
    try:
        if not name:
            calls = Calls(*json.loads(arguments))
            return '{"answer": null}'
        return json.dumps({"answer": getattr(calls, name)(*json.loads(arguments))})
    except Exception as error:
        return json.dumps({"error": str(error) or type(error).__name__})
`);
  callPython = python.globals.get("call");
  capMemory();
  takeAwayTheBrowser();
}

self.onmessage = async ({ data: { start, name = "", args } }) => {
  output.lines = 0;
  try {
    if (start) await load(start);
    page.send(callPython(name, JSON.stringify(args)));
  } catch (error) {
    send({ crash: String(error) });
  }
};
