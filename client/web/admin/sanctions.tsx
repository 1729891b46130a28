// What an operator can do about a person.

import { AnswerForm } from "../base/answer-form";
import { Button } from "../base/buttons";
import { Dialog, DialogButton, type Closable } from "../base/dialog";
import { act, ActButton, perform } from "./actions";
import type { Named, Sanctions } from "./api";
import { PersonName } from "./words";

const ONE_GAME = "Or only one game: paste the link to its replay, or its id";

export const sanctionTags = ({ banned, hidden }: Sanctions) => [
  banned && <span class="tag bad">Banned</span>,
  hidden && <span class="tag gold">Hidden</span>,
];

export const sanctionButtons = ({ player, banned, hidden }: Sanctions) => [
  <ActButton action={banned ? "unban" : "ban"} subject={player} />,
  <ActButton action={hidden ? "show-name" : "hide-name"} subject={player} />,
];

/** The dialog suggests `game` as the one game to remove. */
type ScoresProps = Named & { game?: string | null };

export function RemoveScoresButton(props: ScoresProps) {
  return (
    <DialogButton class="quiet" label="Remove scores…">
      {(close) => <WhichScores {...props} onClose={close} />}
    </DialogButton>
  );
}

function WhichScores({ player, name, game, onClose }: ScoresProps & Closable) {
  const action = { action: "remove-scores", subject: player };
  const removeAll = () => {
    onClose();
    act(action);
  };
  const removeOne = async (text: string) => {
    if (!text) throw new Error("Say which game.");
    if (await perform({ ...action, game: /\/g\/([\w-]+)/.exec(text)?.[1] ?? text })) onClose();
  };
  return (
    <Dialog title="Remove scores" onClose={onClose}>
      <p>
        The scores of <PersonName name={name} /> leave the lists, and their opponents get back the
        rating that they lost. You can restore it all later.
      </p>
      <Button class="danger" onClick={removeAll}>
        Remove all their scores and ratings
      </Button>
      <p aria-hidden="true">{ONE_GAME}</p>
      <AnswerForm
        label={ONE_GAME}
        initial={game ?? ""}
        literal
        action="Remove"
        onSubmit={removeOne}
      />
    </Dialog>
  );
}
