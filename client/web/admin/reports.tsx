// What players have reported, with what was said around it.

import { classes } from "../base/buttons";
import { ActButton } from "./actions";
import { ask, type Report } from "./api";
import { usePolled } from "./polling";
import { sanctionButtons, sanctionTags } from "./sanctions";
import { SteadyList, type Entry } from "./steady-list";
import { counted, moment, PersonLink, PersonName } from "./words";

const LEAD = "Players can report a name or a line of chat. Close a report once it is dealt with.";
/** The server gives no more than this. */
const MOST = 100;

export function useReports() {
  return usePolled(async () => {
    const { items } = await ask("reports");
    const open = items.filter(({ closed }) => !closed).length;
    const more = open === MOST ? " Older ones appear as you close these." : "";
    const caption = `${counted(open, "report")} waiting.${more}`;
    return { items, open, caption: open > 0 ? caption : "No report is waiting." };
  }, []);
}

export function Reports({ latest }: { latest: ReturnType<typeof useReports> }) {
  return <SteadyList title="Reports" lead={LEAD} latest={latest} entryOf={entryOf} />;
}

function entryOf(report: Report): Entry {
  const { id, at, room, closed, reporter, lines } = report;
  const isOfLine = lines.some(({ reported }) => reported);
  const where = room && [" in ", <b>{room}</b>];
  return {
    // A report that is closed moves far down the list, where focus should not follow it.
    key: `${id} ${closed}`,
    title: [isOfLine ? "A line by " : "The name ", <PersonLink {...report} />],
    tags: [sanctionTags(report), closed && <span class="tag">Closed</span>],
    note: [`Report ${id}, from `, <PersonLink {...reporter} />, where, `, ${moment(at)}`],
    details: lines.length > 0 && <ol class="context">{lines.map(lineOf)}</ol>,
    buttons: [
      <ActButton action={closed ? "reopen-report" : "close-report"} subject={String(id)} />,
      sanctionButtons(report),
    ],
  };
}

function lineOf({ name, text, reported }: Report["lines"][number]) {
  return (
    <li class={classes(reported && "reported")}>
      <PersonName name={name} /> <bdi>{text}</bdi>
      {reported && <span class="unseen"> (the reported line)</span>}
    </li>
  );
}
