// Signing in, the frame of the page, and which view an address shows.

import { SignedOut, about, get, isSignedIn, keepFresh, persist, signIn, signOut } from "./api.js";
import { chatView } from "./chat.js";
import { button, fill, h, icon, iconButton, toast } from "./dom.js";
import { filesView } from "./files.js";
import { liveList } from "./list.js";
import { memoryView } from "./memory.js";
import { approvalsView, markedView, runsView } from "./operator.js";
import { overviewView } from "./overview.js";

const VIEWS = {
  files: { title: "Files", icon: "file", show: filesView, needs: "hasFolder" },
  memory: { title: "Memory", icon: "memory", show: memoryView },
  approvals: { title: "Approvals", icon: "shield", show: approvalsView, needs: "operator" },
  marked: { title: "Marked wrong", icon: "flag", show: markedView, needs: "operator" },
  runs: { title: "Runs", icon: "list", show: runsView, needs: "operator" },
  overview: { title: "Cost and failures", icon: "chart", show: overviewView, needs: "operator" },
};
const app = document.getElementById("app");
const logo = () => h("img", { class: "logo", src: "static/icon.svg", alt: "" });
let session = new AbortController(); // aborts when the frame is replaced

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason instanceof SignedOut) showSignIn(event.reason.message);
  else if (event.reason.name !== "AbortError") toast(event.reason.message);
});
addEventListener("hashchange", () => location.hash.startsWith("#link=") && location.reload());
start();

async function start() {
  const link = new URLSearchParams(location.hash.slice(1)).get("link");
  if (link) {
    history.replaceState(null, "", location.pathname);
    try {
      await persist(() => signIn({ link }));
      sessionStorage.clear();
    } catch (error) {
      if (!isSignedIn()) return showSignIn(error.message);
    }
  }
  if (!isSignedIn()) return showSignIn();
  Object.assign(about, await get("about"));
  showFrame();
}

function showSignIn(message) {
  session.abort();
  const problem = h("p", { class: "problem", role: "alert" }, message);
  const token = h("input", { type: "password", required: true, autocomplete: "current-password" });
  const onsubmit = (event) => {
    event.preventDefault();
    signIn({ token: token.value }).then(start, (error) => fill(problem, error.message));
  };
  const form = h(
    "form",
    { onsubmit },
    logo(),
    h("h1", {}, "Sign in"),
    h("p", { class: "muted" }, "Open the link that you were sent, or paste your token."),
    h("label", {}, "Token", token),
    problem,
    h("button", { class: "primary" }, "Sign in"),
  );
  fill(app, h("main", { class: "sign-in" }, form));
  document.title = "Sign in";
  token.focus();
}

function showFrame() {
  session = new AbortController();
  const { signal } = session;
  const main = h("main");
  const sidebar = makeSidebar(signal);
  const skip = button({ class: "skip" }, () => focusOn(main), "Skip to the content");
  fill(app, skip, sidebar, main);
  let view = new AbortController();

  function route() {
    view.abort();
    view = new AbortController();
    const [, name, ...rest] = location.hash.split("/");
    const known = Object.hasOwn(VIEWS, name) && mayOpen(VIEWS[name]) && VIEWS[name];
    const [heading, tools] = [h("h1", { dir: "auto" }), h("div", { class: "buttons" })];
    const setTitle = (title) => {
      fill(heading, title);
      document.title = `${known ? `${title} · ` : ""}${about.agent}`; // a browser keeps titles in its history
    };
    const page = { signal: AbortSignal.any([signal, view.signal]), setTitle, tools };
    const menu = h(
      "button",
      { class: "square quiet menu", popovertarget: "sidebar", "aria-label": "Menu" },
      icon("menu"),
    );
    setTitle(known ? known.title : "New conversation");
    const content = known
      ? h("div", { class: "scroller", tabindex: 0 }, h("div", { class: "column" }, known.show(page, ...rest)))
      : chatView(page, ...(name === "chat" ? rest : []));
    fill(main, h("header", {}, menu, heading, tools), content);
    markCurrent(sidebar);
    focusOn(main);
  }

  addEventListener("hashchange", route, { signal });
  addEventListener("changed", () => markCurrent(sidebar), { signal });
  route();
}

const mayOpen = (view) => !view.needs || about[view.needs];

function focusOn(main) {
  const wouldRaiseKeyboard = matchMedia("(pointer: coarse)").matches;
  ((!wouldRaiseKeyboard && main.querySelector("textarea")) || main.querySelector(".scroller")).focus();
}

const isCurrent = (address) => `${location.hash}/`.startsWith(`${address}/`) && "page";

function markCurrent(sidebar) {
  for (const link of sidebar.querySelectorAll("li a")) link.ariaCurrent = isCurrent(link.hash) || null;
}

function makeSidebar(signal) {
  const badges = { approvals: h("span", { class: "badge" }), marked: h("span", { class: "badge plain" }) };
  const link = (href, ...children) => h("a", { href, "aria-current": isCurrent(href) }, children);
  const places = Object.entries(VIEWS)
    .filter(([, view]) => mayOpen(view))
    .map(([name, view]) =>
      h("li", {}, link(`#/${name}`, icon(view.icon), h("span", {}, view.title), badges[name])),
    );
  const conversations = liveList({
    path: "conversations",
    render: ({ run, title }) => link(`#/chat/${run}`, h("span", { dir: "auto" }, title)),
    empty: "None yet.",
    seconds: 30,
    signal,
  });
  if (about.operator) {
    keepFresh(async () => {
      for (const [name, count] of Object.entries(await get("counts", signal)))
        fill(badges[name], count || "");
    }, signal);
  }
  const onclick = (event) => event.target.closest("a") && sidebar.hidePopover();
  const sidebar = h(
    "nav",
    { id: "sidebar", popover: true, "aria-label": "Main", onclick },
    h("div", { class: "brand" }, logo(), h("span", {}, about.agent)),
    h("a", { class: "button", href: "#/" }, icon("plus"), "New conversation"),
    h("ul", {}, places),
    h("h2", {}, "Conversations"),
    h("div", { class: "past" }, conversations),
    h("footer", {}, h("span", {}, about.user), iconButton("leave", "Sign out", signOut)),
  );
  return sidebar;
}
