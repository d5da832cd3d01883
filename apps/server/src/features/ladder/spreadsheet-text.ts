/**
 * Puts an apostrophe before a name that a spreadsheet could take for a formula, a number, a date or
 * a truth value. Quotation marks do not prevent that, and CSV libraries guard against formulas only.
 */
export const asText = (name: string) =>
  /\p{N}|^\P{L}|^(true|false)$/iu.test(name) ? `'${name}` : name
