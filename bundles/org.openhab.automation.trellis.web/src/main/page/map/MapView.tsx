import { Actuators } from "../actuators/Actuators.tsx";
import type { Actuator } from "../api/actuatorTypes.ts";
import { get } from "../api/client.ts";
import type { Farm } from "../api/mapTypes.ts";
import { useOverview } from "../api/overview.ts";
import { usePoll } from "../api/usePoll.ts";
import { Empty, Pending } from "../ui/messages.tsx";
import { go, link, remember } from "../ui/route.ts";
import { FarmMap } from "./FarmMap.tsx";

const WINDOWS = { 15: "15 minutes", 60: "hour", 360: "6 hours", 1440: "24 hours" };

export function MapView({ query }: { query: URLSearchParams }) {
  const { ruleSets } = useOverview();
  const minutes = query.get("minutes") ?? "60";
  const id = query.get("set") ?? "";
  const load = () => Promise.all([get<Actuator[]>("actuators"), get<Farm>("map", id ? { id, minutes } : { minutes })]);
  const { data, error, refresh } = usePoll(id, load, 1500);

  if (ruleSets.length === 0) {
    return (
      <Empty icon="map" title="Your farm will appear here">
        <p>The map shows the zones, sensors and events of your rule sets. There is no rule set yet.</p>
        <a class="button primary" href={link("rules")}>
          Write the first one
        </a>
      </Empty>
    );
  }
  if (!data) {
    return <Pending error={error} />;
  }
  const [actuators, farm] = data;
  const chooseRuleSet = (
    <select
      aria-label="Rule set"
      value={id}
      onChange={({ currentTarget: { value } }) => go("map", value ? { set: value } : {})}
    >
      <option value="">All rule sets</option>
      {ruleSets.map((each) => (
        <option key={each.id} value={each.id}>
          {each.name}
        </option>
      ))}
    </select>
  );
  const chooseWindow = (
    <select
      aria-label="Events shown"
      value={minutes}
      onChange={(event) => remember({ minutes: event.currentTarget.value })}
    >
      {Object.entries(WINDOWS).map(([value, label]) => (
        <option key={value} value={value}>
          Last {label}
        </option>
      ))}
    </select>
  );
  return (
    <div class="opening">
      <Actuators actuators={actuators} />
      <FarmMap key={id} {...{ farm, query, refresh, chooseRuleSet, chooseWindow }} />
    </div>
  );
}
