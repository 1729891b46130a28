// The second script: what a game's first cards, and the home page, need not wait for. The first
// script shows each of these through features/later.ts, and must not import it in any other way.

// With this, all that the two share is in the first script, and there is no third.
import "./main";

export { KeyEditor } from "./features/appearance/key-editor";
export { ClassTools } from "./features/class/class-tools";
export { WhatWasHard } from "./features/class/what-was-hard";
export { PastGames } from "./features/history/past-games";
export { Help } from "./features/learn/help";
export { Members } from "./features/members/members";
export { Drill } from "./features/practice/drill";
export { Projector } from "./features/projector/projector";
export { Result } from "./features/result/result";
export { RoomMenu } from "./features/room/room-menu";
export { Overview } from "./features/series/overview";
export { DailyPage } from "./pages/daily";
export { LearnPage } from "./pages/learn";
export { MePage } from "./pages/me";
export { PlayerPage } from "./pages/player";
export { PracticePage } from "./pages/practice";
export { ReplayPage } from "./pages/replay";
export { ScoresPage } from "./pages/scores";
