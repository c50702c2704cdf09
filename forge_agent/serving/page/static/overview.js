// Cost and failures over time, for the operator.

import { get } from "./api.js";
import { dollars, fill, h } from "./dom.js";

const CAUSES = {
  outage: "No model answered",
  stopped: "Something in a tool stopped the run",
  rejected: "Its answers kept being sent back",
  gave_up: "The agent gave up",
};

const dayName = (day) =>
  new Date(day.start * 1000).toLocaleDateString([], { month: "short", day: "numeric", timeZone: "UTC" });

export function overviewView({ signal }) {
  const element = h("div", { class: "overview" });
  get("totals", signal).then(({ days, causes }) => {
    const total = (name) => days.reduce((sum, day) => sum + day[name], 0);
    const [runs, failed, unpriced] = ["runs", "failed", "unpriced"].map(total);
    const share = runs ? `${((100 * failed) / runs).toFixed(1)}% of runs` : "";
    const active = days.filter((day) => day.runs).reverse();
    fill(
      element,
      h(
        "div",
        { class: "figures" },
        figure("Runs", runs.toLocaleString(), `last ${days.length} days`),
        figure("Failed", failed.toLocaleString(), share),
        figure(
          "Cost",
          dollars(total("cost")),
          unpriced ? `and ${unpriced} of unknown price` : "at list prices",
        ),
      ),
      chart("Cost by day", days, "cost", dollars),
      chart("Runs by day, failures in red", days, "runs", String, "failed"),
      causes.length > 0 &&
        table(
          ["Why runs failed", "Runs"],
          causes.map(([cause, count]) => [CAUSES[cause] ?? cause, count]),
        ),
      active.length > 0 &&
        table(
          ["Day (UTC)", "Runs", "Failed", "Cost"],
          active.map((day) => [dayName(day), day.runs, day.failed, dollars(day.cost)]),
        ),
    );
  });
  return element;
}

function figure(label, value, note) {
  return h(
    "p",
    { class: "card" },
    h("span", {}, label),
    h("strong", {}, value),
    h("small", { class: "muted" }, note),
  );
}

/** A bar for each day's `measure`. The share of it that is `part` is drawn in red. */
function chart(title, days, measure, format, part) {
  const most = Math.max(...days.map((day) => day[measure]));
  const bars = days.map((day) => {
    const label = `${dayName(day)}: ${format(day[measure])}${part ? `, ${day[part]} ${part}` : ""}`;
    const bar = h("div", { title: label });
    bar.style.setProperty("--height", `${(100 * day[measure]) / (most || 1)}%`);
    bar.style.setProperty("--part", `${(100 * (day[part] ?? 0)) / (day[measure] || 1)}%`);
    return bar;
  });
  return h(
    "section",
    { class: "card" },
    h("div", { class: "spread" }, h("h2", {}, title), h("span", { class: "byline" }, `peak ${format(most)}`)),
    h(
      "div",
      { class: "bars", role: "img", "aria-label": `${title}. The table below has the figures.` },
      bars,
    ),
    h(
      "div",
      { class: "spread byline" },
      h("span", {}, dayName(days[0])),
      h("span", {}, dayName(days.at(-1))),
    ),
  );
}

function table(headings, rows) {
  const row = (tag, cells) =>
    h(
      "tr",
      {},
      cells.map((cell, index) => h(tag, { class: index > 0 && "right" }, cell)),
    );
  const body = h(
    "tbody",
    {},
    rows.map((cells) => row("td", cells)),
  );
  return h("div", { class: "table" }, h("table", {}, h("thead", {}, row("th", headings)), body));
}
