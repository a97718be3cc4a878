import type { Explained, FarmEvent, Influence, SufficientLineage } from "../api/types.ts";
import { Facts } from "../ui/Facts.tsx";
import { count, percent, tidy, unbroken } from "../ui/numbers.ts";
import { duration, millis } from "../ui/time.ts";
import { Ring, sureness } from "./EventLine.tsx";
import { LineageTree } from "./LineageTree.tsx";
import { ReadingsTimeline } from "./ReadingsTimeline.tsx";

export function Explanation({ event, explanation }: Explained) {
  return (
    <div class="explanation">
      <div class="verdict-card">
        <div class="gauge">
          <Ring event={event} />
          <b>{sureness(event)}</b>
        </div>
        <div>
          <p>{unbroken(explanation?.summary ?? "The explanation of this event is not kept.")}</p>
          {explanation?.notes?.map((note) => (
            <p key={note} class="muted">
              {note}
            </p>
          ))}
        </div>
      </div>
      <EventFacts event={event} />
      {explanation && (
        <>
          {explanation.influence.length > 0 && (
            <section>
              <h3>What mattered most</h3>
              <p class="muted">The chance that the outcome would differ if this one thing were the other way.</p>
              <InfluenceBars influences={explanation.influence} />
            </section>
          )}
          {explanation.readings.length > 0 && (
            <section>
              <h3>Readings</h3>
              <ReadingsTimeline readings={explanation.readings} detected={event.time} />
            </section>
          )}
          <section>
            <h3>How it came about</h3>
            <Sufficient {...explanation.sufficient} />
            <LineageTree root={explanation.tree} />
          </section>
        </>
      )}
    </div>
  );
}

function EventFacts({ event }: { event: FarmEvent }) {
  const span = millis(event.end) - millis(event.begin);
  const named = event.sources.slice(0, 6);
  const unnamed = event.sourceCount - named.length;
  return (
    <Facts
      facts={[
        ["State", event.phase],
        ["Span", span > 0 && duration(span)],
        ["Matches", event.matches !== undefined && count(event.matches)],
        ...Object.entries(event.attributes).map(([name, value]): [string, string] => [
          name === "zone" ? "Zone" : name,
          tidy(value),
        ]),
        ["Sensors", named.join(", ") + (unnamed > 0 ? ` and ${count(unnamed)} more` : "")],
      ]}
    />
  );
}

function Sufficient({ confidence, error, terms }: SufficientLineage) {
  const ways = terms.length === 1 ? "The likeliest way alone gives" : `The ${count(terms.length)} likeliest ways give`;
  return error > 1e-9 ? (
    <p class="muted">
      {ways} {percent(confidence)}, and the others add at most {percent(error)}.
    </p>
  ) : null;
}

function InfluenceBars({ influences }: { influences: Influence[] }) {
  return (
    <ol class="influences">
      {influences.map((each) => (
        <li key={each}>
          <span>{each.description}</span>
          <b>{percent(each.influence)}</b>
          <div class="bar">
            <i style={{ width: `${each.influence * 100}%` }} />
          </div>
        </li>
      ))}
    </ol>
  );
}
