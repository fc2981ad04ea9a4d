import type { ApiError } from "../../client/index.js";
import type { TableContext } from "../controller/context.js";
import type { StandingNotice } from "../controller/notices.js";
import { failure } from "../controller/standing.js";
import type { AttributeError } from "../model/errors.js";
import { commentsOf } from "./words.js";

type Parts = Pick<TableContext, "model" | "texts" | "requests">;

/** Why no deal came, in words for the visitor where the error's own are for the page's developer. */
export function explainedFailure(parts: Parts): StandingNotice | null {
  const notice = failure(parts);
  return notice && { ...notice, message: explain(parts) };
}

function explain(parts: Parts): string {
  const text = commentsOf(parts);
  const { error, request } = parts.model.choice.failure ?? {};
  const { attribute, value, examples = "", status, problem } = error as Partial<AttributeError & ApiError>;
  if (attribute) return value === null ? text.noApi : text.badAttribute(`${attribute}="${value}"`, examples);
  if (!status) return text.unreachable;
  return status === 404 && problem ? text.noSuchDeal(request?.deal ?? "") : text.unavailable(status);
}
