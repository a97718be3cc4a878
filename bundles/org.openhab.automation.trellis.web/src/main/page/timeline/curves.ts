import type { Curve } from "../api/trialTypes.ts";

type Axis = (value: number) => number;

/** The least and greatest value of some curves, and where a value is drawn in a lane of this height. */
export function rangeOf(curves: Curve[], height: number): { low: number; high: number; y: Axis } {
  const values = curves.flatMap((curve) => (curve.switched ? [0, 1] : curve.values));
  const low = values.reduce((a, b) => Math.min(a, b), Infinity);
  const high = values.reduce((a, b) => Math.max(a, b), -Infinity);
  const padding = height / 12;
  const y = (value: number) => padding + (height - 2 * padding) * (high > low ? (high - value) / (high - low) : 0.5);
  return { low, high, y };
}

/** A step holds until the next, or the end; other points are joined by straight lines. */
export function pathOf({ times, values, stepped }: Curve, x: Axis, y: Axis, end: number): string {
  const moves = times.map((time, index) => {
    const [across, down] = [x(time).toFixed(1), y(values[index] ?? 0).toFixed(1)];
    return index === 0 ? `M${across} ${down}h0` : stepped ? `H${across}V${down}` : `L${across} ${down}`;
  });
  return moves.join("") + (stepped ? `H${x(end)}` : "");
}
