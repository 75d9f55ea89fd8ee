// The exports of the module for boards, which is apart so that a bundle need hold only the kernels that it calls.

export { measureFrom, walkThrough } from './distances/flood';
export { tileFloor } from './distances/flood-tiles';
export { reserveFloor } from './distances/floor';
export { releaseScratch, reserveBytes, rewindTo } from './memory';
export { extendBoardTable, lookUpBoard } from './portable/board-table';
export * from './portable/placement';
export { packJsonLines } from './reading/pack-json';
export { packPuzzles } from './reading/pack-puzzles';
export { packRows } from './reading/pack-rows';
export { setTiles } from './reading/tiles';
