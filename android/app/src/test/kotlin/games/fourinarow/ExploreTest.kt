package games.fourinarow

import androidx.compose.ui.test.assertIsNotEnabled
import androidx.compose.ui.test.assertTextContains
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.onNodeWithContentDescription
import androidx.compose.ui.test.onNodeWithText
import games.fourinarow.core.Action
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

/** The free board, setting up, sharing and pasting. */
@RunWith(RobolectricTestRunner::class)
class ExploreTest {
    @get:Rule
    val phone = Phone()

    private fun Phone.winningColumns() = Pixels(this).run { (1..7).filter(::saysWins) }

    @Test
    fun aBranchIsTriedAndLeftAndTheGameStaysAsItWas() = with(phone) {
        resume("normal", "445566")
        open("Explore")
        study("This game")
        assertSays("counts as a hint")
        assertTrue(winningColumns().containsAll(listOf(3, 7)))
        compose.onNodeWithContentDescription("Wins in 1. Column 3", substring = true).assertExists()

        press("Back")
        awaitMoves("44556")
        move(3)
        move(7)
        assertSays("Red won in 4 moves")
        press(Action.LeaveBranch)
        assertEquals("44556", shown.moves)
        button("Return").assertIsNotEnabled()
        press("Forward")
        awaitMoves("445566")

        await { !needsThinking }
        press("Hide results")
        await { buttons.first().label == "Show results" }
        assertEquals(emptyList<Int>(), winningColumns())
        repeat(2) { back() }
        assertEquals("445566", shown.moves)
        assertTrue(shown.hasNoRecord)
    }

    @Test
    fun aBoardIsSetUpInAnyOrderAndRefusedUntilItCouldHappen() = with(phone) {
        launch()
        open("Explore")
        study("Set up a position")
        listOf(4, 5, 6).forEach(::move)
        press(Action.Explore)
        assertSays("This cannot happen")
        assertTrue(announcement, "This cannot happen" in announcement)

        press(Action.SwitchColour)
        listOf(4, 5).forEach(::move)
        assertSays("Red 3 · Yellow 2")
        val discs = Pixels(this).discs()
        press(Action.Explore)
        assertSays("Yellow’s turn")
        assertEquals(5, discs.size)
        assertEquals(discs, Pixels(this).discs())
    }

    @Test
    fun aRefusedPasteSaysWhyAndKeepsItsTextUntilItOpens(): Unit = with(phone) {
        launch()
        open("Explore")
        paste("4 4 9")
        assertSays("Move 3")
        rotate()
        reveal(hasSetTextAction()).assertTextContains("4 4 9")
        paste("1. d1 d2 2. e1")
        assertEquals("445", shown.moves)
        back()
        compose.onNodeWithText("Move 3", substring = true).assertDoesNotExist()
        compose.onNodeWithText("d1", substring = true).assertDoesNotExist()
    }

    @Test
    fun aVeryLongPasteAndHalfAnEmojiAreRefused() = with(phone) {
        launch()
        open("Explore")
        paste("4 ".repeat(10_000))
        assertSays("too long for a game")
        paste("4 \uD83D 9")
        assertSays("is not a column")
    }

    @Test
    fun aGameCanBeSharedOnceItHasADisc() = with(phone) {
        resume("two")
        button("Share").assertDoesNotExist()
        move(4)
        val text = share()
        assertTrue(text, "⚪⚪⚪🟡⚪⚪⚪\nMoves: 4" in text)
    }

    @Test
    @Config(qualifiers = "w392dp-h380dp-land-xhdpi")
    fun aNarrowHeaderHasShareInItsMenu() = with(phone) {
        resume("two", "44")
        button("Share").assertDoesNotExist()
        press(labels.more)
        assertTrue("Moves: 4 4" in share())
    }
}
