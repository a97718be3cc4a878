import { Fragment } from "preact";
import { useRef, useState } from "preact/hooks";
import { get } from "../api/client.ts";
import type { Day, Episode, HistoryPage } from "../api/historyTypes.ts";
import { usePoll } from "../api/usePoll.ts";
import { useClock } from "../ui/clock.tsx";
import { Empty, Pending } from "../ui/messages.tsx";
import { count, plural } from "../ui/numbers.ts";
import { link, linkWith } from "../ui/route.ts";
import { EventDetail } from "./EventDetail.tsx";
import { EventLine } from "./EventLine.tsx";
import { Filters, filtersOf } from "./Filters.tsx";

const longDay = new Intl.DateTimeFormat(undefined, { dateStyle: "full", timeZone: "UTC" });
const nameOf = (day: Day) => longDay.format(Date.parse(day));

export function History({ query }: { query: URLSearchParams }) {
  const filters = filtersOf(query);
  const key = JSON.stringify(filters);
  // The list stands still under the pointer, so that a click opens what it was aimed at.
  const [pointing, setPointing] = useState(false);
  const { data, error } = usePoll<HistoryPage>(
    key,
    async (last) => (last && pointing ? last : get<HistoryPage>("history", filters)),
    3000,
  );
  // With none chosen, the newest is shown, and stays while it is being read.
  const first = useRef<number>();
  first.current ??= data?.days[0]?.episodes[0]?.event.id;
  const id = query.get("id") ?? first.current?.toString();
  const episodes = data?.days.flatMap((day) => day.episodes) ?? [];
  const chosen = episodes.find(({ event, members }) => [event, ...members].some((each) => String(each.id) === id));

  if (data?.days.length === 0 && !data.older && id === undefined && key === "{}") {
    return (
      <Empty icon="events" title="No events yet">
        <p>They appear here the moment a rule fires.</p>
        <a class="button" href={link("events", { tab: "why-not" })}>
          Ask why not
        </a>
      </Empty>
    );
  }
  return (
    <div class={query.has("id") ? "split filtered opened" : "split filtered"}>
      <Filters query={query} />
      <section class="card list" aria-label="Events, newest first">
        {data ? (
          <ul
            class="rows"
            onPointerMove={(event) => setPointing(event.pointerType === "mouse")}
            onPointerLeave={() => setPointing(false)}
          >
            {data.days.map(({ day, episodes, more }) => (
              <Fragment key={day}>
                <li class="day">{nameOf(day)}</li>
                {episodes.map((episode) => (
                  <Row key={episode.event.id} episode={episode} current={episode === chosen} />
                ))}
                {more > 0 && <li class="aside">Filter to find this day's other {plural(more, "episode")}.</li>}
              </Fragment>
            ))}
            {episodes.length === 0 && (
              <li class="aside">
                {data.older ? `No event after ${nameOf(data.older)} matches.` : "No event matches."}
              </li>
            )}
            {data.older && (
              <li class="aside">
                <a class="button" href={linkWith({ day: data.older, id: undefined })}>
                  Earlier days
                </a>
              </li>
            )}
          </ul>
        ) : (
          <Pending error={error} />
        )}
      </section>
      {id !== undefined && <EventDetail id={id} episode={chosen} />}
    </div>
  );
}

function Row({ episode: { event, from, to, times, items }, current }: { episode: Episode; current: boolean }) {
  const { minute } = useClock();
  const span = [...new Set([minute(from), minute(to)])].join("–");
  const detail = [span, times > 1 && `${count(times)} times`].filter(Boolean).join(", ");
  // A state's episode that has a length says by that when it was raised.
  const phase = from === to ? event.phase : undefined;
  return (
    <li>
      <a class="row" href={linkWith({ id: String(event.id) })} aria-current={current}>
        <EventLine event={{ ...event, phase }} detail={detail} />
        {items.length > 0 && <small>→ {items.join(", ")}</small>}
      </a>
    </li>
  );
}
