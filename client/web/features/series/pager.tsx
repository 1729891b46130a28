import { useState } from "preact/hooks";
import { IconButton } from "../../base/buttons";
import { t } from "../../base/phrases";

/** A class fits on one page. */
const SHORT_LIST = 40;
/** In a crowd every row changes at once, and a slow phone must draw them all again. */
const PAGE_SIZE = 20;

/** One page of a long list, and the buttons that turn it. A short list has no buttons. */
export function usePages<T>(items: T[]) {
  const [chosen, choose] = useState(0);
  const size = items.length > SHORT_LIST ? PAGE_SIZE : SHORT_LIST;
  const total = Math.ceil(items.length / size);
  const page = Math.max(0, Math.min(chosen, total - 1));
  const turn = (by: number) => choose((page + by + total) % total);
  return {
    shown: items.slice(page * size, (page + 1) * size),
    pager: total > 1 && (
      <div class="pager line">
        <IconButton icon="back" label={t("Previous page")} onClick={() => turn(-1)} />
        <span role="status">{t("Page {number} of {total}", { number: page + 1, total })}</span>
        <IconButton icon="next" label={t("Next page")} onClick={() => turn(1)} />
      </div>
    ),
  };
}
