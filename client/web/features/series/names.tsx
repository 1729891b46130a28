import { Name } from "../../base/blocks";
import { locale, rich, t } from "../../base/phrases";
import { number } from "../../base/format";

const ALL = new Intl.ListFormat(locale, { style: "narrow" });
const SOME_AND_MORE = new Intl.ListFormat(locale);
const TEAM_HUES = [250, 70, 150, 350, 200, 110, 300, 30];

/** People's names as a list. Those after the first `most` are counted. */
export function Names({ people, most = Infinity }: { people: { name: string }[]; most?: number }) {
  const named = people.slice(0, most).map(({ name }) => name);
  const count = people.length - named.length;
  const more = count > 0 && t("people|{count, plural, other {# more}}", { count });
  const parts = more ? SOME_AND_MORE.formatToParts([...named, more]) : ALL.formatToParts(named);
  return <>{parts.map(({ type, value }) => (type === "element" ? <Name>{value}</Name> : value))}</>;
}

/** The style of an element of the class "team". */
export const teamColour = (team = 1) => ({ "--team": TEAM_HUES[team - 1] });

/** Its word is apart from its number, so that a narrow screen can leave the word out. */
export function TeamTag({ team }: { team?: number }) {
  if (team === undefined) return null;
  const parts = rich("Team {team}", { team: <>{number(team)}</> });
  return (
    <span class="tag team" style={teamColour(team)}>
      {parts.map((part) => (typeof part === "string" ? <span>{part}</span> : part))}
    </span>
  );
}
