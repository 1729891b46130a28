// Stands in for the components of rest.ts, which is fetched just after the page has started.

import { h, type ComponentType } from "preact";
import { useNeeded } from "../base/hooks";
import { importOnDemand, preload } from "../base/on-demand";
import { addPhrases, t } from "../base/phrases";
import type { LanguageFile } from "../base/translations";
import type * as Rest from "../rest";

let rest: typeof Rest | undefined;
let failures = 0;

export async function fetchRest() {
  if (rest) return;
  try {
    // Its modules keep phrases in constants, so it runs only once those have come.
    preload("rest");
    const { lang } = document.documentElement;
    addPhrases((await importOnDemand<LanguageFile>(`rest-${lang}`, failures)).default);
    rest = await importOnDemand("rest", failures);
  } catch (cause) {
    failures++;
    throw new Error(t("The server cannot be reached. Check your connection."), { cause });
  }
}

/** A component that is blank until its code has come. If that has failed, it tries once more. */
export function later<Name extends keyof typeof Rest>(name: Name) {
  return function Later(props: object) {
    useNeeded(async () => fetchRest().catch(fetchRest), []);
    return rest && h(rest[name] as ComponentType, props);
  } as (typeof Rest)[Name];
}

export const ClassTools = later("ClassTools");
export const Drill = later("Drill");
export const Help = later("Help");
export const KeyEditor = later("KeyEditor");
export const Members = later("Members");
export const Overview = later("Overview");
export const PastGames = later("PastGames");
export const Projector = later("Projector");
export const Result = later("Result");
export const RoomMenu = later("RoomMenu");
export const WhatWasHard = later("WhatWasHard");
