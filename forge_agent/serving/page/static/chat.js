// One conversation: its turns, kept up to date, and the box in which to write the next message.

import { about, call, changed, get, persist, sleep, stream } from "./api.js";
import { makeComposer } from "./composer.js";
import { announce, ask, fill, h, iconButton } from "./dom.js";
import { TurnView } from "./turn.js";

const WAITING_POLL_MS = 1500;

export function chatView({ signal, setTitle, tools }, run, wantedTask) {
  const views = new Map(); // by task, in order
  const list = h("div", { class: "column turns" });
  const scroller = h(
    "div",
    { class: "scroller", tabindex: 0, role: "region", "aria-label": "Conversation" },
    list,
  );
  const composer = makeComposer({ place: () => run ?? "new", send, stop });
  const element = h("div", { class: "chat" }, scroller, composer.element);
  const openView = () => [...views.values()].find((view) => view.isOpen);
  const keepAtEnd = followEnd(scroller, list, signal);
  let conversation = null; // its name, which a message must give
  let following = new AbortController();

  function show(turn) {
    if (!views.size) begin(turn);
    if (!views.has(turn.id)) {
      views.set(turn.id, new TurnView());
      list.append(views.get(turn.id).element);
    }
    views.get(turn.id).update(turn);
    composer.setBusy(Boolean(openView()));
  }

  function begin(first) {
    fill(list);
    setTitle(first.text.slice(0, 100) || first.files.join(", "));
    fill(tools, iconButton("trash", "Delete this conversation", askToDelete));
    conversation = first.conversation;
    if (first.user !== about.user) {
      composer.element.replaceWith(
        h("p", { class: "read-only" }, `This conversation belongs to ${first.user}.`),
      );
    }
  }

  /** Follow each unfinished turn in order. Calling this again starts afresh, with no wait. */
  async function follow() {
    following.abort();
    following = new AbortController();
    const stopped = AbortSignal.any([signal, following.signal]);
    for (let view; (view = openView());) {
      const receive = ({ turn, draft }) => {
        const before = view.turn.state;
        if (turn) show(turn);
        if (draft) view.showDraft(draft);
        if (view.turn.state !== before) announce(view.spoken());
      };
      await persist(() => stream(`tasks/${view.turn.id}`, receive, stopped), stopped);
      if (view.isOpen) await sleep(WAITING_POLL_MS);
    }
  }

  async function load() {
    (await get(`conversations/${run}`, signal)).turns.forEach(show);
    follow();
  }

  async function send(message) {
    await loaded;
    const turn = await persist(() => call("POST", "tasks", { ...message, conversation }));
    if (!signal.aborted) {
      run = turn.run;
      history.replaceState(null, "", `#/chat/${run}`);
      keepAtEnd(true);
      show(turn);
    }
    changed();
  }

  async function stop() {
    await call("POST", `tasks/${openView().turn.id}/stop`);
    changed();
  }

  function askToDelete() {
    const action = async () => {
      await call("DELETE", `conversations/${run}`);
      location.hash = "#/";
      changed();
    };
    ask({ title: "Delete this conversation?", text: "This cannot be undone.", confirm: "Delete", action });
  }

  const loaded = run ? load() : Promise.resolve();
  loaded.then(
    () => {
      if (!views.has(wantedTask)) return;
      keepAtEnd(false);
      views.get(wantedTask).element.scrollIntoView();
    },
    (error) => {
      fill(element, h("p", { class: "empty" }, error.message));
      throw error;
    },
  );
  if (!run) {
    const description = h("p", { class: "muted" }, about.description);
    fill(list, h("div", { class: "welcome" }, h("h2", {}, `Ask ${about.agent}`), description));
  }
  addEventListener("changed", follow, { signal });
  // Another tab or device may have added to the conversation meanwhile.
  document.addEventListener("visibilitychange", () => run && !document.hidden && load(), { signal });
  return element;
}

/** Keep the end in view as the content grows, until the reader scrolls up. Returns a switch for that. */
function followEnd(scroller, content, signal) {
  let isFollowing = true;
  let lastTop = 0;
  scroller.addEventListener("scroll", () => {
    const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 24;
    if (isAtEnd || scroller.scrollTop < lastTop) isFollowing = isAtEnd;
    lastTop = scroller.scrollTop;
  });
  const observer = new ResizeObserver(() => isFollowing && scroller.scrollTo(0, scroller.scrollHeight));
  observer.observe(content);
  signal.addEventListener("abort", () => observer.disconnect());
  return (value) => (isFollowing = value);
}
