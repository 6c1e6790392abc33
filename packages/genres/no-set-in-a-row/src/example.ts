export const example = `\
genre: no-set-in-a-row
grid:
  . . C . . B
  A . . . B .
  C . . . . .
  . . . . . .
  . . . . B .
  . . . B . .
answer-rows: 3 5
solution:
  A A C C B B
  A B A B B C
  C A A C C B
  C B C B C C
  A A C C B B
  A B A B B C
answer: CAACCB, AACCBB
`;
