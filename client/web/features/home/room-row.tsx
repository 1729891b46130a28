import type { ComponentChildren } from "preact";
import { Name } from "../../base/blocks";
import { dotted } from "../../base/phrases";

type RoomRowProps = {
  title?: string | null;
  /** What it is called if it has no title. */
  untitled: ComponentChildren;
  facts: Parameters<typeof dotted>[0];
  /** Its links and buttons. */
  children: ComponentChildren;
};

export function RoomRow({ title, untitled, facts, children }: RoomRowProps) {
  return (
    <li class="room-row line">
      <div>
        <b>{title ? <Name>{title}</Name> : untitled}</b>
        <small class="muted">{dotted(facts)}</small>
      </div>
      {children}
    </li>
  );
}
