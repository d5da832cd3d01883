/**
 * The parts of a screen that every discipline for 2 to 12 seats shares. A discipline turns its
 * scene into `Duelist`s and its last round into `Beat`s and `Line`s (see cast.ts), and these draw them:
 *
 *   const Arena = (props: ArenaProps<MyView>) => (
 *     <SkirmishArena {...props} duelists={…} beats={…} lines={…} opening="How the duel is won." />
 *   )
 *
 *   function Moves(props: MovesProps<MyView>) {
 *     const [draft, setDraft] = useDraft(props, { spell: 'bolt', target: 1 })
 *     return (
 *       <Hand {...props} prompt="Choose a spell." move={draft} objection={whyNot(draft)}>
 *         <Cards label="Spells">
 *           <Card title="Bolt" hotkey="1" chosen={…} onChoose={…}>2d6 to one foe</Card>
 *         </Cards>
 *         <TargetPicker {...props} seats={foes} chosen={[draft.target]} onChange={…} />
 *         <OddsBar label="Bolt" odds={[{ label: 'hits', chance: 0.6, tone: 'good' }, …]} />
 *       </Hand>
 *     )
 *   }
 *
 *   const form: SetupForm = {
 *     Fields: ({ names }) => (
 *       <SeatFields names={names} perSeat={(field) => <input name={field('hp')} />} roundLimit={30} />
 *     ),
 *     read(data) {
 *       const { duelists, bots, roundLimit } = readSeats(data, (typed) => ({ hp: Number(typed('hp')) }))
 *       return { duelists, bots, rules: { roundLimit } }
 *     },
 *   }
 *
 * Import this from the lazy parts of a discipline only, never from its `Listing`.
 */

export { SeatMark } from '../../match/SeatMark.tsx'
export { useDraft } from '../../match/useDraft.ts'
/** `<Die value={17} sides={20} />` and `<FudgeDie value={-1} />`, sized by the text around them. */
export { Die, FudgeDie } from '../../scene/Die.tsx'
export { useKeys } from '../../ui/useKeys.ts'
export { SkirmishArena } from './Arena.tsx'
export { Pips } from './board/Pips.tsx'
export type { ArtProps, Beat, Chip, Duelist, Float, Line } from './cast/cast.ts'
export { Card, Cards } from './hand/Card.tsx'
export { Hand, isOpen } from './hand/Hand.tsx'
export { OddsBar } from './hand/OddsBar.tsx'
export { TargetPicker } from './hand/TargetPicker.tsx'
export { rosterOf } from './setup/roster.tsx'
export { readSeats, SeatFields } from './setup/SeatFields.tsx'
