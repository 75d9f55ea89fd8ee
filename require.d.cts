// The types of `require('gridsolve')`, which are those of the ES module.
export * from './build/types/index.js';
