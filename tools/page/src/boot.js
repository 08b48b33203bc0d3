// Unpacks the page's modules, and starts it. An import map must come before any module does, so
// this is a plain script.

/** @param {string} id of a part that `tictactoe page` packed */
function unpacked(id) {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** @param {string} type @param {string} textContent */
function addScript(type, textContent) {
  document.head.append(Object.assign(document.createElement("script"), { type, textContent }));
}

unpacked("modules")
  .json()
  .then((/** @type {Record<string, string>} */ modules) => {
    // In a page that is a file, only such an address can be imported.
    const imports = Object.entries(modules).map(([name, script]) => [
      name,
      `data:text/javascript,${encodeURIComponent(script)}`,
    ]);
    addScript("importmap", JSON.stringify({ imports: Object.fromEntries(imports) }));
    addScript("module", 'import "page/main.js";');
  });
