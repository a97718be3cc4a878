import type { Instant } from "./types.ts";

/** The event behind a command or a demand. */
export interface Cause {
  ruleSet: string;
  event: string;
  group?: string;
  historyId?: number;
}

export interface Command extends Cause {
  id?: number;
  time: Instant;
  item: string;
  value: string;
  dryRun: boolean;
  reason: "demand" | "cleared" | "maxon" | "displaced" | "master" | "repeat";
}

export interface Actuator {
  item: string;
  dryRun: boolean;
  on: boolean;
  online: boolean;
  confirmed: boolean;
  /** The last command, unless someone else has sent one since. */
  command?: Command;
  since?: Instant;
  until?: Instant;
  /** What is sent if the command's rule set stops now. Without it, the Item stays as it is. */
  onEnd?: string;
  waiting: (Cause & { command: string; since: Instant; behind: string })[];
  trouble?: string;
}
