import type { Command } from "./actuatorTypes.ts";
import type { Explained, WhyNot } from "./types.ts";

/** What a draft did over past readings. Its times are milliseconds since 1970. */
export interface Trial {
  timezone: string;
  from: number;
  to: number;
  readings: number;
  warnings: string[];
  notes: string[];
  curves: Curve[];
  rules: { id: string; events: number; whyNot: WhyNot[] }[];
  firings: { event: string; group: string; count: number; marks: Firing[] }[];
  switches: { item: string; count: number; marks: Switching[] }[];
  commands: number;
  explained: Explained[];
  firstCommands: Command[];
  totals: Total[];
  against?: Against;
}

/** What a run came to for one actuator. Lengths of time are milliseconds. */
export interface Total {
  item: string;
  starts: number;
  timeOn: number;
  longestWait: number;
}

/** What the saved version did over the same readings. */
export interface Against {
  totals: Total[];
  events: { rule: string; before: number; after: number }[];
  /** The first things that only one version did; `added` if that is the edit. */
  differences: { time: number; added: boolean; what: string }[];
}

/** The values of a switch or a contact are 0 and 1. */
export interface Curve {
  source: string;
  unit: string;
  times: number[];
  values: number[];
  switched: boolean;
  /** Whether each value holds until the next. */
  stepped: boolean;
}

export interface Firing {
  time: number;
  confidence: number;
  phase?: "raised" | "cleared";
}

export interface Switching {
  time: number;
  value: string;
  /** Whether it lasts until a later command clears it. */
  holds: boolean;
}

/** What Trellis makes of uploaded files. */
export interface Inspected {
  timezone: string;
  files: { name: string; layout: string; rows: number }[];
  sourceCount: number;
  sources: {
    name: string;
    unit: string;
    count: number;
    min?: number;
    max?: number;
    example?: string;
    first: number;
    last: number;
  }[];
  warnings: string[];
  assumptions: string[];
}
