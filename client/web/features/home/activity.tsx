import { t } from "../../base/phrases";
import { Link } from "../../base/router";
import { useAnswer } from "../../model/api";
import { playableVariants, variantName } from "../../model/variants";
import { usePolled } from "./polled";

const QUEUES_SHOWN = 3;

/** How many are playing, and who waits for an opponent. An empty server shows only an invitation. */
export function Activity() {
  const { playing = 0, matches = [] } = usePolled(useAnswer("GET /v1/activity")).value ?? {};
  const queues = matches.filter(({ variant }) => playableVariants().includes(variant));
  const playingNow = t("{count, plural, one {# person is playing} other {# people are playing}}", {
    count: playing,
  });
  return (
    <p class="footnote">
      {playing > 0 && <span class="live">{playingNow}</span>}
      {queues.slice(0, QUEUES_SHOWN).map(({ variant, waiting }) => (
        <Link key={variant} href={`/match?variant=${variant}`}>
          {t("{count, plural, one {# person wants} other {# people want}} an opponent: {variant}", {
            count: waiting,
            variant: variantName(variant),
          })}
        </Link>
      ))}
      {queues.length === 0 && <Link href="/match">{t("Quick match")}</Link>}
    </p>
  );
}
