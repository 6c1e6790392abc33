genre: arithmetic-square
title: Puzzle 1
source: WPF Puzzle Grand Prix 2023, instruction booklet for France, by Aubin Danzo
points: 10
grid:
  .  + . + . > 23
  +    -   +
  .  * . / . = 8
  *    *   -
  .  * . + . = 11
  =    =   =
  75   8   9
answer-rows: 1 2 3
progress:
  9 ? ?
  6 ? ?
  5 ? ?
solution:
  9 8 7
  6 4 3
  5 2 1
answer: 987, 643, 521
---
genre: balance-loop
title: Puzzle 2
points: 11
grid:
   . W2  .  .  .  .
   .  .  .  . B3  .
   5  W  .  .  .  .
   .  .  B  . B3 B5
   .  .  .  .  .  .
   .  .  .  B  .  .
answer-rows: 2 4
progress:
  o+R   ? ?+D   .   ?   ?
    o ?-D   ?   o ?-R   ?
  o+D   ?   ? o+R   ? ?+D
    o   ? ?+R   o ?-D   ?
    o ?-R   ? o+D   ?   ?
  o+R   ?   ?   o   ?   ?
solution:
  ┌ ─ ┐ . ┌ ┐
  │ . └ ─ ┘ │
  │ ┌ ─ ─ ┐ │
  │ │ ┌ ─ ┘ │
  │ │ └ ┐ . │
  └ ┘ . └ ─ ┘
answer: IXLILI, IILILI
---
genre: battleships
title: Puzzle 3
points: 12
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
progress:
  . ? ? # ? ?
  . ? ? . ? ?
  . ? ? . ? ?
  . ? ? . ? ?
  # ? ? # ? ?
  . ? ? . ? ?
solution:
  . # # # # .
  . . . . . .
  . . # . . .
  . . . . . .
  # # # # . #
  . . . . . #
answer: 203016
---
genre: coins
title: Puzzle 4
points: 13
coins: 1 2 5 10 20 50
top: 37 92 103 28
left: 59 46 92 63
grid:
   .  .  .  2
   .  .  .  .
   .  .  .  .
   .  . 50  .
answer-rows: 1 2
progress:
   5  ?  ?  2
   ?  ?  1  ?
   ? 20  ?  ?
  10  ?  ?  1
solution:
   5 50  2  2
  20 20  1  5
   2 20 50 20
  10  2 50  1
answer: 55022, 202015
---
genre: countries
title: Puzzle 5
points: 14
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
progress:
  ?+R   ? ?-D   ?   ?   ?
    ? ?-D   ?   ? ?+R   ?
  ?+D   ?   ? ?+R   ? ?+D
    ?   ? ?+R   ? ?+D   ?
    ? ?+R   ? ?+D   ?   ?
  ?+R   ?   ?   ?   ?   ?
solution:
  A A B C C C
  A D D D D D
  F F F E E E
  F F F F E E
  F F F F E E
  F F F F E E
answer: FFFFEE, FFFFEE
---
genre: crisscross
title: Puzzle 6
points: 15
words: ORC VAR HIPS IOTA SWAG ULNA ASSOC AUGUR
grid:
  . . . S # # #
  # . # . # . #
  # . # . # . #
  # . . . . . #
  # # . # # # .
  # # . # # # .
  # # . . . . .
answer-cells: r1c2 r1c3 r5c3 r7c3 r7c4 r5c7 r7c7
progress:
  H ? ? S ? ? #
  ? ? # ? ? V ?
  ? T ? ? # ? ?
  # ? ? G ? ? #
  ? ? L ? ? # ?
  ? # ? ? # ? ?
  # ? ? S ? ? C
solution:
  H I P S # # #
  # O # W # V #
  # T # A # A #
  # A U G U R #
  # # L # # # O
  # # N # # # R
  # # A S S O C
answer: IPLASOC
---
genre: fillomino
title: Puzzle 7
points: 16
grid:
   6  .  .  5  .  .
   2  .  5  .  4  .
   .  .  .  .  .  .
   6  .  .  5  .  4
   .  .  .  .  . 16
   .  .  .  .  .  .
answer-cells: r3c1 r5c1 r6c2 r1c3 r6c5 r6c6
progress:
   6+R    ?  ?-D    5    ?    ?
     2  ?+D    ?    5  ?+R    ?
   2-D    ?    ?  5-R    ?  ?+D
     6    ?  ?-R    5  ?+D    ?
    16  ?+R    ? 16+D    ?    ?
  16+R    ?    ?   16    ?    ?
solution:
   6  6  1  5  2  2
   2  6  5  5  4  4
   2  6 16  5 16  4
   6  6 16  5 16  4
  16 16 16 16 16 16
  16 16 16 16 16 16
answer: 266166
---
genre: ham-sandwiches
title: Puzzle 8
points: 17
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
progress:
  . ? ? B ? ?
  H ? ? H ? ?
  H ? ? B ? ?
  B ? ? B ? ?
  B ? ? . ? ?
  B ? ? H ? ?
solution:
  . B B B H H
  H . B H B B
  H B H B B .
  B H . B H B
  B B H . B H
  B H B H . B
answer: HXBHBB, BBHXBH
---
genre: japanese-sums
title: Puzzle 9
points: 18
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
progress:
  3 ? ? 5 ?
  ? 5 ? ? 4
  ? ? 1 ? ?
  . ? ? 3 ?
  ? 3 ? ? 1
solution:
  3 2 . 5 .
  . 5 3 2 4
  4 . 1 . 3
  . 4 . 3 .
  5 3 2 4 1
answer: X5324, 4X1X3
---
genre: lits
title: Puzzle 10
points: 19
regions:
  a a a b b b
  a . a a b b
  c c d b b e
  c d d d d e
  c e e e d e
  e e e e e e
answer-rows: 3 6
progress:
  . ? ? . ? ?
  . ? ? # ? ?
  # ? ? . ? ?
  # ? ? # ? ?
  # ? ? . ? ?
  . ? ? # ? ?
solution:
  . S S . T .
  . . S S T T
  L L . . T .
  L . L L L .
  L S S . L .
  . . S S . .
answer: LLXXTX, XXSSXX
---
genre: magnets
title: Puzzle 11
points: 20
top-plus: 2 1 . 1 1 2
top-minus: 1 . 1 2 . .
left-plus: . 0 2 . 3 1
left-minus: 0 . 3 . 3 0
regions:
  a b . c c d
  a b e e f d
  g h i i f j
  g h k l l j
  m m k n n o
  p p q q . o
grid:
  . . . . . .
  . . . . x .
  . . . . . .
  - . . . . .
  . . . . + .
  . . . . . .
answer-rows: 4 5
progress:
  . ? ? . ? ?
  . ? ? . ? ?
  + ? ? - ? ?
  - ? ? + ? ?
  + ? ? - ? ?
  . ? ? . ? ?
solution:
  . . . . . .
  . . . . . .
  + - + - . -
  - + - + - +
  + - + - + -
  . . . . . +
answer: NPNPNP, PNPNPN
---
genre: masyu
title: Puzzle 12
points: 21
grid:
  . . . B . .
  B . . . . .
  . . . . . .
  . . . . . W
  . B . W . .
  . . . . . .
answer-rows: 4 6
progress:
  .-R   ? ?-D   o   ?   ?
    o ?-D   ?   o ?+R   ?
  o+D   ?   ? o-R   ? ?+D
    o   ? ?-R   o ?+D   ?
    o ?+R   ? o-D   ?   ?
  o+R   ?   ?   o   ?   ?
solution:
  . . . ┌ ─ ┐
  ┌ ─ ┐ │ ┌ ┘
  │ ┌ ┘ │ └ ┐
  │ │ . └ ┐ │
  │ └ ─ ─ ┘ │
  └ ─ ─ ─ ─ ┘
answer: IIXLLI, LIIIIL
---
genre: no-set-in-a-row
title: Puzzle 13
points: 22
grid:
  . . C . . B
  A . . . B .
  C . . . . .
  . . . . . .
  . . . . B .
  . . . B . .
answer-rows: 3 5
progress:
  A ? ? C ? ?
  A ? ? B ? ?
  C ? ? C ? ?
  C ? ? B ? ?
  A ? ? C ? ?
  A ? ? B ? ?
solution:
  A A C C B B
  A B A B B C
  C A A C C B
  C B C B C C
  A A C C B B
  A B A B B C
answer: CAACCB, AACCBB
---
genre: overlapping-squares
title: Puzzle 14
points: 23
squares: 3 3 5 5
grid:
   .  .  .  .  .  .  .
   .  .  .  .  .  8  .
   .  5 10  .  .  8  .
   .  .  .  .  .  .  .
   .  .  .  .  .  .  .
   .  .  .  .  .  .  .
   .  .  .  .  .  .  .
answer-rows: 1 5
progress:
  . ? ? . ? ? .
  ? ? . ? ? . ?
  ? . ? ? . ? ?
  . ? ? . ? ? .
  ? ? . ? ? . ?
  ? . ? ? . ? ?
  . ? ? . ? ? .
solution: 5@r1c3 3@r2c4 5@r3c1 3@r4c2
answer: 0055555, 5833055
---
genre: pills
title: Puzzle 15
points: 24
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
progress:
  . ? ? . ? ?
  . ? ? . ? ?
  1 ? ? 3 ? ?
  1 ? ? . ? ?
  1 ? ? . ? ?
  . ? ? . ? ?
solution:
  . . . . . .
  . . 2 . . .
  1 . 2 3 3 3
  1 . 2 . . 4
  1 . . . . 4
  . . . . . 4
answer: 000000, 102333
---
genre: spiral-galaxies
title: Puzzle 16
points: 25
rows: 6
columns: 6
galaxies: A@r1c2 B@r2c1 C@r2.5c2.5 D@r2.5c5 E@r4.5c1 F@r5c4 G@r6c2 H@r6c3.5
answer-rows: 1 2
progress:
  ?+R   ? ?-D   ?   ?   ?
    ? ?+D   ?   ? ?+R   ?
  ?+D   ?   ? ?+R   ? ?+D
    ?   ? ?-R   ? ?-D   ?
    ? ?+R   ? ?-D   ?   ?
  ?-R   ?   ?   ?   ?   ?
solution:
  A A A D D D
  B C C D D D
  E C C D D D
  E F F D D D
  E F F F F F
  E G H H F F
answer: AAADDD, BCCDDD
---
genre: starry-road
title: Puzzle 17
points: 26
regions:
  a a a b b b c c
  a a a b b b c c
  a a a d e e c c
  a a d d e e e f
  a g g d d e e f
  a g g g g g e f
  a h h h h h f f
  a h h h h f f f
answer-rows: 5 8
progress:
  *-R   ? ?+D   o   ? ?-R   o ?+D
    ?   o ?-R   ? *-D   ?   ?   o
    ? ?+D   o   ? ?+R   o ?-D   ?
    o ?-R   ? o+D   ?   ? o-R   ?
  ?+D   o   ? ?+R   o ?-D   ?   o
  ?-R   ? o-D   ?   ? o+R   ? ?+D
    o   ? ?-R   * ?+D   ?   o   ?
    ?   o   ?   ? o-R   ?   ?   *
solution:
  * ┌ ┐ ┌ ─ ┐ ┌ ┐
  ┌ ┘ │ │ * └ ┘ │
  │ ┌ ┘ │ ┌ ┐ * │
  │ │ * │ │ └ ┐ │
  │ └ ┐ └ ┘ * │ │
  │ * └ ─ ─ ─ ┘ │
  │ ┌ ┐ * ┌ ┐ ┌ ┘
  └ ┘ └ ─ ┘ └ ┘ *
answer: ILLLLSII, LLLILLLS
---
genre: tapa
title: Puzzle 18
points: 27
grid:
      .     2     .     .     .     .
      .     .     .     .     4     .
      .     .     . 1,1,1     .     .
      .   2,4     . 2,?,?     .     .
      .     .     .     .     .     .
      .     .     .     .     .     .
answer-rows: 1 5
progress:
  . ? ? . ? ?
  . ? ? . ? ?
  # ? ? . ? ?
  # ? ? . ? ?
  # ? ? . ? ?
  # ? ? # ? ?
solution:
  . . . . . #
  . # # . . #
  # # . . # #
  # . # . . #
  # . # . # #
  # # # # # .
answer: XXXXXO, OXOXOO
---
genre: tapa-shape-division
title: Puzzle 19
points: 28
grid:
    .   .   .   ?   .   .
    .   .   .   .   .   .
    .   .   . 5,?   .   .
    .   .   .   .   .   .
    .   .   .   .   .   .
    1   .   .   .   .   .
answer-rows: 5 6
progress:
  . ? ? . ? ?
  . ? ? # ? ?
  . ? ? . ? ?
  . ? ? . ? ?
  . ? ? . ? ?
  . ? ? # ? ?
solution:
  . . . . . #
  . # # # # #
  . . # . . #
  . # # . # #
  . . . . . #
  . # # # # #
answer: XXXXXO, XOOOOO
---
genre: yajilin-regions
title: Puzzle 20
points: 29
regions:
  a b b b b b
  a b c b d d
  e c c b d f
  e f f f f f
  g g f h h h
  g g g g h h
grid:
  . . . . . .
  . 1 1 . . .
  . . . . . .
  1 . . . . .
  . . 2 . . .
  . 1 . . . .
progress:
  o+R   ? ?-D   o   ?   ?
    o ?+D   ?   o ?-R   ?
  #-D   ?   ? #-R   ? ?-D
    o   ? ?-R   o ?-D   ?
    o ?-R   ? o-D   ?   ?
  #-R   ?   ?   o   ?   ?
solution:
  ┌ ─ ─ ┐ ┌ ┐
  └ ┐ # └ ┘ │
  # └ ┐ # ┌ ┘
  ┌ ─ ┘ ┌ ┘ #
  └ ┐ # └ ─ ┐
  # └ ─ ─ ─ ┘
answer: 031631
