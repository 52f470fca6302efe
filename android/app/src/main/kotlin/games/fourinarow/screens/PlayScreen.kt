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
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import games.fourinarow.board.Input
import games.fourinarow.core.Action
import games.fourinarow.core.Labels
import games.fourinarow.core.Snapshot

/** Gives the board all the room that it can use, with the controls beside it in a wide window. */
@Composable
fun PlayScreen(snapshot: Snapshot, labels: Labels, input: Input, navigator: Navigator, act: (Action) -> Unit) {
    val table = rememberTable(input, act)
    BoxWithConstraints(Modifier.fillMaxSize(), Alignment.Center) {
        val room = Room(maxWidth, maxHeight)
        if (room.isWide) {
            val panelWidth = room.panelWidth(leastShare = 0.38f, most = 340.dp)
            Row(Modifier.padding(room.margin), Arrangement.spacedBy(room.gutter), Alignment.CenterVertically) {
                table.Board(snapshot, labels, Modifier.weight(1f, fill = false))
                Column(
                    Modifier.width(panelWidth).verticalScroll(rememberScrollState())
                        .heightIn(minOf(room.height, 440.dp)),
                    Arrangement.SpaceBetween,
                ) {
                    Header(snapshot.opponent, snapshot.opponents, labels, navigator, table::act)
                    Note(snapshot, input.aim, labels.aimTip, room.isRoomy)
                    table.Buttons(snapshot.buttons, panelWidth, canStack = room.height >= 330.dp)
                }
            }
        } else {
            Column(Modifier.padding(room.margin), horizontalAlignment = Alignment.CenterHorizontally) {
                Header(snapshot.opponent, snapshot.opponents, labels, navigator, table::act)
                Column(Modifier.weight(1f), Arrangement.Center, Alignment.CenterHorizontally) {
                    table.Board(snapshot, labels, Modifier.weight(1f, fill = false))
                    Note(snapshot, input.aim, labels.aimTip, room.isRoomy)
                }
                table.Buttons(snapshot.buttons, room.width, room.canStackUnderBoard)
            }
        }
    }
}
