// Rooms of the judge's largest size whose routes are about as long as any can be. Simulated annealing found them.
// A random room stays far below these, and so never shows a solution whose integers overflow.

/** Its one leg takes 248 moves. */
const LONG_LEG = [
  'ox......x.....x.....',
  '.x..xxx...xxx...xxx.',
  '.x.x...x.x...x.x....',
  '.x...x.xx..x.xx..xxx',
  '..xxx..x..x..x..x...',
  'x..x..x..x..x..x..x.',
  '..x..x..x..x..x..x..',
  '.x..x..x..x..x..xx.x',
  '.x.x..x..x..x..x...x',
  '.x...x..x..x..x..xxx',
  '..xxx..x..x..x..x...',
  'x.x...x..x..x..x..x.',
  '..x.xx..x..x..x..x..',
  '.x..x..x..x..x..x..x',
  '.x.x..x..x..x..xxx..',
  '...x.x..x..x..x...x.',
  'xxx..x.x..x..x..x.x.',
  '....x..x.x..xx.x..x.',
  '.xxx...x.x.x*x.x.x..',
  '.......x...x...x....',
];

/** A tree with ten tips, whose walk takes 468 moves. */
const LONG_WALK = [
  '.....x......xx.*x...',
  '.xxx...xxxx*x..x..x.',
  '....xxx...xx..x..x..',
  'xxx...x.x....x..x..x',
  '...xx.x..xx.x..x..x*',
  '.x..x..x...x..x..xx.',
  '..x..x..xx...x..x...',
  'x..x..x...x.x*.x..x.',
  '*x..x..xx....xx..x..',
  '..x..x..xoxx....x..x',
  'x.xx..x.....x.xx..xx',
  '..x..x..x.x..x*.x..x',
  '.x*.x..x...x..x..x..',
  '..xx..x..x..x..x..x*',
  'x.x..x..x*x..x..x..x',
  '..x.x..x..xx..x..x..',
  '.x..x.x..x.*x..x..x.',
  '.x.x..x.x..xxx..x.x.',
  '.x.x.xx.x.x...x.x.x.',
  '...x....x...x...x...',
];

export const LONG_ROOMS = [LONG_LEG, LONG_WALK];
