import type { Against } from "../api/trialTypes.ts";
import { useClock } from "../ui/clock.tsx";
import { Badge } from "../ui/messages.tsx";
import { count, plural } from "../ui/numbers.ts";

/** What the edit changes, against the saved version. */
export function Comparison({ against: { events, differences } }: { against: Against }) {
  const clock = useClock();
  const counted = events.filter(({ before, after }) => before !== after);
  return (
    <section class="comparison">
      <h3>Compared with the saved version</h3>
      {differences.length === 0 && <p class="muted">The edit changes no event and no command on these readings.</p>}
      {differences.length > 0 && counted.length === 0 && (
        <p>Each rule has as many events, but some events or commands differ.</p>
      )}
      {counted.map(({ rule, before, after }) => (
        <p key={rule}>
          <b>{rule}</b> has {plural(after, "event")}, in place of {count(before)}.
        </p>
      ))}
      {differences.length > 0 && (
        <details>
          <summary>The first differences</summary>
          <ul class="notes">
            {differences.map(({ time, added, what }) => (
              <li key={[time, added, what].join()}>
                <Badge tone={added ? "good" : "warn"}>{added ? "New" : "Gone"}</Badge> {what}{" "}
                <span class="muted">
                  {clock.day(time)}, {clock.second(time)}
                </span>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
