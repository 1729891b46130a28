// Who a tab says that it is when it joins a room, and what the room answers.

import { signal } from "@preact/signals";
import { Stored } from "../base/storage";
import type { JoinCommand, Reply, Welcome } from "../protocol/types";
import { keepKey } from "./admission";
import { deviceLabel } from "./device-label";
import type { Identity } from "./identity";
import { planFor } from "./launch";
import { playableVariants } from "./variants";

/** `realName` is a name for this room alone. */
export type JoinOptions = { watch?: boolean; projector?: boolean; realName?: string };

const randomId = () => Math.random().toString(36).slice(2);

/** A newcomer has no token, so after a reload the room knows by this that it turned them away. */
function browsersId() {
  const stored = new Stored<string>("client");
  const id = stored.get() ?? randomId();
  stored.set(id);
  return id;
}

export class Joining {
  readonly welcome = signal<Welcome | null>(null);
  /** Why this person cannot get in, or is no longer in. */
  readonly refusal = signal<Reply | null>(null);
  /** What a newcomer who waits for the host was last told. */
  readonly approval = signal<"approval" | "approval_host_away" | null>(null);
  readonly isWatching = signal(false);
  /** Its own copy, so that what another tab does to the identity cannot cost this one its seat. */
  token?: string;

  /** Tells this page's own dead socket from another device's live one. */
  readonly #client: string;

  constructor(
    private readonly room: string,
    private readonly identity: Identity,
    private readonly options: JoinOptions,
  ) {
    this.#client = identity.token ? randomId() : browsersId();
    this.isWatching.value = Boolean(
      options.watch || options.projector || planFor(room).get()?.watch,
    );
  }

  greeting(): JoinCommand {
    const rejoin = this.welcome.value !== null;
    this.token ??= this.identity.token;
    return {
      type: "join",
      name: this.identity.name,
      device: deviceLabel(),
      // Every change of name goes to the server at once, so its copy is the newer.
      keep_name: true,
      ...(this.token && { token: this.token, must_be_known: true }),
      // Sent again, it would undo the host's correction of it.
      real_name: rejoin ? undefined : this.options.realName,
      create: planFor(this.room).get()?.create,
      watch: this.isWatching.value,
      ...(this.options.projector && { projector: true }),
      variants: playableVariants(),
      client: this.#client,
      rejoin,
      partial_standings: true,
    };
  }

  accept(welcome: Welcome) {
    const { token, name, watching, invitation } = welcome;
    keepKey(invitation);
    this.token = token;
    this.welcome.value = welcome;
    this.isWatching.value = watching;
    planFor(this.room).set(null);
    if ((this.identity.token ?? token) === token) this.identity.update({ token, name });
  }
}
