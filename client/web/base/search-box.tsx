import { useRef } from "preact/hooks";

const PAUSE_MS = 200;
const LONGEST = 100;

type Props = { label: string; initial?: string; onSearch: (text: string) => unknown };

/** A box that searches at each pause in the typing. */
export function SearchBox({ label, initial, onSearch }: Props) {
  const timer = useRef(0);
  const search = (text: string) => {
    clearTimeout(timer.current);
    timer.current = setTimeout(onSearch, PAUSE_MS, text.trim());
  };
  return (
    <input
      type="search"
      maxLength={LONGEST}
      aria-label={label}
      placeholder={label}
      spellcheck={false}
      defaultValue={initial}
      onInput={(event) => search(event.currentTarget.value)}
    />
  );
}
