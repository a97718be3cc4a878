import type { Sensor } from "../api/mapTypes.ts";
import { useOverview } from "../api/overview.ts";
import { Facts } from "../ui/Facts.tsx";
import { Badge } from "../ui/messages.tsx";
import { count, decimal, tidy } from "../ui/numbers.ts";
import { ago } from "../ui/time.ts";
import { HEALTH } from "./health.ts";

/** A sensor's latest reading, its age and its health. */
export function SensorFacts({ sensor }: { sensor: Sensor }) {
  const { now } = useOverview();
  const { tone, label } = HEALTH[sensor.health];
  return (
    <>
      <div class="actions">
        <b class="latest">{tidy(sensor.value) || "–"}</b>
        <Badge tone={tone}>{label}</Badge>
      </div>
      <Facts
        facts={[
          ["Heard", sensor.time && ago(sensor.time, now)],
          ["Readings", count(sensor.readings)],
          ["Dropped", sensor.dropped > 0 && count(sensor.dropped)],
          ["Zone", sensor.zone],
          ["Reach", sensor.radius !== undefined && `${decimal(sensor.radius)} m`],
        ]}
      />
    </>
  );
}
