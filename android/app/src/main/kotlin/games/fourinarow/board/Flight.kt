package games.fourinarow.board

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.AnimationVector1D
import androidx.compose.animation.core.Easing
import androidx.compose.animation.core.FastOutLinearInEasing
import androidx.compose.animation.core.tween
import games.fourinarow.core.Disc
import kotlin.math.roundToInt
import kotlin.math.sqrt

/** The time to fall from the lane to the bottom row. Every other fall follows by the same gravity. */
private const val LONGEST_FALL_MS: Float = 340f

/** The share of its speed that a disc keeps when it bounces. */
private const val BOUNCINESS: Float = 0.17f
private const val LIFT_MS: Int = 240
private const val CLEAR_STAGGER_MS: Int = 16

private val Falling: Easing = Easing { it * it }
private val Rising: Easing = Easing { 1 - (1 - it) * (1 - it) }

private fun fallMillis(rows: Float): Int = (LONGEST_FALL_MS * sqrt(rows / (LANE_ROW - 1))).roundToInt()

/** A disc on its way into or out of the board. */
class Flight(val disc: Disc, val isArriving: Boolean) {
    private val height: Animatable<Float, AnimationVector1D> =
        Animatable(if (isArriving) LANE_ROW else disc.row.toFloat())

    val row: Float get() = height.value

    /** A leaving disc fades as it passes the edge of the board. */
    val alpha: Float
        get() = if (isArriving) 1f else minOf(2 * (row - 0.1f), LANE_ROW - row).coerceIn(0f, 1f)

    suspend fun fall(onLanding: () -> Unit) {
        val rest = disc.row.toFloat()
        val drop = LANE_ROW - rest
        height.animateTo(rest, tween(fallMillis(drop), easing = Falling))
        onLanding()
        val bounce = drop * BOUNCINESS * BOUNCINESS
        height.animateTo(rest + bounce, tween(fallMillis(bounce), easing = Rising))
        height.animateTo(rest, tween(fallMillis(bounce), easing = Falling))
    }

    suspend fun lift() {
        height.animateTo(LANE_ROW, tween(LIFT_MS, easing = FastOutLinearInEasing))
    }

    /** Every disc falls equally far, so that each pile stays together. */
    suspend fun fallThrough() {
        val drop = ROWS.toFloat()
        height.animateTo(disc.row - drop, tween(fallMillis(drop), disc.column * CLEAR_STAGGER_MS, Falling))
    }
}
