// A pose is a cell and a heading in one number. Headings are counted clockwise, from up.
//
// A bare cell is a pose too. As an origin it faces as the robot does at its start, and as a goal it faces any way.

const CELL_BITS = 25;

export const NO_HEADING = -1;

export function poseOf(cell: number, heading: number): number {
  return cell | ((heading + 1) << CELL_BITS);
}

export function cellOfPose(pose: number): number {
  return pose & ((1 << CELL_BITS) - 1);
}

export function headingOfPose(pose: number): number {
  return (pose >> CELL_BITS) - 1;
}
