package games.fourinarow.board

import androidx.compose.foundation.layout.Box
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.layout.layout
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Constraints
import games.fourinarow.core.BoardColumn
import kotlin.math.roundToInt

/**
 * What a screen reader finds on the board: a button above each column, then every hole.
 *
 * The same 49 nodes last all game and only their words change, so the reader's focus stays put.
 */
@Composable
fun SpokenBoard(columns: List<BoardColumn>, dropLabel: String, onDrop: (column: Int) -> Unit) {
    for (column in columns) {
        val drop = Modifier.semantics {
            onClick(dropLabel) {
                onDrop(column.number)
                true
            }
        }
        Box(
            Modifier.overCell(column.number, LANE_ROW).then(drop).semantics {
                contentDescription = column.spoken
                role = Role.Button
            },
        )
        column.holes.forEachIndexed { index, hole ->
            Box(Modifier.overCell(column.number, index + 1f).then(drop).semantics { contentDescription = hole })
        }
    }
}

/** Places without regard to the layout's direction, since the board is never mirrored. */
private fun Modifier.overCell(column: Int, row: Float): Modifier = layout { measurable, board ->
    val geometry = Geometry(board.maxWidth.toFloat())
    val side = geometry.cell.toInt()
    val centre = geometry.centre(column.toFloat(), row)
    val placeable = measurable.measure(Constraints.fixed(side, side))
    layout(board.maxWidth, board.maxHeight) {
        placeable.place((centre.x - side / 2f).roundToInt(), (centre.y - side / 2f).roundToInt())
    }
}
