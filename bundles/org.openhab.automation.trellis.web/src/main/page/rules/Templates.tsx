import type { Template } from "../api/types.ts";
import { usePoll } from "../api/usePoll.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Banner, Pending } from "../ui/messages.tsx";

const BLANK: Template = {
  name: "New rule set",
  summary: "One short example, to change as you like.",
  xml: `<!-- Runs a fan from 28 °C until the air is back at 26 °C. Put your own Items in place of these two. -->
<cepl>
  <sensors><sensor id="Greenhouse_Temp" maxage="30 minutes"/></sensors>
  <atomset>
    <atom><id>Hot</id><sources><src>Greenhouse_Temp</src></sources><when>value > 28 °C</when></atom>
    <atom><id>Mild</id><sources><src>Greenhouse_Temp</src></sources><when>value lt 26 °C</when></atom>
  </atomset>
  <ceset>
    <ce>
      <id>TooHot</id>
      <state from="Hot" until="Mild"/>
      <action item="Greenhouse_Fan" command="ON" cleared="OFF"/>
    </ce>
  </ceset>
</cepl>
`,
};

interface Props {
  /** The name of an unsaved draft that a choice would replace. */
  replaces?: string;
  onPick: (template: Template, tab: "form" | "edit") => void;
  onClose: () => void;
}

export function Templates({ replaces, onPick, onClose }: Props) {
  const { data, error } = usePoll<Template[]>("templates", async () => (await fetch("templates.json")).json());
  return (
    <Dialog title="Start from a recipe" wide onClose={onClose}>
      {replaces !== undefined && <Banner tone="warn">This replaces your unsaved draft “{replaces}”.</Banner>}
      <div class="templates">
        {[BLANK, ...(data ?? [])].map((template) => (
          <button
            key={template.name}
            type="button"
            onClick={() => onPick(template, template === BLANK ? "edit" : "form")}
          >
            <strong>{template === BLANK ? "Blank" : template.name}</strong>
            <small>{template.summary}</small>
          </button>
        ))}
      </div>
      {!data && <Pending error={error} />}
    </Dialog>
  );
}
