"""The engine in the tests' own Python, standing in for Pyodide, which takes seconds to start.

The page is the built one, and speaks to what it takes for its worker. Tests about Pyodide itself
are marked `pyodide`, and get the real one.
"""

import json

from fanfare.bridge.engine import Engine
from fanfare.messages import ENGLISH
from tools.languages import speaking

WORKER = """window.Worker = class {
  #id = Math.random();
  #tell = (data) => this.onmessage?.({ data });
  constructor() { queueMicrotask(() => this.#tell({ alive: true })); }
  postMessage({ request }) {
    if (request === undefined) return queueMicrotask(() => this.#tell({ ready: true }));
    standIn(this.#id, request).then((reply) => this.#tell({ reply, heap: 1 }), reportError);
  }
  terminate() { this.onmessage = null; }
};"""


NO_DOWNLOAD = """{
  const real = fetch;
  window.fanfareRuntime = () => {};
  window.fetch = (address, ...rest) => {
    const assets = Object.values(JSON.parse(document.querySelector("#site").text).assets);
    const asset = assets.find(({ url }) => url === address);
    if (!asset) return real(address, ...rest);
    return Promise.resolve(new Response(new Uint8Array(asset.size)));
  };
}"""


def stand_in(context, download):
    """With `download`, the page fetches the runtime all the same."""
    engines, catalogues = {}, {}

    def call(worker, text):
        if worker not in engines:
            engines[worker] = Engine()
            catalogues[worker] = json.loads(text)["request"].get("catalogue", ENGLISH)
        with speaking(catalogues[worker]):
            return engines[worker].call(text)

    context.expose_function("standIn", call)
    context.add_init_script(WORKER if download else WORKER + NO_DOWNLOAD)
