import type { Pair } from '@wandplay/rules/wizardly'

const TINY = 1e-10

/** Solves zero-sum games of one size by the simplex method. A solution takes a million of them. */
export class MatrixGame {
  private readonly width: number
  private readonly tableau: Float64Array
  private readonly rowLabels: Int16Array
  private readonly columnLabels: Int16Array

  constructor(
    private readonly rows: number,
    private readonly columns: number,
  ) {
    this.width = columns + 1
    this.tableau = new Float64Array((rows + 1) * this.width)
    this.rowLabels = new Int16Array(rows)
    this.columnLabels = new Int16Array(columns)
  }

  /** The row player's chance under best play, given their chances row by row. */
  solve(payoffs: Float64Array): number {
    const { rows, columns, width, tableau } = this
    for (let row = 0; row < rows; row++) {
      // The method needs every payoff above zero.
      for (let column = 0; column < columns; column++) {
        tableau[row * width + column] = (payoffs[row * columns + column] ?? 0) + 1
      }
      tableau[row * width + columns] = 1
      this.rowLabels[row] = row
    }
    for (let column = 0; column < columns; column++) {
      tableau[rows * width + column] = -1
      this.columnLabels[column] = rows + column
    }
    tableau[rows * width + columns] = 0

    for (let pivots = 0; ; pivots++) {
      const column = this.enteringColumn(pivots > 2 * (rows + columns))
      if (column < 0) return 1 / this.at(rows, columns) - 1
      this.pivot(this.leavingRow(column), column)
    }
  }

  /** Each player's best mix in the game last solved. */
  mixes(): Pair<number[]> {
    const { rows, columns } = this
    const shareOf = (weight: number) => (weight > TINY ? weight / this.at(rows, columns) : 0)
    const [first, second] = [new Array(rows).fill(0), new Array(columns).fill(0)]
    this.columnLabels.forEach((label, column) => {
      if (label < rows) first[label] = shareOf(this.at(rows, column))
    })
    this.rowLabels.forEach((label, row) => {
      if (label >= rows) second[label - rows] = shareOf(this.at(row, columns))
    })
    return [first, second]
  }

  private at(row: number, column: number) {
    return this.tableau[row * this.width + column] ?? 0
  }

  /** The steepest is quickest, but can cycle on tied payoffs. The lowest label (Bland's rule) cannot. */
  private enteringColumn(byLabel: boolean) {
    let best = -1
    let least = Number.POSITIVE_INFINITY
    for (let column = 0; column < this.columns; column++) {
      const slope = this.at(this.rows, column)
      const order = byLabel ? (this.columnLabels[column] ?? 0) : slope
      if (slope < -TINY && order < least) {
        best = column
        least = order
      }
    }
    return best
  }

  private leavingRow(column: number) {
    let best = -1
    let least = Number.POSITIVE_INFINITY
    for (let row = 0; row < this.rows; row++) {
      if (this.at(row, column) <= TINY) continue
      const ratio = Math.max(0, this.at(row, this.columns)) / this.at(row, column)
      const tied = ratio === least && (this.rowLabels[row] ?? 0) < (this.rowLabels[best] ?? 0)
      if (ratio >= least && !tied) continue
      best = row
      least = ratio
    }
    return best
  }

  private pivot(pivotRow: number, pivotColumn: number) {
    const { width, tableau } = this
    const from = pivotRow * width
    const inverse = 1 / this.at(pivotRow, pivotColumn)
    tableau[from + pivotColumn] = 1
    for (let cell = from; cell < from + width; cell++)
      tableau[cell] = (tableau[cell] ?? 0) * inverse
    for (let to = 0; to < tableau.length; to += width) {
      const factor = tableau[to + pivotColumn] ?? 0
      if (to === from || factor === 0) continue
      tableau[to + pivotColumn] = 0
      for (let column = 0; column < width; column++) {
        tableau[to + column] = (tableau[to + column] ?? 0) - factor * (tableau[from + column] ?? 0)
      }
    }
    const label = this.rowLabels[pivotRow] ?? 0
    this.rowLabels[pivotRow] = this.columnLabels[pivotColumn] ?? 0
    this.columnLabels[pivotColumn] = label
  }
}
