import { useRef } from "preact/hooks";
import { get } from "../api/client.ts";
import { useOverview } from "../api/overview.ts";
import type { SensorEntry, SensorListing } from "../api/sensorTypes.ts";
import type { Curve } from "../api/trialTypes.ts";
import { usePoll } from "../api/usePoll.ts";
import { pathOf, rangeOf } from "../timeline/curves.ts";
import { Empty, Pending } from "../ui/messages.tsx";
import { count, plural, tidy } from "../ui/numbers.ts";
import { linkWith } from "../ui/route.ts";
import { Search } from "../ui/Search.tsx";
import { ago, HOUR, millis } from "../ui/time.ts";
import { textOf } from "./errors.ts";
import { HEALTH } from "./health.ts";
import { SensorDetail } from "./SensorDetail.tsx";

export function SensorsView({ query }: { query: URLSearchParams }) {
  const search = query.get("search") ?? "";
  const { data, error } = usePoll(search, () => get<SensorListing>("sensors", { search }), 3000);
  // With none chosen, the first is shown, and stays while it is being read.
  const first = useRef<string>();
  first.current ??= data?.first[0]?.sensor.id;
  const id = query.get("id") ?? first.current;
  if (data?.total === 0) {
    return (
      <Empty icon="sensor" title="No running rule reads a sensor">
        <p>Each sensor that a rule reads is listed here, with its curve and its errors.</p>
      </Empty>
    );
  }
  return (
    <div class={query.has("id") ? "split opened" : "split"}>
      <section class="card list sensors" aria-label="Sensors">
        <header>
          <h2>{data ? plural(data.total, "sensor") : "Sensors"}</h2>
          <Search query={query} label="Find a sensor" />
        </header>
        {data ? (
          <ul class="rows">
            {data.first.map((entry) => (
              <Row key={entry.sensor.id} entry={entry} current={entry.sensor.id === id} />
            ))}
            {data.found === 0 && <li class="aside">No sensor matches.</li>}
            {data.found > data.first.length && (
              <li class="aside">Search to find the other {count(data.found - data.first.length)}.</li>
            )}
          </ul>
        ) : (
          <Pending error={error} />
        )}
      </section>
      {id !== undefined && <SensorDetail key={id} id={id} hours={query.get("hours") ?? "24"} />}
    </div>
  );
}

function Row({ entry: { sensor, errors, curve }, current }: { entry: SensorEntry; current: boolean }) {
  const { now } = useOverview();
  const remarks = [
    sensor.health !== "good" && HEALTH[sensor.health].label,
    sensor.time && ago(sensor.time, now),
    ...["sigma", "bias"].map((key) => errors[key] && textOf(key, errors[key])),
  ];
  return (
    <li>
      <a class="row with-curve" href={linkWith({ id: sensor.id })} aria-current={current}>
        <span class={`dot ${sensor.health}`}>{sensor.id}</span>
        <span class="value">{tidy(sensor.value) || "–"}</span>
        <small>{remarks.filter(Boolean).join(" · ")}</small>
        {curve && <Sparkline curve={curve} now={millis(now)} />}
      </a>
    </li>
  );
}

/** The last six hours. */
function Sparkline({ curve, now }: { curve: Curve; now: number }) {
  const { y } = rangeOf([curve], 18);
  const x = (time: number) => 71 - (70 * (now - time)) / (6 * HOUR);
  return (
    <svg width={72} height={18} aria-hidden="true">
      <path class="curve s0" d={pathOf(curve, x, y, now)} />
    </svg>
  );
}
