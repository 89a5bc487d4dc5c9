/** Starts Python and answers requests on a port. It runs in a worker, or failing that in the page. */
/** @import {AssetName, Assets, Boot, FromRuntime, ToRuntime} from "./types" */
/** @import {PyodideAPI} from "pyodide" */
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { messageOf } from "../base/dom.js";
import { formatDate, pluralCategory } from "../base/intl.js";
import install from "./install.py";
import { files, heapSize, watcher } from "./offline-fetch.js";
import { readSnapshot, storeSnapshot } from "./snapshot.js";

const WASM_PAGE = 65_536;
/** Milliseconds before a new snapshot is stored, so that the first requests are answered first. */
const SNAPSHOT_DELAY = 300;

/** @param {FromRuntime} message */
const send = (message) => fanfarePort.postMessage(message);

/** Report an error to the page. The last line of a Python traceback names it.
 * @param {unknown} error */
function fault(error) {
  const line = messageOf(error).trim().split("\n").pop() ?? "";
  const damaged = /** @type {AssetName | undefined} */ (/^DamagedArchive: (\w+)/.exec(line)?.[1]);
  send({ fault: line, damaged });
}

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

/** Copy Python's memory. micropip's JavaScript objects are dropped, and are never used again.
 * @param {PyodideAPI} pyodide */
function snapshotOf(pyodide) {
  try {
    delete pyodide.loadedPackages.fanfare;
    return /** @type {ArrayBuffer} */ (pyodide.makeMemorySnapshot({ serializer: () => 0 }).buffer);
  } catch {
    return undefined;
  }
}

/**
 * Instantiate Pyodide with enough memory for a snapshot. Pyodide asks for that by `INITIAL_MEMORY`,
 * which its module ignores, so a snapshot taken after the memory had grown would not fit.
 * @type {typeof createPyodideModule}
 */
async function createModule(settings) {
  const module = await createPyodideModule(settings);
  const wanted = Math.floor((settings.INITIAL_MEMORY ?? 0) / WASM_PAGE) * WASM_PAGE;
  if (wanted > heapSize()) Reflect.get(module, "growMemory")(wanted);
  return module;
}

/** @type {(request: string) => string} */
let call;
/** @type {(game: string, json: string) => void} */
let supply;

/** @param {Boot} boot */
async function start({ assets, readFrom, writeTo }) {
  const [snapshot, wasm, stdlib] = await Promise.all([
    readFrom && readSnapshot(readFrom),
    bytesOf(assets.wasm),
    bytesOf(assets.stdlib).then(unzipped),
  ]);
  files.set("pyodide.asm.wasm", wasm).set("python_stdlib.zip", stdlib);
  const pyodide = await loadPyodide({
    // Nothing is requested from here: `offline-fetch.js` answers. Pyodide just needs an address.
    indexURL: "https://fanfare.invalid/",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule: createModule,
    stdout() {},
    stderr() {},
    _loadSnapshot: snapshot,
    _snapshotDeserializer: () => ({}),
    _makeSnapshot: Boolean(writeTo && !snapshot),
  });
  if (!snapshot) {
    pyodide.FS.writeFile("/tmp/wheel.xz", await bytesOf(assets.wheel));
    pyodide.FS.writeFile("/tmp/bytecode.xz", await bytesOf(assets.bytecode));
    pyodide.runPython(install);
    await pyodide.globals.get("install")();
    const made = writeTo && snapshotOf(pyodide);
    if (made) setTimeout(() => storeSnapshot(writeTo, made), SNAPSHOT_DELAY);
  }
  call = pyodide.globals.get("connect")(pluralCategory, formatDate);
  supply = pyodide.globals.get("supply");
  send({ ready: true, fromSnapshot: Boolean(snapshot) });
}

watcher.failed = fault;
fanfarePort.onmessage = async (/** @type {MessageEvent<ToRuntime>} */ { data }) => {
  try {
    if (!("request" in data)) return await start(data);
    for (const [bundle, json] of data.gameData) supply(bundle, json);
    send({ reply: call(data.request), heap: heapSize() });
  } catch (error) {
    fault(error);
  }
};
send({ alive: true });
