import { useState } from "preact/hooks";
import { messageOf, post } from "../api/client.ts";
import type { Errors, Lesson } from "../api/sensorTypes.ts";
import { settle } from "../api/usePoll.ts";
import { ItemNames } from "../ui/ItemNames.tsx";
import { Banner } from "../ui/messages.tsx";
import { Notes } from "../ui/Notes.tsx";
import { Period } from "../ui/Period.tsx";
import { toast, toastFailure } from "../ui/Toast.tsx";
import { labelOf, textOf } from "./errors.ts";

interface Props {
  item: string;
  stated: Errors;
  onApplied: () => Promise<void>;
}

/** Learns a sensor's errors from its history, and writes them to its metadata if asked to. */
export function Learning({ item, stated, onApplied }: Props) {
  const [hours, setHours] = useState("720");
  const [suggesting, setSuggesting] = useState(false);
  const [running, setRunning] = useState(false);
  const [lesson, setLesson] = useState<Lesson | string>();

  const learn = async (form: FormData) => {
    setRunning(true);
    const fields = { item, reference: form.get("reference"), hours: Number(hours) };
    setLesson(await post<Lesson>("sensor/learn", fields).catch(messageOf));
    setRunning(false);
  };
  const apply = async (keys: Errors) => {
    await post("sensor/errors", { item, keys });
    toast(`The errors of ${item} are saved in its metadata`);
    await settle();
    await onApplied();
  };
  return (
    <section class="stack learning">
      <form
        class="actions"
        onSubmit={(event) => {
          event.preventDefault();
          void learn(new FormData(event.currentTarget));
        }}
      >
        <label class="field">
          A sensor beside it that you trust, if there is one
          <input name="reference" list="references" onFocus={() => setSuggesting(true)} />
        </label>
        {suggesting && <ItemNames id="references" />}
        <Period hours={hours} onChange={setHours} />
        <button type="submit" class="button" disabled={running}>
          {running && <span class="spinner" />}
          Learn from history
        </button>
      </form>
      {typeof lesson === "string" && <Banner tone="bad">{lesson}</Banner>}
      {typeof lesson === "object" && (
        <>
          {Object.keys(lesson.keys).length === 0 ? (
            <Banner tone="plain">These readings support no figure.</Banner>
          ) : (
            <Figures lesson={lesson} stated={stated} onApply={() => apply(lesson.keys).catch(toastFailure)} />
          )}
          <Notes title="What this rests on" notes={lesson.notes} />
        </>
      )}
    </section>
  );
}

function Figures({ lesson, stated, onApply }: { lesson: Lesson; stated: Errors; onApply: () => void }) {
  return (
    <>
      <table>
        <thead>
          <tr>
            <th>Error</th>
            <th>Stated</th>
            <th>Learnt</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(lesson.keys).map(([key, value]) => (
            <tr key={key}>
              <td>
                {labelOf(key)} <small class="roomy">{key}</small>
              </td>
              <td class="muted">{stated[key] ? textOf(key, stated[key]) : "–"}</td>
              <td>{textOf(key, value)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {lesson.fixedInXml.length > 0 && (
        <Banner tone="warn">
          A rule set's XML states {lesson.fixedInXml.join(", ")} for this sensor, and goes on using that until you
          change it there.
        </Banner>
      )}
      <div class="actions">
        <button type="button" class="button primary" onClick={onApply}>
          Apply
        </button>
      </div>
    </>
  );
}
