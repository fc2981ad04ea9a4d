export { HINT_STEPS, Search, type Solution, type SolveOptions } from "./search.js";
export { type SliceOptions, solve, solveInSlices } from "./solve.js";
