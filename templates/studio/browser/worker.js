// Runs Python. The first message brings its files, and each later one is a call.

import * as canvas from "./canvas.js";

const NEWLINE = 10;

/** @param {(options: object) => Promise<any>} loadPyodide */
export function serve(loadPyodide) {
  /** @type {any} */
  let respond;
  onmessage = async ({ data }) => {
    try {
      if (data.runtime) respond = await boot(loadPyodide, data.runtime, data.packages);
      postMessage(data.runtime ? {} : await answer(respond, data));
    } catch (error) {
      postMessage({ failure: String(error) });
    }
  };
}

/** @param {(options: object) => Promise<any>} loadPyodide @param {Blob} runtime @param {Blob[]} packages */
async function boot(loadPyodide, runtime, packages) {
  const files = new Map(unbundle(new Uint8Array(await runtime.arrayBuffer())));
  // Pyodide asks for its own files by address, and the security policy allows no request.
  self.fetch = async (address) => {
    const name = String(address).split("/").at(-1) ?? "";
    return new Response(files.get(name), { headers: { "Content-Type": "application/wasm" } });
  };
  const python = await loadPyodide({ indexURL: "file:///" });
  for (const packed of packages) {
    for (const [path, bytes] of unbundle(await decompressed(python, packed))) {
      python.FS.mkdirTree(python.PATH.dirname(path));
      python.FS.writeFile(path, bytes, { canOwn: true });
    }
  }
  const module = python.pyimport("cardprint.studio.site.in_browser");
  module.install(canvas);
  return module.respond;
}

/** It is read in pieces, because WebAssembly never gives memory back. @param {any} python @param {Blob} packed */
async function decompressed(python, packed) {
  python.FS.writeFile("/tmp/packed", new Uint8Array(await packed.arrayBuffer()), { canOwn: true });
  python.runPython(`
from compression import zstd

with zstd.open("/tmp/packed") as packed, open("/tmp/bundle", "wb") as bundle:
    while piece := packed.read(2**20):
        bundle.write(piece)
`);
  const bytes = python.FS.readFile("/tmp/bundle");
  for (const path of ["/tmp/packed", "/tmp/bundle"]) python.FS.unlink(path);
  return bytes;
}

/** @param {Uint8Array<ArrayBuffer>} bytes @returns {[string, Uint8Array<ArrayBuffer>][]} */
function unbundle(bytes) {
  let end = bytes.indexOf(NEWLINE) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return sizes.map(([path, size]) => {
    end += size;
    return [path, bytes.subarray(end - size, end)];
  });
}

/** @param {any} respond @param {import("./pool.js").Call} call */
async function answer(respond, { name, request, files }) {
  const given = await Promise.all(Object.entries(files).map(async ([file, blob]) => [file, await blob.arrayBuffer()]));
  /** @param {string} label @param {number} done @param {number} total */
  const report = (label, done, total) => postMessage({ progress: { label, done, total } });
  /** @type {[string, [string, Uint8Array<ArrayBuffer>][]]} */
  const [text, made] = "Suspending" in WebAssembly ? await respond.callPromising(name, request, given, report) : respond(name, request, given, report);
  return { text, files: Object.fromEntries(made.map(([file, bytes]) => [file, new Blob([bytes])])) };
}
