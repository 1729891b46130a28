import { Address, Name } from "../../base/blocks";
import { Button } from "../../base/buttons";
import { Dialog, type Closable } from "../../base/dialog";
import { Failure } from "../../base/fields";
import { useRequest } from "../../base/hooks";
import { rich, t } from "../../base/phrases";
import { fetchQrCode, sharedAddress } from "../../model/invitation";
import type { Room } from "../../model/room";
import type { Pupil } from "./roster";

/** A sheet to print and cut up: for each pupil, their personal code and its QR code. */
export function Slips({ room, pupils, onClose }: Closable & { room: Room; pupils: Pupil[] }) {
  const { base, reachable } = sharedAddress(room.addresses);
  const links = pupils.map(({ link }) => `${base}/r/${room.name}#link=${link}`);
  const { value: images, error } = useRequest((signal) => fetchQrCodes(links, signal), links);
  const address = <Address of={`${base}/j`} />;
  return (
    <Dialog title={t("Slips")} class="printable" onClose={onClose}>
      <p class="on-screen">
        {t(
          "Print these and cut them apart. Whoever has a slip can play as that pupil, so keep them off the projector.",
        )}
      </p>
      {!reachable && <p class="error on-screen">{t("This link works only on this computer.")}</p>}
      <Button class="primary" disabled={!images} onClick={() => print()}>
        {t("Print")}
      </Button>
      <Failure>{error?.message}</Failure>
      <ul class="slips">
        {pupils.map(({ id, name, link }, nth) => (
          <li key={id} class="line">
            {images && <img src={images[nth]} alt={t("QR code for {name}", { name })} />}
            <div>
              <h3>
                <Name>{name}</Name>
              </h3>
              {room.settings.title && (
                <p>
                  <Name>{room.settings.title}</Name>
                </p>
              )}
              <p class="muted">{rich("Scan this, or go to {address} and type", { address })}</p>
              <p class="personal-code" dir="ltr" translate={false}>
                {link}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** One after another, so that a long list does not crowd the server. */
async function fetchQrCodes(links: string[], signal: AbortSignal) {
  const images = [];
  for (const link of links) images.push(await fetchQrCode(link, signal));
  return images;
}
