export const example = `\
genre: tapa
grid:
      .     2     .     .     .     .
      .     .     .     .     4     .
      .     .     . 1,1,1     .     .
      .   2,4     . 2,?,?     .     .
      .     .     .     .     .     .
      .     .     .     .     .     .
answer-rows: 1 5
solution:
  . . . . . #
  . # # . . #
  # # . . # #
  # . # . . #
  # . # . # #
  # # # # # .
answer: XXXXXO, OXOXOO
`;
