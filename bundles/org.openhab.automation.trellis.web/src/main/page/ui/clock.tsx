import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { HOUR, MINUTE, millis, type Time } from "./time.ts";

/** Writes times as the clocks of one zone show them, wherever the browser is. */
function clockOf(zone: string) {
  // Java's names for fixed offsets are not all known to browsers.
  const timeZone = zone === "Z" ? "UTC" : zone.replace(/^(?:GMT|UTC?)(?=[+-])/, "");
  const format = (options: Intl.DateTimeFormatOptions, locale?: string) => {
    const formatter = new Intl.DateTimeFormat(locale, { timeZone, hourCycle: "h23", ...options });
    return (time: Time) => formatter.format(millis(time));
  };
  const second = format({ hour: "2-digit", minute: "2-digit", second: "2-digit" });
  const date = format({ dateStyle: "medium" });
  const withOffset = format({ timeZoneName: "longOffset" }, "en");
  const minute = format({ hour: "2-digit", minute: "2-digit" });
  const day = format({ day: "numeric", month: "short" });
  return {
    second,
    date,
    minute,
    day,
    /** The hour and minute, and the day too if that is another than `now`'s. */
    near: (time: Time, now: Time) => (date(time) === date(now) ? "" : `${day(time)}, `) + minute(time),
    moment: (time: Time) => `${date(time)}, ${second(time)}`,
    /** How far the zone is ahead of UTC at this time. */
    offset(time: number): number {
      const [, sign, hours, minutes] = /([+-])(\d\d):(\d\d)/.exec(withOffset(time)) ?? [];
      return sign ? Number(`${sign}1`) * (Number(hours) * HOUR + Number(minutes) * MINUTE) : 0;
    },
  };
}

export type Clock = ReturnType<typeof clockOf>;

const ClockContext = createContext(clockOf("UTC"));

export const useClock = () => useContext(ClockContext);

/** Shows the times inside it in this zone: the farm's, or that of a rule set that names its own. */
export function InZone({ zone, children }: { zone: string; children: ComponentChildren }) {
  const clock = useMemo(() => clockOf(zone), [zone]);
  return <ClockContext.Provider value={clock}>{children}</ClockContext.Provider>;
}
