export const example = `\
genre: ham-sandwiches
hams: 2
breads: 3
top: . 0 0 . 0 0
bottom: 0 1 2 . . 1
left: . 1 1 1 0 1
right: 0 0 0 1 . 1
grid:
  . . . . . .
  . x . . B B
  . . . . . .
  . . . . . .
  . . . . . .
  . H . . . .
answer-rows: 2 5
solution:
  . B B B H H
  H . B H B B
  H B H B B .
  B H . B H B
  B B H . B H
  B H B H . B
answer: HXBHBB, BBHXBH
`;
