export const example = `\
genre: pills
pills: 1-4
top: 1 . 2 . 0 .
left: 0 0 5 . 1 1
grid:
  1 2 0 2 2 2
  2 0 0 2 2 2
  1 1 1 1 0 2
  0 2 1 1 0 2
  0 2 1 0 2 1
  1 1 0 1 2 1
answer-rows: 1 3
solution:
  . . . . . .
  . . 2 . . .
  1 . 2 3 3 3
  1 . 2 . . 4
  1 . . . . 4
  . . . . . 4
answer: 000000, 102333
`;
