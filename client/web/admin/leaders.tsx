// The top of each list, with the evidence on how it was reached. The operator does the judging.

import { useState } from "preact/hooks";
import { FigureRow } from "../base/blocks";
import { Select } from "../base/fields";
import { points, stopwatch } from "../base/format";
import { dotted } from "../base/phrases";
import { located } from "../base/site-path";
import type { ListsAnswer } from "../protocol/types";
import { ask, type Leader } from "./api";
import { SELDOM, usePolled } from "./polling";
import { RemoveScoresButton } from "./sanctions";
import { SteadyList, type Entry } from "./steady-list";
import { counted, figure, moment, PersonLink } from "./words";

type List = ListsAnswer["items"][number];

const LEAD =
  "People’s times vary from set to set, and hard sets take them longer than easy ones. A script is often even, and never wrong. None of this is proof, so watch the replay too.";

export function Leaders() {
  const [chosen, choose] = useState("");
  const latest = usePolled(() => fetchLeaders(chosen), [chosen], SELDOM);
  const lists = latest?.answer.lists ?? [];
  const shown = chosen || lists[0];
  return (
    <SteadyList title="Lists" lead={LEAD} latest={latest} entryOf={entryOf}>
      {lists.length > 0 && (
        <Select
          label="List"
          options={lists.map((it) => [it, it])}
          value={shown}
          onChange={choose}
        />
      )}
    </SteadyList>
  );
}

/** The leaders of the list with this name, or of the first list. */
async function fetchLeaders(chosen: string) {
  const ofPlayers = (await ask("lists")).items.filter(({ list }) => list !== "ladder");
  const lists = ofPlayers.map(nameOf);
  const shown = ofPlayers[Math.max(0, lists.indexOf(chosen))];
  if (!shown) return { lists, items: [], caption: "Nobody is on a list yet." };
  const { list, variant, rules, mode, level } = shown;
  const { items } = await ask("leaders", { list, variant, rules, mode, level });
  const source = list === "ratings" ? "their latest games" : "the listed game";
  const caption = `${counted(items.length, "leader")}, with figures from ${source}.`;
  const isTime = list === "scores" && rules === "classic";
  const written = (value: number) => (isTime ? stopwatch(value) : points(Math.round(value)));
  return { lists, caption, items: items.map((it) => ({ ...it, result: written(it.figure) })) };
}

function nameOf({ list, variant, rules, mode, level }: List) {
  if (list === "ratings") return `Ratings: ${variant}`;
  if (rules === "classic") return `Best times: ${variant}`;
  return `Settle ${mode === "solo" ? "alone" : "against the computer"}: ${variant}, level ${level}`;
}

function entryOf(leader: Leader & { result: string }): Entry {
  const { game, created_at, games } = leader;
  const time = (ms: number | null) => (ms === null ? "–" : `${figure(ms / 1000)} s`);
  const evidence = {
    "Per set": time(leader.ms_per_set),
    "Varies by": time(leader.spread_ms),
    "Easy sets": time(leader.easy_ms),
    "Hard sets": time(leader.hard_ms),
    "Wrong claims": leader.wrong === null ? "–" : figure(leader.wrong),
  };
  return {
    key: leader.player,
    title: [leader.rank, ". ", <PersonLink {...leader} />],
    tags: <span class="tag gold">{leader.result}</span>,
    note: dotted([
      created_at !== null && `First seen ${moment(created_at)}`,
      games !== null && counted(games, "game"),
    ]),
    details: <FigureRow figures={evidence} />,
    buttons: [
      game && (
        <a class="button quiet" href={located(`/g/${game}`)} target="_blank">
          Replay
        </a>
      ),
      <RemoveScoresButton {...leader} />,
    ],
  };
}
