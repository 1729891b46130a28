/** Opens a page as someone who has played before, in a browser that has an old name for them. */
export function openAs(site, { token }, path) {
  const identity = { name: "tercet.identity", value: JSON.stringify({ name: "Stale", token }) };
  const origins = [{ origin: site.origin, localStorage: [identity] }];
  return site.open(path, { storageState: { cookies: [], origins } });
}
