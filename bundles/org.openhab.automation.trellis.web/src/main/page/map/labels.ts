import type { Point } from "../api/mapTypes.ts";
import { percent, tidy } from "../ui/numbers.ts";
import { toScreen } from "./camera.ts";
import { Lettering } from "./Lettering.ts";
import type { Palette } from "./palette.ts";
import type { Dot, Painted, Scene } from "./scene.ts";

const STRONG = "600 12px";
const LIGHT = "11px";
const LINE = 14;
const PILL = 21;
const LONGEST = 28;
const TOOLBAR = 52;
const NARROW = 500;
const NAMED_WHEN_NARROW = 3;
/** The pixels between neighbouring sensors from which their values, and then their names, are written. */
const ROOM_FOR_VALUES = 34;
const ROOM_FOR_NAMES = 110;

/** Writes the labels that have room, the most important first. Returns where those of events are. */
export function paintLabels(
  pen: CanvasRenderingContext2D,
  scene: Scene,
  palette: Palette,
  dots: Dot[],
  spacing: number,
) {
  const letters = new Lettering(pen, palette, scene.size);
  const isNoticed = ({ id }: { id: string }) => id === scene.selected || id === scene.hovered;
  const others = spacing < ROOM_FOR_VALUES ? [] : dots.filter(({ sensor }) => !isNoticed(sensor));
  const actuators = scene.actuators.map((actuator) => ({ actuator, at: toScreen(scene.camera, scene.size, actuator) }));
  for (const { at } of [...others, ...actuators]) {
    letters.reserve({ x: at.x - 6, y: at.y - 6, width: 12, height: 12 });
  }
  nameZones(letters, scene, palette);
  const labels = nameEvents(letters, scene, palette);
  for (const { actuator, at } of actuators.filter(({ actuator }) => actuator.on || actuator.troubled)) {
    const width = letters.measure(cut(actuator.id), LIGHT);
    const frame = letters.claim(around(at, width, LINE), width, LINE);
    if (frame) {
      letters.write(cut(actuator.id), LIGHT, actuator.troubled ? palette.bad : palette.water, frame);
    }
  }
  for (const dot of others.filter(({ sensor }) => !scene.actuators.some(({ id }) => id === sensor.id))) {
    labelSensor(letters, dot, palette, spacing >= ROOM_FOR_NAMES);
  }
  const noticed = [...scene.actuators.map((each) => ({ ...each, value: each.on ? "on" : "off" })), ...scene.sensors];
  for (const item of new Map(noticed.filter(isNoticed).map((each) => [each.id, each])).values()) {
    const at = toScreen(scene.camera, scene.size, item);
    const text = `${cut(item.id)}  ${cut(tidy(item.value))}`.trim();
    const width = letters.measure(text, STRONG) + 16;
    const x = Math.max(2, Math.min(scene.size.width - width - 2, at.x - width / 2));
    letters.pill(text, STRONG, { x, y: at.y - PILL - 17, width, height: PILL }, palette.text, palette.surface);
  }
  return labels;
}

function nameZones(letters: Lettering, { camera, size, farm }: Scene, palette: Palette) {
  for (const { id, shape } of farm.zones) {
    const { x, y } = toScreen(camera, size, { x: shape.box[0], y: shape.box[3] });
    const room = (shape.box[2] - shape.box[0]) * camera.scale;
    const width = room > 2 * LINE ? letters.measure(cut(id), STRONG) : room;
    const frame =
      room > width + 8 &&
      letters.claim(
        [
          { x: x + 2, y: y - 18 },
          { x: x + 8, y: y + 8 },
        ],
        width,
        LINE,
      );
    if (frame) {
      letters.write(cut(id), STRONG, palette.accent, frame);
    }
  }
}

function labelSensor(letters: Lettering, { sensor, at }: Dot, palette: Palette, named: boolean) {
  const [value, name] = [cut(tidy(sensor.value)) || "–", cut(sensor.id)];
  const [valueWidth, nameWidth] = [letters.measure(value, STRONG), named ? letters.measure(name, LIGHT) : 0];
  const [width, height] = [Math.max(valueWidth, nameWidth), named ? 2 * LINE : LINE];
  const frame = letters.claim(around(at, width, height), width, height);
  if (frame) {
    letters.write(value, STRONG, palette.text, { x: frame.x + (width - valueWidth) / 2, y: frame.y });
    if (named) {
      letters.write(name, LIGHT, palette.muted, { x: frame.x + (width - nameWidth) / 2, y: frame.y + LINE });
    }
  }
}

/** The names are stacked above their areas, or else over them. Raised states come first, and so get the room. */
function nameEvents(letters: Lettering, { camera, size, farm }: Scene, palette: Palette): Painted["labels"] {
  letters.reserve({ x: 0, y: 0, width: size.width, height: TOOLBAR });
  const labels = [];
  for (const { event, shape, present } of farm.events) {
    if (!shape || (present === undefined && size.width < NARROW && labels.length >= NAMED_WHEN_NARROW)) {
      continue;
    }
    const text = `${cut(event.event)} ${percent(present ?? event.confidence)}`;
    const width = letters.measure(text, STRONG) + 16;
    const top = toScreen(camera, size, { x: (shape.box[0] + shape.box[2]) / 2, y: shape.box[3] });
    const x = top.x > 0 && top.x < size.width ? Math.max(2, Math.min(size.width - width - 2, top.x - width / 2)) : -1;
    const places = [-4, 4].flatMap((pixels) =>
      Array.from({ length: 40 }, (_, step) => ({ x, y: top.y - PILL - (shape.thin ? 26 : 6) + pixels * step })),
    );
    const frame = letters.claim(places, width, PILL + 3);
    if (frame) {
      letters.pill(text, STRONG, { ...frame, height: PILL }, palette["warn-soft"], palette.warn);
      labels.push({ ...frame, event: event.id });
    }
  }
  return labels;
}

function around({ x, y }: Point, width: number, height: number): Point[] {
  const gap = 9;
  return [
    { x: x - width / 2, y: y + gap },
    { x: x + gap, y: y - height / 2 },
    { x: x - gap - width, y: y - height / 2 },
    { x: x - width / 2, y: y - gap - height },
  ];
}

function cut(text: string): string {
  return text.length > LONGEST ? `${text.slice(0, LONGEST - 1)}…` : text;
}
