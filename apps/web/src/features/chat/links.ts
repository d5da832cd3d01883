/** Splits a line into plain text and, at the odd places, links to this site. */
export function splitAtLinks(text: string, origin: string) {
  const site = origin.replace(/[.[\]]/g, '\\$&')
  // The slash ends the host, and a link gives up the punctuation of the sentence around it.
  return text.split(new RegExp(`(?<![\\w/=@])(${site}/(?:[!-~]*[\\w/=%-])?)`))
}
