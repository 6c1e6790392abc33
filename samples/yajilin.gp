genre: yajilin
grid:
   . 1L  .  .  . 2D
   .  .  .  .  .  .
   .  . 1L  .  .  .
   .  .  .  .  .  .
   .  .  . 1R  .  .
   . 1L  .  .  . 2U
solution:
  # . ┌ ─ ┐ .
  ┌ ─ ┘ ┌ ┘ #
  │ # . └ ─ ┐
  │ ┌ ┐ # ┌ ┘
  └ ┘ │ . │ #
  # . └ ─ ┘ .
answer: 162461
