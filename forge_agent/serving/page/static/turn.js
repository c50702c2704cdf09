// One message and what came of it: the agent's words, its tools and pictures, and what can be done next.

import { about, call, changed, getBlob } from "./api.js";
import { approvalCard, argumentList } from "./approval.js";
import {
  ask,
  button,
  dollars,
  h,
  icon,
  iconButton,
  showDialog,
  sync,
  textField,
  toast,
  when,
} from "./dom.js";
import { markdown } from "./markdown.js";
import { saveCaseButton } from "./operator.js";

const CALL_STATES = {
  running: ["spinner", "Running"],
  waiting: ["pause", "Waiting"],
  done: ["check", "Done"],
  failed: ["close", "Failed"],
  refused: ["close", "Refused"],
  unfinished: ["close", "Not finished"],
};

export class TurnView {
  #question = h("div", { class: "question" });
  #parts = h("div", { class: "parts flowing" });
  #draft = h("div", { class: "prose" });
  #ending = h("div", { class: "parts" });
  element = h(
    "article",
    { class: "turn" },
    this.#question,
    h("h2", { class: "unseen" }, `${about.agent} said`),
    this.#parts,
    this.#draft,
    this.#ending,
  );

  get isOpen() {
    return ["queued", "working", "waiting"].includes(this.turn.state);
  }

  update(turn) {
    this.turn = turn;
    const { state, error, waiting, mark } = turn;
    sync(this.#question, [turn.pictures], () => question(turn));
    sync(this.#parts, turn.parts, (part) => PARTS[part.kind](part, turn.run));
    sync(this.#ending, [{ state, error, waiting, mark }], () => this.#end());
    if (!this.isOpen || state === "waiting") this.showDraft([]);
  }

  showDraft(tree) {
    sync(this.#draft, tree, markdown);
  }

  /** What a screen reader says when the state changes. It hears an answer once, whole. */
  spoken() {
    const { state, error } = this.turn;
    const answer = [...this.#parts.querySelectorAll(".prose")].at(-1)?.innerText;
    const words = {
      completed: answer,
      failed: error,
      cancelled: "Stopped.",
      waiting: "Waiting for approval.",
    };
    return words[state] ?? "Working.";
  }

  #end() {
    const { turn } = this;
    if (turn.state === "waiting")
      return h(
        "div",
        { class: "parts" },
        turn.waiting.map((each) => approvalCard(turn, each)),
      );
    const progress = turn.state === "queued" ? "Waiting to start…" : "Working…";
    if (this.isOpen) return h("p", { class: "working" }, icon("spinner"), progress);
    const copy = () => navigator.clipboard.writeText(turn.output).then(() => toast("Copied."));
    return h(
      "div",
      { class: "parts" },
      turn.state === "failed" &&
        h("p", { class: "notice bad" }, h("strong", {}, "This did not finish. "), turn.error),
      turn.state === "cancelled" && h("p", { class: "muted" }, turn.error ?? "Stopped."),
      turn.mark !== null && h("p", { class: "notice" }, h("strong", {}, "Marked as wrong. "), turn.mark),
      h(
        "div",
        { class: "actions" },
        turn.output && navigator.clipboard && button({ class: "quiet" }, copy, icon("copy"), "Copy"),
        turn.state !== "cancelled" && this.#markButton(),
        about.operator && [saveCaseButton(turn, "quiet"), h("span", {}, dollars(turn.cost))],
      ),
    );
  }

  #markButton() {
    const setMark = async (note) => {
      await call("PUT", `tasks/${this.turn.id}/mark`, { note });
      this.update({ ...this.turn, mark: note });
      changed();
    };
    if (this.turn.mark !== null)
      return button({ class: "quiet" }, () => setMark(null), icon("flag"), "Remove the mark");
    const askWhy = () =>
      ask({
        title: "Mark this answer as wrong",
        text: "The operator will see your note and this conversation.",
        fields: textField("note", "What should it have said or done? (optional)"),
        confirm: "Mark as wrong",
        action: ({ note }) => setMark(note.trim()),
      });
    return button({ class: "quiet" }, askWhy, icon("flag"), "Mark as wrong");
  }
}

function question({ user, created, text, files, pictures, run }) {
  const isOwn = user === about.user;
  return h(
    "div",
    {},
    h("h2", { class: isOwn ? "unseen" : "byline" }, isOwn ? "You said" : [user, " · ", when(created)]),
    text && h("p", { class: "bubble", dir: "auto" }, text),
    h(
      "ul",
      { class: "chips" },
      files.map((name) => h("li", {}, icon("file"), h("span", {}, name))),
    ),
    gallery(run, pictures, "Attached picture"),
  );
}

const PARTS = {
  text: ({ tree }) => h("div", { class: "prose" }, tree.map(markdown)),
  note: ({ text }) => h("p", { class: "notice" }, text),
  step: ({ number, tokens, cost }) =>
    h("p", { class: "step" }, `Step ${number} · ${tokens.toLocaleString()} tokens · ${dollars(cost)}`),
  call(part, run) {
    const [iconName, label] = CALL_STATES[part.state];
    const line = [icon(iconName), h("code", {}, part.tool), h("span", { class: "muted" }, label)];
    const result = "output" in part ? [["Result", part.output]] : [];
    const shown = part.arguments
      ? h("details", {}, h("summary", {}, line), argumentList(part.arguments), argumentList(result))
      : h("p", {}, line);
    return h(
      "div",
      { class: "activity" },
      h("div", { class: `call ${part.state}` }, shown),
      gallery(run, part.pictures, `Picture from ${part.tool}`),
    );
  },
};

function gallery(run, names, description) {
  return h(
    "div",
    { class: "gallery" },
    names.map((name) => {
      const image = h("img", { alt: description });
      getBlob(`conversations/${run}/pictures/${name}`).then(
        (blob) => (image.src = URL.createObjectURL(blob)),
      );
      const enlarge = () => {
        const save = h(
          "a",
          { class: "button", href: image.src, download: `picture.${name.split(".").pop()}` },
          "Save",
        );
        const buttons = h(
          "div",
          { class: "buttons" },
          save,
          iconButton("close", "Close", () => dialog.close()),
        );
        const dialog = showDialog(
          { class: "picture", "aria-label": description },
          buttons,
          image.cloneNode(),
        );
      };
      return button({ title: "Enlarge" }, enlarge, image);
    }),
  );
}
