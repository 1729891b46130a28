// The strips at the top of a page: the operator's notice, and news of this browser's identity.

import { useRequest } from "../../base/hooks";
import { IconButton } from "../../base/buttons";
import { Icon } from "../../base/icons";
import { t } from "../../base/phrases";
import { Watched } from "../../base/watched";
import { identityEnded } from "../../model/api";
import { owner } from "../../model/identity";
import { send } from "../../protocol/http";
import type { NoticeAnswer } from "../../protocol/types";

const ENDINGS = {
  deleted: t("Your player was deleted on another device. You are now a new player here."),
  signed_out: t("This device was signed out from another one. You are now a new player here."),
};

export const NOTICE_TITLE = t("Notice from this server");

/** The text of the notice that the person has closed. The server repeats it at every visit. */
export const noticeRead = new Watched<string>("notice-read", "sessionStorage");

/** A notice is no reason to ask for a private server's password, so this goes round `request`. */
async function fetchNotice(signal: AbortSignal): Promise<NoticeAnswer> {
  return (await send("/v1/notice", { signal, token: owner.token })).json();
}

export function Notices() {
  const { value } = useRequest(fetchNotice, []);
  const ending = identityEnded.value;
  const forget = () => (identityEnded.value = null);
  return (
    <>
      <OperatorNotice text={value?.message ?? ""} />
      {ending && <Strip label={t("link|You")} text={ENDINGS[ending]} onClose={forget} />}
    </>
  );
}

export function OperatorNotice({ text }: { text: string }) {
  if (!text || noticeRead.get() === text) return null;
  return <Strip label={NOTICE_TITLE} text={text} onClose={() => noticeRead.set(text)} />;
}

function Strip({ label, text, onClose }: { label: string; text: string; onClose: () => unknown }) {
  return (
    <aside class="notice-strip line" aria-label={label}>
      <Icon name="flag" />
      <p dir="auto">{text}</p>
      <IconButton icon="close" label={t("Close")} onClick={onClose} />
    </aside>
  );
}
