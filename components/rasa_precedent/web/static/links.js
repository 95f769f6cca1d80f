// Addresses in a reply as links. A link's text is always its own address, so none can pose as another.

import { el } from "./dom.js";

// A whole run must be an address, so that no part of a word becomes a link to another site. Scripts that are written
// without spaces end a run.
const RUN = /((?:[\w\-.~:/?#@!$&()*+,;=%]|(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}])+)/u;
const HOST = String.raw`(?:[a-z\d-]+\.)+[a-z]{2,}`;
const WEB = /^https?:\/\/[a-z\d.-]+(?::\d+)?(?:[/?#]|$)/i;
const BARE = new RegExp(String.raw`^(?:www\.${HOST}$|${HOST}/)`, "i");
const EMAIL = new RegExp(String.raw`^[\w.+-]+@${HOST}$`, "i");

function target(address) {
  if (WEB.test(address)) return address;
  if (BARE.test(address)) return `https://${address}`;
  return EMAIL.test(address) ? `mailto:${address}` : null;
}

/** The run without the punctuation of the sentence around it. */
function trimmed(run) {
  let address = run.replace(/^[(*]+/, "");
  const strayBracket = () => address.endsWith(")") && address.split(")").length > address.split("(").length;
  while (/[.,;:!?*]/.test(address.slice(-1)) || strayBracket()) address = address.slice(0, -1);
  return address;
}

function linked(run) {
  const address = trimmed(run);
  const href = target(address);
  if (!href) return run;
  const start = run.indexOf(address);
  const link = el("a", { href, target: "_blank", rel: "noopener noreferrer" }, address);
  return [run.slice(0, start), link, run.slice(start + address.length)];
}

export const withLinks = (text) => text.split(RUN).flatMap((part, index) => (index % 2 ? linked(part) : part));
