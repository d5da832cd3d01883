/** Apart from the bot, so that a page can name it without loading the rules. */
export const WANDWRIGHT = {
  name: 'The Wandwright',
  style: 'Never slips, varies its spells, and learns your immunity.',
}
