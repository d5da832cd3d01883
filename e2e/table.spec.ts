import { download } from './download.ts'
import { button, card, commentary, heading, region, showTab, unfoldRecord } from './dueling.ts'
import { expect, OUTAGE, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'
import { tapTwice } from './twice.ts'

const STILL = { reducedMotion: 'reduce' }

const radio = (page, name) => page.getByRole('radio', { name })
const character = (page, name) => page.getByRole('article', { name, exact: true })
const roundLog = (page) => region(page, 'Round log')

async function openTable(visit, options = STILL) {
  const gm = await visit('/', options)
  await gm.getByRole('link', { name: 'Game master', exact: true }).click()
  await gm.getByLabel('Name of the table').fill('The Sunken Academy')
  await gm.getByLabel('Your name (optional)').fill('Keeper')
  await inspect(gm, 'tables')
  await button(gm, 'Open the table').click()
  return { gm, link: await gm.getByLabel('Table link').inputValue() }
}

async function add(gm, roster, kind, name = kind) {
  await region(gm, roster).getByRole('textbox').fill(name)
  await button(region(gm, roster), `Add ${kind}`).click()
  await expect(character(gm, name)).toBeVisible()
  await expect(region(gm, roster).getByRole('textbox')).toBeEmpty()
}

async function join(visit, link, name, choice, options = STILL) {
  const page = await visit(link, options)
  await page.getByLabel('Your name (optional)').fill(name)
  await button(page, choice).click()
  await expect(region(page, 'Join the table')).toBeHidden()
  return page
}

async function lockIn(page, move, target?) {
  await button(page, new RegExp(`^${move}`)).click()
  if (target) await page.getByRole('group', { name: 'Target' }).getByLabel(target).check()
  await button(page, 'Lock in').click()
}

async function typeDice(gm, values) {
  await gm.getByLabel('What the dice show').fill(values)
  await gm.keyboard.press('Enter')
}

async function onDesk(gm, name) {
  const seat = region(gm, 'Your desk').getByRole('group', { name, exact: true })
  if ((await seat.getAttribute('open')) === null) await seat.locator('summary').click()
  return seat
}

async function setHp(gm, name, hp) {
  const seat = await onDesk(gm, name)
  await seat.getByLabel('HP', { exact: true }).fill(`${hp}`)
  await gm.keyboard.press('Enter')
  await expect(seat.locator('summary')).toContainText(`HP ${hp}`)
}

async function endUndecided(gm) {
  await button(gm, 'End').click()
  await button(gm.getByRole('dialog'), 'End').click()
  await gm.getByRole('link', { name: 'Back to the table' }).click()
}

const fileAt = (page, name) => download(page.getByRole('link', { name }).last())

test('a game master and two players fight two encounters, and find the characters after a restart', async ({
  visit,
  server,
  excused,
}) => {
  test.slow()
  const { gm, link } = await openTable(visit)
  await radio(gm, 'Personal Devices').check()
  await add(gm, 'The party', 'Magic-user', 'Ysolde')
  await add(gm, 'The party', 'Fighter', 'Bram')
  await add(gm, 'Your NPCs', 'Ogre')
  await add(gm, 'Your NPCs', 'Cultist')
  await gm.getByLabel('Real dice').click()
  const pat = await join(visit, link, 'Pat', 'Play Ysolde', { ...PHONE, ...STILL })
  const sam = await join(visit, link, 'Sam', 'Play Bram')
  await showTab(pat, 'Table')
  await expect(region(pat, 'Customs')).toContainText('types in real dice')
  await showTab(pat, 'Party')
  await expect(pat.getByRole('article')).toHaveCount(2)
  await inspect(pat, 'table-player')

  await test.step('a blow is deflected, and a Spellcheck lands', async () => {
    await button(gm, 'Begin an encounter').click()
    await inspect(gm, 'muster')
    await button(gm, 'Begin').click()
    await lockIn(gm, 'Attack', 'Bram')
    await expect(gm.getByRole('group', { name: 'Play for' }).getByLabel('Cultist')).toBeChecked()
    await lockIn(gm, 'Wait')
    await lockIn(sam, 'Deflect')
    await lockIn(pat, 'Spellcheck', 'Cultist')
    await expect(pat.getByText('Waiting for the game master.')).toBeVisible()
    await inspect(pat, 'waiting')

    // Initiative for Ysolde and the ogre, the cultist's save, and Spellcheck's duration.
    const dice = gm.getByRole('form', { name: 'Real dice' })
    await tapTwice(dice.getByRole('button').nth(5), () => expect(dice).toContainText('round: 6.'))
    await typeDice(gm, '1 2 1')
    await button(gm, 'Drop the last die (1)').click()
    await expect(dice).toContainText('round: 6, 1, 2.')
    await typeDice(gm, '3')
    await expect(dice).toContainText('round: 6, 1, 2, 3.')
    await expect(gm.getByRole('form', { name: 'Real dice' })).toContainText('Ogre’s attack')
    await inspect(gm, 'real-dice')
    // The ogre's blow, and Bram's riposte with its damage.
    await typeDice(gm, '18, 15, 4')
    await expect(roundLog(sam)).toContainText('Bram deflects it')
    await expect(roundLog(sam)).toContainText('Cultist is under Spellcheck')
    await expect(roundLog(sam)).toContainText('Real dice: 7')
  })

  await test.step('rulings are told to all, and their secrets to nobody', async () => {
    await button(gm, 'Roll hidden').click()
    await expect(roundLog(gm)).toContainText('You roll 1d20 behind the screen')
    await setHp(gm, 'Ysolde', 41)
    await expect(commentary(pat)).toContainText('sets Ysolde’s HP from 56 to 41')
    await setHp(gm, 'Ogre', 0)
    await inspect(gm, 'desk')
    await setHp(gm, 'Cultist', 0)
    await expect(roundLog(pat)).toContainText('The game master adjusts Cultist.')
    await expect(roundLog(pat)).not.toContainText(/1d20|Ogre’s HP/)

    await button(gm, 'End it, and keep the wounds').click()
    await button(pat, 'Stay here').click()
    await unfoldRecord(pat)
    await expect(region(pat, 'Proof')).toContainText(
      'Seals checked · partial record · real dice unproved',
    )
    await inspect(pat, 'ended')
    await expect(character(sam, 'Bram')).toContainText('60 of 60 HP')
    await expect(character(gm, 'Ysolde')).toContainText('41 of 56 HP')
  })

  await test.step('a described spell is settled, and a round taken back', async () => {
    await radio(gm, 'Freeform Fudge Magic').check()
    await add(gm, 'Your NPCs', 'Demonologist')
    await button(gm, 'Begin an encounter').click()
    await button(gm, 'Begin').click()

    async function playRound(words) {
      for (const page of [gm, sam]) {
        await radio(page, 'Counters').check()
        await lockIn(page, 'Brace')
      }
      await radio(pat, 'Describe').check()
      await pat.getByLabel('What does your spell do?').fill(words)
      await button(pat, 'Lock in').click()
      await expect(region(gm, 'Your ruling')).toContainText(words)
      await button(gm, 'Great').click()
      await button(gm, 'As described').click()
      // Four blanks match the difficulty: it works, and only just.
      await typeDice(gm, '2 2 2 2')
      await expect(roundLog(sam)).toContainText(
        `“${words}” (Great) and rolls Great: it works, and costs`,
      )
    }

    await playRound('<b>Fog</b> fills the hall')
    await expect(heading(sam, 'Round 2')).toBeVisible()
    await playRound('The candles gutter')
    await button(gm, 'Take back').click()
    await inspect(gm, 'take-back')
    await button(gm, 'Take back round 2').click()
    await expect(region(sam, 'Last reveal')).toContainText('Round 2 is taken back')
    await expect(roundLog(sam).getByRole('listitem').filter({ hasText: 'gutter' })).toContainText(
      'Taken back',
    )
    await inspect(sam, 'taken-back')
    await endUndecided(gm)
  })

  // One level of strain: the second was taken back.
  await expect(character(gm, 'Ysolde')).toContainText('Health Superb')
  await expect(gm.getByRole('link', { name: 'Download as Markdown' })).toHaveCount(2)
  expect(await fileAt(gm, 'Download as Markdown')).toContain('## Round 2 (taken back)')
  await inspect(gm, 'table')
  const before = await fileAt(gm, 'Export characters')

  excused.push(OUTAGE)
  await server.stop()
  await expect(gm.getByText('this may be out of date')).toBeVisible()
  await server.start()
  await expect(gm.getByText('this may be out of date')).toBeHidden()
  for (const page of [gm, pat]) await page.goto(link)
  await showTab(pat, 'Party')
  await expect(character(pat, 'Ysolde')).toContainText(/Health Superb.*41 of 56 HP/)
  await expect(character(gm, 'Bram')).toContainText('Sam')
  await expect(character(gm, 'Ogre')).toContainText('Dead')
  expect(await fileAt(gm, 'Export characters')).toBe(before)

  await showTab(pat, 'Story')
  await pat.getByRole('link', { name: 'Replay' }).last().click()
  await pat.goto(`${pat.url().split('?')[0]}?round=3`)
  await expect(roundLog(pat)).toContainText('The game master takes back round 2.')
  await inspect(pat, 'replay')

  await unfoldRecord(pat)
  const buffer = Buffer.from(await fileAt(pat, 'Download the record'))
  await pat.getByRole('link', { name: 'Check a record' }).first().click()
  await pat.locator('[type=file]').setInputFiles({ name: 'encounter.json', mimeType: '', buffer })
  await expect(region(pat, 'Verdict')).toContainText(/partial record adds up.*8 real rolls/)
  await expect(heading(pat, 'Round 1 of 3')).toBeVisible()
  await button(pat, 'To the end').click()
  await expect(roundLog(pat)).toContainText('The game master takes back round 2.')
  await inspect(pat, 'partial-record')
})

test('on a phone, a game master imports and edits characters, and hands one back mid-duel', async ({
  visit,
  excused,
}) => {
  test.slow()
  const { gm, link } = await openTable(visit, { ...PHONE, ...STILL })
  await expect(region(gm, 'The party')).toContainText('No characters yet.')
  excused.push(OUTAGE)
  await gm.route('**/api/handbook', (route) => route.abort())
  await gm.reload()
  await expect(heading(gm, 'This table cannot be shown')).toBeVisible()
  await gm.unroute('**/api/handbook')
  await button(gm, 'Try again').click()

  await showTab(gm, 'Table')
  const offer = (buffer) =>
    gm
      .locator('input[type=file]')
      .setInputFiles({ name: 'party.json', mimeType: 'application/json', buffer })
  const file = '\uFEFF{"Characters":\r\n[{"Name": "Zoë"}, {"name": "Rival", "NPC": true}]}'
  await offer(Buffer.from(file, 'utf16le'))
  await expect(gm.getByRole('alert')).toContainText('not UTF-8')
  excused.push(/status of 400/)
  await offer(Buffer.from(file.replace('NPC', 'NCP')))
  await expect(gm.getByRole('alert')).toContainText('Character 2: "NCP" does not belong there.')
  await offer(Buffer.from(file))
  await showTab(gm, 'Party')
  await expect(gm.getByRole('article')).toHaveCount(2)

  await button(character(gm, 'Zoë'), 'Edit').click()
  await radio(gm.getByRole('dialog'), 'Wand Incantations').check()
  await button(gm, 'Elementalist').click()
  await button(gm, 'Add: Unique').first().click()
  const unique = gm.getByRole('group', { name: 'Unique' })
  await unique.getByLabel('Name').fill('Kettle')
  await button(unique, 'Add one to Properties').click()
  await unique.getByLabel('Property').selectOption('vampiric')
  await inspect(gm, 'sheet')
  await button(gm, 'Save').click()

  const pat = await join(visit, link, 'Pat', 'Play Zoë')
  await button(pat, 'Read the sheet').click()
  await expect(pat.getByRole('dialog')).toContainText('Kettle')
  await expect(pat.getByRole('dialog')).not.toContainText(/vampiric/i)

  await showTab(gm, 'Table')
  await gm.getByLabel('See moves as they are locked').click()
  await expect(region(pat, 'Customs')).toContainText('as soon as you lock it')
  await button(gm, 'Begin an encounter').click()
  await gm.getByRole('checkbox', { name: 'Rival' }).check()
  await inspect(gm, 'muster')
  await button(gm, 'Begin').click()
  await button(await onDesk(gm, 'Zoë'), 'Take over').click()
  await expect(roundLog(pat)).toContainText('takes over Zoë')
  await button(gm, 'Hand back to Pat').click()
  await card(pat, 'Lunge').click()
  await expect(gm.getByRole('listitem').filter({ hasText: 'Zoë: Lunge' })).toBeVisible()
  await card(gm, 'Parry').click()
  await expect(heading(gm, 'Round 2')).toBeVisible()
  await expect(region(pat, 'Second duelist')).toContainText('unhurt')
  await expect(region(pat, 'Second duelist')).not.toContainText(/HP|wand/)

  await button(gm, 'Pause').click()
  await expect(pat.getByText('The encounter is paused.')).toBeVisible()
  const again = await join(visit, link, 'Pat again', 'Join without a character')
  await button(await onDesk(gm, 'Zoë'), 'Give to Pat again for good').click()
  await expect((await onDesk(gm, 'Zoë')).locator('summary')).toContainText('Pat again')
  await button(gm, 'Resume play').click()
  await card(again, 'Dodge').click()
  await inspect(gm, 'desk')
  await button(await onDesk(gm, 'Rival'), 'Bot: The Dicer').click()
  await expect(heading(gm, 'Round 3')).toBeVisible()
  await gm.getByLabel('A ruling in words').fill('Rival was reading minds.')
  await button(gm, 'Rule').click()
  await expect(roundLog(gm)).toContainText('rules: Rival was reading minds.')
  await button(gm, 'Disqualify').click()
  await button(gm.getByRole('dialog'), 'Disqualify').click()
  await button(gm, 'End it, and keep the wounds').click()
  await expect(character(again, 'Zoë')).toContainText('1 won, 0 lost')
  await gm.goto(link)
  await showTab(gm, 'Table')
  await radio(gm, 'Wand Incantations').check()
  await button(gm, 'Hand out a wand').click()
  await gm.getByLabel('Fire', { exact: true }).fill('100')
  await inspect(gm, 'interlude')
  await button(gm, 'Settle it').click()
  await expect(character(again, 'Zoë')).toContainText('3. Wand of Fire')
  await button(gm, 'A night').click()
  await expect(region(again, 'The story so far')).toContainText('rests for 8 hours')
  await gm.getByText('Send a player away').click()
  await inspect(gm, 'table')

  excused.push(/status of 403/)
  await button(gm, 'Send away').last().click()
  await button(gm.getByRole('dialog'), 'Send away').click()
  await expect(again.getByText('has sent you away from this table')).toBeVisible()
  excused.push(/status of 404/)
  await button(gm, 'Delete the table').click()
  await button(gm.getByRole('dialog'), 'Delete the table').click()
  await expect(gm).toHaveURL(/\/tables$/)
  await again.reload()
  await expect(again.getByText('There is no such table')).toBeVisible()
})

test('on a phone, nothing is lost to a loan, an edit or an import, and a player is barred and let back', async ({
  visit,
  excused,
}) => {
  test.slow()
  excused.push(/status of 40[39]/)
  const { gm, link } = await openTable(visit, { ...PHONE, ...STILL })
  const dialog = gm.getByRole('dialog')
  const elsewhere = (act, data) =>
    gm.evaluate(
      ([path, body]) =>
        fetch(path, { method: 'POST', headers: { 'content-type': 'application/json' }, body }).then(
          ({ ok }) => ok,
        ),
      [`/api/tables/${link.split('/').at(-1)}/${act}`, JSON.stringify(data)],
    )
  const characters = [
    { name: 'Ysolde', sheets: { devices: { wounds: 30, devices: [] } } },
    { name: 'The Hag', npc: true, sheets: { devices: {} } },
    { name: 'Ghoul', npc: true, sheets: { devices: { hp: 5, wounds: 5 } } },
    { name: 'Rival', npc: true, sheets: { wizardly: { hp: 5, damage: 50 } } },
  ]
  const file = {
    name: 'party.json',
    mimeType: '',
    buffer: Buffer.from(JSON.stringify({ characters })),
  }
  await showTab(gm, 'Table')
  await gm.locator('input[type=file]').setInputFiles(file)
  await expect(region(gm, 'This table')).toContainText(/4 characters imported.*0 HP.*Rival/)
  await gm.locator('input[type=file]').setInputFiles(file)
  await inspect(gm, 'namesakes')
  await button(dialog, 'Import').click()
  await expect(region(gm, 'This table')).toContainText('0 characters imported')

  await showTab(gm, 'Party')
  await button(gm, 'Remove the fallen').click()
  await inspect(gm, 'fallen')
  await button(dialog, 'Remove 1').click()
  await expect(gm.getByRole('heading', { name: /^(Ghoul|Rival)$/ })).toHaveText(['Rival'])

  await radio(gm, 'Personal Devices').check()
  await showTab(gm, 'Table')
  await button(gm, /^Lend/).click()
  await dialog.getByLabel('Giver').selectOption('The Hag')
  await dialog.getByLabel('Recipient').selectOption('Ysolde')
  await expect(dialog.getByRole('combobox', { name: 'Device' })).toContainText('wand +2')
  await inspect(gm, 'lend')
  await button(gm, 'Settle it').click()
  await showTab(gm, 'Party')
  await expect(character(gm, 'Ysolde')).toContainText('on loan for 24 h, from The Hag')

  await button(character(gm, 'Ysolde'), 'Edit').click()
  await dialog.getByLabel('Wounds').fill('7')
  expect(await elsewhere('time', { hours: 8 })).toBe(true)
  await button(gm, 'Save').click()
  await expect(dialog).toContainText('since you opened this: Wounds.')
  await inspect(gm, 'edit-clash')
  await button(gm, 'Save').click()
  await expect(character(gm, 'Ysolde')).toContainText(/49 of 56 HP.*on loan for 16 h/)
  await inspect(gm, 'loans')

  const pat = await join(visit, link, 'Pat', 'Play Ysolde', { ...PHONE, ...STILL })
  await showTab(pat, 'Party')
  await button(pat, 'Read the sheet').click()
  await expect(heading(pat.getByRole('dialog'), 'Ysolde')).toBeInViewport()
  await expect(pat.locator('body')).not.toContainText('Hag')
  await inspect(pat, 'own-sheet')

  await button(gm, 'Begin an encounter').click()
  await button(gm, 'Begin').click()
  await expect(pat).toHaveURL(/duel/)
  await expect(gm).toHaveURL(/duel/)
  await gm.goBack()
  await showTab(gm, 'Table')
  await gm.getByText('Send a player away').click()
  await button(gm, 'Send away').click()
  await inspect(gm, 'send-away')
  await button(dialog, 'Send away').click()
  await expect(pat.getByText('has sent you away from this table')).toBeVisible()
  await inspect(pat, 'sent-away')

  await button(gm, 'Let back in').click()
  await expect(button(gm, 'Let back in')).toBeHidden()
  await pat.goto(await gm.getByLabel('Table link').inputValue())
  await button(pat, 'Play Ysolde').click()
  await expect(pat).toHaveURL(/duel/)
})

test('a duelist slaps outside a fight, and a page is rewritten on two devices at once', async ({
  visit,
  excused,
}) => {
  excused.push(/status of 409/)
  const { gm, link } = await openTable(visit)
  await add(gm, 'The party', 'Student', 'Ysolde')
  const pat = await join(visit, link, 'Pat', 'Play Ysolde', { ...PHONE, ...STILL })
  const story = region(pat, 'The story so far')
  await button(pat, 'Cast').click()
  await radio(pat, 'Slap').check()
  await pat.getByLabel('What is it meant to do?').fill('Wake the porter')
  await inspect(pat, 'harmless')
  await button(pat, 'Cast it').click()
  await button(gm, 'Allow').click()
  await expect(story).toContainText(/Wake the porter.*slap.*does no harm/)

  async function show(page, text) {
    await page.getByRole('dialog').getByLabel('Text').fill(text)
    await button(page, 'Show everyone').click()
  }
  await button(gm, 'Write').click()
  await show(gm, 'The first draft.')
  const laptop = await visit(link, { ...STILL, storageState: await gm.context().storageState() })
  for (const page of [gm, laptop]) await button(page, 'Rewrite').click()
  await show(laptop, 'From the laptop.')
  for (const page of [pat, gm])
    await expect(region(page, 'The story so far')).toContainText('From the laptop.')
  await show(gm, 'From the desk.')
  await expect(gm.getByRole('dialog')).toContainText('That page has been rewritten meanwhile.')
  await button(gm, 'Show everyone').click()
  await expect(story).toContainText('From the desk.')
})
