/** What a player's `position` has, for the editor to list and to complete. */
export const REFERENCE = [
  ["free_squares()", "the squares that can be played"],
  ["winning_moves()", "the squares that win at once"],
  ["blocking_moves()", "the squares where the other side would win"],
  ["at(square)", '"X", "O" or None'],
  ["play(square)", "the position after that move"],
  ["turn", '"X" or "O"'],
  ["moves", 'the game so far, such as "EAB"'],
  ["result", 'None, "X", "O" or "tie"'],
];
