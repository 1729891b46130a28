// Runs while the rest of the page's code is still on its way, and starts what that will wait for.

import { LANGUAGES } from "./base/languages";
import { preload } from "./base/on-demand";
import { currentPath } from "./base/site-path";
import { Stored } from "./base/storage";
import { fetchTranslations, readersLanguage } from "./base/translations";
import { deviceLabel } from "./model/device-label";
import { askEarly, headStart, socketAddress } from "./protocol/head-start";
import type { SessionAnswer } from "./protocol/types";

type Person = { token?: string };

function openRoom() {
  const room = /^\/r\/([a-z0-9-]{1,40})$/.exec(currentPath().toLowerCase())?.[1];
  if (room) headStart.socket = new WebSocket(socketAddress(room));
}

/** Any page but these few needs the second script before it can show. */
function preloadRest() {
  if (/^(\/(r\/.*|j|match))?$/i.test(currentPath())) return;
  preload("rest");
  preload(`rest-${readersLanguage()}`);
}

function askServer() {
  const pupil = new Stored<Person>("pupil", "sessionStorage").get();
  const token = (pupil ?? new Stored<Person>("identity").get())?.token;
  void askEarly("/v1/variants", { token });
  void askEarly("/v1/server", { token });
  if (token) return;
  void askEarly("/v1/session/cookie", { method: "POST" });

  // A newcomer with an invitation to a private server has two more requests to make, in turn.
  const password = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!password) return;
  const json = { password, device: deviceLabel() };
  void askEarly("/v1/session", { method: "POST", json }).then(async (response) => {
    if (!response?.ok) return;
    const session: SessionAnswer = await response.clone().json();
    void askEarly("/v1/variants", { token: session.token });
  });
}

/** The first format of each kind takes a browser a frame or so, while it loads its tables. */
async function prepareLanguage() {
  const { locale } = LANGUAGES[(await fetchTranslations()).tag];
  const formats: (new (locale: string) => unknown)[] = [
    Intl.ListFormat,
    Intl.NumberFormat,
    Intl.PluralRules,
    Intl.DateTimeFormat,
    Intl.Collator,
  ];
  for (const Format of formats) new Format(locale);
}

// This script does not wait for the style sheet, and so is not sure to run before the other.
if (!("started" in document.documentElement.dataset)) {
  openRoom();
  askServer();
  preloadRest();
  // start.ts deals with a failure.
  prepareLanguage().catch(() => {});
}
