// Talking to the server: the key, requests, and polling.

import { $ } from "./dom.js";
import { plain } from "./wording.js";

const ROOT = new URL("..", import.meta.url);
const headers = {};

export const fragment = new URLSearchParams(location.hash.slice(1));
export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("");

// Opening a link with another key changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

/** One value in the browser's storage, or in memory where a frame is denied storage. */
export function kept(storage, name) {
  let value = null;
  try {
    value = window[storage].getItem(name);
  } catch {}
  return {
    get: () => value,
    set(next) {
      value = next;
      try {
        if (next === null) window[storage].removeItem(name);
        else window[storage].setItem(name, next);
      } catch {}
    },
  };
}

class ApiError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** The answer's JSON, or null for "nothing new". With a body it is a POST. */
export async function api(path, body, extraHeaders = {}) {
  let response;
  try {
    response = await fetch(new URL(path, ROOT), {
      method: body ? "POST" : "GET",
      headers: { ...headers, ...extraHeaders, ...(body && { "Content-Type": "application/json" }) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(body ? 120_000 : 30_000),
    });
  } catch {
    throw new ApiError("The server cannot be reached.", 0);
  }
  if (response.status === 204) return null;
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  const error = new ApiError(answer?.error ?? `The server answered with error ${response.status}.`, response.status);
  if (error.status === 401 || error.status === 403) askForKey(error.message);
  throw error;
}

function askForKey(problem = "") {
  if (!$("gate").hidden) return;
  $("main").hidden = true;
  $("gate").hidden = false;
  $("gate-error").textContent = problem;
  $("gate-key").focus();
  $("gate").onsubmit = (event) => {
    event.preventDefault();
    fragment.set("key", $("gate-key").value.trim());
    history.replaceState(null, "", `#${fragment}`);
    location.reload();
  };
}

/** Shows the page if there is a key to try, and the form that asks for one if not. */
export function useKey(key) {
  if (!/^[\w-]+$/.test(key ?? "")) {
    askForKey(key ? "That is not a key." : "");
    return false;
  }
  headers.Authorization = `Bearer ${key}`;
  $("main").hidden = false;
  return true;
}

/** An agent's key lasts as long as the tab, and leaves the address bar at once. */
export function signInAgent() {
  const key = kept("sessionStorage", "precedent-key");
  const seat = kept("sessionStorage", "precedent-seat");
  if (fragment.has("key")) key.set(fragment.get("key"));
  history.replaceState(null, "", location.pathname);
  seat.set(seat.get() ?? randomId());
  headers["Precedent-Seat"] = seat.get();
  $("sign-out").onclick = () => {
    key.set(null);
    location.reload();
  };
  return useKey(key.get());
}

export function showAgent({ seller, agent }) {
  $("who").textContent = `${agent} · ${plain(seller)}`;
  $("sign-out").hidden = false;
}

const troubles = new Map();

/** Runs `task`, and shows its failure in the banner until it next succeeds. */
export async function attempt(task, retrying = "") {
  try {
    await task();
    troubles.delete(task);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    troubles.set(task, `${error.message} ${retrying}`);
  }
  const [trouble] = troubles.values();
  $("banner").hidden = !trouble || !$("gate").hidden;
  if (trouble && trouble !== $("banner").textContent) $("banner").textContent = trouble;
  return !troubles.has(task);
}

/** Runs `task` again and again, `interval()` milliseconds apart, and less often while it fails. */
export async function poll(task, interval) {
  while ($("gate").hidden) {
    const worked = await attempt(task, "Trying again…");
    await new Promise((resolve) => setTimeout(resolve, worked ? interval() : Math.max(interval(), 3000)));
  }
}
