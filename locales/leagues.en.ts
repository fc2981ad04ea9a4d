import { plural } from "./plural.js";

const count = /* @__PURE__ */ plural("en");
const members = (n: number): string => count(n, { one: "# member", other: "# members" });

/** Why the server refused, by the code of its answer. */
const refusals = {
  "unknown-league": "This league does not exist, or has been deleted.",
  "members-only": "Only this league’s members can see that.",
  "sign-in-needed": "This league is for those who sign in on its owner’s site.",
  "joining-closed": "This league takes no new members.",
  "member-removed": "The owner has removed you from this league.",
  "account-removed": "The owner has removed you from this league.",
  "invalid-token": "You could not be signed in to this league. Reload the page, or log in again.",
  "token-expired": "Your sign-in to this league has expired. Reload the page, or log in again.",
  "league-player": "A player who is signed in to one league cannot take part in another.",
  "too-many-leagues": "A player can be in ten leagues, and own ten. This would be one too many.",
  "win-needed": "Win a game first, any game. Then you can make a league.",
  "leagues-off": "The operator has switched off new leagues.",
  "invalid-name": "That name cannot be used. A league’s name has 1 to 48 visible characters.",
  "name-blocked": "That name is not allowed here. Choose another.",
  "player-barred": "The operator has barred this player.",
  "cap-reached": "The server takes no more of that today. Try again after midnight UTC.",
  "rate-limited": "Too many requests have come from here. Try again in a minute.",
};

/** In the table, and in the standings element. */
export const leagues = {
  leagueProblems: refusals,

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
    join: "Join the league",
    joining: "Joining the league…",
    joined: "You have joined.",
    assisted: "An assisted win has one star.",
    notCounted: "This win adds no stars here: only the league’s daily deals count, while they are open.",
  },

  myLeagues: {
    title: "Leagues",
    about: "Compare your stars from the daily deals with friends. Only those with the link see a league.",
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

/** The site's pages about leagues. */
export const leaguePages = {
  title: "Leagues",
  lead: "Play the daily deals against people you know. Each deal gives up to three stars, and equal stars share a rank.",
  needsScript: "This page needs JavaScript.",
  members,
  working: "One moment…",
  failed: "The server did not confirm that. Please try again.",
  retry: "Try again",
  cancel: "Cancel",
  refusals,
  ownerRefusals: {
    "not-owner": "Only the league’s owner can do that.",
    "unknown-member": "That member is no longer in the league.",
  },

  mine: {
    title: "Your leagues",
    none: "You are in no league yet. Make one, or open a friend’s invitation.",
    owner: "Yours",
    signed: "Signed",
    forSites: "A league for your own site",
  },

  make: {
    title: "Make a league",
    name: "The league’s name",
    games: "Daily deals that count",
    noGame: "Choose at least one game.",
    signed: "Only for readers who log in on my site",
    signedNote: "Your server signs a token for each of them, with a key that you get now.",
    submit: "Make the league",
    made: (name: string) => `You have made ${name}.`,
    open: "Open the league",
    play: "Play today’s deal",
  },

  secrets: {
    keepSafe:
      "You own this league through your player’s secret. Keep a copy somewhere safe: a browser can forget it, and it cannot be given back.",
    show: "Show my secret",
    key: "The league’s key",
    keyNote: "It is shown only now. Keep it on your server, and never put it into a page.",
  },

  league: {
    eyebrow: "League",
    description: "A private league on the daily solitaire deals. Join it, and compare your stars.",
    members: "Members",
    nobody: "Nobody has joined yet.",
    more: "Show more",
    invited: "You are invited",
    joinTitle: "Take part",
    invitedNote: "It is free, and needs no account. A name is optional, and shows beside all your wins.",
    yourName: "Your name",
    join: "Join",
    saveName: "Save",
    joined: "You have joined.",
    member: "You are in this league",
    play: "Play today’s deals",
    invite: "Invite friends",
    inviteNote: "Anyone with this link can see the league, and join while joining is open.",
    share: "Share",
    manage: "Manage the league",
    leave: "Leave the league…",
    leaveQuestion: "Your stars in this league go with you, and do not come back if you join again.",
    leaveConfirm: "Leave",
    left: "You are no longer in this league.",
    back: "Standings",
  },

  owner: {
    eyebrow: "Manage",
    title: (name: string) => `Manage ${name}`,
    back: "Back to the league",
    askSecret:
      "This browser’s player does not own this league. If you made it on another site or device, enter that player’s secret. It is used on this page only.",
    secret: "The owner’s secret",
    unlock: "Continue",
    wrongSecret: "That is not the owner’s secret.",

    settings: "Settings",
    save: "Save",
    joining: "New members can join",
    public: "Anyone with the link can see the standings",
    saved: "Saved.",
    embed: "Put it on your site",

    remove: "Remove…",
    removeMember: (name: string) => `Remove ${name}`,
    removeQuestion: "Their stars go, and this player cannot join again.",
    removed: (name: string) => `${name} has been removed.`,

    export: "Export",
    exportNote: "The standings as a CSV file, for a spreadsheet.",
    period: "Period",
    periods: { day: "Day", week: "Week", month: "Month" },
    date: "A date in it",
    download: "Download",

    key: "Key",
    replaceKey: "Replace the key…",
    replaceQuestion:
      "Nobody can sign in until your server has the new key. Members keep their names and stars.",
    replaceConfirm: "Replace the key",
    replaced: "The key has been replaced.",

    handOn: "Hand it on",
    newOwner: "New owner",
    bySecret: "Whoever gets a new secret",
    handOnAsk: "Hand the league on…",
    handOnQuestion: "You will no longer be able to manage it.",
    handOnConfirm: "Hand the league on",
    handedOn: "The league has its new owner.",
    newSecret: "The new owner’s secret",
    newSecretNote: "It is shown only now. Pass it on privately, with the address of this page.",
    mayBeHandedOn:
      "The server did not confirm that. Keep this secret: the league may belong to it all the same.",

    delete: "Delete",
    deleteAsk: "Delete the league…",
    deleteQuestion: "Its standings go for everyone. This cannot be undone.",
    deleteSigned: "The players who signed in to it are erased too, with their wins and streaks.",
    deleteConfirm: "Delete the league",
    deleted: "The league has been deleted.",
  },

  builder: {
    league: "League",
    none: "None",
    shareUrl: "Shared results link to",
    shareUrlProblem: "Enter a whole address, beginning with https://.",
    lead: "With a league, your visitors see each other in place of strangers. They join it with their first win.",
    notCounted: "This table’s deal adds no stars in that league.",
    snippets: {
      standings: ["Standings", "Paste this wherever the league’s standings should be."],
      token: [
        "Signing readers in",
        "For each reader who is logged in, your server replaces TOKEN with a JWT like this.",
      ],
      link: [
        "Shared links, with the iframe",
        "Put this after the iframe, so that a shared link opens its deal in every browser.",
      ],
    },
  },
};
