// `npm run pack`: the one package `cuecard` and each separate package as tarballs, and the VS Code extension, in out/.
import { readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { copyOnePackage } from "./one-package.mjs";
import { install, MANIFEST, ROOT, run } from "./workspace.mjs";

const OUT = join(ROOT, "out");

install();
// Builds leave earlier output in place, and so may the cache.
for (const name of readdirSync(join(ROOT, "packages"))) {
  rmSync(join(ROOT, "packages", name, "dist"), { recursive: true, force: true });
}
run('turbo run build --force --filter "./packages/*"');
run("node tooling/scripts/bundle-libraries.mjs");
rmSync(OUT, { recursive: true, force: true });
// `npm pack` would leave `workspace:*` ranges in the manifests.
run('pnpm --filter "./packages/*" pack --pack-destination out');

const draft = join(OUT, "draft");
copyOnePackage(draft);
run("npm pack ./out/draft --pack-destination out", { quiet: true });
rmSync(draft, { recursive: true });
// `out/*.tgz` must stay the separate packages: npm refuses a global install in which two packages have one command.
renameSync(join(OUT, `${MANIFEST.name}-${MANIFEST.version}.tgz`), join(OUT, "cuecard.tar.gz"));
run("node apps/vscode/pack.mjs out/cuecard.vsix");
console.log(
  "\nWrote the package out/cuecard.tar.gz, the separate packages out/*.tgz and the extension out/cuecard.vsix.",
);
