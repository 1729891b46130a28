// The links that bring other people here.

import { h } from "../ui/dom.js";
import { invitationKey } from "./admission.js";
import { answer } from "./api.js";

/**
 * A link to send, which on a private server carries the way in.
 * @param {string} address such as `${sharedAddress(addresses).base}/r/ROOM`
 */
export function withKey(address) {
  const key = invitationKey();
  return key ? `${address}#key=${key}` : address;
}

/**
 * The last QR code that was fetched, which a projector draws again and again.
 * @type {{link: string, fetching: Promise<string>, src?: string} | null}
 */
let latest = null;

/**
 * @param {string} link
 * @param {Record<string, string | number>} attributes
 */
export function qrImage(link, attributes) {
  if (!invitationKey()) {
    return h("img", attributes, { src: `/v1/qr.svg?text=${encodeURIComponent(link)}` });
  }
  if (latest?.link !== link) latest = { link, fetching: fetchQr(link) };
  const code = latest;
  const image = h("img", attributes, { src: code.src });
  code.fetching.then(
    (src) => (image.src = code.src = src),
    () => (latest = null),
  );
  return image;
}

/**
 * An image cannot send the token, and an address would leave the key in a proxy's log.
 * @param {string} link
 */
async function fetchQr(link) {
  const response = await answer("/v1/qr.svg", { method: "POST", text: link });
  return `data:image/svg+xml,${encodeURIComponent(await response.text())}`;
}
