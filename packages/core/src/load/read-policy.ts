import type { Advice } from "../diagnostics/advice.ts";
import type { Problem } from "../diagnostics/diagnostic.ts";
import { error } from "../diagnostics/problem.ts";
import { relativePath } from "../source/paths.ts";
import type { Host } from "./host.ts";
import { absolute, isWithin, realLocation } from "./root.ts";

const SECRET_NAME =
  /^(?:\.env.*|\.git|\.ssh|\.aws|\.npmrc|[._]netrc|\.dev\.vars.*|id_(?:rsa|dsa|ecdsa|ed25519)(?:_sk)?|.*\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore))$/is;

/** The one rule for what includes, references and a model's tools may read. */
export class ReadPolicy {
  private readonly host: Host;
  private readonly root: string;
  private readonly realRoot: string;
  private readonly allowed: readonly string[];

  /** `allowRead` lists files and folders for which the rule is lifted. */
  constructor(host: Host, root: string, allowRead: readonly string[] = []) {
    this.host = host;
    this.root = absolute(host, root);
    this.realRoot = realLocation(host, root);
    // An empty path, as from an unset variable, would resolve to the whole working folder.
    this.allowed = allowRead.filter((path) => path !== "").map((path) => realLocation(host, path));
  }

  /** Why a path may not be read, or null when it may. */
  refusal(path: string, shownAs: string = path): Problem | null {
    const written = absolute(this.host, path);
    const real = realLocation(this.host, written);
    if (this.allowed.some((allowed) => isWithin(allowed, real))) return null;
    const help: Advice = ["if you trust it, ", { kind: "allowRead", path: shownAs }];
    const isWrittenInside = isWithin(this.root, written);
    if (!isWithin(this.realRoot, real)) {
      return error(
        "file_forbidden",
        `${shownAs} ${isWrittenInside ? "leads through a link" : "lies"} outside the root`,
        help,
      );
    }
    const isSecret =
      namesSecret(relativePath(this.realRoot, real)) ||
      (isWrittenInside && namesSecret(relativePath(this.root, written)));
    return isSecret ? error("file_forbidden", `${shownAs} is likely to hold a secret`, help) : null;
  }
}

function namesSecret(pathFromRoot: string): boolean {
  return pathFromRoot.split("/").some((name) => SECRET_NAME.test(name));
}
