import { insightsOf } from '@wandplay/bots'
import { pastTask } from '../analysis/tasks.ts'

export const drawInsights = pastTask('insights', insightsOf)
