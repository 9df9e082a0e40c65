/** Fetches a file, and puts each way in which that can fail in plain words. */

import { MissingError } from "./missing-error.js";
import { PermanentError } from "./permanent-error.js";

// A download may take any time, so long as it keeps coming.
export const STALL_MS = 15_000;
export const STALLED = `could not be downloaded. Nothing arrived for ${STALL_MS / 1000} seconds.`;

const UNREADABLE =
  "Its host does not let this page read it: the file is missing, or has no CORS header.";

export interface DownloadOptions {
  /** Bypasses the browser's cache, which may hold the very copy that failed. */
  fresh: boolean;
  signal?: AbortSignal;
  /** Hears how many bytes have arrived. */
  progress?: (bytes: number) => void;
}

/** A file's address for a message. It names the host if that is not the page's own. */
export function placeOf(url: URL): string {
  return url.origin === location.origin ? url.pathname : url.origin + url.pathname;
}

function refuseForGood(url: URL, advice: string): never {
  throw new PermanentError(`${placeOf(url)} could not be downloaded. ${advice}`);
}

/** Browsers report all of these as one error, so the cause is worked out. Throws if it will last. */
async function whyNoAnswer(url: URL, signal: AbortSignal): Promise<string> {
  if (url.protocol === "file:") refuseForGood(url, "Serve this folder over HTTP.");
  if (url.origin === location.origin) return "Check the connection.";
  try {
    // This request needs no CORS header, and shows only whether the host answers.
    await fetch(url, { method: "HEAD", mode: "no-cors", signal });
    return UNREADABLE;
  } catch {
    if (url.protocol === "http:" && location.protocol === "https:") {
      refuseForGood(url, "A page on HTTPS may not fetch from plain HTTP.");
    }
    return "Its host cannot be reached. Check the address, the connection and the page's security policy.";
  }
}

async function readBody(response: Response, arrived: (bytes: number) => void): Promise<Blob> {
  const reader = response.body?.getReader();
  const chunks = [];
  let bytes = 0;
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    chunks.push(next.value);
    arrived((bytes += next.value.length));
  }
  return new Blob(chunks);
}

export async function download(url: URL, options: DownloadOptions): Promise<ArrayBuffer> {
  const stall = new AbortController();
  const signal = AbortSignal.any([stall.signal, options.signal ?? stall.signal]);
  let watch: number | undefined;
  const keepWatch = (): void => {
    clearTimeout(watch);
    watch = setTimeout(() => stall.abort(), STALL_MS);
  };
  const refuse = (fault: string, isMissing = false): never => {
    const Failure = isMissing ? MissingError : Error;
    throw new Failure(`${placeOf(url)} ${stall.signal.aborted ? STALLED : fault}`);
  };
  try {
    keepWatch();
    const response = await fetch(url, {
      cache: options.fresh ? "reload" : "default",
      signal,
    }).catch(async () => {
      const cause = await whyNoAnswer(url, signal);
      return refuse(`could not be downloaded. ${cause}`, cause === UNREADABLE);
    });
    if (!response.ok) {
      const fault = response.status === 404 ? "is missing" : "could not be downloaded";
      // Object stores answer 403 for a file that they lack.
      refuse(`${fault} (HTTP ${response.status}).`, [403, 404].includes(response.status));
    }
    keepWatch();
    const body = await readBody(response, (bytes) => {
      keepWatch();
      options.progress?.(bytes);
    }).catch(() => refuse("was cut off on its way. Check the connection."));
    // The content decides, since hosts give a file of an unknown kind any type at all.
    if (/^\s*</.test(await body.slice(0, 1024).text())) {
      refuse("seems to be missing: its host sent a web page in its place.", true);
    }
    return await body.arrayBuffer();
  } finally {
    clearTimeout(watch);
  }
}
