export type { MapFloor } from './in-force.js';
