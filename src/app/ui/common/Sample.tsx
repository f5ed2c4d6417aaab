import type { ReactNode } from 'react';
import { TableHead } from './TableHead.tsx';
import './sample.css';

/** Shows what an empty tab will give. */
export function Sample({ head, rows }: { head: string[]; rows: ReactNode[][] }): ReactNode {
  return (
    <figure className="sample">
      <figcaption className="fine-print">An example, with made-up data</figcaption>
      <table className="ruled-table">
        <TableHead headings={head} />
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map((cell, column) => (
                <td key={column}>{column === 0 ? <code translate="no">{cell}</code> : cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </figure>
  );
}
