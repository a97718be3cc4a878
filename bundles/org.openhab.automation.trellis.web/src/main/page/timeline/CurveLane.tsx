import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Curve } from "../api/trialTypes.ts";
import { decimal } from "../ui/numbers.ts";
import { pathOf, rangeOf } from "./curves.ts";
import type { Scale } from "./scale.ts";
import { indexAt } from "./spans.ts";
import { Lane } from "./Timeline.tsx";

interface Props {
  /** Curves of one unit, or a single one without. */
  curves: Curve[];
  scale: Scale;
  cursor?: number;
  /** Drawn behind the curves. */
  children?: ComponentChildren;
}

export function CurveLane({ curves, scale, cursor, children }: Props) {
  const { unit = "", switched } = curves[0] ?? {};
  const height = switched ? 20 : 132;
  const say = (value: number) => (switched ? (value ? "on" : "off") : `${decimal(value)} ${unit}`);

  const { low, high, paths } = useMemo(() => {
    const { y, ...range } = rangeOf(curves, height);
    return { ...range, paths: curves.map((curve) => pathOf(curve, scale.x, y, scale.to)) };
  }, [curves, scale, height]);

  const legend = curves.map((curve, index) => {
    const value = cursor === undefined ? undefined : curve.values[indexAt(curve.times, cursor)];
    return (
      <span key={curve.source} class={`series s${index}`}>
        <span>{curve.source}</span> {value !== undefined && <b>{say(value)}</b>}
      </span>
    );
  });

  return (
    <Lane label={legend} height={height} description={`Readings between ${say(low)} and ${say(high)}`}>
      {children}
      {curves.map((curve, index) => (
        <path key={curve.source} class={`curve s${index}`} d={paths[index]} />
      ))}
      {!switched && (
        <text x={scale.left + 12} y={14}>
          {say(high)}
        </text>
      )}
      {!switched && high > low && (
        <text x={scale.left + 12} y={height - 5}>
          {say(low)}
        </text>
      )}
    </Lane>
  );
}
