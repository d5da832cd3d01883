import { isOwned } from './device.ts'
import { type Edition, fell } from './fray.ts'
import { isSlain, lostInDeath } from './sheet.ts'
import { charm } from './supremacy.ts'

export const LATEST: Edition = {
  grovel: charm,
  // What a veiled duelist had lost is not to be read from it.
  healing: (thrown, { sheet: { wounds }, veiled }) =>
    veiled && wounds > 0 ? thrown : Math.min(thrown, wounds),
  vanishing: lostInDeath,
}

export const FIRST: Edition = {
  grovel: (fray, seat) => fell(fray, seat, 'prostrate'),
  healing: (thrown) => thrown,
  vanishing: (sheet) => (isSlain(sheet) ? sheet.devices.filter(isOwned) : []),
}
