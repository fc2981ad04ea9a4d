export const PLAYER_FRAGMENT = "#player=";

/** A link to one of our pages. The secret is in the fragment, which a browser sends to nobody. */
export const secretLink = (path: string, secret: string): string =>
  location.origin + path + PLAYER_FRAGMENT + secret;
