export const percent = (share: number, digits = 1) => `${(100 * share).toFixed(digits)}%`

export const markdownTable = (heading: string[], rows: (string | number)[][]) =>
  [heading, heading.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')
