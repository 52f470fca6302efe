package games.fourinarow.screens

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.unit.dp
import games.fourinarow.board.Input
import games.fourinarow.core.Labels
import games.fourinarow.core.Snapshot

/** Gives the board all the space that it can use, with the controls beside it in a wide window. */
@Composable
fun PlayScreen(snapshot: Snapshot, labels: Labels, input: Input, hasTabs: Boolean) {
    val controls = remember(input) { BoardControls(input) }
    BoxWithConstraints(Modifier.fillMaxSize(), Alignment.Center) {
        val layout = BoardLayout(maxWidth, maxHeight)
        val hasSpareHeight = layout.height >= (if (layout.isWide) 300.dp else 600.dp) * LocalDensity.current.fontScale
        val noteLines = if (hasSpareHeight) 3 else 2
        if (layout.isWide) {
            val panelWidth = layout.panelWidth(leastShare = 0.38f, most = 340.dp)
            Row(Modifier.padding(layout.margin), Arrangement.spacedBy(layout.gutter), Alignment.CenterVertically) {
                controls.Board(snapshot, labels, Modifier.weight(1f, fill = false))
                Column(
                    Modifier.width(panelWidth).verticalScroll(rememberScrollState())
                        .heightIn(minOf(layout.height, 440.dp)),
                    Arrangement.SpaceBetween,
                ) {
                    Header(snapshot, labels, hasTabs, controls::send)
                    Note(snapshot, input.aim, labels.aimTip, layout.isLarge, noteLines)
                    controls.Buttons(snapshot.buttons, panelWidth, canStack = layout.height >= 330.dp)
                }
            }
        } else {
            Column(Modifier.padding(layout.margin), horizontalAlignment = Alignment.CenterHorizontally) {
                Header(snapshot, labels, hasTabs, controls::send)
                Column(Modifier.weight(1f), Arrangement.Center, Alignment.CenterHorizontally) {
                    controls.Board(snapshot, labels, Modifier.weight(1f, fill = false))
                    Note(snapshot, input.aim, labels.aimTip, layout.isLarge, noteLines)
                }
                controls.Buttons(snapshot.buttons, layout.width, layout.canStackUnderBoard)
            }
        }
    }
}
