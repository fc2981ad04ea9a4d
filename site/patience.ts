/**
 * How long the installed site waits for the network before it turns to what the device has kept. On a bad connection
 * a request can hang for minutes without failing. The table waits far longer, so it gets the kept answer in time.
 */
export const PATIENCE_SECONDS = 4;
