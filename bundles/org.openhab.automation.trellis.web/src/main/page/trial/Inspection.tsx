import type { Inspected } from "../api/trialTypes.ts";
import { useClock } from "../ui/clock.tsx";
import { Banner } from "../ui/messages.tsx";
import { Notes } from "../ui/Notes.tsx";
import { count, decimal, plural } from "../ui/numbers.ts";

/** What Trellis makes of the chosen files, before any rule runs on them. */
export function Inspection({ inspected }: { inspected: Inspected }) {
  const { date, minute } = useClock();
  const { files, sources, sourceCount, warnings, assumptions } = inspected;
  const moment = (time: number) => `${date(time)}, ${minute(time)}`;
  return (
    <div class="stack inspection">
      <h3>{files.map(({ name, layout, rows }) => `${name}: ${plural(rows, "row")} (${layout})`).join("; ")}</h3>
      {warnings.length > 0 && <Banner tone="warn">{warnings.join("\n")}</Banner>}
      <ul class="rows framed">
        {sources.map(({ name, unit, count: readings, min, max, example, first, last }) => (
          <li key={name} class="source">
            <b>{name}</b>
            <span>
              {min === undefined || max === undefined ? example : `${decimal(min)} to ${decimal(max)} ${unit}`}
            </span>
            <small>
              {plural(readings, "reading")}, {moment(first)} to {moment(last)}
            </small>
          </li>
        ))}
        {sourceCount > sources.length && <li class="aside">and {count(sourceCount - sources.length)} more</li>}
        {sourceCount === 0 && <li class="aside">No source has a reading.</li>}
      </ul>
      <Notes title="What was assumed" notes={assumptions} />
    </div>
  );
}
