// A private server's question. It stands in front of the page, which then carries on where it was.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CardBacks } from "../../base/blocks";
import { Button } from "../../base/buttons";
import { Failure, Form, UNCORRECTED } from "../../base/fields";
import { clock, messageOf } from "../../base/format";
import { useNow, useTimeout } from "../../base/hooks";
import { rich, t } from "../../base/phrases";
import { BASE } from "../../base/site-path";
import type { PasswordQuestion } from "../../model/admission";
import { Refusal } from "../../protocol/http";
import { CodeButton } from "../players/switch-player";
import { SiteHeader } from "../shell/header";

const LEADS: Record<PasswordQuestion["why"], string> = {
  "first time": t("Type the password that you were given. This browser will remember it."),
  changed: t("The password seems to have changed. Type the new one, and carry on as you were."),
  "old link": t("That invitation no longer works. Ask for a new one, or type the password."),
};

export function PasswordScreen({ why, answer }: PasswordQuestion) {
  useLayoutEffect(() => document.querySelectorAll("dialog").forEach((it) => it.close()), []);
  return (
    <div class="password-screen">
      <SiteHeader links={false} />
      <main class="page">
        <div class="notice stack">
          <CardBacks />
          <h1>{t("This server is private")}</h1>
          <p class="lead">{LEADS[why]}</p>
          <PasswordForm answer={answer} />
          <CodeButton class="quiet" />
        </div>
      </main>
    </div>
  );
}

function PasswordForm({ answer }: Pick<PasswordQuestion, "answer">) {
  const input = useRef<HTMLInputElement>(null);
  const [isShown, setShown] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const [failure, setFailure] = useState("");
  /** For how long the server takes no password, right or wrong. */
  const [waitMs, setWaitMs] = useState<number | null>(null);
  const isBusy = isAsking || waitMs !== null;
  useTimeout(waitMs, () => setWaitMs(null));
  useLayoutEffect(() => {
    if (isBusy) return;
    input.current?.focus();
    input.current?.select();
  }, [isBusy]);

  const submit = async () => {
    const password = input.current?.value ?? "";
    if (isBusy) return;
    if (!password.trim()) return setFailure(t("Type something first."));
    setAsking(true);
    setFailure("");
    try {
      if (await answer(password)) return;
      setFailure(t("That is not the password. Check its capital letters, and try again."));
    } catch (error) {
      if (error instanceof Refusal && error.retry_ms) setWaitMs(error.retry_ms);
      else setFailure(messageOf(error));
    }
    setAsking(false);
  };
  return (
    <Form class="stack" onSubmit={submit}>
      {/* A password manager files a password under a name, and this host may have several. */}
      <input hidden autocomplete="username" value={`Tercet${BASE}`} />
      <input
        {...UNCORRECTED}
        {...(isShown ? { type: "text" } : { type: "password" })}
        ref={input}
        name="password"
        autocomplete="current-password"
        aria-label={t("Password")}
        placeholder={t("Password")}
        dir="auto"
        autocapitalize="none"
        enterKeyHint="go"
        onInput={() => setFailure("")}
      />
      <label class="reveal line muted">
        <input type="checkbox" checked={isShown} onChange={() => setShown(!isShown)} />
        {t("Show the password")}
      </label>
      <Failure>{waitMs === null ? failure : <Wait ms={waitMs} />}</Failure>
      <Button type="submit" class="primary large" disabled={isBusy}>
        {t("Come in")}
      </Button>
    </Form>
  );
}

function Wait({ ms }: { ms: number }) {
  const now = useNow(250);
  const [end] = useState(now + ms);
  const time = (
    <b role="timer" aria-live="off">
      {clock(Math.ceil((end - now) / 1000) * 1000)}
    </b>
  );
  return rich("Too many wrong passwords have come from your network. Try again in {time}.", {
    time,
  });
}
