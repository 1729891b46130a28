// Reloads a page whose script or styles did not come, as when the server was upgraded between the
// page and its files. This file alone keeps its name from one release to the next.

const MOST_RELOADS = 5;
const PAUSE_MS = 500;

addEventListener("load", () => {
  const root = document.documentElement;
  if ("started" in root.dataset && getComputedStyle(root).getPropertyValue("--paper")) return;
  const reloads = history.state?.reloads ?? 0;
  if (reloads < MOST_RELOADS) {
    history.replaceState({ ...history.state, reloads: reloads + 1 }, "");
    setTimeout(() => location.reload(), PAUSE_MS * reloads);
  } else {
    document.getElementById("unstarted")?.removeAttribute("hidden");
  }
});
