// For a device that several people share, and for someone who has played on another.

import { ConfirmButton } from "../../base/action-buttons";
import { Name } from "../../base/blocks";
import { Button } from "../../base/buttons";
import { Dialog, DialogButton, Prompt, type Closable } from "../../base/dialog";
import { Failure } from "../../base/fields";
import { useAttempt } from "../../base/hooks";
import { rich, t } from "../../base/phrases";
import { navigate, reopen } from "../../base/router";
import { owner, type Person } from "../../model/identity";
import { forget, otherPlayers, playAsCode, switchTo } from "../../model/players";
import { usesSignIn } from "../../model/session";

export function SwitchPlayer({ onClose }: Closable) {
  return (
    <Dialog title={t("Switch player")} onClose={onClose}>
      <p>
        {rich("You are playing as {name}.", {
          name: (
            <b>
              <Name>{owner.name}</Name>
            </b>
          ),
        })}
      </p>
      {usesSignIn ? (
        <p>{t("To play as someone else, sign out of this site and let them sign in.")}</p>
      ) : (
        <OtherPlayers />
      )}
    </Dialog>
  );
}

/** After a switch the page opens again, as the other person. */
function OtherPlayers() {
  const { attempt, failure } = useAttempt();
  const become = (person: Person | null) => attempt(() => switchTo(person).then(reopen));
  return (
    <>
      {otherPlayers().map((person) => (
        <div key={person.token} class="row other-player">
          <Button onClick={() => become(person)}>
            <span>{rich("Play as {name}", { name: <Name>{person.name}</Name> })}</span>
          </Button>
          <ConfirmButton
            icon="close"
            label={t("Remove {name} from this device", { name: person.name })}
            text={t(
              "They can come back only with a code from another device, or with a recovery key.",
            )}
            action={t("Remove")}
            onAct={() => forget(person)}
          />
        </div>
      ))}
      <div class="row snug">
        <Button class="primary" onClick={() => become(null)}>
          {t("New player")}
        </Button>
        <CodeButton />
      </div>
      <p class="muted">{t("Nobody’s games are lost. You can switch back here.")}</p>
      <Failure>{failure}</Failure>
    </>
  );
}

export function CodeButton(props: { class?: string }) {
  return (
    <DialogButton {...props} label={t("I have a code")}>
      {(close) => <CodeDialog onClose={close} />}
    </DialogButton>
  );
}

/** Takes a code from another device, a recovery key, a pupil's code or a key of release 2. */
function CodeDialog({ onClose }: Closable) {
  const enter = async (code: string) => {
    const room = await playAsCode(code);
    if (room) navigate(`/r/${room}`);
    else reopen();
  };
  return (
    <Prompt
      title={t("I have a code")}
      text={t("Type the code from your other device or from your teacher, or your recovery key.")}
      label={t("Your code")}
      action={t("Continue")}
      onAnswer={enter}
      onClose={onClose}
    />
  );
}
