import { useRef } from "preact/hooks";
import type { Point } from "../api/mapTypes.ts";
import { type Camera, panned, snapped, toGround, zoomed } from "./camera.ts";
import type { Scene, Target } from "./scene.ts";

export interface Gestures {
  onCamera: (move: (camera: Camera) => Camera) => void;
  /** A zoom that points at no place. */
  onZoom: (factor: number) => void;
  /** A click, a tap, or Enter for the middle of the map. */
  onPick: (place: Point, target: Target) => void;
  onHover: (target: Target) => void;
}

/** A press that moves fewer pixels than this is a click. */
const SLOP = 5;
const KEY_PIXELS = 40;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOM_KEYS: Record<string, number> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

const pixelOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Turns the mouse, fingers and keys into panning, zooming and picking. A drag only ever moves the view. */
export function useGestures(
  scene: Scene,
  { onCamera, onZoom, onPick, onHover }: Gestures,
  targetAt: (pixel: Point, reach: number) => Target,
) {
  const pointers = useRef(new Map<number, Point>()).current;
  /** Where a press began that may still turn out to be a click. */
  const press = useRef<Point>();
  const ground = (pixel: Point) => toGround(scene.camera, scene.size, pixel);
  const pick = (pixel: Point, reach: number) => onPick(snapped(scene.camera, ground(pixel)), targetAt(pixel, reach));

  return {
    onPointerDown(event: PointerEvent) {
      if (event.button === 0) {
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        pointers.set(event.pointerId, pixelOf(event));
        press.current = pointers.size === 1 ? pixelOf(event) : undefined;
      }
    },

    onPointerMove(event: PointerEvent) {
      const [now, last] = [pixelOf(event), pointers.get(event.pointerId)];
      if (!last) {
        onHover(targetAt(now, 10));
        return;
      }
      if (press.current && distance(now, press.current) < SLOP) {
        return;
      }
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      pointers.set(event.pointerId, now);
      press.current = undefined;
      if (other) {
        onCamera((camera) => zoomed(camera, distance(now, other) / (distance(last, other) || 1), ground(other)));
      } else {
        onCamera((camera) => panned(camera, now.x - last.x, now.y - last.y));
      }
    },

    onPointerUp(event: PointerEvent) {
      pointers.delete(event.pointerId);
      if (press.current) {
        press.current = undefined;
        pick(pixelOf(event), event.pointerType === "touch" ? 22 : 10);
      }
    },

    onPointerLeave: () => onHover({}),

    onPointerCancel(event: PointerEvent) {
      pointers.delete(event.pointerId);
      press.current = undefined;
    },

    onWheel(event: WheelEvent) {
      event.preventDefault();
      onCamera((camera) =>
        zoomed(camera, Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), ground(pixelOf(event))),
      );
    },

    onKeyDown(event: KeyboardEvent) {
      const [arrow, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
      const step = event.shiftKey ? KEY_PIXELS / 8 : KEY_PIXELS;
      if (event.ctrlKey || event.metaKey || event.altKey) {
        return;
      }
      if (arrow) {
        event.preventDefault();
        onCamera((camera) => panned(camera, arrow[0] * step, arrow[1] * step));
      } else if (factor) {
        onZoom(factor);
      } else if (event.key === "Enter") {
        event.preventDefault();
        pick({ x: scene.size.width / 2, y: scene.size.height / 2 }, KEY_PIXELS);
      }
    },
  };
}
