// Talking to the server, and waiting out a lost connection.

import { fill } from "./dom.js";

const KEY = `smithy-key ${location.pathname}`;
const RETRY_MS = 1500;
const SILENCE_MS = 20_000; // a live stream sends something about every second

/** Who is signed in, and to which agent: the reply to /api/about. */
export const about = {};

export class Unreachable extends Error {
  message = "The server cannot be reached. Try again in a moment.";
}

export class SignedOut extends Error {}

export const isSignedIn = () => localStorage.getItem(KEY) !== null;

export async function signIn(credential) {
  const { key } = await call("POST", "sign-in", credential);
  localStorage.setItem(KEY, key);
}

export async function signOut() {
  await call("POST", "sign-out").catch(() => {}); // this browser forgets its key either way
  localStorage.removeItem(KEY);
  sessionStorage.clear();
  location.replace(location.pathname);
}

// Another tab has signed out, or signed someone else in.
addEventListener("storage", (event) => event.key === KEY && location.reload());

async function request(method, path, body, signal) {
  const headers = {
    Authorization: `Bearer ${localStorage.getItem(KEY)}`,
    "Content-Type": "application/json",
  };
  const response = await reaching(
    fetch(`api/${path}`, { method, headers, body: JSON.stringify(body), signal }),
  );
  if (response.status > 500) throw new Unreachable();
  fill(document.getElementById("offline"));
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({ error: `The server answered ${response.status}.` }));
  if (response.status !== 401 || path === "sign-in") throw new Error(error);
  localStorage.removeItem(KEY);
  throw new SignedOut(error);
}

function reaching(promise) {
  return promise.catch(() => Promise.reject(new Unreachable()));
}

export async function call(method, path, body, signal) {
  return reaching((await request(method, path, body, signal)).json());
}

/** Try `action` until the server is reached. Once `signal` aborts, this throws its reason. */
export async function persist(action, signal) {
  for (;;) {
    try {
      const result = await action();
      signal?.throwIfAborted();
      return result;
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof Unreachable)) throw error;
      const banner = document.getElementById("offline");
      if (!banner.textContent) fill(banner, "Connection lost. Reconnecting…");
      await sleep(RETRY_MS);
    }
  }
}

export const get = (path, signal) => persist(() => call("GET", path, undefined, signal), signal);

export const getBlob = (path) => persist(async () => reaching((await request("GET", path)).blob()));

/** Pass each line of a stream of JSON to `receive`, until it ends. */
export async function stream(path, receive, signal) {
  const silence = new AbortController();
  const watch = () => setTimeout(() => silence.abort(), SILENCE_MS);
  let timer = watch();
  try {
    const response = await request("GET", path, undefined, AbortSignal.any([signal, silence.signal]));
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", piece; !(piece = await reaching(reader.read())).done;) {
      clearTimeout(timer);
      timer = watch();
      const lines = (rest + piece.value).split("\n");
      rest = lines.pop();
      for (const line of lines) receive(JSON.parse(line));
    }
  } finally {
    clearTimeout(timer);
  }
}

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Tell every list on the page that what it shows may have changed. */
export const changed = () => dispatchEvent(new Event("changed"));

/** Call `refresh` now, after each change, and every few seconds while the page is in view. */
export function keepFresh(refresh, signal, seconds = 4) {
  let running = null;
  let isStale = false;
  const run = () => {
    isStale = running !== null;
    running ??= refresh().finally(() => {
      running = null;
      if (isStale && !signal.aborted) run();
    });
    return running;
  };
  const timer = setInterval(() => document.hidden || run(), seconds * 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("changed", run, { signal });
  return run();
}
