package games.fourinarow.board

import androidx.compose.foundation.layout.Box
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.layout.layout
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.SemanticsPropertyReceiver
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.traversalIndex
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.roundToIntRect
import games.fourinarow.core.Board

private typealias Traits = SemanticsPropertyReceiver.() -> Unit

/**
 * What a screen reader finds on the board: a button above each column, the rows, the threats, then every hole.
 *
 * The same nodes last all game and only their words change, so the reader's focus stays put.
 */
@Composable
fun SpokenBoard(board: Board, dropLabel: String, onDrop: (column: Int) -> Unit) {
    for (column in board.columns) {
        val drop: Traits = {
            onClick(dropLabel) {
                onDrop(column.number)
                true
            }
        }
        val button: Traits = {
            drop()
            role = Role.Button
        }
        Spoken(column.spoken, order = 0, button) { square(column.number, LANE_ROW) }
        column.holes.forEachIndexed { index, hole ->
            Spoken(hole, order = ROWS + 2, drop) { square(column.number, index + 1f) }
        }
    }
    // A row lies on the board's edge, since Compose hides a node that others cover.
    board.rows.forEachIndexed { index, row ->
        Spoken(row, order = index + 1) { square(1, index + 1f).run { copy(left = 0f, right = left) } }
    }
    board.threats?.let { Spoken(it, order = ROWS + 1) { numbers } }
}

private fun Geometry.square(column: Int, row: Float): Rect = Rect(centre(column.toFloat(), row), cell / 2)

/** Places without regard to the layout's direction, since the board is never mirrored. */
@Composable
private fun Spoken(words: String, order: Int, traits: Traits = {}, area: Geometry.() -> Rect) {
    Box(
        Modifier.layout { measurable, board ->
            val bounds = Geometry(board.maxWidth.toFloat()).area().roundToIntRect()
            val placeable = measurable.measure(Constraints.fixed(bounds.width, bounds.height))
            layout(board.maxWidth, board.maxHeight) { placeable.place(bounds.topLeft) }
        }.semantics {
            traits()
            contentDescription = words
            traversalIndex = order.toFloat()
        },
    )
}
