import { useRef, useState } from "preact/hooks";
import { messageOf } from "../api/client.ts";
import type { Inspected } from "../api/trialTypes.ts";
import { InZone } from "../ui/clock.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Banner, Pending } from "../ui/messages.tsx";
import { Inspection } from "./Inspection.tsx";
import { filesOf, MAX_MEGABYTES, OPTIONS, postWithFiles } from "./upload.ts";

interface Props {
  xml: string;
  /** Runs a request after those before it, since the server reads one recording at a time. */
  inTurn: <T>(request: () => Promise<T>) => Promise<T>;
}

/** The fields for uploading a recording, and what Trellis makes of it. The form around them reads their values. */
export function RecordingFields({ xml, inTurn }: Props) {
  const [names, setNames] = useState<string[]>([]);
  const [inspected, setInspected] = useState<Inspected | string>();
  const latest = useRef<FormData>();
  const inspect = async ({ target }: Event) => {
    const form = new FormData((target as HTMLInputElement).form ?? undefined);
    const files = filesOf(form, "files");
    latest.current = form;
    setNames(files.map(({ name }) => name));
    setInspected(undefined);
    if (files.length > 0) {
      const found = await inTurn(() => postWithFiles<Inspected>("inspect", { xml }, form)).catch(messageOf);
      setInspected((newer) => (latest.current === form ? found : newer));
    }
  };
  return (
    <div class="stack" onChange={inspect}>
      <label class="drop">
        <Icon name="upload" />
        <strong>{names.join(", ") || "Choose files, or drop them here"}</strong>
        <small>
          A logger's table or workbook (.csv, .dat, .xlsx), a track (.gpx, .kml), JSON, openHAB's events.log, or an
          export of Home Assistant or InfluxDB, also zipped. Up to {MAX_MEGABYTES} MB.
        </small>
        <input type="file" name="files" multiple required />
      </label>
      {typeof inspected === "string" && <Banner tone="bad">{inspected}</Banner>}
      <details>
        <summary>How to read the files</summary>
        <div class="fields">
          {OPTIONS.map(({ name, label, example }) => (
            <label key={name} class="field">
              {label}
              <input name={name} placeholder={`e.g. ${example}`} />
            </label>
          ))}
          <label class="field">
            Table of sensor positions
            <input type="file" name="positions" />
          </label>
        </div>
      </details>
      {names.length > 0 && inspected === undefined && <Pending />}
      {typeof inspected === "object" && (
        <InZone zone={inspected.timezone}>
          <Inspection inspected={inspected} />
        </InZone>
      )}
    </div>
  );
}
