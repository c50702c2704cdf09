// Markdown, which the server sends as a tree of elements.

import { h } from "./dom.js";

/** Build a node of the tree. A link shows where it leads, whatever its words say. */
export function markdown(node) {
  if (typeof node === "string") return node;
  const [tag, attributes, ...children] = node;
  const element = h(tag, attributes, children.map(markdown));
  if (tag === "a") {
    Object.assign(element, { target: "_blank", rel: "noreferrer noopener", title: element.href });
    const isPlain = !element.host || element.textContent.startsWith(`${element.origin}/`);
    return h("span", {}, element, !isPlain && h("small", { class: "muted" }, ` (${element.host})`));
  }
  if (/^(p|h\d|ul|ol)$/.test(tag)) element.dir = "auto";
  if (tag === "pre") element.tabIndex = 0; // so that the keyboard can scroll it
  return tag === "table" ? h("div", { class: "table", tabindex: 0 }, element) : element;
}
