import { useState } from "preact/hooks";
import { CommandRow } from "../actuators/CommandRow.tsx";
import type { Trial } from "../api/trialTypes.ts";
import type { Explained } from "../api/types.ts";
import { EventLine } from "../events/EventLine.tsx";
import { Explanation } from "../events/Explanation.tsx";
import { Reasons } from "../events/Reasons.tsx";
import { useClock } from "../ui/clock.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Facts } from "../ui/Facts.tsx";
import { Banner } from "../ui/messages.tsx";
import { Notes } from "../ui/Notes.tsx";
import { count } from "../ui/numbers.ts";
import { duration } from "../ui/time.ts";
import { Comparison } from "./Comparison.tsx";
import { Totals } from "./Totals.tsx";
import { TrialTimeline } from "./TrialTimeline.tsx";

export function TrialResult({ trial }: { trial: Trial }) {
  const clock = useClock();
  const [opened, setOpened] = useState<Explained>();
  const events = trial.rules.reduce((sum, rule) => sum + rule.events, 0);
  return (
    <>
      <Facts
        large
        facts={[
          ["Readings", count(trial.readings)],
          [`From ${clock.date(trial.from)}`, duration(trial.to - trial.from)],
          ["Events", count(events)],
          ["Commands", count(trial.commands)],
        ]}
      />
      {trial.warnings.map((warning) => (
        <Banner key={warning} tone="warn">
          {warning}
        </Banner>
      ))}
      {trial.against && <Comparison against={trial.against} />}
      <TrialTimeline trial={trial} />
      <Totals totals={trial.totals} saved={trial.against?.totals} />
      {trial.firstCommands.length > 0 && (
        <section>
          <h3>{trial.firstCommands.length < trial.commands ? "The first commands" : "Commands"}</h3>
          <ul class="trial-commands">
            {trial.firstCommands.map((command) => (
              <CommandRow key={command} command={command} />
            ))}
          </ul>
        </section>
      )}
      {trial.rules
        .filter((rule) => rule.events === 0)
        .map((rule) => (
          <section key={rule.id} class="misses">
            <h3>Why {rule.id} never fired</h3>
            <Reasons groups={rule.whyNot} />
          </section>
        ))}
      {trial.explained.length > 0 && (
        <section>
          <h3>{trial.explained.length < events ? "The first events of each rule" : "Events"}</h3>
          <ul class="rows framed">
            {trial.explained.map((explained) => (
              <li key={explained}>
                <button type="button" class="row" onClick={() => setOpened(explained)}>
                  <EventLine
                    event={explained.event}
                    detail={`${clock.day(explained.event.time)}, ${clock.minute(explained.event.time)}`}
                  />
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
      <Notes title="About these readings" notes={trial.notes} />
      {opened && (
        <Dialog title={opened.event.event} wide onClose={() => setOpened(undefined)}>
          <Explanation {...opened} />
        </Dialog>
      )}
    </>
  );
}
