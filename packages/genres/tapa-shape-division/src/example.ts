export const example = `\
genre: tapa-shape-division
grid:
    .   .   .   ?   .   .
    .   .   .   .   .   .
    .   .   . 5,?   .   .
    .   .   .   .   .   .
    .   .   .   .   .   .
    1   .   .   .   .   .
answer-rows: 5 6
solution:
  . . . . . #
  . # # # # #
  . . # . . #
  . # # . # #
  . . . . . #
  . # # # # #
answer: XXXXXO, XOOOOO
`;
