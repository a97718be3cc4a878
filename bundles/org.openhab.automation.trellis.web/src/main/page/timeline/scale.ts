import type { Clock } from "../ui/clock.tsx";
import { DAY, HOUR, MINUTE } from "../ui/time.ts";

/** Maps times to pixels across a chart. */
export interface Scale {
  from: number;
  to: number;
  /** Where the plot begins; labels stand to its left. */
  left: number;
  width: number;
  x: (time: number) => number;
  time: (x: number) => number;
}

/** Room at both ends for half a mark. */
const INSET = 8;
const TICK_SPACING = 64;
/** A label with seconds needs so much more room. */
const WITH_SECONDS = 1.4;
const STEPS = [
  ...[1, 2, 5, 15, 30].map((seconds) => seconds * 1000),
  ...[1, 2, 5, 10, 15, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR),
  ...[1, 2, 7, 14, 30, 91].map((days) => days * DAY),
];

export function timeScale(first: number, last: number, left: number, width: number): Scale {
  const [from, to] = last > first ? [first, last] : [first - MINUTE, last + MINUTE];
  const perPixel = (to - from) / Math.max(1, width - left - 2 * INSET);
  return {
    from,
    to,
    left,
    width,
    x: (time) => left + INSET + (time - from) / perPixel,
    time: (x) => Math.min(to, Math.max(from, from + (x - left - INSET) * perPixel)),
  };
}

/** Round times on the clock, as many as have room for a label. */
export function ticks(
  { from, to, left, width }: Scale,
  { offset, day, minute, second }: Clock,
): { time: number; label: string }[] {
  const least = ((to - from) * TICK_SPACING) / Math.max(width - left, TICK_SPACING);
  const step =
    STEPS.find((each) => each >= (each < MINUTE ? least * WITH_SECONDS : least)) ?? Math.ceil(least / DAY) * DAY;
  const result = [];
  for (let local = Math.ceil((from + offset(from)) / step) * step; local <= to + offset(to); local += step) {
    const time = local - offset(local - offset(local));
    const format = local % DAY === 0 ? day : step < MINUTE ? second : minute;
    result.push({ time, label: format(time) });
  }
  return result;
}
