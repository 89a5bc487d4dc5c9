/** Types of the messages between the page and the script that runs Python. */
import type { Site } from "../protocol";

export type AssetName = keyof Site["assets"];
/** Each asset's bytes. From disk it is text: the runtime's own, or another's gzip in base64. */
export type Assets = Record<AssetName, Uint8Array<ArrayBuffer> | string>;
/** The assets that the runtime starts Python from. */
export type Payload = Omit<Assets, "runtime">;

/** Listens to the download's progress. */
export interface Watcher {
  /** How much has arrived. It also ends a stall. */
  onProgress(share: number): void;
  onStall(retry: () => void): void;
}

/** Where the Cache API keeps this release's snapshot. */
export interface SnapshotPlace {
  cacheName: string;
  key: string;
}

export interface Boot {
  assets: Payload;
  /** The snapshot to start from, if it is there. */
  readFrom?: SnapshotPlace;
  /** Where to store a snapshot after a start without one. */
  writeTo?: SnapshotPlace;
}
export type ToRuntime = Boot | { request: string; gameData: [game: string, json: string][] };
export type FromRuntime =
  | { reply: string; heap: number }
  | { fault: string; damaged?: AssetName }
  | { ready: true; fromSnapshot: boolean }
  | { alive: true };

export interface Port {
  postMessage(message: unknown, transfer?: Transferable[]): void;
  onmessage: ((event: MessageEvent) => void) | null;
}

/** The runtime bundle. It is one function, so that its text can be handed to a worker. */
export type Runtime = (port: Port, onIOS: boolean) => void;

declare global {
  var fanfareRuntime: Runtime | undefined;
  var fanfarePayload: Payload | undefined;
  var fanfareGameData: Record<string, string> | undefined;
  /** The runtime's arguments, as seen from inside the bundle. */
  const fanfarePort: Port;
  const fanfareOnIOS: boolean;
  /** Set by the build for the service worker: each file of the release, with its hash. */
  const RELEASE: { build: string; files: Record<string, string> };
}
