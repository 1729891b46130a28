// The first view: health, the notice, load and storage.

import { fill, h } from "../ui/dom.js";
import { health, troubleOf } from "./health.js";
import { loadPanel } from "./load.js";
import { noticePanel } from "./notice.js";
import { storagePanel } from "./storage.js";

/** @import { Load } from "./api.js" */

export function overview() {
  const [headline, advice, servers] = [h("h1", "Asking the server…"), h("p"), h("ul.servers")];
  const verdict = h("section.health.felt.stack", headline, advice, servers);
  const [notice, plots, storage] = [noticePanel(), loadPanel(), storagePanel()];

  /** @param {{well: boolean, title: string, text: string}} words */
  function say({ well, title, text }) {
    verdict.dataset.well = String(well);
    fill(headline, title);
    fill(advice, text);
  }

  return {
    title: "Overview",
    element: h(
      "div.stack",
      verdict,
      plots.element,
      h("div.columns", notice.element, storage.element),
    ),
    refresh: storage.refresh,
    /** @param {Load} load */
    show(load) {
      const { rows, ...words } = health(load);
      say(words);
      fill(servers, rows);
      delete servers.dataset.stale;
      notice.show(load.notice);
      plots.show(load);
    },
    /** @param {unknown} error */
    showFailure(error) {
      say(troubleOf(error));
      servers.dataset.stale = "true";
    },
  };
}
