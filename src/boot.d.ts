/** What wasm-bindgen generates for the exports of `lib.rs`. */
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  start_page(spawnWorker: () => Worker): void;
  start_worker(): (event: MessageEvent) => void;
};
