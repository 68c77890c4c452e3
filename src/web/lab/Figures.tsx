import type { Table } from '../../lab/tables.js';

/** A table whose first `words` columns are text and the rest figures. */
export function Figures({ title, table: { headings, rows, words } }: { title: string; table: Table }) {
  const align = (column: number) => (column < words ? undefined : 'figure');
  return (
    <section className="lab-figures" aria-label={title} tabIndex={0}>
      <table className="data">
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={heading} className={align(column)}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, cells }) => (
            <tr key={key}>
              {headings.map((heading, column) => (
                <td key={heading} className={align(column)}>
                  {cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
