// The kernels for rooms that both engines offer in the same form.

export { extendGroupTable } from '../tours/group-table';
export { countStates, leastEstimate, parentOfState, pointOfState } from './frontier';
export { advanceGroupSearch, beginGroupSearch } from './group-search';
export {
  beginInverse,
  beginInverseTrial,
  extendInverse,
  pivotInverse,
  readInverseNorms,
  readInverseRow,
  replaceInverseRow,
  sumInverseColumns,
  undoInverseTrial,
} from './inverse';
export { advanceKeySearch, beginKeySearch, loadKeyEdges, loadKeyNodes, loadKeyTargets } from './key-search';
export { beginLocalSearch, kickOrder, restartLocalSearch, shortenOrder } from './local-search';
export { addToLeg, ascend, beginOneTrees } from './one-tree';
export { orderShortList } from './short-list';
