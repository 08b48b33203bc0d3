// What would go differently on a real toy.

import { type Message, t } from "../../words";

export const ToyNotes = ({ notes }: { notes: Message[] }) => (
  <>
    {notes.map((note) => (
      <p>{t("editor-on-a-toy", { note })}</p>
    ))}
  </>
);
