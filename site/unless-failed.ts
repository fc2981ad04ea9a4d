import { ApiError } from "../client/index.js";

/** For what a page can do without: undefined if the API cannot give it. */
export const unlessFailed = <T>(answer: Promise<T>): Promise<T | undefined> =>
  answer.catch((error: unknown) => {
    if (error instanceof ApiError) return undefined;
    throw error;
  });
