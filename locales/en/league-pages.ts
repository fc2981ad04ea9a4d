import { members } from "./counts.js";
import { LEAGUE_REFUSALS } from "./leagues.js";

/** The site's pages about leagues. */
export const LEAGUE_PAGES = {
  title: "Leagues",
  lead: "Play the daily deals against people you know. Each deal gives up to three stars, and equal stars share a rank.",
  members,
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
    playOne: "Play",
    invite: "Invite friends",
    inviteNote: "Anyone with this link can see the league, and join while joining is open.",
    share: "Share",
    manage: "Manage the league",
    ownElsewhere: "Do you own this league? Manage it",
    leave: "Leave the league…",
    leaveQuestion: (league: string) =>
      `You will lose your stars in ${league}. If you join again, only the daily deals that are still open count again.`,
    leaveConfirm: "Leave",
    left: "You are no longer in this league.",
    back: "Standings",
  },

  owner: {
    eyebrow: "Manage",
    title: (name: string) => `Manage ${name}`,
    back: "Back to the league",
    askSecret:
      "This browser’s player does not own this league. If you made it on another site or device, or were handed it, enter that secret or its link. It is used on this page only.",
    secret: "The owner’s secret",
    unlock: "Continue",
    wrongSecret: "That is not the owner’s secret.",
    borrowed: "You are managing this league with a secret that this browser does not keep.",
    adoptAsk: "Make this browser’s player the owner…",
    adoptQuestion: (league: string) =>
      `${league} will be listed under “Your leagues” here. The secret or link that you came with will no longer manage it.`,
    adoptConfirm: "Take the league over",

    settings: "Settings",
    save: "Save",
    joining: "New members can join",
    public: "Anyone with the link can see the standings",
    saved: "Saved.",
    embed: "Put it on your site",

    remove: "Remove…",
    removeMember: (name: string) => `Remove ${name}`,
    removeQuestion: (member: string) =>
      `${member} will lose their stars here, and cannot come back as that player.`,
    mayComeBack: "Anyone can start afresh as a new player, so close joining to keep them out.",
    joinedOn: (name: string, date: string) => `${name} (joined ${date})`,
    removed: (name: string) => `${name} has been removed.`,

    figures: "Figures",
    activeMembers: "Members who won",
    newMembers: "New members",
    monthStars: "Stars",
    winnersByDay: "Members who won, by day",
    byDay: "Day by day",
    noFigures: "Nobody has won in this month.",
    earlier: "Month before",
    later: "Month after",
    downloadFigures: "Download the figures",

    export: "Export",
    exportNote: "The standings as a CSV file, for a spreadsheet.",
    period: "Period",
    periods: { day: "Day", week: "Week", month: "Month" },
    date: "A date in it",
    download: "Download",

    key: "Key",
    replaceKey: "Replace the key…",
    replaceQuestion: (league: string) =>
      `Nobody can sign in to ${league} until your server has the new key. Members keep their names and stars.`,
    replaceConfirm: "Replace the key",
    replaced: "The key has been replaced.",

    handOn: "Hand it on",
    newOwner: "New owner",
    handOnAsk: "Hand the league on…",
    handOnConfirm: "Hand the league on",
    byLink: "Whoever I send a link",
    toMember: (league: string, member: string) =>
      `${member} will own ${league}, and you will no longer be able to manage it.`,
    toLink: (league: string) =>
      `You will get a link. Whoever has it will own ${league}, and your own secret will no longer manage it.`,
    handedTo: (league: string, member: string) => `${member} now owns ${league}.`,
    handedToLink: (league: string) => `${league} now belongs to whoever has this link.`,
    newLink: "The new owner’s link",
    newLinkNote: "It is shown only now, and opens this page. Pass it on privately.",
    mayBeHandedOn:
      "The server did not confirm that. Keep this link: the league may belong to it all the same.",

    delete: "Delete",
    deleteAsk: "Delete the league…",
    deleteQuestion: (league: string) =>
      `${league} and its standings will go for everyone. This cannot be undone.`,
    deleteOpen: "Its members keep their wins and streaks.",
    deleteSigned: "The players who signed in to it are erased too, with their wins and streaks.",
    deleteConfirm: "Delete the league",
    deleted: (league: string) => `${league} has been deleted.`,
  },

  builder: {
    league: "League",
    none: "None",
    shareUrl: "Shared results link to",
    lead: "With a league, your visitors see each other in place of strangers. They join it with their first win.",
    notCounted: "This table’s deal adds no stars in that league.",
    snippets: {
      standings: ["Standings", "Paste this wherever the league’s standings should be."],
      token: [
        "Signing readers in",
        "For each reader who is logged in, your server replaces TOKEN with a JWT like this. For a guest, it leaves the place empty.",
      ],
      link: [
        "Shared links, with the iframe",
        "Put this after the iframe, so that a shared link opens its deal in every browser.",
      ],
    },
  },
};
