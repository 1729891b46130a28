// The page for each address. A pattern's group is the page's `id`. What follows an id, such as
// the full stop of the sentence that the link was in, is ignored.

import type { ComponentType } from "preact";
import type { PageProps } from "../base/router";
import { later } from "../features/later";
import { HomePage } from "./home";
import { JoinPage } from "./join";
import { MatchPage } from "./match";
import { RoomPage } from "./room";

export const ROUTES: [RegExp, ComponentType<PageProps>][] = [
  [/^$/, HomePage],
  [/^\/match$/, MatchPage],
  [/^\/r\/([a-z0-9-]{1,40})$/i, RoomPage],
  [/^\/j$/, JoinPage],
  [/^\/g\/([\w-]+)[^/]*$/, later("ReplayPage")],
  [/^\/learn$/, later("LearnPage")],
  [/^\/practice$/, later("PracticePage")],
  [/^\/daily$/, later("DailyPage")],
  [/^\/scores$/, later("ScoresPage")],
  [/^\/u\/([\w-]+)[^/]*$/, later("PlayerPage")],
  [/^\/me$/, later("MePage")],
];
