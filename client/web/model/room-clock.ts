/** How long ago the server last gave its times. It stands still while the server cannot be heard. */
export class RoomClock {
  readonly #heardAt = { state: 0, standings: 0 };
  #stoppedAt: number | null = null;

  note(message: "state" | "standings") {
    this.#heardAt[message] = performance.now();
  }

  since(message: "state" | "standings") {
    return Math.max(0, (this.#stoppedAt ?? performance.now()) - this.#heardAt[message]);
  }

  setStopped(isStopped: boolean) {
    this.#stoppedAt = isStopped ? (this.#stoppedAt ?? performance.now()) : null;
  }

  /** Leaves out the time since it stopped, because the server's clocks stood still too. */
  skipStop() {
    this.#heardAt.state = performance.now() - this.since("state");
    this.#heardAt.standings = performance.now() - this.since("standings");
  }
}
