export const example = `\
genre: my-genre
grid:
  . . . . 3
  . 5 6 . .
  . . . 6 .
  . 5 3 . .
  . . . 3 .
answer-rows: 1 5
solution:
  . # # # .
  . . . # #
  # # # . #
  # . . # #
  # . . . #
answer: XOOOX, OXXXO
`;
