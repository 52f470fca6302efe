package games.fourinarow.board

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.AnimationVector1D
import androidx.compose.animation.core.Spring
import androidx.compose.animation.core.animateFloatAsState
import androidx.compose.animation.core.spring
import androidx.compose.animation.core.tween
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.State
import androidx.compose.runtime.mutableFloatStateOf
import androidx.compose.runtime.remember
import games.fourinarow.core.Board
import games.fourinarow.core.Colour
import games.fourinarow.core.Thought

/** A new disc waits this long, for the last one to leave the lane. */
private const val ENTRANCE_DELAY_MS: Int = 170
private const val ENTRANCE_MS: Int = 130
private const val GLIDE_MS: Int = 220

/**
 * A disc above the board. Its states are animated, so read them only while drawing.
 *
 * @property rise from 0 to 1: how far it has shrunk and moved up, to leave the lane to the verdicts.
 */
class HeldDisc(
    val colour: Colour,
    val column: State<Float>,
    val size: State<Float>,
    val alpha: Float = 1f,
    val rise: State<Float> = mutableFloatStateOf(0f),
)

/** The player's disc. While the computer thinks it is faint, and shows only when aimed. */
@Composable
fun playersDisc(board: Board, aim: Aim, sharesLane: Boolean): HeldDisc? {
    val column = animateFloatAsState(aim.column.toFloat(), spring(0.9f, Spring.StiffnessHigh / 3), label = "aim")
    val rise = animateFloatAsState(if (sharesLane) 1f else 0f, label = "rise")
    val colour = board.inHand?.takeIf { board.acceptsDrop || aim.grip != Aim.Grip.NONE } ?: return null
    return HeldDisc(colour, column, entrance(board.discs.size).asState(), if (board.acceptsDrop) 1f else 0.45f, rise)
}

/** The computer's disc, which appears over the centre and glides to its column once that is chosen. */
@Composable
fun computersDisc(thought: Thought): HeldDisc {
    val size = entrance(thought.id)
    val column = remember(thought.id) { Animatable(CENTRE_COLUMN.toFloat()) }
    LaunchedEffect(thought) {
        val chosen = thought.column ?: return@LaunchedEffect
        val wait = if (size.value < 1f) ENTRANCE_DELAY_MS + ENTRANCE_MS / 2 else 0
        column.animateTo(chosen.toFloat(), tween(GLIDE_MS, wait))
    }
    return HeldDisc(thought.colour, column.asState(), size.asState())
}

@Composable
private fun entrance(key: Any): Animatable<Float, AnimationVector1D> {
    val size = remember(key) { Animatable(0f) }
    LaunchedEffect(size) { size.animateTo(1f, tween(ENTRANCE_MS, ENTRANCE_DELAY_MS)) }
    return size
}
