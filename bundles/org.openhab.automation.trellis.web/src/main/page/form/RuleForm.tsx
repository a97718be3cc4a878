import { useMemo } from "preact/hooks";
import { type Splice, spliced } from "../xml/tree.ts";
import { ItemFields } from "./ItemFields.tsx";
import { settingsOf } from "./settings.ts";

/** A form for any rule set: its Items and its numbers. It is worked out from the text, and each field edits the text. */
export function RuleForm({ xml, onChange }: { xml: string; onChange: (xml: string) => void }) {
  const settings = useMemo(() => settingsOf(xml), [xml]);
  return (
    <div class="scroll sections form">
      <ItemFields xml={xml} onChange={onChange} />
      {settings.length > 0 && (
        <section aria-label="Thresholds">
          <h3>Thresholds and times</h3>
          {settings.map(({ owner, label, parts }, row) => (
            <div key={row} class="setting">
              {owner !== settings[row - 1]?.owner && <strong>{owner}</strong>}
              <span class="muted">{label} </span>
              {parts.map((part, index) =>
                typeof part === "string" ? (
                  part
                ) : (
                  <Amount
                    key={index}
                    name={`${owner}: ${label || "number"}${index > 1 ? ` ${(index + 1) / 2}` : ""}`}
                    amount={part}
                    onChange={(text) => onChange(spliced(xml, [{ ...part, text }]))}
                  />
                ),
              )}
            </div>
          ))}
        </section>
      )}
    </div>
  );
}

/** The text takes a number only once it is whole, so that the field stays while it is being typed. */
function Amount({ name, amount, onChange }: { name: string; amount: Splice; onChange: (text: string) => void }) {
  const isTime = amount.text.includes(":");
  return (
    <input
      aria-label={name}
      required
      {...(isTime ? { type: "time" } : { type: "number", step: "any" })}
      ref={(input) => {
        if (input && input !== document.activeElement) {
          input.value = isTime ? amount.text.padStart(5, "0") : amount.text;
        }
      }}
      onInput={({ currentTarget: input }) =>
        input.checkValidity() && onChange(isTime ? input.value : plain(input.valueAsNumber))
      }
    />
  );
}

const plain = (amount: number) => amount.toLocaleString("en", { useGrouping: false, maximumFractionDigits: 12 });
