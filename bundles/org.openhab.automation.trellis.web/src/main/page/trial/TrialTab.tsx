import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../api/client.ts";
import { useOverview } from "../api/overview.ts";
import type { Trial } from "../api/trialTypes.ts";
import { InZone } from "../ui/clock.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Banner, Empty } from "../ui/messages.tsx";
import { Period } from "../ui/Period.tsx";
import { RecordingFields } from "./RecordingFields.tsx";
import { TrialResult } from "./TrialResult.tsx";
import { postWithFiles } from "./upload.ts";

const SOURCES = { recent: "Recent readings", persistence: "Persistence", upload: "Recording" };

/** `saved` is the stored text, with which an edit is compared. */
export function TrialTab({ xml, saved }: { xml: string; saved?: string }) {
  const { persistence } = useOverview();
  const [source, setSource] = useState("recent");
  const [hours, setHours] = useState("24");
  const [running, setRunning] = useState(false);
  const [outcome, setOutcome] = useState<{ xml: string; trial?: Trial; failure?: string }>();

  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const inTurn = <T,>(request: () => Promise<T>) => {
    const result = queue.current.then(request, request);
    queue.current = result;
    return result;
  };
  const run = async (chosen: FormData) => {
    const fields = { xml, source, hours: Number(hours), against: saved === xml ? undefined : saved };
    setRunning(true);
    try {
      setOutcome({ xml, trial: await inTurn(() => postWithFiles<Trial>("trial", fields, chosen)) });
    } catch (failure) {
      setOutcome({ xml, failure: messageOf(failure) });
    }
    setRunning(false);
  };

  // What was made of a recording may fill the screen above the result.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (outcome && source === "upload") {
      form.current?.nextElementSibling?.scrollIntoView();
    }
  }, [outcome]);
  const unavailable = source === "persistence" && !persistence;
  return (
    <div class="sections">
      <form
        ref={form}
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void run(new FormData(event.currentTarget));
        }}
      >
        <div class="actions">
          <fieldset class="segments" aria-label="Readings to try it on">
            {Object.entries(SOURCES).map(([key, label]) => (
              <label key={key}>
                <input
                  type="radio"
                  name="source"
                  value={key}
                  checked={source === key}
                  onChange={() => setSource(key)}
                />
                {label}
              </label>
            ))}
          </fieldset>
          {source !== "upload" && <Period hours={hours} onChange={setHours} />}
          <button type="submit" class="button primary" disabled={running || unavailable}>
            {running ? <span class="spinner" /> : <Icon name="play" />}
            Run trial
          </button>
        </div>
        {source === "upload" && <RecordingFields xml={xml} inTurn={inTurn} />}
        {unavailable && <Banner tone="plain">There is no persistence service to ask for past states.</Banner>}
      </form>
      {outcome?.failure && <Banner tone="bad">{outcome.failure}</Banner>}
      {outcome?.trial && outcome.xml !== xml && <Banner tone="warn">The text has changed since this trial.</Banner>}
      {outcome?.trial && (
        <InZone zone={outcome.trial.timezone}>
          <TrialResult trial={outcome.trial} />
        </InZone>
      )}
      {!outcome && source !== "upload" && (
        <Empty icon="play" title="Try before you trust">
          <p>See when this text would have fired and what it would have switched. A trial sends nothing to any Item.</p>
        </Empty>
      )}
    </div>
  );
}
