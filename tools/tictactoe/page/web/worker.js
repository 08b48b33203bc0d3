// Runs MicroPython off the page's thread, so that an endless loop can always be ended.

const MOST_PRINTED = 100; // lines in one call

/** @type {(name: string, json: string) => string} */
let callPython;
let printed = 0;

/** @param {{runtime: string, wasm: ArrayBuffer, drive: Record<string, string>, module: string}} given */
async function load({ runtime, wasm, drive, module }) {
  // The runtime can only fetch its code, and a page that is a file has nowhere to fetch from.
  self.fetch = async () => new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  // It would take Android's WebView for an old Safari, and refuse to start.
  Object.defineProperty(navigator, "userAgent", { value: "" });
  const { loadMicroPython } = await import(`data:text/javascript,${encodeURIComponent(runtime)}`);
  const python = await loadMicroPython({
    url: "https://runtime.invalid/micropython.wasm",
    heapsize: 8 << 20,
    pystack: 16 << 10,
    stdout: (/** @type {string} */ line) => {
      if (printed++ < MOST_PRINTED) postMessage({ printed: line.slice(0, 500) });
    },
  });
  for (const [name, text] of Object.entries(drive)) {
    python.FS.mkdirTree(`/${name}`.replace(/\/[^/]*$/, "/"));
    python.FS.writeFile(`/${name}`, text);
  }
  python.registerJsModule("stopwatch", {
    start: () => postMessage({ isThinking: true }),
    stop: () => postMessage({ isThinking: false }),
  });
  python.runPython(`
import json
from tictactoe.page.inside.${module} import Calls

def call(name, arguments):
    global calls
    try:
        if not name:
            calls = Calls(*json.loads(arguments))
            return "{}"
        return json.dumps({"answer": getattr(calls, name)(*json.loads(arguments))})
    except Exception as error:
        return json.dumps({"error": str(error)})
`);
  callPython = python.globals.get("call");
}

self.onmessage = async ({ data: { start, name = "", args } }) => {
  printed = 0;
  try {
    if (start) await load(start);
    postMessage(JSON.parse(callPython(name, JSON.stringify(args))));
  } catch (error) {
    postMessage({ error: `Python stopped: ${error}` });
  }
};
