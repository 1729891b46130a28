// Runs while the rest of the page's code is still on its way, and starts what that will wait for.

import { fetchLanguage } from "./language/load.js";
import { headStart, socketAddress } from "./net/head-start.js";
import { owner } from "./net/identity.js";
import { currentPath, located } from "./ui/base.js";

const room = /^\/r\/([a-z0-9-]{1,40})$/.exec(currentPath().toLowerCase())?.[1];
if (room) headStart.socket = new WebSocket(socketAddress(room));

const headers = owner.token ? { Authorization: `Bearer ${owner.token}` } : undefined;
headStart.variants = fetch(located("/v1/variants"), { headers }).catch(() => undefined);

void fetchLanguage();
