export const example = `\
genre: crisscross
words: ORC VAR HIPS IOTA SWAG ULNA ASSOC AUGUR
grid:
  . . . S # # #
  # . # . # . #
  # . # . # . #
  # . . . . . #
  # # . # # # .
  # # . # # # .
  # # . . . . .
answer-cells: r1c2 r1c3 r5c3 r5c7 r7c3 r7c4 r7c7
solution:
  H I P S # # #
  # O # W # V #
  # T # A # A #
  # A U G U R #
  # # L # # # O
  # # N # # # R
  # # A S S O C
answer: IPLASOC
`;
