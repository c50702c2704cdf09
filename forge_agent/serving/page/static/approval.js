// A call that waits for approval.

import { about, call, changed } from "./api.js";
import { ask, button, h, icon, textField } from "./dom.js";

export function approvalCard(task, waiting) {
  const decide = (approve, reason) =>
    call("POST", `tasks/${task.id}/decision`, { call: waiting.id, approve, reason }).finally(changed);
  const refuse = () => ask({
    title: `Refuse ${waiting.tool}`,
    text: "The agent is told, and goes on without this call.",
    fields: textField("reason", "Why? (optional)"),
    confirm: "Refuse",
    action: ({ reason }) => decide(false, reason),
  });
  const choices = about.mayApprove
    ? h("div", { class: "buttons" }, button({}, refuse, "Refuse…"), button({ class: "primary" }, () => decide(true), "Approve"))
    : h("p", { class: "muted" }, "Waiting for the operator. You can leave this page and come back.");
  return h("div", { class: "approval", role: "group", "aria-label": `Approval for ${waiting.tool}` },
    h("h3", {}, icon("shield"), h("code", {}, waiting.tool), " needs approval"),
    about.mayApprove && h("p", { class: "muted" }, waiting.subagent && `Called by ${waiting.subagent}. `, waiting.reason),
    argumentList(waiting.arguments),
    waiting.diff && h("pre", {}, waiting.diff.split("\n").map(diffLine)),
    choices,
  );
}

export function argumentList(pairs) {
  return h("dl", { class: "arguments" }, pairs.map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]));
}

function diffLine(line) {
  return h({ "+": "ins", "-": "del" }[line[0]] ?? "span", {}, `${line}\n`);
}
