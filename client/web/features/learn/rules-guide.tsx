import { clock, span } from "../../base/format";
import { sentences, t } from "../../base/phrases";
import { wrongClaimMs, type VariantInfo } from "../../model/variants";
import type { Rulebook, Settings } from "../../protocol/types";

type Limits = Partial<Pick<Settings, "first_to" | "time_limit_ms" | "ghost">>;
type RulesProps = { rulebook: Rulebook; variant: VariantInfo; limits?: Limits };

/** How a game is scored and how it ends, point by point. */
export function RulesGuide({ rulebook, variant, limits = {} }: RulesProps) {
  const { set_points, call_ms, hints, selection_ms, deduction_ms, deduction_points = 0 } = rulebook;
  const { noun } = variant;
  const cost = Math.abs(rulebook.wrong_points);
  const points = [
    t("Everyone looks at once. Pick the cards of a {noun} to claim them: it scores {points}.", {
      noun,
      points: set_points,
    }),
    sentences(
      rulebook.wrong_sits_out
        ? t("After a wrong claim you sit out until the table changes.")
        : t("A wrong claim costs {cost, plural, =0 {nothing} other {#}}.", { cost }),
      t("If someone takes it just before you, you lose nothing."),
    ),
    call_ms && t("Call “Set!” first. The table is then yours for {time}.", { time: span(call_ms) }),
    selection_ms &&
      t(
        "Your first pick starts a {time} clock{kept, select, true { and cannot be taken back} other {}}. Running out costs {cost}, so find the whole {noun} first.",
        { time: span(selection_ms), kept: !!rulebook.keeps_picks, cost, noun },
      ),
    {
      vote: t(
        "Stuck? Say “no {noun}”. More cards come when everyone agrees, or shortly if you are right.",
        { noun },
      ),
      claim: t("A correct “no {noun}” deals more cards at once. A wrong one costs {cost}.", {
        noun,
        cost,
      }),
      auto: t("More cards come by themselves whenever there is no {noun}.", { noun }),
      never: "",
    }[rulebook.extra_cards],
    deduction_ms &&
      t("Playing alone, you lose {points, plural, one {# point} other {# points}} every {time}.", {
        points: Math.abs(deduction_points),
        time: span(deduction_ms),
      }),
    hints === "card" && t("Each hint shows one more card of a {noun}.", { noun }),
    hints === "set" &&
      t("Hints are free, and show a whole {noun}. Shift-click a card, or press Hint.", { noun }),
    limits.ghost
      ? t(
          "The race ends when you have found as many as your opponent did. The faster time wins, and a wrong claim adds {time}.",
          { time: span(wrongClaimMs()) },
        )
      : ending(variant, limits),
  ];
  return <ul class="points">{points.map((point) => !!point && <li>{point}</li>)}</ul>;
}

function ending({ noun, to_find }: VariantInfo, { first_to = 0, time_limit_ms = 0 }: Limits) {
  const condition = to_find
    ? t("the game ends when|all are found")
    : t("the game ends when|the deck is empty and no {noun} is left", { noun });
  const otherwise = first_to > 0;
  return sentences(
    otherwise && t("The first to take {count} wins.", { count: first_to, noun }),
    t(
      "{otherwise, select, true {Otherwise the} other {The}} game ends when {condition}{timed, select, true {, or after {time}} other {}}. The highest score wins.",
      { otherwise, condition, timed: time_limit_ms > 0, time: clock(time_limit_ms) },
    ),
  );
}
