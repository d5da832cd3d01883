import type { Place } from '@wandplay/rules/look'
import { type ComponentType, memo } from 'react'
import { Hall } from '../hall/Hall.tsx'
import { Cavern } from './Cavern.tsx'
import { Crypt } from './Crypt.tsx'
import { Forest } from './Forest.tsx'

const BACKDROPS: Record<Place, ComponentType> = {
  hall: Hall,
  forest: Forest,
  cavern: Cavern,
  crypt: Crypt,
}

/** Any place, to the hall's measurements. */
export default memo(function Backdrop({ place }: { place: Place }) {
  const Drawing = BACKDROPS[place]
  return <Drawing />
})
