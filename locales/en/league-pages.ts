import { members } from "./counts.js";
import { LEAGUE_REFUSALS } from "./leagues.js";

/** The site's pages about leagues. */
export const LEAGUE_PAGES = {
  title: "Leagues",
  lead: "Play the daily deals against people you know. Each deal gives up to three stars, and equal stars share a rank.",
  needsScript: "This page needs JavaScript.",
  members,
  working: "One moment…",
  failed: "The server did not confirm that. Please try again.",
  retry: "Try again",
  cancel: "Cancel",
  refusals: LEAGUE_REFUSALS,
  ownerRefusals: {
    "not-owner": "Only the league’s owner can do that.",
    "unknown-member": "That member is no longer in the league.",
    changed: "That has changed since you were asked, so nothing was done. Please look again.",
  },

  mine: {
    title: "Your leagues",
    none: "You are in no league yet. Make one, or open a friend’s invitation.",
    owner: "Yours",
    signed: "Signed",
    forSites: "A league for your own site",
    loseOwner:
      "These leagues would have no owner, and only the operator could give them one. Hand them on or delete them first:",
    mayLoseOwner:
      "The server cannot say just now whether you own a league. Any that you own would be left without an owner.",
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
