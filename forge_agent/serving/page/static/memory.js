// What the agent remembers about whoever is signed in.

import { about, call, changed } from "./api.js";
import { ask, h, iconButton } from "./dom.js";
import { liveList } from "./list.js";

export function memoryView({ signal }) {
  return [
    h(
      "p",
      { class: "muted" },
      `Notes that ${about.agent} keeps between your conversations. It uses them for you alone.`,
    ),
    liveList({
      path: "memory",
      render: note,
      empty: "Nothing is remembered about you.",
      style: "cards",
      seconds: 30,
      signal,
    }),
  ];
}

function note({ name, text }) {
  const action = () => call("DELETE", "memory", { name }).then(changed);
  const forget = () =>
    ask({ title: `Forget “${name}”?`, text: "This cannot be undone.", confirm: "Forget", action });
  return [
    h("div", { class: "spread" }, h("h2", {}, name), iconButton("trash", `Forget ${name}`, forget)),
    h("p", { class: "verbatim", dir: "auto" }, text),
  ];
}
