// The signed-in page: its header, the view that the address names, and its messages.

import { useLayoutEffect, useState } from "preact/hooks";
import { focusOn } from "../base/announce";
import { Button, classes } from "../base/buttons";
import { useListener } from "../base/hooks";
import { isBusy, Outcome, outcome } from "./actions";
import { adminKey, ask } from "./api";
import { Header } from "./header";
import { Health } from "./health";
import { Leaders } from "./leaders";
import { LoadPanel } from "./load";
import { Log } from "./log";
import { NoticePanel } from "./notice";
import { People } from "./people";
import { failures, refresh, usePolled } from "./polling";
import { Reports, useReports } from "./reports";
import { Rooms } from "./rooms";
import { StoragePanel } from "./storage";
import { timeOfDay } from "./words";

const VIEWS = ["Overview", "Reports", "Rooms", "People", "Lists", "Log"] as const;

const hashOf = (view: string) => `#${view.toLowerCase()}`;

export function Views() {
  // An address is such as #people/ID.
  const [hash, setHash] = useState(location.hash);
  useListener("hashchange", () => setHash(location.hash));
  const [named, subject = ""] = hash.split("/");
  const view = VIEWS.find((it) => hashOf(it) === named) ?? "Overview";
  useLayoutEffect(() => {
    document.title = `${view} · Tercet operator`;
    outcome.value = null;
    scrollTo(0, 0);
    focusOn(document.querySelector("h1"));
  }, [hash]);

  const load = usePolled(() => ask("load"), []);
  const reports = useReports();
  const error = failures.value.at(0)?.error;
  const open = reports?.answer.open ?? 0;
  return (
    <div class={classes(isBusy.value && "busy")}>
      <Header>
        <nav aria-label="Views">
          {VIEWS.map((name) => (
            <a key={name} href={hashOf(name)} aria-current={name === view ? "page" : undefined}>
              {name}
              {name === "Reports" && open > 0 && (
                <span class="tag gold">
                  {open}
                  <span class="unseen"> open</span>
                </span>
              )}
            </a>
          ))}
        </nav>
        <Button class="quiet" onClick={() => adminKey.set(null)}>
          Sign out
        </Button>
      </Header>
      <main class="page">
        {view === "Reports" && <Reports latest={reports} />}
        {view === "Rooms" && <Rooms />}
        {view === "People" && <People key={subject} linked={subject} />}
        {view === "Lists" && <Leaders />}
        {view === "Log" && <Log />}
        {/* It is only hidden, so that a half-typed notice is kept. */}
        <div class="stack" hidden={view !== "Overview"}>
          <Health load={load?.answer} error={error} />
          {load && <LoadPanel load={load.answer} />}
          <div class="columns">
            <NoticePanel notice={load?.answer.notice ?? null} />
            {view === "Overview" && <StoragePanel />}
          </div>
        </div>
      </main>
      <aside class="messages" aria-label="Messages">
        <div class="trouble line" role="alert">
          {error && <Trouble error={error} answeredAt={load?.at} />}
        </div>
        <Outcome />
      </aside>
    </div>
  );
}

function Trouble({ error, answeredAt }: { error: Error; answeredAt?: number }) {
  const age = answeredAt && `What you see is from ${timeOfDay(answeredAt)}.`;
  return (
    <>
      <p>
        <b>{error.message}</b> {age} This page keeps trying.
      </p>
      <Button class="quiet" onClick={refresh}>
        Try now
      </Button>
    </>
  );
}
