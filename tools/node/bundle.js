/** Bundles the page's scripts and styles. Usage: bundle.js OUT_FOLDER */
import { build } from "esbuild";

const [outdir] = process.argv.slice(2);
/** @type {import("esbuild").BuildOptions} */
const common = {
  outdir,
  bundle: true,
  minify: true,
  target: ["chrome112", "firefox113", "safari16.4"],
  logLevel: "warning",
};

await Promise.all([
  build({
    ...common,
    entryPoints: { app: "web/src/app/start.js", sw: "web/src/runtime/service/sw.js" },
  }),
  build({
    ...common,
    entryPoints: { app: "web/styles/app.css", reading: "web/styles/page.css" },
    loader: { ".woff2": "dataurl" },
  }),
  build({ outdir, entryPoints: ["web/src/guard.js"], minify: true, target: "es5" }),
  build({
    ...common,
    entryPoints: { runtime: "web/src/runtime/python.js" },
    inject: ["web/src/runtime/offline-fetch.js", "web/src/runtime/without-wasm-gc.js"],
    loader: { ".py": "text" },
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"https://fanfare.invalid/"' },
    // The brackets tell V8 that the function is about to run, which saves parsing it twice.
    banner: { js: "globalThis.fanfareRuntime=(function(fanfarePort,fanfareOnIOS){" },
    footer: { js: "})" },
    logOverride: { "direct-eval": "silent" },
  }),
]);
