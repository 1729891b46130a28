// Which kinds of set the room was slow on, and which features its mistakes got wrong.

import { ActionButton } from "../../base/action-buttons";
import { classes } from "../../base/buttons";
import { Failure } from "../../base/fields";
import { number } from "../../base/format";
import { t } from "../../base/phrases";
import { featureName } from "../../cards/words";
import { useAnswer } from "../../model/api";
import type { Room } from "../../model/room";
import type { RoomKindsAnswer } from "../../protocol/types";
import { hasKinds, KindsChart } from "../practice/kinds-chart";

export function WhatWasHard({ room }: { room: Room }) {
  const { value, error } = useAnswer("GET /v1/rooms/{room}/kinds", { room: room.name });
  if (!value) return <Failure>{error?.message}</Failure>;
  const { games: count, kinds, slowest_kind, slips } = value;
  return (
    <>
      <p class="muted">
        {t("All the players together, over {count, plural, one {# game} other {# games}}.", {
          count,
        })}
      </p>
      {hasKinds(value) && (
        <>
          <h3>{t("Slow to see")}</h3>
          <KindsChart kinds={kinds} slowest_kind={slowest_kind} />
          {slowest_kind && <PractiseNext room={room} kind={slowest_kind} />}
        </>
      )}
      <h3>{t("Mistakes")}</h3>
      <Mistakes slips={slips} />
    </>
  );
}

function PractiseNext({ room, kind }: { room: Room; kind: number }) {
  if (!room.variant.practice || room.isRoundOn) return null;
  const isOn = room.settings.practice === kind;
  const toggle = () => room.must({ type: "configure", settings: { practice: isOn ? 0 : kind } });
  const label = isOn ? t("Deal all kinds again") : t("Practise the slowest kind next");
  return <ActionButton label={label} onAct={toggle} />;
}

function Mistakes({ slips }: Pick<RoomKindsAnswer, "slips">) {
  const made = slips.filter(({ claims }) => claims > 0).sort((a, b) => b.claims - a.claims);
  if (made.length === 0) return <p>{t("There were none.")}</p>;
  return (
    <>
      <p class="muted">
        {t("How often each feature was wrong. One mistake can get several wrong.")}
      </p>
      <ul class="kinds" aria-label={t("Mistakes")}>
        {made.map(({ attribute, claims }, nth) => (
          <li class={classes(nth === 0 && "slowest")}>
            <b>{featureName(attribute)}</b>
            <span />
            <b>{number(claims)}</b>
            <span class="bar" style={{ "--share": claims / made[0].claims }} />
          </li>
        ))}
      </ul>
    </>
  );
}
