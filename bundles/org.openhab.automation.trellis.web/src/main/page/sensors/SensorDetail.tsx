import { get } from "../api/client.ts";
import { useOverview } from "../api/overview.ts";
import type { SensorHistory } from "../api/sensorTypes.ts";
import { usePoll } from "../api/usePoll.ts";
import { CurveLane } from "../timeline/CurveLane.tsx";
import { Timeline } from "../timeline/Timeline.tsx";
import { Facts } from "../ui/Facts.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Pending } from "../ui/messages.tsx";
import { Period } from "../ui/Period.tsx";
import { link, linkWith, remember } from "../ui/route.ts";
import { inWords } from "./errors.ts";
import { Learning } from "./Learning.tsx";
import { SensorFacts } from "./SensorFacts.tsx";

export function SensorDetail({ id, hours }: { id: string; hours: string }) {
  const { administrator } = useOverview();
  const { data, error, refresh } = usePoll(hours, () => get<SensorHistory>("sensor", { id, hours }), 15_000);
  const curves = data?.entry.curve && [data.entry.curve];
  return (
    <section class="card detail" aria-label={id}>
      <header class="toolbar ruled">
        <a class="button quiet square back" href={linkWith({ id: undefined })} aria-label="All sensors">
          <Icon name="back" />
        </a>
        <div class="title">
          <h2>{id}</h2>
          <small>
            <a href={link("map", { item: id })}>On the map</a> · <a href={link("events", { item: id })}>Its events</a>
          </small>
        </div>
        <Period hours={hours} onChange={(chosen) => remember({ id, hours: chosen })} />
      </header>
      {data ? (
        <div class="scroll sections">
          <div class="stack">
            <SensorFacts sensor={data.entry.sensor} />
          </div>
          {curves ? (
            <div>
              <Timeline from={data.from} to={data.to}>
                {(scale, cursor) => <CurveLane curves={curves} scale={scale} cursor={cursor} />}
              </Timeline>
              <small>{data.notes.join(" ")}</small>
            </div>
          ) : (
            <p class="muted">It has no number to draw in this period.</p>
          )}
          <section>
            <h3>Stated errors</h3>
            <Facts facts={inWords(data.entry.errors)} />
            {Object.keys(data.entry.errors).length === 0 && <p class="muted">None, so it is taken to be perfect.</p>}
          </section>
          {administrator && <Learning item={id} stated={data.entry.errors} onApplied={refresh} />}
        </div>
      ) : (
        <Pending error={error} />
      )}
    </section>
  );
}
