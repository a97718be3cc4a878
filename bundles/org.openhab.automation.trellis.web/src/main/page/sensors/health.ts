import type { Sensor } from "../api/mapTypes.ts";
import type { Tone } from "../ui/messages.tsx";
import { searchFor } from "../ui/search.ts";

export const HEALTH: Record<Sensor["health"], { tone: Tone; label: string }> = {
  good: { tone: "good", label: "Healthy" },
  unheard: { tone: "plain", label: "No reading yet" },
  dropping: { tone: "warn", label: "Dropping readings" },
  silent: { tone: "bad", label: "Silent" },
};

export const isInTrouble = ({ health }: Sensor) => health === "silent" || health === "dropping";

/** The sensors that a search finds, those in trouble first. */
export function found<T extends Sensor>(sensors: T[], search: string): T[] {
  const matches = searchFor(search);
  return sensors
    .filter(({ id, zone = "" }) => !search || matches(`${id}\n${zone}`))
    .sort((a, b) => Number(isInTrouble(b)) - Number(isInTrouble(a)));
}
