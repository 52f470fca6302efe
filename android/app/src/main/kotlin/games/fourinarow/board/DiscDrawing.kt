package games.fourinarow.board

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.PathEffect
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.rotate
import games.fourinarow.core.Colour
import kotlin.math.PI

private class Finish(val light: Color, val body: Color, val edge: Color, val mark: Color)

private val RED: Finish = Finish(Color(0xFFFF7479), Color(0xFFF4565E), Color(0xFFC93843), Color(0xFFA01A29))
private val YELLOW: Finish = Finish(Color(0xFFFFDA6B), Color(0xFFFFC933), Color(0xFFCF9608), Color(0xFF8F6200))

private val Colour.finish: Finish
    get() = when (this) {
        Colour.RED -> RED
        Colour.YELLOW -> YELLOW
    }

val Colour.paint: Color get() = finish.body

fun DrawScope.drawDisc(colour: Colour, centre: Offset, radius: Float, alpha: Float = 1f) {
    val finish = colour.finish
    val shading = Brush.verticalGradient(listOf(finish.light, finish.body), centre.y - radius, centre.y + radius / 3)
    drawCircle(shading, radius * 0.95f, centre, alpha)
    drawCircle(finish.edge, radius * 0.965f, centre, alpha, Stroke(radius * 0.07f))
    drawEmblem(colour, centre, radius, finish.mark, alpha)
}

/** Red has a ring and yellow a diamond, so that colour is never the only signal. */
fun DrawScope.drawEmblem(colour: Colour, centre: Offset, radius: Float, ink: Color, alpha: Float = 1f) {
    val pen = Stroke(radius * 0.15f, join = StrokeJoin.Round)
    when (colour) {
        Colour.RED -> drawCircle(ink, radius * 0.48f, centre, alpha, pen)

        Colour.YELLOW -> rotate(45f, centre) {
            val half = radius * 0.38f
            drawRect(ink, centre - Offset(half, half), Size(2 * half, 2 * half), alpha, pen)
        }
    }
}

/** Where a disc would land. */
fun DrawScope.drawGhost(colour: Colour, centre: Offset, radius: Float) {
    val ring = radius * 0.93f
    val dash = 2 * PI.toFloat() * ring / 14
    val pen = Stroke(radius * 0.09f, pathEffect = PathEffect.dashPathEffect(floatArrayOf(0.6f * dash, 0.4f * dash)))
    drawCircle(colour.paint, radius, centre, alpha = 0.2f)
    drawCircle(colour.paint, ring, centre, style = pen)
}

fun DrawScope.drawLastMoveDot(centre: Offset, radius: Float) {
    drawCircle(Color.White, radius * 0.22f, centre)
    drawCircle(HOLE, radius * 0.16f, centre)
}

/** @param swell from 0 to 1, over a pulse. */
fun DrawScope.drawGlow(centre: Offset, radius: Float, swell: Float, alpha: Float) {
    val reach = radius * (1.32f + 0.26f * swell)
    val edge = radius / reach
    val halo = Brush.radialGradient(
        edge - 0.02f to Color.White.copy(alpha = 0f),
        edge to Color.White.copy(alpha = 0.5f + 0.25f * swell),
        1f to Color.White.copy(alpha = 0f),
        center = centre,
        radius = reach,
    )
    drawCircle(halo, reach, centre, alpha)
    drawCircle(Color.White, radius, centre, alpha, Stroke(radius * 0.11f))
}
