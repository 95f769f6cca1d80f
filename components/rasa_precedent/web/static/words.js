// The customer's page in the seller's language.

import { $ } from "./dom.js";

const LANGUAGES = JSON.parse($("words").textContent);

export const words = {};

/** Puts every label into the language of a code such as "zh" or "zh-CN", or into English if it has no words. */
export function speak(code) {
  const tag = code.toLowerCase().replace("_", "-");
  const known = [tag, tag.split("-")[0]].find((one) => Object.hasOwn(LANGUAGES, one));
  Object.assign(words, LANGUAGES.en, LANGUAGES[known]);
  document.documentElement.lang = known ?? "en";
  document.title = words.title;
  $("transcript").lang = $("text").lang = tag;
  for (const element of document.querySelectorAll("[data-text], [data-label]")) {
    const { text, label, placeholder } = element.dataset;
    if (text) element.textContent = words[text];
    if (label) element.setAttribute("aria-label", words[label]);
    if (label && element.matches("button")) element.title = words[label];
    if (placeholder) element.placeholder = words[placeholder];
  }
}

/** A failed request as a customer reads it. The server's own text is for developers. */
export const explain = ({ status }) => ({ 0: words.offline, 413: words.too_long, 429: words.too_many })[status] ?? words.failed;
