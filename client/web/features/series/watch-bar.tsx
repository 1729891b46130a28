import { Button, IconButton } from "../../base/buttons";
import { t } from "../../base/phrases";
import type { Room } from "../../model/room";
import { Names } from "./names";
import { tablesOf } from "./standings";
import { tableName } from "./words";

type Props = { room: Room; onChoose: (table: number) => unknown; onClose: () => void };

/** Above someone else's table: whose it is, and the ways to the other tables and back. */
export function WatchBar({ room, onChoose, onClose }: Props) {
  const { table_number, players } = room.state;
  const step = (by: number) => {
    const numbers = room.standings ? tablesOf(room.standings).map(({ number }) => number) : [];
    onChoose(numbers.at((numbers.indexOf(table_number ?? 1) + by) % numbers.length) ?? 1);
  };
  return (
    <nav class="watch-bar line" aria-label={t("Tables")}>
      {table_number && (
        <>
          <IconButton icon="back" label={t("Previous table")} onClick={() => step(-1)} />
          <IconButton icon="next" label={t("Next table")} onClick={() => step(1)} />
        </>
      )}
      <p class="name">
        {table_number && <b>{tableName(table_number)} </b>}
        <Names people={players} most={8} />
      </p>
      <Button class="quiet" onClick={onClose}>
        {t("Standings")}
      </Button>
    </nav>
  );
}
