// What scripts/portable.ts builds from assembly/portable/. Each call makes an instance with a state of its own.

declare module '*/build/portable-searches.js' {
  export function createSearchKernels(): Omit<
    import('../search-kernels.js').SearchKernels,
    'extendGroupTable'
  > & { releaseArrays(): void };
}

declare module '*/build/portable-board-table.js' {
  export function createBoardTable(): import('../board-table.js').BoardTable;
}

declare module '*/build/portable-staircase.js' {
  export function createStaircases(): {
    measureStaircases(
      open: Int32Array,
      stride: number,
      source: number,
      goals: Int32Array,
      goalCount: number,
      distances: Int32Array,
      reached: Int32Array,
    ): void;
  };
}
