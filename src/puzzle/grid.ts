// Cells and grids as a caller gives them.

/** A cell, counted from 0 at the top left. */
export interface Point {
  x: number;
  y: number;
}

/** A point, or a choice of points of which any one will do. */
export type Place = Point | readonly Point[];

export interface Size {
  width: number;
  height: number;
}

/** A rectangle of floor and walls. */
export interface Grid extends Size {
  /** One entry for each cell, row by row. A truthy entry is a wall. Left out, there are no walls. */
  walls?: ArrayLike<number | boolean>;
}

/** An entry for each cell, flat or as rows. A truthy entry is a wall. */
export type Walls = ArrayLike<number | boolean> | readonly ArrayLike<number | boolean>[];
