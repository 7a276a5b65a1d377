// `node apps/vscode/pack.mjs FILE.vsix`. The format is a zip with two XML files, and vsce needs a newer Node than cuecard does.
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import { strToU8, zipSync } from "fflate";
import { buildExtension } from "./build.mjs";

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".css": "text/css",
  ".js": "application/javascript",
  ".mjs": "application/javascript",
  ".json": "application/json",
  ".md": "text/markdown",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".vsixmanifest": "text/xml",
};

/** @param {string} text */
const escaped = (text) => text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {typeof import("./src/package/contents.ts").MANIFEST} manifest */
function describePackage({ name, publisher, version, displayName, description, categories, engines, extensionKind }) {
  return `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${name}" Version="${version}" Publisher="${publisher}"/>
    <DisplayName>${escaped(displayName)}</DisplayName>
    <Description xml:space="preserve">${escaped(description)}</Description>
    <Categories>${categories.join()}</Categories>
    <Properties>
      <Property Id="Microsoft.VisualStudio.Code.Engine" Value="${engines.vscode}"/>
      <Property Id="Microsoft.VisualStudio.Code.ExtensionKind" Value="${extensionKind.join()}"/>
    </Properties>
    <License>extension/LICENSE.txt</License>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets>
    <Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/>
    <Asset Type="Microsoft.VisualStudio.Services.Content.Details" Path="extension/README.md" Addressable="true"/>
    <Asset Type="Microsoft.VisualStudio.Services.Content.License" Path="extension/LICENSE.txt" Addressable="true"/>
  </Assets>
</PackageManifest>
`;
}

function describeTypes() {
  const types = Object.entries(CONTENT_TYPES).map(
    ([end, type]) => `<Default Extension="${end}" ContentType="${type}"/>`,
  );
  return `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${types.join("")}</Types>
`;
}

const [target = ""] = process.argv.slice(2);
if (extname(target) !== ".vsix") {
  console.error("error: name the file to write, as in `node apps/vscode/pack.mjs out/cuecard.vsix`");
  process.exit(2);
}
const files = await buildExtension();
const archive = zipSync({
  "extension.vsixmanifest": strToU8(describePackage(JSON.parse(files.get("package.json") ?? ""))),
  "[Content_Types].xml": strToU8(describeTypes()),
  ...Object.fromEntries([...files].map(([path, text]) => [`extension/${path}`, strToU8(text)])),
});
mkdirSync(dirname(target), { recursive: true });
writeFileSync(`${target}.partial`, archive);
renameSync(`${target}.partial`, target);
