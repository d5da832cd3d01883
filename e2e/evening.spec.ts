import { button, region, showTab } from './dueling.ts'
import { expect, PHONE } from './fixtures.ts'
import { inspect } from './inspect.ts'
import { test } from './two-nodes.ts'

const STILL = { reducedMotion: 'reduce' }
const WOUNDED = /[1-8]\d of 90 HP/

const story = (page) => region(page, 'The story so far')
const dialog = (page) => page.getByRole('dialog')
const character = (page, name) => page.getByRole('article', { name, exact: true })

const curse = { name: 'Skeleton Key', properties: [{ property: 'possessive' }] }
const KEY = { level: 2, shares: { theft: 70, web: 30 }, charges: 4, unique: curse }
const CAST = [
  { name: 'Ysolde', sheets: { incantation: { wands: [KEY] } } },
  { name: 'Bram', sheets: { incantation: {}, sculpt: {} } },
  { name: 'Oriel', sheets: { incantation: {}, freeform: {}, devices: {} } },
  {
    name: 'Crypt ghoul',
    npc: true,
    guise: { figure: 'zombie' },
    sheets: { incantation: { hp: 20 } },
  },
  { name: 'Barrow hound', npc: true, guise: { figure: 'wolf' }, sheets: { incantation: {} } },
  { name: 'Abbot Mordaunt', npc: true, guise: { figure: 'dragon' }, sheets: { incantation: {} } },
]

/** Keeps every answer and socket frame that a page is sent, from its next load on. */
function overhear(page) {
  const heard: Promise<string>[] = []
  page.on('response', (response) => {
    const isData = response.url().includes('/api/') && !response.url().includes('/handbook')
    if (isData || response.url().includes('/socket.io/'))
      heard.push(response.text().catch(() => ''))
  })
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(Promise.resolve(`${payload}`))),
  )
  return async () => {
    const exported = await page.evaluate(async () => (await fetch('/api/me/data')).text())
    expect(JSON.parse(exported).stories).not.toEqual([])
    return [...(await Promise.all(heard)), await page.content(), exported].join('\n')
  }
}

async function write(gm, kind, title, text, reader?) {
  await button(gm, 'Write').click()
  await dialog(gm).getByRole('radio', { name: kind }).check()
  if (reader) await dialog(gm).getByRole('combobox').selectOption({ label: reader })
  await dialog(gm).getByLabel('Title').fill(title)
  await dialog(gm).getByLabel('Text').fill(text)
  if (reader) await inspect(gm, 'handout')
  await dialog(gm).locator('[type=submit]').click()
  await expect(story(gm)).toContainText(title)
}

async function say(page, text) {
  await story(page).getByRole('textbox', { name: /^Say/ }).fill(text)
  await button(story(page), 'Say').click()
}

test('a game master and three players spend an evening on two nodes, and no secret gets out', async ({
  visit,
  otherNode,
}) => {
  test.slow()
  const gm = await visit('/tables', STILL)
  await gm.getByLabel('Name of the table').fill('The Sunken Academy')
  await gm.getByLabel('Your name (optional)').fill('Keeper')
  await button(gm, 'Open the table').click()
  const { pathname } = new URL(await gm.getByLabel('Table link').inputValue())
  const buffer = Buffer.from(JSON.stringify({ characters: CAST }))
  await gm.locator('input[type=file]').setInputFiles({ name: 'cast.json', mimeType: '', buffer })

  async function join(name, part, options) {
    const page = await visit('about:blank', { ...STILL, ...options })
    const held = overhear(page)
    await page.goto(pathname)
    await page.getByLabel('Your name (optional)').fill(name)
    await button(page, `Play ${part}`).click()
    await expect(button(page, 'Cast')).toBeVisible()
    return Object.assign(page, { held })
  }
  const pat = await join('Pat', 'Ysolde', { ...PHONE, baseURL: otherNode.url })
  const sam = await join('Sam', 'Bram', { baseURL: otherNode.url })
  const kit = await join('Kit', 'Oriel', PHONE)
  const players = [pat, sam, kit]
  const allRead = (text) =>
    Promise.all(players.map((page) => expect(story(page)).toContainText(text)))

  await test.step('a recap, a handout and a private note', async () => {
    await write(
      gm,
      'Recap',
      'The flooded stair',
      'Last week you drained the library.\n\nBelow it is a door of green bronze.',
    )
    await write(gm, 'Private note', 'Tonight', 'The bell-ringer is the traitor.')
    await write(gm, 'Handout', 'A damp letter', 'Count the candles twice.', 'Only Sam (Bram)')
    await allRead('a door of green bronze')
    await expect(story(sam)).toContainText('Count the candles twice.')
    await say(kit, 'Is it <b>locked</b>?')
    await allRead('Is it <b>locked</b>?')
  })

  await test.step('a spell at a locked door outlasts a reload', async () => {
    await button(pat, 'Cast').click()
    await button(dialog(pat), /^Fabricus/).click()
    await button(dialog(pat), /^Diminius/).click()
    await pat.getByLabel('What is it meant to do?').fill('Pick the lock of the bronze door')
    await inspect(pat, 'spell')
    await button(pat, 'Cast it').dblclick()
    await allRead('Waiting for Keeper.')
    await Promise.all([pat.reload(), gm.reload()])
    await expect(story(gm)).toContainText('locks, traps and forgery')
    await inspect(gm, 'ruling')
    await button(gm, 'By the book').dblclick()
    await allRead(/Ysolde says “Fabricus Diminius”.*The casting die shows \d+/)
    await expect(character(gm, 'Ysolde')).toContainText('3 of 4 charges')
    await gm.getByLabel('What comes of it?').fill('With a groan, the door gives way.')
    await gm.keyboard.press('Enter')
    await allRead('With a groan, the door gives way.')
  })

  await test.step('the other disciplines work their magic too', async () => {
    for (const [page, sheet, choice, intent, ruling, told] of [
      [sam, 'Sculpted Spells', 'A trick', 'Hold the door with ice', 'No save', 'The trick works.'],
      [kit, 'Freeform Fudge Magic', 'Storm', 'Part the water', 'Good', 'The spell is Good'],
      [kit, 'Personal Devices', 'Force Darts', 'Ring the bell', 'Disallow', 'disallows it.'],
    ]) {
      await button(page, 'Cast').click()
      await dialog(page).getByRole('combobox', { name: 'Sheet' }).selectOption({ label: sheet })
      await dialog(page).getByText(choice).click()
      await page.getByLabel('What is it meant to do?').fill(intent)
      await inspect(page, sheet)
      await button(page, 'Cast it').click()
      await button(gm, ruling).click()
      await allRead(told)
    }
  })

  await test.step('an open roll, and two hidden ones', async () => {
    await say(sam, '/roll 2D6 - 1 for the stair')
    await allRead(/Sam rolls 2d6 − 1 · the stair/)
    for (const [page, dice, why] of [
      [gm, 'd1 + 987000', 'Ambush'],
      [pat, '77d1 x 999', 'Listening'],
    ]) {
      await button(page, 'Dice').click()
      await page.getByLabel('Dice', { exact: true }).fill(dice)
      await page.getByLabel('What for').fill(why)
      await story(page).getByRole('checkbox').check()
      await button(page, 'Roll').click()
      await expect(story(gm)).toContainText(why)
    }
    await expect(story(gm)).toContainText(/987001.*76923/)
    await expect(story(pat)).toContainText(/Listening.*For the game master’s eyes/)
    await inspect(pat, 'dice')
    await button(pat, 'Dice').click()
  })

  await test.step('a prepared fight gains reinforcements', async () => {
    await gm.getByRole('radio', { name: 'Wand Incantations' }).check()
    await button(gm, 'Prepare an encounter').click()
    await gm.getByLabel('Name of the encounter').fill('Under the belfry')
    for (const name of ['Barrow hound', 'Abbot Mordaunt'])
      await gm.getByLabel(`When ${name} comes`).selectOption('In reserve')
    await gm.getByLabel('Who plays Barrow hound').selectOption({ index: 1 })
    await gm.getByRole('radio', { name: 'Crypt' }).check()
    await inspect(gm, 'prepare')
    await button(dialog(gm), 'Save').click()
    await button(gm, 'Begin…').click()
    await button(dialog(gm), 'Begin').click()
    for (const page of [...players, gm]) {
      await button(page, /^Diminius/).click()
      await button(page, 'Cast').click()
    }
    await expect(region(sam, 'Round log')).toContainText('Crypt ghoul')
    for (const page of players) expect(await page.held()).not.toMatch(/Barrow hound|"wolf"/)

    await button(gm, 'Reinforce').click()
    await dialog(gm).getByRole('checkbox', { name: 'Abbot Mordaunt' }).uncheck()
    await inspect(gm, 'reinforce')
    await button(gm, 'Bring them in').dblclick()
    for (const page of [...players, gm]) {
      await expect(region(page, 'Seat 5, Green side')).toContainText('Barrow hound')
      await button(page, /^Diminius/).click()
      await button(page, 'Cast').click()
    }
    await expect(region(sam, 'Round log')).toContainText(/Barrow hound joins the fight/)
    await expect(region(sam, 'Round log')).toContainText(/Barrow hound (says|waits)/)
    await say(kit, '/r d20+3 # Nerve')
    await allRead('Nerve')
    await inspect(sam, 'fight')
    await button(gm, 'End').click()
    await button(dialog(gm), 'End').click()
    await gm.getByRole('link', { name: 'Back to the table' }).click()
    // The others are taken there, and might be before their turn came to press the link.
    for (const page of players) await expect(page).toHaveURL(pathname)
    await allRead('against Crypt ghoul and Barrow hound')
  })

  await test.step('a rest, and a change to a sheet', async () => {
    await expect(region(gm, 'The party')).toContainText(WOUNDED)
    await button(gm, 'A night').click()
    await allRead('The party rests for 8 hours.')
    await expect(region(gm, 'The party')).not.toContainText(WOUNDED)

    await showTab(pat, 'Party')
    await button(pat, 'Propose a change').click()
    await dialog(pat).getByLabel('Why?').fill('We reached the next level')
    await dialog(pat).getByLabel('Max HP').fill('96')
    await inspect(pat, 'proposal')
    await button(pat, 'Propose it').click()
    await expect(story(gm)).toContainText('from 90 to 96')
    await expect(story(pat)).toBeVisible()
    await button(gm, 'Accept').click()
    await expect(story(pat)).toContainText('Accepted')
    await showTab(pat, 'Party')
    await expect(character(pat, 'Ysolde')).toContainText('96 of 96 HP')
    await inspect(pat, 'party')
    await inspect(gm, 'evening')
    await inspect(kit, 'evening-phone')
    await showTab(sam, 'Journal')
    await expect(region(sam, 'The journal').getByRole('heading', { level: 4 })).toHaveText([
      'The flooded stair',
      'A damp letter',
    ])
  })

  const [pats, sams, kits] = await Promise.all(players.map((page) => page.held()))
  for (const held of [pats, sams, kits]) {
    expect(held).toMatch(/"said",.*locked/)
    expect(held).toMatch(/"text":"Last week/)
    // Whole numbers, since the same digits turn up by chance in times and seals.
    expect(held).not.toMatch(
      /\b98700\d\b|Ambush|\b76923\b|bell-ringer|Mordaunt|"dragon"|belfry|possessive/,
    )
  }
  expect(pats + kits).not.toMatch(/damp letter|candles twice/)
  expect(sams + kits).not.toMatch(/Listening|next level/)
})
