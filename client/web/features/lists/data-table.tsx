// Tables of figures, and the server's paged lists shown as such.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ActionButton } from "../../base/action-buttons";
import { classes } from "../../base/buttons";
import { t } from "../../base/phrases";
import { fetchJson } from "../../model/api";

/** A column of `words` starts at the edge and may wrap. Any other holds figures. */
export type Column<T> = { heading: string; cell: (row: T) => ComponentChildren; words?: true };

type TableProps<T> = { label: string; columns: Column<T>[]; rows: T[] };
type Page<T> = { items: T[]; next: string | null; your_row?: T };
type PagedProps<T> = Omit<TableProps<T>, "rows"> & { first: Page<T>; empty: ComponentChildren };

const isYours = (row: object) => "you" in row && row.you === true;

export function DataTable<T extends object>({ label, columns, rows }: TableProps<T>) {
  return (
    <div class="data" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map(({ heading, words }) => (
              <th scope="col" class={classes(words && "words")}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr class={classes(isYours(row) && "you")}>
              {columns.map(({ cell, words }) => (
                <td class={classes(words && "words")}>{cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A list with a button for its next page. The viewer's own row is last until its page has come. */
export function PagedTable<T extends object>({ first, empty, ...table }: PagedProps<T>) {
  const [pages, setPages] = useState([first]);
  const { next } = pages[pages.length - 1];
  const rows = pages.flatMap(({ items }) => items);
  if (first.your_row && !rows.some(isYours)) rows.push(first.your_row);
  if (rows.length === 0) return <p class="empty-list">{empty}</p>;

  const fetchPage = async (path: string) => setPages([...pages, await fetchJson<Page<T>>(path)]);
  return (
    <div class="stack">
      <DataTable {...table} rows={rows} />
      {next && <ActionButton label={t("Show more")} onAct={() => fetchPage(next)} />}
    </div>
  );
}
