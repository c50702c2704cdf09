// The files that the agent has made for whoever is signed in.

import { about, getBlob } from "./api.js";
import { button, h, when } from "./dom.js";
import { liveList } from "./list.js";

export function filesView({ signal }) {
  return [
    h("p", { class: "muted" }, `Files that ${about.agent} has made for you. Other users cannot see them.`),
    liveList({ path: "files", render: file, empty: "None yet.", style: "cards", seconds: 30, signal }),
  ];
}

function file({ name, changed }) {
  const download = async () => {
    const href = URL.createObjectURL(await getBlob(`file?${new URLSearchParams({ name })}`));
    h("a", { href, download: name.split("/").pop() }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return [
    h("h2", { class: "verbatim", dir: "auto" }, name),
    h(
      "div",
      { class: "spread" },
      when(changed),
      button({ "aria-label": `Download ${name}` }, download, "Download"),
    ),
  ];
}
