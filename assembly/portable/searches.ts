// The portable kernels for rooms. src/engine/search-kernels.ts declares the same list for TypeScript.

export { countStates, leastEstimate, parentOfState, pointOfState } from './frontier';
export { advanceGroupSearch, beginGroupSearch } from './group-search';
export {
  beginInverse,
  beginInverseTrial,
  extendInverse,
  pivotInverse,
  readInverseRow,
  replaceInverseRow,
  sumInverseColumns,
  undoInverseTrial,
} from './inverse';
export { advanceKeySearch, beginKeySearch, loadKeyGraph } from './key-search';
export { beginLocalSearch, kickOrder, restartLocalSearch, shortenOrder } from './local-search';
export { addToLeg, ascend, beginOneTrees } from './one-tree';
export { orderShortList } from './short-list';
