import { useMemo } from "preact/hooks";
import type { Farm } from "../api/mapTypes.ts";
import { found, HEALTH, isInTrouble } from "../sensors/health.ts";
import { count, plural, tidy } from "../ui/numbers.ts";
import { remember } from "../ui/route.ts";
import { Search } from "../ui/Search.tsx";
import { isPlaced } from "./scene.ts";

const SHOWN = 60;

/** Those in trouble come first, then those without a place. */
export function SensorList({ farm: { sensors, zones }, query }: { farm: Farm; query: URLSearchParams }) {
  const search = query.get("search") ?? "";
  const matching = useMemo(
    () =>
      found(
        sensors.toSorted((a, b) => Number(isPlaced(a)) - Number(isPlaced(b))),
        search,
      ),
    [sensors, search],
  );
  return (
    <section class="card list sensors" aria-label="Sensors">
      <header>
        <h2>{plural(sensors.length, "sensor")}</h2>
        <Search query={query} label="Find a sensor" />
      </header>
      <ul class="rows">
        {matching.slice(0, SHOWN).map((sensor) => {
          const where = !isPlaced(sensor) ? "Not placed" : zones.length > 0 && !sensor.zone && "Outside every zone";
          const remark = isInTrouble(sensor) ? HEALTH[sensor.health].label : where;
          return (
            <li key={sensor.id}>
              <button
                type="button"
                class="row slim"
                aria-current={sensor.id === query.get("item")}
                onClick={() => remember({ item: sensor.id })}
              >
                <span class={`dot ${sensor.health}`}>{sensor.id}</span>
                <span class="value">{tidy(sensor.value) || "–"}</span>
                {remark && <small>{remark}</small>}
              </button>
            </li>
          );
        })}
        {matching.length === 0 && (
          <li class="aside">{search ? "No sensor matches." : "No running rule uses a sensor."}</li>
        )}
        {matching.length > SHOWN && <li class="aside">Search to find the other {count(matching.length - SHOWN)}.</li>}
      </ul>
    </section>
  );
}
