import { strToU8, zipSync } from 'fflate';
import { columnLetters } from '../formats/roster/cells.js';

/** A cell's value, or the rest of its `<c>` element. */
type TestCell = string | number | null | { readonly xml: string };

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';

function cellXml(cell: TestCell, address: string): string {
  if (cell === null || cell === '') return '';
  if (typeof cell === 'object') return `<c r="${address}"${cell.xml}</c>`;
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
}

export function sheetXml(rows: readonly (readonly TestCell[])[] | string): string {
  const rowXml = (cells: readonly TestCell[], row: number) =>
    `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, `${columnLetters(at + 1)}${row + 1}`)).join('')}</row>`;
  return `<worksheet ${MAIN}><sheetData>${typeof rows === 'string' ? rows : rows.map(rowXml).join('')}</sheetData></worksheet>`;
}

/** An xlsx file with these sheets, by name. Style 1 is a date. */
export function workbook(sheets: Record<string, string>): Uint8Array {
  const each = (write: (number: number, name: string) => string) =>
    Object.keys(sheets)
      .map((name, at) => write(at + 1, name))
      .join('');
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${OFFICE}/${type}" Target="${target}"/>`;
  const links = (inner: string) => `<Relationships xmlns="${PACKAGE}/relationships">${inner}</Relationships>`;
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${PACKAGE}/content-types"><Default Extension="xml" ContentType="application/xml"/></Types>`,
    '_rels/.rels': links(link('book', 'officeDocument', 'xl/workbook.xml')),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${OFFICE}"><sheets>${each((n, name) => `<sheet name="${name}" sheetId="${n}" r:id="s${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(
      each((n) => link(`s${n}`, 'worksheet', `worksheets/sheet${n}.xml`)) +
        link('styles', 'styles', 'styles.xml'),
    ),
    'xl/styles.xml': `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(Object.values(sheets).map((xml, at) => [`xl/worksheets/sheet${at + 1}.xml`, xml])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
