export const example = `\
genre: japanese-sums
numbers: 1-5
top: 3,4,5 . 4,2 7,7 7,?
left: 5,5 14 4,1,? 4,? 15
grid:
  . . . . .
  . . . . 4
  . . . . .
  . . x . .
  . . . . .
answer-rows: 2 3
solution:
  3 2 . 5 .
  . 5 3 2 4
  4 . 1 . 3
  . 4 . 3 .
  5 3 2 4 1
answer: X5324, 4X1X3
`;
