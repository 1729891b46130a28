import { useState } from "preact/hooks";
import type { Command } from "../protocol/types";
import type { Room } from "./room";

/** `ask` sends a command, and says whether it was carried out. `failure` is why the last was not. */
export function useAsk(room: Room) {
  const [failure, setFailure] = useState<string>();
  const ask = async (command: Command) => {
    const { ok, message } = await room.ask(command);
    setFailure(ok ? "" : message);
    return ok;
  };
  return { ask, failure };
}
