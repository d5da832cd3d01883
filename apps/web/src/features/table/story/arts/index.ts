import type { Art } from './art.ts'
import { devices } from './devices.tsx'
import { freeform } from './freeform.tsx'
import { incantation } from './incantation.tsx'
import { sculpt } from './sculpt.tsx'
import { wizardly } from './wizardly.tsx'

const BY_DISCIPLINE = { devices, freeform, incantation, sculpt, wizardly }

/** Each is only ever given a sheet of its own discipline. */
export const ARTS = BY_DISCIPLINE as Record<string, Art | undefined>
