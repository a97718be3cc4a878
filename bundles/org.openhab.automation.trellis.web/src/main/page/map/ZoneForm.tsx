import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { get, messageOf, post } from "../api/client.ts";
import type { Farm } from "../api/mapTypes.ts";
import { useOverview } from "../api/overview.ts";
import type { RuleSetText } from "../api/types.ts";
import { Banner } from "../ui/messages.tsx";
import { plural } from "../ui/numbers.ts";
import { toast } from "../ui/Toast.tsx";
import { type NewZone, withZones, zoneElement } from "./zoneXml.ts";

interface Props {
  farm: Farm;
  zones: NewZone[];
  /** Whether they may cover ground that another zone has. */
  overlapping: boolean;
  onSaved: () => void;
  children?: ComponentChildren;
}

/** Names new zones, and adds them to a rule set. */
export function ZoneForm({ farm, zones, overlapping, onSaved, children }: Props) {
  const choices = useOverview().ruleSets.filter((each) => each.editable && farm.ruleSets.includes(each.id));
  const [names, setNames] = useState(zones.map(({ name }) => name));
  const [failure, setFailure] = useState<string>();
  const named = zones.map((zone, index) => ({ ...zone, name: names[index]?.trim() ?? "" }));

  const save = async (form: FormData) => {
    const stored = await get<RuleSetText>("rule-set", { id: String(form.get("set")) });
    await post("rule-set/update", {
      ...stored,
      xml: withZones(stored.xml, named, form.has("first") ? "first" : "last"),
    });
    toast(
      `Added ${named.length === 1 ? `the zone ${named[0]?.name}` : plural(named.length, "zone")} to “${stored.name}”`,
    );
    onSaved();
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        save(new FormData(event.currentTarget)).catch((refusal) => setFailure(messageOf(refusal)));
      }}
    >
      {names.map((name, index) => (
        <label key={zones[index]} class="field">
          {zones.length > 1 ? `Name of zone ${index + 1}` : "Name"}
          <input
            name="zone"
            required
            value={name}
            onInput={(event) => setNames(names.with(index, event.currentTarget.value))}
          />
        </label>
      ))}
      {children}
      {overlapping && (
        <label>
          <input type="checkbox" name="first" defaultChecked />
          Where zones overlap, the sensors go to the new one
        </label>
      )}
      {choices.length > 0 ? (
        <label class="field">
          Rule set
          <select name="set">
            {choices.map((each) => (
              <option key={each.id} value={each.id}>
                {each.name}
              </option>
            ))}
          </select>
        </label>
      ) : (
        <>
          <Banner tone="plain">These rule sets are read-only here. Copy this to the top of a file's zones.</Banner>
          <code class="snippet">{named.map((zone) => zoneElement(zone)).join("\n")}</code>
        </>
      )}
      {failure && <Banner tone="bad">{failure}</Banner>}
      <button type="submit" class="button primary" disabled={choices.length === 0}>
        {zones.length > 1 ? "Add the zones" : "Add the zone"}
      </button>
    </form>
  );
}
