import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { readCharacterFile } from '../../features/tables/tasks.ts'
import { FairQueue } from './fair-queue.ts'
import { Pacer } from './pacer.ts'
import { sharedReader } from './shared.ts'
import { Workers } from './workers.ts'
import { jsonOf, Written } from './written.ts'

test('addresses take turns, and so do the players at each', async () => {
  const queue = new FairQueue(1)
  const served = []
  const askers = ['a1', 'a1', 'a1', 'a1', 'a2', 'a3', 'b1']
  await Promise.all(askers.map((name) => queue.run([...name], async () => served.push(name))))
  expect(served).toEqual(['a1', 'a1', 'b1', 'a2', 'a3', 'a1', 'a1'])
})

test('one address never has every place, and a stuck place is given away', async () => {
  const queue = new FairQueue(2, 200)
  const inside = []
  await Promise.all(
    ['a1', 'a2', 'b1'].map((name) => queue.enter([...name]).then(() => inside.push(name))),
  )
  expect(inside).toEqual(['a1', 'b1', 'a2'])
})

test('work that nobody waits for goes last, and is refused at a stop', async () => {
  const pacer = new Pacer()
  const done = []
  const steps = [1, 2, 3].map((n) => pacer.step(['a', ''], () => done.push(n)))
  await Promise.all([pacer.last(['b', ''], async () => done.push('last')), ...steps])
  expect(done).toEqual([1, 2, 3, 'last'])
  pacer.close()
  await expect(pacer.last(['b', ''], async () => {})).rejects.toMatchObject({ status: 503 })
})

test('a reading is shared, but never with one who asked after it began', async () => {
  let readings = 0
  const read = sharedReader(() => nextTurn(++readings))
  const early = [read(), read()]
  await Promise.resolve()
  expect(await Promise.all([...early, read(), read()])).toEqual([1, 1, 2, 2])
})

test('written JSON is put in whole, whatever it holds', () => {
  const rounds = [{ text: '$& "0" \n' }]
  const json = jsonOf({ one: new Written(JSON.stringify(rounds)), two: [new Written('2')] })
  expect(JSON.parse(json)).toEqual({ one: rounds, two: [2] })
})

test('a transaction does not wait for a thread, and a thread’s refusal stays one', async () => {
  const workers = new Workers()
  onTestFinished(() => workers.close())
  let tries = 0
  const read = (file) =>
    workers.around(['a', ''], async (compute) => ++tries && compute(readCharacterFile, file))
  const long = `{"characters":[{"name":"Ash"}]${' '.repeat(50_000)}}`
  expect([await read(long), tries]).toMatchObject([[{ name: 'Ash' }], 2])
  await expect(read(`[${'{},'.repeat(600_000)}{}]`)).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining('200 characters'),
  })
})
