package games.fourinarow.board

import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.geometry.center
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.scale
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.toSize
import games.fourinarow.core.ComingDisc
import games.fourinarow.core.Prospect
import games.fourinarow.core.Verdict

/** A green on which white can be read. */
val WINNING: Color = Color(0xFF17744A)

@Composable
fun ColumnNumbers() {
    val ink = MaterialTheme.colorScheme.onSurfaceVariant
    Lettering {
        for (column in 1..COLUMNS) write("$column", Offset(geometry.centre(column, 1).x, geometry.numbersY), 0.28f, ink)
    }
}

/** Tabs on the board's left edge. A phone's margin alone is too narrow for the numbers. */
@Composable
fun RowNumbers() {
    val scheme = MaterialTheme.colorScheme
    Lettering {
        for (row in 1..ROWS) {
            val centre = Offset(0f, geometry.centre(1, row).y)
            plate(centre, width = 0.3f, height = 0.42f, scheme.secondaryContainer)
            write("$row", centre, 0.28f, scheme.onSecondaryContainer)
        }
    }
}

@Composable
fun ComingDiscs(discs: List<ComingDisc>) {
    Lettering {
        for (disc in discs) {
            val centre = geometry.centre(disc.column, disc.row)
            // An outline's fill would lighten the hole, and cost the number its contrast.
            canvas.drawCircle(HOLE, geometry.radius, centre)
            canvas.drawGhost(disc.colour, centre, geometry.radius)
            write("${disc.number}", centre, 0.44f, disc.colour.lightPaint)
        }
    }
}

/** Says above each column whether a disc there wins, draws or loses, and how soon. */
@Composable
fun Verdicts(verdicts: List<Verdict?>) {
    val scheme = MaterialTheme.colorScheme
    Lettering {
        for ((index, verdict) in verdicts.withIndex()) {
            val (fill, ink) = when (verdict?.prospect ?: continue) {
                Prospect.WINS -> WINNING to Color.White
                Prospect.DRAWS -> scheme.secondaryContainer to scheme.onSurface
                Prospect.LOSES -> Color.Transparent to scheme.onSurfaceVariant
            }
            val at = { rise: Float -> geometry.centre(index + 1f, LANE_ROW - 0.15f + rise) }
            plate(at(0f), width = 0.95f, height = 0.6f, fill)
            write(verdict.label, at(if (verdict.detail == null) 0f else 0.13f), 0.27f, ink)
            verdict.detail?.let { write(it, at(-0.14f), 0.25f, ink, FontWeight.Normal) }
        }
    }
}

/** A layer of words over the whole board. They grow with the board, and not with the size of text. */
@Composable
private fun Lettering(draw: Pen.() -> Unit) {
    val measurer = rememberTextMeasurer(cacheSize = 2 * COLUMNS)
    Spacer(Modifier.fillMaxSize().graphicsLayer().drawBehind { Pen(this, measurer).draw() })
}

/** Takes its sizes in cells. */
private class Pen(val canvas: DrawScope, private val measurer: TextMeasurer) {
    val geometry: Geometry = Geometry(canvas.size.width)

    fun plate(centre: Offset, width: Float, height: Float, fill: Color) {
        val size = Size(width, height) * geometry.cell
        canvas.drawRoundRect(fill, centre - size.center, size, CornerRadius(0.3f * size.minDimension))
    }

    /** Words shrink to fit their column. */
    fun write(words: String, centre: Offset, height: Float, ink: Color, weight: FontWeight = FontWeight.Bold) {
        val fontSize = with(canvas) { (height * geometry.cell).toSp() }
        val text = measurer.measure(words, TextStyle(fontSize = fontSize, fontWeight = weight))
        canvas.scale(minOf(1f, 0.86f * geometry.cell / text.size.width), centre) {
            drawText(text, ink, centre - text.size.toSize().center)
        }
    }
}
