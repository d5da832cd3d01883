import { academyFeature } from './academy/index.ts'
import { accountsFeature } from './accounts/index.ts'
import { adminFeature } from './admin/index.ts'
import { analysisFeature } from './analysis/index.ts'
import { boardFeature } from './board/index.ts'
import { botsFeature } from './bots/index.ts'
import { challengesFeature } from './challenges/index.ts'
import { chatFeature } from './chat/index.ts'
import { clubFeature } from './club/index.ts'
import { conductFeature } from './conduct/index.ts'
import { controlFeature } from './control/index.ts'
import { forgeFeature } from './forge/index.ts'
import { guestsFeature } from './guests/index.ts'
import { insightsFeature } from './insights/index.ts'
import { kitsFeature } from './kits/index.ts'
import { ladderFeature } from './ladder/index.ts'
import { lobbyFeature } from './lobby/index.ts'
import { looksFeature } from './looks/index.ts'
import { membersFeature } from './members/index.ts'
import { monitoringFeature } from './monitoring/index.ts'
import { pushFeature } from './push/index.ts'
import { puzzlesFeature } from './puzzles/index.ts'
import { queueFeature } from './queue/index.ts'
import { ratedFeature } from './rated/index.ts'
import { recordsFeature } from './records/index.ts'
import { referenceFeature } from './reference/index.ts'
import { seasonsFeature } from './seasons/index.ts'
import { seriesFeature } from './series/index.ts'
import { sharingFeature } from './sharing/index.ts'
import { storyFeature } from './story/index.ts'
import { tablesFeature } from './tables/index.ts'
import { tokensFeature } from './tokens/index.ts'
import { tournamentsFeature } from './tournaments/index.ts'
import { variationsFeature } from './variations/index.ts'
import { webhookFeature } from './webhook/index.ts'

/**
 * Every feature. The reference comes first, to see each route as it is added, and the ladder before
 * any other that writes in a ban or a deletion, since its lock must be the first to be taken.
 */
export const FEATURES = [
  referenceFeature,
  monitoringFeature,
  controlFeature,
  guestsFeature,
  accountsFeature,
  tokensFeature,
  ladderFeature,
  ratedFeature,
  queueFeature,
  challengesFeature,
  boardFeature,
  membersFeature,
  lobbyFeature,
  pushFeature,
  recordsFeature,
  analysisFeature,
  looksFeature,
  variationsFeature,
  academyFeature,
  insightsFeature,
  puzzlesFeature,
  kitsFeature,
  forgeFeature,
  botsFeature,
  conductFeature,
  adminFeature,
  seasonsFeature,
  clubFeature,
  webhookFeature,
  tournamentsFeature,
  seriesFeature,
  tablesFeature,
  chatFeature,
  storyFeature,
  sharingFeature,
]
