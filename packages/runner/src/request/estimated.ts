import { estimateTokens } from "../model/estimate.ts";
import type { PlannedRequest } from "../results.ts";

export function estimated(request: Omit<PlannedRequest, "estimatedInputTokens">): PlannedRequest {
  return { ...request, estimatedInputTokens: estimateTokens(request) };
}
