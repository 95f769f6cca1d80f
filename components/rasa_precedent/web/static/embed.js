// Adds a chat button to a shop's own page:
//   <script src="https://bot.example/webhooks/precedent/static/embed.js" data-key="customer_…" defer></script>
// It is a classic script, because a module from another origin would need CORS.
(() => {
  const script = document.currentScript;
  const { label = "Chat with us", ...settings } = script.dataset;
  const page = new URL(`../#${new URLSearchParams({ ...settings, embedded: "yes" })}`, script.src);

  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const button = make("button", { textContent: label });
  const frame = make("iframe", { title: label, hidden: true });
  const holder = make("div");
  const styles = make("link", { rel: "stylesheet", href: new URL("embed.css", script.src) });
  holder.attachShadow({ mode: "open" }).append(styles, button, frame);

  function show(open) {
    if (open && !frame.src) frame.src = page;
    frame.hidden = !open;
    button.hidden = open;
    button.textContent = label;
    (open ? frame : button).focus();
  }

  button.addEventListener("click", () => show(true));
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== page.origin) return;
    if (data === "close") show(false);
    if (data === "reply" && frame.hidden) button.textContent = `${label} · new reply`;
  });
  if (document.body) document.body.append(holder);
  else addEventListener("DOMContentLoaded", () => document.body.append(holder));
})();
