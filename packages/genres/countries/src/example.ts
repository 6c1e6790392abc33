export const example = `\
genre: countries
top: . 1 1 . . 1
bottom: 4 4 . 3 . 4
left: 2 1 3 4 4 4
right: 3 . 3 2 2 2
grid:
  . A B . . C
  . D . . . .
  . . . E . .
  . . F . . .
  . . . . . .
  . . . . . .
answer-rows: 4 6
solution:
  A A B C C C
  A D D D D D
  F F F E E E
  F F F F E E
  F F F F E E
  F F F F E E
answer: FFFFEE, FFFFEE
`;
