/** Apart from the bot, so that a page can name it without loading the rules. */
export const ODDSMAKER = {
  name: 'The Oddsmaker',
  style: 'Weighs each spell against its strain, and guards against your habits.',
}
