// `npm run pack`: a tarball of each package, in out/.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { install, ROOT, run } from "./workspace.mjs";

install();
// Builds leave earlier output in place, and so may the cache.
for (const name of readdirSync(join(ROOT, "packages"))) {
  rmSync(join(ROOT, "packages", name, "dist"), { recursive: true, force: true });
}
run('turbo run build --force --filter "./packages/*"');
rmSync(join(ROOT, "out"), { recursive: true, force: true });
// `npm pack` would leave `workspace:*` ranges in the manifests.
run('pnpm --filter "./packages/*" pack --pack-destination out');
