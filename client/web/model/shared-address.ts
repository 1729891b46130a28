import { useAnswer } from "./api";
import { sharedAddress } from "./invitation";

/** Where others can reach this server: this page's address, until the server names a better one. */
export function useSharedAddress() {
  return sharedAddress(useAnswer("GET /v1/server").value ?? {});
}
