// The room's short code, and the way to its projector view.

import { ConfirmButton } from "../../base/action-buttons";
import { Address } from "../../base/blocks";
import { Button } from "../../base/buttons";
import { rich, t } from "../../base/phrases";
import { LinkButton } from "../../base/router";
import { sharedAddress, withKey } from "../../model/invitation";
import type { Room } from "../../model/room";

export function RoomCode({ room }: { room: Room }) {
  const { code } = room.state;
  const renew = () => room.send({ type: "new_code" });
  if (!code && !room.isOwner) return null;
  if (!code) {
    return (
      <Button class="quiet get-code" onClick={renew}>
        {t("Get a short code")}
      </Button>
    );
  }
  const address = <Address of={wayIn(room).page} />;
  return (
    <div class="code-line row spread">
      <div>
        <p class="muted">{rich("Go to {address} and type", { address })}</p>
        <CodeLetters code={code} />
      </div>
      {room.isOwner && (
        <div class="row snug">
          <LinkButton href={`/r/${room.name}?projector`} target="_blank">
            {t("Projector view")}
          </LinkButton>
          <ConfirmButton
            label={t("Change code")}
            title={t("Change the code?")}
            text={t("The old code stops working. Everyone who is here stays.")}
            action={t("Change it")}
            onAct={renew}
          />
        </div>
      )}
    </div>
  );
}

/** In two halves, as it would be read out. */
export function CodeLetters({ code }: { code: string }) {
  return (
    <b class="room-code" translate={false} dir="ltr">
      <span>{code.slice(0, 3)}</span>
      <span>{code.slice(3)}</span>
    </b>
  );
}

/** Where a newcomer goes: `page` is what they would type, and `link` what a QR code holds. */
export function wayIn({ addresses, name, state: { code } }: Room) {
  const { base, reachable } = sharedAddress(addresses);
  const page = code ? `${base}/j` : `${base}/r/${name}`;
  const link = withKey(code ? `${page}/${code}` : page);
  return { page, link, reachable };
}
