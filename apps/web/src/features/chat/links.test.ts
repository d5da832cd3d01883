import { expect, test } from 'vitest'
import { splitAtLinks } from './links.ts'

const SITE = 'https://duels.example'
const linksIn = (text) => splitAtLinks(text, SITE).filter((_, place) => place % 2 === 1)

test.each([
  [`See ${SITE}/duel/abc.`, [`${SITE}/duel/abc`]],
  [`(${SITE}/replay/a?round=3), or ${SITE}/`, [`${SITE}/replay/a?round=3`, `${SITE}/`]],
  [`${SITE}.elsewhere.test/duel/abc`, []],
  [`${SITE}@elsewhere.test/`, []],
  [`${SITE}:8080/`, []],
  ['https://duels-example/ javascript:alert(1) <a href="/x">x</a>', []],
  [`https://elsewhere.test/?next=${SITE}/duel/abc`, []],
])('only the site’s own links are live in %s', (text, links) => {
  expect(linksIn(text)).toEqual(links)
  expect(splitAtLinks(text, SITE).join('')).toBe(text)
})
