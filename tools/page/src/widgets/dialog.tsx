// The page's one dialog. It shows the component in `state.dialog`.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { guardAgain } from "../presses";
import { change, state } from "../state";
import { t } from "../words";
import { Button, Row } from "./controls";

export const closeDialog = () => change({ dialog: null });

export function Dialog() {
  const Content = state.dialog;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (!Content) return dialog.current?.close();
    guardAgain();
    if (!dialog.current?.open) dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[autofocus]")?.focus();
    dialog.current?.scrollTo(0, 0);
  }, [Content]);
  return (
    <dialog ref={dialog} aria-labelledby="question" onCancel={closeDialog}>
      {Content && <Content />}
    </dialog>
  );
}

/** The buttons that end a dialog. They stay in view while the rest of it scrolls. */
export const Answers = ({ children }: { children: ComponentChildren }) => (
  <div class="row answers">{children}</div>
);

export const CloseButton = () => (
  <Button icon="minus" onClick={closeDialog}>
    {t("page-close")}
  </Button>
);

/** `offers` are buttons for what the user may want to do first. */
type Question = { question: string; warning: string; yes: string; offers?: ComponentChildren };

/** Asks before an action that takes something away. */
export function confirmFirst({ question, warning, yes, offers }: Question, action: () => void) {
  function agree() {
    closeDialog();
    action();
  }
  const dialog = () => (
    <div>
      <h2 id="question">{question}</h2>
      <p>{warning}</p>
      <Row>{offers}</Row>
      <Answers>
        <Button icon="undo" class="chief" autofocus onClick={closeDialog}>
          {t("page-go-back")}
        </Button>
        <Button class="danger" onClick={agree}>
          {yes}
        </Button>
      </Answers>
    </div>
  );
  change({ dialog });
}
