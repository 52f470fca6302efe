package games.fourinarow

import android.graphics.Bitmap
import android.view.KeyEvent
import android.view.WindowManager
import android.view.inspector.WindowInspector
import androidx.annotation.RequiresApi
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.onRoot
import androidx.compose.ui.test.performTouchInput
import androidx.core.graphics.applyCanvas
import androidx.core.graphics.withTranslation
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.Config
import java.io.File

/** Draws every screen in every kind of window to `build/screenshots`, and checks that the controls fit. */
@RunWith(RobolectricTestRunner::class)
@Config(sdk = [36])
@RequiresApi(36)
class ScreenshotTest {
    @get:Rule
    val phone = Phone()

    private fun Phone.save(name: String) {
        val file = File("build/screenshots/$name.png").apply { parentFile!!.mkdirs() }
        // A menu or a dialog is a window of its own.
        val picture = screenshot().applyCanvas {
            for (window in WindowInspector.getGlobalWindowViews().drop(1)) {
                val params = window.layoutParams as WindowManager.LayoutParams
                val isDialog = params.flags and WindowManager.LayoutParams.FLAG_DIM_BEHIND != 0
                if (isDialog) drawARGB(110, 0, 0, 0)
                val left = if (isDialog) (width - window.width) / 2 else params.x
                val top = if (isDialog) (height - window.height) / 2 else params.y
                withTranslation(left.toFloat(), top.toFloat(), window::draw)
            }
        }
        file.outputStream().use { picture.compress(Bitmap.CompressFormat.PNG, 100, it) }
    }

    private fun Phone.writeSomePastGames() {
        val win = """"moves":"7777661122334","starter":"red","ending":"red""""
        val loss = """"moves":"44","starter":"red","ending":"abandoned""""
        val games = (1..20).map { "normal" to if (it % 5 in 1..3) win else loss } +
            (1..5).map { "easy" to if (it == 3) loss else win } + ("two" to win)
        val lines = games.mapIndexed { n, (level, game) ->
            """{"version":1,"id":"a$n","level":"$level",$game,"hinted":false,"time":$n}"""
        }
        file("games.jsonl").writeText(lines.joinToString("\n", postfix = "\n"))
    }

    private fun Phone.assertTheControlsFit() {
        val window = compose.onRoot().fetchSemanticsNode().boundsInRoot
        val grid = board.fetchSemanticsNode().boundsInRoot
        for (label in listOf("Opponent", "More options", "Undo", "New game")) {
            val node = button(label).assertIsDisplayed().fetchSemanticsNode()
            assertTrue("$label is cut off", node.boundsInRoot.height >= node.size.height - 1)
            assertTrue("$label covers the board", !node.boundsInRoot.overlaps(grid))
        }
        assertTrue("the board is small", grid.width > window.minDimension / 2)
    }

    private fun tour(name: String, qualifiers: String, textScale: Float = 1f) = with(phone) {
        RuntimeEnvironment.setQualifiers(qualifiers)
        RuntimeEnvironment.setFontScale(textScale)
        writeSomePastGames()
        resume("normal", "435354")
        assertTheControlsFit()
        board.performTouchInput { down(over(3)) }
        save("$name-aim")
        board.performTouchInput { cancel() }

        press("New game")
        await { question != null }
        save("$name-question")
        answer("Keep playing")
        press("Opponent")
        save("$name-menu")
        press("Blocks you and plans a little")
        for (page in listOf("Record", "How to play", "Settings")) {
            press("More options")
            press(page)
            save("$name-${page.substringBefore(' ').lowercase()}")
            activity.onBackPressedDispatcher.onBackPressed()
        }

        kill()
        resume("easy", "3445565661")
        key(KeyEvent.KEYCODE_6)
        await { outcome != null }
        assertTheControlsFit()
        save("$name-win")
    }

    @Test
    fun smallPhone() = tour("small", "w320dp-h520dp-xhdpi")

    @Test
    fun smallPhoneWithLargeText() = tour("small-200", "w320dp-h520dp-xhdpi", 2f)

    @Test
    fun smallPhoneOnItsSideWithLargeText() = tour("small-wide-200", "w568dp-h296dp-land-xhdpi", 2f)

    @Test
    fun phone() = tour("phone", "w392dp-h800dp-xhdpi")

    @Test
    fun darkPhoneWithLargeText() = tour("phone-dark-200", "w392dp-h800dp-night-xhdpi", 2f)

    @Test
    fun phoneOnItsSide() = tour("phone-wide", "w800dp-h360dp-land-xhdpi")

    @Test
    fun splitScreen() = tour("split", "w392dp-h380dp-land-xhdpi")

    @Test
    fun tablet() = tour("tablet", "w800dp-h1230dp-hdpi")

    @Test
    fun darkTabletOnItsSide() = tour("tablet-wide-dark", "w1366dp-h976dp-land-night-mdpi")

    @Test
    @Config(qualifiers = "w392dp-h760dp-xhdpi")
    fun readmeAim() = with(phone) {
        writeSomePastGames()
        resume("normal", "435354")
        board.performTouchInput { down(over(3)) }
        save("readme/aim")
    }

    @Test
    @Config(qualifiers = "w392dp-h760dp-night-xhdpi")
    fun readmeWin() = with(phone) {
        writeSomePastGames()
        resume("easy", "3445565661")
        tap(6)
        await { outcome != null }
        save("readme/win")
    }

    @Test
    @Config(qualifiers = "w1100dp-h700dp-land-hdpi")
    fun readmeMidDrop() = with(phone) {
        writeSomePastGames()
        resume("normal", "44453325466775")
        compose.mainClock.autoAdvance = false
        tap(2)
        await { thought != null }
        compose.mainClock.advanceTimeBy(250)
        save("readme/tablet")
    }
}
