// /scores: best times, high scores, ratings and the ladder.

import { useState } from "preact/hooks";
import { PageHead } from "../base/blocks";
import { Button } from "../base/buttons";
import { Failure, Field, Select, Tabs, type Options } from "../base/fields";
import { useNeeded, useRequest } from "../base/hooks";
import { t } from "../base/phrases";
import { replaceQuery, type PageProps } from "../base/router";
import {
  BOARD_IDS,
  BOARDS,
  fetchList,
  hasPeriods,
  likeliest,
  listIn,
  listOf,
  queryOf,
  type List,
  type Period,
} from "../features/lists/boards";
import { Ranking } from "../features/lists/ranking";
import { Page } from "../features/shell/page";
import { request } from "../model/api";
import { LEVEL_OPTIONS } from "../model/game-names";
import { launch } from "../model/launch";
import { variantOptions } from "../model/variants";

const PERIODS: Options<Period> = [
  ["all", t("All time")],
  ["week", t("This week")],
];
const KINDS: Options<List["board"]> = BOARD_IDS.map((id) => [id, BOARDS[id].name]);
const FIRST_LIST: List = { board: "times", variant: "standard" };

export function ScoresPage({ query }: PageProps) {
  const answer = useNeeded((signal) => request("GET /v1/lists", { signal }), []);
  if (!answer) return null;
  return (
    <Page title={t("Scores")}>
      <PageHead
        title={t("Scores")}
        lead={t("Only games with a shuffled deck, no hints and no pauses count.")}
      />
      <Lists filled={answer.items.map(listOf)} query={query} />
    </Page>
  );
}

/** Offers the lists that are `filled`, and the one that the page opened on. */
function Lists({ filled, query }: { filled: List[]; query: URLSearchParams }) {
  const first = listIn(query) ?? likeliest(filled, FIRST_LIST);
  const [list, setList] = useState(first);
  const [period, setPeriod] = useState<Period>(query.get("period") === "week" ? "week" : "all");
  const address = queryOf(list, period);
  const { value, error } = useRequest((signal) => fetchList(list, period, signal), [address]);

  const show = (shown: List, during: Period) => {
    setList(shown);
    setPeriod(during);
    replaceQuery(queryOf(shown, during));
  };
  /** What a control needs to choose among some lists by one of their fields. */
  function chooser<K extends "board" | "variant" | "level">(
    among: List[],
    key: K,
    options: Options<NonNullable<List[K]>>,
  ) {
    const having = (value: List[K]) => among.filter((it) => it[key] === value);
    return {
      options: options.filter(([value]) => having(value).length > 0),
      onChange: (value: List[K]) => show(likeliest(having(value), list), period),
    };
  }
  const offered = [...filled, first];
  const ofBoard = offered.filter(({ board }) => board === list.board);
  const ofVariant = ofBoard.filter(({ variant }) => variant === list.variant);
  const { name, about, figures, plan } = BOARDS[list.board];
  const play = () => launch(plan(list.variant, list.level ?? "beginner"));
  const empty = t("Nobody is on this list yet. Be the first!");
  return (
    <section class="panel stack">
      <Tabs label={t("List")} value={list.board} {...chooser(offered, "board", KINDS)} />
      <p class="muted">{about()}</p>
      <div class="filters row">
        <Field label={t("Variant")}>
          <Select value={list.variant} {...chooser(ofBoard, "variant", variantOptions())} />
        </Field>
        {list.level && (
          <Field label={t("Level")}>
            <Select value={list.level} {...chooser(ofVariant, "level", LEVEL_OPTIONS)} />
          </Field>
        )}
        {hasPeriods(list.board) && (
          <Field label={t("When")}>
            <Select options={PERIODS} value={period} onChange={(it) => show(list, it)} />
          </Field>
        )}
        <Button class="primary" onClick={play}>
          {t("Play this game")}
        </Button>
      </div>
      {value && <Ranking key={address} label={name} list={value} figures={figures} empty={empty} />}
      <Failure>{error?.message}</Failure>
    </section>
  );
}
