// Talking to the server: the key, requests, and polling.

import { $ } from "./dom.js";
import { kept } from "./storage.js";
import { plain } from "./wording.js";

const ROOT = new URL("..", import.meta.url);
const headers = {};
let refuse = askForKey;

export const DESK_MEMORY = "precedent-desk";
export const fragment = new URLSearchParams(location.hash.slice(1));
export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("");

// Opening a link with another key changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

class ApiError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** The answer's JSON, or null for "nothing new". With a body it is a POST. `options` are those of `fetch`. */
export async function api(path, body, options = {}) {
  let response;
  try {
    response = await fetch(new URL(path, ROOT), {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(body ? 120_000 : 30_000),
      ...options,
      headers: { ...headers, ...options.headers, ...(body && { "Content-Type": "application/json" }) },
    });
  } catch {
    throw new ApiError("The server cannot be reached.", 0);
  }
  if (response.status === 204) return null;
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  const error = new ApiError(answer?.error ?? `The server answered with error ${response.status}.`, response.status);
  if (error.status === 401 || error.status === 403) refuse(error.message);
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

/** Says whether there is a key to try. For none or a wrong one, the page asks for a key unless it has its own `onRefusal`. */
export function useKey(key, onRefusal = askForKey) {
  refuse = onRefusal;
  $("main").hidden = false;
  if (!/^[\w-]+$/.test(key ?? "")) {
    refuse(key ? "That is not a key." : "");
    return false;
  }
  headers.Authorization = `Bearer ${key}`;
  return true;
}

/** An agent's key lasts as long as the tab, and leaves the address bar at once. */
export function signInAgent() {
  const key = kept("sessionStorage", "precedent-key");
  const seat = kept("sessionStorage", "precedent-seat");
  if (fragment.has("key")) key.set(fragment.get("key"));
  if (!key.get()) kept("sessionStorage", DESK_MEMORY).set(null);
  history.replaceState(null, "", location.pathname);
  seat.set(seat.get() ?? randomId());
  headers["Precedent-Seat"] = seat.get();
  $("sign-out").onclick = async () => {
    // Failing that, the agent's conversations are free after a minute.
    const leaving = api("desk/leave", {}, { signal: AbortSignal.timeout(3000) }).catch(() => {});
    // The form also stops the polls, each of which would bring the agent back.
    askForKey();
    key.set(null);
    await leaving;
    location.reload();
  };
  return useKey(key.get());
}

export function showAgent({ seller, agent }) {
  $("who").textContent = `${agent} · ${plain(seller)}`;
  $("sign-out").hidden = false;
}

const troubles = new Map();

/** Runs `task`, and shows its failure in the banner, as `describe` puts it, until it next succeeds. */
export async function attempt(task, describe = (error) => error.message) {
  try {
    await task();
    troubles.delete(task);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    troubles.set(task, describe(error));
  }
  const [trouble] = troubles.values();
  $("banner").hidden = !trouble || !$("gate").hidden;
  if (trouble && trouble !== $("banner").textContent) $("banner").textContent = trouble;
  return !troubles.has(task);
}

/** Runs `task` again and again, `interval()` milliseconds apart, and less often while it fails. */
export async function poll(task, interval, describe = (error) => `${error.message} Trying again…`) {
  while ($("gate").hidden) {
    const worked = await attempt(task, describe);
    await new Promise((resolve) => setTimeout(resolve, worked ? interval() : Math.max(interval(), 3000)));
  }
}
