import { useEffect, useState } from "preact/hooks";
import { messageOf, post } from "../api/client.ts";
import type { Slot } from "../api/types.ts";
import { Banner, Pending } from "../ui/messages.tsx";
import { sensorElement, withItem, without, withValue } from "./settings.ts";

const ROLES = { sensor: "Sensor", group: "Group of sensors", actuator: "Actuator" };
const PLACE: Record<string, string> = {
  zone: "Zone",
  x: "East (m)",
  y: "North (m)",
  lat: "Latitude",
  lon: "Longitude",
};
const LEAVE_OUT = " ";
const TYPING_PAUSE = 200;

interface Props {
  xml: string;
  onChange: (xml: string) => void;
}

/** For each Item that the text names, a list of the host's Items that fit its part. */
export function ItemFields({ xml, onChange }: Props) {
  const [slots, setSlots] = useState<Slot[]>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    let wanted = true;
    const load = async () => {
      const found = await post<Slot[]>("slots", { xml }).catch(messageOf);
      if (wanted) {
        setFailure(typeof found === "string" ? found : undefined);
        setSlots((known) => (typeof found === "string" ? (known ?? []) : found));
      }
    };
    const timer = setTimeout(load, slots ? TYPING_PAUSE : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [xml]);

  if (!slots) {
    return <Pending />;
  }
  const choose = (slot: Slot, item: string) => {
    const element = item === LEAVE_OUT ? sensorElement(xml, slot.name) : undefined;
    const chosen = element ? [] : [{ ...slot, name: item, exists: true }];
    setSlots(slots.flatMap((each) => (each === slot ? chosen : [each])));
    onChange(element ? without(xml, element) : withItem(xml, slot.name, item));
  };
  const taken = new Set(slots.map(({ name }) => name));
  return (
    <section class="stack" aria-label="Items">
      <h3>Your Items</h3>
      {failure && <Banner tone="bad">{failure}</Banner>}
      {slots.map((slot, index) => (
        <div key={index} class="slot">
          <label class="field">
            {[ROLES[slot.role], slot.purpose].filter(Boolean).join(" · ")}
            <select
              name={slot.name}
              aria-invalid={!slot.exists}
              value={slot.name}
              onChange={(event) => choose(slot, event.currentTarget.value)}
            >
              <option value={slot.name}>{slot.exists ? slot.name : `Replace ${slot.name}…`}</option>
              {slot.optional && <option value={LEAVE_OUT}>Leave it out</option>}
              {slot.fits
                .filter((item) => !taken.has(item))
                .map((item) => (
                  <option key={item}>{item}</option>
                ))}
              {slot.fits.length === 0 && <option disabled>None of your Items fits</option>}
            </select>
          </label>
          {sensorElement(xml, slot.name)
            ?.attributes.filter(({ name }) => name in PLACE)
            .map((attribute) => (
              <label key={attribute.name} class="field">
                {PLACE[attribute.name]}
                <input
                  required
                  defaultValue={attribute.value}
                  key={attribute.value}
                  onChange={({ currentTarget: input }) =>
                    input.reportValidity() && onChange(withValue(xml, attribute, input.value.trim()))
                  }
                />
              </label>
            ))}
        </div>
      ))}
    </section>
  );
}
