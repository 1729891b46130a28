// Fetches a language, rest.ts, or a bundle of libraries/. The build names each like this script.

const addressOf = (name: string) => import.meta.url.replace(/\w+\.js$/, `${name}.js`);

/** A browser remembers that an import failed, so each later `attempt` has an address of its own. */
export function importOnDemand<T>(name: string, attempt = 0): Promise<T> {
  return import(addressOf(name) + (attempt ? `#${attempt}` : ""));
}

/** Fetches it without running it. */
export function preload(name: string) {
  const link = { rel: "modulepreload", href: addressOf(name) };
  document.head.append(Object.assign(document.createElement("link"), link));
}
