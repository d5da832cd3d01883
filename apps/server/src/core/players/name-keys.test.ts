import { expect, test } from 'vitest'
import { casefolded } from './name-keys.ts'

test('folding changes just those characters that the engine’s Unicode data says it does', () => {
  const planes = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code))
  const disagreeing = planes.filter(
    (each) =>
      !/[\p{Cn}\p{Cs}]/u.test(each) &&
      (casefolded(each) !== each) !== /\p{Changes_When_NFKC_Casefolded}/u.test(each),
  )
  expect(disagreeing).toEqual([])
})

test('what is folded stays as it is when folded again', () => {
  const folded = casefolded('ẞ ǅ ㎒ ᾈ ϒ ℡ İ ﬃ Ꭰ ꭰ')
  expect([folded, casefolded(folded)]).toEqual(['ss dž mhz ἀι υ tel i̇ ffi Ꭰ Ꭰ', folded])
})
