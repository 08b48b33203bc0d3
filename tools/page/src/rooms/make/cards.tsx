// Cards: rules that a pupil puts in order, the Python that they make, and whether it can be beaten.

import type { ComponentProps } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { data } from "../../data";
import { noteOn, titleOf } from "../../player/cards";
import { cardsCode, laidCards } from "../../player/code";
import { learnedUnder, learns } from "../../player/memory";
import { rulesInPlay, state } from "../../state";
import { store } from "../../storage/people";
import { undoably } from "../../storage/undo";
import { Button } from "../../widgets/controls";
import { Icon } from "../../widgets/icons";
import { Replay } from "../../widgets/replay";
import { t } from "../../words";
import { judge } from "./checking";
import { offerToEditor } from "./editor";
import { isTeaching, scrollToTeaching } from "./teaching";

const NOT_LAID = -1;
let dragged = "";

/** Puts a card at that index among the laid ones, or takes it out for NOT_LAID. */
function moveCard(card: string, index: number) {
  const cards = laidCards().filter((each) => each !== card);
  if (index !== NOT_LAID) cards.splice(index, 0, card);
  const lay = () => store({ cards: cards.join(" "), way: "cards" });
  if (cards.length < laidCards().length) undoably(t("cards-removed", { card: titleOf(card) }), lay);
  else lay();
}

type MoveProps = { icon: string; card: string; index: number; canMove?: boolean };

function MoveButton({ icon, card, index, canMove = true }: MoveProps) {
  // An element loses the focus when it moves, so the focus is given back after the render.
  function focusAgain(isByKeyboard: boolean) {
    const buttons = [...document.querySelectorAll<HTMLElement>(`#card-${card} button`)];
    const same = buttons.find((button) => button.dataset.move === icon) ?? buttons[0];
    same?.focus({ preventScroll: !isByKeyboard, focusVisible: isByKeyboard });
  }
  function move({ detail: clicks }: MouseEvent) {
    if (!canMove) return;
    moveCard(card, index);
    queueMicrotask(() => focusAgain(clicks === 0));
  }
  return (
    <Button
      icon={icon}
      aria-label={t(`cards-move-${icon}`, { card: titleOf(card) })}
      aria-disabled={!canMove || undefined}
      data-move={icon}
      onClick={move}
    />
  );
}

/** Returns the handlers for an element that gives that index to a card that is dropped on it. */
const dropZone = (index: number) => ({
  onDragOver(event: DragEvent) {
    if (dragged) event.preventDefault();
  },
  onDrop(event: DragEvent) {
    if (!dragged) return;
    event.preventDefault();
    event.stopPropagation();
    moveCard(dragged, index);
    dragged = "";
  },
});

function Card({ card, children, ...props }: ComponentProps<"li"> & { card: string }) {
  function onDragStart(event: DragEvent) {
    dragged = card;
    event.dataTransfer?.setData("text/plain", titleOf(card)); // Firefox drags nothing without it.
  }
  function onDragEnd() {
    dragged = "";
  }
  return (
    <li class="card" id={`card-${card}`} draggable {...{ onDragStart, onDragEnd, ...props }}>
      <Icon name={card} />
      <span>
        <b>{titleOf(card)}</b>
        <small>{noteOn(card)}</small>
      </span>
      <div>{children}</div>
    </li>
  );
}

function LaidCards({ cards }: { cards: string[] }) {
  const last = cards.length - 1;
  return (
    <div class="laid" {...dropZone(cards.length)}>
      {cards.length > 0 && <h3>{t("cards-order")}</h3>}
      <ol aria-label={t("cards-yours")}>
        {cards.map((card, index) => (
          <Card key={card} card={card} {...dropZone(index)}>
            <MoveButton icon="up" card={card} index={index - 1} canMove={index > 0} />
            <MoveButton icon="down" card={card} index={index + 1} canMove={index < last} />
            <MoveButton icon="minus" card={card} index={NOT_LAID} />
          </Card>
        ))}
      </ol>
      <p>{t(cards.length ? "cards-then-any" : "cards-none")}</p>
    </div>
  );
}

function SpareCards({ laid }: { laid: string[] }) {
  const spare = data.cards.all.map(({ name }) => name).filter((card) => !laid.includes(card));
  // The order in the table would give the answer away.
  spare.sort((one, other) => titleOf(one).localeCompare(titleOf(other)));
  return (
    <ul class="spare" aria-label={t("cards-more")} {...dropZone(NOT_LAID)}>
      {spare.map((card) => (
        <Card key={card} card={card}>
          <MoveButton icon="plus" card={card} index={laid.length} />
        </Card>
      ))}
    </ul>
  );
}

const isJudged = () => rulesInPlay() === "normal";

function goalStatus(): [icon: string, heading: string, detail: string] {
  const { verdict } = state;
  if (!isJudged()) return ["unknown", t("goal-other-rules"), t("goal-other-rules-note")];
  if (!verdict) return ["thinking", t("goal-checking"), t("goal-checking-note")];
  if (!verdict.lost) return ["trophy", t("goal-reached"), t("goal-reached-note")];
  return ["robot", t("goal-missed"), t("goal-missed-note", { x: verdict.asX, o: verdict.asO })];
}

function Goal() {
  const code = cardsCode();
  // While it trains, each verdict would be out of date before it was found.
  const learned = learns(code) && !isTeaching() && state.person.learned;
  useLayoutEffect(() => (isTeaching() ? undefined : judge(code)), [code, learned, isTeaching()]);
  const [icon, heading, detail] = goalStatus();
  return (
    <div class={`goal ${icon}`} role="status">
      <Icon name={icon} />
      <p>
        <b>{heading}</b>
        <span>{detail}</span>
        {learns(code) && isJudged() && (
          <small>{t("goal-memory", { count: learnedUnder("normal").length })}</small>
        )}
      </p>
      {learns(code) && (
        <Button icon="down" class="chief" onClick={scrollToTeaching}>
          {t("goal-teach")}
        </Button>
      )}
    </div>
  );
}

export function Cards() {
  const cards = laidCards();
  const lost = cards.length > 0 && isJudged() && state.verdict?.lost;
  return (
    <section class="panel" aria-label={t("cards-title")}>
      <Goal />
      <div class="bench laying">
        <div>
          <LaidCards cards={cards} />
          <SpareCards laid={cards} />
        </div>
        <div>
          {lost && (
            <div>
              <h3>{t("goal-shortest-loss")}</h3>
              <Replay game={lost} />
            </div>
          )}
          <div>
            <h3>{t("cards-python")}</h3>
            <pre tabIndex={0} translate={false} role="group" aria-label={t("cards-python-label")}>
              {cardsCode()}
            </pre>
            <Button icon="mine" onClick={() => offerToEditor(cardsCode())}>
              {t("cards-edit")}
            </Button>
          </div>
        </div>
      </div>
    </section>
  );
}
