import { members } from "./counts.js";

/** Why the server refused, by the code of its answer. */
export const LEAGUE_REFUSALS = {
  "unknown-league": "This league does not exist, or has been deleted.",
  "members-only":
    "Log in to play in this league and see its standings. Your name, stars and streak then follow you to every device.",
  "sign-in-needed": "To play in this league, log in on its owner’s site.",
  "joining-closed": "This league takes no new members.",
  "member-removed": "The owner has removed you from this league.",
  "account-removed": "The owner has removed you from this league.",
  "invalid-token": "You could not be signed in to this league. Reload the page, or log in again.",
  "token-expired": "Your sign-in to this league has expired. Reload the page, or log in again.",
  "league-player": "A player who is signed in to one league cannot take part in another.",
  "too-many-leagues": "A player can be in ten leagues, and own ten. This would be one too many.",
  "leagues-off": "The operator has switched off new leagues.",
  "invalid-name": "That name cannot be used. A league’s name has 1 to 48 visible characters.",
  "name-blocked": "That name is not allowed here. Choose another.",
  "player-barred": "The operator has barred this player.",
  "cap-reached": "The server takes no more of that today. Try again after midnight UTC.",
  "rate-limited": "Too many requests have come from here. Try again in a minute.",
};

/** In the table, and in the standings element. */
export const leagues = {
  leagueProblems: LEAGUE_REFUSALS,

  standings: {
    title: "Standings",
    period: "Period",
    periods: { day: "Day", week: "Week", month: "Month" },
    earlier: "Earlier",
    later: "Later",
    rank: "Rank",
    player: "Player",
    wins: "Wins",
    stars: "Stars",
    you: "You",
    anonymous: "Anonymous",
    unranked: "No rank yet",
    nobody: "Nobody has stars in this period.",
    more: "Show more",
    loading: "Loading…",
    failed: "The server could not do that just now.",
    members,
    scoring: (games: string) => `Each daily deal gives up to three stars: ${games}.`,
  },

  membership: {
    byWinning: "You join this league with your next win.",
    logIn: "Log in",
    join: "Join the league",
    joining: "Joining the league…",
    joined: "You have joined.",
    assisted: "An assisted win has one star.",
    notCounted: "This win adds no stars here: only the league’s daily deals count, while they are open.",
  },

  myLeagues: {
    title: "Leagues",
    about: "Compare your stars from the daily deals with friends. Only those with the link see a league.",
    games: "Games of a new league",
    noGame: "Choose at least one game.",
    newName: "Name of a new league",
    create: "Make it",
    creating: "Making the league…",
    all: "All my leagues",
    link: "Invitation link",
    invite: "Invite friends",
    invitation: (name: string) => `Join my solitaire league, ${name}:`,
    keepSecret:
      "You own this league through your player’s secret. Keep a copy somewhere safe: a lost one cannot be given back.",
    showSecret: "Show my secret",
    manage: "Manage the league",
  },
};
