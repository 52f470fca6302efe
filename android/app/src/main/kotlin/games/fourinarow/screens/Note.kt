package games.fourinarow.screens

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Arrangement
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
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import games.fourinarow.board.Aim
import games.fourinarow.board.drawDisc
import games.fourinarow.core.Change
import games.fourinarow.core.Colour
import games.fourinarow.core.Event
import games.fourinarow.core.Snapshot

/**
 * The words under the board. Its height depends on the window alone, so the board never moves.
 *
 * @param lines how many lines of detail it has the height for. Longer words shrink.
 */
@Composable
fun Note(snapshot: Snapshot, aim: Aim, tip: String, isLarge: Boolean, lines: Int) {
    val type = MaterialTheme.typography
    val headline = (if (isLarge) type.headlineMedium else type.titleLarge).copy(fontWeight = FontWeight.Bold)
    val detail = Detail(snapshot, aim)
    val body = if (isLarge || lines > 2) type.bodyLarge.copy(letterSpacing = 0.sp) else type.bodyMedium
    val style = detail.styled(body).copy(textAlign = TextAlign.Center)
    val (headlineSize, detailSize) = with(LocalDensity.current) { headline.fontSize.toDp() to style.fontSize.toDp() }

    Column(
        Modifier.fillMaxWidth().padding(top = 4.dp).announcing(snapshot.event),
        horizontalAlignment = Alignment.CenterHorizontally,
    ) {
        Row(Modifier.height(headlineSize * 1.4f), Arrangement.spacedBy(8.dp), Alignment.CenterVertically) {
            snapshot.note.colour?.let { DiscIcon(it, if (isLarge) 28.dp else 22.dp) }
            FittedText(snapshot.note.headline, headline)
        }
        val words = detail.words ?: tip.takeIf { snapshot.board.acceptsDrop }.orEmpty()
        FittedText(words, style, Modifier.height(detailSize * (1.2f * lines + 0.2f)), maxLines = lines + 2)
    }
}

/** The note's second line, or the caution of the column being aimed at. */
class Detail(snapshot: Snapshot, aim: Aim) {
    private val caution: String? = aim.target?.let { snapshot.board.columns[it - 1].caution }
    private val isUrgent: Boolean = caution != null || snapshot.event.change == Change.Refused

    val isHint: Boolean = !isUrgent && snapshot.event.change == Change.Explained
    val words: String? = caution ?: snapshot.note.detail

    @Composable
    fun styled(style: TextStyle): TextStyle = style.copy(
        color = with(MaterialTheme.colorScheme) {
            when {
                isUrgent -> error
                isHint -> onSurface
                else -> onSurfaceVariant
            }
        },
        fontWeight = if (isUrgent) FontWeight.Bold else FontWeight.Medium,
    )
}

@Composable
fun DiscIcon(colour: Colour, side: Dp) {
    Canvas(Modifier.size(side)) { drawDisc(colour, center, size.width / 2) }
}

/** Has a screen reader say each event, in place of this element's own content. */
fun Modifier.announcing(event: Event): Modifier = clearAndSetSemantics {
    liveRegion = LiveRegionMode.Polite
    // A live region only speaks when its words change, and two events in a row may have the same words.
    contentDescription = event.spoken + if (event.serial % 2 == 0L) "" else " "
}
