// Starts the page, and gives it a way to start workers. Both run the same module, compiled once,
// so nothing is fetched after this, even when a worker has to be replaced.
(async () => {
  const starting = /** @type {HTMLElement} */ (document.getElementById("starting"));
  const bindings = /** @type {HTMLScriptElement} */ (document.getElementById("bindings"));

  /** @param {string} url */
  async function get(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
    return response;
  }

  /** The single file carries its module gzipped, in base64. @param {string} packed */
  function unpack(packed) {
    const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  }

  /** Runs in the worker, whose first message is the compiled module. */
  function bootWorker() {
    onmessage = (event) => {
      wasm_bindgen.initSync({ module: event.data });
      onmessage = wasm_bindgen.start_worker();
    };
  }

  try {
    const address = bindings.dataset.module;
    const [script, bytes] = await Promise.all([
      address ? get(bindings.src).then((response) => response.text()) : bindings.text,
      address ? get(address) : unpack(document.getElementById("module")?.textContent ?? ""),
    ]);
    const module = await WebAssembly.compile(await bytes.arrayBuffer());
    await wasm_bindgen({ module_or_path: module });
    const workerScript = URL.createObjectURL(new Blob([script, `;(${bootWorker})()`], { type: "text/javascript" }));
    wasm_bindgen.start_page(() => {
      const worker = new Worker(workerScript);
      worker.postMessage(module);
      return worker;
    });
    starting.remove();
  } catch (error) {
    starting.textContent = `drainplan could not start: ${error}`;
  }
})();
