/** Starts Python and answers requests on a port. It runs in a worker, or failing that in the page. */
/** @import {FromRuntime, ToRuntime, Assets, Boot} from "./types" */
/** @import {PyodideAPI} from "pyodide" */
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { messageOf } from "../base/dom.js";
import { formatDate, pluralCategory } from "../base/intl.js";
import install from "./install.py";
import { files, heapSize, watcher } from "./offline-fetch.js";

/** @param {FromRuntime} message @param {Transferable[]} [transfer] */
const send = (message, transfer = []) => fanfarePort.postMessage(message, transfer);
/** @param {unknown} error */
const fault = (error) => send({ fault: messageOf(error).trim().split("\n").pop() ?? "" });

/** @param {Uint8Array<ArrayBuffer>} packed */
async function unzipped(packed) {
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {Assets[keyof Assets]} asset */
async function bytesOf(asset) {
  if (typeof asset !== "string") return asset;
  const text = atob(asset);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  return unzipped(packed);
}

/** The JavaScript objects that micropip holds can't be kept, and are never used again.
 * @param {PyodideAPI} pyodide */
function snapshotOf(pyodide) {
  try {
    delete pyodide.loadedPackages.fanfare;
    return /** @type {ArrayBuffer} */ (pyodide.makeMemorySnapshot({ serializer: () => 0 }).buffer);
  } catch {
    return undefined;
  }
}

/** @type {(request: string) => string} */
let call;

/** @param {Boot} boot */
async function start({ assets, wheelName, snapshot, wantSnapshot }) {
  files.set("pyodide.asm.wasm", await bytesOf(assets.wasm));
  files.set("python_stdlib.zip", await unzipped(await bytesOf(assets.stdlib)));
  const pyodide = await loadPyodide({
    // Nothing is requested from here: `offline-fetch.js` answers. Pyodide just needs an address.
    indexURL: "https://fanfare.invalid/",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule,
    stdout() {},
    stderr() {},
    _loadSnapshot: snapshot,
    _snapshotDeserializer: () => ({}),
    _makeSnapshot: wantSnapshot,
  });
  if (!snapshot) {
    pyodide.FS.writeFile(`/tmp/${wheelName}`, await unzipped(await bytesOf(assets.wheel)));
    pyodide.FS.writeFile("/tmp/bytecode.xz", await bytesOf(assets.bytecode));
    pyodide.runPython(install);
    await pyodide.globals.get("install")(`/tmp/${wheelName}`, "/tmp/bytecode.xz");
  }
  const made = wantSnapshot ? snapshotOf(pyodide) : undefined;
  call = pyodide.globals.get("connect")(pluralCategory, formatDate);
  send({ ready: true, snapshot: made }, made && [made]);
}

watcher.failed = fault;
fanfarePort.onmessage = async (/** @type {MessageEvent<ToRuntime>} */ { data }) => {
  try {
    if ("request" in data) send({ reply: call(data.request), heap: heapSize() });
    else await start(data);
  } catch (error) {
    fault(error);
  }
};
send({ alive: true });
