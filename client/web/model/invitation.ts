// The links that bring other people here.

import { BASE } from "../base/site-path";
import { invitationKey } from "./admission";
import { fetchResponse, useAnswer } from "./api";

/** From a welcome, or from /v1/server. */
type Addresses = { public_url?: string | null; lan_url?: string | null };

/** Where other people can reach this server. It is not `reachable` if only this machine can. */
export function sharedAddress({ public_url, lan_url }: Addresses) {
  const loopback = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  const better = public_url || (loopback && lan_url);
  if (better) return { base: better.replace(/\/$/, ""), reachable: true };
  return { base: location.origin + BASE, reachable: !loopback };
}

/** The same outside a room: this page's address, until the server names a better one. */
export function useSharedAddress() {
  return sharedAddress(useAnswer("GET /v1/server").value ?? {});
}

/** A link to send, which on a private server carries the way in. */
export function withKey(address: string) {
  const key = invitationKey();
  return key ? `${address}#key=${key}` : address;
}

/**
 * The QR code of a link, as an image's `src`. An image could not send the token itself, and its
 * address would leave a private server's key in a proxy's log.
 */
export async function fetchQrCode(link: string, signal: AbortSignal) {
  const response = await fetchResponse("/v1/qr.svg", { method: "POST", text: link, signal });
  return `data:image/svg+xml,${encodeURIComponent(await response.text())}`;
}
