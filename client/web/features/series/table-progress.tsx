import { useMemo } from "preact/hooks";
import { Name } from "../../base/blocks";
import { classes } from "../../base/buttons";
import { percent } from "../../base/format";
import { t } from "../../base/phrases";
import { Names } from "./names";
import type { Table } from "./standings";
import { tableName } from "./words";

type Props = { table: Table; hidden?: boolean };

/** What a table is called, with a bar of its progress behind it. It is drawn only when they change. */
export function TableProgress(props: Props) {
  const { number, players, done, over } = props.table;
  const names = players.map(({ name }) => name).join("\n");
  return useMemo(() => <Bar {...props} />, [number, names, done, over, props.hidden]);
}

function Bar({ table, hidden }: Props) {
  const { number, players, done = 0, over } = table;
  const alone = players.length === 1;
  // How far a table of one has got is its player's score.
  const secret = alone && hidden;
  const share = secret ? 0 : over ? 1 : done / 100;
  return (
    <span
      class={classes("progress", over && !secret && "finished")}
      style={{ "--share": String(share) }}
    >
      {alone ? (
        <Name class="name">{players[0].name}</Name>
      ) : (
        <span class="name">
          {tableName(number)}{" "}
          <span class="seated">
            <Names people={players} most={8} />
          </span>
        </span>
      )}
      {!secret && <span class="unseen">, {over ? t("table|finished") : percent(done)}</span>}
    </span>
  );
}
