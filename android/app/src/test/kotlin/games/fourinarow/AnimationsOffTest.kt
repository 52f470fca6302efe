package games.fourinarow

import androidx.compose.ui.MotionDurationScale
import androidx.compose.ui.graphics.luminance
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

@RunWith(RobolectricTestRunner::class)
class AnimationsOffTest {
    @get:Rule
    val phone = Phone(
        object : MotionDurationScale {
            override val scaleFactor = 0f
        },
    )

    @Test
    fun aGamePlaysToItsEnd() = with(phone) {
        resume("hard")
        playToTheEnd(::tap)
        press("Undo")
        await { outcome == null }
        assertDrawsTheSnapshot()
    }

    @Test
    fun aWinIsShownAtOnceAndDoesNotPulse() = with(phone) {
        resume("easy", "121212")
        compose.mainClock.autoAdvance = false
        tap(1)
        awaitMoves("1212121")
        val glows = List(4) {
            compose.mainClock.advanceTimeBy(250)
            Pixels(this).at(1, 4f, right = 1.15f)
        }
        assertEquals(1, glows.distinct().size)
        assertTrue(glows[0].luminance() > 2 * Pixels(this).at(5, 4f, right = 1.15f).luminance())
    }
}
