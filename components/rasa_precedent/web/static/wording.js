// How ids, numbers and the server's codes read on a page.

const REASONS = {
  approval: "Call to approve",
  blocked: "Answer is blocked",
  call_off: "Call is switched off",
  failed_call: "Call failed",
  missing_argument: "Details missing",
  needs_agent: "Reply needs an agent",
  no_history: "Too little history",
  no_reply: "No safe reply",
  no_call: "No call for this request",
  off_topic: "Off topic",
  person: "Asked for a person",
  repeating: "Bot was repeating itself",
  unanswered: "Not answered yet",
  undo: "Wants something undone",
  unknown_call: "Call to check",
  unsure: "Bot was unsure",
};

/** "refund_order" as "Refund order". */
export function plain(name) {
  const spaced = name.replace(/[_-]+/g, " ");
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

export const reason = (code) => REASONS[code] ?? plain(code);
export const percent = (share) => `${Math.round(share * 100)}%`;
export const counted = (number, one, many = `${one}s`) => `${number.toLocaleString()} ${number === 1 ? one : many}`;
// The browser's own locale knows the reader's region, so it is kept wherever it is of the page's language.
const locale = () => (navigator.language.startsWith(document.documentElement.lang) ? [] : document.documentElement.lang);
export const clock = (time) => new Date(time * 1000).toLocaleTimeString(locale(), { timeStyle: "short" });

export function ago(seconds) {
  if (seconds < 60) return "now";
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min`;
  return seconds < 86400 ? `${Math.floor(seconds / 3600)} h` : `${Math.floor(seconds / 86400)} d`;
}
