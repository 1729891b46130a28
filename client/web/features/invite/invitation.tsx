import { Button } from "../../base/buttons";
import { CopyLine } from "../../base/copy";
import { Dialog } from "../../base/dialog";
import { useToggle } from "../../base/hooks";
import { rich, t } from "../../base/phrases";
import { sharedAddress, withKey } from "../../model/invitation";
import type { Room } from "../../model/room";
import { QrCode } from "../qr-code/qr-code";
import { RoomCode } from "./room-code";

const OPEN_TO_ALL = t(
  "Anyone who opens the link or scans the code gets a seat, even once the game has begun.",
);

/** The room's code, link and QR code, at an address that other devices can use if there is one. */
export function Invitation({ room }: { room: Room }) {
  const poster = useToggle();
  const { base, reachable } = sharedAddress(room.addresses);
  const address = `${base}/r/${room.name}`;
  const link = withKey(address);
  const qr = { link, label: t("QR code of the invitation link") };
  return (
    <>
      <RoomCode room={room} />
      <div class="invitation">
        <p class="muted">
          {reachable
            ? OPEN_TO_ALL
            : [t("This link works only on this computer."), " ", cureFor(room)]}
        </p>
        <CopyLine label={t("Invitation link")} text={link} />
        {reachable && (
          <Button class="qr" onClick={poster.open}>
            <QrCode {...qr} size={132} />
            {t("Enlarge")}
          </Button>
        )}
      </div>
      {poster.isOpen && (
        <Dialog title={t("Scan to join")} onClose={poster.close}>
          <div class="poster">
            <QrCode {...qr} />
            <p dir="ltr">{address}</p>
          </div>
        </Dialog>
      )}
    </>
  );
}

function cureFor({ addresses: { container } }: Room) {
  const setting = <code>{container ? "public-url" : "--lan"}</code>;
  return container
    ? rich(
        "The server is in a container, and cannot see its own address. Give it one in {setting}.",
        { setting },
      )
    : rich("For one that phones on your network can use, restart the server with {setting}.", {
        setting,
      });
}
