package games.fourinarow.board

import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.rotate
import androidx.compose.ui.graphics.drawscope.rotateRad
import games.fourinarow.core.Colour
import games.fourinarow.core.Mark
import games.fourinarow.core.MarkKind
import kotlin.math.atan2

val BEST: Color = Color(0xFF5BE3A1)

// The two ends of each stroke of a sign, in radii from the hole's centre.
private val TICK: List<Pair<Offset, Offset>> =
    listOf(Offset(-0.38f, 0.04f) to Offset(-0.1f, 0.32f), Offset(-0.1f, 0.32f) to Offset(0.4f, -0.3f))
private val CROSS: List<Pair<Offset, Offset>> =
    listOf(Offset(-0.28f, -0.28f) to Offset(0.28f, 0.28f), Offset(-0.28f, 0.28f) to Offset(0.28f, -0.28f))
private val RAY: List<Pair<Offset, Offset>> = listOf(Offset(0.76f, 0f) to Offset(1f, 0f))

private const val RAYS: Int = 8

/** Draws the marks of one hole. Two threats share it side by side. */
fun DrawScope.drawMarks(marks: List<Mark>, hole: Offset, radius: Float) {
    marks.forEachIndexed { place, mark ->
        val centre = hole + Offset((place - (marks.size - 1) / 2f) * 0.92f * radius, 0f)
        val small = radius * if (marks.size == 1) 0.72f else 0.46f
        when (mark.kind) {
            MarkKind.BEST -> {
                drawCircle(BEST, radius, centre, alpha = 0.16f)
                drawCircle(BEST, radius * 0.95f, centre, style = Stroke(radius * 0.11f))
                drawStrokes(TICK, BEST, centre, radius)
            }

            MarkKind.MISTAKE -> {
                // The shade lets the cross be read on top of a disc, and does not show on an empty hole.
                drawShade(centre, radius)
                drawGhost(mark.colour, centre, radius)
                drawStrokes(CROSS, Color.White, centre, radius)
            }

            MarkKind.PLAYED -> {
                drawGhost(mark.colour, centre, radius)
                drawCircle(mark.colour.paint, radius * 0.2f, centre)
            }

            MarkKind.THREAT -> drawThreat(mark.colour, centre, small)

            MarkKind.WAITING_THREAT -> drawEmblem(mark.colour, centre, small * 0.85f, mark.colour.paint)
        }
    }
}

/** An emblem with rays and no body, so that it is never taken for a disc. */
private fun DrawScope.drawThreat(colour: Colour, centre: Offset, reach: Float) {
    drawEmblem(colour, centre, reach * 0.85f, colour.paint)
    repeat(RAYS) { ray ->
        rotate(360f * ray / RAYS, centre) { drawStrokes(RAY, colour.paint, centre, reach) }
    }
}

/** Draws one rounded outline around the holes from [from] to [to]. */
fun DrawScope.drawOutline(colour: Colour, from: Offset, to: Offset, cell: Float, alpha: Float) {
    val run = to - from
    val edge = Rect(from, from + Offset(run.getDistance(), 0f)).inflate(0.49f * cell)
    val corner = CornerRadius(edge.height / 2)
    rotateRad(atan2(run.y, run.x), from) {
        drawRoundRect(colour.paint, edge.topLeft, edge.size, corner, alpha = 0.13f * alpha)
        // A slanting line crosses other discs, and a dark casing keeps it apart from them.
        drawRoundRect(HOLE, edge.topLeft, edge.size, corner, Stroke(0.1f * cell), 0.7f * alpha)
        drawRoundRect(colour.paint, edge.topLeft, edge.size, corner, Stroke(0.055f * cell), alpha)
    }
}

private fun DrawScope.drawStrokes(strokes: List<Pair<Offset, Offset>>, ink: Color, centre: Offset, radius: Float) {
    for ((from, to) in strokes) {
        drawLine(ink, centre + from * radius, centre + to * radius, radius * 0.14f, StrokeCap.Round)
    }
}
