/**
 * One kind of news, and those who listen for it.
 * @template [T=void]
 */
export class Channel {
  /** @type {Set<(news: T) => void>} */
  #listeners = new Set();

  /**
   * @param {(news: T) => void} listener
   * @param {AbortSignal} [signal] ends the listening
   */
  on(listener, signal) {
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** @param {T} news */
  emit(news) {
    for (const listener of [...this.#listeners]) listener(news);
  }
}
