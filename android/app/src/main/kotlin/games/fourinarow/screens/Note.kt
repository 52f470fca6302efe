package games.fourinarow.screens

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import games.fourinarow.board.drawDisc
import games.fourinarow.core.Change
import games.fourinarow.core.Event
import games.fourinarow.core.Note

/** The words under the board. Its height depends on the window alone, so the board never moves. */
@Composable
fun Note(note: Note, event: Event, tip: String?, isRoomy: Boolean) {
    val type = MaterialTheme.typography
    val headline = (if (isRoomy) type.headlineMedium else type.titleLarge).copy(fontWeight = FontWeight.Bold)
    val isRefusal = event.change == Change.Refused
    val detail = (if (isRoomy) type.bodyLarge else type.bodyMedium).copy(
        color = with(MaterialTheme.colorScheme) { if (isRefusal) error else onSurfaceVariant },
        fontWeight = if (isRefusal) FontWeight.Bold else FontWeight.Medium,
        textAlign = TextAlign.Center,
    )
    val (headlineSize, detailSize) = with(LocalDensity.current) { headline.fontSize.toDp() to detail.fontSize.toDp() }

    BoxWithConstraints(
        Modifier.fillMaxWidth().padding(top = 4.dp, bottom = 6.dp).clearAndSetSemantics {
            liveRegion = LiveRegionMode.Polite
            // A screen reader only speaks a change, and two events in a row may have the same words.
            contentDescription = event.spoken + if (event.serial % 2 == 0L) "" else " "
        },
        Alignment.Center,
    ) {
        val detailLines = if (maxWidth < detailSize * 17) 2 else 1
        Column(horizontalAlignment = Alignment.CenterHorizontally) {
            Row(Modifier.height(headlineSize * 1.4f), Arrangement.spacedBy(8.dp), Alignment.CenterVertically) {
                note.colour?.let {
                    Canvas(Modifier.size(if (isRoomy) 28.dp else 22.dp)) {
                        drawDisc(
                            it,
                            center,
                            size.width / 2,
                        )
                    }
                }
                FittedText(note.headline, headline)
            }
            val height = Modifier.height(detailSize * 1.35f * detailLines)
            FittedText(note.detail ?: tip.orEmpty(), detail, height, maxLines = detailLines)
        }
    }
}
