// fflate spends milliseconds on its tables as it starts. So this module is only ever imported with `await import`,
// which leaves it in the same bundle, but does not run it until it is wanted.

export { deflateSync, strFromU8, strToU8, unzipSync, zipSync } from "fflate";
