import { parseTemplate } from "@cuecard/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ColumnFinder } from "../src/batch/columns.ts";
import { LineDecoder } from "../src/batch/line-decoder.ts";
import { readRows } from "../src/batch/read-rows.ts";

const ONE = "{{ question }}";
const TWO = "{{ name }} {{ city }}";
const OPTIONAL = '{{ question | default: "" }}';

/** Each row as its values, and each warning, bad row or failure as `code@line`. */
async function read(template: string, content: string, pieceSize = 65_536) {
  const finder = new ColumnFinder(parseTemplate(template, { syntax: "rich" }), []);
  const bytes = Buffer.from(content);
  async function* texts() {
    const decoder = new LineDecoder("rows");
    for (let at = 0; at < bytes.length; at += pieceSize) yield decoder.decode(bytes.subarray(at, at + pieceSize));
    yield decoder.end();
  }
  const found = [];
  try {
    for await (const rows of readRows("rows", texts(), finder)) {
      for (const row of rows) {
        if ("values" in row)
          found.push(
            Object.keys(row.values)
              .sort()
              .map((key) => row.values[key])
              .join("/"),
          );
        else found.push(`${(row.warning ?? row.problem).code}@${row.line}`);
      }
    }
  } catch (thrown) {
    found.push(`${thrown.diagnostics[0].code}@${thrown.diagnostics[0].line}`);
  }
  return found;
}

async function check(_: string, template: string, content: string, expected: string) {
  expect((await read(template, content)).join(" ")).toBe(expected);
  expect((await read(template, content, 1)).join(" ")).toBe(expected);
}

test.each([
  ["in a table", ONE, "id,prompt,kind\n1,Crash,bug\n2,How?,question\n3,Dark mode,feature", "header_missing@1"],
  ["below a title", ONE, "Bugs,,\n,,\nid,prompt,kind\n2,How?,question\n3,a,b", "header_missing@3"],
  ["after a blank row", ONE, "id,prompt,kind\n\n2,How?,question\n3,a,b", "header_missing@1"],
  ["after a blank row and over numbers", ONE, "id,kind\n\nx,question\n7,bug", "header_missing@1"],
  ["after a cell of two lines", TWO, 'from,to\na,"b\nc"\nname,city\nd,e', "header_missing@1"],
  ["with a cell too many", ONE, "id,text,kind\n1,a,b\n2,So, how,question\n3,a,b", "header_missing@1"],
  ["below short rows", ONE, "id,text,kind\n1\n2,question\n3", "header_missing@1"],
  ["in a list of tags", ONE, "id,tags\n1,bug;question\n2,a;b\n3,c;d", "header_missing@1"],
  ["inside a quoted cell", ONE, 'id,text\n1,"a\n\nquestion\nb"\n2,c', "header_missing@1"],
  ["below an unnamed column", ONE, ",kind\n0,bug\n1,question\n2,idea", "header_missing@1"],
  ["below an unclosed quote", ONE, 'id,"text,kind\n2,How?,question\n3,a,b', "header_missing@1"],
  ["in one column", ONE, "kind\nbug\nquestion\nidea", "header_missing@1"],
  ["in one column with commas", ONE, "text\nquestion, please\nb\nc", "header_missing@1"],
  ["in one double-spaced column", ONE, "kind\r\r\nquestion\r\r\nidea\r\r\n", "header_missing@1"],
  ["with every name", TWO, "from,to\nname,city\na,b", "header_missing@1"],
  ["with more names than the header", TWO, "name,town\nname,city\na,b", "header_missing@1"],
  ["when the name is optional", OPTIONAL, "id,kind\n1,question\n2,bug", " "],
  ["in a file with no header", ONE, "2,How?,question\n3,a,b", "header_unsure@1 b"],
])("a row of data that spells a name: %s", check);

test.each([
  ["spells the name", ONE, "Question\nid,question\n1,a", "a"],
  ["spells it and is padded", ONE, "Question,,\n,,\nid,question,kind\n1,a,b", "a"],
  ["spells it over semicolons", ONE, "Question\nid;question\n1;a", "a"],
  ["spells it over a subtitle", ONE, "Question\nMay\n\nid,question\n1,a", "header_unsure@4 a"],
  ["spells it beside a value", ONE, "Question,All,\nid,question,kind\n1,a,b", "header_unsure@2 a"],
  ["spells what the header lacks", ONE, "Question,,\nid,text,kind\n1,a,b", "header_missing@2"],
  ["spells what a header with tabs lacks", ONE, "Question\nid\ttext\n1\ta", "header_missing@2"],
  ["is over a header with no name", OPTIONAL, "Bugs\nid,text\n1,a", ""],
  ["has a comma, over semicolons", TWO, "Staff, May\nname;city;pay\nA;B;1,5\nC;D;2,5", "B/A D/C"],
  ["has a comma", TWO, "Staff, May\nname,city\nA,B", "header_unsure@2 B/A"],
  ["is a list of facts", ONE, "By,Ann\nOn,Monday\n\nid,question,kind\n1,a,\n2,b,", "header_unsure@4 a b"],
  ["groups the columns", TWO, "Who,,Where\nname,age,city\nA,1,B", "header_unsure@2 B/A"],
  ["is over one column", ONE, "Bugs\n\nquestion\na", "header_unsure@3 a"],
  ["spells what a header with signs lacks", ONE, "Question;;\nTicket #;2024;Text (en)\n1;a;b", "header_missing@2"],
  ["could be a header with an unnamed column", ONE, "Question,May,\nid,text,kind\n1,a,b", "header_unsure@1 id 1"],
  ["could be a header over a blank line", ONE, "Question\n\ntext\na", "header_unsure@1 text a"],
  ["has a comma, over one name", ONE, "Bugs, May\nid,question\n1,a", "header_unsure@2 a"],
  ["is a date as wide as the table", ONE, "Exported,2024-01-01\n\nid,question\n1,a", "header_unsure@3 a"],
  ["is long", ONE, "a\nb\nc\nd\nid,question\n1,e", "header_unsure@5 e"],
])("a title that %s", check);

test.each([
  ["an unnamed index", ONE, ",question\n0,a\n1,b", "a b"],
  ["one column of commands", ONE, "question\nls | wc\nps | less", "ls | wc ps | less"],
  ["one column in a fence", ONE, "```\nquestion\na\n```", "a"],
  ["a cell that spells its heading", ONE, "id,question\n1,question\n2,b", "question b"],
  ["a cell that spells another heading", ONE, "question,kind\nHow?,question\nb,c", "How? b"],
  ["the rule of a Markdown table", ONE, "|id|question|\n|-|:---:|\n|1|a|", "a"],
  ["unquoted commas, as a bad row", ONE, "question\nWhy, though\nHow, then", "row_invalid@2 row_invalid@3"],
  ["rows of one cell", ONE, "question,kind\na\nb,\nc\nd\ne", "a b c d e"],
])("every row is kept with %s", check);

const FIRST = "id,name,city\n1,A,B\n";

test.each([
  ["the same header", TWO, `${FIRST}id,name,city\n2,C,D`, "B/A header_repeated@3 D/C"],
  ["marks and quotes", TWO, `\ufeff${FIRST}\ufeff"id","name","city"\r\n2,C,D`, "B/A header_repeated@3 D/C"],
  ["a mark and no header", TWO, "name,city\nA,B\n\ufeffC,D", "B/A D/C"],
  ["another order and case", TWO, `${FIRST}City,ID,Name\nD,2,C`, "B/A header_repeated@3 D/C"],
  ["a column more", TWO, `${FIRST}id,age,name,city\n2,9,C,D`, "B/A header_repeated@3 D/C"],
  ["a column less", TWO, `${FIRST}city,name\nD,C`, "B/A header_repeated@3 D/C"],
  ["an unused column renamed", TWO, `${FIRST}key,name,city\n2,C,D`, "B/A header_repeated@3 D/C"],
  ["a used column renamed", TWO, `${FIRST}id,town,name\n2,D,C`, "B/A rows_invalid@3"],
  ["a used column gone", TWO, `${FIRST}id,name\n2,C`, "B/A header_missing@3"],
  ["one heading in common", ONE, "id,question\n1,a\nquestion,kind\nb,c", "a header_unsure@3 kind c"],
  ["only an unused heading in common", ONE, "id,question\n1,a\nid,text\n2,b", "a header_unsure@3 text b"],
  ["an empty first file", TWO, `id,name,city\n${FIRST}`, "header_repeated@2 B/A"],
  ["a title", ONE, "question,id\na,1\nJune\n\nquestion,id\nb,2", "a header_repeated@5 b"],
  ["a padded title", TWO, `${FIRST}June,,\n,,\nid,name,city\n2,C,D`, "B/A header_repeated@5 D/C"],
  ["the same title", ONE, "Bugs,\nquestion,id\na,1\nBugs,\nquestion,id\nb,2", "a header_repeated@5 b"],
  ["a sep= line", TWO, `sep=,\n${FIRST}sep=,\n${FIRST}`, "B/A header_repeated@5 B/A"],
  ["a last row of one cell", ONE, "question,id\na,\nquestion,id\nb,2", "a header_repeated@3 b"],
  ["one column", ONE, "question\na\nquestion\nb", "a header_repeated@3 b"],
  ["another delimiter", ONE, "question,id\na,1\nquestion;id\nb;2", "a rows_invalid@3"],
  ["no last line break", TWO, `${FIRST}2,C,Dcity,name,id\nF,E,3`, "B/A rows_invalid@3"],
  ["no last line break after an empty cell", TWO, `${FIRST}2,C,id,name,city\n3,E,F`, "B/A rows_invalid@3"],
  ["no last line break, in one column", ONE, "question\na\nb\ufeffquestion\nc", "a rows_invalid@3"],
  ["JSON Lines and marks", ONE, '\ufeff{"question":"a"}\n\ufeff{"id":1,"question":"b"}', "a b"],
  ["JSON Lines and no last line break", ONE, '{"question":"a"}{"question":"b"}\n{"question":"c"}', "row_invalid@1 c"],
  ["JSON Lines in fences", ONE, '```jsonl\n{"question":"a"}\n```\n```\n{"question":"b"}\n```', "a b"],
  ["JSON arrays", ONE, '[{"question":"a"}]\n[{"question":"b"}]', "rows_invalid@1"],
  ["JSON Lines and an array", ONE, '{"question":"a"}\n[{"question":"b"}]', "a row_invalid@2"],
])("files joined with %s", check);

const delimiters = fc.constantFrom(",", ";", "\t", "|");
const titles = fc.constantFrom([], ["Report"], ["Report", ""], ["Report", "May", ""]);
const pieces = fc.integer({ min: 1, max: 200 });
const cells = fc.constantFrom("question", "Question", "bug", "7", "a;question", "x,question", "a\nquestion\nb", "");
const lineOf = (row: string[], delimiter: string) =>
  row.map((cell) => (cell.includes(delimiter) || cell.includes("\n") ? `"${cell}"` : cell)).join(delimiter);

test("no row of data stands in for a header that lacks the name", async () => {
  const tables = fc
    .integer({ min: 2, max: 4 })
    .chain((width) => fc.array(fc.array(cells, { minLength: width, maxLength: width }), { minLength: 1 }));
  const property = fc.asyncProperty(tables, delimiters, titles, pieces, async (rows, delimiter, title, size) => {
    const header = ["id", "text", "kind", "note"].slice(0, rows[0].length);
    const text = [...title, ...[header, ...rows].map((row) => lineOf(row, delimiter))].join("\n");
    expect(await read(ONE, text, size)).toEqual([expect.stringMatching(/^header_missing@/)]);
  });
  await fc.assert(property, { seed: 1 });
});

test("joined files give each row once, under its own header, and a warning for each later header", async () => {
  const file = fc.record({
    mark: fc.constantFrom("", "\ufeff"),
    title: titles,
    order: fc.shuffledSubarray(["id", "question", "kind"], { minLength: 3 }),
    rows: fc.array(fc.record({ id: fc.nat().map(String), question: cells.filter(Boolean), kind: cells })),
  });
  const files = fc.array(file, { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(files, delimiters, pieces, async (files, delimiter, size) => {
    const texts = files.map(({ mark, title, order, rows }) => {
      const table = [order, ...rows.map((row) => order.map((key) => row[key]))];
      return `${mark}${[...title, ...table.map((row) => lineOf(row, delimiter))].join("\r\n")}\r\n`;
    });
    const expected = files.flatMap(({ rows }, at) => [
      ...(at === 0 ? [] : [expect.stringMatching(/^header_repeated@/)]),
      ...rows.map(({ question }) => question),
    ]);
    expect(await read(ONE, texts.join(""), size)).toEqual(expected);
  });
  await fc.assert(property, { seed: 1 });
});

test("a row with a cell too many does not replace a header that holds the names", async () => {
  expect((await read(ONE, "id,question\n1,Aid,question\n2,B")).join(" ")).toBe("rows_invalid@2");
});

test("a Dotprompt file that reads all its values takes every column", () => {
  const keysFor = (text: string) =>
    new ColumnFinder(parseTemplate(text, { syntax: "dotprompt" }), []).find(["name", "city"]).map(({ key }) => key);
  expect(keysFor("{{name}} {{json this}}")).toEqual(["name", "city"]);
  expect(keysFor("{{name}} {{#each list}}{{json this}}{{/each}}")).toEqual(["name"]);
});
