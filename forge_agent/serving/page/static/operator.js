// The operator's lists: waiting approvals, answers marked wrong, and every run.

import { call, changed } from "./api.js";
import { approvalCard } from "./approval.js";
import { ask, button, dollars, h, icon, textField, toast, when } from "./dom.js";
import { liveList } from "./list.js";
import { markdown } from "./markdown.js";

const STATES = {
  completed: "Answered",
  failed: "Failed",
  waiting: "Waiting",
  working: "Working",
  queued: "Queued",
  cancelled: "Stopped",
};

const address = (task) => `#/chat/${task.run}/${task.id}`;

function heading(task) {
  return [
    h("p", { class: "byline" }, task.user, " · ", when(task.created)),
    h("h2", { dir: "auto" }, h("a", { href: address(task) }, task.text)),
  ];
}

export function approvalsView({ signal }) {
  const render = (task) => [heading(task), task.waiting.map((waiting) => approvalCard(task, waiting))];
  const empty = "Nothing is waiting for you.";
  return liveList({
    path: "tasks",
    query: { state: "waiting" },
    render,
    empty,
    style: "cards",
    seconds: 2,
    signal,
  });
}

export function markedView({ signal }) {
  const dismiss = (task) => call("PUT", `tasks/${task.id}/mark`, { note: null }).then(changed);
  const render = (task) => [
    heading(task),
    h("blockquote", { class: "prose", tabindex: 0 }, task.answer.map(markdown), task.error),
    task.mark && h("p", { class: "notice" }, h("strong", {}, "Their note: "), task.mark),
    h(
      "div",
      { class: "buttons" },
      button({}, () => dismiss(task), "Remove the mark"),
      saveCaseButton(task, "primary"),
    ),
  ];
  return liveList({ path: "marked", render, empty: "No answer is marked as wrong.", style: "cards", signal });
}

export function runsView({ signal }, state = "") {
  const filters = Object.entries({ "": "All", ...STATES }).map(([name, label]) =>
    h("a", { class: "button", href: `#/runs/${name}`, "aria-current": name === state && "true" }, label),
  );
  const render = (task) =>
    h(
      "a",
      { href: address(task) },
      h("span", { class: `state ${task.state}` }, STATES[task.state]),
      h("span", { class: "title", dir: "auto" }, task.text),
      h("span", { class: "byline" }, task.user, " · ", when(task.created), " · ", dollars(task.cost)),
    );
  return [
    h("nav", { class: "filters", "aria-label": "Filter" }, filters),
    liveList({ path: "tasks", query: { state }, render, empty: "No runs here.", style: "rows", signal }),
  ];
}

export function saveCaseButton(task, style) {
  const required = task.state !== "completed" || task.mark !== null; // or the case would expect the bad answer
  const label = required
    ? "What should have happened?"
    : "What should have happened? (empty: this answer is right)";
  const open = () =>
    ask({
      title: "Save as a case",
      text: "The conversation up to here goes into the agent's evals folder. Anyone who can read that folder can read it.",
      fields: [
        textField("expect", label, task.mark ?? "", { required }),
        h("label", {}, "Name (optional)", h("input", { name: "name", autocomplete: "off" })),
      ],
      confirm: "Save",
      async action(fields) {
        const { path, notices } = await call("POST", `tasks/${task.id}/case`, fields);
        toast([`Saved ${path}.`, ...notices].join(" "));
      },
    });
  return button({ class: style }, open, icon("plus"), "Save as a case");
}
