import { useEffect, useMemo, useRef } from "preact/hooks";
import { useTheme } from "../shell/theme.ts";
import { plural } from "../ui/numbers.ts";
import { paint } from "./paint.ts";
import { paletteOf } from "./palette.ts";
import { type Painted, type Scene, targetAt } from "./scene.ts";
import { type Gestures, useGestures } from "./useGestures.ts";

export function MapCanvas({ scene, gestures }: { scene: Scene; gestures: Gestures }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  const palette = useMemo(() => theme && paletteOf(), [theme]);
  const painted = useRef<Painted>({ crowded: false, labels: [] });
  const handlers = useGestures(scene, gestures, (pixel, reach) => targetAt(scene, painted.current, pixel, reach));
  const { width, height } = scene.size;

  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const pen = canvas.current?.getContext("2d");
      if (pen && palette) {
        pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
        painted.current = paint(pen, scene, palette);
      }
    });
    return () => cancelAnimationFrame(frame);
  }, [scene, palette]);

  return (
    <>
      <canvas
        ref={canvas}
        width={Math.round(width * devicePixelRatio)}
        height={Math.round(height * devicePixelRatio)}
        tabIndex={0}
        aria-label={`Map of ${plural(scene.farm.zones.length, "zone")} and ${plural(scene.sensors.length, "sensor")}. Arrow keys move it, plus and minus zoom, and Enter picks its middle.`}
        {...handlers}
      />
      <i class="crosshair" />
    </>
  );
}
