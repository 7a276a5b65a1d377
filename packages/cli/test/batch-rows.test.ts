import { parseTemplate } from "@cuecard/core";
import { writeJson } from "@cuecard/core/values";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ColumnFinder } from "../src/batch/columns.ts";
import { LineDecoder } from "../src/batch/line-decoder.ts";
import { readRows } from "../src/batch/read-rows.ts";

const finder = new ColumnFinder(parseTemplate("{{name}} {{city}}"), []);
const ADA = { name: "Adé", city: "Rome" };

/** Each row as its line, and its values or its problem's code. */
async function read(content: string | Buffer, pieceSize = 65_536) {
  const bytes = Buffer.from(content);
  async function* texts() {
    const decoder = new LineDecoder("rows");
    for (let at = 0; at < bytes.length; at += pieceSize) yield decoder.decode(bytes.subarray(at, at + pieceSize));
    yield decoder.end();
  }
  const found = [];
  for await (const rows of readRows("rows", texts(), finder)) {
    for (const row of rows) found.push([row.line, "values" in row ? { ...row.values } : row.problem.code]);
  }
  return found;
}

test.each([
  ["a BOM and CRLF", "\ufeffname,city\r\nAdé,Rome\r\n", 2],
  ["CR", "name,city\rAdé,Rome", 2],
  ["UTF-16 and tabs", Buffer.from("\ufeffname\tcity\r\nAdé\tRome", "utf16le"), 2],
  ["big-endian UTF-16", Buffer.from("\ufeffname;city\nAdé;Rome", "utf16le").swap16(), 2],
  ["a space after each comma", '"name", "city"\n"Adé", "Rome"', 2],
  ["a sep= line", "sep=:\nname:city\nAdé:Rome", 3],
  ["a title and blank rows", '"Q3" list, by name\n;;\n NAME ;City;\n\n;;\nAdé;Rome;', 6],
  ["a Markdown fence", "```csv\r\nname,city\r\nAdé,Rome\r\n```\r\n", 3],
  ["JSON Lines", '\ufeff\r\n{"id":1,"name":"Adé","city":"Rome"}\r\n\r\n', 2],
])("reads %s", async (_, content, line) => {
  expect(await read(content)).toEqual([[line, ADA]]);
  expect(await read(content, 1)).toEqual([[line, ADA]]);
});

test.each([
  [Buffer.from("name,city\nA,B\nAdé,Rome", "latin1"), /rows:3:.*not valid UTF-8/],
  [Buffer.from("name,city\n", "utf16le"), /UTF-16 without/],
  ["PK\x03\x04", /workbook/],
  ['[\n{"name":"a"}]', /JSON array/],
  ['{\n"name":"a"}', /several lines/],
  ["name,city,name\n", /both set `name`/],
  ["Title\nname;citty\n", /rows:2:.*rename `citty`/s],
])("refuses %j", async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test("a ragged row or an unclosed quote costs only its own row", async () => {
  expect(await read('name,city\na,b,c\nshort\nx,"open\nAdé,Rome\n5" disk,"a\nb"\ny,"open\nAdé,Rome')).toEqual([
    [2, "row_invalid"],
    [3, { name: "short" }],
    [4, "row_invalid"],
    [5, ADA],
    [6, { name: '5" disk', city: "a\nb" }],
    [8, "row_invalid"],
    [9, ADA],
  ]);
});

test("the rows between an unclosed quote and the next quoted cell are all read", async () => {
  expect(await read('name,city\nx,"open\nAdé,Rome\nAdé,"Rome"\n')).toEqual([
    [2, "row_invalid"],
    [3, ADA],
    [4, ADA],
  ]);
});

test("a byte that is not UTF-8 is named by its line, wherever the stream is cut", async () => {
  const bytes = Buffer.concat([Buffer.from("name,city\r\n😀,é\r\nA,B\r\n"), Buffer.from("Adé,Rome\r\n", "latin1")]);
  for (let size = 1; size <= bytes.length; size++) {
    await expect(read(bytes, size)).rejects.toThrow(/rows:4:.*line 4 is not valid UTF-8/);
  }
});

test("a JSON number keeps its spelling, and a key may not stand twice", async () => {
  const row = '{"name":[1.10,12345678901234567890,1e3,-0,2.5],"city":"a: 1.10"}';
  expect((await read(row)).map(([line, values]) => [line, writeJson(values)])).toEqual([[1, row]]);
  expect(await read('{"name":"a","city":"b","name":"c"}')).toEqual([[1, "row_invalid"]]);
});

test("any cells come back on their true lines, wherever the stream is cut", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a,;"\n\t 😀') }).map((text) => `x${text}`);
  const property = fc.asyncProperty(
    fc.array(fc.record({ name: cell, city: cell })),
    fc.integer({ min: 1, max: 60 }),
    async (rows, size) => {
      let text = "name,city\n";
      const expected = rows.map(({ name, city }) => {
        const line = text.split("\n").length;
        text += `"${name.replaceAll('"', '""')}","${city.replaceAll('"', '""')}"\n`;
        return [line, { name, city }];
      });
      expect(await read(text.replaceAll("\n", "\r\n"), size)).toEqual(expected);
    },
  );
  await fc.assert(property, { seed: 1 });
});
