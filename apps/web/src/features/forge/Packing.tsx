import { WANDS_BROUGHT } from '@wandplay/rules/incantation'
import { useAct } from '../../data/useAct.ts'
import { keepKit, toggled, useKit } from '../../disciplines/incantation/kit/useKit.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import styles from './Forge.module.css'

/** Puts a wand in the kit, or takes it out. */
export function PackButton({ id, owned }: { id: string; owned: readonly { id: string }[] }) {
  const stored = useKit()
  const { act, busy, failure } = useAct()
  if (!stored) return null
  const gear = stored.gear.filter((packed) => owned.some((each) => each.id === packed))
  const full = gear.length === WANDS_BROUGHT
  const pack = () => keepKit({ ...stored, gear: toggled(gear, id, WANDS_BROUGHT) })
  return (
    <>
      <Button look="small" off={busy} onClick={() => act(pack)}>
        {gear.includes(id) ? 'Unpack' : full ? 'Pack in place of the first' : 'Pack for duels'}
      </Button>
      <Failure message={failure} />
    </>
  )
}

/** Says what a deed will do to the kit, if any of these wands is in it. */
export function IfPacked({ ids, children }: { ids: readonly string[]; children: string }) {
  const packed = useKit()?.gear.some((id) => ids.includes(id))
  return packed && <p className={styles.small}>{children}</p>
}
