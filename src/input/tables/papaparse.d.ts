// The part of Papa Parse's documented API that is used. Its published types would bring Node's into the library.
declare module 'papaparse/papaparse.min.js' {
  interface Config {
    delimiter: string;
    newline: '\n';
    /** With no `chunkSize`, it is called once, before `parse` returns. */
    chunk(results: { data: string[][]; errors: { code: string; row: number }[] }): void;
  }
  const Papa: { parse(text: string, config: Config): void };
  export default Papa;
}
