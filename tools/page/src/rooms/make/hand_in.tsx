// Handing a player in: as a ticket, as a file, or through the device's share sheet.

import { useEffect, useRef, useState } from "preact/hooks";
import { laidCards, playerCode, saveCode } from "../../player/code";
import { fileOf } from "../../player/memory";
import { ticketOf } from "../../player/ticket";
import { change, notify, state } from "../../state";
import { askForName } from "../../who";
import { Button, classes, Row } from "../../widgets/controls";
import { Answers, CloseButton } from "../../widgets/dialog";
import { download, safeFileName } from "../../widgets/files";
import { describe, t } from "../../words";
import { reviewOf } from "./advice";

const LONGEST_TO_READ_ALOUD = 60;
const LONGEST_FOR_A_CHAT = 2000;

const hasShareSheet = () => "share" in navigator;
/** Chromium says that it can share any file, and then refuses one that ends in .py. */
const canShareFile = (file: File) =>
  !("userAgentData" in navigator) && navigator.canShare?.({ files: [file] });

const withName = (label: string, action: () => void) =>
  state.person.name ? action() : askForName(label, action);

export const handIn = () =>
  withName(t("make-hand-in"), hasShareSheet() ? () => openHandIn(false) : saveHandIn);
export const copyTicket = () => withName(t("ticket-copy"), () => openHandIn(true));

async function saveHandIn() {
  const [code, { id, name }] = [playerCode(), state.person];
  const file = await saveCode(code, `${name}.py`);
  if (!file) return;
  const { advice, isAboutCode } = await reviewOf(code);
  if (id === state.person.id) notify(t("hand-in-saved", { file, advice }), { isAboutCode });
}

/** All is made before the dialog opens, as a browser copies or shares only just after a press. */
async function openHandIn(copiesAtOnce: boolean) {
  const { id, name, way } = state.person;
  const [code, cards] = [playerCode(), way === "cards" ? laidCards() : null];
  try {
    const source = await fileOf(code);
    const ticket = ticketOf(name, { cards, rest: cards ? source.slice(code.length) : source });
    const file = new File([source], safeFileName(`${name}.py`), { type: "text/x-python" });
    const review = reviewOf(code).then(({ advice }) => advice);
    const dialog = () => <HandInDialog {...{ ticket, file, review, copiesAtOnce }} />;
    if (id === state.person.id) change({ dialog });
  } catch (error) {
    notify(t("ticket-not-made", { reason: describe(error) }));
  }
}

type DialogProps = { ticket: string; file: File; review: Promise<string>; copiesAtOnce: boolean };

function HandInDialog({ ticket, file, review, copiesAtOnce }: DialogProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [news, setNews] = useState("");
  const [advice, setAdvice] = useState("");
  const isShort = ticket.length <= LONGEST_TO_READ_ALOUD;

  async function copy(ifRefused: string) {
    try {
      await navigator.clipboard.writeText(ticket);
      setNews(t("ticket-copied"));
    } catch {
      // A school's policy, a frame or a plain http address may refuse the clipboard.
      box.current?.focus();
      box.current?.select();
      setNews(document.execCommand("copy") ? t("ticket-copied") : ifRefused);
    }
  }
  async function share(what: ShareData) {
    try {
      await navigator.share(what);
      setNews(t("hand-in-shared"));
    } catch (error) {
      const wasCancelled = (error as Error).name === "AbortError";
      setNews(wasCancelled ? "" : t("hand-in-not-shared"));
    }
  }
  const save = () => setNews(t("hand-in-saved", { file: download(file.name, file), advice: "" }));
  useEffect(() => {
    review.then(setAdvice);
    // Safari refuses this late after the press, but then the dialog's own button works.
    if (copiesAtOnce && ticket) copy("");
  }, []);

  return (
    <div>
      <h2 id="question">{t(ticket ? "ticket-yours" : "ticket-none")}</h2>
      {ticket && (
        <textarea
          ref={box}
          class={classes("ticket", isShort && "short")}
          aria-labelledby="question"
          readOnly
          rows={3}
          translate={false}
          value={ticket}
          onClick={(event) => event.currentTarget.select()}
        />
      )}
      {ticket.length > LONGEST_FOR_A_CHAT && <p>{t("ticket-long")}</p>}
      <p role="status">
        <b>{news}</b> {advice}
      </p>
      {ticket && (
        <Row>
          <Button
            icon="ticket"
            class="chief"
            autofocus
            onClick={() => copy(t("ticket-copy-by-hand"))}
          >
            {t("ticket-copy")}
          </Button>
          {hasShareSheet() && (
            <Button icon="share" class="chief" onClick={() => share({ text: ticket })}>
              {t("ticket-share")}
            </Button>
          )}
        </Row>
      )}
      {ticket && <h3>{t("hand-in-as-a-file")}</h3>}
      <Row>
        <Button icon="save" onClick={save}>
          {t("code-save", { name: file.name })}
        </Button>
        {canShareFile(file) && (
          <Button icon="share" onClick={() => share({ files: [file] })}>
            {t("hand-in-share-file", { file: file.name })}
          </Button>
        )}
      </Row>
      <Answers>
        <CloseButton />
      </Answers>
    </div>
  );
}
