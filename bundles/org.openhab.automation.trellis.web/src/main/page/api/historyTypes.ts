import type { Command } from "./actuatorTypes.ts";
import type { FarmEvent, Instant } from "./types.ts";

/** A date such as `2026-06-21`, on the farm's clock. */
export type Day = string;

/** The events of one rule and group that follow each other closely, or that raise and clear one state. */
export interface Episode {
  event: FarmEvent;
  from: Instant;
  to: Instant;
  times: number;
  /** The Items that it commanded. */
  items: string[];
  /** Its newest events, newest first. */
  members: Pick<FarmEvent, "id" | "time" | "confidence" | "phase">[];
}

export interface HistoryPage {
  days: { day: Day; episodes: Episode[]; more: number }[];
  /** The day with which the next page begins. */
  older?: Day;
}

export interface CommandPage {
  commands: Command[];
  /** The last command that was read, before which the next page begins. */
  older?: { id: number; time: Instant };
}

export interface Extent {
  first: Day;
  today: Day;
  zones: string[];
}
