// A disk that is slow to sync, or that loses its power. disk.c takes over the server's syncs.

import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { preload } from "./preload.js";
import { tempDir } from "./process.js";

/**
 * Returns the `options` with which `startServer` runs on this disk. With `syncMs`, each sync takes
 * that long. Without it, `loseWhatWasNotSynced()` turns the server's death into a power cut.
 */
export function makeDisk({ syncMs } = {}) {
  const [data, synced] = [tempDir(), tempDir()];
  const kind = syncMs ? { DISK_SYNC_MS: String(syncMs) } : { DISK_SYNCED: synced };
  return {
    options: { data, env: { LD_PRELOAD: preload("disk"), ...kind } },
    loseWhatWasNotSynced() {
      // Only contents are lost: a file that was removed stays removed.
      for (const name of readdirSync(data)) {
        const copy = join(synced, name);
        writeFileSync(join(data, name), existsSync(copy) ? readFileSync(copy) : "");
      }
    },
  };
}
