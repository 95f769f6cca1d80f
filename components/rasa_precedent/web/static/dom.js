// Building the page. Strings only ever become text nodes, so nothing that anyone typed can become markup.

export const $ = (id) => document.getElementById(id);

/** An element from "tag.class.class", its properties, and its children. Falsy children are left out. */
export function el(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", new URL(`icons.svg#${name}`, import.meta.url));
  svg.append(use);
  return svg;
}

export function bar(share) {
  const fill = el("span");
  fill.style.width = `${share * 100}%`;
  return el("span.bar", { "aria-hidden": "true" }, fill);
}

export const empty = (name, title, text) => el("div.empty", {}, icon(name), el("h2", {}, title), el("p", {}, text));

/** "id:order" as "order id", "result:find_order.status" as "status", and a pinned "…status=paid" as "paid". */
function slotChip(slot) {
  const [, name, pinned] = /^([^@|=]*)[^=]*(?:=(.*))?$/s.exec(slot);
  const label = pinned ?? (name.startsWith("id:") ? `${name.slice(3)} id` : name.split(/[:.]/).at(-1));
  return { lb: "⟦", rb: "⟧" }[slot] ?? el("span.slot", { title: slot }, label.replaceAll("_", " "));
}

/** A template's text, with each ⟦slot⟧ as a chip. */
export const withSlots = (template) =>
  template.split(/⟦([^⟦⟧]*)⟧/).map((part, index) => (index % 2 ? slotChip(part) : part));

/** Leaves an unchanged text alone, so that a screen reader does not announce it again. */
export function setLabel(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Asks a dialog's question with `text` as its paragraph, and says whether the button with the value "yes" was pressed. */
export function agreed(dialog, text) {
  dialog.querySelector("p").textContent = text;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

/** Makes a change, after which the element with the same `data-key` has the focus and the caret. */
function keepingFocus(container, change) {
  const focused = document.activeElement;
  const key = container.contains(focused) && focused.dataset.key;
  const { selectionStart, selectionEnd } = focused ?? {};
  change();
  const heir = key && !focused.isConnected && container.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!heir) return;
  heir.focus();
  heir.setSelectionRange?.(selectionStart, selectionEnd);
}

const drawn = new WeakMap();

/** Redraws a container only when its data changed. */
export function draw(container, data, build) {
  const signature = JSON.stringify(data);
  if (drawn.get(container) === signature) return;
  drawn.set(container, signature);
  keepingFocus(container, () => container.replaceChildren(...[build(data)].flat().filter(Boolean)));
}

/** Like `draw` for a list, item by item: screen readers announce only what is new, and edits in progress survive. */
export function drawEach(container, items, build) {
  items.forEach((item, index) => {
    const signature = JSON.stringify(item);
    const old = container.children[index];
    if (old && drawn.get(old) === signature) return;
    const element = build(item);
    drawn.set(element, signature);
    if (old) keepingFocus(container, () => old.replaceWith(element));
    else container.append(element);
  });
  while (container.children.length > items.length) container.lastChild.remove();
}

let toastTimer;

export function toast(text) {
  $("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").textContent = ""), 4500);
}

export function debounce(action, delay) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  };
}
