import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Sheet is a modal dialog, which on a phone rises from the bottom. It is open for as long as it is drawn. */
export function Sheet({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="sheet" aria-labelledby={heading} onCancel={onClose}>
      <header>
        <h2 id={heading}>{title}</h2>
        <button type="button" class="plain" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </button>
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  question: string;
  onYes: () => void;
  onClose: () => void;
}

/** Confirm guards against a slip of the thumb. */
export function Confirm({ title, question, onYes, onClose }: ConfirmProps) {
  const agree = () => {
    onClose();
    onYes();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <p class="lead">{question}</p>
      <div class="row even">
        <button type="button" class="big" onClick={onClose}>
          No
        </button>
        <button type="button" class="big primary" onClick={agree}>
          Yes
        </button>
      </div>
    </Sheet>
  );
}
