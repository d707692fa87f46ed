// Starts the page, and gives it a way to start workers. Both run the same module, compiled once,
// so nothing is fetched after this, even when a worker has to be replaced.
(async () => {
  const starting = /** @type {HTMLElement} */ (document.getElementById("starting"));

  /** @param {string} url */
  async function get(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
    return response;
  }

  async function download() {
    const bindings = /** @type {HTMLScriptElement} */ (document.getElementById("bindings"));
    const [script, module] = await Promise.all([get(bindings.src), get(bindings.dataset.module ?? "")]);
    return { script: await script.text(), bytes: await module.arrayBuffer() };
  }

  /** Undoes the gzip and base64 of scripts/single-file.mjs. @param {string} id */
  function unpackElement(id) {
    const letters = atob(document.getElementById(id)?.textContent ?? "");
    const bytes = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  }

  /** The single file has its script and module with it. */
  async function unpack() {
    try {
      const script = await unpackElement("packed-script").text();
      const bytes = await unpackElement("packed-module").arrayBuffer();
      document.head.append(Object.assign(document.createElement("script"), { textContent: script }));
      return { script, bytes };
    } catch (cause) {
      throw new Error("this file is damaged. Download it again.", { cause });
    }
  }

  /** Runs in the worker, whose first message is the compiled module. */
  function bootWorker() {
    onmessage = (event) => {
      wasm_bindgen.initSync({ module: event.data });
      onmessage = wasm_bindgen.start_worker();
    };
  }

  try {
    const { script, bytes } = await (document.getElementById("bindings") ? download() : unpack());
    const module = await WebAssembly.compile(bytes);
    await wasm_bindgen({ module_or_path: module });
    const workerScript = URL.createObjectURL(new Blob([script, `;(${bootWorker})()`], { type: "text/javascript" }));
    wasm_bindgen.start_page(() => {
      const worker = new Worker(workerScript);
      worker.postMessage(module);
      return worker;
    });
    starting.remove();
  } catch (error) {
    starting.textContent = `drainplan could not start: ${error instanceof Error ? error.message : error}`;
  }
})();
