import "./start";
import { render } from "preact";
import { applyTheme } from "./base/theme";
import { fetchRest } from "./features/later";
import { collectKeys } from "./model/admission";
import { App } from "./pages/app";

const FIRST_SCREEN_MS = 300;

applyTheme();
collectKeys();
render(<App />, document.getElementById("page") as HTMLElement);
// Once the first screen is up. A server that is upgraded later then leaves this tab nothing to ask for.
setTimeout(() => fetchRest().catch(() => {}), FIRST_SCREEN_MS);
