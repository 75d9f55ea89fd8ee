// The part of Papa Parse's documented API that is used. Its published types would bring Node's into the library.
declare module 'papaparse/papaparse.min.js' {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: '\n' },
    ): { data: string[][]; errors: { code: string; row: number }[] };
  };
  export default Papa;
}
