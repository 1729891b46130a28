// A calendar file of one event (RFC 5545).

type Meeting = { id: string; title: string; link: string; startsAt: number; lengthMs: number };

/** A line may have 75 bytes, and a character takes up to four. */
const FOLD = /[\x20-\x7e]{1,72}|.{1,18}/gsu;

const stamp = (ms: number) => new Date(ms).toISOString().replace(/[-:]|\.\d+/g, "");
const escaped = (text: string) => text.replace(/[\\;,]/g, "\\$&");

export function calendarFile({ id, title, link, startsAt, lengthMs }: Meeting) {
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Tercet//EN",
    "BEGIN:VEVENT",
    `UID:${id}`,
    `DTSTAMP:${stamp(Date.now())}`,
    `DTSTART:${stamp(startsAt)}`,
    `DTEND:${stamp(startsAt + lengthMs)}`,
    `SUMMARY:${escaped(title)}`,
    `DESCRIPTION:${escaped(link)}`,
    `URL:${link}`,
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${line.match(FOLD)?.join("\r\n ")}\r\n`).join("");
}
