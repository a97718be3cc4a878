import type { FarmEvent, Instant } from "./types.ts";

/** Metres east and north. */
export interface Point {
  x: number;
  y: number;
}

export type Box = [west: number, south: number, east: number, north: number];

/** An area, as SVG path data. Its pieces may overlap. */
export interface Shape {
  pieces: number;
  path: string;
  thin: boolean;
  box: Box;
}

/** An Item that has a place on the map, or can be given one. */
export interface Movable extends Partial<Point> {
  id: string;
  zone?: string;
  /** Why it cannot be moved here. */
  fixed?: string;
}

/** An actuator on the map. */
export interface Switch extends Movable {
  on: boolean;
  troubled: boolean;
}

export interface Sensor extends Movable {
  radius?: number;
  area?: Shape;
  value: string;
  time?: Instant;
  readings: number;
  dropped: number;
  reliability: number;
  health: "good" | "unheard" | "silent" | "dropping";
}

export interface Farm {
  ruleSets: string[];
  apart: string[];
  zones: { id: string; shape: Shape }[];
  sensors: Sensor[];
  actuators: Switch[];
  /** Raised states come first. `present` is their confidence now. */
  events: { event: FarmEvent; shape?: Shape; present?: number }[];
}
