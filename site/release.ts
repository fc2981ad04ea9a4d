/** A hash of the static files, which the build fills in. */
declare const BUILD_RELEASE: string | undefined;

export const RELEASE: string = typeof BUILD_RELEASE === "string" ? BUILD_RELEASE : "unbuilt";

/** The address of a file as this release has it. The service worker of another release leaves that alone. */
export const released = (path: string): string => `${path}?v=${RELEASE}`;

/** Every page names its release in this header. */
export const RELEASE_HEADER = "X-Release";
