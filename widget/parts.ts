/** The code that is not needed before the first move. */
export interface Parts {
  panels: typeof import("./panels/index.js");
  courier: typeof import("./courier/index.js");
  help: typeof import("./help/index.js");
}

/** For the host's bundler to split off. The Worker's widget.js uses parts.hosted.ts instead. */
export const importPart: { [Name in keyof Parts]: () => Promise<Parts[Name]> } = {
  panels: () => import("./panels/index.js"),
  courier: () => import("./courier/index.js"),
  help: () => import("./help/index.js"),
};
