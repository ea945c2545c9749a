// Loads the parts of the split app. The build puts this in front of wasm-bindgen's glue.
//
// A pack is a file of WebAssembly modules, each after its length in four bytes. Instantiating one
// writes its functions into the main module's table, and its data into that module's memory.

/** @type {Map<string, Promise<void>>} */
const packs = new Map();

/**
 * Makes the function that the app imports to load one part.
 * @param {string[]} addresses The part's packs, from this script's address.
 * @param {() => WebAssembly.Exports} main
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export function partLoader(addresses, main) {
  return async (callback, data) => {
    const loads = await Promise.allSettled(addresses.map((address) => loadOnce(address, main())));
    const table = /** @type {WebAssembly.Table} */ (main().__indirect_function_table);
    table.get(callback)(data, loads.every((load) => load.status === "fulfilled"));
  };
}

/**
 * A failure is forgotten, so that the next call tries again.
 * @param {string} address
 * @param {WebAssembly.Exports} main
 */
function loadOnce(address, main) {
  const loading =
    packs.get(address) ??
    loadPack(address, main).catch((error) => {
      packs.delete(address);
      throw error;
    });
  packs.set(address, loading);
  return loading;
}

/**
 * @param {string} address
 * @param {WebAssembly.Exports} main
 */
async function loadPack(address, main) {
  const response = await fetch(new URL(address, import.meta.url));
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const pack = await response.arrayBuffer();
  const compiling = [];
  for (let at = 0; at < pack.byteLength; ) {
    const length = new DataView(pack).getUint32(at, true);
    compiling.push(WebAssembly.compile(new Uint8Array(pack, at + 4, length)));
    at += 4 + length;
  }
  // All compile before any is instantiated, since a second try would reset the data of the first.
  const modules = await Promise.all(compiling);
  await Promise.all(modules.map((module) => WebAssembly.instantiate(module, { __wasm_split: main })));
}
