// What the kernels import from TypeScript.

/** Reports the best cost so far, and asks whether there is time for more. */
export declare function keepSearching(bestCost: i32): bool;
