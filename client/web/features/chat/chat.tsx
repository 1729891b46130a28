// The chat, with the room's news in between.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Name } from "../../base/blocks";
import { Button } from "../../base/buttons";
import { Failure, Form } from "../../base/fields";
import { t } from "../../base/phrases";
import { CardRow } from "../../cards/art";
import { useCommands } from "../../cards/keys";
import { useAsk } from "../../model/ask";
import type { ChatLine } from "../../model/chat-log";
import { mutedByMe, type Person } from "../../model/mutes";
import type { Room } from "../../model/room";
import { hueOf } from "../people/avatar";
import { PersonDialog } from "../people/person";

const NEAR_THE_END_PX = 60;

/** With `takesKeys`, the chat was opened by its key. */
type ChatProps = { room: Room; takesKeys?: boolean };

/** Nothing, where the host has turned it off. */
export const Chat = (props: ChatProps) => props.room.settings.chat && <OpenChat {...props} />;

function OpenChat({ room, takesKeys }: ChatProps) {
  const [opened, open] = useState<{ person: Person; line?: ChatLine }>();
  const muted = mutedByMe(room);
  const entries = room.chat.entries.value.filter(
    ({ said }) => !muted.some(({ id }) => id === said?.player),
  );
  const { log, follow } = useFollowedEnd(entries.at(-1)?.key);
  // Tab stops once for each speaker, and their dialog has the rest of their lines.
  const latest = new Map(room.chat.lines.map((line) => [line.player, line]));

  const speaker = (person: Person, line?: ChatLine) => (
    <button
      key={person.id}
      type="button"
      class="speaker"
      title={t("Options for {name}", { name: person.name })}
      tabIndex={!line || latest.get(person.id) === line ? 0 : -1}
      onClick={() => open({ person, line })}
    >
      <Name class="name">{person.name}</Name>
    </button>
  );
  return (
    <section class="chat panel stack">
      <h2>{t("Chat")}</h2>
      {/* The announcer speaks for it, because on a phone it is usually out of sight. */}
      <div ref={log} class="log" role="log" aria-live="off" aria-label={t("Messages")} tabIndex={0}>
        {entries.map(({ key, said, news, cards }) =>
          said ? (
            <p key={key} class="said" style={{ "--hue": hueOf(said.player) }}>
              {said.player === room.me ? (
                <Name class="name">{said.name}</Name>
              ) : (
                speaker({ id: said.player, name: said.name }, said)
              )}{" "}
              <bdi>{said.text}</bdi>
            </p>
          ) : (
            <p key={key} class="news line muted">
              <span>{news}</span>
              {cards && <CardRow cards={cards} />}
            </p>
          ),
        )}
      </div>
      {muted.length > 0 && (
        <p class="name-list row muted">
          {t("Muted:")}
          {muted.map((person) => speaker(person))}
        </p>
      )}
      <ChatForm room={room} takesKeys={takesKeys} onSend={follow} />
      {opened && <PersonDialog room={room} {...opened} onClose={() => open(undefined)} />}
    </section>
  );
}

function ChatForm({ room, takesKeys, onSend }: ChatProps & { onSend: () => void }) {
  const { draft } = room.chat;
  const input = useRef<HTMLInputElement>(null);
  const { ask, failure } = useAsk(room);
  // The keys stay with the chat after a message is sent, so it says how to get them back.
  const [hasKeys, setHasKeys] = useState(false);
  const takeKeys = () => {
    input.current?.focus();
    setHasKeys(true);
  };
  useCommands({ chat: takeKeys });
  useLayoutEffect(() => void (takesKeys && queueMicrotask(takeKeys)), []);

  const ban = room.person(room.me)?.muted && t("The host has muted you");
  const submit = async () => {
    const text = draft.value.trim();
    if (!text) return;
    draft.value = "";
    onSend();
    if (!(await ask({ type: "chat", text }))) draft.value ||= text;
  };
  return (
    <>
      <Failure>{failure}</Failure>
      <Form class="line" onSubmit={submit}>
        <input
          ref={input}
          aria-label={t("Chat")}
          placeholder={ban || (hasKeys ? t("Esc leaves the chat") : t("Say something"))}
          dir="auto"
          maxLength={300}
          enterKeyHint="send"
          autocomplete="off"
          disabled={Boolean(ban)}
          value={draft.value}
          onInput={(event) => (draft.value = event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
          onBlur={() => setHasKeys(false)}
        />
        <Button type="submit" icon="send" aria-label={t("Send")} disabled={Boolean(ban)} />
      </Form>
    </>
  );
}

/** Keeps a list scrolled to its `last` entry, unless the reader has scrolled up. */
function useFollowedEnd(last: unknown) {
  const log = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const keepUp = () => isFollowing.current && log.current?.scrollTo(0, log.current.scrollHeight);
  useLayoutEffect(() => void keepUp(), [last]);
  useLayoutEffect(() => {
    const element = log.current as HTMLElement;
    let height = 0;
    element.onscroll = () => {
      // A change of size scrolls it too, and says nothing of what the reader wants.
      if (element.clientHeight !== height) return;
      isFollowing.current = element.scrollHeight - element.scrollTop - height < NEAR_THE_END_PX;
    };
    const observer = new ResizeObserver(() => {
      height = element.clientHeight;
      keepUp();
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { log, follow: () => void (isFollowing.current = true) };
}
