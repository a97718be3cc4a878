import type { ComponentChildren } from "preact";
import { Dialog } from "./Dialog.tsx";

interface Props {
  title: string;
  /** The label of the button that goes ahead. */
  verb: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before a step that loses work or switches something. */
export function Confirm({ title, verb, onConfirm, onClose, children }: Props) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div class="actions end">
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
        <button type="button" class="button danger" onClick={confirm}>
          {verb}
        </button>
      </div>
    </Dialog>
  );
}
