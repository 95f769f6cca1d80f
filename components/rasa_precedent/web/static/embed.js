// Adds a chat button to a shop's own page:
//   <script src="https://bot.example/webhooks/precedent/static/embed.js" data-key="customer_…" defer></script>
// It is a classic script, because a module from another origin would need CORS.
(() => {
  const LOAD_LIMIT_MS = 8000;
  // Only for a browser that has never reached the chat page, which sends these in the seller's language.
  const ENGLISH = {
    open: "Chat with us",
    connecting: "Connecting…",
    unavailable: "The chat is not available right now. Please try again later.",
    close: "Close the chat",
  };

  const script = document.currentScript;
  const { label, ...settings } = script.dataset;
  const fragment = new URLSearchParams({ language: document.documentElement.lang, ...settings, embedded: "yes" });
  const page = new URL(`../#${fragment}`, script.src);

  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const button = make("button", { className: "open", onclick: () => show(true) });
  const frame = make("iframe", { hidden: true, onload: () => timer && giveUpIn(1000) });
  // The frame appears only once it works. Until then this stands in, and needs no server to be closed.
  const notice = make("div", { className: "notice", onkeydown: ({ key }) => key === "Escape" && show(false) });
  const sentence = make("p", { role: "status" });
  const dismiss = make("button", { textContent: "×", onclick: () => show(false) });
  const holder = make("div");
  const root = holder.attachShadow({ mode: "open" });
  notice.append(sentence, dismiss);
  root.append(make("link", { rel: "stylesheet", href: new URL("embed.css", script.src) }), button, notice);

  const memory = `precedent-widget-${settings.key}`;
  // What the frame last reported, on this page or an earlier one: `words`, `active` and `unread`.
  let known = {};
  try {
    known = JSON.parse(localStorage.getItem(memory)) ?? {};
  } catch {}
  // "unloaded", "connecting", "ready" or "failed".
  let status = "unloaded";
  let open = false;
  let timer;

  function render() {
    const words = { ...ENGLISH, ...known.words };
    frame.title = label ?? words.open;
    button.textContent = known.unread ? `${frame.title} · ${words.new_reply}` : frame.title;
    button.classList.toggle("unread", Boolean(known.unread));
    sentence.textContent = status === "failed" ? words.unavailable : words.connecting;
    dismiss.setAttribute("aria-label", words.close);
    button.hidden = open || (status === "connecting" && !label && !known.words);
    notice.hidden = !open || status === "ready";
    const shown = open && status === "ready";
    if (shown === !frame.hidden) return;
    frame.hidden = !shown;
    if (shown) frame.focus();
    frame.contentWindow?.postMessage(shown ? "shown" : "hidden", page.origin);
  }

  function giveUpIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      status = "failed";
      render();
    }, delay);
  }

  function load() {
    status = "connecting";
    giveUpIn(LOAD_LIMIT_MS);
    // Inserting the frame loads it anew, where setting the same address would not.
    frame.remove();
    frame.src = page;
    root.append(frame);
  }

  function show(wanted) {
    open = wanted;
    if (open && (status === "unloaded" || status === "failed")) load();
    render();
    if (frame.hidden) (open ? dismiss : button).focus();
  }

  function hear({ status: next, ...news }) {
    clearTimeout(timer);
    timer = null;
    status = next;
    // A frame that is still connecting knows neither the seller's language nor the conversation.
    if (status !== "connecting") known = news;
    try {
      if (status === "ready") localStorage.setItem(memory, JSON.stringify(known));
    } catch {}
    render();
  }

  function start() {
    document.body.append(holder);
    // A closed frame listens for replies. A shopper who has no chat under way costs the server no frame.
    if (!known.words || known.active || settings.conversation) load();
    render();
  }

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== page.origin) return;
    if (data === "close") show(false);
    else if (data?.status) hear(data);
  });
  if (document.body) start();
  else addEventListener("DOMContentLoaded", start);
})();
