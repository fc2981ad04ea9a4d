// What requests and responses about leagues hold.
import { z } from "@hono/zod-openapi";
import { parsePeriod } from "../../client/periods.js";
import type * as wire from "../../client/types.js";
import { VARIANTS } from "../../engine/index.js";
import { MOST_AWAITED } from "../leagues/feed.js";
import { EXAMPLE } from "./examples.js";
import {
  AN_OBJECT,
  afterNumberAndId,
  cursorLike,
  DEFAULT_VARIANTS,
  digitsAsNumber,
  flag,
  inQuery,
  limit,
  month,
  mustBe,
  secret,
  variant as typedVariant,
  tz,
  wholeNumber,
} from "./fields.js";
import { LeagueName } from "./name.js";
import { count, date, name, next, requestShape, shape, stars, variant } from "./shape.js";

const { league, member } = EXAMPLE;

const id = z.string().openapi({ example: league.id });
export const LeaguePath = z.object({ id });
export const MemberPath = z.object({ id, member: z.string().openapi({ example: member.id }) });

export const MembersQuery = z.object({ after: afterNumberAndId, limit });
export const FeedQuery = z.object({
  after: cursorLike(new RegExp(`^\\d{1,15}(\\.\\d{1,15}){0,${MOST_AWAITED}}$`)),
  limit,
});

export const CSV_ROWS = 500;

export const isPeriodKind = (text: string): text is "day" | "week" | "month" =>
  ["day", "week", "month"].includes(text);

const formats = {
  format: inQuery(z.enum(["json", "csv"], mustBe("format", "json or csv")).optional(), (text) =>
    text.toLowerCase(),
  ).openapi({ description: "By default JSON, unless `Accept` prefers `text/csv`." }),
  lang: inQuery(
    z
      .string(mustBe("lang", "a language, such as de or es-MX"))
      .regex(/^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i)
      .optional(),
    String,
  ).openapi({
    description: "Sets CSV's columns apart as this language's spreadsheets expect. By default, by commas.",
  }),
};

export const StandingsQuery = z.object({
  period: inQuery(
    z
      .string(mustBe("period", "a day, a week or a month, as in 2026-12-25, 2026-W52 or 2026-12"))
      .refine((period) => isPeriodKind(period) || parsePeriod(period) !== null)
      .default("day"),
    (text) => text.toLowerCase().replace("-w", "-W"),
  ).openapi({
    description: "A date, an ISO week or a month; or `day`, `week` or `month` for the present one.",
    example: "2026-W52",
  }),
  tz,
  after: afterNumberAndId,
  limit: inQuery(wholeNumber("limit", 1, 100).optional(), digitsAsNumber).openapi({
    description: `How many to list: by default 20, and in CSV ${CSV_ROWS}.`,
  }),
  ...formats,
});

export const FiguresQuery = z.object({ month, ...formats });

const shownName = z
  .string(mustBe("name", "a string"))
  .optional()
  .describe("The name that was shown, or an empty text for none. If it is another by now, nothing is done.");

export const AsShownQuery = z.object({ name: shownName });

const leagueName = LeagueName.describe("1 to 48 characters.");

export const NewLeague = requestShape<wire.NewLeague>("NewLeague", {
  name: league.name,
  variants: league.variants,
})(
  z.object(
    {
      name: leagueName,
      variants: z
        .preprocess(
          // Without repeats a list is short, or else wrong within its first few.
          (list) => (Array.isArray(list) ? [...new Set(list)].slice(0, 4 * VARIANTS.length) : list),
          z.array(typedVariant, mustBe("variants", "a list of at least one variant")).min(1),
        )
        .nullish()
        .describe(`By default ${DEFAULT_VARIANTS.join(", ")}. They cannot be changed later.`),
      signed: flag("signed").nullish().describe("Whether it admits only those with a token."),
      requestId: z
        .string(mustBe("requestId", "a string of 1 to 128 characters"))
        .min(1)
        .max(128)
        .nullish()
        .describe(
          "The same player sending the same one again gets the same league and key, not a second league.",
        ),
    },
    AN_OBJECT,
  ),
);

export const LeagueChanges = requestShape<wire.LeagueChanges & { variants?: never }>("LeagueChanges", {
  joining: false,
})(
  z.object(
    {
      name: leagueName.optional(),
      joining: flag("joining").optional().describe("Whether it takes new members."),
      public: flag("public").optional().describe("Whether strangers may read a signed league."),
      variants: z
        .custom<never>(
          () => false,
          "A league's variants cannot be changed, since its standings rest on them.",
        )
        .optional()
        .openapi({ type: "array", description: "Refused: they cannot be changed." }),
    },
    AN_OBJECT,
  ),
);

export const NewOwner = requestShape<wire.NewOwner>("NewOwner", { member: member.id })(
  z.union(
    [
      z.object({ member: z.string().describe("The id of a member of an open league."), name: shownName }),
      z.object({ secret: secret("secret").describe("Any player's secret. A new one will do.") }),
    ],
    'The body must have a "member", which is a member\'s id, or a "secret", which is a player\'s.',
  ),
);

export const Token = requestShape<{ token: string }>("Token", { token: "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOi…" })(
  z.object(
    {
      token: z
        .string('"token" must be a JWT, as a string.')
        .describe(
          "A JWT, HS256 with the key's text as its secret. It has `sub`, `exp` and optionally `name`.",
        ),
    },
    AN_OBJECT,
  ),
);

export const leagueFields = {
  id: z.string().describe("It cannot be guessed."),
  name: z.string().describe("Show it as text, never as HTML."),
  variants: z.array(variant),
  signed: z.boolean().describe("Whether it admits only those whom its owner's site vouches for."),
  members: count,
  joining: z.boolean().describe("Whether it takes new members."),
  public: z.boolean().describe("Whether anyone with the id may read it. An open league always is."),
  createdAt: z.iso.datetime(),
};

const seenFields = {
  ...leagueFields,
  member: z.string().nullable().describe("The Bearer's id as a member; null if they are none."),
  owned: z.boolean().describe("Whether the Bearer owns it."),
  removed: z.boolean().describe("Whether its owner has removed the Bearer, who then cannot join."),
};

export const League = shape<wire.League>("League", league)(z.object(seenFields));

export const LeagueWithKey = shape<wire.LeagueWithKey>("LeagueWithKey", { ...league, key: null })(
  z.object({
    ...seenFields,
    key: z.string().nullable().describe("Signs a signed league's tokens, and is shown only this once."),
  }),
);

export const Leagues = shape<wire.Leagues>("Leagues", { leagues: [league] })(
  z.object({ leagues: z.array(League).describe("Oldest first.") }),
);

const memberId = z.string().describe("The member's id, which differs from league to league.");
const sub = z
  .string()
  .nullable()
  .describe("The token's `sub`. Null for all but the owner of a signed league.");

export const Member = shape<wire.Member>("Member", member)(z.object({ id: memberId, name }));

const ListedMember = shape<wire.ListedMember>("ListedMember")(
  z.object({ id: memberId, name, joinedAt: z.iso.datetime(), sub }),
);

export const MemberPage = shape<wire.MemberPage>("MemberPage", {
  members: [{ ...member, joinedAt: league.createdAt, sub: null }],
  total: 1,
  next: null,
})(z.object({ members: z.array(ListedMember).describe("Earliest to join first."), total: count, next }));

export const SignIn = shape<wire.SignIn>("SignIn", { player: `league.${league.id}.…`, member })(
  z.object({
    player: z.string().describe("Serves as a Bearer secret until the league's key is replaced."),
    member: Member,
  }),
);

const Standing = shape<wire.Standing>("Standing")(
  z.object({
    member: memberId,
    name,
    stars: count,
    wins: count.describe("How many of the period's dailies they have won."),
    rank: count.describe("One plus the number of members with more stars."),
  }),
);

const standing = { member: member.id, name: member.name, stars: 11, wins: 4, rank: 1 };

export const Standings = shape<wire.Standings>("Standings", {
  period: "2026-W52",
  rows: [standing],
  total: 1,
  next: null,
  you: standing,
})(
  z.object({
    period: z.string(),
    rows: z.array(Standing).describe("The members who have stars, most first."),
    total: count.describe("How many members have stars."),
    next,
    you: z
      .union([Standing, z.null()])
      .describe("The Bearer's row, even with no stars yet. Null if they are no member."),
  }),
);

export const Figures = shape<wire.Figures>("Figures", {
  month: "2026-12",
  days: [{ date: EXAMPLE.date, winners: 3, stars: 11 }],
  activeMembers: 4,
  newMembers: 1,
  stars: 212,
})(
  z.object({
    month: z.string(),
    days: z
      .array(z.object({ date, winners: count, stars: count }))
      .describe(
        "Each `date` that has opened and not expired: its `winners` among the members, and their `stars`.",
      ),
    activeMembers: count.describe("How many members won any of the month's dailies."),
    newMembers: count.describe("How many of the present members joined in the month, by UTC."),
    stars: count.describe("Of all members in the month."),
  }),
);

const LeagueWin = shape<wire.LeagueWin>("LeagueWin")(
  z.object({
    id: z.string().describe("The Win's id."),
    member: memberId,
    name,
    sub,
    variant,
    date,
    moveCount: count,
    stars: stars.describe("As the league counted them."),
    assisted: z.boolean(),
    recordedAt: z.iso.datetime(),
  }),
);

const { win } = EXAMPLE;

export const Feed = shape<wire.Feed>("Feed", {
  wins: [
    {
      id: win.id,
      member: member.id,
      name: member.name,
      sub: null,
      variant: win.variant,
      date: EXAMPLE.date,
      moveCount: win.moveCount,
      stars: win.stars,
      assisted: false,
      recordedAt: win.recordedAt,
    },
  ],
  next: "57",
  more: false,
})(
  z.object({
    wins: z.array(LeagueWin).describe("In the order in which the league counted them."),
    next: z.string().describe("The `after` that goes on from here, now or later. Never null."),
    more: z.boolean().describe("Whether more is there already."),
  }),
);
