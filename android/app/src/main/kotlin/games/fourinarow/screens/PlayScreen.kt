package games.fourinarow.screens

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.FlowRowScope
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Button
import androidx.compose.material3.ButtonDefaults
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.unit.dp
import games.fourinarow.board.BOARD_ASPECT
import games.fourinarow.board.BoardView
import games.fourinarow.board.Input
import games.fourinarow.core.Action
import games.fourinarow.core.ButtonState
import games.fourinarow.core.Labels
import games.fourinarow.core.Snapshot

@Composable
fun PlayScreen(snapshot: Snapshot, labels: Labels, input: Input, navigator: Navigator, act: (Action) -> Unit) {
    val boardFocus = remember { FocusRequester() }
    // Whatever was pressed, the keys go back to the board, where the next move is.
    val actAndReturn: (Action) -> Unit = {
        act(it)
        boardFocus.requestFocus()
    }
    PlayLayout(
        header = { Header(snapshot.opponent, snapshot.opponents, labels, navigator, actAndReturn) },
        board = { place ->
            val modifier = place.focusRequester(boardFocus)
            BoardView(snapshot.board, snapshot.event, snapshot.thought, labels.dropHere, input, modifier)
            LaunchedEffect(Unit) { boardFocus.requestFocus() }
        },
        note = { isRoomy ->
            Note(snapshot.note, snapshot.event, labels.aimTip.takeIf { snapshot.board.acceptsDrop }, isRoomy)
        },
        buttons = {
            GameButton(snapshot.undo) { actAndReturn(Action.Undo) }
            GameButton(snapshot.newGame) { actAndReturn(Action.NewGame) }
        },
    )
}

/** Gives the board all the room that it can use, with the controls beside it in a wide window. */
@Composable
private fun PlayLayout(
    header: @Composable () -> Unit,
    board: @Composable (Modifier) -> Unit,
    note: @Composable (isRoomy: Boolean) -> Unit,
    buttons: @Composable FlowRowScope.() -> Unit,
) {
    BoxWithConstraints(Modifier.fillMaxSize(), Alignment.Center) {
        val isRoomy = minOf(maxWidth, maxHeight) >= 600.dp
        val margin = if (isRoomy) 24.dp else 10.dp
        val (width, height) = maxWidth - margin * 2 to maxHeight - margin * 2
        val gap = Arrangement.spacedBy(10.dp)
        if (width > height * 0.95f) {
            val spare = width - height * BOARD_ASPECT - margin * 1.5f
            val panelWidth = spare.coerceIn(minOf(width * 0.38f, 280.dp), 340.dp)
            Row(Modifier.padding(margin), Arrangement.spacedBy(margin * 1.5f), Alignment.CenterVertically) {
                board(Modifier.weight(1f, fill = false))
                Column(
                    Modifier.width(panelWidth).verticalScroll(rememberScrollState()).heightIn(minOf(height, 440.dp)),
                    Arrangement.SpaceBetween,
                ) {
                    header()
                    note(isRoomy)
                    FlowRow(
                        Modifier,
                        gap,
                        gap,
                        maxItemsInEachRow = if (panelWidth <
                            210.dp
                        ) {
                            1
                        } else {
                            2
                        },
                        content = buttons,
                    )
                }
            }
        } else {
            Column(Modifier.padding(margin), horizontalAlignment = Alignment.CenterHorizontally) {
                header()
                Column(Modifier.weight(1f), Arrangement.Center, Alignment.CenterHorizontally) {
                    board(Modifier.weight(1f, fill = false))
                    note(isRoomy)
                }
                FlowRow(Modifier.widthIn(max = 440.dp), gap, gap, content = buttons)
            }
        }
    }
}

@Composable
private fun FlowRowScope.GameButton(state: ButtonState, onClick: () -> Unit) {
    Button(
        onClick,
        Modifier.weight(1f).heightIn(min = 48.dp),
        state.enabled,
        colors = if (state.prominent) ButtonDefaults.buttonColors() else ButtonDefaults.filledTonalButtonColors(),
        contentPadding = PaddingValues(horizontal = 12.dp, vertical = 6.dp),
    ) {
        FittedText(state.label, MaterialTheme.typography.titleMedium)
    }
}
