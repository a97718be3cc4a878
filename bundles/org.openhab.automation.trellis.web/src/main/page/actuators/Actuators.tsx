import { useState } from "preact/hooks";
import type { Actuator } from "../api/actuatorTypes.ts";
import { Badge } from "../ui/messages.tsx";
import { count } from "../ui/numbers.ts";
import { link } from "../ui/route.ts";
import { isNarrow } from "../ui/screen.ts";
import { ActuatorCard } from "./ActuatorCard.tsx";

const SHOWN = 30;
/** On a phone the map lies below them. */
const SHOWN_WHEN_NARROW = 4;
const MORE = 100;

function urgency({ trouble, on, waiting }: Actuator): number {
  return trouble ? 3 : on ? 2 : waiting.length > 0 ? 1 : 0;
}

/** What is in trouble, what is on and who is waiting, in that order. The others are shown when asked for. */
export function Actuators({ actuators }: { actuators: Actuator[] }) {
  const [limit, setLimit] = useState<number>();
  const real = actuators.filter(({ dryRun }) => !dryRun);
  const [troubled, on, waiting] = [
    real.filter((each) => each.trouble).length,
    real.filter((each) => each.on).length,
    real.filter((each) => each.waiting.length > 0).length,
  ];
  const shown = actuators
    .filter((each) => limit !== undefined || urgency(each) > 0)
    .sort((a, b) => urgency(b) - urgency(a))
    .slice(0, limit ?? (isNarrow() ? SHOWN_WHEN_NARROW : SHOWN));
  const hidden = actuators.length - shown.length;
  return (
    <section class="card actuators" aria-label="Actuators">
      <header class="actions">
        <h2>Actuators</h2>
        {troubled > 0 && <Badge tone="bad">{count(troubled)} in trouble</Badge>}
        <Badge tone={on ? "on" : "plain"}>{on ? `${count(on)} on` : "Nothing is on"}</Badge>
        {waiting > 0 && <Badge tone="warn">{count(waiting)} waiting</Badge>}
        <a href={link("events", { tab: "commands" })}>Commands</a>
      </header>
      <ul>
        {shown.map((actuator) => (
          <ActuatorCard
            key={[actuator.item, actuator.dryRun && actuator.command?.ruleSet].join()}
            actuator={actuator}
          />
        ))}
        <li class="actions">
          {hidden > 0 && (
            <button type="button" class="link" onClick={() => setLimit(shown.length + MORE)}>
              <span>Show more</span> ({count(hidden)})
            </button>
          )}
          {limit !== undefined && (
            <button type="button" class="link" onClick={() => setLimit(undefined)}>
              Show fewer
            </button>
          )}
        </li>
      </ul>
    </section>
  );
}
