// A list from the server that keeps itself up to date, and grows a page at a time.

import { changed, get, keepFresh } from "./api.js";
import { button, h, sync } from "./dom.js";

export function liveList({ path, query = {}, render, empty, style, seconds, signal }) {
  let pages = 1;
  const list = h("ul", { class: style });
  const nothing = h("p", { class: "empty", hidden: true }, empty);
  const showMore = () => {
    pages += 1;
    changed();
  };
  const more = button({ class: "more", hidden: true }, showMore, "Show more");

  async function refresh() {
    const items = [];
    let page = { more: true };
    for (let count = 0; count < pages && page.more; count++) {
      page = await get(`${path}?${new URLSearchParams({ ...query, offset: items.length })}`, signal);
      items.push(...page.items);
    }
    sync(list, items, (item) => h("li", {}, render(item)));
    nothing.hidden = items.length > 0;
    more.hidden = !page.more;
  }

  keepFresh(refresh, signal, seconds);
  return h("div", {}, list, nothing, more);
}
