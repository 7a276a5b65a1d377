import { quote } from "@cuecard/core/requests";
import { error, warning } from "../catalogue.ts";
import type { Call } from "./call.ts";
import { type Dict, isDict, withoutUnset } from "./dict.ts";
import { type Provider, providerNamed } from "./model.ts";

/** These would replace the prompt, or make the reply another type than the body promises. */
const RESERVED = ["model", "messages", "input", "contents", "system", "systemInstruction", "stream"];
const HIGHEST_TEMPERATURE = 2;

/** The front matter's `providerOptions` for one provider. */
export function providerOptionsOf(call: Call, provider: Provider): Dict {
  const { providerOptions } = call.settings;
  if (!providerOptions) return {};
  const own = Object.entries(providerOptions).filter(([name]) => providerNamed(name) === provider);
  return Object.fromEntries(own.flatMap(([, options]) => Object.entries(options)));
}

/** Lays the options over the body. A dict or a list that both have is joined, so `text.verbosity` leaves the schema in `text`. */
export function withProviderOptions<Body extends object>(call: Call, body: Body, provider: Provider): Body {
  const written = withoutUnset(body);
  if (!call.settings.providerOptions) return written;
  const options = providerOptionsOf(call, provider);
  warnOfSpelling(call, options, provider === "google" ? "camelCase" : "snake_case");
  const joined = Object.entries(options).map(([key, option]) => {
    if (RESERVED.includes(key)) {
      const help = "the template and the call of the SDK decide that";
      call.report(
        error("setting_unsupported", `\`providerOptions\` may not set ${quote(key)}`, help),
        "providerOptions",
      );
    }
    const own = (written as Dict)[key];
    if (isDict(own) && isDict(option)) return [key, { ...own, ...option }];
    return [key, Array.isArray(own) && Array.isArray(option) ? [...own, ...option] : option];
  });
  return { ...written, ...Object.fromEntries(joined) };
}

/** The AI SDK and a provider's own client read the same key of `providerOptions`, but spell its options differently. */
export function warnOfSpelling(call: Call, options: Dict, wanted: "camelCase" | "snake_case"): void {
  for (const key of Object.keys(options)) {
    if (!(wanted === "camelCase" ? /_/ : /[A-Z]/).test(key)) continue;
    const message = `${quote(key)} is handed on as it is, but ${call.api} spells its options in ${wanted}`;
    call.report(
      warning("provider_option_misspelt", message, "write the option as this SDK names it"),
      "providerOptions",
    );
  }
}

/** Refuses a temperature or a number of stop sequences above the API's limit. */
export function checkRanges(
  call: Call,
  sent: { temperature?: number | undefined; stopSequences?: string[] | undefined },
  mostStops: number,
): void {
  const { temperature = 0, stopSequences = [] } = sent;
  if (temperature > HIGHEST_TEMPERATURE) {
    const message = `${call.api} takes a temperature of at most ${HIGHEST_TEMPERATURE}, not ${temperature}`;
    call.report(error("setting_unsupported", message, "lower it"), "temperature");
  }
  if (stopSequences.length > mostStops) {
    const message = `${call.api} takes at most ${mostStops} stop sequences, not ${stopSequences.length}`;
    call.report(error("setting_unsupported", message, "remove some"), "stopSequences");
  }
}
