// Building elements. A string always becomes text: nothing on this page parses HTML.

const ICONS = {
  attach: "M20 11l-8.5 8.5a5 5 0 01-7-7L13 4a3.4 3.4 0 015 5l-8.5 8.5a1.8 1.8 0 01-2.5-2.5L15 7",
  chart: "M5 20v-8M12 20V4M19 20V9",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  file: "M14 3H6v18h12V7zM14 3v4h4",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  leave: "M10 4H5v16h5M15 8l4 4-4 4M19 12H9",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  memory: "M6 3h12v18l-6-4-6 4z",
  menu: "M4 6h16M4 12h16M4 18h16",
  pause: "M9 6v12M15 6v12",
  plus: "M12 5v14M5 12h14",
  send: "M12 19V5M6 11l6-6 6 6",
  shield: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6zM9 12l2 2 4-4",
  spinner: "M12 4a8 8 0 018 8 8 8 0 01-8 8 8 8 0 01-8-8",
  stop: "M7 7h10v10H7z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

/** Make an element. An attribute that is a function listens to an event; false and null are left out. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child || child === 0) element.append(child);
  return element;
}

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add("icon", `icon-${name}`);
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

/** A button that ignores clicks while its action runs. It is not disabled, as that would drop the focus. */
export function button(attributes, action, ...children) {
  const onclick = async () => {
    if (element.ariaBusy || element.ariaDisabled) return;
    element.ariaBusy = "true";
    try {
      await action();
    } finally {
      element.ariaBusy = null;
    }
  };
  const element = h("button", { type: "button", ...attributes, onclick }, children);
  return element;
}

export function iconButton(name, label, action, style = "quiet") {
  return button({ class: `square ${style}`, "aria-label": label, title: label }, action, icon(name));
}

const shownItems = new WeakMap();

/** Give `parent` a child for each item. Those that are unchanged stay, with their focus and selection. */
export function sync(parent, items, render) {
  const old = Map.groupBy(parent.children, (child) => shownItems.get(child));
  const hadFocus = parent.contains(document.activeElement);
  const children = items.map((item) => {
    const key = JSON.stringify(item);
    const child = old.get(key)?.shift() ?? render(item);
    shownItems.set(child, key);
    return child;
  });
  for (const child of [...old.values()].flat()) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
  if (hadFocus && !parent.contains(document.activeElement)) {
    (parent.querySelector("button") ?? parent.closest("[tabindex]"))?.focus({ preventScroll: true });
  }
}

let toastTimer;

export function toast(text) {
  const element = fill(document.getElementById("toast"), text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(element), 7000);
}

/** Say something to a screen reader alone. */
export function announce(text) {
  fill(document.getElementById("spoken"), h("p", {}, text));
}

export function showDialog(attributes, ...children) {
  const dialog = h("dialog", { ...attributes, onclose: () => dialog.remove() }, children);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Ask in a dialog, and pass its fields to `action`. If that fails, the dialog stays and says why. */
export function ask({ title, text, fields = [], confirm, action }) {
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = h("button", { class: "primary" }, confirm);
  const onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      await action(Object.fromEntries(new FormData(event.target)));
      dialog.close();
    } catch (error) {
      fill(problem, error.message);
      submit.disabled = false;
    }
  };
  const buttons = h(
    "div",
    { class: "buttons" },
    button({}, () => dialog.close(), "Cancel"),
    submit,
  );
  const form = h(
    "form",
    { onsubmit },
    h("h2", {}, title),
    h("p", { class: "muted" }, text),
    fields,
    problem,
    buttons,
  );
  const dialog = showDialog({ "aria-label": title }, form);
}

export function textField(name, label, value = "", attributes = {}) {
  return h("label", {}, label, h("textarea", { name, rows: 3, maxlength: 4000, ...attributes }, value));
}

export function dollars(cost) {
  if (cost === null) return "price unknown";
  return `$${cost.toFixed(cost > 0 && cost < 0.1 ? 4 : 2)}`;
}

export function when(seconds) {
  const date = new Date(seconds * 1000);
  const day = date.toDateString() === new Date().toDateString() ? {} : { month: "short", day: "numeric" };
  const text = date.toLocaleString([], { ...day, hour: "numeric", minute: "2-digit" });
  return h("time", { datetime: date.toISOString() }, text);
}
