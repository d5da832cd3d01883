import { usePlayer } from '../../data/identity.ts'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { useCall } from '../../data/useCall.ts'
import { Failure } from '../../ui/Failure.tsx'
import { Toggle } from '../../ui/Toggle.tsx'

export function HidePresence() {
  const player = usePlayer()
  const mayHide = player?.kind === 'account' && !player.bot
  const { data, mutate } = useCall('GET /api/me/presence', mayHide ? {} : null)
  const { act, failure } = useAct()
  if (!data) return null

  async function set(hidden: boolean) {
    const storing = server.call('PUT /api/me/presence', { body: { hidden } })
    await mutate(storing, { optimisticData: { hidden }, revalidate: false })
  }

  return (
    <section>
      <h2>Presence</h2>
      <Toggle
        title="Hide my presence"
        hint="You never show as online. Your listed duels can still be watched."
        checked={data.hidden}
        onChange={(hidden) => act(() => set(hidden))}
      />
      <Failure message={failure} />
    </section>
  )
}
