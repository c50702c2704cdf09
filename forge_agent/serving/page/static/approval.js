// A call that waits for approval.

import { about, call, changed } from "./api.js";
import { ask, button, h, icon, textField } from "./dom.js";

const SETTLE_MS = 600;
let settling;

// When a card comes or goes, the others move. A click that was meant for one must not approve another.
new MutationObserver((changes) => {
  const nodes = changes.flatMap((change) => [...change.addedNodes, ...change.removedNodes]);
  if (!nodes.some((node) => node.querySelector?.(".approve"))) return;
  const disable = (value) =>
    document.querySelectorAll(".approve").forEach((each) => (each.ariaDisabled = value));
  disable("true");
  clearTimeout(settling);
  settling = setTimeout(disable, SETTLE_MS, null);
}).observe(document.body, { childList: true, subtree: true });

export function approvalCard(task, waiting) {
  const decide = (approve, reason) =>
    call("POST", `tasks/${task.id}/decision`, { call: waiting.id, approve, reason }).finally(changed);
  const refuse = () =>
    ask({
      title: `Refuse ${waiting.tool}`,
      text: "The agent is told, and goes on without this call.",
      fields: textField("reason", "Why? (optional)"),
      confirm: "Refuse",
      action: ({ reason }) => decide(false, reason),
    });
  const approve = button({ class: "primary approve" }, () => decide(true), "Approve");
  const choices = about.mayApprove
    ? h("div", { class: "buttons" }, button({}, refuse, "Refuse…"), approve)
    : h(
        "p",
        { class: "muted" },
        "Waiting for the operator. You can come back later. A new message here cancels this request.",
      );
  return h(
    "div",
    { class: "approval", role: "group", "aria-label": `Approval for ${waiting.tool}` },
    h("h3", {}, icon("shield"), h("code", {}, waiting.tool), " needs approval"),
    about.mayApprove &&
      h("p", { class: "muted" }, waiting.subagent && `Called by ${waiting.subagent}. `, waiting.reason),
    argumentList(waiting.arguments),
    waiting.diff && h("pre", {}, waiting.diff.split("\n").map(diffLine)),
    choices,
  );
}

export function argumentList(pairs) {
  return h(
    "dl",
    { class: "arguments" },
    pairs.map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]),
  );
}

function diffLine(line) {
  return h({ "+": "ins", "-": "del" }[line[0]] ?? "span", {}, `${line}\n`);
}
