// The kernels for rooms that both engines offer in the same form.

export { extendGroupTable } from '../tours/group-table';
export { countStates, leastEstimate, parentOfState, pointOfState } from './frontier';
export * from './group-search';
export * from './inverse';
export * from './key-search';
export * from './local-search';
export { addToLeg, ascend, beginOneTrees } from './one-tree';
export { orderShortList } from './short-list';
