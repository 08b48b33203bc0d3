import { type Message, message } from "../../words";

/** What a player's `position` has, for the editor to list and to complete. */
export const REFERENCE: [use: string, meaning: Message][] = [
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
export const LEARNING: [use: string, meaning: Message][] = [
  ["memory = {}", message("reference-memory")],
  ["def after_game(my_moves, ending):", message("reference-after-game")],
];
