import type { Sensor } from "./mapTypes.ts";
import type { Curve } from "./trialTypes.ts";

/** By the keys of `<sensor>`, such as `sigma`. */
export type Errors = Record<string, string>;

export interface SensorEntry {
  sensor: Sensor;
  errors: Errors;
  curve?: Curve;
}

export interface SensorListing {
  total: number;
  found: number;
  first: SensorEntry[];
}

export interface SensorHistory {
  entry: SensorEntry;
  from: number;
  to: number;
  notes: string[];
}

export interface Lesson {
  keys: Errors;
  notes: string[];
  fixedInXml: string[];
}
