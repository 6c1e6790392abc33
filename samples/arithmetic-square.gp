genre: arithmetic-square
source: WPF Puzzle Grand Prix 2023, instruction booklet for France, by Aubin Danzo
grid:
  .  + . + . > 23
  +    -   +
  .  * . / . = 8
  *    *   -
  .  * . + . = 11
  =    =   =
  75   8   9
answer-rows: 1 2 3
solution:
  9 8 7
  6 4 3
  5 2 1
answer: 987, 643, 521
