// Modules keep phrases in constants, so the language comes before any of them.

import { loadLanguage } from "./language/load.js";

// For recover.js.
document.documentElement.dataset.started = "";

void loadLanguage().then(() => import("./routes.js"));
