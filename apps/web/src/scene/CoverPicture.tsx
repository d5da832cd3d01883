import type { Look } from '@wandplay/rules/look'
import clsx from 'clsx'
import styles from './CoverPicture.module.css'
import { Light, Spark } from './light/Light.tsx'
import { Burst, Streak, Ward } from './light/shapes.tsx'
import { Scene } from './Scene.tsx'
import { jointsOf, POSES } from './wizard/pose.ts'
import { Wizard } from './wizard/Wizard.tsx'

const CASTER: Look = {
  face: 'keen',
  skin: 'brown',
  hair: 'locs',
  hairColour: 'white',
  beard: 'none',
  glasses: 'spectacles',
  hat: 'pointed',
  robe: 'wine',
  pattern: 'stars',
  wand: 'turned',
}
const WARDER: Look = {
  face: 'elfin',
  skin: 'golden',
  hair: 'braid',
  hairColour: 'black',
  beard: 'goatee',
  glasses: 'none',
  hat: 'plumed',
  robe: 'teal',
  pattern: 'moons',
  wand: 'crystal',
}

const { tip } = jointsOf(POSES.cast)
const wave = (share: number) => ({
  x: share * 128,
  y: -26 * Math.sin(share * Math.PI * 2) * share ** 0.5,
})

/** Two duelists in mid-exchange, for decoration. It is 16 by 9 unless `className` sizes it. */
export function CoverPicture({ className }: { className?: string }) {
  return (
    <Scene className={clsx(styles.cover, className)}>
      <g transform="translate(190) scale(-1 1)">
        <Wizard look={WARDER} pose={POSES.ward} mood="fierce" />
        <Light hue="defence" at={{ x: 114, y: -150 }}>
          <Ward radius={76} />
        </Light>
      </g>
      <g transform="translate(-190)">
        <Wizard look={CASTER} pose={POSES.cast} mood="fierce" />
        <Light hue="attack" at={tip} turn={3} enter="shoot">
          <Streak curve={wave} width={15} />
          <Spark size={12} />
        </Light>
        <Light hue="attack" at={{ x: tip.x + 120, y: tip.y + 10 }}>
          <Burst size={26} />
        </Light>
      </g>
    </Scene>
  )
}
