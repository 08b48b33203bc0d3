// "Who is playing?": the names on a shared laptop, and starting fresh.

import { isStar } from "./data";
import { change, state } from "./state";
import { LoadWorkButton } from "./storage/load_work";
import {
  addPerson,
  clearAllButName,
  displayName,
  isSameName,
  memoryOf,
  removePerson,
  store,
  switchTo,
} from "./storage/people";
import { SaveWorkButton } from "./storage/save_work";
import { undoably } from "./storage/undo";
import { welcome } from "./welcome";
import { Button, Name, Row } from "./widgets/controls";
import { Answers, CloseButton, closeDialog, confirmFirst } from "./widgets/dialog";
import { Icon } from "./widgets/icons";
import { t } from "./words";

const LONGEST_TYPED_NAME = 24;

export function WhoButton() {
  const name = displayName(state.person);
  return (
    <Button icon="person" class="who" aria-label={t("who-button", { name })} onClick={openWho}>
      <Name>{name}</Name>
    </Button>
  );
}

function openWho() {
  const starsOf = (id: string) => memoryOf(id).facts.filter(isStar).length;
  const stars = new Map(state.people.map(({ id }) => [id, starsOf(id)]));
  const startFresh = () =>
    askToLoseAll(t("who-fresh-question"), t("who-fresh-yes"), clearAllButName);
  const remove = () => askToLoseAll(t("who-remove-question"), t("who-remove-yes"), removePerson);
  const dialog = () => (
    <div>
      <h2 id="question">{t("who-question")}</h2>
      <Row>
        {state.people.map((person) => (
          <PersonButton {...person} stars={stars.get(person.id) ?? 0} />
        ))}
      </Row>
      <NewNameForm />
      <Row>
        <SaveWorkButton />
        <LoadWorkButton />
      </Row>
      <Row>
        <Button icon="sparkle" onClick={startFresh}>
          {t("who-fresh")}
        </Button>
        {state.person.name && (
          <Button icon="forget" onClick={remove}>
            {t("who-remove")}
          </Button>
        )}
      </Row>
      <Answers>
        <CloseButton />
      </Answers>
    </div>
  );
  change({ dialog });
}

function PersonButton(person: { id: string; name: string; stars: number }) {
  const [name, isPlaying] = [displayName(person), person.id === state.person.id];
  function choose() {
    if (isPlaying) return closeDialog();
    switchTo(person.id);
    welcome();
  }
  return (
    <Button aria-label={name} aria-pressed={isPlaying} autofocus={isPlaying} onClick={choose}>
      <Name>{name}</Name>
      <Icon name="star" />
      {person.stars}
    </Button>
  );
}

const NameBox = ({ autofocus = false }) => (
  <>
    <label for="name">{t("who-name")}</label>
    <input
      id="name"
      type="text"
      maxLength={LONGEST_TYPED_NAME}
      autocomplete="off"
      autofocus={autofocus}
      onInput={(event) => event.currentTarget.setCustomValidity("")}
    />
  </>
);

/** Returns the name that was typed. If that will not do, it says why, and returns "". */
function typedName(others: { name: string }[]) {
  const box = document.getElementById("name") as HTMLInputElement;
  const name = box.value.trim().replace(/\s+/g, " ").normalize();
  const isTaken = others.some((other) => isSameName(displayName(other), name));
  if (name) box.setCustomValidity(isTaken ? t("who-name-taken") : "");
  else box.setCustomValidity(t("who-name-missing"));
  return box.reportValidity() ? name : "";
}

/** Gives the typed name to the child who is playing. Returns whether that was possible. */
function rename() {
  const name = typedName(state.people.filter(({ id }) => id !== state.person.id));
  if (!name) return false;
  store({ name });
  closeDialog();
  return true;
}

/** Asks a guest for a name. The guest's stars and code stay, under that name. */
export function askForName(label: string, afterwards: () => void) {
  function submit(event: Event) {
    event.preventDefault();
    if (rename()) afterwards();
  }
  const dialog = () => (
    <form onSubmit={submit}>
      <h2 id="question">{t("who-whose-player")}</h2>
      <NameBox autofocus />
      <p>{t("who-name-note")}</p>
      <Answers>
        <Button type="submit" class="chief">
          {label}
        </Button>
        <CloseButton />
      </Answers>
    </form>
  );
  change({ dialog });
}

function NewNameForm() {
  function submit(event: Event) {
    event.preventDefault();
    const name = typedName(state.people);
    if (!name) return;
    addPerson(name);
    welcome();
  }
  return (
    <form onSubmit={submit}>
      <NameBox />
      <Row>
        <Button type="submit" icon="person" class="chief">
          {t("who-add")}
        </Button>
        <Button icon="mine" onClick={rename}>
          {t("who-rename", { name: displayName(state.person) })}
        </Button>
      </Row>
      <p>{t("who-add-note")}</p>
    </form>
  );
}

function askToLoseAll(question: string, yes: string, action: () => void) {
  const name = displayName(state.person);
  const warning = t("who-lose-all", { name });
  confirmFirst({ question, warning, yes, offers: <SaveWorkButton /> }, () =>
    undoably(t("who-cleared", { name }), () => {
      action();
      welcome();
    }),
  );
}
