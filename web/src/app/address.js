/** Converts between the page's URL and the engine's addresses. `docs/hosting.md` lists the parameters. */
/** @import {Address, Open} from "../protocol" */
import { embedded, site } from "../base/site.js";

/** The part of the page's URL that may be the engine's. @returns {Address} */
export const currentAddress = () => ({
  query: Object.fromEntries([...new URLSearchParams(location.search)].reverse()),
  fragment: location.hash.slice(1),
});

/** The request that opens an address. @param {Address} address @param {string | null} bookmark
 * @returns {Open} */
export function openRequest({ query, fragment }, bookmark) {
  const afterHash = new URLSearchParams(fragment);
  const parameters = Object.fromEntries([
    ...site.parameters.query.map((name) => [name, query[name] ?? null]),
    ...site.parameters.fragment.map((name) => [name, afterHash.get(name)]),
  ]);
  return { ...parameters, op: "open", catalogue: site.catalogue, embedded, bookmark };
}

/** The page's URL for an address. It keeps what is not the engine's, such as `lang`.
 * @param {Address} address */
export function urlOf({ query, fragment }) {
  const url = new URL(location.href);
  for (const name of site.parameters.query) {
    if (name in query) url.searchParams.set(name, query[name]);
    else if (url.searchParams.has(name)) url.searchParams.delete(name);
  }
  const afterHash = new URLSearchParams(url.hash.slice(1));
  if (fragment || site.parameters.fragment.some((name) => afterHash.has(name))) url.hash = fragment;
  return url.href;
}
