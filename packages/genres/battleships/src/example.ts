export const example = `\
genre: battleships
fleet: 4 4 2 1
top: 1 . 3 2 . 2
left: 4 0 1 0 . .
grid:
  . . # . . .
  ~ . . . ~ .
  . . . . . .
  . . . . . .
  < . . > . .
  . . . . ~ .
solution:
  . # # # # .
  . . . . . .
  . . # . . .
  . . . . . .
  # # # # . #
  . . . . . #
answer: 203016
`;
