import type { Box, Farm, Point } from "../api/mapTypes.ts";

/** The place at the middle of the map, and the pixels to a metre. */
export interface Camera extends Point {
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

const MARGIN = 48;
const LEAST_EXTENT = 10;

const limited = (scale: number) => Math.min(2000, Math.max(1e-5, scale));

export function toScreen(camera: Camera, size: Size, { x, y }: Point): Point {
  return { x: size.width / 2 + (x - camera.x) * camera.scale, y: size.height / 2 - (y - camera.y) * camera.scale };
}

export function toGround(camera: Camera, size: Size, { x, y }: Point): Point {
  return { x: camera.x + (x - size.width / 2) / camera.scale, y: camera.y - (y - size.height / 2) / camera.scale };
}

export function isInView(camera: Camera, size: Size, place: Point): boolean {
  const { x, y } = toScreen(camera, size, place);
  return x >= 0 && y >= 0 && x <= size.width && y <= size.height;
}

/** Moves the ground by this many pixels. */
export function panned(camera: Camera, right: number, down: number): Camera {
  return { ...camera, x: camera.x - right / camera.scale, y: camera.y + down / camera.scale };
}

/** Zooms, keeping the place `about` where it is on the screen. */
export function zoomed(camera: Camera, factor: number, about: Point = camera): Camera {
  const scale = limited(camera.scale * factor);
  const shrink = camera.scale / scale;
  return { x: about.x + (camera.x - about.x) * shrink, y: about.y + (camera.y - about.y) * shrink, scale };
}

/** Shows every zone, sensor and actuator. */
export function fitted(farm: Farm, size: Size): Camera {
  const boxes = [
    ...farm.zones.map((zone) => zone.shape.box),
    ...[...farm.sensors, ...farm.actuators].flatMap(({ x, y }): Box[] =>
      x === undefined || y === undefined ? [] : [[x, y, x, y]],
    ),
  ];
  const [west, south, east, north] = boxes.reduce(
    (a, b) => [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])],
    boxes[0] ?? [0, 0, 40, 20],
  );
  const room = (pixels: number, metres: number) =>
    (pixels - 2 * Math.min(MARGIN, pixels / 12)) / Math.max(LEAST_EXTENT, metres);
  const scale = Math.min(room(size.width, east - west), room(size.height - MARGIN, north - south));
  return { x: (west + east) / 2, y: (south + north) / 2, scale: limited(scale) };
}

/** The least length of 1, 2 or 5 times a power of ten that covers this many pixels. */
export function roundLength(camera: Camera, pixels: number): number {
  const metres = pixels / camera.scale;
  const power = 10 ** Math.floor(Math.log10(metres));
  return Number((([1, 2, 5].find((each) => each * power >= metres) ?? 10) * power).toPrecision(1));
}

/** Rounds a place to what can be told apart at this zoom. */
export function snapped(camera: Camera, { x, y }: Point): Point {
  const step = roundLength(camera, 2);
  const round = (metres: number) => Number((Math.round(metres / step) * step).toFixed(3));
  return { x: round(x), y: round(y) };
}
