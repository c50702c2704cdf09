// The box in which a message is written. Its text outlives a reload, until the server has the message.

import { about } from "./api.js";
import { fill, h, icon, iconButton } from "./dom.js";

const MAX_MEGABYTES = 20;

export function makeComposer({ place, send, stop }) {
  const storageKey = () => `draft ${about.user} ${place()}`;
  // A message that is sent twice with one key starts one run, so the key changes only with the message.
  let { text = "", key = newKey() } = JSON.parse(sessionStorage.getItem(storageKey())) ?? {};
  let files = [];

  const input = h(
    "textarea",
    {
      rows: 1,
      dir: "auto",
      placeholder: `Message ${about.agent}`,
      "aria-label": "Message",
      oninput: edited,
      onkeydown(event) {
        const isTouch = matchMedia("(pointer: coarse)").matches; // there, Enter is the only way to a new line
        if (event.key !== "Enter" || event.shiftKey || event.isComposing || isTouch) return;
        event.preventDefault();
        sendButton.click();
      },
      onpaste(event) {
        if (!event.clipboardData.types.includes("text/plain")) attach(event.clipboardData.files);
      },
    },
    text,
  );
  const picker = h("input", {
    type: "file",
    multiple: true,
    hidden: true,
    onchange: () => attach(picker.files),
  });
  const chips = h("ul", { class: "chips" });
  const problem = h("p", { class: "problem", role: "alert" });
  const sendButton = iconButton("send", "Send", submit, "primary");
  const stopButton = iconButton("stop", "Stop", () => stop().finally(() => input.focus()), "stop");
  stopButton.hidden = true;
  const row = h(
    "div",
    { class: "row" },
    iconButton("attach", "Attach files", () => picker.click()),
    input,
    stopButton,
    sendButton,
  );
  const element = h(
    "div",
    { class: "column composer" },
    problem,
    h("div", { class: "box" }, chips, row),
    picker,
  );

  function edited() {
    key = newKey();
    sessionStorage.setItem(storageKey(), JSON.stringify({ text: input.value, key }));
  }

  function attach(added) {
    const all = [...files, ...added];
    picker.value = "";
    if (all.length > about.maxFiles || all.reduce((sum, file) => sum + file.size, 0) > MAX_MEGABYTES * 1e6) {
      fill(problem, `A message can carry at most ${about.maxFiles} files, of ${MAX_MEGABYTES} MB in all.`);
    } else {
      setFiles(all);
    }
  }

  function setFiles(chosen) {
    files = chosen;
    const remove = (file) =>
      iconButton("close", `Remove ${file.name}`, () => setFiles(files.filter((f) => f !== file)));
    fill(
      chips,
      files.map((file) => h("li", {}, icon("file"), h("span", {}, file.name), remove(file))),
    );
    fill(problem);
    edited();
    input.focus();
  }

  async function submit() {
    if (!input.value.trim() && !files.length) return;
    const sentFrom = storageKey();
    input.readOnly = chips.inert = true;
    try {
      await send({ text: input.value, key, files: await Promise.all(files.map(encoded)) });
      sessionStorage.removeItem(sentFrom);
      input.value = "";
      setFiles([]);
    } catch (error) {
      fill(problem, error.message);
    } finally {
      input.readOnly = chips.inert = false;
    }
  }

  // Set on the document, so that a file can be dropped anywhere. The next composer takes their place.
  document.ondragover = (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  };
  document.ondrop = (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    attach(event.dataTransfer.files);
  };
  return { element, setBusy: (isBusy) => (stopButton.hidden = !isBusy) };
}

function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`Cannot read ${file.name}.`));
    reader.readAsDataURL(file);
  });
}
