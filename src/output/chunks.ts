const CHUNK_LENGTH = 2 ** 16;

/**
 * Joins short strings into long ones as they come. A short string takes many times its length in memory,
 * whether it waits in an array or has been added on with `+`.
 */
export function inChunks(pieces: Iterable<string>): string[] {
  const chunks: string[] = [];
  const waiting: string[] = [];
  let length = 0;
  for (const piece of pieces) {
    waiting.push(piece);
    length += piece.length;
    if (length < CHUNK_LENGTH) continue;
    chunks.push(waiting.splice(0).join(''));
    length = 0;
  }
  return [...chunks, waiting.join('')];
}
