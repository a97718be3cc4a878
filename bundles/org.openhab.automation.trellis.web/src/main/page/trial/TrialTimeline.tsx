import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Curve, Trial } from "../api/trialTypes.ts";
import { CurveLane } from "../timeline/CurveLane.tsx";
import { Lane, Timeline } from "../timeline/Timeline.tsx";
import { plural } from "../ui/numbers.ts";
import { Backdrop, Firings, Switchings } from "./marks.tsx";

const CURVES_PER_LANE = 6;

export function TrialTimeline({ trial }: { trial: Trial }) {
  const panels = useMemo(() => byUnit(trial.curves), [trial]);
  const [chosen, setChosen] = useState("");
  const fired = trial.rules.filter((rule) => rule.events > 0).sort((a, b) => b.events - a.events);
  const shading = fired.find((rule) => rule.id === chosen)?.id ?? fired[0]?.id;
  return (
    <section class="stack">
      {fired.length > 1 && (
        <label class="actions">
          <span class="shade muted">Shade the curves by</span>
          <select value={shading} onChange={(event) => setChosen(event.currentTarget.value)}>
            {fired.map((rule) => (
              <option key={rule.id}>{rule.id}</option>
            ))}
          </select>
        </label>
      )}
      <Timeline from={trial.from} to={trial.to}>
        {(scale, cursor) => {
          const curveLanes = (switched: boolean) =>
            panels
              .filter(([first]) => first?.switched === switched)
              .map((curves) => (
                <CurveLane key={curves[0]?.source} curves={curves} scale={scale} cursor={cursor}>
                  <Backdrop trial={trial} rule={shading} scale={scale} />
                </CurveLane>
              ));
          const [leading, ...further] = curveLanes(false);
          return (
            <>
              {leading}
              {trial.firings.map(({ event, group, count, marks }) => (
                <CountedLane key={`${event}/${group}`} name={event} group={group} amount={plural(count, "event")}>
                  <Firings marks={marks} scale={scale} />
                </CountedLane>
              ))}
              {trial.switches.map(({ item, count, marks }) => (
                <CountedLane key={item} name={item} amount={plural(count, "command")}>
                  <Switchings marks={marks} scale={scale} />
                </CountedLane>
              ))}
              {further}
              {curveLanes(true)}
            </>
          );
        }}
      </Timeline>
    </section>
  );
}

function CountedLane(props: { name: string; group?: string; amount: string; children: ComponentChildren }) {
  const { name, group, amount, children } = props;
  const label = (
    <span>
      <span>
        <b>{name}</b> {group}
      </span>
      <span>{amount}</span>
    </span>
  );
  return (
    <Lane label={label} description={`${name}: ${amount}`}>
      {children}
    </Lane>
  );
}

function byUnit(curves: Curve[]): Curve[][] {
  const panels: Curve[][] = [];
  for (const curve of curves) {
    const shares = (other: Curve) => curve.unit !== "" && other.unit === curve.unit;
    const panel = panels.find((each) => each.length < CURVES_PER_LANE && each.every(shares));
    if (panel) {
      panel.push(curve);
    } else {
      panels.push([curve]);
    }
  }
  return panels;
}
