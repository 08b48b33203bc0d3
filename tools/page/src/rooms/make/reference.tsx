// What a player can use, as a list beside the editor.

import { type Message, message, t, words } from "../../words";

type Uses = [use: string, meaning: Message][];

/** What a player's `position` has, for the editor to list and to complete. */
export const REFERENCE: Uses = [
  ["free_squares()", message("reference-free-squares")],
  ["winning_moves()", message("reference-winning-moves")],
  ["blocking_moves()", message("reference-blocking-moves")],
  ["at(square)", message("reference-at")],
  ["play(square)", message("reference-play")],
  ["turn", message("reference-turn")],
  ["moves", message("reference-moves")],
  ["result", message("reference-result")],
  ["pattern", message("reference-pattern")],
];

/** What a player adds in order to learn. */
export const LEARNING: Uses = [
  ["memory = {}", message("reference-memory")],
  ["def after_game(my_moves, ending):", message("reference-after-game")],
];

const List = ({ uses, prefix = "" }: { uses: Uses; prefix?: string }) => (
  <dl>
    {uses.map(([use, meaning]) => [
      <dt translate={false}>{prefix + use}</dt>,
      <dd>{words(meaning)}</dd>,
    ])}
  </dl>
);

export const Reference = () => (
  <div>
    <h3>{t("reference-title")}</h3>
    <List uses={REFERENCE} prefix="position." />
    <p>{t("reference-answer")}</p>
    <h3>{t("reference-learning")}</h3>
    <List uses={LEARNING} />
  </div>
);
