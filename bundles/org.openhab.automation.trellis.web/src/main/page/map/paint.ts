import type { Point, Sensor, Shape } from "../api/mapTypes.ts";
import { isInTrouble } from "../sensors/health.ts";
import { roundLength, toGround, toScreen } from "./camera.ts";
import { paintLabels } from "./labels.ts";
import type { Palette } from "./palette.ts";
import { type Dot, dotsOf, HALO_PIXELS, type Painted, pathOf, type Scene, spacingOf } from "./scene.ts";

type Pen = CanvasRenderingContext2D;

export const GRID_PIXELS = 48;

const HEALTH: Record<Sensor["health"], Exclude<keyof Palette, "font">> = {
  good: "accent",
  unheard: "faint",
  dropping: "caution",
  silent: "bad",
};
/** With fewer pixels than this between sensors, the dots of those not in trouble are small, and reaches have no outline. */
const CROWDED = 24;
const OUTLINED_PIECES = 20;

export function paint(pen: Pen, scene: Scene, palette: Palette): Painted {
  const { size } = scene;
  const visible = dotsOf(scene);
  const spacing = spacingOf(visible);
  const crowded = spacing < CROWDED;

  pen.clearRect(0, 0, size.width, size.height);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  paintGrid(pen, scene, palette);
  for (const { shape } of scene.farm.zones) {
    paintShape(pen, scene, shape, palette.accent, 0.06, 0.55);
  }
  for (const { area } of scene.sensors) {
    if (area) {
      paintShape(pen, scene, area, palette.water, 0.06, 0.3);
    }
  }
  for (const { at, reach } of visible.filter((each) => each.reach > 3)) {
    disc(pen, at, reach);
    wash(pen, palette.water, 0.06, crowded ? 0 : 0.3);
  }
  // A crowd of sensors lies under the events, and its dots shrink until together they cover little of the map.
  const isQuiet = ({ sensor }: Dot) => crowded && !isInTrouble(sensor) && sensor.id !== scene.selected;
  const quietRadius = Math.max(0.6, Math.min(2.25, Math.sqrt((size.width * size.height) / visible.length) / 12));
  for (const { sensor, at } of visible.filter(isQuiet)) {
    disc(pen, at, quietRadius);
    wash(pen, palette[HEALTH[sensor.health]], 0.6, 0);
  }
  for (const { event, shape, present = event.confidence } of scene.farm.events) {
    if (shape) {
      paintShape(pen, scene, shape, palette.event, (crowded ? 0.2 : 0.04) + 0.18 * present, 0.3 + 0.5 * present);
    }
  }
  for (const { sensor, at } of visible.filter((dot) => !isQuiet(dot))) {
    paintMark(pen, scene, sensor.id, at, disc, palette[HEALTH[sensor.health]], palette);
  }
  for (const actuator of scene.actuators) {
    const colour = actuator.troubled ? palette.bad : actuator.on ? palette.water : palette.faint;
    paintMark(pen, scene, actuator.id, toScreen(scene.camera, size, actuator), square, colour, palette);
  }
  const labels = paintLabels(pen, scene, palette, visible, spacing);
  paintSketch(pen, scene, palette);
  return { crowded, labels };
}

function paintGrid(pen: Pen, { camera, size }: Scene, palette: Palette) {
  const step = roundLength(camera, GRID_PIXELS);
  const corner = toGround(camera, size, { x: 0, y: 0 });
  const first = toScreen(camera, size, { x: Math.floor(corner.x / step) * step, y: Math.ceil(corner.y / step) * step });
  pen.fillStyle = palette.line;
  pen.globalAlpha = 0.6;
  for (let x = first.x; x < size.width; x += step * camera.scale) {
    pen.fillRect(Math.round(x), 0, 1, size.height);
  }
  for (let y = first.y; y < size.height; y += step * camera.scale) {
    pen.fillRect(0, Math.round(y), size.width, 1);
  }
  pen.globalAlpha = 1;
}

function paintShape(pen: Pen, { camera, size }: Scene, shape: Shape, colour: string, fill: number, edge: number) {
  const origin = toScreen(camera, size, { x: 0, y: 0 });
  const path = new Path2D();
  path.addPath(pathOf(shape), new DOMMatrix([camera.scale, 0, 0, -camera.scale, origin.x, origin.y]));
  pen.fillStyle = colour;
  pen.strokeStyle = colour;
  pen.globalAlpha = fill;
  if (!shape.thin) {
    pen.fill(path);
    pen.globalAlpha = edge;
  }
  pen.lineWidth = shape.thin ? HALO_PIXELS : 1.5;
  if (shape.thin || shape.pieces <= OUTLINED_PIECES) {
    pen.stroke(path);
  }
  pen.globalAlpha = 1;
}

function paintMark(pen: Pen, scene: Scene, id: string, at: Point, form: typeof disc, colour: string, palette: Palette) {
  if (id === scene.selected) {
    disc(pen, at, 13);
    wash(pen, colour, 0.18, 1);
  }
  form(pen, at, 7);
  wash(pen, palette.surface, 1, 0);
  form(pen, at, 5);
  wash(pen, colour, 1, 0);
}

function paintSketch(pen: Pen, { camera, size, sketch = [] }: Scene, palette: Palette) {
  const corners = sketch.map((corner) => toScreen(camera, size, corner));
  pen.beginPath();
  for (const { x, y } of corners) {
    pen.lineTo(x, y);
  }
  pen.closePath();
  pen.setLineDash([6, 5]);
  wash(pen, palette.accent, 0.15, 1);
  pen.setLineDash([]);
  for (const corner of corners) {
    disc(pen, corner, 5);
    wash(pen, palette.surface, 1, 0);
    wash(pen, palette.accent, 0, 1);
  }
}

function disc(pen: Pen, { x, y }: Point, radius: number) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

function square(pen: Pen, { x, y }: Point, half: number) {
  pen.beginPath();
  pen.roundRect(x - half, y - half, 2 * half, 2 * half, 2);
}

/** Fills and outlines the current path, each with its own opacity. */
function wash(pen: Pen, colour: string, fill: number, edge: number) {
  pen.fillStyle = colour;
  pen.globalAlpha = fill;
  pen.fill();
  if (edge > 0) {
    pen.strokeStyle = colour;
    pen.globalAlpha = edge;
    pen.lineWidth = 1.25;
    pen.stroke();
  }
  pen.globalAlpha = 1;
}
