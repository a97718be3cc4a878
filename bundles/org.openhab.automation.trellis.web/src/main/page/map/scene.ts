import type { Farm, Point, Sensor, Shape, Switch } from "../api/mapTypes.ts";
import { type Camera, type Size, toGround, toScreen } from "./camera.ts";

/** Everything that one frame of the map shows. */
export interface Scene {
  farm: Farm;
  sensors: (Sensor & Point)[];
  actuators: (Switch & Point)[];
  camera: Camera;
  size: Size;
  selected?: string;
  hovered?: string;
  /** The corners of a zone that is being drawn. */
  sketch?: Point[];
}

/** A sensor in view, with its place and the radius of its reach in pixels. */
export interface Dot {
  sensor: Sensor & Point;
  at: Point;
  reach: number;
}

/** What a click would open: an Item, or an event by its id. */
export interface Target {
  item?: string;
  event?: number;
}

/** What was found out in painting a frame, and is needed to tell what a click means. */
export interface Painted {
  crowded: boolean;
  labels: (Point & Size & { event: number })[];
}

/** With more sensors than this in view, they are taken to have no room. */
const CROWD = 400;

/** The width at which an event that is only points and lines is drawn. */
export const HALO_PIXELS = 44;

export function dotsOf({ sensors, camera, size }: Scene): Dot[] {
  return sensors
    .map((sensor) => ({ sensor, at: toScreen(camera, size, sensor), reach: (sensor.radius ?? 0) * camera.scale }))
    .filter(({ at, reach }) => {
      const margin = reach + 20;
      return at.x > -margin && at.y > -margin && at.x < size.width + margin && at.y < size.height + margin;
    });
}

/** The median number of pixels from a dot to the next one that is not in the same place. */
export function spacingOf(dots: Dot[]): number {
  if (dots.length > CROWD) {
    return 0;
  }
  const nearest = dots.map(({ at }) =>
    dots.reduce(
      (least, other) => Math.min(least, Math.hypot(at.x - other.at.x, at.y - other.at.y) || least),
      Number.MAX_VALUE,
    ),
  );
  return nearest.sort((a, b) => a - b)[nearest.length >> 1] ?? 0;
}

export function isPlaced<T extends Partial<Point>>(item: T): item is T & Point {
  return item.x !== undefined && item.y !== undefined;
}

const paths = new WeakMap<Shape, Path2D>();

export function pathOf(shape: Shape): Path2D {
  const path = paths.get(shape) ?? new Path2D(shape.path);
  paths.set(shape, path);
  return path;
}

const probe = new OffscreenCanvas(1, 1).getContext("2d");

export function covers(path: Path2D, { x, y }: Point): boolean {
  return probe?.isPointInPath(path, x, y) ?? false;
}

/** The names of the zones that cover a place, in their declared order. */
export function zonesAt(farm: Farm, place: Point): string[] {
  return [...new Set(farm.zones.filter(({ shape }) => covers(pathOf(shape), place)).map(({ id }) => id))];
}

/** What is under a pixel. Where the sensors are too many to tell apart, an event's area comes before them. */
export function targetAt(scene: Scene, { crowded, labels }: Painted, pixel: Point, reach: number): Target {
  const label = labels.find(
    ({ x, y, width, height }) => pixel.x >= x && pixel.x <= x + width && pixel.y >= y && pixel.y <= y + height,
  );
  if (label) {
    return { event: label.event };
  }
  const event = eventAt(scene, pixel);
  const items = crowded && event !== undefined ? scene.actuators : [...scene.actuators, ...scene.sensors];
  const item = nearest(scene, items, pixel, reach);
  return item === undefined ? { event } : { item };
}

/** Of those in one place, the selected one wins. */
function nearest({ camera, size, selected }: Scene, items: (Point & { id: string })[], pixel: Point, reach: number) {
  let found: string | undefined;
  let least = reach;
  for (const item of items) {
    const { x, y } = toScreen(camera, size, item);
    const distance = Math.hypot(x - pixel.x, y - pixel.y) - (item.id === selected ? 1 : 0);
    if (distance < least) {
      [found, least] = [item.id, distance];
    }
  }
  return found;
}

/** The smallest of the events there, since a larger one can be reached beside it. */
function eventAt({ farm, camera, size }: Scene, pixel: Point): number | undefined {
  const place = toGround(camera, size, pixel);
  const margin = HALO_PIXELS / 2 / camera.scale;
  const isNear = ({ box: [west, south, east, north] }: Shape) =>
    place.x > west - margin && place.x < east + margin && place.y > south - margin && place.y < north + margin;
  const extent = ({ box: [west, south, east, north] }: Shape) => (east - west) * (north - south);
  return farm.events
    .flatMap(({ event, shape }) => (shape ? [{ id: event.id, shape }] : []))
    .filter(({ shape }) => (shape.thin ? isNear(shape) : covers(pathOf(shape), place)))
    .sort((a, b) => extent(a.shape) - extent(b.shape))[0]?.id;
}
