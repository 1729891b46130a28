import { useRequest } from "../../base/hooks";
import { fetchQrCode } from "../../model/invitation";

/** `label` is what a screen reader says of it, and `size` its side in pixels unless CSS sets one. */
type QrCodeProps = { link: string; label: string; size?: number };

export function QrCode({ link, label, size = 200 }: QrCodeProps) {
  const { value } = useRequest((signal) => fetchQrCode(link, signal), [link]);
  return <img src={value} alt={label} width={size} height={size} />;
}
