// The exports of the module for rooms.

export { measureFrom, walkThrough } from './distances/flood';
export { tileFloor } from './distances/flood-tiles';
export { reserveFloor } from './distances/floor';
export { labelFloor, lookUpFrom } from './distances/labels';
export { releaseScratch, reserveBytes, rewindTo } from './memory';
export * from './portable/searches';
export { packJsonLines } from './reading/pack-json';
export { packPuzzles } from './reading/pack-puzzles';
export { packRows } from './reading/pack-rows';
export { setTiles } from './reading/tiles';
export { solveSmallRooms } from './rooms/small-rooms';
export { beginStates, countMovesTo, expandStates, writeMovesTo } from './rooms/state-bfs';
export { measureTo, reserveWays, walkTo } from './rules/dijkstra';
export { loadMoves, setBarriers } from './rules/move-table';
export { heldKarp } from './tours/held-karp';
